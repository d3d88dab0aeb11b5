"""Builds graph models through OpenNMT-py's model builder."""
