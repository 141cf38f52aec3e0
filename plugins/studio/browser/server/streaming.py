"""Runs a job in a thread, and sends each part of its result as a line of JSON."""

import asyncio
import os
import traceback
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import suppress
from threading import Thread

import msgspec
from starlette.requests import Request
from starlette.responses import StreamingResponse

import cwkit
from cwkit import Cancelled, CwkitError, Impossible, Notice

from ..job import Job, shown

_POLL_SECONDS = 0.1


def stream(
    work: Callable[[Job], None], request: Request, is_stopping: Callable[[], bool]
) -> StreamingResponse:
    """Return the response. If the page stops reading it, the job is cancelled."""

    async def lines() -> AsyncIterator[bytes]:
        loop, queue = asyncio.get_running_loop(), asyncio.Queue[bytes]()

        def deliver(parts: dict[str, object]) -> None:
            line = msgspec.json.encode(parts, enc_hook=_plain) + b"\n"
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(queue.put_nowait, line)

        job = Job(deliver)
        Thread(target=lambda: deliver({**_run(work, job), "done": True})).start()
        try:
            line = b""
            while not line.endswith(b'"done":true}\n'):
                if is_stopping() or await request.is_disconnected():
                    return
                with suppress(TimeoutError):
                    yield (line := await asyncio.wait_for(queue.get(), _POLL_SECONDS))
        finally:
            job.cancel()

    return StreamingResponse(lines(), media_type="application/x-ndjson")


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    raise NotImplementedError(type(value).__name__)


def _run(work: Callable[[Job], None], job: Job) -> dict[str, object]:
    """Return the last part: the warnings, or why the job failed."""
    try:
        with cwkit.handle_warnings(job.notices.append):
            work(job)
    except Cancelled:
        return {}
    except CwkitError as error:
        cells = error.cells if isinstance(error, Impossible) else ()
        return {"faults": list(map(shown, error.faults)), "cells": cells}
    except OSError as error:
        return {"faults": [shown(Notice(error.strerror or str(error), error.filename))]}
    except MemoryError:
        return {"faults": [shown(Notice("the memory ran out", hint="try a smaller input"))]}
    except Exception as error:
        if os.environ.get("CWKIT_DEBUG"):
            traceback.print_exc()
        hint = "this is a fault in cwkit; CWKIT_DEBUG=1 shows details for a bug report"
        return {"faults": [shown(Notice(f"{type(error).__name__}: {error}", hint=hint))]}
    return {"notices": list(map(shown, job.take_notices()))}
