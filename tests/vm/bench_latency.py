"""From a mouse's event to the vblank that shows it, by the guest kernel's own trace, on vkms."""

import bisect
import collections
import os
import random
import re
import statistics

from guest import TRACING
from hands import FastMouse
from qemu import A_NANOSECOND_AN_INSTRUCTION, SHARED
from waiting import wait_until

FRAME = 1 / 60
MINUTES = float(os.environ.get("CATCHCOURT_MINUTES", 10))
DROP_IN = "/etc/systemd/system/catchcourt.service.d/bench.conf"
SETTINGS = """[display]\nmode = 1920x1080@60
[game]\nmodes = classic, rails, rush\nidle_timeout = 5
[scores]\ninitials_timeout = 5"""
PROBES = {
    "event": "p:event uinput:uinput_write",
    "read": "p:read evdev:evdev_read",
    "commit": "r:commit drm:drm_mode_atomic_ioctl",
}


def visitor(seconds):
    """Sweeps the court and clicks, at random moments. Every two minutes it walks away."""
    dice = random.Random(1)
    passed, leaves = 0, 90
    while passed < seconds:
        x, y = dice.randint(-40, 40), dice.randint(-40, 40)
        pauses = [dice.uniform(2, 40) for _ in range(20)]
        yield " ".join(
            f"pause {pause:.3f} REL_X {x + dice.randint(-60, 60)} "
            f"REL_Y {y + dice.randint(-60, 60)} SYN_REPORT 0"
            for pause in pauses
        )
        passed += sum(pauses) / 1000
        if dice.random() < 0.4:
            yield "BTN_LEFT 1 SYN_REPORT 0 pause 60 BTN_LEFT 0 SYN_REPORT 0"
            passed += 0.06
        if passed > leaves:
            yield "pause 30000"
            passed, leaves = passed + 30, leaves + 120


def start_tracing(kiosk):
    kiosk.run(f"echo mono >{TRACING}/trace_clock; echo 32768 >{TRACING}/buffer_size_kb")
    for probe in PROBES.values():
        kiosk.run(f"echo '{probe}' >>{TRACING}/kprobe_events")
    for events in "kprobes", "drm/drm_vblank_event_delivered":
        kiosk.run(f"echo 1 >{TRACING}/events/{events}/enable")


def record(kiosk, mouse, minutes):
    """Returns the times of each kind of trace event, and the daemon's log with its times."""
    (SHARED / "visitor").write_text("\n".join(visitor(60 * minutes)) + "\n\n")
    kiosk.run(
        f"cp /mnt/visitor /run; (: >{TRACING}/trace; echo 1 >{TRACING}/tracing_on; "
        f"cat /run/visitor >/run/{mouse.name}; read -r _ </run/{mouse.name}.echo; "
        f"echo 0 >{TRACING}/tracing_on; echo traced | systemd-cat -t mark) &"
    )
    wait_until(lambda: "traced" in kiosk.log(), "the visitor to finish", 3600, every=1)
    kiosk.run(f"cat {TRACING}/trace >/mnt/trace")
    kiosk.run(f"journalctl -o short-monotonic _PID={kiosk.unit('MainPID')} >/mnt/log")
    times = collections.defaultdict(list)
    for time, name in re.findall(r" (\d+\.\d+): (\w+):", (SHARED / "trace").read_text()):
        times[name].append(float(time))
    log = re.findall(r"\[ *(\d+\.\d+)\] .*?\]: (.*)", (SHARED / "log").read_text())
    return times, [(float(time), line) for time, line in log]


def following(times, moment):
    return times[min(bisect.bisect(times, moment), len(times) - 1)]


def report(name, times, log):
    """Returns how long before its vblank each commit came, in rounds."""
    vblanks, commits = times["drm_vblank_event_delivered"], times["commit"]
    screens = [(time, line[8:]) for time, line in log if line.startswith("screen: ")]
    rounds = [(a[0], b[0]) for a, b in zip(screens, screens[1:]) if a[1] == "round"]

    def in_round(time):
        return any(start + 0.1 < time < end - 0.1 for start, end in rounds)

    # An event is shown by the first commit after the daemon has read it. If there is none for
    # three frames, it changed nothing: it pushed the circle into a corner of an empty court.
    moves = [time for time in times["event"] if in_round(time)]
    shown = [(time, following(commits, following(times["read"], time))) for time in moves]
    waits = [following(vblanks, commit) - at for at, commit in shown if commit - at < 3 * FRAME]
    mean, share = statistics.mean(waits) / FRAME, len(waits) / len(moves)
    print(f"\n{name}: mean {mean:.3f} frame, of the {share:.1%} of moves in rounds that showed")
    print(f"  screens: {dict(collections.Counter(screen for _, screen in screens))}")
    return [following(vblanks, commit) - commit for commit in commits if in_round(commit)]


def test_report(machine):
    kiosk = machine.boot([], extra=[*A_NANOSECOND_AN_INSTRUCTION, "-cpu", "max"])  # with AVX2
    kiosk.run("modprobe -a $(modinfo -F depends /mnt/vkms.ko | tr , ' ') && insmod /mnt/vkms.ko")
    kiosk.run(f"mkdir -p {os.path.dirname(DROP_IN)}")
    # Only the tests have the game log its screens, so that must not take its processor.
    kiosk.run("for each in $follower $(pidof systemd-journald); do chrt -i -p 0 $each; done")
    start_tracing(kiosk)
    with FastMouse(kiosk) as mouse:
        kiosk.restart(SETTINGS)
        kiosk.await_status("1920x1080@60")
        times, log = record(kiosk, mouse, MINUTES)
        leads = report("paced", times, log)
        # A paced commit belongs near the end of a refresh. Near its start, it has missed one.
        print(f"  in rounds, {sum(lead > FRAME * 0.6 for lead in leads)} of {len(leads)} came late")
        print(f"  commits lead their vblank by {statistics.median(leads) * 1000:.2f} ms")
        late = [line for time, line in log if line.startswith("late") and time > times["event"][0]]
        print(f"  on all screens, the daemon counted {len(late)} late:", *late, sep="\n    ")

        kiosk.write(DROP_IN, "[Service]\nEnvironment=CATCHCOURT_DRAW_AFTER_FLIP=1")
        kiosk.run("systemctl daemon-reload")
        kiosk.restart(SETTINGS)
        report("drawn straight after the flip", *record(kiosk, mouse, MINUTES / 10))
