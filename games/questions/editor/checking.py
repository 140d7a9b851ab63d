"""What stops a draft from being saved, field by field."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.maths import Fault, Kind, Question, problems
from games.questions import bank
from games.questions.editor.draft import Draft
from games.questions.fault_words import fault_words

LONGEST_MISTAKE_NAME = 200
_GAP = re.compile(r"\{[^\W\d]\}")


def faults_of(draft: Draft, question: Question) -> dict[str, list[str]]:
    """Sentences by the name of a question's field."""
    faults: dict[str, list[str]] = {}
    found = [(problem.field, fault_words(problem)) for problem in problems(question)]
    if draft["template"] and not question.variables:
        # Until then every formula would be blamed for not being a number.
        found = [("variables", _("Add at least one letter."))]
    for field, words in dict.fromkeys([*found, *_oversights(draft, question)]):
        faults.setdefault(field, []).append(words)
    return faults


def is_unfinished(question: Question) -> bool:
    """Whether something is merely not typed yet, which is no fault until she saves."""
    gaps = (Fault.MISSING, Fault.TOO_FEW)
    return any(problem.code in gaps for problem in problems(question))


def looks_like_template(draft: Draft) -> bool:
    return not draft["template"] and _GAP.search(draft["prompt"]) is not None


def _oversights(draft: Draft, question: Question) -> Iterator[tuple[str, str]]:
    """What could be asked, but cannot be what she meant."""
    skill = bank.skills().get(question.skill)
    if skill and question.level > skill.levels:
        yield "level", _("This skill has levels 1 to %(last)s.") % {"last": skill.levels}
    if draft["picture"] and not draft["description"]:
        yield "picture", _("Describe the picture, for a pupil who cannot see it.")
    for letter in question.variables:
        if not letter.values or letter.values.startswith("..") or letter.values.endswith(".."):
            yield "variables", _("Say which numbers %(letter)s may be.") % {"letter": letter.name}
    for mistake in question.mistakes:
        if not 0 < len(mistake.name) <= LONGEST_MISTAKE_NAME:
            yield "mistakes", _("Give each misconception a short name, for your reports.")
        if mistake.answer and not question.variables and not _can_be(question, mistake.answer):
            words = _("No pupil can give the answer “%(answer)s” to this question.")
            yield "mistakes", words % {"answer": mistake.answer}


def _can_be(question: Question, answer: str) -> bool:
    if question.kind == Kind.MATCHING:
        rights = [*(right for _left, right in question.pairs), *question.options]
        return any(answer == f"{left}={right}" for left, _ in question.pairs for right in rights)
    if question.kind == Kind.TRUEFALSE:
        return answer.lower() in ("true", "false")
    return question.kind != Kind.CHOICE or answer in question.options
