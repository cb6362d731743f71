"""The package's whole life, in order, on one machine."""

import re
import shutil
import subprocess

import pytest

from hands import Mouse
from kiosk import CLASSIC_ONLY, CONF, DATA
from qemu import ROOT, SHARED

APT = "DEBIAN_FRONTEND=noninteractive apt-get -y"


def build_next_version(tmp_path):
    subprocess.run(["dpkg-deb", "-R", SHARED / "catchcourt.deb", tmp_path / "next"], check=True)
    control = tmp_path / "next/DEBIAN/control"
    control.write_text(re.sub("(Version: .*)", r"\1+next", control.read_text()))
    subprocess.run(
        ["dpkg-deb", "--root-owner-group", "-b", tmp_path / "next", SHARED / "next.deb"], check=True
    )


def score_something(kiosk):
    with Mouse(kiosk) as mouse:
        mouse.start_round()
        mouse.catch_one()


def test_upgrade_remove_purge_and_install_beside_a_desktop(machine, tmp_path):
    build_next_version(tmp_path)
    kiosk = machine.restore()
    kiosk.restart(CLASSIC_ONLY, scores="name,score\nADA,1")
    process = kiosk.unit("MainPID")
    score_something(kiosk)
    kiosk.run(f"{APT} install /mnt/next.deb")
    assert kiosk.unit("MainPID") not in (process, "0") and "modes = classic" in kiosk.run(
        f"cat {CONF}"
    )
    kiosk.await_motion()
    scores = kiosk.scores()
    assert len(scores) == 2  # the round that the upgrade cut short is one

    kiosk.run(f"{APT} remove catchcourt")
    kiosk.await_login_prompt()
    assert not kiosk.succeeds("pgrep -x catchcourt")
    kiosk.run(f"{APT} install /mnt/next.deb")
    assert kiosk.scores() == scores and kiosk.unit("UnitFileState") == "enabled"

    kiosk.run(f"{APT} purge catchcourt")
    assert kiosk.run("find /etc -name '*catchcourt*'") == ""

    kiosk.run(
        "ln -s /lib/systemd/system/debug-shell.service /etc/systemd/system/display-manager.service"
    )
    assert "set-default multi-user.target" in kiosk.run(f"{APT} install /mnt/catchcourt.deb")
    assert (kiosk.unit("UnitFileState"), kiosk.unit("ActiveState")) == ("disabled", "inactive")


@pytest.mark.long
def test_a_read_only_root_with_the_scores_elsewhere(machine, tmp_path):
    subprocess.run(["/sbin/mke2fs", "-q", "-t", "ext4", tmp_path / "card", "16M"], check=True)
    card = f"file={tmp_path}/card,format=raw"
    kiosk = machine.restore(["-drive", f"{card},if=none,id=second"])
    kiosk.plug_disk("second")
    kiosk.run(
        "mount /dev/vdb /srv; "
        "echo '/dev/vda / ext4 ro 0 0\n/dev/vdb /srv ext4 defaults 0 0' >/etc/fstab"
    )
    kiosk.write(CONF, CLASSIC_ONLY + "[scores]\ndirectory = /srv/scores")

    # The operator types what doctor prints.
    report = kiosk.attempt("catchcourt doctor")[1]
    fixes = re.findall(r'run "(sudo install .*)"', report) + re.findall(
        r"^    (.*sudo .*)", report, re.MULTILINE
    )
    assert len(fixes) == 4
    for fix in fixes:
        kiosk.run(fix.replace("sudo ", ""))
    kiosk.run("sync")
    kiosk.pull_the_plug()

    kiosk = machine.boot(extra=["-drive", f"{card},if=virtio"], kernel_options="ro")
    assert not kiosk.succeeds(f"touch {DATA}/x")
    score_something(kiosk)
    played = kiosk.stop_round()
    assert f",{played['score']},classic," in kiosk.run("cat /srv/scores/highscores.csv")


@pytest.mark.skipif(
    not (ROOT / ".git").exists() or not shutil.which("git"), reason="needs a git checkout"
)
@pytest.mark.long
def test_meson_install_from_a_clone_runs_without_the_checkout(tmp_path):
    script = f"""git clone -q file://{ROOT} clone
        meson setup clone/b clone --prefix {tmp_path}/prefix -Dtests=disabled -Dwindow=disabled
        meson install -C clone/b
        rm -rf clone
        prefix/bin/catchcourt demo --png demo.png"""
    subprocess.run(["sh", "-ec", script], cwd=tmp_path, check=True, stdout=subprocess.DEVNULL)
    assert (tmp_path / "demo.png").stat().st_size > 10000
