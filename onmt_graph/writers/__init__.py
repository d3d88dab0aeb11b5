"""From a graph to its text: one plan, a schema's sentences, a writer, and one loop that checks."""
