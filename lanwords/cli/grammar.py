"""The command line's grammar. Each command's module is imported only when it runs."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from lanwords import __version__
from lanwords.core.game_parts import Flag
from lanwords.core.game_types import SKILLS
from lanwords.core.text import one_line
from lanwords.games.registry import GAMES
from lanwords.store.library import languages
from lanwords.table.model import MAX_MATCH_ROUNDS, MAX_PLAYERS
from lanwords.table.tournament import USUAL_HEATS

WRONG_CALL = 2


class Parser(argparse.ArgumentParser):
    """Reports a wrong call in one line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        self.exit(WRONG_CALL, f"{self.prog}: {one_line(message, 300)} (see '{self.prog} --help').\n")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argparse type for a whole number in this range."""

    def number(text: str) -> int:
        if not text.strip().removeprefix("-").isdecimal() or len(text) > 30 or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return number


def read(arguments: Sequence[str], defaults: argparse.Namespace) -> argparse.Namespace:
    """Parses the arguments. A wrong call exits with the status `WRONG_CALL`."""
    # Suppressed defaults let these options stand before or after the command.
    common = Parser(add_help=False, argument_default=argparse.SUPPRESS)
    common.add_argument("--data-dir", type=Path, metavar="DIR", help="keep settings, seats and the log here")
    common.add_argument("--loopback", action="store_true", help="stay on this machine")
    player = Parser(add_help=False, argument_default=argparse.SUPPRESS)
    player.add_argument("--name", metavar="N", help="the player's name")
    player.add_argument("--join", metavar="ADDRESS", help="go to the table at HOST:PORT or HOST")

    description = "Word games for people in one room. With no command, opens the window."
    root = Parser(prog="lanwords", description=description, parents=[common, player])
    root.add_argument("--version", action="version", version=f"lanwords {__version__}")
    root.add_argument("--tray", action="store_true", help="start in the tray, without opening the window")
    root.add_argument(
        "--big-screen", action="store_true", help="with --join: fill the screen, and only show the table"
    )
    commands = root.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, about: str, *parents: Parser) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=about, description=about, parents=[common, *parents])

    seat = command("seat", "a player without a window: JSON lines in and out", player)
    seat.add_argument("--phones", action="store_true", help="let phones in")
    _table_options(seat)
    host = command("host", "keep a table open for phones and apps, without a window or a seat")
    host.set_defaults(new=True, code=None)
    _founding_options(host)
    bot = command("bot", "bots that take seats and are always ready", player)
    bot.add_argument("--skill", choices=SKILLS, type=str.lower, default="fair", help="default: fair")
    bot.add_argument("--count", type=whole_number(1, MAX_PLAYERS), default=1, metavar="N", help="how many")
    _table_options(bot)
    _json(command("tables", "list the tables nearby"))
    command("doctor", "say what this machine can see of the network, and what to try")
    command("smoke-test", "open the window, load every resource and play a short round on this machine")
    history = command("history", "list finished games, newest first")
    _json(history)
    history.add_argument("--csv", type=Path, metavar="FILE", help="save them as a spreadsheet")
    history.add_argument("--standings", type=Path, metavar="FILE", help="save the last match or tournament so")
    history.add_argument("--unfinished", action="store_true", help="also list games that never ended")

    board = command("board", "print Wordz boards, one a line")
    seed = board.add_mutually_exclusive_group()
    seed.add_argument("--today", action="store_true", help="the board of the day")
    seed.add_argument("--seed", type=whole_number(-(2**63), 2**63), metavar="N", help="default: a random one")
    board.add_argument("--count", type=whole_number(0, 10**6), default=1, metavar="K", help="for seeds N, N+1, ...")
    _language(board, "en")
    solve = command("solve", "list a board's words")
    solve.add_argument("file", metavar="FILE", help="a board as JSON, or - for standard input")
    _language(solve, "en")
    _json(solve)
    about = "say whether each is a word"
    words = command("words", "look words up").add_subparsers(metavar="ACTION", required=True)
    check = words.add_parser("check", help=about, description=about, parents=[common])
    check.add_argument("words", nargs="*", metavar="WORD", help="default: the lines of standard input")
    _language(check, "en")
    _deck_actions(command("deck", "check, list and import decks of Word Jumble"), common)
    _league_actions(command("league", "an office league: one board a day, and a ladder"), common)

    options = root.parse_args(arguments, defaults)
    if getattr(options, "new", False) and (options.join or options.code):
        root.error("--new founds a table, so it goes with neither --join nor --code")
    if options.big_screen and (options.command or not options.join):
        root.error("--big-screen opens the window at the table that --join names")
    if options.command == "bot" and options.watch:
        root.error("a bot plays, so it does not take --watch")
    if options.command in ("seat", "bot", "host"):
        _imply_game(root, options)
    return options


def _game_flags() -> dict[Flag, list[str]]:
    """Each flag that sets a game's option, and the games that have it. Of two with one name, the first counts."""
    flags: dict[str, tuple[Flag, list[str]]] = {}
    for game in GAMES:
        for flag in game.script.flags:
            flags.setdefault(flag.name, (flag, []))[1].append(game.name)
    return dict(flags.values())


