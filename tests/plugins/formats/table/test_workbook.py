import datetime
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

import cwkit
from cwkit import InputError, Quiz, ReadOptions, Source, limits
from cwkit.plugin import to_html

PETS = [("cat", "It purrs"), ("dog", "It barks")]
SHEET = "xl/worksheets/sheet1.xml"


def workbook(prepare=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if prepare:
        prepare(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def altered(data, name, change):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return file.getvalue()


def read(data, name="quiz.xlsx", **options):
    return cwkit.read(Source(name, data), Quiz, options=ReadOptions(**options))


def pairs(quiz):
    return [(question.answer, question.clue) for question in quiz.questions]


def test_a_table_with_a_title_away_from_the_corner():
    rows = [[], [None, "Pets"], [None, "Clue", "Answer"], *[[None, c, a] for a, c in PETS]]
    quiz = read(workbook(Quiz=rows), name="standard input")
    assert (quiz.title, pairs(quiz), quiz.questions[0].line) == ("Pets", PETS, 4)


def test_values_read_as_they_are_shown():
    def pad(book):
        book["Quiz"]["A4"].number_format = "000"

    rows = [("answer", "clue"), (1984, 0.1 + 0.2), (True, "Not false"), (7, "A spy")]
    expected = [("1984", "0.3"), ("TRUE", "Not false"), ("007", "A spy")]
    assert pairs(read(workbook(pad, Quiz=rows))) == expected


def formatted(value, code):
    def prepare(book):
        book["Quiz"]["B2"].number_format = code

    return read(workbook(prepare, Quiz=[("answer", "clue"), ("it", value)])).questions[0].clue


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (1 / 3, "# ?/?", "1/3"),
        (2.25, "# ??/??", "2 1/4"),
        (5.5, '_("$"* #,##0.00_)', "$5.50"),
        (1200, "#,##0\\ [$€-407]", "1,200 €"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (0.125, "0.0%", "12.5%"),
        (42, '0" km"', "42 km"),
        (-3, '0;(0);"nil"', "(3)"),
        (0, '0;(0);"nil"', "nil"),
        (6.02e23, "0.00E+00", "6.02E+23"),
        (9780306406157, "General", "9780306406157"),
        ("Mars", '"Planet "@', "Planet Mars"),
        ("Mars", ";;;", "Mars"),
        (datetime.date(1969, 7, 20), "dd\\.mm\\.yyyy", "20.07.1969"),
        (datetime.time(13, 5), "h:mm AM/PM", "1:05 PM"),
        (datetime.timedelta(hours=30), "[h]:mm", "30:00"),
    ],
)
def test_number_formats(value, code, text):
    assert formatted(value, code) == text


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (datetime.date(1969, 7, 20), "mm-dd-yy", "1969-07-20"),
        (datetime.date(1969, 7, 20), "d mmmm yyyy", "20 July 1969"),
        (12, ";;;", "12"),
        (1e20, "yyyy", "1e+20"),
    ],
)
def test_what_the_user_may_see_otherwise_is_announced(value, code, text, notices):
    assert formatted(value, code) == text
    assert f'read as "{text}"' in notices[0].cause


def clues_in(fonts, *clues):
    def prepare(book):
        for row, font in fonts.items():
            book["Quiz"].cell(row, 2).font = Font(**font)

    data = workbook(prepare, Quiz=[("answer", "clue"), *[("it", clue) for clue in clues]])
    return [to_html(question.clue, question.emphasis) for question in read(data).questions]


@pytest.mark.parametrize(
    ("font", "tag"),
    [
        ({"i": True}, "i"),
        ({"b": True}, "b"),
        ({"u": "single"}, "u"),
        ({"strike": True}, "s"),
        ({"vertAlign": "superscript"}, "sup"),
        ({"vertAlign": "subscript"}, "sub"),
    ],
)
def test_rich_text(font, tag):
    assert clues_in({}, CellRichText("10", TextBlock(InlineFont(**font), "6"))) == [
        f"10<{tag}>6</{tag}>"
    ]


def test_a_run_without_a_font_has_that_of_its_cell():
    clue = CellRichText("Emma", TextBlock(InlineFont(sz=11), " author"))
    assert clues_in({2: {"i": True}}, clue) == ["<i>Emma</i> author"]


