"""With no KMS driver: efifb, vesafb, and the kernel's vfb for formats that QEMU cannot give."""

import re

import pytest
from PIL import Image

import sight
from cables import HOTPLUG
from hands import Mouse, Touchscreen
from kiosk import CLASSIC_ONLY
from qemu import SHARED
from waiting import let_pass, wait_until

UEFI = ["-bios", "/usr/share/ovmf/OVMF.fd"]
EFIFB = "/sys/bus/platform/drivers/efi-framebuffer"
VESA_800_BY_600_IN_24_BITS = "vga=0x315"
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def doctor(kiosk):
    return kiosk.attempt("NO_COLOR=1 catchcourt doctor")[1]


def unplug_monitors(kiosk):
    kiosk.run(f"udevadm settle; echo off | tee /sys/class/drm/card*-*/status; {HOTPLUG}")


def load_vfb(kiosk, mode):
    kiosk.run(f"modprobe vfb vfb_enable=1 videomemorysize=2000000 mode_option={mode}")


@pytest.mark.long
def test_under_a_bios_until_a_driver_comes_in_mid_round(machine):
    """cirrus gives up if the framebuffer's memory is still reserved when it loads."""
    kiosk = machine.boot(
        ["cirrus-vga", "bochs-display"],
        kernel_options=f"{VESA_800_BY_600_IN_24_BITS} modprobe.blacklist=cirrus,cirrusfb,bochs",
    )
    kiosk.await_motion()
    kiosk.keep_picture("vesafb")
    report = doctor(kiosk)
    assert "/dev/fb0: VESA VGA, 800x600, 24 bits" in report
    assert re.search(r"no driver has taken the graphics card at 0000:.*\[1013:00B8\]", report)

    kiosk.restart(CLASSIC_ONLY + "idle_timeout = 600")
    process = kiosk.unit("MainPID")
    with Mouse(kiosk) as mouse:
        mouse.start_round()
        kiosk.run("modprobe cirrus")
        kiosk.await_log("display: /dev/dri/card0")
        kiosk.await_court(size=(1024, 768))
        mouse.catch_one()
        assert kiosk.unit("MainPID") == process
        assert kiosk.stop_round()["catches"] >= 1 and len(kiosk.rounds()) == 1

    # The card's own framebuffer is never used. Another is, while a card has no driver.
    kiosk.restart()
    unplug_monitors(kiosk)
    kiosk.await_status("no display.*no monitor")
    assert "drm" in kiosk.run("cat /sys/class/graphics/fb0/name")
    load_vfb(kiosk, "640x480-32")
    kiosk.await_log("display: /dev/fb1")
    assert "chosen because no card with a KMS driver has a monitor" in doctor(kiosk)
    kiosk.run("echo detect | tee /sys/class/drm/card0-*-1/status")  # with no word from udev
    kiosk.await_status("^(VGA|Virtual)-1 ")
    kiosk.run("modprobe bochs")
    unplug_monitors(kiosk)
    kiosk.await_status("no display.*no monitor")
    assert "no monitor is connected; check" in doctor(kiosk)


@pytest.fixture(scope="module")
def kiosk(machine_for_module):
    return machine_for_module.boot(["ramfb"], extra=UEFI)


def test_under_uefi_it_plays_from_the_boot_and_doctor_says_why(kiosk):
    kiosk.await_motion()
    kiosk.keep_picture("efifb")
    with Mouse(kiosk) as mouse:
        report = kiosk.run("catchcourt doctor")
        print("\n" + report)
        assert "/dev/fb0: EFI VGA" in report and "running: firmware framebuffer" in report
        assert "is chosen because no KMS driver offers a screen" in report
        kiosk.restart(CLASSIC_ONLY)
        mouse.start_round()
        mouse.catch_one()
    assert kiosk.stop_round()["catches"] >= 1


def test_only_changes_are_written_and_the_console_keeps_off(kiosk):
    def top_row(colour):
        picture = kiosk.look()
        return sight.share(picture.crop((0, 0, picture.width, 1)), colour)

    kiosk.restart(CLASSIC_ONLY + "[display]\nmargin = 10")
    kiosk.await_motion()
    kiosk.run("head -c 400 /dev/zero | tr '\\0' '\\377' >/dev/fb0")
    kiosk.run("printf '\\033[44m\\033[2J\\033[0m' >/dev/tty1; echo '<0>a test' >/dev/kmsg")
    kiosk.await_motion()
    marked = 100 / kiosk.size[0]
    assert top_row(WHITE) == marked and top_row(sight.INK) == pytest.approx(1 - marked)

    kiosk.run("timeout 30 chvt 2")
    kiosk.await_status("another console is in front")
    assert sight.share(kiosk.look(), BLACK) > 0.8
    kiosk.run("timeout 30 chvt 1")
    kiosk.await_motion()
    assert top_row(sight.INK) == 1

    kiosk.run("printf '\\033c' >/dev/tty1; systemctl stop catchcourt")
    wait_until(lambda: sight.share(kiosk.look(), BLACK) > 0.8, "a text console")


