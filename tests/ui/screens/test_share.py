import re
import shutil
from http.client import HTTPConnection
from pathlib import Path

import pytest
from PySide6.QtCore import QPointF, Qt

from lanwords.web import portable
from lanwords.web.offers import Offer
from tests.ui.steps import settle
from tests.web.test_portable import frozen_app
from ui.screens.sheets import share_page

pytestmark = pytest.mark.xdist_group("loopback")


@pytest.fixture
def share(launch, until):
    def share():
        hands = launch("Ann")
        hands.click("Share this game")
        until(lambda: hands.window.sheet.address.text != "")
        return hands, hands.window.sheet

    return share


def get(sheet, path):
    connection = HTTPConnection(sheet.address.text.removeprefix("http://"))
    connection.request("GET", path)
    return connection.getresponse()


def links(sheet):
    return re.findall(r'href="([^"]*)"', get(sheet, "/").read().decode())


def test_an_installer_is_offered_for_as_long_as_it_lies_in_the_folder(share, until):
    _, sheet = share()
    assert (links(sheet), sheet.offered.text.startswith("Nothing yet")) == ([], True)
    (file := Path(sheet.folder.text) / "game.dmg").write_text("image")
    until(lambda: sheet.offered.text == "✓ Mac")
    assert [get(sheet, link).read() for link in links(sheet)] == [b"image"]
    until(lambda: sheet.progress.text == "1 download has finished.")
    file.rename(file.with_suffix(".txt"))
    until(lambda: links(sheet) == [])


def test_a_frozen_app_offers_itself_and_leaves_no_archive_behind(share, until, monkeypatch, tmp_path):
    app = frozen_app(tmp_path / "app", portable.THIS_SYSTEM)
    monkeypatch.setattr(portable, "own_folder", lambda: app)
    hands, sheet = share()
    until(lambda: links(sheet) != [])
    [link], [offer] = links(sheet), sheet.sharing.offers()
    (download := tmp_path / link[1:]).write_bytes(get(sheet, link).read())
    shutil.unpack_archive(download, tmp_path / "out")
    assert [path.read_text() for path in (tmp_path / "out").rglob("library")] in (["_internal"], ["Contents"])
    until(lambda: sheet.sharing.downloads.under_way == 0)
    hands.click("Close")
    settle(hands.window)
    assert not offer.path.exists()


def test_an_app_that_cannot_be_packed_says_why(share, until, monkeypatch, tmp_path):
    monkeypatch.setattr(portable, "own_folder", lambda: tmp_path / "gone")
    _, sheet = share()
    until(lambda: sheet.offered.text.startswith("This app cannot be packed: "))
    assert links(sheet) == []


@pytest.mark.parametrize("end", [lambda hands: hands.keys(Qt.Key.Key_Escape), lambda hands: hands.window.close()])
def test_nothing_is_served_once_the_sheet_has_gone(share, until, end):
    hands, _ = share()
    site = hands.window.session.site
    end(hands)
    until(lambda: site.server is None)


def test_a_stray_click_cuts_off_no_download(share, until):
    hands, sheet = share()
    (sheet.sharing.folder / "game.deb").write_bytes(bytes(8 << 20))
    until(lambda: links(sheet) != [])
    download = get(sheet, "/game.deb")
    until(lambda: "1 download is under way" in sheet.progress.text)
    hands.click(sheet, QPointF(5, 5))
    assert len(download.read()) == 8 << 20


def test_the_page_shows_a_name_as_text():
    page = share_page.page([Offer(Path('"><img src=x>&.zip'), "windows-portable", 1)], packing=False)
    assert "<img" not in page
    assert "&quot;&gt;&lt;img src=x&gt;&amp;.zip" in page
    assert 'href="/%22%3E%3Cimg%20src%3Dx%3E%26.zip"' in page
