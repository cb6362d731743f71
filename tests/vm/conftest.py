import hashlib
import shutil

import pytest

from guest import BOCHS, IMAGE, ROOT, SHARED, Guest, overlay
from kiosk import Kiosk


@pytest.fixture(scope="session")
def installed():
    """A disk on which the package has been installed, as an operator would, and nothing else."""
    SHARED.mkdir(exist_ok=True)
    [package] = ROOT.glob("build/catchcourt_*.deb")
    shutil.copy(package, SHARED / "catchcourt.deb")
    for tool in ("vm/virtual-device", "vm/faults.so", "save-rounds"):
        shutil.copy(ROOT / "build/main/tests" / tool, SHARED)

    recipe = package.read_bytes() + str((IMAGE / "disk.raw").stat().st_mtime).encode()
    disk = IMAGE / f"installed-{hashlib.sha256(recipe).hexdigest()[:12]}.qcow2"
    if disk.exists():
        return disk
    for old in IMAGE.glob("*.qcow2"):
        old.unlink()
    draft = overlay(IMAGE / "draft.qcow2", IMAGE / "disk.raw")
    guest = Guest(draft, [BOCHS])
    try:
        assert "next boot" in guest.run("apt-get install -y /mnt/catchcourt.deb")
        assert guest.attempt("systemctl is-active catchcourt")[1] == "inactive"
        guest.run("journalctl --rotate --vacuum-time=1s; sync")
    finally:
        guest.close()
    return draft.rename(disk)


def booter(installed, directory):
    guests = []
    disk = overlay(directory / "disk.qcow2", installed)

    def boot(devices=(BOCHS,), **options):
        guests.append(Kiosk(disk, devices, **options))
        return guests[-1]

    yield boot
    for guest in guests:
        guest.close()


@pytest.fixture
def boot(installed, tmp_path):
    """Boots a guest for this test alone. A second call boots the same disk again."""
    yield from booter(installed, tmp_path)


@pytest.fixture(scope="module")
def boot_for_module(installed, tmp_path_factory):
    yield from booter(installed, tmp_path_factory.mktemp("guest"))


@pytest.fixture(scope="module")
def kiosk(boot_for_module):
    """One guest for a whole file of tests, each of which starts with kiosk.restart()."""
    return boot_for_module()


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    report = (yield).get_result()
    for guest in Kiosk.running() if report.failed else []:
        report.sections.append(("the service's log", guest.journal()[-4000:]))
        guest.keep_picture(f"failed-{item.name}")
