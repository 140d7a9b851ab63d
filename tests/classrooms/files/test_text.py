import unicodedata

import pytest

from classrooms.files.refusal import MAX_BYTES, FileRefused
from classrooms.files.text import read_text

POLISH = (
    "Łucja Michał Paweł Małgorzata Kamiński Dąbrowska Żaneta Błażej Kędzierska Zięba Jaś Śliwa "
    "Woźniak Ćwik Wójcik Stępień Bożena Gołąb Kuć Żółć WIŚNIEWSKA ŁUKASZ Imię Piętka Leśniak"
    " RÓŻA Kupś Miśkowiec OŚKO"
)
WESTERN = (
    "Inês João Conceição Gonçalo Simões Ângela Luís Mário André Você Mercês Antônio Muñoz "
    "Hélène Zoë Müller O’Brien Søren JOÃO INÊS N.º 3.ª £2.50 cm² cm³ ½ ¾ 4×4 ¿Qué à três 90°"
    " Maitê"
)


@pytest.mark.parametrize("language", ["en", "pl", "pt"])
@pytest.mark.parametrize(("words", "encoding"), [(POLISH, "cp1250"), (WESTERN, "cp1252")])
def test_one_word_tells_the_code_page_whatever_the_hint(words, encoding, language):
    texts = [f"Anna\n{word}\n" for word in words.split()]
    assert [read_text(text.encode(encoding), language) for text in texts] == texts


@pytest.mark.parametrize("encoding", ["iso8859_2", "cp852", "mac_latin2", "cp1250"])
def test_polish_from_other_systems(encoding):
    assert read_text(POLISH.encode(encoding)) == POLISH


@pytest.mark.parametrize("encoding", ["latin-1", "cp850", "mac_roman"])
def test_portuguese_from_other_systems(encoding):
    text = "Inês Simões\nJoão Gonçalves\nLuís André"
    assert read_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_unicode_with_or_without_a_mark(encoding):
    assert read_text("Łucja\r\nInês\rОля\n".encode(encoding)) == "Łucja\nInês\nОля\n"


def test_a_line_added_in_another_encoding():
    assert read_text("Łucja\n".encode() + "Michał".encode("cp1250")) == "Łucja\nMichał"


def test_a_few_words_in_another_alphabet_are_refused_not_garbled():
    with pytest.raises(FileRefused, match="UTF-8"):
        read_text("Оксана Шевченко".encode("cp1251"))


def test_accents_are_composed_and_invisible_signs_go():
    assert read_text(unicodedata.normalize("NFD", "\ufeffInês\x00\u200b")) == "Inês"


def test_a_code_fence_goes_and_the_lines_keep_their_numbers():
    assert read_text("```csv\nAnna\n```") == "\nAnna\n"


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"%PDF-1.7 ...", "PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"\.xlsx"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "picture"),
        (b"{\\rtf1 Anna}", "paste"),
        (bytes(range(256)) * 20, "not text"),
        (b" \n", "empty"),
        (b"a" * (MAX_BYTES + 1), "20 MB"),
        (b"a\n" * 500_001, "lines"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused_with_what_to_do(data, advice):
    with pytest.raises(FileRefused, match=advice):
        read_text(data)
