"""What a foe means to do on its next turn, and the ways of answering it."""

from typing import NamedTuple

from rushlight.content.ploys import POWER, SPELL, Ploy
from rushlight.content.things import Spell
from rushlight.rules import conditions
from rushlight.world.creatures import Creature
from rushlight.world.records import without
from rushlight.world.run import Run

WIDE_OPEN = "wide open"
SPOILING = ("helpless", "immobile", "spoils")  # the tags of conditions that put an end to any intent
ADVICE = {"brace": "brace", "shield": "brace behind a shield", "cover": "take cover", "wound": "wound"}


class Threat(NamedTuple):
    """A foe's intent, with its names looked up."""

    foe: Creature
    ploy: Ploy
    target: Creature
    spell: str = ""

    @property
    def name(self) -> str:
        return self.foe.spell(self.spell).name if self.spell else self.ploy.name

    @property
    def is_aimed(self) -> bool:
        return self.target is not self.foe


def answers_to(ploy: Ploy) -> list[str]:
    """As a player would put them."""
    return [ADVICE[it] for it in ploy.answers] + ["step back"] * (bool(ploy.attack) and not ploy.moves) + ["shove"]


def ploy_called(foe: Creature, name: str) -> Ploy | None:
    return foe.run.catalogues[foe.site].ploys.get(name)


def threat_of(foe: Creature) -> Threat | None:
    if not foe.intent or not foe.is_foe or not foe.is_here:
        return None
    name, target, spell = foe.intent
    ploy = ploy_called(foe, name)
    return Threat(foe, ploy, foe.run.ledger[target], spell) if ploy else None


def threats(run: Run) -> list[Threat]:
    return [threat for foe in run.foes if (threat := threat_of(foe))]


def spoil(foe: Creature) -> None:
    """A spell that is spoilt is spent."""
    threat = threat_of(foe)
    foe.intent = ()
    if threat is None:
        return
    foe.run.tell("{Who's} {ploy} is spoilt.", "good", who=foe, ploy=threat.name)
    foe.used_power = True
    if threat.spell and foe.spell(threat.spell).kind != "power":
        foe.spells = without(foe.spells, threat.spell)


def after_wound(foe: Creature) -> None:
    if (threat := threat_of(foe)) and "wound" in threat.ploy.answers:
        spoil(foe)


def after_condition(foe: Creature) -> None:
    if foe.intent and any(map(foe.is_, SPOILING)):
        spoil(foe)


def has_a_shield(member: Creature) -> bool:
    return any("shield" in item.spec.properties for item in member.in_use)


def is_answered(ploy: Ploy, target: Creature) -> bool:
    """Whether its target is ready for it. One with the knack of sheltering braces for all the party."""
    if target.covered and "cover" in ploy.answers:
        return True
    bracing = [it for it in target.run.standing if it.braced and (it is target or it.has_knack("shelter"))]
    if "brace" in ploy.answers:
        return bool(bracing)
    return "shield" in ploy.answers and any(map(has_a_shield, bracing))


def ploy_for(caster: Creature, spell: Spell) -> str:
    """The name of the ploy that warns of a spell, if there is to be a warning."""
    name = POWER if spell.kind == "power" else SPELL
    is_warned_of = spell.target == "foe" and caster.is_foe and caster.run.applies("intent")
    return name if is_warned_of and ploy_called(caster, name) else ""


def left_exposed(caster: Creature, spell: Spell, targets: tuple[Creature, ...]) -> tuple[Creature, ...]:
    """Those of a spell's targets who have not found its answer."""
    ploy = ploy_called(caster, ploy_for(caster, spell))
    safe = [it for it in targets if ploy and it.is_ours and is_answered(ploy, it)]
    for member in safe:
        caster.run.tell("{Who} [is] sheltered from it.", "good", who=member)
    return tuple(it for it in targets if it not in safe)


def leave_open(foe: Creature) -> None:
    """The price of a ploy that has been seen coming. It lasts until the foe's next turn."""
    run = foe.run
    if foe.standing and foe.is_foe and WIDE_OPEN in run.rules.conditions:
        conditions.grant(foe, WIDE_OPEN, conditions.FOREVER)
        run.tell("{Who} [is] left wide open.", "good", who=foe)
