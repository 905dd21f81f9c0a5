"""What there is to see of a thing, on examining it."""

from collections.abc import Iterator

from rushlight.content.things import CHARGES
from rushlight.english.text import capital, counted, duration, listing, money, words
from rushlight.rules import hands
from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.perception import demeanour
from rushlight.world.places import Doorway, Fixture, Snare
from rushlight.world.run import Run
from rushlight.world.scenery import note_on
from rushlight.world.things import Receptacle, Thing
from rushlight.world.wording import wording

WEAPON_PROPERTIES = ("finesse", "thrown", "versatile", "two-handed", "loading")
COULD_BE_READ = "You could read it."
TRAP_STATES = {"found": "It is still set.", "disarmed": "It is disarmed.", "sprung": "It has gone off."}


def item_facts(item: Item) -> Iterator[str]:
    spec = item.spec
    if item.is_unidentified or spec.stays_put:
        return
    if spec.charges:
        yield counted(item.counters.get(CHARGES, 0), "charge")
    if item.is_cursed:
        yield "cursed"
    if spec.damage:
        yield f"{spec.damage.text} damage"
        if spec.bonus:
            yield f"{spec.bonus:+} to hit"
        yield from (word for word in WEAPON_PROPERTIES if word in spec.properties)
    if spec.ac:
        yield f"AC {spec.ac}" + ("" if "no dex" in spec.properties else " + Dex")
    if spec.ac_bonus:
        yield f"{spec.ac_bonus:+} AC"
    if spec.burns:
        yield f"{duration(item.light_left)} of light left" if item.light_left else "no oil"
    if item.condition:
        yield item.condition
    if item.is_coin:
        return
    if spec.value:
        yield f"worth {money(spec.value)}"
    yield f"{spec.stack} to a slot" if spec.stack > 1 and spec.slots == 1 else counted(spec.slots, "slot")


def _about_one_of_ours(run: Run, member: Creature) -> str:
    summary = f"{member.name}, a {member.summary}"
    if member.dead:
        return f"{summary}, {member.epitaph}."
    state = ", ".join([f"{member.hp}/{member.max_hp} HP", f"AC {hands.ac(member)}", *member.states])
    gear = listing([item.label for item in member.contents]) or "nothing"
    about = member.about or wording(run, member.text, member.site, member)
    if member.dying:
        about = "There may be only a round or two left for first aid or healing."
    return f"{summary} ({state}). {about} Carrying {gear}.".replace("  ", " ")


def _about_stranger(run: Run, monster: Creature) -> str:
    if monster.disguised and monster.spec.disguise:
        return monster.spec.disguise.text
    name = capital(monster.noun.text)
    if monster.dead:
        return f"{name} is dead."
    state = demeanour(monster) or (monster.attitude if monster.aware else "")
    gear = f"{name} has {listing([item.label for item in monster.contents])}." if monster.items else ""
    return " ".join(
        filter(None, [wording(run, monster.text, monster.site, monster), state and f"({capital(state)}.)", gear])
    )


def _about_doorway(run: Run, doorway: Doorway) -> str:
    way = doorway.way
    leads = f"It leads {way.name}" if way.heading else "It is a way on"
    if doorway.leads_somewhere_known:
        leads += f", to {doorway.beyond.name}"
    if doorway.obstacle:
        leads += f", by a {doorway.obstacle}"
    if doorway.latch:
        leads += f", and is {doorway.latch.apparent}"
    return f"{wording(run, doorway.text)} {leads}.".strip()


def contents_of(container: Receptacle) -> str:
    things = listing([item.label for item in container.contents])
    lid = f"It is {container.latch.state}." if container.latch and not container.is_open else ""
    if container.spec.surface:
        return f"On it you see {things}." if things else ""
    if lid and not container.shows_contents:
        return lid
    return f"{f'It holds {things}.' if things else 'Nothing lies loose in it.'} {lid}".strip()


def _is_read_apart(fixture: Fixture, text: str) -> bool:
    """If reading it is scripted, or its description has most of the writing and would be said twice."""
    run = fixture.run
    writing = {*words(wording(run, fixture.spec.read))}
    holders = (fixture.triggers, run.room.triggers, run.adventure.file.on)
    return any(run.adventure.entries(it, "read") for it in holders) or 2 * len(writing - {*words(text)}) <= len(writing)


def description(run: Run, thing: Thing) -> str:
    match thing:
        case Creature() if thing.is_ours:
            return _about_one_of_ours(run, thing)
        case Creature():
            return _about_stranger(run, thing)
        case Doorway():
            return _about_doorway(run, thing)
        case Snare():
            return f"{thing.spec.found} {TRAP_STATES[thing.state]}".strip()
        case Item():
            facts = capital(", ".join(item_facts(thing)))
            holds = f"It is full of {thing.holds}." if thing.holds else ""
            holds = contents_of(thing) if thing.is_container else holds
            parts = [thing.about or wording(run, thing.text, thing.site, thing), holds, f"({facts}.)" if facts else ""]
            return " ".join(filter(None, [*parts, "There is writing on it." if thing.spec.read else ""]))
        case Fixture():
            text, writing = wording(run, thing.text), wording(run, thing.spec.read)
            if writing not in text:
                text = (
                    f"{text} {COULD_BE_READ}" if text and _is_read_apart(thing, text) else f"{text} {writing}".strip()
                )
            text = " ".join(filter(None, [text, note_on(run.room, thing.key[2])]))
            return f"{text} {contents_of(thing)}".strip() if thing.is_container else text
    return ""
