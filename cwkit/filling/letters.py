"""The letters that each empty cell can still have, by arc consistency between crossing slots."""

from collections import defaultdict, deque

from cwkit.extension.control import Control
from cwkit.filling.bitsets import union
from cwkit.filling.task import Task
from cwkit.model.grid import Cell


def possible_letters(task: Task, control: Control) -> dict[Cell, tuple[str, ...]]:
    """Narrow the cells until nothing changes, or until one slot is left without a word."""
    slots = task.problem.slots
    index = {len(cells): task.vocabulary.bitsets(len(cells)) for cells in slots}
    words = [index[len(cells)].scoring(len(cells), None) for cells in slots]
    slots_at = defaultdict(list)
    for slot, cells in enumerate(slots):
        for cell in cells:
            slots_at[cell].append(slot)
    letters = {cell: [letter] for cell, letter in task.problem.givens.items()}
    queue = deque(range(len(slots)))
    while queue:
        control.check()
        slot = queue.popleft()
        cells = slots[slot]
        columns = [index[len(cells)].by_letter(len(cells), at) for at in range(len(cells))]
        for cell, column in zip(cells, columns, strict=True):
            if cell in letters:
                words[slot] &= union(column.get(letter, 0) for letter in letters[cell])
        for cell, column in zip(cells, columns, strict=True):
            left = [x for x in letters.get(cell, column) if words[slot] & column.get(x, 0)]
            if left != letters.get(cell):
                letters[cell] = left
                queue += [x for x in slots_at[cell] if x != slot and x not in queue]
        if not words[slot]:
            break
    return {
        cell: tuple(task.alphabet.decode("".join(letters[place])))
        for cell, place in task.cells.items()
        if place in letters
    }
