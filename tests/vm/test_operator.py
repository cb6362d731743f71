"""What an operator does to a running kiosk."""

import json

import pytest

import menu
import sight
from hands import Arrows, Gamepad, Mouse, Touchscreen
from kiosk import CLASSIC_ONLY, CONF, DATA
from waiting import let_pass, wait_until


def test_reload_waits_for_the_round_and_plays_on_past_a_mistake(kiosk):
    kiosk.restart(CLASSIC_ONLY + "idle_timeout = 8")
    process = kiosk.unit("MainPID")
    with Mouse(kiosk) as mouse:
        mouse.start_round()
        kiosk.write(CONF, "[display]\nrotation = 90\nblank = 5")
        kiosk.run("systemctl reload catchcourt")
    kiosk.await_log("read again")
    log = kiosk.log()
    assert log.index("round: score") < log.index(f"{CONF}:3: there is no such setting")
    kiosk.rotation = 90
    wait_until(lambda: (sight.find_court(kiosk.look()) or [0, 0])[1] > 100, "a portrait picture")
    assert kiosk.unit("MainPID") == process


def test_the_screen_follows_roots_edits_and_the_service_still_saves(kiosk):
    kiosk.restart(
        CLASSIC_ONLY + menu.WITH_PIN,
        scores="name,score,date\n"
        + "".join(f"{name},1,{kiosk.run('date -Is')}\n" for name in ("AAA", "BBB", "CCC", "DDD")),
    )
    kiosk.await_court()
    with Arrows(kiosk) as keyboard, Touchscreen(kiosk) as finger:
        menu.enter(kiosk, keyboard, menu.PIN)
        menu.choose(finger, "scores", "remove")
        kiosk.await_listening("remove")
        assert menu.rows_listed(kiosk) == 4
        kiosk.run("catchcourt scores remove 1 --yes")
        wait_until(lambda: menu.rows_listed(kiosk) == 3, "the command's edit to show")
        kiosk.run(f"sed -i /BBB/d {DATA}/highscores.csv")
        wait_until(lambda: menu.rows_listed(kiosk) == 2, "the editor's edit to show")
        for _ in range(2):
            let_pass(menu.SECOND_THOUGHT, "a second thought")
            menu.tap_entry(finger, 1, 2)
        assert [row["name"] for row in kiosk.await_scores(1)] == ["CCC"]

        menu.enter(kiosk, keyboard)  # from one of its own pages, which needs no PIN
        menu.choose_and_confirm(finger, "scores", "empty")
        wait_until(lambda: kiosk.run("catchcourt scores --current --json") == "[]", "the reset")
        finger.start_round()
        finger.catch_one()
        kiosk.stop_round()
    assert len(json.loads(kiosk.run("catchcourt scores --current --json"))) == 1


def test_a_practice_round_makes_no_row(kiosk):
    kiosk.restart(CLASSIC_ONLY + menu.WITH_PIN)
    kiosk.await_court()
    with Arrows(kiosk) as keyboard, Touchscreen(kiosk) as finger:
        menu.enter(kiosk, keyboard, menu.PIN)
        menu.choose(finger, "practice")
        finger.start_round()
        finger.catch_one()
        kiosk.keep_picture("practice")
        kiosk.run("systemctl stop catchcourt")
    assert kiosk.scores() == []


