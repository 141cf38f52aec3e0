"""Plain lines: an answer, a space and its clue."""

from dataclasses import replace

from cwkit import Match, Quiz, ReadOptions, Source, Table, answer_fault, excerpt, parse
from cwkit_flashcards import quizlet
from cwkit_flashcards.lists import mostly, sample, without_markers


def sniff(source: Source) -> Match:
    """Take lines whose first words are answers, and that differ, as those of prose do not."""
    lines = [line.split() for line in sample(source)]
    firsts = [words[0][:200] for words in lines]
    if len(lines) < 2 or not mostly(not answer_fault(word) for word in firsts):
        return Match.NO
    if not mostly(firsts.index(word) == place for place, word in enumerate(firsts)):
        return Match.NO
    if mostly("-" in word for word in firsts):
        return Match.NO  # the hyphen is more likely a separator
    clues = [words[1:] for words in lines if words[1:]]
    if clues and 2 * len(clues) < len(lines):
        return Match.NO  # a word list with some phrases
    return Match.LIKELY if 2 * sum(map(_is_clue, clues)) > len(lines) else Match.POSSIBLE


def _is_clue(words: list[str]) -> bool:
    """Whether the words are more than the rest of a phrase in a word list."""
    return len(words) > 2 or (words[0].istitle() and words[-1].islower())


def read(source: Source, options: ReadOptions) -> Quiz:
    """Read the lines. An answer that stands alone is its own clue."""
    if options.separator:
        return quizlet.read(source, options)
    text = "\n".join([*without_markers(source.lines), ""])
    tree = parse("answer_lines", source, text=text, hint="write an answer, a space and its clue")
    cards = [list(question.scan_values(lambda _: True)) for question in tree.find_data("question")]
    rows = [(card[0].line or 0, [str(card[0]), str(card[-1])]) for card in cards]
    if bare := [card[0] for card in cards if len(card) == 1]:
        more = f" and {len(bare) - 1:,} more have" if bare[1:] else " has"
        cause = f"{excerpt(bare[0])}{more} no clue, so the answer itself is shown"
        source.warn(bare[0].line, cause, "write the clue after the answer and a space")
    if len(rows) > 2 and rows[1][0] - rows[0][0] > 1 == rows[2][0] - rows[1][0]:
        hint = "if the line is a title, start it with #"
        source.warn(rows[0][0], f"{excerpt(rows[0][1][0])} is taken as an answer", hint)
    columns = replace(options, answer_column="1", clue_column="2")
    return Table(source, rows).to_quiz(columns)
