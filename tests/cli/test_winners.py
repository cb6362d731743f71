"""Whatever the organiser changes, the right person wins."""

import csv
import json
import re

import pytest

from conftest import Home

DAY = "2027-01-09"


def plan(home, name="Cup", starts=f"{DAY} 10:00", ends=f"{DAY} 18:00", more=""):
    starts = f"starts = {starts}\n" if starts else ""
    home.conf.write_text(
        f"[game]\nmodes = rush\n[contest]\nname = {name}\n{starts}ends = {ends}\n{more}\n"
    )


def play(home, name, time, seed=None):
    """A seed gives the same score each time."""
    home.now = time if "-" in time else f"{DAY} {time}"
    while True:
        Home.next_seed = seed or Home.next_seed
        if home.play(name=name):
            return
        assert not seed


def entrants(home, *name):
    return " ".join(sorted(home.names("--contest", *name)))


def winners(home, *words, status=0):
    return json.loads(home.run("winners", "--json", *words, status=status).stdout)


@pytest.fixture
def home(home):
    plan(home)
    play(home, "EARLY", "09:59")
    play(home, "ADA", "11:00")
    return home


@pytest.fixture
def other(home):
    (home.path / "other").mkdir()
    other = Home(home.path / "other")
    other.conf.write_text("[game]\nmodes = rush\n")
    other.table.touch()
    return other


def merge(home, other):
    other.now = home.now = max(home.now, other.now or "")
    home.run("scores", "merge", other.path, "--yes")
    other.run("scores", "merge", home.path, "--yes")


def test_the_result_has_tickets_and_proof_and_is_final_only_after_the_end(home):
    [row] = home.scores("--contest")
    assert not winners(home)["final"] and "leading, until" in home.run("winners").stdout
    play(home, "LATE", "18:00")
    result = winners(home)
    assert (result["contest"], result["final"], result["waiting_for"]) == ("Cup", True, [])
    assert (result["winners"], result["days"]) == ([{**row, "proved": True}], [])
    assert f"ticket {row['ticket']}  proved" in home.run("winners").stdout
    [line] = csv.DictReader(home.run("winners", "--csv").stdout.splitlines())
    assert (line["ticket"], line["proved"], line["result"]) == (row["ticket"], "yes", "final")


def test_a_winner_with_no_replay_fails_the_result_and_a_strict_check(home):
    home.save_rows([*home.rows(), {"name": "LIAR", "score": 9999, "mode": "rush", "date": DAY}])
    assert [row["proved"] for row in winners(home, status=1)["winners"]] == [False, True]
    assert "NOT PROVED: it has no replay" in home.run("winners", status=1).stdout
    home.run("verify", "--strict", status=1)


def test_dates_that_are_moved_on_a_week_are_another_contest(home):
    plan(home, starts="2027-01-16 10:00", ends="2027-01-16 18:00")
    play(home, "BOB", "2027-01-16 11:00")
    assert entrants(home) == entrants(home, "cup") == "BOB"
    assert entrants(home, f"Cup {DAY} 10:00") == "ADA"


def test_a_contest_that_is_put_off_before_it_begins_is_not_held_twice(home):
    for day in 16, 23:
        plan(home, "Shield", f"2027-01-{day} 10:00", f"2027-01-{day} 18:00")
        play(home, "BOB", "2027-01-10 11:00")
    play(home, "CAT", "2027-01-16 11:00")
    assert entrants(home) == "ADA"


@pytest.mark.parametrize("starts", [f"{DAY} 10:00", None])
def test_a_new_name_or_end_changes_the_same_contest(home, starts):
    plan(home, "Cop", starts, f"{DAY} 19:00")
    play(home, "BOB", "18:00" if starts else "17:00")
    play(home, "CAT", "18:30")
    assert entrants(home, "Cop") == "ADA BOB CAT"
    assert "there are: Cop\n" in home.run("scores", "--contest", "Cup", status=1).stderr


@pytest.mark.parametrize(
    "name, given, same", [("Cup", "23:00", True), ("Shield", "19:00", False), ("Cup", "", False)]
)
def test_with_no_start_only_a_prompt_extension_under_the_same_name_is_the_same(
    home, name, given, same
):
    plan(home, name, None, "2027-01-11 18:00")
    play(home, "BOB", given or "2027-01-10 00:30")
    assert entrants(home) == ("ADA BOB" if same else "BOB")


