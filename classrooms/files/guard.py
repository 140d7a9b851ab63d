"""Keeping a spreadsheet from running or rewriting the text in a CSV, and undoing that."""

import re

_FORMULA_OR_CODE = re.compile(r"['\s]*(?:[=+\-@＝＋－＠]|(?:0\d+|\d{12,}|\d+[eE][+-]?\d+)\Z)")
_NEGATIVE_NUMBER = re.compile(r"-\d+(?:[.,]\d+)?")
_LIKE_A_DATE = re.compile(r"(?:\d+ )?\d+ ?[/:-] ?\d+(?:[/:-]\d+)?|\d+\.\d+\.\d+")
_DAY_DOT_MONTH = re.compile(r"\d\d?\.\d\d?")
_MONTHS = (
    "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|sty|lut|kwi|maj|cze|lip|sie|wrz|paź|lis|gru"
    "|fev|abr|mai|ago|set|out|dez"
)
DATE_FROM_EXCEL = re.compile(rf"\d\d?[-./](?:{_MONTHS})|(?:{_MONTHS})[-./]\d\d", re.IGNORECASE)


def guard(text: str, decimal_mark: str) -> str:
    """An apostrophe stops a formula. A space, which hardly shows, stops 3/4 becoming a date."""
    if _FORMULA_OR_CODE.match(text) and not _NEGATIVE_NUMBER.fullmatch(text):
        return "'" + text
    day_dot_month = decimal_mark == "," and _DAY_DOT_MONTH.fullmatch(text)
    if day_dot_month or _LIKE_A_DATE.fullmatch(text) or DATE_FROM_EXCEL.fullmatch(text):
        return " " + text
    return text


def unguard(cell: str) -> str:
    cell = cell.strip()
    if cell.startswith("'") and _FORMULA_OR_CODE.match(cell, 1):
        return cell[1:].strip()
    # Other programs guard text by writing it as a formula.
    if cell.startswith('="') and cell.endswith('"') and cell.count('"') == 2:
        return cell[2:-1].strip()
    return cell
