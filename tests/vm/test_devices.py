"""What people really plug in. test_devices.c covers many more descriptions."""

import re

import pytest

from hands import Arrows, Mouse, Virtual
from kiosk import CLASSIC_ONLY, DATA
from odd_hands import (
    DragonRise,
    Juyao,
    Miswired,
    MovesFirst,
    Pen,
    Picade,
    Remote,
    Retrogame,
    XinMoSecondStick,
    answer,
)
from waiting import wait_until

CONTROLS = "up down left right spc start coin service".split()


def assert_goes_up(kiosk, stick):
    stick.tap("up", 0.15)
    wait_until(lambda: kiosk.await_player()[1] < 150, "the circle to go up")
    assert abs(kiosk.await_player()[0] - 160) < 1


@pytest.mark.parametrize("model", [DragonRise, Juyao, XinMoSecondStick, Retrogame, Remote])
def test_it_plays_with_no_settings_and_doctor_agrees(kiosk, model):
    kiosk.restart(CLASSIC_ONLY)
    with model(kiosk) as stick:
        stick.start_round()
        assert_goes_up(kiosk, stick)
        report = kiosk.attempt("catchcourt doctor")[1]
        assert re.search(rf"{stick.node}: .* \({stick.kind}\)", report)
        alone = model is Remote
        assert ("no input device" in report) == alone
        assert ("no input device" in kiosk.unit("StatusText")) == alone


@pytest.mark.parametrize("model", [Pen, MovesFirst])
def test_it_is_a_finger(kiosk, model):
    kiosk.restart(CLASSIC_ONLY)
    with model(kiosk) as finger:
        finger.start_round()
        finger.catch_one()
        played = kiosk.stop_round()
    assert played["input"] == "touch" and played["catches"] >= 1 and played["reversals"] == 0


def test_the_systems_keyboard_layout_types_the_initials(kiosk):
    kiosk.write("/etc/default/keyboard", 'XKBLAYOUT="fr"')
    kiosk.restart(CLASSIC_ONLY)
    kiosk.run("rm /etc/default/keyboard")
    with Mouse(kiosk) as mouse, Arrows(kiosk) as keyboard:
        mouse.start_round()
        mouse.chase()
        kiosk.await_listening("initials")
        for key in "q", "1", "w", "z", "ret":  # QEMU names keys by their US letters
            keyboard.tap(key)
        wait_until(lambda: kiosk.scores()[0]["name"] == "AZW", "the name to be saved")


def test_a_refusal_ends_when_its_device_goes_or_is_allowed(kiosk):
    with Mouse(kiosk) as mouse:
        with DragonRise(kiosk) as stick:
            kiosk.run("udevadm settle")  # or it may set the mode again
            kiosk.run(f"chmod 600 /dev/input/{mouse.node} /dev/input/{stick.node}")
            kiosk.restart()
            first = min(mouse.node, stick.node, key=lambda node: int(node.removeprefix("event")))
            kiosk.await_status(f"no permission to open /dev/input/{first}")
            kiosk.run(f"chmod 660 /dev/input/{mouse.node}")
            kiosk.await_status(f"1 mouse.*no permission to open /dev/input/{stick.node}")
        kiosk.await_status("plays: 0$")


def test_absurd_devices_cost_a_line_each_at_most(kiosk):
    kiosk.restart(CLASSIC_ONLY)
    process = kiosk.unit("MainPID")
    with Mouse(kiosk) as mouse:
        for model in "no-buttons", "widest-stick", "flat-stick", "flat-panel":
            count = f"journalctl --sync; journalctl -q -o cat -p info _PID={process} | wc -l"
            before = int(kiosk.run(count))
            odd = Virtual(kiosk)
            odd.model = model
            odd.plug()
            odd.perform("pause 1")
            kiosk.run("udevadm settle")
            odd.perform("repeat 20 ABS_X 2147483647 SYN_REPORT 0 ABS_X 0 SYN_REPORT 0 pause 20")
            odd.unplug()
            assert int(kiosk.run(count)) <= before + 1, model
        mouse.start_round()
        mouse.catch_one()
    assert kiosk.unit("MainPID") == process


def on_port(kiosk, port):
    stick = Miswired(kiosk)
    stick.port = port
    return stick


@pytest.mark.long
def test_twins_are_assigned_by_pushing_and_known_again_by_their_ports(kiosk):
    kiosk.restart(CLASSIC_ONLY)
    with on_port(kiosk, "usb-1") as first, on_port(kiosk, "usb-2") as second:
        second.WAYS = {**first.WAYS, "up": "ABS_X 0", "down": "ABS_X 255"}
        kiosk.await_court()
        kiosk.run("catchcourt assign")
        kiosk.await_listening("assign")
        answer(first, CONTROLS)
        answer(second, CONTROLS)
        answer(first, ["spc"])
        wait_until(lambda: kiosk.succeeds(f"grep -q seat2 {DATA}/menu.conf"), "it to be saved")

    for port, ways in ("usb-2", second.WAYS), ("usb-1", first.WAYS):
        other = "usb-1" if port == "usb-2" else "usb-2"
        kiosk.run("systemctl restart catchcourt")
        kiosk.await_listening("attract")
        with on_port(kiosk, port) as stick, on_port(kiosk, other):
            stick.WAYS = ways
            stick.start_round()
            assert_goes_up(kiosk, stick)
            stick.tap("service")
            kiosk.await_screen("service")


def test_a_long_hold_opens_the_screen_on_a_new_cabinet(kiosk):
    kiosk.restart()
    with DragonRise(kiosk) as stick:
        stick.emit("BTN_BASE6 1 SYN_REPORT 0")
        kiosk.await_screen("assign")


def test_the_power_button_among_the_controls_works(kiosk):
    kiosk.restart(CLASSIC_ONLY)
    with Picade(kiosk) as panel:
        panel.start_round()
        panel.emit("KEY_POWER 1 SYN_REPORT 0 pause 100 KEY_POWER 0 SYN_REPORT 0")
        assert kiosk.process.wait(120) == 0
