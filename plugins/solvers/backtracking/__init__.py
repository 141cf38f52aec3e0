"""The reference solver: backtracking in pure Python."""

from collections.abc import Iterator

from cwkit.plugin import Solver, hookimpl, lazy


@hookimpl
def cwkit_solvers() -> Iterator[Solver]:
    """Offer the solver. It is the default where the native one is missing."""
    yield Solver(
        "backtracking",
        lazy(f"{__name__}.solver:solve"),
        best=lazy(f"{__name__}.solver:best"),
        prepare=lazy(f"{__name__}.solver:Prepared"),
        limits_shared=True,
        priority=20,
        summary="Most constrained slot first, with forward checking (pure Python)",
    )
