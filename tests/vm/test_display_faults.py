"""The same process gets its picture back. How long that took is printed, not judged."""

import contextlib
import time

import pytest

from cables import HOTPLUG, card, monitor
from hands import Gamepad, Mouse, Touchscreen
from kiosk import CLASSIC_ONLY, DATA, FULL
from waiting import wait_until


def holder(kiosk, holding):
    kiosk.run(
        "sleep 999 <>/dev/dri/card0 & holder=$!; until test -c /proc/$holder/fd/0; do :; done"
        if holding
        else "kill $holder"
    )


CAUSES = {
    "no monitor": (lambda kiosk, on: monitor(kiosk, "off" if on else "detect"), "no monitor"),
    "no card": (lambda kiosk, on: card(kiosk, not on), "no graphics card"),
    "another master": (holder, "held by"),
    "EBUSY": (lambda kiosk, on: kiosk.fault("busy", on), "not showing new frames"),
    "lost flips": (lambda kiosk, on: kiosk.fault("lost-flips", on), "not showing new frames"),
}


@contextlib.contextmanager
def recovery(kiosk, name):
    """The body ends the cause."""
    process = kiosk.unit("MainPID")
    kiosk.mark_log()
    yield
    ended = time.monotonic()
    kiosk.await_log("the picture is back")
    print(f"\nback from {name} after {time.monotonic() - ended:.2f} s")
    kiosk.await_court()
    assert kiosk.unit("MainPID") == process


@pytest.mark.parametrize("name", ["no monitor", "no card", "another master"])
def test_at_start(kiosk, name):
    cause, words = CAUSES[name]
    kiosk.run("systemctl stop catchcourt")
    cause(kiosk, True)
    kiosk.restart()  # returns only once the service is ready
    kiosk.await_status(f"no display.*FAULT: .*{words}")
    with recovery(kiosk, f"{name} at start"):
        cause(kiosk, False)
    kiosk.await_motion()


@pytest.mark.parametrize("name", ["no monitor", "no card", "EBUSY", "lost flips"])
def test_a_round_waits_and_resumes(kiosk, name):
    cause, words = CAUSES[name]
    kiosk.restart(CLASSIC_ONLY, faults=[])
    with Mouse(kiosk) as mouse:
        mouse.start_round()
        cause(kiosk, True)
        kiosk.await_log(words)
        mouse.slide(100, 100)
        mouse.push()
        with recovery(kiosk, name):
            cause(kiosk, False)
        kiosk.await_player(near=(160, 160))
        mouse.catch_one()
        played = kiosk.stop_round()
    assert len(kiosk.rounds()) == 1 and played["catches"] >= 1 and played["reversals"] == 0


def test_a_bad_link_gets_a_new_modeset(kiosk):
    kiosk.restart(faults=[])
    kiosk.await_motion()
    kiosk.mark_log()
    kiosk.run(f"{HOTPLUG}; udevadm settle")
    kiosk.await_motion()
    assert "display:" not in kiosk.log()  # a hotplug event alone changes nothing
    kiosk.fault("bad-link", True)
    kiosk.run(HOTPLUG)
    kiosk.await_log("the link is retrained")
    kiosk.await_motion()
    assert "Started" not in kiosk.log()


@pytest.mark.long
def test_a_picture_that_stays_frozen_is_restarted_by_systemd(kiosk):
    kiosk.restart(faults=["lost-flips"])
    process = kiosk.unit("MainPID")
    kiosk.await_log("stays frozen")
    kiosk.fault("lost-flips", False)
    wait_until(lambda: kiosk.unit("MainPID") not in (process, "0"), "a new process")
    kiosk.await_motion()


@pytest.mark.long
def test_hotplug_leaks_nothing(kiosk):
    def cycle():
        with Mouse(kiosk), Gamepad(kiosk), Touchscreen(kiosk) as finger:
            finger.emit(finger.down((0, 0)))
            for state, words in [("off", "no display"), ("detect", "Virtual")]:
                monitor(kiosk, state)
                kiosk.await_status(words)
        kiosk.await_status("0 mouse, 0 touch, 0 stick")

    def usage():
        return [
            int(word)
            for word in kiosk.run(
                # A round in play holds the data directory open, and so does a save.
                f"cd /proc/{process}; ls -l fd | grep -vc {DATA}; grep -c /dev/dri maps; "
                "grep RssAnon status | tr -dc 0-9; cd /"
            ).split()
        ]

    kiosk.restart("[sound]\nvolume = 0")
    kiosk.await_court()
    process = kiosk.unit("MainPID")
    cycle()
    before = usage()
    for _ in range(100 if FULL else 5):
        cycle()
    after = usage()
    print(f"\ndescriptors, mappings and kB of memory: {before}, then {after}")
    assert after[:2] == before[:2] and after[2] < before[2] + 1024
    assert kiosk.log().count("monitor is connected") <= 5  # the log is rate-limited


def test_a_card_with_no_outputs_is_passed_over(kiosk):
    kiosk.run("systemctl stop catchcourt")
    card(kiosk, False)
    kiosk.run("modprobe vgem")
    card(kiosk, True)
    kiosk.restart()
    kiosk.await_log("display: /dev/dri/card1")
    kiosk.await_motion()
