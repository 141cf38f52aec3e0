"""Keeps users' text from acting on a terminal."""

_CONTROLS = [*range(0x20), *range(0x7F, 0xA0)]
_DIRECTION_OVERRIDES = [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_SAFE = {
    **{code: f"\\x{code:02x}" for code in _CONTROLS},
    **dict.fromkeys(_DIRECTION_OVERRIDES, ""),
    **dict.fromkeys(map(ord, "\t\n\r\u2028\u2029"), " "),
}


def printable(text: str) -> str:
    """Return `text` as one line, with its control characters spelt out."""
    return text if text.isprintable() else text.translate(_SAFE)
