"""What the operator's page does, as the commands then see it."""

import csv
import io
import json
import socket
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from fair import hold_a_fair, noon
from phone import Phone, picture
from venue import await_agreement
from waiting import let_pass, wait_until

CLASSIC = "[game]\nmodes = classic\n"
LOGO, SLIDES = "a" * 16, "b" * 16


@pytest.fixture
def foyer(venue):
    return venue.cabinet("foyer", CLASSIC).start_admin()


@pytest.fixture
def phone(foyer):
    return Phone(foyer).pair()


def names(cabinet, *words):
    return sorted(row["name"] for row in cabinet.scores(*words))


def the_contest(phone):
    [contest] = phone.get("/contests.json")["contests"]
    return contest


def test_rounds_are_listed_latest_first_and_found_by_name_score_or_ticket(foyer, phone):
    assert phone.get("/rounds.json")["rounds"] == []
    foyer.play(2, "Zoë")
    [(_, _, score)] = foyer.play(1, "BOB")
    [bob] = [row for row in foyer.scores() if row["name"] == "BOB"]
    assert [row["name"] for row in phone.get("/rounds.json")["rounds"]] == ["BOB", "Zoë", "Zoë"]
    for typed, count in ("OË", 2), (bob["ticket"].lower(), 1), ("%", 0):
        assert len(phone.get("/rounds.json", find=typed)["rounds"]) == count
    assert bob["id"] in [row["id"] for row in phone.get("/rounds.json", find=score)["rounds"]]


def test_each_edit_is_only_described_until_it_is_agreed_and_can_be_undone(foyer, phone):
    [(rude, _, _)] = foyer.play(1, "RUDE")
    foyer.play(2, "STAFF")
    steps = [
        ("/rename", {"id": rude, "new_name": "ADA "}, ["ADA", "STAFF", "STAFF"]),
        ("/rename-all", {"name": "staff", "new_name": "CREW"}, ["ADA", "CREW", "CREW"]),
        ("/remove-all", {"name": "CREW"}, ["ADA"]),
        ("/remove", {"id": rude}, []),
    ]
    history = []
    for path, details, after in steps:
        history.append(names(foyer))
        assert not phone.post(path, **details, agreed="something else")["done"]
        assert names(foyer) == history[-1]
        phone.change(path, **details)
        assert names(foyer) == after
    assert "has been removed" in phone.refusal("/rename", id=rude, new_name="EVE")
    for before in reversed(history):
        phone.change("/undo")
        assert names(foyer) == before
    assert "no edit" in phone.refusal("/undo")
    for name in "", "X" * 99, "A\x1bB":
        assert "printable" in phone.refusal("/rename", id=rude, new_name=name)


def test_a_blocked_name_reaches_linked_cabinets_until_it_is_allowed(venue):
    first, second = (Phone(each.start_admin()).pair() for each in venue.linked("foyer", "bar"))
    first.change("/block", name="RUDE")
    wait_until(lambda: second.get("/rounds.json")["blocked"] == ["RUDE"], "the block")
    second.change("/block", name="RUDE", allow=True)
    wait_until(lambda: first.get("/rounds.json")["blocked"] == [], "its end")
    wait_until(lambda: len(first.get("/cabinets.json")["cabinets"]) == 2, "both cabinets")


def test_a_contest_from_its_start_to_the_winners_ticket(venue):
    foyer, bar = venue.linked("foyer", "bar", settings=CLASSIC)
    phone = Phone(foyer.start_admin()).pair()
    assert "ends" in phone.refusal("/contest", changes={"name": "Cup"})
    assert "winners" in phone.refusal("/contest", changes={"ends": noon(2), "winners": "many"})
    plan = {"name": "Cup", "prize": "Tea # 2", "winners": "1", "ends": noon(2).replace(" ", "T")}
    assert "on at once" in phone.change("/contest", changes=plan)
    wait_until(lambda: "Cup" in bar.run("winners", check=False), "the contest on the other")
    bar.play(2, "ADA")
    await_agreement([foyer, bar], 2, "--contest")
    best, second = foyer.scores("--contest")
    id = the_contest(phone)["id"]
    assert "in place of" in phone.change("/contest", id=id, changes={"ends": noon(3)})
    assert "changes who wins Cup" in phone.post("/remove", id=best["id"])["says"]
    assert not phone.get("/ticket.json", code=best["ticket"])[0]["prizes"][0]["final"]

    let_pass(1, "the second in which the rounds began")
    phone.change("/end-contest", id=id)
    wait_until(lambda: the_contest(phone)["result"]["final"], "the result", 120, 0.5)
    [prize] = phone.get("/ticket.json", code=best["ticket"].lower())[0]["prizes"]
    assert (prize["prize"], prize["proved"], prize["final"]) == ("Tea # 2", True, True)
    assert phone.get("/ticket.json", code=second["ticket"])[0]["prizes"] == []
    result = the_contest(phone)["result"] | {"clock_fault": None}
    assert result == json.loads(foyer.run("winners", "--json"))
    assert b"no round has" in phone.ask("GET", "/ticket.json?code=222222").body
    assert "opens the contest again" in phone.change("/contest", id=id, changes={"ends": noon(4)})


