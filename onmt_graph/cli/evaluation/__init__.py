"""The commands that judge texts."""
