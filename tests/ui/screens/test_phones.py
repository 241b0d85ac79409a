"""How the window and the big screen let phones in."""

from http.client import HTTPConnection

import pytest
import zxingcpp
from PySide6.QtGui import QImage

from lanwords.table.actions import LetPhonesIn
from tests.sim.phone import Phone
from tests.ui.steps import big_screen, settle, texts


def scanned(window):
    """What a camera reads from a screenshot."""
    settle(window)
    picture = window.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    pixels = memoryview(bytes(picture.constBits())).cast("B", (picture.height(), picture.bytesPerLine()))
    return [(code.format, code.text) for code in zxingcpp.read_barcodes(pixels)]


@pytest.mark.xdist_group("loopback")
def test_one_press_shows_a_code_that_leads_to_the_page(launch, until):
    hands = launch("Ann")
    hands.click("Play now")
    until(lambda: hands.button("Let phones in"))
    hands.click("Let phones in")
    until(lambda: hands.screen.phones.isVisible())
    link = hands.window.session.scene.phones
    for size in (hands.window.minimumSize(), hands.window.size()):
        hands.window.resize(size)
        assert scanned(hands.window) == [(zxingcpp.BarcodeFormat.QRCode, link)]
    address = hands.screen.phones.address.text.removeprefix("or open ")
    (connection := HTTPConnection(address)).request("GET", "/")
    assert b"/page/start.js" in connection.getresponse().read()
    assert "turn mobile data off" in hands.screen.phones.remedy.text

    hands.click("Share this game")
    until(lambda: hands.window.sheet.address.text == f"http://{address}/get")
    hands.click("Close")
    hands.click("Shut phones out")
    until(lambda: hands.button("Let phones in") and hands.window.session.site.server is None)


def test_a_big_screen_lets_phones_in_by_itself_but_only_once(room):
    here = room(size=2, playing=False)
    projector = big_screen(here)
    here.wait(0.3)
    link = projector.window.session.scene.phones
    assert [text for _, text in scanned(projector.window)] == [link]
    assert link.split("/")[2] in texts(projector)
    here.hands.click("Shut phones out")
    here.wait(0.3)
    assert scanned(projector.window) == []


def test_a_private_table_lets_none_in_until_a_player_has_been_told_and_agrees(room):
    here = room(size=1, playing=False)
    (app,) = here.apps
    app.node.leader.referee.change(table=app.node.state.table.but(private=True))
    projector = big_screen(here)
    here.world.apps[-1].submit(LetPhonesIn())
    here.hands.click("Let phones in")
    here.wait(0.3)
    assert here.world.apps[-1].answers[-1][1] is not None
    assert "without encryption" in here.hands.window.sheet.about.text
    assert not app.view.phones
    here.hands.click("Let phones in")
    here.wait(0.3)
    assert projector.screen.phone_address.text.endswith(app.scene.phones.partition("#")[2])


def test_the_last_app_is_asked_before_it_leaves_phones_behind(room):
    here = room(size=1, playing=False)
    here.hands.click("Let phones in")
    here.wait(0.2)
    Phone(here.world, here.apps[0])
    here.wait(0.2)
    here.hands.click("Leave")
    assert here.hands.window.sheet.about.text.startswith("The phones at this table play through this app.")
    window = here.hands.window
    assert not window.close(), "the question about leaving is no answer about closing"
    assert window.sheet.about.text.startswith("The phones at this table play through this app.")
    assert window.close()
