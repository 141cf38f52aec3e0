import shutil
from dataclasses import replace
from functools import cache
from io import BytesIO

import pytest
import typst
from pypdf import PdfReader

import cwkit
from cwkit import ExportOptions, Grid, InputError, Puzzle
from cwkit_plugins.pages.print import fonts
from cwkit_plugins.pages.print.scripts import scripts_of

SCRIPTS = [
    ("ねこ猫", "", "Noto Sans CJK JP"),
    ("猫", "", "Noto Sans CJK SC"),
    ("貓", "zh-TW", "Noto Sans CJK TC"),
    ("고양이", "", "Noto Sans CJK KR"),
    ("बिल्ली", "", "Noto Serif Devanagari"),
    ("แมว", "", "Noto Serif Thai"),
    ("قطة", "", "Noto Naskh Arabic"),
    ("பூனை", "", "Noto Sans Tamil"),
]


@cache
def font_files():
    return {font.family: font.path for font in typst.Fonts().fonts() if font.weight == 400}


def font_file(family):
    return font_files().get(family) or pytest.skip(f"needs the font {family}")


def titled(text, language=""):
    return Puzzle.from_grid(Grid(2, 2), title=text, language=language)


def fonts_in(puzzle, *wanted):
    [pdf] = cwkit.export(puzzle, "pdf", options=ExportOptions(fonts=wanted))
    used = PdfReader(BytesIO(pdf)).pages[0]["/Resources"]["/Font"].values()
    return " ".join(font["/BaseFont"] for font in used).lower()


@pytest.fixture
def scans(monkeypatch):
    """Makes this a machine without fonts, and lists the times that they were looked for."""
    real, found = typst.Fonts, []

    def none_installed(include_system_fonts=True, *args, **kwargs):
        found.extend([True] * include_system_fonts)
        return real(False, *args, **kwargs)

    monkeypatch.setattr(typst, "Fonts", none_installed)
    return found


def test_the_bundled_fonts_need_no_scan(scans):
    assert "libertinus" in fonts_in(titled("Việt Ελλάδα Россия עברית → ½ ≤"))
    assert not scans


def test_the_letters_that_are_never_checked_are_bundled():
    letters = list(filter(fonts._SURELY_BUNDLED.fullmatch, map(chr, range(0x2100))))
    with fonts.choose_fonts([], [], "") as bundled:
        assert fonts._without_glyphs(bundled, [*letters, "猫"], fallback=True) == ["猫"]


@pytest.mark.parametrize(("text", "language", "family"), SCRIPTS)
def test_a_system_font_is_found(text, language, family):
    font_file(family)
    assert family.replace(" ", "").lower() in fonts_in(titled(text, language))


@pytest.mark.parametrize(("text", "language", "family"), [*SCRIPTS, ("🦉", "", "Noto Color Emoji")])
def test_a_missing_font_is_named(scans, text, language, family):
    with pytest.raises(InputError) as caught:
        cwkit.export(titled(text, language), "pdf")
    [fault] = caught.value.faults
    assert any(f"U+{ord(letter):04X}" in fault.cause for letter in text)
    assert f"install {family}" in fault.hint
    assert "--font" in fault.hint


@pytest.mark.parametrize("format", ["pdf", "svg", "png"])
@pytest.mark.parametrize("field", ["letters", "labels"])
def test_no_format_prints_an_empty_box(scans, format, field):
    puzzle = replace(titled(""), **{field: {(0, 0): "猫"}})
    with pytest.raises(InputError, match="猫"):
        cwkit.export(puzzle, format, options=ExportOptions(solved=True))


def test_letters_that_are_not_shown_need_no_font(scans):
    assert "libertinus" in fonts_in(replace(titled(""), letters={(0, 0): "猫"}))


@pytest.fixture
def thai_font(tmp_path):
    folder = tmp_path / "my fönts"
    folder.mkdir()
    return shutil.copy(font_file("Noto Serif Thai"), folder), folder


def test_a_font_is_a_file_or_a_folder(thai_font, scans):
    for font in thai_font:
        assert "notoserifthai" in fonts_in(titled("แมว"), font)
    assert not scans


def test_a_family_becomes_the_typeface():
    font_file("Noto Sans")
    assert "libertinus" not in fonts_in(titled("Cats"), "noto sans")


def test_wrong_fonts_are_refused(save, tmp_path, scans):
    for font, cause in [
        (save("notes.ttf", "no font"), "no font in it"),
        (tmp_path, "no font in it"),
        ("Libertinus Sarif", 'did you mean "Libertinus Serif"'),
        ("~no-such-user/font.ttf", "no file, folder or installed font"),
    ]:
        with pytest.raises(InputError, match=cause):
            fonts_in(titled("Cats"), font)


def test_the_language_says_whose_han_characters_they_are():
    assert scripts_of(["猫"], "ja")["猫"].families.startswith("Noto Sans CJK JP")
