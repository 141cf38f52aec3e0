"""Frozen, typed values that know no file format."""
