"""An input file: loading, decoding and parsing it."""
