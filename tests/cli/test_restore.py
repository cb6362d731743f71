"""catchcourt-restore, which takes another stick's backup from the drive."""

import collections
import json
import os
import shutil
import subprocess

import pytest

from conftest import BUILD, ROOT, SANITIZED, Home

SAMPLES = ROOT / "packaging/image/root/usr/share/stick"
SECOND = ROOT / "tests/released/2"
RESTORED = "The backup is restored. Its folder is now restored-1, which you may delete."
CONTEST = "[game]\nmodes = rush\n[contest]\nname = Cup\nends = 2099-01-01\n"


class Stick:
    def __init__(self, path):
        self.path, self.drive = path, path / "drive"
        shutil.copytree(SAMPLES, self.drive)
        (path / "state").mkdir()
        self.home = Home(path / "state")

    def start(self, *before):
        """Returns the notices. Like the stick, it then plays by the drive's settings."""
        words = [self.drive, self.home.data, self.home.path, SAMPLES, "cabinet-new"]
        leaks = {"ASAN_OPTIONS": "detect_leaks=0"} if before else {}  # that fails under strace
        self.result = subprocess.run(
            [*before, BUILD / "src/programs/machine/catchcourt-restore", *words],
            capture_output=True,
            text=True,
            env={**os.environ, "TZ": "UTC", **leaks},
        )
        shutil.copy(self.drive / "catchcourt.conf", self.home.conf)
        return self.result.stdout.splitlines()

    def play(self, name):
        while not self.home.play(name=name):
            pass


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def files_in(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture
def stick(home):
    return Stick(home.path / "new")


@pytest.fixture
def backup(home, stick):
    """As the old stick keeps it, with no database. It has been copied to the new one."""
    home.conf.write_text(CONTEST)
    for name in "ADA", "BOB":
        while not home.play(name=name):
            pass
    folder = stick.drive / "restore"
    shutil.copytree(home.data, folder, ignore=shutil.ignore_patterns("catchcourt.db*"))
    write(
        folder,
        {
            "made-by": "cabinet-old\n",
            "counts.csv": "day,plays,coins\n2026-12-10,7,13\n",
            "counts.before-2026-01-01-120000.csv": "day,plays\n2025-12-31,1\n",
            "credits": "3\n",
            "zone": "1800000000 Asia/Tokyo\n",
            "theme/0123456789abcdef/1.png": "from a phone",
            "menu.conf": "[display]\nrotation = 90\nmargin = 5",
            "settings/catchcourt.conf": CONTEST,
            "settings/machine.conf": "timezone = Europe/Berlin\n",
            "settings/theme/slides/one.png": "picture",
        },
    )
    return folder


@pytest.mark.parametrize(
    "place", ["restore", "restore/backup", "backup", "restore/restore", "restore/backup/restore"]
)
def test_everything_comes_back_wherever_the_folder_is_put(home, stick, backup, place):
    had = files_in(backup)
    shutil.move(shutil.move(backup, home.path / "laptop"), stick.drive / place)
    assert stick.start() == [RESTORED] and stick.result.returncode == 0
    assert stick.home.scores("--contest") == home.scores("--contest") != []
    assert stick.home.run("verify", "--strict").stdout.startswith("2 verified")
    now = files_in(stick.home.data) | {f"settings/{k}": v for k, v in files_in(stick.drive).items()}
    for name in had.keys() - {"made-by", "highscores.csv"}:
        assert now[name] == had[name], name
    assert files_in(stick.drive / "restored-1" / place.partition("/")[2]) == had
    assert stick.start() == []


def test_a_phones_backup_as_windows_unpacks_it(home, stick, backup):
    for name in "made-by", "settings/machine.conf":
        (backup / name).unlink()
    shutil.move(backup, stick.drive / "backup/restore")
    (stick.drive / "backup.zip").touch()
    passwords, restored, archive = stick.start()
    assert "fill in machine.conf" in passwords and restored == RESTORED and "unpack" in archive
    assert stick.home.scores() == home.scores() != []


def test_the_sticks_own_backup_and_an_empty_folder_are_left_alone(stick, backup):
    write(backup.rename(stick.drive / "backup"), {"made-by": "cabinet-new\n"})
    write(stick.drive, {"restore/.DS_Store": ""})
    assert stick.start() == [] and not files_in(stick.home.data)
    write(stick.drive, {"restore/holiday.jpg": ""})
    [notice] = stick.start()
    assert notice.startswith("The restore folder has no highscores.csv, so nothing was restored.")


@pytest.mark.parametrize("gone", ["highscores.csv", "changes"])
def test_half_a_backup_is_enough_and_the_sticks_newer_rounds_are_kept(stick, backup, gone):
    stick.play("NEW")
    shutil.move(backup / gone, stick.path)
    assert stick.start() == [RESTORED]
    assert sorted(stick.home.names()) == ["ADA", "BOB", "NEW"]
    assert stick.home.run("verify", "--strict").stdout.startswith("3 verified")


OWN = {
    "counts.csv": "day,plays\n2026-12-20,1\n",
    "credits": "5\n",
    "menu.conf": "[display]\nrotation = 180\n",
}


@pytest.mark.parametrize("saved_as", ["machine.conf", "machine.conf.txt"])
def test_what_was_done_on_the_new_stick_is_kept(stick, backup, saved_as):
    write(stick.home.data, OWN)
    write(stick.drive, {saved_as: "hub = on\n", "theme/slides/one.png": "new", "restored-1/a": ""})
    assert stick.start() == [
        "machine.conf is kept as you wrote it. The backup's is in the restored folder.",
        RESTORED.replace("-1", "-2"),
    ]
    assert "Berlin\n" != (stick.drive / "machine.conf").read_text()[-7:]
    assert (stick.drive / "theme/slides/one.png").read_text() == "new"
    assert OWN["counts.csv"] in [p.read_text() for p in stick.home.data.glob("counts.before-*")]
    assert (stick.home.data / "credits").read_text() == "5\n"
    config = stick.home.run("config")
    assert "rotation = 180 " in config.stdout and "margin = 5 " in config.stdout
    assert not config.stderr


def test_a_damaged_database_on_this_stick_loses_nothing(stick, backup):
    stick.play("NEW")
    (stick.home.data / "catchcourt.db").write_bytes(b"scrambled" * 1000)
    assert stick.start() == [RESTORED]
    assert sorted(stick.home.names()) == ["ADA", "BOB", "NEW"]


def test_gaps_in_the_backup_are_named(stick, backup):
    [changes] = (backup / "changes").iterdir()
    changes.write_text(changes.read_text().replace('"ADA"', '"ADB"'))
    replay = next((backup / "replays").iterdir())
    replay.unlink()
    replay.mkdir()
    gap, replays, last = stick.start()
    assert gap.startswith("restored-1/") and "the copy's damaged parts" in gap
    assert (replays, last) == ("1 of the files in restored-1/replays cannot be read.", RESTORED)


def test_a_backup_that_cannot_be_read_stays_and_changes_nothing(stick, backup):
    stick.play("NEW")
    shutil.rmtree(backup / "changes")
    write(backup, {"highscores.csv": "these are\nno scores\n"})
    before = files_in(stick.drive)
    [notice] = stick.start()
    assert notice.startswith("The restore folder could not be restored: cannot read restore/high")
    assert stick.result.returncode == 1
    assert files_in(stick.drive) == before and stick.home.names() == ["NEW"]


def test_a_backup_of_the_last_release(stick):
    backup = shutil.copytree(SECOND / "config/data", stick.drive / "restore")
    write(backup, {"settings/machine.conf": "timezone = Europe/Berlin\n"})
    shutil.copy(SECOND / "config/catchcourt.conf", backup / "settings")
    (backup / "archive/2026-01-01.csv").write_bytes(bytes(300))
    gap, last = stick.start()
    assert "restored-1/archive/2026-01-01.csv" in gap and last == RESTORED
    for name, words in [
        ("scores", []),
        ("cup", ["--contest", "Cup"]),
        ("open", ["--contest"]),
        ("day", ["--date", "2026-12-10"]),
    ]:
        wanted = json.loads((SECOND / f"{name}.json").read_text())
        assert [{key: row[key] for key in wanted[0]} for row in stick.home.scores(*words)] == wanted
    verified = subprocess.run(stick.home.command("verify"), capture_output=True, text=True)
    assert verified.stdout.strip() == (SECOND / "verify.txt").read_text().strip()


@pytest.mark.parametrize("fault", ["signal=KILL", "error=ENOSPC"])
def test_a_restore_that_is_cut_short_at_any_step_is_finished_at_the_next_start(
    home, stick, backup, fault
):
    stick.play("NEW")
    write(stick.home.data, OWN)
    before, trace = shutil.copytree(stick.path, home.path / "before"), home.path / "trace"
    strace = ["strace", "-o", trace, "-e", "trace=write,fsync,fdatasync,renameat,unlink,mkdirat"]

    def outcome():
        files = files_in(stick.path)
        del files["state/data/catchcourt.db"], files["state/data/highscores.csv"]
        return stick.home.scores(), {k: v for k, v in files.items() if ".draft" not in k}

    stick.start(*strace)
    wanted, counts = outcome(), collections.Counter()
    calls = [line.split("(")[0] for line in trace.read_text().splitlines() if "(" in line]
    assert len(calls) > 40
    for index, call in enumerate(calls):
        counts[call] += 1
        if SANITIZED and index % 5:
            continue
        shutil.rmtree(stick.path)
        shutil.copytree(before, stick.path)
        stick.start(*strace, "-e", f"inject={call}:{fault}:when={counts[call]}")
        stick.start()
        if "error" in fault:  # the game's first save makes up for a copy that fell behind
            stick.home.conf.write_text("")
            stick.home.run("scores", "merge", stick.home.data, "--yes")
            stick.start()
        assert outcome() == wanted, (call, counts[call])