@pytest.mark.parametrize(
    "starts, ends", [(f"{DAY} 10:00", f"{DAY} 07:00"), (None, "2026-01-09 19:00")]
)
def test_an_end_before_the_start_changes_nothing(home, starts, ends):
    plan(home, starts=starts, ends=ends)
    play(home, "BOB", "12:00")
    assert "before" in home.run("winners").stderr
    assert entrants(home) == "ADA BOB" and not winners(home)["final"]


def test_taking_it_out_of_the_settings_ends_it_and_putting_it_back_goes_on(home):
    home.conf.write_text("[game]\nmodes = rush\n")
    play(home, "BOB", "12:00")
    home.now = f"{DAY} 12:30"
    assert entrants(home) == "ADA" and winners(home)["final"]
    plan(home)
    assert entrants(home) == "ADA BOB"


def test_the_same_settings_are_one_contest_even_where_the_name_was_used_before(home, other):
    for cabinet, name in (home, "BOB"), (other, "CAT"):
        plan(cabinet, starts="2027-01-16 10:00", ends="2027-01-16 18:00")
        play(cabinet, name, "2027-01-16 11:00")
    merge(home, other)
    assert entrants(home) == entrants(other) == "BOB CAT"


def test_a_cabinet_that_had_not_heard_counts_but_not_past_an_end_that_was_brought_forward(
    home, other
):
    play(other, "BOB", "12:00")
    merge(home, other)
    plan(home, ends=f"{DAY} 15:00")
    play(home, "CAT", "14:00")
    play(other, "DAN", "16:00")
    merge(home, other)
    assert entrants(home) == entrants(other) == "ADA BOB CAT"


def test_settings_that_are_out_of_date_on_a_new_cabinet_undo_nothing(home, other):
    plan(home, ends=f"{DAY} 15:00")
    play(home, "BOB", "12:00")
    plan(other)
    play(other, "CAT", "16:00")
    merge(home, other)
    assert entrants(home) == entrants(other) == "ADA BOB"


def test_a_clock_that_runs_past_the_end_and_is_put_right_takes_part(home):
    play(home, "BOB", "2028-01-01 12:00")
    play(home, "CAT", "12:00")
    assert entrants(home) == "ADA CAT"
    assert "a round was played on 2028-01-01" in home.run("winners").stderr
    assert "set the clock" in home.run("doctor", status=1).stdout


def test_a_clock_from_before_the_program_was_made_is_a_fault(other):
    other.now = "2001-01-01 12:00"
    assert "this program was made on" in other.run("doctor", status=1).stdout


def test_a_tie_goes_to_the_earlier_round_on_whichever_cabinet(home, other):
    play(other, "LATER", "17:00", seed=7)
    play(home, "FIRST", "11:30", seed=7)
    merge(home, other)
    for words in [], ["--contest"], ["--date", DAY]:
        names = other.names(*words)
        assert names.index("FIRST") + 1 == names.index("LATER")


def test_a_merge_advances_the_round_number(home, other):
    merge(home, other)
    play(other, "BOB", "12:00")
    numbers = {row["name"]: row["round"] for row in other.scores()}
    assert numbers["BOB"] == numbers["ADA"] + 1


def test_stats_has_the_venues_best(home, other):
    (other.data / "counts.csv").write_text(f"day,plays\n{DAY},1\n")
    merge(home, other)
    [day] = json.loads(other.run("stats", "--json").stdout)["days"]
    best = home.scores()[0]
    assert (day["best"], day["holder"]) == (best["score"], best["name"])


def test_with_no_start_a_change_on_two_cabinets_keeps_the_earlier_start(home, other):
    for cabinet, name, time in (home, "BOB", "10:00"), (other, "CAT", "13:00"):
        plan(cabinet, "Shield", None, "2027-01-16 18:00")
        play(cabinet, name, f"2027-01-16 {time}")
    for cabinet, name, time in (home, "DAN", "14:00"), (other, "EVE", "15:00"):
        plan(cabinet, "Shield", None, "2027-01-16 19:00")
        play(cabinet, name, f"2027-01-16 {time}")
    merge(home, other)
    assert entrants(home) == entrants(other) == "BOB CAT DAN EVE"


@pytest.mark.parametrize("apart", [False, True])
def test_a_prize_that_is_mended_on_one_cabinet_undoes_no_extension_on_another(home, other, apart):
    plan(other)
    play(other, "BOB", "12:00")
    plan(home, ends=f"{DAY} 20:00")
    play(home, "CAT", "13:00")
    if not apart:
        merge(home, other)
    plan(other, more="prize = A mug")
    play(other, "DAN", "19:00")
    merge(home, other)
    assert entrants(home) == "ADA BOB CAT DAN" and winners(home)["prize"] == "A mug"


