"""lanwords smoke-test: shows that a build is whole. It stays on this machine, and off the player's files."""

import tempfile
from pathlib import Path

from lanwords import __version__
from ui.app.launch import make_application


def smoke_test() -> None:
    """Raises a `Problem` that names what is amiss."""
    app = make_application()
    from ui.smoke.contents import import_everything, load_resources
    from ui.smoke.round import play_a_round

    print(f"LAN Words {__version__}, on {app.platformName()}", flush=True)
    print(f"Imported {import_everything()} modules.", flush=True)
    with tempfile.TemporaryDirectory(prefix="lanwords-", ignore_cleanup_errors=True) as folder:
        print(f"Loaded {load_resources(Path(folder))} resources.", flush=True)
        print(f"Played a round, and won it with {play_a_round(Path(folder))}.")
