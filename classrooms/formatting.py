"""Numbers, dates and lists as the active language writes them, in the school's local time."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from decimal import ROUND_HALF_UP, Decimal

from babel import dates, lists, numbers
from django.utils import timezone, translation

LOCALES = {"en": "en_GB", "pl": "pl_PL", "pt": "pt_PT"}


def language() -> str:
    code = (translation.get_language() or "en")[:2]
    return code if code in LOCALES else "en"


def in_language(text: Mapping[str, str]) -> str:
    """The active language's version of some text, else any."""
    return text.get(language()) or text.get("en") or next(filter(None, text.values()), "")


def number(value: float | Decimal, places: int = 0) -> str:
    pattern = "#,##0." + "0" * places if places else "#,##0"
    return numbers.format_decimal(value, pattern, locale=LOCALES[language()])


def to_hundredths(share: float) -> Decimal:
    """A half goes up, as it does in school and in a spreadsheet: 5 of 8 is 63%."""
    return Decimal(str(share)).quantize(Decimal("0.01"), ROUND_HALF_UP)


def percent(share: float) -> str:
    return numbers.format_percent(to_hundredths(share), locale=LOCALES[language()])


def day(moment: date | datetime) -> str:
    if isinstance(moment, datetime):
        moment = timezone.localdate(moment)
    return dates.format_date(moment, "medium", locale=LOCALES[language()])


def day_and_time(moment: datetime) -> str:
    return f"{day(moment)}, {timezone.localtime(moment):%H:%M}"


def joined(names: Iterable[str]) -> str:
    return lists.format_list(list(names), locale=LOCALES[language()])
