"""A fleet on one machine, with a real broker on loopback. It reports, and no time fails it."""

import asyncio
import fcntl
import os
import random
import signal
import statistics
import time
from pathlib import Path

from venue import await_agreement, venue  # noqa: F401
from waiting import wait_until

CABINETS = int(os.environ.get("CATCHCOURT_CABINETS", 50))
ROUNDS = 200 * CABINETS
AT_A_TIME = 25
PAGES = 500


def freeze_link(cabinet):
    """A cut cable would not leave it holding the directory's lock."""
    directory = os.open(cabinet.data, os.O_RDONLY)
    fcntl.flock(directory, fcntl.LOCK_EX)
    cabinet.link.process.send_signal(signal.SIGSTOP)
    os.waitid(os.P_PID, cabinet.link.process.pid, os.WSTOPPED)
    os.close(directory)


def reset_current(fleet):
    """So that any round ranks."""
    fleet[0].run("scores", "reset", "--current", "--yes")
    await_agreement(fleet, 0, "--current", seconds=600)


def bytes_written(broker):
    """It keeps no files, and its log is small, so this is what it has sent."""
    return int(Path(f"/proc/{broker.process.pid}/io").read_text().split("wchar:")[1].split()[0])


def test_a_fleet_agrees_through_broker_restarts_and_cut_links(venue):  # noqa: F811
    dice = random.Random(1)
    fleet = venue.linked(*(f"cabinet-{number}" for number in range(CABINETS)), board=False)
    began, cut, played, traffic = time.monotonic(), [], [], 0
    turns = ROUNDS // AT_A_TIME
    for turn in range(1, turns + 1):
        played += dice.choice(fleet).play(AT_A_TIME)
        if turn % (turns // 5) == turns // 10:
            traffic += bytes_written(venue.broker)
            venue.broker.stop()
            venue.broker.start()
        if turn % (turns // 20) == 0:
            for each in cut:
                each.link.process.send_signal(signal.SIGCONT)
            cut = dice.sample(fleet, CABINETS // 5) if turn < turns else []
            for each in cut:
                freeze_link(each)
    finished = time.monotonic()

    everything = {(id, score) for id, _, score in played}
    for each in fleet:
        wait_until(lambda: {(row[0], row[2]) for row in each.rounds()} == everything, "all", 600, 1)
    print(
        f"\n{CABINETS} cabinets, {ROUNDS} rounds in {finished - began:.0f} s, "
        "5 broker restarts, a fifth of the links cut at any time"
    )
    print(
        f"every round everywhere, "
        f"within {time.monotonic() - finished:.0f} s of the last round"
    )
    print(
        f"peak memory: a link {max(each.link.peak_megabytes() for each in fleet):.1f} MB, "
        f"the broker {venue.broker.peak_megabytes():.1f} MB"
    )
    for each in fleet:
        wait_until(lambda: ", 0 with no replay" in each.run("verify", check=False), "proof", 600, 1)
    traffic += bytes_written(venue.broker)
    print(f"the broker sent {traffic / CABINETS / 1e6:.1f} MB to each cabinet, replays included")

    reset_current(fleet)
    report_latency(fleet)


def report_latency(fleet):
    firsts, lasts = [], []
    for number in range(30):
        source = fleet[number % len(fleet)]
        for id, _, _ in source.play():
            began = time.monotonic()
            others = [each for each in fleet if each != source]
            wait_until(lambda: others[0].has(id), "one", every=0.005)
            firsts.append(time.monotonic() - began)
            for each in others:
                wait_until(lambda: each.has(id), "all", every=0.005)
            lasts.append(time.monotonic() - began)
    for name, times in ("one other's file", firsts), (f"all {len(fleet) - 1}", lasts):
        print(
            f"from a save to {name}: median {statistics.median(times):.2f} s, "
            f"worst {max(times):.2f}"
        )


def test_latency_between_three_with_full_tables(venue):  # noqa: F811
    fleet = venue.linked("foyer", "bar", "stand")
    fleet[0].play(600)
    await_agreement(fleet, 300)
    reset_current(fleet)
    print()
    report_latency(fleet)


async def open_page(port, seconds, waits):
    """Does what the page does: everything once, a round, and then itself whenever there is news."""
    await asyncio.sleep(random.random())
    reader, writer = await asyncio.open_connection("127.0.0.1", port)

    async def get(path, tag=b""):
        writer.write(b"GET %s HTTP/1.1\r\nHost: board\r\nIf-None-Match: %s\r\n\r\n" % (path, tag))
        head = await reader.readuntil(b"\r\n\r\n")
        fields = dict(line.split(b": ", 1) for line in head.split(b"\r\n")[1:-2])
        body = await reader.readexactly(int(fields[b"Content-Length"])) if b" 200 " in head else b""
        return fields[b"ETag"], body

    for path in b"/colours.css /base.css /tables.css /television.css /live.js /font".split():
        await get(path)
    id = random.choice((await get(b"/"))[1].split(b"href='round/")[1:]).split(b"'")[0]
    await get(b"/round/%s" % id)
    await get(b"/round/%s.json" % id)
    news = b""
    for _ in range(seconds):
        await asyncio.sleep(1)
        began, known = time.monotonic(), news
        news, _ = await get(b"/news", news)
        if news != known:
            await get(b"/?table=today&mode=classic")
        waits.append(time.monotonic() - began)
    writer.close()


def test_the_board_holds_many_pages(venue):  # noqa: F811
    hub = venue.cabinet("hub")
    hub.play(600)
    hub.start_board()
    waits = []

    async def scoring():
        for _ in range(20):
            await asyncio.sleep(1)
            await asyncio.to_thread(hub.play)

    async def crowd():
        await asyncio.gather(scoring(), *(open_page(hub.port, 20, waits) for _ in range(PAGES)))

    asyncio.run(crowd())
    print(
        f"\n{PAGES} open pages, and a round a second: "
        f"peak memory {hub.board.peak_megabytes():.1f} MB"
    )
    print(
        f"{len(waits)} answers: median {statistics.median(waits) * 1000:.1f} ms, "
        f"worst {max(waits) * 1000:.0f}"
    )
