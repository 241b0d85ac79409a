"""The window's own language, which is independent of any table's."""

from functools import cache, partial
from importlib.resources import files

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from lanwords.present.languages import SPOKEN
from lanwords.present.text import Text, worded

CONTEXT = "window"
FOLDER = "translations"

_speaking = "en"


def of_the_system() -> list[str]:
    """The user's languages, the preferred one first."""
    return [name.partition("-")[0] for name in QLocale.system().uiLanguages()]


def chosen(setting: str) -> str:
    return next((code for code in (setting, *of_the_system()) if code in SPOKEN), "en")


def speak(code: str) -> None:
    """For all phrases, numbers and dates from now on, and for Qt's own dialogs."""
    global _speaking
    QLocale.setDefault(QLocale(code))
    if code != _speaking:
        for translator in _translators(_speaking):
            QCoreApplication.removeTranslator(translator)
        for translator in _translators(code):
            QCoreApplication.installTranslator(translator)
        _speaking = code


@cache
def _translators(code: str) -> list[QTranslator]:
    """One whose file is missing stays empty, and so leaves its phrases in English."""
    translators = []
    for name in () if code == "en" else (f"qtbase_{code}.qm", f"{code}.qm"):
        translators.append(translator := QTranslator())
        translator.load(str(files("resources").joinpath(FOLDER).joinpath(name)))
    return translators


def tr(text: str, /, **fields: object) -> str:
    """A whole phrase in the window's language, with its `{fields}` filled in."""
    return QCoreApplication.translate(CONTEXT, text).format(**fields)


def trn(one: str, many: str, n: int, /, **fields: object) -> str:
    """A phrase that depends on the number `{n}`."""
    return _form(one, many, n).format(n=n, **fields)


def words(text: Text | None) -> str:
    """Text from below the window, or from another machine, in the window's language. None is empty."""
    return worded(text, partial(QCoreApplication.translate, CONTEXT), _form)


def _form(one: str, many: str, n: int) -> str:
    found = QCoreApplication.translate(CONTEXT, many, None, n)
    return one if n == 1 and found == many else found


def mark(text: str) -> str:
    """A phrase in a constant. It is passed to `tr` where it is shown."""
    return text
