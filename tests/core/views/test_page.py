from dataclasses import replace

import pytest

import cwkit
from cwkit import Direction, Entry, Grid, Letters, Puzzle, Question, Quiz, Sheet, load_picture
from cwkit.plugin import ClueLine, clue_parts, is_emoji, key_view, page_view, sheet_language


def with_clues(clues, **rest):
    return Puzzle(Grid(1, 1), {}, tuple(Entry((), (), clue) for clue in clues.split("|")), **rest)


def laid_out(answer, clue="A clue", **settings):
    return cwkit.generate(Quiz((Question(answer, clue),), **settings), rows=1)


@pytest.mark.parametrize(
    ("language", "clues"),
    [
        ("de", "Hauptstadt von Bayern|Es bellt|Wo geht die Sonne auf?|Zitrone"),
        ("fr", "Il miaule|Capitale de l’Italie|On y dort|Citron"),
        ("es", "¿Dónde vive el oso?|Capital de Perú|Sirve para cortar el pan|Fruta de los monos"),
        ("pt", "Onde vive o urso?|Capital do Peru|Serve para cortar o pão|Fruta dos macacos"),
        ("it", "Dove vive l'orso?|Capitale della Francia|Serve per tagliare il pane"),
        ("nl", "Hoofdstad van België|Het blaft|Hiermee snijd je brood"),
        ("pl", "Stolica Włoch|Służy do krojenia chleba|Żółty owoc"),
        ("tr", "İtalya'nın başkenti|Sarı bir meyve|Ekmek kesmek için kullanılır"),
        ("ru", "Столица Италии|Жёлтый фрукт|Собака"),
        ("he", "בירת איטליה|פרי צהוב|כלב"),
        ("ar", "عاصمة إيطاليا|فاكهة صفراء|كلب"),
        ("en", "Capital of Italy|It barks|The opposite of hot"),
        ("", "Capital of Italy|Author of Die Zauberflöte|It barks|The French for la mer"),
        ("", "Hund|Katze|Maus"),
        ("", "Wo ist der Hund?|Where is the cat?|Was ist das?|What is this?"),
        ("", "Der Hund"),
        ("", "Huvudstad i Norge|Den är gul och sur|Ett djur som skäller"),
        ("", "Столиця Італії|Жовтий кислий плід|Вона їсть траву"),
        ("", "پایتخت ایتالیا|میوه‌ای که زرد است|سگ"),
        ("", "1 + 1|2 + 2|🦉"),
    ],
)
def test_the_clues_decide_the_language_if_it_is_clear(language, clues):
    assert sheet_language(with_clues(clues)) == language
    assert sheet_language(with_clues(clues, language="sv")) == "sv"


def test_a_guessed_language_changes_no_spelling():
    questions = (
        Question("istasyon", "Tren için bir yer"),
        Question("ip", "Çamaşır için kullanılır"),
    )
    puzzle = cwkit.generate(Quiz(questions))
    assert (page_view(puzzle).language, puzzle.language) == ("tr", "")
    assert "İ" not in puzzle.letters.values()


@pytest.mark.parametrize(
    ("answer", "breaks"),
    [("an e-mail", [(2, False), (3, True)]), ("אב גדה", [(3, False)]), ("don't", [])],
)
def test_word_breaks_are_placed_as_they_are_seen(answer, breaks):
    puzzle = laid_out(answer)
    found = page_view(puzzle).word_breaks
    assert [(each.cell[1], each.hyphen) for each in found] == breaks
    assert all(each.direction is Direction.ACROSS for each in found)
    assert not page_view(replace(puzzle, solid_blocks=True)).word_breaks


def test_small_letters_are_shown_everywhere_but_not_stored():
    sheet = Sheet(letters=Letters.LOWER, word_bank=True)
    puzzle = laid_out("ılık su", language="tr", given="first", sheet=sheet)
    page, key = page_view(puzzle), key_view(puzzle)
    assert (page.grid.squares[0][0].letter, page.bank) == ("ı", ["ılık su"])
    assert (key.lists[0].lines[0].text, puzzle.letters[0, 0]) == ("ılık su", "I")


def test_instructions_replace_the_usual_ones_and_the_name_line_can_go():
    usual = page_view(laid_out("cat", sheet=Sheet(fill_in=True)))
    own = page_view(laid_out("cat", sheet=Sheet(fill_in=True, instructions="Go", name_line=False)))
    assert (usual.instructions, usual.blanks) == ("Fit every word into the grid.", ("Name", "Date"))
    assert (own.instructions, own.blanks) == ("Go", ())


def test_a_picture_stands_at_its_placeholder_or_else_last(image):
    one, two = (load_picture(image(), name) for name in ("one", "two"))
    entry = Entry((), (), "a [one] b", pictures=(one, two))
    parts = clue_parts(ClueLine("1", entry.clue, entries=(entry,)))
    assert parts == [("a ", frozenset()), one, (" b", frozenset()), two]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("🦉", True),
        ("🌧️ + 🏹 ?", True),
        ("🇫🇷", True),
        ("👩‍🚒", True),
        ("3️⃣", True),
        ("It hoots 🦉", False),
        ("→", False),
        ("", False),
    ],
)
def test_only_a_clue_of_emoji_alone_is_large(text, expected):
    assert is_emoji(text) is expected
