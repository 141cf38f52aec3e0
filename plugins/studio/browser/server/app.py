"""The routes, all below the token."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp

from cwkit import InputError, Notice, limits

from ..declarations import declarations, texts
from ..files.uploads import Upload
from ..job import shown
from ..studio import Studio
from .actions import ACTIONS, UPLOADS
from .guard import Guard
from .page_files import page_files
from .requests import Malformed, read_request
from .streaming import stream

_SHOWN_IN_A_TAB = {".pdf": "application/pdf", ".html": "text/html"}
_TAB_POLICY = "connect-src 'none'; form-action 'none'; frame-ancestors 'none'"
"""The player adds a policy of its own, which allows its one script."""


@dataclass(frozen=True, kw_only=True)
class Site:
    """A studio at an address."""

    studio: Studio
    token: str
    port: int
    draft: str
    """The one that the address opens."""
    notices: Sequence[Notice] = ()
    """What there was to say about the opened file."""
    is_stopping: Callable[[], bool] = lambda: False

    def app(self) -> ASGIApp:
        """Return the application."""
        routes = [
            Route("/setup", self._setup),
            Route("/do/{action}", self._do, methods=["POST"]),
            Route("/upload/{kind}", self._upload, methods=["POST"]),
            Route("/pictures/{id}", self._picture),
            Route("/downloads/{id}", self._download),
            Route("/{path:path}", partial(_page_file, page_files())),
        ]
        app = Starlette(
            routes=[Mount(f"/{self.token}", routes=routes)],
            exception_handlers={_Refused: _refusal, ClientDisconnect: _nothing},
        )
        return Guard(app, self.token, self.port)

    async def _setup(self, request: Request) -> Response:
        setup = {
            **declarations(self.studio),
            **texts(request.query_params.getlist("language")),
            "draft": self.draft,
            "notices": list(map(shown, self.notices)),
        }
        return JSONResponse(setup)

    async def _do(self, request: Request) -> Response:
        if (known := ACTIONS.get(request.path_params["action"])) is None:
            raise HTTPException(404)
        body = await _body(request, limits.FILE_SIZE)
        try:
            asked: object = read_request(body, known[0])
        except InputError as error:
            raise _Refused(400 if isinstance(error, Malformed) else 413, error) from None
        return stream(partial(known[1], asked, self.studio), request, self.is_stopping)

    async def _upload(self, request: Request) -> Response:
        if (known := UPLOADS.get(request.path_params["kind"])) is None:
            raise HTTPException(404)
        upload = Upload(request.query_params.get("name", ""), await _body(request, known[0]))
        return stream(partial(known[1], upload, self.studio), request, self.is_stopping)

    def _picture(self, request: Request) -> Response:
        if not re.fullmatch("[0-9a-f]{32}", id := request.path_params["id"]):
            raise HTTPException(404)
        try:
            picture = self.studio.pictures.get(id)
        except InputError as error:
            raise _Refused(404, error) from None
        return Response(picture.data, media_type=picture.media_type)

    def _download(self, request: Request) -> Response:
        if (file := self.studio.downloads.find(request.path_params["id"])) is None:
            raise HTTPException(404, "This file is no longer kept. Make it again in the studio.")
        kind = _SHOWN_IN_A_TAB.get(Path(file.name).suffix) if "show" in request.query_params else ""
        way = "inline" if kind else "attachment"
        headers = {"Content-Disposition": f"{way}; filename*=UTF-8''{quote(file.name)}"}
        headers |= {"Content-Security-Policy": _TAB_POLICY} if kind else {}
        return Response(file.content, 200, headers, kind or "application/octet-stream")


async def _page_file(files: Mapping[str, tuple[bytes, str]], request: Request) -> Response:
    if (file := files.get(request.path_params["path"])) is None:
        raise HTTPException(404)
    return Response(file[0], media_type=file[1])


class _Refused(Exception):
    def __init__(self, status: int, error: InputError) -> None:
        self.response = JSONResponse({"faults": list(map(shown, error.faults))}, status)


def _refusal(_request: Request, error: Exception) -> Response:
    assert isinstance(error, _Refused)
    return error.response


def _nothing(_request: Request, _error: Exception) -> Response:
    return Response(status_code=400)


async def _body(request: Request, limit: limits.Limit) -> bytes:
    """Read no more than the limit, whatever length the request states."""
    body = bytearray()
    try:
        limit.check(int(request.headers.get("content-length", 0)))
        async for chunk in request.stream():
            body += chunk
            limit.check(len(body))
    except InputError as error:
        raise _Refused(413, error) from None
    return bytes(body)
