"""The proof behind `check`: a model of the adventure proposes a route, and the real game confirms it."""

from rushlight.workshop.proof.prover import Proof, prove, winning_routes

__all__ = ["Proof", "prove", "winning_routes"]
