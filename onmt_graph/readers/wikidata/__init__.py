"""Wikidata and other Wikibases: one graph for each item, from its best-ranked statements."""
