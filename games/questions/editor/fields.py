"""A question laid out in the editor's boxes, and read back from them."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from django.utils.translation import gettext_lazy as _

from games.maths import Form, Kind, Mistake, Question
from games.questions import bank, shipped
from games.questions.card import in_words
from games.questions.editor import figures, letters
from games.questions.editor.draft import Draft, meant_key, typed_key

KINDS = {
    Kind.NUMBER: _("Number"),
    Kind.CHOICE: _("Multiple choice"),
    Kind.TRUEFALSE: _("True or false"),
    Kind.TEXT: _("Short text"),
    Kind.MATCHING: _("Matching pairs"),
}
FORMS = {
    "": _("Any form"),
    Form.SIMPLEST: _("Simplest terms"),
    Form.FRACTION: _("A fraction"),
    Form.MIXED: _("A mixed number"),
    Form.WHOLE: _("A whole number"),
    Form.DECIMAL: _("A decimal"),
    Form.PERCENT: _("A percentage"),
    Form.CLOCK_24: _("A 24-hour time"),
}
PAIR_FIELDS = ("pair_left", "pair_right")
MISTAKE_FIELDS = ("mistake_code", "mistake_name", "mistake_answer", "mistake_hint")
# In place of a ticked answer: the template works it out from its letters.
BY_RULE = "rule"

_PLAIN_FIELDS = ("prompt", "hint", "worked", "face", "skill")
_TRUTHS = ("true", "false")


@cache
def known_mistakes(language: str) -> Mapping[str, Mistake]:
    """The shipped misconceptions by code, in the order of their names."""
    met = (each for question in shipped.questions(language).values() for each in question.mistakes)
    return {each.code: each for each in sorted(met, key=lambda each: each.name)}


def draft_of(question: Question, language: str) -> Draft:
    def key(text: str) -> str:
        return typed_key(text, language) if question.kind == Kind.NUMBER else text

    draft = Draft()
    for field in (*_PLAIN_FIELDS, "kind", "unit", "form", "level"):
        draft[field] = str(getattr(question, field))
    draft["tolerance"], draft["up_to"] = key(question.tolerance), key(question.up_to)
    _put_answers(draft, replace(question, answers=tuple(map(key, question.answers))))
    known = known_mistakes(language)
    mistakes = [
        (each.code, "", key(each.answer), each.hint)
        if each.code in known
        else ("", each.name, key(each.answer), each.hint)
        for each in question.mistakes
    ]
    draft.put_rows(MISTAKE_FIELDS, mistakes)
    draft["template"] = "on" if question.variables else ""
    rows = [letters.letter_row(letter, language) for letter in question.variables]
    draft.put_rows(letters.LETTER_FIELDS, rows)
    draft.put_rows(letters.CONDITION_FIELDS, list(map(letters.condition_row, question.conditions)))
    figures.put_figure(draft, question.figure)
    return draft


def question_of(draft: Draft, language: str) -> Question:
    """Boxes that belong to another kind are passed over. The result may have problems."""
    kind = Kind(draft["kind"]) if draft["kind"] in KINDS else Kind.NUMBER
    mistakes = (_mistake(row, kind, language) for row in draft.rows(MISTAKE_FIELDS) if any(row))
    question = Question(
        kind,
        draft["prompt"],
        hint=draft["hint"],
        worked=draft["worked"],
        face=draft["face"],
        mistakes=tuple(mistakes),
        figure=figures.figure_of(draft),
        skill=draft["skill"] if draft["skill"] in bank.skills() else "",
        level=int(draft["level"]) if re.fullmatch("[0-9]{1,2}", draft["level"]) else 0,
    )
    if draft["template"]:
        variables = (letters.letter_of(row, language) for row in draft.rows(letters.LETTER_FIELDS))
        conditions = map(letters.condition_of, draft.rows(letters.CONDITION_FIELDS))
        question = replace(
            question,
            variables=tuple(filter(None, variables)),
            conditions=tuple(filter(None, conditions)),
        )
    return _with_answers(question, draft, language)


def _put_answers(draft: Draft, question: Question) -> None:
    answers, options = question.answers, question.options
    if question.kind == Kind.MATCHING:
        draft.put_rows(PAIR_FIELDS, question.pairs)
        draft.put("spare", options)
    elif question.kind == Kind.CHOICE:
        draft.put("choice", options)
        rules = [answer for answer in answers if answer not in options]
        ticked = [str(place) for place, option in enumerate(options) if option in answers]
        draft.put("right", [*ticked, BY_RULE] if rules else ticked)
        draft.put("choice_rule", rules)
    elif question.kind == Kind.TRUEFALSE:
        plain = answers[0].lower() in _TRUTHS
        draft["truth"] = answers[0].lower() if plain else BY_RULE
        draft["truth_rule"] = "" if plain else answers[0]
    else:
        draft.put("key", answers)


def _with_answers(question: Question, draft: Draft, language: str) -> Question:
    if question.kind == Kind.MATCHING:
        pairs = tuple((left, right) for left, right in draft.rows(PAIR_FIELDS) if left or right)
        return replace(question, pairs=pairs, options=draft.filled("spare"))
    if question.kind == Kind.CHOICE:
        right, options = draft.every("right"), enumerate(draft.every("choice"))
        answers = tuple(option for place, option in options if option and str(place) in right)
        rules = draft.filled("choice_rule") if BY_RULE in right and draft["template"] else ()
        return replace(question, options=draft.filled("choice"), answers=answers + rules)
    if question.kind == Kind.TRUEFALSE:
        by_rule = draft["truth"] == BY_RULE
        answers = draft.filled("truth_rule" if by_rule else "truth")
        return replace(question, answers=() if by_rule and not draft["template"] else answers)
    if question.kind == Kind.TEXT:
        return replace(question, answers=draft.filled("key"))
    return replace(
        question,
        answers=tuple(meant_key(key, language) for key in draft.filled("key")),
        unit=draft["unit"],
        tolerance=meant_key(draft["tolerance"], language),
        up_to=meant_key(draft["up_to"], language),
        form=draft["form"],
    )


def _mistake(row: tuple[str, ...], kind: Kind, language: str) -> Mistake:
    code, name, answer, hint = row
    if kind == Kind.NUMBER:
        answer = meant_key(answer, language)
    elif kind == Kind.MATCHING:
        answer = "=".join(side.strip() for side in answer.split("=", 1))
    elif kind == Kind.TRUEFALSE:
        truths = {in_words(kind, truth).casefold(): truth for truth in _TRUTHS}
        answer = truths.get(answer.casefold(), answer)
    if known := known_mistakes(language).get(code):
        return Mistake(known.name, answer, hint or known.hint, code)
    return Mistake(name, answer, hint)
