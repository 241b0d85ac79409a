"""python -m tests.toy: `lanwords`, as it would be with the toy's line in the registry."""

import sys

from lanwords.games import registry
from tests.toy.game import TOY

if __name__ == "__main__":
    registry.GAMES += (TOY,)
    if not {"seat", "bot", "history"}.intersection(sys.argv):
        from tests.toy.screens import TOY_SCREENS
        from ui.games.registry import SCREENS

        SCREENS["toy"] = TOY_SCREENS
    from lanwords.__main__ import main

    sys.exit(main())
