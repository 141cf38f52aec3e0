"""The further files of an output that takes several: `name-2.png`, `name-3.png` and so on."""

import os
from collections.abc import Collection
from itertools import count, takewhile

from cwkit.notices import remark, warn


def numbered_path(path: str, number: int) -> str:
    """Return `name.png` for the first file, then `name-2.png` and so on."""
    stem, extension = os.path.splitext(path)  # noqa: PTH122
    return path if number == 1 else f"{stem}-{number}{extension}"


class NumberedFiles:
    """The files that one name stands for. Make it before they are written."""

    def __init__(self, path: str, amount: int) -> None:
        self.paths = [numbered_path(path, number) for number in range(1, amount + 1)]
        self._replaced = list(filter(os.path.lexists, self.paths[1:]))

    def announce(self) -> None:
        """Name every file that the user did not, with a warning for those that were there."""
        if new := [path for path in self.paths[1:] if path not in self._replaced]:
            remark(f"also wrote {', '.join(new)}")
        if self._replaced:
            warn(f"also replaced {', '.join(self._replaced)}", path=self.paths[0])

    def warn_of_stale(self, ours: Collection[str]) -> None:
        """Warn of files that go on with the numbering, unless the job read or wrote them."""
        later = (numbered_path(self.paths[0], number) for number in count(len(self.paths) + 1))
        known = set(map(os.path.realpath, ours))
        stale = [x for x in takewhile(os.path.isfile, later) if os.path.realpath(x) not in known]
        if stale:
            cause = f"this run did not write {', '.join(stale)}"
            warn(cause, path=self.paths[0], hint="delete what is left from an earlier, longer run")