def test_it_turns_with_the_console_and_takes_the_settings(kiosk):
    kiosk.run("systemctl stop catchcourt; echo 1 >/sys/class/graphics/fbcon/rotate_all")
    kiosk.restart(CLASSIC_ONLY + "[display]\ndevice = /dev/fb0\nmode = 123x456")
    kiosk.await_log(r"cannot change to \[display\] mode")
    kiosk.rotation = 90
    with Touchscreen(kiosk) as finger:
        finger.start_round()
        finger.catch_one()
    assert kiosk.stop_round()["catches"] >= 1
    kiosk.run("echo 0 >/sys/class/graphics/fbcon/rotate_all")

    height = kiosk.screenshot().height
    kiosk.restart("[display]\naspect = 2:1")
    wait_until(
        lambda: sight.find_court(kiosk.look().resize((2 * height, height), Image.NEAREST)),
        "a court that is square on the glass",
    )


@pytest.mark.long
def test_it_goes_black_and_rests_until_a_touch(kiosk):
    kiosk.restart("[display]\nblank_after = 12")  # at this size, the title hides the court
    kiosk.await_court()
    with Touchscreen(kiosk) as finger:
        wait_until(lambda: kiosk.look().getbbox() is None, "a black screen")
        kiosk.run("printf '\\377\\377\\377' >/dev/fb0")
        let_pass(1, "a blank spell")
        assert kiosk.look().getbbox() == (0, 0, 1, 1)
        finger.push()
        kiosk.await_motion()


@pytest.mark.long
def test_it_waits_for_permission_and_passes_over_a_card_with_no_outputs(kiosk):
    kiosk.run("modprobe vgem; udevadm settle; chmod 600 /dev/fb0 /dev/dri/card0")
    kiosk.restart()
    kiosk.await_status("FAULT: no permission to open /dev/fb0")
    kiosk.run("chmod 660 /dev/fb0")
    kiosk.await_motion()
    kiosk.run("chmod 660 /dev/dri/card0")
    kiosk.restart()
    kiosk.await_motion()


@pytest.mark.long
def test_by_hand_it_needs_the_framebuffer_and_a_console_to_itself(kiosk):
    kiosk.restart()
    kiosk.await_court()
    status, output = kiosk.attempt("timeout 60 catchcourt")
    assert status == 1 and "/dev/fb0 is held by catchcourt" in output
    kiosk.run("systemctl stop catchcourt; useradd -m -G video,input player")
    status, output = kiosk.attempt("timeout 60 runuser -u player -- catchcourt")
    assert status == 1 and "only from a text console" in output
    kiosk.run("openvt -f -c 3 -s -- sh -c 'echo $$ >/run/game; exec catchcourt'")
    kiosk.await_motion()
    kiosk.run("kill $(cat /run/game)")
    wait_until(lambda: sight.share(kiosk.look(), BLACK) > 0.8, "a text console")


def test_it_outlives_the_device_refuses_a_palette_and_swaps_red_and_blue(kiosk):
    def in_memory():
        kiosk.run("cat /dev/fb0 >/mnt/framebuffer")
        return Image.frombytes(
            "RGB", (640, 480), (SHARED / "framebuffer").read_bytes(), "raw", "RGBX"
        )

    kiosk.restart()
    kiosk.await_court()
    process = kiosk.unit("MainPID")
    kiosk.run(f"echo efi-framebuffer.0 >{EFIFB}/unbind; rmmod vgem || true")
    kiosk.await_status("no display.*no framebuffer")
    load_vfb(kiosk, "640x480-8")
    kiosk.await_status("FAULT: .*/dev/fb0 has 8 bits a pixel, and the game needs true colour")
    assert re.search("PROBLEM: .*8 bits a pixel", doctor(kiosk))
    kiosk.run("echo 32 >/sys/class/graphics/fb0/bits_per_pixel")
    wait_until(lambda: sight.find_court(in_memory()), "a yellow court in XBGR")
    assert kiosk.unit("MainPID") == process
