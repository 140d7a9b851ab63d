"""Why the rules refuse an action. A refused action changes nothing."""


class RuleError(Exception):
    code: str


class StaleAction(RuleError):
    """The action was meant for a turn or a question that has passed."""

    code = "stale"


class NotYourTurn(RuleError):
    code = "not-your-turn"


class WrongPhase(RuleError):
    code = "wrong-phase"


class IllegalChoice(RuleError):
    code = "illegal-choice"


class AnswerFirst(RuleError):
    """The seat's open question must be answered before it plays on."""

    code = "answer-first"


class WaitForNextGame(RuleError):
    """This game has no room for a latecomer."""

    code = "wait-for-next-game"
