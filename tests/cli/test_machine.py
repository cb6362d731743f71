"""catchcourt-machine, which turns a stick's files into those that the image's services read."""

import random
import re
import subprocess

import pytest
from PIL import Image

from conftest import BUILD, ROOT, Home
from networks import NETWORKS

SAMPLES = ROOT / "packaging/image/root/usr/share/stick"


@pytest.fixture
def convert(home, tmp_path_factory):
    def run(machine, settings=""):
        """Returns the files that were made, and the mistakes."""
        out = tmp_path_factory.mktemp("run")
        saved = machine if isinstance(machine, bytes) else machine.encode()
        (home.path / "machine.conf").write_bytes(saved)
        home.conf.write_text(settings)
        result = subprocess.run(
            [BUILD / "src/programs/machine/catchcourt-machine", "--config-dir", home.path],
            cwd=out,
            capture_output=True,
            text=True,
        )
        assert result.returncode == bool(result.stderr)
        files = {path.name: path.read_text() for path in out.iterdir()}
        run.made = Home(out)
        return files, result.stderr.replace(f"catchcourt: {home.path}/", "").splitlines()

    return run


def test_the_sample_turns_nothing_on(convert):
    sample = (SAMPLES / "machine.conf").read_text()
    files, mistakes = convert(sample)
    assert (list(files), mistakes) == (["catchcourt.conf"], [])
    files, mistakes = convert(
        sample.replace("\n#timezone", "\ntimezone").replace("\n#wifi", "\nwifi")
    )
    assert (sorted(files), mistakes) == (["catchcourt.conf", "timezone"], [])


def test_it_reads_a_file_as_notepad_saves_it(convert):
    files, mistakes = convert(
        "\ufeffTimezone=america/new york \r\nWiFi Name = “Café #2”\r\n"
        'wifi-password: a"b#c;d e\r\nwifi_country = uk'
    )
    assert mistakes == [] and files["timezone"] == "America/New_York\n"
    assert {"country=GB", "pmf=1"} <= set(files["wifi.conf"].splitlines())
    assert files["wifi-names"].startswith("Café #2\n") and files["wifi-passwords"] == 'a"b#c;d e\n'
    assert (convert.made.path / "wifi-passwords").stat().st_mode & 0o077 == 0


def spellings(convert, name, password):
    files, mistakes = convert(f"wifi_name = {name}\nwifi_password = {password}")
    assert mistakes == []
    return files["wifi-names"].splitlines(), files["wifi-passwords"].splitlines()


@pytest.mark.parametrize("network", NETWORKS, ids=lambda network: network.case)
def test_a_network_is_among_the_spellings_of_what_was_typed(convert, network):
    names, passwords = spellings(convert, network.typed_name, network.typed_password)
    assert network.name in names and network.password in passwords and "" not in passwords


def test_any_legal_name_and_password_is_kept_bare_in_quotes_and_curled(convert):
    chance = random.Random(21)
    for _ in range(60):
        name, password = (
            "".join(chance.choices("ab1 #;\"'\\=:[-.", k=chance.randint(*lengths)))
            for lengths in [(1, 32), (8, 63)]
        )
        forms = ['"{}"', "“{}”"]
        if all(text == text.strip() and text[0] not in "#;\"'" for text in [name, password]):
            forms.append("{}")
        for form in forms:
            typed = form.format(password.replace("'", "’").replace("--", "—"))
            names, passwords = spellings(convert, form.format(name), typed)
            assert name in names and password in passwords


def test_comments_in_a_stored_file_are_still_comments(convert):
    names, passwords = spellings(convert, "Bar # 2nd floor", "plainwords ; ask Sam")
    assert (names[0], passwords[0]) == ("Bar", "plainwords")
    assert spellings(convert, "Bar", "# it has none")[1][0] == ""
    files, mistakes = convert("wifi_password = # not yet\nvenue_password = sesame # 4 cabinets")
    assert mistakes == [] and "wifi.conf" not in files and files["venue-password"] == "sesame\n"


def test_the_sticks_settings_set_nothing_until_the_marks_come_off(convert):
    sample = (SAMPLES / "catchcourt.conf").read_text()
    assert len(sample.splitlines()) <= 27 and convert("", sample)[1] == []
    assert {'pin = ""', 'ends = ""', 'name = ""'} <= in_force(convert)

    (convert.made.path / "theme").mkdir()
    Image.new("RGB", (9, 9)).save(convert.made.path / "theme/logo.png")
    convert.made.conf.write_text(re.sub(r"(?m)^#(?=\w)", "", sample))
    assert {"pin = 2580", "prize = A bicycle", "ends = 2027-05-09 18:00"} <= in_force(convert)


def test_doctor_names_no_command_on_the_stick(home):
    home.conf.write_text("[sound]\nvolume = loud\n[scores]\ndirectory = catchcourt.conf/data")
    report = home.run("doctor", status=1, env={"CATCHCOURT_HELPER": "helper"}).stdout
    for section in ["Settings", "Storage", "Service"]:
        findings = re.search(rf"(?m)^{section}\n((?: .*\n)+)", report)[1]
        assert "PROBLEM" in findings and not re.search('sudo|ctl|"catchcourt ', findings)