@pytest.mark.parametrize("name", ["Cup", "Shield"])
@pytest.mark.parametrize("wrong_start", [f"{DAY} 10:00", "2026-01-16 10:00"])
def test_next_weeks_start_is_forgotten_or_mistyped_and_then_mended(home, name, wrong_start):
    plan(home, name, wrong_start, "2027-01-16 18:00")
    play(home, "BOB", "2027-01-16 09:00")
    assert name == "Cup" or entrants(home) == "BOB"
    plan(home, name, "2027-01-16 10:00", "2027-01-16 18:00")
    play(home, "CAT", "2027-01-16 11:00")
    assert entrants(home) == "CAT" and entrants(home, f"Cup {DAY} 10:00") == "ADA"


def test_a_wrong_year_takes_in_no_earlier_contest(home):
    plan(home, starts="2027-01-16 10:00", ends="2027-01-16 18:00")
    play(home, "BOB", "2027-01-16 11:00")
    plan(home, starts="2026-01-16 10:00", ends="2027-01-16 19:00")
    assert "before the end of Cup" in home.run("winners").stderr and entrants(home) == "BOB"


def test_dates_that_are_mistyped_and_put_back_leave_no_second_contest(home):
    plan(home, starts="2027-01-19 10:00", ends="2027-01-19 18:00")
    play(home, "BOB", "12:00")
    plan(home)
    play(home, "CAT", "13:00")
    play(home, "DAN", "2027-01-19 12:00")
    assert entrants(home) == "ADA BOB CAT"


def test_another_cabinets_longer_contest_hides_none_of_ours(home, other):
    plan(other, "Season", "2027-01-01 10:00", "2027-01-31 18:00")
    play(other, "BOB", "2027-01-20 12:00")
    merge(home, other)
    assert entrants(home, "Cup") == "ADA" and entrants(home, "Season") == "ADA BOB EARLY"


def test_a_contest_that_began_at_once_by_a_fast_clock_is_on_when_that_is_put_right(other):
    plan(other, starts=None)
    other.now = f"{DAY} 15:00"
    other.run("scores", "merge", other.data, "--yes")
    play(other, "BOB", "11:00")
    assert entrants(other) == "BOB"


def advice(home):
    """Makes the change, and returns the start that it offers for the other meaning."""
    said = home.run("scores", "merge", home.data, "--yes").stderr
    return re.search(r"add (?:a starts of|starts =) (\S+ \S+)", said)[1]


@pytest.mark.parametrize("given, name", [("17:55", "Cup"), ("19:00", "Shield")])
def test_with_no_start_next_weeks_end_extends_this_one_until_a_start_is_added(home, given, name):
    plan(home, name)
    play(home, "BOB", "17:00")
    home.now = f"{DAY} {given}"
    plan(home, name, None, "2027-01-16 18:00")
    start = advice(home)
    play(home, "CAT", "2027-01-10 12:00")
    assert entrants(home) == "ADA BOB CAT"
    plan(home, name, start, "2027-01-16 18:00")
    assert entrants(home) == "CAT" and entrants(home, f"{name} {DAY} 10:00") == "ADA BOB"


@pytest.mark.parametrize("name", ["Cup", "Cop"])
def test_with_no_start_an_end_that_is_mended_late_is_new_until_the_start_is_added(home, name):
    home.now = "2027-01-10 09:00"
    plan(home, name, None, "2027-01-11 18:00")
    start = advice(home)
    play(home, "BOB", "2027-01-10 10:00")
    assert entrants(home) == "BOB"
    plan(home, name, start, "2027-01-11 18:00")
    play(home, "CAT", "2027-01-10 11:00")
    assert entrants(home) == "ADA BOB CAT"
    assert f"there are: {name}\n" in home.run("scores", "--contest", "None", status=1).stderr


def test_a_start_that_is_too_early_does_not_take_in_a_contest_of_another_name(home):
    home.now = "2027-01-10 09:00"
    plan(home, "Next", None, "2027-01-11 18:00")
    play(home, "BOB", "2027-01-10 10:00")
    plan(home, "Next", DAY, "2027-01-11 18:00")
    play(home, "CAT", "2027-01-10 11:00")
    assert entrants(home, "Cup") == "ADA" and entrants(home, "Next") == "BOB CAT"
