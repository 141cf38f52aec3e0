"""Random orders that are the same in every Python version."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    """Return the items in a random order. Of `Random`'s methods only `random` is stable."""
    return sorted(items, key=lambda _: rng.random())
