"""A bot in a seat. It sees what a player sees, and acts as a player does."""

from random import Random

from lanwords.core.errors import Problem
from lanwords.core.game_types import BotMove, Skill
from lanwords.table import actions as act
from lanwords.table.engine import Engine
from lanwords.table.view import TableView


class Bot:
    """Decides one bot's actions, using the game's `bot` function for its moves."""

    def __init__(self, engine: Engine, skill: Skill, rng: Random) -> None:
        self._engine, self._skill, self._rng = engine, skill, rng
        self._plan: BotMove | None = None
        self._planned_for: object = None

    def decide(self, view: TableView, elapsed: float) -> act.Action | None:
        """What the bot does now, `elapsed` seconds into its timer. Ask again only once that is answered."""
        if view.player(view.me).ready:
            return self._play(view, elapsed) if view.phase == "playing" else None
        return act.ToLobby() if view.phase == "results" and not view.can_begin else act.Ready()

    def _play(self, view: TableView, elapsed: float) -> act.Play | None:
        if view.round_id is None or view.timer is None:
            return None
        if self._plan is None or not self._plan.firm or self._planned_for != (view.round_id, view.timer):
            self._planned_for = (view.round_id, view.timer)
            game = self._engine.games[view.game]
            try:
                content = self._engine.content(game)
                self._plan = game.bot(view.game_view, self._skill, content, self._rng) if game.bot else None
            except Problem:  # this app lacks the table's language
                self._plan = BotMove(view.timer.expiry, 0.0) if view.timer.expiry else None
        if self._plan is None or (elapsed < self._plan.at and not (self._plan.firm and keeps_people_waiting(view))):
            return None
        plan, self._plan = self._plan, None
        return act.Play(view.round_id, plan.at if plan.firm else elapsed, plan.move)


def keeps_people_waiting(view: TableView) -> bool:
    """Whether all the people have finished. Bots then make their remaining moves at once."""
    stages = {player.stage for player in view.players if not player.bot}
    return "finished" in stages and "playing" not in stages
