"""A Hunspell dictionary's words, without compounds. hunspell-reader expands them, and Hunspell checks that."""

import re
import subprocess
import tempfile
import weakref
from collections.abc import Iterable
from pathlib import Path

import msgspec

from lanwords.words.lexicon import WORD

EXPANDER = Path(__file__).parents[1] / "expander"
ABBREVIATION = "ABR=1"  # among the notes on a Portuguese stem
JOINING_AFFIX = re.compile(rb"^[PS]FX[ \t]+\S+[ \t]+\S+[ \t]+[^/\s]*(?:[-'.]|\xe2\x80\x99).*\n", re.M)
"""One with a hyphen, an apostrophe or a full stop. These make no words, but most of a dictionary's forms."""
MAX_WRONG_SHARE = 0.01

Flags = frozenset[str]
Family = tuple[str, set[str]]
"""A stem and its forms."""


class Dictionary:
    def __init__(self, path: Path) -> None:
        """The path is that of the .aff and .dic files, without the suffix."""
        self._path = path
        with tempfile.TemporaryDirectory() as folder:
            affixes = Path(folder, "plain.aff")
            affixes.write_bytes(JOINING_AFFIX.sub(b"", path.with_suffix(".aff").read_bytes()))
            command: list[str | Path] = ["node", EXPANDER / "expand.js", affixes, path.with_suffix(".dic")]
            self._expander = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            weakref.finalize(self, self._expander.communicate)
            entries = msgspec.json.decode(self._answer(), type=list[tuple[str, Flags, str, bool]])
        self.abbreviations = {stem for stem, _flags, notes, _ in entries if ABBREVIATION in notes}
        # A stem with an apostrophe may have forms without: Ukrainian "ім'я" has "імені".
        self.stems = [
            (stem, flags)
            for stem, flags, notes, _ in entries
            if ABBREVIATION not in notes and WORD.fullmatch(stem.replace("'", ""))
        ]
        self._forbidden = {stem for stem, _flags, _notes, is_forbidden in entries if is_forbidden}

    def family(self, stem: str, flags: Flags) -> set[str]:
        """The stem and what its suffixes make of it."""
        return self.families(stem, flags)[0][1]

    def families(self, stem: str, flags: Flags) -> list[Family]:
        """The stem's family, and one more for each prefix that it takes."""
        assert self._expander.stdin
        self._expander.stdin.write(msgspec.json.encode((stem, sorted(flags))) + b"\n")
        self._expander.stdin.flush()
        found = msgspec.json.decode(self._answer(), type=list[Family])
        return [(head, set(filter(WORD.fullmatch, forms - self._forbidden))) for head, forms in found]

    def check(self, families: list[Family]) -> None:
        """Takes out the forms that Hunspell refuses. If those are many, the expansion is broken."""
        forms = {form for _stem, forms in families for form in forms}
        wrong = self.misspelt(forms)
        print(f"{self._path.name}: Hunspell refuses {len(wrong)} of {len(forms)} forms", *sorted(wrong)[:10])
        if len(wrong) > MAX_WRONG_SHARE * len(forms):
            raise SystemExit(f"hunspell-reader does not expand {self._path} as Hunspell reads it.")
        for _stem, forms in families:
            forms -= wrong

    def misspelt(self, words: Iterable[str]) -> set[str]:
        """Those that `hunspell -l` lists."""
        command = ["hunspell", "-l", "-i", "utf-8", "-d", str(self._path)]
        listed = subprocess.run(
            command, input="\n".join(words), stdout=subprocess.PIPE, encoding="utf-8", check=True
        )
        return set(listed.stdout.split())

    def _answer(self) -> bytes:
        assert self._expander.stdout
        return self._expander.stdout.readline()


def install_expander() -> None:
    """Fetches hunspell-reader as the lock file pins it."""
    subprocess.run(["npm", "ci", "--silent", "--ignore-scripts"], cwd=EXPANDER, check=True)
