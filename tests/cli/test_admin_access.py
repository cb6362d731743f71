"""Who may use the operator's page."""

import json
import re
import shutil
import socket
import subprocess

import pytest

from conftest import ROOT, SANITIZED, clock_at
from fair import noon
from phone import Phone, picture
from waiting import wait_until

TABLE = (ROOT / "src/programs/admin/routes.c").read_text()
ROUTES = [each for each in re.findall(r'{(GET|POST), "(.*?)"', TABLE) if each[1] != "/pair"]
SET = "0123456789abcdef"


@pytest.fixture
def foyer(venue):
    made = venue.cabinet("foyer", f"[contest]\nname = Cup\nends = {noon(2)}")
    made.play(3, "SECRET")
    return made.start_admin()


def files_of(cabinet):
    return {path: path.read_bytes() for path in cabinet.data.rglob("*") if path.is_file()}


def agreed_bodies(foyer, phone):
    """For each route, what would change something if it were let in."""
    row, [contest] = foyer.scores()[0], phone.get("/contests.json")["contests"]
    phone.change("/block", name="RUDE")
    bodies = {}
    for path in [path for method, path in ROUTES if method == "POST"]:
        details = {"id": contest["id"] if "contest" in path else row["id"], "name": "SECRET"}
        details["new_name"] = "EVE"
        details["changes"] = {"prize" if "contest" in path else "title": "Mine"}
        answer = phone.ask("POST", path, json.dumps(details))
        says = json.loads(answer.body)["says"] if answer.status == 200 else ""
        bodies[path] = json.dumps({**details, "agreed": says})
    assert sum('"agreed": ""' not in body for body in bodies.values()) >= 9
    return bodies


def try_every_route(phone, bodies, **headers):
    query = f"?set={SET}&number=1&code={phone.cabinet.scores()[0]['ticket']}"
    answers = {}
    for method, path in ROUTES:
        body, kind = bodies.get(path), "application/json"
        if path == "/upload":
            body, kind = picture("red"), "image/png"
        answers[path] = phone.ask(method, path + query, body, Content_Type=kind, **headers)
    return answers


def test_with_no_pairing_no_route_gives_or_changes_anything(foyer):
    assert len(ROUTES) + 1 == len(re.findall(r'(?m)^    {.*"/', TABLE)) > 25
    paired = Phone(foyer).pair()
    bodies, name = agreed_bodies(foyer, paired), paired.cookie.split("=")[0]
    [mark] = (foyer.data / "admin/phones").iterdir()
    code = foyer.pairing_link().split("=")[1]
    before, stranger = files_of(foyer), Phone(foyer)
    for stranger.cookie in ["", f"{name}=", f"{name}={mark.name}", f"{name}={code}", f"{name}=.."]:
        answers = try_every_route(stranger, bodies).values()
        assert {answer.status for answer in answers} == {401}
        [body] = {answer.body for answer in answers}
        assert b"not paired" in body and b"SECRET" not in body
    assert files_of(foyer) == before

    shutil.rmtree(foyer.data / "admin/phones")
    assert {each.status for each in try_every_route(paired, bodies).values()} == {401}


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "https://example.org"}, {"Origin": "null"}, {"Sec_Fetch_Site": "same-site"}],
)
def test_another_site_cannot_make_a_paired_browser_act(foyer, headers):
    phone = Phone(foyer).pair()
    bodies = agreed_bodies(foyer, phone)
    before = files_of(foyer)
    answers = try_every_route(phone, bodies, **headers)
    assert "frame-ancestors 'none'" in answers.pop("/").getheader("Content-Security-Policy")
    assert {answer.status for answer in answers.values()} == {403}
    assert phone.ask("POST", "/remove", bodies["/remove"], Content_Type="text/plain").status == 415
    assert phone.ask("GET", "/undo").status == 405
    assert files_of(foyer) == before
    assert json.loads(phone.ask("POST", "/remove", bodies["/remove"]).body)["done"]


