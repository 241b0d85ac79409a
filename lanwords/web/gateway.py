"""Connects the phones' WebSockets to the table at which this app sits."""

import asyncio
from collections.abc import Callable

from aiohttp import WSMsgType, web

from lanwords.core.errors import BadData
from lanwords.core.token_bucket import TokenBucket
from lanwords.protocol.guests.desk import GuestDesk
from lanwords.protocol.member.node import Node
from lanwords.protocol.reasons import SessionReason
from lanwords.protocol.session.table_session import TableSession
from lanwords.system import now
from lanwords.table.model import MAX_PLAYERS
from lanwords.web import messages
from lanwords.web.limits import Connection
from lanwords.web.phone import Phone

MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 20, 300
SECONDS_FOR_A_SCREEN = 0.016
"""What others do reaches the phones in turn, at this pace. A phone's own moves and its timer never wait."""
NEW_SEATS_A_SECOND = 0.1
"""From one address, after a whole table's worth at once."""
MAX_ADDRESSES = 256


class Gateway:
    """Runs a `GuestDesk`, and one `Phone` for each socket. `wake` makes the session take a step."""

    def __init__(self, session: TableSession, node: Node, wake: Callable[[], None]) -> None:
        self.desk = GuestDesk(session, node, now())
        self.has_downloads = False
        self._wake = wake
        self._phones: dict[Phone, tuple[asyncio.Event, Connection]] = {}
        """The one whose screen is oldest first."""
        self._seat_rates: dict[str, TokenBucket] = {}
        self._next_screen: asyncio.TimerHandle | None = None
        self._is_closed = False

    async def connect(self, request: web.Request, connection: Connection) -> web.WebSocketResponse:
        """After a failover, the page that connects is one that another gateway has served."""
        origins = {f"http://{address}" for address in (request.host, *self.desk.past_pages)}
        if request.headers.get("Origin") not in origins:
            raise web.HTTPForbidden(text="Only this table's own page may connect.")
        # Safari has broken compression more than once.
        socket = web.WebSocketResponse(compress=False, autoping=False, max_msg_size=messages.MAX_MESSAGE_BYTES)
        await socket.prepare(request)
        phone, is_due = Phone(self.desk, lambda: self._may_seat(connection.ip)), asyncio.Event()
        self._phones[phone] = (is_due, connection)
        writing = asyncio.create_task(self._write(socket, phone, is_due))
        try:
            await self._read(socket, phone, connection)
        finally:
            writing.cancel()
            del self._phones[phone]
            phone.hang_up()
            connection.cut()
            self.step()
        return socket

    def step(self) -> None:
        """Call it after each step of the session."""
        if self._is_closed:
            return
        if self.desk.step(now()):
            asyncio.get_running_loop().call_soon(self._wake)
        for phone, (is_due, _) in self._phones.items():
            if phone.has_news():
                is_due.set()
        if self._next_screen is None:
            self._refresh_one()

    def close(self) -> None:
        """Unless phones have been shut out, they go to another gateway."""
        self._is_closed = True
        for phone, (is_due, connection) in self._phones.items():
            if self.desk.is_open:
                connection.cut()
            else:
                phone.turn_away(SessionReason.PHONES_SHUT_OUT())
                is_due.set()

    async def _read(self, socket: web.WebSocketResponse, phone: Phone, connection: Connection) -> None:
        """Returns at the first thing that the page would never send."""
        rate, codec = (
            TokenBucket(MESSAGES_A_SECOND, MESSAGES_AT_ONCE, now()),
            self.desk.session.journal.engine.codec,
        )
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT or not rate.spend(1, now()):
                return
            try:
                phone.hear(messages.read(frame.data, codec), now())
            except BadData:
                return
            connection.use = "seat" if phone.is_seated else "visit"
            self.step()

    async def _write(self, socket: web.WebSocketResponse, phone: Phone, is_due: asyncio.Event) -> None:
        """Nothing queues up for a slow phone: it gets the newest screen when it has room for one."""
        while not socket.closed:
            await is_due.wait()
            is_due.clear()
            try:
                await socket.send_frame(phone.update(self.has_downloads, now()), WSMsgType.TEXT)
            except ConnectionError:
                return

    def _refresh_one(self) -> None:
        self._next_screen = None
        if phone := next((phone for phone in self._phones if phone.is_stale(now())), None):
            self._phones[phone] = self._phones.pop(phone)
            phone.refresh()
            self._phones[phone][0].set()
            self._next_screen = asyncio.get_running_loop().call_later(SECONDS_FOR_A_SCREEN, self._refresh_one)

    def _may_seat(self, ip: str) -> bool:
        if ip not in self._seat_rates:
            self._seat_rates = dict(list(self._seat_rates.items())[1 - MAX_ADDRESSES :])
            self._seat_rates[ip] = TokenBucket(NEW_SEATS_A_SECOND, MAX_PLAYERS + 1, now())
        return self._seat_rates[ip].spend(1, now())
