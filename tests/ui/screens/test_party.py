"""Teams, groups, a tournament and the organiser, in the window and on the big screen."""

import csv

from lanwords.games.jumble.model import Options as JumbleOptions
from lanwords.games.wordz.model import Enter, Finish
from lanwords.present.table.standings import REVEAL_WITHIN
from lanwords.table import actions as act
from tests.example import path
from tests.games.jumble.table import answer, bringing, own_deck
from tests.ui.steps import big_screen, choose_file, opens_dialogs, play_round, settle, texts, wait_until
from ui.games.common.podium import PodiumSheet


def test_teams_are_made_in_a_sheet_and_score_together(room):
    table = room(3, playing=False)
    hands = table.hands
    for caption in ("Teams and scoring …", "2 teams"):
        hands.click(caption)
    table.wait(0.2)
    assert (hands.button("3 teams") is not None, hands.button("4 teams")) == (True, None)
    moved = next(one for one in table.apps[0].view.players if one.team == 1)
    hands.click(moved.name)
    table.wait(0.2)
    assert table.apps[0].view.player(moved.id).team == 2
    hands.click("Close")
    play_round(table, *("BRIEF" if app.view.player(app.seat).team == 2 else "CHEF" for app in table.apps), teams=2)
    hands.click("Skip")
    columns = [column.score.accessibleName() for column in hands.screen.columns.cards.values()]
    assert sorted(columns) == ["Team Blue: 6, wins", "Team Orange: 3"]


@opens_dialogs
def test_a_tournament_from_its_heat_to_the_podium_and_the_export(room, tmp_path):
    table = room(5, playing=False)
    hands, big = table.hands, big_screen(table)
    table.apps[0].submit(act.SetMatch(2, tournament=True))
    play_round(table, "BRIEF", "HANDY", "CHEF", "GIFT", "")
    table.wait(4.5)
    assert hands.screen.detail.word.text.upper() == big.screen.word.text != "", "in step"
    wait_until(table, lambda: "In the final: A, B, C, D" in texts(big), 30)
    table.apps[0].submit(act.SetOptions("wordz", table.apps[0].view.options.but(board=hands.screen._game.board)))
    for app in table.apps[:4]:
        app.submit(act.Revenge())
    table.wait(3.3)
    assert (hands.screen.board.board is not None, "The final" in texts(hands)) == (True, True)
    table.apps[3].play(Enter(path("BRIEF")))
    table.apps[1].play(Enter(path("CHEF")))
    for app in table.apps[:4]:
        app.play(Finish())
    wait_until(table, lambda: isinstance(hands.window.sheet, PodiumSheet), int(REVEAL_WITHIN))
    risen = []
    for _ in range(70):
        table.wait(0.1)
        risen.append((len(hands.window.sheet.podium.risen), "wins the tournament" in big.screen.podium.heading))
    assert list(dict.fromkeys(risen)) == [(0, False), (1, False), (2, False), (3, True)]
    for caption in ("Standings", "Export…"):
        hands.click(caption)
    choose_file(hands.window, tmp_path / "final.csv")
    settle(hands.window)
    rows = list(csv.DictReader((tmp_path / "final.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["player"], row["final"], row["won"]) for row in rows[::4]] == [("D", "6", "1"), ("E", "", "0")]
    (kept,) = table.apps[4].history.series.values()
    assert (kept.is_tournament, [player.name for player in kept.players]) == (True, list("DBACE"))


def test_groups_race_side_by_side_and_one_can_finish_first(room):
    table = room(6, table=(JumbleOptions(own=True, goal=1), "jumble", bringing(own_deck())))
    hands, big = table.hands, big_screen(table)
    assert (
        [one.letter for one in hands.screen.draw.drawn]
        == sorted(one.letter for one in hands.screen.draw.drawn)
        != []
    )
    table.wait(5.2)
    assert len({group.clue for group in big.screen.groups.groups}) == 2
    hands.keys(answer(table.apps[-1]))
    hands.click("Done!")
    table.wait(1)
    assert (hands.screen.headline.text, hands.button("Lobby")) == ("You win!", None)
    assert "The other groups are still playing." in texts(hands)
    assert "F wins!" in texts(big)


def test_only_the_organiser_has_the_controls_until_they_hand_them_over(room):
    table = room(2, playing=False)
    host, hands = table.apps[0], table.hands
    host.node.leader.referee.change(table=host.node.state.table.but(organiser=host.seat))
    table.wait(0.2)
    theirs = table.window_on(host)
    table.wait(0.2)
    controls = ("Word Jumble", "Own pace", "Easy", "Remove", "Take a break", "Start now")
    assert [(bool(theirs.button(one)), bool(hands.button(one))) for one in controls] == 6 * [(True, False)]
    theirs.click("Take a break")
    table.wait(0.2)
    assert "A short break, until A goes on." in texts(hands)
    for caption in ("Hand over…", "B"):
        theirs.click(caption)
    table.wait(0.2)
    assert (bool(hands.button("End the break")), bool(theirs.button("Word Jumble"))) == (True, False)
