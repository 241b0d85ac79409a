"""Turns what a node knows into the scenes that a front end shows, and runs the player's own timer."""

from lanwords.protocol.member.node import Node
from lanwords.protocol.raft.branches import OFFER_AFTER
from lanwords.protocol.raft.clock import timer_start
from lanwords.protocol.wire.codes import Keys, invitation
from lanwords.protocol.wire.identity import seat_of
from lanwords.protocol.wire.state import ReplicatedState
from lanwords.table.actions import Action, Play
from lanwords.table.engine import Engine
from lanwords.table.model import Table
from lanwords.table.scene import Scene
from lanwords.table.view import TableView, view

EXPIRY_MARGIN = 0.1
"""Lets a word that was released at the last moment get here from the window's thread first."""
CLOCK_STEP = 0.02


def scene_of(node: Node, table_view: TableView, now: float) -> Scene:
    """A view with the state of this node's connection, and with nothing that only the app's own player has."""
    replica, link = node.replica, node.link_state(now)
    assert replica is not None
    return Scene(
        view=table_view,
        pending=(),
        link=link,
        host=seat_of(replica.host) if replica.host else None,
        missing=tuple(node.missing()) if link == "waiting" else (),
        offer_go_on=link == "waiting" and node.must_ask and now - replica.hostless_since > OFFER_AFTER,
        address=None,
        code=None,
        offset=node.clock.offset,
        timer_from=0.0,
        silent_since=None if link == "ok" else replica.silent_since,
    )


def _carries_phones(state: ReplicatedState, me: str) -> bool:
    if not any(guest.gateway == me and not state.table.seats[seat].away for seat, guest in state.guests.items()):
        return False
    return not any(other != me and state.members[seat_of(other)].pages for other in state.online())


class SceneBuilder:
    """Keeps the `scene` of one session up to date."""

    def __init__(self, engine: Engine) -> None:
        self.scene: Scene | None = None
        """The same object for as long as nothing changes."""
        self._engine = engine
        self._viewed: tuple[Table, TableView] | None = None
        self._timer: tuple[object, float] | None = None
        self._slept = 0.0
        self._played: object = None

    def run_timer(self, node: Node, now: float) -> Play | None:
        """The move that the game asks for when the time is up, or at a checkpoint. Each is returned only once."""
        table_view = self._view(node)
        if table_view is None or table_view.timer is None or table_view.round_id is None:
            return None
        timer, key = table_view.timer, (table_view.round_id, table_view.timer.begins)
        slept, self._slept = node.slept - self._slept, node.slept
        if (own := node.turns.started_at(table_view.round_id)) is not None:
            self._timer = (key, own)
        elif self._timer is None or self._timer[0] != key:
            self._timer = (key, timer_start(timer, node.clock, now, was_there=self.scene is not None))
        elif slept > 0:
            self._timer = (key, self._timer[1] + slept)
        due = timer.checkpoint or (timer.seconds and timer.expiry and (timer.seconds, timer.expiry))
        if not due or timer.stopped is not None or now - self._timer[1] < due[0] + EXPIRY_MARGIN:
            return None
        if self._played == (key, due, node.claims):
            return None
        self._played = (key, due, node.claims)
        return Play(table_view.round_id, *due)

    def update(self, node: Node, keys: Keys | None, latest: Action | None, now: float) -> None:
        """Rebuilds the scene. `latest` is the player's last action, if the node has been handed all of them."""
        table_view, state, old = self._view(node), node.state, self.scene
        if table_view is None or state is None:
            return
        pages = state.members[node.me.seat].pages if state.table.phones else ()
        scene = scene_of(node, table_view, now).but(
            pending=node.pending,
            address=next(iter(node.mesh.addresses), None),
            code=keys.code if keys else None,
            offset=old.offset if old and abs(old.offset - node.clock.offset) < CLOCK_STEP else node.clock.offset,
            timer_from=self._timer[1] if self._timer else 0.0,
            latest=latest or (old.latest if old else None),
            phones=f"http://{pages[0]}/#{invitation(state.table.id, keys)}" if pages else None,
            carries_phones=_carries_phones(state, node.me.member),
        )
        if scene != old:
            self.scene = scene

    def _view(self, node: Node) -> TableView | None:
        if node.state is None:
            return None
        if self._viewed is None or self._viewed[0] is not node.state.table:
            before = self._viewed[1] if self._viewed else None
            self._viewed = (node.state.table, view(self._engine, node.state.table, node.me.seat, before))
        return self._viewed[1]
