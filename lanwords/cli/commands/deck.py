"""lanwords deck: check, list, import, export and remove decks of Word Jumble."""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path

from lanwords.cli.reasons import CommandReason
from lanwords.core.errors import Problem
from lanwords.core.text import one_line
from lanwords.games.jumble.decks.deck import MAX_DECK_NAME_LENGTH, Deck
from lanwords.games.jumble.decks.signs import tiles_of
from lanwords.games.jumble.files.built_in import built_in
from lanwords.games.jumble.files.deck_files import TEMPLATE, read_draft, write_deck
from lanwords.games.jumble.files.lookup import named_deck
from lanwords.games.jumble.files.own_decks import OwnDecks
from lanwords.store.folders import data_folder
from lanwords.store.library import BuiltInLibrary
from lanwords.store.spreadsheets.reading import WrongEncoding


def run(options: Namespace) -> None:
    match options.action:
        case "check":
            _check(_find(options), options.json)
        case "list":
            _list([*built_in(), *_own(options).all()], options.json)
        case "import":
            deck = _read(options.file, options)
            deck = deck.but(name=one_line(options.deck_name, MAX_DECK_NAME_LENGTH) or deck.name)
            _list([_own(options).add(deck)], options.json)
        case "export":
            write_deck(_xlsx(options.file), _find(options).cards)
        case "template":
            if os.path.lexists(options.file):
                raise Problem(CommandReason.FILE_EXISTS(name=one_line(options.file.name, 80)))
            write_deck(_xlsx(options.file), TEMPLATE)
        case "remove":
            _own(options).remove(options.deck)


def _find(options: Namespace) -> Deck:
    return named_deck(options.deck, data_folder(options.data_dir)) or _read(Path(options.deck), options)


def _own(options: Namespace) -> OwnDecks:
    return OwnDecks(data_folder(options.data_dir))


def _read(path: Path, options: Namespace) -> Deck:
    """Tells on standard error of whatever was guessed or left out."""
    lexicon = BuiltInLibrary().lexicon(options.language or "en")
    try:
        draft = read_draft(path, lexicon, options.encoding)
    except WrongEncoding as problem:
        raise Problem(CommandReason.GIVE_THE_ENCODING(cause=problem)) from None
    deck = draft.deck(lexicon, options.skip_faulty)
    for line in draft.report():
        print(line, file=sys.stderr)
    return deck


def _xlsx(path: Path) -> Path:
    if path.suffix.lower() != ".xlsx":
        raise Problem(CommandReason.NOT_XLSX())
    return path


def _check(deck: Deck, as_json: bool) -> None:
    alphabet = BuiltInLibrary().lexicon(deck.language).alphabet
    cards = [(card.definition, [tiles_of(word, alphabet) for word in card.words]) for card in deck.cards]
    if as_json:
        listed = [{"definition": definition, "words": words} for definition, words in cards]
        print(json.dumps({"cards": listed}, ensure_ascii=False))
    else:
        for definition, words in cards:
            print(definition, *words, sep="\t")


def _list(decks: list[Deck], as_json: bool) -> None:
    if as_json:
        fields = ("name", "language", "level", "own")
        listed = [{name: getattr(deck, name) for name in fields} | {"cards": len(deck.cards)} for deck in decks]
        print(json.dumps(listed, ensure_ascii=False))
    else:
        for deck in decks:
            cards = f"{len(deck.cards)} card{'s' * (len(deck.cards) != 1)}"
            print(
                one_line(deck.name, 80),
                deck.language,
                deck.level,
                cards,
                "own" if deck.own else "built in",
                sep="\t",
            )
