"""Cabinets with no screen, their links, boards and pages, and a real broker: all on loopback."""

import contextlib
import getpass
import http.client
import json
import os
import shutil
import socket
import sqlite3
import subprocess
import threading
from pathlib import Path

import pytest

from waiting import wait_until

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CATCHCOURT_BUILD", ROOT / "build/main"))
PROGRAMS = BUILD / "src/programs"
MOSQUITTO = shutil.which("mosquitto", path=f"{os.environ['PATH']}:/usr/sbin")
OPEN_BROKER = "listener {port} 127.0.0.1\nallow_anonymous true"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Daemon:
    def __init__(self, command, log):
        self.command, self.log_path, self.process = command, log, None
        log.touch()

    def start(self, *prefix, **environment):
        with open(self.log_path, "a") as log:
            self.process = subprocess.Popen(
                [*prefix, *self.command],
                stdout=log,
                stderr=log,
                env={**os.environ, "CATCHCOURT_DEBUG": "1", **environment},
            )

    def stop(self):
        """A sanitizer's finding makes the status other than 0."""
        process, self.process = self.process, None
        if process:
            process.terminate()
            assert process.wait(60) == 0, self.log()

    def log(self):
        return self.log_path.read_text(errors="replace")

    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024


class Broker(Daemon):
    """It keeps nothing on disk, so each start has lost everything."""

    def __init__(self, directory, settings=OPEN_BROKER):
        self.port = free_port()
        conf = directory / "mosquitto.conf"
        conf.write_text(f"user {getpass.getuser()}\n{settings.format(port=self.port)}\n")
        super().__init__([MOSQUITTO, "-c", conf], directory / "mosquitto.log")

    def start(self):
        super().start()
        wait_until(lambda: answers(self.port), "the broker")

    def client(self, program, *words):
        return [program, "-h", "127.0.0.1", "-p", str(self.port), "-V", "5", "-q", "1", *words]

    def send(self, topic, payload, *words):
        command = self.client("mosquitto_pub", "-t", f"catchcourt/default/{topic}", "-s", *words)
        subprocess.run(command, input=payload, check=True)


class Wire:
    """Stands between one cabinet and the broker. It counts bytes, and can lose messages."""

    def __init__(self, broker):
        self.broker, self.bytes, self.messages = broker, 0, []
        self.loses = lambda packet: False
        self.server = socket.create_server(("127.0.0.1", 0))
        self.port = self.server.getsockname()[1]
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with contextlib.suppress(OSError):
            while near := self.server.accept()[0]:
                try:
                    far = socket.create_connection(("127.0.0.1", self.broker.port))
                except OSError:
                    near.close()
                    continue
                for ends in (near, far), (far, near):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self.carry, args=ends, daemon=True).start()

    def carry(self, source, sink):
        """An MQTT packet is a byte for its kind, its length in groups of 7 bits, and the rest."""
        with contextlib.suppress(OSError, IndexError), source, source.makefile("rb") as stream:
            try:
                while packet := stream.read(2):
                    while packet[-1] & 128:
                        packet += bytes([stream.read(1)[0]])
                    packet += stream.read(sum((b & 127) << 7 * i for i, b in enumerate(packet[1:])))
                    self.bytes += len(packet)
                    is_message = packet[0] >> 4 == 3
                    if is_message and self.messages is not None:
                        self.messages.append(packet[packet.find(b"catchcourt 2 "):])
                    if not (is_message and self.loses(packet)):
                        sink.sendall(packet)
            finally:
                sink.shutdown(socket.SHUT_RDWR)


