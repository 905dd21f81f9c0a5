"""Immutable definitions (ruleset, adventure, hero sheet), and loading them with located errors."""
