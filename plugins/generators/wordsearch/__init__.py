"""Hides a quiz's words among other letters."""
