"""The commands `verify` and `phrases`, and the arguments that other commands share with them."""
