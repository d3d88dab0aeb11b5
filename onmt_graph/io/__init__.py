"""Opening and decoding files, writing them atomically, and the limits on input size."""
