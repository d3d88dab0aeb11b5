"""The checker that asks an entailment model, and what the model is given to read."""
