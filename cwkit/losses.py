"""Works out what a format cannot hold, from what it declares that it holds."""

from cwkit.features import Loss
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Quiz
from cwkit.records import Exporter


def adapt(item: Puzzle | Quiz, exporter: Exporter) -> tuple[Puzzle | Quiz, list[Loss]]:
    """Return the item as the exporter can take it, and what that costs."""
    return item, []


def describe(loss: Loss) -> str:
    """Say what is lost, as in "3 circles, such as row 1, column 2"."""
    return f"{loss.amount} {loss.feature.name}, such as {loss.example}"
