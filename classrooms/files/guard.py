"""Keeping a spreadsheet from running or rewriting the text in a CSV, and undoing that."""

import re

_FORMULA_OR_CODE = re.compile(r"['\s]*(?:[=+\-@＝＋－＠]|(?:0\d+|\d{12,}|\d+[eE][+-]?\d+)\Z)")
_NEGATIVE_NUMBER = re.compile(r"-\d+(?:[.,]\d+)?")
_LIKE_A_DATE = re.compile(r"(?:\d+ )?\d+ ?[/:-] ?\d+(?:[/:-]\d+)?|\d+\.\d+\.\d+")
_DAY_DOT_MONTH = re.compile(r"\d\d?\.\d\d?")


def guard(text: str, decimal_mark: str) -> str:
    """An apostrophe stops a formula. A space, which hardly shows, stops 3/4 becoming a date."""
    if _FORMULA_OR_CODE.match(text) and not _NEGATIVE_NUMBER.fullmatch(text):
        return "'" + text
    if _LIKE_A_DATE.fullmatch(text) or (decimal_mark == "," and _DAY_DOT_MONTH.fullmatch(text)):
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
