from lanwords.results.history.bests import bests_of, rivalries_of
from lanwords.results.history.model import Kind
from tests.past import entry, player


def records(*entries):
    return bests_of([one.game.score for one in reversed(entries)])


def tallies(*entries):
    return [
        (one.opponent.name, one.won, one.drawn, one.lost)
        for one in rivalries_of([one.game for one in reversed(entries)])
    ]


def test_bests_compare_like_with_like():
    found = records(
        entry(0, mine=20),
        entry(1, mine=20, best_word="HANDY"),
        entry(2, mine=6, best_word="BRIEF"),
        entry(3, mine=90, others=[]),
        entry(4, mine=50, options={"language": "en", "seconds": 300}),
        entry(5, mine=4, options={"language": "de", "seconds": 120, "goal": 5}, game="jumble"),
    )
    assert [(one.kind, one.best.key[1], len(one.scores)) for one in found.progress] == [
        (Kind("jumble", "de", 120, 5, False), "m5", 1),
        (Kind("wordz", "en", 300, None, False), "m4", 1),
        (Kind("wordz", "en", 120, None, True), "m3", 1),
        (Kind("wordz", "en", 120, None, False), "m0", 3),
    ]
    assert (found.wins, found.contests, found.longest_word) == (3, 5, "HANDY")


def test_an_opponent_is_a_seat_under_its_latest_name():
    assert tallies(
        entry(0, 5, [player("a", 1, "Ben")]),
        entry(1, 5, [player("a", 5, "Benjamin"), player("b", 9, "Ben")]),
    ) == [("Benjamin", 1, 1, 0), ("Ben", 0, 0, 1)]


def test_bots_of_one_skill_are_one_opponent_and_come_last():
    def bot(id, score):
        return player(id, score, "Bot", bot=True, skill="fair")

    assert tallies(
        entry(0, 5, [bot("x", 1), bot("y", 9)]),
        entry(1, 5, [bot("z", 2), player("ben", 7)]),
    ) == [("Ben", 0, 0, 1), ("Bot", 1, 0, 1)]


def test_unfinished_games_and_further_tries_set_no_record():
    games = (
        entry(0, mine=3, best_word="ELF"),
        entry(1, mine=90, repeat=True, best_word="LONGEST"),
        entry(2, mine=80, unfinished=True, game="jumble"),
    )
    found = records(*games)
    assert [one.best.key[1] for one in found.progress] == ["m0"]
    assert (found.played, found.wins, found.contests, found.longest_word) == (2, 0, 1, "ELF")
    assert tallies(*games) == [("Ben", 0, 0, 1)]
