"""Quizlet's export: a term, a separator and a definition, with no quoting."""

import re
from collections.abc import Sequence

from cwkit import Quiz, ReadOptions, Source
from cwkit.plugin import Match, Table, tidy_answer

from .lists import may_be_answer, mostly, sample, without_markers

_SEPARATORS = ("\t", " - ", " – ", " — ", "::", "=", "|", ";", ",", ":")
_CUSTOM_SEPARATOR = re.compile(r"\w[\w ']{0,60}[-~/\\*+>#@_]")
_BETWEEN_CARDS = ";"

Card = tuple[int, list[str]]


def sniff(source: Source) -> Match:
    """Take lines that one separator splits into two sides, one of which is an answer."""
    lines = sample(source)
    table = _split(source, lines, _SEPARATORS)
    cards = [cells for _, cells in table.rows]
    parted = [cells for cells in cards if sum(bool(cell.strip()) for cell in cells) > 1]
    if table.separator == "\t" and 2 * len(parted) > len(cards):
        return Match.LIKELY
    if len(parted) < 2 or not mostly(len(cells) > 1 for cells in cards[1:]):
        own_separator = lines[1:] and all(map(_CUSTOM_SEPARATOR.match, lines))
        return Match.POSSIBLE if own_separator else Match.NO
    # A comma and a space may be a clue's own, in a line that starts with its answer.
    loose = table.separator in ",;:" and mostly(cells[1].startswith(" ") for cells in parted)
    for side in (0, -1):
        terms = [cells[side][:200] for cells in parted]
        short = 2 * sum(len(tidy_answer(term).split()) == 1 for term in terms) > len(terms)
        plain = not loose or (short and (side == 0 or table.separator == ":"))
        if plain and 2 * sum(map(may_be_answer, terms)) > len(terms):
            return Match.LIKELY
    return Match.NO


def read(source: Source, options: ReadOptions) -> Quiz:
    """Read the cards. The term is the answer, unless only the definitions can be."""
    separators = [options.separator] if options.separator else _SEPARATORS
    table = _split(source, without_markers(source.lines), separators)
    rows = [(line, list(cells)) for line, cells in table.rows]
    if any(cells[0].strip() for _, cells in rows) and not any(cells[1:] for _, cells in rows):
        cause = "it is not clear what parts the terms from their definitions"
        raise source.error(None, cause, 'name it, as in --separator "-"')
    if table.separator != "\t":
        rows = _split_in_two(rows, table.separator)
    return Table(source, _with_continuations(source, rows)).to_quiz(options, answer_first=True)


def _split(source: Source, lines: Sequence[str], separators: Sequence[str]) -> Table:
    """Split into cards, which stand on lines, or all on one line between semicolons."""
    lines = ["" if line.startswith("# ") and "\t" not in line else line for line in lines]
    text = "\n".join(lines)
    inner = [separator for separator in separators if separator != _BETWEEN_CARDS]
    if inner and "\n" not in text.strip() and _BETWEEN_CARDS in text:
        cards = text.strip().replace(_BETWEEN_CARDS, "\n")
        table = Table.from_text(source, cards, inner, quoted=False)
        if sum(len(cells) > 1 for _, cells in table.rows) > 1:
            return Table(source, _on_one_line(table), table.separator)
    return Table.from_text(source, text, separators, quoted=False)


def _on_one_line(table: Table) -> list[Card]:
    """Put back the semicolons that were a definition's own."""
    cards: list[Card] = []
    for _, cells in table.rows:
        if len(cells) == 1 and cards:
            cards[-1][1][-1] += _BETWEEN_CARDS + cells[0]
        else:
            cards.append((1, list(cells)))
    return cards


def _split_in_two(rows: list[Card], separator: str) -> list[Card]:
    """Keep one separator a line: the first, or the last if the answers are on the right."""
    parted = [cells for _, cells in rows if len(cells) > 1]
    left, right = (sum(len(cells[side].split()) for cells in parted) for side in (0, -1))
    plain = [cells for cells in parted if len(cells) == 2]
    on_right = right < left and sum(len(a.split()) - len(b.split()) for a, b in plain) > 0
    cards = []
    for line, cells in rows:
        cut = len(cells) - 1 if on_right else 1
        sides = [separator.join(cells[:cut]), separator.join(cells[cut:])]
        cards.append((line, sides if len(cells) > 1 else cells))
    return cards


def _with_continuations(source: Source, rows: list[Card]) -> list[Card]:
    """Join a definition that goes on for several lines."""
    cards: list[Card] = []
    for line, cells in rows:
        if len(cells) == 1 and len(cells[0].split()) > 1 and cards and len(cards[-1][1]) > 1:
            cards[-1][1][-1] += "\n" + cells[0].strip()
            cause = "this line has no separator, so it is taken as more of the card above"
            source.warn(line, cause, "if it is a card of its own, part its two sides as the others")
        else:
            cards.append((line, cells))
    return cards
