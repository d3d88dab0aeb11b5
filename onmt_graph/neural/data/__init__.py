"""Training data without the host: corpora, vocabulary files, streams and batches."""
