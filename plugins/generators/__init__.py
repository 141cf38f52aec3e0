"""Ways to lay a quiz out."""
