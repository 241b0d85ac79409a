"""The last look at what was built: its size, and its checksums."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from installers.product import BuildFailed

MAX_BYTES = 80_000_000


def seal(files: Sequence[Path], sums: Path) -> None:
    """Raises `BuildFailed` for a file that is too large."""
    sums.unlink(missing_ok=True)
    for file in files:
        size = file.stat().st_size
        print(f"{size / 1e6:5.1f} MB  {file}")
        if size > MAX_BYTES:
            raise BuildFailed(f"{file.name} has {size:,} bytes; an installer may have {MAX_BYTES:,}.")
    lines = (f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files)
    sums.write_text("".join(lines), encoding="utf-8", newline="\n")
