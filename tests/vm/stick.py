"""The image on a stick: as a laptop sees it, and as a PC that boots from it."""

import contextlib
import json
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from guest import FOLLOW_JOURNAL, PATIENCE_SECONDS
from kiosk import Kiosk
from qemu import IMAGE, ROOT, machine
from venue import free_port
from waiting import wait_until

FAT_START = 1 << 20
FIRMWARE = Path("/usr/share/OVMF")
USB = ["-device", "usb-storage,drive=stick,bootindex=0,id=plug"]
SATA = ["-device", "ide-hd,drive=stick,bootindex=0"]
NVME = ["-device", "nvme,drive=stick,serial=1,bootindex=0"]
SCREEN = ["-device", "VGA,xres=800,yres=480"]


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


class Stick:
    """Newly written, and larger than the image."""

    def __init__(self, path, image=IMAGE / "catchcourt-amd64.img", size=4 << 30):
        self.path = path
        output("cp", "--sparse=always", image, path)
        output("truncate", "--size", f">{size}", path)

    def partitions(self):
        return json.loads(output("/sbin/sfdisk", "--json", self.path))["partitiontable"]

    def mtool(self, name, *words, start=FAT_START, **options):
        return output(name, "-i", f"{self.path}@@{start}", *words, **options)

    def names(self, folder=""):
        listing = self.mtool("mdir", "-b", f"::{folder}").decode()
        return {Path(line).name for line in listing.splitlines()}

    def read(self, name):
        """None if it is not there."""
        try:
            return self.mtool("mtype", f"::{name}", stderr=subprocess.DEVNULL)
        except subprocess.CalledProcessError:
            return None

    def backed_up_scores(self, directory, *words):
        """What the backup's changes/ alone gives, on a laptop."""
        (directory / "data").mkdir(parents=True)
        self.mtool("mcopy", "-s", "::backup/changes", directory / "data")
        program = ROOT / "build/main/src/programs/catchcourt/catchcourt"
        return json.loads(output(program, "--config-dir", directory, "scores", "--json", *words))

    def save(self, name, text):
        """As Notepad does."""
        saved = ("\ufeff" + text.replace("\n", "\r\n")).encode()
        self.mtool("mcopy", "-o", "-", f"::{name}", input=saved)

    def is_being_written(self):
        """Linux marks a FAT32 partition while it is mounted."""
        with open(self.path, "rb") as disk:
            disk.seek(FAT_START + 0x41)
            return disk.read(1)[0] & 1

    def overwrite(self, offset, content):
        with open(self.path, "r+b") as disk:
            disk.seek(offset)
            disk.write(content)

    def open_to_tests(self):
        """A key for SSH, and the log lines that say which screen is up."""
        self.key = self.path.with_suffix(".key")
        output("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", self.key)
        self.save("authorized_keys", Path(f"{self.key}.pub").read_text())
        efi = self.partitions()["partitions"][1]["start"] * 512
        name = "::EFI/debian/grub.cfg"
        config = self.mtool("mtype", name, start=efi)
        config = config.replace(b" quiet ", b" quiet systemd.setenv=CATCHCOURT_DEBUG=1 ")
        self.mtool("mcopy", "-o", "-", name, start=efi, input=config)
        return self

    def add_tool(self, name):
        """Returns the command for one of the tests' programs, with this machine's libraries."""
        program = ROOT / "build/main/tests" / name
        needs = [word for word in output("ldd", program).decode().split() if word.startswith("/")]
        own = [
            path for path in needs if not any(name in path for name in ("libc.", "libm.", "ld-"))
        ]
        self.mtool("mmd", "::tools")
        self.mtool("mcopy", program, *own, "::tools")
        tools = "/state/settings/tools"
        return (
            "setpriv --reuid catchcourt --regid catchcourt --clear-groups "
            f"ld.so --library-path {tools} {tools}/{name}"
        )

    def add_saver(self):
        return self.add_tool("save-rounds") + " /state/data"


def cable(number, end):
    """QEMU's options for a second network card, at one end of a cable to another guest."""
    card = f"e1000,netdev=cable,romfile=,mac=52:54:00:00:07:{number:02x}"
    return ["-netdev", f"socket,id=cable,{end}", "-device", card]


def flash(code, directory):
    return [
        *("-machine", "smm=on", "-global", "driver=cfi.pflash01,property=secure,value=on"),
        *("-drive", f"if=pflash,format=raw,readonly=on,file={FIRMWARE}/{code}"),
        *("-drive", f"if=pflash,format=raw,file={directory}/variables"),
    ]


