from dataclasses import replace

from cwkit import Edge, Grid, Phrase, Puzzle, Sheet, Square, grid_view

RING = Grid(3, 3, blocks=frozenset({(1, 1), (2, 2)}))
PUZZLE = Puzzle.from_grid(RING, dict(zip(RING.open_cells, "CATOAWE", strict=True)))


def test_blocks_are_solid_or_unused():
    assert grid_view(PUZZLE).squares[1][1] == Square(solid=True)
    squares = grid_view(replace(PUZZLE, solid_blocks=False)).squares
    assert squares[1][1] == Square(unused=True, enclosed=True)
    assert squares[2][2] == Square(unused=True)


def test_the_outline_follows_the_cells_and_is_a_wall_among_walls():
    puzzle = replace(PUZZLE, solid_blocks=False)
    assert grid_view(puzzle).vertical[2] == [Edge.OUTLINE, Edge.THIN, Edge.OUTLINE, Edge.NONE]
    barred = replace(puzzle, grid=replace(RING, bars_right=frozenset({(0, 0)})))
    assert grid_view(barred).vertical[0] == [Edge.WALL, Edge.WALL, Edge.THIN, Edge.WALL]


def test_a_diagramless_puzzle_hides_blocks_and_numbers_until_solved():
    puzzle = replace(PUZZLE, diagramless=True)
    assert {square for row in grid_view(puzzle).squares for square in row} == {Square(open=True)}
    assert grid_view(puzzle, solved=True).squares[1][1].solid


def test_the_phrase_is_numbered_through_its_words():
    phrase = Phrase("At a", (((0, 1), (0, 2)), ((1, 2),)))
    puzzle = replace(PUZZLE, phrase=phrase, sheet=Sheet(numbered_solution=True))
    boxes = [[(b.letter, b.word, b.place) for b in word] for word in grid_view(puzzle, True).phrase]
    assert boxes == [[("A", 0, 1), ("T", 0, 2)], [("A", 1, 3)]]


def test_walls_are_mirrored_with_the_cells():
    grid = Grid(1, 3, bars_right=frozenset({(0, 0)}))
    view = grid_view(Puzzle.from_grid(grid, {(0, 0): "א", (0, 1): "ב", (0, 2): "ג"}), solved=True)
    assert [square.letter for square in view.squares[0]] == ["ג", "ב", "א"]
    assert view.vertical[0] == [Edge.WALL, Edge.THIN, Edge.WALL, Edge.WALL]
