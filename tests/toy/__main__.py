"""python -m tests.toy: `lanwords`, as it would be with the toy's line in each catalogue."""

import sys

from lanwords.games import registry
from tests.toy.game import Toy

if __name__ == "__main__":
    registry.GAMES += (Toy(),)
    if not {"seat", "bot"}.intersection(sys.argv):
        from tests.toy.screens import TOY
        from ui.games.registry import SCREENS

        SCREENS["toy"] = TOY
    from lanwords.__main__ import main

    sys.exit(main())
