"""Two cabinets, a broker and a board, from the packages and as the guide sets them up."""

import json
import time
from types import SimpleNamespace

import pytest

import menu
import sight
from browser import PHONE, TELEVISION, Browser
from hands import Arrows, Mouse
from kiosk import CLASSIC_ONLY, CONF
from phone import Phone, picture
from saved import Machine
from venue import free_port
from waiting import let_pass, wait_until

HUB = "10.0.7.1"
ACCOUNT = "user = cabinet\npassword_file = link.password\n"
APT = "DEBIAN_FRONTEND=noninteractive apt-get -y"


def plug_network(kiosk, number, address, **back_end):
    """The back end is QEMU's own, and reaches no further than this machine's loopback."""
    mac = f"52:54:00:00:07:{number:02x}"
    kiosk.qmp("netdev_add", id=f"net{number}", **back_end)
    kiosk.qmp("device_add", driver="virtio-net-pci", netdev=f"net{number}", mac=mac, romfile="")
    find = f"basename $(dirname $(grep -l {mac} /sys/class/net/*/address))"
    wait_until(
        lambda: kiosk.succeeds(f"udevadm settle; grep -q {mac} /sys/class/net/*/address"),
        "the card",
    )
    kiosk.run(f"card=$({find}); ip address add {address}/24 dev $card; ip link set $card up")


def join(kiosk, name, more=""):
    kiosk.run(f"{APT} install /mnt/catchcourt-net.deb; date -s @{time.time():.0f}")
    kiosk.run("install -m 640 -g catchcourt /dev/null /etc/catchcourt/link.password")
    kiosk.run("echo sesame >/etc/catchcourt/link.password")
    kiosk.restart(
        CLASSIC_ONLY + f"[cabinet]\nname = {name}\n[link]\nbroker = psk://{HUB}\n{ACCOUNT}{more}"
    )
    kiosk.run("systemctl enable --now catchcourt-link")


def start_broker(kiosk):
    kiosk.run(
        "cp /usr/share/catchcourt-net/mosquitto.conf /etc/mosquitto/conf.d/catchcourt.conf && "
        "echo sesame >/run/password && /usr/share/catchcourt-net/set-broker-key /run/password && "
        "systemctl restart mosquitto"
    )


@pytest.fixture
def other_machine(tmp_path_factory):
    with Machine(tmp_path_factory.mktemp("other")) as made:
        yield made


@pytest.mark.long
def test_one_contest_on_two_cabinets_and_in_a_browser(machine, other_machine):
    foyer, bar = machine.restore(), other_machine.restore()
    wire, web = f"127.0.0.1:{free_port()}", free_port()
    plug_network(foyer, 1, HUB, type="socket", listen=wire)
    plug_network(bar, 2, "10.0.7.2", type="socket", connect=wire)
    plug_network(
        foyer,
        3,
        "10.0.2.15",
        type="user",
        restrict=True,
        hostfwd=[{"str": f"tcp:127.0.0.1:{web}-:8080"}],
    )
    ends = time.strftime("%F %R", time.gmtime(time.time() + 7200))
    join(
        foyer,
        "Foyer",
        f"[contest]\nname = Night Cup\nends = {ends}\n[board]\nlisten = 0.0.0.0:8080",
    )
    start_broker(foyer)
    foyer.run("systemctl enable --now catchcourt-board")
    join(bar, "Bar", f"{menu.WITH_PIN}\n[board]\nurl = http://127.0.0.1:{web}")
    wait_until(lambda: "Night Cup" in bar.attempt("catchcourt scores --contest")[1], "the contest")

    def fault_of(name):
        return {
            each["name"]: each["fault"]
            for each in json.loads(bar.run("catchcourt cabinets --json"))
        }.get(name, "unheard")

    wait_until(lambda: "no input device" in (fault_of("Foyer") or ""), "the game's own fault")
    with Browser() as browser, Mouse(foyer) as mouse, Arrows(bar) as keyboard:
        browser.show(f"http://127.0.0.1:{web}/", TELEVISION)
        wait_until(lambda: "Night Cup" in browser.text(), "the page")
        score = mouse.visit("ADA")["score"]
        wait_until(lambda: browser.rows() == [["ADA", score]], "the row in the browser")
        wait_until(lambda: [row["name"] for row in bar.scores()] == ["ADA"], "the row on the other")
        assert bar.scores()[0]["contest"] == "Night Cup" and "1 verified" in bar.run(
            "catchcourt verify --strict"
        )
        bar.await_court()
        menu.enter(bar, keyboard, menu.PIN)
        menu.open_by_keys(keyboard, "scores", "remove")
        wait_until(lambda: menu.rows_listed(bar), "the row on the other's screen")
        bar.keep_picture("linked")
        wait_until(lambda: fault_of("Foyer") is None, "the fault to clear")

        bar.run("catchcourt scores remove 1 --yes")
        wait_until(lambda: browser.rows() == [] and foyer.scores() == [], "the removal everywhere")
        wait_until(lambda: not menu.rows_listed(bar), "the row to leave the screen")

        # A visitor plays on the cabinet that has no board, and scans its code.
        bar.run("systemctl restart catchcourt")
        with Mouse(bar) as bars_mouse:
            bars_mouse.start_round()
            bars_mouse.chase()
            bars_mouse.sign("BOB")
            address = wait_until(lambda: sight.read_code(bar.look()), "the round's code")
        browser.show(address, PHONE)
        for words in "BOB", "#1 OF 1", "Night Cup":
            browser.await_text(words)
        assert browser.title.startswith(f"BOB: {bar.rounds()[-1]['score']} ")
        wait_until(lambda: browser.box("canvas")["width"] > 300, "the replay")


