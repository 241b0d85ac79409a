"""The phrases of a league."""

from lanwords.present.text import PhraseList


class LeagueNote(PhraseList):
    TODAYS_BOARD = "Today's board: {n} of {members} has played", "Today's board: {n} of {members} have played"
    BE_THE_FIRST = "Today's board: be the first to play"
    MY_STREAK = "Your streak: {n} day", "Your streak: {n} days"
    STREAK_OF = "{n} day in a row", "{n} days in a row"
    PLAY_TODAYS_BOARD = "Play today's board"
    GO_ON_WITH_TURN = "Go on with your turn"
    SEE_TODAYS_RESULT = "See today's words"
    MY_RESULT_SO_FAR = "You have {n} point so far", "You have {n} points so far"
    THIS_WEEK = "This week"
    HAS_PLAYED_TODAY = "✓ played today"
    ALSO_FOUND = "{names} also found {word}: {n} point less", "{names} also found {word}: {n} points less"
    COUNTS_AGAIN = (
        "{word} counts now that more have played: {n} point more",
        "{word} counts now that more have played: {n} points more",
    )
    LONGEST_FIND = "{word}, by {name}"
    SO_MANY_HAVE_PLAYED = "{n} has played so far", "{n} have played so far"
    BACK_TO_LEAGUE = "Back to the league"
    SHARED_RESULT = "{n} point, place {place} of {players}", "{n} points, place {place} of {players}"
    COLLEAGUE_HAS_PLAYED = "{name} has played today's board"
    COLLEAGUES_HAVE_PLAYED = "{names} have played today's board"
    IS_AROUND = "{name} is around"
    ARE_AROUND = "{names} are around"
    INVITES_YOU = "{name} invites you to a table"
    WHAT_COLLEAGUES_HOLD = (
        "Colleagues' apps will keep your name, the days on which you play and your words, also after you leave. "
        "They keep no time of day."
    )
    A_CLOCK_IS_OFF = "A colleague's clock and yours differ by over an hour. Check this machine's date and time."
