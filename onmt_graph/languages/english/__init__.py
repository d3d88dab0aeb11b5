"""English: the phrasebook and the kinds (data files), and the composer that joins their phrases."""
