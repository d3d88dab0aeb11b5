"""What the API, `generate` and `serve` share: model setup, output records and resumable jobs."""
