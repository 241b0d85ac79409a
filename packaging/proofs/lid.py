"""python -m proofs.lid COMMAND...: a lid closes in mid-turn, and in the end both laptops show one result.

COMMAND starts the installed game. It takes three minutes, since the turn has its usual length.
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lanwords.core.errors import BadData
from lanwords.core.records import Codec
from lanwords.games.registry import GAMES
from lanwords.games.wordz.records.facts import Deal
from lanwords.results import facts, signed
from lanwords.results.lines import records_in
from lanwords.table.openings import Opening
from lanwords.words.lexicon import Tier
from proofs.desk import Desk, room, until
from proofs.rounds import TO_SHOW
from tests.lan import screen

CODEC = Codec((*facts.RECORD_TYPES, *(kind for game in GAMES for kind in game.record_types)))
RESULTS_WITHIN = 180
TO_REVEAL = 12


class Laptop:
    def __init__(self, name: str, desk: Desk, app: Sequence[str], folder: Path) -> None:
        self.name, self.desk, self._app, self._folder = name, desk, app, folder / name

    def open(self) -> None:
        self._process = self.desk.start(*self._app, "--name", self.name, "--data-dir", self._folder)
        self.desk.window()

    def quit(self) -> None:
        self.desk.press("ctrl+q")
        assert self._process.wait(60) == 0

    def signal(self, number: int) -> None:
        os.killpg(self._process.pid, number)

    def enter(self, words: Sequence[str]) -> None:
        for word in words:
            self.desk.press(*word.lower(), "Return")

    def words_on_the_board(self) -> list[str]:
        """Nothing outside the window shows the board, so they are read from the round's records."""
        for file in self._folder.glob("rounds/*/*.records"):
            for data in records_in(file.read_bytes()):
                try:
                    fact = signed.verify(data, CODEC).signed.fact
                except BadData:  # it is being written
                    continue
                if isinstance(fact, Opening) and isinstance(fact.deal, Deal):
                    return [word for word, tier in fact.deal.solution.items() if tier >= Tier.COMMON][::-1]
        return []

    def game(self) -> dict[str, Any]:
        command = [*self.desk.prefix, *self._app, "history", "--json", "--data-dir", str(self._folder)]
        return next(iter(json.loads(subprocess.check_output(command))), {})

    def wait_for_results(self, picture: str) -> None:
        def look() -> dict[str, Any]:
            time.sleep(TO_SHOW)
            return self.game()

        screen.until(f"{self.name}'s results", look, patience=RESULTS_WITHIN)
        time.sleep(TO_REVEAL)
        self.desk.picture(picture)


def main(app: Sequence[str]) -> None:
    with room() as desks, tempfile.TemporaryDirectory() as folder:
        ana, ben = both = [
            Laptop(name, desk, app, Path(folder)) for name, desk in zip(("Ana", "Ben"), desks, strict=True)
        ]
        for laptop in both:
            laptop.open()
            laptop.desk.press("Return")  # Play now
            time.sleep(TO_SHOW)
        for laptop in both:
            laptop.desk.press("Return")  # Ready
        words = until("the board", ana.words_on_the_board)
        time.sleep(TO_SHOW)
        entered = {"Ana": [words[0], words[1], words[2], words[5]], "Ben": [words[3], words[4], words[5]]}
        ana.enter(entered["Ana"][:1])
        ana.desk.machine.unplug()
        ana.enter(entered["Ana"][1:])
        ana.desk.picture("lid-1-cut-off")
        ana.signal(signal.SIGSTOP)
        ben.enter(entered["Ben"])
        ben.wait_for_results("lid-2-ben-so-far")
        assert (ben.game()["result"], len(ben.game()["awaiting"])) == ("won", 1), ben.game()
        ben.quit()

        ana.signal(signal.SIGCONT)
        ana.wait_for_results("lid-3-ana-so-far")
        ana.quit()
        ana.desk.machine.plug_in()
        for laptop in both:
            laptop.open()
        until("one result", lambda: not any(laptop.game()["awaiting"] for laptop in both))
        time.sleep(TO_SHOW)
        for laptop in both:
            game = laptop.game()
            names = {player["id"]: player["name"] for player in game["players"]}
            kept = {(names[word["player"]], word["word"]) for word in game["wordz"]["words"]}
            assert kept == {(name, word) for name in entered for word in entered[name]}, game
            assert (game["players"], names[game["winners"][0]]) == (ana.game()["players"], "Ana"), game
            laptop.desk.picture(f"lid-4-{laptop.name.lower()}-at-home")
            laptop.quit()
        print(f"Both show {[(player['name'], player['score']) for player in game['players']]}, with every word.")


if __name__ == "__main__":
    main(sys.argv[1:])
