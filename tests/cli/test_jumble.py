"""The commands for Word Jumble and its decks."""

import json

import pytest

from tests.apps import LANWORDS as COMMAND
from tests.apps import Process, Seat, lanwords

DECK = "definition,A,B,C,D\n" + "".join(f"Greedy {n},eerie,geese,levee,melee\n" for n in range(3))
ANSWERS = {"A": "EERIE", "B": "GEESE", "C": "LEVEE", "D": "MELEE"}


@pytest.fixture
def deck(tmp_path):
    (file := tmp_path / "quiz.csv").write_text(DECK)
    return file


def test_a_deck_is_checked_imported_listed_exported_and_removed(deck, tmp_path):
    def run(*arguments):
        code, out, errors = lanwords("deck", *arguments, "--data-dir", tmp_path)
        assert (code, errors) == (0, "")
        return json.loads(out) if "--json" in arguments else out

    run("import", deck)
    listed = {one["name"]: one for one in run("list", "--json")}
    assert listed["quiz"] == {"name": "quiz", "language": "en", "level": "junior", "cards": 3, "own": True}
    assert (listed["amber"]["level"], listed["amber"]["cards"]) == ("standard", 50)
    run("export", "QUIZ", tmp_path / "out.xlsx")
    run("remove", "quiz")
    cards = run("check", tmp_path / "out.xlsx", "--json")["cards"]
    assert cards[2] == {"definition": "Greedy 2", "words": list(ANSWERS.values())}
    assert "quiz" not in run("list")


def test_a_faulty_deck_is_not_imported(deck, tmp_path):
    deck.write_text(DECK + "Few,one,two,six\n")
    code, out, errors = lanwords("deck", "import", deck, "--data-dir", tmp_path)
    assert (code, out, errors.splitlines()[1]) == (
        1,
        "",
        "Row 5: A card needs one word or four, and this one has 3.",
    )
    assert not (tmp_path / "decks").exists()


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        (("deck", "check", "nothing"), 1, "no deck or file"),
        (("seat", "--game", "wordz", "--young"), 2, "--young is an option of jumble"),
        (("seat", "--goal", "21"), 2, "from 1 to 20"),
    ],
)
def test_a_wrong_call_names_its_cause(arguments, code, cause, tmp_path):
    result = lanwords(*arguments, "--data-dir", tmp_path)
    assert (result[0], cause in result[2], result[2].count("\n")) == (code, True, 1)


@pytest.mark.xdist_group("loopback")
def test_two_seats_play_with_a_deck_that_only_one_has(deck, tmp_path, children):
    children.append(host := Seat("North", tmp_path / "n", "--new", "--game", "jumble", "--deck", deck, "--goal", 1))
    children.append(guest := Seat("East", tmp_path / "e", "--join", host.until()["address"]))
    seats = (host, guest)
    for seat in seats:
        seat.do("ready")
    before = guest.until_phase("playing")["jumble"]
    assert [before[field] for field in ("round", "definition", "scrambles", "seconds_left", "last")] == [
        1,
        *[None] * 4,
    ]
    next(seat for seat in seats if seat.until_phase("playing")["me"] == before["reader"]).do("flip")
    mine, theirs = (seat.until(lambda view: view["jumble"]["definition"])["jumble"] for seat in seats)
    assert sorted(mine["scrambles"][mine["letter"]]) == sorted(ANSWERS[mine["letter"]])
    assert 50 < mine["seconds_left"] <= 60

    host.do("lay", text="eee")
    guest.until(lambda view: view["jumble"]["pool"]["E"] == 0)
    guest.do("lay", text="eex")
    guest.wait_for(lambda: guest.errors)
    assert (guest.errors, guest.view["jumble"]["laid"]) == (["Both black tiles E are taken."], "E")
    host.do("pass")
    guest.until(lambda view: view["jumble"]["pool"]["E"] == 2)
    guest.do("lay", text="xx")
    guest.wait_for(lambda: len(guest.errors) == 2)
    assert guest.errors[1].startswith("Your word does not need another X")
    guest.do("clear")
    guest.do("lay", text=ANSWERS[theirs["letter"]].lower())
    guest.do("done")
    end = host.until_phase("results")
    assert (end["winners"], [player["score"] for player in end["players"]]) == ([guest.view["me"]], [0, 1])
    assert end["jumble"]["last"] == {
        "round": 1,
        "winner": guest.view["me"],
        "answers": ANSWERS,
        "wrong": [],
        "tried": None,
    }
    host.do("revenge")
    assert host.until_phase("lobby")["players"][0]["ready"]
    assert (len(guest.errors), host.errors) == (2, [])


@pytest.mark.xdist_group("loopback")
def test_a_bot_takes_a_seat_and_lays_its_tiles(tmp_path, children):
    children.append(seat := Seat("North", tmp_path, "--new", "--young", "--goal", 1))
    address = seat.until()["address"]
    children.append(
        Process([*COMMAND, "bot", "--skill", "sharp", "--count", 2, "--join", address, "--data-dir", tmp_path])
    )
    seat.until_online(3)
    seat.do("ready")
    if seat.until_phase("playing")["jumble"]["reader"] == seat.view["me"]:
        seat.do("flip")
    rivals = seat.until(lambda view: any(one["laid"] for one in view["jumble"]["players"].values()))["jumble"][
        "players"
    ]
    assert (len(rivals), rivals[seat.view["me"]]["laid"]) == (3, 0)
