"""A stick that is knocked out of its port, and PCs whose clocks are wrong."""

import os
import time

import pytest

import sight
from hands import Arrows, Mouse
from kiosk import CLASSIC_ONLY
from stick import SCREEN, Pc, Stick, cable
from venue import free_port
from waiting import let_pass, wait_until

HOUR = 3600


def clock_out_by(seconds):
    return [*SCREEN, "-rtc", "base=" + time.strftime("%FT%T", time.gmtime(time.time() + seconds))]


def is_out_by(pc, seconds, clock="date +%s"):
    return abs(int(pc.run(clock)) - time.time() - seconds) < 100


def set_clock(pc):
    """As the menu does."""
    pc.run(f"echo \"clock $(date -d @{int(time.time())} '+%F %R')\" | /usr/lib/stick/helper")


def shows_warning(pc):
    """It is the only yellow lettering in the third cell. A card there is mostly yellow."""
    picture = pc.look()
    cell = (pc.court[2] + 20, picture.height * 0.64, picture.width - 20, picture.height * 0.74)
    return 0.08 < sight.share(picture.crop(cell), sight.YELLOW) < 0.4


def test_a_knocked_stick_says_so_and_restarts_when_it_is_back(tmp_path):
    stick = Stick(tmp_path / "stick").open_to_tests()
    stick.save("catchcourt.conf", CLASSIC_ONLY)
    with Pc(stick) as pc:
        with Mouse(pc.log_in()) as mouse:
            mouse.visit("ADA")
            assert not shows_warning(pc)
            pc.await_screen("attract")
            pc.await_report()

            # Nothing can be started in the guest from now on.
            pc.qmp("device_del", id="plug")
            wait_until(lambda: shows_warning(pc), "the warning", 30)
            pc.keep_picture("stick-lost")
            mouse.start_round()
            mouse.chase()
            mouse.sign("BOB")
            wait_until(lambda: shows_warning(pc), "the warning beside the ticket", 30)
            pc.keep_picture("stick-lost-ticket")

        file = {"driver": "file", "filename": os.fspath(stick.path), "node-name": "again"}
        pc.qmp("blockdev-add", **file)
        pc.qmp("device_add", driver="usb-storage", drive="again", bootindex=0)
        with Mouse(pc.await_restart()) as mouse:
            mouse.visit("CAT")
        assert {row["name"] for row in pc.scores()} == {"ADA", "CAT"} and not pc.warning("scores")


def test_a_flat_battery_is_reported_and_the_clock_can_be_set_at_once(tmp_path):
    stick = Stick(tmp_path / "stick").open_to_tests()
    flat = [*SCREEN, "-rtc", "base=2010-01-01T00:00:00", "-device", "usb-kbd"]
    with Pc(stick, devices=flat) as pc:
        pc.await_court(seconds=300)
        let_pass(3, "the devices to open")
        pc.keep_picture("flat-battery")
        pc.chord("down")
        pc.chord("ret")
        pc.log_in().await_log("screen: clock question\n(?s:.*)screen: clock\n")
        assert "battery" in pc.warning("clock")
        assert "set the clock" in pc.attempt("catchcourt doctor")[1]
        assert "battery" in pc.await_report()
        set_clock(pc)
        assert is_out_by(pc, 0) and not pc.warning("clock")
    with Pc(stick, devices=flat) as pc:
        assert "battery" in pc.log_in().warning("clock")


def test_the_clock_of_a_pc_with_windows_is_left_alone_and_asked_about_once(tmp_path):
    stick = Stick(tmp_path / "stick").open_to_tests()
    stick.save("machine.conf", "timezone = Asia/Tokyo\n")
    for start in range(2):
        with Pc(stick, devices=clock_out_by(9 * HOUR)) as pc:
            assert bool(pc.log_in().warning("clock")) == (start == 0)
            assert ("screen: clock question" in pc.log()) == (start == 0)
            if start == 0:
                set_clock(pc)
            assert is_out_by(pc, 0)
            assert is_out_by(pc, 9 * HOUR, "cat /sys/class/rtc/rtc0/since_epoch")

    # The difference is that PC's alone.
    with Pc(stick, devices=[*clock_out_by(10 * HOUR), "-smbios", "type=2,serial=other"]) as pc:
        assert pc.log_in().warning("clock") and is_out_by(pc, 10 * HOUR)


@pytest.mark.alone
def test_a_hub_overrules_no_clock_until_its_own_is_confirmed(tmp_path):
    first, second = (Stick(tmp_path / name).open_to_tests() for name in ["hub", "other"])
    first.save("machine.conf", "venue_password = a few words\nhub = on\n")
    second.save("machine.conf", "venue_password = a few words\n")
    wire = f"127.0.0.1:{free_port()}"
    with Pc(first, devices=clock_out_by(2 * HOUR) + cable(1, f"listen={wire}")) as hub:
        with Pc(second, devices=SCREEN + cable(2, f"connect={wire}")) as other:
            hub.log_in()
            other.log_in()
            heard = "chronyc -c sources | cut -d , -f 4 | grep -qx 13"
            wait_until(lambda: other.succeeds(heard), "the hub's answer", 300, 2)
            let_pass(40, "the time in which it would be followed")
            assert is_out_by(other, 0) and other.warning("clock")

            with Arrows(hub) as keyboard:
                hub.run("systemctl restart catchcourt")
                hub.await_listening("clock question")
                hub.keep_picture("clock-question")
                for key in ["down", "down", "ret"]:
                    keyboard.tap(key)
            wait_until(lambda: is_out_by(other, 2 * HOUR), "the hub's time", 180, 2)
            wait_until(lambda: not other.warning("clock"), "the doubt to go", 60, 2)
