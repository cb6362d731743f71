"""Each fault is staged for real, and doctor must name it and its fix."""

import re

import pytest

from hands import Mouse
from kiosk import CLASSIC_ONLY, CONF, DATA

UNITS = "/etc/systemd/system"
CARD = "/sys/bus/pci/drivers/bochs-drm"
STATUS = "/sys/class/drm/card0-Virtual-1/status"
DROP_INS = f"{UNITS}/catchcourt.service.d"
DROP_IN = f"mkdir -p {DROP_INS}; echo '[Service]\n%s' >{DROP_INS}/x.conf"
NO_DROP_IN = f"rm {UNITS}/catchcourt.service.d/x.conf; systemctl daemon-reload"


@pytest.fixture(scope="module")
def mouse(kiosk):
    with Mouse(kiosk) as hand:
        yield hand


def findings(kiosk):
    status, report = kiosk.attempt("NO_COLOR=1 catchcourt doctor")
    assert status == 1, report
    return "\n".join(re.findall("PROBLEM: (.*)", report))


def test_no_input_device(kiosk):
    assert re.fullmatch("no input device; plug in .*", findings(kiosk))


def test_a_healthy_kiosk_is_listed_and_not_disturbed(kiosk, mouse):
    kiosk.restart(CLASSIC_ONLY)
    mouse.start_round()
    kiosk.mark_log()
    report = kiosk.run("catchcourt doctor")
    print("\n" + report)
    for part in [
        "/dev/dri/card0: bochs",
        "Virtual-1: 800x480",
        "QEMU USB Mouse (mouse)",
        "no sound card",
        DATA,
        "running: Virtual-1",
        "No problem found",
    ]:
        assert part in report
    kiosk.run("setpriv --reuid nobody --regid nogroup --clear-groups catchcourt --system doctor")
    mouse.catch_one()
    assert "display:" not in kiosk.log()


@pytest.mark.parametrize(
    "stage, undo, expected",
    [
        pytest.param(
            f"slot=$(basename {CARD}/0*); echo $slot >{CARD}/unbind",
            f"echo $slot >{CARD}/bind",
            "no KMS driver is loaded; install",
            id="no driver",
        ),
        pytest.param(
            f"slot=$(basename {CARD}/0*); echo $slot >{CARD}/unbind; "
            "echo quiet nomodeset >/run/line; "
            "mount --bind /run/line /proc/cmdline",
            f"umount /proc/cmdline; echo $slot >{CARD}/bind",
            "started with nomodeset; take it out",
            id="nomodeset",
        ),
        pytest.param(
            f"echo off >{STATUS}",
            f"echo detect >{STATUS}",
            "no monitor is connected; check",
            id="no monitor",
        ),
        pytest.param(
            "systemctl stop catchcourt; sleep 999 <>/dev/dri/card0 & holder=$!; "
            "systemctl start catchcourt",
            "kill $holder",
            r"held by sleep \(process \d+\); stop it",
            id="another master",
        ),
        pytest.param(
            f"ln -s /lib/systemd/system/debug-shell.service {UNITS}/display-manager.service; "
            "systemctl daemon-reload",
            f"rm {UNITS}/display-manager.service; systemctl daemon-reload",
            "boots into a display manager.*set-default multi-user.target",
            id="display manager",
        ),
        pytest.param(
            DROP_IN % "SupplementaryGroups=" + "; systemctl daemon-reload",
            NO_DROP_IN,
            "usermod -aG video catchcourt(.|\n)*usermod -aG input catchcourt",
            id="missing group",
        ),
        pytest.param(
            f"chown root {DATA}",
            f"chown catchcourt {DATA}",
            f'may not write there; run "sudo chown -R catchcourt: {DATA}',
            id="unwritable",
        ),
        pytest.param(
            f"mount -t tmpfs tmpfs {DATA}", f"umount {DATA}", "temporary storage", id="temporary"
        ),
        pytest.param(
            f"echo '[game]\nmodes = golf' >{CONF}",
            f": >{CONF}",
            "1 wrong.*catchcourt config",
            id="wrong setting",
        ),
        pytest.param(
            f"echo '[display]\nconnector = HDMI-A-1' >{CONF}",
            f": >{CONF}",
            r"not where \[display\] device and connector say",
            id="wrong connector",
        ),
        pytest.param(
            "systemctl disable catchcourt",
            "systemctl enable catchcourt",
            "disabled.*systemctl enable catchcourt",
            id="disabled",
        ),
        pytest.param(
            DROP_IN % "ExecStart=\nExecStart=/bin/false\nRestartSec=99"
            + "; systemctl daemon-reload; "
            "! systemctl restart catchcourt",
            NO_DROP_IN,
            "failing.*journalctl",
            id="failing",
        ),
    ],
)
def test_fault(kiosk, mouse, stage, undo, expected):
    kiosk.run(stage)
    try:
        assert re.search(expected, findings(kiosk))
    finally:
        kiosk.run(undo)


@pytest.mark.long
def test_masked_from_the_boot_menu_as_the_guide_says(machine):
    kiosk = machine.boot(kernel_options="systemd.mask=catchcourt.service")
    kiosk.await_login_prompt()
    assert not kiosk.succeeds("pgrep -x catchcourt")
    assert "take systemd.mask= off the kernel's command line" in findings(kiosk)
