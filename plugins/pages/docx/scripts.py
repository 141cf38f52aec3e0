"""Fonts, proofing languages and directions. Word keeps each for three classes of script."""

import locale
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import regex

from cwkit import InputError
from cwkit.plugin import graphemes, primary_language, warn

from .elements import Properties, one_line

# A script, the languages that are written in it with the likeliest first, and a font of Windows.
_COMPLEX = (
    ("Arabic", "ar fa ur", ""),
    ("Hebrew", "he yi", ""),
    ("Devanagari", "hi mr ne", "Nirmala UI"),
    ("Bengali", "bn", "Nirmala UI"),
    ("Tamil", "ta", "Nirmala UI"),
    ("Thai", "th", "Leelawadee UI"),
)
_EAST_ASIAN_FONTS = {
    "ja-JP": "Yu Gothic",
    "ko-KR": "Malgun Gothic",
    "zh-CN": "Microsoft YaHei",
    "zh-TW": "Microsoft JhengHei",
}
_EAST_ASIAN_SCRIPTS = {
    r"\p{Hiragana}|\p{Katakana}": "ja-JP",
    r"\p{Hangul}": "ko-KR",
    r"\p{Han}": "zh-CN",
}
_IS_COMPLEX = regex.compile("[\u0900-\u109f\u1780-\u17ff]")
_FONT_FILES = (".ttf", ".otf", ".ttc", ".otc")


@dataclass(frozen=True, kw_only=True)
class Typeface:
    """A page's fonts and languages. Word takes another font for any letter that they lack."""

    fonts: tuple[tuple[str, str], ...]
    languages: tuple[tuple[str, str], ...]
    width: float
    """Of its letters, relative to Arial's."""
    leading: float
    """From one line to the next, in ems, also in the fonts that usually stand in for it."""

    @property
    def properties(self) -> Properties:
        """What a style says for it."""
        return {"rFonts": dict(self.fonts), "lang": dict(self.languages) or None}


def choose_typeface(text: str, language: str, large_print: bool, family: str) -> Typeface:
    """Return the typeface for a page's text. Verdana's I, l and 1 differ, as beginners need."""
    usual = ("Verdana", 1.16, 1.37) if large_print else ("Arial", 1.0, 1.15)
    latin, width, leading = (family, 1.16, 1.4) if family else usual
    code, tag = primary_language(language), _with_region(language)
    fonts = {"ascii": latin, "hAnsi": latin, "cs": family or "Arial"}
    languages = {}
    for script, codes, font in _COMPLEX:
        if regex.search(rf"\p{{{script}}}", text):
            fonts["cs"] = family or font or "Arial"
            languages["bidi"] = tag if code in codes.split() else _with_region(codes[:2])
            break
    if east_asian := _east_asian_language(text, language):
        fonts["eastAsia"] = family or _EAST_ASIAN_FONTS[east_asian]
        languages["eastAsia"] = east_asian
    if tag and code not in map(primary_language, languages.values()):
        languages["val"] = tag
    return Typeface(
        fonts=tuple(fonts.items()), languages=tuple(languages.items()), width=width, leading=leading
    )


def family_of(fonts: Sequence[str | Path]) -> str:
    """Return the first family that `--font` names. A document can only name it, too."""
    for font in fonts:
        path = Path(font).expanduser()
        if path.is_dir():
            files = (file for file in path.rglob("*") if file.suffix.lower() in _FONT_FILES)
            families = {_family_in(file) for file in files}
            if len(families) == 1:
                return families.pop()
            warn("Word cannot use this folder of fonts", path=str(font), hint="name one family")
        else:
            is_file = path.is_file() or path.suffix.lower() in _FONT_FILES
            return _family_in(path) if is_file else one_line(str(font))
    return ""


def script_runs(text: str, right_to_left: bool) -> Iterator[tuple[str, Properties]]:
    """Cut a text where Word must be told of another direction, or of a complex script.

    Spaces and signs go with the letters around them, or where those differ, with the whole text.
    """
    usual = "rtl" if right_to_left else ""
    if text.isascii() and not right_to_left:
        yield text, {}
        return
    groups = [(kind, "".join(run)) for kind, run in groupby(graphemes(text), _kind)]
    kinds = [usual, *(kind for kind, _ in groups), usual]
    resolved = (
        (kind if kind is not None else before if before == after else usual, run)
        for (kind, run), before, after in zip(groups, kinds, kinds[2:], strict=False)
    )
    for kind, runs in groupby(resolved, lambda pair: pair[0]):
        yield "".join(run for _, run in runs), {kind: True} if kind else {}


def _kind(letter: str) -> str | None:
    direction = unicodedata.bidirectional(letter[0])
    if direction in ("R", "AL"):
        return "rtl"
    return "cs" if _IS_COMPLEX.match(letter) else "" if direction == "L" else None


def _east_asian_language(text: str, language: str) -> str:
    found = [tag for script, tag in _EAST_ASIAN_SCRIPTS.items() if regex.search(script, text)]
    if found and regex.match(r"(?i)zh.*[-_](hant|tw|hk|mo)", language):
        return "zh-TW"
    stated = [tag for tag in _EAST_ASIAN_FONTS if tag[:2] == primary_language(language)]
    return (stated + found)[0] if found else ""


def _with_region(language: str) -> str:
    """Word's dictionaries are those of a country, such as de-DE."""
    parts = regex.fullmatch(r"(?i)([a-z]{2,3})((?:[-_][a-z0-9]{2,8})*)", language)
    if not parts:
        return ""
    if parts[2]:
        return language.replace("_", "-")
    code = parts[1].lower()
    usual = regex.match(rf"{code}_[A-Z]{{2}}", locale.normalize(code))
    return "ar-SA" if code == "ar" else usual[0].replace("_", "-") if usual else code


def _family_in(path: Path) -> str:
    from PIL import ImageFont

    try:
        with path.open("rb") as file:
            return one_line(ImageFont.truetype(file).getname()[0] or "")
    except OSError:
        hint = "name a .ttf or .otf file, or a font's family"
        raise InputError("this font cannot be read", path=str(path), hint=hint) from None
