"""The verbs for looking into a place, and getting past what is in it."""
