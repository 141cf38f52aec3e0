from dataclasses import replace

import pytest

import cwkit
from cwkit import (
    Direction,
    Emphasis,
    Entry,
    Exporter,
    Feature,
    Grid,
    InputError,
    Mark,
    Phrase,
    Puzzle,
    Question,
    Quiz,
    Sheet,
)
from cwkit.writing.losses.adapting import adapt, describe
from cwkit.writing.losses.inventory import DESCRIPTIONS

BASICS = Feature.GRID | Feature.ANSWERS | Feature.CLUES
ALL = ~Feature(0)


def exporter(holds, **more):
    return Exporter("target", lambda items, options: [b""], holds=holds, **more)


def puzzle_of(*rows, clues=None, **shape):
    cells = {(r, c): text for r, row in enumerate(rows) for c, text in enumerate(row)}
    blocks = frozenset(cell for cell, text in cells.items() if text == "#")
    grid = Grid(len(rows), len(rows[0]), blocks, **shape)
    puzzle = Puzzle.from_grid(grid, {c: cells[c] for c in grid.open_cells if cells[c] != "?"})
    clues = clues or [f"Clue {place}" for place in range(len(puzzle.entries))]
    entries = (replace(e, clue=clue) for e, clue in zip(puzzle.entries, clues, strict=True))
    return replace(puzzle, entries=tuple(entries))


def changed(puzzle, place, **changes):
    entries = list(puzzle.entries)
    entries[place] = replace(entries[place], **changes)
    return replace(puzzle, entries=tuple(entries))


def counts(losses):
    return [(loss.feature, loss.amount) for loss in losses]


def clues_of(puzzle):
    return [(entry.number, entry.clue) for entry in puzzle.entries]


PETS = puzzle_of("CAT", "O##", "W##", clues=["It purrs", "It moos"])


def test_every_feature_can_be_found_and_named():
    assert set(DESCRIPTIONS) == set(Feature)


def test_the_set_up_of_a_page_is_no_loss():
    sheet = Sheet(paper=cwkit.Paper.A3, large_print=True, key=True, reveal=False)
    assert adapt(replace(puzzle_of("AB"), sheet=sheet), exporter(BASICS))[1] == []


AIDS = Feature.WORD_BANK | Feature.LETTER_COUNTS | Feature.FILL_IN | Feature.NUMBERED_PHRASE


@pytest.mark.parametrize("holds", [~Feature(0), ~Feature.PHRASE, Feature(-1), ~~Feature.FILL_IN])
def test_no_complement_claims_a_feature_added_since_the_first_release(holds):
    assert holds.value < 2 * Feature.QUIZ_OPTIONS.value and not holds & AIDS


def test_a_complement_still_has_all_features_of_the_first_release():
    assert (~Feature(0)).value == 2**31 - 1
    assert ~Feature(0) == ~Feature.BARS | Feature.BARS


@pytest.mark.parametrize(
    ("setting", "feature"),
    [
        ("word_bank", Feature.WORD_BANK),
        ("fill_in", Feature.FILL_IN),
        ("numbered_solution", Feature.NUMBERED_PHRASE),
    ],
)
def test_an_aid_is_lost_unless_it_is_named(setting, feature):
    phrase = Phrase("A", (((0, 0),),))
    puzzle = replace(puzzle_of("AB"), sheet=Sheet(**{setting: True}), phrase=phrase)
    fitted, losses = adapt(puzzle, exporter(ALL))
    assert counts(losses) == [(feature, 1)]
    assert fitted.sheet == puzzle.sheet  # an exporter of the first release may heed it
    assert adapt(puzzle, exporter(ALL | feature))[1] == []
    as_quiz = adapt(puzzle, exporter(ALL, takes=Quiz))[1]
    assert [loss.feature for loss in as_quiz] == [Feature.GRID]


def test_numbers_for_a_phrase_that_is_not_there_are_no_loss():
    puzzle = replace(puzzle_of("AB"), sheet=Sheet(numbered_solution=True))
    assert adapt(puzzle, exporter(ALL))[1] == []


def test_letter_counts_become_enumerations_or_end_the_clues():
    puzzle = replace(puzzle_of("ABC"), sheet=Sheet(letter_counts=True))
    for holds, expected in [(ALL, ("Clue 0", "3")), (BASICS, ("Clue 0 (3)", ""))]:
        fitted, losses = adapt(puzzle, exporter(holds))
        assert ((fitted.entries[0].clue, fitted.entries[0].enumeration), losses) == (expected, [])
    losses = adapt(puzzle, exporter(BASICS, takes=Quiz))[1]
    assert Feature.LETTER_COUNTS in [loss.feature for loss in losses]


