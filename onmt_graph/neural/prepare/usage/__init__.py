"""What training texts do with their facts, which a model is then held to."""
