"""A contest on the board, from before its start to its winners."""

import glob
import time

import pytest

from browser import PHONE, TELEVISION, UPRIGHT
from fair import hold_a_fair, noon, round_in_play
from waiting import let_pass


def test_a_coming_contest_is_named(venue, browser):
    foyer = venue.cabinet(
        "foyer", f"[contest]\nname = Winter Cup\nprize = Tea\nstarts = {noon(4)}\nends = {noon(5)}"
    )
    browser.show(foyer.start_board().url, TELEVISION)
    assert all(words in browser.text() for words in ["Winter Cup", "Tea", "STARTS IN", "ALL TIME"])


def test_a_fair_has_the_modes_that_count_both_tables_and_each_days_winner(venue, browser):
    fair = hold_a_fair(venue, ends=2, settings="[game]\nmodes = classic, rails, rush")
    for size in TELEVISION, UPRIGHT, PHONE:
        browser.show(fair.start_board().url if size == TELEVISION else fair.url, size)
        assert "THESE GAMES COUNT: CLASSIC, RUSH" in browser.text()
        assert browser.names() == ["ADA", "BOB", "CAT"]
        assert "RAILS" not in browser.text() and "ALL TIME" not in browser.text()
        for words in "DAILY PRIZE: A cake", "DAY 2 · CLASSIC BOB 250":
            assert (words in browser.text()) == (size != PHONE)
        browser.inspect("fair")
    browser.click("nav a[href*=today]")
    assert "DAILY PRIZE: A cake" in browser.text() and browser.names() == []
    browser.click("nav a[href*=days]")
    assert browser.names() == ["BOB", "ADA"] and "DAY 2" in browser.text()
    browser.inspect("days")


def test_a_television_counts_the_last_minute_and_then_names_the_winners(venue, browser):
    ends = (time.time() // 60 + 2) * 60
    until = time.strftime("%F %R", time.localtime(ends))
    foyer = venue.cabinet(
        "foyer", f"[contest]\nname = Night Cup\nprize = Tea\nwinners = 2\nends = {until}"
    )
    foyer.play(15)
    [library] = glob.glob("/usr/lib/*/faketime/libfaketime.so.1")
    ahead = f"+{ends - 20 - time.time():.0f}"
    foyer.start_board(LD_PRELOAD=library, FAKETIME=ahead, FAKETIME_DONT_FAKE_MONOTONIC="1")
    browser.show(foyer.url, TELEVISION)
    assert browser.box("#left")["height"] > 200 and browser.count(".won") == 0
    browser.inspect("last-minute")
    browser.await_text("0:0")
    for words in "WINNERS", "Night Cup · Tea", "FINAL RESULT":
        browser.await_text(words)
    rows = [foyer.scores("--mode", mode, "--limit", 2) for mode in ["classic", "rails", "rush"]]
    assert browser.rows("ol .won") == [[row["name"], row["score"]] for row in sum(rows, [])]
    assert "TODAY" not in browser.text() and browser.count("a.new") == 0
    let_pass(0.7, "the headline's arrival")
    for size in TELEVISION, UPRIGHT, PHONE:
        browser.resize(size)
        browser.inspect("winners")


@pytest.mark.parametrize("size", [PHONE, TELEVISION])
def test_the_leaders_become_the_winners_when_the_result_is_final(venue, browser, size):
    fair = hold_a_fair(venue, ends=-1)
    with round_in_play(fair):
        browser.show(fair.start_board().url, size)
        assert "LEADERS" in browser.text() and "NOT FINAL YET" in browser.text()
        assert browser.names() == ["ADA", "BOB", "CAT"] and browser.rows("ol .won") == []
        browser.inspect("leaders")
    browser.await_text("FINAL RESULT")
    assert browser.names("ol .won") == ["ADA", "BOB", "CAT"]


def test_a_day_later_a_television_has_its_usual_tables_over_the_winners(venue, browser):
    browser.show(hold_a_fair(venue, ends=-1).start_board().url, TELEVISION)
    assert "Spring Fair · CLASSIC ADA 300" in browser.text()
    assert "ALL TIME" in browser.text() and browser.rows("ol .won") == []
    browser.inspect("day-after")
