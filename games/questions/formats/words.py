"""The words of a question sheet, in English, Polish and Portuguese.

They are not in the translation catalogues, because a sheet saved in one language must
import in any other, and still import after a translation is reworded.
"""

import re
from enum import Enum
from functools import cache, lru_cache

from classrooms.files.text import fold
from games.maths import Kind
from games.questions import shipped

LANGUAGES = ("en", "pl", "pt")


class Column(Enum):
    """Our header in each language, then other headers that mean the same."""

    PROMPT = (
        "Question",
        "Pytanie",
        "Pergunta",
        "questions|question text|prompt|problem|term|pytania|tresc|tresc pytania|zadanie"
        "|tresc zadania|perguntas|questao|enunciado|texto da pergunta|pregunta|q|sum|sums"
        "|calculation|task|exercise|front|dzialanie|polecenie|calculo|operacao|exercicio|problema",
    )
    ANSWER = (
        "Answer",
        "Odpowiedź",
        "Resposta",
        "answers|correct|correct answer|correct answers|correct answer s|correct option|key"
        "|right answer|accepted answers|definition|odpowiedzi|poprawna|poprawna odpowiedz"
        "|prawidlowa odpowiedz|dobra odpowiedz|wynik|respostas|resposta certa|resposta correta"
        "|resposta correcta|correta|resultado|solucao|respuesta|respuesta correcta|result|back",
    )
    OPTIONS = ("Options", "Opcje", "Opções", "choices|alternativas|warianty")
    KIND = ("Kind", "Rodzaj", "Tipo", "type|question type|typ|typ pytania|tipo de pergunta")
    UNIT = ("Unit", "Jednostka", "Unidade", "units")
    HINT = ("Hint", "Podpowiedź", "Dica", "wskazowka|pista")
    WORKED = (
        "Worked answer",
        "Rozwiązanie",
        "Resolução",
        "explanation|answer explanation|feedback|solution|wyjasnienie|explicacao",
    )
    SKILL = ("Skill", "Umiejętność", "Competência", "")
    LEVEL = ("Level", "Poziom", "Nível", "")
    SETS = ("Sets", "Zestawy", "Conjuntos", "set|category|zestaw|kategoria|conjunto|categoria")
    PAIRS = ("Pairs", "Pary", "Pares", "")
    TOLERANCE = ("Tolerance", "Tolerancja", "Tolerância", "")
    UP_TO = ("Up to", "Do", "Até", "")
    FORM = ("Form", "Postać", "Forma", "")
    MISTAKES = ("Mistakes", "Błędy", "Erros", "misconceptions")
    VARIABLES = ("Letters", "Litery", "Letras", "variables|zmienne|variaveis")
    CONDITIONS = ("Conditions", "Warunki", "Condições", "")
    FIGURE = ("Figure", "Rysunek", "Figura", "")
    FACE = ("On a hat", "Na czapce", "No chapéu", "")
    LANGUAGE = ("Language", "Język", "Idioma", "lingua")
    # Only other programs' sheets have these, and the first two may come many times.
    OPTION = ("Option", "Opcja", "Opção", "")
    WRONG = (
        "Wrong answer",
        "Błędna odpowiedź",
        "Resposta errada",
        "wrong|wrong answers|incorrect|incorrect answer|incorrect answers|distractor|distractors"
        "|bledne odpowiedzi|zla odpowiedz|niepoprawna odpowiedz|respostas erradas"
        "|resposta incorreta",
    )
    PICTURE = ("Image", "Obraz", "Imagem", "image link|image url|picture")
    TIME = ("Time", "Czas", "Tempo", "time limit|time in seconds|limit czasu|tempo limite")
    NUMBER = ("No", "Nr", "N.º", "number|question number|question no|id|lp|numer|numero")

    def title(self, language: str) -> str:
        return str(self.value[_index(language)])


OUR_COLUMNS = tuple(Column)[: tuple(Column).index(Column.OPTION)]

_COLUMNS = {
    fold(word): column for column in Column for word in "|".join(column.value).split("|") if word
}
_NUMBERED = re.compile(r"(.*?) ?(?:\d\d?|\b[a-h])")
_OPTION_WORDS = {"", "answer", "option", "choice", "odpowiedz", "odp", "opcja", "resposta", "opcao"}
_OPTION_WORDS |= {"alternativa", "respuesta", "opcion"}

_KINDS = {
    Kind.NUMBER: ("number", "liczba", "número", "numeric|numerical"),
    Kind.CHOICE: (
        "choice",
        "wybór",
        "escolha",
        "multiple choice|multichoice|mcq|mc|quiz|checkbox|jednokrotny wybor|escolha multipla",
    ),
    Kind.TRUEFALSE: (
        "true or false",
        "prawda czy fałsz",
        "verdadeiro ou falso",
        "truefalse|true false|tf|prawda falsz|verdadeiro falso",
    ),
    Kind.TEXT: (
        "text",
        "tekst",
        "texto",
        "short text|short answer|shortanswer|fill in the blank|fill in the blanks|resposta curta",
    ),
    Kind.MATCHING: ("matching", "pary", "pares", "match|pairs|dopasowanie|correspondencia"),
}
_KIND_OF = {fold(word): kind for kind, all_ in _KINDS.items() for word in "|".join(all_).split("|")}
_TRUTHS = {
    "true": ("true", "prawda", "verdadeiro", "verdadeira"),
    "false": ("false", "fałsz", "falso", "falsa"),
}
_SHORT_TRUTHS = {
    "true": ("t", "p", "v", "yes", "tak", "sim", "1"),
    "false": ("f", "no", "nie", "nao", "0"),
}


def header_words(header: str) -> str:
    """Templates explain a column after its name: "Answer 1 - max 75 characters"."""
    return fold(re.split(r"\s[-–—]\s|[(\[（［]", header)[0])


@lru_cache(maxsize=1024)
def column_of(header: str) -> Column | None:
    if len(header) > 120:
        return None
    if header.replace(" ", "").lower() in ("#", "question#"):
        return Column.NUMBER
    words = header_words(header)
    if words in _COLUMNS:
        return _COLUMNS[words]
    if numbered := _NUMBERED.fullmatch(words):
        if numbered[1] in _OPTION_WORDS and words.strip("0123456789"):
            return Column.OPTION
        if _COLUMNS.get(numbered[1]) is Column.WRONG:
            return Column.WRONG
    return None


def is_surely_prompt(header: str) -> bool:
    return header_words(header).startswith(("question", "pytani", "pergunta", "tresc"))


def kind_of(word: str) -> Kind | None:
    return _KIND_OF.get(fold(word))


def kind_word(kind: Kind, language: str) -> str:
    return _KINDS[kind][_index(language)]


def skill_of(word: str) -> str | None:
    """A skill's code, from the code or its name in any language."""
    return _skills().get(fold(word))


@cache
def _skills() -> dict[str, str]:
    return {
        fold(word): skill.code
        for skill in shipped.skills()
        for word in (skill.code, *skill.names.values())
    }


def truth_of(word: str, *, expected: bool = False) -> str | None:
    """Either "true" or "false". Where one is `expected`, a letter or yes or no will do too."""
    folded = fold(word[:20])
    for truth, words in _TRUTHS.items():
        if folded in map(fold, words) or (expected and folded in _SHORT_TRUTHS[truth]):
            return truth
    return None


def _index(language: str) -> int:
    return LANGUAGES.index(language) if language in LANGUAGES else 0
