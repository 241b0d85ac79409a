"""lanwords bot: each bot is an app of its own, with its own seat."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from queue import SimpleQueue
from random import Random

from lanwords.cli.table_flags import next_event, request_from
from lanwords.client import Client
from lanwords.client.events import Answered, Event, SessionEnd
from lanwords.client.requests import JoinRequest
from lanwords.core.errors import Problem
from lanwords.core.game_types import Skill
from lanwords.core.text import one_line
from lanwords.protocol.reasons import SessionReason
from lanwords.protocol.wire.state import Destination
from lanwords.store.folders import data_folder
from lanwords.table.bots import Bot
from lanwords.table.model import Profile
from lanwords.table.scene import Scene
from lanwords.table.seating import BOT_NAMES

THINK_EVERY = 0.1


class BotApp:
    """One bot, with a client of its own."""

    def __init__(
        self, folder: Path, loopback: bool, skill: Skill, events: "SimpleQueue[tuple[BotApp, Event]]"
    ) -> None:
        self.client = Client(folder, loopback, lambda event: events.put((self, event)))
        self.scene: Scene | None = None
        self._bot = Bot(self.client.engine, skill, Random())
        self._awaited: int | None = None

    def hear(self, event: Event) -> None:
        if isinstance(event, Scene):
            if self.scene is None or self.scene.view.id != event.view.id:
                code = f", code {event.code}" if event.code else ""
                name = event.view.player(event.view.me).name
                print(one_line(f"{name} sits at {event.view.name} ({event.address}{code}).", 200), flush=True)
            self.scene = event
        elif isinstance(event, Answered) and event.ticket == self._awaited:
            self._awaited = None

    def think(self) -> None:
        if self.scene and self._awaited is None:
            action = self._bot.decide(self.scene.view, self.scene.elapsed(self.client.now()))
            self._awaited = self.client.submit(action) if action else None


def run(options: Namespace) -> None:
    request, folder = request_from(options, seats=options.count), data_folder(options.data_dir)
    events: SimpleQueue[tuple[BotApp, Event]] = SimpleQueue()
    players: list[BotApp] = []
    with ExitStack() as stack:

        def seat_another(request: JoinRequest) -> None:
            player = BotApp(folder, options.loopback, options.skill, events)
            stack.enter_context(closing(player.client))
            name = options.name or f"Bot {BOT_NAMES[len(players) % len(BOT_NAMES)]}"
            players.append(player)
            player.client.sit(Profile(name, bot=True), request)

        seat_another(request)
        try:
            _play(players, events, options.count, seat_another)
        finally:
            for player in players:
                player.client.leave()


def _play(
    players: list[BotApp],
    events: SimpleQueue[tuple[BotApp, Event]],
    count: int,
    seat_another: Callable[[JoinRequest], None],
) -> None:
    """Seats the other bots and lets all play, until the table has sent the last of them away."""
    while True:
        player, event = next_event(events, THINK_EVERY) or (None, None)
        if player and isinstance(event, SessionEnd):
            players.remove(player)
            count -= 1
            if not players or player.scene is None:
                raise Problem(event.refusal or SessionReason.NO_LONGER_SEATED())
        elif player and event:
            player.hear(event)
        # One after another, so that each follows the last even if its table has just moved.
        if len(players) < count:
            if (scene := players[-1].scene) and scene.address:
                seat_another(JoinRequest(table=Destination((scene.address,)), code=scene.code))
        elif events.empty():
            for player in players:
                player.think()
