"""The board's server, and the QR codes that lead to it."""

import json
import re
import socket
import subprocess
import time

import pytest
from PIL import Image

from fair import noon, hold_a_fair, round_in_play
from waiting import wait_until


@pytest.fixture
def foyer(venue):
    return venue.cabinet("foyer", "[operator]\npin = 86428642")


def scores_json(cabinet):
    return json.loads(cabinet.get("/scores.json").body)


def names_and_scores(tables):
    return {mode: [(row["name"], row["score"]) for row in rows] for mode, rows in tables.items()}


def test_the_tables_are_those_of_scores_with_no_ticket_and_follow_the_file(foyer):
    foyer.start_board()
    assert scores_json(foyer)["all_time"] == {"classic": [], "rails": [], "rush": []}
    played = foyer.play(12)
    wait_until(lambda: sum(map(len, scores_json(foyer)["current"].values())) == len(played), "rows")
    for mode, rows in scores_json(foyer)["all_time"].items():
        listed = foyer.scores("--mode", mode)
        keys = "rank", "name", "score", "id", "date"
        assert [[row[key] for key in keys] for row in rows] == [
            [row[key] for key in keys] for row in listed
        ]

    paths = ["/", "/scores.json", "/?table=all_time"] + [f"/?round={id}" for id, _, _ in played] + [
        f"/round/{id}{end}" for id, _, _ in played for end in ("", ".json")
    ]
    wait_until(lambda: all(foyer.get(path).status == 200 for path in paths), "every page")
    served = b"".join(foyer.get(path).body for path in paths).decode()
    assert not any(
        secret in served for secret in ["86428642", *(row["ticket"] for row in foyer.scores())]
    )

    tag = foyer.get("/scores.json").headers["ETag"]
    unchanged = foyer.get("/scores.json", **{"If-None-Match": tag})
    assert (unchanged.status, unchanged.body) == (304, b"")
    foyer.table.write_text("not a table")
    wait_until(lambda: "highscores.csv" in foyer.board.log(), "the complaint")
    assert foyer.get("/scores.json").headers["ETag"] == tag


def test_a_rounds_paths_end_where_the_rules_say_and_a_false_one_has_none(foyer):
    played = foyer.play(12)
    foyer.start_board()
    for id, mode, score in played:
        round = json.loads(foyer.get(f"/round/{id}.json").body)
        assert (round["mode"], round["score"], round["states"][-2]) == (mode, score, score)
        ends = {
            born: (x, y)
            for born, tick, x, y in zip(*[iter(round["balls"])] * 4)
            if tick == round["ticks"]
        }
        x, y = round["player"][-2:]
        if mode == "classic":
            nearest = min(((x - a) ** 2 + (y - b) ** 2) ** 0.5 for a, b in ends.values())
            assert round["hit"] and nearest == pytest.approx(150, abs=2)  # the two radii
            assert len(ends) == len(round["targets"]) // 3 - 1  # a ball for each catch
    id, mode, score = played[0]
    foyer.table.write_text(
        re.sub(rf",{score},({mode},.*{id})", r",9999,\1", foyer.table.read_text())
    )
    wait_until(lambda: b"9999" in foyer.get(f"/round/{id}.json").body[:40], "the false score")
    facts = json.loads(foyer.get(f"/round/{id}.json").body)
    assert sorted(facts) == ["mode", "name", "of", "place", "score"]
    assert (facts["place"], facts["of"]) == (1, [each[1] for each in played].count(mode))
    foyer.run("scores", "remove", 1, "--mode", mode, "--yes")
    wait_until(lambda: foyer.get(f"/round/{id}.json").status == 404, "the removal")


def test_the_final_table_has_only_the_contests_rounds(venue):
    fair = hold_a_fair(venue, ends=-1).start_board()
    scores = scores_json(fair)
    assert scores["all_time"]["classic"][0]["name"] == "OLD"
    assert names_and_scores(scores["final"]) == {
        "classic": [("ADA", 300), ("BOB", 250), ("CAT", 100)],
        "rails": [],
        "rush": [],
    }
    assert scores["contest"]["over"] and not scores["contest"]["provisional"]
    assert "today" not in scores


