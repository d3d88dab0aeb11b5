"""Whether a text says a fact, and whether the facts support a text. No torch and no host.

The search, `missing` and the scores all ask `mentions`, so they agree on what counts as said.
"""
