"""The state of one run, what each creature can perceive, and the events that can happen."""
