"""The image boots every way, straight into the game, and touches no other disk."""

import hashlib
import lzma
import re
import socket
import struct
import time

import pytest

import menu
import sight
from hands import Arrows, Mouse
from kiosk import CLASSIC_ONLY
from qemu import IMAGE
from stick import NVME, SATA, SCREEN, USB, Pc, Stick, secure_boot, uefi_32
from tape import SOUND_CARD, has_sound, record_to
from waiting import let_pass, wait_until

# With ramfb, OVMF restarts once to set memory aside, and does that through the keyboard's chip.
NO_DRIVER = ["-device", "ramfb", "-machine", "i8042=on"]
NO_DRIVER_ON_PCI = ["-device", "ati-vga"]
CONSOLE_GREY = (170, 170, 170)
UEFI_VARIABLES = "/sys/firmware/efi/efivars"
UEFI, SHIM = "8be4df61-93ca-11d2-aa0d-00e098032b8c", "605dab50-e046-4300-abb6-3dd810dd8b23"
LAST_WORDS_OF_FIRMWARE = r"BdsDxe: starting Boot.*|Booting from Hard Disk\.*"


def text_after_the_firmware(pc):
    """Both firmwares copy to the serial port whatever shim, GRUB and the kernel's stub print."""
    console = (pc.dir / "console").read_text(errors="replace")
    plain = re.sub(r"\x1b(\[[0-9;=?]*[A-Za-z]|c)", "", console)
    _, after = re.split(LAST_WORDS_OF_FIRMWARE, plain)
    return after.strip()


def test_it_is_under_a_gigabyte_and_opens_on_a_laptop(tmp_path):
    assert (IMAGE / "catchcourt-amd64.img").stat().st_size < 10**9
    stick = Stick(tmp_path / "stick")
    assert stick.partitions()["partitions"][0]["type"] == "c"
    assert b"CATCHCOURT" in stick.mtool("mlabel", "-s", "::")
    settings = {"catchcourt.conf", "all-settings.txt", "machine.conf"}
    assert stick.names() == {"README.txt", "theme", *settings}


def test_it_can_be_handed_over():
    packed = IMAGE / "catchcourt-amd64.img.xz"
    assert packed.stat().st_size < 500 * 10**6
    checksum = hashlib.sha256(packed.read_bytes()).hexdigest()
    assert (IMAGE / f"{packed.name}.sha256").read_text() == f"{checksum}  {packed.name}\n"
    with lzma.open(packed) as unpacked, open(IMAGE / "catchcourt-amd64.img", "rb") as image:
        assert len({hashlib.file_digest(each, "md5").digest() for each in (unpacked, image)}) == 1


@pytest.mark.parametrize(
    "uefi, plug, screen",
    [
        (secure_boot, USB, NO_DRIVER),
        (secure_boot, NVME, SCREEN),
        (uefi_32, USB, SCREEN),
        (None, USB, SCREEN),
        (None, SATA, NO_DRIVER_ON_PCI),
    ],
    ids=["secure-usb-ramfb", "secure-nvme", "uefi32-usb", "bios-usb", "bios-sata-vesa"],
)
def test_it_boots_with_no_text_and_plays(tmp_path, uefi, plug, screen):
    stick = Stick(tmp_path / "stick").open_to_tests()
    stick.save("catchcourt.conf", CLASSIC_ONLY)

    # The likeliest disk to be mistaken for its own: one that an earlier stick was written to.
    other = Stick(tmp_path / "other")
    other.overwrite(other.partitions()["partitions"][1]["start"] * 512 + 39, b"used")
    beside = ["-drive", f"file={other.path},format=raw,if=virtio,id=other"]

    with Pc(stick, uefi, plug, screen + beside) as pc:
        pc.log_in()
        assert text_after_the_firmware(pc) == "" and pc.console_text(1) == ""
        assert ("Secure boot enabled" in pc.run("dmesg")) == (uefi is secure_boot)
        assert ("firmware framebuffer" in pc.unit("StatusText")) == (screen is not SCREEN)
        with Mouse(pc) as mouse:
            score = mouse.visit("ADA")["score"]
        wait_until(
            lambda: f"\nADA,{score},".encode() in (stick.read("highscores.csv") or b""),
            "the copy",
            10,
        )
        assert stick.read("highscores.csv").decode().strip() == pc.run(
            "cat /state/data/highscores.csv"
        )
        assert pc.run("catchcourt verify") == "1 verified, 0 with no replay, 0 mismatched"

        assert int(pc.run("df --output=size -BM /state | tr -dc 0-9")) > 3000
        assert "Read-only" in pc.attempt("touch /usr/bin/x")[1]
        assert pc.run("systemctl --failed --no-legend") == "" and pc.unit("NRestarts") == "0"
        assert pc.notices() == ""
        [disk] = [each for each in pc.qmp("query-blockstats") if each["device"] == "other"]
        assert disk["stats"]["wr_operations"] == 0 and "vda" not in pc.run("cat /proc/mounts")


def set_uefi_variable(pc, name, value):
    escaped = "".join(f"\\{byte:03o}" for byte in struct.pack("<I", 7) + value)
    pc.run(f"printf '{escaped}' >/tmp/value && cat /tmp/value >{UEFI_VARIABLES}/{name}")


