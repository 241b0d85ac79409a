"""A player for scripts: applies the lines of standard input in order, and prints the view whenever it changes."""

import json
import threading
from collections import deque
from contextlib import suppress
from queue import SimpleQueue

from lanwords.cli.lines import read_lines
from lanwords.cli.seat_json import LEAVE, Order, read_order, view_of
from lanwords.cli.table_flags import WAKE_EVERY, next_event
from lanwords.client import Client
from lanwords.client.events import Answered, Event, SessionEnd, Unsaved
from lanwords.core.errors import Problem
from lanwords.core.messages import Message
from lanwords.table.actions import LetPhonesIn, Play
from lanwords.table.scene import Scene

READ_AHEAD = 64
MAX_UNANSWERED = 600


class ScriptedPlayer:
    """Sends each input line to the table as soon as it may, and prints views and refusals."""

    def __init__(self, client: Client, lets_phones_in: bool) -> None:
        self.lines: deque[bytes] = deque()
        self.room = threading.Semaphore(READ_AHEAD)
        self._client = client
        self._scene: Scene | None = None
        self._shown: object = None
        self._unanswered: dict[int, Order] = {}
        self._left = False
        self._lets_phones_in = lets_phones_in

    def on_scene(self, scene: Scene) -> None:
        self._scene = scene
        if self._lets_phones_in:
            self._lets_phones_in = False
            self._unanswered[self._client.submit(LetPhonesIn())] = LetPhonesIn()
        self.show()

    def show(self) -> None:
        client, scene = self._client, self._scene
        unsaved = {"unsaved": client.unsaved and str(client.unsaved)}
        if scene and (timeless := view_of(client.engine, scene, None) | unsaved) != self._shown:
            self._shown = timeless
            _say(view_of(client.engine, scene, client.now()) | unsaved)

    def on_answer(self, answer: Answered) -> None:
        del self._unanswered[answer.ticket]
        if answer.refusal:
            _refuse(answer.refusal)

    def apply_lines(self) -> None:
        while self.lines and self._scene and not self._left and not self._must_wait(self._scene):
            self.room.release()
            try:
                self._apply(self.lines.popleft(), self._scene)
            except Problem as problem:
                _refuse(problem.message)

    def _must_wait(self, scene: Scene) -> bool:
        """Whether the next line must wait for the last one's answer, as a word must for `ready`.

        Nothing waits for a word or a tile, and without a host nothing waits at all.
        """
        last = next(reversed(self._unanswered.values()), None)
        if last is None or scene.link == "waiting":
            return False
        is_quick = scene.view.timer and isinstance(last, Play) and not last.move.waited_for
        return not is_quick or len(self._unanswered) >= MAX_UNANSWERED

    def _apply(self, line: bytes, scene: Scene) -> None:
        client = self._client
        sent = tuple(order for order in self._unanswered.values() if isinstance(order, Play))
        order = read_order(client.engine, line, scene.but(pending=sent), client.now())
        if order == "leave":
            self._left = True
            client.leave()
        else:
            self._unanswered[client.go_on() if order == "go_on" else client.submit(order)] = order


def play_from_input(client: Client, events: SimpleQueue[Event | bytes], lets_phones_in: bool = False) -> None:
    """Until the session ends. Raises a `Problem` if the table has turned the player away."""
    seat = ScriptedPlayer(client, lets_phones_in)
    threading.Thread(target=_read_input, args=(events, seat.room), daemon=True).start()
    while not isinstance(event := next_event(events, WAKE_EVERY), SessionEnd):
        match event:
            case bytes():
                seat.lines.append(event)
            case Scene():
                seat.on_scene(event)
            case Answered():
                seat.on_answer(event)
            case Unsaved():
                seat.show()
        seat.apply_lines()
    if event.refusal:
        raise Problem(event.refusal)


def _read_input(events: SimpleQueue[Event | bytes], room: threading.Semaphore) -> None:
    # Not sys.stdin, whose lock this thread would still hold when the interpreter shuts down.
    with suppress(OSError), open(0, "rb", closefd=False) as stream:
        for line in read_lines(stream):
            if line.strip():
                room.acquire()
                events.put(line)
    events.put(LEAVE)


def _refuse(message: Message) -> None:
    _say({"error": str(message), "reason": message.code})


def _say(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)
