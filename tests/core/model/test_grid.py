from cwkit import Grid, Puzzle


def summary(grid):
    return [(slot.number, slot.direction[0], len(slot.cells)) for slot in grid.slots]


def test_blocks_and_voids_end_slots_and_single_cells_are_none():
    grid = Grid(3, 3, blocks=frozenset({(1, 1)}), voids=frozenset({(2, 2)}))
    assert summary(grid) == [(1, "a", 3), (3, "a", 2), (1, "d", 3), (2, "d", 2)]


def test_a_wall_matrix_has_slots_of_one_cell():
    grid = Grid(1, 3, bars_right=frozenset({(0, 0)}), one_cell_slots=True)
    assert summary(grid) == [(1, "a", 1), (2, "a", 2), (1, "d", 1), (2, "d", 1), (3, "d", 1)]


def test_a_puzzle_from_a_grid_knows_only_the_givens():
    puzzle = Puzzle.from_grid(Grid(1, 3, blocks=frozenset({(0, 2)}), givens={(0, 0): "IJ"}))
    assert puzzle.rows == [["IJ", "", "#"]]
    assert [entry.answer for entry in puzzle.entries] == [("IJ", "")]
