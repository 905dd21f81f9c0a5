"""Looking, reading, listening and remembering."""

from collections.abc import Iterator

from rushlight.actions.handler import Cost, Spend, Steps, action, first
from rushlight.content.ways import DIRECTIONS
from rushlight.english.text import capital, counted, duration, listing, money
from rushlight.rules import hands, items
from rushlight.rules.checks import check, stance, take_20_tries, taken_number
from rushlight.rules.monsters import stock
from rushlight.script.running import Scope, run_script
from rushlight.world.action import Action
from rushlight.world.creatures import Character, Monster
from rushlight.world.events import Refusal
from rushlight.world.facts import wording
from rushlight.world.perception import demeanour, known_exits, monster_labels, scene
from rushlight.world.places import Backdrop, Doorway, Fixture, Place, Snare
from rushlight.world.run import Run
from rushlight.world.sight import can_see, carries_light
from rushlight.world.things import Item, Thing

WEAPON_PROPERTIES = ("finesse", "thrown", "versatile", "two-handed", "loading")
TRAP_STATES = {"found": "It is still set.", "disarmed": "It is disarmed.", "sprung": "It has gone off."}


def need_light(actor: Character, doing: str) -> None:
    if not can_see(actor):
        actor.run.tip("darkness")
        raise Refusal("It is too dark to {doing}. Light a torch first.", doing=doing)


def item_facts(item: Item) -> Iterator[str]:
    spec = item.spec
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


def _about_character(run: Run, member: Character) -> str:
    summary = f"{member.name}, a level {member.level} {member.race} {member.class_name}"
    if member.dead:
        return f"{summary}, {member.epitaph}."
    state = ", ".join([f"{member.hp}/{member.max_hp} HP", f"AC {hands.ac(member)}", *member.states])
    gear = listing([item.label for item in member.contents]) or "nothing"
    return f"{summary} ({state}). {member.about} Carrying {gear}.".replace("  ", " ")


def _about_monster(run: Run, monster: Monster) -> str:
    if monster.disguised and monster.spec.disguise:
        return monster.spec.disguise.text
    name = capital(monster.noun.text)
    if monster.dead:
        return f"{name} is dead."
    state = demeanour(monster) or (monster.attitude if monster.aware else "")
    gear = f"{name} has {listing([item.label for item in monster.contents])}." if monster.items else ""
    return " ".join(filter(None, [wording(run, monster.text, monster.site), state and f"({capital(state)}.)", gear]))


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


def contents_of(fixture: Fixture) -> str:
    if fixture.latch and not fixture.is_open:
        return f"It is {fixture.latch.state}."
    return f"It holds {listing([item.label for item in fixture.contents])}." if fixture.items else "It is empty."


def description(run: Run, thing: Thing) -> str:
    match thing:
        case Character():
            return _about_character(run, thing)
        case Monster():
            return _about_monster(run, thing)
        case Doorway():
            return _about_doorway(run, thing)
        case Snare():
            return f"{thing.spec.found} {TRAP_STATES[thing.state]}".strip()
        case Item():
            facts = capital(", ".join(item_facts(thing)))
            parts = [wording(run, thing.text, thing.site), f"({facts}.)" if facts else ""]
            return " ".join(filter(None, [*parts, "There is writing on it." if thing.spec.read else ""]))
        case Fixture():
            text, writing = wording(run, thing.text), wording(run, thing.spec.read)
            text = f"{text} You could read it." if text and writing not in text else text or writing
            return f"{text} {contents_of(thing)}".strip() if thing.is_container else text
    return ""


@action("look", cost=Cost.FREE)
def look(run: Run, act: Action) -> None:
    run.events.append(scene(run))


@action("examine", cost=Cost.FREE)
def examine(run: Run, act: Action) -> None:
    assert act.thing
    if isinstance(act.thing, Place):
        run.events.append(scene(run))
    elif isinstance(act.thing, Backdrop) and act.thing.name in DIRECTIONS:
        run.tell("You see no way {way}.", way=act.thing.name)
    elif text := description(run, act.thing):
        run.say(text)
    else:
        run.tell("There is no more to {thing} than first met the eye.", thing=act.thing)


@action("look in", cost=Cost.FREE)
def look_in(run: Run, act: Action) -> Steps:
    thing = act.thing
    if isinstance(thing, Doorway):
        yield from _peek(run, act, thing)
    elif isinstance(thing, Fixture) and thing.is_container:
        if thing.is_open:
            run.say(contents_of(thing))
        else:
            yield from first(run, "opening", act.as_("open", thing))
    elif isinstance(thing, Item) and "pack" in thing.spec.properties and isinstance(thing.owner, Character):
        packed = [item.label for item in thing.owner.contents if not item.use]
        run.tell("It holds {items}.", items=listing(packed) or "nothing")
    else:
        yield act.as_("examine", thing) if thing else act.as_("look")


