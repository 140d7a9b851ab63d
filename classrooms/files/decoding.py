"""Bytes to letters, whichever way a school's computer saved them.

General detectors need paragraphs. A class list may hold one accent, so the code pages of our
languages are compared by how well each reading is spelled: "Inês" and "Kamiński" are words,
"Inęs" and "Kamiñski" are not.
"""

import codecs
import re
from itertools import islice

from django.utils.translation import gettext as _

from classrooms.files.refusal import FileRefused

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Each code page starts with points for how often it is met.
_WESTERN = {"cp1252": 2.25, "mac_roman": 0.0, "cp850": 0.0}
_CENTRAL = {"cp1250": 2.0, "iso8859_2": 0.5, "mac_latin2": -0.25, "cp852": -0.25}

# Each pattern matches one character, in lower case, where it is at home.
_USUAL = re.compile(
    r"""
      (?<!\bm)(?<!\b[cdkm]m)(?<=[a-zóąężźś])ł | ł(?=[a-zóąę]) | (?<=\b[^\W\d])ł(?=\.)
    | (?<=[b-df-np-tw-złżś])ą(?![aeiouy])
    | (?<=[b-df-np-tw-złżś])(?<!\bvoc)(?<!ait)ę(?![aeiouynmx]|s\b)
    | (?<=[aeiouyó])ń(?![aeiouyáéíóú]) | (?<=[aeiouyąęóśźł])ć(?![aeiouy]) | \bć(?=[wm])
    | ś(?=[cklmnprwćł]) | (?<=[^\W\d])ś\b | [čř](?=[aeiouáík])
    | (?<=[^\W\d])ż | \bż(?=[aeouyóąęmbłw]) | (?<=[adeouyóąę])ź(?![aeiouy]) | \bź(?=[rdl])
    | (?<=[^\W\d])[áéíóú] | [áéíóú](?=[^\W\d]) | (?<!\S)[éà](?!\S)
    | ã(?=[oes]|\b)(?<=\wã) | õ(?=e) | (?<=\w)ç(?=[aouãõáóú]) | [âô](?=[b-df-hj-np-tv])
    | ê(?=[nmx]|s\b) | (?:(?<=\bvoc)|(?<=qu)|(?<=\b[lvd])|(?<=beb|ait))ê\b
    | (?<=[aeiou])ñ(?=[aeiouáéíóú]) | (?<=\w)è(?=[a-z]{1,2}es?\b|s\b) | (?<=[aeo])[ëï]
    | (?<=[b-df-hj-np-tv-z])[äöü](?=[a-zß]) | (?<=[aeiouäöü])ß
    | (?<=[js])ø(?=r) | (?<=i)ć\b | (?<=[\d.n])[ºª°](?![a-bd-eg-z]) | (?<=[m\dx)])[²³](?![^\W\d])
    | (?<![^\W\d])[£€½¼¾×÷±§](?![^\W\d]) | (?<=[^\W\d])’(?=[^\W\d])
    | (?<!\w)[“„‘«](?=\w) | (?<=[\w.?!])[”»…](?!\w) | (?<![^\W\d])[–—•\xa0](?![^\W\d])
    """,
    re.VERBOSE,
)
_KNOWN = frozenset("áàâãäåæçéèêëíîïñóôõöøúùüßąćęłńśźżčěřšžýůőűăşţğ’‘“”–—…\xa0µ·")
_ODD_CAPITAL = re.compile(r"(?<=[a-z])[^\x00-\x7f]|(?<=[A-Z])[^\x00-\x7f](?=[a-z])")
_SPANISH_OPENING = re.compile(r"(?<!\w)[¿¡](?=[A-ZÁÉÍÓÚ])")
_WORD = re.compile(rb"[0-9A-Za-z.\x80-\xff]{1,60}")
_UNDECODED = re.compile("[\udc80-\udcff]+")
# In a Polish code page the ÓŻ of RÓŻA happens to be a rare Cyrillic letter in UTF-8.
_UTF8_BY_CHANCE = re.compile("[\x00-\x7f\u04c0-\u04ff]*")
_SAMPLE_WORDS = 500


def decode(data: bytes, language: str) -> str:
    """`language` only settles what the spelling leaves open."""
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide)
        except UnicodeDecodeError:
            raise _unknown_encoding() from None
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError:
        if _is_mostly_utf8(data):
            return _decode_mixture(data, language)
    else:
        if text.isascii() or not _UTF8_BY_CHANCE.fullmatch(text):
            return text
    return data.decode(_code_page(data, language), "replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > len(data[:2000]) / 5 and min(even, odd) <= max(even, odd) / 10:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _is_mostly_utf8(data: bytes) -> bool:
    """Lines added in another editor leave a file in two encodings."""
    text = data[:200_000].decode("utf-8", "surrogateescape")
    well_formed = sum(letter.lower() in _KNOWN for letter in text)
    return well_formed > 0 and well_formed * 4 >= len(_UNDECODED.findall(text))


def _decode_mixture(data: bytes, language: str) -> str:
    lines = data.splitlines(keepends=True)
    stray = {line for line in lines if _UNDECODED.search(line.decode("utf-8", "surrogateescape"))}
    page = _code_page(b" ".join(sorted(stray)), language)
    text = data.decode("utf-8", "surrogateescape")
    return text.translate(
        {0xDC00 + byte: bytes([byte]).decode(page, "replace") for byte in range(0x80, 0x100)}
    )


def _code_page(data: bytes, language: str) -> str:
    accented = (found[0] for found in _WORD.finditer(data) if not found[0].isascii())
    sample = b" ".join(dict.fromkeys(islice(accented, _SAMPLE_WORDS)))
    foreign = sum(byte > 0x7F for byte in sample)
    in_long_runs = sum(map(len, re.findall(rb"[\x80-\xff]{4,}", sample)))
    hinted = _CENTRAL if language == "pl" else _WESTERN
    points = {
        page: _spelling_points(sample.decode(page, "replace")) + start + (page in hinted)
        for page, start in (_WESTERN | _CENTRAL).items()
    }
    best = max(points, key=points.__getitem__)
    if points[best] < 0 or (in_long_runs * 2 > foreign and points[best] < 2.5 * foreign):
        return _other_alphabet(sample)
    return best


def _spelling_points(text: str) -> int:
    lower = text.lower()
    usual = _USUAL.findall(lower) + _SPANISH_OPENING.findall(text)
    strange = sum(not letter.isascii() and letter not in _KNOWN for letter in lower)
    strange -= sum(sign not in _KNOWN for sign in usual)
    odd_capitals = sum(letter.isupper() for letter in _ODD_CAPITAL.findall(text))
    return 3 * len(usual) - 2 * strange - 5 * (odd_capitals + text.count("\ufffd"))


def _other_alphabet(sample: bytes) -> str:
    import charset_normalizer  # Large, and seldom needed.

    guess = charset_normalizer.from_bytes(sample).best()
    if guess is None or len(sample) < 100 or guess.coherence < 0.3:
        raise _unknown_encoding()
    return guess.encoding


def _unknown_encoding() -> FileRefused:
    return FileRefused(
        _(
            "The letters in this file are in an encoding that cannot be told for sure. "
            "Save it as an Excel workbook (.xlsx) or as UTF-8 text, and try again."
        )
    )
