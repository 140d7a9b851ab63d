"""The three ways out of the well."""

from games.rules.events import Event, Freed, Rescue
from games.rules.race_state import Race

RUNGS = 2


def pass_by(race: Race, start: int, end: int, events: list[Event]) -> Race:
    """A forward move that lands on the well or crosses it frees whoever is there."""
    for seat, counter in enumerate(race.counters):
        if counter.in_well and start < counter.square <= end:
            race = _free(race, seat, Rescue.PASSED, events)
    return race


def climb(race: Race, seat: int, events: list[Event]) -> Race:
    rungs = race.counters[seat].rungs + 1
    if rungs == RUNGS:
        return _free(race, seat, Rescue.CLIMBED, events)
    return race.with_counter(seat, rungs=rungs)


def let_go_if_stuck(race: Race, events: list[Event]) -> Race:
    playing = race.playing
    if all(race.counters[seat].in_well for seat in playing):
        for seat in playing:
            race = _free(race, seat, Rescue.LET_GO, events)
    return race


def _free(race: Race, seat: int, how: Rescue, events: list[Event]) -> Race:
    events.append(Freed(seat, how))
    return race.with_counter(seat, in_well=False, rungs=0)
