"""Devices that come, go and misbehave. The cabinet's own tests cover each fault at length."""

import json
import re

import pytest

from hands import Encoder, FastMouse, Gamepad, Mouse, Touchscreen
from kiosk import CLASSIC_ONLY, CONF, DATA
from odd_hands import (
    BadgeReader,
    Lid,
    MovesFirst,
    SleepButton,
    Trackball,
    TriggersOnRxRy,
    TriggersOnZRz,
    answer,
    squeeze,
)
from qemu import ROOT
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


@pytest.mark.long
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


def test_triggers_do_not_steer_and_a_trackball_with_no_left_button_does(kiosk):
    kiosk.restart(CLASSIC_ONLY)
    with TriggersOnRxRy(kiosk) as pad, Trackball(kiosk) as ball:
        ball.start_round()
        pad.perform(f"{squeeze('ABS_RX', 255)} {squeeze('ABS_RY', 255)}")
        ball.perform("REL_X 40 REL_Y -60 SYN_REPORT 0")
        kiosk.await_player(near=(170, 145), within=1)


def test_a_trigger_is_assigned_by_its_squeeze(kiosk):
    kiosk.restart(CLASSIC_ONLY + "[coins]\nper_play = 1")
    with TriggersOnZRz(kiosk) as pad, BadgeReader(kiosk) as keyboard:
        kiosk.await_court()
        kiosk.run("catchcourt assign")
        kiosk.await_listening("assign")
        answer(pad, "up down left right spc up coin up up spc".split())
        wait_until(lambda: kiosk.succeeds(f"grep -q seat2 {DATA}/menu.conf"), "it to be saved")
        saved = kiosk.run(f"cat {DATA}/menu.conf")
        assert "action = ABS_Z+ " in saved and "coin = ABS_RZ+ " in saved

        keyboard.tap("coin", 0.1)  # it has been retired
        pad.tap("coin")
        pad.start_round()
    assert coins_counted(kiosk) == 1


def coins_counted(kiosk):
    kiosk.run("systemctl stop catchcourt")
    return json.loads(kiosk.run("catchcourt stats --json"))["total"]["coins"]


def test_every_coin_counts_once(kiosk):
    lines = (ROOT / "tests/devices/coin-pulses.txt").read_text().splitlines()
    cases = [line.split()[1:] for line in lines if not line.startswith("#")]

    def credits():
        let_pass(0.3, "a spell in which one too many could be counted")
        return int(kiosk.run(f"cat {DATA}/credits 2>/dev/null || echo 0"))

    def keeps_time(device, code, coins, milliseconds, levels):
        """An emulated machine may stall, and then the pulses were not the ones that were meant."""
        before = credits()
        late = device.perform(
            " ".join(f"{code} {level} SYN_REPORT 0 pause {milliseconds}" for level in levels)
        )
        if late > {"4": 6, "20": 6}.get(milliseconds, 50):
            return False
        wait_until(lambda: credits() >= before + int(coins), f"{coins} coins on {code}", 10)
        assert credits() == before + int(coins), (device.model, levels)
        return True

    kiosk.restart("[coins]\nper_play = 99\n[keys]\ncoin = KEY_5, BTN_SELECT, BTN_RIGHT")
    for model, code in [
        (BadgeReader, "KEY_5"),
        (Gamepad, "BTN_SELECT"),
        (FastMouse, "BTN_RIGHT"),
        (MovesFirst, "BTN_RIGHT"),
    ]:
        with model(kiosk) as device:
            for case in cases:
                wait_until(lambda: keeps_time(device, code, *case), "well-timed pulses", 120)


def test_a_badge_is_no_coin_and_starts_nothing(kiosk):
    def read_in_time(reader):
        """An emulated machine may stall, and then a stroke lasts as long as a finger's."""
        kiosk.restart(CLASSIC_ONLY + "[coins]\nper_play = 1")
        kiosk.await_listening("attract")
        reader.tap("coin", 0.1)
        for number in "0005515253", "5100000015":
            let_pass(0.5, "the walk to the reader")
            if reader.read(number) > 20:
                return False
        return True

    kiosk.restart()
    with BadgeReader(kiosk) as reader:
        wait_until(lambda: read_in_time(reader), "well-timed strokes", 120)
        let_pass(0.5, "a spell in which no round may start")
        kiosk.catch_up()
        assert "screen: round" not in kiosk.log()
        reader.tap("start", 0.1)
        kiosk.await_screen("round")
    assert coins_counted(kiosk) == 1


