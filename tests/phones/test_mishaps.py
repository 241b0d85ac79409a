"""What befalls a phone or its gateway. None of it loses a word or a seat."""

import signal

import pytest

from tests.phones.browser import SMALL
from tests.phones.room import link


def begin(party, laptops, *options):
    """A phone in its turn, which plays through the host."""
    players = party.wordz(laptops, "--phones", *options)
    for player in players:
        link(player)
    phone = party.phone().sit(link(players[0]), "Fay")
    phone.tap("Ready")
    for player in players:
        player.do("ready")
    phone.enter("CHEF")
    return phone, players


def words_of_the_phone(player):
    view = player.until(lambda view: view["phase"] == "results" and not view["awaiting"])
    (fay,) = (one["id"] for one in view["players"] if one["name"].startswith("Fay"))
    return sorted(word["word"] for word in view["wordz"]["words"] if word["player"] == fay)


def is_online(view):
    return any(player["online"] for player in view["players"] if player["name"] == "Fay")


def test_a_reload_a_lock_and_a_loss_of_storage(party):
    phone, (laptop,) = begin(party, 1)
    party.wifi.unplug()
    phone.slide("GIFT")
    phone.wait(".words .sent", "GIFT")
    laptop.until(lambda view: not is_online(view))
    address = phone.page.url
    phone.page.goto("about:blank")
    party.wifi.plug_in()
    phone.page.goto(address)
    phone.wait(".words .safe", "GIFT")
    assert phone.texts(".clock") < ["2:00"]

    phone.devtools.send("Debugger.enable")
    phone.devtools.send("Debugger.pause")
    laptop.until(lambda view: not is_online(view))
    phone.devtools.send("Debugger.resume")
    laptop.until(is_online)
    phone.enter("HANDY")

    scanner = party.phone()
    scanner.page.goto(phone.page.url)
    scanner.enter("BRIEF")
    phone.sees("Your seat is open on another page.")
    phone.look("other-page")
    scanner.finish()
    laptop.do("finish")
    assert words_of_the_phone(laptop) == ["BRIEF", "CHEF", "GIFT", "HANDY"]


def test_a_turn_that_ends_without_wi_fi_counts_when_it_is_back(party):
    phone, (laptop,) = begin(party, 1, "--seconds", 8)
    party.wifi.unplug()
    phone.slide("BRIEF")
    phone.sees("Reconnecting…")
    assert laptop.until_phase("results")["awaiting"]
    phone.sees("The table cannot be reached.")
    phone.look("unreachable")
    party.wifi.plug_in()
    assert words_of_the_phone(laptop) == ["BRIEF", "CHEF"]
    phone.sees("You win!")


@pytest.mark.parametrize("mishap", ["SIGKILL", "SIGSTOP"], ids=["killed", "frozen"])
def test_the_page_moves_on_when_its_gateway_fails(party, mishap):
    phone, (gateway, *others) = begin(party, 3)
    gateway.process.send_signal(signal.Signals[mishap])
    phone.enter("BRIEF")
    assert gateway.machine.address in phone.page.url
    phone.finish()
    for player in others:
        player.do("finish")
        player.do("remove", player=gateway.view["me"])
    phone.wait(".results")
    phone.page.wait_for_url(lambda url: gateway.machine.address not in url)
    phone.page.reload()
    phone.sees("You are ahead so far")
    assert phone.texts(".fold.me .chips span") == ["BRIEF", "CHEF"]


def test_a_phone_is_removed_like_anybody_or_leaves_and_comes_back(party):
    (laptop,) = party.wordz(1, "--phones")
    fay, gus = (party.phone(SMALL).sit(link(laptop), name) for name in ("Fay", "Gus"))
    fay.tap("Menu")
    fay.tap("Leave")
    fay.tap("Sit down again")
    fay.tap("Sit down")
    fay.tap("Remove Gus")
    fay.look("vote-to-remove")
    fay.tap("Vote to remove")
    fay.sees("1 vote to remove")
    laptop.do("remove", player=laptop.until_online(3)["players"][1]["id"])
    for _ in ("at once", "after a reload"):
        gus.sees("The players at this table have removed you from it.")
        gus.page.reload()
    gus.wait("[role=alert]")
    gus.look("removed")


def test_a_stale_code_and_an_old_browser_each_get_a_sentence(party):
    (laptop,) = party.wordz(1, "--phones")
    phone, old = party.phone(SMALL), party.phone(SMALL)
    phone.page.goto(f"{link(laptop).partition('#')[0]}#abcdefghij")
    phone.sees("That code is for a table that is no longer here.")
    phone.look("stale")
    phone.tap("Join the table that is here now")
    phone.sees("Your name")
    old.page.add_init_script("delete window.HTMLDialogElement")
    old.page.goto(link(laptop))
    old.sees("This browser is too old for LAN Words.")
    old.look("too-old")
