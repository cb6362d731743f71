"""A whole fair on two sticks, run from a phone with no shell and no router."""

import io
import re
import subprocess
import time
import zipfile

import pytest

import menu
import sight
from browser import Browser
from hands import Arrows, Mouse
from kiosk import CLASSIC_ONLY
from operator_page import OperatorPage
from phone import picture
from qemu import ROOT
from release_stick_contest import await_result, fill_in, winners
from stick import SCREEN, Pc, Stick
from venue import answers, free_port
from waiting import let_pass, wait_until

NAME, PASSWORD = "Joe's Stand", "green door; 42"
GREEN = (0, 255, 0)


def write_stick(path, hub):
    stick = Stick(path).open_to_tests()
    wifi = dict(wifi_name=NAME, wifi_password=f'"{PASSWORD}"', hotspot="on")
    fill_in(stick, "machine.conf", venue_password="correct horse battery", hub=hub, **wifi)
    stick.save("catchcourt.conf", f"{CLASSIC_ONLY}{menu.WITH_PIN}[cabinet]\nname = {path.name}\n")
    return stick


def read_codes(pc):
    """That for the Wi-Fi, and that for pairing."""
    with Arrows(pc) as keyboard:
        pc.run("systemctl restart catchcourt")  # the question about the clock goes before SSH comes
        pc.await_listening("clock question")
        let_pass(6, "the helper's answers")
        menu.enter(pc, keyboard, menu.PIN)
        menu.open_by_keys(keyboard, "phone")
        codes = []
        for screen, key in ("wifi", "down"), ("pair", "up"):
            menu.press(keyboard, key, "ret")
            pc.await_listening(screen)
            codes.append(wait_until(lambda: sight.read_code(pc.look()), f"the code on {screen}"))
            pc.keep_picture(f"fair-{screen}")
        menu.enter(pc, keyboard)
        menu.press(keyboard, "ret")
    wait_until(lambda: pc.run("ss -Hltn sport 8443"), "the page")
    return codes


def air(end):
    """QEMU's options for one end of the line that radio-relay uses."""
    port = ["-device", "virtio-serial-pci", "-device", "virtserialport,chardev=air,name=air"]
    return ["-chardev", f"socket,id=air,{end}", *port]


def add_radio(pc, number):
    """Both kernels would give theirs the same address."""
    pc.run("systemctl mask stick-wifi@wlan0; modprobe mac80211_hwsim radios=1; udevadm settle")
    pc.run(f"ip link set wlan0 down; ip link set wlan0 address 02:00:00:00:07:0{number}")
    pc.run("systemd-run ld.so /state/settings/tools/radio-relay /dev/virtio-ports/air")
    pc.run("systemctl unmask stick-wifi@wlan0; systemctl start stick-wifi@wlan0")


def open_tunnel(pc, port):
    """The browser's way onto the Wi-Fi is through the stick that has joined it."""
    *ssh, host, _ = pc.ssh("")
    forward = ["-N", "-L", f"127.0.0.1:{port}:192.168.77.1:8443"]
    pc.clients.append(subprocess.Popen([*ssh, *forward, host], stdin=subprocess.DEVNULL))
    wait_until(lambda: answers(port), "the tunnel")


def in_zone(seconds_ahead):
    return time.strftime("%FT%R", time.gmtime(time.time() + 9 * 3600 + seconds_ahead))


