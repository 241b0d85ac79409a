import pytest

from lanwords import __version__
from tests.apps import ROOT

pytestmark = pytest.mark.xdist_group("loopback")


def test_the_version_and_every_notice_in_full(launch):
    hands = launch("Ann")
    hands.click("About")
    sheet = hands.window.sheet
    assert __version__ in sheet.version.text
    assert "J Ross Beresford" in sheet.reader.toPlainText()
    for file in (ROOT / "LICENSE", *(ROOT / "resources" / "licences").iterdir()):
        sheet.buttons[file.name].click()
        assert sheet.reader.toPlainText().split() == file.read_text(encoding="utf-8").split()
