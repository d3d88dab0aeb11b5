"""Whether a text says every fact of its graph, and nothing else. docs/checking.md has the rules."""
