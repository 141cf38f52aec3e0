"""All that the page can ask for, by name: what each request holds, and what answers it."""

from collections.abc import Callable
from typing import Any

from cwkit import limits

from .. import preview
from ..files import exporting, saving, uploads
from ..grids import editing, filling, reviewing, scoring, suggesting
from ..job import Job
from ..studio import Studio
from . import drafting

Action = Callable[[Any, Studio, Job], None]

ACTIONS: dict[str, tuple[type, Action]] = {
    "create": (drafting.Create, drafting.create),
    "reopen": (drafting.Reopen, drafting.reopen),
    "load": (drafting.Load, drafting.load),
    "store": (drafting.Store, drafting.store),
    "recent": (drafting.Recent, drafting.recent),
    "sheet": (preview.Sheet, preview.sheet),
    "tighter": (preview.Sheet, preview.tighter),
    "export": (exporting.Export, exporting.export),
    "save": (saving.Save, saving.save),
    "start": (filling.Start, filling.start),
    "write": (editing.Write, editing.write),
    "toggle": (editing.Toggle, editing.toggle),
    "words": (suggesting.Words, suggesting.words),
    "fill": (filling.Fill, filling.fill),
    "replace": (suggesting.Words, filling.replace_word),
    "review": (reviewing.Review, reviewing.review),
    "survey": (reviewing.Review, reviewing.survey),
    "score": (scoring.Scores, scoring.score),
}

UPLOADS: dict[str, tuple[limits.Limit, Action]] = {
    "picture": (limits.PICTURE_SIZE, uploads.picture),
    "document": (limits.FILE_SIZE, uploads.document),
    "words": (limits.FILE_SIZE, uploads.word_list),
}
