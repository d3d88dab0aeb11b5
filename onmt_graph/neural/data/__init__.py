"""Training data: corpora, vocabulary files, streams and batches."""
