"""Why Wordz refuses a move or a vote."""

from lanwords.core.messages import EnglishReason, Reason


class WordzReason(Reason):
    WORD_TOO_LONG = "A word has at most {limit} letters."
    NO_SUCH_PLACE = "There is no place {place}: they run from 0 to {last}."
    SAME_PLACE = "The same place cannot be used twice in a row ({letter} at {place})."
    NO_LINE = "No line joins {first} at {a} and {second} at {b}."
    WORD_TOO_SHORT = "A word has at least {least} letters."
    BOARD_SIZE = "A board has {wanted} letters, and this one has {count}."
    BOARD_LETTER = "Place {place} holds {text}, which is not one letter."
    BOARD_LINK = "The link {link} does not join two neighbouring places."
    WORD_LIST_TOO_SMALL = "The {name} word list is too small to make a board."
    NOT_A_VOTE = "That is not a vote on a word."
    NOT_A_WORD = "A word has {least} to {limit} letters, and nothing else."
    COUNTS_ALREADY = "{word} counts already."
    DOES_NOT_COUNT = "{word} does not count anyway."
    DECIDED_ALREADY = "That has been decided already."
    HOUSE_LIST_FULL = "A house list holds at most {limit} words."
    NO_WALK = "No walk along the lines spells {tiles}."
    ROUND_CLOSED = "This round is over."
    ROUND_FULL = "This round has had {limit} players: you play the next one."
    TYPING_OFF = "Typing is turned off at this table."
    ALREADY_ENTERED = "You have already entered {word}."
    CANNOT_STOP_WAITING = (
        "You can stop waiting only when every turn that was begun is over, and somebody has yet to begin."
    )
    TOO_MANY_WORDS_IN_TURN = "A turn holds at most {limit} words."
    NOT_A_WORDZ_MOVE = "That is not a move in Wordz."


class WordzScriptReason(EnglishReason):
    BOARD_TOO_LARGE = "{name} is too large for a board: the limit is {limit} kB."
    BOARD_EMPTY = "{name} is empty; a board looks like {form}."
    BOARD_SYNTAX = "{name} is not one board in JSON: {cause} at line {line}, column {column}."
    BOARD_NOT_JSON = "{name} is not JSON text; a board looks like {form}."
    BOARD_FORM = "{name} is not a board such as {form}: {cause}."
    PATH_OR_TEXT = 'A word takes either a "path", which is a list of places, or a "text".'
    BOARD_FAULT = "{name}: {cause}"
