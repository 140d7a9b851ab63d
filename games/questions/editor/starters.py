"""Small templates for a teacher to begin from, each showing one more thing that they can do."""

from dataclasses import replace

from django.utils.translation import gettext as _

from games.maths import Kind, Mistake, Question, Variable
from games.questions.editor.fields import known_mistakes


def starters(language: str) -> dict[str, tuple[str, Question]]:
    """Each with its title, by the name that its address has."""

    def mistake(code: str, answer: str) -> tuple[Mistake, ...]:
        return (replace(known_mistakes(language)[code], answer=answer),)

    times = Question(
        Kind.NUMBER,
        _("What is {a} × {b}?"),
        ("a × b",),
        variables=(Variable("a", "2..10"), Variable("b", "2; 5; 10")),
        hint=_("Count up in steps of {b}."),
        worked=_("{a} lots of {b} make {a × b}."),
        mistakes=mistake("added-for-times", "a + b"),
        skill="times-tables",
    )
    sharing = Question(
        Kind.NUMBER,
        _("Apples: {a}. Baskets: {b}. Share them equally. How many apples go in each basket?"),
        ("a ÷ b",),
        variables=(Variable("a", "10..60"), Variable("b", "2..6")),
        conditions=("remainder(a, b) = 0",),
        hint=_("What times {b} makes {a}?"),
        worked=_("{b} × {a ÷ b} = {a}, so each basket gets {a ÷ b}."),
        skill="division-facts",
    )
    perimeter = Question(
        Kind.NUMBER,
        _("What is the perimeter of a square of side {a} cm?"),
        ("4 × a",),
        unit="cm",
        variables=(Variable("a", "2..12"),),
        hint=_("Go all the way round the edge."),
        worked="{a} + {a} + {a} + {a} = {4 × a}",
        mistakes=mistake("area-for-perimeter", "a × a"),
        figure="square(a, cm)",
        skill="perimeter",
    )
    shaded = Question(
        Kind.NUMBER,
        _("What fraction of the bar is shaded?"),
        ("a ÷ b",),
        form="fraction",
        variables=(Variable("a", "1..7"), Variable("b", "2..8")),
        conditions=("a < b",),
        hint=_("Count the shaded parts, then all the parts."),
        worked=_("Shaded parts: {a}. All parts: {b}. That is {a}/{b}."),
        figure="fraction_bar(a, b)",
        skill="fractions",
    )
    return {
        "times": (_("Times tables"), times),
        "sharing": (_("Sharing with no remainder"), sharing),
        "perimeter": (_("Perimeter, with a figure"), perimeter),
        "shaded": (_("A shaded fraction"), shaded),
    }