def test_the_font_of_one_cell_is_emphasis_but_that_of_a_column_is_style():
    fonts = {2: {"i": True}, 3: {"vertAlign": "superscript"}, 4: {"b": True}}
    assert clues_in(fonts, "Emma", 2, "Pet") == ["<i>Emma</i>", "<sup>2</sup>", "Pet"]
    assert clues_in({row: {"i": True} for row in (2, 3, 4)}, "a", "b", "c") == ["a", "b", "c"]


def test_hidden_rows_and_columns_are_read_and_announced(notices):
    def hide(book):
        for row in (2, 9):
            book["Pets"].row_dimensions[row].hidden = True
        for column in "AF":
            book["Pets"].column_dimensions[column].hidden = True

    assert pairs(read(workbook(hide, Pets=PETS))) == PETS
    assert [notice.cause for notice in notices] == [
        "hidden or filtered rows are read like the others: 2",
        "hidden columns are read like the others: A",
    ]


def test_errors_and_formulas_without_results_are_announced(notices):
    rows = [
        ("answer", "clue"),
        ("no", "#N/A"),
        ("two", "=1+1"),
    ]
    assert pairs(read(workbook(Quiz=rows))) == [("no", ""), ("two", "")]
    assert "B2 shows the error" in notices[0].cause and "formula in B3" in notices[1].cause


def test_the_sheet_with_the_quiz_is_read_and_the_others_are_named(notices):
    data = workbook(Notes=[["For Monday"]], Empty=[], Pets=PETS, Farm=[("cow", "It moos")])
    assert pairs(read(data)) == PETS
    [notice] = notices
    assert notice.cause == 'the worksheet "Pets" is read, and not "Notes" or "Farm"'


@pytest.mark.parametrize("choice", ["farm", "2"])
def test_a_sheet_can_be_chosen(choice):
    quiz = read(workbook(Pets=PETS, Farm=[("cow", "It moos")]), worksheet=choice)
    assert (pairs(quiz), quiz.path) == ([("cow", "It moos")], "quiz.xlsx [Farm]")


def test_an_unknown_sheet_lists_the_choices():
    with pytest.raises(InputError, match='choose "Pets"'):
        read(workbook(Pets=PETS), worksheet="Zoo")


def test_a_missing_style_is_no_damage():
    data = altered(workbook(Pets=PETS), SHEET, lambda xml: xml.replace(b"<c ", b'<c s="9" '))
    assert pairs(read(data)) == PETS


def test_a_wrongly_stated_size_hides_no_row():
    data = altered(workbook(Pets=PETS), SHEET, lambda xml: xml.replace(b"A1:B2", b"A1:A1"))
    assert pairs(read(data)) == PETS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_entities_are_refused(encoding):
    def declare(xml):
        return ('<!DOCTYPE x [<!ENTITY a "cat">]>' + xml.decode()).encode(encoding)

    with pytest.raises(InputError, match="entities"):
        read(altered(workbook(Pets=PETS), SHEET, declare))


def test_the_unpacked_size_is_bounded():
    data = altered(workbook(Pets=PETS), SHEET, lambda xml: xml + b" " * limits.UNPACKED_SIZE.most)
    with pytest.raises(InputError, match="unpacked size"):
        read(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (workbook(Pets=PETS)[:900], "truncated"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "old .xls"),
        (b"some text\n", "no Excel workbook"),
        (workbook(Pets=[]), "no questions"),
    ],
    ids=["truncated", "old", "text", "empty"],
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


SAMPLE = workbook(Pets=[*PETS, (12, "=A1")])


@given(st.sampled_from([SHEET, "xl/workbook.xml", "xl/styles.xml", None]), st.data())
def test_damage_gives_a_quiz_or_an_input_error(member, data):
    def damage(content):
        start = data.draw(st.integers(0, len(content)))
        return content[:start] + data.draw(st.binary(max_size=3)) + content[start + 2 :]

    damaged = altered(SAMPLE, member, damage) if member else damage(SAMPLE)
    try:
        with cwkit.handle_warnings(lambda _: None):
            assert read(damaged).questions
    except InputError as error:
        assert error.faults[0].path.startswith("quiz.xlsx")
