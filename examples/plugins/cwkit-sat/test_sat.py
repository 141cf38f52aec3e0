"""Holds the installed solver to cwkit's conformance suite."""

from cwkit.testing import check_solver


def test_sat_conforms():
    """The suite compares it with brute force, and tries to stop it."""
    check_solver("sat")
