"""English: a phrasebook and the kinds of things as data, and one composer that joins phrases."""
