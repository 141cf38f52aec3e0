"""DrawingML: pictures within a line, and the outlines that float over a table."""

from cmath import phase, pi, rect
from collections.abc import Iterator, Sequence
from itertools import pairwise

from cwkit import InputError, Picture
from cwkit.plugin import excerpt

from .elements import Xml, element, one_line
from .paragraphs import Figure

Path = Sequence[complex]
"""A start, then three points for each Bézier curve. A point is `x + y * 1j`, with y downwards."""

PICTURE = "http://schemas.openxmlformats.org/drawingml/2006/picture"
SHAPE = "http://schemas.microsoft.com/office/word/2010/wordprocessingShape"
_EMU = 12_700
"""DrawingML's units in a point."""
_HANDLE = 0.5523
"""The length of the handles that make a Bézier curve a quarter of a unit circle."""
_SVG_PIXELS = 720
"""The longer side of the PNG for an SVG, which is 300 to the inch at 6 cm."""


def bitmap(picture: Picture) -> tuple[bytes, str]:
    """Return a picture as PNG or JPEG, and which of them it is."""
    if picture.media_type != "image/svg+xml":
        return picture.data, picture.media_type
    import typst

    side = "width" if picture.width >= picture.height else "height"
    source = (
        "#set page(width: auto, height: auto, margin: 0pt, fill: none)\n"
        f'#image(bytes(sys.inputs.svg), format: "svg", {side}: {_SVG_PIXELS}pt)'
    )
    try:
        inputs = {"svg": picture.data.decode()}
        png = typst.compile(source.encode(), format="png", ppi=72, sys_inputs=inputs)
    except (typst.TypstError, UnicodeError) as error:
        cause = f"the picture {excerpt(picture.description)} cannot be drawn: {error}"
        raise InputError(cause, hint="save it as a PNG") from None
    assert isinstance(png, bytes)
    return png, "image/png"


def inline_picture(figure: Figure, relation: str, number: int) -> Xml:
    """Return the run that shows a picture, with its description as the alternative text."""
    size = _size(figure.width, figure.height)
    names = _names(number, "Picture", figure.picture.description)
    picture = element(
        "pic:pic",
        element("pic:nvPicPr", element("pic:cNvPr", **names), element("pic:cNvPicPr")),
        element(
            "pic:blipFill",
            element("a:blip", **{"r:embed": relation}),
            element("a:stretch", element("a:fillRect")),
        ),
        element("pic:spPr", _frame(size), element("a:prstGeom", prst="rect")),
    )
    inline = element(
        "wp:inline",
        element("wp:extent", **size),
        element("wp:docPr", **names),
        element("wp:cNvGraphicFramePr", element("a:graphicFrameLocks", noChangeAspect=1)),
        element("a:graphic", element("a:graphicData", picture, uri=PICTURE)),
        **dict.fromkeys(("distT", "distB", "distL", "distR"), 0),
    )
    return element("r", element("drawing", inline))


def outlines(paths: Sequence[Path], size: complex, drop: float, line: float, number: int) -> Xml:
    """Return a drawing that is centred in its column, `drop` below its paragraph's top."""
    extent = _size(size.real, size.imag)
    steps = (step for path in paths for step in _steps(path))
    path = element("a:path", *steps, w=extent["cx"], h=extent["cy"], fill="none")
    ink = element("a:solidFill", element("a:srgbClr", val="303030"))
    shape = element(
        "wps:wsp",
        element("wps:cNvSpPr"),
        element(
            "wps:spPr",
            _frame(extent),
            element("a:custGeom", element("a:avLst"), element("a:pathLst", path)),
            element("a:noFill"),
            element("a:ln", ink, w=round(line * _EMU)),
        ),
        element("wps:bodyPr"),
    )
    anchor = element(
        "wp:anchor",
        element("wp:simplePos", x=0, y=0),
        element("wp:positionH", element("wp:align", "center"), relativeFrom="column"),
        element(
            "wp:positionV",
            element("wp:posOffset", str(round(drop * _EMU))),
            relativeFrom="paragraph",
        ),
        element("wp:extent", **extent),
        element("wp:wrapNone"),
        element("wp:docPr", **_names(number, "Outline", "")),
        element("a:graphic", element("a:graphicData", shape, uri=SHAPE)),
        **dict.fromkeys(
            ("distT", "distB", "distL", "distR", "simplePos", "behindDoc", "locked"), 0
        ),
        relativeHeight=number,
        layoutInCell=1,
        allowOverlap=1,
    )
    choice = element("mc:Choice", element("drawing", anchor), Requires="wps")
    return element("r", element("mc:AlternateContent", choice))


def arc(centre: complex, radius: float, start: float, quarters: int) -> list[complex]:
    """Return quarters of a circle, clockwise from an angle."""
    spokes = [rect(radius, start + n * pi / 2) for n in range(quarters + 1)]
    points = [spokes[0]]
    for first, last in pairwise(spokes):
        points += [first + _HANDLE * last, last + _HANDLE * first, last]
    return [centre + point for point in points]


def ring(start: complex, end: complex, radius: float) -> Path:
    """Return two half circles around two points, and the straight lines between them."""
    angle = phase(end - start)
    front, back = arc(end, radius, angle - pi / 2, 2), arc(start, radius, angle + pi / 2, 2)
    return [*front, front[-1], back[0], *back, back[-1], front[0], front[0]]


def _steps(path: Path) -> Iterator[Xml]:
    points = [element("a:pt", x=round(p.real * _EMU), y=round(p.imag * _EMU)) for p in path]
    yield element("a:moveTo", points[0])
    yield from (element("a:cubicBezTo", *points[n : n + 3]) for n in range(1, len(points), 3))


def _size(width: float, height: float) -> dict[str, int]:
    return {"cx": max(1, round(width * _EMU)), "cy": max(1, round(height * _EMU))}


def _frame(size: dict[str, int]) -> Xml:
    return element("a:xfrm", element("a:off", x=0, y=0), element("a:ext", **size))


def _names(number: int, kind: str, description: str) -> dict[str, str | int]:
    return {"id": number, "name": f"{kind} {number}", "descr": one_line(description)}
