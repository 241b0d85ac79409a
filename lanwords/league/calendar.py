"""Days and weeks as numbers. A league fixes one time zone, so that all its members count alike."""

from datetime import date, timedelta

DAY = 86_400
DAY_STARTS_AT = 4 * 3600
"""So that a late evening still belongs to its day."""
EPOCH = date(1970, 1, 1)
UNDATED = 0
"""The day, and the week, of the records that belong to none: the charter and the members."""
FIRST_DAY, LAST_DAY = 4, 99_999


def day_at(wall: float, utc_offset: int) -> int:
    return min(max(int(wall + utc_offset - DAY_STARTS_AT) // DAY, FIRST_DAY), LAST_DAY)


def week_of(day: int) -> int:
    """A week starts on Monday."""
    return (day + EPOCH.weekday()) // 7


def monday_of(week: int) -> int:
    return 7 * week - EPOCH.weekday()


def is_weekend(day: int) -> bool:
    return day - monday_of(week_of(day)) >= 5


def date_of(day: int) -> date:
    return EPOCH + timedelta(days=day)
