"""Power-on to a round that answers, beside a plain Debian 13. It wants the machine to itself."""

import itertools
import statistics
import time

import pytest

import sight
from kiosk import CLASSIC_ONLY
from qemu import IMAGE
from stick import SCREEN, Pc, Stick, secure_boot
from usb_hands import Mouse, Pad, Touchscreen
from waiting import wait_until

KINDS = (Mouse, Touchscreen, Pad)


def steer_to_wall(pc, hand, side):
    """Pushes and steers, again and again, until the circle is at that wall."""
    left, top, right, bottom = pc.court
    place = ((left + 4 if side < 0 else right - 4) / pc.size[0], (top + bottom) / 2 / pc.size[1])
    downs = itertools.cycle([True, False])

    def arrived():
        hand.push(next(downs), side, place)
        circle = pc.view().player
        return circle and (circle[0] - sight.UNITS / 2) * side > sight.UNITS * 0.4

    wait_until(arrived, f"the {type(hand).__name__} to steer", 300, every=0.15)


def time_boot(stick, kind, inspect=lambda pc: None):
    """Seconds to the picture, and to the circle at the left wall. All three devices are in."""
    hands = {each: each() for each in KINDS}
    devices = SCREEN + [word for hand in hands.values() for word in hand.options]
    with Pc(stick, uefi=secure_boot, devices=devices) as pc:
        wait_until(lambda: sight.share(pc.screenshot(), sight.YELLOW) > 0.2, "the game", 300, 0.25)
        picture = time.monotonic() - pc.switched_on
        pc.await_court()
        steer_to_wall(pc, hands[kind], -1)
        ready = time.monotonic() - pc.switched_on
        steer_to_wall(pc, hands[kind], 1)  # so it was no demo that had strayed there
        print(f"{stick.path.name}, {kind.__name__}: picture {picture:.1f} s, round {ready:.1f} s")
        inspect(pc)
        pc.power_off(180)
    return ready


def print_profile(pc):
    pc.log_in()
    kernel = time.monotonic() - pc.switched_on - float(pc.run("cut -d ' ' -f 1 /proc/uptime"))
    print(f"The kernel's clock starts at {kernel:.1f} s. By it:")
    print(pc.run("dmesg | grep 'Run /init'; grep ' s: ' /run/stick/init.log"))
    print(pc.run("journalctl -o short-monotonic -u catchcourt | head"))


@pytest.mark.alone
def test_the_stick_is_ready_in_half_the_time(tmp_path):
    stick = Stick(tmp_path / "stick")
    stick.save("catchcourt.conf", CLASSIC_ONLY)
    plain = Stick(tmp_path / "plain", IMAGE / "plain.img")
    print("\nThe first boots:")
    time_boot(stick, Mouse)
    time_boot(plain, Mouse)
    print("Later ones:")
    ratios = [time_boot(stick, kind) / time_boot(plain, kind) for kind in KINDS]
    time_boot(stick.open_to_tests(), Mouse, print_profile)
    print("Of plain Debian's time:", *[f"{ratio:.2f}" for ratio in ratios])
    assert statistics.median(ratios) < 0.55  # the aim is a half, and a run varies by a tenth
