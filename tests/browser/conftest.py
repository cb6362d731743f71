import pytest

from browser import Browser
from venue import venue  # noqa: F401


@pytest.fixture(scope="module")
def chromium():
    with Browser() as made:
        yield made


@pytest.fixture
def browser(chromium):
    yield chromium
    chromium.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": False})
    chromium.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": []})
    chromium.get("about:blank")
