"""What the editor says about a board: exact figures, simulated ones, and a heat map."""

import json
import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from games.rules.analysis import Analysis, analyse
from games.rules.board import Board, Effect, Square
from games.rules.board_file import board_from_json, board_to_json
from games.simulation.estimates import WAYS_TO_PLAY, Estimate, estimate

SHADES = 5
_WAY_NAMES = (
    _("Practice, four pupils with a tablet each"),
    _("Practice, two pupils with a tablet each"),
    _("Practice, four pupils sharing a tablet"),
    _("As printed, four pupils"),
)


@dataclass(frozen=True)
class Figures:
    exact: Analysis
    simulated: tuple[tuple[Promise, Estimate], ...]

    @property
    def usual(self) -> Estimate:
        return self.simulated[0][1]

    @cached_property
    def landing_range(self) -> tuple[float, float]:
        """Without the finish, where every game ends, and the squares that no throw reaches."""
        *on_the_way, _finish = self.exact.landings.values()
        reached = list(filter(None, on_the_way)) or [1.0]
        return min(reached), max(reached)

    def shade(self, square: int) -> int:
        """0 where no throw ends, then from 1 on the quietest square to `SHADES` on the busiest."""
        least, most = self.landing_range
        if not (landings := self.exact.landings.get(square)):
            return 0
        share = (landings - least) / (most - least) if most > least else 0
        return max(1, min(math.ceil(share * SHADES), SHADES))


def figures_of(board: Board) -> Figures:
    """Raises `Unplayable`."""
    return _figures(json.dumps(board_to_json(_as_played(board))))


def _as_played(board: Board) -> Board:
    """Without its pictures and wording, so that changing them costs no new simulation."""
    special = {
        number: Square("", {"en": "…"} if square.story else {}, square.effect, square.ask)
        for number, square in board.special.items()
        if square.story or square.ask or square.effect != Effect()
    }
    return replace(board, name={}, special=special)


@lru_cache(maxsize=64)
def _figures(definition: str) -> Figures:
    board = board_from_json(json.loads(definition))
    return Figures(
        exact=analyse(board),
        simulated=tuple(
            (name, estimate(board, *way))
            for name, way in zip(_WAY_NAMES, WAYS_TO_PLAY, strict=True)
        ),
    )
