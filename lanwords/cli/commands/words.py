"""lanwords words check: says of each word whether it is in the word list."""

import sys
from argparse import Namespace
from collections.abc import Iterator

from lanwords.cli.lines import read_lines
from lanwords.core.text import one_line
from lanwords.store.library import BuiltInLibrary

MAX_ECHO_LENGTH = 200


def run(options: Namespace) -> None:
    lexicon = BuiltInLibrary().lexicon(options.language)
    for word in options.words or _piped():
        word = word.strip()
        shown = word if word.isprintable() and len(word) <= MAX_ECHO_LENGTH else one_line(word, MAX_ECHO_LENGTH)
        print(shown, "yes" if lexicon.look_up(word) else "no", sep="\t", flush=True)


def _piped() -> Iterator[str]:
    lines = (line.decode("utf-8-sig", "replace") for line in read_lines(sys.stdin.buffer))
    return (word for line in lines for word in line.split("\r") if word.strip())
