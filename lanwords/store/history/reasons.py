"""Why the history cannot be read, written or exported."""

from lanwords.core.messages import EnglishReason


class HistoryReason(EnglishReason):
    EXPORT_OVER_DATABASE = "{name} is a database, perhaps the history itself: choose another file."
    HISTORY_NEWER = "{path} is from a newer version of LAN Words, and is left as it is: update this app to use it."
    HISTORY_DAMAGED = "{path} is damaged, and games in it cannot be read; a copy will be kept when it is replaced."
    HISTORY_BUSY = "{path} is locked by another program: close that, and try again."
    HISTORY_FULL = "The disk is too full to add a game to {path}."
    HISTORY_UNUSABLE = "{path} cannot be used: {cause}."
