"""Counts a drawing's elements as they are drawn.

Ten groups that each use the one before ten times make 10¹⁰, and so do patterns and markers. The
count is an upper estimate, in which an element that is slow to draw stands for several.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from math import comb
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cwkit import limits

_URL = re.compile(r"""url\(\s*['"]?#([^'")\s]+)""")
_CLASS_OR_ID = re.compile(r"[.#][\w-]+")
_TAG = re.compile(r"[A-Za-z]*")
_CHARACTERS_PER_POINT = 4
# What costs about as much as one plain element
_ATTRIBUTE_CHARACTERS = 200
_TEXT_CHARACTERS = 2
_SELECTOR_TRIALS = 500
_ELEMENTS_PER_FILTER_STEP = 50


class _Count(NamedTuple):
    elements: int
    points: int
    """Where a marker could be drawn."""


def check_unfolded(root: Element) -> None:
    """Raise `InputError` if drawing it would be past the limits."""
    _Drawing(root).count(root, 0)


class _Drawing:
    def __init__(self, root: Element) -> None:
        self._by_id = {each.get("id"): each for each in reversed(list(root.iter()))}
        self._counts: dict[Element, _Count] = {}
        self._styled: dict[str, set[str]] = defaultdict(set)
        """The ids that the style sheets refer to, by a class, id or tag, or `""` for any."""
        trials, depth = 0, _depth(root)
        for selectors, declarations in _rules(root):
            ids = {x for x in _URL.findall(declarations) if x in self._by_id}
            for parts in filter(None, (x.replace(">", " ").split() for x in selectors.split(","))):
                trials += comb(depth, min(len(parts) - 1, depth // 2)) + len(ids)
                limits.DRAWING_ELEMENTS.check(trials // _SELECTOR_TRIALS)
                subject = _CLASS_OR_ID.search(parts[-1]) or _TAG.match(parts[-1])
                self._styled[subject[0] if subject else ""] |= ids
        self._styling = trials / _SELECTOR_TRIALS

    def count(self, element: Element, depth: int) -> _Count:
        if element in self._counts:
            return self._counts[element]
        limits.NESTING.check(depth)
        self._counts[element] = _Count(1, 1)  # a circle of references is drawn once
        elements = _weight(element) + int(self._styling)
        points = 1 + len(element.get("d") or element.get("points", "")) // _CHARACTERS_PER_POINT
        used = self._by_id.get(element.get("xlink:href", "").removeprefix("#"))
        for part in [*element] if used is None else [*element, used]:
            inner = self.count(part, depth + 1)
            elements, points = elements + inner.elements, points + inner.points
            limits.DRAWING_ELEMENTS.check(elements)
        times = {"pattern": elements, "marker": points}  # all that is within inherits them
        for paint in self._referred_to(element):
            elements += times.get(paint.tag, 1) * self.count(paint, depth + 1).elements
            limits.DRAWING_ELEMENTS.check(elements)
        self._counts[element] = _Count(elements, points)
        return self._counts[element]

    def _referred_to(self, element: Element) -> Iterator[Element]:
        ids = [x for value in element.attrib.values() for x in _URL.findall(value)]
        classes = {f".{name}" for name in element.get("class", "").split()}
        for subject in ("", element.tag, f"#{element.get('id')}", *sorted(classes)):
            ids += sorted(self._styled.get(subject, ()))
        return (self._by_id[x] for x in ids if x in self._by_id)


def _rules(root: Element) -> Iterator[tuple[str, str]]:
    for style in root.iter("style"):
        for rule in (style.text or "").split("}"):
            before, _, declarations = rule.rpartition("{")
            yield before.rpartition("{")[2].rpartition("*/")[2], declarations


def _depth(element: Element) -> int:
    return 1 + max(map(_depth, element), default=0)


def _weight(element: Element) -> int:
    if element.tag.startswith("fe"):
        octaves = re.fullmatch(r"\s*([0-9]{1,9})(?:\.\d*)?\s*", element.get("numOctaves", "1"))
        steps = max(1, int(octaves[1])) if octaves else limits.DRAWING_ELEMENTS.most  # as for 1e9
        return _ELEMENTS_PER_FILTER_STEP * steps
    weight = 1 + sum(map(len, element.attrib.values())) // _ATTRIBUTE_CHARACTERS
    if element.tag in ("text", "tspan", "textPath", "a"):
        texts = element.text, *(child.tail for child in element)
        weight += sum(len(text.strip()) for text in texts if text) // _TEXT_CHARACTERS
    return weight
