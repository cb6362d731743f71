"""Devices that come, go and misbehave. The cabinet's own tests cover each fault at length."""

from hands import Encoder, FastMouse, Gamepad, Mouse, Touchscreen
from kiosk import CLASSIC_ONLY
from waiting import let_pass, wait_until


def test_it_starts_with_no_device_and_reads_every_one_that_comes(kiosk):
    kiosk.restart(CLASSIC_ONLY)
    kiosk.await_status("0 mouse, 0 touch, 0 stick, 0 keys.*FAULT: no input device")
    with FastMouse(kiosk), Mouse(kiosk) as mouse, Touchscreen(kiosk), Encoder(kiosk):
        kiosk.await_status(r"2 mouse, 1 touch, 1 stick, 0 keys; plays: 0$")
        mouse.start_round()


def test_a_touchscreen_unplugged_in_mid_touch_leaves_no_finger_behind(kiosk):
    kiosk.restart(CLASSIC_ONLY)
    with Touchscreen(kiosk) as finger:
        finger.start_round()
        finger.emit(finger.down((150, 150)))
        kiosk.await_player(near=(150, 150))
    with Touchscreen(kiosk) as finger:
        finger.tap((170, 170))
        kiosk.await_player(near=(170, 170))
    assert kiosk.stop_round()["reversals"] == 0


def test_dead_zone_hat_and_mappings(kiosk):
    kiosk.restart(CLASSIC_ONLY + "[keys]\nstart = BTN_START\naction = BTN_SELECT")
    with Gamepad(kiosk) as pad:
        pad.WAYS = {
            "spc": "BTN_START 1",
            "a": "BTN_SOUTH 1",
            "select": "BTN_SELECT 1",
            "hat": "ABS_HAT0Y -1",
        }
        pad.start_round()
        pad.emit("ABS_X 6000 SYN_REPORT 0")
        for button in ("a", "spc", "select"):
            pad.tap(button, 0.3)
        pad.tap("hat", 0.08)
        wait_until(lambda: kiosk.await_player()[1] < 155, "the hat to move the circle")
        assert abs(kiosk.await_player()[0] - 160) < 1
        assert kiosk.stop_round()["reversals"] == 1


def test_a_stick_is_right_again_after_the_kernel_drops_its_events(kiosk):
    kiosk.restart(CLASSIC_ONLY)
    with Gamepad(kiosk) as pad:
        pad.start_round()
        process = kiosk.unit("MainPID")
        pad.emit("ABS_Y 9500 SYN_REPORT 0")
        wait_until(lambda: kiosk.await_player()[1] > 161, "the circle to creep")
        kiosk.run(f"kill -STOP {process}")
        pad.emit("ABS_Y 0 SYN_REPORT 0")  # this one is lost
        pad.perform("repeat 500 ABS_X 100 SYN_REPORT 0 ABS_X 0 SYN_REPORT 0")
        kiosk.run(f"kill -CONT {process}")
        kiosk.await_log("dropped events")
        place = kiosk.await_player()
        let_pass(3, "the count, after which it would creep on")
        kiosk.await_player(near=place, within=1)


def test_a_mouse_at_8000_hertz(kiosk):
    kiosk.restart(CLASSIC_ONLY)
    with Mouse(kiosk) as mouse, FastMouse(kiosk) as fast:
        mouse.start_round()
        fast.emit(
            "repeat 1000000 REL_X 1 SYN_REPORT 0 pause 0.125 REL_X -1 SYN_REPORT 0 pause 0.125"
        )
        let_pass(2, "a spell of the flood alone")
        mouse.catch_one()
    assert kiosk.stop_round()["catches"] >= 1


def test_ghost_touches_and_a_stuck_finger(kiosk):
    kiosk.restart(CLASSIC_ONLY + "idle_timeout = 3\n[scores]\ninitials = off")
    kiosk.await_court()
    with Touchscreen(kiosk) as broken, Touchscreen(kiosk) as finger:
        broken.emit(broken.down((300, 300), slot=1))
        broken.emit(f"repeat 1000 {broken.down((160, 160))} {broken.up()} pause 500")
        kiosk.await_screen("round")
        kiosk.await_screen("attract")
        let_pass(3, "six more ghosts, which must start nothing")
        assert kiosk.screen() == "attract"
        finger.start_round()
        finger.catch_one()
        assert kiosk.stop_round()["catches"] >= 1
