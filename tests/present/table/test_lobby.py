from lanwords.games.jumble.model import Options as JumbleOptions
from lanwords.present.table.lobby import lobby, round_news
from lanwords.table import actions as act
from tests.present.scenes import scene
from tests.table.evening import ENGINE, Evening


def shown(evening, player, **changes):
    return lobby(scene(evening, player, **changes))


def buttons(evening, player):
    state = shown(evening, player)
    return [str(button.caption) for button in (state.ready, state.start_now, state.decline) if button.shown]


def test_a_lone_player_starts_and_players_in_company_get_ready():
    assert buttons(Evening("a"), "a") == ["Start"]
    assert buttons(Evening("ab"), "a") == ["Ready"]
    assert buttons(Evening("ab", own_pace=True), "a") == ["Begin my turn"]


def test_whoever_is_ready_sees_for_whom_they_wait_and_may_start_without_them():
    evening = Evening("abc")
    evening.do("a", act.Ready())
    assert buttons(evening, "a") == ["Wait, not ready", "Start without them"]
    assert [str(shown(evening, player).status) for player in "ab"] == ["Waiting for b and c.", ""]
    evening.do("b", act.Ready())
    assert str(shown(evening, "c").status) == "Everybody is waiting for you."
    evening.do("c", act.Ready())
    assert (buttons(evening, "a"), str(shown(evening, "a").status)) == (
        ["Wait, not ready"],
        "The round is about to start.",
    )


def test_a_double_click_on_ready_sends_one_action():
    button = shown(Evening("ab"), "a").ready
    first = button.to_send(())
    assert (first, button.to_send(first)) == ((act.Ready(True),), ())


def test_the_lobby_says_when_there_are_too_few_or_too_many():
    assert "Play begins with 3 players" in str(shown(Evening("ab", fewest=3), "a").status)
    evening = Evening("abcde")
    evening.do("a", act.SetOptions("jumble", JumbleOptions()))
    assert "You play in 2 groups" in str(shown(evening, "a").status)
    evening.do("a", act.SetOptions("jumble", JumbleOptions(four_seats=True)))
    assert "4 play at a time" in str(shown(evening, "a").status)


def test_only_a_lone_player_on_a_network_is_told_that_nobody_is_here():
    assert shown(Evening("a"), "a").says_nobody_is_here
    assert not shown(Evening("a"), "a", address=None).says_nobody_is_here
    assert not shown(Evening("ab"), "a").says_nobody_is_here


def test_the_seats_say_what_each_player_does():
    evening = Evening("abc")
    evening.do("b", act.Ready())
    evening.drop("c")
    cards = shown(evening, "a").seats
    assert [(str(card.note), card.can_remove) for card in cards] == [
        ("you · not ready", False),
        ("✓ ready", True),
        ("reconnecting…", True),
    ]


def test_a_latecomer_is_told_of_the_round_that_runs():
    evening = Evening("a", own_pace=True).begin("a")
    evening.seat("b")
    news = round_news(scene(evening, "b"), ENGINE.games, evening.now)
    assert str(news) == "A round is open. Your clock starts when you begin."
