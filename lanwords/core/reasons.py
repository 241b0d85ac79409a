"""The refusals that any game may give."""

from lanwords.core.messages import Reason


class Common(Reason):
    NO_NOTES = "This game keeps nothing from round to round."
    ONLY_WATCHING = "You are only watching."
    TIME_UP = "Your time is up."
    PAUSED = "The round is paused."
    TURN_NOT_BEGUN = "Your turn has not begun."
    TURN_OVER = "Your turn is over."
    TURN_BEGUN = "Your turn has already begun."
    ROUND_OVER = "That round is over."
    ROUND_BEGAN_WITHOUT_YOU = "This round began without you: you play the next one."
