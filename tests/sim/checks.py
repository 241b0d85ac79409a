"""What must hold after every step of a simulation."""

from collections import defaultdict

from lanwords.games.jumble import model as jumble
from lanwords.games.jumble.groups import group_of
from lanwords.games.wordz.model import Enter, State
from lanwords.table.actions import Play
from tests.sim import jumble_checks, record_checks


class Violation(AssertionError):
    pass


def words_in(state):
    """Every (match, player, path) that a state holds."""
    return {
        (key, player, walk.path)
        for key, round in state.table.rounds.items()
        if isinstance(round.state, State)
        for player, turn in round.state.turns.items()
        for walk in turn.words.values()
    }


def lost(words, state):
    """Those of these words that a state lacks although their turn still runs in it."""
    turns = {key: round.state.turns for key, round in state.table.rounds.items() if isinstance(round.state, State)}
    words = {
        (key, who, path) for key, who, path in words if who in turns.get(key, ()) and not turns[key][who].whole
    }
    return words and words - words_in(state)


class Checks:
    def __init__(self, world):
        self.world = world
        self.hosts = {}
        self.states = {}
        self.terms = {}
        self.alone_at = {}
        self.first_runs = {}
        self.replicas = {}
        self.safe_in_branch = defaultdict(dict)
        self.safe_words = 0
        self.cards = jumble_checks.Cards(self.fail)
        self.promises = record_checks.Promises(world, self.fail)
        self._checked = {}

    def fail(self, what):
        self.world.note(f"VIOLATION: {what}")
        raise Violation(what)

    def after_step(self, app):
        node = app.node
        if node is None or node.replica is None:
            return
        replica = node.replica
        if (
            replica.host == replica.me
            and self.hosts.setdefault((replica.branch, replica.term), replica.me) != replica.me
        ):
            self.fail(f"two hosts: {app} is the second in term {replica.term}")
        if replica.log.latest.online() == [node.me.member]:
            self.alone_at[app] = self.world.clock.now
        if replica not in self.replicas:
            self.replicas[replica] = -1
            if replica.host == replica.me:
                self._new_generation(app, node)
        if replica.log.commit_index != self.replicas[replica]:
            self._committed(app, replica)
        if app.scene and app.scene is not self._checked.get(app):
            self._checked[app] = app.scene
            self._view(app, app.view)
            self.promises.shown(app, app.view)

    def answered(self, app, action, refusal):
        node = app.node
        if refusal or node is None or not isinstance(action, Play) or not isinstance(action.move, Enter):
            return
        word = (action.round_id, node.me.seat, action.move.path)
        self.safe_words += 1
        self.promises.called_safe(app, word)
        round = node.state.table.rounds.get(action.round_id)
        if round is None or round.state.turns[node.me.seat].whole:  # the signed turn has overtaken it
            return
        if lost({word}, node.state):
            self.fail(f"safe word lost: {app} was told that {word} is safe, and its state lacks it")
        if node._seated:  # on its way into a new branch, an app still answers from the state of the old one
            self.safe_in_branch[node.replica.branch][word] = node.replica.log.commit_index
        holders = {
            replica.me
            for replica in self.replicas
            if not lost({word}, replica.log.latest) and word[0] in replica.log.latest.table.rounds
        }
        alone = self.alone_at.get(app, -1) >= self.promises.entered_at[word]  # the disk may have answered later
        if len(holders) < 2 and not alone and action.round_id in node.state.table.rounds:
            self.fail(f"safe word at risk: {app} was told that {word} is safe, and no second app holds it")

    def _committed(self, app, replica):
        log, branch = replica.log, replica.branch
        if log.commit_index < self.replicas[replica]:
            self.fail(f"unequal logs: {app} went back from entry {self.replicas[replica]} to {log.commit_index}")
        for index in range(max(self.replicas[replica], log.base_index), log.commit_index + 1):
            if self.terms.setdefault((branch, index), log.position(index)) != log.position(index):
                self.fail(f"unequal logs: {app} has committed another entry {index}")
        self.replicas[replica] = log.commit_index
        if (branch, log.commit_index) in self.states:
            if self.states[branch, log.commit_index] != log.committed:
                self.fail(f"unequal logs: {app} has another state at entry {log.commit_index}")
            return
        self.states[branch, log.commit_index] = log.committed
        for key, round in log.committed.table.rounds.items():
            for group, game in round.state.games.items() if isinstance(round.state, jumble.Groups) else ():
                self.cards.committed((branch, key, group), log.commit_index, game)
            self._sides(round)
        due = {word for word, index in self.safe_in_branch[branch].items() if index <= log.commit_index}
        if missing := lost(due, log.committed):
            self.fail(f"safe word lost: {app} lacks {missing} at entry {log.commit_index}")
        # A simulated player never enters a word twice, and an app sends one anew only after another claim.
        for seat, member in log.committed.members.items():
            is_first = self.first_runs.setdefault(seat, member.run) == member.run and member.claim == 1
            if is_first and any(reason.code == "already_entered" for _, reason in member.refusals):
                self.fail(f"command applied twice: {member.refusals}")

    def _sides(self, round):
        state, players = round.state, self.world.engine.stages(round)
        if round.header.is_final and not set(players) <= set(round.header.lineup.players[:4]):
            self.fail(f"final gatecrashed: {players} play in it")
        if isinstance(state, State) and state.options.teams and not state.turns.keys() <= state.teams.keys():
            self.fail(f"player without a team: {state.teams} lacks one of {players}")
        if isinstance(state, jumble.Groups) and len(players) != sum(len(one.hands) for one in state.games.values()):
            self.fail(f"player in two groups: {[list(one.hands) for one in state.games.values()]}")

    def _new_generation(self, app, node):
        """Whoever goes on must hold all that the survivors whom it reaches know to be safe."""
        parent = next(reversed(node._left_branches), None)
        for other in self.world.apps:
            link = other.node and node.mesh.peers.get(other.node.me.member)
            if link and link.status.branch == parent and link.status.host is None:
                held = self.states.get((parent, min(link.status.position[1], self._commit_in(other, parent))))
                if held and (missing := lost(words_in(held), node.replica.log.latest)):
                    self.fail(f"safe word lost: {app} went on without {missing}, which {other} holds")

    def _commit_in(self, app, branch):
        replica = app.node.replica
        return replica.log.commit_index if replica and replica.branch == branch else -1

    def _view(self, app, view):
        seen = view.game_view
        if seen is None:
            return
        if view.game == "jumble":
            if round := app.node.state and app.node.state.table.rounds.get(view.round_id):
                self.cards.shown(app, seen, round.state.games[group_of(round.state, seen.me)])
            return
        if view.game != "wordz":
            return
        foreign = [word for word in seen.words if word.player != view.me]
        round = app.node.state and app.node.state.table.rounds.get(view.round_id)
        may_begin = round and (round.state.options.own_pace or round.state.invited or round.state.welcome)
        if view.phase == "playing" and (foreign or (seen.board and view.me not in seen.counts and may_begin)):
            self.fail(f"secret in a view: {app} sees too much before the results")
        if seen.missed and round and not round.over:
            self.fail(f"secret in a view: {app} sees the answers before the results")
        if any(word.status == "unknown" for word in foreign):
            self.fail(f"secret in a view: {app} sees another player's non-word")
