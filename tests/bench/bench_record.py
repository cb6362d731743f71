"""The record at two sizes, beside the release before it. It reports, and no time fails it."""

import os
import statistics
import subprocess
import time
from pathlib import Path

import pytest

import venue as venues
from archive import ticket_of, write_archive
from waiting import wait_until

BUILDS = {"0.2.0": Path(os.environ["CATCHCOURT_PEER"]), "now": venues.BUILD}
SIZES = 50_000, 500_000
RUNS = 7


def measure(command):
    """Milliseconds on the clock and of CPU, and the peak megabytes."""
    began = time.monotonic()
    process = subprocess.Popen(
        ["time", "-f", "%M", *map(str, command)], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    report = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, report
    cpu = usage.ru_utime + usage.ru_stime
    return 1000 * (time.monotonic() - began), 1000 * cpu, int(report.split()[-1]) / 1024


def cpu_of(process):
    tasks = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in tasks) / 1e6


def reconnect(foyer, bar):
    """Until the one that was away has a round that was played meanwhile, and has settled."""
    bar.link.stop()
    while not (played := foyer.play()):
        pass
    began = time.monotonic()
    bar.link.start()
    wait_until(lambda: bar.has(played[0][0]), "the round", 300, 0.005)
    elapsed = time.monotonic() - began
    time.sleep(2)
    return 1000 * elapsed, cpu_of(bar.link.process), bar.link.peak_megabytes()


def time_page(foyer):
    """Of the last round of the contest, which has the most rows above it."""
    path = f"/round/{foyer.scores('--contest', 'Cup', '--limit', 9999)[-1]['id']}"
    settings = foyer.conf.read_text()
    foyer.add_settings(f"[board]\nlisten = 127.0.0.1:{foyer.port}")
    foyer.start_board().get(path)
    began, cpu = time.monotonic(), cpu_of(foyer.board.process)
    assert all(foyer.get(path).status == 200 for _ in range(100))
    figures = 10 * (time.monotonic() - began), (cpu_of(foyer.board.process) - cpu) / 100
    peak = foyer.board.peak_megabytes()
    foyer.board.stop()
    foyer.conf.write_text(settings)
    return *figures, peak


def costs(venue, build, size):
    foyer, bar = (venue.cabinet(name, board=False) for name in ("foyer", "bar"))
    write_archive(foyer.data, size)
    program = [build / "src/programs/catchcourt/catchcourt", "--config-dir", foyer.path]
    save = [build / "tests/save-rounds", foyer.data, 1]
    yield "the first save", measure(save)
    for name, command in {
        "a save": save,
        "a removal": [*program, "scores", "remove", 2, "--mode", "rush", "--yes"],
        "a ticket": [*program, "scores", "--ticket", ticket_of(size // 2)],
        "a contest's table": [*program, "scores", "--contest", "Cup"],
    }.items():
        yield name, map(statistics.median, zip(*(measure(command) for _ in range(RUNS))))
    if build == BUILDS["now"]:
        yield "a round's page", time_page(foyer)
    subprocess.run(["cp", "-a", foyer.data, bar.path], check=True)
    venue.broker.start()
    foyer.start_link()
    time.sleep(size / 10_000 * (build != BUILDS["now"]))  # the old link holds the lock at its start
    yield "a reconnection", map(statistics.median, zip(*(reconnect(foyer, bar) for _ in range(3))))
    yield "(megabytes on disk)", [sum(each.stat().st_size for each in foyer.data.rglob("*")) / 1e6]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("release", BUILDS)
def test_costs(tmp_path, monkeypatch, release, size):
    monkeypatch.setattr(venues, "BUILD", BUILDS[release])
    monkeypatch.setattr(venues, "PROGRAMS", BUILDS[release] / "src/programs")
    print(f"\n{release}, {size} rounds:{'ms':>12}{'CPU ms':>9}{'MB':>9}")
    with venues.Venue(tmp_path) as venue:
        for name, figures in costs(venue, BUILDS[release], size):
            print(f"{name:24}", *(f"{each:8.1f}" for each in figures))
    subprocess.run(["rm", "-r", tmp_path], check=True)
