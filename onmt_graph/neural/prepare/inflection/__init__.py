"""`graph_inflection`: a model orders a tree's nodes and names their forms, and these spell them."""
