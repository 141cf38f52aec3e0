from dataclasses import replace

import cwkit
from cwkit import Grid, Puzzle, WordList
from cwkit.filling.rules import Rules
from cwkit.filling.task import Task
from cwkit.filling.vocabulary import Vocabulary


def enumerations(source, *lists):
    [puzzle] = cwkit.fill(source, [WordList.from_lines(lines) for lines in lists])
    return [entry.enumeration for entry in puzzle.entries]


def test_an_entry_gets_the_breaks_of_the_last_list_that_has_any():
    assert enumerations(Grid(1, 8), ["ice-cream"], ["ice cream"], ["ICECREAM"]) == ["3,5"]
    assert enumerations(Grid(1, 3), ["मेज़"], ["कि ला-ला"]) == ["1,1-1"]


def test_an_entry_that_keeps_its_clue_keeps_its_enumeration():
    bare = Puzzle.from_grid(Grid(1, 5), {(0, col): x for col, x in enumerate("ATONE")})
    clued = replace(bare, entries=(replace(bare.entries[0], clue="Make amends"),))
    assert enumerations(clued, ["at one"]) == [""]
    assert enumerations(clued, ["no one"]) == enumerations(bare, ["at one"]) == ["2,3"]


def test_solvers_and_clusters_are_not_sent_the_enumerations():
    task = Task(Grid(1, 5), Vocabulary(WordList.from_lines(["at one"]), Rules()))
    assert (task.listed.enumerations, task.problem.words.enumerations) == ({"ATONE": "2,3"}, {})


def test_where_every_entry_has_one_so_does_a_new_word():
    bare = Puzzle.from_grid(Grid(1, 3), {(0, col): x for col, x in enumerate("CAT")})
    cryptic = replace(bare, entries=(replace(bare.entries[0], enumeration="3"),))
    assert (enumerations(cryptic, ["dog"]), enumerations(bare, ["dog"])) == (["3"], [""])
