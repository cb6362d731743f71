"""The whole path once, on a machine where nothing but the package has been installed."""

import re

from hands import Mouse, Touchscreen

SCREEN = "virtio-vga,xres=1920,yres=1080"


def test_boot_play_pull_the_plug_and_find_the_scores(machine):
    kiosk = machine.boot([SCREEN])
    kiosk.await_court(size=(1920, 1080))
    kiosk.keep_picture("boot")
    assert kiosk.run("ps -o user:20=,tty= -C catchcourt").split() == ["catchcourt", "tty1"]
    assert not kiosk.succeeds("systemctl is-active getty@tty1")

    with Mouse(kiosk) as mouse:
        by_mouse = mouse.visit("ADA")
        assert mouse.rank == 1
    kiosk.keep_picture("own-row")
    with Touchscreen(kiosk) as finger:
        finger.start_round()
        finger.catch_one()
        kiosk.keep_picture("round")
        finger.chase()
    by_touch = kiosk.rounds()[-1]
    assert by_mouse["end"] == by_touch["end"] == "hit a ball"

    status = kiosk.run(f"cat /proc/{kiosk.unit('MainPID')}/status")
    peak = int(re.search(r"VmHWM:\s*(\d+)", status)[1])
    print(f"peak resident memory at 1920x1080: {peak} kB")

    # Being asked for initials is the promise that the score is on the disk.
    kiosk.await_screen("initials")
    kiosk.pull_the_plug()

    kiosk = machine.boot([SCREEN])
    kiosk.await_court()
    rows = sorted(kiosk.scores(), key=lambda row: row["round"])
    assert [(row["name"], row["score"], row["input"]) for row in rows] == [
        ("ADA", by_mouse["score"], "mouse"),
        ("???", by_touch["score"], "touch"),
    ]
    assert kiosk.run("catchcourt verify") == "2 verified, 0 with no replay, 0 mismatched"
    assert "ADA" in kiosk.run(
        "setpriv --reuid nobody --clear-groups --regid nogroup "
        "env HOME=/nonexistent catchcourt scores"
    )
    assert peak < 24 * 1024
