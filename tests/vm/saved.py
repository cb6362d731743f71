"""The states that tests start from. Each is made once for a package, and kept beside the image."""

import fcntl
import hashlib
import subprocess
from pathlib import Path

from guest import BOCHS, Guest, overlay
from kiosk import Kiosk
from qemu import IMAGE, SHARED, machine_with_ports


def folder():
    """Named for all that a state depends on, so a stale one is never used."""
    recipe = hashlib.sha256((SHARED / "catchcourt.deb").read_bytes())
    recipe.update(str((IMAGE / "disk.raw").stat().st_mtime_ns).encode())
    recipe.update(
        repr(machine_with_ports()).encode()
        + subprocess.check_output([machine_with_ports()[0], "--version"])
    )
    for name in ("qemu.py", "guest.py", "saved.py"):
        recipe.update(Path(__file__).with_name(name).read_bytes())
    return IMAGE / f"saved-{recipe.hexdigest()[:12]}"


def once(name, make):
    """Workers that want the same file wait for the one that makes it."""
    path = folder() / name
    with open(IMAGE / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not path.parent.exists():
            subprocess.run(["rm", "-rf", *IMAGE.glob("saved-*")], check=True)
            path.parent.mkdir()
        if not path.exists():
            draft = path.with_stem("draft")
            make(draft)
            draft.rename(path)
    return path


def installed_disk():
    """The package has been installed on it, as an operator would, and nothing else."""

    def install(disk):
        with Guest(overlay(disk, IMAGE / "disk.raw"), [BOCHS]) as guest:
            assert "next boot" in guest.run("apt-get install -y /mnt/catchcourt.deb")
            assert guest.attempt("systemctl is-active catchcourt")[1] == "inactive"
            guest.run("journalctl --rotate --vacuum-time=1s; sync")

    return once("installed.qcow2", install)


def booted_guest():
    """The disk and the memory of a guest that has booted from installed_disk() into the game."""
    installed = installed_disk()
    disk = installed.with_stem("booted")

    def boot_and_save(memory):
        with Kiosk(overlay(disk, installed), [BOCHS]) as kiosk:
            kiosk.await_court()
            kiosk.save(memory)

    return disk, once("booted.memory", boot_and_save)


class Machine:
    """One disk, and the guests that run on it in turn."""

    def __init__(self, directory):
        self.disk = directory / "disk.qcow2"
        self.guests = []

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        for guest in self.guests:
            guest.close()

    def restore(self, extra=()):
        """Takes up the saved guest. `extra` may add back ends, but no device."""
        disk, memory = booted_guest()
        self.guests.append(Kiosk(overlay(self.disk, disk), [BOCHS], extra=extra, memory=memory))
        return self.guests[-1]

    def boot(self, devices=(BOCHS,), **options):
        """For a test of booting, or of hardware that the saved guest lacks."""
        if not self.guests:
            overlay(self.disk, installed_disk())
        self.guests.append(Kiosk(self.disk, devices, **options))
        return self.guests[-1]


if __name__ == "__main__":
    booted_guest()
