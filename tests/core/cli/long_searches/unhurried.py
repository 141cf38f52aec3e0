"""A plugin whose solver sleeps after each fill, so that a search lasts on any machine."""

import os
import time
from pathlib import Path

import cwkit
from cwkit.extension.registry import installed

SECONDS_A_FILL = 0.01


class Unhurried:
    def __init__(self, problem):
        self.search = installed().get(cwkit.Solver).prepare(problem)
        note("indexes")

    def run(self, part, steps, control, *, keep_fills, first_only=False):
        note(f"busy-{os.getpid()}")
        result = self.search.run(part, 1000, control, keep_fills=keep_fills, first_only=True)
        time.sleep(result.fill_count * SECONDS_A_FILL)
        return result


def note(name):
    if not os.environ["NOTES"]:
        return
    with Path(os.environ["NOTES"], name).open("a") as file:
        file.write(f"{os.getpid()}\n")


class Hung:
    def __init__(self, problem):
        note("indexes")
        time.sleep(600)


@cwkit.hookimpl
def cwkit_solvers():
    yield cwkit.Solver("unhurried", None, prepare=Unhurried, priority=-1)
    yield cwkit.Solver("hung", None, prepare=Hung, priority=-1)
    yield cwkit.Solver("broken", None, prepare=lambda problem: 1 / 0, priority=-1)
