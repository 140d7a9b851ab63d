"""Questions and posted forms for the tests of the teacher's pages."""

import io

from django.urls import reverse
from PIL import Image

from games.maths import Kind, Mistake, Question, Variable
from games.questions.catalogue import item_of
from games.questions.editing import add_questions
from games.questions.editor.fields import draft_of

NUMBER = Question(Kind.NUMBER, "How long is the rope?", ("16",), unit="cm", skill="perimeter")
CHOICE = Question(Kind.CHOICE, "Which is even?", ("8",), options=("7", "8", "9"), level=2)
TRUEFALSE = Question(Kind.TRUEFALSE, "A square has five sides.", ("false",))
TEXT = Question(Kind.TEXT, "Żółw ma skorupę. Name a shape.", ("circle", "ring"))
MATCHING = Question(
    Kind.MATCHING, "Match them.", pairs=(("1/2", "0.5"), ("1/4", "0.25")), options=("0.75",)
)
TEMPLATE = Question(
    Kind.NUMBER,
    "A square has a side of {a} cm. What is its perimeter?",
    ("4 * a",),
    variables=(Variable("a", "2..12"),),
    mistakes=(Mistake("Area", "a * a", "Go round the edge."),),
    figure="square(a, cm)",
)
EVERY_KIND = (NUMBER, CHOICE, TRUEFALSE, TEXT, MATCHING, TEMPLATE)


def own(teacher, *questions):
    return add_questions(teacher, [(question, None) for question in questions])


def stored(teacher, key):
    return item_of(teacher, key).question


def posted(question, language="en", **changes):
    return draft_of(question, language).fields | changes


def at(name, *args, **query):
    return reverse(f"questions:{name}", args=args, query=query or None)


def picture_file(size=(40, 20), kind="PNG", mode="RGB", colour="red", **saving):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, kind, **saving)
    file.name = f"picture.{kind.lower()}"
    file.seek(0)
    return file
