import contextlib

import pytest

from kiosk import Kiosk
from saved import Machine


@pytest.fixture
def machine(tmp_path):
    """For this test alone."""
    with Machine(tmp_path) as made:
        yield made


@pytest.fixture(scope="module")
def machine_for_module(tmp_path_factory):
    with Machine(tmp_path_factory.mktemp("guest")) as made:
        yield made


@pytest.fixture(scope="module")
def kiosk(machine_for_module):
    """One guest for a whole file of tests, each of which starts with kiosk.restart()."""
    return machine_for_module.restore()


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    report = (yield).get_result()
    for guest in Kiosk.running() if report.failed else []:
        report.sections.append(("the service's log", guest.journal()[-4000:]))
        with contextlib.suppress(AssertionError):  # it may have no screen
            guest.keep_picture(f"failed-{item.name}")
