"""Why a player cannot get to a table, or is no longer at it."""

from lanwords.core.messages import Reason


class SessionReason(Reason):
    NOT_SEATED = "You are not at a table."
    NEEDS_CODE = "That table is private: it takes a code to join it."
    NOT_WAITING = "The table is not waiting for anybody."
    TOO_MANY_MOVES = "{limit} moves are already waiting for the table."
    SEAT_LOST = "Your seat is no longer yours: another app has claimed it, or the table has given it away."
    NO_LONGER_SEATED = "You are no longer at the table."
    YOU_HAVE_LEFT = "You have left the table."
    SEAT_ON_OTHER_PAGE = "Your seat is open on another page."
    PHONES_SHUT_OUT = "This table no longer lets phones in."
    TABLE_CLOSED = "That table has closed."
    NO_SUCH_TABLE = "No such table answers on this network."
    TABLE_WAITING = "That table is waiting for players who are cut off."
    NO_ANSWER = "No table answers at {address}."
    NO_ANSWER_AT_ALL = "No table answers at its address."
    CODE_FORM = "A table's code has {length} letters and digits."
    TABLE_IS_NEWER = "That table runs a newer LAN Words: you must update to join it."
    TABLE_IS_OLDER = "That table runs an older LAN Words: its players must update before you can join."
