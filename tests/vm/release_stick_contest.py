"""Contests: on one stick as the guide has it, and on two through a cut cable and a changed end."""

import contextlib
import csv
import io
import re

import pytest

import menu
from hands import Arrows, Mouse
from kiosk import CLASSIC_ONLY
from stick import SCREEN, Pc, Stick, cable
from venue import free_port
from waiting import wait_until

PASSWORD = "correct horse battery"
SEEDS = {"BOB": 32, "DAN": 19, "EVE": 24, "CAT": 35, "FAY": 59}  # from the lowest score up
SETTINGS = (
    CLASSIC_ONLY
    + """[cabinet]
name = {name}
[contest]
name = Spring Fair
prize = A bicycle
daily_prize = A cake
winners = 3
starts = 2035-05-01 10:00
ends = {ends}
"""
)
BOARD = (
    "bash -c 'exec 3<>/dev/tcp/catchcourt-default.local/8080; "
    'printf "GET /scores.json HTTP/1.0\\r\\n\\r\\n" >&3; cat <&3\''
)


@contextlib.contextmanager
def switched_on(sticks, clock, capture, joined):
    wire, common = f"127.0.0.1:{free_port()}", [*SCREEN, "-rtc", f"base={clock}", "-S"]
    common += ["-device", "usb-mouse"]  # without one, the status names that fault
    tap = ["-object", f"filter-dump,id=tap,netdev=cable,file={capture}"]
    with Pc(sticks[0], devices=common + cable(1, f"listen={wire}") + tap) as hub:
        with Pc(sticks[1], devices=common + cable(2, f"connect={wire}")) as other:
            other.qmp("set_link", name="cable", up=joined)
            for pc in (hub, other):
                pc.qmp("cont")
            yield hub.log_in(), other.log_in()


def winners(stick):
    text = (stick.read("winners.csv") or b"").decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def await_result(stick, words):
    wait_until(lambda: [row for row in winners(stick)[:1] if words in row["result"]], words, 240, 1)


@pytest.mark.alone
def test_both_sticks_name_the_same_winners_and_the_cable_carries_no_secret(tmp_path):
    sticks = [Stick(tmp_path / name).open_to_tests() for name in ["hall", "yard"]]
    for stick, role in zip(sticks, ["on", "off"]):
        player = stick.add_tool("play-rounds")
        stick.save("machine.conf", f"venue_password = {PASSWORD}\nhub = {role}\n")
        settings = SETTINGS.format(name=stick.path.name, ends="2035-05-03 18:00")
        stick.save("catchcourt.conf", settings)
    scores = {}

    def play(pc, name, seed):
        scores[name] = int(pc.run(f"{player} /etc/catchcourt {seed} 1 {name}").split()[-1])
        wait_until(lambda: f"\n{name},".encode() in (pc.stick.read("highscores.csv") or b""), name)

    # The first day's best round is played after the cable is cut, and then the plugs are pulled.
    with switched_on(sticks, "2035-05-01T12:00:00", tmp_path / "1.pcap", True) as (hub, other):
        other.await_network("Venue: linked, 2 in all", 240)
        with Mouse(other) as mouse:
            scores["ADA"] = mouse.visit("ADA")["score"]
        play(hub, "BOB", SEEDS["BOB"])
        for pc in (hub, other):
            wait_until(lambda: {row["name"] for row in pc.scores()} == set(scores), "both rounds")
        assert '"BOB"' in other.run(BOARD)
        other.qmp("set_link", name="cable", up=False)
        play(other, "CAT", SEEDS["CAT"])
        assert hub.notices() == other.notices() == ""

    # The end is brought forward on the hub alone, and the other cannot hear of it.
    sticks[0].save("catchcourt.conf", SETTINGS.format(name="hall", ends="2035-05-02 13:00"))
    with switched_on(sticks, "2035-05-02T12:00:00", tmp_path / "2.pcap", False) as (hub, other):
        play(hub, "DAN", SEEDS["DAN"])
        play(other, "EVE", SEEDS["EVE"])
        await_result(sticks[0], "leading, until 2035-05-02 13:00")
        await_result(sticks[1], "leading, until 2035-05-03 18:00")

    with switched_on(sticks, "2035-05-02T12:58:00", tmp_path / "3.pcap", False) as (hub, other):
        await_result(sticks[0], "provisional; waiting to hear from yard")
        wait_until(lambda: other.run("date +%H") == "13", "the end, by the other's clock")
        play(other, "FAY", SEEDS["FAY"])
        wait_until(lambda: [row["name"] for row in winners(sticks[1])][:1] == ["FAY"], "a new lead")
        other.qmp("set_link", name="cable", up=True)
        wait_until(
            lambda: {row["result"] for stick in sticks for row in winners(stick)} == {"final"}
            and winners(sticks[0]) == winners(sticks[1]) != [],
            "one final result",
            240,
            1,
        )
        for pc in (hub, other):
            assert {row["name"]: row["score"] for row in pc.scores()} == scores
        tickets = {row["name"]: row["ticket"] for row in hub.scores()}

    print("\n" + sticks[0].read("winners.csv").decode())
    assert sticks[0].read("winners.csv") == sticks[1].read("winners.csv")
    assert sorted(scores, key=scores.get) == ["ADA", "BOB", "DAN", "EVE", "CAT", "FAY"]
    assert [(row["day"], row["prize"], row["name"]) for row in winners(sticks[0])] == [
        ("", "A bicycle", "CAT"),
        ("", "A bicycle", "EVE"),
        ("", "A bicycle", "DAN"),
        ("2035-05-01", "A cake", "CAT"),
        ("2035-05-02", "A cake", "EVE"),
    ]
    for row in winners(sticks[0]):
        assert (row["ticket"], row["proved"]) == (tickets[row["name"]], "yes")

    # The board's answer shows that the capture holds what is sent in the clear.
    traffic = b"".join(path.read_bytes() for path in tmp_path.glob("*.pcap"))
    assert b'"BOB"' in traffic and len(set(tickets.values())) == 6
    for secret in [PASSWORD, *tickets.values(), "catchcourt/default/"]:
        assert secret.encode() not in traffic
    print(f"{len(traffic)} bytes were captured")


