"""Finds the entry under `on:` that answers an action or a happening, and runs it."""

from typing import NamedTuple

from rushlight.content.adventure import HAPPENINGS
from rushlight.content.effects import Script, Step
from rushlight.content.verbs import Trait, verb_called
from rushlight.english.plurals import plural_forms
from rushlight.english.text import fold, words
from rushlight.script.corpses import is_silenced
from rushlight.script.running import Scope, run_step
from rushlight.script.traps import spring
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.facts import holds
from rushlight.world.perception import keeper_of, present_fixtures
from rushlight.world.places import Backdrop, Doorway, Fixture, Flag, Place
from rushlight.world.run import Run
from rushlight.world.things import Item, Thing


class Answer(NamedTuple):
    entry: Step
    holder: Thing | None
    site: str
    name: str  # stable, for remembering that a `once` entry has run


def mentions(text: str, phrase: str) -> bool:
    """Whether a phrase's words come together in a text."""
    said = f" {' '.join(words(text))} "
    forms = (phrase, *plural_forms(phrase)) if words(phrase) else ()
    return any(f" {' '.join(words(form))} " in said for form in forms)


def _ids(thing: Thing | None) -> tuple[str, ...]:
    match thing:
        case Item():
            return (thing.kind, thing.spec.like)
        case Creature():
            return thing.written_as
        case Fixture():
            return (thing.key[2], thing.spec.id)
        case Doorway():
            return (thing.way.name, thing.spec.id, fold(thing.spec.door))
        case Backdrop():
            return (thing.name,)
    return ()


def _is_enough(run: Run, act: Action, amount: str, site: str) -> bool:
    """For a `with` such as `5 gp` or `3 candles`: so much is offered, and the party has it. Any coins will do."""
    adventure = run.sites[site]
    if not (lot := adventure.amount(amount)):
        return False
    wanted = adventure.items[lot.kind]
    for item in (act.thing, act.other):
        if isinstance(item, Item) and (item.is_coin if "coin" in wanted.properties else lot.kind in _ids(item)):
            offered, needed = act.number or item.count, lot.number.bounds[0]
            enough = offered * item.spec.value >= needed * wanted.value if item.is_coin else offered >= needed
            return enough and holds(run, f'carrying "{amount}"', site)
    return False


def _fits_with(run: Run, entry: Step, act: Action, holder: Thing | None, site: str) -> bool:
    if not entry.with_:
        return True
    ids = {name for thing in (act.thing, act.other) if thing is not holder for name in _ids(thing)}
    names = run.sites[site].item_names
    return any(
        names.get(name, name) in ids or name in ids or mentions(act.text, name) or _is_enough(run, act, name, site)
        for name in entry.with_
    )


def _is_secret(entry: Step, act: Action) -> bool:
    """Whether `odds` must leave it out, since it would show where to look, or a puzzle's answer."""
    return act.has(Trait.SEEKS_SECRETS) or (bool(entry.with_) and act.is_a_guess)


def first_fit(run: Run, act: Action, holder: Thing | None, entries: Script, label: str) -> Answer | None:
    site = (holder.origin if holder else "") or run.site
    owner = holder.kind if isinstance(holder, Item | Creature) else holder.id if holder else ""
    for index, entry in enumerate(entries):
        name = f"{owner}/{label}/{index}"
        spent = entry.once and run.get(Flag, site, "once", name).value
        fits = not spent and _fits_with(run, entry, act, holder, site) and holds(run, entry.if_, site)
        if fits and not is_silenced(entry, act, site) and not (run.supposing and _is_secret(entry, act)):
            return Answer(entry, holder, site, name)
    return None


def _ask(run: Run, act: Action, holder: Thing | None, verb: str) -> Answer | None:
    triggers = holder.triggers if holder else run.adventure.file.on
    if not triggers:
        return None
    adventure = run.sites[(holder.origin if holder else "") or run.site]
    entries = adventure.entries(triggers, verb)
    return first_fit(run, act, holder, entries, verb) if entries else None


def _holders(run: Run, act: Action) -> list[Thing | None]:
    """The command's objects, then the room, then the adventure, which is None."""
    objects = (it for it in (act.thing, act.other) if it and not isinstance(it, Place))
    holders: list[Thing | None] = [it for it in objects if act.verb == "examine" or not keeper_of(it)]
    if act.has(Trait.OVERHEARD) or (act.has(Trait.VOICED) and act.text and not act.thing):
        holders += [*present_fixtures(run), *run.room.doorways.values(), *run.room.monsters]
    if act.verb not in HAPPENINGS:  # a room's own entries for these are about arriving and going
        holders += (run.room, None)
    return holders


def find_answer(run: Run, act: Action) -> Answer | None:
    """Under the action's own verb, and then under the others that an author may have written for the same deed."""
    if not act.actor.is_ours:  # an adventure's entries are written about what the party does
        return None
    verb, holders = verb_called(act.verb), _holders(run, act)
    on_an_object = verb.fallback_on_objects if isinstance(act.thing, Fixture | Doorway | Item) else ()
    for name in (verb.name, *verb.fallback, *on_an_object):
        for holder in holders:
            if answer := _ask(run, act, holder, name):
                return answer
    for name in verb.fallback_with_other if act.other else ():
        for holder in holders:
            if (answer := _ask(run, act, holder, name)) and answer.entry.with_:
                return answer
    return None


def run_answer(run: Run, act: Action, answer: Answer) -> None:
    holder = answer.holder
    if answer.entry.once:
        run.get(Flag, answer.site, "once", answer.name).value = 1
    if isinstance(holder, Fixture) and not act.has(Trait.HANDS_OFF):
        spring(holder.snare, act.actor)
    cause = holder.noun.text if holder and not isinstance(holder, Place) else "misadventure"
    objects, once = (act.thing, act.other), answer.entry.once
    scope = Scope(act.actor, answer.site, cause=cause, source=holder, objects=objects, manner=act.manner, once=once)
    run_step(scope, answer.entry)


def happen(run: Run, happening: str, subject: Place | Creature) -> None:
    """Answer something that has happened to a room or a creature."""
    if run.supposing or not (subject.triggers or run.room.triggers or run.adventure.file.on):
        return
    act = Action(happening, (run.standing or [run.hero])[0], subject)
    for holder in (subject, None) if isinstance(subject, Place) else (subject, run.room, None):
        if answer := _ask(run, act, holder, happening):
            run_answer(run, act, answer)
            return
