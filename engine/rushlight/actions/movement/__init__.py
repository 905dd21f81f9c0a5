"""The verbs that take the party from room to room."""
