"""Recordings of real devices, from the collection whot/evemu-devices, played into a round."""

import os
import shutil
from pathlib import Path

import pytest

from hands import Arrows
from kiosk import CLASSIC_ONLY
from qemu import SHARED
from waiting import wait_until

RECORDINGS = Path(os.environ.get("CATCHCOURT_RECORDINGS", "/nonexistent"))

DRAG = "[input]\ntouch = drag"
UPSIDE_DOWN = "[display]\nrotation = 180"


@pytest.fixture(scope="session", autouse=True)
def recordings_are_there():
    if not RECORDINGS.is_dir():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("CATCHCOURT_RECORDINGS does not name a folder of evemu files")


def under(x, y):
    """The court place under a point of the panel, which is given as shares of its size."""

    def place(kiosk):
        left, top, right, _ = kiosk.court
        scale = 320 / (right - left)
        return [
            min(310, max(10, (share * size - start) * scale))
            for share, size, start in zip((x, y), kiosk.size, (left, top))
        ]

    return place


def at(x, y):
    return lambda kiosk: (x, y)


# The places are read from the recordings' own events; the circle starts at (160, 160).
@pytest.mark.parametrize(
    "name, settings, place, reversals",
    [
        ("touch-fast-taps", "", under(0.467, 0.526), 0),
        ("touch-fast-taps", DRAG, at(160, 160), 0),
        ("touch-drag-up-down", "", under(0.478, 0.820), 0),
        ("touch-drag-up-down", DRAG, at(175, 224), 0),  # the top wall takes some of the way up
        ("touch-two-fingers", "", under(0.280, 0.651), 0),  # the first lands beside the court
        ("touch-two-fingers", UPSIDE_DOWN, under(1 - 0.673, 1 - 0.367), 1),
        ("touch-four-fingers", "", under(0.214, 0.455), 1),
        ("touch-protocol-a-drag", "", at(310, 310), 0),
        ("mouse", "", at(160 - 111 / 4, 160 - 13 / 4), 3),
        ("gamepad", "[keys]\naction = KEY_SPACE, BTN_EAST", None, 1),
    ],
    ids=lambda value: value.split("\n")[-1] if isinstance(value, str) else "",
)
def test_recording(kiosk, name, settings, place, reversals):
    shutil.copyfile(RECORDINGS / f"{name}.evemu", SHARED / "recording")
    # The path may happen to cross the target, and then a ball may end the round early.
    for _ in range(4):
        kiosk.restart(CLASSIC_ONLY + settings)
        kiosk.rotation = 180 if settings == UPSIDE_DOWN else 0
        with Arrows(kiosk) as keyboard:
            kiosk.mark_log()
            maker = kiosk.run("evemu-device /mnt/recording >/dev/null 2>&1 & echo $!")
            node = kiosk.await_log(r"(event\d+) \((touch|mouse|stick)\) arrived")[1]
            keyboard.start_round()
            kiosk.run(f"evemu-play /dev/input/{node} </mnt/recording")
            survived = kiosk.screen() == "round"
            if survived and place:
                kiosk.await_player(near=place(kiosk))
            elif survived:
                wait_until(lambda: kiosk.await_player() != (160, 160), "the circle to move")
            played = kiosk.stop_round()
            kiosk.run(f"kill {maker}")
        if survived:
            assert played["reversals"] == reversals
            return
    pytest.fail("a ball ended every try")
