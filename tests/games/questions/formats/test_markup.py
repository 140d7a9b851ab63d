import pytest

from games.questions.formats.markup import to_text


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("<p>One&nbsp;<b>two</b></p><p>3 &lt; 4</p>", "One two\n3 < 4"),
        ("4<sup>2</sup> cm<sup>2</sup>, 1<sup>st</sup>", "4² cm², 1st"),
        ("1<sup>1</sup>/<sub>2</sub>", "1 1/2"),
        ("4<sup><b>2</b></sup>", "4^2"),
        ("<table><tr><td>1</td><td>2</td></tr><tr><td>3</td></tr></table>", "1 | 2\n3"),
        ("a<script>alert(1)</script><!-- b -->", "a"),
        ("a<b and c>d, R&D", "a<b and c>d, R&D"),
        ("\\(2\\frac{1}{2} \\times 3^2\\)", "2 1/2 × 3²"),
        ("$5 and $6", "$5 and $6"),
    ],
)
def test_markup_becomes_what_was_seen(source, text):
    notes = []
    assert (to_text(source, notes), notes) == (text, [])


@pytest.mark.parametrize(
    ("source", "word"), [('A <img src="a.png">', "picture"), ("\\(\\sqrt{2}\\)", "LaTeX")]
)
def test_what_cannot_be_shown_is_noted(source, word):
    notes = []
    to_text(source, notes)
    assert word in notes[0]
