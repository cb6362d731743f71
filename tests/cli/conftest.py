import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CATCHCOURT_BUILD", ROOT / "build/main"))
PROGRAM = BUILD / "src/cli/catchcourt"


class Home:
    """A config directory, and the program pointed at it."""

    def __init__(self, path):
        self.path = path
        self.data = path / "data"
        self.table = self.data / "highscores.csv"
        self.conf = path / "catchcourt.conf"
        self.data.mkdir()

    def command(self, *words):
        return [PROGRAM, "--config-dir", self.path, *map(str, words)]

    def run(self, *words, status=0, **options):
        result = subprocess.run(self.command(*words), capture_output=True, text=True, timeout=120,
                                **options)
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


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TZ", "Europe/Berlin")
    return Home(tmp_path)
