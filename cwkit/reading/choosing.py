"""Picks a file's reader by its content and its name."""

from cwkit.errors import InputError
from cwkit.extension.records import Document, Match, Reader
from cwkit.extension.registry import installed
from cwkit.model.grid import Grid
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Quiz
from cwkit.model.words import WordList
from cwkit.notices import warn
from cwkit.source.opening import check_encoding
from cwkit.source.source import Source

Kinds = tuple[type[Document], ...]

KIND_NAMES: dict[type[Document], str] = {
    Quiz: "quiz",
    Grid: "grid",
    Puzzle: "puzzle",
    WordList: "word list",
}
_COMMANDS = {
    Quiz: "`cwkit generate` lays a quiz out",
    Grid: "`cwkit fill` takes the grid first, then the word lists",
    Puzzle: "`cwkit convert` prints or converts a finished puzzle",
    WordList: "`cwkit fill` takes the grid first, then the word lists",
}
_ANY_TEXT = ".txt"


def choose_reader(source: Source, kinds: Kinds = (), format: str | None = None) -> Reader:
    """Return the named reader, or the one that is surest of the content."""
    anything, kinds = not kinds, kinds or tuple(KIND_NAMES)
    if format:
        reader = installed().get(Reader, format)
        if reader.produces not in kinds:
            raise _wrong_kind(source, reader, kinds)
        return reader
    readers = installed().available(Reader)
    match, best = _surest(source, [reader for reader in readers if reader.produces in kinds])
    if match < Match.LIKELY:
        others = [reader for reader in readers if reader.produces not in kinds]
        other_match, other = _surest(source, others)
        if other and (other_match is Match.CERTAIN or (other_match and best is None)):
            raise _wrong_kind(source, other, kinds)
    if best is None or (anything and match is Match.POSSIBLE and _is_foreign(source, best)):
        raise unknown_format(source, kinds)
    return best


def _surest(source: Source, readers: list[Reader]) -> tuple[Match, Reader | None]:
    """Rank by content, extension and priority.

    A reader whose own extension the file has is tried before any mere guess, so that a damaged
    file gets the message of its format.
    """
    ranked = []
    for reader in sorted(readers, key=lambda reader: source.extension not in reader.extensions):
        match = _sniff(reader, source)
        if match is Match.CERTAIN:
            return match, reader
        own = _owns(reader, source)
        if match or own:
            ranked.append(((own, match), match, reader))
    return max(ranked, key=lambda item: item[0])[1:] if ranked else (Match.NO, None)


def _is_foreign(source: Source, reader: Reader) -> bool:
    """Whether the name says that the file is something else, such as a letter or a web page."""
    return source.extension not in ("", _ANY_TEXT, *reader.extensions)


def _owns(reader: Reader, source: Source) -> bool:
    return source.extension in reader.extensions and source.extension != _ANY_TEXT


def _sniff(reader: Reader, source: Source) -> Match:
    try:
        return Match(reader.sniff(source))
    except InputError:
        return Match.NO
    except Exception as error:  # one plugin's fault must not keep the others from the file
        warn(f'the reader "{reader.name}" is passed over: {type(error).__name__}: {error}')
        return Match.NO


def _wanted(kinds: Kinds) -> str:
    *others, last = (KIND_NAMES[kind] for kind in kinds)
    return f"{', '.join(others)} or {last}" if others else last


def _wrong_kind(source: Source, reader: Reader, kinds: Kinds) -> InputError:
    cause = f"this is a {KIND_NAMES[reader.produces]} ({reader.name}), not a {_wanted(kinds)}"
    return source.error(1 if source.head else None, cause, _COMMANDS[reader.produces])


def unknown_format(source: Source, kinds: Kinds) -> InputError:
    """Return the error for a file that no reader takes."""
    if not source.data.strip():
        return source.error(None, "the file is empty", "check that it was saved")
    cause = f"this is no {_wanted(kinds)} in a format that cwkit knows"
    return source.error(None, cause, "`cwkit plugins` lists the readers; --from names one")


def check_choices(format: str | None, encoding: str | None) -> None:
    """Refuse an unknown reader or encoding once, before many files are read with them."""
    check_encoding(encoding)
    if format:
        installed().get(Reader, format)
