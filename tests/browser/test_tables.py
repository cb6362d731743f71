"""The tables, on phones and televisions. Pictures of them are left in build/pages."""

import signal
import time

import pytest
from selenium.webdriver import ActionChains, Keys

import sight
from browser import PHONE, PHONE_ON_ITS_SIDE, TELEVISION, UPRIGHT
from waiting import let_pass, wait_until

MARKUP = "<b>&\"x'"
LONG_NAMES = ["JÜRGEN K", "АНДРІЙКО", "W" * 16, "ÅSA Ö"]
MODES = ["classic", "rails", "rush"]


def from_now(seconds):
    return time.strftime("%F %R", time.localtime(time.time() + seconds))


@pytest.mark.parametrize("language, preset", [("en", "default"), ("de", "night"), ("uk", "lagoon")])
def test_every_screen_shows_its_tables_whole(venue, browser, language, preset):
    name = "Großer Preis der Frühjahrsmesse Hannover"
    foyer = venue.cabinet(
        "foyer",
        f"[contest]\nname = {name}\nprize = Ein Jahr Kaffee\ndaily_prize = Kuchen\n"
        f"ends = {from_now(7500)}\n[game]\nlanguage = {language}\n[theme]\npreset = {preset}",
    )
    foyer.play(36)
    for rank, each in enumerate(LONG_NAMES, 2):
        foyer.run("scores", "rename", "--mode", "classic", rank, each, "--yes")
    best = [
        [row["name"], row["score"]]
        for mode in MODES
        for row in foyer.scores("--mode", mode, "--limit", 10)
    ]
    foyer.start_board()
    for size in TELEVISION, UPRIGHT, (1024, 768), PHONE, PHONE_ON_ITS_SIDE:
        browser.show(foyer.url, size)
        picture = browser.inspect(f"tables-{language}")
        assert all(words in browser.text() for words in [name, "Ein Jahr Kaffee", "2:0"])
        assert browser.ask("document.documentElement.lang") == language
        if min(size) > 500:
            assert browser.rows() == best + best  # the contest's, and the day's
            assert browser.ask("document.documentElement.scrollHeight") == size[1]
        elif size == PHONE:
            assert browser.rows()[:5] == best[:5] and browser.box("ol li")["height"] >= 44
            assert (sight.share(picture, (0x1B, 0x21, 0x45)) > 0.1) == (preset == "night")
    fetched = browser.ask("performance.getEntriesByType('resource').map((each) => each.name)")
    assert fetched and all(address.startswith(foyer.url) for address in fetched)


@pytest.mark.parametrize("size", [PHONE, TELEVISION])
def test_a_score_shows_within_two_seconds_and_markup_stays_text(venue, browser, size):
    foyer = venue.cabinet(
        "foyer", f"[game]\nmodes = classic\ntitle = {MARKUP}\n[text]\ntoday = <i>%n{{0}}"
    ).start_board()
    browser.show(foyer.url, size)
    browser.await_text("BE THE FIRST")
    waits = []
    for name in MARKUP, "<img src=x>", "ADA":
        foyer.play(name=name)
        began = time.monotonic()
        wait_until(lambda: name in browser.names(), name)
        waits.append(time.monotonic() - began)
    assert sorted(waits)[1] < 2  # one may meet a stall of this machine
    assert browser.count("b, i, img") == 0
    assert browser.title == MARKUP and "<i>%n{0}" in browser.text()
    assert browser.count("a.new") >= 1 and browser.count(".won") == 0
    let_pass(0.7, "the row's arrival")
    browser.inspect("arrival")


@pytest.mark.parametrize("outage", ["stopped", "silent"])
def test_it_recovers_by_itself(venue, browser, outage):
    foyer = venue.cabinet("foyer", "[game]\nmodes = classic").start_board()
    foyer.play(name="OLD")
    browser.show(foyer.url, TELEVISION)
    browser.await_text("OLD")
    if outage == "stopped":
        foyer.board.stop()
    else:
        foyer.board.process.send_signal(signal.SIGSTOP)
    browser.await_text("RECONNECTING")
    assert set(browser.names()) == {"OLD"}
    foyer.play(name="NEW")
    if outage == "stopped":
        foyer.add_settings("[game]\nlanguage = fr")
        foyer.start_board()
        browser.await_text("CLASSIQUE")
    else:
        foyer.board.process.send_signal(signal.SIGCONT)
    browser.await_text("NEW")
    browser.await_text("RECONNE", shown=False)


def test_with_scripts_off_the_tables_show_and_refresh_and_a_row_has_its_page(venue, browser):
    foyer = venue.cabinet("foyer", f"[game]\nmodes = classic\n[contest]\nends = {from_now(7500)}")
    [(id, _, score)] = foyer.play(name="OLD")
    browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    browser.show(foyer.start_board().url, TELEVISION)
    assert browser.names() == ["OLD"] and "ENDS IN\n2:0" in browser.text()
    foyer.play(name="NEW")
    browser.await_text("NEW")
    assert browser.count("a.new") == 0  # which only the script would mark
    browser.click(f"ol a[href$={id}]")
    browser.await_text(" OF 2")
    assert str(score) in browser.text() and "LOADING" not in browser.text()


def test_a_phone_keeps_its_table_and_a_keyboard_its_place(venue, browser):
    foyer = venue.cabinet("foyer", "[game]\nmodes = classic, rush")
    foyer.table.write_text(f"name,score,mode,date\nRAY,50,rush,{from_now(0)}\n")
    browser.show(foyer.start_board().url, PHONE)
    assert browser.names() == ["RAY"]

    def focus():
        return browser.ask("document.activeElement.innerText").split()

    ActionChains(browser).send_keys(Keys.TAB * 6).perform()
    assert focus() == ["1", "RAY", "50"]
    with foyer.table.open("a") as table:
        table.write(f"CAT,90,classic,{from_now(0)}\nRON,70,rush,{from_now(0)}\n")
    wait_until(lambda: browser.names() == ["RON", "RAY"], "the new row")
    assert focus() == ["2", "RAY", "50"]
    ActionChains(browser).send_keys(Keys.ENTER).perform()
    browser.await_text("20 BEHIND #1")
