"""All that one running studio has."""

import os
from pathlib import Path

from platformdirs import user_data_path

from cwkit import OutputError

from .storage.downloads import Downloads
from .storage.drafts import Drafts
from .storage.pictures import Pictures
from .storage.word_lists import WordLists

_PARTS = ("drafts", "pictures", "lists", "puzzles", "backups")


class Studio:
    """The data folder's parts, and the one file outside it that may be read and written."""

    def __init__(self, file: Path | None = None, folder: Path | None = None) -> None:
        self.file = file and file.absolute()
        self.folder = folder = (folder or _default_folder()).absolute()
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for part in _PARTS:
                (folder / part).mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            cause = f"the studio cannot keep its work here: {error.strerror}"
            raise OutputError(cause, path=str(folder), hint="set CWKIT_DATA to a folder") from None
        self.drafts = Drafts(folder / "drafts")
        self.pictures = Pictures(folder / "pictures")
        self.word_lists = WordLists(folder / "lists", folder / "personal.dict")
        self.downloads = Downloads()
        self.puzzles, self.backups = folder / "puzzles", folder / "backups"

    def may_write(self, path: Path) -> bool:
        """Whether a draft may be saved there. An earlier run may have opened another file."""
        is_ours = path == self.file or path.parent == self.puzzles
        return is_ours and path.suffix.lower() in (".cwf", ".json")


def _default_folder() -> Path:
    return Path(os.environ.get("CWKIT_DATA") or user_data_path("cwkit", appauthor=False))
