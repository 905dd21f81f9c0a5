"""Tools for authors: check, bot and simulate."""
