"""What a base can do and say about its campaign."""

from rushlight.content.language import NameOf
from rushlight.content.values import Money, Name, Prose
from rushlight.dice.stream import Stream, shuffled
from rushlight.english.text import money
from rushlight.rules import annals, board, coins, loyalty
from rushlight.script.defining import each, effect, value
from rushlight.script.logic import Ops
from rushlight.script.modelling import ModelScope, changes_nothing
from rushlight.script.running import Scope
from rushlight.world.context import Context
from rushlight.world.creatures import Creature
from rushlight.world.events import Gain
from rushlight.world.places import Site
from rushlight.world.run import Run
from rushlight.world.wording import filled

ANY_EXPEDITION = "any"


def _model_pay(scope: ModelScope, copper: int) -> Ops:
    scope.model.guess("a price that may be refused")
    return ()


@effect(
    "pay",
    Money,
    manual="Takes a price from the party's coins, and at its base from the bank. If it has too little, the command is "
    "refused.",
    is_local=False,
    solver=_model_pay,
)
def pay(scope: Scope, copper: int) -> None:
    coins.pay(scope.run, copper if scope.is_refusable else min(copper, coins.means(scope.run)))
    scope.run.tell("(You pay {price}.)", "aside", price=money(copper))


@effect("record", Prose, manual="Writes a dated line in a campaign's journal.", is_local=False, solver=changes_nothing)
def record(scope: Scope, text: str) -> None:
    annals.record(scope.run, filled(scope.context, text))


def _tell_a_rumour(run: Run, site: str, about: str) -> bool:
    rumours, progress = run.sites[site].file.rumours, run.get(Site, site)
    order = shuffled(Stream(run.seed, "rumours", site), range(len(rumours)))
    if (index := next((it for it in order if it not in progress.heard), None)) is None:
        return False
    board.post(run, site)
    progress.heard += (index,)
    progress.clues += (f"Rumour: {rumours[index].text}",)
    run.say(f"Of {about}: {rumours[index].text}")
    run.events.append(Gain(clue=True))
    return True


@effect(
    "rumour",
    Name,
    manual="Tells one of the [`rumours`](campaigns.md#rumours) of where an expedition now leads; or with `any`, of one "
    "on offer, or the one that is setting out. If there are none left, the command is refused.",
    refers_to=each(NameOf.EXPEDITION),
    is_local=False,
    solver=changes_nothing,
)
def rumour(scope: Scope, name: str) -> None:
    run = scope.run
    sites = {run.expedition: run.venture} if run.expedition else board.open_sites(run)
    keys = [key for key in sites if name in (key, ANY_EXPEDITION)]
    for key in shuffled(run.dice, keys) if keys[1:] else keys:
        if _tell_a_rumour(run, sites[key], run.base.expeditions[key].name):
            return
    if scope.act:
        scope.refuse("Nobody knows more of that than you have heard already.")


def _set_loyalty(context: Context, number: int) -> None:
    loyalty.set_loyalty(context.target or context.actor or context.run.hero, number)


@value(
    "loyalty",
    manual="a companion's steps above or below the middle of the base's `loyalty`",
    usually=0,
    is_personal=True,
    change=_set_loyalty,
)
def loyalty_of(context: Context, name: str) -> int:
    return (context.target or context.actor or context.run.hero).loyalty


@value("death toll", manual="how many of the party have died, and not been raised", usually=0)
def death_toll(context: Context, name: str) -> int:
    return len(context.run.fallen)


def _unburied(run: Run) -> list[Creature]:
    return [it for it in run.bodies if not it.buried and not it.lies_in]


@value("graves owed", manual="how many of those have been brought home, and not buried", usually=0)
def graves_owed(context: Context, name: str) -> int:
    return len(_unburied(context.run))


@value("last unburied", manual="the name of the last of those, for text", usually=None)
def last_unburied(context: Context, name: str) -> str:
    return "".join(it.name for it in _unburied(context.run)[-1:]) or "nobody"


@value("last fallen", manual="the name of the last of the party to die, for text", usually=None)
def last_fallen(context: Context, name: str) -> str:
    run = context.run
    return run.bodies[-1].name if run.fallen else "nobody"


@value("deeds done", manual="how many of a campaign's expeditions have come to an ending", usually=0)
def deeds_done(context: Context, name: str) -> int:
    return sum(it.sort == annals.DEED for it in annals.annals(context.run))


@value("last deed", manual="the `deed` of the last of them, for text", usually=None)
def last_deed(context: Context, name: str) -> str:
    return annals.last_deed(context.run) or "came to no harm"


@value("today", manual="the date, for text", usually=None)
def today(context: Context, name: str) -> str:
    return annals.date(context.run, context.run.clock)


@value("newcomer", manual="the name of the latest settler or spared enemy to turn up, for text", usually=None)
def newcomer(context: Context, name: str) -> str:
    return "".join(context.run.newcomer[:1])


@value("old haunt", manual="the title of the adventure that they came from, for text", usually=None)
def old_haunt(context: Context, name: str) -> str:
    return "".join(context.run.newcomer[1:])
