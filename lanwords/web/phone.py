"""One page's conversation with its gateway. It does no I/O.

The page holds a set of named *parts*. A message has those that have changed, and null for one that is gone.
"""

from collections.abc import Callable
from contextlib import suppress
from hmac import compare_digest

import msgspec

from lanwords.core.errors import BadData, IllegalMove
from lanwords.core.keys import Signer
from lanwords.core.messages import Message
from lanwords.present.languages import wording
from lanwords.present.phones.reasons import PhoneNote
from lanwords.protocol.guests.desk import GuestDesk
from lanwords.protocol.guests.session import GuestSession
from lanwords.protocol.reasons import SessionReason
from lanwords.protocol.wire.codes import invitation
from lanwords.table.model import Profile, Table
from lanwords.table.reasons import TableReason
from lanwords.web import messages as m
from lanwords.web.screens.door import closed_door, door
from lanwords.web.screens.parts import Parts, as_json
from lanwords.web.screens.table import TableScreens

REFRESH_EVERY = 1.0
"""Some sentences tell the time."""
WAYS_ON = {TableReason.REMOVED(): None, SessionReason.YOU_HAVE_LEFT(): "door"}


class Phone:
    """`may_seat` is asked before a seat is taken that the table does not have yet."""

    def __init__(self, desk: GuestDesk, may_seat: Callable[[], bool]) -> None:
        self._desk, self._may_seat = desk, may_seat
        self._engine = desk.session.journal.engine
        self._say = wording("en")
        self._has_knocked = False
        self._closed: Parts | None = None
        self._guest: GuestSession | None = None
        self._screens = TableScreens(self._engine)
        self._sent: Parts = {}
        self._must_answer = self._must_render = False
        self._rendered: tuple[Table | None, object, float] = (None, None, 0.0)
        """The table that the last screen was made from, what was `_urgent` in it, and when that was."""
        self._checked: tuple[Table | None, int] = (None, 0)

    @property
    def is_seated(self) -> bool:
        return self._guest is not None and self._guest.table is not None and self._closed is None

    def hear(self, message: m.PageMessage, now: float) -> None:
        """Raises `BadData` for a message out of turn."""
        guest = self._guest
        if guest:
            guest.heard = now
        match message:
            case m.Ping():
                self._must_answer = True
            case _ if self._closed:
                pass  # it was on its way when the page was turned away
            case m.Knock() if not self._has_knocked:
                self._on_knock(message)
            case m.Sit() if self._has_knocked and guest is None:
                self._on_sit(message, now)
            case m.Act(number, action) if guest:
                try:
                    guest.act(number, action)
                except IllegalMove as refusal:
                    guest.refusal = refusal.message
            case m.Report(turn) if guest:
                guest.report(turn, now)
            case m.Look(word, player) if guest:
                self._screens.picked, self._must_render = (player, word), True
            case m.GoOn() if guest:
                with suppress(IllegalMove):  # it has gone on by itself
                    self._desk.node.go_on(now)
                    self._desk.node.schedule.wake(now)
            case _:
                raise BadData("a message out of turn")

    def hang_up(self) -> None:
        if self._guest:
            self._guest.connected = False

    def turn_away(self, why: Message, way_on: str | None = "retry") -> None:
        self.hang_up()
        self._closed, self._must_render = closed_door(why, way_on), True

    def has_news(self) -> bool:
        """Whether it must be sent something at once."""
        if (guest := self._guest) and not self._closed:
            if guest.ending:
                self._on_ending(guest, guest.ending)
            elif guest.refusal and guest.table:
                self._must_render = True
            elif guest.table is not self._checked[0] or guest.relayed != self._checked[1]:
                self._checked = (guest.table, guest.relayed)
                self._must_render |= self._urgent(guest) != self._rendered[1]
        return self._must_answer or self._must_render

    def is_stale(self, now: float) -> bool:
        """Whether its screen may be out of date."""
        table, _, at = self._rendered
        if self._closed or not self._has_knocked or self._must_render:
            return False
        return bool(self._guest and self._guest.table is not table) or now - at > REFRESH_EVERY

    def refresh(self) -> None:
        self._must_render = True

    def update(self, has_downloads: bool, now: float) -> bytes:
        """The next message to the page. An empty one answers a ping."""
        changes: Parts = {}
        if self._must_render:
            parts = self._parts(has_downloads, now)
            changes = dict.fromkeys(self._sent.keys() - parts.keys())
            changes |= {name: part for name, part in parts.items() if part != self._sent.get(name)}
            self._sent = parts
            if notes := self._screens.take_notes():
                changes["notes"] = notes
        self._must_answer = self._must_render = False
        return msgspec.json.encode(as_json(changes, self._say))

    def _parts(self, has_downloads: bool, now: float) -> Parts:
        guest = self._guest
        self._rendered = (guest.table, self._urgent(guest), now) if guest else (None, None, now)
        if self._closed:
            return self._closed
        if guest is None or (scene := guest.scene(now)) is None:
            return door(self._table, self._engine, self._invitation, has_downloads)
        if guest.refusal:
            self._screens.refused(guest.refusal)
            guest.refusal = None
        link = {"done": guest.done, "owed": guest.owed(), "place": guest.place, "gateways": self._desk.gateways()}
        return link | self._screens.parts(scene, now)

    def _urgent(self, guest: GuestSession) -> object:
        """All of the table that is about this guest alone: its seat, its timer, and the words that it has safe."""
        if (table := guest.table) is None:
            return None
        seat = table.seats[guest.seat]
        if (round := table.rounds.get(seat.round_id or "")) is None:
            return seat, table.starts_at, guest.relayed
        game = self._engine.games[round.game]
        return seat, round.over, game.clock.timer(round.state, guest.seat), guest.relayed

    @property
    def _table(self) -> Table:
        assert self._desk.node.state is not None
        return self._desk.node.state.table

    @property
    def _invitation(self) -> str:
        return invitation(self._table.id, self._desk.session.keys)

    def _on_knock(self, knock: m.Knock) -> None:
        self._say, self._has_knocked, self._must_render = wording(knock.language), True, True
        if knock.invitation and not compare_digest(knock.invitation.lower().encode(), self._invitation.encode()):
            self.turn_away(PhoneNote.CODE_IS_STALE(), None if self._table.private else "other")
        elif self._table.private and not knock.invitation:
            self.turn_away(PhoneNote.SCAN_PRIVATE_TABLE(), None)

    def _on_sit(self, sit: m.Sit, now: float) -> None:
        signer = Signer(bytes.fromhex(sit.secret))
        if signer.seat not in self._table.seats and not self._may_seat():
            self.turn_away(PhoneNote.TOO_MANY_NEW_SEATS())
            return
        self._guest = self._desk.seat(signer, Profile(sit.name, sit.colour), sit.claim, sit.place, now)
        if sit.turn:
            self._guest.report(sit.turn, now)

    def _on_ending(self, guest: GuestSession, ending: Message) -> None:
        """A page that has lost its storage learns from `number` where its counting must go on."""
        self.turn_away(ending, WAYS_ON.get(ending, "retry"))
        state = self._desk.node.state
        if self._closed and state and (record := state.guests.get(guest.seat)):
            self._closed["number"] = max(record.claim, record.done)
