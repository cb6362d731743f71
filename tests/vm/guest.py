"""A Debian guest in QEMU: its shell, its screen and its monitor (QMP)."""

import contextlib
import json
import shlex
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image

import qemu
from waiting import wait_until

BOCHS = "bochs-display,xres=800,yres=480,id=card"
TRACING = "/sys/kernel/tracing"
END = "@@status "
PATIENCE_SECONDS = 300
FOLLOW_JOURNAL = (
    "journalctl -b -f -n all -o cat _SYSTEMD_UNIT=catchcourt.service + UNIT=catchcourt.service + "
    "SYSLOG_IDENTIFIER=mark"
)


def overlay(path, below):
    kind = "raw" if below.suffix == ".raw" else "qcow2"
    subprocess.run(
        ["qemu-img", "create", "-q", "-f", "qcow2", "-F", kind, "-b", below, path], check=True
    )
    return path


class Guest:
    def __init__(self, disk, devices, kernel_options="", extra=(), memory=None):
        """Boots; or, given the memory that save() wrote, carries on from there."""
        self.scratch = tempfile.TemporaryDirectory(prefix="catchcourt-vm-")
        self.dir = Path(self.scratch.name)
        incoming = ["-incoming", f"exec:cat {shlex.quote(str(memory))}"] if memory else []
        self.process = subprocess.Popen(
            [*qemu.command(disk, self.dir, devices, kernel_options), *extra, *incoming],
            stdin=subprocess.DEVNULL,
        )
        try:
            self.open_monitor()
            self.shell = self.connect("shell")
            if memory:
                self.await_migration()
                self.qmp("cont")
                self.attach()
            else:
                self.await_boot()
        except BaseException:
            self.close()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def connect(self, name):
        connection = socket.socket(socket.AF_UNIX)
        wait_until(lambda: connection.connect_ex(str(self.dir / name)) == 0, f"QEMU's {name}", 20)
        connection.settimeout(PATIENCE_SECONDS)
        return connection.makefile("rw", errors="replace", newline="\n")

    def open_monitor(self):
        self.monitor = self.connect("qmp")
        self.monitor.readline()
        self.qmp("qmp_capabilities")

    def await_boot(self):
        self.read_shell_until("shell-ready", "the boot")
        self.run("modprobe uinput")
        self.attach()

    def attach(self):
        """Mounts the share, and sends the service's log since the boot to the host."""
        port = f"/dev/{qemu.JOURNAL_PORT}"
        self.run(f"mount -t 9p -o trans=virtio,msize=262144 shared /mnt && stty -F {port} raw")
        self.run(f"{FOLLOW_JOURNAL} >{port} 2>&1 & follower=$!")

    def save(self, memory):
        """Stops the guest for good. QEMU cannot save one that has the share mounted."""
        self.run("kill $follower; wait $follower; umount /mnt && sync")
        self.qmp("stop")
        self.qmp("migrate-set-parameters", **{"max-bandwidth": 1 << 40})
        self.qmp("migrate", uri=f"exec:cat >{shlex.quote(str(memory))}")
        self.await_migration()
        self.qmp("quit")
        self.process.wait(PATIENCE_SECONDS)

    def await_migration(self):
        def ended():
            state = self.qmp("query-migrate")
            assert state.get("status") != "failed", state
            return state.get("status") == "completed"

        wait_until(ended, "QEMU to copy the guest's memory")

    def plug_disk(self, drive):
        """The drive with this id becomes /dev/vdb."""
        self.qmp("device_add", driver="virtio-blk-pci", drive=drive)
        wait_until(lambda: self.succeeds("test -b /dev/vdb"), "the disk to be noticed")

    def read_line(self, stream):
        line = stream.readline()
        assert line, "QEMU has gone:\n" + (self.dir / "console").read_text(errors="replace")
        return line

    def read_shell_until(self, mark, what):
        """A stuck shell stays stuck, so its guest is killed and the tests after it fail at once."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        lines = [""]
        try:
            while mark not in lines[-1]:
                if time.monotonic() > deadline:
                    raise TimeoutError
                lines.append(self.read_line(self.shell))
        except TimeoutError:
            self.pull_the_plug()
            raise TimeoutError(f"{what} never ended: {''.join(lines[-20:])}") from None
        return "".join(lines)

    def attempt(self, command):
        """Returns (status, output). It runs in the guest's one shell, so it must not exit."""
        self.shell.write(f'{{ {command}\n}} </dev/null 2>&1; echo "{END}$?"\n')
        self.shell.flush()
        output, status = self.read_shell_until(END, repr(command)).split(END)
        return int(status.split()[0]), output.strip()

    def run(self, command):
        status, output = self.attempt(command)
        assert status == 0, f"{command!r} gave {status}: {output}"
        return output

    def succeeds(self, command):
        return self.attempt(command)[0] == 0

    def write(self, path, text):
        self.run(f"cat >{path} <<'END_OF_FILE'\n{text}\nEND_OF_FILE")

    def console_text(self, number):
        return self.run(f"cat /dev/vcs{number}")

    def await_login_prompt(self):
        wait_until(lambda: "login:" in self.console_text(1), "a login prompt")

    def trace_commits(self):
        """From here on, the kernel's trace has a "commit" line as each atomic commit returns."""
        self.run(
            f"echo r:commit drm:drm_mode_atomic_ioctl >{TRACING}/kprobe_events; "
            f"echo 1 >{TRACING}/events/kprobes/commit/enable"
        )

    def qmp(self, command, **arguments):
        self.monitor.write(json.dumps({"execute": command, "arguments": arguments}) + "\n")
        self.monitor.flush()
        while True:
            reply = json.loads(self.read_line(self.monitor))
            assert "error" not in reply, reply
            if "return" in reply:
                return reply["return"]

    def send(self, *events):
        self.qmp("input-send-event", events=[{"type": kind, "data": data} for kind, data in events])

    def key(self, name, down):
        self.send(("key", {"down": down, "key": {"type": "qcode", "data": name}}))

    def chord(self, *names):
        for name in names:
            self.key(name, True)
        for name in reversed(names):
            self.key(name, False)

    def screenshot(self, **which):
        """PPM is four times as fast as PNG, but QEMU 7 skews it unless four divides the width."""
        for form in ("ppm", "png"):
            self.qmp("screendump", filename=str(self.dir / "screen"), format=form, **which)
            with Image.open(self.dir / "screen") as picture:
                if form == "png" or picture.width % 4 == 0:
                    return picture.convert("RGB")

    def journal(self):
        """The service's log, read without troubling the guest."""
        return (self.dir / "journal").read_text(errors="replace")

    def power_off(self, seconds=120):
        """The button is not heard early in a boot, so it is pressed until it is."""

        def press():
            with contextlib.suppress(OSError, AssertionError):  # QEMU has just gone
                self.qmp("system_powerdown")
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(5)
            return self.process.returncode is not None

        wait_until(press, "the power to go off", seconds)

    def pull_the_plug(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        self.pull_the_plug()
        self.scratch.cleanup()
