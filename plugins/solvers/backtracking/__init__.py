"""The reference solver: backtracking in pure Python."""

from collections.abc import Iterator

from cwkit import Solver, hookimpl, lazy


@hookimpl
def cwkit_solvers() -> Iterator[Solver]:
    """Offer the solver. It is the default where the native one is missing."""
    yield Solver(
        "backtracking",
        lazy("cwkit_backtracking.solver:solve"),
        best=lazy("cwkit_backtracking.solver:best"),
        prepare=lazy("cwkit_backtracking.solver:Prepared"),
        limits_shared=True,
        priority=20,
        summary="Most constrained slot first, with forward checking (pure Python)",
    )
