"""Start-up, memory and processor in the guest, beside Weston. It reports, and judges nothing."""

import re
import statistics
import time

from hands import Mouse
from kiosk import CLASSIC_ONLY
from waiting import wait_until

WIDTH, HEIGHT = 1280, 800
YELLOW = bytes([0xFF, 0xCC, 0x00])
STARTS = 9

# Weston has no client here. Its first picture is only the shell's background.
PROGRAMS = {
    "catchcourt": "catchcourt run",
    "weston": "XDG_RUNTIME_DIR=/run/weston weston --config=/run/weston/ini --use-pixman "
    "--backend=drm-backend.so --shell=kiosk-shell.so --tty=2",
}


def shows_yellow(kiosk):
    """Of a pixel that is on the court, and far from the title."""
    path = kiosk.dir / "quick.ppm"
    kiosk.qmp("screendump", filename=str(path))
    with path.open("rb") as picture:
        picture.seek(-3 * (40 * WIDTH - 40), 2)
        return picture.read(3) == YELLOW


def peak_megabytes(kiosk, pid):
    return int(re.search(r"VmHWM:\s*(\d+)", kiosk.run(f"cat /proc/{pid}/status"))[1]) / 1024


def start_once(kiosk, command):
    began = time.monotonic()
    pid = kiosk.run(f"{command} >/run/output 2>&1 & echo $!")
    wait_until(lambda: shows_yellow(kiosk), "the first picture", every=0.01)
    seconds = time.monotonic() - began
    time.sleep(2)
    peak = peak_megabytes(kiosk, pid)
    kiosk.attempt(f"kill {pid}; wait {pid}")
    wait_until(lambda: not shows_yellow(kiosk), "the console")
    time.sleep(1)
    return seconds, peak


def compare_starts(kiosk):
    kiosk.run("systemctl stop catchcourt; mkdir -m 700 /run/weston")
    kiosk.write("/run/weston/ini", "[shell]\nbackground-color=0xffffcc00")
    runs = {name: [] for name in PROGRAMS}
    for _ in range(1 + STARTS):
        for name, command in PROGRAMS.items():
            runs[name].append(start_once(kiosk, command))
    for name, [_, *warm] in runs.items():
        seconds, peaks = zip(*warm)
        print(f"{name}: first picture in {statistics.median(seconds):.2f} s, {max(peaks):.1f} MB")


def seconds_used_and_passed(kiosk, pid):
    """The scheduler's own count, in every thread. The kernel's work for a commit is in it."""
    *threads, uptime = kiosk.run(f"cat /proc/{pid}/task/*/schedstat /proc/uptime").splitlines()
    return sum(int(line.split()[0]) for line in threads) / 1e9, float(uptime.split()[0])


def measure_rounds(kiosk, mouse):
    kiosk.restart(CLASSIC_ONLY)
    pid = kiosk.unit("MainPID")
    used = passed = 0
    while passed < 30:
        mouse.start_round()
        before = seconds_used_and_passed(kiosk, pid)
        mouse.chase()
        after = seconds_used_and_passed(kiosk, pid)
        used, passed = used + after[0] - before[0], passed + after[1] - before[1]
        wait_until(lambda: kiosk.screen() != "game over", "the screen after game over")
        if kiosk.screen() == "initials":
            time.sleep(1)
            mouse.cursor = (160, 126)
            mouse.sign("A")
    catches = sum(played["catches"] for played in kiosk.rounds())
    print(f"in rounds: {used / passed:.0%} of a core, over {passed:.0f} s and {catches} catches")
    print(f"after them: {peak_megabytes(kiosk, pid):.1f} MB at peak")


def test_report(boot):
    kiosk = boot([f"bochs-display,xres={WIDTH},yres={HEIGHT}"])
    kiosk.await_court(size=(WIDTH, HEIGHT))
    print()
    with Mouse(kiosk) as mouse:
        measure_rounds(kiosk, mouse)
        compare_starts(kiosk)
