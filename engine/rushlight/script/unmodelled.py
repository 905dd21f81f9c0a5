"""The meaning of an effect that the solver cannot follow: not what it does, but all that it may write."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, assert_never

from rushlight.content.effects import ATTITUDES
from rushlight.content.language import Mention, NameOf
from rushlight.script.logic import HERE, ROOM, Change, Fact, Is, Ops, when
from rushlight.script.model_facts import Group, Pile, mood
from rushlight.script.modelling import ModelScope, Possibility


def either_way(*facts: Fact) -> list[Ops]:
    """Each of some facts may become so, or cease to be."""
    return [(Change(fact, value),) for fact in facts for value in (1, 0)]


def fates_of(scope: ModelScope, group: Group) -> Iterator[Ops]:
    model, key = scope.model, group.key
    yield when(Is(("alive", key)), model.slay(group, ""))
    yield from either_way(*((kind, key) for kind in ("alive", "slain", "overcome", "relapsed", "asleep", "heedless")))
    yield from (mood(key, attitude) for attitude in ATTITUDES)
    yield from ((Change(("where", key), room),) for room in (HERE, group.room) if room)
    for fact, lot in model.loot(group):
        yield when(Is(fact), (Change(fact, -1, adds=True), *model.gain(lot)))


def anything_about(scope: ModelScope, kind: NameOf, name: str) -> Iterable[Ops]:
    """Every change that could be made to a named thing."""
    model, adventure = scope.model, scope.adventure
    match kind:
        case NameOf.FLAG:
            return [(Change(("flag", name), step, adds=True),) for step in (1, -1)]
        case NameOf.ITEM:
            return [model.gain(name), model.lose(name, ""), model.leave(Pile(scope.room, "", name))]
        case NameOf.ROOM:
            return [(Change(ROOM, name), *model.arrival(name)), (Change(("visited", name), 0),)]
        case NameOf.DOOR:
            door = adventure.door(name, scope.home).key
            return either_way(("open", door), ("unlocked", door), ("unbarred", door))
        case NameOf.SECRET:
            return either_way(("revealed", *adventure.secret(name, scope.home)))
        case NameOf.ITEMS | NameOf.SORT | NameOf.THING | NameOf.HOLDER | NameOf.NODE:
            model.guess(f'what becomes of "{name}"')
            return []
        case NameOf.SPOT | NameOf.CHANCE | NameOf.VERB | NameOf.EXPEDITION:
            return []
        case NameOf.CREATURE:
            return [fate for group in model.groups_named(name) for fate in fates_of(scope, group)]
        case NameOf.CONDITION | NameOf.TRAIT:
            return either_way(("granted", name)) if name in adventure.conditions else either_way(("party", name))
        case NameOf.TIMER:
            return either_way(("timer", name))
        case NameOf.TABLE:
            return [model.steps(scope, (row,)) for row in adventure.file.tables[name]]
        case NameOf.SCRIPT:
            return [model.steps(scope, adventure.file.scripts[name])]
        case NameOf.ENDING:
            return [(Change(("end", name)),)]
        case _:
            assert_never(kind)


class Unmodelled(NamedTuple):
    """It may write anything about what it or its step's `who` names, and make any change that `may_also` lists.

    A route takes it to do nothing, and stands if the real game is won with it. A win that needs more is "not proven".
    """

    may_also: Callable[[ModelScope, Any], Iterable[Ops]] | None = None

    def meaning(self, key: str, mentions: Callable[[Any], Iterable[Mention]]) -> Callable[[ModelScope, Any], Ops]:
        words = f'the effect "{key}", which the proof cannot follow, does what is needed'

        def possibilities(scope: ModelScope, value: Any) -> Iterator[Possibility]:
            changes = [ops for it in mentions(value) for ops in anything_about(scope, it.kind, it.name)]
            changes += [fate for group, _ in scope.strangers for fate in fates_of(scope, group)]
            changes += self.may_also(scope, value) if self.may_also else ()
            return (Possibility(words, ops) for ops in changes)

        def solver(scope: ModelScope, value: Any) -> Ops:
            name = f"{key}: {value} in {scope.home} on {scope.who}"
            return scope.model.from_now_on(name, lambda: possibilities(scope, value))

        return solver
