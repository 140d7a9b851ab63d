"""A pupil's level in each topic, session by session, laid out as a chart."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from django.db.models import Max
from django.utils import timezone

from games.reports.selection import Selection
from games.reports.tallies import LATEST_LEVEL, Column, level_in

MOST_GRID_LINES = 6


@dataclass(frozen=True)
class Point:
    day: date
    level: int
    # From 0 to 1, rightwards and upwards.
    x: float
    y: float


@dataclass(frozen=True)
class Chart:
    points: list[Point]
    # Each marked level with its height.
    grid: list[tuple[int, float]]
    first_day: date
    last_day: date


def charts(selection: Selection, columns: Sequence[Column]) -> dict[tuple[int, str], Chart]:
    """By pupil and topic, all over the same days. A day's point is the level that it ended on."""
    top_levels = {column.topic: column.top_level for column in columns if column.top_level > 1}
    days = defaultdict[tuple[int, str], dict[date, int]](dict)
    sessions = selection.attempts().values_list("student_id", "topic", "session_id")
    counted = sessions.annotate(at=Max("asked_at"), latest=LATEST_LEVEL).order_by("at")
    for student_id, topic, _session_id, moment, latest in counted:
        if topic in top_levels and (level := level_in(latest)):
            days[student_id, topic][timezone.localdate(moment)] = level
    every_day = [day for levels in days.values() for day in levels]
    if not every_day:
        return {}
    first, last = min(every_day), max(every_day)
    return {key: _chart(levels, top_levels[key[1]], first, last) for key, levels in days.items()}


def _chart(levels: dict[date, int], top_level: int, first: date, last: date) -> Chart:
    def across(day: date) -> float:
        return (day - first) / (last - first) if last > first else 0.5

    def up(level: int) -> float:
        return (level - 1) / (top_level - 1)

    marked = range(1, top_level + 1, 1 + (top_level - 1) // MOST_GRID_LINES)
    points = [Point(day, level, across(day), up(level)) for day, level in levels.items()]
    return Chart(points, [(level, up(level)) for level in marked], first, last)
