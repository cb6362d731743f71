"""What a link refuses: bad messages, wrong clocks, strangers, and brokers that it cannot trust."""

import glob
import subprocess
import time

import pytest

from conftest import ROOT, SANITIZED
from venue import Broker, await_agreement
from waiting import wait_until


def fnv(data):
    hash = 0xCBF29CE484222325
    for byte in data:
        hash = (hash ^ byte) * 0x100000001B3 % 2**64
    return hash


def seal(kind, body, session, clock_ahead=0, version=1):
    """As catchcourt-link(8) has it."""
    rest = f" {kind} {session:016x} 1 {int(time.time()) + clock_ahead}\n".encode() + body
    return f"catchcourt {version} {fnv(rest):016x}".encode() + rest


def drops(cabinet):
    return [line for line in cabinet.link.log().splitlines() if "dropped" in line]


def test_each_bad_message_costs_one_line_and_changes_nothing(venue):
    [source] = venue.linked("source")
    [(id, mode, score)] = source.play(name="ADA")
    topic, good = venue.broker.first_on("round/+/+")
    source.link.stop()
    venue.broker.stop()
    [bar] = venue.linked("bar")
    body = good.split(b"\n", 1)[1]
    record, replay = body.split(b"\0", 1)
    higher = record.replace(f"ADA,{score},".encode(), f"ADA,{score + 1},".encode())
    cases = [
        (b"hello", "not one of catchcourt's"),
        (bytes(range(256)), "not one of catchcourt's"),
        (good[:-9], "damaged or cut short"),
        (good.replace(b"ADA", b"EVE"), "damaged"),
        (good + bytes(1_200_000), "too large"),
        (seal("round", body, 1, version=2), "newer version"),
        (seal("poem", body, 2), "damaged"),
        (seal("round", higher + b"\0" + replay, 3), f"its replay gives {score}"),
        (seal("round", record + b"\0" + replay[:-5], 4), "its replay"),
        (seal("round", record + b"\0", 5), "it has no replay"),
        (seal("round", record + record.splitlines()[1] + b"\0" + replay, 6), "one played round"),
        (seal("round", body.replace(id.encode(), b"../../../etc/passwd"), 7), "one played round"),
        (seal("report", b'{"node":"1"}\0', 8), "does not belong there"),
    ]
    for count, (payload, cause) in enumerate(cases, 1):
        venue.broker.send(topic, payload)
        wait_until(lambda: len(drops(bar)) == count, cause)
        assert cause in drops(bar)[-1]
    assert bar.scores() == [] and not (bar.data / "archive").exists()

    venue.broker.send(topic, good)
    wait_until(lambda: bar.has(id), "the good one")
    table = bar.table.read_bytes()
    venue.broker.send(topic, good)
    wait_until(lambda: len(drops(bar)) == len(cases) + 1, "the repeat")
    assert "sent twice" in drops(bar)[-1] and bar.table.read_bytes() == table


def test_a_round_that_comes_after_a_later_message_of_its_sender_is_taken(venue):
    [foyer] = venue.linked("foyer")
    [(id, _, _)] = foyer.play()
    topic, round = venue.broker.first_on("round/#")
    foyer.run("scores", "reset", "--current", "--yes")
    later = venue.broker.first_on("schedule/+")
    foyer.link.stop()
    venue.broker.stop()

    [bar] = venue.linked("bar")
    venue.broker.send(*later)
    venue.broker.send(topic, round)
    wait_until(lambda: bar.has(id), "the round", 20)


def test_a_score_that_was_raised_by_hand_goes_nowhere(venue):
    foyer, bar = venue.linked("foyer", "bar")
    [(id, _, score)] = foyer.play(name="ADA")
    await_agreement([foyer, bar], 1)
    foyer.table.write_text(foyer.table.read_text().replace(f"ADA,{score},", "ADA,9999,"))
    [(later, _, _)] = foyer.play()
    wait_until(lambda: bar.has(later), "a later round")
    assert {row["id"]: row["score"] for row in bar.scores()}[id] == score


def test_a_stored_message_that_is_spoiled_is_told_again(venue):
    [foyer] = venue.linked("foyer")
    foyer.play()
    topic, _ = venue.broker.first_on("round/+/+")
    venue.broker.send(topic, b"spoiled", "-r")
    await_agreement([foyer, *venue.linked("bar")], 1)


