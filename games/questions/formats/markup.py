"""HTML and simple LaTeX as the plain text that a pupil would have seen."""

import html
import re

from django.utils.translation import gettext as _

from classrooms.files.text import tidy
from games.questions.formats.entry import media_note

_BLOCKS = "p|div|br|hr|li|ul|ol|tr|table|pre|blockquote|h[1-6]|dl|dt|dd|figure|caption|center"
_MEDIA = "img|audio|video|source|object|embed|iframe|svg|canvas"
_INLINE = (
    "a|b|i|u|s|em|strong|span|font|small|big|mark|code|tt|sub|sup|del|ins|strike|td|th|thead|tbody"
    r"|tfoot|col|colgroup|label|abbr|figcaption|html|head|body|meta|track|script|style|\w+:\w+"
)
# Only a known name with real attributes is a tag, so "a<b and c>d" stays as it is.
_TAG = re.compile(
    rf"<(/?)({_BLOCKS}|{_MEDIA}|{_INLINE})(\s[^<>=]*=[^<>]*|\s+controls)?\s*/?>", re.IGNORECASE
)
_HIDDEN = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|svg)\b.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE
)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[0-9a-f]{1,6}|\w{2,8});", re.IGNORECASE)
_RAISED_FRACTION = re.compile(r"<sup>(\d+)</sup> ?(?:/|⁄|&frasl;) ?<sub>(\d+)</sub>", re.IGNORECASE)
_SCRIPT = re.compile(r"<(sup|sub)\b[^<>]*>([^<]{0,100})</\1>", re.IGNORECASE)
_ALT = re.compile(r"""\balt=(["'])([^<>]*?)\1""")
_PLAIN_SIGNS = "0123456789+-−"
_RAISED = str.maketrans(_PLAIN_SIGNS, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LOWERED = str.maketrans(_PLAIN_SIGNS, "₀₁₂₃₄₅₆₇₈₉₊₋₋")

_LATEX = re.compile(
    r"\\\(((?:(?!\\\().){1,300}?)\\\)|\\\[([^\[]{1,300}?)\\\]"
    r"|\$\$(.{1,300}?)\$\$|\$(.{1,300}?)\$"
)
_LATEX_FRACTION = re.compile(r"(\d?) ?\\[dt]?frac\{(\w+)\}\{(\w+)\}")
_LATEX_SIGNS = {
    "times": "×",
    "div": "÷",
    "cdot": "·",
    "pi": "π",
    "le": "≤",
    "leq": "≤",
    "ge": "≥",
    "geq": "≥",
    "ne": "≠",
    "neq": "≠",
    "approx": "≈",
    "square": "□",
    "%": "%",
    ",": " ",
}


def to_text(source: str, notes: list[str], *, is_html: bool = False) -> str:
    """Where the source does not say that it is HTML, its line breaks are meant."""
    if ("<" in source or "&" in source) and (is_html or _has_html(source)):
        source = _without_html(source, notes, is_html)
    if "\\" in source or "$" in source:
        source = _LATEX.sub(_without_latex, source)
        if re.search(r"\\[a-z]{2}|\\[(\[]|\$[a-z\d]{1,9}\^|\$[a-z]\b", source):
            notes.append(_("It has a LaTeX formula, which is shown as it was typed."))
    lines = (" ".join(line.split()) for line in source.split("\n"))
    return "\n".join(line for line in lines if line)


def _has_html(source: str) -> bool:
    return bool(_TAG.search(source) or _ENTITY.search(source))


def _without_html(source: str, notes: list[str], is_html: bool) -> str:
    if re.search(rf"<(?:{_MEDIA})\b|<a\s[^<>]*href|@@PLUGINFILE@@", source, re.IGNORECASE):
        notes.append(media_note())
    if is_html and "<pre" not in source:
        source = source.replace("\n", " ")
    source = _RAISED_FRACTION.sub(r" \1/\2", _HIDDEN.sub("", source.replace("\t", " ")))
    text = _TAG.sub(_gap_for, _SCRIPT.sub(_script, source))
    if not text.strip():  # An option that is only a picture may at least be described.
        text = " ".join(found[2] for found in _ALT.finditer(source))
    text = re.sub(r"\t *\n", "\n", text).strip().replace("\t", " | ")
    return tidy(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text))


def _gap_for(tag: re.Match[str]) -> str:
    closes, name = bool(tag[1]), tag[2].lower()
    if name in ("td", "th"):
        return "\t" if closes else ""
    if name == "sup" and not closes:
        return "^"
    return "\n" if re.fullmatch(_BLOCKS, name) else ""


def _script(found: re.Match[str]) -> str:
    text, raised = found[2].strip(), found[1].lower() == "sup"
    if all(sign in _PLAIN_SIGNS for sign in text):
        return text.translate(_RAISED if raised else _LOWERED)
    if not raised or text in ("st", "nd", "rd", "th"):
        return text
    return {"o": "º", "a": "ª"}.get(text, f"^{text}" if len(text) == 1 else f"^({text})")


def _without_latex(found: re.Match[str]) -> str:
    formula = found[found.lastindex or 0]
    if found[4] and "\\" not in formula:
        return found[0]  # Two prices also stand between dollar signs.
    text = _LATEX_FRACTION.sub(r"\1 \2/\3", formula.replace("{,}", ","))
    text = re.sub(r"\\(?:text|mathrm)\{([^{}]*)\}", r"\1", text)
    text = re.sub(r"\^\{?\\circ\}?", "°", text)
    text = re.sub(r"\^(?:(\d)|\{(\d+)\})", lambda up: (up[1] or up[2]).translate(_RAISED), text)
    text = re.sub(r"\\([a-z]+|[%,])", lambda sign: _LATEX_SIGNS.get(sign[1], sign[0]), text)
    return found[0] if re.search(r"[\\{}^]", text) else text.strip()
