"""Frames on the firmware's framebuffer at 1080p, on one core whose clock counts instructions."""

import re

import pytest

from guest import TRACING
from kiosk import CLASSIC_ONLY
from qemu import A_NANOSECOND_AN_INSTRUCTION

SECONDS = 5
LOOKS_A_SECOND = 2  # at whether the device is still there; these open it too


@pytest.mark.parametrize("mode, bits", [("0x392", 32), ("0x391", 24), ("0x390", 16)])
def test_sixty_frames_a_second(machine, mode, bits):
    kiosk = machine.boot(
        ["VGA"],
        kernel_options=f"vga={mode} module_blacklist=bochs",
        extra=A_NANOSECOND_AN_INSTRUCTION,
    )
    kiosk.await_log(f"VESA VGA 1920x1080, {bits} bits")
    kiosk.run("for each in $follower $(pidof systemd-journald); do chrt -i -p 0 $each; done")
    kiosk.run(
        f"echo 'p:close fb_release' >{TRACING}/kprobe_events; "
        f"echo 1 >{TRACING}/events/kprobes/close/enable"
    )
    kiosk.restart(CLASSIC_ONLY)
    # The title moves in every frame, for six seconds.
    trace, figures = kiosk.run(
        f"systemctl stop catchcourt; : >{TRACING}/trace; systemctl start catchcourt; sleep 0.4; "
        "at=/proc/$(pidof catchcourt); cat $at/schedstat $at/io >/run/figures; "
        f"sleep {SECONDS}; cat $at/schedstat $at/io >>/run/figures; sleep 1; "
        f"cat {TRACING}/trace; echo FIGURES; cat /run/figures"
    ).split("FIGURES")
    closes = [float(time) for time in re.findall(r" (\d+\.\d+): close", trace)]
    first = next(time for time in closes if time > closes[0] + 0.5)
    times = [time for time in closes if first <= time < first + SECONDS]
    longest = max(later - earlier for earlier, later in zip(times, times[1:]))
    frames = len(times) - LOOKS_A_SECOND * SECONDS
    busy, written = (
        (int(after) - int(before)) / frames
        for pattern in (r"(?m)^(\d+) \d+ \d+$", r"wchar: (\d+)")
        for before, after in [re.findall(pattern, figures)]
    )
    print(
        f"\n{bits} bits: {frames} frames in {SECONDS} s, at most {longest * 1000:.1f} ms apart; "
        f"each takes {busy / 1e6:.2f} ms and writes {written / 1000:.0f} kB"
    )
    assert abs(frames - 60 * SECONDS) <= 1 and longest < 1.5 / 60
    assert written < 1920 * 1080 * bits / 8 / 10
