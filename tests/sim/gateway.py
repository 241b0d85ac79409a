"""An app's side of its phones. It stands in for `lanwords.web.gateway`, around the real desk and conversations."""

import json
from collections import deque

from lanwords.protocol.guests.desk import GuestDesk
from lanwords.web import messages
from lanwords.web.phone import Phone as Conversation

RETRANSMIT_AFTER = 0.2


class Socket:
    """A WebSocket: in order, or not at all. None stands for its end."""

    def __init__(self, phone, app):
        self.phone, self.app, self.ip = phone, app, app.ip
        self.conversation = None
        self._up, self._down = deque(), deque()
        self._network = app.world.network

    def to_app(self, text):
        self._put(self._up, text)

    def to_phone(self, text):
        self._put(self._down, text)

    def _put(self, queue, text):
        queue.append(text)
        if len(queue) == 1:
            self._network.clock.after(self._network.latency(), self._deliver, queue)

    def _deliver(self, queue):
        is_up, phone, app = queue is self._up, self.phone, self.app
        if app.ip != self.ip or not app.powered:
            queue.clear()
        elif ((phone, app) if is_up else (app, phone)) in self._network.blocked or (is_up and app.frozen):
            self._network.clock.after(RETRANSMIT_AFTER, self._deliver, queue)
        else:
            texts = list(queue)
            queue.clear()
            for text in texts:
                app.gateway.hear(self, text) if is_up else phone.hear(self, text and json.loads(text))


class Gateway:
    def __init__(self, app):
        self.app, self.desk, self.sockets = app, None, []

    def hear(self, socket, text):
        if self.desk and text and socket.conversation is None:
            socket.conversation = Conversation(self.desk, lambda: True)
            self.sockets.append(socket)
        if socket not in self.sockets:
            if text:
                socket.to_phone(None)
            return
        if text is None:
            self.sockets.remove(socket)
            socket.conversation.hang_up()
        else:
            socket.conversation.hear(messages.read(text, self.app.world.engine.codec), self.app.now)
        self.step()

    def step(self):
        app, session = self.app, self.app.session
        node = app.node if session and not session.is_leaving else None
        if self.desk and not (self.desk.node is node and self.desk.is_open):
            for socket in self.sockets:
                socket.to_phone(None)
            self.desk, self.sockets = None, []
        if self.desk is None and node and node.state and node.state.table.phones:
            self.desk = GuestDesk(session, node, app.now)
        if self.desk:
            self.desk.pages = (f"{app.ip}:8000",)
            if self.desk.step(app.now):
                app.world.clock.after(0, app.step)
            for socket in self.sockets:
                if socket.conversation.is_stale(app.now):
                    socket.conversation.refresh()
                if socket.conversation.has_news():
                    socket.to_phone(socket.conversation.update(False, app.now))
