"""Makes the pictures, archives, results and requests that oversize.py and scaling.py use."""

import io
import json
import zipfile
import zlib
from base64 import b64encode, encodebytes
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import cwkit
from cwkit.plugin import fingerprint


def picture(format: str, size: tuple[int, int], mode: str = "RGB", **options: Any) -> bytes:
    """Return a picture of one colour, whose file is small whatever its area."""
    from PIL import Image

    file = io.BytesIO()
    Image.new(mode, size).save(file, format, **options)
    return file.getvalue()


def photo(format: str, size: tuple[int, int], mode: str = "RGB") -> bytes:
    """Return a picture of coarse noise, which packs as badly as a photo."""
    from PIL import Image

    noise = Image.merge(mode, [Image.effect_noise((400, 300), 60) for _ in mode])
    file = io.BytesIO()
    noise.resize(size, Image.Resampling.BILINEAR).save(file, format)
    return file.getvalue()


def png_with(kind: bytes, content: bytes, count: int) -> bytes:
    """Return a small PNG with so many more chunks before its pixels."""
    data, body = picture("PNG", (8, 8)), kind + content
    chunk = len(content).to_bytes(4, "big") + body + zlib.crc32(body).to_bytes(4, "big")
    return data[:33] + chunk * count + data[33:]


def drawing(body: str) -> str:
    """Return an SVG file."""
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">{body}</svg>'


def picture_quiz(names: Iterable[str]) -> str:
    """Return a quiz with a question for each picture."""
    answers = "tiger otter stoat raven horse snake eagle moose trout goose".split()  # noqa: SIM905
    lines = (f"![]({name}) = {answers[n % 10]}{n // 10 or ''}\n" for n, name in enumerate(names))
    return f"[questions]\n{''.join(lines)}"


def zipped(files: Mapping[str, str | bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """Return an archive."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def mail(parts: Iterable[bytes]) -> bytes:
    """Return a mail with attachments."""
    head = b"--x\nContent-Transfer-Encoding: base64\n\n"
    body = b"".join(head + encodebytes(part) for part in parts)
    return b"Content-Type: multipart/mixed; boundary=x\n\n" + body + b"--x--\n"


@cache
def class_puzzle() -> cwkit.Puzzle:
    """Return the puzzle that the results are for."""
    quiz = cwkit.read(Path(__file__).with_name("quizzes") / "biology-20.cwf", cwkit.Quiz)
    return cwkit.generate(quiz, control=cwkit.Control(effort=cwkit.Effort.QUICK))


def result(**changes: object) -> str:
    """Return what a pupil hands in, with every fifth letter wrong."""
    puzzle = class_puzzle()
    letters = [puzzle.letters[x] if n % 5 else "X" for n, x in enumerate(puzzle.grid.open_cells)]
    fields = {"version": 1, "puzzle": fingerprint(puzzle), "title": "", "name": "Ann"}
    fields |= {"letters": letters, "phrase": [], "revealed": [], "checks": 0, "found": []}
    content = json.dumps(fields | changes, ensure_ascii=False, separators=(",", ":")).encode()
    digits = b64encode(content + zlib.crc32(content).to_bytes(4, "big")).decode()
    return f"BEGIN CWKIT RESULT\n{digits}\nEND CWKIT RESULT\n"


def list_request(rows: Iterable[Mapping[str, object]], **document: object) -> str:
    """Return a request to the studio about a list."""
    numbered = [{"id": str(n), **row} for n, row in enumerate(rows)]
    return json.dumps({"document": {"kind": "list", "rows": numbered, **document}})


def grid_request(puzzle: cwkit.Puzzle, document: Mapping[str, object] = {}, **rest: object) -> str:
    """Return a request to the studio about a grid."""
    data = json.loads(cwkit.export(puzzle, "json")[0])
    return json.dumps({"document": {"kind": "grid", "puzzle": data, **document}, **rest})