def test_an_earlier_end_says_which_rounds_and_winners_it_costs(venue):
    fair = hold_a_fair(venue, ends=2).start_admin()
    phone = Phone(fair).pair()
    ends = noon(-3).replace("12:00", "18:00")
    says = phone.post("/contest", id=the_contest(phone)["id"], changes={"ends": ends})["says"]
    for words in "over at once", "will no longer count: 2", "classic: ADA 300, CAT 100":
        assert words in says
    assert "BOB" in names(fair, "--contest")


def test_two_phones_that_edit_at_once_lose_nothing(foyer, phone):
    other = Phone(foyer).pair()
    phone.change("/contest", changes={"name": "Cup", "ends": noon(2)})
    id, rounds = the_contest(phone)["id"], [id for id, _, _ in foyer.play(8, "OLD")]

    def work(one, ids, contest, look):
        for each in ids:
            details = {"id": each, "new_name": each[:8]}
            answer = one.post("/rename", **details)
            while not answer["done"]:
                answer = one.post("/rename", **details, agreed=answer["says"])
        one.change("/contest", id=id, changes=contest)
        one.change("/look", changes=look)

    jobs = [
        (phone, rounds[::2], {"prize": "Tea"}, {"title": "Fair"}),
        (other, rounds[1::2], {"name": "Plate"}, {"language": "de"}),
    ]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda job: work(*job), jobs))
    assert names(foyer) == sorted(each[:8] for each in rounds)
    assert [the_contest(phone)["plan"][key] for key in ["name", "prize"]] == ["Plate", "Tea"]
    assert [phone.get("/look.json")[key] for key in ["title", "language"]] == ["Fair", "de"]

    # What one agreed to is no longer what would happen.
    asked = phone.post("/undo")["says"]
    other.change("/remove", id=rounds[0])
    assert not phone.post("/undo", agreed=asked)["done"] and len(names(foyer)) == len(rounds) - 1


def has_colour(file, colour):
    return colour in {each for _, each in Image.open(file).convert("RGB").getcolors(1 << 20)}


def test_the_look_is_seen_before_it_is_applied_and_is_in_the_backup(venue, foyer, phone, tmp_path):
    def on_cabinet(screen, colour):
        foyer.run("preview", "--screen", screen, "--size", "800x450", "--png", tmp_path / "a.png")
        return has_colour(tmp_path / "a.png", colour)

    assert phone.upload(LOGO, 1, picture("#123456")).status == 200
    assert phone.upload(SLIDES, 1, picture("#654321")).status == 200
    changes = {"logo": LOGO, "slides": SLIDES, "court": "#aaffee", "title": 'Joe\'s "Bar" # 1'}
    seen = [("title", (0x12, 0x34, 0x56)), ("slide", (0x65, 0x43, 0x21))]
    seen.append(("round", (0xAA, 0xFF, 0xEE)))
    for name, colour in seen:
        preview = phone.get("/screen.png", name=name, changes=json.dumps(changes))
        assert has_colour(io.BytesIO(preview), colour)
    assert not on_cabinet(*seen[0]) and not on_cabinet(*seen[2])
    phone.change("/look", changes=changes)
    assert all(on_cabinet(*each) for each in seen)
    assert phone.get("/look.json")["title"] == changes["title"]

    foyer.play(2, "ADA")
    (foyer.path / "link.password").touch(0o600)
    backup = zipfile.ZipFile(io.BytesIO(phone.get("/backup.zip")))
    assert {f"restore/theme/{LOGO}/1.png", "restore/menu.conf"} <= set(backup.namelist())
    assert not [name for name in backup.namelist() if "admin/" in name or "password" in name]
    backup.extractall(tmp_path)
    new = venue.cabinet("new")
    new.run("scores", "merge", tmp_path / "restore", "--yes")
    assert new.leaders() == foyer.leaders() and "2 verified" in new.run("verify", "--strict")

    phone.change("/look", changes={"reset": True})
    assert not on_cabinet(*seen[0]) and not list((foyer.data / "theme").iterdir())


