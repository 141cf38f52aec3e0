"""The solver `native` and a fast reader of word lists, in C++. See docs/fill-kernel.md."""

from collections.abc import Iterator
from importlib.util import find_spec

from cwkit import WordList
from cwkit.plugin import Reader, Solver, hookimpl, lazy


def _unavailable() -> str | None:
    built = find_spec(f"{__name__}._kernel") is not None
    return None if built else "install a C++ compiler, then install cwkit again"


@hookimpl
def cwkit_solvers() -> Iterator[Solver]:
    """Offer the solver, which is unavailable if cwkit was installed without a compiler."""
    yield Solver(
        "native",
        lazy(f"{__name__}.solver:solve"),
        count=lazy(f"{__name__}.solver:count"),
        best=lazy(f"{__name__}.solver:best"),
        prepare=lazy(f"{__name__}.solver:Prepared"),
        pace=1_000_000,
        limits_shared=True,
        summary="The fastest, and the one that picks good words, from a C++ kernel",
        priority=100,
        unavailable=_unavailable(),
    )


@hookimpl
def cwkit_readers() -> Iterator[Reader]:
    """Offer the reader. It leaves every list that is not tidy to the reader `words`."""
    yield Reader(
        "words-native",
        lazy(f"{__name__}.reader:read"),
        sniff=lazy(f"{__name__}.reader:sniff"),
        produces=WordList,
        extensions=(".words", ".dict", ".txt"),
        summary="Tidy ASCII word lists, read quickly by a C++ kernel",
        priority=100,
        unavailable=_unavailable(),
    )
