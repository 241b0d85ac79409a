"""How a league's screens write days and points."""

from PySide6.QtCore import QDate, QLocale

from lanwords.league.calendar import date_of
from ui.text.language import tr


def day_name(day: int, today: int | None = None) -> str:
    """Given today, a day of the last week goes without its date."""
    weekday = QLocale().toString(_date(day), "dddd")
    if today is None or not 0 <= today - day < 7:
        return f"{weekday}, {short_date(day)}"
    return {today: tr("Today"), today - 1: tr("Yesterday")}.get(day, weekday)


def short_date(day: int) -> str:
    return QLocale().toString(_date(day), tr("d MMM yyyy"))


def ladder_points(points: float) -> str:
    return QLocale().toString(float(points), "f", 2)


def _date(day: int) -> QDate:
    date = date_of(day)
    return QDate(date.year, date.month, date.day)
