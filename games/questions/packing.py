"""A teacher's questions and sets as JSON, and from JSON into another teacher's bank."""

import base64
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from classrooms.files.refusal import FileRefused
from classrooms.models import Teacher
from games.maths import Question, problems, question_from_json, question_to_json
from games.questions import bank, shipped
from games.questions.catalogue import Search, find_keys, items_of
from games.questions.editing import add_questions
from games.questions.fault_words import fault_words
from games.questions.formats import MAX_QUESTIONS
from games.questions.models import Picture, QuestionSet
from games.questions.pictures import LONGEST_DESCRIPTION
from games.questions.sets import receive_set, tidy_name

_LISTS = ("answers", "options", "conditions")


@dataclass(frozen=True)
class Unpacked:
    """What each packed key and set's id became. A key that is not here stays as it was."""

    keys: dict[str, str]
    sets: dict[int, int]


def pack(teacher: Teacher, keys: Iterable[str], set_ids: Iterable[int]) -> dict[str, Any]:
    sets: dict[str, Any] = {
        str(each.pk): {"name": each.name, "keys": find_keys(teacher, Search(question_set=each))}
        for each in teacher.question_sets.filter(pk__in=list(set_ids))
    }
    wanted = dict.fromkeys([*keys, *(key for each in sets.values() for key in each["keys"])])
    questions: dict[str, Any] = {}
    for item in items_of(teacher, list(wanted)):
        if item.hers:
            questions[item.key] = {"question": question_to_json(item.question)}
        if item.picture_id:
            picture = Picture.objects.get(pk=item.picture_id)
            content = base64.b64encode(picture.content).decode("ascii")
            questions[item.key] |= {"picture": content, "description": picture.description}
    return {"questions": questions, "sets": sets}


@transaction.atomic
def unpack(teacher: Teacher, packed: Any) -> Unpacked:
    """Nothing that she has is changed: an edited shipped question arrives as a new one."""
    try:
        questions, sets = _read(teacher, packed)
    except (AttributeError, KeyError, TypeError, ValueError, RecursionError) as error:
        raise FileRefused(_("The questions in this file are damaged.")) from error
    keys = _keys_for(teacher, questions)
    available = {key: key for key in shipped.questions("en")} | keys
    received = {
        number: receive_set(teacher, name, [available[key] for key in members if key in available])
        for number, (name, members) in sets.items()
    }
    return Unpacked(keys, {number: each.pk for number, each in received.items()})


def copy_set(teacher: Teacher, shared: QuestionSet) -> int:
    """The id of her own copy of another teacher's set."""
    return unpack(teacher, pack(shared.teacher, [], [shared.pk])).sets[shared.pk]


def _keys_for(
    teacher: Teacher, questions: Mapping[str, tuple[Question, Picture | None]]
) -> dict[str, str]:
    """Her key for each of the questions, after adding those that she lacks."""
    rows = teacher.questions.filter(retired=False).values_list("key", "content", "picture")
    pictures = {picture.pk: picture for _question, picture in questions.values() if picture}
    known = {
        (question_from_json(content), pictures.get(picture_id)): key
        for key, content, picture_id in rows.iterator()
        if content and (picture_id is None or picture_id in pictures)
    }
    new = [each for each in dict.fromkeys(questions.values()) if each not in known]
    known.update(zip(new, add_questions(teacher, new), strict=True))
    return {key: known[each] for key, each in questions.items()}


def _read(
    teacher: Teacher, packed: Any
) -> tuple[dict[str, tuple[Question, Picture | None]], dict[int, tuple[str, list[str]]]]:
    questions, sets = packed.get("questions", {}), packed.get("sets", {})
    if len(questions) + len(sets) > MAX_QUESTIONS:
        raise FileRefused(
            _("A file may hold up to %(limit)s questions.") % {"limit": MAX_QUESTIONS}
        )
    # No database stores half a character or a zero byte.
    if b"\\u0000" in json.dumps(packed, ensure_ascii=False).encode().replace(b"\\\\", b""):
        raise ValueError("a zero byte")
    return (
        {
            key: (_question(each["question"]), _picture(teacher, each))
            for key, each in questions.items()
        },
        {
            int(number): (tidy_name(each["name"]) or _("Questions"), _texts(each["keys"]))
            for number, each in sets.items()
        },
    )


def _question(stored: Mapping[str, Any]) -> Question:
    for field, value in stored.items():
        if field in _LISTS:
            _texts(value)
        elif field == "pairs":
            _texts([side for left, right in map(_texts, _listed(value)) for side in (left, right)])
        elif field in ("mistakes", "variables"):
            _texts([part for each in _listed(value) for part in each.values()])
        elif type(value) is not (int if field == "level" else str):
            raise TypeError(field)
    question = question_from_json(stored)
    if found := problems(question):
        words = {"prompt": question.prompt[:60], "fault": fault_words(found[0])}
        raise FileRefused(_("The question “%(prompt)s” cannot be asked: %(fault)s") % words)
    return question if question.skill in bank.skills() else replace(question, skill="")


def _picture(teacher: Teacher, packed: Mapping[str, Any]) -> Picture | None:
    if "picture" not in packed:
        return None
    from games.questions.redrawing import redrawn  # Large, and no lesson needs it.

    given = base64.b64decode(packed["picture"], validate=True)
    content, content_type = redrawn(given)
    description = packed["description"].strip()[:LONGEST_DESCRIPTION]
    namesakes = Picture.objects.filter(teacher=teacher, description=description)
    same = (each for each in namesakes if bytes(each.content) in (given, content))
    return next(same, None) or Picture.objects.create(
        teacher=teacher, content=content, content_type=content_type, description=description
    )


def _listed(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise TypeError("not a list")
    return value


def _texts(value: Any) -> list[str]:
    if not all(isinstance(each, str) for each in _listed(value)):
        raise TypeError("not text")
    return list(value)
