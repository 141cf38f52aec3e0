import itertools
import json
import os
import random
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

PATIENCE = 90


class Lab:
    """A folder with a search of a few seconds, and the processes that a test starts in it."""

    KILLED = 1 if sys.platform == "win32" else -signal.SIGKILL

    def __init__(self, folder):
        self.folder, self.processes = folder, []
        pool = ["".join(word) for word in itertools.product("ABCD", repeat=3)]
        words = random.Random(1).sample(pool, 26)
        (folder / "words.txt").write_text("\n".join(words) + "\n")
        (folder / "grid.txt").write_text("...\n" * 3)
        self.expected = sorted(
            "\n".join(rows)
            for rows in itertools.permutations(words, 3)
            if len({*rows, *map("".join, zip(*rows, strict=True))}.intersection(words)) == 6
        )
        site = folder / "site"
        (info := site / "unhurried-1.0.dist-info").mkdir(parents=True)
        (info / "METADATA").write_text("Metadata-Version: 2.1\nName: unhurried\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text("[cwkit]\nunhurried = unhurried\n")
        shutil.copy(Path(__file__).with_name("unhurried.py"), site)
        self.env = {**os.environ, "PYTHONPATH": str(site), "NOTES": str(folder)}
        self.env["DASK_TEMPORARY_DIRECTORY"] = str(folder / "dask")
        self.env.pop("CWKIT_DEBUG", None)

    def spawn(self, module, *args, **options):
        """Start a module in a process group of its own, as a shell does."""
        process = subprocess.Popen(
            [sys.executable, "-m", module, *map(str, args)],
            cwd=self.folder,
            env=self.env,
            start_new_session=True,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **options},
        )
        self.processes.append(process)
        return process

    def fill(self, *flags, solver="unhurried", **options):
        files = "grid.txt", "words.txt"
        return self.spawn("cwkit", "fill", *files, "--solver", solver, *flags, **options)

    def resume(self, *flags):
        """Run to the end with a solver that does not sleep, as a checkpoint allows."""
        return self.finish(self.fill(*flags, solver="backtracking"))

    def finish(self, process):
        out, err = process.communicate(timeout=PATIENCE)
        assert "Traceback" not in err, err
        return process.returncode, out, err

    def wait_for(self, condition):
        end = time.monotonic() + PATIENCE
        while not (value := condition()):
            assert time.monotonic() < end
            time.sleep(0.01)
        return value

    def read(self, name):
        path = self.folder / name
        with suppress(FileNotFoundError, PermissionError):  # on Windows, while it is replaced
            return path.read_text()
        return ""

    def saved(self):
        """Return the number of fills that the checkpoint has."""
        return json.loads(self.read("saved.json") or '{"count": 0}')["count"]

    def wait_for_a_save(self, process):
        before = self.saved()
        self.wait_for(lambda: self.saved() > before or process.poll() is not None)

    def written(self):
        return sorted(self.read("fills.txt").removesuffix("\n").split("\n\n"))

    def close(self):
        for process in self.processes:
            if sys.platform == "win32":
                process.kill()
            elif process.returncode is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
            with process:
                pass


@pytest.fixture
def lab(tmp_path):
    lab = Lab(tmp_path)
    yield lab
    lab.close()
