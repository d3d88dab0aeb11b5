"""A loaded model at work, for the API, `generate` and `serve`: texts, their lines, long jobs."""
