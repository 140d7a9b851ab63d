"""Going round the table, and ending a game with places."""

from collections.abc import Sequence

from games.rules import practice
from games.rules.errors import IllegalChoice
from games.rules.events import Event, GameOver
from games.rules.state import G, Phase


def order_from(first: int, seats: int) -> tuple[int, ...]:
    if not 0 <= first < seats:
        raise IllegalChoice
    return tuple((first + step) % seats for step in range(seats))


def pass_turn(game: G) -> G | None:
    """The game with the next seat to play, or None if it should end here."""
    playing = game.playing
    for seat in game.order[game.order.index(game.current) + 1 :]:
        if seat in playing:
            return game.but(current=seat)
    if game.finishing_up or not playing:
        return None
    return game.but(current=playing[0], round=game.round + 1)


def end(game: G, scores: Sequence[int], events: list[Event]) -> G:
    """Rank those still playing by score, behind those who finished. Equals share a place."""
    playing = game.playing
    best_free = 1 + sum(place is not None for place in game.places)
    places = tuple(
        best_free + sum(scores[other] > scores[seat] for other in playing)
        if seat in playing
        else place
        for seat, place in enumerate(game.places)
    )
    for seat in game.order:
        game = practice.withdraw(game, seat, events)
    events.append(GameOver(places))
    return game.but(places=places, phase=Phase.OVER)