def test_a_fair_has_todays_table_and_each_days_winner_and_no_ticket(venue):
    fair = hold_a_fair(venue, ends=2)
    [(_, _, score)] = fair.play(name="NEW")
    scores = scores_json(fair.start_board())
    assert scores["contest"]["modes"] == ["classic", "rush"]
    assert names_and_scores(scores["today"]) == {"classic": [("NEW", score)], "rush": []}
    assert [(day["number"], names_and_scores(day["winners"])["classic"]) for day in scores["days"]][
        :2
    ] == [(1, [("ADA", 300)]), (2, [("BOB", 250)])]
    tickets = {row["ticket"] for row in fair.scores()} - {"", None}
    assert tickets and not any(ticket in json.dumps(scores) for ticket in tickets)


def test_a_result_is_provisional_until_its_last_round_is_over(venue):
    fair = hold_a_fair(venue, ends=-1)
    with round_in_play(fair):
        assert scores_json(fair.start_board())["contest"]["provisional"]
        assert scores_json(fair)["days"][-1]["provisional"]
    wait_until(lambda: not scores_json(fair)["contest"]["provisional"], "the final result")


def test_it_serves_nothing_but_its_own_routes(foyer):
    [(id, _, _)] = foyer.play()
    foyer.start_board()
    for path in [
        "/catchcourt.conf",
        "/data/highscores.csv",
        "/highscores.csv",
        "/../catchcourt.conf",
        "/%2e%2e/catchcourt.conf",
        "/round/../../catchcourt.conf",
        f"/round/{id}.replay",
        f"/replays/{id}.replay",
        "/round/" + "x" * 999 + ".json",
        "/logo.png",
        "//",
    ]:
        response = foyer.get(path)
        assert (response.status, response.body) == (404, b"Not Found"), path
    assert foyer.get("/round/nonesuch").status == 404
    assert [
        foyer.get("/scores.json", method).status for method in ("POST", "PUT", "DELETE", "HEAD")
    ] == [405, 405, 405, 200]
    assert foyer.get("/", Cookie="x" * 20000).status == 431
    page = foyer.get("/")
    assert (
        page.headers["Content-Security-Policy"] == "default-src 'self'" and b"//" not in page.body
    )


def test_a_round_far_down_a_past_day_has_its_place_its_gap_and_its_row(foyer):
    rows = "".join(f"P{n},{1000 - 3 * n},classic,2020-02-02 12:00\n" for n in range(1, 201))
    foyer.table.write_text(f"name,score,mode,date\n{rows}<'&>,555,classic,2020-02-02 13:00\n")
    foyer.run("scores", "rename", 1, "TOP", "--mode", "classic", "--yes")
    [id] = [row["id"] for row in foyer.scores("--limit", 999) if row["score"] == 555]
    page = foyer.start_board().get(f"/round/{id}").body.decode()
    assert "og:title' content='&#60;&#39;&#38;&#62;: 555 · CLASSIC · Catchcourt'" in page
    assert "content='#149 OF 201 · 2020-02-02'" in page and ">1 BEHIND #148<" in page
    table = foyer.get(f"/?round={id}").body.decode()
    assert re.search(rf"<li id='own'[^>]*><a href='round/{id}'><span class='rank'>149<", table)
    assert re.findall(r"'rank'>(\d+)", table)[99:] == ["100", *map(str, range(146, 153))]
    moved = foyer.get(f"/round/{id}/")
    assert (moved.status, moved.headers["Location"]) == (301, f"../{id}")
    assert b"<b>" not in foyer.get("/?table=%3Cb%3E&mode=%3Cb%3E&round=%3Cb%3E").body


def test_a_fair_places_a_names_best_among_the_names_and_keeps_a_phone_on_its_table(venue):
    fair = hold_a_fair(venue, ends=2, settings="[game]\nmodes = classic, rails").start_board()
    rounds = {
        row["score"]: json.loads(fair.get(f"/round/{row['id']}.json").body) for row in fair.scores()
    }
    assert [(rounds[score]["place"], rounds[score]["of"]) for score in [100, 200]] == [
        (3, 3),
        (3, 4),
    ]
    for address in "?table=all_time&#38;mode=classic", "?table=today&#38;mode=rails":
        page = fair.get(f"/{address.replace('#38;', '')}").body.decode()
        assert f"data-address='{address}'" in page


