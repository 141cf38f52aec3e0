"""A solver for cwkit that leaves the search to a SAT engine."""

from importlib.util import find_spec

from cwkit.plugin import Solver, hookimpl, lazy


@hookimpl
def cwkit_solvers():
    """Offer the solver. The engine is imported only when it is used."""
    yield Solver(
        "sat",
        lazy("cwkit_sat.solver:solve"),
        summary="Clauses for a SAT engine (Gluecard, from PySAT)",
        unavailable=None if find_spec("pysat") else "it needs `pip install python-sat`",
    )
