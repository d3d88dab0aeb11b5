"""Extends OpenNMT-py's argument parser."""
