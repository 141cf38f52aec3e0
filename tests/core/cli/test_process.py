"""The command as a real process: signals, pipes, full disks, odd terminals and bad plugins."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")

QUIZ = str(Path(__file__).parents[3] / "examples/weather.cwf")
GENERATE = ["generate", QUIZ, "--effort", "quick"]
STALLING_PLUGIN = """
import sys, time
from cwkit import *

def stall(*args):
    print("stalled", file=sys.stderr, flush=True)
    for _ in range(600):  # a signal that comes just before a sleep does not end it
        time.sleep(0.1)

@hookimpl
def cwkit_readers():
    yield Reader("stall", stall, sniff=lambda source: Match.NO, produces=Quiz)

@hookimpl
def cwkit_generators():
    yield Generator("stall", stall, priority=-1)

@hookimpl
def cwkit_exporters():
    yield Exporter("stall", stall, holds=~Feature(0), extensions=(".stall",))
"""


@pytest.fixture
def start(tmp_path, tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    (site / "stalling.py").write_text(STALLING_PLUGIN)
    (info := site / "stalling-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: stalling\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[cwkit]\nstalling = stalling\n")

    def call(*args, env=(), **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        env = {**os.environ, "PYTHONPATH": str(site), **dict(env)}
        command = [sys.executable, "-m", "cwkit", *args]
        return subprocess.Popen(command, cwd=tmp_path, env=env, **options)

    return call


def finish(process):
    out, err = process.communicate(timeout=50)
    assert b"Traceback" not in err and b"Exception" not in err, err
    return process.returncode, out, err


@posix_only
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize(
    "phase", [["--from", "stall"], ["--generator", "stall"], ["-o", "a.stall"]]
)
def test_an_interrupt_in_any_phase_exits_130_and_leaves_no_file(start, tmp_path, phase, how):
    process = start(*GENERATE, "-o", "a.json", *phase)
    assert process.stderr.readline() == b"stalled\n"
    process.send_signal(how)
    assert finish(process)[0] == 130
    assert not list(tmp_path.iterdir())


def test_a_plugin_that_hangs_past_the_time_is_ended(start, tmp_path):
    code, _, err = finish(start(*GENERATE, "--generator", "stall", "--time", "0.1", "-o", "a.json"))
    assert code == 3 and b"did not stop" in err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("args", [GENERATE, ["plugins"]])
def test_a_closed_pipe_ends_quietly(start, args):
    reading, writing = os.pipe()
    os.close(reading)
    process = start(*args, stdout=writing)
    os.close(writing)
    assert finish(process) == (141, None, b"")


@posix_only
def test_a_full_disk_keeps_the_old_file(start, save, tmp_path):
    import resource

    old = save("a.json", "old")
    shrink = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))  # noqa: E731
    env = {"PYTHONDONTWRITEBYTECODE": "1"}
    code, _, err = finish(start(*GENERATE, "-o", "a.json", preexec_fn=shrink, env=env))
    assert code == 2 and b"a.json: cannot be written" in err
    assert list(tmp_path.iterdir()) == [old] and old.read_text() == "old"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("args", [GENERATE, ["plugins"]])
def test_a_full_standard_output_is_an_error(start, args):
    with Path("/dev/full").open("wb") as full:
        code, _, err = finish(start(*args, stdout=full))
    assert code == 2 and b"standard output: cannot be written" in err


@pytest.mark.parametrize(
    "env",
    [
        {"LC_ALL": "C"},
        {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        {"PYTHONIOENCODING": "cp1252"},
    ],
)
def test_the_locale_changes_no_result(start, save, tmp_path, env):
    save("mon élève.cwf", "[questions]\nКот = кошка\nMilk = молоко\nstray ☃\n")
    args = ["generate", "mon élève.cwf", "--solved", "-s", "око", "--title", "Füße"]
    expected = finish(start(*args))[1]
    code, out, _ = finish(start(*args, "-o", "-", "-o", "schön.txt", env=env))
    assert (code, out, (tmp_path / "schön.txt").read_bytes()) == (0, expected, expected)
    assert finish(start("generate", "--help", env=env))[0] == 0


def test_completion_offers_commands_and_plugins(start):
    def offers(*words):
        env = {
            "_CWKIT_COMPLETE": "complete_bash",
            "COMP_WORDS": " ".join(["cwkit", *words]),
            "COMP_CWORD": str(len(words)),
        }
        return finish(start(env=env))[1].split()

    assert offers("gen") == [b"generate"]
    assert offers("generate", "--generator", "sta") == [b"stall"]
