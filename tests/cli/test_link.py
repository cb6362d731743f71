"""Cabinets keep in step through a real broker."""

import json
import shutil
import signal
import time

from archive import write_archive
from venue import OPEN_BROKER, ROOT, Broker, Venue, await_agreement
from waiting import wait_until

CLASSIC = "[game]\nmodes = classic\n"


def names(cabinet):
    return {row["name"] for row in cabinet.scores()}


def await_proof(cabinet, count):
    proved = f"{count} verified, 0 with no replay"
    wait_until(lambda: proved in cabinet.run("verify"), "the replays")


def await_every_round(cabinets, count):
    def agreed():
        first, *others = (each.rounds() for each in cabinets)
        return len(first) == count and all(first == each for each in others)

    wait_until(agreed, "every round everywhere")


def test_rounds_reach_all_with_their_replays_and_give_the_table_that_a_merge_gives(venue):
    cabinets = venue.linked("foyer", "bar", "stand")
    count = sum(len(each.play(7)) for each in cabinets)
    await_agreement(cabinets, count)
    for each in cabinets:
        await_proof(each, count)
        assert "dropped" not in each.link.log()
    by_stick = venue.cabinet("by-stick")
    by_stick.run("scores", "merge", cabinets[0].path, "--yes")
    assert by_stick.scores() == cabinets[1].scores()
    assert {row["cabinet"] for row in by_stick.scores()} == {"foyer", "bar", "stand"}


def test_a_rename_a_remove_and_a_paste_back_reach_all_from_any_cabinet(venue):
    cabinets = foyer, bar, stand = venue.linked("foyer", "bar", "stand", settings=CLASSIC)
    count = len(foyer.play(4))
    await_agreement(cabinets, count)
    bar.run("scores", "rename", 1, 'Zoë, "Z"', "--yes")
    wait_until(lambda: all('Zoë, "Z"' in names(each) for each in cabinets), "the name")
    stand.run("scores", "remove", 1, "--yes")
    await_agreement(cabinets, count - 1)

    row = (bar.data / "removed.csv").read_text().splitlines()[-1]
    with open(bar.table, "a") as table:
        table.write(row + "\n")
    await_agreement(cabinets, count)
    for name in "TYPED", "AGAIN":  # in a spreadsheet, twice
        foyer.table.write_text(foyer.table.read_text().replace(foyer.scores()[1]["name"], name, 1))
        wait_until(lambda: all(name in names(each) for each in cabinets), "the typed name")
    assert f"{count} verified" in stand.run("verify", "--strict")


def test_a_row_deleted_by_hand_is_removed_everywhere_and_a_stale_save_undoes_nothing(venue):
    cabinets = foyer, bar = venue.linked("foyer", "bar", settings=CLASSIC)
    count = len(foyer.play(4))
    await_agreement(cabinets, count)
    opened = bar.table.read_text()
    header, _, *rest = opened.splitlines(keepends=True)
    bar.table.write_text("".join([header, *rest]))
    await_agreement(cabinets, count - 1)

    bar.table.write_text(opened + "TYPED,9000\n")
    [(id, _, _)] = bar.play()
    wait_until(lambda: foyer.has(id), "a later round")
    assert len(foyer.scores()) == count and names(bar) - names(foyer) == {"TYPED"}


def winners(cabinet):
    return json.loads(cabinet.run("winners", "--json", check=False))


def test_a_contest_and_a_table_reset_reach_all(venue):
    [bar] = venue.linked("bar")
    bar.play(2)
    bar.run("scores", "reset", "--current", "--yes")
    ends = time.strftime("%F %R", time.localtime(time.time() + 7200))
    [stand] = venue.linked("stand")
    await_agreement([bar, stand], 2)
    await_agreement([bar, stand], 0, "--current")

    time.sleep(1)  # so that those rounds are from before its start
    [foyer] = venue.linked("foyer", settings=f"[contest]\nname = Cup\nprize = Tea\nends = {ends}")
    wait_until(lambda: all("Cup" in each.run("scores", "--current") for each in venue.all), "Cup")
    count = len(stand.play(2) + bar.play(2))
    await_agreement(venue.all, count, "--contest", "Cup")

    time.sleep(1)
    foyer.conf.write_text(foyer.conf.read_text().split("[contest]")[0])
    foyer.link.process.send_signal(signal.SIGHUP)
    wait_until(lambda: all(winners(each)["final"] for each in venue.all), "the end", 20)
    assert len(stand.scores("--contest")) == count


def test_a_result_waits_for_a_cabinet_that_was_cut_off(venue):
    ends = time.time() + 8
    contest = f"{CLASSIC}[contest]\nends = {time.strftime('%F %T', time.localtime(ends))}"
    [foyer] = venue.linked("foyer", settings=contest)
    bar, stand = venue.linked("bar", "stand", settings=CLASSIC)
    wait_until(lambda: len(foyer.cabinets()) == 3, "the reports")
    bar.link.stop()
    [(id, _, _)] = bar.play()
    assert time.time() < ends - 1
    wait_until(lambda: winners(foyer)["waiting_for"] == ["bar"], "the end", 20)
    assert not winners(foyer)["final"] and "waiting to hear from bar" in foyer.run("winners")
    assert "provisional" in foyer.run("scores", "--contest")

    bar.start_link()
    wait_until(lambda: winners(foyer)["final"], "the result", 20)
    assert [row["id"] for row in winners(foyer)["winners"]] == [id]


