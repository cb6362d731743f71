"""The installed service in a guest, as a test sees it."""

import json
import os
import re
import time

import sight
from guest import Guest
from qemu import IMAGE
from waiting import poll, wait_until

CONF = "/etc/catchcourt/catchcourt.conf"
DATA = "/etc/catchcourt/data"
FULL = bool(os.environ.get("CATCHCOURT_SOAK"))
CLASSIC_ONLY = "[game]\nmodes = classic\n"


class Kiosk(Guest):
    rotation = 0  # of the picture; look() turns it upright again
    court = None
    log_start = 0
    all = []

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        Kiosk.all.append(self)

    @staticmethod
    def running():
        return [kiosk for kiosk in Kiosk.all if kiosk.process.poll() is None]

    def restart(self, settings="", scores=None, faults=None):
        """Starts anew with these settings and scores. `faults` loads faults.c, with those on."""
        self.run(f"systemctl stop catchcourt; rm -rf {DATA}/* /run/faults; mkdir /run/faults")
        if faults is not None:
            self.load_faults()
            for fault in faults:
                self.fault(fault, True)
        self.write(CONF, settings)
        if scores:
            self.write(f"{DATA}/highscores.csv", scores)
        self.mark_log()
        self.run("systemctl start catchcourt")
        self.await_log("Started catchcourt")
        self.rotation, self.court = 0, None

    def load_faults(self):
        if not self.succeeds("test -e /usr/local/lib/faults.so"):
            self.run(
                "cp /mnt/faults.so /usr/local/lib; mkdir /etc/systemd/system/catchcourt.service.d"
            )
            self.write(
                "/etc/systemd/system/catchcourt.service.d/faults.conf",
                "[Service]\nEnvironment=LD_PRELOAD=/usr/local/lib/faults.so",
            )
            self.run("systemctl daemon-reload")

    def fault(self, name, on):
        self.run(f": >/run/faults/{name}" if on else f"rm /run/faults/{name}")

    def catch_up(self):
        """The journal reaches us late. Returns how long it is, once it has all that is logged."""
        mark = f"mark {time.monotonic_ns()}\n"
        self.run(f"systemd-cat -t mark echo {mark.strip()}")
        wait_until(lambda: mark in self.journal(), "the journal to catch up")
        return self.journal().index(mark) + len(mark)

    def mark_log(self):
        """From here on, log() has only what is logged later."""
        self.log_start = self.catch_up()

    def times_logged(self, words):
        """Waits for the first."""
        self.await_log(re.escape(words))
        self.catch_up()
        return self.log().count(words)

    def log(self):
        return self.journal()[self.log_start:]

    def await_log(self, pattern, seconds=60):
        return wait_until(
            lambda: re.search(pattern, self.log()), f"{pattern!r} in the log", seconds
        )

    def screen(self):
        names = re.findall(r"^(?:screen: (.*)|Started )", self.journal(), re.MULTILINE)
        return (names[-1] if names else "") or "attract"

    def await_screen(self, name, seconds=60):
        wait_until(lambda: self.screen() == name, f"the {name} screen", seconds)

    def screen_changes(self):
        return self.journal().count("screen: ")

    def listening(self):
        """A screen ignores pushes in its first moments, and logs when they are over."""
        news = re.findall(r"(?m)^(screen:|listening:|Starting catchcourt)", self.journal())
        return news[-1:] == ["listening:"]

    def await_listening(self, name):
        """The journal's last line can stay unsent until another is written, so this writes some."""
        wait_until(
            lambda: poll(lambda: self.screen() == name and self.listening(), 4)
            or self.attempt("systemd-cat -t nudge echo nudge") is None,
            f"the {name} screen to listen",
        )

    def rounds(self):
        found = re.finditer(
            r"round: score (?P<score>\d+), catches (?P<catches>\d+), "
            r"reversals (?P<reversals>\d+), by (?P<input>\w+), (?P<end>.*)\n",
            self.log(),
        )
        return [
            {
                key: int(value) if value.isdigit() else value
                for key, value in match.groupdict().items()
            }
            for match in found
        ]

    def stop_round(self):
        """Stops the service, and returns the round that this ended."""
        self.run("systemctl stop catchcourt")
        self.await_log("Stopped catchcourt")
        return self.rounds()[-1]

    def look(self, **which):
        return self.screenshot(**which).rotate(self.rotation, expand=True)

    def await_court(self, size=None, seconds=60, **which):
        def found():
            picture = self.look(**which)
            self.size = picture.size
            return size in (None, picture.size) and sight.find_court(picture)

        self.court = wait_until(found, "the court on the screen", seconds)

    def await_motion(self, seconds=60, **which):
        """The court is there, and the picture is alive."""
        self.await_court(seconds=seconds, **which)
        first = self.look(**which).tobytes()
        wait_until(lambda: self.look(**which).tobytes() != first, "the picture to change", seconds)

    def view(self):
        return sight.view(self.look(), self.court)

    def await_player(self, near=None, within=3):
        def found():
            place = self.view().player
            close = place and (not near or max(abs(a - b) for a, b in zip(place, near)) <= within)
            return close and place

        return wait_until(found, f"the circle at {near}", 20)

    def keep_picture(self, name):
        (IMAGE / "pictures").mkdir(exist_ok=True)
        self.screenshot().save(IMAGE / "pictures" / f"{name}.png")

    def unit(self, name):
        return self.run(f"systemctl show --value -p {name} catchcourt")

    def await_status(self, pattern):
        return wait_until(
            lambda: re.search(pattern, self.unit("StatusText")), f"status {pattern!r}"
        )

    def scores(self):
        return json.loads(self.run("catchcourt scores --json"))

    def await_scores(self, count):
        return wait_until(lambda: len(rows := self.scores()) == count and rows, f"{count} scores")
