"""Builds WordprocessingML as text. Lengths are in points until they get here."""

import re
from collections.abc import Mapping
from html import escape

Attributes = Mapping[str, str | int]
Properties = Mapping[str, Attributes | str | int | bool | None]
"""By element: its attributes, its `val`, `True` for a bare one, or as `Xml` it or its children."""

# Word calls a file corrupt if properties are not in the order of the schema.
_ORDER = {
    "pPr": "pStyle keepNext keepLines pBdr tabs bidi spacing ind jc outlineLvl sectPr",
    "rPr": "rFonts b bCs i iCs strike noProof color sz szCs u shd vertAlign rtl cs lang",
    "tblPr": "bidiVisual tblW jc tblLayout tblCellMar",
    "trPr": "cantSplit trHeight",
    "tcPr": "tcW gridSpan tcBorders shd",
    "sectPr": "footerReference type pgSz pgMar cols titlePg bidi",
}
_ILLEGAL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_DIRECTION_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")


class Xml(str):
    """Markup that is ready, as opposed to text."""


def element(tag: str, /, *children: str, **attributes: str | int) -> Xml:
    """Return an element around ready markup. Without a prefix, it and its attributes get `w:`."""
    prefix = "" if ":" in tag else "w:"
    pairs = "".join(
        f' {"" if ":" in name else prefix}{name}="{escape(str(value))}"'
        for name, value in attributes.items()
    )
    name, content = prefix + tag, "".join(children)
    return Xml(f"<{name}{pairs}>{content}</{name}>" if content else f"<{name}{pairs}/>")


def properties(tag: str, values: Properties) -> Xml:
    """Return `pPr`, `rPr` and their kind, without the values that are `None`, `False` or `""`."""
    children = []
    for name in sorted(values, key=_ORDER[tag].split().index):
        value = values[name]
        if value is None or value is False or value == "":
            continue
        if isinstance(value, Mapping):
            children.append(element(name, **value))
        elif isinstance(value, Xml):
            children.append(value if re.match(f"<w:{name}[ >]", value) else element(name, value))
        else:
            children.append(element(name) if value is True else element(name, val=value))
    return element(tag, *children) if children else Xml()


def filled(colour: str) -> Attributes | None:
    """Return the `shd` for a background colour, if there is one."""
    return {"val": "clear", "color": "auto", "fill": colour} if colour else None


def twips(points: float) -> int:
    """Return a length in twentieths of a point."""
    return round(20 * points)


def clean(text: str) -> str:
    """Return a user's text with only characters that XML allows, and LF between its lines."""
    return _DIRECTION_OVERRIDES.sub("", _ILLEGAL.sub(" ", re.sub("\r\n?", "\n", text)))


def one_line(text: str) -> str:
    """Like `clean`, with spaces between the lines."""
    return clean(text).replace("\n", " ").strip()
