"""What a mode needs beyond its rules and its look. Each failure names what is missing."""

import re

from conftest import PROGRAM, ROOT, modes_of


def test_every_mode_has_a_kept_replay_that_verifies(home):
    for mode in modes_of(home):
        path = ROOT / f"tests/replays/{mode}-rules-1.replay"
        assert path.exists(), f"keep one: {PROGRAM} demo --mode {mode} --record {path}"
    for path in (ROOT / "tests/replays").iterdir():
        assert f"mode {path.name.split('-rules-')[0]}," in home.run("replay", path).stdout


def test_every_mode_has_a_heading_in_the_rules(home):
    headings = re.findall(r"^#+ (.*)", (ROOT / "docs/rules.md").read_text().lower(), re.MULTILINE)
    for mode in modes_of(home):
        assert mode in headings, f"docs/rules.md has no heading for {mode}"


def test_every_mode_has_its_number_in_the_replay_format(home):
    for number, mode in enumerate(modes_of(home)):
        assert f"{number} {mode}" in (ROOT / "docs/replays.md").read_text(), "see docs/replays.md"


def test_a_duel_is_replayed_to_the_same_line_and_makes_no_row(home):
    path = home.path / "duel"
    line = home.run("demo", "--mode", "duel", "--seed", "4", "--record", path).stdout
    assert re.fullmatch(r"score \d+, catches .*, ended: time up, second score \d+\n", line)
    assert home.run("replay", path).stdout == line
    assert "classic, rails or rush" in home.run("scores", "--mode", "duel", status=2).stderr
    home.table.write_text("name,score,mode\nADA,5,duel\n")
    assert "is not classic, rails or rush" in home.run("scores").stderr


def test_every_mode_for_one_has_a_table_of_its_own(home):
    modes = [mode for mode in modes_of(home) if mode != "duel"]
    home.table.write_text("name,score,mode\n" + "".join(f"{mode},5,{mode}\n" for mode in modes))
    for mode in modes:
        assert [row["name"] for row in home.scores("--mode", mode)] == [mode]
