"""Every game that this app can play. The first is the default."""

from lanwords.core.game import AnyGame
from lanwords.games.jumble.game import Jumble
from lanwords.games.wordz.game import Wordz

GAMES: tuple[AnyGame, ...] = (Wordz(), Jumble())
