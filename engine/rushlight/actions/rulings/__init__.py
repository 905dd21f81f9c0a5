"""Rulings on what no trigger and no rule answers. The rows are the ruleset's data."""
