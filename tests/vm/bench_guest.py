"""Start-up, memory and processor in the guest, beside Weston. It reports, and judges nothing."""

import re
import statistics

from guest import TRACING
from hands import Mouse
from kiosk import CLASSIC_ONLY
from waiting import let_pass, wait_until

WIDTH, HEIGHT = 1280, 800
STARTS = 9

# Weston has no client here. Its first picture is only the shell's background.
PROGRAMS = {
    "catchcourt": "catchcourt run",
    "weston": "XDG_RUNTIME_DIR=/run/weston weston --config=/run/weston/ini --use-pixman "
    "--backend=drm-backend.so --shell=kiosk-shell.so --tty=2",
}


def shows_yellow(kiosk):
    """Of a pixel that is on the court, and far from the title."""
    return kiosk.screenshot().getpixel((40, HEIGHT - 40)) == (0xFF, 0xCC, 0x00)


def peak_megabytes(kiosk, pid):
    return int(re.search(r"VmHWM:\s*(\d+)", kiosk.run(f"cat /proc/{pid}/status"))[1]) / 1024


def start_once(kiosk, command):
    """Timed by the guest's kernel: watching the screen from outside halves the guest's speed."""
    pid = kiosk.run(
        f": >{TRACING}/trace; echo start >{TRACING}/trace_marker; "
        f"{command} >/run/output 2>&1 & echo $!"
    )
    let_pass(4, "the start, unwatched")
    assert shows_yellow(kiosk)
    trace = kiosk.run(f"grep -m 1 ' start' {TRACING}/trace; grep -m 1 ' commit:' {TRACING}/trace")
    began, shown = map(float, re.findall(r" (\d+\.\d+): ", trace))
    peak = peak_megabytes(kiosk, pid)
    kiosk.attempt(f"kill {pid}; wait {pid}")
    wait_until(lambda: not shows_yellow(kiosk), "the console")
    return shown - began, peak


def compare_starts(kiosk):
    kiosk.run("systemctl stop catchcourt; mkdir -p -m 700 /run/weston")
    kiosk.write("/run/weston/ini", "[shell]\nbackground-color=0xffffcc00")
    kiosk.trace_commits()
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


def play(kiosk, mouse):
    """Glides to a target each second, faster than the demo player."""
    while kiosk.screen() == "round":
        view = kiosk.view()
        steps = 40 if view.player and view.target else 0
        for _ in range(steps):
            mouse.slide(*[(to - at) / steps for at, to in zip(view.player, view.target)])
            let_pass(1 / steps, "a step of the glide")


def measure_rounds(kiosk, mouse):
    kiosk.restart(CLASSIC_ONLY)
    pid = kiosk.unit("MainPID")
    used = passed = 0
    while passed < 60:
        mouse.start_round()
        before = seconds_used_and_passed(kiosk, pid)
        play(kiosk, mouse)
        after = seconds_used_and_passed(kiosk, pid)
        used, passed = used + after[0] - before[0], passed + after[1] - before[1]
        wait_until(lambda: kiosk.screen() != "game over", "the screen after game over")
        if kiosk.screen() == "initials":
            mouse.cursor = (160, 126)
            mouse.sign("A")
    catches = sum(played["catches"] for played in kiosk.rounds())
    print(f"in rounds: {used / passed:.0%} of a core, over {passed:.0f} s and {catches} catches")
    print(f"after them: {peak_megabytes(kiosk, pid):.1f} MB at peak")


def test_report(machine):
    kiosk = machine.boot([f"bochs-display,xres={WIDTH},yres={HEIGHT}"])
    kiosk.await_court(size=(WIDTH, HEIGHT))
    print()
    with Mouse(kiosk) as mouse:
        measure_rounds(kiosk, mouse)
        compare_starts(kiosk)
