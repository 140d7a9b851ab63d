"""How the bench's pupils sit, whichever server they play on."""

from math import ceil

CLASS_SIZE = 30
TABLE_SIZE = 4


def classes(pupils: int) -> list[list[tuple[int, int]]]:
    """For each class its tables, each as a number of its own and a size. Nobody sits alone."""
    sizes = _shared_out(pupils, CLASS_SIZE)
    return [
        list(enumerate(_shared_out(size, TABLE_SIZE), start=number * CLASS_SIZE))
        for number, size in enumerate(sizes)
    ]


def _shared_out(pupils: int, most: int) -> list[int]:
    groups = ceil(pupils / most)
    return [(pupils + group) // groups for group in range(groups)]
