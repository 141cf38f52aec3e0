import re
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

import cwkit
from cwkit import Emphasis, Gaps, Grid, InputError, Letters, Mark, Paper, Phrase, Picture, Puzzle


def with_sheet(puzzle, **sheet):
    return replace(puzzle, sheet=replace(puzzle.sheet, **sheet))


def with_first(puzzle, **changes):
    return replace(puzzle, entries=(replace(puzzle.entries[0], **changes), *puzzle.entries[1:]))


def texts(document, style):
    return [x.text for x in document.paragraphs if x.style.name.startswith(style)]


def cells(table):
    return [[cell.text.split() for cell in row.cells] for row in table.rows]


def of_cell(document, row, col, path):
    return document.tables[0].cell(row, col)._tc.xpath(path)


def test_the_grid_is_a_table_of_squares_and_the_clues_are_text(word, pets):
    document = word(pets)
    [grid] = document.tables
    assert cells(grid) == [[["1"], [], ["2"]], [[], [], []], [["3"], [], []]]
    assert len({*(x.height for x in grid.rows), *(x.width for x in grid.columns)}) == 1
    assert texts(document, "List Heading") == ["Across", "Down"]
    assert texts(document, "Clue") == [
        "\t1\tIt purrs",
        "\t3\tNot dry",
        "\t1\tIt moos",
        "\t2\tSmall child",
    ]
    layout = document.styles["Clue"].paragraph_format
    assert layout.left_indent == -layout.first_line_indent > 0


def test_a_blank_sheet_gives_no_answer_away(laid_out):
    puzzle = laid_out("biology-20")
    with ZipFile(BytesIO(cwkit.export(puzzle, "docx")[0])) as archive:
        content = "".join(archive.read(name).decode() for name in archive.namelist())
    assert not re.search(r'preserve">[A-Z]{1,30}<', content)


def test_solved_with_small_letters_a_given_one_and_an_explanation(word, pets):
    puzzle = with_sheet(with_first(pets, annotation="Felix"), letters=Letters.LOWER, key=True)
    puzzle = replace(puzzle, grid=replace(pets.grid, givens={(0, 1): "A"}))
    document = word(puzzle, solved=True)
    assert [cells(table)[0] for table in document.tables] == [[["1", "c"], ["a"], ["2", "t"]]]
    assert of_cell(document, 0, 1, ".//w:b") and not of_cell(document, 0, 0, ".//w:b")
    assert texts(document, "Clue")[0].endswith("It purrs – Felix")
    assert "Felix" not in word(with_sheet(puzzle, key=False)).element.xml


@pytest.mark.parametrize(
    ("gaps", "fills"),
    [(Gaps.GREY, {"d4d4d4"}), (Gaps.BLACK, {"1a1a1a"}), (Gaps.WHITE, set())],
)
def test_gaps(word, laid_out, gaps, fills):
    document = word(laid_out("cat=Pet|cow=Moos", gaps=gaps))
    assert set(document.element.xpath("//w:tcPr/w:shd/@w:fill")) == fills


def test_an_enclosed_gap_is_never_white(word, pets):
    assert of_cell(word(with_sheet(pets, gaps=Gaps.WHITE)), 1, 1, ".//@w:fill") == ["d4d4d4"]


def test_walls_circles_and_shading(word, pets):
    grid = replace(pets.grid, bars_right=frozenset({(0, 0)}))
    marked = {"circles": frozenset({(0, 1), (2, 1)}), "shading": {(1, 0): "#000080"}}
    document = word(Puzzle.from_grid(grid, pets.letters, **marked))
    [wall], [thin] = (of_cell(document, 0, col, ".//w:right/@w:sz") for col in (0, 1))
    assert of_cell(document, 0, 1, ".//w:left/@w:sz") == [wall] and int(wall) > 3 * int(thin)
    assert of_cell(document, 0, 1, ".//wp:anchor") and not of_cell(document, 0, 0, ".//wp:anchor")
    assert len(set(document.element.xpath("//wp:docPr/@id"))) == 2
    red, green, blue = bytes.fromhex(of_cell(document, 1, 0, ".//@w:fill")[0])
    assert blue > red == green > 170


