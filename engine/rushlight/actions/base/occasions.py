"""Runs what a base has written for an occasion, wherever the party is."""

from rushlight.content.effects import Script
from rushlight.script.running import Scope, run_script
from rushlight.world.creatures import Creature
from rushlight.world.run import Run


def mark(run: Run, script: Script, about: Creature | None = None) -> None:
    run_script(Scope(about or run.hero, run.home), script)
