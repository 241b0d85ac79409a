"""Every game that this app can play. The first is the default."""

from lanwords.core.game import AnyGame
from lanwords.games.jumble.game import JUMBLE
from lanwords.games.wordz.game import WORDZ

GAMES: tuple[AnyGame, ...] = (WORDZ, JUMBLE)
