"""Making adventures: generate, import and stock."""
