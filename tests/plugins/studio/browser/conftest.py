"""A studio whose actions are called directly, and one that runs as the command does."""

import os
import shlex
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import msgspec
import pytest

import cwkit
from cwkit_plugins.studio.browser.files.opening import first_draft
from cwkit_plugins.studio.browser.files.uploads import Upload
from cwkit_plugins.studio.browser.job import Job
from cwkit_plugins.studio.browser.server.actions import ACTIONS, UPLOADS
from cwkit_plugins.studio.browser.studio import Studio

EXAMPLES = Path(__file__).parents[4] / "examples"
PYTHON = shlex.split(os.environ.get("CWKIT_STUDIO_PYTHON", "")) or [sys.executable]
"""`make test-windows` names Windows' Python, so that a browser on Linux can meet its studio."""


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class Desk:
    """Asks as the page does, in plain JSON values. A refusal is raised."""

    def __init__(self, folder, file):
        self.studio, self.notices = Studio(file, folder), []
        draft = first_draft(self.studio, self.notices)
        self.id, self.document = draft.id, as_json(draft.document)

    def run(self, action, request):
        self.parts = []
        job = Job(lambda part: self.parts.append(as_json(part)))
        with cwkit.handle_warnings(job.notices.append):
            action(request, self.studio, job)
        answer = {name: value for part in self.parts for name, value in part.items()}
        return answer | {"notices": job.take_notices()}

    def ask(self, name, /, **request):
        kind, action = ACTIONS[name]
        whole = {"document": self.document, "draft": self.id, **request}
        return self.run(action, msgspec.json.decode(msgspec.json.encode(whole), type=kind))

    def change(self, name, **request):
        self.document = self.ask(name, **request)["document"]

    def upload(self, kind, name, content):
        data = content if isinstance(content, bytes) else content.encode()
        return self.run(UPLOADS[kind][1], Upload(name, data))

    def sheet(self, **request):
        answer = self.ask("sheet", **request)
        self.document |= {name: answer[name] for name in ("layout", "pins") if name in answer}
        return answer

    def type(self, *pairs, **settings):
        rows = self.document["rows"]
        for pair in pairs:
            answer, _, clue = pair.partition("=")
            rows.append({"id": f"r{len(rows) + 1}", "answer": answer, "clue": clue})
        self.document["settings"] |= settings
        return self.sheet()

    def export(self, format, **request):
        answer = self.ask("export", format=format, **request)
        file = self.studio.downloads.find(answer["address"].removeprefix("downloads/"))
        return file, [loss["cause"] for loss in answer["losses"]]

    @property
    def rows(self):
        """The grid's rows, parted by spaces."""
        puzzle = (self.document.get("layout") or self.document)["puzzle"]
        return " ".join("".join(text or "." for text in row) for row in puzzle["rows"])


@pytest.fixture
def desk(tmp_path):
    return lambda file=None: Desk(tmp_path / "data", file)


@pytest.fixture
def example(save):
    """Copies one of the examples into the test's folder."""
    return lambda name: save(name, (EXAMPLES / name).read_bytes())


class Server:
    def __init__(self, folder, *args):
        command = [*PYTHON, "-m", "cwkit", "studio", "--no-browser", *map(str, args)]
        self.folder = folder
        self.process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env={**os.environ, "CWKIT_DATA": str(folder), "CWKIT_DEBUG": "1"},
        )
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.process.communicate()[1]
        self.port, self.path = urlsplit(self.address).port, urlsplit(self.address).path

    def kill(self):
        if self.process.returncode is None:
            self.process.kill()
            assert "Traceback" not in (said := self.process.communicate()[1]), said


@pytest.fixture
def serve(tmp_path):
    """Starts `cwkit studio ARGS`, always with the same data folder."""
    servers = []

    def call(*args):
        servers.append(Server(tmp_path / "data", *args))
        return servers[-1]

    yield call
    for server in servers:
        server.kill()