def test_each_kind_is_named_once_with_a_count_and_an_example():
    puzzle = replace(PETS, title="Pets", circles=frozenset({(0, 2), (0, 1)}))
    result, losses = adapt(puzzle, exporter(BASICS))
    assert result == PETS
    assert list(map(describe, losses)) == [
        'the title ("Pets")',
        "2 circles (such as row 1, column 2)",
    ]


def test_what_is_in_a_lost_grid_or_clue_is_not_named_again():
    puzzle = changed(replace(PETS, circles=frozenset({(0, 0)})), 0, annotation="Felis")
    result, losses = adapt(puzzle, exporter(Feature.ANSWERS))
    assert counts(losses) == [(Feature.GRID, 1), (Feature.CLUES, 2)]
    assert [("".join(e.answer), e.clue) for e in result.entries] == [("CAT", ""), ("COW", "")]


def test_a_bare_grid_loses_answers_and_clues():
    result, losses = adapt(PETS, exporter(Feature.GRID | Feature.BARS))
    assert counts(losses) == [(Feature.ANSWERS, 2), (Feature.CLUES, 2)]
    assert result == Puzzle.from_grid(PETS.grid)


def test_phrase_cells_become_circles():
    puzzle = replace(PETS, phrase=Phrase("To", (((0, 2), (1, 0)),)))
    result, [loss] = adapt(puzzle, exporter(BASICS | Feature.CIRCLES))
    assert (result.phrase, result.circles) == (None, {(0, 2), (1, 0)})
    assert describe(loss) == 'the solution phrase ("To"); its cells are circled'


@pytest.mark.parametrize(("circles", "expected"), [(set(), {(0, 1)}), ({(0, 0)}, {(0, 0)})])
def test_shading_becomes_circles_only_where_there_are_none(circles, expected):
    puzzle = replace(PETS, shading={(0, 1): "#ff0000"}, circles=frozenset(circles))
    result, losses = adapt(puzzle, exporter(BASICS | Feature.CIRCLES))
    assert (result.shading, result.circles, counts(losses)) == (
        {},
        expected,
        [(Feature.SHADING, 1)],
    )


@pytest.mark.parametrize(
    ("tones", "lost"), [(["#dddddd"], 0), (["#ff0000"], 1), (["#dddddd", "#999999"], 2)]
)
def test_one_grey_is_no_colour(tones, lost):
    puzzle = replace(PETS, shading={(0, col): tone for col, tone in enumerate(tones)})
    result, losses = adapt(puzzle, exporter(ALL & ~Feature.COLOURS))
    assert sum(loss.amount for loss in losses) == lost
    assert len(set(result.shading.values())) == 1


def test_without_bars_each_clue_stays_with_its_letters():
    clues = ["Preposition", "Pronoun", "Article", "Me, you"]
    puzzle = puzzle_of("ATWE", "N##U", clues=clues, bars_right=frozenset({(0, 1)}))
    result, [loss] = adapt(puzzle, exporter(BASICS))
    assert clues_of(result) == [
        ("1", "[1-2] Preposition / [3-4] Pronoun"),
        ("1", "Article"),
        ("2", "Me, you"),
    ]
    assert "run together" in describe(loss)


def test_a_clue_for_no_slot_moves_to_the_notes():
    slant = Entry(((1, 0), (0, 1)), ("O", "A"), "Vowels", "A", Direction.OTHER)
    puzzle = replace(PETS, entries=(*PETS.entries, slant), notes="Mind the slant.")
    result, losses = adapt(puzzle, exporter(BASICS | Feature.NOTES))
    assert (result.entries, result.notes) == (PETS.entries, "Mind the slant.\n\nA: Vowels")
    assert counts(losses) == [(Feature.FREE_ENTRIES, 1)]


