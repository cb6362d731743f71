"""Rush and Duel, played out in real time."""

import json

import pytest

import sight
from hands import Gamepad, Mouse, Touchscreen
from waiting import wait_until

PATIENT = "[game]\nidle_timeout = 600\n"


@pytest.mark.long
def test_a_rush_score_is_signed_and_verified(kiosk):
    kiosk.restart(PATIENT + "modes = rush")
    with Mouse(kiosk) as mouse:
        played = mouse.visit("KIM")
        mouse.push_until("round")
    [row] = kiosk.await_scores(1)
    assert played["end"] == "time up" and played["score"] > 0
    assert (row["name"], row["mode"], row["seconds"]) == ("KIM", "rush", 40)
    assert "1 verified" in kiosk.run("catchcourt verify --strict")


def await_duel(kiosk):
    kiosk.await_screen("round")
    kiosk.court = wait_until(lambda: sight.find_duel_court(kiosk.look()), "the court")


def await_second_player(kiosk, condition):
    def found():
        place = sight.second_player(kiosk.look(), kiosk.court)
        return place and condition(*place)

    wait_until(found, "the second circle", 20)


def finish_and_rematch(kiosk, hand):
    first, second, reversals = map(
        int, kiosk.await_log(r"duel: scores (\d+) and (\d+), reversals (\d+), time up").groups()
    )
    assert first > second and reversals == 2
    kiosk.await_listening("verdict")
    kiosk.keep_picture(f"verdict-{hand.kind}")
    hand.push()
    kiosk.await_screen("round")
    assert kiosk.times_logged("screen: join") == 1
    kiosk.run("systemctl stop catchcourt")
    assert kiosk.scores() == []
    assert json.loads(kiosk.run("catchcourt stats --json"))["total"]["plays"] == 2


@pytest.mark.long
def test_a_duel_with_two_pads(kiosk):
    kiosk.restart(PATIENT)
    with Gamepad(kiosk) as first, Gamepad(kiosk) as second:
        first.push_until("modes")
        kiosk.await_listening("modes")
        for way in "down", "right", "spc":
            first.tap(way)
        kiosk.await_listening("join")
        second.push()
        await_duel(kiosk)
        second.tap("right", 0.5)
        await_second_player(kiosk, lambda x, y: x > 305)
        kiosk.await_player(near=(80, 160))
        first.catch_one()
        for pad in first, second:
            pad.push()
        finish_and_rematch(kiosk, second)


@pytest.mark.long
def test_a_duel_with_two_fingers(kiosk):
    kiosk.restart(PATIENT + "modes = duel")
    kiosk.await_court()
    with Touchscreen(kiosk) as glass:
        glass.push_until("join")
        kiosk.await_listening("join")
        glass.tap((20, 160))
        glass.tap((400, 160))
        await_duel(kiosk)
        glass.perform(f"{glass.down((40, 200), 0)} {glass.down((305, 100), 1)}")
        kiosk.await_player(near=(40, 200))
        await_second_player(kiosk, lambda x, y: (x, y) == pytest.approx((305, 100), abs=3))
        glass.perform(glass.up(0))
        glass.catch_one()  # the right seat is held, so a finger anywhere is the left one's
        for x in -55, 375:
            glass.tap((x, 260), 2)
        glass.perform(glass.up(1))
        finish_and_rematch(kiosk, glass)