def is_closed(connection):
    try:
        return connection.recv(1, socket.MSG_DONTWAIT) == b""
    except BlockingIOError:
        return False
    except ConnectionError:
        return True


def test_a_request_that_dribbles_is_cut_off_and_holds_nobody_up(foyer):
    foyer.start_board()
    with socket.create_connection(("127.0.0.1", foyer.port)) as slow:
        began = time.monotonic()
        slow.sendall(b"GET / HTTP/1.1\r\nX: ")
        while not is_closed(slow):
            assert time.monotonic() - began < 30 and foyer.get("/").status == 200
            slow.send(b"x")
            time.sleep(0.5)
        assert time.monotonic() - began > 9


@pytest.mark.parametrize("header, most", [("Cookie", 12_000), ("Referer", 16_200)])
def test_a_request_may_be_as_long_as_the_manual_says(foyer, header, most):
    foyer.start_board()
    for size, status in [(most, 200), (16_400, 431), (29_000, 431)]:
        text = ("; ".join(f"c{number}={'x' * 400}" for number in range(99)))[:size]
        assert foyer.get("/scores.json", **{header: text}).status == status


def test_a_port_that_is_taken_is_named(foyer):
    with socket.create_server(("127.0.0.1", foyer.port)):
        result = subprocess.run(foyer.board.command, capture_output=True, text=True)
    assert result.returncode == 1 and f"127.0.0.1:{foyer.port}: Address already" in result.stderr


def test_the_logo_keeps_its_transparency_and_the_look_follows_the_service_menu(foyer):
    Image.new("RGBA", (30, 10), (200, 100, 0, 128)).save(foyer.path / "logo.png")
    foyer.add_settings("[theme]\nlogo = logo.png")
    foyer.start_board()
    (foyer.path / "served.png").write_bytes(foyer.get("/logo.png").body)
    assert Image.open(foyer.path / "served.png").getpixel((9, 9)) == pytest.approx(
        (200, 100, 0, 128), abs=2
    )
    before = scores_json(foyer)["look"]
    (foyer.data / "menu.conf").write_text("[game]\nlanguage = de\n[theme]\npreset = night")

    def changed():
        try:
            return scores_json(foyer)["look"] != before
        except ConnectionError:
            return False

    wait_until(changed, "the new look")
    assert b"--court: #1b2145;" in foyer.get("/colours.css").body
    assert b"lang='de'" in foyer.get("/").body and b">HEUTE<" in foyer.get("/").body


@pytest.mark.parametrize("size", ["480x320", "720x720", "1080x1920"])
@pytest.mark.parametrize("screen", ["qr-code", "own-row"])
def test_a_code_can_be_read_in_a_dark_theme(home, screen, size):
    home.conf.write_text("[board]\nurl = https://scores.example.org/fair/\n[theme]\npreset = night")
    home.preview(screen, size)
    read = subprocess.run(
        ["zbarimg", "-q", "--raw", "--nodbus", home.path / "preview.png"], capture_output=True
    )
    assert read.stdout == b"https://scores.example.org/fair/\n"


@pytest.mark.parametrize("size", ["480x320", "1080x1920"])
def test_the_longest_entry_code_can_be_read_beside_the_ticket(home, size):
    form = "https://example.org/" + "x" * 150
    home.conf.write_text(f"[contest]\nentry_url = {form}?{{ticket}}&{{score}}&{{mode}}")
    home.preview("contest-ticket", size)
    read = subprocess.run(
        ["zbarimg", "-q", "--raw", "--nodbus", home.path / "preview.png"], capture_output=True
    )
    assert read.stdout.decode() == f"{form}?WM7K4C&175&classic\n"


def test_a_phone_stays_on_the_days_table_when_a_contest_starts(venue):
    cabinet = venue.cabinet("foyer")
    cabinet.table.write_text(f"name,score,mode,date\nADA,9,classic,{time.strftime('%F %T')}\n")
    soon = time.strftime("%F %T", time.localtime(time.time() + 1))
    cabinet.add_settings(f"[contest]\nstarts = {soon}\nends = {noon(2)}")
    wait_until(lambda: "contest" in cabinet.run("scores", "--current").lower(), "the start")
    page = cabinet.start_board().get("/?table=today&mode=classic").body.decode()
    assert "data-address='?table=today" in page and "ADA" in page
