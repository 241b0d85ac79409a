"""Wordz as a `Game`."""

from operator import attrgetter

from lanwords.core.game import Game
from lanwords.core.game_parts import Clock, History, Lifecycle, Notebook, Script, Secrets, Settings, Sides
from lanwords.games.wordz import bot, house, rules, scoring, script
from lanwords.games.wordz.files import flags
from lanwords.games.wordz.model import Enter, Finish, Options, State, StopWaiting
from lanwords.games.wordz.records import facts, history
from lanwords.games.wordz.records.recording import WordzRecording
from lanwords.games.wordz.records.turns import WordzTurns
from lanwords.games.wordz.view import view, with_sent

WORDZ: Game[Options, State] = Game(
    name="wordz",
    title="Wordz",
    record_types=(Options, State, Enter, Finish, StopWaiting, house.Notes, house.Vote, *facts.RECORD_TYPES),
    lifecycle=Lifecycle(on_split="go_on"),
    defaults=Options,
    start=rules.start,
    play=rules.play,
    leave=rules.leave,
    stages=rules.stages,
    outcome=scoring.outcome,
    join=rules.join,
    bot=bot.bot_move,
    settings=Settings(rules.check, own_pace=attrgetter("own_pace")),
    sides=Sides(attrgetter("teams"), rules.teams),
    clock=Clock(rules.timer, rules.advance),
    secrets=Secrets(view, next_view=view, with_sent=with_sent),
    notebook=Notebook(house.Notes(), house.amend, house.view_notes),
    script=Script(script.read_move, script.read_request, script.describe, flags.FLAGS, flags.read_flags),
    history=History(history.describe, history.read_details, is_daily=history.is_daily, columns=history.COLUMNS),
    own_recording=WordzRecording(),
    turns=WordzTurns(),
)
