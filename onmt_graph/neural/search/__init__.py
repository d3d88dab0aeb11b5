"""Writing texts with a model: the rules and costs of its search, and warnings. No host."""
