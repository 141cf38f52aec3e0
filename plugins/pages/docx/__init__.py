"""Writes a sheet as a Word document."""
