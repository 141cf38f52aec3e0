from collections.abc import Callable, Sequence

from cwkit.plugin import Speller

def split_lines(
    text: str, separator: str, is_plain: Callable[[str], bool], longest_line: int
) -> Lines:
    """Split the tidy lines.

    They have plain characters, perhaps with spaces between them, and then perhaps the separator
    and a whole number.
    """

class Lines:
    @property
    def count(self) -> int: ...
    @property
    def untidy(self) -> str:
        """Those lines, as text."""
    @property
    def characters(self) -> str:
        """All those of the tidy lines' words but the space, and some of the other words'."""
    def pack(
        self,
        words: list[str],
        scores: Sequence[int | None],
        speller: Speller,
        default_score: int,
    ) -> tuple[list[tuple[int, str, bytes, bytes]], bool, dict[tuple[str, int], str]]:
        """Take each untidy line's word and score. It works once.

        Return the `WordGroup`s' fields, whether the list is scored, and the texts for
        `PackedEnumerations`.
        """
