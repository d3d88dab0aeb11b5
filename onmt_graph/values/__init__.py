"""Typed values, which spell themselves in a locale and know where a text has their equals."""
