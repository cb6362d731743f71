import json
import random
import re
import shutil
import subprocess

import pytest

from hands import Arrows, Mouse
from kiosk import CLASSIC_ONLY, DATA
from qemu import ROOT
from waiting import let_pass, wait_until

PROGRAM = ROOT / "build/main/src/programs/catchcourt/catchcourt"
QUICK = CLASSIC_ONLY + "idle_timeout = 4\n[scores]\ninitials = off\n"


@pytest.fixture(scope="module")
def card(tmp_path_factory):
    """A second disk, which the host can read."""
    path = tmp_path_factory.mktemp("card") / "card.raw"
    subprocess.run(["/sbin/mke2fs", "-q", "-t", "ext4", path, "16M"], check=True)
    return path


@pytest.fixture(scope="module")
def kiosk(machine_for_module, card):
    # The throttle widens the moments between a save's steps.
    guest = machine_for_module.restore(
        ["-drive", f"file={card},format=raw,if=none,id=second,throttling.iops-total=200"]
    )
    guest.plug_disk("second")
    return guest


def scores_after_recovery(image, directory):
    """What a machine that boots from this image would find."""
    assert subprocess.run(["/sbin/e2fsck", "-p", image], capture_output=True).returncode <= 1
    directory.mkdir()
    subprocess.run(["/sbin/debugfs", "-R", f"rdump /data {directory}", image], capture_output=True)
    result = subprocess.run(
        [PROGRAM, "--config-dir", directory, "scores", "--json"], capture_output=True, text=True
    )
    assert (result.returncode, result.stderr) == (0, "")
    return [row["score"] for row in json.loads(result.stdout)]


def test_twenty_power_cuts_while_scores_are_saved(kiosk, card, tmp_path):
    """With the guest paused, its disk holds just what a power cut would leave."""

    def promised():
        saved = re.findall(r"saved (\d+)\s", (kiosk.dir / "console").read_text(errors="replace"))
        return int(saved[-1]) if saved else 0

    saver = kiosk.run(
        "mount /dev/vdb /srv; /mnt/save-rounds /srv/data 100000 >/dev/ttyS0 2>&1 & echo $!"
    )
    moments, unpromised = random.Random(1), 0
    for cut in range(20):
        before = promised()
        wait_until(lambda: promised() > before, "another save", every=0.01)
        let_pass(moments.uniform(0, 0.3), "a random part of the next save")
        kiosk.qmp("stop")
        best = promised()
        shutil.copy(card, tmp_path / "cut.raw")
        kiosk.qmp("cont")

        points = scores_after_recovery(tmp_path / "cut.raw", tmp_path / str(cut))
        assert points[0] in (best, best + 1)
        assert points == list(range(points[0], max(0, points[0] - 150), -1))
        unpromised += points[0] > best
    kiosk.run(f"kill {saver}")
    print(f"\n{unpromised} cuts left the new table, and {20 - unpromised} the old")


def play_a_round(kiosk):
    """Catches once or so, and waits for the round to end. Returns its score."""
    count = len(kiosk.rounds())
    with Mouse(kiosk) as mouse:
        mouse.start_round()
        mouse.catch_one()
    return wait_until(lambda: kiosk.rounds()[count:], "the round to end")[0]["score"]


@pytest.mark.parametrize(
    "spoil, mend, words",
    [
        (f"! cat /dev/zero >{DATA}/filler", f"rm {DATA}/filler", "No space left"),
        (f"mount -o remount,ro {DATA}", f"mount -o remount,rw {DATA}", "Read-only"),
    ],
    ids=["full", "read-only"],
)
def test_scores_wait_for_a_disk_that_will_not_take_them(kiosk, spoil, mend, words):
    kiosk.run(f"systemctl stop catchcourt; mount -t tmpfs -o size=1m,uid=catchcourt tmpfs {DATA}")
    try:
        kiosk.restart(QUICK, scores="name,score\nOLD,1")
        kiosk.await_log("the scores are now in")
        wait_until(lambda: kiosk.succeeds(spoil), "a moment with no file open for writing")
        played = [play_a_round(kiosk), play_a_round(kiosk)]
        kiosk.await_status(f"plays: 2.*FAULT: cannot save.*{words}.*wait in memory")
        assert kiosk.times_logged(words) == 1 and len(kiosk.scores()) == 1
        kiosk.run(mend)
        assert sorted(row["score"] for row in kiosk.await_scores(3)) == sorted([1, *played])
        kiosk.await_log("in order again")
        assert "2 verified" in kiosk.run("catchcourt verify")
    finally:
        kiosk.run(f"systemctl stop catchcourt; umount {DATA}")


