"""A million rounds archived, and 10,000 today. With -s, it prints the times."""

import datetime
import re
import statistics
import subprocess
import time

import pytest

from conftest import SANITIZED, SAVE

HEADER = "name,score,mode,catches,seconds,date,input,round,id,cabinet,ticket,contest\n"
DAYS, ROUNDS_A_DAY = 101, 10_000


def write_archive(home, today):
    (home.data / "archive").mkdir()
    rows = "".join(
        f"ADA,{n % 300},classic,3,9.5,DATET12:00:00+00:00,keys,FIRST{n:04},rIDx{n:014x},a,HX7T9C,\n"
        for n in range(ROUNDS_A_DAY)
    )
    for age in range(DAYS):
        day = today - datetime.timedelta(days=age)
        text = rows.replace("DATE", str(day)).replace("ID", f"{day:%Y%m%d}")
        text = text.replace("FIRST", str(DAYS - age))
        (home.data / f"archive/{day}.csv").write_text(HEADER + text)


def measure(what, command):
    """Returns the peak memory in MB."""
    seconds = []
    for _ in range(5):
        began = time.monotonic()
        report = subprocess.run(["time", "-f", "%M", *command], check=True, capture_output=True)
        seconds.append(time.monotonic() - began)
    peak = int(report.stderr) / 1024
    print(f"\n{what}: {statistics.median(seconds) * 1000:.0f} ms, {peak:.1f} MB")
    return peak


def days_read_by(command):
    trace = subprocess.run(["strace", "-e", "openat", *command], capture_output=True, text=True)
    return len(set(re.findall(r"archive/(.*?).csv", trace.stderr)))


@pytest.mark.skipif(SANITIZED, reason="it measures memory")
def test_the_cost_is_that_of_a_day_and_not_of_the_archive(home):
    today = datetime.datetime.now(datetime.timezone.utc).date()
    write_archive(home, today)
    save, day = [SAVE, home.data, "1"], today - datetime.timedelta(days=50)
    assert measure("a save", save) < 20 and days_read_by(save) == 1
    listing = home.command("scores", "--date", day)
    assert measure("scores --date", listing) < 32 and days_read_by(listing) <= 4
    assert len(home.scores("--date", day)) == ROUNDS_A_DAY
    ticket = home.scores()[0]["ticket"]
    assert measure("scores --ticket", home.command("scores", "--ticket", ticket)) < 32
