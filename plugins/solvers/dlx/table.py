"""States a fill as exact cover with colours.

An option puts one word into one slot. It claims the slot, one copy of the word, and each
crossing cell with its letter as the colour. A word is one item whatever its copies, so no fill
is found twice.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

from cwkit import Control, WordGroup, limits
from cwkit.plugin import FillProblem

from .links import NO_COLOUR, Links


class Table(NamedTuple):
    """The links, whose items are the slots, then the cells, then the words."""

    links: Links
    words: dict[int, str]
    """By item."""
    required: list[int]
    """The items to be used up: every slot, and the words of a length with none to spare."""


def build(problem: FillProblem, control: Control) -> Table:
    """Make the options of each slot, better words first and equal ones in a seeded order."""
    slots, random = problem.slots, Random(control.seed)
    capacities = [1] * len(slots) + [0] * problem.cell_count
    required = list(range(len(slots)))
    items: dict[int, dict[int, str]] = {}
    for length, needed in Counter(map(len, slots)).items():
        control.check()
        group = problem.words.groups[length]
        order, spelt = _order(group, random), list(group)
        items[length] = {item: spelt[word] for item, word in enumerate(order, len(capacities))}
        capacities += [group.copies[word] for word in order]
        if sum(group.copies) <= needed:
            required += items[length]

    options = [_fitting(problem, cells, items[len(cells)], control) for cells in slots]
    limits.LINKS.check(
        sum(len(o) * (len(cells) + 2) for o, cells in zip(options, slots, strict=True))
    )
    links = Links(capacities, control.check)
    uses = Counter(cell for cells in slots for cell in cells)
    for slot, cells in enumerate(slots):
        crossings = [(at, len(slots) + cell) for at, cell in enumerate(cells) if uses[cell] > 1]
        for item in options[slot]:
            control.check()
            word = items[len(cells)][item]
            letters = [(cell, ord(word[at]) + 1) for at, cell in crossings]
            links.add_option([(slot, NO_COLOUR), (item, NO_COLOUR), *letters])
    words = {item: word for group in items.values() for item, word in group.items()}
    return Table(links, words, required)


def _order(group: WordGroup, random: Random) -> list[int]:
    ranks = [random.random() - score for score in group.scores]
    return sorted(range(len(group)), key=ranks.__getitem__)


def _fitting(
    problem: FillProblem, cells: tuple[int, ...], words: dict[int, str], control: Control
) -> list[int]:
    control.check()
    fitting = list(words)
    for at, cell in enumerate(cells):
        if letter := problem.givens.get(cell):
            fitting = [item for item in fitting if words[item][at] == letter]
    return fitting
