from dataclasses import replace
from random import Random

from games.maths import Kind, Mistake, Question, Variable, draw

SQUARE = Question(
    Kind.NUMBER,
    "A square has sides of {a} cm. What is its perimeter?",
    answers=("4 * a",),
    unit="cm",
    worked="4 × {a} = {4a}",
    mistakes=(Mistake("Area", "a * a", "{a} × {a} is the inside.", "area"),),
    variables=(Variable("a", "2..12"),),
    figure="square(a, cm)",
)
CHOICE = Question(
    Kind.CHOICE,
    "Which has three sides?",
    answers=("triangle",),
    options=("square", "triangle", "circle"),
    mistakes=(Mistake("Four sides", "square"),),
)
MATCHING = Question(
    Kind.MATCHING,
    "Match them.",
    pairs=(("frog", "amphibian"), ("cat", "mammal"), ("dog", "mammal")),
    options=("insect",),
)


def number(*answers, prompt="How much?", **fields):
    return Question(Kind.NUMBER, prompt, answers=answers, **fields)


def template(answer, prompt="{a}", **letters):
    variables = tuple(Variable(*letter) for letter in letters.items())
    return number(answer, prompt=prompt, variables=variables)


def ask(question, language="en", seed=0, **changes):
    return draw(replace(question, **changes), Random(seed), language)
