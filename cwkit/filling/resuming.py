"""What makes two searches the same, so that a checkpoint resumes only its own."""

from cwkit.filling import word_groups
from cwkit.filling.longsearch.checkpoint import Checkpoint, fingerprint
from cwkit.filling.longsearch.job import require_parts
from cwkit.filling.solving import Solving
from cwkit.model.alphabet import Alphabet
from cwkit.model.languages import primary_language
from cwkit.model.words import WordGroup


def open_checkpoint(path: str, solving: Solving, *, keeps_fills: bool) -> Checkpoint:
    """Load or start a task's checkpoint.

    The solver, seed and cores are no part of the fingerprints, since the set of fills does not
    depend on them. What is, is part of the format: a change here needs a new format version.
    """
    require_parts(solving.solver)
    task = solving.task
    grid, rules, problem = task.grid, task.rules, task.problem
    shape = [grid.blocks, grid.voids, grid.bars_right, grid.bars_below, grid.deferred]
    excluded = ["".join(word) for word in task.vocabulary.excluded]
    alphabet = Alphabet(problem.words.clusters)
    alphabet.encode(cell for word in task.vocabulary.excluded for cell in word)
    words = [_describe(group) for _, group in sorted(problem.words.groups.items())]
    search: dict[str, list[object]] = {
        "grid": [grid.height, grid.width, *map(sorted, [*shape, grid.givens.items()])],
        "options": [
            *(rules.repeats, rules.min_score, excluded, rules.max_shared),
            *(grid.one_cell_slots, keeps_fills),
        ],
        "words": [words, sorted(alphabet.clusters.items()), problem.words.lower_case],
    }
    if rules.max_score is not None:
        search["options"].append(["max_score", rules.max_score])
    if task.clashes:
        language = primary_language(rules.language or "en")
        search["options"].append(["distinct_stems", language, sorted(task.clashes.given)])
        search["words"].append(sorted(task.listed.enumerations.items()))
    return Checkpoint(path, {name: fingerprint(value) for name, value in search.items()})


def _describe(group: WordGroup) -> list[object]:
    """Return a group's words and their copies, whatever their order and scores."""
    words = word_groups.split(group)
    pairs = zip(words, group.copies, strict=True)
    return [group.length, "".join(sorted(words)), sorted(pair for pair in pairs if pair[1] > 1)]
