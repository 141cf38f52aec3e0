"""The parts of a .docx file. It starts empty, so nothing of python-docx's template gets in."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part, XmlPart
from docx.opc.parts.coreprops import CorePropertiesPart
from docx.oxml.coreprops import CT_CoreProperties
from docx.oxml.ns import nsdecls
from docx.oxml.parser import parse_xml
from docx.package import Package

from cwkit import Picture

from .drawings import SHAPE, bitmap
from .elements import element, one_line

_NAMESPACES = (
    f'{nsdecls("w", "r", "wp", "a", "pic")} xmlns:wps="{SHAPE}" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
_PARTS = {
    "styles": (CONTENT_TYPE.WML_STYLES, RELATIONSHIP_TYPE.STYLES),
    "settings": (CONTENT_TYPE.WML_SETTINGS, RELATIONSHIP_TYPE.SETTINGS),
    "ftr": (CONTENT_TYPE.WML_FOOTER, RELATIONSHIP_TYPE.FOOTER),
}
_WORD_2013 = 15
_LONGEST_PROPERTY = 255


class WordPackage:
    """Collects the parts, and saves them so that the same content gives the same bytes."""

    def __init__(self) -> None:
        self._package = Package()
        self._related: list[tuple[str, Part]] = []
        self._pictures: dict[bytes, str] = {}
        uri = "http://schemas.microsoft.com/office/word"
        mode = element("compatSetting", name="compatibilityMode", uri=uri, val=_WORD_2013)
        self.add_part("settings", element("compat", mode))

    def add_part(self, root: str, content: str) -> str:
        """Add the part that has this root element, and return its relation's id."""
        content_type, relation = _PARTS[root]
        return self._relate(self._xml_part(root, content_type, content), relation)

    def add_picture(self, picture: Picture) -> str:
        """Store a picture, once however often it is shown, and return its relation's id."""
        if picture.data not in self._pictures:
            data, media_type = bitmap(picture)
            name = f"/word/media/image{len(self._pictures) + 1}.{media_type.partition('/')[2]}"
            part = Part(PackURI(name), media_type, data, self._package)
            self._pictures[picture.data] = self._relate(part, RELATIONSHIP_TYPE.IMAGE)
        return self._pictures[picture.data]

    def describe(self, **values: str) -> None:
        """Set the document's `title`, `author` and `language`."""
        name, content_type = PackURI("/docProps/core.xml"), CONTENT_TYPE.OPC_CORE_PROPERTIES
        part = CorePropertiesPart(name, content_type, CT_CoreProperties.new(), self._package)
        self._package.relate_to(part, RELATIONSHIP_TYPE.CORE_PROPERTIES)
        for key, value in values.items():
            setattr(part.core_properties, key, one_line(value)[:_LONGEST_PROPERTY])

    def save(self, body: str) -> bytes:
        """Return the file."""
        main = self._xml_part("document", CONTENT_TYPE.WML_DOCUMENT_MAIN, element("body", body))
        self._package.relate_to(main, RELATIONSHIP_TYPE.OFFICE_DOCUMENT)
        for number, (relation, part) in enumerate(self._related, 1):
            main.load_rel(relation, part, f"rId{number}")
        dated, undated = BytesIO(), BytesIO()
        self._package.save(dated)
        with ZipFile(dated) as source, ZipFile(undated, "w") as target:
            for name in source.namelist():
                member = ZipInfo(name)
                member.create_system = 0
                target.writestr(member, source.read(name), ZIP_DEFLATED)
        return undated.getvalue()

    def _relate(self, part: Part, relation: str) -> str:
        self._related.append((relation, part))
        return f"rId{len(self._related)}"

    def _xml_part(self, root: str, content_type: str, content: str) -> XmlPart:
        tree = parse_xml(f"<w:{root} {_NAMESPACES}>{content}</w:{root}>")
        return XmlPart(PackURI(f"/word/{root}.xml"), content_type, tree, self._package)
