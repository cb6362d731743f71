"""A Debian 12 guest in QEMU: its shell, its screen and its monitor (QMP)."""

import json
import os
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image

from waiting import wait_until

ROOT = Path(__file__).resolve().parents[2]
IMAGE = ROOT / os.environ.get("CATCHCOURT_IMAGE", "build/vm")
SHARED = IMAGE / "shared"  # /mnt in the guest
BOCHS = "bochs-display,xres=800,yres=480,id=card"
TRACING = "/sys/kernel/tracing"
END = "@@status "
PATIENCE_SECONDS = 300


def overlay(path, below):
    kind = "raw" if below.suffix == ".raw" else "qcow2"
    subprocess.run(
        ["qemu-img", "create", "-q", "-f", "qcow2", "-F", kind, "-b", below, path], check=True
    )
    return path


class Guest:
    def __init__(self, disk, devices, kernel_options="", extra=()):
        self.scratch = tempfile.TemporaryDirectory(prefix="catchcourt-vm-")
        self.dir = Path(self.scratch.name)
        self.process = subprocess.Popen(
            [
                "qemu-system-x86_64",
                "-accel",
                os.environ.get("CATCHCOURT_ACCEL", "tcg"),
                "-machine",
                "pc,vmport=off,i8042=off",
                "-m",
                "768",
                "-nodefaults",
                "-nic",
                "none",
                "-display",
                "none",
                "-kernel",
                IMAGE / "vmlinuz",
                "-initrd",
                IMAGE / "initrd.img",
                "-append",
                "root=/dev/vda rw quiet console=ttyS0 console=tty0 mitigations=off "
                "usbcore.autosuspend=-1 "  # the first key after a pause need not wake a device
                f"systemd.setenv=CATCHCOURT_DEBUG=1 {kernel_options}",
                "-drive",
                f"file={disk},if=virtio",
                "-virtfs",
                f"local,path={SHARED},mount_tag=shared,security_model=none",
                "-serial",
                f"file:{self.dir}/console",
                "-serial",
                f"unix:{self.dir}/shell,server=on,wait=off",
                "-serial",
                f"file:{self.dir}/journal",
                "-qmp",
                f"unix:{self.dir}/qmp,server=on,wait=off",
                "-device",
                "qemu-xhci",
                *[word for device in devices for word in ("-device", device)],
                *extra,
            ],
            stdin=subprocess.DEVNULL,
        )
        try:
            self.monitor = self.connect("qmp")
            self.shell = self.connect("shell")
            self.monitor.readline()
            self.qmp("qmp_capabilities")
            self.await_boot()
        except BaseException:
            self.close()
            raise

    def connect(self, name):
        connection = socket.socket(socket.AF_UNIX)
        wait_until(lambda: connection.connect_ex(str(self.dir / name)) == 0, f"QEMU's {name}", 20)
        connection.settimeout(PATIENCE_SECONDS)
        return connection.makefile("rw", errors="replace", newline="\n")

    def await_boot(self):
        self.read_shell_until("shell-ready", "the boot")
        self.run(
            "mount -t 9p -o trans=virtio,msize=262144 shared /mnt; modprobe uinput; "
            "stty -F /dev/ttyS2 raw; "
            "journalctl -b -f -n all -o cat _SYSTEMD_UNIT=catchcourt.service + "
            "UNIT=catchcourt.service + SYSLOG_IDENTIFIER=mark >/dev/ttyS2 2>&1 &"
        )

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
        self.qmp("screendump", filename=str(self.dir / "screen.png"), format="png", **which)
        return Image.open(self.dir / "screen.png").convert("RGB")

    def journal(self):
        """The service's log, read without troubling the guest."""
        return (self.dir / "journal").read_text(errors="replace")

    def power_off(self):
        self.qmp("system_powerdown")
        self.process.wait(120)

    def pull_the_plug(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        self.pull_the_plug()
        self.scratch.cleanup()
