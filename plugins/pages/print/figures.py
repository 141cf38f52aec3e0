"""Pictures and large emoji, which stand in a paragraph as letters do."""

from hashlib import sha256
from typing import NamedTuple, Self

from cwkit import Picture

# In ems, so that pictures grow with the type: 18 mm beside 8 pt, and 37 mm beside 16 pt.
_HEIGHT = 6.5
_WIDEST = 8.8  # just less than the narrowest column
_EMOJI = 6.0
_EXTENSIONS = {"image/png": "png", "image/jpeg": "jpg", "image/svg+xml": "svg"}


class Figure(NamedTuple):
    """A box of fixed size, in ems."""

    width: float
    height: float
    file: str = ""
    """The name under which the template finds its picture. Without one it shows its run's text."""

    @classmethod
    def of(cls, picture: Picture) -> Self:
        """Give pictures one height, so that they line up, unless that makes one too wide."""
        shape = picture.width / picture.height
        width = min(_HEIGHT * shape, _WIDEST)
        return cls(width, width / shape, file_name(picture))

    @classmethod
    def emoji(cls) -> Self:
        """Return the box of an emoji that is a clue."""
        return cls(_EMOJI, _EMOJI)


def file_name(picture: Picture) -> str:
    """Return a name that follows from the picture alone."""
    return f"{sha256(picture.data).hexdigest()[:16]}.{_EXTENSIONS[picture.media_type]}"
