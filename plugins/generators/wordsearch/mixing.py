"""What makes a word search varied enough: words in every direction, and some that cross."""

from collections.abc import Mapping

from cwkit.plugin import SearchProblem

LEAST_SHARE = 0.75
"""Of an even share of the words, for each direction, the diagonals, and those that run back."""
WORDS_PER_OVERLAP = 5


class Mix:
    """The least numbers of words for groups of directions, and of overlaps."""

    def __init__(self, problem: SearchProblem, stride: int) -> None:
        steps = {down * stride + right: (down, right) for down, right in problem.steps}
        diagonal = [step for step, (down, right) in steps.items() if down and right]
        backward = [step for step, (down, right) in steps.items() if (right, down) < (0, 0)]
        count = 0 if problem.kept else len(problem.words)  # a kept grid is not remade for variety
        self._quotas = [
            (group, least)
            for group in (diagonal, backward, *([step] for step in steps))
            if (least := int(LEAST_SHARE * count * len(group) / len(steps)))
        ]
        self._overlaps = count // WORDS_PER_OVERLAP

    def shortfall(self, counts: Mapping[int, int], overlaps: int) -> int:
        """Return how many words and overlaps are lacking, given the words for each step."""
        lacking = [least - sum(map(counts.__getitem__, group)) for group, least in self._quotas]
        return sum([n for n in (*lacking, self._overlaps - overlaps) if n > 0])
