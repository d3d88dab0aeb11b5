"""The checker that asks an entailment model, and what it asks."""
