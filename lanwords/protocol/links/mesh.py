"""A member's links: dialling, handshakes, one link to each other member, and dropping what misbehaves."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from random import Random

from lanwords.core.errors import BadData
from lanwords.core.messages import Message
from lanwords.core.records import Codec
from lanwords.protocol.links.dial_tracker import IDLE_PAUSE, DialTracker
from lanwords.protocol.links.link import Close, CloseCause, Dial, Effect, Link, Send
from lanwords.protocol.reasons import SessionReason
from lanwords.protocol.wire import messages as m
from lanwords.protocol.wire.framing import frame
from lanwords.protocol.wire.identity import Identity, seat_of

CONNECT_WITHIN = 1.2
RETURN_WITHIN = 0.8
"""The timeout of the dial after a reset. Windows gives up after a second, which would read as "unreachable"."""
SILENCE_TIMEOUT = 2.0
PING_EVERY = 0.4
STALE_AFTER = 0.9
"""A link that has been silent this long gives way to a new one."""
STRANGER_TIMEOUT = 15.0
"""How long a link may stay open if the other end has no seat."""
MAX_STRANGERS = 64
CHECKING_DIALS = 2
"""How often an address is tried if its member has a link already; see `Mesh.reach`."""


class Mesh:
    """All the links of one member. It does no I/O, but appends to `effects` what the transport must do."""

    def __init__(self, me: Identity, table: str | None, codec: Codec, rng: Random, numbers: Iterator[int]) -> None:
        self.table = table
        self.private = False
        self.addresses: tuple[str, ...] = ()
        self.peers: dict[str, Link] = {}
        """The one link in use to each member whose identity is proved."""
        self.dials = DialTracker()
        self.reachable = False
        """True once another machine has dialled this one, which shows that no firewall is in the way."""
        self.rejection: Message | None = None
        """Why an app that we dialled turned us away."""
        self.effects: list[Effect] = []
        self._me, self._codec, self._rng, self._numbers = me, codec, rng, numbers
        self._links: dict[int, Link] = {}

    def is_gone(self, member: str) -> bool:
        """Whether a member is known to have ended, or its seat has a link under another run."""
        if member in self.peers:
            return False
        return member in self.dials.gone or any(seat_of(other) == seat_of(member) for other in self.peers)

    def reach(self, member: str | None, addresses: Iterable[str], now: float, idly: bool = False) -> None:
        """Dials a member, or whoever is at these addresses, unless there is a link. With `idly`, it retries slowly.

        A member that has dialled us is dialled once all the same. It learns that it can be reached, and we
        learn an address whose refusal would prove it gone.
        """
        if member in self.peers and member in self.dials.dialled:
            return
        for rank, address in enumerate(addresses):
            dial = self.dials.get(address, rank, now)
            pause = IDLE_PAUSE if idly or member in self.dials.gone else 0.0
            if dial.busy or now < dial.next_try + pause or address in self.addresses:
                continue
            if (member in self.peers and dial.tries >= CHECKING_DIALS) or (
                not member and dial.member in self.peers
            ):
                continue
            dial.busy = True
            dial.tries += 1
            self.effects.append(Dial(self._add(address.partition(":")[0], address, now).number, address))

    def accept(self, ip: str, now: float) -> int:
        return self._add(ip, None, now).number

    def secured(self, number: int) -> None:
        """Notes that the other end of an accepted link has shown that it knows the table's code or key."""
        if link := self._links.get(number):
            link.secure = True

    def connected(self, number: int, now: float) -> None:
        if link := self._links.get(number):
            link.connected, link.heard = True, now
            self.send(link, m.Greeting(m.VERSION), now)
            self.send(link, self._hello(link), now)

    def closed(
        self, number: int, now: float, cause: CloseCause = "failed", rejection: Message | None = None
    ) -> None:
        if link := self._links.get(number):
            # A killed app's port may outlive its links for a moment, and then resets the dial that it has taken.
            is_reset_again = cause == "reset" and not link.greeted and self.dials.follows_reset(link.dialled)
            if (cause == "refused" or is_reset_again) and link.dialled:
                self.dials.answered(link.dialled, "")
            was_live = self.peers.get(link.member) is link and now - link.heard < STALE_AFTER
            self.rejection = rejection or self.rejection
            self._forget(link, now)
            if cause == "reset" and was_live and link.member in self.dials.dialled:
                self.dials.reset.add(link.member)

    def receive(self, number: int, data: bytes, now: float, handle: Callable[[Link, m.WireMessage], None]) -> None:
        """Reads a link's bytes, and passes to `handle` each `Ask` and each message of a proved member.

        `BadData`, from reading or from `handle`, drops the link.
        """
        link = self._links.get(number)
        if link is None:
            return
        link.reader.feed(data)
        try:
            while number in self._links and (message := link.read(now)) is not None:
                if self._admits(link, message, now):
                    handle(link, message)
        except BadData as bad:
            self.close(link, m.Bye(f"Dropped for {bad}."[:200]), now, log=True)

    def send(self, link: Link, message: m.WireMessage | bytes, now: float) -> None:
        link.spoke = now
        self.effects.append(Send(link.number, message if isinstance(message, bytes) else frame(message)))

    def close(self, link: Link, bye: m.Bye, now: float, log: bool = False) -> None:
        if link.number in self._links:
            if link.connected:
                self.send(link, bye, now)
            self.effects.append(Close(link.number, bye.note if log else ""))
            self._forget(link, now)

    def close_all(self, now: float) -> None:
        for link in list(self._links.values()):
            self.close(link, m.Bye("This app has left the table.", gone=True), now)

    def maintain(self, is_known: Callable[[Link], bool], now: float) -> None:
        """Keeps links alive, and drops the silent ones and the strangers that linger."""
        for link in list(self._links.values()):
            if now - link.opened > RETURN_WITHIN and not link.connected and self.dials.follows_reset(link.dialled):
                self.effects.append(Close(link.number, ""))
                self.closed(link.number, now, "refused")
            elif now - link.heard > (SILENCE_TIMEOUT if link.connected or self.private else CONNECT_WITHIN):
                self.close(link, m.Bye("Dropped for silence."), now, log=link.connected)
            elif now - link.opened > STRANGER_TIMEOUT and not is_known(link):
                self.close(link, m.Bye("Dropped for lingering without a seat."), now, log=True)
            elif now - link.spoke > PING_EVERY and self.peers.get(link.member) is link:
                self.send(link, m.Ping(), now)

    def limit_strangers(self, is_known: Callable[[Link], bool], now: float) -> None:
        """If too many links are from strangers, drops the oldest of the machine that has the most."""
        if len(self._links) <= MAX_STRANGERS:
            return
        strangers = [link for link in self._links.values() if not link.dialled and not is_known(link)]
        if len(strangers) > MAX_STRANGERS:
            crowd = Counter(link.ip for link in strangers).most_common(1)[0][0]
            oldest = next(link for link in strangers if link.ip == crowd)
            self.close(oldest, m.Bye("Dropped for too many connections."), now, log=True)

    def _add(self, ip: str, dialled: str | None, now: float) -> Link:
        link = Link(next(self._numbers), ip, dialled, self._rng.randbytes(m.NONCE_BYTES), self._codec, now)
        self._links[link.number] = link
        return link

    def _forget(self, link: Link, now: float) -> None:
        del self._links[link.number]
        if link.dialled:
            self.dials.released(link.dialled, now)
        if self.peers.get(link.member) is link:
            del self.peers[link.member]
            if now - link.opened > STALE_AFTER:
                self.dials.lost(link.member, now)

    def _hello(self, link: Link) -> m.Hello:
        return m.Hello(self.table, self._me.key, self._me.run, link.nonce)

    def _admits(self, link: Link, message: m.WireMessage, now: float) -> bool:
        """Handles the handshake, pings and goodbyes. True for a message that must be passed on to the node."""
        if isinstance(message, m.Bye):
            self._on_bye(link, message, now)
            return bool(message.refusal and link.member)
        if link.member:
            if self.peers.get(link.member) is not link:
                self._install(link, now)  # the other end has chosen this link
            return not isinstance(message, m.Ping)
        match message:
            case m.Greeting(version) if not link.greeted:
                self._on_greeting(link, version, now)
            case m.Ask() if link.greeted and not link.dialled and not link.hello:
                return True
            case m.Hello() if link.greeted and not link.hello:
                self._on_hello(link, message, now)
            case m.Proof() if link.hello:
                link.check_proof(self._me, link.hello, message)
                self._on_proved(link, link.hello, now)
            case _:
                raise BadData("a message out of turn")
        return False

    def _on_bye(self, link: Link, bye: m.Bye, now: float) -> None:
        if bye.gone and link.member:
            self.dials.mark_gone(link.member)
        if link.dialled and not link.member and (bye.gone or bye.refusal):
            self.dials.answered(link.dialled, "")
            self.rejection = bye.refusal.cleaned() if bye.refusal else self.rejection
        self.effects.append(Close(link.number, ""))
        self._forget(link, now)

    def _on_greeting(self, link: Link, version: int, now: float) -> None:
        link.greeted = True
        if not link.dialled:
            self.send(link, m.Greeting(m.VERSION), now)
        if version != m.VERSION:
            if link.dialled:
                self.rejection = m.version_refusal(version)
            self.close(link, m.Bye(f"Protocol version {version} is not {m.VERSION}."), now, log=True)

    def _on_hello(self, link: Link, hello: m.Hello, now: float) -> None:
        if hello.key == self._me.key and hello.run == self._me.run:
            self.close(link, m.Bye("That is this app's own address."), now)
        elif not link.dialled and self.private and not link.secure:
            self.close(link, m.Bye("Refused.", SessionReason.NEEDS_CODE()), now)
        elif (hello.table or self.table) is None or (self.table and hello.table not in (None, self.table)):
            self.close(link, m.Bye("This app is not at that table.", gone=True), now)
        else:
            link.hello = hello
            if not link.dialled:
                self.send(link, self._hello(link), now)
            self.send(link, link.proof(self._me, hello), now)

    def _on_proved(self, link: Link, hello: m.Hello, now: float) -> None:
        """Of two links to one member, the end with the lesser id keeps one. The other end follows its choice."""
        if link.dialled:
            self.table = self.table or hello.table
            self.dials.answered(link.dialled, link.member)
        elif not link.ip.startswith("127.") and not any(own.startswith(f"{link.ip}:") for own in self.addresses):
            self.reachable = True
        rival = self.peers.get(link.member)
        if hello.table not in (None, self.table):
            self.close(link, m.Bye("This app is not at that table."), now)
        elif self._me.member < link.member:
            if rival and now - rival.heard < STALE_AFTER:
                self.close(link, m.Bye("There is a link already."), now)
            else:
                self._install(link, now)

    def _install(self, link: Link, now: float) -> None:
        if rival := self.peers.get(link.member):
            self.close(rival, m.Bye("There is a newer link."), now)
        self.peers[link.member] = link
        self.dials.gone.discard(link.member)
        self.dials.reset.discard(link.member)
