"""Starts the studio: opens the file, takes a port, tells the browser, and serves until stopped."""

import os
import socket
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from secrets import token_urlsafe
from threading import Thread

from cwkit import InputError, Notice
from cwkit.plugin import warn, write_files

from ..files.opening import first_draft
from ..studio import Studio

_HOST = "127.0.0.1"


def run(file: Path | None, port: int | None, *, opens_browser: bool) -> None:
    """Serve until Ctrl-C."""
    studio, notices = Studio(file), list[Notice]()
    draft = first_draft(studio, notices)
    with _listen(port, studio.folder / "port") as listener:
        token, port = token_urlsafe(24), listener.getsockname()[1]
        address = f"http://{_HOST}:{port}/{token}/"
        print(address, flush=True)
        print("The studio is at this address. Ctrl-C stops it; your work is kept.", file=sys.stderr)
        for notice in notices:
            warn(notice.cause, path=notice.path, line=notice.line, hint=notice.hint)
        if opens_browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()

        # Imported while the browser starts. Its first request waits at the socket.
        import uvicorn

        from .app import Site

        site = Site(
            studio=studio,
            token=token,
            port=port,
            draft=draft.id,
            notices=notices,
            is_stopping=lambda: server.should_exit,
        )
        config = uvicorn.Config(
            site.app(),
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        server = uvicorn.Server(config)
        server.run([listener])


def _listen(port: int | None, memory: Path) -> socket.socket:
    """Prefer the last port. The browser keeps its language and any unsent edits by the port."""
    if port is not None:
        try:
            return socket.create_server((_HOST, port))
        except OSError as error:
            cause = f"port {port} cannot be used: {os.strerror(error.errno or 0).lower()}"
            raise InputError(cause, hint="choose another, or leave out --port") from None
    with suppress(OSError, ValueError, OverflowError):
        return socket.create_server((_HOST, int(memory.read_text())))
    listener = socket.create_server((_HOST, 0))
    write_files({memory: f"{listener.getsockname()[1]}\n".encode()})
    return listener
