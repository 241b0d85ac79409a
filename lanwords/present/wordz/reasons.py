"""The phrases of Wordz."""

from lanwords.present.text import PhraseList


class TurnNote(PhraseList):
    SLIDE_OR_TYPE = "Slide through the letters, or type a word."
    SLIDE_OR_USE_ARROWS = "Slide through the letters, or use the arrow keys."
    TURN_IS_TO_COME = "has not begun"
    WORDS_ON_THEIR_WAY = "Your turn is over. Your words are on their way to the others…"
    WAITING_FOR_TURNS = "Waiting for {names}…"
    TIME_HAS_RUN_OUT = "Time is up!"
    OTHERS_CAN_DROP_IN = "Others can drop in for {n} more minute.", "Others can drop in for {n} more minutes."
    YOU_MAY_CLOSE = "You may close LAN Words: your words are kept."
    STILL_TO_BEGIN = "Still to begin: {names}"
    THE_REST_MISS_THE_ROUND = "Whoever has not played by now misses this round."
    SHOW_RESULTS_NOW = "Show results now…"
    END_FOR_EVERYBODY = "End the round for everybody?"
    KEEP_WAITING = "Wait"
    END_THE_ROUND = "End it"
    LEAVING_ENDS_TURN = "That ends your turn. The words that you have entered still count."
    WATCH_THE_FINAL = "The final is on. Can you beat them?"


class WordNote(PhraseList):
    WORD_SENDING = "sending…"
    NO_WORD_MARK = "✗ no word"
    NO_WORD_SPOKEN = "not a word"
    REAL_WORD_SPOKEN = "a word, {n} point", "a word, {n} points"
    POINTS_SPOKEN = "{n} point", "{n} points"
    MISSED_SPOKEN = "missed, {n} point", "missed, {n} points"
    SHARED_MARK = "= shared"
    SHARED_SPOKEN = "shared, no points"
    RARE_MARK = "rare, +{n}"


class RoundResult(PhraseList):
    WHICH_WORDS_COUNT = "Which words count?"
    NON_WORDS_FIRST = "Words that do not exist come off…"
    SMALL_WORDS_FIRST = "The short shared words fall…"
    WILL_IT_COUNT = "Will it count?"
    THE_LAST_WORD = "The last word"
    IT_ALL_HANGS_ON_THIS = "It all hangs on this word"
    TAKES_THE_LEAD = "▲ takes the lead"
    STRUCK_SO_FAR = "Struck out: {words}"
    AND_SHORT_ONES = "{words} and {n} short one", "{words} and {n} short ones"
    SHORT_ONES = "{n} short word", "{n} short words"
    TEAM_RULE = "Only another team can cancel your team's words"
    PENALTY_RULE = "A non-word costs a point"
    CROWD_RULE = "A word counts if at most {n} find it"
    YOU_SCORED = "You scored {n} point", "You scored {n} points"
    PLAYER_SCORED = "{name} scored {n} point", "{name} scored {n} points"
    MY_PLACE = "Place {place} of {players}"
    MY_PLACE_IN_ROUND = "Place {place} of {players} in this round"
    AWARD_LONGEST_AND_UNSEEN = "★ Longest word, and nobody else saw it: {word} ({names})"
    AWARD_LONGEST = "★ Longest word: {word} ({names})"
    AWARD_UNSEEN = "★ Nobody else saw {word} ({names})"
    MORE_AS_LONG = "and {n} more as long"
    ONE_TURN_ARRIVED = "Amended: {name}'s words have arrived"
    SEVERAL_TURNS_ARRIVED = "Amended: the words of {names} have arrived"


class WordStory(PhraseList):
    NOBODY_FOUND_IT = "Nobody found it. It is worth {n} point.", "Nobody found it. It is worth {n} points."
    RARE_AND_MISSED = "A rare word, worth {n} point.", "A rare word, worth {n} points."
    ONLY_YOU_SEE_IT = "Not in the dictionary. Only you can see that you tried it."
    SEVERAL_FOUND_IT = "{names} found it, so it counts for nobody."
    FEW_FOUND_IT = "Only {names} found it: {n} point each.", "Only {names} found it: {n} points each."
    ONE_TEAM_FOUND_IT = (
        "{names} found it, and no other team: {n} point.",
        "{names} found it, and no other team: {n} points.",
    )
    YOU_ALONE_FOUND_IT = "You alone found it: {n} point.", "You alone found it: {n} points."
    ONE_PLAYER_FOUND_IT = "{name} alone found it: {n} point.", "{name} alone found it: {n} points."
    PART_NOUN = "noun"
    PART_VERB = "verb"
    PART_ADJECTIVE = "adjective"
    PART_ADVERB = "adverb"


class HouseList(PhraseList):
    ASK_TO_COUNT = "Ask the table to count it"
    ASK_TO_STRIKE = "Ask the table to strike it"
    OTHERS_ARE_VOTING = "The others are voting"
    FROM_NEXT_ROUND = "From the next round on"
    SHALL_IT_COUNT = "{name} asks: shall {word} count from the next round on?"
    SHALL_IT_BE_STRUCK = "{name} asks: shall {word} no longer count?"
    VOTED_DOWN = "The table has said no: {word} stays as it is."
    VOTED_TO_COUNT = "{word} counts from the next round on."
    VOTED_TO_STRIKE = "{word} no longer counts."
    THESE_COUNT = "✓ These count: {words}"
    THESE_ARE_STRUCK = "✗ These do not: {words}"
    THESE_ARE_OPEN = "Still being voted on: {words}"
    HOUSE_LIST_IS_EMPTY = "The list is empty."
