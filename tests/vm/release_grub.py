"""The package under a BIOS and GRUB, which every other guest does without."""

from hands import Mouse
from qemu import KERNEL_OPTIONS

MENU = "/boot/grub/grub.cfg"


def test_a_card_with_no_driver_gets_a_framebuffer_while_the_game_is_installed(machine):
    kiosk = machine.boot()
    kiosk.run("apt-get purge -y catchcourt")
    options = " ".join(KERNEL_OPTIONS)
    kiosk.write("/etc/default/grub", f'GRUB_TIMEOUT=0\nGRUB_CMDLINE_LINUX="{options}"')
    kiosk.run("grub-install --force /dev/vda && update-grub")
    before = kiosk.run(f"cat {MENU}")
    kiosk.run("apt-get install -y /mnt/catchcourt.deb")
    kiosk.power_off()

    kiosk = machine.boot(["ati-vga"], kernel_options=None)
    with Mouse(kiosk) as mouse:
        assert mouse.visit("ADA")["catches"] >= 1
    assert "firmware framebuffer" in kiosk.unit("StatusText")
    kiosk.run("apt-get remove -y catchcourt")
    assert kiosk.run(f"cat {MENU}") == before
