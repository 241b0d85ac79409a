"""A teacher's list, played by thumb."""

from tests.apps import LANWORDS, Process
from tests.phones.browser import SMALL


def test_one_word_cards_have_their_signs_ready_and_no_pool(party, children):
    (deck := party.folder / "list.txt").write_text("merry-go-round\tA ride at the fair\n")
    options = ("--data-dir", party.folder / "spare", "--deck", deck, "--goal", 1)
    children.append(host := Process([*party.machine("spare").prefix, *LANWORDS, "host", *options]))
    host.wait_for(lambda: host.lines)
    address = host.lines[0]["text"].strip()
    fay, gus = party.phone().sit(address, "Fay"), party.phone(SMALL, color_scheme="light").sit(address, "Gus")
    fay.sees("2 players at the table")
    for phone in (fay, gus):
        phone.tap("Ready")
    gus.wait(".slots .sign")
    assert (gus.texts(".slots .sign"), "".join(gus.texts(".pool"))) == (["-", "-"], "")
    gus.lay("MERRYGOROUND")
    fay.look("one-word")
    gus.look("one-word-small")
    gus.tap("Done!")
    fay.sees("MERRY-GO-ROUND")
    fay.look("one-word-answer")
