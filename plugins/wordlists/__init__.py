"""Word lists that need no file."""
