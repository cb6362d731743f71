"""Frames of the game beside a second monitor, on one core whose clock counts instructions."""

import re

from guest import BOCHS, TRACING
from kiosk import CLASSIC_ONLY
from qemu import A_NANOSECOND_AN_INSTRUCTION

REFRESH = 75  # bochs's
SECONDS = 4


def test_lighting_and_painting_it_at_1080p_cost_the_game_no_frame(machine):
    large = "bochs-display,xres=1920,yres=1080,vgamem=32M,id=other"
    kiosk = machine.boot([BOCHS, large], extra=A_NANOSECOND_AN_INSTRUCTION)
    kiosk.run("for each in $follower $(pidof systemd-journald); do chrt -i -p 0 $each; done")
    kiosk.trace_commits()
    kiosk.restart(CLASSIC_ONLY + "[display]\nconnector = Virtual-1\nboard = auto")
    # The title moves in every frame, for six seconds. Meanwhile the monitor is lit and rows come.
    trace = kiosk.run(
        f"systemctl stop catchcourt; : >{TRACING}/trace; systemctl start catchcourt; "
        "chrt -i 0 sh -c 'for n in 1 2; do sleep 1; /mnt/play-rounds /etc/catchcourt $n 1; done'; "
        f"sleep 4; cat {TRACING}/trace"
    )
    process = kiosk.unit("MainPID")
    commits = re.findall(r"-(\d+) +\[.*? (\d+\.\d+): commit", trace)
    game = [float(time) for thread, time in commits if thread == process]
    further = [float(time) for thread, time in commits if thread != process]
    first = next(time for time in game if time > further[0] - 0.1)
    frames = sum(first <= time <= first + SECONDS for time in game)
    pictures = sum(first <= time <= first + SECONDS for time in further)
    print(
        f"\n{frames} frames of the game in {SECONDS} s, beside {pictures} of the tables, "
        f"lit {further[0] - game[0]:.2f} s after it"
    )
    assert pictures > 5 and frames >= SECONDS * REFRESH
