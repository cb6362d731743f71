"""The files on the FAT partition: mistakes in them, damage to it, and a move to a new stick."""

import io
import random
import re

import pytest
from PIL import Image

import sight
from hands import Mouse
from kiosk import CLASSIC_ONLY
from qemu import ROOT
from stick import FAT_START, Pc, Stick, output
from waiting import wait_until

GREEN, PINK = (0, 200, 120), (255, 0, 255)
NAVY, CREAM = (0, 0, 128), (255, 247, 224)
CONTESTS = "cat /state/data/changes/* | grep Night"


def shows(pc, colour, share):
    wait_until(
        lambda: sight.share(pc.screenshot(), colour) > share, f"{colour} on the screen", 200, 1
    )


def test_a_mistake_is_shown_with_its_line_and_the_rest_is_used(tmp_path):
    stick = Stick(tmp_path / "stick").open_to_tests()
    Image.new("RGB", (300, 100), PINK).save(tmp_path / "LOGO.PNG")
    stick.mtool("mcopy", tmp_path / "LOGO.PNG", "::theme")
    stick.save("catchcourt.conf.txt", "[theme]\nlogo = theme/logo.png\n[sound]\nvolume = loud\n")
    stick.save("machine.conf", "\ntimezone = Berlin\nwifi_name = Bar\nwifi_password = secret\n")
    stick.save("authorized_keys", "hello\n" + (tmp_path / "stick.key.pub").read_text())
    with Pc(stick) as pc:
        pc.log_in()
        pc.await_log("screen: notice")
        pc.keep_picture("notice")
        places = [line.split(": ")[0] for line in pc.notices().splitlines()]
        assert places == [
            "catchcourt.conf:4",
            "machine.conf:2",
            "machine.conf:4",
            "authorized_keys:1",
        ]
        pc.await_screen("attract")
        shows(pc, PINK, 0.005)
        assert "volume = 70 " in pc.attempt("catchcourt config")[1]
        report = pc.await_report()
        assert "volume cannot be that" in report and "secret" not in report
        assert "PROBLEM" in report and not re.search('sudo|ctl |"catchcourt |SSH', report)


def screens_on(stick):
    wait_until(
        lambda: not stick.is_being_written() and stick.read("screens.png"), "screens.png", 300, 1
    )
    return Image.open(io.BytesIO(stick.read("screens.png"))).convert("RGB")


def test_the_short_settings_as_typed_on_windows_come_out_in_screens_png(tmp_path):
    stick = Stick(tmp_path / "stick").open_to_tests()
    sample = stick.read("catchcourt.conf").decode().replace("\r\n", "\n")
    assert b"#per_play = 0\r\n" in stick.read("all-settings.txt")
    logo = Image.new("RGBA", (300, 100))
    logo.paste("navy", (50, 25, 250, 75))
    logo.save(tmp_path / "logo.png")
    stick.mtool("mcopy", tmp_path / "logo.png", "::theme")
    typed = re.sub(r"(?m)^#(?=\w)", "", sample)
    for old, new in [
        ("= en", "= de"),
        ("theme/logo.png", "theme\\logo.png\ncourt = #00c878\ntext = #222222"),
        ("A bicycle", "Platz # 1 gewinnt"),
    ]:
        typed = typed.replace(old, new)
    stick.save("catchcourt.conf", typed + "[scores]\nblocked_names = BOB\n")
    with Pc(stick) as pc:
        [notice] = pc.log_in().notices().splitlines()
        assert "text #222222 would be hidden" in notice
        config = pc.run("catchcourt config || true")
        assert "Platz # 1 gewinnt" in config and re.search("blocked_names = .*SAU.*BOB", config)
        screens = screens_on(stick)
        assert sight.share(screens, GREEN) > 0.1 and sight.share(screens, NAVY) > 0.001
        pc.await_screen("attract")

        def logo_is_on_a_plate():
            row = pc.screenshot().convert("RGB").tobytes()
            return re.search(b"(%s){3}.{0,9}(%s){9}" % (bytes(CREAM), bytes(NAVY)), row, re.DOTALL)

        wait_until(logo_is_on_a_plate, "the logo's plate", 120, 1)
        pc.power_off()

    # The same picture is not written again, and is not taken for one of the operator's files.
    clusters = stick.mtool("mshowfat", "::screens.png")
    with Pc(stick) as pc:
        pc.log_in()
        wait_until(lambda: pc.succeeds("ls /run/stick/screens.png"), "the picture", 300, 1)
        pc.power_off()
    assert stick.mtool("mshowfat", "::screens.png") == clusters
    assert stick.names("backup/settings") >= {"catchcourt.conf"}
    assert not stick.names("backup/settings") & {"screens.png", "all-settings.txt"}


