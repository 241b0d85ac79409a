"""Why Word Jumble refuses a move, a card or a deck."""

from lanwords.core.messages import EnglishReason, Reason


class JumbleReason(Reason):
    NO_SUCH_DECK = 'This app has no deck called "{deck}" in that language.'
    NO_DECK_IN_LANGUAGE = "There is no deck in this language. Choose another language, or bring a deck of your own."
    DECK_TOO_LARGE = "That deck has too much text to be sent to a table."
    NOT_A_DECK = "That is not a deck."
    DECK_REPLACED = "Somebody else has brought a deck meanwhile."
    DECK_NOT_ARRIVED = "The chosen deck has not reached the table. Choose a deck again."
    DECK_DAMAGED = "The deck that was brought to the table is damaged. Choose a deck again."
    NO_DEFINITION = "The definition is missing."
    DEFINITION_TOO_LONG = "The definition is longer than {limit} characters."
    WORD_COUNT = "A card needs one word or four, and this one has {count}."
    STRANGE_LETTER = '"{word}" has "{strange}" in it, and there is no such tile.'
    CARD_WORD_LENGTH = '"{word}" must have {least} to {limit} letters.'
    LETTER_TOO_OFTEN = (
        '"{word}" needs the letter {letter} {count} times, and a player can have it only three times.'
    )
    CANNOT_SCRAMBLE = '"{word}" cannot be scrambled: every other order of its letters is a word, or looks rude.'
    WORD_NEVER_SHOWN = '"{word}" is a word that this game never shows.'
    UNEQUAL_LENGTHS = "{longest} is much longer than {shortest}, which is unfair to its player."
    GIVEN_AWAY = "The definition gives the word away."
    PLAYED_AS = '"{word}" is played as {tiles} in this language.'
    WORD_TWICE = "{word} is on the card twice."
    ANAGRAMS = "{other} and {word} have the same letters, so either would fit both scrambles."
    FAULTY_ROWS = "{name} is not a deck yet. These rows need mending:"
    NO_CARDS = "{name} has no cards. Each row needs a word, and may have a definition."
    TOO_MANY_CARDS = "{name} has {count} cards, and the limit is {limit}."
    TOO_MANY_WORDS = (
        "A card needs one word or four, and this one has {count}. If the definition has a comma, put it in "
        "quotation marks. A header row can name other columns."
    )
    OPEN_QUOTE = "A quotation mark has no partner."
    NO_RIGHT_ANSWER = 'The column "{column}" must name one of the answers.'
    QUIZ_UNMARKED = '{name} is a quiz that does not mark its right answers. Add a column "Correct answer".'
    COLUMNS_UNCLEAR = (
        'In {name}, several columns could hold the words. Put one word in each row, or add a header with "word" '
        'and "definition".'
    )
    GARBLED = '{name} looks garbled in Windows-1252: "{word}". Choose its encoding, or save it as UTF-8.'
    ENCODING_IN_DOUBT = 'The encoding is taken for Windows-1252. If "{word}" looks wrong, choose another.'
    LANGUAGE_IN_DOUBT = "These words look like another language: {language}."
    SIDES_IN_DOUBT = 'Either column could hold the words. The one with "{word}" is played.'
    TAKEN_AS_HEADING = 'Left out as a heading: "{text}"'
    COLUMN_LEFT_OUT = 'The column with "{text}" is left out.'
    SHEET_LEFT_OUT = "The sheet {sheet} has no cards."
    NO_SUCH_OWN_DECK = 'You have no deck of your own called "{name}".'
    DECK_NOT_DELETED = "The deck cannot be deleted: {cause}."
    DECK_NOT_KEPT = "The deck cannot be kept in {folder}: {cause}."
    DECK_DISK_FULL = "The deck cannot be kept in {folder}: the disk is full, or may not be written to."
    GAME_BEGAN_WITHOUT_YOU = "This game began without you: you play the next one."
    GAME_FULL = "This game has had {limit} players: you play the next one."
    NO_TILE_TO_TAKE = "There is no tile to take back."
    NO_SUCH_SLOT = "Your word has no such slot."
    TILE_NOT_NEEDED_BY_ANY = "None of the four words needs another {tile}, so that black tile stays in the pool."
    TILE_NOT_NEEDED = "Your word does not need another {tile}."
    NO_SUCH_TILE = 'There is no tile "{tile}".'
    NOT_IN_YOUR_WORD = "Your word has no {tile}."
    NO_FREE_SLOT = "Your word has no free slot left."
    TILES_TAKEN = "Both black tiles {tile} are taken."
    ALREADY_CALLED = "You have already called Done."
    OUT_OF_ROUND = "You are out for this card."
    ALREADY_PASSED = "You have passed."
    SITTING_OUT = "You sit this card out."
    NOT_A_JUMBLE_MOVE = "That is not a move in Word Jumble."
    CANNOT_GIVE_UP = "The game can be ended only while it waits for players."
    HINTS_ARE_FOR_THE_YOUNG = "Only younger players get hints."
    NO_MORE_HINTS = "There are no more hints for this card."
    CARD_OVER = "That card is over."
    NOT_FLIPPED = "The card has not been flipped yet."
    ALREADY_FLIPPED = "The card has already been flipped."
    NOT_THE_READER = "Only the reader flips the card."
    NEEDS_SECOND_PLAYER = "The game waits for a second player."
    SPELL_A_WORD = "Spell one of the four words first."
    FILL_EVERY_SLOT = "Fill every slot first."
    ROW = "Row {number}"
    ROW_OF_SHEET = "Sheet {sheet}, row {number}"


class JumbleScriptReason(EnglishReason):
    GAME_OVER = "The game is over."
    GAME_NOT_BEGUN = "The game has not begun."
    LAY_NEEDS_TEXT = '"lay" takes a "text": the letters to lay.'
    NO_SUCH_DECK_OR_FILE = "There is no deck or file \"{name}\"; 'lanwords deck list' names the decks."
    DECK_LANGUAGE = 'The deck "{name}" is in {language}, not in {wanted}.'
