"""What the player is told and awarded."""

from rushlight.content.effects import Text
from rushlight.content.language import NameOf
from rushlight.content.values import Count, Names, Prose
from rushlight.rules.experience import award
from rushlight.rules.knowledge import learn_of
from rushlight.script.defining import each, effect
from rushlight.script.modelling import changes_nothing
from rushlight.script.running import Scope
from rushlight.world.events import Gain
from rushlight.world.facts import wording
from rushlight.world.places import Site


@effect("say", Text, manual="Shows text.", is_local=False, solver=changes_nothing)
def say(scope: Scope, text: Text) -> None:
    scope.run.say(wording(scope.run, text, scope.site))


@effect("clue", Prose, manual="Writes a line in the journal.", is_local=False, solver=changes_nothing)
def clue(scope: Scope, text: str) -> None:
    site = scope.run.get(Site, scope.site)
    if text not in site.clues:
        site.clues += (text,)
        scope.run.events.append(Gain(clue=True))


@effect(
    "know",
    Names,
    manual="Tells the party where a trap, a hiding place or a secret exit is: `cot`, `crypt/north`, or a room for its "
    "own. The trap is then found, and a search of the place needs no roll.",
    refers_to=each(NameOf.SPOT),
    is_local=True,
    solver=changes_nothing,  # it saves a roll that the solver takes as made
)
def know(scope: Scope, names: tuple[str, ...]) -> None:
    run = scope.run
    for name in names:
        key, part = run.adventure.spot(name, scope.room)
        room = run.place(key)
        learn_of(run, room.fixtures.get(part) or room.doorways.get(part) or room)


# It does add to a base's flag `xp won`, but the solver leaves a base's own flags open in any case.
@effect("xp", Count, manual="Awards XP.", is_local=False, solver=changes_nothing)
def award_xp(scope: Scope, xp: int) -> None:
    award(scope.run, xp)
