"""The front ends: full screen, plain and JSON."""
