"""The enumerations of a list's phrases, with no Python object for each."""

import re
from collections.abc import Iterator, Mapping


class PackedEnumerations(Mapping[str, str]):
    """Searches lines such as `ICECREAM 3,5`, of which the last for a phrase counts."""

    def __init__(self, texts: Mapping[tuple[str, int], str]) -> None:
        """Take the lines by their phrases' first character and length, each between line ends."""
        self._texts = texts

    def __getitem__(self, letters: str) -> str:
        text = self._texts.get((letters[:1], len(letters)), "")
        start = text.rfind(f"\n{letters} ") + 1
        if not start:
            raise KeyError(letters)
        return text[start + len(letters) + 1 : text.index("\n", start)]

    def __iter__(self) -> Iterator[str]:
        for text in self._texts.values():
            yield from dict.fromkeys(re.findall("\n([^ ]+)", text))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        return bool(self._texts)
