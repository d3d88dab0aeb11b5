"""From a user's graphs and texts to one model file: split, plan, run and resume, score."""
