"""The tables on a further monitor, and QR codes read back from screenshots."""

import pytest

import menu
import sight
from cables import HOTPLUG
from guest import BOCHS
from hands import Arrows, Mouse
from kiosk import CLASSIC_ONLY
from waiting import wait_until

URL = "http://hub.example:8080"


def first_row_is_lit(picture):
    return sight.share(picture.resize((100, 100)).crop((40, 38, 60, 41)), sight.RED) > 0.5


@pytest.mark.long
def test_on_one_card_it_shows_an_arrival_follows_its_plug_and_both_codes_read(machine):
    kiosk = machine.boot(
        ["virtio-vga,max_outputs=2,xres=800,yres=600,id=card"],
        kernel_options="video=Virtual-2:1024x576e",
    )
    second = {"device": "card", "head": 1}

    def plug(state):
        kiosk.run(f"echo {state} >/sys/class/drm/card0-Virtual-2/status; {HOTPLUG}")

    kiosk.restart(CLASSIC_ONLY + f"[display]\nboard = Virtual-2\n[board]\nurl = {URL}")
    kiosk.await_status("^Virtual-1 .*tables: Virtual-2 1024x576")
    wait_until(lambda: sight.read_code(kiosk.look(**second)) == f"{URL}/", "the monitor's code")
    wait_until(lambda: sight.read_code(kiosk.look()) == f"{URL}/", "attract's code", 120, 0.5)
    assert not first_row_is_lit(kiosk.look(**second))

    with Mouse(kiosk) as mouse:
        mouse.start_round()
        mouse.chase()
        wait_until(lambda: first_row_is_lit(kiosk.look(**second)), "the row to arrive")
        mouse.sign("ADA")
        code = wait_until(lambda: sight.read_code(kiosk.look()), "the round's code")
    assert code == f"{URL}/round/{kiosk.await_scores(1)[0]['id']}"

    def mappings():
        return kiosk.run(f"grep -c /dev/dri /proc/{kiosk.unit('MainPID')}/maps")

    kiosk.mark_log()
    for _ in range(2):
        plug("off")
        kiosk.await_status("tables: no monitor")
        assert mappings() == "2"
        plug("on")
        kiosk.await_status("tables: Virtual-2")
        assert mappings() == "4"
    wait_until(lambda: sight.read_code(kiosk.look(**second)), "the picture to be back")
    kiosk.catch_up()
    assert (
        "display:" not in kiosk.log() and "cannot" not in kiosk.log()
    )  # the game's was not touched


@pytest.mark.parametrize("faults", [None, ["legacy"]], ids=["atomic", "legacy"])
def test_on_another_card_the_service_menu_turns_it_on(two_cards, faults):
    kiosk = two_cards
    kiosk.restart("[display]\nconnector = Virtual-1", faults=faults)
    kiosk.await_court()
    with Arrows(kiosk) as keyboard:
        menu.enter(kiosk, keyboard)
        menu.open_by_keys(keyboard, "set up")
        menu.press(keyboard, "down", "down", "down", "ret")
    kiosk.await_status("tables: Virtual-2")
    assert "board = auto" in kiosk.run("catchcourt config")
    wait_until(lambda: sight.share(kiosk.look(device="other"), sight.YELLOW) > 0.25, "the tables")
    kiosk.run("systemctl stop catchcourt")
    assert kiosk.unit("Result") == "success"


@pytest.fixture(scope="module")
def two_cards(machine_for_module):
    return machine_for_module.boot([BOCHS, "bochs-display,xres=1024,yres=576,id=other"])
