"""Asks for a file on behalf of a sheet, which the table may close at any moment."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

Then = Callable[[Path], object]


def documents() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))


def list_separator() -> str:
    """For a CSV file. Excel splits at semicolons where the comma is the decimal mark."""
    return ";" if QLocale.system().decimalPoint() == "," else ","


def ask_to_open(asker: QWidget, title: str, folder: Path, kinds: str, then: Then) -> None:
    dialog = _Dialog(asker, title, folder, kinds, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_to_save(asker: QWidget, title: str, proposal: Path, kinds: str, then: Then) -> None:
    dialog = _Dialog(asker, title, proposal.parent, kinds, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(proposal.suffix)
    dialog.selectFile(proposal.name)
    dialog.open()


class _Dialog(QFileDialog):
    """A child of the window, which is cancelled when the widget that asked for it is destroyed.

    Qt keeps its questions, such as whether to replace a file, on the stack. Deleting the dialog while one shows
    would abort the process.
    """

    def __init__(self, asker: QWidget, title: str, folder: Path, kinds: str, then: Then) -> None:
        super().__init__(asker.window(), title, str(folder), kinds)
        self._then = then
        self.accepted.connect(self._answer)
        self.finished.connect(self.deleteLater)
        asker.destroyed.connect(self._give_up)

    def _answer(self) -> None:
        self._then(Path(self.selectedFiles()[0]))

    def _give_up(self) -> None:
        if question := self.findChild(QMessageBox):
            question.destroyed.connect(self.reject, Qt.ConnectionType.QueuedConnection)
            question.reject()
        else:
            self.reject()
