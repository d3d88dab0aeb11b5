"""Handles what real tables hold besides a header and values: titles, units, totals and HTML."""
