import array
import cmath

import pytest

from guest import BOCHS
from hands import Mouse
from kiosk import CLASSIC_ONLY
from tape import HEADER_BYTES, RATE, SOUND_CARD, record_to
from waiting import wait_until

WINDOW = 480
FIRST_CATCHES = [262, 294, 330, 350]  # hertz: up a major scale


def loudest_moment(samples, hertz):
    """(strength, seconds) of the window in which this frequency is strongest."""
    wave = [cmath.exp(-2j * cmath.pi * hertz * n / RATE) for n in range(WINDOW)]
    return max(
        (
            abs(sum(a * b for a, b in zip(samples[start:start + WINDOW], wave))) / WINDOW,
            start / RATE,
        )
        for start in range(0, len(samples) - WINDOW, WINDOW // 4)
    )


def test_catches_are_heard_with_a_climbing_pitch(machine, tmp_path):
    recording = tmp_path / "heard.wav"
    kiosk = machine.boot([BOCHS, *SOUND_CARD], extra=record_to(recording))
    for _ in range(8):
        kiosk.restart(CLASSIC_ONLY)
        start = max(HEADER_BYTES, recording.stat().st_size)
        with Mouse(kiosk) as mouse:
            mouse.start_round()
            for _ in FIRST_CATCHES:
                if kiosk.screen() == "round":
                    mouse.catch_one()
            end = recording.stat().st_size
            # QEMU writes in blocks; wait until the last catch is in the file.
            while recording.stat().st_size < end + RATE and kiosk.screen() == "round":
                kiosk.view()
            end = recording.stat().st_size
            if kiosk.screen() == "round":
                break
    assert "no sound" not in kiosk.log()

    samples = array.array("h", recording.read_bytes()[start:end])
    found = [loudest_moment(samples, hertz) for hertz in FIRST_CATCHES]
    print("strength and time of each note:", found)
    assert all(strength > 500 for strength, _ in found)
    assert all(one[1] + 0.05 < later[1] for one, later in zip(found, found[1:]))


@pytest.mark.parametrize(
    "device, words", [("default", "cannot be used"), ("file:/srv/fifo,raw", "is stuck")]
)
def test_a_missing_or_stuck_device_is_logged_once_and_play_goes_on(kiosk, device, words):
    kiosk.run("rm -f /srv/fifo; mkfifo -m 666 /srv/fifo")  # nobody reads it
    kiosk.restart(CLASSIC_ONLY + f"[sound]\ndevice = {device}")
    with Mouse(kiosk) as mouse:
        mouse.start_round()
        wait_until(lambda: mouse.push() or words in kiosk.log(), "the complaint")
        for _ in range(20):
            mouse.push()
        mouse.catch_one()
    assert kiosk.stop_round()["catches"] >= 1
    assert kiosk.times_logged("no sound") == 1 and kiosk.unit("Result") == "success"


DUMMY_PLAYS = "grep -q RUNNING /proc/asound/Dummy/pcm0p/sub*/status"


def await_sound(kiosk, mouse):
    wait_until(lambda: mouse.push() or kiosk.succeeds(DUMMY_PLAYS), "the card to play", every=0.3)


def test_a_card_that_comes_late_plays_and_one_that_goes_costs_a_line(kiosk):
    kiosk.run("modprobe snd-virmidi")
    kiosk.restart(CLASSIC_ONLY + "idle_timeout = 600")
    with Mouse(kiosk) as mouse:
        mouse.start_round()
        kiosk.await_log("no sound")
        kiosk.run("modprobe snd-dummy")
        await_sound(kiosk, mouse)
        kiosk.mark_log()
        kiosk.run("echo snd_dummy.0 >/sys/bus/platform/drivers/snd_dummy/unbind")
        for _ in range(10):
            mouse.push()
        mouse.catch_one()
    assert kiosk.stop_round()["catches"] >= 1 and kiosk.log().count("no sound") <= 1
    kiosk.run("rmmod snd-dummy")


def test_a_card_that_refuses_mono_plays_under_its_bare_name(kiosk):
    kiosk.run("modprobe snd-dummy model=rme9652")  # 26 channels of 32 bits, and nothing else
    kiosk.restart(CLASSIC_ONLY + "[sound]\ndevice = hw:CARD=Dummy,DEV=0")
    with Mouse(kiosk) as mouse:
        mouse.start_round()
        await_sound(kiosk, mouse)
    assert "no sound" not in kiosk.log()
