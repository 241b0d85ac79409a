"""Word Jumble as a `Game`."""

from lanwords.core.game import Plain
from lanwords.core.recording import Recording
from lanwords.core.records import Record
from lanwords.games.jumble import bot, presence, rules, script
from lanwords.games.jumble.decks import dealing, deck_transfer
from lanwords.games.jumble.decks.deck import LETTERS
from lanwords.games.jumble.model import (
    MIN_PLAYERS,
    Done,
    Flip,
    GiveUp,
    Lay,
    Options,
    Pass,
    Reached,
    State,
    Swap,
    Take,
)
from lanwords.games.jumble.recording import Deal, Decided, JumbleRecording
from lanwords.games.jumble.view import view, with_sent


class Jumble(Plain):
    name = "jumble"
    title = "Word Jumble"
    min_players = MIN_PLAYERS
    max_players: int | None = len(LETTERS)
    blank_notes = deck_transfer.Notes()
    parts: tuple[type[Record], ...] = (
        *(Options, State, deck_transfer.Notes, deck_transfer.Bring, Deal, Decided),
        *(Flip, Lay, Take, Swap, Done, Pass, Reached, GiveUp),
    )

    check = staticmethod(dealing.check)
    start = staticmethod(dealing.start)
    join = staticmethod(presence.join)
    attend = staticmethod(presence.attend)
    stand_still = staticmethod(presence.stand_still)
    leave = staticmethod(presence.leave)
    stages = staticmethod(presence.stages)
    play = staticmethod(rules.play)
    advance = staticmethod(rules.advance)
    timer = staticmethod(rules.timer)
    scores = staticmethod(rules.scores)
    outcome = staticmethod(rules.outcome)
    view = staticmethod(view)
    with_sent = staticmethod(with_sent)
    amend = staticmethod(deck_transfer.amend)
    view_notes = staticmethod(deck_transfer.view_notes)
    read_move = staticmethod(script.read_move)
    describe = staticmethod(script.describe)
    bot_move = staticmethod(bot.bot_move)

    @property
    def recording(self) -> Recording:
        return JumbleRecording()

    def defaults(self, language: str) -> Options:
        return Options(language)

    def own_pace(self, options: Options) -> bool:
        return False
