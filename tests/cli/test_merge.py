"""scores merge, and verify on what it gives."""

import shutil

import pytest

from conftest import ROOT, Home

RELEASED = ROOT / "tests/released/1/config"


@pytest.fixture
def other(home):
    (home.path / "other").mkdir()
    return Home(home.path / "other")


def merge(into, path):
    return into.run("scores", "merge", "--yes", path).stdout


def as_released(home):
    shutil.copytree(RELEASED, home.path, dirs_exist_ok=True)


def test_two_old_cabinets_that_both_count_from_one(home, other):
    home.record_old_rounds(ADA=1, BOB=2)
    other.record_old_rounds(CAT=3, DAN=4)
    before = {path: path.read_bytes() for path in other.data.rglob("*.*")}
    home.run("scores", "merge", other.data, input="n\n", status=1)
    assert len(home.names()) == 2
    assert "2 added" in merge(home, other.data)
    assert before == {path: path.read_bytes() for path in other.data.rglob("*.*")}

    table = home.table.read_text()
    assert "0 added, 0 changed, 0 removed" in merge(home, other.path)
    assert home.table.read_text() == table
    merge(other, home.table)
    assert other.scores() == home.scores() and sorted(home.names()) == ["ADA", "BOB", "CAT", "DAN"]
    for cabinet in (home, other):
        assert cabinet.run("verify", "--strict").stdout.startswith("4 verified, 0 with no")


def test_clones_of_one_disk_share_their_past_and_not_their_future(home, other):
    as_released(home)
    as_released(other)
    count = len(home.scores())
    home.save_rounds(1)
    other.save_rounds(1)
    assert "1 added" in merge(home, other.data)
    assert len({row["id"] for row in home.scores()}) == len(home.scores()) == count + 2


@pytest.mark.parametrize("first", [0, 1])
def test_a_removal_and_a_rename_are_carried_over_and_so_is_a_row_pasted_back(home, other, first):
    home.record_old_rounds(ADA=1, BOB=2, CAT=3)
    merge(other, home.data)
    top, second, third = home.names()
    home.run("scores", "remove", 1, "--yes")
    other.run("scores", "rename", 2, "Zoë", "--yes")
    a, b = (home, other) if first else (other, home)
    merge(a, b.data)
    merge(b, a.data)
    assert home.names() == other.names() == ["Zoë", third]

    pasted = (other.data / "removed.csv").read_text().splitlines()[-1]
    other.table.write_text(other.table.read_text() + pasted + "\n")
    merge(a, b.data)
    merge(b, a.data)
    assert home.names() == other.names() == [top, "Zoë", third]
    assert other.run("verify", "--strict").stdout.startswith("3 verified")


def test_what_the_first_release_removed_stays_removed(home, other):
    home.record_old_rounds(ADA=1, BOB=2)
    header, ada, bob = home.table.read_text().splitlines()
    other.table.write_text(f"{header}\n{bob}\n")
    (other.data / "removed.csv").write_text(f"{header}\n{ada}\n")
    merge(home, other.data)
    assert home.names() == ["BOB"]


def test_a_copy_that_a_spreadsheet_saved_doubles_nothing(home):
    home.record_old_rounds(ADA=1, BOB=2)
    text = home.table.read_text().replace("2026-12-24T", "24.12.2026 ").replace(":17+01:00", "")
    (home.path / "copy.csv").write_text(text.replace(",", ";").replace("\n", "\r\n") + "Typed;1")
    assert "1 added" in merge(home, home.path / "copy.csv")


@pytest.mark.parametrize(
    "name, cause", [("absent", "No such file"), ("empty", "no highscores.csv"), ("x", "no header")]
)
def test_a_wrong_path_changes_nothing(home, name, cause):
    (home.path / "empty").mkdir()
    (home.path / "x").write_text("shopping\n")
    assert cause in home.refuses("scores", "merge", "--yes", home.path / name)
    assert not list(home.data.iterdir())


def test_verify_notices_a_copy_and_changed_seconds(home):
    home.record_old_rounds(ADA=1)
    header, row = home.table.read_text().splitlines()
    shutil.copy(home.data / "replays/1.replay", home.data / "replays/2.replay")
    for copy in (row, row[:-1] + "2"):
        home.table.write_text(f"{header}\n{row}\n{copy.replace('ADA', 'EVE')}\n")
        assert "is a copy" in home.run("verify", status=1).stdout
    cells = row.split(",")
    cells[4] = f"{float(cells[4]) - 0.2:.1f}"
    home.table.write_text(f"{header}\n{','.join(cells)}\n")
    assert "MISMATCH" in home.run("verify", status=1).stdout


def test_strict_wants_a_replay_for_each_tables_best_hundred(home):
    home.record_old_rounds(**{f"P{seed}": seed for seed in range(1, 101)})
    home.table.write_text(home.table.read_text() + "Last,0\n")
    home.run("verify", "--strict")
    home.run("scores", "remove", 1, "--yes")
    home.run("verify")
    assert "Not proved: 1 " in home.run("verify", "--strict", status=1).stdout
