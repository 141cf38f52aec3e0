"""One conformance suite for every solver, built in or not. It needs no test framework."""

from cwkit.testing.oracle import brute_force
from cwkit.testing.suite import check_solver

__all__ = ["brute_force", "check_solver"]
