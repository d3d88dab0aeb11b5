"""Typed values, such as numbers and dates. Each can spell itself and find itself in a text."""
