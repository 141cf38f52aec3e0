import json
from dataclasses import replace
from itertools import combinations, repeat
from pathlib import Path

import pytest

import cwkit
from cwkit import Cancelled, Control, GaveUp, Grid, InputError, PluginError, Puzzle, WordList
from cwkit.designing.merit import Scale, Word, cost
from cwkit.plugin import Designer

SQUARE = WordList.from_lines(["heart", "ember", "abuse", "resin", "trend"])
"""They fill a 5x5 across and down alike, which a design's rule for repeats forbids."""


def answers(puzzle):
    return ["".join(entry.answer) for entry in puzzle.entries]


def broken(puzzle, rules="american"):
    findings = cwkit.check(puzzle, rules=cwkit.load_rules(rules)).findings
    return {finding.rule for finding in findings} - {"missing-clue"}


def test_a_theme_gets_a_grid_that_an_editor_would_take(design):
    [puzzle] = design("Break the ice", "Cold shoulder", "Cool customer", "Frozen asset")
    theme = [(x.direction, "".join(x.answer), x.enumeration) for x in puzzle.entries if x.theme]
    assert theme == [
        ("across", "BREAKTHEICE", "5,3,3"),
        ("across", "COLDSHOULDER", "4,8"),
        ("across", "COOLCUSTOMER", "4,8"),
        ("across", "FROZENASSET", "6,5"),
    ]
    assert puzzle.is_finished and not puzzle.grid.givens and not broken(puzzle)
    assert max(len(x.cells) for x in puzzle.entries if x.direction == "across" and not x.theme) < 11


@pytest.mark.parametrize(
    ("rules", "size"), [("american", (6, 8)), ("british", (9, 11)), ("barred", (8, 8))]
)
def test_a_themeless_keeps_its_rules(design, rules, size):
    [puzzle] = design(size=size, rules=cwkit.load_rules(rules))
    assert (puzzle.grid.height, puzzle.grid.width) == size and not broken(puzzle, rules)
    assert not any(entry.theme for entry in puzzle.entries)
    assert all(entry.enumeration for entry in puzzle.entries) == (rules != "american")


def test_the_limits_that_are_given_replace_the_rules(design):
    [puzzle] = design(size=9, max_words=30, max_blocks=13, min_score=50, exclude=["era", "are"])
    assert len(puzzle.entries) <= 30 and len(puzzle.grid.blocks) <= 13
    words = [cwkit.load_word_list()]
    assert cwkit.check(puzzle, rules=cwkit.load_rules(), words=words).stats.lowest_score >= 50
    assert {"ERA", "ARE"}.isdisjoint(answers(puzzle))


def test_a_seed_gives_one_design_on_any_number_of_threads(design):
    one, many, other = (design(size=7, **x) for x in ({"jobs": 1}, {"jobs": 3}, {"seed": 1}))
    assert one == many != other


def test_several_designs_differ_in_pattern_and_words(design):
    puzzles = design("Hot potato", "Big cheese", size=11, limit=3)
    for one, other in combinations(puzzles, 2):
        assert one.grid.blocks != other.grid.blocks
        assert len(set(answers(one)) & set(answers(other))) < len(one.entries) / 2


def test_a_start_keeps_its_letters_blocks_clues_and_title(design):
    letters = {**{(3, col): x for col, x in enumerate("SEATERS")}, (0, 1): "A"}
    start = Puzzle.from_grid(Grid(7, 7, frozenset({(0, 3), (6, 3)})), letters, title="Mine")
    entries = (replace(x, clue="Kept") if all(x.answer) else x for x in start.entries)
    [puzzle] = design(start=replace(start, entries=tuple(entries), circles=frozenset({(3, 3)})))
    assert letters.items() <= puzzle.letters.items() and puzzle.grid.blocks >= start.grid.blocks
    assert [("".join(x.answer), x.clue) for x in puzzle.entries if x.theme] == [("SEATERS", "Kept")]
    assert (puzzle.title, puzzle.circles) == ("Mine", {(3, 3)})


def test_a_finished_start_is_its_own_design(design):
    [puzzle] = design(size=5)
    assert design(start=puzzle) == [puzzle]
    with pytest.raises(GaveUp, match="no other grid"):
        design(start=puzzle, limit=2)


def test_without_the_kernels_a_daily_grid_is_still_designed(design):
    [puzzle] = design("Boot campers", "Pumping iron", designer="simple", solver="backtracking")
    assert puzzle.is_finished and not broken(puzzle)


