"""A solver on Knuth's dancing links, in pure Python."""

from collections.abc import Iterator

from cwkit.plugin import Solver, hookimpl, lazy


@hookimpl
def cwkit_solvers() -> Iterator[Solver]:
    """Offer the solver."""
    yield Solver(
        "dlx",
        lazy(f"{__name__}.solver:solve"),
        priority=10,
        summary="Exact cover with colours, on dancing links (pure Python)",
    )
