"""How the window and the big screen invite phones."""

from lanwords.core.records import Record
from lanwords.present.phones.reasons import Inviting
from lanwords.present.table.confirmations import Confirmation
from lanwords.present.table.frame import is_big_screen
from lanwords.present.table.reasons import Asking
from lanwords.present.text import Text
from lanwords.table.scene import Scene
from lanwords.table.view import TableView


class PhoneInvitation(Record, frozen=True):
    link: str
    """What the QR code holds."""
    heading: Text
    address: Text
    remedy: Text


def phone_invitation(scene: Scene) -> PhoneInvitation | None:
    """None until this app serves the page."""
    if scene.phones is None:
        return None
    address = Inviting.OR_TYPE_ADDRESS(address=short_address(scene))
    return PhoneInvitation(scene.phones, Inviting.SCAN_TO_PLAY(), address, Inviting.MOBILE_DATA_REMEDY())


def short_address(scene: Scene) -> str:
    """An open table lets in whoever types it, so only a private one needs the invitation at its end."""
    address = (scene.phones or "").removeprefix("http://")
    return address if scene.view.private else address.partition("/")[0]


def can_let_phones_in(scene: Scene) -> bool:
    return scene.address is not None and not scene.view.phones


def lets_phones_in_by_itself(scene: Scene) -> bool:
    """A big screen does, unless the table is private."""
    return scene.address is not None and is_big_screen(scene) and not scene.view.private


def before_stranding_phones(scene: Scene | None) -> Confirmation | None:
    """Before the last app that phones can play through leaves the table."""
    if not (scene and scene.carries_phones):
        return None
    return Confirmation(Asking.LEAVE_TABLE(), Inviting.PHONES_NEED_THIS_APP(), Asking.STAY(), Asking.LEAVE_NOW())


def before_letting_in(view: TableView) -> Confirmation | None:
    if not view.private:
        return None
    at_stake = "" if view.phones else Inviting.PHONES_ARE_NOT_ENCRYPTED()
    return Confirmation(Inviting.ASK_FOR_PRIVATE_TABLE(), at_stake, Asking.CANCEL(), Inviting.LET_PHONES_IN())