def test_the_offline_the_new_and_a_broker_that_lost_everything_catch_up(venue):
    foyer, bar = venue.linked("foyer", "bar", settings=CLASSIC)
    count = len(foyer.play(4))
    await_agreement([foyer, bar], count)
    bar.link.stop()
    cheat = foyer.scores()[0]["id"]
    foyer.run("scores", "remove", 1, "--yes")
    venue.broker.stop()
    count += len(foyer.play(3) + bar.play(3)) - 1
    wait_until(
        lambda: "no link with the broker" in (foyer.cabinets()["foyer"]["fault"] or ""), "a fault"
    )
    foyer.link.stop()

    venue.broker.start()
    bar.start_link()  # which gives out the cheat, not knowing better
    [new] = venue.linked("new")
    wait_until(lambda: new.has(cheat), "the stale row")
    foyer.start_link()
    await_agreement(venue.all, count)

    venue.broker.stop()
    venue.broker.start()
    venue.linked("newer")
    await_agreement(venue.all, count)
    assert not any(each.has(cheat) for each in venue.all)
    wait_until(lambda: foyer.cabinets()["foyer"]["fault"] is None, "the fault to clear")


def test_every_round_reaches_a_new_cabinet_and_replays_go_where_they_are_needed(venue):
    foyer = venue.cabinet("foyer", CLASSIC)
    count = len(foyer.play(170))
    [bar], [hub] = venue.linked("bar", board=False), venue.linked("hub")
    foyer.start_link()
    await_every_round(venue.all, count)
    await_proof(bar, 150)
    wait_until(lambda: len(list(hub.data.glob("replays/*.replay"))) == count, "a board's replays")
    assert len(list(bar.data.glob("replays/*.replay"))) == 150
    bar.run("scores", "remove", 1, "--yes")
    await_proof(bar, 150)
    bar.run("scores", "reset", "--yes")
    await_every_round(venue.all, 0)


def test_a_reconnection_costs_only_what_is_new(venue):
    foyer = venue.cabinet("foyer", board=False)
    write_archive(foyer.data, 20_000)
    [bar] = venue.linked("bar", wired=True, board=False)
    foyer.start_link()
    await_every_round(venue.all, 20_000)
    bar.link.stop()
    before = bar.wire.bytes
    count = 20_000 + len(foyer.play(2) + bar.play(2))
    bar.start_link()
    await_every_round(venue.all, count)
    assert bar.wire.bytes - before < 250_000 < before / 9


def test_a_backup_that_is_put_back_gets_its_own_later_rounds_again(venue):
    foyer, bar = venue.linked("foyer", "bar")
    count = len(foyer.play(2))
    foyer.link.stop()
    shutil.copytree(foyer.data, foyer.path / "backup")
    foyer.start_link()
    count += len(foyer.play(3))
    await_every_round(venue.all, count)
    foyer.link.stop()
    shutil.rmtree(foyer.data)
    shutil.copytree(foyer.path / "backup", foyer.data)
    count += len(foyer.play(4))
    foyer.start_link()
    await_every_round(venue.all, count)


def test_another_venue_has_its_own_table_and_a_clone_is_another_cabinet(venue):
    [foyer] = venue.linked("foyer")
    [other] = venue.linked("other", settings="venue = Spring Fair")
    [same] = venue.linked("same", settings="venue = spring fair")
    foyer.play(3)
    clone = venue.cabinet("clone")
    shutil.copytree(foyer.data, clone.data, dirs_exist_ok=True)
    clone.start_link()
    count = len(foyer.scores())
    count += len(clone.play(2) + foyer.play(2))
    await_agreement([other, same], len(other.play(1)))
    await_agreement([foyer, clone], count)


def test_cabinets_lists_each_with_its_plays_and_its_fault(venue):
    lone = venue.cabinet("lone")
    assert "has not been linked" in lone.run("cabinets") and lone.cabinets() == {}
    foyer, bar = venue.linked("foyer", "bar")
    (bar.data / "counts.csv").write_text(
        "day,plays,seconds,coins,best,holder\n2026-01-01,7,9,0,5,A\n"
    )
    wait_until(lambda: foyer.cabinets().get("bar", {}).get("plays") == 7, "bar's plays")
    assert (foyer.cabinets()["bar"]["fault"], foyer.cabinets()["bar"]["silent"]) == (None, False)
    assert foyer.cabinets()["bar"]["last_seen"][:4] == time.strftime("%Y")

    bar.table.write_text("not a table")
    wait_until(lambda: "cannot read" in foyer.run("cabinets"), "bar's fault")
    assert bar.table.read_text() == "not a table"


def test_the_guides_bridge_joins_two_sites_and_each_plays_on_alone(venue, tmp_path):
    [centre] = venue.linked("centre", settings=CLASSIC)
    guide = (ROOT / "docs/catchcourt-link.8.scd").read_text()
    bridge = next(block for block in guide.split("```") if "connection centre" in block)
    bridge = bridge.replace("scores.example.org:8883", f"127.0.0.1:{venue.broker.port}")
    bridge = bridge.replace("bridge_capath /etc/ssl/certs", "restart_timeout 1")
    (tmp_path / "site").mkdir()
    with Venue(tmp_path / "site") as site:
        site.broker = Broker(site.directory, f"{OPEN_BROKER}\n{bridge}")
        foyer, bar = site.linked("foyer", "bar", settings=CLASSIC)
        centre.play(2)
        foyer.play(2)
        await_agreement([centre, foyer, bar], 4)

        venue.broker.stop()
        bar.play()
        centre.play()
        await_agreement([foyer, bar], 5)
        venue.broker.start()
        await_agreement([centre, foyer, bar], 6)
        centre.run("scores", "remove", 1, "--mode", "classic", "--yes")
        await_agreement([centre, foyer, bar], 5)