@pytest.mark.parametrize(
    "text, cause",
    [
        ("\ntimezone = ../../hunter2", "machine.conf:2: timezone cannot be"),
        ("wifi_name = Bar\nwifi_password = hunter2", "machine.conf:2: wifi_password must have 8"),
        ("wifi_name = Bar\nwifi_password = hunter\t22", "machine.conf:2: wifi_password must have"),
        ("wifi_password = hunter22", "machine.conf:1: wifi_password needs a wifi_name"),
        ("wifi_name = " + "x" * 33, "machine.conf:1: wifi_name is too long"),
        ("wifi_country = hunter2", "machine.conf:1: wifi_country cannot be"),
        ("hub = on", "machine.conf:1: a hub needs a venue_password"),
        ("hotspot = on", "machine.conf:1: a hotspot needs a wifi_name and a wifi_password"),
        ("hotspot = hunter2", "machine.conf:1: hotspot cannot be"),
        ("hub = hunter2", "machine.conf:1: hub cannot be"),
        ("venue_password hunter22", "machine.conf:1: this line is not key = value"),
        ("password = hunter22", "machine.conf:1: there is no such setting"),
        ("wifi_name = Café".encode("cp1252"), "machine.conf:1: wifi_name is not UTF-8"),
        ("hub = on".encode("utf-16"), "machine.conf:1: this is not UTF-8"),
    ],
)
def test_a_mistake_names_its_line_turns_nothing_on_and_shows_no_password(convert, text, cause):
    files, [mistake] = convert(text)
    assert mistake.startswith(cause) and "hunter" not in mistake
    assert list(files) == ["catchcourt.conf"]


def in_force(convert):
    return {
        " ".join(line.split("#")[0].split())
        for line in convert.made.run("config").stdout.splitlines()
    }


def test_a_password_links_a_stick_to_the_hub_of_its_venue(convert):
    files, _ = convert("venue_password = sesame", "[link]\nvenue = Fair_2")
    assert files["venue-password"] == "sesame\n" and "hub" not in files
    assert (convert.made.path / "venue-password").stat().st_mode & 0o077 == 0
    assert {"broker = psk://catchcourt-fair-2.local:8884", 'listen = ""'} <= in_force(convert)

    files, _ = convert("venue_password = sesame\nhub = yes")
    assert files["hub-name"] == "catchcourt-default\n" and "hub" in files
    assert {"broker = psk://127.0.0.1:8884", "listen = 0.0.0.0:8080"} <= in_force(convert)

    convert("venue_password = sesame", "[link]\nbroker = mqtts://scores.example.org")
    assert "broker = mqtts://scores.example.org:8883" in in_force(convert)


def test_the_hub_or_a_lone_stick_makes_the_hotspot_and_the_others_join_it(convert):
    hotspot = "hotspot = on\nwifi_name = Our stand\n"
    for role, makes in ("", True), ("venue_password=a", False), ("venue_password=a\nhub=on", True):
        files, mistakes = convert(f"{hotspot}wifi_password = green door\n{role}")
        assert mistakes == [] and files["hotspot"] == "Our stand\ngreen door\n"
        assert ("access-point" in files) == makes and "wifi.conf" in files
    assert (convert.made.path / "hotspot").stat().st_mode & 0o077 == 0
    assert "listen = 0.0.0.0:8443" in in_force(convert)
    for password in "", "wifi_password = # none yet":
        files, [mistake] = convert(hotspot + password)
        assert "needs a wifi_name and a wifi_password" in mistake and "access-point" not in files


def test_a_broker_that_would_be_sent_the_password_unencrypted_is_named_and_still_used(convert):
    _, [mistake] = convert("venue_password = sesame", "[link]\nbroker = mqtt://attic")
    assert mistake.startswith("catchcourt.conf:2:") and "unencrypted" in mistake
    assert "broker = mqtt://attic:1883" in in_force(convert)


def test_the_scores_stay_on_the_stick(convert):
    _, [mistake] = convert("", "[scores]\ndirectory = /tmp")
    assert mistake.startswith("catchcourt.conf:2:") and "directory = data" in in_force(convert)


def test_the_link_and_the_board_also_run_when_only_the_settings_ask_for_them(convert):
    files, _ = convert("", "[link]\nbroker = mqtt://attic\n[board]\nlisten = 0.0.0.0:9000")
    assert sorted(files) == ["board", "catchcourt.conf", "link"] and files["board"] == "9000\n"
    files, _ = convert("venue_password = sesame\nhub = on")
    assert files["board"] == "8080\n" and "link" in files


@pytest.mark.parametrize(
    "text", ["[operator]\npin = 4711x", "[operator]\nPIN 4711", "[link]\nbroker = mqtt://me:4711@x"]
)
def test_a_mistake_in_the_settings_shows_no_secret(convert, text):
    _, [mistake] = convert("", text)
    assert mistake.startswith("catchcourt.conf:2:") and "4711" not in mistake
