"""A random puzzle within a format's declared features comes back unchanged."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cwkit
from cwkit import Direction, Entry, Exporter, Feature, Grid, Mark, Phrase, Puzzle, Source
from cwkit.extension.registry import installed
from cwkit.model.puzzle import GREY
from cwkit.plugin import graphemes, plain_text

FORMATS = ["acrosstext", "exolve", "ipuz", "jpz", "json", "puz", "xd"]
# Whatever is syntax in one format or another.
SYNTAX = r"""cat Ça “so” 🦇 日本 & &amp; < > <b> </b> <!-- ]]> # #1 ~ ~{ }~ { } {/ /} {\ \ | [] [a]
* _ . ... , / : ; ' " - 5 (3) (1999) (abbr.) and down Hint: --- exolve-end ## A1. ^x:"""
WORDS = [*SYNTAX.split(), "(2 words)"]
LETTERS = "AABCXZ019ÄÉ$@&#?.:_-+<"
REBUSES = ["HEART", "10", "A/B", "Ä.", "R&B", "A:B", "1,2"]
NON_LATIN = ["Ж", "Ω", "ש", "कि", "त्प", "語", "🦇"]


@st.composite
def texts(draw, lines=False):
    words = draw(st.lists(st.sampled_from(WORDS), min_size=1, max_size=4))
    gaps = st.sampled_from([" ", " ", ""] + ["\n"] * lines)
    return words[0] + "".join(draw(gaps) + word for word in words[1:])


@st.composite
def grids(draw, holds):
    height, width = draw(st.integers(2, 5)), draw(st.integers(2, 5))
    cells = [(r, c) for r in range(height) for c in range(width)]

    def some(feature=Feature.GRID):
        pool = st.frozensets(st.sampled_from(cells[1:]), max_size=3)
        return draw(pool) if feature in holds else frozenset()

    voids = some(Feature.VOIDS)
    return Grid(height, width, some() - voids, voids, some(Feature.BARS), some(Feature.BARS))


@st.composite
def clued(draw, entry, holds):
    clue, emphasis = draw(texts(Feature.LINE_BREAKS in holds)), ()
    if Feature.EMPHASIS in holds and draw(st.booleans()):
        cut = draw(st.integers(0, len(clue)))
        marks = st.frozensets(st.sampled_from(list(Mark)), max_size=2)
        _, emphasis = cwkit.join_runs([(clue[:cut], draw(marks)), (clue[cut:], draw(marks))])
    optional = {
        "enumeration": (Feature.ENUMERATIONS, st.sampled_from(["3,4", "2-2"])),
        "annotation": (Feature.ANNOTATIONS, texts()),
    }
    extras = {
        name: draw(st.just("") | values)
        for name, (need, values) in optional.items()
        if need in holds
    }
    return replace(entry, clue=f"{clue}!", emphasis=emphasis, **extras)


@st.composite
def entry_lists(draw, puzzle, holds):
    entries = [
        entry
        if Feature.UNCLUED_ENTRIES in holds and draw(st.booleans())
        else draw(clued(entry, holds))
        for entry in puzzle.entries
    ]
    if Feature.FREE_ENTRIES in holds and draw(st.booleans()):
        corners = puzzle.grid.open_cells[-1], puzzle.grid.open_cells[0]
        cells = corners[: draw(st.integers(0, len(set(corners))))]
        answer = tuple(puzzle.letters.get(cell, "") for cell in cells)
        heading = draw(st.sampled_from(["", "Up & away"]))
        free = Entry(cells, answer, "", "Q", Direction.OTHER, heading=heading)
        entries.append(draw(clued(free, holds if cells[1:] else holds & ~Feature.ENUMERATIONS)))
    places = [place for place, entry in enumerate(entries) if entry.cells]
    if Feature.LINKED_CLUES in holds and places[1:] and draw(st.booleans()):
        head, *parts = draw(st.lists(st.sampled_from(places), min_size=2, max_size=3, unique=True))
        entries[head] = replace(draw(clued(entries[head], holds)), continued=tuple(parts))
    return tuple(entries)


