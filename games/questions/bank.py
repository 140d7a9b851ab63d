"""A teacher's view of the bank: the shipped questions, overlaid by her own rows. Read-only."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from random import Random
from typing import Any

from django.db.models import Max
from django.utils.translation import gettext as _

from classrooms.formatting import in_language
from classrooms.sql import fetch, gaps
from games.maths import Question, question_from_json
from games.questions import shipped
from games.questions.models import BankQuestion, QuestionSet, SetItem

# A pool holds at most this many of a teacher's own questions, drawn afresh each time.
SAMPLE = 40
_SET_TOPIC = re.compile(r"set-([0-9]{1,9})")
# Written out because they run on every turn, where building them cost the ORM far more than
# running them. The shuffle follows the seed, and the database works it out from an index.
_PRIME = 1_000_003
_SHUFFLED = f"ORDER BY CAST(id AS BIGINT) * %s %% {_PRIME} LIMIT {SAMPLE}"
_ROWS = 'SELECT "key", skill, level, content, picture_id, retired FROM questions_bankquestion'
_SKILL_SAMPLE = f"""{_ROWS} WHERE id IN (
    SELECT id FROM questions_bankquestion
    WHERE teacher_id = %s AND skill = %s AND NOT retired {_SHUFFLED})
"""
_SET_KEYS = """
    SELECT "key" FROM questions_setitem
    WHERE question_set_id = (SELECT id FROM questions_questionset WHERE teacher_id = %s AND id = %s)
"""
_SET_SAMPLE = f"""{_SET_KEYS}
    AND "key" NOT IN (SELECT "key" FROM questions_bankquestion WHERE teacher_id = %s AND retired)
    {_SHUFFLED}
"""


@dataclass(frozen=True)
class Entry:
    key: str
    skill: str
    level: int
    # Her own question's JSON is read only if the question is used: most of a pool never is.
    source: Question | str
    picture_id: int | None = None
    edited: bool = False

    @cached_property
    def question(self) -> Question:
        source = self.source
        return source if isinstance(source, Question) else question_from_json(json.loads(source))


@dataclass(frozen=True)
class Topic:
    """Something to practise: a skill, with the ages that it is meant for, or a set."""

    code: str
    name: str
    ages: tuple[int, int] | None = None


def set_topic(question_set_id: int) -> str:
    return f"set-{question_set_id}"


def set_id(topic: str) -> int | None:
    found = _SET_TOPIC.fullmatch(topic)
    return int(found[1]) if found else None


@cache
def skills() -> Mapping[str, shipped.Skill]:
    """By code, in teaching order."""
    return {skill.code: skill for skill in shipped.skills()}


def skills_for_age(age: int) -> list[str]:
    distances = {
        code: max(skill.ages[0] - age, age - skill.ages[1], 0) for code, skill in skills().items()
    }
    nearest = min(distances.values())
    return [code for code, distance in distances.items() if distance == nearest]


def topics(teacher_id: int) -> list[Topic]:
    by_age = sorted(skills().values(), key=lambda skill: skill.ages)
    sets = QuestionSet.objects.filter(teacher_id=teacher_id).values_list("id", "name")
    return [
        *(Topic(skill.code, in_language(skill.names), skill.ages) for skill in by_age),
        *(Topic(set_topic(number), name) for number, name in sets),
    ]


def topic_names(codes: Iterable[str]) -> dict[str, str]:
    """Skills in teaching order, then the rest. Any code gets a name, even a deleted set's."""
    wanted = set(codes)
    names = {code: in_language(skill.names) for code, skill in skills().items() if code in wanted}
    sets = QuestionSet.objects.filter(pk__in=[n for code in wanted if (n := set_id(code))])
    names.update((set_topic(number), name) for number, name in sets.values_list("id", "name"))
    for code in sorted(wanted - names.keys()):
        names[code] = _("A deleted set") if set_id(code) else code or _("Other questions")
    return names


def top_level(topic: str) -> int:
    """The highest level that a skill ships with, or that a set's questions have."""
    if (number := set_id(topic)) is None:
        return skills()[topic].levels if topic in skills() else 1
    keys = SetItem.objects.filter(question_set_id=number).values("key")
    own = BankQuestion.objects.filter(teacher__question_sets=number, key__in=keys)
    originals = shipped_entries("en")
    unchanged = keys.filter(key__in=originals).exclude(key__in=own.values("key"))
    highest = own.aggregate(level=Max("level"))["level"] or 1
    return max([highest, *(originals[item["key"]].level for item in unchanged)])


def find(teacher_id: int, key: str, language: str, *, retired_too: bool = False) -> Entry | None:
    rows = fetch(*_by_key(teacher_id, [key]))
    return next(_overlaid([key], rows, language, retired_too=retired_too), None)


def pool(
    teacher_id: int, topic: str, language: str, rng: Random, *, also: Collection[str] = ()
) -> list[Entry]:
    """A topic's questions. Of a large one, a sample and those of the keys in `also` that belong."""
    shuffle = rng.randrange(1, _PRIME)
    if (number := set_id(topic)) is not None:
        keys = [key for (key,) in fetch(_SET_SAMPLE, [teacher_id, number, teacher_id, shuffle])]
        if len(keys) == SAMPLE and also:
            wanted = f'{_SET_KEYS} AND "key" IN ({gaps(also)})'
            keys += [key for (key,) in fetch(wanted, [teacher_id, number, *also])]
        return list(_overlaid(keys, fetch(*_by_key(teacher_id, keys)), language))
    keys = [*_shipped_keys(topic), *also]
    sql, values = _by_key(teacher_id, keys)
    rows = fetch(f"{sql} UNION ALL {_SKILL_SAMPLE}", [*values, teacher_id, topic, shuffle])
    entries = _overlaid(keys, rows, language)
    return [each for each in entries if each.skill == topic and each.key not in shipped.PRINTED]


def shipped_pool(skill: str, language: str) -> list[Entry]:
    """A skill's questions as they came, whatever any teacher has done to them."""
    return [shipped_entries(language)[key] for key in _shipped_keys(skill)]


@cache
def shipped_entries(language: str) -> Mapping[str, Entry]:
    return {
        key: Entry(key, question.skill, question.level, question)
        for key, question in shipped.questions(language).items()
    }


@cache
def _shipped_keys(skill: str) -> tuple[str, ...]:
    return tuple(
        key
        for key, entry in shipped_entries("en").items()
        if entry.skill == skill and key not in shipped.PRINTED
    )


def _by_key(teacher_id: int, keys: Collection[str]) -> tuple[str, list[int | str]]:
    return f'{_ROWS} WHERE teacher_id = %s AND "key" IN ({gaps(keys)})', [teacher_id, *keys]


def _overlaid(
    keys: Collection[str],
    rows: Iterable[tuple[Any, ...]],
    language: str,
    *,
    retired_too: bool = False,
) -> Iterator[Entry]:
    own = {row[0]: row[1:] for row in rows}
    originals = shipped_entries(language)
    for key in sorted({*keys, *own}):
        original = originals.get(key)
        if key not in own:
            if original:
                yield original
            continue
        skill, level, content, picture_id, retired = own[key]
        if retired and not retired_too:
            continue
        if content is not None:
            yield Entry(key, skill, level, content, picture_id, edited=True)
        elif original:
            edited = picture_id is not None
            yield Entry(key, original.skill, original.level, original.source, picture_id, edited)