def _peek(run: Run, act: Action, doorway: Doorway) -> Steps:
    """A mirror looks into the next room unseen, round a corner or under a door."""
    if not items.party_item(run, "mirror"):
        run.say(description(run, doorway))
        run.tell("You would need a mirror to see in without being seen. You could listen instead.", "aside")
        return
    if not (yield Spend(1)) and not run.fight.on:
        return
    room = stock(doorway.beyond)
    lit = room.spec.lit or not run.applies("light") or (carries_light(run) and doorway.is_open)
    if not (lit or act.actor.has_gift("darkvision")):
        run.tell("The mirror shows only darkness.")
        return
    seen = monster_labels([it for it in room.monsters if not it.lurking]) + [item.label for item in room.contents]
    run.tell("In the mirror: {room}, with {seen}.", room=room.name, seen=listing(seen) or "nobody there")


@action("read", "consult", cost=Cost.FREE)
def read(run: Run, act: Action) -> Steps:
    thing = act.thing or act.other
    need_light(act.actor, "read")
    if thing is None:
        raise Refusal("Look it up in what?")
    if isinstance(thing, Item) and thing.spec.spell:
        yield Action("cast", act.actor, thing, act.other, thing.spec.spell)
    elif act.verb == "consult":
        yield act.as_("read", thing)
    elif isinstance(thing, Item | Fixture) and thing.spec.read:
        run.say(wording(run, thing.spec.read, thing.origin))
    else:
        yield act.as_("examine", thing)


def _sounds(run: Run, room: Place) -> str:
    awake = [it for it in stock(room).monsters if not it.lurking and not it.beaten]
    noises = dict.fromkeys("slow breathing" if it.alert == "asleep" else it.spec.sound or "movement" for it in awake)
    return " ".join(filter(None, [wording(run, room.spec.sound), f"You hear {listing([*noises])}." if noises else ""]))


@action("listen", cost=Cost.FREE)
def listen(run: Run, act: Action) -> Steps:
    """At an exit, or at them all. Hearing nothing reads the same as there being nothing to hear."""
    if isinstance(act.thing, Item | Fixture | Character | Monster):
        run.tell("{Thing} make[s] no sound worth the name.", thing=act.thing)
        return
    if not isinstance(act.thing, Doorway):
        run.say(wording(run, run.room.spec.sound))
    taken, stand = taken_number(act.actor, act.manner), stance(act.actor, "wis", "listen")
    if taken == 20 and not (yield Spend(take_20_tries(run.rules.target("normal"), stand.modifier))):
        return
    heard = check("obstacles", "listen", stand, run.rules.target("normal"), taken, secret="target").won
    doorways = [act.thing] if isinstance(act.thing, Doorway) else known_exits(run.room)
    reports = [(it.way.name, sounds) for it in doorways if heard and (sounds := _sounds(run, it.beyond))]
    for name, sounds in reports:
        run.say(f"{capital(name)}: {sounds}")
    if not reports:
        run.tell("{Actor} make[s] out nothing from beyond.", actor=act.actor)
    if taken != 20:
        yield Spend(1)


@action("smell", cost=Cost.FREE)
def smell(run: Run, act: Action) -> None:
    if text := wording(run, run.room.spec.smell):
        run.say(text)
    else:
        run.tell("{Thing} smell[s] much as you would expect.", thing=act.thing or "the air")


@action("recall", cost=Cost.FREE)
def recall(run: Run, act: Action) -> Steps:
    """Lore is an Int check."""
    thing = act.thing
    lore = thing.spec.lore if isinstance(thing, Fixture) else None
    known = lore.text if lore else thing.spec.lore if isinstance(thing, Monster) and not thing.disguised else ""
    if isinstance(thing, Fixture) and thing.recalled:
        run.say(known)
        return
    taken, stand = taken_number(act.actor, act.manner), stance(act.actor, "int", "lore")
    target = run.rules.target(lore.dc if lore else "normal") if known or lore else None
    if taken == 20 and not (yield Spend(take_20_tries(target, stand.modifier))):
        return
    if not check("obstacles", "lore", stand, target, taken, secret="target").won:
        run.tell("Nothing about {thing} comes to mind.", thing=thing)
    else:
        run.say(known)
        if isinstance(thing, Fixture) and lore:
            thing.recalled = True
            run_script(Scope(act.actor, run.site, source=thing), lore.do)
    if taken != 20:
        yield Spend(1)
