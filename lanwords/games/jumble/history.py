"""What makes two games of Word Jumble comparable."""

from lanwords.games.jumble.model import Options


def in_effect(options: Options) -> dict[str, object]:
    """The goal, which limits the score, even where none was chosen. Younger players have no clock."""
    return {"goal": options.cards_to_win, "seconds": None if options.young else options.seconds}
