"""Writes paragraphs, tables and sections in their order, and collects the styles that they use."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape
from itertools import count

from cwkit import Mark

from .drawings import inline_picture
from .elements import Attributes, Properties, Xml, element, properties, twips
from .geometry import ANCHOR, GUTTER, Page
from .package import WordPackage
from .paragraphs import Figure, Paragraph, Span, Style, sized, spacer
from .scripts import Typeface, script_runs

Block = Paragraph | Xml
"""A paragraph, or a table."""
Columns = int | tuple[float, ...]
"""So many equal columns, or the width of each."""

_MARKS: dict[Mark, Properties] = {
    Mark.BOLD: {"b": True, "bCs": True},
    Mark.ITALIC: {"i": True, "iCs": True},
    Mark.UNDERLINE: {"u": "single"},
    Mark.STRIKE: {"strike": True},
    Mark.SUBSCRIPT: {"vertAlign": "subscript"},
    Mark.SUPERSCRIPT: {"vertAlign": "superscript"},
}
_SIGNS = {"\t": element("tab"), "\n": element("br")}
_FOOTER_SIZE = 9


@dataclass(kw_only=True)
class _Section:
    page: Page
    right_to_left: bool
    starts_page: bool
    columns: Columns
    blocks: list[Block]


class Document:
    """A document that is being written. Its own typeface is that of its first sheet."""

    def __init__(self, face: Typeface) -> None:
        self.package = WordPackage()
        self.numbers = count(1)
        """For drawings and bookmarks, which must each have their own."""
        self._face = face
        self._sections: list[_Section] = []
        self._styles: dict[Style, str] = {}
        self._uses: Counter[str] = Counter()

    def start_page(self, page: Page, right_to_left: bool) -> None:
        """Let what is added next start a page."""
        self._sections.append(
            _Section(page=page, right_to_left=right_to_left, starts_page=True, columns=1, blocks=[])
        )

    def add(self, blocks: Iterable[Block], columns: Columns = 1) -> None:
        """Add blocks, in a new section if their number of columns needs one."""
        last = self._sections[-1]
        if not last.blocks:
            last.columns = columns
        elif last.columns != columns:
            self._sections.append(replace(last, starts_page=False, columns=columns, blocks=[]))
        self._sections[-1].blocks += blocks

    def xml(self, blocks: Iterable[Block]) -> Xml:
        """Return blocks as markup, for the cell of a table."""
        return Xml("".join(x if isinstance(x, Xml) else self._paragraph(x) for x in blocks))

    def save(self, *, page_numbers: bool, title_page: bool) -> bytes:
        """Return the file."""
        footer: Properties = {}
        if page_numbers:
            style = Style(name="Page Number Line", face=self._face, size=_FOOTER_SIZE, centred=True)
            relation = self.package.add_part(
                "ftr", self.xml([Paragraph(style, [field("PAGE", 1)])])
            )
            footer = {"footerReference": {"type": "default", "r:id": relation}}
        body = []
        for section in self._sections:
            is_title = title_page and section is self._sections[0]
            setup = properties("sectPr", {**_setup(section), **footer, "titlePg": is_title})
            blocks = section.blocks
            # A paragraph carries the section's end, and LibreOffice drops it if it is empty.
            if not blocks or isinstance(blocks[-1], Xml) or not blocks[-1].parts:
                blocks = [*blocks, spacer(self._face, ANCHOR)]
            *first, last = blocks
            assert isinstance(last, Paragraph)
            if section is self._sections[-1]:
                body += [self.xml(blocks), setup]
            else:
                body.append(
                    self.xml([*first, replace(last, extra={**last.extra, "sectPr": setup})])
                )
        self.package.add_part("styles", "".join(self._style_sheet()))
        return self.package.save("".join(body))

    def _paragraph(self, paragraph: Paragraph) -> Xml:
        name = _id(self._name(paragraph.style))
        own: Properties = {"pStyle": name, "bidi": paragraph.right_to_left}
        content = []
        for part in paragraph.parts:
            if isinstance(part, Figure):
                relation = self.package.add_picture(part.picture)
                content.append(inline_picture(part, relation, next(self.numbers)))
            else:
                content += _runs(part) if isinstance(part, Span) else [part]
        return element("p", properties("pPr", {**own, **paragraph.extra}), *content)

    def _name(self, style: Style) -> str:
        """Sheets differ in their sizes, so after "Clue" come "Clue 2" and so on, based on it."""
        if style not in self._styles:
            self._uses[style.name] += 1
            number = self._uses[style.name]
            self._styles[style] = f"{style.name} {number}" if number > 1 else style.name
        return self._styles[style]

    def _style_sheet(self) -> Iterator[Xml]:
        usual = properties("rPr", {**self._face.properties, **sized(10)})
        yield element("docDefaults", element("rPrDefault", usual), element("pPrDefault"))
        normal = element("name", val="Normal"), element("qFormat")
        yield element("style", *normal, type="paragraph", default=1, styleId="Normal")
        firsts: dict[str, Style] = {}
        for style, name in self._styles.items():
            first = firsts.setdefault(style.name, style)
            inherited = self._face if style is first else first.face
            face = {} if style.face == inherited else style.face.properties
            yield element(
                "style",
                element("name", val=name),
                element("basedOn", val="Normal" if style is first else _id(style.name)),
                element("qFormat") if style is first else "",
                properties("pPr", {**style.paragraph_properties, "tabs": _tabs(style, first)}),
                properties("rPr", {**style.run_properties, **face}),
                type="paragraph",
                customStyle=1,
                styleId=_id(name),
            )


def table(widths: Sequence[float], rows: Iterable[Xml], right_to_left: bool = False) -> Xml:
    """Return a centred table with fixed columns, and no lines or margins of its own."""
    margins = (element(side, w=0, type="dxa") for side in ("top", "left", "bottom", "right"))
    settings: Properties = {
        "bidiVisual": right_to_left,
        "tblW": {"w": sum(map(twips, widths)), "type": "dxa"},
        "jc": "center",
        "tblLayout": {"type": "fixed"},
        "tblCellMar": Xml("".join(margins)),
    }
    columns = element("tblGrid", *(element("gridCol", w=twips(width)) for width in widths))
    return element("tbl", properties("tblPr", settings), columns, *rows)


def table_row(cells: Iterable[Xml], height: float | None = None) -> Xml:
    """Return a row that stays on one page, with an exact height or as high as its content."""
    exact: Properties = {"trHeight": {"val": twips(height), "hRule": "exact"}} if height else {}
    return element("tr", properties("trPr", {"cantSplit": True, **exact}), *cells)


def table_cell(content: Xml, width: float, settings: Properties) -> Xml:
    """Return a cell. Its content must end with a paragraph."""
    own: Properties = {"tcW": {"w": twips(width), "type": "dxa"}}
    return element("tc", properties("tcPr", {**own, **settings}), content)


def field(instruction: str, shown: int) -> Xml:
    """Return a number that Word works out, with what it shows until then."""
    return element("fldSimple", *_runs(Span(str(shown))), instr=instruction)


def _runs(span: Span) -> Iterator[Xml]:
    look = {name: value for mark in sorted(span.marks) for name, value in _MARKS[mark].items()}
    look |= {**(sized(span.size) if span.size else {}), **(span.extra or {})}
    for text, script in script_runs(span.text, span.right_to_left):
        content = [
            _SIGNS.get(x) or element("t", escape(x, quote=False), **{"xml:space": "preserve"})
            for x in re.findall("[\t\n]|[^\t\n]+", text)
        ]
        if content:
            yield element("r", properties("rPr", {**look, **script}), *content)


def _setup(section: _Section) -> Properties:
    page, margin = section.page, twips(section.page.margin)
    orient = "landscape" if page.width > page.height else "portrait"
    size: Attributes = {"w": twips(page.width), "h": twips(page.height), "orient": orient}
    margins = dict.fromkeys(("top", "right", "bottom", "left"), margin)
    return {
        "type": "nextPage" if section.starts_page else "continuous",
        "pgSz": size,
        "pgMar": {**margins, "header": margin // 2, "footer": margin // 2, "gutter": 0},
        "cols": _columns(section.columns),
        "bidi": section.right_to_left,
    }


def _columns(columns: Columns) -> Xml:
    if isinstance(columns, int):
        return element("cols", num=columns, space=twips(GUTTER))
    gutters = [GUTTER] * (len(columns) - 1) + [0]
    each = (
        element("col", w=twips(x), space=twips(y)) for x, y in zip(columns, gutters, strict=True)
    )
    return element("cols", *each, num=len(columns), space=twips(GUTTER), equalWidth=0)


def _tabs(style: Style, base: Style) -> Xml:
    """A style has the tab stops of its base too, unless it clears them."""
    own = {twips(tab.position): (tab.align, tab.leader) for tab in style.tabs}
    stops = {twips(tab.position): ("clear", "none") for tab in base.tabs} | own
    return Xml(
        "".join(element("tab", val=x, leader=y, pos=at) for at, (x, y) in sorted(stops.items()))
    )


def _id(name: str) -> str:
    return name.replace(" ", "")
