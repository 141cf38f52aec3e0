"""Fills grids: what holds for every solver, from the problem to the verified fill."""
