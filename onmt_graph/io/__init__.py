"""Opening and decoding files, writing them whole, and the limits on input."""
