"""Decodes text that is in a code page, wholly or on some lines, and says what it assumed."""

import codecs
import re
from collections.abc import Callable

from cwkit.notices import excerpt
from cwkit.source.codepages import ASIAN, Reading, is_plainly_western, readings

Warn = Callable[[int | None, str, str], None]
"""Takes a line, a cause and a hint."""

_MOST_RIVALS = 3
_TWO_BYTE_CHARACTERS = re.compile(rb"(?:[\x00-\x7f]|[\xc2-\xdf][\xa1-\xbf])*+")
# In Windows-1252, one of Ç to ß before an ellipsis, a quote, a dash or a space
_WESTERN_PAIR = re.compile(rb"[\xc7-\xcd\xd2-\xdf][\x85\x92-\x94\x96\x97\xa0\xab\xbb]")


def decode_legacy(data: bytes, warn: Warn) -> str | None:
    """Return the text in its likeliest code page, or `None` if it is plausible in none."""
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    legacy = {n: line for n, line in enumerate(lines, 1) if not _is_utf8(line)}
    found = readings(b"".join(legacy.values()))
    if not found:
        return None
    encoding, first = found[0].encoding, min(legacy)
    if encoding in ASIAN:
        # Their short words can pass for UTF-8, but only as characters of two bytes.
        legacy |= {n: x for n, x in enumerate(lines, 1) if _TWO_BYTE_CHARACTERS.fullmatch(x)}
    texts = [
        x.decode(encoding if n in legacy else "utf-8", "replace") for n, x in enumerate(lines, 1)
    ]
    mixed = any(not line.isascii() for n, line in enumerate(lines, 1) if n not in legacy)
    if mixed or not is_plainly_western(found):
        word, others = _sample(found)
        line = next((n for n in legacy if word in texts[n - 1]), first)
        reading = f"{encoding}, which gives {excerpt(word)}"
        if mixed:
            cause = f"the file mixes two encodings: lines that are not UTF-8 are read as {reading}"
            hint = "if that is wrong, type those lines again; --encoding names one for all lines"
        else:
            cause = f"the encoding is not UTF-8, and is taken to be {reading}"
            hint = f"save it as UTF-8, or give --encoding {', or '.join([encoding, *others])}"
        warn(line, cause, hint)
    return "".join(texts)


def _is_utf8(line: bytes) -> bool:
    """Whether a line is UTF-8, and not just by chance, as CAFÉ’S is in Windows-1252."""
    if line.isascii():
        return True
    try:
        text = line.decode()
    except UnicodeDecodeError:
        return False
    return not all(_WESTERN_PAIR.fullmatch(x.encode()) for x in text if not x.isascii())


def _sample(found: list[Reading]) -> tuple[str, list[str]]:
    """Pick a word that tells the likeliest readings apart, and show it in the others."""
    spellings = list(zip(*(reading.words for reading in found[: 1 + _MOST_RIVALS]), strict=False))
    word, *others = next((x for x in spellings if x[1:] and x[0] != x[1]), spellings[0])
    pairs = zip(found[1:], others, strict=False)
    return word, [f"{x.encoding} for {excerpt(other)}" for x, other in pairs if other != word]
