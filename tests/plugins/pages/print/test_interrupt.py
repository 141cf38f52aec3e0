import os
import signal
from threading import Event
from types import SimpleNamespace

import pytest

import cwkit
from cwkit_plugins.pages.print.engine import Engine


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_does_not_wait_for_typst(make, monkeypatch, tmp_path):
    released, finished = Event(), Event()

    def draw_slowly(**options):
        """Like native code, take no signal until the work is done."""
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        os.kill(os.getpid(), signal.SIGINT)
        released.wait(10)
        finished.set()
        signal.pthread_sigmask(signal.SIG_SETMASK, before)

    real, slow = Engine.compiler, SimpleNamespace(compile=draw_slowly)

    def compiler(engine, name, **data):
        return slow if name == "sheet.typ" else real(engine, name, **data)

    monkeypatch.setattr(Engine, "compiler", compiler)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        cwkit.write(make(), tmp_path / "sheet.png")
    signal.signal(signal.SIGINT, handler)
    assert not finished.is_set() and not list(tmp_path.iterdir())
    released.set()
