import re
import subprocess

import pytest

from conftest import PROGRAM, commands_of


def test_every_command_has_help(home):
    commands = commands_of(home)
    assert {"run", "scores", "config", "demo", "replay", "verify"} <= set(commands)
    for command in commands:
        assert home.run(*command.split(), "--help").stdout.startswith(
            f"Usage: catchcourt {command} "
        )


@pytest.mark.parametrize(
    "words, cause",
    [
        ("--frobnicate", "no option --frobnicate"),
        ("-x", "no option -x"),
        ("score", 'no command "score"'),
        ("scores --seed 1", "scores has no option --seed"),
        ("scores --limit", "--limit needs a value"),
        ("scores --json=yes", "--json takes no value"),
        ("scores --limit ten", "a whole number"),
        ("scores --mode golf", "use classic"),
        ("scores extra", 'does not take "extra"'),
        ("scores --system", "give only one"),
        ("demo --seed -1", "a whole number"),
        ("demo --seconds 0", "above 0"),
        ("demo --size 99999x5", "from 64 to 8192"),
        ("replay", "needs FILE"),
    ],
)
def test_wrong_usage_exits_2_and_names_the_cause(home, words, cause):
    assert cause in home.refuses(*words.split(), status=2)


def test_no_display_by_hand(home):
    home.conf.write_text(f"[display]\ndevice = {home.path}/card9\n")
    assert re.search(r"no display: .*card9.*check \[display\] device", home.refuses("run"))


def test_output_that_cannot_be_written_is_a_failure(home):
    with open("/dev/full", "w") as full:
        result = subprocess.run(
            home.command("scores"), stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert result.returncode == 1 and "No space left" in result.stderr


def test_the_kiosk_links_no_display_server():
    libraries = subprocess.check_output(["ldd", PROGRAM], text=True)
    assert "libdrm" in libraries
    assert not re.search("X11|xcb|wayland|libGL|SDL", libraries)
