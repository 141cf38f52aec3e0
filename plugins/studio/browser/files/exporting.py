"""Makes files of a document, and says what each would lose."""

import zipfile
from dataclasses import replace
from io import BytesIO
from pathlib import PurePosixPath

from msgspec import Struct

import cwkit
from cwkit import ExportOptions, InputError, Notice, Puzzle, Question, Quiz
from cwkit.plugin import Exporter, excerpt

from ..documents import Document, ListDocument, Row, Value, digest, read_puzzle, title_of
from ..job import Job, shown
from ..lists.layouts import all_versions, lay_out
from ..lists.quizzes import quiz_of
from ..studio import Studio
from .losses import own_losses
from .names import safe_name

_PICTURE_EXTENSIONS = {"image/png": ".png", "image/jpeg": ".jpg", "image/svg+xml": ".svg"}
_LONGEST_TITLE = 60


class Export(Struct):
    """A request for a file."""

    document: Document
    format: str
    solved: bool = False
    options: dict[str, Value] = {}
    """The exporter's own."""


def exporters() -> dict[str, Exporter]:
    """Return those that can be used, by name."""
    records = (each.record for each in cwkit.list_plugins(Exporter))
    return {x.name: x for x in records if isinstance(x, Exporter) and not x.unavailable}


def export(request: Export, studio: Studio, job: Job) -> None:
    """Send the losses, and the address of the file. Several files come as one archive."""
    stem = safe_name(title_of(request.document)[:_LONGEST_TITLE])
    options = {
        f"{request.format}.{name}": value
        for name, value in request.options.items()
        if value not in (None, "")
    }
    with cwkit.plugin_options(options):
        files = files_of(request.document, request.format, stem, studio, job, solved=request.solved)
    name, content = next(iter(files.items())) if len(files) == 1 else (f"{stem}.zip", _zip(files))
    address = f"downloads/{studio.downloads.add(name, content)}"
    losses = list(map(shown, job.take_notices()))
    reasons = list(own_losses(request.document, request.format, studio))
    job.notices.clear()
    job.send(name=name, address=address, losses=losses, reasons=reasons)


def files_of(
    document: Document,
    format: str,
    stem: str,
    studio: Studio,
    job: Job,
    *,
    solved: bool = False,
    beside_pictures: bool = False,
) -> dict[str, bytes]:
    """Return the files by their relative paths, the main one first. Losses and faults are warnings.

    A cwf file gets copies of its pictures, but for those that it will stand `beside`.
    """
    exporter = exporters().get(format)
    if exporter is None:
        raise InputError(f"there is no format called {excerpt(format)}")
    pictures: dict[str, bytes] = {}
    items: Quiz | list[Puzzle]
    if not isinstance(document, ListDocument):
        items = [read_puzzle(document.puzzle)]
    elif exporter.takes is Quiz:
        items = quiz_of(document, studio)
        if format == "cwf":
            rows = (row for row in document.rows if not row.is_blank)
            folder = f"{safe_name(stem)}-pictures"
            named = (
                _naming_pictures(question, row, folder, pictures, beside_pictures)
                for question, row in zip(items.questions, rows, strict=True)
            )
            items = replace(items, questions=tuple(named))
    else:
        result = lay_out(document, studio, job)
        items = all_versions(result, document.seed, job)
        job.notices[:] = [Notice(f"left out: {fault.cause}") for fault in result.faults]
    if isinstance(items, list) and format != "json":
        job.notices += cwkit.check(items[0]).problems
    contents = cwkit.export(items, format, options=ExportOptions(solved=solved))
    extension = next(iter(exporter.extensions), f".{format}")
    names = [f"{stem}{f'-{n}' * (n > 1)}{extension}" for n in range(1, len(contents) + 1)]
    return dict(zip(names, contents, strict=True)) | pictures


def _naming_pictures(
    question: Question, row: Row, folder: str, files: dict[str, bytes], beside: bool
) -> Question:
    """Put `![description](path)` in each picture's place, and add the new pictures to `files`."""
    done, rest = "", question.clue
    sources = {each.id: each.source for each in row.pictures if beside}
    for picture in question.pictures:
        id = digest(picture.data)
        if not (path := sources.get(id)):
            path = str(PurePosixPath(folder, id[:12] + _PICTURE_EXTENSIONS[picture.media_type]))
            files[path] = picture.data
        before, _, rest = rest.partition(picture.placeholder)
        done += f"{before}![{picture.description}]({path})"
    return replace(question, clue=done + rest, pictures=())


def _zip(files: dict[str, bytes]) -> bytes:
    content = BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()
