"""Takes out of ICU's data what Qt never asks for here. Whole, it is a quarter of a Linux download.

The data is one package (ICU's `ucmndata.h` has the format) in a library that exports nothing else.
"""

import re
import struct
import tempfile
from collections.abc import Iterator
from pathlib import Path

from installers.product import BuildFailed, run

UNUSED = re.compile(rb"/(brkitr|curr|lang|rbnf|region|translit|unit|zone)/|\.cnv$|/coll/(ja|ko|zh)")
"""Qt breaks lines and names places by tables of its own, and Python decodes our files. Sorting stays."""
HEADER = re.compile(rb"..\xda\x27.{8}CmnD", re.DOTALL)
ALIGNMENT = 16


def items(package: bytes) -> Iterator[tuple[bytes, bytes]]:
    """By name. Nothing records the length of the last, so it runs to the end."""
    (start,) = struct.unpack_from("<H", package)
    (count,) = struct.unpack_from("<I", package, start)
    table = list(struct.iter_unpack("<II", package[start + 4 : start + 4 + 8 * count]))
    ends = [start + data for _, data in table[1:]] + [len(package)]
    for (name, data), end in zip(table, ends, strict=True):
        yield package[start + name : package.index(0, start + name)], package[start + data : end]


def slimmed(package: bytes) -> bytes:
    kept = [(name + b"\0", _padded(data)) for name, data in items(package) if not UNUSED.search(name)]
    table = bytearray(struct.pack("<I", len(kept)))
    name_at = 4 + 8 * len(kept)
    names = b"".join(name for name, _ in kept)
    data_at = len(_padded(bytes(name_at) + names))
    for name, data in kept:
        table += struct.pack("<II", name_at, data_at)
        name_at, data_at = name_at + len(name), data_at + len(data)
    header = package[: struct.unpack_from("<H", package)[0]]
    return header + _padded(bytes(table) + names) + b"".join(data for _, data in kept)


def slim_library(library: Path) -> None:
    whole, version = library.read_bytes(), library.suffix[1:]
    symbol = f"icudt{version}_dat"
    header = HEADER.search(whole)
    if not header:
        raise BuildFailed(f"{library.name} holds no package of ICU's data.")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "data").write_bytes(slimmed(whole[header.start() :]))
        (folder / "data.s").write_text(
            f".section .rodata\n.balign {ALIGNMENT}\n.globl {symbol}\n.type {symbol}, %object\n"
            f'{symbol}: .incbin "data"\n.size {symbol}, . - {symbol}\n'
        )
        run("as", "--noexecstack", "-o", "data.o", "data.s", cwd=folder)
        run("ld", "-shared", "--strip-all", "-soname", library.name, "-o", library, "data.o", cwd=folder)


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % ALIGNMENT)
