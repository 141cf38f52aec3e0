"""Designers, which place a grid's blocks or bars."""
