"""Word Jumble as a `Game`."""

from lanwords.core.game import Game
from lanwords.core.game_parts import Clock, Files, History, Lifecycle, Notebook, Race, Script, Secrets, Settings
from lanwords.games.jumble import bot, history, presence, rules, script
from lanwords.games.jumble.decks import dealing, deck_transfer
from lanwords.games.jumble.decks.deck import LETTERS
from lanwords.games.jumble.files import flags
from lanwords.games.jumble.files.built_in import BuiltInDecks, note_shown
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

MOVES = (Flip, Lay, Take, Swap, Done, Pass, Reached, GiveUp)

JUMBLE: Game[Options, State] = Game(
    name="jumble",
    title="Word Jumble",
    record_types=(Options, State, *MOVES, deck_transfer.Notes, deck_transfer.Bring, Deal, Decided),
    lifecycle=Lifecycle(MIN_PLAYERS, max_players=len(LETTERS), others="look_on", revenge="by_lobby"),
    defaults=Options,
    start=dealing.start,
    play=rules.play,
    leave=presence.leave,
    stages=presence.stages,
    outcome=rules.outcome,
    join=presence.join,
    bot=bot.bot_move,
    settings=Settings(dealing.check),
    clock=Clock(rules.timer, rules.advance),
    secrets=Secrets(view, scores=rules.scores, with_sent=with_sent),
    race=Race(presence.attend, presence.stand_still),
    notebook=Notebook(deck_transfer.Notes(), deck_transfer.amend, deck_transfer.view_notes),
    script=Script(script.read_move, describe=script.describe, flags=flags.FLAGS, read_flags=flags.read_flags),
    history=History(in_effect=history.in_effect),
    files=Files(BuiltInDecks, note_shown),
    own_recording=JumbleRecording(rules.outcome),
)
