import shutil
import subprocess

import pytest

from tests.apps import LANWORDS, ROOT, lanwords

pytestmark = pytest.mark.xdist_group("loopback")


def test_a_checkout_passes_and_keeps_off_the_players_files(tmp_path):
    code, said, errors = lanwords("smoke-test", "--data-dir", tmp_path)
    assert (code, errors) == (0, "")
    assert "Played a round" in said
    assert list(tmp_path.iterdir()) == []


def test_a_damaged_resource_is_named(tmp_path):
    for package in ("lanwords", "ui", "resources"):
        shutil.copytree(ROOT / package, tmp_path / package)
    (tmp_path / "resources" / "fonts" / "Inter-Bold.otf").write_text("no font")
    done = subprocess.run([*LANWORDS, "smoke-test"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr.splitlines()[-1]) == (1, "resources/fonts/Inter-Bold.otf is damaged.")
