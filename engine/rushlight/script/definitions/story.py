"""What the player is told and awarded."""

from rushlight.content.effects import Text
from rushlight.content.language import NameOf
from rushlight.content.values import Count, Name, Names, Prose
from rushlight.rules.experience import award
from rushlight.rules.knowledge import learn_of, spot_called
from rushlight.script.choices import END, enter_node
from rushlight.script.defining import each, effect
from rushlight.script.logic import Change, Ops
from rushlight.script.model_facts import TALKING
from rushlight.script.modelling import ModelScope, changes_nothing
from rushlight.script.running import Scope
from rushlight.world.events import Gain
from rushlight.world.places import Site
from rushlight.world.wording import filled, recited


@effect("say", Text, manual="Shows text.", is_local=False, solver=changes_nothing)
def say(scope: Scope, text: Text) -> None:
    scope.run.say(recited(scope.context, text))


def _model_refuse(scope: ModelScope, text: str) -> Ops:
    scope.model.guess("a refusal, which takes back what came before it")
    return ()


@effect(
    "refuse",
    Prose,
    manual="Refuses the command with these words. It takes no time, and a spell is not spent.",
    is_local=False,
    solver=_model_refuse,
)
def refuse(scope: Scope, text: str) -> None:
    scope.refuse("{why}", why=filled(scope.context, text))


@effect("clue", Prose, manual="Writes a line in the journal.", is_local=False, solver=changes_nothing)
def clue(scope: Scope, text: str) -> None:
    site, text = scope.run.get(Site, scope.site), filled(scope.context, text)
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
    for name in names:
        learn_of(scope.run, spot_called(scope.run, name, scope.room))


def _model_arm(scope: ModelScope, names: tuple[str, ...]) -> Ops:
    scope.model.guess("a trap that is set again")
    return ()


@effect(
    "arm",
    Names,
    manual="Sets traps again, as yet unfound. Name them as for `know`.",
    refers_to=each(NameOf.SPOT),
    is_local=True,
    solver=_model_arm,
)
def arm(scope: Scope, names: tuple[str, ...]) -> None:
    for name in names:
        if snare := spot_called(scope.run, name, scope.room).snare:
            snare.state = ""


def model_talk(scope: ModelScope, name: str) -> Ops:
    model = scope.model
    if name == END:
        return (Change(TALKING, END),)
    script = scope.adventure.file.conversations[name].do
    return (Change(TALKING, name), *model.guarded(("node", name), lambda: model.steps(scope, script)))


@effect(
    "talk",
    Name,
    manual="Goes to a node of a [conversation](#conversations). `talk: end` ends it.",
    refers_to=each(NameOf.NODE),
    is_local=True,
    solver=model_talk,
)
def talk(scope: Scope, name: str) -> None:
    enter_node(scope, name)


# It does add to a base's flag `xp won`, but the solver leaves a base's own flags open in any case.
@effect("xp", Count, manual="Awards XP.", is_local=False, solver=changes_nothing)
def award_xp(scope: Scope, xp: int) -> None:
    award(scope.run, xp)