def test_a_link_works_once_and_for_ten_minutes_and_guesses_are_slowed(foyer):
    link, first, second = foyer.pairing_link(), Phone(foyer), Phone(foyer)
    assert re.fullmatch(rf"https://127.0.0.1:{foyer.admin_port}/pair\?code=[0-9a-f]{{32}}", link)
    assert first.ask("HEAD", link[link.index("/pair"):]).status == 405  # a preview of the link
    cookie = first.open(link).getheader("Set-Cookie")
    assert {"Secure", "HttpOnly", "SameSite=Strict"} <= set(cookie.split("; "))
    assert second.open(link).status == 403 and not second.cookie

    old = foyer.pairing_link(clock_at("-601 seconds"))
    wait_until(lambda: second.open(old).status == 403, "a second guess")
    abandoned, good = foyer.pairing_link(), foyer.pairing_link()
    wait_until(lambda: second.open(abandoned).status == 403, "a third guess")
    assert second.open(good).status == 429
    wait_until(lambda: second.open(good).status == 200, "the wait to end")
    assert first.get("/rounds.json") == second.get("/rounds.json")


def test_a_restart_keeps_the_certificate_and_the_phones_and_only_the_owner_can_read_them(foyer):
    def certificate():
        connection = phone.connect()
        connection.connect()
        with connection.sock:
            return connection.sock.getpeercert(True)

    phone = Phone(foyer).pair()
    before = certificate()
    foyer.admin.stop()
    foyer.start_admin()
    assert certificate() == before and phone.get("/rounds.json")["rounds"]
    assert (foyer.data / "admin").stat().st_mode & 0o077 == 0
    secret = phone.cookie.split("=")[1]
    assert not any(secret in f"{path}{text}" for path, text in files_of(foyer).items())
    with socket.create_connection(("127.0.0.1", foyer.admin_port), 30) as plain:
        plain.sendall(f"GET / HTTP/1.0\r\nCookie: {phone.cookie}\r\n\r\n".encode())
        assert b"HTTP" not in plain.recv(99)


@pytest.mark.parametrize("path, size", [(f"/upload?set={SET}&number=1", 12 << 20), ("/look", 8192)])
def test_a_body_past_the_limit_is_refused_before_it_is_sent(foyer, path, size):
    phone = Phone(foyer).pair()
    kind = "image/png" if "upload" in path else "application/json"
    assert phone.ask("POST", path, Content_Type=kind, Content_Length=str(size + 1)).status == 413
    assert phone.ask("POST", path, Content_Type=kind, Transfer_Encoding="chunked").status == 411


def test_an_upload_must_be_a_picture_and_stays_in_its_folder(foyer):
    phone = Phone(foyer).pair()
    before = files_of(foyer)
    assert b"PNG" in phone.upload(SET, 1, b"<svg onload=alert(1)>").body
    assert phone.upload(SET, 1, picture("red")[:60]).status == 422
    for name, number in ("../../../../../x", 1), (SET, 13), (SET, "../1"):
        assert phone.upload(name, number, b"x").status == 422
    assert "no longer here" in phone.refusal("/look", changes={"logo": "../../admin"})
    assert "no such" in phone.refusal("/look", changes={"preset": "/etc/passwd"})
    assert files_of(foyer) == before


@pytest.mark.skipif(SANITIZED, reason="the sanitizer has memory of its own")
def test_it_stays_small_since_a_child_decodes_and_draws(foyer):
    phone = Phone(foyer).pair()
    assert phone.upload(SET, 1, picture("blue", (5000, 4000), "JPEG"), "image/jpeg").status == 200
    phone.get("/screen.png", name="slide", changes=json.dumps({"slides": SET}))
    phone.change("/look", changes={"slides": SET})
    for method, path in ROUTES * 3:
        phone.ask(method, path, "{}" if method == "POST" else None)
    assert foyer.admin.peak_megabytes() < 25


def test_it_is_off_until_it_is_set_up(venue):
    for words in [], ["--pair"]:
        command = venue.cabinet(f"foyer{len(words)}").admin.command + words
        result = subprocess.run(command, capture_output=True, text=True, timeout=30)
        assert (result.returncode, result.stdout) == (2, "") and "[admin] listen" in result.stderr
