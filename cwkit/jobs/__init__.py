"""Whole jobs on files: converting and checking, one at a time or by the folder."""
