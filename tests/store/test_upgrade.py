"""What the released app stored opens whole."""

import json
import shutil
from pathlib import Path

import pytest

from lanwords.__main__ import main
from lanwords.games.jumble.decks.deck import card_key
from lanwords.games.jumble.files.built_in import BuiltInDecks
from lanwords.games.jumble.files.own_decks import OwnDecks
from lanwords.protocol.wire.identity import Identity
from lanwords.store.history.database import HistoryFile
from lanwords.store.seats import take_seat_file
from lanwords.store.settings import Settings, settings_file
from lanwords.store.writer import writer_for
from tests.past import entry, keep

RELEASED = Path(__file__).with_name("released")
OLD_GAMES = json.loads((RELEASED / "history.json").read_bytes())
IDS = {player["name"]: player["id"] for game in OLD_GAMES for player in game["players"]}


@pytest.fixture
def folder(tmp_path):
    yield shutil.copytree(RELEASED / "data", folder := tmp_path / "data")
    assert writer_for(folder).flush() and not list(folder.rglob("*.damaged*"))


def test_the_settings_the_deck_and_the_seen_cards(folder):
    assert settings_file(folder).load() == Settings(
        "Zoë", 3, frozenset({"tun0"}), "light", True, False, "de", "en", frozenset({"wordz"})
    )
    (deck,) = OwnDecks(folder).all()
    assert (deck.name, len(deck.cards), deck.cards[2].words) == ("quiz", 3, ("eerie", "geese", "levee", "melee"))
    (seen,) = BuiltInDecks(folder).seen()
    assert seen in [card_key(card.definition) for card in deck.cards]


@pytest.mark.parametrize("migrated", [False, True])
def test_the_history_keeps_every_field_and_value(folder, capsys, migrated):
    if migrated:
        keep(HistoryFile(folder), [entry(0, ended=0)])
    assert main(["history", "--json", "--data-dir", str(folder)]) == 0
    out, errors = capsys.readouterr()
    games = json.loads(out)
    assert (len(games), errors) == (len(OLD_GAMES) + migrated, "")
    for old, new in zip(OLD_GAMES, games, strict=False):
        assert {field: new[field] for field in old} == old
        assert [new[field] for field in ("awaiting", "series", "amended", "unfinished")] == [[], None, False, False]


def test_the_player_with_the_most_games_is_the_same_person(folder):
    record = take_seat_file(folder, "player", settings_file(folder).load().name)
    record.release()
    assert (record.path.stem, Identity(record.saved.secret, "").seat) == ("player-2", IDS["Zoë"])


def test_the_kept_seat_returns_to_its_own_key(folder):
    record = take_seat_file(folder, "player", "Ann")
    record.release()
    assert Identity(record.saved.secret, "").seat == IDS["Ann"]
    assert (record.saved.table.table, record.saved.keys.code) == ("awgsyv0k", "S9NG63")
