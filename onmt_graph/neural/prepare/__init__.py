"""From a Graph record to the numbers that a model reads, and from its output back to text."""
