import itertools
import re

import pytest

from conftest import ROOT, modes_of

SHIPPED = (ROOT / "config/catchcourt.conf").read_text()


def in_force(text):
    found = {}
    for line in text.splitlines():
        if line.startswith("["):
            section = line
        elif match := re.fullmatch(r'(\w+) = ?"?(.*?)"?( +# \S+)?', line):
            found[f"{section} {match[1]}"] = match[2]
    return found


def uncommented(text):
    return re.sub(r"^#(?=\w+ =)", "", text, flags=re.MULTILINE)


def test_the_shipped_file_shows_every_default_and_changes_none(home):
    defaults = home.run("config").stdout
    assert in_force(uncommented(SHIPPED)) == in_force(defaults)
    home.conf.write_text(SHIPPED)
    assert home.run("config").stdout == defaults
    home.conf.write_text(uncommented(SHIPPED))
    explicit = home.run("config").stdout
    assert in_force(explicit) == in_force(defaults) and "# default" not in explicit


@pytest.mark.parametrize(
    "text, key, value",
    [
        ("\ufeff[GAME]\r\n  Idle Timeout : 45 ; seconds\r\n", "[game] idle_timeout", "45"),
        ("[ game ] # ours\nmodes='Rails'#only", "[game] modes", "rails"),
        ("[game]\nmodes = classic\n    title = Indented", "[game] title", "Indented"),
        ("[game]\ntitle = Stand #3 # by the door", "[game] title", "Stand #3"),
        ('[game]\ntitle = "Fish ; chips" ; yum', "[game] title", "Fish ; chips"),
        ("[game]\ntitle = “Zoë's”", "[game] title", "Zoë's"),
        ("[game]\nmodes\u00a0=\u00a0rails", "[game] modes", "rails"),
        ("[input]\nmouse-speed = 1,5", "[input] mouse_speed", "1.5"),
        ("[scores]\ninitials = No", "[scores] initials", "off"),
        ("[sound]\nattract = TRUE", "[sound] attract", "on"),
        ("[scores]\nperiod_starts = 6:30", "[scores] period_starts", "06:30"),
        (
            "[scores]\nblocked_names = " + "ABC, " * 100 + "XYZ",
            "[scores] blocked_names",
            "ASS, CUM, DIK, FAG, FCK, FUC, FUK, KKK, NIG, SEX, TIT, " + "ABC, " * 100 + "XYZ",
        ),
        ("[display]\nmode = 1280 X 720 @ 50", "[display] mode", "1280x720@50"),
        ("[keys]\nstart = key_2 btn_start", "[keys] start", "KEY_2, BTN_START"),
        ("[keys]\nstart =", "[keys] start", ""),
        ("[cabinet]\nhours = 18:00 – 2:00", "[cabinet] hours", "18:00-02:00"),
        *[
            (f"[cabinet]\nhours = {typed}", "[cabinet] hours", read)
            for typed, read in {
                "Tue-Fri 10:00-17:00, Sat-Sun 10:00-18:00": "Tue-Fri 10:00-17:00, "
                "Sat-Sun 10:00-18:00",
                "Di.–Fr.: 10–17; So 12-16": "Tue-Fri 10:00-17:00, Sun 12:00-16:00",
                "friday to monday 6 pm - 2 am": "Mon, Fri-Sun 18:00-02:00",
                "Mon, Wed 9-12, 14-18": "Mon, Wed 09:00-12:00, Mon, Wed 14:00-18:00",
                "10-18, Sun 19-22, Mon closed": "Tue-Sat 10:00-18:00, Sun 19:00-22:00",
                "Mon-Sun 10-18, Sat/Sun 12-16": "Mon-Fri 10:00-18:00, Sat-Sun 12:00-16:00",
                "пн-пт 9-17": "Mon-Fri 09:00-17:00",
            }.items()
        ],
        ("[contest]\nends = 25.12.2030 16:00", "[contest] ends", "2030-12-25 16:00"),
        ("[display]\naspect = 4 / 3", "[display] aspect", "4:3"),
        ("[display]\nmargin = 5%", "[display] margin", "5"),
        ("[input]\nkeyboard_layout = us(dvorak)", "[input] keyboard_layout", "us(dvorak)"),
        ("[link]\nbroker = MQTTS://hub.local/ # ours", "[link] broker", "mqtts://hub.local:8883"),
        ("[link]\nbroker = [::1]:99", "[link] broker", "mqtt://[::1]:99"),
        ("[board]\nurl = http://hub:8080/", "[board] url", "http://hub:8080"),
        ("[display]\nboard = On", "[display] board", "auto"),
        ("[seat2]\nup = ABS_Y- 79:6:1@2", "[seat2] up", "ABS_Y- 0079:0006:0001@00000002"),
    ],
    ids=itertools.count(),
)
def test_settings_are_read_as_people_type_them(home, text, key, value):
    home.conf.write_bytes(text.encode())
    printed = home.run("config").stdout
    assert in_force(printed)[key] == value
    home.conf.write_text(printed)
    assert in_force(home.run("config").stdout) == in_force(printed)


