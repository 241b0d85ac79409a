"""Hands the game to neighbours who have no internet: this app's own build, and the installers in a folder."""

import logging
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path

from lanwords.core.errors import Problem
from lanwords.net.reasons import NetworkReason
from lanwords.web import portable
from lanwords.web.offers import Offer, offer_of, offers_in
from lanwords.web.site import Downloads

log = logging.getLogger(__name__)


class Sharing:
    """What there is to download, until `close`. A frozen app is packed meanwhile, in a thread."""

    def __init__(self, data_folder: Path) -> None:
        """Raises a `Problem`."""
        self.folder = data_folder / "share"
        self.packing_failed: OSError | None = None
        self.downloads = Downloads()
        self._own: Offer | None = None
        self._closed = threading.Event()
        try:
            self.folder.mkdir(exist_ok=True)
            self._scratch = tempfile.TemporaryDirectory(prefix="lanwords-", ignore_cleanup_errors=True)
        except OSError as error:
            raise Problem(NetworkReason.CANNOT_SERVE(cause=error)) from None
        self._app = portable.own_folder()
        self._packer = threading.Thread(target=self._pack, name="packer", daemon=True)
        self._packer.start()

    @property
    def has_own_build(self) -> bool:
        return self._app is not None

    @property
    def packing(self) -> bool:
        return self._packer.is_alive() and self.has_own_build

    def offers(self) -> list[Offer]:
        own = [self._own] if self._own else []
        return own + [offer for offer in offers_in(self.folder) if not own or offer.path.name != own[0].path.name]

    def publish(self, page: str, offers: Sequence[Offer]) -> None:
        """Serves this HTML and these files from now on."""
        self.downloads.files = {offer.path.name: offer.path for offer in offers}
        self.downloads.page = page

    def close(self) -> None:
        self._closed.set()
        self._packer.join()
        self._scratch.cleanup()

    def _pack(self) -> None:
        try:
            if self._app:
                into = Path(self._scratch.name)
                archive = portable.pack(self._app, portable.THIS_SYSTEM, into, lambda: not self._closed.is_set())
                self._own = offer_of(archive)
        except InterruptedError:
            pass
        except OSError as error:
            log.warning("This app cannot be packed: %s", error)
            self.packing_failed = error
