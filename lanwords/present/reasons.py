"""The phrases that several screens share."""

from lanwords.present.text import PhraseList


class Naming(PhraseList):
    FOUNDERS_TABLE = "{name}'s table"
    DECIMAL_NUMBER = "{whole}.{hundredths}"
    SOMEBODY = "Somebody"
    NAMES_AND_OTHERS = "{names} and {n} others"
    NAMES_AND_LAST = "{names} and {last}"
    WITHOUT_SEVERAL_TURNS = "So far, without the last words of {names}"
    WITHOUT_ONE_TURN = "So far, without {name}'s last words"


class NobodyHere(PhraseList):
    MACHINE_IS_OFFLINE = "This machine is on no network. The bots are always up for a game."
    GET_ONLINE = "To play with others, plug in a cable or join the Wi-Fi."
    OTHER_TABLE_IS_FULL = "{table} is full, so this is a new table."
    EXPECTING_SOMEBODY = (
        "Expecting somebody? Your address is {address}. They may be on another network, or on guest Wi-Fi that "
        "keeps machines apart; a firewall or a VPN may be in the way. Joining by address often works all the same. "
        "Meanwhile, the bots are always up for a game."
    )
