"""Strangers who steal from the party, and loot rooms."""

from rushlight.content.language import NameOf
from rushlight.content.sorts import sort_called
from rushlight.content.values import Name, Names
from rushlight.english.text import listing
from rushlight.rules import items, monsters
from rushlight.script.defining import effect, pairs
from rushlight.script.logic import Ops, when
from rushlight.script.model_facts import Pile
from rushlight.script.modelling import ModelScope
from rushlight.script.running import Scope, strangers_named
from rushlight.world.context import holds
from rushlight.world.creatures import Creature
from rushlight.world.facts import number_meant
from rushlight.world.perception import known_monsters
from rushlight.world.places import Place


def _takers(scope: Scope, name: str) -> list[Creature]:
    """The one whose trigger it is, if it has that name, or else the first that is fit to."""
    fit = [it for it in strangers_named(scope, name) if it.able and it.alert != "asleep" and not it.beaten]
    return sorted(fit, key=lambda it: (it is not scope.source, not it.is_here))[:1]


def _model_steal(scope: ModelScope, thefts: dict[str, tuple[str, ...]]) -> Ops:
    """The solver has it put in the thief's lair at once."""
    model, ops = scope.model, Ops()
    model.guess("a thief")
    for name, wanted in thefts.items():
        for group in scope.groups_named(name)[:1]:
            theft: Ops = ()
            for kind in (kind for it in wanted for kind in scope.kinds_of(it)):
                kept = model.leave(Pile(group.kind.lair, "", kind)) if group.kind.lair else ()
                theft = when(model.carrying(kind), model.lose(f"1 {kind}", scope.room) + kept, theft)
            ops += when(model.present(group, scope.room), theft)
    return ops


@effect(
    "steal",
    dict[Name, Names],
    manual="`steal: {thief: any treasure}` has a creature here take from the party the dearest such item that is not "
    "worn or in hand.",
    refers_to=pairs(NameOf.CREATURE, NameOf.ITEMS),
    is_local=True,
    solver=_model_steal,
)
def steal(scope: Scope, thefts: dict[str, tuple[str, ...]]) -> None:
    run = scope.run
    for name, wanted in thefts.items():
        loot = [(item, it) for it in wanted for item in scope.items_in(run.members, it)]
        loot = [(item, it) for item, it in loot if not item.use and not item.shut_in]
        for thief in [it for it in _takers(scope, name) if it.is_here and loot]:
            item, called = max(loot, key=lambda pair: pair[0].spec.value or pair[0].spec.price or 0)
            item = item if sort_called(called) else items.split(item, number_meant(run.adventure, called))
            run.tell("{Who} take[s] {item} from {owner}.", "bad", who=thief, item=item, owner=item.bearer)
            run.alarms.append("you have been robbed")
            monsters.take_as_spoils(thief, item)


def _model_loot(scope: ModelScope, hauls: dict[str, tuple[str, ...]]) -> Ops:
    scope.model.guess("someone who loots rooms")
    return ()


@effect(
    "loot",
    dict[Name, Names],
    manual="`loot: {rivals: any treasure}` has a creature take all such items from the floor and the open containers "
    "of the room that it is in, unless that is its lair.",
    refers_to=pairs(NameOf.CREATURE, NameOf.ITEMS),
    is_local=True,
    solver=_model_loot,
)
def loot(scope: Scope, hauls: dict[str, tuple[str, ...]]) -> None:
    run = scope.run
    for name, wanted in hauls.items():
        for looter in _takers(scope, name):
            room: Place = run.ledger[looter.room]
            shelves = [
                it for it in room.fixtures.values() if (it.revealed or not it.spec.hidden) and holds(run, it.spec.if_)
            ]
            found = dict.fromkeys(item for it in wanted for item in scope.items_in([room, *shelves], it))
            haul = [it for it in found if not (it.shut_in or it.spec.stays_put or it.owner in found)]
            if not haul or room is monsters.lair_of(looter):
                continue
            if looter in known_monsters(run):
                run.tell("{Who} take[s] {haul}.", "bad", who=looter, haul=listing([it.noun.text for it in haul]))
            for item in haul:
                monsters.take_as_spoils(looter, item)
