"""cwkit: lay out, fill, convert and print crosswords.

The names below are the whole public API; docs/api.md explains them. Each is imported on first
use, so that a command pays only for what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cwkit import limits as limits
    from cwkit.checking import Report as Report
    from cwkit.checking import check as check
    from cwkit.cluelists import ClueLine as ClueLine
    from cwkit.cluelists import ClueList as ClueList
    from cwkit.cluelists import clue_lists as clue_lists
    from cwkit.cluelists import spaced_answer as spaced_answer
    from cwkit.cluelists import word_bank as word_bank
    from cwkit.control import Control as Control
    from cwkit.control import Effort as Effort
    from cwkit.converting import convert as convert
    from cwkit.drafting.draft import Draft as Draft
    from cwkit.drafting.placing import Clue as Clue
    from cwkit.errors import Cancelled as Cancelled
    from cwkit.errors import CwkitError as CwkitError
    from cwkit.errors import GaveUp as GaveUp
    from cwkit.errors import Impossible as Impossible
    from cwkit.errors import InputError as InputError
    from cwkit.errors import OutputError as OutputError
    from cwkit.errors import PluginError as PluginError
    from cwkit.features import Feature as Feature
    from cwkit.features import Loss as Loss
    from cwkit.filling.api import count_fills as count_fills
    from cwkit.filling.api import fill as fill
    from cwkit.filling.rules import Repeats as Repeats
    from cwkit.filling.suggesting import Suggestion as Suggestion
    from cwkit.filling.suggesting import suggest as suggest
    from cwkit.generating.versions import generate as generate
    from cwkit.generating.versions import generate_versions as generate_versions
    from cwkit.gridview import Edge as Edge
    from cwkit.gridview import GridView as GridView
    from cwkit.gridview import Square as Square
    from cwkit.gridview import grid_view as grid_view
    from cwkit.hooks import hookimpl as hookimpl
    from cwkit.languages import is_right_to_left as is_right_to_left
    from cwkit.languages import translations as translations
    from cwkit.markup import from_html as from_html
    from cwkit.markup import join_runs as join_runs
    from cwkit.markup import text_runs as text_runs
    from cwkit.markup import to_html as to_html
    from cwkit.model.grid import Cell as Cell
    from cwkit.model.grid import Direction as Direction
    from cwkit.model.grid import Grid as Grid
    from cwkit.model.grid import Slot as Slot
    from cwkit.model.puzzle import Emphasis as Emphasis
    from cwkit.model.puzzle import Entry as Entry
    from cwkit.model.puzzle import Mark as Mark
    from cwkit.model.puzzle import Phrase as Phrase
    from cwkit.model.puzzle import Puzzle as Puzzle
    from cwkit.model.quiz import Accents as Accents
    from cwkit.model.quiz import Question as Question
    from cwkit.model.quiz import Quiz as Quiz
    from cwkit.model.quiz import Style as Style
    from cwkit.model.sheet import Paper as Paper
    from cwkit.model.sheet import Sheet as Sheet
    from cwkit.notices import CwkitWarning as CwkitWarning
    from cwkit.notices import Notice as Notice
    from cwkit.notices import excerpt as excerpt
    from cwkit.notices import handle_warnings as handle_warnings
    from cwkit.notices import warn as warn
    from cwkit.parsing import parse as parse
    from cwkit.parsing import parse_json as parse_json
    from cwkit.problems import FillProblem as FillProblem
    from cwkit.problems import LayoutProblem as LayoutProblem
    from cwkit.problems import Part as Part
    from cwkit.problems import PartResult as PartResult
    from cwkit.problems import PartSearch as PartSearch
    from cwkit.problems import Placement as Placement
    from cwkit.reading import read as read
    from cwkit.records import Exporter as Exporter
    from cwkit.records import ExportOptions as ExportOptions
    from cwkit.records import Generator as Generator
    from cwkit.records import Match as Match
    from cwkit.records import Reader as Reader
    from cwkit.records import ReadOptions as ReadOptions
    from cwkit.records import Runner as Runner
    from cwkit.records import RunnerJob as RunnerJob
    from cwkit.records import Solver as Solver
    from cwkit.records import Workers as Workers
    from cwkit.records import lazy as lazy
    from cwkit.source import Source as Source
    from cwkit.spelling import answer_fault as answer_fault
    from cwkit.spelling import graphemes as graphemes
    from cwkit.spelling import spell as spell
    from cwkit.tables.table import Table as Table
    from cwkit.terminal import printable as printable
    from cwkit.words import WordGroup as WordGroup
    from cwkit.words import WordList as WordList
    from cwkit.writing import export as export
    from cwkit.writing import write as write

__version__ = "0.1.0"

_NAMES_BY_MODULE = {
    "checking": "Report check",
    "cluelists": "ClueLine ClueList clue_lists spaced_answer word_bank",
    "control": "Control Effort",
    "converting": "convert",
    "drafting.draft": "Draft",
    "drafting.placing": "Clue",
    "errors": "Cancelled CwkitError GaveUp Impossible InputError OutputError PluginError",
    "features": "Feature Loss",
    "filling.api": "count_fills fill",
    "filling.rules": "Repeats",
    "filling.suggesting": "Suggestion suggest",
    "generating.versions": "generate generate_versions",
    "gridview": "Edge GridView Square grid_view",
    "hooks": "hookimpl",
    "languages": "is_right_to_left translations",
    "markup": "from_html join_runs text_runs to_html",
    "model.grid": "Cell Direction Grid Slot",
    "model.puzzle": "Emphasis Entry Mark Phrase Puzzle",
    "model.quiz": "Accents Question Quiz Style",
    "model.sheet": "Paper Sheet",
    "notices": "CwkitWarning Notice excerpt handle_warnings warn",
    "parsing": "parse parse_json",
    "problems": "FillProblem LayoutProblem Part PartResult PartSearch Placement",
    "reading": "read",
    "records": (
        "Exporter ExportOptions Generator Match Reader ReadOptions Runner RunnerJob Solver "
        "Workers lazy"
    ),
    "source": "Source",
    "spelling": "answer_fault graphemes spell",
    "tables.table": "Table",
    "terminal": "printable",
    "words": "WordGroup WordList",
    "writing": "export write",
}
_MODULE_OF = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names.split()}

__all__ = ["limits", *sorted(_MODULE_OF)]  # noqa: PLE0604

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "limits":
            return import_module("cwkit.limits")
        if name not in _MODULE_OF:
            raise AttributeError(f"module 'cwkit' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"cwkit.{_MODULE_OF[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__
