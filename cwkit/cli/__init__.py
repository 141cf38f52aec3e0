"""The `cwkit` command: thin calls of the Python API."""