def test_settings_that_are_not_text_end_no_contest_and_drop_no_pin(tmp_path):
    stick = Stick(tmp_path / "stick").open_to_tests()
    settings = "[contest]\nname = Night Cup\nends = 2099-01-01\n[operator]\npin = 2468\n"
    stick.save("catchcourt.conf", settings)
    with Pc(stick) as pc:
        shows(pc, sight.YELLOW, 0.2)
    stick.mtool("mcopy", "-o", "-", "::catchcourt.conf", input=settings.encode("utf-16"))
    with Pc(stick) as pc:
        assert "save it as UTF-8" in pc.log_in().notices()
        assert "pin = 2468" in pc.run("catchcourt config")
        assert "leading, until 2099" in pc.run("catchcourt winners")
    assert stick.read("catchcourt.conf") == settings.encode("utf-16")


def scramble_its_start(stick):
    stick.overwrite(FAT_START, random.Random(1).randbytes(4 << 20))


def wipe_its_tables(stick):
    stick.overwrite(FAT_START + 32 * 512 + 12, bytes(500))


def format_it(stick):
    sectors = stick.partitions()["partitions"][0]["size"]
    stick.mtool("mformat", "-F", "-T", str(sectors), "-v", "CATCHCOURT", "::")


@pytest.mark.parametrize("harms", [[wipe_its_tables], [scramble_its_start, format_it]])
def test_with_a_damaged_partition_it_plays_on_the_last_good_settings(tmp_path, harms):
    stick = Stick(tmp_path / "stick").open_to_tests()
    stick.save("catchcourt.conf", "#\n" * 3000 + "[theme]\ncourt = #00c878\n")
    saved = stick.read("catchcourt.conf")
    with Pc(stick) as pc:
        shows(pc, GREEN, 0.2)
    for harm in harms:
        harm(stick)
        with Pc(stick) as pc:
            pc.log_in()
            pc.await_log("screen: notice")
            shows(pc, GREEN, 0.2)
            assert "last good settings" in pc.notices()
            pc.power_off()
    assert stick.read("catchcourt.conf") == saved


def test_a_backup_brings_all_but_the_identity_to_a_new_stick(tmp_path):
    old = Stick(tmp_path / "old").open_to_tests()
    every_default = (ROOT / "config/catchcourt.conf").read_text()  # as earlier sticks had it
    old.save("catchcourt.conf", every_default + CLASSIC_ONLY + "title = Night Cup\n")
    old.save("machine.conf", "timezone = Asia/Tokyo\n")
    kept = (
        "catchcourt scores --csv; catchcourt verify; catchcourt stats; date +%Z; catchcourt config"
    )
    identity = "cat /etc/hostname /etc/machine-id; cut -d ' ' -f 2 /state/ssh-key.pub"
    with Pc(old) as pc:
        with Mouse(pc.log_in()) as mouse:
            mouse.visit("ADA")
        pc.await_scores(1)
        pc.run("systemctl restart catchcourt")
        had, was = pc.run(kept), pc.run(identity).split()
        pc.power_off()
    assert all(words in had for words in ["\nADA,", "1 verified", "JST", "Night Cup"])
    old.mtool("mcopy", "-s", "::backup", tmp_path)
    assert list((tmp_path / "backup/changes").iterdir())

    for folder in ["restore", "backup"]:
        new = Stick(tmp_path / f"new-{folder}").open_to_tests()
        new.mtool("mcopy", "-s", tmp_path / "backup", f"::{folder}")
        with Pc(new) as pc:
            assert pc.log_in().run(kept) == had and "restored-1" in pc.notices()
            assert not set(pc.run(identity).split()) & set(was)
            pc.run("catchcourt scores remove 1 --yes")
            pc.power_off()
        assert {"restored-1", "backup"} <= new.names() and "restore" not in new.names()

    with Pc(new) as pc:
        assert pc.log_in().scores() == [] and pc.notices() == ""


