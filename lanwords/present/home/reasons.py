"""The phrases of the home screen."""

from lanwords.present.text import PhraseList


class RoundNote(PhraseList):
    PLAY_ROUND = "Play"
    CONTINUE_ROUND = "Continue"
    OPEN_ROUND = "Open"
    CARD_PAUSED = "paused"
    CARD_CLOCK_RUNS = "your turn has begun, and its clock runs"
    CARD_PLAYED = "you have played"
    CARD_WAITING_FOR = "waiting for {names}"
    CARD_STILL_OPEN = "others can still drop in"
    CARD_YOUR_TURN = "your turn"
    CARD_PLAYED_BY = "played by {names}"


class TableNote(PhraseList):
    YOU_MUST_UPDATE = "You must update to join it."
    THEY_MUST_UPDATE = "Its players must update before you can join."
    CARD_NEEDS_CODE = "needs a code"
    CARD_FULL = "full"
    CARD_RECONNECTING = "reconnecting"
    CARD_IN_LOBBY = "in the lobby"
    CARD_DROP_IN = "a round is open: drop in"
    CARD_PLAYING_FOR = "playing, {time} left"
    CARD_PLAYING = "playing"


class ResultNote(PhraseList):
    RESULTS_HAVE_COME = "The results of {n} rounds have come. They are in your history."
    RESULT_FROM = "A result from {table}: {scores}"
    RESULT_AMENDED = "Amended"