def test_the_menus_settings_last_until_undone_and_it_can_leave(kiosk):
    def setting(key):
        return kiosk.run(f"catchcourt config | grep '^{key} ='").split()

    kiosk.restart("[operator]\npin = 1111")
    kiosk.await_court()
    with Arrows(kiosk) as keyboard, Touchscreen(kiosk) as finger:
        kiosk.await_listening("attract")
        finger.perform(f"{finger.down((0, 0))} pause 4000 {finger.up()} pause 90")
        kiosk.await_listening("pin")
        for key in "1111>":
            finger.tap(menu.key_place(kiosk, key))
        kiosk.await_listening("service")
        menu.choose(finger, "look", "volume")
        menu.enter(kiosk, keyboard)
        menu.choose(finger, "set up", "rotation")
        wait_until(lambda: setting("rotation")[2] == "90", "the rotation to be saved")
        assert setting("volume")[2] == "80" and "menu.conf" in setting("volume")[-1]

        kiosk.mark_log()
        kiosk.run("systemctl restart catchcourt")
        kiosk.await_log("Started")
        kiosk.rotation = 90
        kiosk.await_court()
        assert kiosk.court[1] > 100
        menu.enter(kiosk, keyboard, "1111")
        menu.choose_and_confirm(finger, "machine", "forget")
        wait_until(lambda: setting("rotation")[2:] == ["auto", "#", "default"], "the undoing")

        kiosk.rotation = 0
        wait_until(lambda: kiosk.await_court() or kiosk.court[0] < 20, "an upright picture")
        kiosk.await_screen("attract")
        menu.enter(kiosk, keyboard, "1111")
        menu.choose_and_confirm(finger, "machine", "leave")
    wait_until(lambda: kiosk.succeeds("systemctl is-active getty@tty1"), "a login prompt")
    assert kiosk.unit("ActiveState") == "inactive"
    assert "no kiosk is running" in kiosk.attempt("catchcourt calibrate")[1]


class Crooked(Touchscreen):
    def on_panel(self, x, y):
        return self.felt(*super().on_panel(x, y))

    def felt(self, x, y):
        return 0.9 - 0.7 * y, 0.2 + 0.6 * x


def next_mark(kiosk, last):
    """Its place, as shares of the panel."""

    def moved():
        picture = kiosk.look()
        dot = sight.surrounded(
            sight.mask(picture, sight.INK),
            sight.mask(picture, sight.RED),
            [(23, 0), (-23, 0), (0, 23), (0, -23)],
        )
        mark = [at / size for at, size in zip(sight.centre_of(dot) or [], picture.size)]
        return mark != last and mark

    return wait_until(moved, "the next mark")


def test_calibrate(kiosk):
    kiosk.restart(CLASSIC_ONLY)
    with Crooked(kiosk) as finger:
        kiosk.run("catchcourt calibrate")
        kiosk.await_listening("calibrate")
        mark = None
        for _ in range(4):
            mark = next_mark(kiosk, mark)
            let_pass(menu.SECOND_THOUGHT, "a second thought")
            x, y = finger.felt(*mark)
            finger.emit(
                f"ABS_MT_TRACKING_ID 1 ABS_MT_POSITION_X {x * 4095:.0f} "
                f"ABS_MT_POSITION_Y {y * 4095:.0f} SYN_REPORT 0 pause 90 {finger.up()}"
            )
        kiosk.await_screen("attract")
        kiosk.mark_log()
        kiosk.run("systemctl restart catchcourt")
        kiosk.await_log("Started")
        finger.start_round()
        finger.tap((180, 145))
        kiosk.await_player(near=(180, 145))


@pytest.mark.long
def test_quick_coins_are_all_counted_and_survive_a_power_cut(machine):
    kiosk = machine.restore()
    kiosk.restart(CLASSIC_ONLY + "[coins]\nper_play = 20\n[keys]\ncoin = BTN_SELECT")
    kiosk.run("sync")
    with Gamepad(kiosk) as pad:
        pad.emit("repeat 25 BTN_SELECT 1 SYN_REPORT 0 pause 5 BTN_SELECT 0 SYN_REPORT 0 pause 30")
        wait_until(
            lambda: json.loads(kiosk.run("catchcourt stats --json"))["total"]["coins"] == 25,
            "coins",
        )
        kiosk.pull_the_plug()

    kiosk = machine.boot()
    with Mouse(kiosk) as mouse:
        played = mouse.visit("ADA")
        kiosk.await_listening("table")
        for _ in range(3):
            mouse.push()
        let_pass(1, "a spell in which no round may start")
    kiosk.stop_round()
    assert kiosk.times_logged("screen: round") == 1  # five coins are left, and that is not enough
    total = json.loads(kiosk.run("catchcourt stats --json"))["total"]
    assert (total["plays"], total["best"], total["holder"]) == (1, played["score"], "ADA")
    assert kiosk.run(f"cat {DATA}/credits") == "5"
