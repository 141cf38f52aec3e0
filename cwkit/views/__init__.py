"""What the terminal, the page and the player show alike."""