class Cabinet:
    next_seed = 1
    admin_port = None

    def __init__(self, path, settings, board=True):
        self.path, self.data = path, path / "data"
        self.table, self.conf = self.data / "highscores.csv", path / "catchcourt.conf"
        self.data.mkdir(parents=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        listen = f"[board]\nlisten = 127.0.0.1:{self.port}\n" if board else ""
        self.conf.write_text(f"[cabinet]\nname = {path.name}\n{listen}{settings}\n")
        self.link, self.board, self.admin = (
            Daemon(
                [PROGRAMS / name / f"catchcourt-{name}", "--config-dir", path], path / f"{name}.log"
            )
            for name in ("link", "board", "admin")
        )

    def add_settings(self, text):
        self.conf.write_text(f"{self.conf.read_text()}{text}\n")

    def start_link(self, *prefix, **environment):
        before = self.link.log().count("linked")
        self.link.start(*prefix, **environment)
        wait_until(lambda: self.link.log().count("linked") > before, f"{self.path.name}'s link")
        return self

    def start_board(self, **environment):
        self.board.start(**environment)
        wait_until(lambda: answers(self.port), "the board")
        return self

    def start_admin(self, **environment):
        if not self.admin_port:
            self.admin_port = free_port()
            self.add_settings(f"[admin]\nlisten = 127.0.0.1:{self.admin_port}")
        self.admin.start(**environment)
        wait_until(lambda: answers(self.admin_port), "the operator's page")
        return self

    def pairing_link(self, prefix=()):
        return subprocess.check_output([*prefix, *self.admin.command, "--pair"], text=True).strip()

    def play(self, count=1, name=None, prefix=()):
        """Returns the id, mode and score of each round that made a row."""
        seed, Cabinet.next_seed = Cabinet.next_seed, Cabinet.next_seed + count
        command = [*prefix, BUILD / "tests/play-rounds", self.path, str(seed), str(count)]
        lines = subprocess.check_output(command + ([name] if name else []), text=True).splitlines()
        return [(id, mode, int(score)) for id, mode, score in map(str.split, lines) if score != "0"]

    def run(self, *words, check=True):
        command = [PROGRAMS / "catchcourt/catchcourt", "--config-dir", self.path, *map(str, words)]
        return subprocess.run(command, check=check, stdout=subprocess.PIPE, text=True).stdout

    def scores(self, *words):
        return json.loads(self.run("scores", "--json", *words))

    def leaders(self, *words):
        rows = self.scores("--limit", 100, *words)
        return [(row["id"], row["name"], row["score"], row["ticket"]) for row in rows]

    def cabinets(self):
        return {each["name"]: each for each in json.loads(self.run("cabinets", "--json"))}

    def rounds(self):
        """Every round that is stored, straight from the database."""
        path = self.data / "catchcourt.db"
        if not path.exists() or not path.stat().st_size:
            return set()
        with contextlib.closing(sqlite3.connect(f"file:{path}?mode=ro", 60, uri=True)) as database:
            return set(database.execute("SELECT id, name, points FROM rounds WHERE NOT removed"))

    def has(self, id):
        return self.table.exists() and id in self.table.read_text()

    def get(self, path, method="GET", **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response


def await_agreement(cabinets, count=None, *words, seconds=60):
    def agreed():
        first, *others = (each.leaders(*words) for each in cabinets)
        return all(first == each for each in others) and count in (None, len(first))

    wait_until(agreed, "the same leading rows everywhere", seconds)


class Venue:
    """Stops all that it has made."""

    def __init__(self, directory):
        self.directory, self.broker, self.all = directory, Broker(directory), []

    def cabinet(self, name, settings="", wired=False, board=True):
        wire = Wire(self.broker) if wired else None
        link = f"[link]\nbroker = mqtt://127.0.0.1:{(wire or self.broker).port}\n"
        self.all.append(Cabinet(self.directory / name, link + settings, board))
        self.all[-1].wire = wire
        return self.all[-1]

    def linked(self, *names, settings="", **options):
        if not self.broker.process:
            self.broker.start()
        return [self.cabinet(name, settings, **options).start_link() for name in names]

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        daemons = [each for one in self.all for each in (one.link, one.board, one.admin)]
        daemons.append(self.broker)
        try:
            for daemon in daemons:
                daemon.stop()
        finally:
            for daemon in daemons:
                if daemon.process:
                    daemon.process.kill()
            for wire in filter(None, (each.wire for each in self.all)):
                wire.server.close()


@pytest.fixture
def venue(tmp_path):
    with Venue(tmp_path) as made:
        yield made
        for cabinet in made.all[:8]:
            daemons = cabinet.link, cabinet.board, cabinet.admin
            print(cabinet.path.name, *(each.log()[-1500:] for each in daemons))