def fill_in(stick, file, **values):
    """As the guide says: takes the # off a line, and puts in a value."""
    text = stick.read(file).decode("utf-8-sig").replace("\r\n", "\n")
    for key, value in values.items():
        *_, last = re.finditer(rf"(?m)^#?{key} =.*", text)  # the cabinet's name is the first
        text = f"{text[:last.start()]}{key} = {value}{text[last.end():]}"
    stick.save(file, text)


def test_the_guide_leads_from_nothing_to_the_prize_through_a_slip(tmp_path):
    stick = Stick(tmp_path / "stick").open_to_tests()
    fill_in(stick, "machine.conf", timezone="Europe/Berlin")
    contest = dict(name="Spring Fiar", prize="A bicycle", winners=1, modes="classic", pin=menu.PIN)
    fill_in(stick, "catchcourt.conf", starts="2035-05-07 10:00", ends="2035-05-09 18:00", **contest)
    with Pc(stick, devices=[*SCREEN, "-rtc", "base=2035-05-07T10:00:00"]) as pc:
        assert pc.log_in().notices() == "" and pc.warning("clock")
        with Arrows(pc) as keyboard:
            pc.run("systemctl restart catchcourt")  # the question goes before SSH comes
            pc.await_listening("clock question")
            for screen, keys in [("pin", ["up", "ret"]), ("clock", [*menu.PIN, "ret"])]:
                for key in keys:
                    keyboard.tap(key)
                pc.await_listening(screen)
            for key in ["up", "ret"]:
                keyboard.tap(key)
            wait_until(lambda: not pc.warning("clock"), "the time to be confirmed")
        pc.run("systemctl restart catchcourt")
        with Mouse(pc) as mouse:
            score = mouse.visit("ADA")["score"]
        wait_until(lambda: [row["name"] for row in winners(stick)] == ["ADA"], "the leader", 20, 1)
        [ticket] = [row["ticket"] for row in pc.scores()]

    # The plug is pulled, and the name is mended before the last evening.
    fill_in(stick, "catchcourt.conf", name="Spring Fair")
    with Pc(stick, devices=[*SCREEN, "-rtc", "base=2035-05-09T15:58:30"]) as pc:
        await_result(stick, "final")
        pc.keep_picture("guide-winners")
    [row] = winners(stick)
    assert [row[key] for key in ["name", "score", "ticket", "prize", "proved", "warning"]] == [
        *("ADA", str(score), ticket, "A bicycle", "yes", "")
    ]
