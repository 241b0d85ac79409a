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
    WIN_THEIR_GROUPS = "{names} win their groups!"
    WINS_TOURNAMENT = "{name} wins the tournament!"
    YOU_WIN_TOURNAMENT = "You win the tournament!"
    SHARE_TOURNAMENT = "{names} share the tournament!"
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
    ROUND_NUMBER = "Round {round}"
    ROUND_OF_MATCH = "Round {round} of {rounds}"
    HEAT_OF = "Heat {round} of {rounds}"
    THE_FINAL = "The final"
    AFTER_HEAT_OF = "After heat {round} of {rounds}"
    IN_THE_FINAL = "In the final: {names}"
    FINAL_SCORE = "{n} in the final"
    ROUNDS_WON = "{n} round won", "{n} rounds won"
    HOW_HEATS_COUNT = "A heat gives up to 100 points: the more players you beat, the more you get."


class Honour(PhraseList):
    AND_THE_WINNER_IS = "And the winner is…"
    SO_MANY_POINTS = "{n} point", "{n} points"
    LONGEST_WORD = "Longest word"
    BEST_ROUND = "Best round"
    COMEBACK = "Comeback"
    FROM_PLACE = "{name}, from place {place}"
    A_ROUND_OF_THEIR_OWN = "Winner of a round"


class TeamName(PhraseList):
    TEAM_ORANGE = "Team Orange"
    TEAM_BLUE = "Team Blue"
    TEAM_PURPLE = "Team Purple"
    TEAM_GREEN = "Team Green"


class Caption(PhraseList):
    ACCEPT = "Accept"
    PLAY = "Play"
    NEXT_ROUND = "Next round"
    REVENGE = "Revenge"
    PLAY_AGAIN = "Play again"
    NOT_NOW = "Not now"
    LOBBY = "Lobby"
    START_WITHOUT_THEM = "Start without them"
    MATCH_OF = "Match of {n}"
    NO_ROUND_LIMIT = "Rounds: no limit"
    TOURNAMENT = "Tournament"
    TOURNAMENT_OF = "Tournament: {n} heat and a final", "Tournament: {n} heats and a final"
    NO_TEAMS = "No teams"
    SO_MANY_TEAMS = "{n} teams"
    MIX_THE_TEAMS = "Mix the teams"
    TAKE_A_BREAK = "Take a break"
    END_THE_BREAK = "End the break"
    START_NOW = "Start now"
    CROWD_RULE_SWITCH = "Crowd rule, from 7 players"
    PENALTY_SWITCH = "A non-word costs a point"
    BEGIN_MY_TURN = "Begin my turn"
    WAIT_NOT_READY = "Wait, not ready"
    READY = "Ready"
    START = "Start"
    LEAVE = "Leave"
    YES = "Yes"
    NO = "No"
    SKILL_EASY = "Easy"
    SKILL_FAIR = "Fair"
    SKILL_SHARP = "Sharp"


class Invitation(PhraseList):
    STARTS_AT_ONCE = "The next round starts for you at once."
    HAS_BEGUN_NEXT_ROUND = "{name} has begun the next round!"
    CALLS_FOR_REVENGE = "{name} calls for revenge!"
    CAN_STILL_PLAY = "A round is on. You can still play it."
    GAME_HAS_CHANGED = "The table has changed to {game}."
    YOU_PLAY_NEXT = "You play in the next game."
    NEXT_TO_PLAY = "Next to play: {names}"
    ALL_WAIT_FOR_YOU = "Everybody is waiting for you."
    READY_FOR_NEXT_ROUND = "{name} is ready for the next round!"
    PLAYED_MEANWHILE = "Another round has been played meanwhile."