def test_linked_clues_name_each_other_by_their_new_numbers():
    puzzle = changed(PETS, 0, number="7", continued=(1,), emphasis=(Emphasis(0, 2, Mark.BOLD),))
    puzzle = replace(changed(puzzle, 1, number="7", clue=""), labels={(0, 0): "7"})
    result, losses = adapt(puzzle, exporter(BASICS | Feature.EMPHASIS))
    assert clues_of(result) == [("1", "[+ 1 Down] It purrs"), ("1", "See 1 Across")]
    assert result.entries[0].emphasis == (Emphasis(11, 13, Mark.BOLD),)
    assert counts(losses) == [(Feature.CUSTOM_NUMBERS, 1), (Feature.LINKED_CLUES, 1)]


def test_an_unclued_slot_gets_a_dash():
    result, losses = adapt(changed(PETS, 0, clue=""), exporter(BASICS))
    assert (result.entries[0].clue, counts(losses)) == ("-", [(Feature.UNCLUED_ENTRIES, 1)])


def test_an_enumeration_joins_its_clue_without_a_loss():
    result, losses = adapt(changed(PETS, 0, enumeration="1,2"), exporter(BASICS))
    assert (result.entries[0].clue, losses) == ("It purrs (1,2)", [])


def test_a_rebus_keeps_its_first_letter_but_a_cluster_is_one_letter():
    result, losses = adapt(puzzle_of(["STAR", "कि"]), exporter(BASICS | Feature.NON_LATIN_CELLS))
    assert (result.entries[0].answer, counts(losses)) == (("S", "कि"), [(Feature.REBUSES, 1)])


def test_a_partial_solution_goes_whole():
    result, losses = adapt(puzzle_of("AB?"), exporter(BASICS))
    assert (result.rows, counts(losses)) == ([["", "", ""]], [(Feature.PARTIAL_SOLUTION, 2)])


def test_metadata_with_a_place_of_its_own_is_kept():
    puzzle = replace(PETS, metadata={"editor": "The desk", "url": "none"})
    result, [loss] = adapt(puzzle, exporter(BASICS, metadata_keys=("editor",)))
    assert (result.metadata, loss.example) == ({"editor": "The desk"}, 'url: "none"')


def test_control_characters_become_spaces():
    result, losses = adapt(changed(PETS, 0, clue="It\0purrs"), exporter(BASICS))
    assert (result, counts(losses)) == (PETS, [(Feature.CONTROL_CHARACTERS, 1)])


def test_a_puzzle_becomes_a_quiz_of_whole_answers():
    puzzle = puzzle_of("ICECAP", "T####?", clues=["Polar cover", "", "Unknown"])
    puzzle = changed(replace(puzzle, title="Cold"), 0, enumeration="3,3,2", continued=(1,))
    quiz, losses = adapt(puzzle, exporter(ALL, takes=Quiz))
    assert quiz == Quiz((Question("ICE CAP IT", "Polar cover"),), title="Cold")
    assert counts(losses) == [(Feature.GRID, 1), (Feature.LINKED_CLUES, 1), (Feature.ANSWERS, 1)]


def test_a_puzzle_without_a_solution_makes_no_quiz():
    with pytest.raises(InputError, match="no known answers"):
        adapt(puzzle_of("???"), exporter(ALL, takes=Quiz))


def test_a_quiz_loses_its_title_phrase_and_options():
    bare = Quiz((Question("Cat", "It purrs"),))
    quiz = replace(bare, title="Pets", solution="Act", versions=3, sheet=Sheet(word_bank=True))
    result, losses = adapt(quiz, exporter(Feature.ANSWERS | Feature.CLUES, takes=Quiz))
    assert result == bare
    assert counts(losses) == [(Feature.TITLE, 1), (Feature.PHRASE, 1), (Feature.QUIZ_OPTIONS, 2)]
    assert losses[2].example == "versions = 3"


def test_a_quiz_must_be_laid_out_for_a_puzzle_format():
    with pytest.raises(InputError, match="this quiz has none yet"):
        cwkit.export(Quiz((Question("Cat"),)), "ipuz")


def test_no_group_of_features_ever_changes():
    groups = {name: x.value for name, x in Feature.__members__.items() if len(x) > 1}
    assert groups == {
        "BASICS": 0x7F,
        "ANY_LETTERS": 0x1C00,
        "CELL_STYLES": 0x1E000,
        "CLUE_TEXTS": 0x21C00000,
        "CLUE_PLACES": 0x1C080000,
        "PUZZLE_V1": 0x7BFFFFFFF,
        "PUZZLE_V2": 0x7FBFFFFFFF,
        "AIDS": 0x780000000,
    }
