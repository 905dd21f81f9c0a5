"""The proof behind `check`: a model of the adventure proposes a route, and the real game confirms it."""
