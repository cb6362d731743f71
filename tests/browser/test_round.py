"""A round's own page."""

import contextlib
import http.server
import json
import threading
import time

import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Keys

import sight
from browser import PHONE, PHONE_ON_ITS_SIDE, TELEVISION
from waiting import wait_until


def moment(browser):
    return int(browser.ask("document.querySelector('input').value"))


@pytest.mark.parametrize("language", ["en", "de", "uk"])
def test_it_opens_on_the_score_and_the_place_and_leads_to_its_row(venue, browser, language):
    foyer = venue.cabinet("foyer", f"[game]\nlanguage = {language}\n[theme]\nlogo = logo.png")
    Image.new("RGB", (300, 100), "teal").save(foyer.path / "logo.png")
    foyer.play(36)
    foyer.run("scores", "rename", "--mode", "rails", 11, "АНДРІЙКО Ü", "--yes")
    above, own = foyer.scores("--mode", "rails", "--limit", 11)[-2:]
    paths = json.loads(foyer.start_board().get(f"/round/{own['id']}.json").body)
    still = {"features": [{"name": "prefers-reduced-motion", "value": "reduce"}]}
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", still)
    for size in TELEVISION, PHONE_ON_ITS_SIDE, PHONE:
        browser.show(f"{foyer.url}round/{own['id']}/", size)
        assert browser.ask("document.getElementById('score').textContent") == str(own["score"])
        assert f" {above['score'] - own['score']} " in f" {browser.text()} ".replace("\n", " ")
        assert "11" in browser.text() and own["ticket"] not in browser.page_source
        wait_until(lambda: browser.count("#replay.paused"), "the replay, at its end")
        box = browser.box("canvas")
        assert box["width"] == box["height"] > 0.9 * min(size) and box["bottom"] < size[1]
        court = browser.inspect(f"round-{language}").crop(
            [box[side] for side in ("left", "top", "right", "bottom")]
        )
        x, y = (each / paths["court"] * court.width for each in paths["targets"][-2:])
        assert court.getpixel((x, y)) in (sight.RED, sight.GREY)
    browser.click("#to-row")
    assert browser.rows("#own") == [[own["name"], own["score"]]]
    browser.inspect(f"own-row-{language}")


def test_a_keyboard_pauses_it_and_it_follows_a_rename_and_a_removal(venue, browser):
    foyer = venue.cabinet("foyer", "[game]\nmodes = rush")
    [(id, _, score)] = foyer.play(name="ADA")
    browser.show(f"{foyer.start_board().url}round/{id}", PHONE)
    wait_until(lambda: browser.count(".playing") and moment(browser) > 50, "it to play")
    assert browser.title == f"ADA: {score} · RUSH · Catchcourt" and "IN THE LEAD" in browser.text()
    ActionChains(browser).send_keys(Keys.TAB * 3, Keys.SPACE).perform()
    stopped = moment(browser)
    foyer.run("scores", "rename", 1, "BEA", "--mode", "rush", "--yes")
    browser.await_text("BEA", seconds=5)
    assert moment(browser) == stopped and browser.title.startswith("BEA")
    ActionChains(browser).send_keys(Keys.SPACE).perform()
    wait_until(lambda: moment(browser) > stopped, "it to go on")
    foyer.run("scores", "remove", 1, "--mode", "rush", "--yes")
    browser.await_text("THIS ROUND IS NOT HERE", seconds=5)
    assert "BEA" not in browser.page_source and browser.box("canvas")["width"] == 0


@contextlib.contextmanager
def proxy_for(hub, status_of_paths):
    class Proxy(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            answer = hub.get(self.path.removeprefix("/fair") if "/fair/" in self.path else "/no")
            self.send_response(status_of_paths() if self.path.endswith(".json") else answer.status)
            self.send_header("Content-Type", answer.headers["Content-Type"])
            self.end_headers()
            self.wfile.write(answer.body)

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{proxy.server_port}/fair/"
        proxy.shutdown()


def test_it_waits_for_the_round_and_a_poor_network_under_any_path_of_a_proxy(venue, browser):
    foyer, hub = venue.cabinet("foyer"), venue.cabinet("hub").start_board()
    [(id, _, _)] = foyer.play(name="ADA")
    answered, statuses = threading.Event(), [200, 502]
    with proxy_for(hub, lambda: answered.wait(30) and statuses.pop()) as url:
        browser.show(f"{url}round/{id}", PHONE)
        browser.await_text("THIS ROUND IS NOT HERE")
        browser.inspect("not-here")
        hub.run("scores", "merge", foyer.path, "--yes")
        browser.await_text("LOADING")
        assert "ADA" in browser.text()
        answered.set()
        browser.await_text("RECONNECTING")
        browser.await_text("PAUSE")
        browser.click("#to-row")
        assert browser.current_url.startswith(f"{url}?round=") and browser.names() == ["ADA"]


def test_a_round_with_no_replay_shows_its_score_and_plays_once_that_arrives(venue, browser):
    foyer = venue.cabinet("foyer", "[game]\nmodes = classic")
    [(id, _, score)] = foyer.play(name="ADA")
    replay = foyer.data / f"replays/{id}.replay"
    away = replay.rename(foyer.path / "away")
    browser.show(f"{foyer.start_board().url}round/{id}", PHONE)
    for words in "NO REPLAY OF THIS ROUND", "ADA", str(score), "#1 OF 1":
        assert words in browser.text()
    browser.inspect("no-replay")
    away.rename(replay)
    browser.await_text("PAUSE")


def test_a_linked_cabinets_round_has_its_page_within_two_seconds(venue, browser):
    foyer, hub = venue.linked("foyer", "hub")
    hub.start_board()
    waits = []
    for _ in range(3):
        [(id, _, _)] = foyer.play(name="ADA")
        began = time.monotonic()
        wait_until(lambda: b"states" in hub.get(f"/round/{id}.json").body, "its replay")
        waits.append(time.monotonic() - began)
    assert sorted(waits)[1] < 2  # one may meet a stall of this machine
    browser.show(f"{hub.url}round/{id}", PHONE)
    browser.await_text("PAUSE")
