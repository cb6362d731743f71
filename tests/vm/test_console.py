"""The console under the service and by hand, and what systemd sees."""

import re

import pytest

import sight
from hands import Arrows
from kiosk import CLASSIC_ONLY, DATA
from waiting import let_pass, wait_until


@pytest.fixture(scope="module")
def keyboard(kiosk):
    kiosk.run(
        "useradd -m -s /bin/bash -G video,input player; useradd -m stranger; "
        "useradd -m -G video viewer; sysctl kernel.sysrq=1"
    )
    with Arrows(kiosk) as keys:
        yield keys


def type_letters(keyboard, letters):
    for letter in letters:
        keyboard.tap("spc" if letter == " " else letter, 0.02)


def type_line(keyboard, line):
    type_letters(keyboard, line)
    keyboard.tap("ret", 0.02)


def await_echo(kiosk, keyboard, console):
    """Types until a new prompt answers. Returns the screen as it was before the line is wiped."""

    def echoed():
        type_letters(keyboard, "jx")
        screen = kiosk.console_text(console)
        return "jx" in screen and screen

    screen = wait_until(echoed, "the prompt to take keys")
    kiosk.chord("ctrl", "u")
    return screen


def await_console(kiosk, number):
    wait_until(lambda: kiosk.run("fgconsole") == str(number), f"console {number}")


def await_text_mode(kiosk):
    wait_until(lambda: sight.share(kiosk.look(), (0, 0, 0)) > 0.8, "a text console")


def test_under_the_service_no_key_leaves_the_game(kiosk, keyboard):
    kiosk.restart()
    kiosk.await_court()
    process = kiosk.unit("MainPID")
    for chord in [
        "ctrl alt f2",
        "alt f2",
        "alt right",
        "ctrl c",
        "ctrl z",
        "esc",
        "ctrl alt delete",
        "alt sysrq b",
        "power",
        "z",
        "q",
        "z",
    ]:
        kiosk.chord(*chord.split())
        keyboard.await_delivery()  # QEMU's keyboard holds only sixteen events
    keyboard.push_until("modes", "round")  # so all of those have been read
    assert (kiosk.run("fgconsole"), kiosk.unit("MainPID")) == ("1", process)
    assert "zqz" not in kiosk.console_text(1)


def test_chvt_away_and_back_keeps_the_round(kiosk, keyboard):
    kiosk.restart(CLASSIC_ONLY)
    keyboard.start_round()
    kiosk.run("timeout 30 chvt 2")
    await_text_mode(kiosk)
    kiosk.await_status("another console is in front")
    keyboard.tap("left", 0.3)
    keyboard.push()
    kiosk.chord("alt", "f1")  # the keyboard is the console's again
    kiosk.await_court()
    kiosk.await_player(near=(160, 160))
    keyboard.catch_one()
    assert kiosk.stop_round()["reversals"] == 0


@pytest.mark.parametrize("signal", ["KILL", "SEGV", "STOP"])
def test_a_dead_or_hung_service_comes_back(kiosk, keyboard, signal):
    kiosk.restart()
    process = kiosk.unit("MainPID")
    kiosk.run(f"kill -{signal} {process}")
    wait_until(lambda: kiosk.unit("MainPID") not in (process, "0"), "a new process")
    kiosk.await_motion()
    kiosk.catch_up()
    assert ("Watchdog timeout" in kiosk.log()) == (signal == "STOP")
    assert not kiosk.succeeds("systemctl is-active getty@tty1")


@pytest.mark.long
def test_quick_deaths_and_a_restart_do_not_end_the_service(kiosk, keyboard):
    kiosk.restart()
    for _ in range(6):
        process = wait_until(lambda: kiosk.unit("MainPID").lstrip("0"), "a process")
        kiosk.run(f"kill -KILL {process}; while test -e /proc/{process}; do sleep 0.1; done")
    kiosk.run("systemctl restart catchcourt")
    kiosk.await_motion()
    assert kiosk.unit("ActiveState") == "active"


def test_a_stop_brings_the_login_prompt_back(kiosk, keyboard):
    kiosk.restart()
    kiosk.await_court()
    kiosk.run("systemctl stop catchcourt")
    await_text_mode(kiosk)
    kiosk.await_login_prompt()
    assert re.search(r"login: [jx]+", await_echo(kiosk, keyboard, 1))


