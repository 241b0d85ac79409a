"""The phrases of the screens at a table."""

from lanwords.present.text import PhraseList


class Winner(PhraseList):
    NOBODY_SCORED_YET = "Nobody has scored so far"
    NOBODY_SCORED = "Nobody scored"
    LEVEL_SO_FAR = "{names} are level so far"
    IS_AHEAD = "{name} is ahead so far"
    YOU_ARE_AHEAD = "You are ahead so far"
    WINS_ROUND = "{name} wins the round!"
    YOU_WIN_ROUND = "You win the round!"
    WINS = "{name} wins!"
    YOU_WIN = "You win!"
    SHARE_WIN = "{names} share the win"
    YOU_AND_ONE_SHARE_WIN = "You and {name} share the win"
    YOU_AND_OTHERS_SHARE_WIN = "You, {names} share the win"
    WINS_MATCH = "{name} wins the match!"
    YOU_WIN_MATCH = "You win the match!"
    SHARE_MATCH = "{names} share the match!"
    YOU_AND_ONE_SHARE_MATCH = "You and {name} share the match!"
    YOU_AND_OTHERS_SHARE_MATCH = "You, {names} share the match!"
    NOBODY_SCORED_LAST_ROUND = "Nobody scored in the last round"
    YOU_WIN_LAST_ROUND = "You win the last round"
    LAST_ROUND_GOES_TO = "The last round goes to {names}"
    BADGE_AHEAD = "ahead"
    BADGE_LAST_ROUND = "★ last round"
    BADGE_WINS = "★ wins"


class Lead(PhraseList):
    AFTER_ROUND_OF = "After round {round} of {rounds}"
    AFTER_ROUNDS = ("After {n} round", "After {n} rounds")
    SHARE_MATCH_WITH = ("★ {names} share the match with {n} point!", "★ {names} share the match with {n} points!")
    WINS_MATCH_WITH = ("★ {name} wins the match with {n} point!", "★ {name} wins the match with {n} points!")
    LEAD_WITH = ("{names} lead with {n} point", "{names} lead with {n} points")
    LEADS_WITH = ("{name} leads with {n} point", "{name} leads with {n} points")
