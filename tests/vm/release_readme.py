"""The README's own commands, from a bare Debian 13 to a score in the file."""

import re
import shlex

from guest import BOCHS, overlay
from hands import Mouse
from kiosk import DATA, Kiosk
from qemu import IMAGE, ROOT
from waiting import wait_until

ROOM_TO_BUILD = ["-m", "2048"]


def commands(heading):
    """The lines of the first shell block under this heading."""
    section = (ROOT / "README.md").read_text().split(f"## {heading}\n")[1]
    return re.search(r"```sh\n(.*?)```", section, re.DOTALL)[1].splitlines()


def type_in(kiosk, lines):
    """As the machine's owner, who says yes to apt. Returns what they see."""
    script = shlex.quote("\n".join(["set -ex", *lines]))
    kiosk.run(
        f"rm -f /run/status; (yes | runuser -l owner -c {script} >/run/seen 2>&1; "
        "echo $? >/run/status) &"
    )
    wait_until(lambda: kiosk.succeeds("test -s /run/status"), "the commands", 3600, every=2)
    seen = kiosk.run("grep -v '^\\(Get\\|Selecting\\|Preparing\\|Unpacking\\|Setting\\)' /run/seen")
    print(seen)
    assert kiosk.run("cat /run/status") == "0"
    return seen


def test_from_the_clone_to_a_score(tmp_path):
    disk = overlay(tmp_path / "disk.qcow2", IMAGE / "disk.raw")
    with Kiosk(disk, [BOCHS], extra=ROOM_TO_BUILD) as kiosk:
        # What Debian's installer leaves: a user who may sudo, and a mirror whose lists are fetched.
        kiosk.run("useradd -m -s /bin/bash owner")
        kiosk.write("/etc/sudoers.d/owner", "owner ALL=(ALL) NOPASSWD: ALL")
        kiosk.write("/etc/apt/sources.list", "deb [trusted=yes] copy:/mnt/mirror ./")
        kiosk.run("apt-get update")
        assert not kiosk.succeeds("command -v git || command -v gcc")

        *building, reboot = commands("On a Debian of your own")
        type_in(kiosk, [line.replace("URL", "/mnt/bundle") for line in building])
        kiosk.run(f"runuser -l owner -c {shlex.quote(reboot)} &")
        kiosk.await_boot()

        with Mouse(kiosk) as mouse:
            played = mouse.visit("ADA")
        wait_until(lambda: kiosk.succeeds(f"grep ^ADA, {DATA}/highscores.csv"), "the name")
        assert f"\nADA,{played['score']}," in kiosk.run(f"cat {DATA}/highscores.csv")
        seen = type_in(kiosk, commands("See the scores"))
        assert "ADA" in seen and "1 verified" in seen
