"""The graph encoders and their layers."""
