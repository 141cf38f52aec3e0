"""What a quiz or puzzle can have, and so what a format can hold or lose."""

from enum import Flag, auto
from typing import NamedTuple


class Feature(Flag):
    """Something that not every format holds. Exporters declare theirs, joined with `|`."""

    GRID = auto()
    ANSWERS = auto()
    CLUES = auto()
    TITLE = auto()
    AUTHOR = auto()
    COPYRIGHT = auto()
    NOTES = auto()
    METADATA = auto()
    LANGUAGE = auto()
    REBUSES = auto()
    CIRCLES = auto()
    SHADING = auto()
    COLOURS = auto()
    BARS = auto()
    VOIDS = auto()
    GIVENS = auto()
    CUSTOM_NUMBERS = auto()
    LINKED_CLUES = auto()
    EMPHASIS = auto()
    LINE_BREAKS = auto()
    PHRASE = auto()


EVERYTHING = ~Feature(0)


class Loss(NamedTuple):
    """One kind of thing that a format could not hold."""

    feature: Feature
    amount: int
    example: str