@pytest.mark.parametrize("solver", ["backtracking", "dlx"])
def test_any_solver_fills_the_patterns(design, solver):
    [known] = design(size=5, rules=cwkit.load_rules("british"))
    words = WordList.from_lines(answers(known))
    [puzzle] = design(size=5, rules=cwkit.load_rules("british"), words=words, solver=solver)
    assert set(answers(puzzle)) <= set(answers(known))


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"size": 4}, InputError, "sides from 5 to 23"),
        ({"size": (15, 24)}, InputError, "15x24 cannot be designed"),
        ({"size": 7, "start": Grid(5, 5)}, InputError, "is 5x5, not 7x7"),
        ({"min_score": 200}, InputError, "no word of 3 or more letters"),
        ({"size": 5, "max_words": 3}, GaveUp, "at most 3 words and 6 blocks"),
        ({"size": 5, "words": SQUARE}, GaveUp, "could be filled with these words"),
    ],
)
def test_a_failure_is_explained(design, options, error, message):
    with pytest.raises(error, match=message):
        design(**options)


def test_it_can_be_stopped_and_reports_its_progress(design):
    with pytest.raises(GaveUp, match="time ran out"):
        design(control=Control(seconds=0))
    shares = []
    design(size=5, limit=2, control=Control(effort="quick", on_progress=shares.append))
    assert shares == sorted(shares) and shares[-1] == 1
    control = Control(on_progress=lambda share: control.cancel())
    with pytest.raises(Cancelled):
        design(size=11, control=control)


def test_a_designers_grids_that_break_the_rules_are_passed_over(design, install):
    lopsided, good = (Grid(5, 5, frozenset(x)) for x in ([(0, 0)], [(0, 0), (4, 4)]))
    install(
        Designer("mine", lambda problem, control: [lopsided, good]),
        Designer("endless", lambda problem, control: repeat(lopsided)),
    )
    assert design(size=5, designer="mine")[0].grid == good
    with pytest.raises(GaveUp, match="keeps the rules"):
        design(size=5, designer="endless")


@pytest.mark.parametrize(
    ("result", "message"),
    [
        (lambda grid: ["#...."], "no Grid"),
        (lambda grid: [Grid(5, 5)], "none of the outlines"),
        (lambda grid: [replace(grid, blocks=frozenset({(2, 2)}))], "none of the outlines"),
        (lambda grid: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_a_designers_fault_is_named(design, install, result, message):
    install(Designer("mine", lambda problem, control: result(problem.outlines[0].grid)))
    with pytest.raises(PluginError, match=f'designer "mine" .*{message}'):
        design("Lemon", size=5, designer="mine")


def test_one_bad_word_costs_more_than_two_that_are_half_as_bad():
    scale, run = Scale(WordList.from_scores({"AAAA": 50, "BBBB": 90})), ((0, 0), (1, 0))

    def of(*scores):
        return cost(scale, [Word(run, "", score) for score in scores], 15)

    assert of(90, 90) < of(70, 70) < of(50, 90)


def test_the_command_writes_a_design_and_says_its_figures(cli):
    flags = "--size", "7x9", "--effort", "quick", "-t", "Top banana"
    code, out, err = cli("design", *flags, "-o", "draft.json", "-o", "-")
    saved = json.loads(Path("draft.json").read_text("utf-8"))
    assert code == 0 and list("TOPBANANA") in saved["rows"] and "T │ O │ P" in out
    assert err.startswith(f"{len(saved['entries'])} words, ") and "mean score" in err


def test_the_command_keeps_the_grids_that_it_found(cli):
    cli("design", "--size", 5, "--effort", "quick", "-o", "one.json")
    code, out, err = cli("design", "--start", "one.json", "--limit", 2, "--format", "json")
    assert (code, json.loads(out)["width"]) == (3, 5) and "after 1 grid" in err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--size 5by5", "is no size"),
        ("--rules swedish", "no rules called"),
        ("--start begun.grid -o begun.grid", "would be overwritten"),
        ("--start - -", "only once"),
    ],
)
def test_the_command_refuses_before_it_searches(cli, save, flags, message):
    save("begun.grid", ".....\n" * 5)
    code, out, err = cli("design", *flags.split())
    assert (code, out) == (2, "") and message in err
