"""The devices in tests/devices, and other odd ones."""

from hands import Encoder, Gamepad, Resistive, SingleTouch


def described(name):
    return f"/mnt/devices/{name}.evemu"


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
