"""What a graph's values are, and whether a text says them. No torch and no host.

The search, `missing` and the scores all ask `mentions`, so they agree on what counts as said.
"""
