"""The phrases that several screens share."""

from lanwords.present.text import PhraseList


class Naming(PhraseList):
    FOUNDERS_TABLE = "{name}'s table"
    SOMEBODY = "Somebody"
    NAMES_AND_OTHERS = "{names} and {n} others"
    NAMES_AND_LAST = "{names} and {last}"
    WITHOUT_SEVERAL_TURNS = "So far, without the last words of {names}"
    WITHOUT_ONE_TURN = "So far, without {name}'s last words"
