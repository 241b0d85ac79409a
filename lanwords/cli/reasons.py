"""Why a command, or a line of `lanwords seat`, is refused; and what `lanwords league` says."""

from lanwords.core.messages import EnglishReason


class CommandReason(EnglishReason):
    NO_MATCH_YET = "The history has no match and no tournament."
    NOT_XLSX = "A deck is saved as an Excel workbook, so the file's name must end in .xlsx."
    FILE_EXISTS = "{name} exists already. Give the template another name."
    GIVE_THE_ENCODING = "{cause} --encoding takes one such as mac_roman, cp1250 or cp850."
    LINE_TOO_LONG = "A line may be {limit} bytes long at most."
    NOT_JSON = "That line is not JSON."
    NOT_AN_ORDER = 'A line must be an object such as {{"do": "ready"}}.'
    WRONG_FIELD = '"{verb}" has a wrong field: {cause}.'
    UNKNOWN_ORDER = '"{verb}" is not something to do at a table of {title}.'


class LeagueLine(EnglishReason):
    FOUNDED_LEAGUE = "You have founded {name}. `lanwords league invite` lets colleagues in."
    JOINED_LEAGUE = "You have joined {name}."
    HOW_TO_JOIN = "Colleagues on this network can join with that code, until you press Ctrl+C."
    IMPORTED_RECORDS = "{name}: new records: {n}."
    SWAPPED_RECORDS = "Machines met: {machines}. New records: {n}."
    NOBODY_MET = "No other member's app answers on this network."