@pytest.mark.parametrize(("counts", "line"), [("1,2", "double"), ("1-2", "dashed")])
def test_a_word_break_is_on_both_of_its_cells(word, pets, counts, line):
    document = word(with_first(pets, enumeration=counts))
    assert of_cell(document, 0, 0, ".//w:right/@w:val") == [line]
    assert of_cell(document, 0, 1, ".//w:left/@w:val") == [line]


@pytest.mark.parametrize(("numbered", "marks"), [(False, "●●▲"), (True, "123")])
def test_the_phrase_has_boxes_with_the_marks_of_its_squares(word, pets, numbered, marks):
    puzzle = replace(pets, phrase=Phrase("At e", (((0, 1), (0, 2)), ((2, 1),))))
    document = word(with_sheet(puzzle, numbered_solution=numbered))
    grid, boxes = map(cells, document.tables)
    assert boxes == [[[marks[0]], [marks[1]], [], [marks[2]]]]
    assert grid[0][2] == ["2", marks[1]] and grid[2][1] == [marks[2]]
    tints = [of_cell(document, row, 1, "w:tcPr//@w:fill")[0] for row in (0, 2)]
    greys = [Image.new("RGB", (1, 1), f"#{x}").convert("L").getpixel((0, 0)) for x in tints]
    assert tints[0] != tints[1] and min(greys) > 0xD4 + 15


def test_the_parts_of_the_page(word, pets):
    assert texts(word(pets), "Name Line") == ["Name \t   Date \t"]
    sheet = {"name_line": False, "instructions": "Use ink.", "word_bank": True}
    document = word(with_sheet(replace(pets, author="Al", copyright="© Al"), **sheet))
    assert not texts(document, "Name Line") and texts(document, "Instructions") == ["Use ink."]
    assert re.findall(r"\w+", *texts(document, "Word Bank")) == ["CAT", "COW", "TOT", "WET"]
    assert texts(document, "Byline") + texts(document, "Copyright") == ["Al", "© Al"]


def test_a_fill_in_has_words_and_no_numbers(word, pets):
    document = word(with_sheet(pets, fill_in=True))
    assert texts(document, "List") == ["3 letters", "CAT", "COW", "TOT", "WET"]
    assert cells(document.tables[0])[0] == [[], [], []]


@pytest.mark.parametrize(
    ("paper", "size"),
    [
        (Paper.A4, (210, 297)),
        (Paper.A5, (148, 210)),
        (Paper.A3, (297, 420)),
        (Paper.LETTER, (216, 279)),
    ],
)
def test_paper(word, pets, paper, size):
    sections = word(with_sheet(pets, paper=paper)).sections
    assert {(round(x.page_width.mm), round(x.page_height.mm)) for x in sections} == {size}


def test_the_grid_alone_is_cropped_unless_it_shares_a_file_with_sheets(word, pets):
    bare = with_sheet(pets, grid_only=True)
    document = word(bare)
    assert not any(x.text for x in document.paragraphs) and document.sections[0].page_height.mm < 45
    assert texts(word([bare, pets]), "Puzzle Title") == ["Pets"]


def test_large_print(word, pets):
    document = word(with_sheet(pets, large_print=True, word_bank=True))
    assert document.styles["Word Bank"].font.size == document.styles["Clue"].font.size
    assert document.styles["Clue"].font.size.pt >= 14
    assert document.styles.element.xpath("w:docDefaults//@w:ascii") == ["Verdana"]


def test_a_font_is_named(word, pets, save):
    assert word(pets, fonts=("A & B",)).styles.element.xpath("//@w:ascii") == ["A & B"]
    with pytest.raises(InputError, match="font cannot be read"):
        word(pets, fonts=(save("bad.ttf", "no font"),))


def test_emphasis(word, pets):
    marks = [Mark.ITALIC, Mark.BOLD, Mark.UNDERLINE, Mark.STRIKE, Mark.SUBSCRIPT, Mark.SUPERSCRIPT]
    emphasis = tuple(Emphasis(n, n + 1, mark) for n, mark in enumerate(marks))
    document = word(with_first(pets, clue="abcdef", emphasis=emphasis))
    [clue] = (x for x in document.paragraphs if x.text.endswith("abcdef"))
    names = ["italic", "bold", "underline", "strike", "subscript", "superscript"]
    found = [[name for name in names if getattr(run.font, name)] for run in clue.runs[1:]]
    assert found == [[name] for name in names]


