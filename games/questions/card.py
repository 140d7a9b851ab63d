"""The question card, as both a pupil's tablet and the editor's preview show it."""

from dataclasses import dataclass

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from markupsafe import Markup

from games.maths import (
    Asked,
    Kind,
    Nudge,
    figure_svg,
    figure_text,
    join_matches,
    keypad_keys,
    maths_html,
    spoken,
    unit_leads,
)

# In characters: what fits one line in large type, and what needs small type.
SHORT_PROMPT = 18
LONG_PROMPT = 110
BRIEF_OPTION = 10

SIGN_NAMES = {
    ".": gettext_lazy("decimal point"),
    ",": gettext_lazy("decimal comma"),
    "/": gettext_lazy("fraction line"),
    " ": gettext_lazy("space"),
    "−": gettext_lazy("minus"),
    ":": gettext_lazy("colon"),
}
NUDGES = {
    Nudge.EMPTY: gettext_lazy("Give your answer first."),
    Nudge.TOO_LONG: gettext_lazy("That is too long. Try a shorter answer."),
    Nudge.UNREADABLE: gettext_lazy("I can't read that. Type one number."),
    Nudge.SUM: gettext_lazy("That is the sum. What does it come to?"),
    Nudge.OTHER_UNIT: gettext_lazy("Check the unit. Which one does the question ask for?"),
    Nudge.TIME_WANTED: gettext_lazy("Write it as a time: the hour, a colon, then the minutes."),
    Nudge.NOT_AN_OPTION: gettext_lazy("Pick one of the answers."),
    Nudge.INCOMPLETE: gettext_lazy("Give each one a partner first."),
    Nudge.SIMPLEST: gettext_lazy("Nearly! Now write it in its simplest form."),
    Nudge.FRACTION: gettext_lazy("Nearly! Now write it as a fraction."),
    Nudge.MIXED: gettext_lazy("Nearly! Now write it as a whole number and a fraction."),
    Nudge.WHOLE: gettext_lazy("Nearly! Now write it as a whole number."),
    Nudge.DECIMAL: gettext_lazy("Nearly! Now write it as a decimal."),
    Nudge.PERCENT: gettext_lazy("Nearly! Now write it as a percentage."),
    Nudge.CLOCK_24: gettext_lazy("Nearly! Now write it as a 24-hour time."),
}


@dataclass(frozen=True)
class Card:
    """What a pupil may see of a question. It holds no answer."""

    kind: Kind
    language: str
    prompt: Markup
    length: str
    spoken: str
    figure: Markup
    picture_url: str
    picture_description: str
    unit: str
    unit_first: bool
    # The keys beside the digits, each with its name.
    signs: tuple[tuple[str, str], ...]
    options: tuple[Markup, ...]
    brief_options: bool
    lefts: tuple[Markup, ...]

    def written(self, text: str) -> Markup:
        return written(text)

    def said(self, text: str) -> str:
        return spoken(text, self.language)

    def answer_line(self, answer: str) -> str:
        return _("The answer: %(answer)s") % {"answer": in_words(self.kind, answer)}


def card(asked: Asked, picture_url: str = "", picture_description: str = "") -> Card:
    options = [in_words(asked.kind, option) for option in asked.options]
    lefts = [left for left, _right in asked.pairs]
    parts = [asked.prompt, figure_text(asked.figure, asked.language), picture_description]
    size = len(asked.prompt)
    return Card(
        kind=asked.kind,
        language=asked.language,
        prompt=written(asked.prompt),
        length="short" if size <= SHORT_PROMPT else "long" if size > LONG_PROMPT else "",
        spoken=" ".join(
            _sentence(spoken(part, asked.language)) for part in (*parts, *lefts, *options) if part
        ),
        figure=Markup(figure_svg(asked.figure, asked.language)),
        picture_url=picture_url,
        picture_description=picture_description,
        unit=asked.unit,
        unit_first=unit_leads(asked.unit, asked.language),
        signs=tuple((sign, str(SIGN_NAMES[sign])) for sign in keypad_keys(asked)),
        options=tuple(map(written, options)),
        brief_options=all(len(option) <= BRIEF_OPTION for option in options),
        lefts=tuple(map(written, lefts)),
    )


def typed_from(posted: QueryDict, asked: Asked) -> str:
    """What the card's controls posted, as `judge` takes it."""
    if asked.kind in (Kind.NUMBER, Kind.TEXT):
        return posted.get("answer", "").replace("\0", "")
    options = {str(place): option for place, option in enumerate(asked.options)}
    if asked.kind == Kind.MATCHING:
        return join_matches(asked, [options.get(place, "") for place in posted.getlist("match")])
    return options.get(posted.get("option", ""), "")


def nudge_words(nudge: Nudge) -> str:
    return str(NUDGES[nudge])


def written(text: str) -> Markup:
    return Markup(maths_html(text))


def in_words(kind: Kind, answer: str) -> str:
    """An answer as people read it: a stored "true" or "false" is translated."""
    if kind == Kind.TRUEFALSE and answer in ("true", "false"):
        return _("True") if answer == "true" else _("False")
    return answer


def _sentence(words: str) -> str:
    """A full stop makes the voice pause between options."""
    return words if words.endswith((".", "?", "!")) else f"{words}."
