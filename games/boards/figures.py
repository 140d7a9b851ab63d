"""What the editor says about a board: exact figures, simulated ones, and a heat map."""

import json
import math
from dataclasses import dataclass, replace
from functools import lru_cache

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from games.rules.analysis import Analysis, analyse
from games.rules.board import Board, Effect, Square
from games.rules.board_file import board_from_json, board_to_json
from games.rules.state import Mode
from games.simulation.estimates import Arrangement, Estimate, estimate

SHADES = 5
# The first is the usual way to play, and gives the headline.
WAYS_TO_PLAY = (
    (_("Practice, four pupils with a tablet each"), Mode.PRACTICE, Arrangement.OWN_TABLET, 4),
    (_("Practice, two pupils with a tablet each"), Mode.PRACTICE, Arrangement.OWN_TABLET, 2),
    (_("Practice, four pupils sharing a tablet"), Mode.PRACTICE, Arrangement.SHARED_TABLET, 4),
    (_("As printed, four pupils"), Mode.PRINTED, Arrangement.OWN_TABLET, 4),
)


@dataclass(frozen=True)
class Figures:
    exact: Analysis
    simulated: tuple[tuple[Promise, Estimate], ...]

    @property
    def usual(self) -> Estimate:
        return self.simulated[0][1]

    @property
    def most_landings(self) -> float:
        return max(self.exact.landings.values())

    def shade(self, square: int) -> int:
        """0 where no throw ends, up to `SHADES` on the busiest square."""
        share = self.exact.landings.get(square, 0) / self.most_landings
        return math.ceil(round(share * SHADES, 6))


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
            (words, estimate(board, mode, arrangement, players))
            for words, mode, arrangement, players in WAYS_TO_PLAY
        ),
    )
