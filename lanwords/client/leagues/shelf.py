"""The leagues that a data folder is in: founding, entering and leaving one, and its file. It needs no network."""

import secrets
import time
from collections.abc import Iterator
from pathlib import Path

from lanwords.core.errors import Problem
from lanwords.core.text import one_line
from lanwords.league import parcel
from lanwords.league.facts import Charter
from lanwords.league.league import League
from lanwords.league.reasons import LeagueReason
from lanwords.league.tries import Moment
from lanwords.protocol.wire.codes import KEY_BYTES
from lanwords.store.atomic import write_whole
from lanwords.store.leagues.database import LeagueDatabase
from lanwords.store.leagues.membership import Membership, MembershipFiles
from lanwords.store.reasons import FileReason
from lanwords.store.seats import main_secret
from lanwords.system import now
from lanwords.table.model import MAX_NAME_LENGTH, MAX_TABLE_NAME_LENGTH, Profile
from lanwords.words.lexicon import Library

MAX_LEAGUES = 8


def present_moment() -> Moment:
    return Moment(time.time(), now())


class Shelf:
    """One thread uses it. Its methods wait for the disk, and raise a `Problem`."""

    def __init__(self, folder: Path, library: Library) -> None:
        self.leagues: dict[str, League] = {}
        self._folder, self._library = folder, library
        self._files = MembershipFiles(folder)
        self._stamps: dict[str, int] = {}

    def refresh(self) -> None:
        """Follows what other apps on this folder have joined or left."""
        if (stamps := self._files.stamps()) == self._stamps:
            return
        for id in self.leagues.keys() - stamps.keys():
            self.leagues.pop(id).database.close()
        self._files.sweep()
        for id in [id for id in stamps if stamps[id] != self._stamps.get(id)]:
            try:
                membership = self._files.load(id)
            except OSError:  # a virus scanner may hold it, so the next call tries again
                del stamps[id]
            else:
                if membership:
                    self._open(membership)
        self._stamps = stamps

    def get(self, id: str) -> League:
        if id not in self.leagues:
            raise Problem(LeagueReason.NO_LEAGUE())
        return self.leagues[id]

    def pick(self, name: str | None) -> League:
        """By its name in any case, or by its id. Without a name, the only one."""
        names = dict(self._names())
        known = ", ".join(names[id] if list(names.values()).count(names[id]) == 1 else id for id in names)
        wanted = one_line(name or "", MAX_TABLE_NAME_LENGTH).casefold()
        found = [id for id in names if name is None or wanted in (id, names[id].casefold())]
        if len(found) == 1:
            return self.leagues[found[0]]
        if found:
            raise Problem(LeagueReason.WHICH_LEAGUE(known=known))
        raise Problem(LeagueReason.NO_SUCH_LEAGUE(name=wanted, known=known) if names else LeagueReason.NO_LEAGUE())

    def found(self, name: str, player: Profile, language: str, seconds: int) -> League:
        """Its days follow this machine's time zone, as that is now."""
        if not (name := one_line(name, MAX_TABLE_NAME_LENGTH)):
            raise Problem(LeagueReason.LEAGUE_NEEDS_NAME())
        if name.casefold() in (other.casefold() for _, other in self._names()):
            raise Problem(LeagueReason.LEAGUE_NAME_TAKEN(name=name))
        self._library.lexicon(language)
        membership = self._new_membership(secrets.token_bytes(KEY_BYTES), player)
        self._files.make_folder()
        league = League(membership, LeagueDatabase(self._files.database(membership.id)), self._library)
        league.found(Charter(name, language, seconds, time.localtime().tm_gmtoff))
        self._files.save(membership)  # last, so that a kill leaves no league without a charter
        self.leagues[league.id] = league
        return league

    def enter(self, key: bytes, player: Profile) -> League:
        """Makes room for the league that has this key. `complete_entry` follows once its first records are here."""
        if known := next((one for one in self.leagues.values() if one.membership.key == key), None):
            return known
        self._files.save(membership := self._new_membership(key, player))
        return self._open(membership)

    def complete_entry(self, league: League) -> None:
        was_member = league.me in league.members
        try:
            if league.charter is None:
                raise Problem(LeagueReason.LEAGUE_NOT_FETCHED())
            league.introduce_me(anew=True)
        except Problem:
            if not was_member and not league.notes.tries():
                self.remove(league)
            raise

    def change(self, league: League, **changes: object) -> None:
        """Of the membership."""
        if (membership := league.membership.but(**changes)) != league.membership:
            self._files.save(membership)
            league.membership = membership

    def remove(self, league: League) -> None:
        league.database.close()
        self._files.remove(league.id)
        self.leagues.pop(league.id, None)

    def export(self, league: League, path: Path, with_key: bool) -> None:
        try:
            write_whole(path, parcel.pack(league, with_key))
        except OSError as error:
            raise Problem(FileReason.UNWRITABLE(name=path, cause=error.strerror)) from None

    def import_file(self, path: Path, player: Profile) -> tuple[League, int]:
        """With how many records were new. Of a damaged file, the weeks that can be read are kept."""
        name = one_line(path.name, 80)
        opened = parcel.open_parcel(_read(path, name), name)
        league = self.leagues.get(opened.league)
        is_newcomer = league is None
        if league is None and opened.key is None:
            raise Problem(LeagueReason.FILE_OF_ANOTHER_LEAGUE(name=name))
        league = league or self.enter(opened.key or b"", player)
        gained, is_whole = 0, opened.is_whole
        for records in parcel.unseal(opened.sealed, league.membership.key):
            gained += league.records.take(records or ())
            is_whole &= records is not None
        if is_newcomer and league.charter:
            self.complete_entry(league)
        elif is_newcomer:
            self.remove(league)
        if not is_whole or league.id not in self.leagues:
            raise Problem(LeagueReason.LEAGUE_FILE_DAMAGED(name=name))
        return league, gained

    def close(self) -> None:
        for league in self.leagues.values():
            league.database.close()

    def _open(self, membership: Membership) -> League:
        if membership.id not in self.leagues:
            database = LeagueDatabase(self._files.database(membership.id))
            self.leagues[membership.id] = League(membership, database, self._library)
        self.leagues[membership.id].membership = membership
        return self.leagues[membership.id]

    def _new_membership(self, key: bytes, player: Profile) -> Membership:
        if len(self.leagues) >= MAX_LEAGUES:
            raise Problem(LeagueReason.TOO_MANY_LEAGUES(limit=MAX_LEAGUES))
        return Membership(key, main_secret(self._folder), one_line(player.name, MAX_NAME_LENGTH), player.colour)

    def _names(self) -> Iterator[tuple[str, str]]:
        """One that cannot be read goes by its id."""
        for id, league in sorted(self.leagues.items()):
            try:
                yield id, one_line(league.charter.name, MAX_TABLE_NAME_LENGTH) if league.charter else id
            except Problem:
                yield id, id


def _read(path: Path, name: str) -> bytes:
    try:
        with path.open("rb") as file:
            start = file.read(100)
            parcel.open_parcel(start, name)
            data = start + file.read(parcel.MAX_MB * 1_000_000)
            if file.read(1):
                raise Problem(FileReason.FILE_TOO_LARGE(name=name, limit=parcel.MAX_MB))
            return data
    except OSError as error:
        raise Problem(FileReason.UNREADABLE(name=name, cause=error.strerror)) from None
