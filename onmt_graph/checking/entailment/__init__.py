"""The checker that uses an entailment model, and the code that prepares the model's input."""
