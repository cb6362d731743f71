"""The backup: what it costs a stick with a long record, and one that the second release made."""

import datetime
import json
import random
import shutil
import subprocess
import time

from hands import Mouse
from kiosk import CLASSIC_ONLY
from qemu import ROOT
from stick import Pc, Stick, output
from venue import PROGRAMS
from waiting import let_pass, wait_until

ROUNDS, REPLAYS, DAYS = 50_000, 5_000, 100
SECOND = ROOT / "tests/released/2"


def catchcourt(directory, *words):
    command = [PROGRAMS / "catchcourt/catchcourt", "--config-dir", directory, *words]
    return subprocess.check_output(command, text=True)


def make_long_backup(directory):
    """Every table is full. The last days' classic scores are low, so any round gets a name."""
    old, data = directory / "old", directory / "data"
    (old / "archive").mkdir(parents=True)
    chance, now = random.Random(1), datetime.datetime.now(datetime.timezone.utc)
    rows = ["name,score,mode,catches,seconds,date,input,round,id,cabinet,ticket"]
    for number in range(1, ROUNDS + 1):
        days_ago = (ROUNDS - number) * DAYS // ROUNDS
        date = now - datetime.timedelta(days=days_ago, seconds=60 + (ROUNDS - number) % 500)
        mode = chance.choice(["classic", "rush", "rails"])
        score = 1 if mode == "classic" and days_ago < 4 else chance.randint(2, 400)
        id = f"r{date:%Y%m%d}x{chance.getrandbits(56):014x}"
        ticket = "".join(chance.choices("CDFHKMPRTWX3479", k=6))
        rows.append(
            f"ABC,{score},{mode},12,34.5,{date.isoformat(timespec='seconds')},touch,{number},{id},"
            f"cabinet-3fa9c1,{ticket}"
        )
    (old / "archive/2026-01-01.csv").write_text("\n".join(rows) + "\n")
    data.mkdir()
    catchcourt(directory, "scores", "merge", old, "--yes")
    (data / "catchcourt.db").unlink()
    return data


def add_replays(pc, folder):
    """The backup is given all but a few, since an emulated PC would take an hour over them."""
    folder.mkdir()
    chance = random.Random(1)
    for _ in range(REPLAYS):  # mtools is slow with names that begin alike
        (folder / f"{chance.getrandbits(96):024x}.replay").write_bytes(chance.randbytes(2000))
    pc.run("systemctl stop stick-copies")
    archive = output("tar", "-cC", folder.parent, "--owner=catchcourt", folder.name)
    output(*pc.ssh("tar -xC /state/data"), input=archive)
    pc.stick.mtool("mcopy", *sorted(folder.iterdir())[30:], "::backup/replays")
    pc.run("blockdev --flushbufs /dev/sda1; systemctl start stick-copies")


def written(pc):
    return pc.stick_statistics()["wr_bytes"]


def written_to_each(pc):
    """The FAT partition, and the one with the scores."""
    sectors = pc.run("awk '{ print $7 }' /sys/block/sda/sda[14]/stat").split()
    return [int(each) * 512 for each in sectors]


def settle(pc):
    def is_quiet():
        before = pc.run("sync") or written(pc)
        let_pass(6, "a spell with no write")
        return written(pc) == before and not pc.stick.is_being_written()

    wait_until(is_quiet, "the writes to end", 600)


