"""Two sticks find each other by name, and one joins wireless networks."""

import base64
import hashlib
import json
import time
import urllib.request

import pytest

from hands import Mouse
from kiosk import CLASSIC_ONLY
from networks import NETWORKS
from stick import SCREEN, Pc, Stick, cable
from venue import free_port
from waiting import let_pass, wait_until

PASSWORD = 'venue_password = open: "sesame" $HOME\n'
VENUE = CLASSIC_ONLY + "[link]\nvenue = fair\n"
RESOLVER_LOG = "journalctl -u systemd-resolved"

WPA2, WPA3 = "proto=RSN\nkey_mgmt=WPA-PSK\n", "proto=RSN\nkey_mgmt=SAE\nieee80211w=2\n"
WARNING = "cat /run/stick/warnings/wifi"


def be_the_router(pc, card, addresses="yes"):
    pc.write(
        "/etc/systemd/network/0.network",
        f"[Match]\n{card}\n[Network]\nAddress=10.7.0.1/24\nDHCPServer={addresses}\n"
        "MulticastDNS=yes\nLinkLocalAddressing=no",
    )
    pc.run("networkctl reload")


@pytest.mark.alone
def test_two_sticks_run_one_contest(tmp_path):
    first, second = (Stick(tmp_path / name).open_to_tests() for name in ["hub", "other"])
    ends = time.strftime("%F %R", time.gmtime(time.time() + 7200))
    first.save("catchcourt.conf", f"{VENUE}[contest]\nname = Night Cup\nends = {ends}\n")
    first.save("machine.conf", PASSWORD + "hub = on\n")
    second.save("catchcourt.conf", VENUE)
    second.save("machine.conf", PASSWORD)

    # A cable joins their second cards. The test makes the hub its router, too.
    wire, web = f"127.0.0.1:{free_port()}", free_port()
    flat_battery = ["-rtc", "base=2020-01-01"]
    with Pc(first, devices=SCREEN + cable(1, f"listen={wire}")) as hub:
        hub.qmp(
            "human-monitor-command",
            **{"command-line": f"hostfwd_add lan tcp:127.0.0.1:{web}-:8080"},
        )
        with Pc(second, devices=SCREEN + cable(2, f"connect={wire}") + flat_battery) as other:
            assert hub.log_in().run("cat /etc/hostname") == "catchcourt-fair"
            be_the_router(hub, "MACAddress=52:54:00:00:07:01")
            other.log_in()
            other.await_network("Cable: 10.7.0.")
            wait_until(
                lambda: abs(int(other.run("date +%s")) - time.time()) < 10, "the hub's time", 120, 1
            )
            wait_until(
                lambda: "Night Cup" in other.attempt("catchcourt scores --contest")[1],
                "the contest",
                180,
                1,
            )
            with Mouse(other) as mouse:
                score = mouse.visit("ADA")["score"]
                wait_until(lambda: [row["name"] for row in hub.scores()] == ["ADA"], "the row")
                assert hub.scores()[0]["contest"] == "Night Cup"
                other.await_network("Venue: linked, 2 in all")

            def board():
                direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                return json.dumps(json.load(direct.open(f"http://127.0.0.1:{web}/scores.json")))

            wait_until(lambda: '"ADA"' in board() and f'"score": {score}' in board(), "the board")
            assert hub.notices() == other.notices() == ""

            other.run("echo guess >/run/stick/venue-password; systemctl restart catchcourt-link")
            other.await_network("password", 60)


@pytest.mark.alone
def test_with_no_router_they_link_and_the_hub_wins_its_name_back(tmp_path):
    first, second = (Stick(tmp_path / name).open_to_tests() for name in ["hub", "other"])
    first.save("machine.conf", PASSWORD + "hub = on\n")
    second.save("machine.conf", PASSWORD)
    name, wire = "catchcourt-default", f"127.0.0.1:{free_port()}"
    mouse = ["-device", "usb-mouse"]  # without one, the status names that fault
    with Pc(first, devices=SCREEN + cable(1, f"listen={wire}")) as hub:
        with Pc(second, devices=SCREEN + mouse + cable(2, f"connect={wire}")) as other:
            hub.log_in()
            other.log_in().await_network("Cable: 169.254.")
            other.await_network("Venue: linked, 2 in all")

            # The other stick holds the hub's name for a while, as a second hub would.
            own_name = other.run("hostname")
            hub.run("systemctl stop stick-venue systemd-resolved")
            other.run(f"hostname {name}; systemctl restart systemd-resolved")
            let_pass(10, "its claim to the name")
            hub.run("systemctl start systemd-resolved")
            wait_until(lambda: "Hostname conflict" in hub.run(RESOLVER_LOG), "a conflict", 60, 1)
            other.run(f"hostname {own_name}; systemctl restart systemd-resolved")
            hubs_address = f"resolvectl query --cache=no -4 {name}.local"
            assert not other.succeeds(hubs_address)

            hub.run("systemctl start stick-venue")
            wait_until(lambda: other.succeeds(hubs_address), "the hub's name", 120, 1)


