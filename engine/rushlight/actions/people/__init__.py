"""The verbs for dealing with people, and with companions."""
