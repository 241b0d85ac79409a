"""Word Jumble in one card, judged by the real rules."""

from random import Random

from lanwords.core.errors import IllegalMove
from lanwords.games.jumble import rules
from lanwords.games.jumble.decks.scramble import scramble
from lanwords.games.jumble.model import Dealt, Done, Hand, Move, Options, State
from lanwords.games.jumble.view import game_view
from lanwords.present.jumble.card import CardFace, CardWord
from ui.app.session import Session
from ui.games.common.lesson import Lesson
from ui.games.jumble.card import CardView
from ui.games.jumble.tiles.input import TilesInput
from ui.text.language import tr, words

CARDS = {
    "en": ("A fruit that grows on a tree", ("APPLE", "PEACH", "LEMON", "MANGO")),
    "de": ("Obst, das am Baum wächst", ("BANANE", "APFEL", "BIRNE", "MANGO")),
    "fr": ("Un fruit qui pousse sur un arbre", ("POMME", "POIRE", "PRUNE", "FIGUE")),
    "es": ("Una fruta que crece en un árbol", ("CEREZA", "LIMON", "MANGO", "PERA")),
    "nl": ("Fruit dat aan een boom groeit", ("APPEL", "PEER", "KERS", "MANGO")),
    "it": ("Un animale della fattoria", ("GALLO", "MUCCA", "CAPRA", "ASINO")),
    "pt": ("Uma fruta que cresce numa árvore", ("CEREJA", "LIMAO", "MANGA", "FIGO")),
}
"""The first word needs a black tile."""
ME, RIVAL = "me", "rival"


class JumbleLesson(Lesson):
    def __init__(self, session: Session) -> None:
        language = session.window_language if session.window_language in CARDS else "en"
        lexicon, (definition, words) = session.client.engine.library.lexicon(language), CARDS[language]
        scrambles = tuple(scramble(word, lexicon, Random(0)) or word for word in words)
        hands, card = {ME: Hand(0), RIVAL: Hand(1)}, Dealt(definition, words, scrambles, words)
        self._start = State(
            Options(language), lexicon.alphabet.tiles, (card,), hands, (ME, RIVAL), ME, 0.0, flipped=True
        )
        self._state, self._alphabet, self._word = self._start, lexicon.alphabet, words[0]
        self.card_view, self.tiles = CardView(120), TilesInput(str)
        self.card_view.show_face(
            CardFace(definition, tuple(map(CardWord, range(1, 4), scrambles[1:])), is_aside=True)
        )
        self.tiles.show_own("", tr("Yours is {letter}", letter="A"), {})
        self.tiles.moved.connect(self._play)
        super().__init__(session, "jumble", 3, None, self.card_view, self.tiles, None)
        self.setFocusProxy(self.tiles)
        self._show()

    def press_on(self) -> None:
        if self._state.hands[ME].call:
            super().press_on()
        else:
            self.tiles.call()

    def _play(self, move: Move) -> None:
        try:
            self._state = rules.play(self._state, ME, move, 1.0, 1.0)
        except IllegalMove as refusal:
            self.tiles.advise(words(refusal.message))
        self._session.sounds.play("tile")
        if isinstance(move, Done) and game_view(self._state, ME).players[ME].doing == "wrong":
            self._show()
            self._state = self._start
            self.tiles.advise(tr("✗ In a game you would sit out the next card. Try {word}.", word=self._word))
        self._show()

    def _show(self) -> None:
        seen = game_view(self._state, ME)
        self.tiles.show_view(seen, self._alphabet)
        mine = seen.players[ME]
        self.finish.say(tr("Got it!") if mine.doing == "called" else tr("Done!"))
        self.finish.setVisible(mine.laid == mine.slots)
        if mine.doing == "called":
            self.go_to(4, tr("The card is yours. In a game, the first to call Done with the right word wins it."))
        elif mine.laid == mine.slots:
            self.go_to(
                3, tr("A letter's second tile came from the black pool, which all share. Press Enter to call Done.")
            )
        elif mine.black:
            self.go_to(
                2, tr("A letter's second tile is a black one, from the pool that all share. Finish your word.")
            )
        else:
            self.go_to(1, tr("All four words fit the clue, and yours is A. Spell it: type, or click your tiles."))