def test_the_menu_pairs_a_phone_which_brands_the_cabinet_from_its_sandbox(machine):
    kiosk, port = machine.restore(), free_port()
    forward = [{"str": f"tcp:127.0.0.1:{port}-:8443"}]
    plug_network(kiosk, 1, "10.0.2.15", type="user", restrict=True, hostfwd=forward)
    kiosk.run(f"{APT} install /mnt/catchcourt-net.deb; date -s @{time.time():.0f}")
    kiosk.restart(f"{menu.WITH_PIN}[admin]\nlisten = 0.0.0.0:8443", scores="name,score\nRUDE,5")
    kiosk.run("systemctl enable --now catchcourt-admin")
    wait_until(lambda: kiosk.run("ss -Hltn sport 8443"), "the page")
    phone = Phone(SimpleNamespace(admin_port=port))
    with Arrows(kiosk) as keyboard:
        menu.enter(kiosk, keyboard, menu.PIN)
        menu.open_by_keys(keyboard, "phone")
        menu.press(keyboard, "down", "ret")
        link = wait_until(lambda: sight.read_code(kiosk.look()), "the code")
        kiosk.keep_picture("pair")
        assert link.startswith("https://10.0.2.15:8443/") and phone.open(link).status == 200
        wait_until(lambda: not sight.read_code(kiosk.look()), "the used code to go")

        phone.change("/rename-all", name="RUDE", new_name="ADA")
        assert [row["name"] for row in kiosk.scores()] == ["ADA"]
        assert phone.upload("a" * 16, 1, picture("#00ff00")).status == 200
        changes = {"logo": "a" * 16, "language": "de"}
        assert phone.get("/screen.png", changes=json.dumps(changes)).startswith(b"\x89PNG")
        phone.change("/look", changes=changes)
        assert b"restore/menu.conf" in phone.get("/backup.zip")

        menu.press(keyboard, "ret")
        kiosk.await_listening("phone")
        menu.press(keyboard, "up", "ret")
        let_pass(menu.SECOND_THOUGHT, "a second thought")
        menu.press(keyboard, "ret")
        wait_until(lambda: phone.ask("GET", "/").status == 401, "the phone to be forgotten")
        menu.enter(kiosk, keyboard)
        menu.press(keyboard, "ret")
        wait_until(lambda: sight.share(kiosk.look(), (0, 255, 0)) > 0.002, "the logo", 90)


@pytest.mark.long
def test_on_a_server_the_package_starts_nothing_and_leaves_the_console_alone(machine):
    server = machine.restore()
    server.run(f"{APT} purge catchcourt; userdel catchcourt; {APT} install /mnt/catchcourt-net.deb")
    server.await_login_prompt()
    units = "catchcourt-link catchcourt-board catchcourt-admin"
    assert (
        server.attempt(f"systemctl is-enabled {units}; systemctl is-active {units}")[1].split()
        == ["disabled"] * 3 + ["inactive"] * 3
    )
    server.write(
        CONF,
        f"[link]\nbroker = psk://127.0.0.1\n{ACCOUNT}[board]\nlisten = 127.0.0.1:8080\n"
        "[admin]\nlisten = 127.0.0.1:8443",
    )
    server.run("echo sesame >/etc/catchcourt/link.password")
    start_broker(server)
    server.run(f"systemctl enable --now {units}")
    wait_until(
        lambda: server.succeeds("journalctl -u catchcourt-link | grep -q linked"), "the link"
    )
    request = "GET /scores.json HTTP/1.0\\r\\n\\r\\n"
    fetch = f"bash -c 'exec 3<>/dev/tcp/127.0.0.1/8080; printf \"{request}\" >&3; cat <&3'"
    wait_until(lambda: "all_time" in server.attempt(fetch)[1], "the board")
    assert '"fault":""' in server.run("cat /etc/catchcourt/data/cabinets.json")
    assert server.run("systemctl is-active getty@tty1") == "active"
    server.run(f"{APT} remove catchcourt-net")
    assert not server.succeeds("pgrep catchcourt")
