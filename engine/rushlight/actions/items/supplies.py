"""Filling, eating, drinking, mending and loading what the party carries."""

from rushlight.actions.handler import Cost, Spend, Steps, Unanswered, action
from rushlight.actions.items.first_steps import as_item, carried, take_off
from rushlight.content.effects import effect_keys
from rushlight.english.text import listing
from rushlight.rules import hands, items, light, rest
from rushlight.rules.positions import close_to
from rushlight.script.running import Scope, run_script
from rushlight.script.triggers import find_answer
from rushlight.world.action import Action
from rushlight.world.creatures import is_ours
from rushlight.world.events import Refusal, Unruled
from rushlight.world.items import Item
from rushlight.world.perception import present_fixtures
from rushlight.world.places import Fixture
from rushlight.world.run import Run


@action("fill")
def fill(run: Run, act: Action) -> None:
    item = items.split(as_item(act.thing, "fill"))
    if item.spec.refills:
        if not (oil := items.party_item(run, "oil", act.actor)):
            raise Refusal("{Item} need[s] a flask of oil, and you have none.", item=item)
        if item.light_left >= item.spec.burns:
            raise Refusal("{Item} [is] full.", item=item)
        items.use_up(oil)
        light.refuel(item)
    elif "water" not in item.spec.properties:
        raise Unruled("{Item} [is] not something you can fill.", item=item)
    elif not item.empty:
        raise Refusal("{Item} [is] full.", item=item)
    elif run.at_home or any(fixture.spec.water and not fixture.spec.poisoned for fixture in present_fixtures(run)):
        item.empty = False
    else:
        raise Refusal("There is no good water here to fill it with.")
    run.tell("{Actor} fill[s] {item}.", actor=act.actor, item=item)
    items.restack(item)


@action("soak", cost=Cost.FREE)
def soak(run: Run, act: Action) -> Steps:
    """A vessel that its author has written the filling of is filled by no ruling."""
    if not (
        isinstance(act.thing, Item) and act.thing.site and run.sites[act.thing.site].entries(act.thing.triggers, "fill")
    ):
        raise Unanswered
    yield act._replace(verb="fill")


def _tip_out(run: Run, act: Action, container: Item) -> None:
    """An item with a say in being taken stays in."""
    if not container.is_open:
        raise Refusal("{Container} [is] shut. Open it first.", container=container)
    loose = [it for it in container.contents if not find_answer(run, act.as_("take", it))]
    if not loose:
        raise Refusal("Nothing comes out of {container}.", container=container)
    things = listing([item.label for item in loose])
    run.tell("{Actor} tip[s] {things} out of {container}.", actor=act.actor, things=things, container=container)
    for item in loose:
        items.move(item, run.room)


@action("pour", cost=Cost.FREE)
def pour(run: Run, act: Action) -> Steps:
    if isinstance(act.other, Item) and act.other.spec.refills:
        yield act.as_("fill", act.other)
    elif isinstance(act.thing, Item) and act.thing.items and act.other is None:
        _tip_out(run, act, act.thing)
        yield Spend(1, steady=True)
    else:
        raise Unanswered


@action("eat", "drink")
def consume(run: Run, act: Action) -> None:
    actor, thing = act.actor, act.thing
    eater = act.other if is_ours(act.other) and act.other.in_party else actor
    if isinstance(thing, Fixture) and thing.spec.water and act.verb == "drink":
        run.tell("{Actor} drink[s] from {thing}.", actor=actor, thing=thing)
        return
    item = as_item(thing, act.verb)
    spec, site = item.spec, item.site
    script = spec.drink or spec.eat
    if not script and "water" in spec.properties and not item.empty:
        run.tell("{Actor} take[s] a mouthful, and save[s] the rest.", actor=actor)
        return
    if not script and ("food" not in spec.properties or act.verb == "drink"):
        raise Unruled("{Item} [is] not something you can {verb}.", item=item, verb=act.verb)
    items.refuse_if_spent(item)
    only_heals = effect_keys(script) - {"say"} == {"heal"} and not item.is_unidentified
    if only_heals and eater.hp == eater.max_hp:
        raise Refusal("{Who} [is] unhurt, so it would be wasted.", who=eater)
    if not close_to(actor, eater):
        return
    item = take_off(actor, items.split(item))
    template = "{Actor} {verb}[s] {item}." if eater is actor else "{Actor} tip[s] {item} into {eater's} mouth."
    run.tell(template, actor=actor, verb="drink" if spec.drink else "eat", item=item, eater=eater)
    items.spend_a_use(item)
    if "food" in spec.properties:
        rest.feed(eater)
    run_script(Scope(eater, site, cause=spec.name, source=item if item.count else None, act=act), script)


@action("repair", cost=Cost.FREE)
def repair(run: Run, act: Action) -> Steps:
    item = carried(act.thing, "repair")
    if not item.broken:
        raise Refusal("{Item} [is] not broken.", item=item)
    kits = [it for member in run.members for it in member.contents if it.spec.repairs]
    if not (kit := next((it for it in kits if it.spec.repairs in (item.kind, item.spec.like)), None)):
        raise Refusal("You need a {kind} repair kit for that.", kind=item.spec.like or item.kind)
    if (yield Spend(run.rules.numbers.repair_time)) and kit.count:
        items.use_up(kit)
        item = items.split(item)
        item.broken = False
        run.tell("{Actor} mend[s] {item}.", "good", actor=act.actor, item=item)
        items.restack(item)


@action("reload")
def reload(run: Run, act: Action) -> None:
    weapon = act.thing or hands.weapon_in_hand(act.actor)
    if not isinstance(weapon, Item) or not weapon.unloaded:
        raise Refusal("You have nothing that needs loading.")
    weapon.unloaded = False
    run.tell("{Actor} load[s] {weapon}.", actor=act.actor, weapon=weapon)


@action("tie", cost=Cost.FREE)
def tie(run: Run, act: Action) -> None:
    named = [it for it in (act.thing, act.other) if it]
    if not all(isinstance(it, Item) and {"rope", "hook"} & {*it.spec.properties} for it in named):
        raise Unruled("Tying {thing} would do no good.", thing=act.thing)
    if not (items.party_item(run, "rope") and items.party_item(run, "hook")):
        raise Unruled("It takes both a rope and a grappling hook to help with a climb.")
    run.tell("Rope and hook are ready. They give advantage whenever you climb.")