def add_radios(pc):
    """The second of two simulated radios is the access point."""
    pc.run("systemctl mask stick-wifi@wlan1; modprobe mac80211_hwsim; udevadm settle")


def offer(pc, name, password, security=WPA2, hidden=False):
    key = hashlib.pbkdf2_hmac("sha1", password.encode(), name.encode(), 4096, 32).hex()
    secret = f"sae_password={password.encode().hex()}" if security == WPA3 else f"psk={key}"
    lines = [f"ssid={name.encode().hex()}", "mode=2", "frequency=2412"]
    lines += [security + secret if password else "key_mgmt=NONE"]
    lines += [f"ignore_broadcast_ssid={int(hidden)}"]
    pc.write("/run/access-point", "\n".join(["network={", *lines, "}"]))
    pc.attempt("systemctl stop access-point")
    pc.run("systemd-run -u access-point wpa_supplicant -i wlan1 -c /run/access-point")


def ask_for(pc, name, password):
    """As a start does, which would take minutes for each."""
    typed = f"wifi_name = {name}\nwifi_password = {password}\n".encode()
    pc.run("systemctl stop stick-wifi@wlan0; ip address flush wlan0; mkdir -p /run/typed")
    pc.run(f"echo {base64.b64encode(typed).decode()} | base64 -d >/run/typed/machine.conf")
    pc.run("(cd /run/stick; /usr/lib/stick/catchcourt-machine --config-dir /run/typed)")
    pc.run("systemctl start stick-wifi@wlan0")


def await_warning(pc, words):
    wait_until(lambda: words in pc.attempt(WARNING)[1], repr(words), 120, 1)


def await_joining(pc, what):
    joined = "wpa_cli -p /run/stick/wifi-sockets -i wlan0 status | grep -q ip_address=10.7.0"
    wait_until(lambda: pc.succeeds(joined) and not pc.succeeds(WARNING), what, 180, 1)


def test_a_wireless_network_that_cannot_be_joined_is_named_with_the_cause(tmp_path):
    name, password = "Joe's Café", 'pass" word#1'
    stick = Stick(tmp_path / "stick").open_to_tests()
    stick.save(
        "machine.conf", f"wifi_name = {name}\nwifi_password = {password}\nwifi_country = de\n"
    )
    with Pc(stick) as pc:
        await_warning(pc.log_in(), f'no card was found for "{name}"')
        be_the_router(pc, "Name=wlan1", "no")  # or it would hand out a hotspot's addresses
        add_radios(pc)
        await_warning(pc, f'"{name}" is not in range')
        offer(pc, name, "")
        await_warning(pc, "has no password")
        offer(pc, name, "another one")
        await_warning(pc, f'wrong password for "{name}"')
        assert f'Wi-Fi: wrong password for "{name}"' in pc.run("/usr/lib/stick/status")
        wait_until(lambda: "check wifi_password" in pc.await_report(), "the report", 120, 1)
        assert password not in pc.await_report()
        pc.keep_picture("wifi-warning")

        offer(pc, name, password)
        await_warning(pc, "no address")
        be_the_router(pc, "Name=wlan1")
        await_joining(pc, "an address")
        assert "Wi-Fi: 10.7.0." in pc.run("/usr/lib/stick/status")

        offer(pc, name, "another one", WPA3)
        await_warning(pc, "wrong password")


def test_it_joins_a_wireless_network_however_that_was_typed(tmp_path):
    stick = Stick(tmp_path / "stick").open_to_tests()
    with Pc(stick) as pc:
        be_the_router(pc.log_in(), "Name=wlan1")
        add_radios(pc)
        for network in NETWORKS:
            offer(pc, network.name, network.password, hidden=network.case == "hidden")
            ask_for(pc, network.typed_name, network.typed_password)
            await_joining(pc, network.case)
        for name, password, security, typed_name in [
            ("Open house", "", WPA2, "Open house"),
            ("CAFÉ\u00a0Noir", "plainwords", WPA2, "cafe\u0301 noir"),
            ("Third", 'a"b#c d e', WPA3, "Third"),
            ("Fourth", "green door # 42", WPA3, "Fourth"),
        ]:
            offer(pc, name, password, security)
            ask_for(pc, typed_name, password)
            await_joining(pc, name)
