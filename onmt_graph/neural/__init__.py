"""What a graph model needs besides the layers in nn/: settings, data, checkpoints and search.

Comments call OpenNMT-py "the host". Nothing in this package imports it.
"""
