"""`generate --checked`: texts that pass a checker, from the model or else from phrases."""
