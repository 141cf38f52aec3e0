"""Kinds of cluster for long searches."""
