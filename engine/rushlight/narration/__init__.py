"""Events and state to styled prose, sheet and map."""