@pytest.mark.alone
def test_the_whole_fair_from_a_phone(tmp_path):
    sticks = [write_stick(tmp_path / name, hub) for name, hub in [("hall", "on"), ("yard", "off")]]
    [player] = {stick.add_tool("play-rounds") + " /etc/catchcourt" for stick in sticks}
    for stick in sticks:
        stick.mtool("mcopy", ROOT / "build/main/tests/vm/radio-relay", "::tools")
    (tmp_path / "logo.png").write_bytes(picture(GREEN))
    line, port = f"host=127.0.0.1,port={free_port()},nodelay=on", free_port()
    common = [*SCREEN, "-device", "usb-mouse"]
    slow = ["-rtc", "base=" + time.strftime("%FT%T", time.gmtime(time.time() - 7200))]
    with (
        Pc(sticks[0], devices=common + air(f"{line},server=on,wait=off") + slow) as hub,
        Pc(sticks[1], devices=common + air(line)) as other,
    ):
        add_radio(other.log_in(), 2)
        add_radio(hub.log_in(), 1)
        hub.await_network("Wi-Fi: 192.168.77.1")
        other.await_network("Wi-Fi: 192.168.77.", 240)
        other.await_network("Venue: linked, 2 in all", 240)
        assert hub.notices() == other.notices() == "" and not hub.run("ss -Hltn sport 8443")
        wifi, link = read_codes(hub)
        assert wifi == "WIFI:T:WPA;S:Joe's Stand;P:green door\\; 42;;"
        assert link.startswith("https://192.168.77.1:8443/")
        open_tunnel(other, port)

        with Browser() as browser:
            browser.execute_cdp_cmd("Emulation.setTimezoneOverride", {"timezoneId": "Asia/Tokyo"})
            page = OperatorPage(browser, re.sub("//.*?/", f"//127.0.0.1:{port}/", link), tmp_path)
            page.tap("Set it from this phone")
            page.agree()
            for pc in hub, other:
                wait_until(lambda: pc.run("date +%Z") == "JST", "the phone's zone", 120, 1)
                assert abs(int(pc.run("date +%s")) - time.time()) < 60
                wait_until(lambda: not pc.warning("clock"), "a time that is sure", 180, 1)

            page.tap("Look")
            page.type("Logo", tmp_path / "logo.png")
            page.type("Title", "Joe's Stand")
            page.await_screens()
            page.tap("Apply")
            page.agree()
            wait_until(lambda: sight.share(hub.look(), GREEN) > 0.002, "the logo", 120, 1)
            hub.keep_picture("fair-branded")

            page.tap("Contest")
            page.tap("Start a contest")
            page.type("Name", "Spring Fair")
            page.type("Prize", "A bicycle")
            page.type("Winners", 1)
            page.pick("Ends", in_zone(3 * 86400))
            page.tap("Save")
            page.agree()
            wait_until(lambda: "Spring Fair" in other.attempt("catchcourt winners")[1], "the start")
            with Mouse(other) as mouse:
                mouse.visit("ADA")
            for pc, seed, name in (other, 35, "RUDE"), (hub, 59, "STAFF"), (hub, 32, "STAFF"):
                pc.run(f"{player} {seed} 1 {name}")

            page.tap("Scores")
            page.tap("RUDE")
            page.type("New name", "CAT")
            page.tap("Rename")
            page.agree()
            page.tap("STAFF")
            page.tap("Remove all")
            assert "classic: CAT" in page.agree()
            wait_until(lambda: [row["name"] for row in other.scores()] == ["CAT", "ADA"], "edits")
            tickets = [row["ticket"] for row in other.scores()]

            page.tap("Contest")
            page.tap("Change")
            page.pick("Ends", in_zone(90))
            page.tap("Save")
            assert "in place of" in page.agree()
            for stick in sticks:
                await_result(stick, "final")
            page.check_ticket(tickets[1], "Not a winning ticket")
            page.check_ticket(tickets[0], "Wins A bicycle")
            page.tap("Cabinets")
            browser.await_text("yard")
            browser.look("fair-cabinets")

            page.tap("Figures")
            figures = page.download("Figures of the latest", "stats.html").read_text()
            assert all(word in figures for word in ["yard", "CAT"])
            assert "STAFF" not in figures and tickets[0] not in figures
            assert tickets[0] in page.download("Scores\n", "scores.csv").read_text()
            backup = page.download("Backup", "backup.zip").read_bytes()
        status = hub.run("cat /proc/$(systemctl show --value -p MainPID catchcourt-admin)/status")
        assert int(re.search(r"VmHWM:\s*(\d+)", status)[1]) < 25 << 10
        for stick in sticks:
            wait_until(lambda: b"CAT" in (stick.read("stats.html") or b""), "stats.html", 60, 1)
            assert [(row["name"], row["ticket"]) for row in winners(stick)] == [("CAT", tickets[0])]
            assert "admin" not in stick.names("backup")

    # The plugs have been pulled. One stick is given another zone, and a new one the phone's backup.
    fill_in(sticks[0], "machine.conf", timezone="Europe/Lisbon")
    new = Stick(tmp_path / "new").open_to_tests()
    zipfile.ZipFile(io.BytesIO(backup)).extractall(tmp_path)
    new.mtool("mcopy", "-s", tmp_path / "restore", "::")
    with Pc(sticks[0]) as hub, Pc(new) as spare:
        assert "The backup is restored" in spare.log_in().notices()
        assert spare.run("date +%Z") == "JST" and spare.scores()[0]["name"] == "CAT"
        assert spare.run("catchcourt config 2>&1 >/dev/null; ls /state/data/theme/*") == "1.png"
        assert hub.log_in().run("date +%Z").startswith("WE")
        wait_until(lambda: hub.run("ss -Hltn sport 8443"), "the page, for the phone that is paired")
