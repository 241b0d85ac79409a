"""Whether others can reach this app, and what a player reads while nobody turns up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lanwords.core.records import Record
from lanwords.present.naming import table_name
from lanwords.present.reasons import NobodyHere
from lanwords.present.text import Text

if TYPE_CHECKING:
    from lanwords.client.events import Nearby
    from lanwords.table.scene import Scene

HELP_AFTER = 10.0


class NetworkHint(Record, frozen=True):
    cause: Text
    """Why nobody is here, if that is known."""
    help: Text


def own_address(scene: Scene | None, nearby: Nearby | None) -> str:
    """Where others would find this app. Empty while that is not known, and at a table on no network."""
    if scene:
        return scene.address or ""
    return nearby.adapters.ips[0] if nearby else ""


def is_reachable(scene: Scene | None, nearby: Nearby | None) -> bool:
    """False on a machine that is on no network, unless this app was told to stay on it."""
    return not (own_address(scene, nearby).startswith("127.") and nearby and not nearby.adapters.loopback_only)


def network_hint(scene: Scene | None, nearby: Nearby | None, waited: float) -> NetworkHint:
    """For a player who has `waited` so many seconds for company."""
    if not is_reachable(scene, nearby):
        return NetworkHint(NobodyHere.MACHINE_IS_OFFLINE(), NobodyHere.GET_ONLINE())
    if full := [one.summary.name for one in (nearby.listings if nearby else ()) if not one.summary.free]:
        return NetworkHint(NobodyHere.OTHER_TABLE_IS_FULL(table=table_name(full[0])), "")
    address = own_address(scene, nearby)
    return NetworkHint(
        "", NobodyHere.EXPECTING_SOMEBODY(address=address) if address and waited >= HELP_AFTER else ""
    )
