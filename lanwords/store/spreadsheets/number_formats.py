"""A cell's value as Excel displays it in English, for the number formats that its menus offer."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

LITERAL = r'"[^"]*"|\\.|\[[^]]*\]|[_*].'
"""Quoted and escaped text; a colour, a condition or a currency; padding."""
NUMBER_PART = re.compile(rf"{LITERAL}|(?P<digits>General|[#0?.][#0?,.]*(?:E[-+]0+| \?+/[?\d]+|/[?\d]+)?)", re.I)
DATE_PART = re.compile(rf"{LITERAL}|(?P<field>AM/PM|y+|m+|d+|h+|s+)", re.I)
MAX_CODE_LENGTH = 255
LOCAL_DATES = ("mm-dd-yy", "m/d/yy")
"""The libraries' names for the date that each computer displays in its own way. It reads as 2026-12-25."""
MONTHS = "January February March April May June July August September October November December"
DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"


def displayed(value: object, code: str) -> str:
    sections = ["yyyy-mm-dd"] if code.lower() in LOCAL_DATES else code[:MAX_CODE_LENGTH].split(";")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, time):
        value = datetime.combine(date.min, value)
    if isinstance(value, datetime):
        return _date(value, sections[0])
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if "s" in code else "")
    if isinstance(value, int | float):
        if value < 0 and len(sections) > 1:
            return _number(-value, sections[1])
        if value < 0:
            return "-" + _number(-value, sections[0])
        return _number(value, sections[2 if value == 0 and len(sections) > 2 else 0])
    return str(value)


def _literal(part: str) -> str:
    if part.startswith("[$"):
        return part[2:-1].partition("-")[0]
    return part[1:-1] if part[0] == '"' else part[1:] if part[0] == "\\" else ""


def _number(value: float, code: str) -> str:
    code = "General" if code in ("", "@") else code.replace("\\ ", " ")
    if "%" in re.sub(LITERAL, "", code):
        value *= 100
    if sum(bool(part["digits"]) for part in NUMBER_PART.finditer(code)) > 1:  # such as a telephone number
        code = "General"
    return NUMBER_PART.sub(lambda part: _digits(value, part[0]) if part["digits"] else _literal(part[0]), code)


def _digits(value: float, code: str) -> str:
    if code.lower() == "general":
        return f"{Decimal(f'{value:.15g}' if value % 1 == 0 else f'{value:.10g}'):f}"
    if "/" in code:
        return _fraction(value, code)
    before, _, after = code.upper().partition("E")[0].partition(".")
    if "E" in code.upper():
        return f"{value:.{len(after)}E}"
    places = len(after.rstrip(","))
    rounded = Context(1000, ROUND_HALF_UP).quantize(Decimal(f"{value:.15g}"), Decimal(10) ** -places)
    integer, _, decimals = format(rounded, ",f" if "," in before else "f").partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return integer.lstrip("0").zfill(before.count("0")) + (f".{decimals}" if decimals else "")


def _fraction(value: float, code: str) -> str:
    """Either in parts of a given size, as "# ?/8" has it, or with a denominator of so many digits."""
    below = code.partition("/")[2].lstrip("0") or "?"
    parts = int(below) if below.isdigit() else Fraction(value).limit_denominator(10 ** len(below) - 1).denominator
    whole, rest = divmod(round(Fraction(value) * parts), parts)
    if not rest:
        return str(whole)
    return f"{whole} {rest}/{parts}" if whole else f"{rest}/{parts}"


def _date(value: datetime, code: str) -> str:
    fields = [part["field"].lower() for part in DATE_PART.finditer(code) if part["field"]]
    hour = (value.hour - 1) % 12 + 1 if "am/pm" in fields else value.hour
    neighbours = iter(zip(["", *fields], [*fields[1:], ""], strict=False))

    def show(part: re.Match[str]) -> str:
        if not part["field"]:
            return _literal(part[0])
        field, (before, after) = part[0].lower(), next(neighbours)
        if field == "am/pm":
            return "AM" if value.hour < 12 else "PM"
        if field[0] == "y":
            return f"{value.year:04}"[0 if len(field) > 2 else 2 :]
        if len(field) > 2:
            name = MONTHS.split()[value.month - 1] if field[0] == "m" else DAYS.split()[value.weekday()]
            return name[:3] if len(field) == 3 else name
        month_or_minute = value.minute if before[:1] == "h" or after[:1] == "s" else value.month
        return str({"m": month_or_minute, "d": value.day, "h": hour, "s": value.second}[field[0]]).zfill(len(field))

    return DATE_PART.sub(show, code)
