"""The states of a seat, and what leads from one to another.

A seat has two independent states: its *presence* follows the network, and its *activity* follows the player.
"""

from typing import Literal

from lanwords.core.messages import Reason
from lanwords.core.reasons import Common
from lanwords.table.actions import Decline, Ready, Revenge, ToLobby
from lanwords.table.model import Presence
from lanwords.table.reasons import TableReason

NetworkEvent = Literal["heard", "fell_silent", "gone", "long_gone"]
"""A seat is `gone` when its app is known to have ended, or has been silent for the whole grace period."""

PRESENCE: dict[Presence, dict[NetworkEvent, Presence]] = {
    "online": {"fell_silent": "silent", "gone": "absent"},
    "silent": {"heard": "online", "gone": "absent"},
    "absent": {"heard": "online", "long_gone": "away"},
    "away": {"heard": "online"},
}
"""An event that is not listed changes nothing."""

Activity = Literal["lobby", "invited", "in_round", "looking_on", "group_done", "results", "called"]
"""It is not stored, since it follows from the round on the player's screen: see `Engine.activity`.

- `invited`: the running round waits for them, or still has a place for them.
- `in_round`: they play, or have played and wait for the others.
- `looking_on`: the running round is on their screen, and has no place for them.
- `group_done`: their group has its results, and other groups still play.
- `called`: they are at the results, and somebody waits in the lobby for a revenge.
"""

Step = Literal["set_ready", "accept", "decline", "call_revenge", "to_lobby"]

ACTIVITY: dict[Activity, dict[type, Step | Reason]] = {
    "lobby": {
        Ready: "set_ready",
        Revenge: TableReason.REVENGE_AFTER_RESULTS,
        Decline: TableReason.NO_REVENGE_TO_DECLINE,
        ToLobby: TableReason.NO_RESULTS,
    },
    "invited": {Ready: "accept", Revenge: "accept", Decline: "decline", ToLobby: "decline"},
    "in_round": {
        Ready: Common.TURN_BEGUN,
        Revenge: TableReason.REVENGE_AFTER_RESULTS,
        Decline: TableReason.NO_REVENGE_TO_DECLINE,
        ToLobby: TableReason.NO_RESULTS,
    },
    "looking_on": {
        Ready: "set_ready",
        Revenge: TableReason.REVENGE_AFTER_RESULTS,
        Decline: TableReason.NO_REVENGE_TO_DECLINE,
        ToLobby: TableReason.NO_RESULTS,
    },
    "group_done": {
        Ready: "set_ready",
        Revenge: "set_ready",
        Decline: TableReason.NO_REVENGE_TO_DECLINE,
        ToLobby: TableReason.OTHER_GROUPS_PLAY,
    },
    "results": {
        Ready: TableReason.NO_REVENGE_CALLED,
        Revenge: "call_revenge",
        Decline: TableReason.NO_REVENGE_TO_DECLINE,
        ToLobby: "to_lobby",
    },
    "called": {Ready: "accept", Revenge: "call_revenge", Decline: "to_lobby", ToLobby: "to_lobby"},
}
"""For each activity and action: the step that the engine takes, or why it refuses."""
