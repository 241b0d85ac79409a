"""The phrases of Word Jumble."""

from lanwords.present.text import PhraseList


class CardNote(PhraseList):
    FIRST_CARD_IS_COMING = "The first card is coming."
    SPELL_ANY_ON_EACH_CARD = "Spell any of the four words on each card."
    LETTER_DRAWN = "You have drawn {letter}, and with it your colour.\nOn each card, unscramble word {letter}."
    WORD_IS_MINE = "yours"
    NOBODY_GOT_THE_CARD = "Nobody got it. The card is discarded."
    YOU_WIN_THE_CARD = "You win the card, in {seconds} seconds!"
    RIGHT_BUT_SLOWER = "You were right, but {name} was quicker: {seconds} seconds."
    RIVAL_WINS_THE_CARD = "{name} wins the card, in {seconds} seconds."
    CARD_AND_GOAL = "Card {round} · first to {goal}"
    CARDS_LEFT = "{n} card left", "{n} cards left"
    CARDS_DISCARDED = "{n} discarded"
    ENDED_WITHOUT_CARDS = "The cards have run out, so the highest stack wins."
    ENDED_WITHOUT_PLAYERS = "Too few players were left, so the highest stack wins."


class RaceHint(PhraseList):
    WAITS_FOR_SECOND_PLAYER = "The game waits for a second player."
    YOU_ARE_WATCHING_THE_RACE = "You are watching. Your turn comes with the next game."
    BLACK_TILES_ARE_SHARED = "Need a letter twice? The black tiles are for everybody."
    YOU_SIT_OUT_NEXT_CARD = "You sit the next card out."
    YOU_SIT_OUT_THIS_CARD = "You sit this card out, after a wrong Done."
    NONE_OF_THE_FOUR = "✗ That is none of the four words. Try again!"
    SPELL_ANY_OF_THE_FOUR = "Spell any of the four words, then press Enter. Slots may stay empty."
    LAY_YOUR_TILES = "Type, click or drag your tiles. Space reshuffles your word."
    TAP_YOUR_TILES = "Tap your letters in order."
    PICK_ANY_OF_THE_FOUR = "Pick any of the four words, and tap its letters in order."
    FLIP_THE_CARD = "Flip the card"
    TAKE_A_SEAT = "Take a seat"
    END_THE_GAME = "End the game"
    LEAVING_KEEPS_CARDS = "The others play on without you. The cards that you have won still count."
    YOU_CALLED_DONE = "Done!"
    YOU_CALLED_WRONG = "✗ That is not the word. You sit out this card and the next."
    YOU_HAVE_PASSED = "You have passed."
    YOU_ARE_THE_READER = "You are the reader: flip the card, or wait."
    RIVAL_READS_NEXT = "{name} reads next."
    ONLOOKERS = "Watching: {names}"


class RivalNote(PhraseList):
    RIVAL_CALLS = "calls Done!"
    RIVAL_WAS_WRONG = "✗ wrong word"
    RIVAL_SITS_OUT = "sits out"
    RIVAL_HAS_PASSED = "has passed"
    RIVAL_IS_READER = "reader"
    RIVAL_TRIES_AGAIN = "✗ tries again"
    RIVAL_HAS_LAID = "{laid} of {slots} laid"
