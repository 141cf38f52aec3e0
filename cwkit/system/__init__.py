"""Files, processes and cores: what cwkit needs of the operating system."""
