from dataclasses import replace

import pytest

from cwkit import Direction, Entry, Grid, Puzzle, Sheet, clue_lists, spaced_answer, word_bank


def entry(answer, clue="", number="1", **rest):
    cells = tuple((int(number), col) for col in range(len(answer)))
    return Entry(cells, tuple(answer), clue, number, **rest)


def puzzle(*entries, language="", **sheet):
    return Puzzle(Grid(9, 9), entries=entries, language=language, sheet=Sheet(**sheet))


def shown(puzzle):
    return [
        (heading, [(line.label, line.text, line.enumeration) for line in lines])
        for heading, lines in clue_lists(puzzle)
    ]


def test_across_comes_first_and_unclued_entries_are_left_out():
    entries = entry("KUH", "Muht", direction=Direction.DOWN), entry("EI", "Oval"), entry("AB")
    assert [heading for heading, _ in shown(puzzle(*entries))] == ["Across", "Down"]
    assert shown(puzzle(*entries))[0][1] == [("1", "Oval", "")]


def test_a_linked_clue_counts_all_its_entries():
    entries = entry("RED", "Where Moses crossed", continued=(1,)), entry("SEA", number="4")
    assert shown(puzzle(*entries, letter_counts=True)) == [
        ("Across", [("1, 4", "Where Moses crossed", "(3,3)"), ("4", "See 1", "")])
    ]


def test_a_clue_with_its_own_count_gets_no_second_one():
    assert shown(puzzle(entry("CAT", "Pet (3)"), letter_counts=True))[0][1] == [
        ("1", "Pet (3)", "")
    ]


def test_a_fill_in_puzzle_lists_its_words_by_length():
    entries = entry("LION", "x"), entry("OX", "x"), entry("BEAR", "x")
    assert shown(puzzle(*entries, fill_in=True)) == [
        ("2 letters", [("", "OX", "")]),
        ("4 letters", [("", "BEAR", ""), ("", "LION", "")]),
    ]


def test_the_word_bank_is_alphabetical_whatever_the_accents():
    entries = entry("ZOO"), entry("ÉTÉ"), entry("REDSEA", enumeration="3,3"), entry("EAU")
    assert word_bank(puzzle(*entries, word_bank=True)) == ["EAU", "ÉTÉ", "RED SEA", "ZOO"]
    assert word_bank(puzzle(*entries)) == []


def test_the_word_bank_has_a_linked_answer_in_one_piece():
    entries = entry("RED", "x", continued=(1,), enumeration="3,3"), entry("SEA", number="4")
    assert word_bank(puzzle(*entries, word_bank=True)) == ["RED SEA"]


@pytest.mark.parametrize(
    ("enumeration", "spelt"), [("1-3,2", "X-RAY ON"), ("", "XRAYON"), ("2,2", "XRAYON")]
)
def test_spaced_answer(enumeration, spelt):
    assert spaced_answer(replace(entry("XRAYON"), enumeration=enumeration)) == spelt
