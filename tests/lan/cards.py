"""Plays Word Jumble with a deck whose cards all have the same answers."""

from tests.apps import start_round

ANSWERS = {"A": "EERIE", "B": "GEESE", "C": "LEVEE", "D": "MELEE"}
"""Each takes black tiles."""


def jumble(room, size, *options):
    (deck := room.folder / "deck.csv").write_text(
        "".join(f"Card {number},{','.join(ANSWERS.values())}\n" for number in range(60))
    )
    return room.table(size, "--deck", deck, *options)


def begun(room, size, *options):
    start_round(players := jumble(room, size, *options))
    return players


def flip(players, number):
    """Among those who can reach each other. The card of a reader who is away turns by itself."""
    for player in players:
        view = player.until(lambda view: view["jumble"]["round"] == number)
        if view["jumble"]["reader"] == view["me"]:
            player.do("flip")
    for player in players:
        player.until(lambda view: view["jumble"]["round"] == number and view["jumble"]["definition"])


def answer(player):
    return ANSWERS[player.view["jumble"]["letter"]]


def decided(players, number):
    """Returns the id of the card's winner."""
    views = [player.until(lambda view: (view["jumble"]["last"] or {}).get("round") == number) for player in players]
    (winner,) = {view["jumble"]["last"]["winner"] for view in views}
    return winner


def win(winner, players, number):
    flip(players, number)
    winner.do("lay", text=answer(winner))
    winner.do("done")
    assert decided(players, number) == winner.view["me"]


def cards(source):
    """From a view or a game of the history: by name, for those who have any."""
    return {player["name"]: player["score"] for player in source["players"] if player["score"]}