@pytest.mark.parametrize(
    "typed, prize, is_told",
    [
        ("Platz # 1 gewinnt", "Platz # 1 gewinnt", False),
        ("# 1 wins ; ask Sam", "# 1 wins", True),
        ("Tea ; cake", "Tea", True),
        ("A bicycle # 2027's is red", "A bicycle", True),
        ("A bicycle    # 2 in stock", "A bicycle", False),
        ("A bicycle\t# 2 in stock", "A bicycle", False),
        ('"A bicycle" # 2 in stock', "A bicycle", False),
        ("# none yet", "", False),
        ('"Tea ; cake”', "Tea ; cake", False),
        ("“Tea ; cake\" # hot", "Tea ; cake", False),
        ("'Sam’s cake'", "Sam’s cake", False),
    ],
)
def test_words_for_players_are_not_cut_in_silence(home, typed, prize, is_told):
    home.conf.write_text(f"[contest]\nprize = {typed}\n[cabinet]\nname = Bar # 2 doors down")
    result = home.run("config")
    assert in_force(result.stdout)["[contest] prize"] == prize
    assert in_force(result.stdout)["[cabinet] name"] == "Bar"
    assert (f"{home.conf}:2: prize ends before" in result.stderr) == bool(result.stderr) == is_told
    assert ("prize ends before" in home.run("doctor", status=1).stdout) == is_told


def test_times_are_read_as_a_mac_writes_them(home):
    home.conf.write_text(
        "[contest]\nstarts = Dec 25, 2030 at 4:00\u202fPM\nends = 12/26/30, 9:30\u202fAM\n"
        "[cabinet]\nhours = 10:00\u202fAM\u2009–\u20096:00\u202fPM"
    )
    settings = in_force(home.run("config").stdout)
    assert settings["[contest] starts"] == "2030-12-25 16:00"
    assert settings["[contest] ends"] == "2030-12-26 09:30"
    assert settings["[cabinet] hours"] == "10:00-18:00"


def test_blocked_names_that_crowd_out_the_usual_ones_are_a_mistake(home):
    home.conf.write_text("[scores]\nblocked_names = " + "ABC, " * 200 + "XYZ")
    result = home.run("config", status=1)
    assert ":2: blocked_names leaves no room" in result.stderr and "ABC, XYZ" in result.stdout


def test_each_mistake_is_told_with_its_line_and_costs_only_that_setting(home):
    every_mode = ", ".join(modes_of(home))
    home.conf.write_bytes(
        b"volume = 5\n[game]\nidle_timout = 5\nmodes = golf\njust words\n"
        b"title = Zo\xeb\n[display\n[display]\nrotation = 45\n"
        b"[keys]\nstart = KEY_NOPE\n[input]\ntouch = drag\n"
    )
    result = home.run("config", status=1)
    causes = [
        (1, "the nearest is [sound] volume"),
        (3, "the nearest is [game] idle_timeout"),
        (4, "use classic, rails"),
        (5, "neither a [section] nor key = value"),
        (6, "save the file as UTF-8"),
        (7, "neither"),
        (9, "auto, 0, 90, 180 or 270"),
        (11, "KEY_NOPE"),
    ]
    lines = result.stderr.splitlines()
    assert len(lines) == len(causes)
    for line, (number, cause) in zip(lines, causes):
        assert f"{home.conf}:{number}: " in line and cause in line
    assert in_force(result.stdout)["[game] modes"] == every_mode
    assert re.search(rf"touch = drag +# {home.conf}:13", result.stdout)


