"""The shipped broker and the guide's recipe: what is on the wire, and who is let in."""

import contextlib
import re
import select
import socket
import subprocess
import threading

import pytest

from conftest import ROOT
from venue import OPEN_BROKER, Broker, Venue, await_agreement, free_port
from waiting import wait_until

PASSWORD = 'open: "sésame" $HOME '
REFUSED = "does not let this cabinet in"
GUIDE = (ROOT / "docs/venue.md").read_text() + (ROOT / "docs/catchcourt-link.8.scd").read_text()


def guides_block(words):
    block = next(block for block in GUIDE.split("```")[1::2] if words in block)
    return re.sub(r"(?m)^ +", "", block.split("\n", 1)[1])


def set_broker_key(*paths):
    return subprocess.run([ROOT / "packaging/set-broker-key", *paths], capture_output=True)


def certificate(directory, name):
    subprocess.run(
        f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name} "
        f"-addext subjectAltName=IP:127.0.0.1 -keyout {name}.key -out {name}.pem".split(),
        cwd=directory,
        check=True,
        capture_output=True,
    )


def start_shipped_broker(venue, certificate_port=None):
    """With a port, its second listener is on too."""
    here = venue.directory
    (here / "right").write_text(f"\ufeff{PASSWORD}\r\nA second line\r\n")
    (here / "wrong").write_text(PASSWORD.strip())
    assert set_broker_key(here / "right", here / "catchcourt.psk").returncode == 0
    text = (ROOT / "config/mosquitto.conf").read_text()
    text = text.replace("listener 8884", "listener {port} 127.0.0.1")
    if certificate_port:
        certificate(here, "broker")
        passwords = here / "catchcourt.passwd"
        subprocess.run(["mosquitto_passwd", "-c", "-b", passwords, "cabinet", PASSWORD], check=True)
        text = re.sub(r"(?m)^#(?=\w)", "", text)
        text = text.replace("listener 8883", f"listener {certificate_port} 127.0.0.1")
        text = text.replace("certs/fullchain.pem", "broker.pem")
        text = text.replace("certs/privkey.pem", "broker.key")
    venue.broker = Broker(here, text.replace("/etc/mosquitto", str(here)))
    venue.broker.start()


def guides_cabinet(venue, name, port, password="right", more=""):
    link = re.search(r"\[link\].*?\n\n", guides_block("name = Foyer"), re.DOTALL)[0]
    link = link.replace("192.168.1.10", f"127.0.0.1:{port}")
    return venue.cabinet(name, link.replace("link.password", f"../{password}") + more)


def await_complaint(cabinet, words):
    cabinet.link.start()
    wait_until(lambda: words in cabinet.link.log(), words)
    cabinet.link.stop()
    assert "linked" not in cabinet.link.log()


@contextlib.contextmanager
def recorded(port):
    """Yields a port that leads to this one, and the bytes that have passed, either way."""
    listener, streams, other_end = socket.create_server(("127.0.0.1", 0)), {}, {}
    done = threading.Event()

    def relay():
        while not done.is_set():
            for ready in select.select([listener, *other_end], [], [], 0.1)[0]:
                if ready is listener:
                    near, far = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
                    other_end.update({near: far, far: near})
                elif ready in other_end:
                    with contextlib.suppress(OSError):
                        if data := ready.recv(65536):
                            streams[ready] = streams.get(ready, b"") + data
                            other_end[ready].sendall(data)
                            continue
                    far = other_end.pop(ready)
                    del other_end[far]
                    ready.close()
                    far.close()

    thread = threading.Thread(target=relay)
    thread.start()
    try:
        yield listener.getsockname()[1], lambda: b"".join(list(streams.values()))
    finally:
        done.set()
        thread.join()
        for each in [listener, *other_end]:
            each.close()


@pytest.mark.parametrize("encrypted", [True, False])
def test_the_guides_recipe_hides_the_secrets_that_a_plain_link_shows(venue, tmp_path, encrypted):
    start_shipped_broker(venue)
    if not encrypted:
        venue.broker.stop()
        venue.broker = Broker(tmp_path)
        venue.broker.start()
    with recorded(venue.broker.port) as (port, traffic):
        plain = "" if encrypted else f"broker = mqtt://127.0.0.1:{port}\nuser = cabinet"
        pair = [guides_cabinet(venue, name, port, more=plain).start_link() for name in ["a", "b"]]
        await_agreement(pair, len(pair[0].play(3) + pair[1].play(3)))
        secrets = [PASSWORD] + [row["ticket"] for row in pair[0].scores()]
        assert len(secrets) > 4
        seen = [secret for secret in secrets if secret.encode() in traffic()]
        assert seen == ([] if encrypted else secrets)
        key = (tmp_path / "catchcourt.psk").read_text().split(":")[1].strip()
        assert bytes.fromhex(key) not in traffic() and key.encode() not in traffic().upper()
    assert PASSWORD not in pair[0].run("config") + pair[0].link.log() + venue.broker.log()


