"""What the studio keeps in its data folder."""
