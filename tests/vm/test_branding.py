"""A venue's look, on the installed package and under its sandbox."""

import re
import shutil

import pytest
from PIL import Image

import sight
from guest import BOCHS
from hands import Arrows, Mouse
from kiosk import CLASSIC_ONLY, CONF
from qemu import SHARED
from waiting import wait_until

MAGENTA, GREEN, NIGHT = (255, 0, 255), (0, 160, 0), (0x1B, 0x21, 0x45)
BRANDED = "[theme]\nlogo = theme/logo.png\nslides = theme/slides\n"


def install_theme(kiosk, slides, size):
    folder = SHARED / "theme"
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "slides").mkdir(parents=True)
    Image.new("RGBA", (600, 200), MAGENTA).save(folder / "logo.png")
    Image.new("RGB", size, GREEN).save(folder / "slides/0.jpg")
    for number in range(1, slides):
        shutil.copy(folder / "slides/0.jpg", folder / f"slides/{number}.jpg")
    kiosk.run("cp -r /mnt/theme /etc/catchcourt; chmod -R a+rX /etc/catchcourt/theme")


def await_colour(kiosk, colour, least, seconds=90):
    wait_until(lambda: sight.share(kiosk.look(), colour) > least, f"much of {colour}", seconds)


def reload_with(kiosk, settings):
    kiosk.mark_log()
    kiosk.write(CONF, settings)
    kiosk.run("systemctl reload catchcourt")
    kiosk.await_log("read again")


def peak_megabytes(kiosk):
    status = kiosk.run(f"cat /proc/{kiosk.unit('MainPID')}/status")
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def test_a_reload_applies_a_theme_a_logo_slides_and_a_language(kiosk):
    install_theme(kiosk, 2, (1600, 900))
    kiosk.restart(CLASSIC_ONLY)
    process = kiosk.unit("MainPID")
    with Mouse(kiosk) as mouse, Arrows(kiosk) as keyboard:
        reload_with(kiosk, CLASSIC_ONLY + "language = de\n" + BRANDED + "preset = night")
        await_colour(kiosk, NIGHT, 0.2)
        await_colour(kiosk, MAGENTA, 0.01)
        await_colour(kiosk, GREEN, 0.4)
        kiosk.keep_picture("slide-in-german")

        reload_with(kiosk, CLASSIC_ONLY + "language = uk\n" + BRANDED)
        mouse.start_round()
        await_colour(kiosk, MAGENTA, 0.01)
        mouse.chase()
        kiosk.await_listening("initials")
        kiosk.keep_picture("initials-in-ukrainian")
        for key in ["z", "y", "f", "ret"]:
            keyboard.tap(key)
        kiosk.await_screen("table")
    wait_until(lambda: [row["name"] for row in kiosk.scores()] == ["ЯНА"], "the name to be saved")
    assert kiosk.unit("MainPID") == process and "cannot use" not in kiosk.journal()


def test_what_the_service_cannot_use_is_logged_and_it_plays_on(kiosk):
    install_theme(kiosk, 1, (160, 90))
    kiosk.run("chmod 600 /etc/catchcourt/theme/logo.png; : >/etc/catchcourt/theme/slides/0.jpg")
    kiosk.restart(CLASSIC_ONLY + BRANDED + "font = theme/slides/0.jpg")
    for cause in "logo.png: Permission denied", "slide .*0.jpg: it is empty", "font .*damaged":
        kiosk.await_log(cause)
    assert (
        "catchcourt may not read /etc/catchcourt/theme/logo.png"
        in kiosk.attempt("catchcourt doctor")[1]
    )
    with Mouse(kiosk) as mouse:
        mouse.start_round()
        mouse.catch_one()
    assert kiosk.times_logged("cannot use") == 3


@pytest.mark.long
def test_memory_at_1080p_with_and_without_a_logo_and_50_slides(machine):
    kiosk = machine.boot([BOCHS.replace("xres=800,yres=480", "xres=1920,yres=1080,vgamem=32M")])
    kiosk.await_motion()
    install_theme(kiosk, 50, (6000, 3375))
    plain = peak_megabytes(kiosk)
    for _ in range(2):  # the second time, one slide is held while the next is read
        reload_with(kiosk, BRANDED)
        await_colour(kiosk, GREEN, 0.4)
    branded = peak_megabytes(kiosk)
    print(f"\nVmHWM at 1080p: {plain:.1f} MB, and {branded:.1f} with the theme")
    assert plain < 16 and branded < 40
