"""Word Jumble as a `Game`."""

from lanwords.core.game import Game
from lanwords.core.game_parts import (
    Clock,
    Files,
    History,
    Lifecycle,
    Notebook,
    Race,
    Script,
    Secrets,
    Settings,
    Sides,
)
from lanwords.games.jumble import bot, groups, history, script
from lanwords.games.jumble.decks import dealing, deck_transfer
from lanwords.games.jumble.files import flags
from lanwords.games.jumble.files.built_in import BuiltInDecks, note_shown
from lanwords.games.jumble.model import (
    MIN_PLAYERS,
    Done,
    Flip,
    GiveUp,
    Groups,
    Hint,
    Lay,
    Options,
    Pass,
    Reached,
    Swap,
    Take,
)
from lanwords.games.jumble.recording import Deal, Decided, JumbleRecording
from lanwords.games.jumble.view import view, with_sent

MOVES = (Flip, Lay, Take, Swap, Done, Pass, Hint, Reached, GiveUp)

JUMBLE: Game[Options, Groups] = Game(
    name="jumble",
    title="Word Jumble",
    record_types=(Options, Groups, *MOVES, deck_transfer.Notes, deck_transfer.Bring, Deal, Decided),
    lifecycle=Lifecycle(MIN_PLAYERS, others="look_on", revenge="by_lobby"),
    defaults=Options,
    start=dealing.start,
    play=groups.play,
    leave=groups.leave,
    stages=groups.stages,
    outcome=groups.outcome,
    join=groups.join,
    bot=bot.bot_move,
    settings=Settings(dealing.check, max_players=dealing.max_players),
    sides=Sides(groups=groups.numbers, group_outcome=groups.group_outcome),
    clock=Clock(groups.timer, groups.advance),
    secrets=Secrets(view, scores=groups.scores, with_sent=with_sent),
    race=Race(groups.attend, groups.stand_still),
    notebook=Notebook(deck_transfer.Notes(), deck_transfer.amend, deck_transfer.view_notes),
    script=Script(script.read_move, describe=script.describe, flags=flags.FLAGS, read_flags=flags.read_flags),
    history=History(in_effect=history.in_effect),
    files=Files(BuiltInDecks, note_shown),
    own_recording=JumbleRecording(groups.outcome),
)