@pytest.mark.long
def test_only_the_games_touchscreen_steers(kiosk):
    kiosk.restart(CLASSIC_ONLY)
    first, second = Touchscreen(kiosk), Touchscreen(kiosk)
    first.port, second.port = "usb-1", "usb-2"
    with first, second:
        second.start_round()
        second.tap((150, 150))
        kiosk.await_player(near=(150, 150))
        first.tap((175, 175))
        let_pass(0.3, "the trip that the circle must not make")
        kiosk.await_player(near=(150, 150))

        # One that is ignored is let go at a reload, and its twin is not.
        kiosk.restart(CLASSIC_ONLY)
        name = re.search(rf"{second.node}: (.*) \(touch\)", kiosk.attempt("catchcourt doctor")[1])
        kiosk.write(CONF, f"[input]\nignore = {name[1]}")
        kiosk.run("systemctl reload catchcourt")
        kiosk.await_log(f"{second.node} is ignored")
        kiosk.await_status(" 1 touch")
        assert f"{name[0]}, ignored" in kiosk.attempt("catchcourt doctor")[1]

        # Where udev says which monitor one is on, the other cannot even start a round.
        connector = kiosk.unit("StatusText").split()[0]
        rule = "/run/udev/rules.d/99-panel.rules"
        kiosk.run("mkdir -p /run/udev/rules.d")
        kiosk.write(rule, f'ATTRS{{phys}}=="usb-1", ENV{{WL_OUTPUT}}="{connector}"')
        kiosk.run(f"udevadm control -R; udevadm trigger -w /dev/input/{first.node}")
        kiosk.run(f"rm {rule}; udevadm control -R")
        kiosk.restart(CLASSIC_ONLY)
        kiosk.await_court()
        kiosk.await_listening("attract")
        second.push()
        kiosk.catch_up()
        assert "screen: round" not in kiosk.log()
        first.start_round()


@pytest.mark.long
def test_a_lid_and_a_sleep_key_suspend_only_once_the_service_has_stopped(kiosk):
    kiosk.run("mkdir -p /run/systemd/logind.conf.d /run/systemd/system/systemd-suspend.service.d")
    kiosk.write("/run/systemd/logind.conf.d/test.conf", "[Login]\nHoldoffTimeoutSec=0")
    kiosk.write(
        "/run/systemd/system/systemd-suspend.service.d/test.conf",
        "[Service]\nExecStart=\nExecStart=/bin/touch /run/slept",
    )
    kiosk.run("systemctl daemon-reload; systemctl restart systemd-logind")
    kiosk.restart()

    def is_locked():
        return "catchcourt" in kiosk.run("systemd-inhibit --list")

    lid, button = Lid(kiosk), SleepButton(kiosk)
    for device in lid, button:
        device.plug()
        device.perform("pause 1")
    kiosk.run("udevadm settle")
    wait_until(is_locked, "logind's lock")
    button.perform("KEY_SLEEP 1 SYN_REPORT 0 pause 100 KEY_SLEEP 0 SYN_REPORT 0")
    lid.perform("SW_LID 1 SYN_REPORT 0")
    for words in "Suspend key pressed", "Lid closed":
        wait_until(
            lambda: kiosk.succeeds(f"journalctl -u systemd-logind | grep -q '{words}'"), words
        )

    # The lid is still shut, so any gap in the lock would do.
    kiosk.mark_log()
    kiosk.run("systemctl kill -s KILL catchcourt")
    kiosk.await_log("Started catchcourt")
    kiosk.run("systemctl restart catchcourt")
    assert not kiosk.succeeds("test -e /run/slept")

    kiosk.run("systemctl stop catchcourt")
    wait_until(lambda: kiosk.succeeds("test -e /run/slept"), "the shut lid to suspend it")
    lid.unplug()
    button.unplug()


def test_devices_are_taken_up_when_a_late_udev_announces_them(kiosk):
    udev = "systemd-udevd-control.socket systemd-udevd-kernel.socket systemd-udevd"
    kiosk.run(f"systemctl stop {udev}; rm -f /run/udev/control")
    early = [FastMouse(kiosk), Touchscreen(kiosk), Gamepad(kiosk)]
    for device in early:
        device.plug()
        device.perform("pause 1")
    kiosk.restart(CLASSIC_ONLY)
    kiosk.await_status("0 mouse, 0 touch, 0 stick")
    kiosk.run(f"systemctl start {udev}; udevadm trigger -c add -s input")
    kiosk.await_status("1 mouse, 1 touch, 1 stick, 0 keys; plays: 0$")
    early[-1].start_round()
    for device in early:
        device.unplug()
