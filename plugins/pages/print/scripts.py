"""Which fonts print each script well, on Linux, macOS and Windows."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import NamedTuple


class Script(NamedTuple):
    """A script that the bundled fonts lack, or print badly."""

    families: str
    """The fonts to use, best first, separated by commas. The first is free, and is recommended."""
    package: str = "fonts-noto-core"
    """Where Debian and Ubuntu have that font."""
    badly_bundled: bool = False
    """Whether typst's own fonts have its letters, in a form that must not be used."""


_HAN = "\u2e80-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff"
_KANA = "\u3041-\u30fa"
_HANGUL = "\u1100-\u11ff\u3130-\u318f\uac00-\ud7ff"
_CJK = {
    "ja": "Noto Sans CJK JP, Noto Sans JP, Hiragino Sans, Yu Gothic, Meiryo, IPAexGothic",
    "ko": "Noto Sans CJK KR, Noto Sans KR, Apple SD Gothic Neo, Malgun Gothic, NanumGothic",
    "zh-hant": "Noto Sans CJK TC, Noto Sans TC, PingFang TC, Heiti TC, Microsoft JhengHei",
    "zh": "Noto Sans CJK SC, Noto Sans SC, PingFang SC, Heiti SC, Microsoft YaHei",
}
_BY_LETTERS = {
    "[\u0600-\u06ff\u0750-\u077f\u08a0-\u08ff\ufb50-\ufdff\ufe70-\ufefc]": Script(
        "Noto Naskh Arabic, Noto Sans Arabic, Amiri, Geeza Pro, Segoe UI, Arial, Tahoma, "
        "Times New Roman, DejaVu Sans, FreeSerif",
        badly_bundled=True,
    ),
    "[\u0900-\u097f]": Script(
        "Noto Serif Devanagari, Noto Sans Devanagari, Kohinoor Devanagari, Devanagari Sangam MN, "
        "Nirmala UI, Mangal, Lohit Devanagari, FreeSerif",
        badly_bundled=True,
    ),
    "[\u0e00-\u0e7f]": Script(
        "Noto Serif Thai, Noto Looped Thai, Noto Sans Thai, Thonburi, Leelawadee UI, Tahoma, Loma",
    ),
    "[\U0001f000-\U0001faff\u2600-\u27bf\u2b50\u231a\u231b\u23e9-\u23fa]": Script(
        "Noto Color Emoji, Noto Emoji, Apple Color Emoji, Segoe UI Emoji, Symbola",
        "fonts-noto-color-emoji",
    ),
}


def scripts_of(letters: Collection[str], language: str) -> dict[str, Script]:
    """Return each letter's script. The language and the other letters decide the Han style."""
    han = Script(_CJK[_han_style("".join(letters), language.lower())], "fonts-noto-cjk")
    korean = Script(_CJK["ko"], han.package)
    known = {f"[{_HANGUL}]": korean, f"[{_HAN}]": han, **_BY_LETTERS}
    return {
        letter: next((known[key] for key in known if re.match(key, letter)), None) or _noto(letter)
        for letter in letters
    }


def families_of(scripts: Iterable[Script]) -> list[str]:
    """Return the scripts' fonts, each once."""
    return list(dict.fromkeys(name for script in scripts for name in script.families.split(", ")))


def _noto(letter: str) -> Script:
    """Noto has a family for nearly every script, and Unicode starts a letter's name with it."""
    if unicodedata.category(letter[0])[0] not in "LM":
        return Script("Noto Sans Symbols2")
    name = unicodedata.name(letter[0], "Latin").partition(" ")[0].title()
    is_european = name in ("Latin", "Greek", "Cyrillic", "Combining", "Modifier")
    return Script("Noto Sans" if is_european else f"Noto Sans {name}")


def _han_style(text: str, language: str) -> str:
    if re.match("zh.*[-_](hant|tw|hk|mo)", language):
        return "zh-hant"
    if language[:2] in _CJK:
        return language[:2]
    if re.search(f"[{_KANA}]", text):
        return "ja"
    return "ko" if re.search(f"[{_HANGUL}]", text) else "zh"
