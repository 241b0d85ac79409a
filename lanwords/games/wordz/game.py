"""Wordz as a `Game`."""

from lanwords.core.game import Plain
from lanwords.core.recording import Recording, Turns
from lanwords.core.records import Record
from lanwords.games.wordz import bot, house, rules, scoring, script
from lanwords.games.wordz.model import Enter, Finish, Options, State, StopWaiting
from lanwords.games.wordz.records import facts
from lanwords.games.wordz.records.recording import WordzRecording
from lanwords.games.wordz.records.turns import WordzTurns
from lanwords.games.wordz.view import view, with_sent


class Wordz(Plain):
    name = "wordz"
    title = "Wordz"
    blank_notes = house.Notes()
    parts: tuple[type[Record], ...] = (
        *(Options, State, Enter, Finish, StopWaiting, house.Notes, house.Vote),
        *facts.PARTS,
    )
    needs_order = False

    check = staticmethod(rules.check)
    start = staticmethod(rules.start)
    join = staticmethod(rules.join)
    play = staticmethod(rules.play)
    advance = staticmethod(rules.advance)
    leave = staticmethod(rules.leave)
    stages = staticmethod(rules.stages)
    timer = staticmethod(rules.timer)
    view = staticmethod(view)
    next_view = staticmethod(view)
    with_sent = staticmethod(with_sent)
    amend = staticmethod(house.amend)
    view_notes = staticmethod(house.view_notes)
    read_move = staticmethod(script.read_move)
    describe = staticmethod(script.describe)
    outcome = staticmethod(scoring.outcome)
    bot_move = staticmethod(bot.bot_move)

    @property
    def recording(self) -> Recording:
        return WordzRecording()

    @property
    def turns(self) -> Turns:
        return WordzTurns()

    def defaults(self, language: str) -> Options:
        return Options(language)

    def own_pace(self, options: Options) -> bool:
        return options.own_pace
