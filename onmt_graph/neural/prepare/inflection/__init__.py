"""`graph_inflection`: spells the words whose order and grammatical form a model has chosen."""
