"""A package boots into the game, and plays a round, on the Debian that it was built for."""

import os

from hands import Mouse
from kiosk import DATA
from qemu import ARM


def test_it_boots_and_plays_a_round(machine):
    kiosk = machine.boot()
    system = kiosk.run("(. /etc/os-release; echo $VERSION_CODENAME $(uname -m))").split()
    assert system == [os.environ["CATCHCOURT_RELEASE"], "aarch64" if ARM else "x86_64"]

    with Mouse(kiosk) as mouse:
        played = mouse.visit("ADA")
    kiosk.keep_picture("own-row")
    print("\n", *system, played)
    assert played["catches"] >= 1 and played["end"] == "hit a ball"
    assert kiosk.unit("NRestarts") == "0"
    kiosk.run("systemctl stop catchcourt")
    assert f"\nADA,{played['score']}," in kiosk.run(f"cat {DATA}/highscores.csv")
    assert kiosk.run("catchcourt verify") == "1 verified, 0 with no replay, 0 mismatched"
