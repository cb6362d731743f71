"""catchcourt-window under Xvfb, with real X pointer and key events."""

import os
import subprocess

import pytest
from PIL import ImageGrab

import sight
from conftest import BUILD
from waiting import wait_until

WINDOW = BUILD / "src/programs/window/catchcourt-window"
SIZE = (1120, 700)


@pytest.fixture
def desktop(monkeypatch):
    with subprocess.Popen(
        [
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            "%dx%dx24" % SIZE,
            "-noreset",
            "-nolisten",
            "tcp",
        ],
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        monkeypatch.setenv("DISPLAY", ":" + server.stdout.readline().strip())
        yield
        server.terminate()


def xdotool(*words):
    return subprocess.check_output(["xdotool", *map(str, words)], text=True)


def look():
    return ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).convert("RGB")


def start(home, modes, log):
    home.conf.write_text(f"[game]\nmodes = {modes}\n[sound]\nvolume = 0\n")
    # SDL and Xlib keep memory until exit.
    environment = {
        **os.environ,
        "CATCHCOURT_DEBUG": "1",
        "ASAN_OPTIONS": "detect_leaks=0",
        "SDL_RENDER_DRIVER": "software",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
    }
    return subprocess.Popen(
        [WINDOW, "--config-dir", home.path], stderr=log.open("w"), env=environment
    )


def focus():
    """Returns the court."""
    court = wait_until(lambda: sight.find_court(look()), "the court")
    xdotool("mousemove", 520, 300)
    xdotool("windowfocus", xdotool("getmouselocation").split("window:")[1].strip())
    return court


def test_a_visit_in_a_window(home, desktop):
    log = home.path / "log"
    game = start(home, "classic, rails", log)

    def reached(screen):
        return f"screen: {screen}\n" in log.read_text()

    def await_listening(screen):
        wait_until(lambda: f"listening: {screen}\n" in log.read_text(), f"{screen} to listen")

    def chase():
        view = sight.view(look(), court)
        if view.player and view.target:
            xdotool(
                "mousemove_relative",
                "--",
                *[round((to - at) * scale) for at, to in zip(view.player, view.target)],
            )
        return reached("game over")

    try:
        court = focus()
        scale = (court[2] - court[0]) / sight.UNITS
        for screen in ("attract", "modes"):  # the pointer is on the Rails card
            await_listening(screen)
            xdotool("click", 1)
        await_listening("round")
        assert abs(wait_until(lambda: sight.view(look(), court).player, "the circle")[0] - 160) < 2

        # A free pointer would now be at the screen's edge, and 200 pixels back still off the court.
        for x, place in [(3000, 310), (-200, 310 - 200 / scale)]:
            xdotool("mousemove_relative", "--", x, 0)
            wait_until(
                lambda: abs((sight.view(look(), court).player or [0])[0] - place) < 3,
                "the circle to follow a captured pointer",
                10,
            )
        wait_until(chase, "a ball to end the round", 120, every=0.15)

        await_listening("initials")
        xdotool("key", "a", "d", "a", "Return")
        assert wait_until(lambda: sight.lit_row(look(), court), "the lit row") == 1
        xdotool("key", "Escape")
        assert game.wait(30) == 0
    finally:
        game.kill()

    [row] = home.scores()
    assert (row["name"], row["mode"], row["input"]) == ("ADA", "rails", "mouse")
    assert "1 verified" in home.run("verify").stdout


def test_a_duel_on_one_keyboard(home, desktop):
    log = home.path / "log"
    game = start(home, "duel", log)

    def await_listening(screen):
        wait_until(lambda: f"listening: {screen}\n" in log.read_text(), f"{screen} to listen")

    def hold(key, until):
        xdotool("keydown", key)
        wait_until(lambda: until(look()), f"{key} to move its circle", 20)
        xdotool("keyup", key)

    try:
        focus()
        for screen, key in ("attract", "space"), ("join", "Shift_L"):
            await_listening(screen)
            xdotool("key", key)
        await_listening("round")
        court = wait_until(lambda: sight.find_duel_court(look()), "the court")
        hold("w", lambda seen: (sight.view(seen, court).player or (0, 160))[1] < 15)
        assert wait_until(lambda: sight.second_player(look(), court), "blue")[1] > 155
        hold("Down", lambda seen: (sight.second_player(seen, court) or (0, 160))[1] > 305)
    finally:
        game.kill()


def test_with_no_desktop_it_says_so(home):
    result = subprocess.run(
        [WINDOW, "--config-dir", home.path],
        capture_output=True,
        text=True,
        env={"ASAN_OPTIONS": "detect_leaks=0"},
    )
    assert result.returncode == 1 and "cannot show a window" in result.stderr