def test_utf16_is_named(home):
    home.conf.write_bytes("[game]\nmodes = rails\n".encode("utf-16"))
    assert "save the file as UTF-8" in home.run("config", status=1).stderr


def test_a_key_that_is_set_beats_a_default(home):
    home.conf.write_text("[keys]\ncoin = KEY_1\n")
    settings = in_force(home.run("config").stdout)
    assert settings["[keys] coin"] == "KEY_1" and "KEY_1" not in settings["[keys] start"]


@pytest.mark.parametrize(
    "text, cause",
    [
        ("[keys]\nstart = KEY_5\ncoin = KEY_5", "KEY_5 is set for both coin and start"),
        ("[keys]\nleft = KEY_A\nup = KEY_A", "KEY_A is set for both left and up"),
        ("[keys]\ncoin =\n[coins]\nper_play = 1", "no key counts coins"),
        ("[keys]\nstart = KEY_5, BTN_SELECT\n[coins]\nper_play = 1", "no key counts coins"),
        ("[contest]\nstarts = 2030-01-02", "has no end"),
        ("[contest]\nstarts = 2030-01-02\nends = 2030-01-01 12:00", "ends before it starts"),
        ("[contest]\nends = 01/02/2030", "ends cannot be"),
        ("[cabinet]\nhours = 10:00", "hours cannot be"),
        ("[cabinet]\nhours = Di 10-12", "hours cannot be"),  # Dienstag, or dimanche
        ("[cabinet]\nhours = Mon 10-12, Tue", "hours cannot be"),
        ("[cabinet]\nhours = Mon 9-17; Sum 9-12", "hours cannot be"),
        ("[cabinet]\nhours = Mon closed", "hours cannot be"),
        ("[scores]\nname_length = 11", "name_length cannot be"),
        ("[display]\naspect = 4:0", "aspect cannot be"),
        ("[input]\nkeyboard_layout = klingon", "an XKB layout such as"),
        ("[seat1]\nup = KEY_UP", "catchcourt assign"),
        ("[link]\nbroker = http://hub", "mqtt://HOST"),
        ("[link]\nbroker = mqtt://hub:99999", "mqtt://HOST"),
        ("[link]\nvenue = a/b", "no /, + or #"),
        ("[board]\nlisten = 8080", "ADDRESS:PORT"),
        ("[board]\nurl = scores.example.org", "such as https://"),
        ("[display]\nboard = hdmi", "off, auto, or a connector"),
    ],
)
def test_settings_that_cannot_work_are_mistakes(home, text, cause):
    home.conf.write_text(text)
    assert cause in home.run("config", status=1).stderr


@pytest.mark.parametrize("separator", [",", "; ", ";", " ", " ; ", ", "])
def test_every_list_takes_the_same_separators(home, separator):
    home.conf.write_text(
        f"[game]\nmodes = classic{separator}rails\n[keys]\nstart = KEY_2{separator}KEY_3\n"
        f"[scores]\nblocked_names = ASS{separator}SEX\n"
    )
    settings = in_force(home.run("config").stdout)
    assert settings["[game] modes"] == "classic, rails"
    assert settings["[keys] start"] == "KEY_2, KEY_3"
    assert settings["[scores] blocked_names"].endswith("SEX")  # not cut off as a comment


@pytest.mark.parametrize(
    "line",
    ["pin 4711", "4711", "pin 4711 =", "pn = 4711", "[4711", "[4711]\nx = 1", "[sound] 4711"]
    + ["my pin is 4711: secret", "[sound]\nvolume = 5 pin = 4711", "[keys]\nstart = 4711"],
)
def test_a_line_that_cannot_be_read_is_not_quoted(home, line):
    home.conf.write_text(f"[operator]\n{line}\n")
    complaint = home.run("config", status=1).stderr.replace(str(home.conf), "FILE")
    assert "FILE:" in complaint and "4711" not in complaint


def test_a_pin_in_the_file_replaces_one_that_was_set_on_the_screen(home):
    (home.data / "menu.conf").write_text("[operator]\npin = 1111\n")
    assert in_force(home.run("config").stdout)["[operator] pin"] == "1111"
    home.conf.write_text("[operator]\npin = 2222\n")
    assert in_force(home.run("config").stdout)["[operator] pin"] == "2222"
