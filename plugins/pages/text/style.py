"""Terminal columns and colours."""

from typing import NamedTuple

BOLD, DIM, ITALIC, UNDERLINE, STRIKE = "1", "2", "3", "4", "9"

_WORD_COLOURS = (222, 153, 151, 218, 183, 216, 123, 187, 210, 147, 191, 252)  # of xterm's 256
_BLACK_ON = "38;5;16;48;5;{}"


def columns(text: str) -> int:
    """Return how many columns a terminal gives `text`."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def word_colour(word: int) -> str:
    """Return the style of a word of the phrase."""
    return _BLACK_ON.format(_WORD_COLOURS[word % len(_WORD_COLOURS)])


def shade_colour(shade: str) -> str:
    """Return the style for a `#rrggbb` background, lightened so that black stays legible."""
    red, green, blue = (3 + value * 3 // 256 for value in bytes.fromhex(shade[1:7]))
    return _BLACK_ON.format(16 + 36 * red + 6 * green + blue)


class Styler(NamedTuple):
    """Adds escape sequences to text, if the output takes colour."""

    colour: bool

    def __call__(self, text: str, *styles: str) -> str:
        """Return `text` in the styles, which are parameters of the SGR escape sequence."""
        codes = ";".join(filter(None, styles))
        return f"\x1b[{codes}m{text}\x1b[0m" if self.colour and codes and text else text
