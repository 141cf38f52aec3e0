"""The parts that are still to be searched."""

from collections.abc import Iterable, Sequence
from itertools import chain, count

from cwkit.extension.problems import Part


class Frontier:
    """One stack of parts for each worker. A stack is split when a worker has none.

    A stack that is lent to a worker stays here until the worker's result replaces it, so the
    frontier always covers exactly what has not been counted, and can be saved at any moment.
    """

    def __init__(self, parts: Iterable[Part]) -> None:
        stack = list(parts)
        self._waiting = [stack] if stack else []
        self.lent: dict[int, list[Part]] = {}
        """By ticket."""
        self._tickets = count()

    def __bool__(self) -> bool:
        return bool(self._waiting or self.lent)

    def parts(self) -> list[Part]:
        """Return every part, lent or not."""
        return list(chain(*self._waiting, *self.lent.values()))

    def share_done(self) -> float:
        """Estimate the share of the whole tree that has been searched."""
        return min(1.0, max(0.0, 1 - sum(part.share for part in self.parts())))

    def lend(self, capacity: int) -> list[int]:
        """Lend stacks until `capacity` are out or none is left. Return the new tickets."""
        wanted = capacity - len(self.lent)
        while 0 < len(self._waiting) < wanted:
            longest = max(self._waiting, key=len)
            if len(longest) == 1:
                break
            self._waiting.append(longest[1::2])  # so that each half has big and small parts
            del longest[1::2]
        tickets = [next(self._tickets) for _ in range(min(wanted, len(self._waiting)))]
        for ticket in tickets:
            self.lent[ticket] = self._waiting.pop()
        return tickets

    def take_back(self, ticket: int, remaining: Sequence[Part]) -> None:
        """Replace a lent stack by what is left of it."""
        del self.lent[ticket]
        if remaining:
            self._waiting.append(list(remaining))
