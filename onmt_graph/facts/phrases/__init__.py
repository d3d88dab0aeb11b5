"""A plain sentence for each fact: the user's, else one from the training texts, else a frame."""
