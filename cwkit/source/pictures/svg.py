"""Reads an SVG drawing, and writes it anew with only what draws. So nothing runs or loads."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from cwkit import limits
from cwkit.errors import InputError
from cwkit.model.picture import Picture
from cwkit.notices import warn

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_DRAWING = re.compile(
    "svg|g|a|switch|defs|symbol|use|style|path|rect|circle|ellipse|line|polyline|polygon|image"
    "|text|tspan|textPath|(linear|radial)Gradient|stop|pattern|clipPath|mask|marker"
    "|filter|fe[A-Z][A-Za-z]+"
)
_ACTIVE = re.compile("script|handler|foreignObject|iframe|embed|object|audio|video")
# An escape could hide any of the others.
_LOADS = re.compile(r"""\\|@import|image-set|src\(|url\((?!\s*['"]?#)""", re.IGNORECASE)
_CSS_STATEMENT = re.compile("[^;{}]+;?")
_REFERENCE = re.compile(r"""(?:^|url\(\s*['"]?)#([^'")\s]+)""")
_EMBEDDED = re.compile(r"data:(?:image|img)/(?:png|jpe?g|gif|webp);base64,")
_NUMBER = r"[-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d)?"
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_LONGEST_SIDE = 640
_SAVE_AGAIN = "open it in a drawing program, and save it as plain SVG or as PNG"


def load(data: bytes) -> Picture:
    """Return the drawing, at a size in pixels that has its proportions."""
    limits.DRAWING_SIZE.check(len(data))
    root = _parse(data)
    if removed := sorted(set(_clean(root))):
        warn(f"left out of the drawing: {', '.join(removed)}", hint="look at how it prints")
    _Unfolded(root).count(root)
    box = _view_box(root)
    scale = _LONGEST_SIDE / max(box[2:])
    width, height = (max(1, round(side * scale)) for side in box[2:])
    for name in ("viewBox", "width", "height"):
        root.attrib.pop(name, None)
    own = {"viewBox": " ".join(f"{x:.9g}" for x in box), "width": str(width), "height": str(height)}
    root.attrib = {"xmlns": _SVG, "xmlns:xlink": _XLINK, **root.attrib, **own}
    data = tostring(root, encoding="unicode").encode()
    return Picture(data=data, media_type="image/svg+xml", width=width, height=height)


def _parse(data: bytes) -> Element:
    events = iterparse(BytesIO(data.lstrip(b" \t\r\n")), ("start", "end"))
    depth = 0
    try:
        for count, (event, element) in enumerate(events):
            depth += 1 if event == "start" else -1
            limits.NESTING.check(depth)
            limits.DRAWING_ELEMENTS.check(count // 2)
            element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    except DefusedXmlException:
        cause = "the drawing declares XML entities, which cwkit does not expand"
        raise InputError(cause, hint=_SAVE_AGAIN) from None
    except (ParseError, LookupError, ValueError) as error:
        raise InputError(f"the drawing is damaged: {error}", hint=_SAVE_AGAIN) from None
    root: Element = element
    if root.tag != "svg":
        raise InputError(
            "this is a web page or other XML, and no picture", hint="save the picture itself"
        )
    return root


def _clean(element: Element) -> Iterator[str]:
    """Take out all that does not draw, and name what someone might miss."""
    attributes, element.attrib = element.attrib, {}
    for name, value in attributes.items():
        if name.lower().startswith("on"):
            yield "scripts"
        elif name in ("href", f"{{{_XLINK}}}href"):
            if target := _target(element.tag, value.strip()):
                element.set("xlink:href", target)
            elif element.tag != "a":
                yield "links to other files"
        elif name == _XML_SPACE or not name.startswith("{"):
            yield from ["links to other files"] if _LOADS.search(value) else []
            element.set(name, _without_loads(value))
    children = list(element)
    element[:] = [child for child in children if _DRAWING.fullmatch(child.tag)]
    for name in filter(_ACTIVE.fullmatch, (child.tag.rpartition("}")[2] for child in children)):
        yield "scripts" if name in ("script", "handler") else "embedded pages"
    if element.tag == "style":
        element[:], text = [], "".join(element.itertext())
        yield from ["links to other files"] if _LOADS.search(text) else []
        element.text = _without_loads(text)
    for child in element:
        yield from _clean(child)


def _without_loads(css: str) -> str:
    return _CSS_STATEMENT.sub(lambda found: "" if _LOADS.search(found[0]) else found[0], css)


def _target(tag: str, address: str) -> str:
    """Return a place in the drawing, an embedded picture after its own checks, or nothing."""
    if tag in ("image", "feImage") and (start := _EMBEDDED.match(address)):
        from cwkit.source.pictures import raster

        try:
            picture = raster.load(b64decode(address[start.end() :]))
        except ValueError:
            raise InputError("a picture in the drawing is damaged", hint=_SAVE_AGAIN) from None
        return f"data:{picture.media_type};base64,{b64encode(picture.data).decode()}"
    return address if address.startswith("#") else ""


class _Unfolded:
    """Counts elements as they are drawn. Ten that each use the one before ten times make 10¹⁰."""

    def __init__(self, root: Element) -> None:
        self._by_id = {each.get("id"): each for each in reversed(list(root.iter()))}
        self._counts: dict[Element, int] = {}

    def count(self, element: Element, depth: int = 0) -> int:
        if element not in self._counts:
            limits.NESTING.check(depth)
            self._counts[element] = 1  # a circle of references is drawn once
            names = (
                name for value in element.attrib.values() for name in _REFERENCE.findall(value)
            )
            parts = [*element, *(self._by_id[name] for name in names if name in self._by_id)]
            self._counts[element] += sum(self.count(part, depth + 1) for part in parts)
            limits.DRAWING_ELEMENTS.check(self._counts[element])
        return self._counts[element]


def _view_box(root: Element) -> list[float]:
    box = list(map(float, re.findall(_NUMBER, root.get("viewBox", ""))))
    if len(box) != 4:
        pattern = rf"({_NUMBER}) ?({'|'.join(_PIXELS)})"
        sides = (re.fullmatch(pattern, root.get(name, "").strip()) for name in ("width", "height"))
        box = [0, 0, *(float(side[1]) * _PIXELS[side[2]] if side else 0 for side in sides)]
    if min(box[2:]) <= 0:
        raise InputError(
            "the drawing has no size: neither a viewBox nor width and height", hint=_SAVE_AGAIN
        )
    return box
