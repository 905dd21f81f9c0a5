"""Magic light, flames going out, and the dark."""

from rushlight.content.conditions import Test
from rushlight.content.language import NameOf, Watches
from rushlight.content.values import Duration
from rushlight.content.whereabouts import kinds_of
from rushlight.english.text import listing
from rushlight.rules import light
from rushlight.script.defining import effect, if_test
from rushlight.script.logic import NEVER, Change, Is, Need, Ops, both, either, no, unless, when
from rushlight.script.model_facts import GLOW, LIGHT, burning
from rushlight.script.modelling import ModelScope
from rushlight.script.running import Scope
from rushlight.world.context import Context
from rushlight.world.events import Noun
from rushlight.world.facts import is_called
from rushlight.world.sight import flames_here, is_lit
from rushlight.world.timers import GlowFades


def _model_light(scope: ModelScope, rounds: int) -> Ops:
    return when(scope.falls_on_the_party, scope.model.glow(rounds))


@effect("light", Duration, manual="Makes a magic light, for a time.", is_local=False, solver=_model_light)
def make_light(scope: Scope, rounds: int) -> None:
    run = scope.run
    start = run.clock if run.fight.on else run.clock + 1  # the round of making it does not count
    for member in scope.targets:
        if not member.is_ours:
            continue
        if start + rounds > member.glow_until:
            member.glow_from, member.glow_until = start, start + rounds
        run.schedule(member.glow_until - run.clock, GlowFades(member))
        run.tell("A steady light gathers around {who}.", who=member)


def _model_douse(scope: ModelScope, _: bool) -> Ops:
    return () if "light" in scope.adventure.rules.off else (Change(LIGHT, 0),)


@effect("douse", bool, manual="Puts out the party's flames, but no magic light.", is_local=False, solver=_model_douse)
def douse(scope: Scope, _: bool) -> None:
    flames = flames_here(scope.run)
    if not flames:
        return
    names = Noun(listing([flame.noun.text for flame in flames]), plural=len(flames) > 1)
    scope.run.tell("{Flames} go[es] out.", "bad", flames=names)
    for flame in flames:
        light.douse(flame)


def _model_dark(scope: ModelScope, test: Test) -> Need:
    if "light" in scope.adventure.rules.off:
        return NEVER
    rooms = scope.adventure.rooms
    lit_rooms = [key for key in ([scope.room] if scope.room else rooms) if rooms[key].lit]
    is_in_a_lit_room = either(*(both(scope.model.inside(key, scope.room), scope.model.lit(key)) for key in lit_rooms))
    return both(unless(is_in_a_lit_room), no(LIGHT), no(GLOW))


@if_test("dark", manual="there is no light here", watches=Watches.LIGHT, solver=_model_dark, since=1)
def is_dark(context: Context, test: Test) -> bool:
    return not is_lit(context.run)


def _model_burning(scope: ModelScope, test: Test) -> Need:
    scope.model.guess("which light is burning")
    return either(*(Is(burning(kind)) for kind in kinds_of(scope.adventure, test.name)))


@if_test(
    "burning",
    "burning torch",
    "burning any light",
    manual="such a light is lit, and is carried or lies here",
    refers_to=NameOf.ITEMS,
    watches=Watches.LIGHT,
    solver=_model_burning,
)
def is_burning(context: Context, test: Test) -> bool:
    return any(is_called(flame, test.name, context.site) for flame in flames_here(context.run))
