"""Each system call of a save in turn is made to fail, or to be the program's last."""

import collections
import os
import re
import shutil
import subprocess

import pytest

from conftest import SAVE
CALLS = "openat,read,write,fsync,close,renameat,unlinkat,flock,fchmod,newfstatat,getdents64"


def save_under_strace(home, *options):
    trace = home.path / "trace"
    result = subprocess.run(
        ["strace", "-o", trace, "-y", "-e", f"trace={CALLS}", *options, SAVE, home.data, "1"],
        capture_output=True,
        text=True,
        env={**os.environ, "ASAN_OPTIONS": "detect_leaks=0"},
    )
    return result, trace.read_text().splitlines()


def calls_of_the_save(trace):
    """(name, how many of that name there have been) for each call between the two messages."""
    counts, inside = collections.Counter(), False
    for line in trace:
        name = line.split("(")[0]
        counts[name] += 1
        if '"saving' in line or '"saved' in line:
            inside = not inside
        elif inside:
            yield name, counts[name]


@pytest.mark.parametrize("fault", ["error=EIO", "error=ENOSPC", "signal=KILL"])
def test_the_table_is_the_old_one_or_the_new_one(home, fault):
    home.save_rounds(2)
    shutil.copytree(home.data, home.path / "before")
    calls = list(calls_of_the_save(save_under_strace(home)[1]))
    assert len(calls) > 50

    outcomes = collections.Counter()
    for name, number in calls:
        shutil.rmtree(home.data)
        shutil.copytree(home.path / "before", home.data)
        result, trace = save_under_strace(home, "-e", f"inject={name}:{fault}:when={number}")
        assert any("INJECTED" in line or "killed by" in line for line in trace)
        listing = home.run("scores", "--json")
        points = tuple(map(int, re.findall(r'"score":(\d+)', listing.stdout)))
        assert points in [(2, 1), (3, 2, 1)] and not listing.stderr, (name, number)
        outcomes[points] += 1
        if "error" in fault:
            assert points == (3, 2, 1), f"the second try after {name} {number} should have saved it"
    assert len(outcomes) == (1 if "error" in fault else 2)


def test_bytes_reach_the_disk_before_their_name_does(home):
    steps = [line for line in save_under_strace(home)[1] if re.match("fsync|renameat", line)]
    renames = [index for index, line in enumerate(steps) if line.startswith("renameat")]
    assert any('"highscores.csv"' in steps[index] for index in renames)
    for index in renames:
        directory = re.search("<(.*?)>", steps[index])[1]
        assert f"<{directory}/.draft>" in steps[index - 1] and f"<{directory}>" in steps[index + 1]
