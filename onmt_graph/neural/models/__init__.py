"""Stored models without the host: checkpoints, their encoders, and growth in fine-tuning."""
