"""The requests by which a page keeps its draft and follows the changes of other tabs."""

import time
from itertools import islice
from pathlib import Path
from typing import Literal

from msgspec import Struct

from cwkit import InputError

from ..documents import Document, GridDocument, Id, ListDocument, title_of
from ..files.opening import blank_grid, draft_of
from ..files.saving import file_view
from ..job import Job
from ..storage.drafts import Draft
from ..studio import Studio

_MOST_RECENT = 50
_WAIT_SECONDS = 20
_POLL_SECONDS = 0.05


class Create(Struct):
    """A request for a new draft: of a document, or a blank one of a kind."""

    document: Document | Literal["list", "grid"]


class Load(Struct):
    """A request for a draft. If it is still at the revision `known`, the answer waits a while."""

    id: Id
    known: int = 0


class Store(Struct):
    """A request to change a draft that the page last saw at `revision`."""

    id: Id
    revision: int
    document: Document


class Reopen(Struct):
    """A request for a new draft of a draft's file, as that is now."""

    id: Id


class Recent(Struct):
    """A request for the drafts that were changed last."""


def create(request: Create, studio: Studio, job: Job) -> None:
    """Send the new draft's id."""
    document = request.document
    if isinstance(document, str):
        document = ListDocument() if document == "list" else blank_grid(studio)
    job.send(id=studio.drafts.create(document).id)


def reopen(request: Reopen, studio: Studio, job: Job) -> None:
    """Send the new draft's id."""
    file = studio.drafts.get(request.id).file
    if not file or not studio.may_write(Path(file.path)):
        raise InputError("this draft's file is not the opened one", hint="choose it under Open")
    job.send(id=draft_of(Path(file.path), studio, job.notices).id)


def load(request: Load, studio: Studio, job: Job) -> None:
    """Send the draft."""
    drafts, end = studio.drafts, time.monotonic() + _WAIT_SECONDS
    stamp = drafts.stamp(request.id)
    if drafts.get(request.id).revision == request.known:
        while drafts.stamp(request.id) == stamp and time.monotonic() < end:
            job.check()
            time.sleep(_POLL_SECONDS)
    _send(drafts.get(request.id), studio, job)


def store(request: Store, studio: Studio, job: Job) -> None:
    """Send the new revision, or the whole draft if another tab has changed it."""
    draft, stored = studio.drafts.change(request.id, request.revision, request.document)
    if stored:
        job.send(revision=draft.revision, file=file_view(draft, studio))
    else:
        _send(draft, studio, job)


def _send(draft: Draft, studio: Studio, job: Job) -> None:
    job.send(document=draft.document, revision=draft.revision, file=file_view(draft, studio))


def recent(_request: Recent, studio: Studio, job: Job) -> None:
    """Send a line about each."""
    lines = (
        {
            "id": draft.id,
            "kind": "grid" if isinstance(draft.document, GridDocument) else "list",
            "title": title_of(draft.document),
            "file": file_view(draft, studio),
            "time": changed,
        }
        for draft, changed in studio.drafts.latest()
    )
    job.send(drafts=list(islice((line for line in lines if line["title"]), _MOST_RECENT)))
