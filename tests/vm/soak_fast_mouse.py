"""Frames under a gaming mouse. The guest's clock counts instructions, not this machine's time."""

import re

from guest import TRACING
from hands import FastMouse, Mouse
from kiosk import CLASSIC_ONLY
from qemu import A_NANOSECOND_AN_INSTRUCTION

REFRESH = 75  # bochs's
SECONDS = 3


def lap(hertz):
    """The same small square in 0.32 s at any rate: the extra reports cancel each other out."""
    reports = hertz // 125
    counts = [4] if reports == 1 else [3, 1, *[1, -1] * (reports // 2 - 1)]
    for axis, way in ("REL_X", 1), ("REL_Y", 1), ("REL_X", -1), ("REL_Y", -1):
        words = [f"{axis} {count * way} SYN_REPORT 0 pause {1000 / hertz}" for count in counts]
        yield f"repeat 10 {' '.join(words)}"


def measure(kiosk, fast, hertz):
    """Returns the frames committed in SECONDS, and the reports sent in each of them."""
    kiosk.write("/run/lap", "\n".join(lap(hertz)))
    writes = f"grep syscw /proc/{fast.pid}/io"
    output = kiosk.run(
        f"cat {'/run/lap ' * 14}>/run/{fast.name} & sleep 0.5; : >{TRACING}/trace; "
        f"{writes}; sleep {SECONDS}; {writes}; sleep 1.5; cat {TRACING}/trace"
    )
    before, after = map(int, re.findall(r"syscw: (\d+)", output))
    commits = [float(time) for time in re.findall(r" (\d+\.\d+): commit", output)]
    half_a_frame_early = commits[0] + SECONDS - 0.5 / REFRESH
    return sum(time < half_a_frame_early for time in commits), (after - before) / 2 / SECONDS


def test_8000_reports_a_second_cost_no_frame(machine):
    kiosk = machine.boot(extra=A_NANOSECOND_AN_INSTRUCTION)
    kiosk.trace_commits()
    kiosk.restart(CLASSIC_ONLY + "idle_timeout = 600")
    with Mouse(kiosk) as mouse, FastMouse(kiosk) as fast:
        mouse.start_round()
        measure(kiosk, fast, 125)  # the pacer settles
        for hertz in 125, 1000, 8000:
            frames, rate = measure(kiosk, fast, hertz)
            print(f"\n{rate:.0f} reports a second: {frames} frames in {SECONDS} s")
            assert kiosk.screen() == "round" and rate > 0.98 * hertz
            assert frames == REFRESH * SECONDS
