"""The operator's page on a phone."""

import json
import zipfile

import pytest

from browser import PHONE, TELEVISION
from fair import hold_a_fair, noon
from operator_page import OperatorPage
from phone import picture
from waiting import wait_until

MARKUP = "<b>&amp;"


@pytest.fixture
def foyer(venue):
    [made] = venue.linked("foyer", settings="[game]\nmodes = classic, rush")
    return made.start_admin()


@pytest.fixture
def page(browser, foyer, tmp_path):
    return OperatorPage(browser, foyer.pairing_link(), tmp_path)


def test_rounds_come_by_themselves_and_are_edited_with_a_change_of_mind(browser, foyer, page):
    foyer.play(1, "RUDE")
    foyer.play(2, "STAFF")
    browser.await_text("STAFF")
    browser.inspect("admin-scores")
    page.tap("RUDE")
    page.type("New name", MARKUP)
    browser.inspect("admin-round")
    page.tap("Rename")
    assert MARKUP in page.question()
    browser.inspect("admin-question")
    page.tap("Cancel")
    assert "RUDE" in [row["name"] for row in foyer.scores()]
    page.tap("Rename")
    page.agree()
    page.tap("STAFF")
    page.tap("Remove all")
    assert "all 2 rounds" in page.agree()
    wait_until(lambda: browser.count("#rounds li") == 1, "the staff to go")
    assert MARKUP in browser.text() and [row["name"] for row in foyer.scores()] == [MARKUP]
    page.tap("Undo")
    page.agree()
    page.type("Find", "sta")
    browser.await_text("Rounds found")
    assert browser.count("#rounds li") == 2
    page.type("A name that", "RUDE")
    page.tap("Block")
    page.agree()
    browser.await_text("Allow RUDE")


def test_a_contest_is_started_through_a_slip_and_its_ticket_is_checked(browser, foyer, page):
    page.tap("Contest")
    page.tap("Start a contest")
    page.type("Name", "Spring Fair")
    page.type("Prize", MARKUP)
    page.pick("Starts", noon(3).replace(" ", "T"))
    page.pick("Ends", noon(2).replace(" ", "T"))
    browser.inspect("admin-contest-form")
    page.tap("Save")
    assert "Not done" in page.question()
    page.tap("Close")
    page.pick("Starts", "")
    page.tap("Save")
    says = page.agree()
    assert f"Prize: {MARKUP}" in says and "Winners in all: 9" in says
    foyer.play(2, "ADA")
    browser.await_text("proved by its replay")
    ticket = foyer.scores()[0]["ticket"]
    page.check_ticket(ticket, "Not final yet")
    page.tap("End it now")
    page.agree()
    wait_until(lambda: json.loads(foyer.run("winners", "--json"))["final"], "the result", 120, 1)
    browser.await_text(f"Wins {MARKUP}")  # in place of the earlier answer
    page.check_ticket(ticket[:5], "That is no ticket")
    page.check_ticket(f"{ticket.lower()} ", f"Wins {MARKUP}")
    browser.await_text("Spring Fair is over")
    browser.inspect("admin-contest")


def test_the_look_is_tried_and_applied(browser, foyer, page, tmp_path):
    (tmp_path / "logo.png").write_bytes(picture("navy"))
    (tmp_path / "notes.png").write_text("not a picture")
    page.tap("Look")
    page.await_screens()
    page.type("Logo", tmp_path / "notes.png")
    assert "notes.png" in page.question().lower()
    page.tap("Close")
    page.type("Logo", tmp_path / "logo.png")
    page.type("Slides", tmp_path / "logo.png")
    page.pick("Language", "de")
    page.pick("Court", "#aaffee")
    page.type("Title", "Joe's Bar")
    wait_until(lambda: browser.count("img[src*=aaffee][src*='name=slide']"), "the slide")
    page.await_screens()
    browser.inspect("admin-look")
    assert "language = en" in foyer.run("config")
    page.tap("Apply")
    page.agree()
    for line in "language = de", "title = Joe's Bar", "#aaffee", "logo = data/theme/":
        assert line in foyer.run("config")


def test_a_slow_cabinet_takes_back_no_choice(browser, page):
    page.tap("Look")
    page.await_screens()
    browser.execute_script(
        "const real = fetch; window.held = [];"
        "window.fetch = (...all) => new Promise((go) => held.push(() => go(real(...all))))"
    )
    page.pick("Language", "de")
    page.pick("Court", "#aaffee")

    def all_answered():
        assert page.field("Court").get_attribute("value") == "#aaffee"
        browser.execute_script("held.shift()?.()")
        return browser.count("img[src*=aaffee]")

    wait_until(all_answered, "the answers", every=0.5)


def test_the_cabinets_are_listed_and_a_lost_one_is_said_to_be(venue, browser, foyer, page):
    venue.linked("bar")
    page.tap("Cabinets")
    browser.await_text("bar")
    browser.inspect("admin-cabinets")
    foyer.admin.stop()
    browser.await_text("does not answer")
    foyer.start_admin()
    browser.await_text("does not answer", shown=False)


def test_the_figures_are_downloaded_and_can_be_read(venue, browser, tmp_path):
    fair = hold_a_fair(venue, ends=-1).start_admin()
    page = OperatorPage(browser, fair.pairing_link(), tmp_path)
    page.tap("Figures")
    browser.inspect("admin-figures")
    assert "ADA" in page.download("Scores\n", "scores.csv").read_text()
    assert zipfile.ZipFile(page.download("Backup", "backup.zip")).testzip() is None
    figures = page.download("Figures of the latest", "stats.html")
    for size in PHONE, TELEVISION:
        browser.show(figures.as_uri(), size)
        assert "Spring Fair in figures" in browser.text()
        browser.inspect("stats")
