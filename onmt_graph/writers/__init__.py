"""Turns graphs into texts: plans what to say, has it written, and checks and repairs it."""
