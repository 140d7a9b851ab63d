"""A board's effects and rules in words that a child can read."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules.board import Board, Effect, Finish, Square


def effect_words(effect: Effect) -> str:
    """Such as "Go back 8 squares", with no full stop at the end."""
    parts = [_movement(effect)]
    if effect.wait == 1:
        parts.append(_("Miss a turn"))
    elif effect.wait:
        turns = ngettext("Miss %(count)s turn", "Miss %(count)s turns", effect.wait)
        parts.append(turns % {"count": effect.wait})
    if effect.well:
        parts.append(_("Stay until another player passes"))
    if effect.again and not (effect.wait or effect.well):
        parts.append(_("Throw again"))
    return ". ".join(filter(None, parts)) or _("Stay where you are")


def square_words(square: Square) -> str:
    """What a square does, in whole sentences. Empty if it does nothing."""
    if square.ask:
        return _("Answer a question. Right: %(right)s. Wrong: %(wrong)s.") % {
            "right": effect_words(square.ask.right),
            "wrong": effect_words(square.ask.wrong),
        }
    return f"{effect_words(square.effect)}." if square.effect != Effect() else ""


def board_rules(board: Board) -> list[str]:
    """The printed rules in order, without what each square does."""
    effects = [
        effect
        for square in board.special.values()
        for effect in ((square.ask.right, square.ask.wrong) if square.ask else (square.effect,))
    ]
    rules = [
        _("Choose a counter and put it on square 1. Counters may share a square.")
        if board.start
        else _("Choose a counter and put it just before square 1. Counters may share a square."),
        _("The youngest starts. The others throw in turn, and whoever throws a six is next.")
        if board.opening_throws
        else _("Take turns round the table."),
        _("On your turn, throw the die and move that many squares.")
        if board.dice == 1
        else ngettext(
            "On your turn, throw %(count)s die, add up the spots and move that many squares.",
            "On your turn, throw %(count)s dice, add up the spots and move that many squares.",
            board.dice,
        )
        % {"count": board.dice},
    ]
    if board.six_again:
        rules.append(_("If you throw a six, throw again."))
    if any(effect != Effect() for effect in effects):
        rules.append(
            _("Do what a square says when your throw ends on it, but not when you are sent there.")
        )
    if any(square.ask for square in board.special.values()):
        rules.append(_("On a question square, your first answer decides what happens."))
    if board.six_again and any(effect.wait or effect.well or effect.again for effect in effects):
        rules.append(_("You get only one extra throw at a time, and none if you have to wait."))
    if any(effect.well for effect in effects):
        rules.append(
            _(
                "In the well, wait until another player lands on it or goes past it. "
                "If nobody can, climb out."
            )
        )
    rules.append(_finishing(board.finish) % {"square": board.squares})
    rules.append(
        _("The first to finish wins, and the others play on for their places.")
        if board.play_on
        else _("The first to finish wins, and the game is over.")
    )
    return rules


def _movement(effect: Effect) -> str:
    steps = abs(effect.by)
    if effect.go_to == 0:
        return _("Go back to the start")
    if effect.go_to is not None:
        return _("Go to square %(square)s") % {"square": effect.go_to}
    if effect.by > 0:
        words = ngettext("Go forward %(count)s square", "Go forward %(count)s squares", steps)
        return words % {"count": steps}
    if effect.by < 0:
        words = ngettext("Go back %(count)s square", "Go back %(count)s squares", steps)
        return words % {"count": steps}
    return ""


def _finishing(finish: Finish) -> str:
    if finish is Finish.PASS:
        return _("To finish, reach square %(square)s or go past it.")
    if finish is Finish.BOUNCE:
        return _("To finish, land exactly on square %(square)s. Count any extra spots backwards.")
    return _("To finish, land exactly on square %(square)s. If you throw too many, do not move.")
