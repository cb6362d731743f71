"""What a guest's sound card plays, as QEMU records it: one channel of 16-bit samples."""

import array

RATE = 8000
HEADER_BYTES = 44
SOUND_CARD = ["intel-hda", "hda-output,audiodev=tape"]


def record_to(recording):
    return ["-audiodev", f"wav,id=tape,path={recording},out.frequency={RATE},out.channels=1"]


def has_sound(recording):
    return max(array.array("h", recording.read_bytes()[HEADER_BYTES:]), default=0) > 500
