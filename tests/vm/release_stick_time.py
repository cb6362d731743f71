"""Power-on to the first picture, beside a plain Debian 13. It wants the machine to itself."""

import time

import sight
from qemu import IMAGE
from stick import Pc, Stick
from waiting import wait_until

GRUB_MENU_SECONDS = 5


def seconds_to_picture(pc):
    wait_until(lambda: sight.share(pc.screenshot(), sight.YELLOW) > 0.2, "the game", 300, every=0.5)
    return time.monotonic() - pc.switched_on


def time_boots(stick, inspect=lambda pc: None):
    """The first boot, and the middle one of three more."""
    seconds = []
    for boot in range(4):
        with Pc(stick, uefi=True) as pc:
            seconds.append(seconds_to_picture(pc))
            if boot == 3:
                inspect(pc)
            pc.power_off(180)
    return seconds[0], sorted(seconds[1:])[1]


def print_profile(pc):
    shown = time.monotonic() - pc.switched_on
    pc.log_in()
    kernel = time.monotonic() - pc.switched_on - float(pc.run("cut -d ' ' -f 1 /proc/uptime"))
    print(
        f"\nThe kernel's clock starts at {kernel:.1f} s, and the picture is at {shown:.1f}. By it:"
    )
    print(pc.run("dmesg | grep 'Run /init'; grep ' s: ' /run/stick/init.log"))
    print(pc.run("journalctl -o short-monotonic UNIT=catchcourt.service"))


def test_the_stick_shows_the_game_sooner(tmp_path):
    first, usual = time_boots(Stick(tmp_path / "stick").open_to_tests(), print_profile)
    _, plain = time_boots(Stick(tmp_path / "plain", IMAGE / "plain.img"))
    print(f"stick {usual:.1f} s (first boot {first:.1f}), plain {plain:.1f} s: {usual / plain:.2f}")
    assert usual < plain - GRUB_MENU_SECONDS
