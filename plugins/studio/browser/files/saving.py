"""Saves a draft as cwf or JSON, once the user has agreed to all that this would lose."""

import time
from pathlib import Path
from threading import Lock
from typing import Literal

from msgspec import Struct, structs

from cwkit import InputError
from cwkit.plugin import write_files

from ..documents import (
    Document,
    GridDocument,
    Id,
    ListDocument,
    content_digest,
    digest,
)
from ..job import Job, shown
from ..storage.drafts import Draft, SavedFile
from ..studio import Studio
from .exporting import files_of
from .losses import own_losses
from .names import safe_name
from .opening import file_digest

_saving = Lock()


class Save(Struct):
    """A request to save to the draft's file, or under a `name` in the studio's folder."""

    draft: Id
    document: Document
    name: str = ""
    format: Literal["cwf", "json"] = "json"
    consent: str = ""
    """What came with the question that the user has answered. It holds for that question only."""


def save(request: Save, studio: Studio, job: Job) -> None:
    """Send the question that must be answered first, or else the draft's new file."""
    with _saving:
        known = studio.drafts.get(request.draft).file
        path = _target(request, known, studio)
        if not known or known.path != str(path):
            known = SavedFile(str(path), "", "")
        document, format = request.document, path.suffix[1:].lower()
        (_, content), *pictures = _files(document, format, path, studio, job).items()
        losses = [shown(notice) for notice in job.take_notices()]
        reasons = list(own_losses(document, format, studio))
        lost = [*reasons, *(str(loss["cause"]) for loss in losses)]
        if isinstance(document, GridDocument) and reasons:
            lost += document.shelf  # so that each further clue is asked about
        on_disk = file_digest(path)
        danger, consent = _danger(known, on_disk), digest([str(path), on_disk, lost])
        if (danger or not set(lost) <= set(known.accepted)) and request.consent != consent:
            question = {"danger": danger, "reasons": reasons, "losses": losses, "consent": consent}
            job.send(question=question)
            return
        if danger and on_disk:
            backup = studio.backups / f"{time.strftime('%Y-%m-%d %H.%M.%S')} {path.name}"
            write_files({backup: path.read_bytes()})
        new = {path.parent / x: data for x, data in pictures if not (path.parent / x).exists()}
        for folder in {picture.parent for picture in new}:
            folder.mkdir(exist_ok=True)
        write_files({path: content, **new})
        saved = SavedFile(str(path), digest(content), content_digest(document, path), accepted=lost)
        job.send(file=file_view(studio.drafts.bind(request.draft, saved), studio))


def _danger(known: SavedFile, on_disk: str) -> str:
    """Return the key of the text that says what replacing the file would destroy, if anything."""
    if on_disk and on_disk != known.digest:
        return "file_changed" if known.content else "file_exists"
    return "" if known.whole else "file_has_more"


def _target(request: Save, known: SavedFile | None, studio: Studio) -> Path:
    if request.name:
        stem = safe_name(request.name).removesuffix(f".{request.format}")
        return studio.puzzles / f"{stem}.{request.format}"
    if not known or not studio.may_write(Path(known.path)):
        raise InputError("this draft has no file that the studio may write", hint="give it a name")
    return Path(known.path)


def _files(
    document: Document, format: str, path: Path, studio: Studio, job: Job
) -> dict[str, bytes]:
    if isinstance(document, ListDocument) and format == "json":
        document = structs.replace(document, settings={**document.settings, "versions": 1})
    if isinstance(document, ListDocument) and all(row.is_blank for row in document.rows):
        raise InputError("there are no answers yet", hint="type some before you save")
    return files_of(document, format, path.stem, studio, job, beside_pictures=path == studio.file)


def file_view(draft: Draft, studio: Studio) -> dict[str, object] | None:
    """Return what the page shows of a draft's file."""
    if draft.file is None:
        return None
    path = Path(draft.file.path)
    return {
        "name": path.name,
        "path": str(path),
        "writable": studio.may_write(path),
        "current": draft.file.content == content_digest(draft.document, path),
        "outdated": studio.may_write(path) and file_digest(path) not in ("", draft.file.digest),
    }
