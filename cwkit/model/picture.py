"""A picture in a clue."""

import re
from dataclasses import dataclass, field

REFERENCE = re.compile(r"(\\?)!\[([^][\n]*)\]\(((?:[^()\n]|\([^()\n]*\)){0,1000})\)")
"""`![a cow](cow (2).png)` in a typed clue. A backslash before it keeps it text."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Picture:
    """A picture that is ready for a page: upright, small, and with nothing that runs or loads.

    Make one with `cwkit.load_picture`. It is shown in place of its `placeholder` in the clue, or
    after the clue if that has none.
    """

    data: bytes = field(repr=False)
    media_type: str
    """`image/png`, `image/jpeg` or `image/svg+xml`."""
    width: int
    height: int
    """In pixels."""
    description: str = ""
    path: str | None = field(default=None, compare=False)
    """The file that it was read from, which no output may then replace."""

    @property
    def placeholder(self) -> str:
        """What stands for it in the clue's text, and so in a format that holds no pictures."""
        return f"[{self.description or 'picture'}]"
