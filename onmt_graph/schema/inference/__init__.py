"""Guesses what a schema leaves out, from headers and a sample of cells."""
