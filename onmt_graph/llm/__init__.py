"""The user's own language model: it drafts a schema, or writes each text."""