def test_users_text_stays_text(word, pets):
    text = '<w:p/> &amp; "x" ]]>\x00\x0b\ud800\uffff\tend\r\nnext'
    puzzle = replace(with_first(pets, clue=text), title=text * 20, author=text, language='"><x')
    document = word(puzzle, booklet=True, title=text)
    cleaned = '<w:p/> &amp; "x" ]]>     end\nnext'
    assert texts(document, "Clue")[0] == f"\t1\t{cleaned}"
    assert document.core_properties.author == cleaned.replace("\n", " ")
    assert len(word(puzzle).core_properties.title) == 255


def test_the_file_is_the_puzzles_own_and_has_no_date(word, pictured):
    puzzle = replace(pictured, author="Al", language="de")
    [data] = cwkit.export(puzzle, "docx")
    assert cwkit.export(puzzle, "docx") == [data]
    with ZipFile(BytesIO(data)) as archive:
        assert {member.date_time[0] for member in archive.infolist()} == {1980}
        assert not any(b"python-docx" in archive.read(name) for name in archive.namelist())
    facts = word(puzzle).core_properties
    assert (facts.title, facts.author, facts.language, facts.modified) == ("Pets", "Al", "de", None)


def test_right_to_left(word, laid_out):
    document = word(
        laid_out("שלום=ברכה (Hello) נפוצה!|מלון=מקום לינה|לימון=Sour?", {"language": "he"})
    )
    assert all(section._sectPr.xpath("w:bidi") for section in document.sections)
    [mixed] = (x for x in document.paragraphs if "Hello" in x.text)
    assert mixed._p.xpath("w:pPr/w:bidi")
    runs = [(run.text, bool(run.font.rtl)) for run in mixed.runs[1:]]
    assert runs == [("ברכה (", True), ("Hello", False), (") נפוצה!", True)]
    assert any(text.endswith("\u200eSour?\u200e") for text in texts(document, "Clue"))


@pytest.mark.parametrize(
    ("language", "clue", "expected"),
    [
        ("de", "Käse", {"w:val": "de-DE"}),
        ("pt_BR", "Queijo", {"w:val": "pt-BR"}),
        ("fa", "پنیر", {"w:bidi": "fa-IR"}),
        ("en", "पनीर", {"w:val": "en-US", "w:bidi": "hi-IN", "w:cs": "Nirmala UI"}),
        ("en", "猫です", {"w:eastAsia": "ja-JP"}),
        ("zh-TW", "貓", {"w:eastAsia": "Microsoft JhengHei"}),
    ],
)
def test_each_script_has_its_language_and_font(word, pets, notices, language, clue, expected):
    styles = word(replace(with_first(pets, clue=clue), language=language)).styles.element
    assert all(value in styles.xpath(f"w:docDefaults//@{name}") for name, value in expected.items())


def test_pictures_are_large_described_and_stored_once(word, pictured):
    document = word(pictured)
    sizes = [(round(x.width.mm), round(x.height.mm)) for x in document.inline_shapes]
    assert sizes == [(22, 22), (44, 22), (22, 22)]
    assert document.element.xpath("//wp:docPr/@descr")[0] == 'A "cat" <asleep>'
    assert texts(document, "Picture Clue")[0] == "\t1\tSee  here"
    photo, drawing = (Image.open(BytesIO(x.blob)) for x in document.part.package.image_parts)
    assert (photo.format, drawing.format, drawing.size) == ("JPEG", "PNG", (720, 360))
    assert drawing.convert("RGB").getpixel((9, 9)) == (255, 0, 0)
    [emoji] = (run for x in document.paragraphs for run in x.runs if run.text == "👶")
    assert emoji.font.size.mm > 18


def test_a_broken_svg_is_named(word, pets):
    broken = Picture(data=b"<svg", media_type="image/svg+xml", width=1, height=1, description="Cat")
    with pytest.raises(InputError, match='picture "Cat" cannot be drawn'):
        word(with_first(pets, pictures=(broken,)))


