"""Runs a reveal by the table's clock, and sounds it."""

from lanwords.games.wordz.model import View
from lanwords.present.table.frame import results_age
from lanwords.present.wordz.reveal import Reveal
from ui.app.session import Session
from ui.sound.sounds import cue_for_word

STRIKES_APART = 0.25
"""Seconds between two sounds, however fast the rush."""


class Unfolding:
    def __init__(self, session: Session) -> None:
        """Somebody who comes to the results when the others have seen it all gets the reveal from its start."""
        assert session.scene is not None
        self._session, now = session, session.now()
        self.reveal = Reveal(session.scene.view.game_view)
        age = results_age(session.scene, now)
        self._began = now - age if age < self.reveal.seconds else now
        self._sounded_at = float("-inf")

    def amend(self, game: View) -> None:
        self.reveal = self.reveal.amended(game)

    def advance(self) -> bool:
        """Returns whether the screen must change."""
        reveal, now = self.reveal, self._session.now()
        before = (reveal.current, reveal.is_judged)
        if not reveal.advance(now - self._began):
            return False
        step = reveal.current
        if step and (step, reveal.is_judged) != before and now - self._sounded_at >= STRIKES_APART:
            self._sounded_at = now
            if not reveal.is_judged:
                self._session.sounds.play("roll" if step.kind in ("last", "deciding") else "flip")
            elif step.falls:
                self._session.sounds.play("strike" if step.kind in ("unknown", "rushed") else "fall")
            else:
                self._session.sounds.play(cue_for_word(len(step.word.word)))
        return True
