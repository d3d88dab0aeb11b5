"""Stored models: checkpoints, fine-tuning, and pretrained models from the Hugging Face hub."""
