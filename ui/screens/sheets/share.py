"""The sheet "Share this game". The downloads are served for as long as it shows."""

from contextlib import ExitStack, closing

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QHideEvent, QShowEvent
from shiboken6 import isValid

from lanwords.core.errors import Problem
from lanwords.web.sharing import Sharing
from ui.app.session import Session
from ui.screens.sheets import share_page
from ui.style import theme
from ui.text.language import tr, trn, words
from ui.widgets.buttons import Button
from ui.widgets.label import Label, Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.painting import CENTRE
from ui.widgets.panel import Column

REFRESH_MS = 400


class ShareSheet(Sheet):
    def __init__(self, session: Session) -> None:
        self._session = session
        self.sharing: Sharing | None = None
        self._cleanup: ExitStack | None = None
        """Ends what has been started, or is still being started. It is filled and closed by background jobs."""
        self.address = Label("", 40, theme.TEXT, bold=True, align=CENTRE)
        self.reach = Paragraph(size=15, align=CENTRE)
        self.offered, self.progress = Paragraph(colour=theme.TEXT), Paragraph(size=15)
        self.folder = Paragraph(size=13)
        self._how = Paragraph(tr("Ask your neighbours to type this into a web browser. They need no internet."))
        self.open_folder = Button(tr("Open the folder"), self._open_folder, height=42, size=16)
        super().__init__(
            tr("Share this game"),
            self._how,
            Column(self.address, self.reach, gap=4, margin=16, fill=theme.BACKGROUND),
            self.progress,
            Column(Label(tr("They can download it for"), 17, theme.PINK, bold=True), self.offered, gap=4),
            Paragraph(tr("To offer it for other systems, put their installers into the folder for sharing."), 15),
            self.open_folder,
            self.folder,
            width=660,
        )
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._session.awake.want("sharing", True)
        self._timer.start(REFRESH_MS)
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # as it is when the window is minimised
            self._session.awake.want("sharing", False)
            self._timer.stop()
            if self.sharing:
                self._session.site.share(None)  # at once, while the archive is deleted when the disk gets to it
            if self._cleanup:
                self._session.jobs.run(self._cleanup.close, lambda _: None, lambda _: None)
            self.sharing = self._cleanup = None

    @property
    def holds_work(self) -> bool:
        return bool(self.sharing and self.sharing.downloads.under_way)

    def refresh(self) -> None:
        if self._cleanup is None:
            self._start()
        elif self.sharing:
            self._show_offers(self.sharing)
            self._show_address(self.sharing)
            self._show_progress(self.sharing)

    def _start(self) -> None:
        """That makes folders, so it is a background job. After a failure, the next `refresh` tries again."""
        self._cleanup = mine = ExitStack()
        folder = self._session.client.folder

        def started(sharing: Sharing) -> None:
            if isValid(self) and self._cleanup is mine:
                self.sharing = sharing
                self._session.site.share(sharing.downloads)
                self.refresh()

        def failed(problem: Problem) -> None:
            if isValid(self) and self._cleanup is mine:
                self._cleanup = None
                self.reach.say(words(problem.message), theme.RED)

        self._session.jobs.run(lambda: mine.enter_context(closing(Sharing(folder))), started, failed)

    def _show_address(self, sharing: Sharing) -> None:
        site = self._session.site
        self.folder.say(str(sharing.folder))
        if not (addresses := site.addresses):
            self.reach.say(words(site.trouble), theme.RED)
            return
        scene = self._session.scene
        first, *others = (f"{address}/get" if scene and scene.view.phones else address for address in addresses)
        offline = site.network.adapters.is_offline
        self.address.say(tr("No network") if offline else f"http://{first}")
        if offline:
            self.reach.say(tr("Plug in a cable or join the Wi-Fi, and the address will appear."), theme.MUTED)
        else:
            self.reach.say(tr("If that fails, try {addresses}", addresses=", ".join(others)), theme.MUTED)
        self._how.setVisible(not offline)
        self.reach.setVisible(offline or bool(others))

    def _show_offers(self, sharing: Sharing) -> None:
        packing = sharing.packing
        offers = share_page.in_order(sharing.offers())
        sharing.publish(share_page.page(offers, packing), offers)
        lines = list(dict.fromkeys(f"✓ {share_page.title(offer)}" for offer in offers))
        if packing:
            lines.append(tr("Packing this app…"))
        elif error := sharing.packing_failed:
            lines.append(tr("This app cannot be packed: {cause}", cause=error.strerror or error))
        elif not offers:
            lines.append(tr("Nothing yet: this copy runs on Python, and has no portable build to give."))
        self.offered.say("\n".join(lines))

    def _show_progress(self, sharing: Sharing) -> None:
        busy, done = sharing.downloads.under_way, sharing.downloads.finished
        if busy:
            text = trn(
                "{n} download is under way. Closing this stops it.",
                "{n} downloads are under way. Closing this stops them.",
                busy,
            )
        elif done:
            text = trn("{n} download has finished.", "{n} downloads have finished.", done)
        else:
            text = tr("Keep this open until everybody has the game.")
        self.progress.say(text, theme.BLUE if busy else theme.GREEN if done else theme.MUTED)

    def _open_folder(self) -> None:
        if self.sharing and not QDesktopServices.openUrl(QUrl.fromLocalFile(self.sharing.folder)):
            self._session.refused.emit(tr("No file manager could be started. The folder's place is shown instead."))
