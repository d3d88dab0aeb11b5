"""How a pretrained model reads a graph, and how it may spell the graph's values."""