class SeatNote(PhraseList):
    EASY_BOT = "easy bot"
    FAIR_BOT = "fair bot"
    SHARP_BOT = "sharp bot"
    SOME_BOT = "bot"
    SEAT_LEFT = "has left"
    SEAT_FINISHED_AWAY = "finished, away"
    SEAT_RECONNECTING = "reconnecting…"
    VOTES_TO_REMOVE = ("{n} vote to remove", "{n} votes to remove")
    SEAT_WATCHING = "watching"
    SEAT_PLAYING = "playing"
    SEAT_FINISHED = "finished"
    SEAT_READY = "✓ ready"
    SEAT_AT_RESULTS = "at the results"
    SEAT_NOT_READY = "not ready"
    SEAT_MINE = "you"
    SEAT_ORGANISER = "organiser"
    SEAT_FINALIST = "finalist"


class LobbyNote(PhraseList):
    PLAYERS_AT_TABLE = ("{n} player at the table", "{n} players at the table")
    COUNT_READY = "{n} ready"
    ROUND_IS_OPEN = "A round is open. Your clock starts when you begin."
    ROUND_IS_ON_FOR = "A round is on, with {time} left. You play the next one."
    ROUND_IS_ON = "A round is on. You play the next one."
    ROUND_STARTS_SOON = "The round is about to start."
    TOO_FEW_TO_BEGIN = "Play begins with {n} players. Add a bot, or wait for somebody."
    SOME_WILL_WATCH = "{n} play at a time. The others watch, and go first in the next game."
    PLAY_IN_GROUPS = "You play in {n} groups, side by side."
    TAKING_A_BREAK = "A short break, until {name} goes on."
    WAITING_FOR_PLAYERS = "Waiting for {names}."


class Asking(PhraseList):
    START_MATCH = "Start a match of {n} rounds?"
    START_WITHOUT_LIMIT = "Start anew, with no limit?"
    KEEP_STANDINGS = "Keep the standings"
    START_ANEW = "Start anew"
    CHANGE_TO = "Change to {game}?"
    CHANGE_GAME = "Change the game"
    REMOVAL_AT_STAKE = (
        "If most of the others agree, this player loses their seat and cannot come back to this table."
    )
    REMOVAL_IS_FINAL = "This player loses their seat, and cannot come back to this table."
    REMOVE_NOW = "Remove"
    START_TOURNAMENT = "Start a tournament?"
    REMOVE_PLAYER = "Remove {name}?"
    CANCEL = "Cancel"
    VOTE_TO_REMOVE = "Vote to remove"
    LEAVE_TABLE = "Leave the table?"
    STAY = "Stay"
    LEAVE_NOW = "Leave now"
    MATCH_AT_STAKE = "That ends the match after round {round} of {rounds}. The standings will go, for everybody."
    STANDINGS_AT_STAKE = "The standings of {n} rounds will go, for everybody."


class Notice(PhraseList):
    YOU_ARE_AT = "You are at {table}."
    RESULTS_ARE_IN = "The results are in at {table}"
    COME_AND_SEE = "Come and see who has won."
    NEW_ROUND_WAITS = "A new round is waiting for you."
    HAS_JOINED = "{name} has joined."


class FrameNote(PhraseList):
    RECONNECTING_TO = "Reconnecting to {names}…"
    RECONNECTING = "Reconnecting…"
    TABLE_CODE = "code {code}"


class Cheer(PhraseList):
    BRAVO = "Bravo!"
    WOW = "Wow!"
    LAUGH = "Ha ha!"
    OUCH = "Ouch!"


class HowToJoin(PhraseList):
    BEGINS_WHEN_READY = "Play begins when everybody has pressed Ready."
    TAGLINE_WORDZ = "Find long words that nobody else finds"
    TAGLINE_JUMBLE = "Be the first to unscramble your word"
    NO_SEAT_FREE = "This table is full"
    JOIN_WITH_CODE = "Open LAN Words, join {table} and type the code {code}"
    PRESS_PLAY_NOW = "Open LAN Words and press Play now"
    OPEN_ANOTHER = "Press Play now to open another"
    OR_BY_ADDRESS = "or join by address: {address}"
