"""Spends a fuzzer's bytes on changes to JSON that keep it well-formed, and mostly of its shape."""

from copy import deepcopy

NUMBERS = [0, 1, 2, 3, 4, 7, -1, -5, 99, 256, 100_001, 2**31, 2**63 - 1, 2**64, -(2**63), 10**30]
TEXTS = [
    *(
        "",
        " ",
        "a",
        "A",
        "CAT",
        "cat",
        "cow",
        "x y-z",
        "#",
        ".",
        "?",
        "0",
        "3",
        "3,x",
        "50%",
        "4x5",
    ),
    *("first", "bars", "search", "hard", "local", "drop", "de", "ar", "ja", "barred", "british"),
    *(
        "ß",
        "İ",
        "é",
        "\u0301",
        "字",
        "שלום",
        "😀",
        "\u200d",
        "²",
        "٣",
        "\0",
        "\n",
        "\x1b[31m",
        "a\rb",
    ),
    *("../a", "a;5", "con", "<i>", "*a*", "[picture]", "![a](b.png)", "9" * 5000, "ab " * 50),
]
OTHERS = [None, True, False, 1.5, [], {}, [[]], [0, 0], [[0, 0]], {"a": 1}]


class Choices:
    """Reads decisions from bytes. When those run out, each is the first option."""

    def __init__(self, data):
        self._data, self._at = data, 0

    def take(self, count):
        self._at += count
        return self._data[self._at - count : self._at]

    def below(self, count):
        return int.from_bytes(self.take(1 + (count > 256)), "big") % count

    def pick(self, options):
        return options[self.below(len(options))]

    def text(self):
        if self.below(4) == 3:
            return self.take(self.below(12)).decode("utf-8", "replace")
        return self.pick(TEXTS)


def mutated(value, choices):
    """Return a copy of a JSON object with up to three changes."""
    value = deepcopy(value)
    for _ in range(choices.below(4)):
        # By kind of place first, or the many cells of a grid would crowd out the single fields.
        kinds = {}
        for kind, group, key in _places(value, ()):
            kinds.setdefault(kind, []).append((group, key))
        if kinds:
            _change(*choices.pick(choices.pick(list(kinds.values()))), choices)
    return value


def _places(group, path):
    for key, value in group.items() if isinstance(group, dict) else enumerate(group):
        kind = (*path, key if isinstance(key, str) else None)
        yield kind, group, key
        if isinstance(value, dict | list):
            yield from _places(value, kind)


def _change(group, key, choices):
    old, way = group[key], choices.below(8)
    if way == 7:
        del group[key]
    elif way == 6:
        group[key] = deepcopy(choices.pick([*OTHERS, *NUMBERS[:3], *TEXTS[:3]]))
    elif isinstance(old, bool):
        group[key] = not old
    elif isinstance(old, int):
        group[key] = choices.pick(NUMBERS)
    elif isinstance(old, list):
        group[key] = deepcopy(choices.pick([[], old[:1], old[1:], old[::-1], old + deepcopy(old)]))
    elif isinstance(old, dict):
        old[choices.text()] = deepcopy(choices.pick([*old.values(), None]))
    else:
        group[key] = (str(old) if way == 5 else "") + choices.text()
