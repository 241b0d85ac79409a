"""A QR code that a phone can scan from the screen."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.text.language import tr
from ui.widgets.input.accessibility import Role
from ui.widgets.painting import pixels

BORDER = 3


class QrCode(QWidget):
    """It is black on white in every theme, since many scanners read nothing else. `side` is in units."""

    accessible_role = Role.Graphic

    def __init__(self, side: float) -> None:
        super().__init__()
        self.link, self._side = "", side
        self._modules = QImage()
        self.setAccessibleName(tr("QR code"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_link(self, link: str) -> None:
        if link != self.link:
            import segno

            rows = segno.make_qr(link).matrix  # `make` could give a Micro QR, which phones do not read
            greys = bytes(0 if dark else 255 for row in rows for dark in row)
            picture = QImage(greys, len(rows), len(rows), len(rows), QImage.Format.Format_Grayscale8)
            self.link, self._modules = link, picture.copy()
            self.setAccessibleDescription(link)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, self._side), pixels(self, self._side))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Every module gets the same whole number of the screen's pixels."""
        count, ratio = self._modules.width(), self.devicePixelRatioF()
        side = count * max(1, int(self.width() * ratio) // (count + 2 * BORDER)) / ratio
        margin = round((self.width() - side) * ratio / 2) / ratio
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            painter.drawImage(QRectF(margin, margin, side, side), self._modules)
