"""What the columns of a table, or the predicates of a graph, mean. See docs/schemas.md."""
