import re
from pathlib import Path

import pytest

FONTS = Path(__file__).parents[3] / "config" / "static" / "fonts"


def letters_by_file():
    css = (FONTS / "fonts.css").read_text(encoding="utf-8")
    return {
        file: {
            chr(code)
            for first, last in re.findall(r"U\+(\w+)-?(\w*)", ranges)
            for code in range(int(first, 16), int(last or first, 16) + 1)
        }
        for file, ranges in re.findall(r'url\("(.+?)"\).+?unicode-range:(.+?);', css, re.DOTALL)
    }


@pytest.mark.parametrize(
    ("text", "files", "heaviest"),
    [("Conceição à três × ÷ − ½ ¼ ¾ ² € £", 2, 22_000), ("Zażółć gęślą jaźń", 4, 34_000)],
)
def test_a_page_fetches_only_the_small_fonts_that_it_needs(text, files, heaviest):
    needed = {file: letters for file, letters in letters_by_file().items() if letters & set(text)}
    assert set(text) <= set().union(*needed.values())
    assert len(needed) == files
    assert sum((FONTS / file).stat().st_size for file in needed) < heaviest
