import contextlib
import csv
import datetime
import io
import json
import os
import pty
import re
import subprocess
import time
from pathlib import Path

import pytest
from PIL import Image

from venue import venue  # noqa: F401

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CATCHCOURT_BUILD", ROOT / "build/main"))
PROGRAM = BUILD / "src/programs/catchcourt/catchcourt"
SAVE = BUILD / "tests/save-rounds"
PLAY = BUILD / "tests/play-rounds"
SANITIZED = b"__asan_init" in PROGRAM.read_bytes()


def clock_at(moment):
    """The words to put before a command. The clock starts at that local time."""
    loose = ["env", "ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0", "DONT_FAKE_MONOTONIC=1"]
    return [*loose, "faketime", moment]


def clock_stopped_at(moment):
    """A running clock would start anew with each command, and so at times go back by a second."""
    if not moment:
        return []
    *words, _ = clock_at(moment)
    return [*words, "-f", str(datetime.datetime.fromisoformat(moment))]


class Home:
    """A config directory, and the program pointed at it."""

    next_seed = 1
    now = None  # for clock_stopped_at

    def __init__(self, path):
        self.path = path
        self.data = path / "data"
        self.table = self.data / "highscores.csv"
        self.conf = path / "catchcourt.conf"
        self.data.mkdir()

    def command(self, *words):
        return [*clock_stopped_at(self.now), PROGRAM, "--config-dir", self.path, *map(str, words)]

    def run(self, *words, status=0, **options):
        result = subprocess.run(
            self.command(*words), capture_output=True, text=True, timeout=120, **options
        )
        assert result.returncode == status, result.stderr
        return result

    def refuses(self, *words, status=1):
        """Returns the one line of complaint."""
        result = self.run(*words, status=status)
        assert result.stdout == ""
        [line] = result.stderr.splitlines()
        return line

    def scores(self, *words):
        return json.loads(self.run("scores", "--json", *words).stdout)

    def names(self, *words):
        return [row["name"] for row in self.scores(*words)]

    def preview(self, screen=None, size="1280x720"):
        path = self.path / "preview.png"
        self.run(
            "preview", *(["--screen", screen] if screen else []), "--size", size, "--png", path
        )
        return Image.open(path).convert("RGB")

    def save_rounds(self, count):
        """As the kiosk does. Each scores one more than the best so far."""
        subprocess.run([SAVE, self.data, str(count)], check=True, capture_output=True)

    def play(self, count=1, name=None, at=None):
        """Real rounds, with replays. Returns the id of each that scored."""
        seed, Home.next_seed = Home.next_seed, Home.next_seed + count
        command = [PLAY, self.path, str(seed), str(count), *([name] if name else [])]
        command = clock_stopped_at(at or self.now) + command
        lines = subprocess.check_output(command, text=True).splitlines()
        return [id for id, _, score in map(str.split, lines) if score != "0"]

    def rows(self, name="highscores.csv"):
        """As a spreadsheet opens the file."""
        return list(csv.DictReader((self.data / name).open(encoding="utf-8-sig")))

    def save_rows(self, rows):
        """As a spreadsheet saves it."""
        text = io.StringIO()
        writer = csv.DictWriter(text, list({key: 0 for row in rows for key in row}))
        writer.writeheader()
        writer.writerows(rows)
        self.table.write_text(text.getvalue())

    def record_old_rounds(self, **seeds):
        """A table as the first release wrote it, with true replays. The keywords are names."""
        (self.data / "replays").mkdir()
        lines = ["name,score,mode,catches,seconds,date,input,round"]
        for number, (name, seed) in enumerate(seeds.items(), 1):
            path = self.data / f"replays/{number}.replay"
            played = self.run("demo", "--seed", seed, "--seconds", 6, "--record", path).stdout
            score, catches, seconds = re.findall(r"[\d.]+", played)[:3]
            date = f"2026-12-24T16:{seed % 60:02}:17+01:00"
            lines.append(f"{name},{score},classic,{catches},{seconds},{date},mouse,{number}")
        self.table.write_text("\n".join(lines) + "\n")


def on_a_terminal(command, **environment):
    ours, theirs = pty.openpty()
    subprocess.run(
        command,
        stdout=theirs,
        stderr=theirs,
        check=True,
        env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment},
    )
    os.close(theirs)
    output = b""
    # One read may come before the last lines have crossed the terminal. Its end is an EIO.
    with open(ours, "rb", buffering=0) as terminal, contextlib.suppress(OSError):
        while chunk := terminal.read(1 << 16):
            output += chunk
    return output.decode()


def commands_of(home):
    listing = home.run("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    return re.findall(r"^  ([a-z-]+(?: [a-z]+)?) ", listing, re.MULTILINE)


def modes_of(home):
    return re.search(r"^modes = (.*?) +#", home.run("config").stdout, re.MULTILINE)[1].split(", ")


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TZ", "Europe/Berlin")
    time.tzset()
    yield Home(tmp_path)
    monkeypatch.undo()
    time.tzset()
