"""How spreadsheets write values in each of our languages."""


def decimal_mark(language: str) -> str:
    return "," if language in ("pl", "pt") else "."


def truth_word(value: bool, language: str) -> str:
    words = {"pl": ("FAŁSZ", "PRAWDA"), "pt": ("FALSO", "VERDADEIRO")}
    return words.get(language, ("FALSE", "TRUE"))[value]
