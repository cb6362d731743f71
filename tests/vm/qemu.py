"""QEMU's command line for an image that make-image made."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
IMAGE = ROOT / os.environ.get("CATCHCOURT_IMAGE", "build/vm")
SHARED = IMAGE / "shared"  # /mnt in the guest
ARM = (IMAGE / "architecture").read_text().strip() == "arm64"

# The guest's names for its three serial ports. make-image puts a shell on the second.
CONSOLE_PORT, _, JOURNAL_PORT = ("ttyAMA0 ttyS0 ttyS1" if ARM else "ttyS0 ttyS1 ttyS2").split()

A_NANOSECOND_AN_INSTRUCTION = ["-icount", "shift=0,sleep=off"]  # whatever this machine is doing

KERNEL_OPTIONS = [
    f"root=/dev/vda rw quiet console={CONSOLE_PORT} console=tty0",
    "mitigations=off init_on_alloc=0 audit=0 cryptomgr.notests",  # each is slow to emulate
    "norandmaps",  # QEMU can then use its translation of a library again in the next process
    "usbcore.autosuspend=-1",  # the first key after a pause need not wake a device
    "systemd.setenv=CATCHCOURT_DEBUG=1",
]


def machine(board):
    return [
        *("qemu-system-x86_64", "-machine", f"{board},vmport=off,i8042=off"),
        *("-accel", os.environ.get("CATCHCOURT_ACCEL", "tcg")),
    ]


def machine_with_ports():
    if ARM:
        return [
            *("qemu-system-aarch64", "-machine", "virt", "-cpu", "cortex-a72"),  # a Pi 4's core
            *("-serial", "chardev:console"),
            *("-device", "pci-serial-2x,chardev1=shell,chardev2=journal"),
        ]
    return [
        *machine("pc"),
        *("-serial", "chardev:console", "-serial", "chardev:shell", "-serial", "chardev:journal"),
    ]


def kernel(options):
    """With None, the BIOS starts whatever the disk has."""
    if options is None:
        return []
    return [
        *("-kernel", IMAGE / "vmlinuz", "-initrd", IMAGE / "initrd.img"),
        *("-append", " ".join([*KERNEL_OPTIONS, options])),
    ]


def command(disk, directory, devices, kernel_options):
    """The ports' files and sockets, and the monitor's, appear in the directory."""
    return [
        *machine_with_ports(),
        *("-m", "768", "-nodefaults", "-nic", "none", "-display", "none"),
        *kernel(kernel_options),
        *("-drive", f"file={disk},if=virtio"),
        *("-virtfs", f"local,path={SHARED},mount_tag=shared,security_model=none"),
        *("-chardev", f"file,id=console,path={directory}/console"),
        *("-chardev", f"socket,id=shell,path={directory}/shell,server=on,wait=off"),
        *("-chardev", f"file,id=journal,path={directory}/journal"),
        *("-qmp", f"unix:{directory}/qmp,server=on,wait=off"),
        *[word for device in ["qemu-xhci", *devices] for word in ("-device", device)],
    ]
