"""Throwing for the order of play: whoever throws a six is next."""

from games.rules.race_state import Race


def throw(race: Race) -> Race:
    seat, *others = race.unordered
    if 6 not in race.dice:
        return race.but(unordered=(*others, seat))
    order = [other for other in race.order if other != seat]
    order.insert(min(order.index(other) for other in others), seat)
    return race.but(order=tuple(order), unordered=tuple(others))


def go_last(race: Race, seat: int) -> Race:
    return race.but(
        order=(*(other for other in race.order if other != seat), seat),
        unordered=tuple(other for other in race.unordered if other != seat),
    )
