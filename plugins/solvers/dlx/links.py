"""Dancing links for exact cover with colours. Nothing here knows of crosswords."""

from array import array
from collections.abc import Callable, Iterator, Sequence

NO_COLOUR = 0
_OPTIONS_PER_CHECK = 256


class Links:
    """Options that each claim some items, linked into one ring of nodes for each item.

    An item without colours can be claimed as often as its capacity says. One with colours can
    be claimed by any options that agree on the colour. Nodes are numbers, and those below the
    number of items head the rings.
    """

    def __init__(self, capacities: Sequence[int], check: Callable[[], None]) -> None:
        heads = range(len(capacities))
        self.spare = list(capacities)
        """How many more claims each item can take. Below 0 it counts claims with a colour."""
        self.size = [0] * len(heads)
        """How many options are in each item's ring."""
        self.item = array("i", heads)
        self.colour = array("i", [NO_COLOUR] * len(heads))
        self.down = array("i", heads)
        self._up = array("i", heads)
        self._right = array("i", heads)
        self._check = check

    def add_option(self, claims: Sequence[tuple[int, int]]) -> None:
        """Add an option of items with their colours, at the end of each item's ring."""
        first, up, down = len(self.item), self._up, self.down
        for node, (item, colour) in enumerate(claims, first):
            self.item.append(item)
            self.colour.append(colour)
            self._right.append(node + 1)
            up.append(up[item])
            down.append(item)
            down[up[item]] = node
            up[item] = node
            self.size[item] += 1
        self._right[-1] = first

    def others(self, node: int) -> Iterator[int]:
        """Yield the other nodes of a node's option."""
        other = self._right[node]
        while other != node:
            yield other
            other = self._right[other]

    def claim(self, node: int) -> None:
        """Claim the node's item, and hide the options that this rules out."""
        self.spare[self.item[node]] -= 1
        self._relink(node, self.down, -1)

    def release(self, node: int) -> None:
        """Undo the last claim."""
        self._relink(node, self._up, +1)
        self.spare[self.item[node]] += 1

    def _relink(self, claim: int, onward: "array[int]", change: int) -> None:
        """Unlink or link again each option that conflicts with a claim.

        Only an item's last possible claim, or its first with a colour, rules any out.
        """
        head, kept = self.item[claim], self.colour[claim]
        if self.spare[head] != (-1 if kept else 0):
            return
        item, colour, size = self.item, self.colour, self.size
        up, down, right = self._up, self.down, self._right
        node, seen = onward[head], 0
        while node != head:
            if not kept or colour[node] != kept:
                other = right[node]
                while other != node:
                    above, below = up[other], down[other]
                    if change < 0:
                        down[above], up[below] = below, above
                    else:
                        down[above] = up[below] = other
                    size[item[other]] += change
                    other = right[other]
            node, seen = onward[node], seen + 1
            if not seen % _OPTIONS_PER_CHECK:
                self._check()
