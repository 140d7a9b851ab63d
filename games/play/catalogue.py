"""The games that a session can play."""

from dataclasses import dataclass

from games.boards.models import CustomBoard
from games.play.models import CUSTOM, HATS
from games.rules.board import Board, Text
from games.rules.board_file import SHIPPED, board_from_json, shipped_board

HATS_TITLE = {
    "en": "Is this my hat or yours?",
    "pl": "Moja czapka czy twoja?",
    "pt": "Este chapéu é meu ou teu?",
}
PICTURES = {"puss-in-boots": "puss", "moliceiro": "boat", HATS: "pixie-0-hat", CUSTOM: "dice"}
USUAL_TABLE = 4
LARGEST_TABLE = 8


@dataclass(frozen=True)
class Game:
    # As `GameSession.game`, with a custom board's id after it.
    key: str
    title: Text
    board: Board | None

    @property
    def kind(self) -> str:
        return CUSTOM if self.key.startswith(CUSTOM) else self.key

    @property
    def picture(self) -> str:
        return PICTURES[self.kind]


def shipped_games() -> list[Game]:
    races = [Game(key, shipped_board(key).name, shipped_board(key)) for key in SHIPPED]
    return [*races, Game(HATS, HATS_TITLE, None)]


def games_of(teacher_id: int) -> list[Game]:
    return shipped_games() + [
        Game(f"{CUSTOM}-{board.pk}", {"en": board.name}, board_from_json(board.definition))
        for board in CustomBoard.objects.filter(teacher_id=teacher_id)
    ]


def most_seats(kind: str, *, in_teams: bool = False) -> int:
    return LARGEST_TABLE if kind in ("moliceiro", CUSTOM) and not in_teams else USUAL_TABLE
