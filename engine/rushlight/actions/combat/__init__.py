"""The verbs of a fight."""
