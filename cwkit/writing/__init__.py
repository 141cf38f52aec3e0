"""From a value to files: what a format loses, and the output itself."""
