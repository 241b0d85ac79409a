"""Both games, played through by thumb."""

import pytest

from tests.apps import LANWORDS, Process
from tests.example import path
from tests.lan import cards
from tests.phones.browser import LANDSCAPE, SMALL, USUAL
from tests.phones.room import link

HOSTILE = "<img src=x> & {n}"


def scores(view):
    return {player["name"]: player["score"] for player in view["players"]}


def test_wordz_from_the_scan_to_the_revenge(party):
    (laptop,) = party.wordz(1, "--phones", "--rounds", 2)
    fay, gus = party.phone(), party.phone(SMALL, color_scheme="light")
    fay.page.goto(link(laptop))
    fay.sees("North's table · 1 playing")
    assert not fay.page.evaluate("isSecureContext")
    fay.look("door")
    fay.sit(link(laptop), "Fay")
    gus.sit(link(laptop).partition("#")[0], HOSTILE[:16])
    fay.sees(HOSTILE[:16])
    gus.tap("Ready")
    fay.sees("✓ ready")
    fay.look("lobby")
    gus.look("lobby-small")
    laptop.do("ready")
    fay.tap("Ready")
    fay.wait(".countdown")
    fay.look("countdown")

    fay.enter("CHEF")
    fay.slide("CHEF")
    fay.sees("You have that one already.")
    fay.slide("HA")
    fay.sees("at least 3 letters")
    fay.hold("GIFT")
    fay.touch("Move", fay.middles(".bin")[0])
    fay.touch("End")
    fay.hold("LEFT")
    fay.touch("Cancel")
    for place in path("HANDY"):
        fay.page.locator("button.letter").nth(place).tap()
    fay.tap("Enter the word: HANDY")
    fay.enter("ALOS")
    gus.enter("CHEF")
    gus.enter("GLAD")
    laptop.enter("GIFT")
    fay.hold("BRIE")
    fay.wait(".tray .tile", "E")
    assert "".join(fay.texts(".letter.next")) == "HFAILG"
    assert fay.texts(".words li") == ["ALOS 3", "HANDY 6", "CHEF 3"]
    fay.look("turn")
    gus.look("turn-small")
    assert min(x for x, _ in gus.middles("button.letter")) - 22 >= 24
    fay.touch("Move", fay.middles("button.letter")[5])
    fay.touch("End")
    fay.finish()
    fay.sees("Waiting for North and")
    fay.look("waiting")
    gus.finish()
    laptop.do("finish")

    fay.sees("Not in the dictionary. Only you can see that you tried it.")
    fay.look("reveal")
    gus.tap("Skip")
    fay.sees("You win the round!")
    assert scores(laptop.until_phase("results")) == {"North": 3, "Fay": 12, HOSTILE[:16]: 3}
    assert fay.texts(".fold .points") == ["12", "3", "3"]
    fay.look("results")
    gus.look("results-small")
    gus.page.locator(".fold", has_text="Fay").locator(".person").tap()
    assert "ALOS" not in gus.page.content()
    fay.page.locator(".missed .chips button").first.tap()
    fay.sees("Nobody found it.")
    fay.look("missed-word")
    fay.tap("Close")

    fay.tap("ALOS, not a word")
    fay.tap("Ask the table to count it")
    gus.sees("Fay asks: shall ALOS count from the next round on?")
    gus.look("ballot-small")
    gus.tap("Yes")
    laptop.do("house", word="ALOS", counts=True)
    gus.sees("ALOS counts from the next round on.")
    fay.tap("Close")
    gus.tap("Bravo!")
    fay.sees(f"{HOSTILE[:16]}: Bravo!")

    for phone in (fay, gus):
        phone.tap("Next round")
    laptop.until(lambda view: sum(player["ready"] for player in view["players"]) == 2)
    laptop.do("lobby")
    laptop.do("ready")
    for phone in (fay, gus):
        phone.wait("button.letter")
        phone.finish()
    laptop.do("finish")
    fay.sees("You win the match!")
    fay.look("match")
    fay.tap("Revenge")
    gus.tap("Accept")
    gus.wait("button.letter")
    assert [
        player["name"] for game in laptop.history() for player in game["players"] if player["id"] == game["me"]
    ] == ["North"] * 2


