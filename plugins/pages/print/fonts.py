"""Finds fonts for all of a sheet's characters, since typst would silently print empty boxes."""

import os
import re
import shutil
import sys
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from cwkit import InputError, Notice
from cwkit.plugin import graphemes

from .engine import Engine, Fonts
from .scripts import Script, families_of, scripts_of

_TEXT_FAMILY = "Libertinus Serif"
_FALLBACK_FAMILIES = ("New Computer Modern", "New Computer Modern Math", "DejaVu Sans Mono")
_SURELY_BUNDLED = re.compile("[\n -~\xa0-\u017f–—‘’‚“”„…€]*")
_NO_GLYPH_ERROR = re.compile(r'the text `"(.*?)"` could not be displayed')
_RUST_ESCAPE = re.compile(r"\\u\{([0-9a-f]+)\}|\\(.)")
_MOST_NAMED = 5


@contextmanager
def choose_fonts(
    texts: Iterable[str], wanted: Sequence[str | Path], language: str, is_large: bool = False
) -> Iterator[Fonts]:
    """Give the fonts for `texts`, or raise an error that names what none of them has.

    The system's fonts are looked at only if the wanted and the bundled ones are not enough.
    """
    unusual = (text for text in texts if not _SURELY_BUNDLED.fullmatch(text))
    letters = {letter for text in unusual for letter in graphemes(text)}
    scripts = scripts_of(sorted(x for x in letters if not _SURELY_BUNDLED.fullmatch(x)), language)
    with ExitStack() as cleanup:
        user_fonts = _UserFonts(cleanup, scripts)
        for font in wanted:
            user_fonts.add(font)
        if is_large:
            user_fonts.add(_large_print_folder())
        fonts = user_fonts.fonts(system=user_fonts.has_system_family)
        missing = _missing(fonts, scripts)
        if missing and not user_fonts.has_system_family:
            fonts = user_fonts.fonts(system=True)
            missing = _missing(fonts, scripts)
        InputError.raise_all(_missing_font_faults(missing, scripts, language))
        yield fonts


def _large_print_folder() -> Path:
    """Return where Atkinson Hyperlegible is, whose letters are hard to take for each other."""
    package = find_spec("fontpkg_atkinson_hyperlegible")
    assert package and package.origin
    return Path(package.origin).with_name("files")


class _UserFonts:
    """The fonts that the user named."""

    def __init__(self, cleanup: ExitStack, scripts: Mapping[str, Script]) -> None:
        self.has_system_family = False
        self._cleanup = cleanup
        self._for_scripts = families_of(scripts.values())
        self._folders: list[Path] = []
        self._first: list[str] = []
        self._fallbacks: list[str] = []

    def add(self, font: str | Path) -> None:
        """Take a file, a folder or a family's name."""
        path = Path(os.path.expanduser(font))  # noqa: PTH111 - pathlib raises for an unknown user
        try:
            if path.is_dir() and str(font):
                self._add_folder(path, path, is_typeface=False)
            elif path.is_file():
                # Typst reads only whole folders, and the file's own may be huge.
                folder = Path(self._cleanup.enter_context(TemporaryDirectory()))
                shutil.copyfile(path, folder / "font.ttf")
                self._add_folder(folder, path, is_typeface=True)
            else:
                self._add_family(str(font))
        except OSError as error:
            cause = f"the font cannot be read: {error.strerror}"
            raise InputError(cause, path=str(font), hint="check what --font names") from None

    def fonts(self, system: bool) -> Fonts:
        """Return the wanted and bundled fonts, with or without the system's."""
        book = typst.Fonts(include_system_fonts=system, font_paths=self._folders)
        present = set(book.families())
        preferred = [*self._first, _TEXT_FAMILY, *self._for_scripts]
        order = [*preferred, *self._fallbacks, *_FALLBACK_FAMILIES]
        return Fonts(book, [family for family in dict.fromkeys(order) if family in present])

    def _add_folder(self, folder: Path, named: Path, is_typeface: bool) -> None:
        """One family becomes the sheet's typeface; a folder of many only fills the gaps."""
        families = sorted(typst.Fonts(False, False, [folder]).families())
        if not families:
            hint = "give --font a .ttf, .otf or .ttc file, or a folder that has some"
            raise InputError("there is no font in it", path=str(named), hint=hint)
        self._folders.append(folder)
        if is_typeface or len(families) == 1:
            suited = [family for family in self._for_scripts if family in families]
            self._first += suited or families
        else:
            self._fallbacks += families

    def _add_family(self, name: str) -> None:
        installed = {family.lower(): family for family in typst.Fonts().families()}
        if name.lower() not in installed:
            close = get_close_matches(name.lower(), installed, n=1)
            hint = f'did you mean "{installed[close[0]]}"?' if close else "check what --font names"
            raise InputError(f'"{name}" is no file, folder or installed font', hint=hint)
        self._first.append(installed[name.lower()])
        self.has_system_family = True


def _missing(fonts: Fonts, scripts: Mapping[str, Script]) -> list[str]:
    needs_own_font = [letter for letter, script in scripts.items() if script.badly_bundled]
    others = [letter for letter, script in scripts.items() if not script.badly_bundled]
    preferred = fonts._replace(families=[x for x in fonts.families if x not in _FALLBACK_FAMILIES])
    return [
        *_without_glyphs(preferred, needs_own_font, fallback=False),
        *_without_glyphs(fonts, others, fallback=True),
    ]


def _without_glyphs(fonts: Fonts, letters: Collection[str], fallback: bool) -> list[str]:
    """Print the letters as PDF/A, the one output in which typst refuses an empty box."""
    if not letters:
        return []
    compiler = Engine(fonts).compiler("coverage.typ", letters=letters, fallback=fallback)
    try:
        compiler.compile(format="pdf", pdf_standards="a-2b", timestamp=0, pdf_tags=False)
    except typst.TypstError as error:
        return [
            _RUST_ESCAPE.sub(lambda escape: escape[2] or chr(int(escape[1], 16)), quoted)
            for quoted in dict.fromkeys(_NO_GLYPH_ERROR.findall(error.diagnostic))
        ]
    return []


def _missing_font_faults(
    missing: Collection[str], scripts: Mapping[str, Script], language: str
) -> Iterator[Notice]:
    """Yield one fault for each font that is needed."""
    missing = [letter for letter in missing if letter.isprintable()] or missing  # not the joiners
    scripts = {**scripts_of(missing, language), **scripts}
    for script in dict.fromkeys(scripts[letter] for letter in missing):
        letters = [letter for letter in missing if scripts[letter] == script]
        first = letters[0][0]
        code = f"U+{ord(first):04X} {unicodedata.name(first, '')}".strip()
        others = "".join(f', "{letter}"' for letter in letters[1:_MOST_NAMED])
        more = f" and {len(letters) - _MOST_NAMED} more" if len(letters) > _MOST_NAMED else ""
        package = f" (the package {script.package})" if sys.platform == "linux" else ""
        remedy = f"install {families_of([script])[0]}{package}"
        if unicodedata.category(first) in ("Co", "Cn"):
            remedy = "take the character out"
        yield Notice(
            f'no font here can print "{letters[0]}" ({code}){others}{more}',
            hint=f"{remedy}, or name a font's file, folder or family with --font",
        )
