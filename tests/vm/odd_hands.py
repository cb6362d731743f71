"""The devices in tests/devices, and other odd ones."""

import menu
from hands import PUSH, Encoder, Gamepad, Resistive, SingleTouch, Virtual
from waiting import let_pass, poll, wait_until


def described(name):
    return f"/mnt/devices/{name}.evemu"


def squeeze(axis, full):
    return " ".join(
        f"{axis} {full * tenths // 10} SYN_REPORT 0 pause 20" for tenths in (1, 5, 10, 10, 5, 1, 0)
    )


def answer(stick, controls):
    """An axis that is pushed just after another is let go passes for a stick springing back."""
    kiosk = stick.kiosk

    def question():
        return menu.lit_entry(kiosk, 8)

    for control in controls:
        asked = wait_until(question, "a question")
        let_pass(0.2, "the stick's spring")
        wait_until(
            lambda: stick.tap(control) or poll(lambda: question() != asked, 4), "the next question"
        )


class Centred(Encoder):
    """A new uinput device's axes are at 0, and the kernel would drop a first push that way."""

    def __enter__(self):
        super().__enter__()
        self.perform("ABS_X 127 ABS_Y 127 SYN_REPORT 0")
        return self


class DragonRise(Centred):
    model = described("dragonrise")
    WAYS = {**Encoder.WAYS, "spc": "BTN_BASE3 1"}


class Miswired(DragonRise):
    """Its axes are swapped, and one is reversed."""

    WAYS = {
        "up": "ABS_X 255",
        "down": "ABS_X 0",
        "left": "ABS_Y 0",
        "right": "ABS_Y 255",
        "spc": "BTN_TOP 1",
        "start": "BTN_BASE 1",
        "coin": "ABS_HAT0X -1",
        "service": "BTN_BASE2 1",
    }


class Juyao(Centred):
    model = described("juyao")
    WAYS = {**Encoder.WAYS, "spc": "BTN_NORTH 1"}


class XinMoSecondStick(Gamepad):
    model = described("xinmo")
    WAYS = {
        "left": "ABS_Z -2",
        "right": "ABS_Z 1",
        "up": "ABS_RX -2",
        "down": "ABS_RX 1",
        "spc": "BTN_TOP 1",
    }


class Picade(Gamepad):
    kind, model = "keys", described("picade")
    WAYS = {
        **{way: f"KEY_{way.upper()} 1" for way in ("left", "right", "up", "down", "power")},
        "spc": "KEY_LEFTALT 1",
    }


class Retrogame(Picade):
    model = described("retrogame")
    WAYS = {**Picade.WAYS, "spc": "KEY_LEFTCTRL 1"}


class Remote(Picade):
    kind, model = "remote", described("cec")
    WAYS = {**Picade.WAYS, "spc": "KEY_OK 1"}


class Pen(SingleTouch):
    model = described("pen")

    def down(self, place, slot=0):
        return f"BTN_TOOL_PEN 1 {self.to(place)} pause 20 BTN_TOUCH 1 SYN_REPORT 0"


class MovesFirst(Resistive):
    """libinput holds its press back, to see if the right button follows."""

    model = "two-button-panel"

    def down(self, place, slot=0):
        x, y = place
        return f"BTN_LEFT 1 {self.to((x - 1, y))} pause 20 {self.to(place)} pause 60"


class TriggersOnRxRy(Centred):
    model = described("triggers-rx-ry")
    WAYS = {**Encoder.WAYS, "spc": "BTN_SOUTH 1"}


class TriggersOnZRz(Gamepad):
    model = described("triggers-z-rz")
    WAYS = {**Gamepad.WAYS, "spc": "ABS_Z 1023", "coin": "ABS_RZ 1023"}

    def tap(self, way, seconds=PUSH):
        code, value = self.WAYS[way].split()
        if code in ("ABS_Z", "ABS_RZ"):
            self.perform(squeeze(code, int(value)))
        else:
            super().tap(way, seconds)


class Trackball(Virtual):
    kind, model = "mouse", described("egret-no-left")

    def push(self):
        self.perform("BTN_BASE 1 SYN_REPORT 0 pause 60 BTN_BASE 0 SYN_REPORT 0 pause 60")


class BadgeReader(Gamepad):
    kind, model = "keys", described("badge-reader")
    WAYS = {"coin": "KEY_5 1", "start": "KEY_1 1"}

    def read(self, number):
        """Returns how many milliseconds too long its worst stroke took."""
        keys = [f"KEY_{key}" for key in [*number, "ENTER"]]
        return self.perform(
            " ".join(f"{key} 1 SYN_REPORT 0 pause 4 {key} 0 SYN_REPORT 0 pause 4" for key in keys)
        )


class Lid(Virtual):
    model = described("lid")


class SleepButton(Virtual):
    model = described("sleep-button")
