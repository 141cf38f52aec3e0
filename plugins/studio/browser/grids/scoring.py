"""Changes to the personal word list."""

from typing import Annotated

from msgspec import Meta, Struct

from cwkit import limits

from ..job import Job
from ..studio import Studio


class Scores(Struct):
    """A request to give words scores, or with `None` to take them off the personal list."""

    changes: dict[str, Annotated[int, Meta(ge=0, le=limits.SCORE.most)] | None]


def score(request: Scores, studio: Studio, job: Job) -> None:
    """Send the lists as they then are, and the changes that would undo these."""
    lists = studio.word_lists
    undoing = lists.set_scores(request.changes) if request.changes else {}
    job.send(undoing=undoing, personal=lists.scores(), names=lists.names())