def secure_boot(directory):
    shutil.copy(FIRMWARE / "OVMF_VARS_4M.ms.fd", directory / "variables")
    return flash("OVMF_CODE_4M.ms.fd", directory)


def uefi_32(directory):
    shutil.copy(FIRMWARE / "OVMF32_VARS_4M.fd", directory / "variables")
    return flash("OVMF32_CODE_4M.secboot.fd", directory)


class Pc(Kiosk):
    """Switched on. Its first network is QEMU's own, which has DHCP and leads nowhere."""

    def __init__(self, stick, uefi=None, plug=USB, devices=SCREEN, drive=""):
        self.stick = stick
        self.scratch = tempfile.TemporaryDirectory(prefix="catchcourt-vm-")
        self.dir = Path(self.scratch.name)
        self.ssh_port, self.clients = free_port(), []
        (self.dir / "journal").touch()
        network = [
            *("-netdev", f"user,id=lan,restrict=on,hostfwd=tcp:127.0.0.1:{self.ssh_port}-:22"),
            *("-device", "e1000,netdev=lan,romfile="),
        ]
        self.switched_on = time.monotonic()
        self.process = subprocess.Popen(
            [
                *machine("q35"),
                *("-machine", "graphics=off"),  # a BIOS then copies its text to the serial port
                *("-m", "1024", "-nodefaults", "-display", "none"),
                *("-serial", f"file:{self.dir}/console"),
                *("-qmp", f"unix:{self.dir}/qmp,server=on,wait=off"),
                *("-drive", f"file={stick.path},format=raw,if=none,id=stick{drive}"),
                *(uefi(self.dir) if uefi else []),
                *("-device", "qemu-xhci", *plug, *devices, *network),
            ],
            stdin=subprocess.DEVNULL,
        )
        Kiosk.all.append(self)
        self.open_monitor()

    def ssh(self, command):
        options = [
            "BatchMode=yes",
            "StrictHostKeyChecking=no",
            "LogLevel=QUIET",
            "ConnectTimeout=8",
        ]
        options += [f"UserKnownHostsFile={self.dir}/hosts", "IdentitiesOnly=yes"]
        return [
            *("ssh", "-F", "none", "-i", self.stick.key, "-p", str(self.ssh_port)),
            *[f"-o{option}" for option in options],
            *("root@127.0.0.1", command),
        ]

    def log_in(self, seconds=PATIENCE_SECONDS):
        """Gives it the shell and the journal that any guest has."""

        def greeted():
            ours, theirs = socket.socketpair()
            ours.settimeout(PATIENCE_SECONDS)
            with theirs:
                self.clients.append(
                    subprocess.Popen(self.ssh("echo ready; sh"), stdin=theirs, stdout=theirs)
                )
            self.shell = ours.makefile("rw", errors="replace", newline="\n")
            return self.shell.readline()

        wait_until(greeted, "SSH", seconds, every=1)
        with open(self.dir / "journal", "w") as journal:
            follow = self.ssh(FOLLOW_JOURNAL)
            self.clients.append(
                subprocess.Popen(follow, stdin=subprocess.DEVNULL, stdout=journal, stderr=journal)
            )
        self.catch_up()
        return self

    def await_restart(self, seconds=120):
        """Logs in again after the guest has restarted itself."""
        console = self.dir / "console"
        before = len(console.read_bytes())
        wait_until(lambda: len(console.read_bytes()) > before, "the firmware", seconds)
        return self.log_in()

    def warning(self, name):
        return self.run(f"cat /run/stick/warnings/{name} 2>/dev/null; true")

    def await_report(self):
        """As it is on the stick."""
        wait_until(
            lambda: not self.stick.is_being_written() and self.stick.read("report.txt"),
            "report.txt",
            PATIENCE_SECONDS,
            every=1,
        )
        return self.stick.read("report.txt").decode()

    def stick_statistics(self):
        [stick] = [each for each in self.qmp("query-blockstats") if each["device"] == "stick"]
        return stick["stats"]

    def await_network(self, words, seconds=120):
        wait_until(lambda: words in self.run("/usr/lib/stick/status"), repr(words), seconds, 1)

    def notices(self):
        return self.run("echo notice | /usr/lib/stick/helper")

    def __exit__(self, failure, *details):
        if failure and self.clients:
            with contextlib.suppress(OSError, subprocess.SubprocessError):
                log = self.ssh(
                    "journalctl -o short-monotonic | grep -v 'sshd\\|kernel' | tail -n 50"
                )
                print(output(*log, stdin=subprocess.DEVNULL, timeout=30).decode())
        self.close()

    def close(self):
        for client in self.clients:
            client.kill()
            client.wait()
        super().close()
