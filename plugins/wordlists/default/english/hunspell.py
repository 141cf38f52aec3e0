"""Lists the words of a Hunspell dictionary. spylls, which ships it, can only look words up."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

_RULE = re.compile(r"^(PFX|SFX) (\S) +(\S+) +(\S+) +(\S+)$", re.MULTILINE)


def forms(dictionary: Path, affixes: Path) -> Iterator[tuple[str, str]]:
    """Yield each word of plain letters, with the headword that its suffix was added to."""
    prefixes = {}
    suffixes = defaultdict(list)
    for kind, flag, dropped, added, condition in _RULE.findall(affixes.read_text("utf-8")):
        if kind == "PFX":  # the English ones drop nothing and have no condition
            prefixes[flag] = added
        elif added.isalpha():
            suffixes[flag].append((re.compile(f"{condition}$"), dropped.strip("0"), added))
    for line in dictionary.read_text("utf-8").splitlines():
        head, _, flags = line.partition("/")
        if not (head.isascii() and head.isalpha()):
            continue
        words = [
            head.removesuffix(dropped) + added
            for flag in flags
            for condition, dropped, added in suffixes[flag]
            if condition.search(head)
        ]
        for prefix in ("", *(prefixes[flag] for flag in flags if flag in prefixes)):
            yield from ((prefix + word, prefix + head) for word in (head, *words))
