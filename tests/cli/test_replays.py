import os
import re
import shutil

import pytest
from PIL import Image

import sight
from conftest import ROOT

# Never regenerate these: they stand for the replays that operators already have.
KEPT = {
    "classic": "score 200, catches 29, seconds 25.0, mode classic, seed 3, ended: hit a ball",
    "rails": "score 126, catches 17, seconds 16.2, mode rails, seed 4, ended: hit a ball",
}


@pytest.mark.parametrize("mode", KEPT)
def test_replays_from_earlier_releases_still_verify(home, mode):
    assert (
        home.run("replay", ROOT / f"tests/replays/{mode}-rules-1.replay").stdout.strip()
        == KEPT[mode]
    )


@pytest.mark.parametrize("mode", KEPT)
def test_one_seed_gives_one_file_which_plays_back_the_same(home, mode):
    first, second = home.path / "first", home.path / "second"
    played = home.run(
        "demo", "--mode", mode, "--seed", 7, "--record", first, "--png", home.path / "a.png"
    )
    home.run("demo", "--mode", mode, "--seed", 7, "--record", second)
    assert first.read_bytes() == second.read_bytes()
    assert home.run("replay", first, "--png", home.path / "b.png").stdout == played.stdout
    assert (home.path / "a.png").read_bytes() == (home.path / "b.png").read_bytes()
    assert home.run("demo", "--mode", mode, "--seed", 8).stdout != played.stdout


def test_the_picture_is_the_court_at_the_size_asked_for(home):
    path = home.path / "demo.png"
    result = home.run("demo", "--seed", 1, "--seconds", 2.5, "--size", "600x1000", "--png", path)
    assert "seconds 2.5," in result.stdout and "ended: stopped" in result.stdout
    picture = Image.open(path).convert("RGB")
    assert picture.size == (600, 1000)
    view = sight.view(picture, sight.find_court(picture))
    assert view.player and view.target


@pytest.mark.parametrize("flag", ["--png", "--record"])
def test_a_file_that_cannot_be_written(home, flag):
    assert "cannot write" in home.run("demo", flag, home.path / "no/such", status=1).stderr


@pytest.mark.parametrize(
    "spoil, cause",
    [
        (lambda good: good[:-9], "cut short"),
        (lambda good: b"", "cut short"),
        (lambda good: good[:99] + bytes([good[99] ^ 1]) + good[100:], "changed"),
        (lambda good: b"name,score\n", "not a catchcourt replay"),
        (lambda good: good + bytes(1 << 20), "over the size limit"),
    ],
)
def test_a_bad_replay_says_what_is_wrong(home, spoil, cause):
    path = home.path / "bad"
    path.write_bytes(spoil((ROOT / "tests/replays/classic-rules-1.replay").read_bytes()))
    assert cause in home.refuses("replay", path)


def test_an_endless_file_is_refused(home):
    assert "over the size limit" in home.refuses("replay", "/dev/zero")


def test_verify(home):
    score, catches = map(int, re.findall(r"\d+", KEPT["classic"])[:2])
    (home.data / "replays").mkdir()
    for number in (1, 2, 3):
        shutil.copy(
            ROOT / "tests/replays/classic-rules-1.replay", home.data / f"replays/{number}.replay"
        )
    honest = f"name,score,mode,catches,round\nADA,{score},classic,{catches},1\nTyped,5\n"
    home.table.write_text(honest)
    assert home.run("verify").stdout == (
        "classic #2, Typed, 5: no replay\n" "1 verified, 1 with no replay, 0 mismatched\n"
    )

    os.truncate(home.data / "replays/3.replay", 100)
    home.table.write_text(
        honest + f"LIAR,{score + 1},classic,{catches},2\nCUT,{score},classic,,3\n"
    )
    report = home.run("verify", status=1).stdout
    assert f"LIAR, {score + 1}: MISMATCH: its replay gives {score}" in report
    assert re.search("CUT.*cut short", report) and "2 mismatched" in report
    assert len(home.scores()) == 4
