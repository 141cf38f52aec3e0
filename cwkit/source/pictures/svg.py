"""Reads an SVG drawing, and writes it anew with only what draws. So nothing runs or loads."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from cwkit import limits
from cwkit.errors import InputError
from cwkit.model.picture import Picture
from cwkit.notices import excerpt, warn
from cwkit.source.pictures.unfolding import check_unfolded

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
_EMBEDDED = re.compile(r"data:(?:image|img)/(?:png|jpe?g|gif|webp);base64,")
_NUMBER = r"[-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d)?"
_MEASURE = re.compile(r"[cr]?[xyr]|width|height|stroke-width|stdDeviation|(\w+T|t)ransform")
_HUGE = re.compile(r"(?<![\d.])[1-9]\d{9}|\d\.?[eE]\+?0*(?:9|[1-9]\d)")
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_LONGEST_SIDE = 640
_SHORTEST_SIDE = 1e-9
_EMBEDDED_PIXELS = limits.JPEG_PIXELS._replace(
    what="the area of all pictures in an SVG drawing", hint=limits.DRAWING_SIZE.hint
)
_SAVE_AGAIN = "open it in a drawing program, and save it as plain SVG or as PNG"


def load(data: bytes) -> Picture:
    """Return the drawing, at a size in pixels that has its proportions."""
    limits.DRAWING_SIZE.check(len(data))
    root = _parse(data)
    if removed := sorted(set(_clean(root))):
        warn(f"left out of the drawing: {', '.join(removed)}", hint="look at how it prints")
    check_unfolded(root)
    _check_numbers(root)
    _load_embedded(root)
    box = _view_box(root)
    scale = _LONGEST_SIDE / max(box[2:])
    width, height = (max(1, round(side * scale)) for side in box[2:])
    for name in ("viewBox", "width", "height"):
        root.attrib.pop(name, None)
    own = {"viewBox": " ".join(f"{x:.9g}" for x in box), "width": str(width), "height": str(height)}
    root.attrib = {"xmlns": _SVG, "xmlns:xlink": _XLINK, **root.attrib, **own}
    data = tostring(root, encoding="unicode").encode()
    limits.DRAWING_SIZE.check(len(data))  # or a saved puzzle would not load again
    return Picture(data=data, media_type="image/svg+xml", width=width, height=height)


def _parse(data: bytes) -> Element:
    limits.DRAWING_ELEMENTS.check(data.count(b"<") // 2)
    try:
        root: Element = fromstring(data.lstrip(b" \t\r\n"))
    except DefusedXmlException:
        cause = "the drawing declares XML entities, which cwkit does not expand"
        raise InputError(cause, hint=_SAVE_AGAIN) from None
    except (ParseError, LookupError, ValueError) as error:
        raise InputError(f"the drawing is damaged: {error}", hint=_SAVE_AGAIN) from None
    level, depth = [root], 0
    while level:
        limits.NESTING.check(depth := depth + 1)
        for element in level:
            element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
        level = [child for element in level for child in element]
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
            is_picture = element.tag in ("image", "feImage") and _EMBEDDED.match(value.strip())
            if is_picture or (value.strip().startswith("#") and element.tag != "image"):
                element.set("xlink:href", value.strip())
            elif element.tag != "a":
                yield "links to other files"
        elif name == _XML_SPACE or not name.startswith("{"):
            element.set(name, kept := _without_loads(value))
            yield from ["links to other files"] if kept != value else []
    children = list(element)
    element[:] = [child for child in children if _DRAWING.fullmatch(child.tag)]
    for name in filter(_ACTIVE.fullmatch, (child.tag.rpartition("}")[2] for child in children)):
        yield "scripts" if name in ("script", "handler") else "embedded pages"
    if element.tag == "style":
        element[:], text = [], "".join(element.itertext())
        element.text = _without_loads(text)
        yield from ["links to other files"] if element.text != text else []
    for child in element:
        yield from _clean(child)


def _without_loads(css: str) -> str:
    if not any(sign in css for sign in "\\@("):  # as in a path, which may be long
        return css
    return _CSS_STATEMENT.sub(lambda found: "" if _LOADS.search(found[0]) else found[0], css)


def _check_numbers(root: Element) -> None:
    """Sizes of a billion and more overflow when the drawing is printed."""
    for element in root.iter():
        for name, value in element.attrib.items():
            if _MEASURE.fullmatch(name) and _HUGE.search(value):
                cause = f"the drawing is damaged: its {name} cannot be {excerpt(value)}"
                raise InputError(cause, hint=_SAVE_AGAIN)


def _load_embedded(root: Element) -> None:
    """Treat each picture within the drawing as any other."""
    holders = [each for each in root.iter() if _EMBEDDED.match(each.get("xlink:href", ""))]
    if not holders:
        return
    from cwkit.source.pictures import decoding, raster

    limits.PICTURES.check(len(holders))
    try:
        files = [b64decode(each.attrib["xlink:href"].partition(",")[2]) for each in holders]
    except ValueError:
        raise InputError("a picture in the drawing is damaged", hint=_SAVE_AGAIN) from None
    _EMBEDDED_PIXELS.check(sum(map(decoding.area_of, files)))
    for holder, picture in zip(holders, map(raster.load, files), strict=True):
        digits = b64encode(picture.data).decode()
        holder.set("xlink:href", f"data:{picture.media_type};base64,{digits}")


def _view_box(root: Element) -> list[float]:
    box = list(map(float, re.findall(_NUMBER, root.get("viewBox", ""))))
    if len(box) != 4:
        pattern = rf"({_NUMBER}) ?({'|'.join(_PIXELS)})"
        sides = (re.fullmatch(pattern, root.get(name, "").strip()) for name in ("width", "height"))
        box = [0, 0, *(float(side[1]) * _PIXELS[side[2]] if side else 0 for side in sides)]
    if min(box[2:]) < _SHORTEST_SIDE:
        raise InputError(
            "the drawing has no size: neither a viewBox nor width and height", hint=_SAVE_AGAIN
        )
    return box
