"""How an effect or a test is defined. Each decorator makes the whole definition out of the function under it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from rushlight.content.adventure import Adventure
from rushlight.content.conditions import Test
from rushlight.content.dungeon import FORMAT
from rushlight.content.language import (
    EffectDefinition,
    Fate,
    Mention,
    NameOf,
    Takes,
    TestDefinition,
    ValueDefinition,
    Watches,
)
from rushlight.script import primitives
from rushlight.script.logic import ROOM, Is, Need, Ops, both, either, unless
from rushlight.script.modelling import ModelScope
from rushlight.script.running import Scope
from rushlight.script.unmodelled import Unmodelled
from rushlight.world.context import Context

Mentions = Callable[[Any], Iterable[Mention]]
EffectInPlay = Callable[[Scope, Any], None]
EffectInModel = Callable[[ModelScope, Any], Ops]
EffectInPrimitives = Callable[[Adventure, str, Any], Ops]  # given the room from which its names are read
TestInPlay = Callable[[Context, Test], bool]
TestInModel = Callable[[ModelScope, Test], Need]
TestInPrimitives = Callable[[Adventure, str, Test], Need]


def each(kind: NameOf, fate: Fate = Fate.NONE) -> Mentions:
    """For a value that is one name of a kind, or a list of them, or a table with them as its keys."""

    def mentions(value: str | tuple[str, ...] | dict[str, Any]) -> list[Mention]:
        if isinstance(value, dict):
            return [Mention(kind, name, (name,), fate) for name in value]
        names = (value,) if isinstance(value, str) else value
        return [Mention(kind, name, (index,), fate) for index, name in enumerate(names)]

    return mentions


def pairs(key: NameOf, value: NameOf, fate: Fate = Fate.NONE) -> Mentions:
    """For a table from names of one kind to names of another, such as `{troll: bridge}`. Its keys meet the fate."""

    def mentions(table: dict[str, str | tuple[str, ...]]) -> list[Mention]:
        values = ((name, it) for name, held in table.items() for it in ((held,) if isinstance(held, str) else held))
        return [*each(key, fate)(table), *(Mention(value, it, (name,)) for name, it in values if it)]

    return mentions


def no_names(value: Any) -> Iterable[Mention]:
    return ()


def _with_any_fate(mentions: Mentions) -> Mentions:
    def unforeseeable(value: Any) -> Iterator[Mention]:
        return (mention._replace(fate=Fate.ANYTHING) for mention in mentions(value))

    return unforeseeable


def effect(
    key: str,
    schema: Any,
    *,
    manual: str,
    is_local: bool,
    solver: EffectInModel | Unmodelled,
    refers_to: Mentions = no_names,
) -> Callable[[EffectInPlay], EffectDefinition]:
    """An effect with rules of its own, which the function carries out in play.

    `schema` is the type of its value, and `refers_to` finds the names in one. An effect that `is_local` does nothing
    when an item carries it out of the adventure that wrote it. `solver` gives its changes to the solver's facts, or is
    `changes_nothing`, or an `Unmodelled`.
    """

    def define(play: EffectInPlay) -> EffectDefinition:
        if isinstance(solver, Unmodelled):
            meaning = solver.meaning(key, refers_to)
            return EffectDefinition(key, schema, manual, _with_any_fate(refers_to), is_local, play, meaning)
        return EffectDefinition(key, schema, manual, refers_to, is_local, play, solver)

    return define


def primitive_effect(
    key: str, schema: Any, *, manual: str, is_local: bool, refers_to: Mentions = no_names
) -> Callable[[EffectInPrimitives], EffectDefinition]:
    """An effect that the function writes as changes to the facts in primitives.py, for play and solver alike."""

    def define(lower: EffectInPrimitives) -> EffectDefinition:
        def play(scope: Scope, value: Any) -> None:
            primitives.carry_out(scope.run, scope.site, lower(scope.run.sites[scope.site], scope.room, value))

        def solver(scope: ModelScope, value: Any) -> Ops:
            return lower(scope.adventure, scope.home, value)

        return EffectDefinition(key, schema, manual, refers_to, is_local, play, solver)

    return define


def if_test(
    key: str,
    *examples: str,
    manual: str,
    solver: TestInModel,
    refers_to: NameOf | None = None,
    pattern: str = ".+",
    watches: Watches = Watches.NOTHING,
    takes: Takes | None = None,
    since: int = FORMAT,
) -> Callable[[TestInPlay], TestDefinition]:
    """A test with rules of its own, which the function answers in play.

    If it `refers_to` something, a name follows its key, and must fit `pattern`. `manual` finishes "Holds when", of the
    `examples`. `solver` gives its need of the solver's facts, or is `unanswerable`. In a file of a format before
    `since`, its words are the name of a flag.
    """

    def define(play: TestInPlay) -> TestDefinition:
        follows = takes or (Takes.NAME if refers_to else Takes.NOTHING)
        return TestDefinition(
            key, follows, refers_to, pattern, watches, examples or (key,), manual, play, solver, since
        )

    return define


def value(
    key: str,
    example: str = "",
    *,
    manual: str,
    usually: int | None,
    is_personal: bool = False,
    refers_to: NameOf | None = None,
    change: Callable[[Context, int], None] | None = None,
) -> Callable[[Callable[[Context, str], int | str]], ValueDefinition]:
    """Something that can be compared, copied to a counter and shown in text, which the function works out.

    The solver follows none, and a route takes it to be what it `usually` is; that is None for one that is words. One
    that `is_personal` is of whoever acted, or of the creature in `troll's hp`. With a `change`, it can be set.
    """
    return lambda play: ValueDefinition(key, example or key, manual, refers_to, is_personal, usually, play, change)


def _given_the_room(scope: ModelScope, need: Need) -> Need:
    """A need, with its tests of where the party is worked out if that is known."""
    if not isinstance(need, Is):
        parts = (_given_the_room(scope, part) for part in need.parts)
        return both(*parts) if need.every else either(*parts)
    if need.fact != ROOM:
        return need
    is_there = scope.model.inside(need.value, scope.room)
    return unless(is_there) if need.compare == "!=" else is_there


def primitive_test(
    key: str,
    *examples: str,
    manual: str,
    refers_to: NameOf | None = None,
    watches: Watches = Watches.NOTHING,
) -> Callable[[TestInPrimitives], TestDefinition]:
    """A test that the function writes as a need of the facts in primitives.py, for play and solver alike."""

    def define(lower: TestInPrimitives) -> TestDefinition:
        def play(context: Context, test: Test) -> bool:
            run, site = context.run, context.site
            return primitives.is_met(run, site, lower(run.sites[site], run.room.key[1], test))

        def solver(scope: ModelScope, test: Test) -> Need:
            return _given_the_room(scope, lower(scope.adventure, scope.room or scope.home, test))

        takes = Takes.NAME if refers_to else Takes.NOTHING
        return TestDefinition(key, takes, refers_to, ".+", watches, examples or (key,), manual, play, solver)

    return define
