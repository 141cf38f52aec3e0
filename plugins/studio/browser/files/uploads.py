"""Files that are dropped on the page, or chosen there."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cwkit import CwkitError, load_picture

from ..job import Job
from ..studio import Studio
from .names import safe_name
from .opening import open_file


class Upload(NamedTuple):
    """A file from the browser, whose name is only a suggestion."""

    name: str
    content: bytes


def picture(upload: Upload, studio: Studio, job: Job) -> None:
    """Send the id of the picture."""
    job.send(picture=studio.pictures.add(load_picture(upload.content)))


def document(upload: Upload, studio: Studio, job: Job) -> None:
    """Send the document that a quiz, grid or puzzle makes."""
    with _as_file(upload, studio, job) as path:
        job.send(document=open_file(path, studio, job.notices)[0])


def word_list(upload: Upload, studio: Studio, job: Job) -> None:
    """Keep a word list, and send its name and length."""
    with _as_file(upload, studio, job) as path:
        name, length = studio.word_lists.add(path)
        job.send(name=name, length=length)


@contextmanager
def _as_file(upload: Upload, studio: Studio, job: Job) -> Iterator[Path]:
    """Give the upload a folder of its own, so that a picture that it names is found nowhere."""
    name = safe_name(upload.name)
    with TemporaryDirectory(dir=studio.folder, prefix=".upload-") as folder:
        path = Path(folder, name)
        path.write_bytes(upload.content)
        try:
            yield path
        except CwkitError as error:
            error.faults = tuple(fault._replace(path=name) for fault in error.faults)
            raise
        finally:
            job.notices[:] = [notice._replace(path=name) for notice in job.notices]
