"""The rules by which letters with accents are spelt."""

from enum import StrEnum


class Accents(StrEnum):
    """How Ä is spelt in the grid: as Ä, AE or A, or as is the custom in the language."""

    KEEP = "keep"
    GERMAN = "german"
    ASCII = "ascii"
    LOCAL = "local"
