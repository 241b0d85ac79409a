"""The rules of a table, as pure functions from one `Table` to the next."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from lanwords.core.errors import IllegalMove, PartialMove, Problem
from lanwords.core.game import AnyGame
from lanwords.core.game_types import BEGUN, GameNotes, GameOptions, NotesChange, Stage
from lanwords.core.messages import Reason
from lanwords.core.reasons import Common
from lanwords.core.records import Codec, drop, new_id, put
from lanwords.core.text import one_line
from lanwords.table import actions as act
from lanwords.table import lobby, organising, seating, standings, teams
from lanwords.table.model import MAX_NAME_LENGTH, MAX_TABLE_NAME_LENGTH, Profile, Reaction, Round, Table
from lanwords.table.openings import SALT_LENGTH, header_for
from lanwords.table.reasons import TableReason
from lanwords.table.rounds import Rounds
from lanwords.table.seat_states import ACTIVITY, Activity
from lanwords.words.lexicon import Lexicon, Library

REACTION_PAUSE = 1.0
"""The least seconds between two reactions of one player."""
MAX_BANNED = 64


def _raise(fault: Exception) -> None:
    raise fault


def _watcher_may(table: Table, player: str, action: act.Action) -> bool:
    if table.seats[player].is_keeper:
        return isinstance(action, act.Leave | act.LetPhonesIn | act.SetMatch | act.Amend)
    return isinstance(action, act.Leave) or (action == act.LetPhonesIn() and not table.private)


class Engine:
    """Applies players' actions and the passing of time to a table. It keeps no table itself."""

    def __init__(
        self,
        games: Sequence[AnyGame],
        library: Library,
        on_fault: Callable[[Exception], None] = _raise,
        contents: Mapping[str, object] | None = None,
    ) -> None:
        self.on_fault = on_fault
        """Called with each bug. If it returns, the action is refused or the round abandoned, and the table goes on.
        """
        self.games = {game.name: game for game in games}
        self.library = library
        self._contents = contents or {}
        self.rounds = Rounds(self.games)
        self.codec = Codec(kind for game in games for kind in game.record_types)

    def game(self, name: str) -> AnyGame:
        if name not in self.games:
            raise IllegalMove(TableReason.NO_SUCH_GAME(name=repr(name), known=", ".join(self.games)))
        return self.games[name]

    def content(self, game: AnyGame) -> Any:
        """What a game's functions draw on: the word lists, unless its `Files` part has opened more."""
        return self._contents.get(game.name, self.library)

    def check(self, game: str, options: GameOptions) -> None:
        """Raises a `Problem` unless a table can be set up like this."""
        if not isinstance(options, self.game(game).record_types):
            raise IllegalMove(TableReason.FOREIGN_OPTIONS(title=self.games[game].title))
        self.games[game].settings.check(options, self.content(self.games[game]))

    def clean_name(self, table: Table, name: str, limit: int) -> str:
        """A name as the table shows it: on one line, cut to length, and with obscenities masked."""
        return self._lexicon_or_english(table.options.language).masked_name(one_line(name, limit))

    def masked(self, text: str, language: str) -> str:
        return self._lexicon_or_english(language).masked(text)

    def _lexicon_or_english(self, language: str) -> Lexicon:
        with suppress(Problem):
            return self.library.lexicon(language)
        return self.library.lexicon("en")

    def seat(self, table: Table, player: str, profile: Profile, now: float) -> Table:
        """Seats a newcomer. A player who returns keeps their old seat. Raises `IllegalMove`."""
        if player in table.banned:
            raise IllegalMove(TableReason.REMOVED())
        if player in table.seats:
            return table
        if seating.is_full(table, profile.watching) and (spare := seating.spare_seat(table, profile.watching)):
            table = self._unseat(table, spare, now)
        table = seating.add(table, player, profile.but(name=self.clean_name(table, profile.name, MAX_NAME_LENGTH)))
        table = self._arranged(table, now)
        unseen = self.rounds.left_unseen(table, player)
        return self.rounds.show(table, player, unseen) if unseen and not profile.watching else table

    def apply(self, table: Table, player: str, action: act.Action, rng: Random, now: float) -> Table:
        """The table after a player's action and all that follows from it. Raises a `Problem`."""
        if player not in table.seats:
            raise IllegalMove(TableReason.NO_SEAT())
        if table.seats[player].watching and not _watcher_may(table, player, action):
            raise IllegalMove(Common.ONLY_WATCHING())
        organising.check(table, player, action)
        try:
            return self._settle(self._apply(table, player, action, rng, now), rng, now)
        except Problem:
            raise
        except Exception as fault:  # otherwise the action would be resent, and crash each new host in turn
            self.on_fault(fault)
            raise IllegalMove(TableReason.ACTION_FAILED()) from fault

    def advance(self, table: Table, rng: Random, now: float, deadlines: bool = True) -> Table:
        """Applies what is due by now, and with `deadlines` the games' deadlines too.

        Returns the same object if nothing is due.
        """

        def step(table: Table) -> Table:
            table = self.rounds.attend(seating.mark_absences(table, now), now)
            return self._settle(self.rounds.advance(table, now) if deadlines else table, rng, now)

        return self.run_guarded(table, step)

    def stand_still(self, table: Table, seconds: float) -> Table:
        """Tells the open rounds that the table has had no host for this many seconds."""
        return self.run_guarded(table, lambda table: self.rounds.stand_still(table, seconds))

    def run_guarded(self, table: Table, step: Callable[[Table], Table]) -> Table:
        """Runs a step that is no player's action, and so cannot be refused.

        A bug in the step abandons the round, because every later host would meet the same bug.
        """
        try:
            return step(table)
        except Exception as fault:
            self.on_fault(fault)
            return lobby.clear_ready(self.rounds.abandon(table)).but(trouble=TableReason.ABANDONED())

    def notes(self, table: Table, game: str) -> GameNotes:
        """What the table keeps for this game from round to round."""
        return table.notes.get(game) or self.games[game].notebook.blank

    def activity(self, table: Table, player: str) -> Activity:
        """What this player is doing. `seat_states.ACTIVITY` says which actions that allows."""
        round_id = table.seats[player].round_id
        if self.rounds.is_playing(table, player):
            return "in_round"
        if self.is_invited(table, player):
            return "invited"
        if round_id is None:
            return "lobby"
        if table.running and round_id == table.current_round_id:
            if self.games[table.running.game].sides.group_outcome(table.running.state, player):
                return "group_done"
            return "in_round" if self.takes_part(table, player) else "looking_on"
        return "called" if self._is_called_to_lobby(table, player) else "results"

    def takes_part(self, table: Table, player: str) -> bool:
        """Whether the player is in the running round. An onlooker is not, and may be ready for a place in it."""
        round = table.running
        if round is None or table.seats[player].round_id != table.current_round_id:
            return False
        return not self.rounds.is_shown_to_all(round) or self.stages(round).get(player) == "playing"

    def caller(self, table: Table, player: str) -> str | None:
        """The player whose call for revenge awaits this player's answer."""
        if table.running:
            return table.running.caller if self.is_invited(table, player) else None
        return lobby.caller(table, player) if self._by_lobby(table, player) else None

    def revenge_is_at_once(self, table: Table) -> bool:
        """Whether one player's call starts a round. With an organiser or in a tournament, all begin together."""
        is_free = table.in_charge is None and not table.standings.tournament
        return is_free and self.games[table.game].lifecycle.revenge == "at_once"

    def stages(self, round: Round | None) -> dict[str, Stage]:
        return self.rounds.stages(round)

    def is_invited(self, table: Table, player: str) -> bool:
        """Whether the running round lists this player as one who may still begin."""
        return self.stages(table.running).get(player) in ("invited", "welcome")

    def _is_called_to_lobby(self, table: Table, player: str) -> bool:
        return self._by_lobby(table, player) and (table.seats[player].ready or bool(self.caller(table, player)))

    def _by_lobby(self, table: Table, player: str) -> bool:
        """Whether a revenge takes this player to the lobby, and not straight into a round."""
        round = table.rounds.get(table.seats[player].round_id or "")
        if round is None or not round.over:
            return False
        return round.game != table.game or not self.revenge_is_at_once(table)

    def _apply(self, table: Table, player: str, action: act.Action, rng: Random, now: float) -> Table:
        match action:
            case act.Play():
                return self._play(table, player, action, now)
            case act.Pause(paused) if table.in_charge and not table.running:
                return organising.held(table, paused)
            case act.Pause(paused):
                return self.rounds.pause(table, player, paused, now)
            case act.Ready() | act.Revenge() | act.Decline() | act.ToLobby():
                return self._change_activity(table, player, action, rng, now)
            case act.StartNow():
                return self._start_now(table, player)
            case act.SetOptions(game, options):
                return self._set_options(table, game, options, rng)
            case act.Amend():
                return self._amend(table, player, action)
            case act.SetMatch():
                return self._set_match(table, action)
            case act.SetTeam() | act.MixTeams():
                return self._set_teams(table, action, rng)
            case act.HandOver(other):
                return organising.handed_over(table, other)
            case act.React(feeling):
                last = table.seats[player].reaction
                if last and 0 <= now - last.at < REACTION_PAUSE:
                    raise IllegalMove(TableReason.REACTION_TOO_SOON())
                return table.with_seat(player, reaction=Reaction(feeling, round(now, 2)))
            case act.SetColour(colour):
                return seating.recolour(table, player, colour)
            case act.NameTable(name):
                return table.but(name=self.clean_name(table, name, MAX_TABLE_NAME_LENGTH) or table.name)
            case act.AddBot(skill):
                return seating.add_bot(table, new_id(rng), skill)
            case act.Remove(other):
                return self._remove(table, player, other, now)
            case act.LetPhonesIn(on):
                return self._let_phones_in(table, on)
            case act.Leave():
                return self._unseat(table, player, now)

    def _let_phones_in(self, table: Table, on: bool) -> Table:
        """From then on the table moves to no other, since phones could not follow it."""
        if table.practice:
            raise IllegalMove(TableReason.PRACTICE_HAS_NO_PHONES())
        if not on and (table.open_rounds() or table.starts_at is not None):
            raise IllegalMove(TableReason.PHONES_ARE_PLAYING())
        return table.but(phones=on, provisional=table.provisional and not on)

    def _set_options(self, table: Table, game: str, options: GameOptions, rng: Random) -> Table:
        if table.starts_at is not None:
            raise IllegalMove(TableReason.ABOUT_TO_START())
        if game != table.game and table.running:
            raise IllegalMove(TableReason.GAME_STILL_RUNNING())
        self.check(game, options)
        if conflict := lobby.conflict(self.games[game], options, table.standings.tournament):
            raise IllegalMove(conflict)
        if (count := self.games[game].sides.team_count(options)) != self._team_count(table):
            if too_few := lobby.too_few_for_teams(table, self.games[game], options):
                raise IllegalMove(too_few)
            table = teams.mixed(table, count, rng)
        table = table if game == table.game else lobby.clear_ready(table)
        return table.but(game=game, options=options, trouble=None)

    def _set_match(self, table: Table, action: act.SetMatch) -> Table:
        if table.running:
            raise IllegalMove(TableReason.MATCH_BETWEEN_ROUNDS())
        if action.tournament and action.rounds < 2:
            raise IllegalMove(TableReason.TOURNAMENT_NEEDS_A_HEAT())
        if conflict := lobby.conflict(self.games[table.game], table.options, action.tournament):
            raise IllegalMove(conflict)
        return standings.restarted(table, action.rounds, tournament=action.tournament)

    def _set_teams(self, table: Table, action: act.SetTeam | act.MixTeams, rng: Random) -> Table:
        if not (count := self._team_count(table)):
            raise IllegalMove(TableReason.NO_SUCH_TEAM())
        if table.running or table.starts_at is not None:
            raise IllegalMove(TableReason.TEAMS_BETWEEN_ROUNDS())
        if isinstance(action, act.MixTeams):
            return teams.mixed(table, count, rng)
        return teams.moved(table, action.player, action.team, count)

    def _team_count(self, table: Table) -> int:
        return self.games[table.game].sides.team_count(table.options)

    def _arranged(self, table: Table, now: float) -> Table:
        """With everybody in a team if there are teams, and with somebody in charge if there is to be."""
        return organising.followed(teams.filled(table, self._team_count(table)), now)

    def _amend(self, table: Table, player: str, action: act.Amend) -> Table:
        game = self.game(action.game)
        people = tuple(other for other, seat in table.players().items() if not seat.absent and not seat.bot)
        notes = game.notebook.amend(
            self.notes(table, game.name), NotesChange(action.request, player, people), self.content(game)
        )
        return table.but(notes=put(table.notes, game.name, notes))

    def _play(self, table: Table, player: str, action: act.Play, now: float) -> Table:
        table, round_id = self.rounds.attend(table, now), action.round_id
        round = table.rounds.get(round_id)
        if round is None or (round.over and player not in self.rounds.awaiting(round)):
            raise IllegalMove(Common.ROUND_OVER())
        try:
            state = self.games[round.game].play(round.state, player, action.move, action.at, now)
        except PartialMove as partial:
            raise PartialMove(partial.message, self.rounds.with_state(table, round_id, partial.reached)) from None
        return self.rounds.with_state(table, round_id, state)

    def _change_activity(self, table: Table, player: str, action: act.Action, rng: Random, now: float) -> Table:
        ready = action != act.Ready(False)
        match ACTIVITY[self.activity(table, player)][type(action)]:
            case Reason() as reason:
                raise IllegalMove(reason())
            case "accept" if ready and self._is_called_to_lobby(table, player):
                return table.with_seat(player, ready=True, round_id=None)
            case "accept" | "set_ready":
                if table.seats[player].ready == ready:
                    raise IllegalMove(TableReason.ALREADY_READY() if ready else TableReason.NOT_READY())
                return table.with_seat(player, ready=ready)
            case "call_revenge":
                return self._call_revenge(table, player, rng, now)
            case "decline":
                return self.rounds.withdraw(table, table.current_round_id or "", player, now).with_seat(
                    player, round_id=None
                )
            case "to_lobby":
                return table.with_seat(player, round_id=None)

    def _start_now(self, table: Table, player: str) -> Table:
        if table.running or table.starts_at is not None:
            raise IllegalMove(TableReason.ALREADY_STARTED())
        if not table.seats[player].ready and player != table.in_charge:
            raise IllegalMove(TableReason.READY_FIRST())
        if too_few := lobby.too_few_for_teams(table, self.games[table.game], table.options):
            raise IllegalMove(too_few)
        return table.but(forced_start=True, on_hold=False)

    def _call_revenge(self, table: Table, player: str, rng: Random, now: float) -> Table:
        if table.running:
            raise IllegalMove(TableReason.REVENGE_AFTER_RESULTS())
        is_short = lobby.too_few_for_teams(table, self.games[table.game], table.options)
        if table.starts_at is not None or self._by_lobby(table, player) or is_short:
            return table.with_seat(player, ready=True, round_id=None)
        return self._start(table.with_seat(player, ready=True), rng, now, invite=True, caller=player)

    def _remove(self, table: Table, player: str, other: str, now: float) -> Table:
        seat = table.seats.get(other)
        if seat is None or other == player:
            raise IllegalMove(TableReason.NO_SUCH_PLAYER())
        if seat.skill:
            return self._unseat(table, other, now)
        objectors = (
            *(objector for objector in seat.objectors if objector in table.seats and objector != player),
            player,
        )
        table = table.with_seat(other, objectors=objectors)
        if player == table.in_charge or seating.voted_out(table, other):
            return self._unseat(table, other, now).but(banned=(*table.banned, other)[-MAX_BANNED:])
        return table

    def _unseat(self, table: Table, player: str, now: float) -> Table:
        table = self.rounds.remove_player(table, player, now)
        return table.but(seats=drop(table.seats, player))

    def _settle(self, table: Table, rng: Random, now: float) -> Table:
        """Starts a round if one is due, or lets those who are ready join the running one."""
        table = self.rounds.tidy(self._arranged(table, now), now)
        if not table.running or table.current_round_id is None:
            return self._settle_lobby(table, rng, now)
        game, round_id = self.games[table.running.game], table.current_round_id
        is_shown_to_all, header = self.rounds.is_shown_to_all(table.running), table.running.header
        for player, seat in table.seats.items():
            joins = seat.ready and lobby.can_play(seat, game) and not self.takes_part(table, player)
            joins = joins and (not header.is_final or player in header.lineup.players)
            shown = table.rounds.get(seat.round_id or "")
            sees_it = shown is not None and round_id in (seat.round_id, shown.copy_of)
            looks_on = is_shown_to_all and not seat.watching and not sees_it
            if not (joins or looks_on) or self.rounds.is_playing(table, player):
                continue
            if joins and not is_shown_to_all and self.stages(table.rounds[round_id]).get(player) in BEGUN:
                table = self.rounds.show(table, player, round_id)
            elif joins:
                with suppress(IllegalMove):
                    state = game.join(table.rounds[round_id].state, player, now, seat.skill, seat.team)
                    table = self.rounds.deal_in(self.rounds.with_state(table, round_id, state), player)
            if looks_on:
                table = table.with_seat(player, round_id=round_id)
        return table

    def _settle_lobby(self, table: Table, rng: Random, now: float) -> Table:
        game = self.games[table.game]
        table, is_due = lobby.update_countdown(table, game, now)
        try:
            return self._start(table, rng, now, invite=game.settings.own_pace(table.options)) if is_due else table
        except Problem as problem:
            return lobby.clear_ready(table).but(trouble=problem.message)

    def _start(self, table: Table, rng: Random, now: float, invite: bool, caller: str | None = None) -> Table:
        """Starts a round for those who are ready. With `invite`, it also waits for the others who are present."""
        game = self.games[table.game]
        lineup = lobby.lineup(table, game, invite)
        notes = self.notes(table, game.name)
        state, options = game.start(table.options, lineup, self.content(game), rng, now, notes)
        table = standings.before_round(table, game.name)
        header = header_for(table, options, lineup, new_id(rng, SALT_LENGTH))
        table = self.rounds.begin(table, Round(header, state, now, caller=caller))
        return table.but(options=options, provisional=False, starts_at=None, forced_start=False, trouble=None)
