"""Algorithm X over the links, with a stack in place of recursion."""

from collections.abc import Iterator

from cwkit import Control
from cwkit.plugin import FillProblem

from .links import Links
from .table import build


def solve(problem: FillProblem, control: Control) -> Iterator[str]:
    """Yield every fill."""
    if any(len(slot) not in problem.words.groups for slot in problem.slots):
        return
    links, words, required = build(problem, control)
    for cover in _covers(links, required, control):
        letters = [""] * problem.cell_count
        for node in cover:
            items = [links.item[each] for each in (node, *links.others(node))]
            slot, word = min(items), max(items)
            for cell, letter in zip(problem.slots[slot], words[word], strict=True):
                letters[cell] = letter
        yield "".join(letters)


def _covers(links: Links, required: list[int], control: Control) -> Iterator[list[int]]:
    """Yield each set of options that uses the required items up, as a node of each."""
    chosen: list[int] = []
    failures = dict.fromkeys(required, 1)
    while True:
        control.check()
        unfinished = [item for item in required if links.spare[item]]
        unsatisfiable = next((i for i in unfinished if links.size[i] < links.spare[i]), None)
        if not unfinished:
            yield chosen
        elif unsatisfiable is not None:
            failures[unsatisfiable] += 1
        else:
            # Just one option takes an item's last claim, so these branches cannot overlap.
            last = (item for item in unfinished if links.spare[item] == 1)
            item = min(last, key=lambda item: (links.size[item] - 1) / failures[item])
            links.claim(item)
            chosen.append(item)
        if not _advance(links, chosen):
            return


def _advance(links: Links, chosen: list[int]) -> bool:
    """Move on to the next option of the last item, or else of the one before it."""
    while chosen:
        node = chosen.pop()
        for other in reversed(list(links.others(node))):
            links.release(other)
        node = links.down[node]
        if node == links.item[node]:
            links.release(node)
            continue
        for other in links.others(node):
            links.claim(other)
        chosen.append(node)
        return True
    return False