def test_the_shipped_broker_lets_in_only_the_password(venue, tmp_path):
    start_shipped_broker(venue)
    port = venue.broker.port
    (tmp_path / "empty").write_text("\nA second line\n")
    await_complaint(guides_cabinet(venue, "guesser", port, "wrong"), REFUSED)
    await_complaint(guides_cabinet(venue, "stranger", port, more="user = nobody"), REFUSED)
    await_complaint(guides_cabinet(venue, "lost", port, "none"), "cannot read the password in")
    await_complaint(guides_cabinet(venue, "blank", port, "empty"), "needs a password")
    await_complaint(venue.cabinet("plain"), "no link with the broker")

    # A password that is put right is taken at the next try.
    late = guides_cabinet(venue, "late", port, "wrong")
    late.link.start()
    wait_until(lambda: REFUSED in late.link.log(), "the refusal")
    (tmp_path / "wrong").write_text(PASSWORD)
    wait_until(lambda: "linked" in late.link.log(), "the link")


def test_a_broker_without_the_key_is_told_nothing(venue, tmp_path):
    certificate(tmp_path, "false")
    (tmp_path / "right").write_text(PASSWORD)
    files = f"\ncertfile {tmp_path}/false.pem\nkeyfile {tmp_path}/false.key"
    for name, settings in [("certificate", OPEN_BROKER + files), ("plain", OPEN_BROKER)]:
        venue.broker = Broker(tmp_path, settings)
        venue.broker.start()
        await_complaint(guides_cabinet(venue, name, venue.broker.port), "no link with the broker")
        venue.broker.stop()
        assert "New client connected" not in venue.broker.log()


def test_no_key_is_made_without_a_password_and_the_old_one_stays(tmp_path):
    password, keys = tmp_path / "password", tmp_path / "keys"
    password.write_text("sesame")
    assert set_broker_key(password, keys).returncode == 0 and keys.stat().st_mode & 0o077 == 0
    before = keys.read_text()
    password.write_text("\ufeff\r\n")
    assert b"has no password" in set_broker_key(password, keys).stderr
    assert set_broker_key(tmp_path / "none", keys).returncode != 0
    assert keys.read_text() == before


def test_with_a_certificate_it_lets_in_only_the_password_and_tls_only_the_right_name(
    venue, tmp_path
):
    port = free_port()
    start_shipped_broker(venue, port)
    certificate(tmp_path, "other")

    def cabinet(name, ca="broker", password="right", user="cabinet", host="127.0.0.1"):
        return venue.cabinet(
            name,
            f"broker = mqtts://{host}:{port}\nuser = {user}\nca_file = ../{ca}.pem\n"
            + (f"password_file = ../{password}" if password else ""),
        )

    await_complaint(cabinet("stranger", user="", password=""), REFUSED)
    await_complaint(cabinet("guesser", password="wrong"), REFUSED)
    await_complaint(cabinet("lost", password="none"), "cannot read the password in")
    await_complaint(cabinet("trusting", ca="other"), "certificate verify failed")
    # Another name for 127.0.0.1, and one that needs no /etc/hosts.
    await_complaint(cabinet("misnamed", host="127.1"), "host name verification failed")
    foyer = cabinet("foyer").start_link()
    bar = guides_cabinet(venue, "bar", venue.broker.port).start_link()
    await_agreement([foyer, bar], len(foyer.play(2)))
    assert PASSWORD not in foyer.run("config") + foyer.link.log()


def test_two_sites_with_one_host_name_both_keep_their_bridges(venue, tmp_path):
    port = free_port()
    start_shipped_broker(venue, port)
    bridge = guides_block("connection centre").replace("THE-PASSWORD", "sesame")
    bridge = bridge.replace("scores.example.org:8883", f"127.0.0.1:{port}")
    bridge = bridge.replace("bridge_capath /etc/ssl/certs", f"bridge_cafile {tmp_path}/broker.pem")
    venue.broker.stop()
    passwords = tmp_path / "catchcourt.passwd"
    subprocess.run(["mosquitto_passwd", "-b", passwords, "cabinet", "sesame"], check=True)
    venue.broker.start()

    with contextlib.ExitStack() as stack:
        cabinets = []
        for name in ["north", "south"]:
            (tmp_path / name).mkdir()
            site = stack.enter_context(Venue(tmp_path / name))
            command = guides_block("remote_clientid").split("|")[0]
            own_id = subprocess.check_output(command, shell=True, text=True)
            site.broker = Broker(site.directory, f"{OPEN_BROKER}\n{bridge}{own_id}")
            cabinets += site.linked(name)
        await_agreement(cabinets, len(cabinets[0].play(2) + cabinets[1].play(2)))
        assert venue.broker.log().count("u'cabinet'") == 2
        assert "already connected" not in venue.broker.log()