def save_rounds(stick, saver, count):
    with Pc(stick) as pc:
        pc.log_in().await_court()
        pc.run(f"{saver} {count}")
        pc.power_off()


def test_a_restore_keeps_the_contest_and_what_the_new_stick_already_had(tmp_path):
    old, new = (Stick(tmp_path / name).open_to_tests() for name in ["old", "new"])
    save_rounds(old, old.add_saver(), 3)
    save_rounds(new, new.add_saver(), 2)

    # Only now: the saver reads no settings, and would call the contest off.
    old.save("catchcourt.conf", "[contest]\nname = Night Cup\nends = 2099-01-01\n")
    with Pc(old) as pc:
        pc.log_in().await_court()
        wait_until(lambda: pc.succeeds(CONTESTS), "the contest")
        contests = pc.run(CONTESTS)
        pc.power_off()

    old.mtool("mcopy", "-s", "::backup", tmp_path)
    new.mtool("mcopy", "-s", tmp_path / "backup", "::restore")
    with Pc(new) as pc:
        pc.log_in().await_court()
        assert sorted(row["score"] for row in pc.scores()) == [1, 1, 2, 2, 3]
        assert pc.run(CONTESTS) == contests


def test_scores_that_a_repair_loses_come_back_from_the_backup(tmp_path):
    stick = Stick(tmp_path / "stick").open_to_tests()
    save_rounds(stick, stick.add_saver(), 3)
    state = f"{stick.path}?offset={stick.partitions()['partitions'][3]['start'] * 512}"
    output("/sbin/debugfs", "-w", "-f", "-", state, input=b"clri /data\nssv state 2\n")
    with Pc(stick) as pc:
        assert "repaired" in pc.log_in().notices()
        assert [row["score"] for row in pc.scores()] == [3, 2, 1]


def test_with_the_scores_partition_gone_it_plays_and_spares_the_backup(tmp_path):
    stick = Stick(tmp_path / "stick").open_to_tests()
    stick.save("catchcourt.conf", CLASSIC_ONLY)
    save_rounds(stick, stick.add_saver(), 3)
    backup = stick.read("backup/highscores.csv")
    assert backup.count(b",classic,") == 3

    state = stick.partitions()["partitions"][3]
    start, length = (str(state[key] * 512) for key in ["start", "size"])
    output("fallocate", "--punch-hole", "--offset", start, "--length", length, stick.path)
    with Pc(stick) as pc:
        assert "only until the power goes" in pc.log_in().notices()
        pc.await_screen("attract")
        with Mouse(pc) as mouse:
            mouse.visit("ADA")
        wait_until(lambda: "ADA" in [row["name"] for row in pc.scores()], "the row")
        pc.power_off()
    assert stick.read("backup/highscores.csv") == backup


def test_files_that_a_small_stick_has_no_room_for_are_left_alone(tmp_path):
    stick = Stick(tmp_path / "stick", size=10**9).open_to_tests()
    with Pc(stick) as pc:
        pc.log_in().power_off()
    stick.save("catchcourt.conf", "[theme]\nlogo = theme/logo.png\n")
    saved = stick.read("catchcourt.conf")
    stick.mtool("mcopy", "-", "::theme/logo.png", input=bytes(40 << 20))
    with Pc(stick) as pc:
        assert "larger stick" in pc.log_in().notices()
        pc.power_off()
    assert stick.read("catchcourt.conf") == saved
