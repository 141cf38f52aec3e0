from dataclasses import replace
from pathlib import Path

import pytest

import cwkit
from cwkit import Entry, InputError, Kind, PupilMarks, Source

STORED = Path(__file__).with_name("version-1.txt")


def marked(puzzle, *texts):
    return cwkit.mark(puzzle, [Source(f"{n}.txt", x.encode()) for n, x in enumerate(texts)])


def test_a_stored_result_of_version_1(puzzle):
    assert cwkit.mark(puzzle, STORED).pupils == (
        PupilMarks(
            name="Zoë",
            version=None,
            words=4,
            right=3,
            unaided=2,
            phrase=True,
            revealed=1,
            checks=2,
            path=str(STORED),
        ),
    )


def test_the_hardest_clue_comes_first(puzzle, hand_in):
    marks = marked(
        puzzle,
        hand_in(puzzle, "Cy", wrong=[(2, 2)], phrase=["T", "A"]),
        hand_in(puzzle, "Ábel", wrong=[(2, 1)], revealed=[1]),
        hand_in(puzzle, "ben"),
    )
    assert [(x.name, x.right, x.unaided, x.phrase) for x in marks.pupils] == [
        ("Ábel", 3, 2, True),
        ("ben", 4, 4, True),
        ("Cy", 2, 2, False),
    ]
    assert [(x.answer, x.wrong, x.helped, x.pupils) for x in marks.clues] == [
        ("WET", 2, 0, 3),
        ("TOT", 1, 0, 3),
        ("CAT", 0, 1, 3),
        ("COW", 0, 0, 3),
    ]


def test_given_letters_count_as_right_but_a_given_word_earns_nothing(puzzle, hand_in):
    givens = {(0, 0): "C", (0, 1): "A", (0, 2): "T"}
    puzzle = replace(puzzle, grid=replace(puzzle.grid, givens=givens))
    [pupil] = marked(puzzle, hand_in(puzzle, wrong=givens)).pupils
    assert (pupil.right, pupil.words) == (3, 3)


@pytest.mark.parametrize(("typed", "right"), [("ÉA", 4), ("E\u0301A", 4), ("É", 3), ("ÉO", 3)])
def test_a_rebus_must_be_whole(puzzle, hand_in, typed, right):
    puzzle = puzzle.with_letters({(2, 1): "ÉA"})
    text = hand_in(puzzle, letters=[*"CATOOW", typed, "T"])
    assert marked(puzzle, text).pupils[0].right == right


@pytest.mark.parametrize(
    ("language", "letter", "typed", "is_right"),
    [
        ("en", "Ñ", "N", True),
        ("es", "Ñ", "N", False),
        ("fr", "E", "é", True),
        ("fr", "É", "E", False),
        ("vi", "Ê", "E", False),
        ("", "₂", "2", True),
        ("ja", "カ", "か", True),
        ("ja", "ガ", "カ", False),
        ("he", "ם", "מָ", True),
        ("ru", "Й", "И", False),
    ],
)
def test_other_forms_of_a_letter_count_as_in_the_player(
    puzzle, hand_in, language, letter, typed, is_right
):
    puzzle = replace(puzzle.with_letters({(2, 1): letter}), language=language)
    text = hand_in(puzzle, letters=[*"CATOOW", typed, "T"])
    assert marked(puzzle, text).pupils[0].right == 3 + is_right


def test_a_linked_clue_is_one_word(puzzle, hand_in):
    first, *rest = puzzle.entries
    puzzle = replace(puzzle, entries=(replace(first, clue="Soaked pet", continued=(1,)), *rest))
    marks = marked(puzzle, hand_in(puzzle, wrong=[(2, 1)]))
    assert (marks.pupils[0].right, marks.pupils[0].words) == (2, 3)
    assert (marks.clues[0].answer, marks.clues[0].clue) == ("CAT WET", "Soaked pet")


def test_a_word_search_is_marked_by_the_ends_of_its_runs(puzzle, hand_in):
    search = replace(puzzle, kind=Kind.WORD_SEARCH)
    text = hand_in(search, letters=[], found=[[0, 2], [7, 5], [0, 3], [0, 7]])
    marks = marked(search, text)
    assert [clue.answer for clue in marks.clues if not clue.wrong] == ["CAT", "WET"]


def test_a_word_that_the_puzzle_does_not_know_is_not_marked(puzzle, hand_in):
    partial = puzzle.with_letters({(2, 1): ""})
    partial = replace(partial, entries=(*partial.entries, Entry((), (), "No squares")))
    text = hand_in(partial, wrong=[(2, 1)])
    assert marked(partial, text).pupils[0].words == 3


def test_a_phrase_that_the_saved_puzzle_lacks_is_not_marked(puzzle, hand_in):
    marks = marked(replace(puzzle, phrase=None), hand_in(puzzle))
    assert marks.pupils[0].phrase is None and "Phrase" not in marks.to_text()


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"version": 2}, "has version 2"),
        ({"letters": ["C"]}, "not those of the grid"),
        ({"revealed": [8]}, "not those of the grid"),
        ({"revealed": [-1]}, '"revealed"'),
        ({"checks": True}, '"checks"'),
        ({"found": [[1]]}, '"found"'),
        ({"letters": "CATOOWET"}, '"letters"'),
        ({"title": None}, '"title"'),
        ({"name": "x" * 501}, "limit of 500 characters"),
        ({"title": "x" * (2 << 20)}, "size of a pupil's result"),
    ],
)
def test_wrong_content_is_named(puzzle, hand_in, changes, said):
    marks = marked(puzzle, hand_in(puzzle, **changes), hand_in(puzzle, "Ben"))
    [problem] = marks.problems
    assert said in problem.cause and (problem.path, problem.line) == ("0.txt", 2) and problem.hint
    assert [pupil.name for pupil in marks.pupils] == ["Ben"]


def test_no_changed_character_gives_other_marks(puzzle, hand_in):
    text = hand_in(puzzle)
    start, end = text.index("eyJ"), text.index("-----END") - 4
    for at in range(start, end):
        with pytest.raises(InputError, match="damaged"):
            marked(puzzle, text[:at] + ("A" if text[at] != "A" else "B") + text[at + 1 :])
