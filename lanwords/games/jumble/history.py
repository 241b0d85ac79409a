"""What makes two results of Word Jumble comparable."""

from lanwords.games.jumble.model import Options


def in_effect(options: Options) -> dict[str, object]:
    """The goal and the time that applied. There is always a goal, and younger players have no clock."""
    return {"goal": options.cards_to_win, "seconds": None if options.young else options.seconds}