@pytest.mark.skipif(SANITIZED, reason="libfaketime and the sanitizer both want to be loaded first")
@pytest.mark.parametrize("offset, word", [("+400d", "400 days ahead"), ("-3h", "3 hours behind")])
def test_a_wrong_clock_is_flagged_and_neither_ends_a_contest_nor_pushes_out_rows(
    venue, offset, word
):
    ends = time.strftime("%F %R", time.localtime(time.time() + 7200))
    contest = f"[contest]\nname = Cup\nends = {ends}\n"
    foyer, bar = venue.linked("foyer", "bar", settings=contest)
    count = len(foyer.play(6))
    [library] = glob.glob("/usr/lib/*/faketime/libfaketime.so.1")
    clock = ["env", f"LD_PRELOAD={library}", f"FAKETIME={offset}", "DONT_FAKE_MONOTONIC=1"]
    wrong = venue.cabinet("wrong", contest).start_link(*clock)
    wait_until(lambda: len(wrong.scores()) == count, "the rows")
    wrong.conf.write_text(wrong.conf.read_text().split("[contest]")[0])  # which ends it there
    program = wrong.link.command[0].parents[1] / "catchcourt/catchcourt"
    subprocess.run(
        [*clock, program, "--config-dir", wrong.path, "scores", "reset", "--current", "--yes"],
        check=True,
    )
    total = count + len(wrong.play(3, prefix=clock))

    await_agreement([foyer, bar], total)
    wait_until(lambda: "its clock differs" in foyer.link.log(), "its contests to be dropped")
    assert len(foyer.scores("--current")) == count
    assert ",on," in (foyer.data / "contests.csv").read_text()
    wait_until(lambda: len(foyer.cabinets()) == 3, "the reports")
    faults = {name: each["fault"] for name, each in foyer.cabinets().items()}
    assert faults == {"foyer": None, "bar": None, "wrong": f"its clock is {word}"}


def await_complaint(cabinet, words):
    cabinet.link.start()
    wait_until(lambda: words in cabinet.link.log(), words)
    cabinet.link.stop()


def test_the_shipped_broker_lets_in_only_the_password_and_tls_only_the_right_name(venue, tmp_path):
    def certificate(name, host):
        subprocess.run(
            f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "
            f"-subj /CN={name} "
            f"-addext subjectAltName=IP:{host} -keyout {name}.key -out {name}.pem".split(),
            cwd=tmp_path,
            check=True,
            capture_output=True,
        )

    certificate("broker", "127.0.0.1")
    certificate("other", "127.0.0.1")
    subprocess.run(
        ["mosquitto_passwd", "-c", "-b", tmp_path / "passwd", "stand", "pass word"], check=True
    )
    shipped = (ROOT / "config/mosquitto.conf").read_text()
    venue.broker = Broker(
        tmp_path,
        shipped.replace("listener 1883", "listener {port} 127.0.0.1").replace(
            "/etc/mosquitto/catchcourt.passwd", f"{tmp_path}/passwd"
        )
        + f"certfile {tmp_path}/broker.pem\nkeyfile {tmp_path}/broker.key",
    )
    venue.broker.start()
    (tmp_path / "right").write_text("\ufeffpass word\r\n")
    (tmp_path / "wrong").write_text("password\n")

    def cabinet(name, ca="broker", password="right", user="stand", host="127.0.0.1"):
        return venue.cabinet(
            name,
            f"broker = mqtts://{host}:{venue.broker.port}\nuser = {user}\nca_file = ../{ca}.pem\n"
            + (f"password_file = ../{password}" if password else ""),
        )

    await_complaint(cabinet("stranger", user="", password=""), "does not let this cabinet in")
    await_complaint(cabinet("guesser", password="wrong"), "does not let this cabinet in")
    await_complaint(cabinet("lost", password="none"), "cannot read the password in")
    await_complaint(cabinet("trusting", ca="other"), "certificate verify failed")
    # Another name for 127.0.0.1, and one that needs no /etc/hosts.
    await_complaint(cabinet("misnamed", host="127.1"), "host name verification failed")
    foyer, bar = cabinet("foyer").start_link(), cabinet("bar").start_link()
    await_agreement([foyer, bar], len(foyer.play(2)))
    assert "pass word" not in foyer.run("config") + foyer.link.log()


@pytest.mark.parametrize("name, key", [("link", "[link] broker"), ("board", "[board] listen")])
def test_neither_runs_until_it_is_set_up(venue, name, key):
    cabinet = venue.cabinet("bare")
    cabinet.conf.write_text("")
    result = subprocess.run(getattr(cabinet, name).command, capture_output=True, text=True)
    assert result.returncode == 2 and f"set {key}" in result.stderr