def test_colours_that_would_hide_each_other_are_saved_as_mended(foyer, phone):
    ball = phone.get("/look.json")["colours"]["ball"]
    phone.change("/look", changes={"court": ball, "accent": "#7a1fa2"})
    colours = phone.get("/look.json")["colours"]
    assert colours["court"] != colours["ball"] and "#7a1fa2" in foyer.run("config")


def test_a_name_stays_text_in_the_downloads(foyer, phone):
    [(id, _, _)] = foyer.play(1)
    phone.change("/contest", changes={"name": "<i>Cup", "starts": noon(-1), "ends": noon(1)})
    phone.change("/rename", id=id, new_name="=1+<b>")
    [row] = csv.DictReader(io.StringIO(phone.get("/scores.csv").decode("utf-8-sig")))
    assert row["name"] == "'=1+<b>" and row["ticket"] == foyer.scores()[0]["ticket"]
    page = phone.get("/stats.html", contest=1).decode()
    assert "=1+&" in page and "<b>" not in page and "<i>" not in page


def test_the_time_and_the_zone_go_to_the_sticks_helper(venue, phone, tmp_path):
    now, heard = int(time.time()), []
    assert "timedatectl" in phone.refusal("/clock", seconds=now, zone="Asia/Tokyo")

    def answer():
        with helper.accept()[0] as connection:
            heard.append(connection.recv(99))
            connection.sendall(b"done\n")

    with socket.create_server(str(tmp_path / "helper"), family=socket.AF_UNIX) as helper:
        stick = venue.cabinet("stick").start_admin(CATCHCOURT_HELPER=str(tmp_path / "helper"))
        phone = Phone(stick).pair()
        threading.Thread(target=answer, daemon=True).start()
        assert "zone" in phone.refusal("/clock", seconds=now, zone="../../../etc/localtime")
        assert "clock is wrong" in phone.refusal("/clock", seconds=5, zone="Asia/Tokyo")
        phone.change("/clock", seconds=now, zone="Asia/Tokyo")
    assert heard == [f"clock @{now}\n".encode()]
    assert (stick.data / "zone").read_text() == f"{now} Asia/Tokyo\n"


def test_a_mistake_in_the_settings_is_among_the_warnings(venue, phone):
    assert phone.get("/cabinets.json")["warnings"] == {}
    mistaken = venue.cabinet("mistaken", "[sound]\nvolume = loud\n").start_admin()
    warnings = Phone(mistaken).pair().get("/cabinets.json")["warnings"]
    assert "have a mistake" in warnings["settings"] and "loud" not in warnings["settings"]


def test_a_change_of_a_days_winner_is_announced_and_a_later_contest_names_its_start(venue):
    fair = hold_a_fair(venue, 2).start_admin()
    phone = Phone(fair).pair()
    phone.change("/contest", id=the_contest(phone)["id"], changes={"winners": "1"})
    says = phone.post("/remove-all", name="BOB")["says"]
    assert f"daily prize of {noon(-2)[:10]} in classic: ada 200." in says
    assert says.count("changes who wins") == 1
    assert f"starts, at {noon(2)}" in phone.post("/contest", changes={"ends": noon(5)})["says"]


def test_a_new_zone_moves_the_files_start_and_not_an_end_that_a_phone_has_set(venue, monkeypatch):
    def instants():
        plan = the_contest(Phone(fair).pair())["plan"]
        return [plan[key] for key in ["starts", "ends"]]

    monkeypatch.setenv("TZ", "UTC")
    fair = hold_a_fair(venue, 2).start_admin()
    starts, _ = instants()
    phone = Phone(fair).pair()
    phone.change("/contest", id=the_contest(phone)["id"], changes={"ends": noon(4)})
    fair.admin.stop()
    fair.start_admin(TZ="Etc/GMT-3")
    assert instants() == [starts, noon(4).replace("12:00", "15:00")]


def test_a_colour_that_another_phone_has_changed_meanwhile_is_asked_about_again(phone):
    asked = phone.post("/look", changes={"court": "#aaffee"})["says"]
    phone.change("/look", changes={"court": "#ffeeaa"})
    assert not phone.post("/look", changes={"court": "#aaffee"}, agreed=asked).get("done")