def test_with_a_long_record_a_score_is_backed_up_in_ten_seconds_for_under_a_megabyte(tmp_path):
    stick = Stick(tmp_path / "stick").open_to_tests()
    starts = time.strftime("%F", time.gmtime(time.time() - 2 * 86400))
    stick.save(
        "catchcourt.conf",
        f"{CLASSIC_ONLY}[contest]\nname = Fair\nstarts = {starts} 00:00\nends = 2099-01-01 18:00\n",
    )
    stick.mtool("mcopy", "-s", make_long_backup(tmp_path), "::restore")
    with Pc(stick) as pc:
        assert "restored-1" in pc.log_in(seconds=900).notices()
        print("\n", pc.run("grep ' s: ' /run/stick/init.log"))
        pc.await_screen("attract")
        wait_until(
            lambda: b"restored" in (stick.read("report.txt") or b"")
            and pc.succeeds("! systemctl status stick-report | grep -q sleep"),
            "the last report",
            600,
            2,
        )

        def play(name):
            with Mouse(pc) as mouse:
                mouse.visit(name)
            began = time.monotonic()
            wait_until(
                lambda: f"\n{name},".encode() in (stick.read("backup/highscores.csv") or b""),
                "the backup",
                10,
                0.3,
            )
            print(f"{name} was in the backup after {time.monotonic() - began:.1f} s")

        add_replays(pc, tmp_path / "replays")
        wait_until(lambda: len(stick.names("backup/replays")) == REPLAYS, "the replays", 600, 2)
        play("A")
        settle(pc)
        before, each_before = written(pc), written_to_each(pc)
        play("B")
        settle(pc)
        cost = written(pc) - before
        each = [now - then for now, then in zip(written_to_each(pc), each_before)]
        print(f"a score cost {cost} bytes; the two partitions had {each}")
        print(pc.run("ls -l /state/data; ls -l /state/data/changes | tail -n 1"))
        assert cost < 1_000_000

        pc.await_screen("attract")
        settle(pc)
        before = written(pc)
        let_pass(70, "over a minute with nobody there")
        assert written(pc) == before
        rows = json.loads(pc.run("catchcourt scores --contest --json"))
        replays = pc.run("ls /state/data/replays").split()

    assert stick.names("backup/replays") == set(replays)
    assert not any(name.startswith("catchcourt.db") for name in stick.names("backup"))
    assert stick.backed_up_scores(tmp_path / "laptop", "--contest") == rows
    assert "B" in [row["name"] for row in rows]


def test_a_backup_of_the_last_release_is_restored_through_power_cuts(tmp_path):
    backup = shutil.copytree(SECOND / "config/data", tmp_path / "backup")
    (backup / "settings").mkdir()
    shutil.copy(SECOND / "config/catchcourt.conf", backup / "settings")
    (backup / "settings/machine.conf").write_text("timezone = Europe/Berlin\n")
    (backup / "made-by").write_text("cabinet-3fa9c1\n")
    for name in ["counts.csv", "credits", "menu.conf"]:
        shutil.copy(ROOT / "tests/released/1/config/data" / name, backup)

    stick = Stick(tmp_path / "stick").open_to_tests()
    stick.mtool("mcopy", "-s", backup, "::restore")
    for count in [300, 500]:  # the merge makes several writes for each replay
        with Pc(stick, drive=",throttling.iops-write=100") as pc:
            wait_until(lambda: pc.stick_statistics()["wr_operations"] >= count, "the moment", 300)
        assert "restore" in stick.names()
    with Pc(stick) as pc:
        assert "restored-1" in pc.log_in().notices()
        for name, question in [
            ("scores", "scores"),
            ("cup", "scores --contest Cup"),
            ("open", "scores --contest"),
            ("day", "scores --date 2026-12-10"),
        ]:
            wanted = json.loads((SECOND / f"{name}.json").read_text())
            rows = json.loads(pc.run(f"catchcourt {question} --json"))
            assert [{key: row[key] for key in wanted[0]} for row in rows] == wanted
        assert pc.attempt("catchcourt verify")[1] == (SECOND / "verify.txt").read_text().strip()
        assert json.loads(pc.run("catchcourt stats --json"))["total"]["coins"] == 13
        assert pc.run("cat /state/data/credits") == "3"
        assert "rotation = 90 " in pc.run("catchcourt config")
        wait_until(lambda: b"\nWinter Open," in (stick.read("winners.csv") or b""), "winners.csv")
        pc.power_off()
    assert {"changes", "replays", "counts.csv"} <= stick.names("backup")
