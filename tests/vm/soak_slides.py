"""Frames while large pictures are read, on one core whose clock counts instructions."""

import re

from PIL import Image

from guest import TRACING
from kiosk import CLASSIC_ONLY
from qemu import A_NANOSECOND_AN_INSTRUCTION, SHARED
from waiting import wait_until

REFRESH = 75  # bochs's
SECONDS = 4


def test_reading_a_24_megapixel_logo_costs_no_frame(machine):
    Image.effect_mandelbrot((6000, 4000), (-2, -1, 1, 1), 30).convert("RGB").save(
        SHARED / "big.png"
    )
    kiosk = machine.boot(extra=A_NANOSECOND_AN_INSTRUCTION)
    kiosk.run("install -m 644 /mnt/big.png /etc/catchcourt")
    kiosk.run("for each in $follower $(pidof systemd-journald); do chrt -i -p 0 $each; done")
    kiosk.run("systemctl stop catchcourt")
    kiosk.trace_commits()
    kiosk.run(f"echo 1 >{TRACING}/events/sched/sched_process_exit/enable")
    kiosk.restart(CLASSIC_ONLY + "[theme]\nlogo = big.png")
    wait_until(
        lambda: kiosk.run(f"sleep 2; grep -c comm=catchcourt-pict {TRACING}/trace || :") == "3",
        "3 sizes",
        900,
    )
    trace = kiosk.run(f"cat {TRACING}/trace")
    ends = [float(time) for time in re.findall(r" (\d+\.\d+): .*comm=catchcourt-pict", trace)]
    commits = [float(time) for time in re.findall(r" (\d+\.\d+): commit", trace)]
    started = commits[0]
    # The title moves in every frame, for six seconds. The first is the daemon's own start.
    first = next(time for time in commits if time > started + 1)
    during = [time for time in commits if first <= time <= first + SECONDS]
    print(
        f"\n{len(during)} frames in {SECONDS} s; the logo was read after {ends[-1] - started:.1f} s"
    )
    assert ends[-1] > first + SECONDS and len(during) >= SECONDS * REFRESH