def test_a_boot_entry_from_before_the_first_start_holds_and_so_does_a_pending_key(tmp_path):
    stick = Stick(tmp_path / "stick", size=1_900_000_000).open_to_tests()
    table = stick.partitions()
    efi, loader = table["partitions"][1], "\\EFI\\BOOT\\BOOTX64.EFI\0".encode("utf-16-le")
    path = struct.pack(
        "<BBHIQQI12xBB", 4, 1, 42, 2, efi["start"], efi["size"], int(table["id"], 16), 1, 1
    )
    path += struct.pack("<BBH", 4, 4, 4 + len(loader)) + loader + b"\x7f\xff\4\0"
    entry = struct.pack("<IH", 1, len(path)) + "Stick\0".encode("utf-16-le") + path
    with Pc(stick, secure_boot) as pc:
        assert pc.log_in().notices() == ""
        set_uefi_variable(pc, f"Boot0099-{UEFI}", entry)
        set_uefi_variable(pc, f"BootNext-{UEFI}", b"\x99\0")
        set_uefi_variable(pc, f"MokNew-{SHIM}", b"key")
        pc.run("sync")
        pc.qmp("system_reset")
        pc.await_restart()
        assert "MOK management" in (pc.dir / "console").read_text(errors="replace")
        assert pc.run(f"od -An -tx2 -j4 {UEFI_VARIABLES}/BootCurrent-{UEFI}") == "0099"


def test_a_disk_that_linux_cannot_reach_is_explained(tmp_path):
    only_the_bios_can = ["-device", "lsi53c895a", "-device", "scsi-hd,drive=stick,bootindex=0"]
    with Pc(Stick(tmp_path / "stick"), plug=only_the_bios_can) as pc:
        wait_until(lambda: time.monotonic() - pc.switched_on > 30, "the kernel's patience")
        wait_until(lambda: 0.002 < sight.share(pc.screenshot(), CONSOLE_GREY) < 0.1, "words", 120)
        pc.keep_picture("no-disk")


def test_a_round_is_heard_with_nothing_set(tmp_path):
    recording = tmp_path / "heard.wav"
    card = record_to(recording) + [word for part in SOUND_CARD for word in ("-device", part)]
    stick = Stick(tmp_path / "stick").open_to_tests()
    stick.save("catchcourt.conf", CLASSIC_ONLY)
    with Pc(stick, devices=SCREEN + card) as pc, Mouse(pc.log_in()) as mouse:
        mouse.visit("ADA")
    assert has_sound(recording)


def test_the_menu_sets_the_clock_shows_the_address_and_shuts_down(tmp_path):
    stick = Stick(tmp_path / "stick").open_to_tests()
    stick.save("machine.conf", "Timezone = asia/tokyo\n")
    with Pc(stick) as pc:
        pc.log_in()
        listeners = pc.run("ss -Hlntu | awk '{ print $5 }' | sed 's/.*://' | sort -u").split()
        assert set(listeners) - {"68", "546"} == {"22"}  # those two are DHCP's
        assert not pc.succeeds("grep -q 'getty\\|login$' /proc/[0-9]*/comm")

        # QEMU has no backlight, so a keyboard's lamp meets its rule.
        rule = "udev/rules.d/90-stick-backlight.rules"
        pc.run(f"sed 's/\"backlight\"/\"leds\"/' /etc/{rule} >/etc/{rule}.rules")
        pc.run("udevadm control -R")
        assert "Cable: 10.0.2.15" in pc.run("echo status | /usr/lib/stick/helper")

        keyboard = Arrows(pc).__enter__()

        lamp = "cat /sys/class/leds/*::scrolllock/brightness"
        wait_until(lambda: pc.attempt(lamp)[1] == "1", "the lamp at its brightest")
        pc.await_court()
        menu.enter(pc, keyboard)
        menu.open_by_keys(keyboard, "machine")
        menu.press(keyboard, "down", "down", "ret")
        pc.await_listening("network")
        text = menu.entry_box(pc, 0, 1)
        wait_until(lambda: len(pc.look().crop(text).getcolors(1 << 16)) > 10, "the address")
        pc.keep_picture("network")
        menu.press(keyboard, "ret")
        pc.await_listening("machine")

        year = int(pc.run("date +%Y"))
        menu.press(keyboard, "down", "ret")
        pc.await_listening("clock")
        menu.press(keyboard, "down", "up")
        pc.keep_picture("clock")
        menu.press(keyboard, "left", "left", "ret")
        pc.await_listening("machine")
        wait_until(lambda: pc.run("date '+%Y %Z'") == f"{year + 1} JST", "the clock")
        assert pc.run("cat /sys/class/rtc/rtc0/date")[:4] <= str(year)

        menu.press(keyboard, "up", "ret")
        let_pass(menu.SECOND_THOUGHT, "a second thought")
        pc.key("ret", True)
        assert pc.process.wait(120) == 0
    assert not stick.is_being_written()


def test_with_no_display_and_no_input_the_report_says_so_and_there_is_no_ssh(tmp_path):
    with Pc(Stick(tmp_path / "stick"), devices=[]) as pc:
        report = pc.await_report()
        assert "no KMS driver" in report and "no input device" in report
        with socket.create_connection(("127.0.0.1", pc.ssh_port), timeout=60) as probe:
            assert probe.recv(64) == b""
