"""Each class plays with one device and nothing else. Places are in court units."""

import itertools
import math
import re

import sight
from qemu import CONSOLE_PORT
from waiting import let_pass, poll, wait_until

PUSH = 0.06  # seconds down, and then up; anything much quicker would pass for a bounce
GLANCE = 0.15  # seconds between a player's looks at the screen
serial_numbers = itertools.count()


def key_place(key):
    """Of a letter on the initials grid; 27 is the tick."""
    return 8 + 304 * (key % 7 + 0.5) / 7, 133 + 179 * (key // 7 + 0.5) / 4


class Hand:
    """Use it in a `with`, which plugs the device in and out."""

    def __init__(self, kiosk):
        self.kiosk = kiosk
        self.name = f"hand{next(serial_numbers)}"

    def __enter__(self):
        before = len(self.kiosk.journal())
        self.plug()
        arrived = rf"(event\d+) \({self.kind}\) arrived"
        self.node = wait_until(
            lambda: re.search(arrived, self.kiosk.journal()[before:]),
            f"the {self.kind} to be noticed",
        )[1]
        return self

    def __exit__(self, *exception):
        if self.kiosk.process.poll() is None:
            self.unplug()

    def plug(self):
        self.kiosk.qmp("device_add", driver=self.usb, id=self.name)

    def unplug(self):
        self.kiosk.qmp("device_del", id=self.name)

    def on_panel(self, x, y):
        """A court place as shares of the unturned panel."""
        left, top, right, bottom = self.kiosk.court
        width, height = self.kiosk.size
        x, y = (left + (right - left) * x / 320) / width, (top + (bottom - top) * y / 320) / height
        return {0: (x, y), 90: (1 - y, x), 180: (1 - x, 1 - y), 270: (y, 1 - x)}[
            self.kiosk.rotation
        ]

    def push_until(self, *screens):
        """Pushes once on each screen. One that times out just then swallows it, so it retries."""
        kiosk = self.kiosk

        def arrived():
            changes = kiosk.screen_changes()
            if kiosk.listening() and kiosk.screen() not in screens:
                self.push()
                poll(lambda: kiosk.screen_changes() > changes, 10)
            return kiosk.screen() in screens

        wait_until(arrived, f"the {screens[0]} screen")

    def start_round(self):
        self.kiosk.await_court()
        self.push_until("round")
        wait_until(lambda: self.kiosk.view().target or self.kiosk.screen() != "round", "a target")

    def chase(self, until=lambda: False):
        """Goes for every target and dodges nothing, so a ball soon ends the round."""
        target = None

        def step():
            nonlocal target
            view = self.kiosk.view()
            if self.kiosk.screen() != "round" or until():
                return True
            target = view.target or target  # the two reds run together when they are close
            if view.player and target:
                self.move(view.player, target)

        wait_until(step, "the end of the round", 240, every=GLANCE)

    def catch_one(self):
        first = wait_until(lambda: self.kiosk.view().target, "a target")
        self.chase(until=lambda: math.dist(self.kiosk.view().target or first, first) > 10)

    def sign(self, name):
        self.kiosk.await_listening("initials")
        for key in [ord(letter) - ord("A") for letter in name] + [27]:
            self.choose(key)
        self.kiosk.await_screen("table")

    def visit(self, name):
        """From attract to the lit row. Returns the round as the log tells it."""
        self.start_round()
        self.chase()
        self.sign(name)
        self.rank = wait_until(
            lambda: sight.lit_row(self.kiosk.look(), self.kiosk.court), "a lit row"
        )
        return self.kiosk.rounds()[-1]


class Mouse(Hand):
    kind, usb = "mouse", "usb-mouse"

    def push(self):
        for down in (True, False):
            self.kiosk.send(("btn", {"down": down, "button": "left"}))
            let_pass(PUSH, "half a click")

    def slide(self, x, y):
        self.kiosk.send(
            ("rel", {"axis": "x", "value": round(4 * x)}),
            ("rel", {"axis": "y", "value": round(4 * y)}),
        )

    def move(self, start, end):
        self.slide(end[0] - start[0], end[1] - start[1])

    def choose(self, key):
        start = getattr(self, "cursor", (160, 126))
        self.cursor = key_place(key)
        self.move(start, self.cursor)
        self.push()


class Tablet(Mouse):
    usb = "usb-tablet"

    def move(self, start, end):
        self.kiosk.send(
            *[
                ("abs", {"axis": axis, "value": round(share * 32767)})
                for axis, share in zip("xy", self.on_panel(*end))
            ]
        )

    def push(self):
        if self.kiosk.screen() == "attract":
            for x in range(70, 81):
                self.move(None, (x, 160))
                let_pass(0.02, "a part of the movement that shows that it hovers")
        super().push()


class Arrows(Hand):
    kind, usb = "keys", "usb-kbd"
    SPEED = 260

    def hold(self, way, down):
        self.kiosk.key(way, down)

    def tap(self, way, seconds=PUSH):
        self.hold(way, True)
        let_pass(seconds, "the key's time down")
        self.hold(way, False)
        let_pass(PUSH, "the key's time up")

    def await_delivery(self):
        """Keys arrive in order, so once the kernel has seen Shift go by, it has had them all."""
        query = f"evtest --query /dev/input/{self.node} EV_KEY KEY_LEFTSHIFT"
        for down, status in [(True, 10), (False, 0)]:
            self.hold("shift", down)
            wait_until(lambda: self.kiosk.attempt(query)[0] == status, "the keys to arrive")

    def push(self):
        self.tap("spc")

    def move(self, start, end):
        x, y = end[0] - start[0], end[1] - start[1]
        way = ("right" if x > 0 else "left") if abs(x) > abs(y) else ("down" if y > 0 else "up")
        self.tap(way, max(abs(x), abs(y)) / self.SPEED)

    def choose(self, key):
        focus = key if key == 27 else getattr(self, "focus", 0)
        for way in ["right"] * ((key - focus) % 7) + ["down"] * ((key // 7 - focus // 7) % 4):
            self.tap(way)
        self.focus = key
        self.push()


class Virtual(Hand):
    """A device made in the guest by virtual_device.c."""

    port = ""

    def plug(self):
        self.pid = self.kiosk.run(
            f"mkfifo /run/{self.name} /run/{self.name}.echo; "
            f"/mnt/virtual-device {self.model} {self.port} "
            f"<>/run/{self.name} 1<>/run/{self.name}.echo 2>/dev/{CONSOLE_PORT} & echo $!"
        )

    def unplug(self):
        self.kiosk.attempt(f"kill {self.pid}")

    def emit(self, words):
        self.kiosk.run(f"echo '{words}' >/run/{self.name}")

    def perform(self, words):
        """As emit(), but returns only when the kernel has had it all, with the ms it ran late."""
        fifo = f"/run/{self.name}"
        return int(
            self.kiosk.run(f"echo '{words}\n' >{fifo}; read -r late <{fifo}.echo; echo $late")
        )


class FastMouse(Virtual):
    kind = model = "mouse"


class Touchscreen(Virtual):
    kind, model = "touch", "touchscreen"

    def at(self, x, y):
        x, y = self.on_panel(x, y)
        return f"ABS_MT_POSITION_X {round(x * 4095)} ABS_MT_POSITION_Y {round(y * 4095)}"

    def down(self, place, slot=0):
        return (
            f"ABS_MT_SLOT {slot} ABS_MT_TRACKING_ID {next(serial_numbers) % 60000} "
            f"{self.at(*place)} SYN_REPORT 0"
        )

    def to(self, place, slot=0):
        return f"ABS_MT_SLOT {slot} {self.at(*place)} SYN_REPORT 0"

    def up(self, slot=0):
        return f"ABS_MT_SLOT {slot} ABS_MT_TRACKING_ID -1 SYN_REPORT 0"

    def tap(self, place, slot=0):
        self.perform(f"{self.down(place, slot)} pause 90 {self.up(slot)} pause 90")

    def push(self):
        self.tap((80, 160))

    def move(self, start, end):
        self.tap(end)

    def choose(self, key):
        self.tap(key_place(key))


class SingleTouch(Touchscreen):
    model = "single-touch"
    button = "BTN_TOUCH"

    def at(self, x, y):
        return super().at(x, y).replace("MT_POSITION_", "")

    def down(self, place, slot=0):
        return f"{self.button} 1 {self.at(*place)} SYN_REPORT 0"

    def to(self, place, slot=0):
        return f"{self.at(*place)} SYN_REPORT 0"

    def up(self, slot=0):
        return f"{self.button} 0 SYN_REPORT 0"


class Resistive(SingleTouch):
    """It passes for an absolute mouse, and sends its button before its position."""

    kind, model, button = "mouse", "resistive", "BTN_LEFT"

    def down(self, place, slot=0):
        return f"BTN_LEFT 1 SYN_REPORT 0 pause 5 {self.to(place)}"


class Gamepad(Virtual, Arrows):
    kind, model = "stick", "gamepad"
    WAYS = {
        "left": "ABS_X -32768",
        "right": "ABS_X 32767",
        "up": "ABS_Y -32768",
        "down": "ABS_Y 32767",
        "spc": "BTN_SOUTH 1",
    }
    REST = 0

    def tap(self, way, seconds=PUSH):
        code, value = self.WAYS[way].split()
        rest = self.REST if code in ("ABS_X", "ABS_Y") else 0
        self.perform(
            f"{code} {value} SYN_REPORT 0 pause {round(seconds * 1000)} "
            f"{code} {rest} SYN_REPORT 0 pause {round(PUSH * 1000)}"
        )


class Encoder(Gamepad):
    model = "encoder"
    WAYS = {
        "left": "ABS_X 0",
        "right": "ABS_X 255",
        "up": "ABS_Y 0",
        "down": "ABS_Y 255",
        "spc": "BTN_TRIGGER 1",
    }
    REST = 127
