"""The promises about play: nothing is lost, nothing counts twice, and all agree. No fault excuses any of them."""

from collections import Counter, defaultdict
from contextlib import suppress

from lanwords.core.errors import BadData
from lanwords.core.records import Codec
from lanwords.games.registry import GAMES
from lanwords.games.wordz.model import Enter
from lanwords.games.wordz.records.facts import Admitted, Finished, Heard
from lanwords.games.wordz.records.history import read_details
from lanwords.results import facts, signed
from lanwords.results.facts import Moved
from lanwords.table import standings
from lanwords.table.openings import Opening

CODEC = Codec((*facts.RECORD_TYPES, *(kind for game in GAMES for kind in game.record_types)))
UNSYNCED_FOR = 1.0


class Promises:
    def __init__(self, world, fail):
        self.world, self.fail = world, fail
        self.entered = {}
        """(round, player, path): whether the player had seen that round's answers by then."""
        self.entered_at = {}
        self.safe = set()
        self.saw_answers = set()
        self.finished_games = set()
        self.stacks = defaultdict(list)
        self._opened = {}

    def played(self, app, action):
        if isinstance(action.move, Enter):
            word = (action.round_id, app.seat, action.move.path)
            self.entered_at.setdefault(word, self.world.clock.now)
            self.entered.setdefault(word, (action.round_id, app) in self.saw_answers)

    def called_safe(self, app, word):
        if word not in self.safe and not app.disk.full:
            self.safe.add(word)
            if word not in self._words_on(app.disk, word[0]):
                self.fail(f"safe word not on disk: {app} was told that {word} is safe")

    def shown(self, app, view):
        seen = view.game_view
        if view.game == "wordz" and seen and (seen.missed or view.phase == "results"):
            self.saw_answers.add((view.round_id, app))
        if view.game == "jumble" and seen and seen.mine:
            round = view.round_id[:16]
            self.stacks[app, round].append((self.world.clock.now, seen.mine.stack))
            if view.phase == "results" and app.journal.summaries.get(round) and app.journal.summaries[round].begun:
                ends = (one.fact for one in self._facts_on(app.disk, round) if getattr(one.fact, "ending", ""))
                if not any(end.group == view.player(view.me).group for end in ends):
                    self.fail(f"result not on disk: {app} shows the end of {round}")
                self.finished_games.add((app, round, _scores(seen.players)))

    def filed(self, app, filing):
        if filing.entries:
            self.saw_answers.add((filing.source, app))
        round = app.node and app.node.state and app.node.state.table.rounds.get(filing.source)
        if filing.entries and round and round.over and round.game == "wordz":
            kept = Counter(word.player for word in read_details(filing.entries[0].details).words)
            for player in set(filing.entries[0].game.awaiting) & round.state.turns.keys():
                if kept[player] < len(round.state.turns[player].words.keys() & round.state.solution):
                    self.fail(f"safe word lost: the table has words of {player} that the history of {app} lacks")

    def crashed(self, app):
        """A card, unlike a word or a result, is shown before it is on the disk."""
        for (who, _), sightings in self.stacks.items():
            while who is app and sightings and sightings[-1][0] > self.world.clock.now - UNSYNCED_FOR:
                sightings.pop()

    def at_one_table(self, apps):
        """For a table that is at rest: its screens and standings say what the records say."""
        for app in apps:
            view, table = app.view, app.node.state.table
            entries = app.history.games.get(view.round_id)
            if view.phase == "results" and view.game == "wordz" and entries:
                game = entries[0].game
                shown = (
                    {one.id: one.score for one in view.players if one.id in view.game_view.counts},
                    set(view.awaiting),
                )
                if shown != ({one.id: one.score for one in game.players}, set(game.awaiting)):
                    self.fail(f"results differ: {app} shows {shown}, and its history has {game.players}")
            series = table.standings.series
            known = [
                one
                for other in apps
                for one in other.journal.at_table(table.id)
                if one.series == series and one.tally
            ]
            best = {one.id: one.tally for one in sorted(known, key=lambda one: one.tally.record_count)}
            gone = {key: tally for key, tally in table.tallies.items() if key not in best}
            if standings.total(series, (gone | best).values()) != table.standings:
                self.fail(f"standings differ: {app} has {table.standings}, and the records say {best}")

    def at_the_end(self):
        """When all apps have met, and every round has been closed."""
        apps, guests = self.world.apps, {phone.seat for phone in self.world.phones}
        for round in {round for app in apps for round in app.disk.synced}:
            kept = {app: entries for app in apps if (entries := app.history.games.get(round))}
            words = set().union(*(self._words_on(app.disk, round) for app in apps))
            self._agree(round, kept)
            words = {word for word in words if word[1] not in guests}
            self._all_words(round, words | {word for word in self.safe if word[0] == round}, kept)
        for phone in self.world.phones:
            self._guest_words(phone)
        self._same_matches(apps)
        self._cards()

    def _agree(self, round, kept):
        games = defaultdict(set)
        for app, entries in kept.items():
            for game in (entry.game for entry in entries):
                games[game.game_id].add((game.players, game.unfinished, game.series, game.round))
                if len({(one.team, one.score) for one in game.players if one.team}) > len(
                    {one.team for one in game.players}
                ):
                    self.fail(f"team-mates differ: {game.players}")
                if game.awaiting:
                    self.fail(f"result not final: {app} still awaits {game.awaiting} in {round}")
        if any(len(versions) > 1 for versions in games.values()):
            self.fail(f"histories differ: {dict(games)}")

    def _all_words(self, round, due, kept):
        by_seat = {app.seat: entries for app, entries in kept.items()}
        for _, player, path in due:
            details = read_details(by_seat[player][0].details) if player in by_seat else None
            found = [word for word in (details.words if details else ()) if word.player == player]
            if not any(word.path == path for word in found):
                self.fail(f"word lost: {(round, player, path)} has reached a disk, and is in no result")
        for player, entries in by_seat.items():
            details = read_details(entries[0].details)
            mine = [word for word in (details.words if details else ()) if word.player == player]
            if any(count > 1 for count in Counter(word.path for word in mine).values()):
                self.fail(f"word counted twice: {mine}")
            if any(self.entered.get((round, player, word.path), True) for word in mine):
                self.fail(f"word after the answers: {player} has one in {round}")

    def _guest_words(self, phone):
        """Every app that has a round's result has all that the phone has entered in it, and nothing else."""
        for round_id, entered in phone.entered.items():
            copies = [list(self._facts_on(app.disk, round_id)) for app in self.world.apps]
            if not any(isinstance(one.fact, Opening) for copy in copies for one in copy):
                continue  # every app lost power before it had stored the round's start
            signed = [[one.fact for one in copy if one.author == phone.seat] for copy in copies if copy]
            is_admitted = any(_admits(one.fact, phone.seat) for copy in copies for one in copy)
            for turns in signed if is_admitted else ():
                if not turns or any(
                    Counter(walk.path for walk in turn.walks) != Counter(entered) for turn in turns
                ):
                    self.fail(f"phone's word lost: {phone} entered {entered} in {round_id}, and an app has {turns}")

    def _same_matches(self, apps):
        """Of those who have seen a match to its end."""
        matches = defaultdict(set)
        for app in apps:
            held = {one.id for one in app.journal.summaries.values()}
            for series in app.history.series.values():
                rounds = {
                    key
                    for other in apps
                    for key, entries in other.history.games.items()
                    if entries and entries[0].game.series == series.id
                }
                if rounds <= held:
                    matches[series.id].add((series.rounds, tuple((one.id, one.standing) for one in series.players)))
        if any(len(versions) > 1 for versions in matches.values()):
            self.fail(f"matches differ: {dict(matches)}")

    def _cards(self):
        for app, round, scores in self.finished_games:
            games = [entry.game for other in self.world.apps for entry in other.history.games.get(round, ())]
            kept = {
                frozenset((one.id, one.score) for one in game.players if one.score)
                for game in games
                if not game.unfinished
            }
            if scores not in kept or all(entry.game.unfinished for entry in app.history.games.get(round, ())):
                self.fail(f"finished game lost: {app} saw {round} end {set(scores)}, and the histories have {kept}")
        for (app, round), sightings in self.stacks.items():
            won = max((stack for _, stack in sightings), default=0)
            if won > max((entry.game.mine.score for entry in app.history.games.get(round, ())), default=0):
                self.fail(f"cards lost: {app} had won {won} in {round}")

    def _words_on(self, disk, round):
        return {word for one in self._facts_on(disk, round) for word in _words_of(round, one)}

    def _facts_on(self, disk, round):
        for data in disk.records(round):
            if data not in self._opened:
                self._opened[data] = []
                with suppress(BadData):
                    self._opened[data] = [signed.verify(data, CODEC).signed]
            yield from self._opened[data]


def _words_of(round, record):
    match record.fact:
        case Moved(_, Enter(path)):
            return {(round, record.author, path)}
        case Finished(_, walks):
            return {(round, record.author, walk.path) for walk in walks}
        case Heard(player, walks):
            return {(round, player, walk.path) for walk in walks}
    return set()


def _admits(fact, player):
    if isinstance(fact, Opening):
        return player in fact.header.lineup.players
    return isinstance(fact, Admitted) and fact.player == player


def _scores(players):
    return frozenset((player, rival.stack) for player, rival in players.items() if rival.stack)
