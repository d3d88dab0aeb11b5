"""`onmt_graph serve`: the HTTP interface, the batches that its requests share, and its page."""
