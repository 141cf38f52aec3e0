import zipfile
from io import BytesIO

import pytest
from openpyxl import Workbook
from openpyxl.drawing.image import Image
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor

import cwkit
from cwkit import Source, limits

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


@pytest.fixture
def book():
    book = Workbook()
    for row in (["Word", "Picture"], ["cow"], ["owl", "It hoots"]):
        book.active.append(row)
    for row in (2, 3):
        book.active.row_dimensions[row].height = 60
    return book


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def clues(data):
    questions = cwkit.read(Source("quiz.xlsx", data)).questions
    return {q.answer: (q.clue, [picture.width for picture in q.pictures]) for q in questions}


def test_a_floating_picture_belongs_to_the_row_of_its_middle(book, image, notices):
    book.active.add_image(Image(BytesIO(image(size=(50, 70)))), "B1")
    start, end = AnchorMarker(1, 0, 1, 700_000), AnchorMarker(2, 0, 3, 9_000)
    book.active.add_image(
        Image(BytesIO(image(size=(51, 70)))), TwoCellAnchor("twoCell", start, end)
    )
    book.active.add_image(Image(BytesIO(image())), "D20")
    assert clues(saved(book)) == {"cow": ("[picture]", [50]), "owl": ("It hoots [picture]", [51])}
    assert [(notice.line, notice.cause) for notice in notices] == [(20, "a picture is left out")]


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_picture_placed_in_a_cell_is_read(book, image, notices, is_damaged):
    book.active["B2"] = "#VALUE!"
    parts = {
        "metadata.xml": '<m><futureMetadata name="XLRICHVALUE"><bk><ext><rvb i="0"/></ext></bk>'
        '</futureMetadata><valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></m>',
        "richData/rdrichvaluestructure.xml": '<r><s><k n="_rvRel:LocalImageIdentifier"/>'
        '<k n="Text"/></s></r>',
        "richData/rdrichvalue.xml": '<r><rv s="0"><v>0</v><v>a cow</v></rv></r>',
        "richData/richValueRel.xml": f'<r xmlns:r="{RELATIONS}"><rel r:id="a"/></r>',
        "richData/_rels/richValueRel.xml.rels": '<r><x Id="a" Target="../media/a.png"/></r>',
        "media/a.png": image()[: 50 if is_damaged else None],
    }
    file = BytesIO()
    with zipfile.ZipFile(BytesIO(saved(book))) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b'r="B2"', b'r="B2" vm="1"'))
        for name, content in parts.items():
            new.writestr(f"xl/{name}", content)
    assert clues(file.getvalue())["cow"] == (("", []) if is_damaged else ("[a cow]", [40]))
    said = ["a picture is left out: the picture is truncated or damaged", '"cow" has no clue']
    assert [notice.cause for notice in notices] == said * is_damaged


def test_a_column_that_names_pictures_ends_the_clues():
    table = b"Word,Clue,Image\ncow,Moo,![](a.png)\nowl,,![b](b.png)\nwolf,Howls,\n"
    questions = cwkit.read(Source("quiz.csv", table)).questions
    assert [q.clue for q in questions] == ["Moo ![](a.png)", "![b](b.png)", "Howls"]


@pytest.mark.parametrize("limit", [limits.PICTURES, limits.ALL_PICTURES], ids=["number", "size"])
def test_past_a_limit_the_text_is_read_without_pictures(book, image, notices, limit):
    for cell in ("B2", "B3"):
        book.active.add_image(Image(BytesIO(image())), cell)
    with limits.replaced({limit: limit._replace(most=1)}):
        assert clues(saved(book)) == {"cow": ("", []), "owl": ("It hoots", [])}
    assert notices[0].cause.startswith(f"all pictures are left out: {limit.what}")
