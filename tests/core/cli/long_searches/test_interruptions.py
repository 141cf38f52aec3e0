import os
import random
import signal
import time
from contextlib import suppress

import pytest

RESUMABLE = ["--all", "-o", "fills.txt", "--checkpoint", "saved.json"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals, limits or a terminal")


def test_a_client_killed_at_random_moments_loses_and_doubles_nothing(lab):
    chance, kills = random.Random(6), 0
    for _ in range(6):
        process = lab.fill(*RESUMABLE, "-j", chance.randint(1, 2))
        lab.wait_for_a_save(process)
        time.sleep(chance.uniform(0, 0.25))
        process.kill()
        kills += lab.finish(process)[0] == lab.KILLED
    assert kills >= 3
    assert lab.resume(*RESUMABLE)[0] == 0
    assert lab.written() == lab.expected
    assert lab.saved() == len(lab.expected)


@posix_only
def test_ctrl_c_and_sigterm_save_all_that_was_written(lab):
    for number in (signal.SIGINT, signal.SIGTERM):
        process = lab.fill(*RESUMABLE, "-j", 1)
        lab.wait_for_a_save(process)
        process.send_signal(number)
        code, _, err = lab.finish(process)
        assert (code, "the same command resumes it" in err) == (130, True)
        assert 0 < lab.saved() == len(lab.written()) < len(lab.expected)
    assert lab.resume(*RESUMABLE)[0] == 0
    assert lab.written() == lab.expected


@posix_only
@pytest.mark.parametrize(
    ("flags", "room", "file"),
    [(RESUMABLE, 4000, "fills.txt"), (["--count", *RESUMABLE[3:]], 500, "saved.json")],
)
def test_a_disk_that_fills_up_loses_nothing(lab, flags, room, file):
    import resource

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    lab.env |= {"NOTES": "", "PYTHONDONTWRITEBYTECODE": "1"}  # no other file may be cut short
    code, _, err = lab.finish(lab.fill(*flags, "-j", 2, preexec_fn=limit_files))
    assert (code, f"{file}: cannot be written" in err) == (2, True)
    assert not list(lab.folder.glob(".cwkit*"))
    code, out, _ = lab.resume(*flags)
    assert (code, lab.saved()) == (0, len(lab.expected))
    assert int(out) == len(lab.expected) if out else lab.written() == lab.expected


@posix_only
@pytest.mark.parametrize("solver", ["unhurried", "hung"])
def test_ctrl_c_without_a_checkpoint_leaves_no_file(lab, solver):
    process = lab.fill("--all", "-o", "fills.txt", "-j", 1, solver=solver)
    lab.wait_for(lambda: lab.read("indexes"))
    process.send_signal(signal.SIGINT)
    assert lab.finish(process)[0] == 130
    assert not [*lab.folder.glob("fills*"), *lab.folder.glob(".cwkit*")]


def test_a_hung_solver_is_left_behind_when_the_time_is_up(lab):
    assert lab.finish(lab.fill("--count", "--time", 0.1, solver="hung"))[:2] == (3, "")


def test_a_closed_pipe_ends_the_search_quietly(lab):
    process = lab.fill("--all", "-j", 2)
    assert len(process.stdout.readline()) == len("ABC\n")
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == ("", 141)


@posix_only
def test_a_terminal_shows_the_share_done_and_the_time_left(lab):
    ours, theirs = os.openpty()
    lab.env |= {"TERM": "xterm", "COLUMNS": "100"}
    process = lab.fill("--count", "-j", 3, stderr=theirs)
    os.close(theirs)
    shown = b""
    with suppress(OSError), os.fdopen(ours, "rb", buffering=0) as terminal:
        while more := terminal.read(4096):
            shown += more
    assert int(process.stdout.read()) == len(lab.expected)
    assert all(part in shown for part in (b"Filling", b"%", b"0:00:"))
