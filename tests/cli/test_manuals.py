"""The manuals and the completion say what the program does."""

import re
import subprocess

from conftest import ROOT, commands_of, modes_of


def manual(name):
    return (ROOT / f"docs/{name}.scd").read_text().replace("\\", "")


def test_the_settings_manual_has_every_key_with_its_default(home):
    printed = {}
    for line in home.run("config").stdout.splitlines():
        if line.startswith("["):
            section = line
        elif line:
            key, value = re.fullmatch(r'(\w+) = "?(.*?)"? +# default', line).groups()
            printed[section, key] = value

    documented = {}
    for line in manual("catchcourt.conf.5").splitlines():
        if line.startswith("## ["):
            section = line[3:]
        elif match := re.fullmatch(r"\*(\w+)\* = ?(.*?)(\+\+)?", line):
            documented[section, match[1]] = match[2]
    assert documented == printed, "see docs/catchcourt.conf.5.scd"


def complete(*words):
    script = (
        f'. {ROOT}/config/catchcourt.bash; COMP_WORDS=(catchcourt "$@"); COMP_CWORD=$#; '
        "_catchcourt; echo ${COMPREPLY[*]}"
    )
    return set(subprocess.check_output(["bash", "-c", script, "-", *words], text=True).split())


def test_every_command_and_flag_is_in_the_manual_and_the_completion(home):
    for command in commands_of(home):
        *before, last = command.split()
        flags = set(
            re.findall(r"^  (--[a-z-]+)", home.run(*command.split(), "--help").stdout, re.MULTILINE)
        )
        assert f"\n*{command}*" in manual("catchcourt.1")
        assert all(f"*{flag}*" in manual("catchcourt.1") for flag in flags)
        assert last in complete(*before, "")
        assert complete(*before, last, "--") == flags
    assert complete("--config-dir", "stats", "scores", "--mode", "ra") == {"rails"}


def test_every_mode_is_in_the_manual_and_the_completion(home):
    assert complete("demo", "--mode", "") == set(modes_of(home)), "see config/catchcourt.bash"
    for mode in modes_of(home):
        assert mode in manual("catchcourt.1"), f"docs/catchcourt.1.scd does not name {mode}"
