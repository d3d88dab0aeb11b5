"""Schemas, which say what a table's columns or a graph's predicates mean. See docs/schemas.md."""
