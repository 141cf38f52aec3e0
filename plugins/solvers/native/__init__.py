"""The solver `native`: arc consistency and backtracking in C++.

See docs/programmers/fill-kernel.md.
"""

from collections.abc import Iterator
from importlib.util import find_spec

from cwkit.plugin import Solver, hookimpl, lazy


@hookimpl
def cwkit_solvers() -> Iterator[Solver]:
    """Offer the solver, which is unavailable if cwkit was installed without a compiler."""
    built = find_spec(f"{__name__}._kernel") is not None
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
        unavailable=None if built else "install a C++ compiler, then install cwkit again",
    )
