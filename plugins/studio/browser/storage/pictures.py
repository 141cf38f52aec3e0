"""The pictures on clues, each in a file that is named by its content."""

from functools import lru_cache
from pathlib import Path

from cwkit import InputError, Picture, limits, load_picture
from cwkit.plugin import write_files

from ..documents import digest


class Pictures:
    """A folder of pictures."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def add(self, picture: Picture) -> str:
        """Keep a picture, and return its id."""
        id = digest(picture.data)
        if not (self._folder / id).exists():
            write_files({self._folder / id: picture.data})
        return id

    def get(self, id: str) -> Picture:
        """Return a picture, without a description."""
        return _load(self._folder / id)


@lru_cache(maxsize=limits.PICTURES.most)
def _load(path: Path) -> Picture:
    try:
        return load_picture(path.read_bytes())
    except OSError:
        cause = "a picture is no longer in the studio's folder"
        raise InputError(cause, hint="remove it from its clue, and add it again") from None