@st.composite
def puzzles(draw, exporter):
    holds = exporter.holds
    grid = draw(grids(holds))

    def maybe(feature, values, otherwise):
        return draw(values) if feature in holds and draw(st.booleans()) else otherwise

    some = st.frozensets(st.sampled_from(grid.open_cells), max_size=3)
    pool = [*LETTERS, *REBUSES, *maybe(Feature.NON_LATIN_CELLS, st.just(NON_LATIN), [])]
    unknown = maybe(Feature.PARTIAL_SOLUTION, some, ())
    known = [cell for cell in grid.open_cells if cell not in unknown] * draw(
        st.sampled_from([1, 1, 0])
    )
    letters = {cell: draw(st.sampled_from(pool)) for cell in known}
    givens = {cell: letters[cell] for cell in maybe(Feature.GIVENS, some, ()) if cell in letters}
    tones = st.sampled_from([GREY] + ["#ff0080", "#00aa00"] * (Feature.COLOURS in holds))
    keys = exporter.metadata_keys or ("editor", "date", "url", "test solver") * (
        Feature.METADATA in holds
    )
    puzzle = Puzzle.from_grid(
        replace(grid, givens=givens),
        letters,
        title=maybe(Feature.TITLE, texts(), ""),
        author=maybe(Feature.AUTHOR, texts(), ""),
        copyright=maybe(Feature.COPYRIGHT, texts().map("© {}".format), ""),
        notes=maybe(Feature.NOTES, texts(lines=True), ""),
        language=maybe(Feature.LANGUAGE, st.sampled_from(["de", "pt-BR"]), ""),
        metadata={key: draw(texts()) for key in keys if draw(st.booleans())},
        circles=maybe(Feature.CIRCLES, some, frozenset()),
        shading={cell: draw(tones) for cell in sorted(maybe(Feature.SHADING, some, ()))},
        diagramless=maybe(Feature.DIAGRAMLESS, st.just(bool(grid.blocks)), False),
        phrase=maybe(Feature.PHRASE, st.just(Phrase("A", ((grid.open_cells[0],),))), None),
    )
    if grid.numbers and maybe(Feature.CUSTOM_NUMBERS, st.just(True), False):
        labels = {cell: f"{number}b" for cell, number in grid.numbers.items()}
        entries = tuple(replace(entry, number=labels[entry.cells[0]]) for entry in puzzle.entries)
        puzzle = replace(puzzle, labels={**labels, grid.open_cells[-1]: "Z"}, entries=entries)
    return replace(puzzle, entries=draw(entry_lists(puzzle, holds)))


@pytest.mark.parametrize("name", FORMATS)
@settings(max_examples=25)
@given(data=st.data())
def test_a_puzzle_within_the_declared_features_survives(name, data):
    puzzle = data.draw(puzzles(installed().get(Exporter, name)))
    [content] = cwkit.export(puzzle, name, strict=True)
    assert cwkit.read(Source("puzzle", content)) == puzzle


def letters_after(puzzle, lost):
    """Return the solution and the givens that these losses leave, by the rules of each loss."""

    def after(letters):
        if Feature.REBUSES in lost:
            return {cell: graphemes(text)[0] for cell, text in letters.items()}
        return dict(letters)

    givens = {} if Feature.GIVENS in lost else after(puzzle.grid.givens)
    return givens if Feature.PARTIAL_SOLUTION in lost else after(puzzle.letters), givens


def grid_after(grid, lost):
    """Return the grid that these losses leave."""
    if Feature.VOIDS in lost:
        grid = replace(grid, blocks=grid.blocks | grid.voids, voids=frozenset())
    if Feature.BARS in lost:
        grid = replace(grid, bars_right=frozenset(), bars_below=frozenset())
    return grid


@pytest.mark.parametrize("name", FORMATS)
@settings(max_examples=25)
@given(data=st.data())
def test_any_puzzle_keeps_its_clues_and_changes_only_as_its_losses_say(
    name, data, tmp_path_factory
):
    puzzle = data.draw(puzzles(installed().get(Exporter, "json")))
    path = tmp_path_factory.getbasetemp() / "round trip"
    with cwkit.handle_warnings(lambda notice: None):
        lost = {loss.feature for loss in cwkit.write(puzzle, path, format=name)}
    back = cwkit.read(path)
    letters, givens = letters_after(puzzle, lost)
    assert back.letters == letters
    assert back.grid == replace(grid_after(puzzle.grid, lost), givens=givens)
    written = " ".join([back.notes, *(entry.clue for entry in back.entries)]).replace("\n", " ")
    for entry in puzzle.entries:
        clue = plain_text(entry.clue, entry.emphasis) if Feature.EMPHASIS in lost else entry.clue
        assert clue.replace("\n", " ") in written
