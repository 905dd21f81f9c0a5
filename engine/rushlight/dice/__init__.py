"""The seeded generator, dice expressions and exact odds."""
