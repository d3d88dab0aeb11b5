"""What a graph model needs around nn/: its settings, inputs, batches, checkpoints and search."""
