"""Whole visits with one device alone, and touch in all its forms."""

import pytest

from hands import Arrows, Encoder, Gamepad, Mouse, Resistive, SingleTouch, Tablet, Touchscreen
from kiosk import CLASSIC_ONLY


@pytest.mark.parametrize(
    "device, word", [(Mouse, "mouse"), (Touchscreen, "touch"), (Arrows, "keys"), (Gamepad, "stick")]
)
def test_a_visit_from_attract_to_the_lit_row(kiosk, device, word):
    kiosk.restart(scores="name,score\nTOP,9000")
    with device(kiosk) as hand:
        played = hand.visit("KIM")
    assert hand.rank == 1  # of today's table; the typed row has no date
    row = kiosk.await_scores(2)[1]
    assert (row["name"], row["score"], row["input"]) == ("KIM", played["score"], word)
    assert "1 verified, 1 with no replay, 0 mismatched" in kiosk.run("catchcourt verify")


@pytest.mark.long
def test_rails_with_typed_initials(kiosk):
    kiosk.restart("[game]\nmodes = rails")
    with Mouse(kiosk) as mouse, Arrows(kiosk) as keyboard:
        mouse.start_round()
        mouse.chase()
        kiosk.await_listening("initials")
        for key in ["a", "s", "s", "z", "o", "x", "backspace", "e", "ret"]:
            keyboard.tap(key)
        kiosk.await_screen("table")
    kiosk.run("systemctl stop catchcourt")
    assert [(row["name"], row["mode"]) for row in kiosk.scores()] == [("ZOE", "rails")]
    assert "1 verified" in kiosk.run("catchcourt verify")


@pytest.mark.parametrize(
    "device, rotation",
    [
        (Touchscreen, 90),
        (Touchscreen, 180),
        (Tablet, 270),
        (Mouse, 90),
        (SingleTouch, 0),
        (Resistive, 270),
        (Encoder, 0),
    ],
)
def test_the_circle_goes_where_it_is_sent(kiosk, device, rotation):
    kiosk.restart(CLASSIC_ONLY + f"[display]\nrotation = {rotation}")
    kiosk.rotation = rotation
    with device(kiosk) as hand:
        hand.start_round()
        assert kiosk.court[0] < 20  # upright, the court is at the left edge or spans the width
        start = kiosk.await_player()
        goal = (start[0] + 25, start[1]) if device is Encoder else (start[0] + 20, start[1] - 15)
        hand.move(start, goal)
        kiosk.await_player(near=goal, within=15 if device is Encoder else 2)
        assert kiosk.stop_round()["reversals"] == 0


@pytest.mark.parametrize("device", [Touchscreen, Resistive])
def test_the_reverse_button_reverses_and_does_not_steer(kiosk, device):
    kiosk.restart(CLASSIC_ONLY)
    with device(kiosk) as finger:
        finger.start_round()
        start = kiosk.await_player()
        finger.tap((430, 295))
        finger.tap((start[0] + 15, start[1]))
        kiosk.await_player(near=(start[0] + 15, start[1]))
        assert kiosk.stop_round()["reversals"] == 1
