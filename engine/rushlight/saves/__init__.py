"""A run on disk: its frames, its chronicle, restoring, migrating, verifying and exporting it."""