def _imply_game(root: Parser, options: argparse.Namespace) -> None:
    """An option of one game chooses that game for a table that is founded."""
    given = {flag: games for flag, games in _game_flags().items() if getattr(options, flag.option) is not None}
    options.founded_game = options.game or min(given.values(), key=len, default=[GAMES[0].name])[0]
    for flag, games in given.items():
        if options.founded_game not in games:
            root.error(f"--{flag.name} is an option of {' and '.join(games)}, not of {options.founded_game}")


def _deck_actions(parser: argparse.ArgumentParser, common: Parser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)

    def action(name: str, about: str, deck: str = "", file: str = "") -> argparse.ArgumentParser:
        made = actions.add_parser(name, help=about, description=about, parents=[common])
        if deck:
            made.add_argument("deck", metavar="DECK", help=deck)
        if file:
            made.add_argument("file", type=Path, metavar="FILE", help=file)
        return made

    check = action("check", "print a deck's cards, or every faulty row", deck="a file, or a deck's name")
    listing = action("list", "list the built-in decks and your own")
    bring = action("import", "keep a file as a deck of your own", file="a list, CSV, xlsx, xls, ods or kvtml")
    bring.add_argument("--name", dest="deck_name", default="", metavar="N", help="default: the file's")
    export = action("export", "save a deck as a spreadsheet", deck="a file, or a deck's name", file="an .xlsx")
    action("template", "save a spreadsheet to fill in", file="an .xlsx")
    action("remove", "delete a deck of your own", deck="its name")
    for subparser in (check, listing, bring):
        _json(subparser)
    for subparser in (check, bring, export):
        _language(subparser, None)
        subparser.add_argument("--encoding", metavar="E", help="of a text file, such as mac_roman or cp1250")
        subparser.add_argument("--skip-faulty", action="store_true", help="keep the good rows, and name the others")


def _league_actions(parser: argparse.ArgumentParser, common: Parser) -> None:
    common = Parser(add_help=False, parents=[common])
    for each in (parser, common):
        each.add_argument("--league", metavar="NAME", default=argparse.SUPPRESS, help="if you are in several")
    parser.set_defaults(league=None)
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)

    def action(name: str, about: str) -> argparse.ArgumentParser:
        return actions.add_parser(name, help=about, description=about, parents=[common])

    new = action("new", "found a league")
    new.add_argument("league_name", metavar="NAME")
    new.add_argument("--seconds", type=whole_number(1, 3600), default=120, metavar="N", help="of a turn")
    _language(new, "en")
    action("invite", "print a code, and let people in with it until interrupted")
    join = action("join", "join the league nearby that shows this code")
    join.add_argument("code", metavar="CODE")
    join.add_argument("--spare", action="store_true", help="only to keep its records: count as no member")
    action("play", "today's turn: JSON lines in and out, as with seat")
    action("sync", "swap records with the members nearby")
    action("keep", "do so until interrupted")
    _json(action("show", "today's board and the week's ladder"))
    export, bring = action("export", "save the records as a file"), action("import", "take in such a file")
    export.add_argument("--with-key", action="store_true", help="let whoever imports it join")
    for subparser in (export, bring):
        subparser.add_argument("file", type=Path, metavar="FILE")
    for subparser in (new, join, bring):
        subparser.add_argument("--name", metavar="PLAYER", default=argparse.SUPPRESS, help="your name in it")
    action("leave", "leave it, and delete your copy")


def _json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def _language(parser: argparse.ArgumentParser, default: str | None) -> None:
    parser.add_argument(
        "--language", choices=list(languages()), type=str.lower, default=default, help="default: en"
    )


def _table_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--new", action="store_true", help="found a table, whatever is nearby")
    parser.add_argument("--code", help="open a private table")
    parser.add_argument("--watch", action="store_true", help="only look on")
    _founding_options(parser)


def _founding_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", choices=[game.name for game in GAMES], type=str.lower)
    _language(parser, None)
    founding = parser.add_argument_group("if it founds the table")
    founding.add_argument("--table-name", metavar="NAME", default="")
    founding.add_argument(
        "--players", type=whole_number(1, MAX_PLAYERS), default=1, metavar="N", help="wait for so many"
    )
    founding.add_argument("--private", action="store_true", help="joining takes a code; implies --new")
    founding.add_argument("--organiser", action="store_true", help="run it: only you set it up and start")
    series = founding.add_mutually_exclusive_group()
    series.add_argument(
        "--rounds", type=whole_number(1, MAX_MATCH_ROUNDS), metavar="N", help="play a match of so many"
    )
    series.add_argument(
        "--tournament",
        type=whole_number(1, MAX_MATCH_ROUNDS - 1),
        nargs="?",
        const=USUAL_HEATS,
        metavar="N",
        help=f"play so many heats, then a final; default: {USUAL_HEATS}",
    )
    for flag in _game_flags():
        founding.add_argument(f"--{flag.name}", dest=flag.option, help=flag.help, **_value_of(flag))


def _value_of(flag: Flag) -> dict[str, Any]:
    if isinstance(flag.takes, bool):
        return {"action": "store_const", "const": flag.takes}
    if isinstance(flag.takes, range):
        return {"type": whole_number(flag.takes[0], flag.takes[-1]), "metavar": "N"}
    return {"metavar": flag.takes}
