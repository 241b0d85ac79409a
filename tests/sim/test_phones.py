"""Phones at a simulated table."""

import pytest

from lanwords.core.keys import Signer
from lanwords.games.jumble import model as jumble
from lanwords.games.wordz.model import Finish, Options
from lanwords.protocol.reasons import SessionReason
from lanwords.protocol.wire.guests import Relay, SeatGuest, claim_text
from lanwords.table import actions as act
from lanwords.table.model import Profile
from lanwords.table.reasons import TableReason
from tests.example import BOARD, path
from tests.games.jumble.table import bringing
from tests.sim.chaos import ANSWERS, DECK
from tests.sim.phone import Phone
from tests.sim.test_cases import enter
from tests.sim.world import World


def gather(laptops, phones, *table, gateway=0):
    world = World()
    apps = world.gather(laptops, *(table or [Options(board=BOARD, seconds=60)]))
    world.announce()
    apps[0].submit(act.LetPhonesIn())
    world.expect(lambda: all(app.scene.phones for app in apps), 2)
    for _ in range(phones):
        world.phones.append(Phone(world, apps[gateway]))
    world.expect(lambda: all(phone.parts for phone in world.phones), 2)
    return world, apps, world.phones


def begin(laptops, phones, gateway=0):
    world, apps, phones = gather(laptops, phones, gateway=gateway)
    for app in apps:
        app.submit(act.Ready())
    for phone in phones:
        phone.act(act.Ready())
    world.expect(lambda: all(phone.is_in_turn for phone in phones), 4)
    return world, apps, phones


def scores(app):
    return [player.score for player in app.view.players]


def test_phones_have_no_part_in_electing_the_host():
    world, (host, gateway, other), phones = begin(3, 5, gateway=1)
    assert len(host.node.state.voters) == 3
    gateway.freeze()
    world.run(0.1)
    enter(host, "CHEF")
    phones[0].enter(path("BRIEF"))
    world.expect(lambda: not host.scene.pending, 0.1)
    world.expect(lambda: "BRIEF" in phones[0].parts["words"], 2)
    assert phones[0].socket.app in (host, other)


def test_one_laptop_and_24_phones_make_a_table_and_only_its_own_game_is_in_its_history():
    world, (laptop,), phones = begin(1, 24)
    for phone in phones:
        phone.enter(path("CHEF"))
    phones[-1].enter(path("BRIEF"))
    for phone in phones:
        phone.finish(phone.turn)
    laptop.play(Finish())
    world.expect(lambda: all(phone.is_at_rest for phone in phones) and not laptop.view.awaiting, 3)
    assert sorted(scores(laptop)) == [0] * 24 + [6]
    world.run(2)
    assert [entry.game.me for entries in laptop.history.games.values() for entry in entries] == [laptop.seat]


def test_five_seconds_of_silence_cost_a_phone_neither_ready_nor_time():
    world, (laptop,), (phone,) = gather(1, 1)
    phone.act(act.Ready())
    world.run(0.1)
    world.network.cut([phone], [laptop])
    world.run(1)
    laptop.submit(act.Ready())
    world.run(4)
    world.network.heal()
    world.expect(lambda: phone.is_in_turn, 1.5)
    world.run(59.5)
    phone.enter(path("BRIEF"))
    world.expect(lambda: laptop.view.phase == "results" and not laptop.view.awaiting, 3)
    assert scores(laptop) == [0, 6]


def test_a_phone_that_was_locked_for_a_whole_round_ends_its_turn_on_waking():
    world, (laptop,), (phone,) = gather(1, 1)
    phone.act(act.Ready())
    laptop.submit(act.Ready())
    world.run(0.1)
    phone.lock()
    world.expect(lambda: laptop.view.awaiting, 90)
    phone.unlock()
    world.expect(lambda: not laptop.view.awaiting and "reveal" in phone.parts, 2)


def test_a_phone_s_turn_survives_a_power_cut_of_its_only_gateway():
    world, (laptop,), (phone,) = begin(1, 1)
    phone.enter(path("CHEF"))
    world.run(1)
    laptop.kill(power_off=True)
    phone.enter(path("BRIEF"))
    world.run(5)
    laptop.come_back()
    world.expect(lambda: phone.silence < 0.5 and len(phone.parts["words"]) == 2, 10)
    world.expect(lambda: laptop.view.phase == "results" and not laptop.view.awaiting, 90)
    assert scores(laptop) == [0, 9]


def test_the_quicker_call_wins_a_card_although_its_phone_is_heard_later():
    world, (laptop,), (phone,) = gather(1, 1, jumble.Options(own=True), "jumble", bringing(DECK))
    phone.act(act.Ready())
    laptop.submit(act.Ready())
    world.expect(lambda: "rack" in phone.parts, 10)
    world.network.cut([phone], [laptop])
    world.run(1)
    phone.play(jumble.Lay(1, ANSWERS["".join(sorted(phone.parts["rack"]["words"][0][0]))]))
    phone.play(jumble.Done(1))
    world.run(1)
    laptop.play(jumble.Lay(1, ANSWERS["".join(sorted(laptop.view.game_view.my_scrambles[0]))]))
    laptop.play(jumble.Done(1))
    world.run(2)
    world.network.heal()
    world.expect(lambda: laptop.view.game_view.last, 2)
    assert laptop.view.game_view.last.winner == phone.seat


def test_phones_that_one_half_has_let_in_stay_when_the_halves_meet():
    world = World()
    *others, lone = world.gather(3)
    world.network.cut([lone], others)
    world.expect(lambda: lone.hosts, 10)
    lone.submit(act.LetPhonesIn())
    world.run(0.1)
    phone = Phone(world, lone)
    world.expect(lambda: phone.parts, 1)
    world.network.heal()
    world.expect(lambda: all(app.scene.phones and len(app.view.present) == 4 for app in world.apps), 10)


def test_phones_are_shut_out_only_between_rounds():
    world, (laptop,), (phone,) = begin(1, 1)
    laptop.submit(act.LetPhonesIn(False))
    phone.finish(phone.turn)
    laptop.play(Finish())
    world.expect(lambda: laptop.view.phase == "results", 1)
    assert TableReason.PHONES_ARE_PLAYING() in dict(laptop.answers).values()
    laptop.submit(act.LetPhonesIn(False))
    world.expect(lambda: laptop.scene.phones is None and phone.socket is None, 1)


@pytest.mark.parametrize("forgery", ["signature", "another gateway's claim", "relay"])
def test_no_other_member_can_take_or_use_a_phone_s_seat(forgery):
    world, (gateway, thief), (phone,) = gather(2, 1)
    signer, answers = Signer(phone.secret), []
    order = {
        "signature": SeatGuest(signer.key, bytes(64), 99, Profile("Thief")),
        "another gateway's claim": SeatGuest(
            signer.key, signer.sign(claim_text(gateway.node.me.member, 99)), 99, Profile("Thief")
        ),
        "relay": Relay(phone.seat, 1, True, ((99, act.Leave()),)),
    }[forgery]
    thief.session.relay(order, answers.append)
    world.expect(lambda: answers, 1)
    assert answers == [None if forgery == "relay" else SessionReason.SEAT_ON_OTHER_PAGE()]
    assert gateway.node.state.guests[phone.seat].gateway == gateway.node.me.member