def test_the_console_is_restored_after_a_kill(kiosk, keyboard):
    kiosk.restart()
    kiosk.await_court()
    process = kiosk.unit("MainPID")
    kiosk.run(f"kill -KILL {process}; systemctl stop catchcourt")
    await_text_mode(kiosk)
    kiosk.chord("alt", "f2")
    await_console(kiosk, 2)


@pytest.fixture
def by_hand(kiosk, keyboard):
    """A user's shell on console 3, who has just typed catchcourt."""
    kiosk.run(
        "systemctl stop catchcourt; rm -f /home/player/ok; "
        "openvt -f -c 3 -s -- sh -c 'echo $$ >/run/login; exec login -f player'"
    )
    try:
        wait_until(lambda: "player@kiosk" in kiosk.console_text(3), "a prompt")
        await_echo(kiosk, keyboard, 3)
        type_line(keyboard, "catchcourt")
        kiosk.await_motion()
        yield
    finally:
        kiosk.run("kill -HUP $(cat /run/login)")
        wait_until(lambda: not kiosk.succeeds("pgrep -u player -x catchcourt"), "the game to end")
        kiosk.run("printf '\\033c' >/dev/tty3")


@pytest.mark.parametrize("ending", ["esc", "ctrl c", "KILL", "SEGV"])
def test_by_hand_the_shell_comes_back_and_has_heard_nothing(kiosk, keyboard, by_hand, ending):
    type_line(keyboard, "zqz")
    keyboard.await_delivery()
    if ending.isupper():
        kiosk.run(f"kill -{ending} $(pgrep -u player -x catchcourt)")
    else:
        kiosk.chord(*ending.split())
    await_text_mode(kiosk)
    wait_until(lambda: kiosk.console_text(3).count("player@kiosk") > 1, "the prompt again")
    assert "zqz" not in await_echo(kiosk, keyboard, 3)
    type_line(keyboard, "touch ok")
    wait_until(lambda: kiosk.succeeds("test -e /home/player/ok"), "the shell to obey")


def test_by_hand_the_console_switches(kiosk, keyboard, by_hand):
    kiosk.chord("ctrl", "alt", "f2")
    await_console(kiosk, 2)
    await_text_mode(kiosk)
    kiosk.run("timeout 30 chvt 3")
    kiosk.await_motion()


def refusal(kiosk, user):
    status, output = kiosk.attempt(f"timeout 60 runuser -u {user} -- catchcourt")
    assert status == 1
    [line] = output.splitlines()
    return line


def test_by_hand_each_refusal_names_the_remedy(kiosk, keyboard):
    kiosk.restart()
    kiosk.await_court()
    holder = (
        f"held by catchcourt (process {kiosk.unit('MainPID')}); if that is the service, stop it"
    )
    assert holder in refusal(kiosk, "root") and holder in refusal(kiosk, "player")
    kiosk.await_motion()
    kiosk.run("systemctl stop catchcourt")
    assert "sudo usermod -aG video stranger" in refusal(kiosk, "stranger")
    assert "sudo usermod -aG input viewer" in refusal(kiosk, "viewer")


def test_the_service_names_a_missing_group(kiosk, keyboard):
    kiosk.run("chgrp disk /dev/input/event*")
    kiosk.restart()
    kiosk.await_status("FAULT: no permission to open /dev/input/event.*usermod -aG disk catchcourt")
    kiosk.run("chgrp input /dev/input/event*")


def test_an_idle_cabinet_logs_nothing_and_writes_nothing(kiosk, keyboard):
    kiosk.restart("[sound]\nvolume = 0", scores="name,score\nADA,5")
    wait_until(lambda: kiosk.succeeds(f"grep -q revision {DATA}/highscores.csv"), "the record")
    kiosk.run("systemctl stop catchcourt; : >/run/then; systemctl start catchcourt")
    kiosk.await_motion()
    let_pass(5, "the idle spell")
    process = kiosk.unit("MainPID")
    assert re.fullmatch(
        r"Virtual-1 800x480@\d+; inputs: 0 mouse, 0 touch, 0 stick, 1 keys; plays: 0",
        kiosk.unit("StatusText"),
    )
    assert kiosk.run(f"journalctl -q -p info _PID={process}; find {DATA} -newer /run/then") == ""
    assert "write_bytes: 0" in kiosk.run(f"grep ^write_bytes /proc/{process}/io")


def test_the_power_button_works(kiosk, keyboard):
    kiosk.restart()
    kiosk.await_court()
    kiosk.qmp("system_powerdown")  # once is enough
    assert kiosk.process.wait(120) == 0
