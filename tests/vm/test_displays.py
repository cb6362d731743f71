"""Finding a screen, on each of QEMU's drivers and on kinds of hardware that faults.c imitates."""

import pytest

import sight
from hands import Arrows, Mouse, Touchscreen
from kiosk import CLASSIC_ONLY
from vnc import swap_monitor
from waiting import let_pass, wait_until


def plays(kiosk, **look):
    kiosk.await_court(**look)
    with Mouse(kiosk) as mouse:
        mouse.start_round()
        mouse.catch_one()
        assert kiosk.stop_round()["catches"] >= 1


@pytest.mark.long
def test_qxl_with_a_panel_mounted_on_its_side(machine):
    kiosk = machine.boot(
        ["qxl-vga"], kernel_options="video=Virtual-1:panel_orientation=right_side_up"
    )
    kiosk.restart(CLASSIC_ONLY)
    kiosk.rotation = 90
    with Touchscreen(kiosk) as finger:
        finger.start_round()
        picture = kiosk.look()  # before there is a ball to end the round
        finger.catch_one()
    assert kiosk.stop_round()["catches"] >= 1
    # Upright, the score is at the top left and the button at the bottom right.
    width, height = kiosk.size
    assert width < height
    button = picture.crop((width * 0.6, height * 0.88, width * 0.8, height * 0.9))
    assert sight.share(button, sight.RED) > 0.5


@pytest.mark.long
def test_cirrus_in_both_formats_with_the_mode_and_turn_of_the_kernels_command_line(machine):
    kiosk = machine.boot(["cirrus-vga"], kernel_options="video=640x480,rotate=180")
    for faults, name in [([], "XRGB8888"), (["rgb565"], "RGB565")]:
        kiosk.restart(CLASSIC_ONLY, faults=faults)
        kiosk.await_log(name)
        kiosk.rotation = 180
        plays(kiosk, size=(640, 480))


@pytest.mark.long
def test_virtio_with_two_monitors_and_a_swap(machine, tmp_path):
    kiosk = machine.boot(
        ["virtio-vga,max_outputs=2,xres=800,yres=600,id=card"],
        kernel_options="video=Virtual-2:e",
        extra=["-vnc", f"unix:{tmp_path}/vnc"],
    )
    second = {"device": "card", "head": 1}
    kiosk.restart(CLASSIC_ONLY + "[display]\nconnector = virtual-2\nmode = 640x480")
    kiosk.await_motion(**second)
    assert kiosk.size == (640, 480)
    assert kiosk.run("cat /sys/class/drm/card0-Virtual-[12]/enabled").split() == [
        "disabled",
        "enabled",
    ]

    kiosk.restart(CLASSIC_ONLY)
    kiosk.await_court(size=(800, 600))
    process = kiosk.unit("MainPID")
    with Mouse(kiosk) as mouse:
        mouse.start_round()
        swap_monitor(tmp_path / "vnc", 1366, 768)
        kiosk.await_court(size=(1366, 768))
        mouse.catch_one()
        assert kiosk.rounds() == [] or kiosk.rounds()[0]["catches"] > 0  # it is the same round

    kiosk.run("echo off >/sys/class/drm/card0-Virtual-1/status; udevadm trigger -c change -s drm")
    kiosk.await_status("Virtual-2 ")
    kiosk.await_court(**second)
    assert kiosk.unit("MainPID") == process


@pytest.mark.parametrize("fault, sign", [("legacy", ", legacy, "), ("padded", "pitch 3240")])
def test_other_hardware(kiosk, fault, sign):
    kiosk.restart(CLASSIC_ONLY, faults=[fault])
    kiosk.await_log(sign)
    plays(kiosk)


def test_damage_clips_name_every_changed_pixel(kiosk):
    kiosk.restart(CLASSIC_ONLY + "[display]\nrotation = 270", faults=["clips"])
    kiosk.rotation = 270
    kiosk.await_log("100 frames came with clips")
    kiosk.fault("busy", True)
    kiosk.fault("busy", False)
    plays(kiosk)
    assert "missed" not in kiosk.log()


def test_a_mode_that_the_monitor_lacks_is_reported_and_it_plays_on(kiosk):
    kiosk.restart("[display]\ndevice = /dev/dri/card0\nmode = 123x456")
    kiosk.await_log("does not offer the mode")
    kiosk.await_motion()


@pytest.mark.parametrize("faults", [["count"], ["legacy"]])
def test_the_screen_blanks_and_a_touch_only_wakes_it(kiosk, faults):
    def power():
        return kiosk.run("cat /sys/class/drm/card0-Virtual-1/dpms")

    kiosk.restart("[display]\nblank_after = 4", faults=faults)
    kiosk.await_court()
    with Touchscreen(kiosk) as finger:
        wait_until(lambda: power() == "Off", "the screen to power down")
        kiosk.mark_log()
        let_pass(1, "a blank spell")
        assert kiosk.log() == ""
        finger.push()
        wait_until(lambda: power() == "On", "the screen to wake")
        kiosk.await_motion()
        kiosk.await_screen("blank")
    assert "screen: modes" not in kiosk.log()


def test_a_still_screen_commits_nothing(kiosk):
    kiosk.restart(faults=["count"])
    kiosk.await_log("fake: commit")
    with Arrows(kiosk) as keyboard:
        kiosk.await_listening("attract")
        keyboard.tap("f2")
        kiosk.await_listening("service")

        def still_for_a_second():
            kiosk.mark_log()
            let_pass(1, "a still spell")
            kiosk.run("journalctl --sync")
            return "commit" not in kiosk.log()

        wait_until(still_for_a_second, "a second with no commit", 15)
        assert kiosk.screen() == "service"
        keyboard.tap("down")
        kiosk.await_log("fake: commit")
