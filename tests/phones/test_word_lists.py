"""A teacher's list, played by thumb."""

from tests.apps import LANWORDS, Process
from tests.phones.browser import SMALL

LIST = {"A cold dessert": "ice cream", "A ride at the fair": "merry-go-round"}


def test_one_word_cards_have_their_signs_ready_and_no_pool(party, children):
    (deck := party.folder / "list.txt").write_text("".join(f"{word}\t{clue}\n" for clue, word in LIST.items()))
    options = ("--data-dir", party.folder / "spare", "--deck", deck, "--goal", 2)
    children.append(host := Process([*party.machine("spare").prefix, *LANWORDS, "host", *options]))
    host.wait_for(lambda: host.lines)
    address = host.lines[0]["text"].strip()
    fay, gus = party.phone().sit(address, "Fay"), party.phone(SMALL, color_scheme="light").sit(address, "Gus")
    fay.sees("2 players at the table")
    for phone in (fay, gus):
        phone.tap("Ready")
    for _ in LIST:
        gus.wait(".slots .sign")
        word = LIST[gus.texts(".card h1")[0]]
        assert gus.texts(".slots .sign") == [sign for sign in word if not sign.isalpha()]
        assert not gus.texts(".pool .tile")
        gus.lay("".join(filter(str.isalpha, word.upper())))
        fay.look(f"one-word-{len(word)}")
        gus.look(f"one-word-{len(word)}-small")
        gus.tap("Done!")
        fay.sees(word.upper())
        fay.look(f"one-word-{len(word)}-answer")
    fay.sees("Gus wins!")
