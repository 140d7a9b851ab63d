from random import Random

from games.dashboard.demo_history import add_history
from games.practice.models import Outcome
from games.reports import keys
from games.reports.groups import groups
from games.reports.tallies import heat_map
from tests.factories import StudentFactory
from tests.games.reports.history import AREA, whole


def test_the_demos_term_shows_what_the_reports_can_do(teacher, classroom):
    StudentFactory.create_batch(8, classroom=classroom)
    add_history(teacher, classroom, Random(1))
    selection = whole(classroom)
    heat = heat_map(selection)
    assert set(+heat.tally) == set(Outcome) - {Outcome.OPEN}
    assert any(row.absent for row in heat.rows)
    cells = [cell for row in heat.rows for cell in row.cells.values() if cell.level]
    assert sum(cell.level - cell.first_level for cell in cells) > len(heat.rows)
    found = {group.mistake: group for group in groups(selection)}
    assert len(found[AREA].members) >= 2
    assert len(found) >= 2
    worst = keys.records(selection)[0]
    assert worst.doubtful
    assert keys.examples([worst])[worst.key].asked.prompt == "7 × 8 = ?"
