"""Why a board or a change is refused, in a teacher's words."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classrooms.formatting import joined
from games.boards.editing import Losses
from games.rules.analysis import Flaw, Unplayable
from games.rules.board import Board, Finish
from games.rules.board_file import BoardError, Fault

FLAWS = {
    Flaw.NO_FINISH: gettext_lazy("Nobody could finish this board."),
    Flaw.TRAP: gettext_lazy("This board could trap a player for ever."),
    Flaw.ENDLESS_TURN: gettext_lazy("On this board a player could have to throw again for ever."),
    Flaw.TOO_LONG: gettext_lazy("This board would take millions of throws to finish."),
}
FAULTS = {
    Fault.NEWER_FORMAT: gettext_lazy(
        "This board comes from a newer release of Carabas. Upgrade Carabas to open it."
    ),
    Fault.MISSING: gettext_lazy("“%(key)s” is missing."),
    Fault.UNKNOWN_KEY: gettext_lazy("“%(key)s” is not something that a board has."),
    Fault.WRONG_TYPE: gettext_lazy("“%(key)s” has the wrong kind of value."),
    Fault.OUT_OF_RANGE: gettext_lazy("“%(key)s” must be from %(least)s to %(most)s."),
    Fault.UNKNOWN_VALUE: gettext_lazy("“%(key)s” has a value that Carabas does not know."),
    Fault.TOO_LONG: gettext_lazy("“%(key)s” may have up to %(most)s characters."),
    Fault.NO_SUCH_SQUARE: gettext_lazy("“%(key)s” may only name squares %(least)s to %(most)s."),
    Fault.TWO_EFFECTS: gettext_lazy("“%(key)s” clashes with another effect of the square."),
    Fault.EFFECT_ON_FINISH: gettext_lazy("The last square cannot have an effect or a question."),
}


def flaw_words(board: Board, flaw: Unplayable) -> str:
    sentences = [str(FLAWS[flaw.code])]
    if flaw.squares:
        sentences.append(_("A counter gets stuck on: %(squares)s.") % _listed(flaw.squares))
    if flaw.causes:
        sentences.append(_("It is sent there from: %(squares)s.") % _listed(flaw.causes))
    if board.finish is Finish.EXACT and any(board.squares - n < board.dice for n in flaw.squares):
        sentences.append(
            _("These dice cannot throw a 1. Choose another finishing rule, or use one die.")
        )
    return " ".join(sentences)


def fault_words(error: BoardError) -> str:
    least, most = error.limits or (0, 0)
    fault = FAULTS[error.code] % {"key": error.field, "least": least, "most": most}
    if error.square is None:
        return fault
    return _("Square %(square)s: %(fault)s") % {"square": error.square, "fault": fault}


def loss_words(losses: Losses) -> str:
    sentences = []
    if losses.squares:
        words = _("A shorter board loses what is on these squares: %(squares)s.")
        sentences.append(words % _listed(losses.squares))
    if losses.moves:
        words = _("These squares would lead off the board, and lose their move: %(squares)s.")
        sentences.append(words % _listed(losses.moves))
    return " ".join(sentences)


def _listed(squares: Iterable[int]) -> dict[str, str]:
    return {"squares": joined(map(str, squares))}
