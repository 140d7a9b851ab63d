"""Common given names. They only tell which column is which; no name needs to be here."""

from classrooms.files.text import fold

_COMMON = """
    ada adam afonso agata agnieszka aisha alan aleksander aleksandra alex alfie alice alicja amelia
    amy ana andre ann anna antoni antonina antonio archie ava barbara bartek bartosz beatriz ben
    benedita bernardo bob camila carlos carolina catarina charlie charlotte chloe clara dan daniel
    david dawid diana diogo dominik duarte ella emilia emily emma ethan eva evie ewa fatima filip
    francisca francisco franciszek freddie freya gabriel gabriela goncalo grace guilherme hania
    hanna hannah harry igor ines isabella isla ivy jack jacob jakub jan jane jessica joana joanna
    joao joe john jose joshua julia kacper karolina kasia katarzyna krzysztof kuba lara laura lena
    leo leon leonor liam lily lucas lucja lucy luis lukasz madalena magdalena maja malgorzata manuel
    marcin margarida maria mariana marta martim mary mateusz matilde max mia michal miguel mikolaj
    mohammed muhammad natalia noah ola oliver olivia oliwia oscar patrycja pawel pedro peter piotr
    poppy rafael rita rodrigo ruby rui sam sara sarah sofia sophia sophie stanislaw szymon tiago tom
    tomas tomasz tomek vicente weronika wiktor wiktoria william wojciech zoe zofia zosia zuzanna
"""
_GIVEN_NAMES = frozenset(_COMMON.split())


def starts_with_given_name(text: str) -> bool:
    return fold(text).partition(" ")[0] in _GIVEN_NAMES
