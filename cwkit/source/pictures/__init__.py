"""Turns a picture file into a `Picture`."""
