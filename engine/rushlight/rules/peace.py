"""The peace of a base: the party cannot turn on those whom the campaign depends on."""

from rushlight.content.adventure import Adventure
from rushlight.world.creatures import Creature
from rushlight.world.events import Refusal


def _is_fair_game(adventure: Adventure, person: Creature) -> bool:
    """Whether the author has written for their death or defeat."""
    if any(adventure.entries(person.triggers, happening) for happening in ("death", "defeat")):
        return True
    names = person.written_as
    return any(test.kind in ("dead", "overcome", "hostile") and test.name in names for test in adventure.tests)


def keep_the_peace(target: Creature) -> None:
    """Raises Refusal for violence to a base's own peaceable people."""
    run, spec = target.run, target.spec
    belongs = "person" in spec.tags or spec.shop or spec.sells or spec.buys
    if run.at_home and belongs and not target.wary and not _is_fair_game(run.adventure, target):
        raise Refusal("{Who} [is] a neighbour, and you have to live here. Save it for the dungeon.", who=target)
