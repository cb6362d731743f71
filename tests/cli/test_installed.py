"""What `meson install` lays down."""

import configparser
import os
import re
import subprocess

import pytest

from conftest import BUILD, PROGRAM, ROOT

UNIT = ROOT / "systemd/catchcourt.service"

EXAMPLE = """
#include <catchcourt/collision.h>
#include <stdio.h>

int main(void)
{
    struct cc_circle player = {{0, 0}, 10 * CC_UNIT};
    struct cc_circle ball = {{9 * CC_UNIT, 12 * CC_UNIT}, 5 * CC_UNIT};
    puts(cc_circle_hits_circle(player, ball) ? "hit" : "miss");
}
"""


def install(root):
    subprocess.run(
        ["meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", root],
        check=True,
        capture_output=True,
    )


@pytest.fixture
def root(tmp_path):
    install(tmp_path)
    return tmp_path


def test_a_program_builds_against_the_collision_library(root):
    assert [path.name for path in root.rglob("*.h")] == ["collision.h"]
    [package] = root.rglob("catchcourt-collision.pc")
    flags = subprocess.check_output(
        ["pkg-config", "--cflags", "--libs", "catchcourt-collision"],
        text=True,
        env={**os.environ, "PKG_CONFIG_PATH": package.parent, "PKG_CONFIG_SYSROOT_DIR": root},
    ).split()
    [library] = root.rglob("libcatchcourt-collision.a")
    if b"__asan" in library.read_bytes():
        flags.append("-fsanitize=address,undefined")
    (root / "example.c").write_text(EXAMPLE)
    subprocess.run(["cc", "example.c", *flags], cwd=root, check=True)
    assert subprocess.check_output([root / "a.out"], text=True) == "hit\n"


def test_the_program_runs_where_the_unit_says_it_is(root):
    [unit] = root.rglob("catchcourt.service")
    program = unit.read_text().split("ExecStart=/")[1].split()[0]
    subprocess.run([root / program, "demo", "--png", "demo.png"], cwd=root, check=True)
    assert (root / "demo.png").stat().st_size > 10000


def test_installing_again_keeps_the_operators_settings(root):
    [settings] = root.rglob("etc/catchcourt/catchcourt.conf")
    settings.write_text("mine")
    install(root)
    assert settings.read_text() == "mine"


@pytest.mark.parametrize("name", ["link", "board", "admin"])
def test_the_networks_units_are_confined(name):
    unit = ROOT / f"systemd/catchcourt-{name}.service"
    subprocess.run(
        ["systemd-analyze", "security", "--offline=true", "--threshold=20", unit], check=True
    )


def test_the_kiosk_links_no_network_library():
    libraries = subprocess.check_output(["ldd", PROGRAM], text=True)
    assert "libdrm" in libraries and not re.search("mosquitto|microhttpd|ssl|gnutls", libraries)


def test_the_unit_is_supervised_and_confined():
    parser = configparser.ConfigParser(strict=False)
    parser.read(UNIT)
    service = parser["Service"]
    assert (service["Type"], service["Restart"], service["User"]) == (
        "notify",
        "always",
        "catchcourt",
    )
    assert int(service["WatchdogSec"]) <= 15
    subprocess.run(
        ["systemd-analyze", "security", "--offline=true", "--threshold=13", UNIT], check=True
    )
