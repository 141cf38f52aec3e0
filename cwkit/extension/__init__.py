"""How plugins join cwkit: the hooks, their records, the registry, and what searches are given."""
