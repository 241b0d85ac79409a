"""lanwords league: founds, joins, plays and keeps an office league."""

import json
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from queue import SimpleQueue
from typing import NoReturn

from lanwords.cli.reasons import LeagueLine
from lanwords.cli.scripted_player import play_from_input
from lanwords.cli.table_flags import WAKE_EVERY
from lanwords.client import Client
from lanwords.client.events import Event
from lanwords.client.leagues.keeper import LeagueKeeper
from lanwords.client.leagues.shelf import Shelf, present_moment
from lanwords.client.requests import JoinRequest
from lanwords.core.errors import Problem
from lanwords.league.calendar import date_of
from lanwords.league.league import League
from lanwords.league.overview import Overview, overview
from lanwords.league.reasons import LeagueReason
from lanwords.present.league import text
from lanwords.present.league.reasons import LeagueNote
from lanwords.store.folders import data_folder
from lanwords.table.model import Profile


def run(options: Namespace) -> None:
    events: SimpleQueue[Event | bytes] = SimpleQueue()
    emit = events.put if options.action == "play" else lambda _event: None
    with closing(Client(data_folder(options.data_dir), options.loopback, emit)) as client:
        player = Profile(options.name or client.player_name, client.settings.colour)
        if options.action in ("new", "show", "export", "import"):
            with closing(Shelf(client.folder, client.library)) as shelf:
                shelf.refresh()
                _on_the_shelf(options, shelf, player)
            return
        client.browse(True)
        keeper = client.leagues
        keeper.start()
        if options.action == "join":
            id = keeper.join(options.code, player)
            if options.spare:
                keeper.do(lambda shelf: (league := shelf.get(id)).retire(league.me, present_moment()))
            keeper.sync()
            print(LeagueLine.JOINED_LEAGUE(name=keeper.do(lambda shelf: _overview(shelf.get(id), 0)).name))
            print(LeagueNote.WHAT_COLLEAGUES_HOLD())
        elif options.action in ("sync", "keep"):
            _swap(options, client, keeper)
        else:
            id = keeper.do(lambda shelf: shelf.pick(options.league).id)
            if options.action == "invite":
                print(keeper.invite(id), LeagueLine.HOW_TO_JOIN(), sep="\n", flush=True)
                _until_interrupted(client)
            elif options.action == "leave":
                keeper.leave(id)
            else:
                client.sit(player, JoinRequest(league=id, paused=True))
                play_from_input(client, events)
                keeper.sync()
                if client.unsaved:
                    raise Problem(client.unsaved)


def _on_the_shelf(options: Namespace, shelf: Shelf, player: Profile) -> None:
    if options.action == "new":
        league = shelf.found(options.league_name, player, options.language, options.seconds)
        while league.deal_ahead(present_moment()):
            pass
        print(LeagueLine.FOUNDED_LEAGUE(name=_overview(league).name))
    elif options.action == "import":
        league, gained = shelf.import_file(options.file, player)
        print(LeagueLine.IMPORTED_RECORDS(name=_overview(league, 0).name, n=gained))
    elif options.action == "export":
        shelf.export(_tended(shelf.pick(options.league)), options.file, options.with_key)
    else:
        shown = _overview(shelf.pick(options.league))
        print(json.dumps(_as_json(shown), ensure_ascii=False) if options.json else "\n".join(_as_lines(shown)))


def _swap(options: Namespace, client: Client, keeper: LeagueKeeper) -> None:
    """Every league is swapped. `--league` only makes sure that this one is among them."""
    keeper.do(lambda shelf: shelf.pick(options.league or next(iter(shelf.leagues), None)))
    met = keeper.sync()
    print(LeagueLine.SWAPPED_RECORDS(machines=met, n=keeper.gained) if met else LeagueLine.NOBODY_MET(), flush=True)
    if news := keeper.news:
        if news.trouble:
            raise Problem(news.trouble)
        if news.is_a_clock_off:
            print(LeagueNote.A_CLOCK_IS_OFF(), flush=True)
    if options.action == "keep":
        _until_interrupted(client)


def _until_interrupted(client: Client) -> NoReturn:
    client.browse(False)
    while True:
        time.sleep(WAKE_EVERY)


def _tended(league: League) -> League:
    league.recover()
    league.sign_overdue(present_moment())
    return league


def _overview(league: League, effort: int | None = None) -> Overview:
    if (found := overview(_tended(league), present_moment(), effort)) is None:
        raise Problem(LeagueReason.LEAGUE_NOT_FETCHED())
    return found


def _as_json(shown: Overview) -> dict[str, object]:
    return {
        "name": shown.name,
        "id": shown.id,
        "me": shown.me,
        "members": [
            {"id": one.id, "name": one.name, "retired": not one.active, "streak": one.streak}
            for one in shown.members.values()
        ],
        "days": [
            {"day": date_of(one.day).isoformat(), "played": one.played, "scores": one.scores} for one in shown.days
        ],
        "week": [{"id": row.id, "name": row.name, "points": row.points} for row in text.ladder_rows(shown)],
    }


def _as_lines(shown: Overview) -> Iterator[str]:
    yield shown.name
    yield str(text.todays_board(shown))
    for row in text.day_rows(shown, shown.days[0]):
        yield f"  {row.name}" if row.rank is None else f"  {row.rank:>2}. {row.name}: {row.points:g}"
    yield from (str(text.change_line(shown, change)) for change in shown.changes)
    yield str(LeagueNote.THIS_WEEK())
    for row in text.ladder_rows(shown):
        yield f"  {row.rank:>2}. {row.name}: {row.points:.2f}" if row.rank else f"      {row.name}"
