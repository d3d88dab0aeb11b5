"""The commands that look at a corpus or a model: `check`, `stats`, `draw` and `info`."""
