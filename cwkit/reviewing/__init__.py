"""House rules, and an editor's check of a puzzle against them."""