@pytest.mark.long
def test_frames_go_on_during_a_five_second_fsync(kiosk):
    kiosk.restart(QUICK, faults=["slow-fsync"])
    score = play_a_round(kiosk)
    with Mouse(kiosk) as mouse:
        mouse.start_round()
        wait_until(
            lambda: mouse.slide(1, 0) or len(re.findall("during an fsync", kiosk.log())) > 1,
            "two slow fsyncs",
            every=0.01,
        )
    kiosk.fault("slow-fsync", False)
    frames = [int(count) for count in re.findall(r"(\d+) frames during", kiosk.log())]
    print(f"\nframes during each fsync: {frames}")
    assert max(frames) > 10
    wait_until(lambda: score in [row["score"] for row in kiosk.scores()], "the score")


def test_an_unreadable_file_is_reported_and_kept_and_followed_once_mended(kiosk):
    kiosk.restart(QUICK, scores="not a table")
    score = play_a_round(kiosk)
    kiosk.await_status("FAULT: cannot read.*no header")
    kiosk.run("systemctl restart catchcourt")
    assert kiosk.run(f"cat {DATA}/highscores.csv") == "not a table"
    kiosk.write(f"{DATA}/highscores.csv", "name,score\nOLD,1")
    assert [row["score"] for row in kiosk.await_scores(2)] == [score, 1]


@pytest.mark.long
def test_the_clock_jumps_in_a_round_and_sigterm_keeps_what_there_is(kiosk):
    kiosk.restart(CLASSIC_ONLY)
    with Mouse(kiosk) as mouse, Arrows(kiosk) as keyboard:
        mouse.start_round()
        kiosk.run("date -s 2040-01-01; date -s @90000")
        mouse.catch_one()
        first = kiosk.stop_round()
        kiosk.run("date -s 2030-01-01; systemctl start catchcourt")
        kiosk.await_log("Started(.|\n)*Started")
        mouse.start_round()
        mouse.chase()
        kiosk.await_listening("initials")
        keyboard.tap("j")
        keyboard.tap("o")
        keyboard.await_delivery()
        kiosk.run("systemctl stop catchcourt")
    rows = sorted(kiosk.scores(), key=lambda row: row["round"])
    assert [(row["name"], row["score"], row["date"][:4]) for row in rows] == [
        ("???", first["score"], "1970"),
        ("JO", kiosk.rounds()[-1]["score"], "2030"),
    ]
    assert "2 verified" in kiosk.run("catchcourt verify")


@pytest.mark.long
def test_a_backup_that_root_copies_back_works_after_doctors_fix(kiosk):
    kiosk.restart(QUICK)
    play_a_round(kiosk)
    kiosk.run(f"systemctl stop catchcourt; cp -r {DATA} /run/backup; rm -r {DATA}")
    kiosk.run(f"cp -r /run/backup {DATA}; chown catchcourt {DATA}")
    kiosk.mark_log()
    kiosk.run("systemctl start catchcourt")
    play_a_round(kiosk)
    kiosk.await_status("FAULT: cannot save .*/catchcourt.db: Permission denied.*doctor.*in memory")
    report = kiosk.attempt("catchcourt doctor")[1]
    kiosk.run(re.search(r'may not use .*run "sudo (.*)"', report)[1])
    kiosk.await_log("in order again")
    assert kiosk.run("catchcourt verify --strict").startswith("2 verified")
