"""Markdown: as a file, and in the clues of a quiz with the option `markup`."""

from contextlib import suppress

import cwkit
from cwkit.generating.preparing import with_rich_clues

DOCUMENTS = (
    "---\na: b\n---\n# *Pets*\n\n| Word | Clue |\n|:-|-:|\n| **cat** | 2*3 \\| `a` |\n| cow\n",
    "Pets\n\n- **cat** (f): It *purrs*<br>H<sub>2</sub>O\n- [ ] __cow__ – ~~moos~~\n",
    "1. Pets\n   - cat\n     - It [purrs][a] ![a](b.png)\n   - cow → <http://a.b>\n\n[a]: b 'c'\n",
    "cat\n: It purrs\n\n  > a lot\n\ncow\n: It moos\n: loudly\n\n```\ncode\n```\n",
    "**cat**  \n&#10; <!-- a -->\n• **cow** - It moos\n\nWho? **owl**\n+---+---+\n| é | 字 |\n",
)


def samples():
    return [text.encode() for text in DOCUMENTS]


def exercise(data):
    """The outcome is an `InputError`, or questions that have their lines and can be written."""
    source = cwkit.Source("quiz.md", data)
    with cwkit.handle_warnings(lambda notice: None), suppress(cwkit.InputError):
        typed = cwkit.Quiz((cwkit.Question("cat", source.text.replace("![", "")),), markup=True)
        check_emphasis(with_rich_clues(typed))
        quiz = cwkit.read(source, format="markdown", options=cwkit.ReadOptions(keeps_bad=True))
        assert all(1 <= question.line <= len(source.lines) for question in quiz.questions)
        check_emphasis(quiz)
        cwkit.export(quiz, "cwf")


def check_emphasis(quiz):
    for question in quiz.questions:
        assert all(0 <= start < end <= len(question.clue) for start, end, _ in question.emphasis)