def test_word_jumble_at_a_table_of_phones_alone(party, children):
    deck = party.folder / "deck.csv"
    deck.write_text(
        "".join(f"A clue of some length for card number {n},EERIE,GEESE,LEVEE,MELEE\n" for n in range(9))
    )
    options = ("--data-dir", party.folder / "spare", "--deck", deck, "--goal", 2, "--table-name", "Kitchen")
    children.append(host := Process([*party.machine("spare").prefix, *LANWORDS, "host", *options]))
    host.wait_for(lambda: host.lines)
    address = host.lines[0]["text"].strip()
    fay, gus = party.phone().sit(address, "Fay"), party.phone(SMALL, color_scheme="light").sit(address, "Gus")
    fay.sees("2 players at the table")
    for phone in (fay, gus):
        phone.tap("Ready")
    fay.sees("You have drawn")
    fay.look("jumble-drawn")
    answers = {
        phone: cards.ANSWERS[phone.wait(".card h1", "drawn").text_content().split()[3][0]] for phone in (fay, gus)
    }
    (fay if fay.page.get_by_text("You are the reader").count() else gus).tap("Flip the card")

    fay.lay(answers[fay][:3])
    fay.page.locator(".slots .tile").first.tap()
    assert fay.texts(".slots .tile") == ["", *answers[fay][1:3], "", ""]
    fay.tap("Clear")
    fay.tap("Reshuffle")
    fay.lay("EEE")
    gus.wait(".pool", " 0")
    gus.lay(answers[gus])
    gus.wait(".slots .awaited")
    fay.look("jumble")
    gus.look("jumble-small")
    fay.tap("Pass")
    gus.wait(".main .primary", "Done!")
    gus.tap("Done!")
    gus.sees("You win the card")
    fay.look("jumble-answers")
    gus.look("jumble-answers-small")

    fay.lay(answers[fay][::-1])
    fay.tap("Done!")
    fay.sees("That is not the word.")
    fay.look("jumble-wrong")
    gus.lay(answers[gus])
    gus.tap("Done!")
    fay.sees("Gus wins!")
    gus.look("jumble-results-small")

    fay.tap("Lobby")
    fay.tap("Set up the table")
    fay.tap("Easy")
    fay.tap("Wordz")
    fay.wait("[aria-pressed=true]", "Wordz")
    fay.look("set-up")
    gus.sees("The table has changed to Wordz.")


@pytest.mark.parametrize(("size", "locale"), [(LANDSCAPE, "fr"), (SMALL, "de"), (USUAL, "pt")])
def test_every_screen_fits_in_the_reader_s_language(party, size, locale):
    laptop, other = party.wordz(2, "--phones")
    phone, name = party.phone(size, locale=locale), f"{size[0]}-{locale}"
    phone.page.goto(link(laptop))
    phone.sees({"fr": "Ton nom", "de": "Dein Name", "pt": "Seu nome"}[locale])
    phone.look(f"{name}-door")
    for _ in range(6):
        laptop.do("add_bot", skill="sharp")
    phone.sit(link(laptop), "Wilhelmina Wwwww")
    phone.page.locator("footer .primary").tap()
    phone.wait(".person.me .good")
    phone.look(f"{name}-lobby")
    for player in (laptop, other):
        player.do("ready")
    phone.enter("HALO")
    phone.hold("BRIEFHANDY")
    phone.look(f"{name}-turn")
    phone.touch("End")
    phone.page.locator("header .menu").tap()
    phone.look(f"{name}-menu")
    phone.page.locator("dialog button").first.tap()
    for player in (laptop, other):
        player.do("finish")
    phone.wait(".walk h2", "A")
    phone.look(f"{name}-reveal")
    phone.page.locator("footer button").tap()
    phone.wait(".verdict")
    phone.look(f"{name}-results")

    laptop.do("game", game="jumble")
    phone.page.locator("footer .main button").first.tap()
    phone.wait(".lobby .logo [aria-label=JUMBLE]")
    phone.page.locator("footer .primary").tap()
    for player in (laptop, other):
        player.until(lambda view: view["phase"] == "results")
        player.do("lobby")
        player.do("ready")
    phone.wait(".race")
    phone.look(f"{name}-between-cards")
    phone.wait(".spares .tile").tap()
    phone.look(f"{name}-race")


def test_the_button_to_flip_stays_in_sight_however_long_the_text_above_it(party):
    (laptop,) = cards.jumble(party, 1, "--phones", "--young")
    phone = party.phone(SMALL, locale="de").sit(link(laptop), "Wilhelmina Wwwww")
    phone.page.locator("footer .primary").tap()
    laptop.do("ready")
    if laptop.until(lambda view: view["jumble"]["reader"])["jumble"]["reader"] == laptop.view["me"]:
        laptop.do("flip")
        phone.tap("Passen")
        laptop.do("pass")
    phone.wait(".between button", "Aufdecken")
    phone.look("about-to-flip")
    phone.page.locator(".between .sentence").evaluate("one => one.append(' Wort'.repeat(99))")
    phone.look("about-to-flip-with-a-long-text")


def test_a_younger_player_picks_a_word_and_may_try_again(party):
    (laptop,) = cards.jumble(party, 1, "--phones", "--young", "--goal", 1)
    phone = party.phone(SMALL).sit(link(laptop), "Fay")
    phone.tap("Ready")
    laptop.do("ready")
    view = laptop.until(lambda view: view["jumble"]["reader"])
    laptop.do("flip") if view["jumble"]["reader"] == view["me"] else phone.tap("Flip the card")
    phone.wait(".spares")
    phone.page.locator(".four button").nth(1).tap()
    phone.lay("SEEGE")
    phone.look("jumble-young")
    phone.tap("Done!")
    phone.sees("That is none of the four words.")
    phone.lay("GEESE")
    phone.tap("Done!")
    phone.sees("You win!")
