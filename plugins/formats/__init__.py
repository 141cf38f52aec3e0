"""Readers and exporters of the files that other programs use."""
