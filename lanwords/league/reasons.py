"""Why something cannot be done in a league."""

from lanwords.core.messages import Reason


class LeagueReason(Reason):
    NO_LEAGUE = "You are in no league yet: found one, or join one."
    NO_SUCH_LEAGUE = "You are in no league called {name}; yours are: {known}."
    WHICH_LEAGUE = "You are in several leagues, so name one: {known}."
    LEAGUE_NEEDS_NAME = "A league needs a name."
    LEAGUE_NAME_TAKEN = "You are in a league called {name} already."
    TOO_MANY_LEAGUES = "You are in {limit} leagues, and that is the limit."
    LEAGUE_FULL = "That league is full: it has had {limit} members."
    LEAGUE_NOT_FETCHED = "The league's records could not be fetched. Try again."
    LEAGUE_CODE_FORM = "A league's code has {length} letters and digits."
    WRONG_LEAGUE_CODE = "No league nearby shows that code."
    TOO_MANY_LEAGUE_CODES = "That league has had too many wrong codes: wait a minute, then try again."
    DAY_IS_PLAYED = "You have played today's board. There is a new one tomorrow."
    DAY_IS_SEEN = "You have seen this day's words, so a try would only be practice."
    DAY_WOULD_SPOIL = "Play today's board first."
    DAY_IS_EMPTY = "Nobody has played that day."
    NOT_IN_A_LEAGUE_TURN = "That cannot be done in a league."
    NOT_A_LEAGUE_FILE = "{name} is not a league's file."
    LEAGUE_FILE_IS_NEWER = "{name} is from a newer LAN Words: update to import it."
    LEAGUE_FILE_DAMAGED = "{name} is damaged, or was cut short. Ask for it again."
    FILE_OF_ANOTHER_LEAGUE = (
        "{name} is from a league that you are not in. Join it first, or ask for a file that lets you join."
    )
