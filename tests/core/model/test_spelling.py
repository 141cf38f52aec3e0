import pytest

from cwkit import Accents, answer_fault, spell
from cwkit.model.spelling import enumeration


def cells(text, *args):
    return [cell for word in spell(text, *args) for cell in word]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Straße", "S T R A S S E"),
        ("STRAẞE", "S T R A S S E"),
        ("e\u0301le\u0300ve", "É L È V E"),
        ("Jack-o’-lantern", "J A C K O L A N T E R N"),
        ("St.\xa0Paul", "S T P A U L"),
        ("R&B 2", "R & B 2"),
        ("co\xadop\u200b", "C O O P"),
        ("किताब", "कि ता ब"),
        ("한국", "한 국"),
        ("שלום", "ש ל ו ם"),
    ],
)
def test_one_grapheme_to_a_cell(text, expected):
    assert cells(text) == expected.split()


@pytest.mark.parametrize(
    ("text", "language", "accents", "expected"),
    [
        ("Käse", "", Accents.GERMAN, "KAESE"),
        ("Käse", "", Accents.ASCII, "KASE"),
        ("cœur łódź", "", Accents.ASCII, "COEURLODZ"),
        ("йод किताब", "", Accents.ASCII, "ЙОДकिताब"),
        ("ışık izi", "tr-TR", Accents.KEEP, "IŞIKİZİ"),
        ("izi", "en", Accents.KEEP, "IZI"),
        ("ήλιος", "el", Accents.KEEP, "ΗΛΙΟΣ"),
    ],
)
def test_language_and_accents(text, language, accents, expected):
    assert "".join(cells(text, language, accents)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("New York", "3,4"),
        ("Jack-o'-lantern", "4-1-7"),
        ("o'clock", ""),
        (" -cat- ", ""),
        ("große Not", "6,3"),
        ("rock ' roll", "4,4"),
    ],
)
def test_enumeration(text, expected):
    assert enumeration(text) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a", "two"), ("- -", "two"), ("C++", '"+"'), ("a\x1bb", "U+001B"), ("a" * 101, "100")],
)
def test_impossible_answers(text, cause):
    assert cause in answer_fault(text)
