"""The core's part in a word search: posing the problem, and verifying the result."""
