"""Monitors that describe themselves oddly. test_kms_choice.c covers many more lists of modes."""

import pytest
from PIL import ImageChops

import sight
from cables import card, monitor
from hands import Mouse
from kiosk import CLASSIC_ONLY
from odd_hands import DragonRise, Remote
from qemu import ROOT, SHARED
from tape import SOUND_CARD, has_sound, record_to
from waiting import let_pass, wait_until

EDID_OPTION = "/sys/module/drm/parameters/edid_firmware"


def attach(kiosk, edid, settings=CLASSIC_ONLY):
    """bochs reads an EDID only when its driver binds."""
    kiosk.run(f"systemctl stop catchcourt; mkdir -p /lib/firmware; cp /mnt/{edid} /lib/firmware/e")
    kiosk.run(f"printf e >{EDID_OPTION}")
    card(kiosk, False)
    card(kiosk, True)
    kiosk.restart(settings)


def bright_box(kiosk):
    return ImageChops.invert(sight.mask(kiosk.look(), sight.INK)).getbbox()


def test_a_margin_keeps_the_edges_free(kiosk):
    kiosk.restart("[display]\nmargin = 10")
    kiosk.await_court()
    left, top, right, bottom = bright_box(kiosk)
    assert left >= 80 and top >= 48 and right <= 720 and bottom <= 432


def test_a_mode_that_does_not_fit_steps_down(kiosk):
    kiosk.restart("[display]\nmode = 1920x1080")  # two buffers and the console's, in 16 MB
    kiosk.await_status("stepped down from 1920x1080; inputs")
    kiosk.await_motion()
    assert kiosk.times_logged("did not work") == 1


def test_a_monitor_that_drops_out_while_blank_is_not_lit_again(kiosk):
    def power():
        return kiosk.run("cat /sys/class/drm/card*-Virtual-*/dpms")

    kiosk.restart("[display]\nblank_after = 3")
    with Mouse(kiosk) as mouse:
        wait_until(lambda: power() == "Off", "the screen to power down")
        kiosk.mark_log()
        for state in "off", "detect":
            monitor(kiosk, state)
            let_pass(1, "a spell in which it must not answer")
        assert kiosk.log() == ""
        mouse.push()
        kiosk.await_motion()


@pytest.mark.long
def test_a_round_is_saved_while_a_stuck_card_is_closing(kiosk):
    kiosk.restart(CLASSIC_ONLY, faults=[])
    with Mouse(kiosk) as mouse:
        mouse.start_round()
        mouse.catch_one()
        process = kiosk.unit("MainPID")
        kiosk.run(": >/run/faults/slow-close; : >/run/faults/lost-flips")
        kiosk.await_log("Watchdog timeout")
        kiosk.run("rm /run/faults/*")
    wait_until(lambda: kiosk.unit("MainPID") not in (process, "0"), "a new process")
    assert len(kiosk.scores()) == 1


def test_the_court_is_square_on_a_tube(kiosk):
    attach(kiosk, "devices/crt-1280x240.edid")
    kiosk.await_status("1280x240@")
    wait_until(lambda: sight.find_court(kiosk.look().resize((320, 240))), "a square on 4:3 glass")


@pytest.mark.parametrize("mend_checksum", [False, True])
def test_a_broken_edid_costs_a_line_at_most(kiosk, mend_checksum):
    edid = bytearray((ROOT / "tests/devices/tv-4k30.edid").read_bytes()[:128])
    edid[21:23], edid[54:127] = (255, 1), [255] * 72 + [0]
    edid[127] = (-sum(edid[:127]) + (not mend_checksum)) % 256
    (SHARED / "broken.edid").write_bytes(edid)
    attach(kiosk, "broken.edid", "[sound]\nvolume = 0")
    with Mouse(kiosk):
        kiosk.await_motion()
        said = kiosk.run(f"journalctl -q -o cat -p info _PID={kiosk.unit('MainPID')}")
    assert len([line for line in said.splitlines() if "input device" not in line]) <= 1


def lettering_on_the_button(kiosk):
    kiosk.await_court()
    width, height = kiosk.size
    words = kiosk.look().crop((width * 0.75, height * 0.8, width, height))
    return sight.share(words, sight.CREAM)


@pytest.mark.long
def test_a_television_a_remote_an_encoder_and_a_webcam(machine, tmp_path):
    kiosk = machine.boot()
    kiosk.run("mkdir -p /lib/firmware; cp /mnt/devices/tv-4k30.edid /lib/firmware")
    kiosk.run("echo snd-virmidi >/etc/modules-load.d/webcam.conf")
    kiosk.write("/etc/modprobe.d/order.conf", "options snd slots=snd-virmidi,snd-hda-intel")
    kiosk.run("sync")
    kiosk.pull_the_plug()

    recording = tmp_path / "heard.wav"
    kiosk = machine.boot(
        ["bochs-display,vgamem=128M", *SOUND_CARD],
        kernel_options="drm.edid_firmware=tv-4k30.edid",
        extra=record_to(recording),
    )
    assert "VirMIDI" in kiosk.run("cat /proc/asound/card0/id")
    with Remote(kiosk), DragonRise(kiosk) as stick:
        kiosk.await_status(r"1920x1080@60; inputs: 0 mouse, 0 touch, 1 stick, 0 keys; plays: 0$")
        invitation = lettering_on_the_button(kiosk)
        kiosk.keep_picture("television")
        stick.start_round()
        stick.catch_one()

        def heard():
            stick.push()
            return has_sound(recording)

        wait_until(heard, "a sound")
        report = kiosk.run("catchcourt doctor")
        assert kiosk.stop_round()["catches"] >= 1

        # The words on the button were press_to_play's, for they go when it does.
        kiosk.restart("[text]\npress_to_play = .")
        wait_until(lambda: lettering_on_the_button(kiosk) < invitation / 4, "the words to go")
    print("\n" + report)
    assert "3840x2160@30" in report and "1920x1080@60 is chosen because" in report
    assert "sysdefault:CARD=Intel is chosen because" in report
