"""The verbs for what can be carried."""
