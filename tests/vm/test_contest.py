"""A prize contest, from its start to a ticket looked up."""

import json
import re

import pytest

import menu
import sight
from hands import Arrows, Mouse
from kiosk import CLASSIC_ONLY, DATA
from qemu import SHARED
from waiting import wait_until

BUSY_DAY = 10_000


def write_a_busy_day(kiosk):
    """As the last release kept it, so the kiosk takes it in with the next round."""
    rows = [
        f"BOT,1,classic,1,2.0,2030-06-01T09:00:00+00:00,touch,{n},r20300601x{n:014x},hall,HX7T9C,"
        for n in range(1, BUSY_DAY + 1)
    ]
    header = "name,score,mode,catches,seconds,date,input,round,id,cabinet,ticket,contest"
    (SHARED / "busy-day.csv").write_text("\n".join([header, *rows, ""]))
    kiosk.run("install -D /mnt/busy-day.csv /run/archive/2030-06-01.csv")
    kiosk.run(f"chown -R catchcourt /run/archive; flock {DATA} mv /run/archive {DATA}")


def shows_the_winners(kiosk):
    """That page alone has a red bar across the second quarter of the court, and gold below."""
    court = kiosk.look().resize((320, 320), box=kiosk.court)
    bar, below = court.crop((0, 80, 320, 145)), court.crop((0, 160, 320, 220))
    return sight.share(bar, sight.RED) > 0.7 and sight.share(below, sight.RED) < 0.1


@pytest.mark.long
def test_two_minutes_from_the_start_to_a_ticket(machine):
    kiosk = machine.restore()

    def contest():
        return kiosk.attempt("catchcourt scores --contest")[1]

    def play(name):
        with Mouse(kiosk) as mouse:
            score = mouse.visit(name)["score"]
        kiosk.keep_picture(f"ticket-{name}")
        return score

    kiosk.run("date -s '2030-06-01 11:59:45'")
    kiosk.restart(
        CLASSIC_ONLY + "[cabinet]\nname = Foyer\n[contest]\nname = Noon Cup\nprize = A cake\n"
        "starts = 2030-06-01 12:00\nends = 2030-06-01 12:02"
    )
    write_a_busy_day(kiosk)
    wait_until(lambda: "on until 2030-06-01 12:02" in contest(), "the start", every=1)
    scores = {"ADA": play("ADA")}
    peak = re.search(r"VmHWM:\s*(\d+)", kiosk.run(f"cat /proc/{kiosk.unit('MainPID')}/status"))[1]
    print(f"\npeak resident memory on a day of {BUSY_DAY} rounds: {peak} kB")
    assert int(peak) < 32 * 1024

    kiosk.run("systemctl restart catchcourt")
    scores["BOB"] = play("BOB")
    wait_until(lambda: shows_the_winners(kiosk), "the winners", 200, every=1)
    kiosk.keep_picture("winners")
    assert "final, ended 2030-06-01 12:02" in contest()

    play("CAT")
    rows = json.loads(kiosk.run("catchcourt scores --contest --json"))
    assert {row["name"]: row["score"] for row in rows} == scores
    name, ticket = max(scores, key=scores.get), rows[0]["ticket"]
    found = kiosk.run(f"catchcourt scores --ticket '{ticket[:3].lower()} {ticket[3:]}'")
    print(found)
    assert f"{name}, {scores[name]} in classic" in found and "on Foyer; #1 of 2, Noon Cup" in found
    assert "\n3 verified" in kiosk.run("catchcourt verify")
    result = json.loads(kiosk.run("catchcourt winners --json"))
    assert result["final"] and result["winners"] == [{**row, "proved": True} for row in rows]


def test_a_round_moves_into_the_contest_when_the_clock_gets_the_time_late(machine):
    kiosk = machine.restore()
    kiosk.run("date -s '2030-06-01 09:00'")
    kiosk.restart(CLASSIC_ONLY + "[contest]\nstarts = 2030-06-01 11:00\nends = 2030-06-01 18:00")
    with Mouse(kiosk) as mouse:
        mouse.visit("ADA")
    kiosk.run("date -s '+3 hours'")
    wait_until(lambda: "ADA" in kiosk.attempt("catchcourt winners")[1], "the round to move")
    assert kiosk.scores()[0]["date"].startswith("2030-06-01T12:0")


@pytest.mark.long
def test_a_machine_with_no_clock_asks_for_the_time_at_each_start_of_a_contest(machine):
    kiosk = machine.restore()
    warning, socket = "/run/catchcourt-clock/warnings/clock", "/run/catchcourt-clock/socket"
    assert not kiosk.succeeds(f"test -e {warning} -o -e {socket}")

    # As a Pi that was switched off on the evening before.
    kiosk.run("(cd /sys/bus/pnp/drivers/rtc_cmos && echo 00:* >unbind)")
    kiosk.run("date -s '2030-05-31 12:00'; systemctl stop catchcourt-clock")
    kiosk.restart(CLASSIC_ONLY + "[contest]\nstarts = 2030-06-01 11:00\nends = 2030-06-30 18:00")
    with Arrows(kiosk) as keyboard:
        kiosk.await_listening("clock question")
        kiosk.keep_picture("no-clock")
        menu.press(keyboard, "down", "ret")
        kiosk.await_listening("clock")
        menu.press(keyboard, "down", "right", "up", *["right"] * 4, "ret")
        wait_until(lambda: not kiosk.succeeds(f"test -e {warning}"), "the warning to go")
    assert kiosk.run("date '+%F %H'") == "2030-06-30 12"
    wait_until(lambda: "on until" in kiosk.attempt("catchcourt scores --contest")[1], "the start")

    kiosk.run("systemctl restart catchcourt")
    assert not kiosk.succeeds(f"test -e {warning}")

    # A time server answers the question too.
    kiosk.run("systemctl restart catchcourt-clock")
    kiosk.await_screen("clock question")
    kiosk.run("install -D /dev/null /run/systemd/timesync/synchronized")
    wait_until(lambda: not kiosk.succeeds(f"test -e {warning}"), "the warning to go")
