"""What an author can do to a run under `play --dev`."""
