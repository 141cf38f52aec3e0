"""Many fills at once, read cell by cell so that no Python code runs for each."""

from array import array
from collections.abc import Sequence

_WIDE = "utf-32-le", "surrogatepass"


class FillColumns:
    """Fills of one length. Those of one part agree in most cells, which then cost nothing."""

    def __init__(self, fills: Sequence[str]) -> None:
        self.first, self.size = fills[0], len(fills)
        letters, step = "".join(fills), len(self.first)
        columns = ((cell, letters[cell::step]) for cell in range(step))
        self.varying = {cell: text for cell, text in columns if text != text[0] * self.size}
        """For each cell in which the fills differ, its letter in each of them."""

    def spell(self, pattern: Sequence[int | str]) -> str:
        """Write a pattern of cells and single characters out for every fill, end to end."""
        first = "".join([self.first[item] if isinstance(item, int) else item for item in pattern])
        text = array("I", first.encode(*_WIDE)) * self.size
        for at, item in enumerate(pattern):
            if isinstance(item, int) and item in self.varying:
                text[at :: len(pattern)] = array("I", self.varying[item].encode(*_WIDE))
        return str(text, *_WIDE)
