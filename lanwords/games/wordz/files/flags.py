"""The flags with which the command line sets up a table of Wordz."""

from typing import Any

from lanwords.core.game_parts import Flag
from lanwords.games.wordz.files.boards import read_board
from lanwords.games.wordz.model import MAX_OPEN_MINUTES, MAX_TURN_SECONDS, MIN_TURN_SECONDS, TEAM_COUNTS
from lanwords.store.library import BuiltInLibrary

FLAGS = (
    Flag("seconds", "seconds", "of a turn, or a card", range(MIN_TURN_SECONDS, MAX_TURN_SECONDS + 1)),
    Flag("board", "board", "the first round's", "FILE"),
    Flag("own-pace", "own_pace", "each begins when they like", True),
    Flag("open-minutes", "open_minutes", "own pace, and wait so long for more", range(1, MAX_OPEN_MINUTES + 1)),
    Flag("no-typing", "typing", "paths only", False),
    Flag("check-as-i-go", "check_as_i_go", "tell at once if a word exists", True),
    Flag("strict", "strict", "any shared word cancels, however many play", True),
    Flag("penalty", "penalty", "a non-word costs a point", True),
    Flag("teams", "teams", "play in so many teams", TEAM_COUNTS),
)


def read_flags(given: dict[str, Any], _folder: str) -> tuple[dict[str, Any], tuple[()]]:
    """Most flags set their option as it is. Raises a `Problem` for a faulty board."""
    if "open_minutes" in given:
        given = given | {"own_pace": True}
    if "board" in given:
        alphabet = BuiltInLibrary().lexicon(given.get("language", "en")).alphabet
        given = given | {"board": read_board(given["board"], alphabet)}
    return given, ()