def test_only_the_key_of_a_word_search_has_rings(word, search):
    assert not word(search).element.xpath("//wp:anchor")
    document = word(with_sheet(search, key=True))
    assert texts(document, "Listed Word") == ["CAT", "COD"]
    assert cells(document.tables[0])[1] == [["X"], ["O"], ["Y"]]
    assert len(document.element.xpath("//wp:anchor//a:moveTo")) == 2


def test_a_wide_grid_turns_the_paper_and_a_wider_one_is_refused(word, notices):
    [section] = word(Grid(2, 63)).sections
    assert section.page_width > section.page_height and "--paper a3" in notices[0].hint
    with pytest.raises(InputError, match=r"(?s)64 columns.* holds 63.*--cols 63"):
        word(Grid(2, 64))


def test_very_long_notes_do_not_squeeze_the_grid(word, pets):
    document = word(replace(pets, notes="Read this first. " * 900))
    assert document.tables[0].rows[0].height == word(pets).tables[0].rows[0].height
    assert document.element.xpath("//w:sectPr/w:type/@w:val")[:2] == ["nextPage", "nextPage"]


def test_a_grid_without_letters_gets_no_key(word, notices):
    document = word(with_sheet(Puzzle.from_grid(Grid(2, 2)), key=True))
    assert len(document.tables) == 1 and "no key" in notices[0].cause


def test_only_a_booklet_has_page_numbers_and_only_with_a_title_a_title_page(word, pets):
    puzzles = [pets, replace(pets, title="", language="de")]
    assert not word(puzzles, title="Term").element.xpath("//w:footerReference | //w:fldSimple")
    untitled, titled = (word(puzzles, booklet=True, title=title) for title in ("", "Term"))
    assert untitled.sections[0].footer._element.xpath("//@w:instr") == ["PAGE"]
    assert not texts(untitled, "Contents Line") and texts(titled, "Contents Line") == [
        "Pets\t",
        "2\t",
    ]
    targets = [x.split()[1] for x in titled.element.xpath("//@w:instr")]
    assert targets == titled.element.xpath("//w:bookmarkStart/@w:name")
    assert "de-DE" in titled.styles.element.xpath("w:style//w:lang/@w:val")


SCHEMA_ORDER = {
    "pPr": "pStyle keepNext keepLines pageBreakBefore widowControl numPr pBdr shd tabs "
    "bidi spacing ind jc outlineLvl rPr sectPr",
    "rPr": "rStyle rFonts b bCs i iCs caps strike noProof vanish color spacing "
    "position sz szCs highlight u shd vertAlign rtl cs lang",
    "tblPr": "tblStyle bidiVisual tblW jc tblInd tblBorders shd tblLayout tblCellMar tblLook",
    "tcPr": "tcW gridSpan vMerge tcBorders shd noWrap tcMar vAlign",
    "sectPr": "headerReference footerReference type pgSz pgMar pgNumType cols vAlign titlePg bidi",
}


def test_properties_are_in_the_order_that_word_demands(word, pets, pictured, search, laid_out):
    emphatic = with_first(pets, emphasis=tuple(Emphasis(0, 2, mark) for mark in Mark))
    hebrew = laid_out("שלום=ברכה|מלון=מקום לינה", {"solution": "שם"}, numbered_solution=True)
    puzzles = [hebrew, emphatic, pictured, search, laid_out("history-40")]
    document = word([with_sheet(x, key=True) for x in puzzles], booklet=True, title="All")
    for tag, order in SCHEMA_ORDER.items():
        found = document.element.xpath(f"//w:{tag}") + document.styles.element.xpath(f"//w:{tag}")
        places = [[order.split().index(x.tag.partition("}")[2]) for x in each] for each in found]
        assert places and all(each == sorted(set(each)) for each in places)
    assert not document.element.xpath("//w:tc[not(*[last()][self::w:p])]")
    assert set(document.element.xpath("//w:pStyle/@w:val")) <= {x.style_id for x in document.styles}


def test_the_command_writes_it(cli, save):
    quiz = save("a.cwf", "[questions]\nIt purrs = cat\nIt moos = cow\n")
    assert cli("generate", quiz, "-o", "a.docx", "--key", "--strict") == (0, "", "")
    assert b"It purrs" in ZipFile(quiz.with_suffix(".docx")).read("word/document.xml")
