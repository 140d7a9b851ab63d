from random import Random
from types import SimpleNamespace

import pytest

from games.play import starting


def pupils(count):
    return [SimpleNamespace(pk=number) for number in range(count)]


@pytest.mark.parametrize("size", range(2, 9))
def test_tables_are_even_and_nobody_sits_alone(size):
    for count in range(2, 41):
        sizes = [len(table) for table in starting.into_tables(pupils(count), size)]
        assert sum(sizes) == count
        assert 2 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, max(size, 3))


def test_thirty_pupils_make_eight_tables():
    assert [len(table) for table in starting.into_tables(pupils(30), 4)].count(4) == 6


def test_seating_as_before_keeps_tables_and_fits_in_whoever_is_left():
    rng = Random(1)
    for _case in range(300):
        everyone, size = pupils(rng.randrange(4, 33)), rng.randrange(2, 5)
        before = starting.into_tables(everyone[:-1], size)
        places = {pupil.pk: number for number, table in enumerate(before) for pupil in table}
        assert starting.as_before(everyone[:-1], places, max(size, 3), in_teams=False) == before

        present = rng.sample(everyone, rng.randrange(2, len(everyone) + 1))
        tables = starting.as_before(present, places, size, in_teams=False)
        assert sorted(p.pk for table in tables for p in table) == sorted(p.pk for p in present)
        assert all(2 <= len(table) <= max(size, 3) for table in tables)
