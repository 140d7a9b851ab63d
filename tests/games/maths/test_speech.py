import pytest

from games.maths import spoken

SAID = {
    "en": {
        "6 × 4 = ?": "6 times 4 equals what",
        "What is 12 - 5?": "What is 12 minus 5?",
        "? ÷ 3 = −2": "what divided by 3 equals minus 2",
        "2¾ > 1/2": "2 and 3 quarters is greater than one half",
        "?/8 = 5/17": "what over 8 equals 5 over 17",
        "3/4 h = ? min": "3 quarters of an hour equals how many minutes",
        "1 cm and 12,500 m²": "1 centimetre and 12500 square metres",
        "It costs £2.05, not £0.50.": "It costs 2 pounds and 5 pence, not 50 pence.",
        "0.25 kg": "0 point 2 5 kilograms",
        "From 3:05 to 4:00.": "From 3 oh 5 to 4 o'clock.",
        "2 × (3 + 4²)": "2 times open bracket 3 plus 4 squared close bracket",
        "Put 3 in a well-made box (a red one).": "Put 3 in a well-made box (a red one).",
        "What number is XIV?": "What number is X I V?",
    },
    "pl": {
        "12 : 3 · 2": "12 podzielić przez 3 razy 2",
        "1/2, 2/3, 5/8": "jedna druga, dwie trzecie, 5 ósmych",
        "1 min, 2 min, 12 min, 22 min": "jedna minuta, dwie minuty, 12 minut, 22 minuty",
        "2,5 m i 3 cm²": "2 przecinek 5 metra i 3 centymetry kwadratowe",
        "5,20 zł": "5 złotych i 20 groszy",
        "Jest 14:30.": "Jest czternasta 30.",
        "Rusza o 2:15, wraca o 21:00.": "Rusza o drugiej 15, wraca o dwudziestej pierwszej.",
    },
    "pt": {
        "3/4 + 1/12": "3 quartos mais um doze avos",
        "2 h e 1 m²": "duas horas e 1 metro quadrado",
        "2,50 €": "2 euros e 50 cêntimos",
        "25% de 10\u00a0000": "25 por cento de 10000",
    },
}


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [(language, *said) for language, listed in SAID.items() for said in listed.items()],
)
def test_maths_is_said_in_words(language, text, words):
    assert spoken(text, language) == words


def test_a_number_of_any_length_can_be_said():
    assert spoken("9" * 5000 + " cm", "en").endswith("9 centimetres")
