"""A fake clock and a fake network that behaves as TCP does: in order, or not at all."""

import heapq
from collections import deque
from itertools import count

from lanwords.protocol.links.link import Close, Dial, Send

PORT = 4000
EOF = None
SETTLED = 0.002
"""A condition is looked at when the next event is at least this far off."""


class Clock:
    def __init__(self):
        self.now = 0.0
        self._events = []
        self._order = count()

    def after(self, delay, action, *args):
        heapq.heappush(self._events, (self.now + delay, next(self._order), action, args))

    def run(self, seconds, until=None):
        """Runs for so long, or until a condition holds. Returns whether it does."""
        end = self.now + seconds
        while self._events and self._events[0][0] <= end:
            if until and self._events[0][0] > self.now + SETTLED and until():
                return True
            self.now, _, action, args = heapq.heappop(self._events)
            action(*args)
        self.now = end
        return bool(until and until())


class End:
    """One end of a connection, with the bytes on their way to it."""

    def __init__(self, app, link):
        self.app, self.session, self.ip, self.link = app, app.session, app.ip, link
        self.other = None
        self.open = True
        self.coming = deque()
        self.due = 0.0


class Network:
    def __init__(self, clock, rng):
        self.clock, self.rng = clock, rng
        self.apps = []
        self.blocked = set()
        """Pairs (from, to) between which nothing passes."""
        self.delay = (0.0002, 0.002)
        self.splits = 0.0
        self.refuses = True
        """Windows' firewall answers a dial to a closed port with silence."""
        self.sent = []
        """Set to None for speed, or left to collect (app, bytes)."""
        self._stalled = {}

    def latency(self):
        return self.rng.uniform(*self.delay)

    def cut(self, these, those, both_ways=True):
        self.blocked |= {(a, b) for a in these for b in those if a is not b}
        if both_ways:
            self.cut(those, these, both_ways=False)

    def heal(self):
        self.blocked.clear()
        self.retransmit()

    def retransmit(self):
        stalled, self._stalled = self._stalled, {}
        for end in stalled:
            self.clock.after(self.rng.uniform(0, 0.3), self._deliver_all, end)

    def reset(self, end, both_sides):
        for side in (end, end.other) if both_sides else (end,):
            side.coming.clear()
            self._put(side, EOF)

    def carry_out(self, app, effects):
        for effect in effects:
            match effect:
                case Dial(link, address):
                    app.ends[link] = End(app, link)
                    self.clock.after(self.latency(), self._knock, app.ends[link], address)
                case Send(link, data) if link in app.ends and app.ends[link].other:
                    if self.sent is not None:
                        self.sent.append((app, data))
                    self.write(app.ends[link], data)
                case Close(link, reason) if link in app.ends:
                    if reason:
                        app.note(f"drops link {link}: {reason}")
                    self.hang_up(app.ends.pop(link))

    def write(self, end, data):
        while len(data) > 1 and self.splits and self.rng.random() < self.splits:
            cut = self.rng.randrange(1, len(data))
            self._put(end.other, data[:cut])
            data = data[cut:]
        self._put(end.other, data)

    def hang_up(self, end):
        end.open = False
        if end.other:
            self._put(end.other, EOF)

    def _passes(self, sender, receiver):
        return (sender, receiver) not in self.blocked and sender.powered and receiver.powered

    def _knock(self, end, address):
        target = next((app for app in self.apps if f"{app.ip}:{PORT}" == address), None)
        if not end.open or target is None or target.firewall or end.ip != end.app.ip:
            return
        if not (self._passes(end.app, target) and self._passes(target, end.app)):
            return
        if target.session is None:
            if self.refuses:
                self.clock.after(self.latency(), end.app.on_closed, end, "refused")
            return
        end.other = End(target, None)
        end.other.other = end
        target.on_accept(end.other)
        self._put(end, b"")  # stands for the SYN-ACK, so that nothing overtakes it

    def _put(self, end, data):
        end.coming.append(data)
        end.due = max(end.due, self.clock.now + self.latency())
        self.clock.after(end.due - self.clock.now, self._deliver, end)

    def _deliver_all(self, end):
        for _ in range(len(end.coming)):
            self._deliver(end)

    def _deliver(self, end):
        moved = end.ip != end.app.ip or end.other.ip != end.other.app.ip
        if not end.coming or moved:
            return
        if not self._passes(end.other.app, end.app):
            self._stalled[end] = None
            return
        data = end.coming.popleft()
        if not end.open:
            if data:
                self._put(end.other, EOF)
        elif data is EOF:
            end.app.on_closed(end, "reset")
        else:
            end.app.on_data(end, data)
