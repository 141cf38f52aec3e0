"""States a fill as clauses, and asks the engine for one model after another."""

from collections import defaultdict
from itertools import count

from pysat.solvers import Gluecard4

PROPAGATIONS_PER_CHECK = 200_000


def solve(problem, control):
    """Yield a fill, forbid it, and ask again until the clauses cannot be satisfied."""
    with Gluecard4() as engine:
        cells = encode(problem, engine, control)
        while cells is not None and satisfiable(engine, control):
            true = set(engine.get_model())
            chosen = [next(item for item in cell.items() if item[1] in true) for cell in cells]
            yield "".join(letter for letter, _ in chosen)
            engine.add_clause([-variable for _, variable in chosen])


def satisfiable(engine, control):
    """Search in short spells, because the engine cannot look at the control itself."""
    while True:
        control.check()
        engine.prop_budget(PROPAGATIONS_PER_CHECK)
        if (verdict := engine.solve_limited()) is not None:
            return verdict


def encode(problem, engine, control):
    """Add the clauses. Return each cell's variables by letter, or None if a slot has no word."""
    new_variable = count(1).__next__
    cells = [defaultdict(new_variable) for _ in range(problem.cell_count)]
    uses = defaultdict(list)  # a word and its copies: the variables "it is in this slot"
    supports = []  # for each cell of each slot, by letter: the words that put it there
    for slot in problem.slots:
        choices, columns = [], [defaultdict(list) for _ in slot]
        for word, copies in problem.candidates(slot):
            control.check()
            choices.append(choice := new_variable())
            uses[word, copies].append(choice)
            for cell, column, letter in zip(slot, columns, word, strict=True):
                engine.add_clause([-choice, cells[cell][letter]])
                column[letter].append(choice)
        if not choices:
            return None
        engine.add_clause(choices)
        supports += zip(slot, columns, strict=True)
    for cell, column in supports:
        control.check()
        for letter, variable in cells[cell].items():
            engine.add_clause([-variable, *column[letter]])
    for letters in cells:
        engine.add_atmost(list(letters.values()), 1)
    for (_, copies), choices in uses.items():
        control.check()
        if len(choices) > copies:
            engine.add_atmost(choices, copies)
    return cells
