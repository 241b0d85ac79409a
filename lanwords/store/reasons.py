"""Why a file cannot be read or written."""

from lanwords.core.messages import Reason


class FileReason(Reason):
    UNREADABLE = "{name} cannot be read: {cause}."
    DATA_FOLDER = "The folder {folder} cannot be used for LAN Words' data: {cause}."
    UNWRITABLE = "{name} cannot be written: {cause}."
    NO_WORD_LIST = "This app has no word list for {code}; it has: {known}."
    TOO_MANY_APPS = "{limit} apps are already running with the data in {folder}."
    SEAT_NOT_KEPT = "LAN Words cannot keep its seat in {folder}: {cause}."
    FILE_TOO_LARGE = "{name} is too large: the limit is {limit} MB."
    FILE_EMPTY = "{name} is empty."
    NOT_A_TABLE = "{name} is not a table: it is neither text, such as CSV, nor xlsx, xls, ods or kvtml."
    NO_SUCH_ENCODING = 'There is no encoding called "{encoding}".'
    NOT_IN_ENCODING = "{name} is not text in {encoding}. Choose its encoding, or save it as UTF-8."
    UNPACKED_TOO_LARGE = "{name} is too large: unpacked, the limit is {limit} MB."
    NOT_A_WORKBOOK = "{name} is no spreadsheet, is damaged, or has a password. Save it as xlsx or CSV."
    TOO_MANY_CELLS = "{name} has more than {limit} cells."
    TOO_MANY_ROWS = "{name} has more than {limit} rows."
    SAVE_FAILED = "{path} cannot be saved: {cause}."
    SAVE_DISK_FULL = "{path} cannot be saved: the disk is full."
    LEAGUE_DAMAGED = "{path} was damaged. What could be read is kept, and colleagues' apps will bring the rest."
    LEAGUE_IS_NEWER = "{path} is from a newer LAN Words: update to open that league."
    PLAY_NOT_SAVED = "The disk is full, so your play is not being saved on this machine. Free some room."
