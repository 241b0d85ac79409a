"""What must hold of a game of Word Jumble after every step of a simulation."""

from collections import Counter, defaultdict

from lanwords.core.records import to_builtins
from lanwords.games.jumble.model import GAP


class Cards:
    def __init__(self, fail):
        self.fail = fail
        self._states = defaultdict(dict)

    def committed(self, game, index, state):
        """`game` is a branch, a round and a group."""
        black = sum((Counter(hand.laid) - Counter(set(hand.laid)) for hand in state.hands.values()), Counter())
        if any(count > 2 for tile, count in black.items() if tile != GAP):
            self.fail(f"tiles unaccounted for: the players hold {dict(black)} of the black ones")
        for hand in state.hands.values():
            words = state.card.answers if state.options.young else [state.card.answers[hand.letter]]
            for tile, count in Counter(hand.laid.replace(GAP, "")).items():
                if count > max(1, *(word.count(tile) for word in words)):
                    self.fail(f"black tile hoarded: {hand.laid!r} is laid for {words}")
        if any(hand.stack != state.trail.count(player) for player, hand in state.hands.items()):
            self.fail(f"more than one winner: the stacks are not those of the cards {state.trail}")
        states = self._states[game]
        if before := states.get(max((earlier for earlier in states if earlier < index), default=None)):
            self._follows(before, state)
        states[index] = state

    def shown(self, app, seen, state):
        visible = str(to_builtins(seen.but(last=None, laid="", hints=())))
        if any(f"'{answer}'" in visible for answer in state.card.answers):
            self.fail(f"answer in a view: {app} sees it before the round has ended")
        if seen.last and seen.last.round >= seen.round and not seen.ending:
            self.fail(f"answer in a view: {app} sees the result of a card that is still in play")

    def _follows(self, before, after):
        """Only the cards of a half that is further on, or has finished, may take the place of this half's."""
        if before.ending and not after.ending:
            self.fail(f"finished game reopened: {before.trail} has become {after.trail}")
        if after.cards != before.cards or (len(after.trail) < len(before.trail) and not after.ending):
            self.fail(f"card or score lost: {before.trail} has become {after.trail}")
