"""The forms of a letter that count as the same. The player's spelling.js has the same rules."""

from unicodedata import normalize

from cwkit.model.languages import primary_language
from cwkit.model.languages.alphabets import ALPHABETS
from cwkit.model.puzzle import Puzzle
from cwkit.model.spelling import ACCENT, POINTS, graphemes, upper
from cwkit.views.languages import sheet_language

_HEBREW_FINALS = str.maketrans("ךםןףץ", "כמנפצ")
_AS_KATAKANA = {code: code + 0x60 for code in range(0x3041, 0x3097)}


class Forms:
    """A page that holds no answers cannot correct a form, so the marking must accept it."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._language = puzzle.language
        self._own = ALPHABETS.get(primary_language(sheet_language(puzzle)))
        if all(map(str.isascii, puzzle.letters.values())):
            self._own = ""  # the grid was written without accents

    def plain(self, text: str) -> str:
        """Return what is the same for 2 and ₂, か and カ, מ and ם, and N and a foreign Ñ."""
        letters = (
            x if self._own is None or x in self._own else ACCENT.sub("", normalize("NFD", x))
            for x in graphemes(upper(text, self._language))
        )
        bare = POINTS.sub("", normalize("NFKC", "".join(letters)))
        return bare.translate(_HEBREW_FINALS | _AS_KATAKANA)
