"""Uses a language model of the user's choice to draft a schema or to write texts."""
