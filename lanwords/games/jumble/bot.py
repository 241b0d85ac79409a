"""A bot that thinks for a while, then lays its tiles one by one. Now and then it is stuck, or wrong."""

from random import Random

from lanwords.core.game_types import BotMove, GameMove, Skill
from lanwords.core.records import Record
from lanwords.games.jumble.decks.deck import DeckLibrary
from lanwords.games.jumble.guessing import guesses
from lanwords.games.jumble.model import GAP, Done, Flip, Lay, Pass, View
from lanwords.games.jumble.tiles import can_have
from lanwords.games.jumble.view import pool
from lanwords.words.lexicon import Tier

FLIPS_AFTER = 4.0
"""Long enough for the people to read the last answers."""
READING = 2.0
PASS_AFTER = 8.0
"""With a black tile that somebody else holds."""
GIVES_UP_AFTER = (18.0, 30.0)
HARDER_A_LETTER = 1.28
USUAL_LENGTH = 6
LONGEST_FELT = 10
"""A longer word is no harder, since its length leaves little choice."""
RARE_TAKES = 1.5
"""Times as long, for a word that is beyond the bot's skill, and that it knows only as the subject of a deck."""


class Habits(Record, frozen=True):
    """How well a bot of one skill plays. `tile` is the seconds to lay one; `stuck` and `misspells` are chances."""

    thinking: float
    """The median seconds to see a word of the usual length."""
    tile: float
    stuck: float
    misspells: float
    heeds_definition: float
    """How often it tells the card's word from its anagrams."""
    knows: Tier


HABITS: dict[Skill, Habits] = {
    "easy": Habits(19.0, 0.9, stuck=0.25, misspells=0.10, heeds_definition=0.6, knows=Tier.COMMON),
    "fair": Habits(10.0, 0.55, stuck=0.10, misspells=0.05, heeds_definition=0.85, knows=Tier.COMMON),
    "sharp": Habits(4.0, 0.3, stuck=0.02, misspells=0.02, heeds_definition=0.97, knows=Tier.RARE),
}


def bot_move(view: View, skill: Skill, content: DeckLibrary, rng: Random) -> BotMove | None:
    """The bot's next move. It has no memory, but its choices are seeded by the card, so they stay the same."""
    mine = view.mine
    if mine is None or view.waiting or view.ending:
        return None
    if view.definition is None:
        return _soon(view, Flip(view.round), FLIPS_AFTER) if view.reader == view.me else None
    if not view.racing:
        return None
    language, habits = view.options.language, HABITS[skill]
    card_rng = Random(f"{view.me} {view.scrambles} {mine.slips}")
    scrambled = card_rng.choice(view.scrambles) if view.any_word else view.scrambles[mine.letter]
    known, meant = guesses(scrambled, view.frame, view.definition, language, habits.knows, content)
    is_rare = view.options.own and not known
    if is_rare:
        known, meant = guesses(scrambled, view.frame, view.definition, language, Tier.RARE, content)
    words = meant if meant and card_rng.random() < habits.heeds_definition else known
    if not words or card_rng.random() < habits.stuck:
        return _soon(view, Pass(view.round), card_rng.uniform(*GIVES_UP_AFTER))
    word = card_rng.choice(words)
    if card_rng.random() < habits.misspells:
        at = card_rng.randrange(len(word) - 1)
        word = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    length = max(min(len(word), LONGEST_FELT), USUAL_LENGTH if view.options.young else 0)
    ease = HARDER_A_LETTER ** (length - USUAL_LENGTH) * (RARE_TAKES if is_rare else 1)
    solved_at = READING + habits.thinking * ease * card_rng.lognormvariate(0, 0.45) * (1 + mine.slips)
    return _next_step(view, word, solved_at + habits.tile * (mine.laid + 1))


def _next_step(view: View, word: str, at: float) -> BotMove:
    free = [slot for slot, tile in enumerate(view.laid.ljust(len(word), GAP)) if tile == GAP]
    if not free:
        return _soon(view, Done(view.round), at)
    left = pool(view)
    slot = next((slot for slot in free if can_have(word[slot], view.laid, left)), None)
    return (
        _soon(view, Pass(view.round), at + PASS_AFTER)
        if slot is None
        else _soon(view, Lay(view.round, word[slot], slot), at)
    )


def _soon(view: View, move: GameMove, at: float) -> BotMove:
    return BotMove(move, view.paused + at, firm=False)
