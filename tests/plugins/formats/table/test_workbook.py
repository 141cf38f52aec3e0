import datetime
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cwkit
from cwkit import InputError, Quiz, ReadOptions, Source, limits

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


def test_dates_errors_and_formulas_without_results_are_announced(notices):
    rows = [
        ("answer", "clue"),
        ("half", datetime.date(2020, 1, 2)),
        ("no", "#N/A"),
        ("two", "=1+1"),
    ]
    assert pairs(read(workbook(Quiz=rows))) == [("half", "2020-01-02"), ("no", ""), ("two", "")]
    assert [notice.cause.partition(" ")[0] for notice in notices[:2]] == ["B2", "B3"]
    assert "formula in B4" in notices[2].cause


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
