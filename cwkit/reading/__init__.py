"""From a file to a value: choosing its reader, and what readers have in common."""
