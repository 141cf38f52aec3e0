"""What the native generator promises beyond the contract."""

import math
import signal
import subprocess
import sys
from textwrap import dedent

import pytest

from cwkit import Control, Effort, Impossible, InputError, Style

kernel = pytest.importorskip("cwkit_plugins.generators.native._kernel")

ARGUMENTS = {
    "words": ["CAT", "COW"],
    "phrase": "",
    "barred": False,
    "max_rows": 10,
    "max_cols": 10,
    "seed": 0,
    "effort": 100,
    "seconds": None,
    "threads": False,
    "report": lambda share: None,
}


@pytest.mark.parametrize("style", [Style.BLOCKS, Style.BARS])
def test_the_number_of_jobs_does_not_change_the_layout(native, made_up, style):
    one, two = (
        native(made_up(25), Control(effort=Effort.QUICK, jobs=jobs), style=style) for jobs in (1, 2)
    )
    assert one == two


def test_a_ring_of_four_words_is_found(native):
    layout = native("CART CODE TALK ECHK")
    assert (layout.area, layout.crossings) == (16, 4)


def test_bars_allow_a_full_word_square(native):
    layout = native("BAT ORE WED BOW ARE TED", Control(), style=Style.BARS)
    assert (layout.area, layout.crossings) == (9, 9)


@pytest.mark.parametrize(("style", "cells_per_letter"), [(Style.BLOCKS, 1.68), (Style.BARS, 0.92)])
def test_layouts_are_tight(native, made_up, style, cells_per_letter):
    words = made_up(50)
    assert native(words, style=style).area <= cells_per_letter * len("".join(words))


def test_five_hundred_words_make_one_piece_past_64_cells_a_side(native, made_up):
    layout = native(made_up(500), Control(seconds=0.2))
    assert layout.pieces == 1
    assert layout.well_shaped
    assert max(layout.rows, layout.cols) > 64


@pytest.mark.parametrize("style", [Style.BLOCKS, Style.BARS])
def test_limits_as_tight_as_a_free_search_reaches_are_met(native, made_up, style):
    free = native(made_up(11), style=style)
    limited = native(
        made_up(11), Control(seed=1), style=style, max_rows=free.cols, max_cols=free.rows
    )
    assert limited.pieces == 1


def test_words_stand_apart_rather_than_miss_the_limits(native):
    assert native("ABCDEF AGHIJK", max_rows=3, max_cols=6).pieces == 2


def test_too_few_cells_are_proved_impossible(native):
    with pytest.raises(Impossible, match="at least 10 cells"):
        native("ABC DEF GHI AJ", max_rows=3, max_cols=3)


def test_words_that_no_grid_could_hold_are_refused_without_a_search(native):
    with pytest.raises(InputError, match="side of a grid"):
        native(["AB" * 50] * 2000)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
def test_ctrl_c_reaches_the_search(native, made_up):
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.05)
        with pytest.raises(KeyboardInterrupt):
            native(made_up(100), Control(seconds=3600))
    finally:
        signal.signal(signal.SIGALRM, previous)


@pytest.mark.parametrize(
    "wrong",
    [
        {"words": []},
        {"words": ["CAT", ""]},
        {"words": ["A"]},
        {"words": ["A" * 5000]},
        {"words": ["AB"] * 70_000},
        {"phrase": "X"},
        {"phrase": "CCC"},
        {"max_rows": 0},
        {"max_rows": -3},
        {"max_rows": 10**9},
        {"max_rows": 2, "max_cols": 2},
        {"effort": 0},
        {"seconds": -1.0},
        {"seconds": math.nan},
        {"homes": [(2, (0, 0, False), True)]},
        {"homes": [(0, (2**31 - 1, 0, False), True)]},
        {"homes": [(0, (0, 0, False), True), (0, (2, 0, False), True)]},
        {"homes": [(0, (0, 0, False), True), (1, (0, 0, False), False)]},
        {"homes": [(0, (0, 0, False), True), (1, (50, 0, False), False)]},
    ],
    ids=lambda wrong: str(wrong)[:30],
)
def test_the_kernel_refuses_senseless_arguments(wrong):
    with pytest.raises(ValueError, match=r"word|limits|effort|seconds|home"):
        kernel.lay_out(**ARGUMENTS | wrong)


@pytest.mark.parametrize("wrong", [{"words": [1]}, {"seed": -1}, {"report": None}], ids=str)
def test_the_kernel_refuses_wrong_types(wrong):
    with pytest.raises(TypeError):
        kernel.lay_out(**ARGUMENTS | wrong)


def test_python_may_exit_while_a_thread_is_searching():
    script = """
        import threading, time
        from cwkit import Control, LayoutProblem
        from cwkit_plugins.generators.native.generator import lay_out

        class Lingering:
            def __del__(self, sleep=time.sleep):
                sleep(0.2)

        problem = LayoutProblem(tuple(f"{a}E{b}T" for a in "ABCDE" for b in "RSTNL"))
        threading.Thread(target=lay_out, args=(problem, Control(seconds=60)), daemon=True).start()
        time.sleep(0.05)
        time.until_the_end = Lingering()
    """
    done = subprocess.run([sys.executable, "-c", dedent(script)], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")
