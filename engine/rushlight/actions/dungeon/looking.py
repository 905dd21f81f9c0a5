"""Looking, reading, listening and remembering."""

from rushlight.actions.handler import Cost, Spend, Steps, Unanswered, action, first
from rushlight.actions.rulings.cases import is_ruled_on
from rushlight.content.effects import effect_keys
from rushlight.content.ways import DIRECTIONS
from rushlight.english.text import listing, words
from rushlight.rules import items
from rushlight.rules.checks import check, take_20_tries, taken_number
from rushlight.rules.descriptions import COULD_BE_READ, contents_of, description
from rushlight.rules.landmarks import exit_meant
from rushlight.rules.light import need_light
from rushlight.rules.monsters import stock
from rushlight.rules.pieces import Piece, piece_of
from rushlight.rules.reaction import as_one
from rushlight.rules.stances import stance
from rushlight.script.candidates import mentions
from rushlight.script.running import Scope, run_script
from rushlight.script.triggers import find_answer
from rushlight.world.action import Action
from rushlight.world.context import Context, context_of
from rushlight.world.creatures import Creature, is_ours, is_stranger
from rushlight.world.events import Heard, Refusal
from rushlight.world.items import Item
from rushlight.world.perception import (
    known_exits,
    known_monsters,
    monster_labels,
    present_fixtures,
    show_the_room,
)
from rushlight.world.places import Backdrop, Doorway, Fixture, Flag, Place
from rushlight.world.run import Run
from rushlight.world.scenery import SENTENCE_END, prose_of
from rushlight.world.sight import can_see, carries_light
from rushlight.world.things import Receptacle
from rushlight.world.wording import recite, recited, turn_over, wording

BULKY = ("heavy or hollow or tall", "not high", "not intangible")
SEE_THROUGH = frozenset(
    ["grating", "grille", "grate", "portcullis", "bars", "lattice", "railings", "gate", "screen", "curtain", "cage"]
)


@action("look", cost=Cost.FREE)
def look(run: Run, act: Action) -> None:
    show_the_room(run)


@action("examine", cost=Cost.FREE)
def examine(run: Run, act: Action) -> Steps:
    assert act.thing
    turn_over(context_of(act.thing), act.thing.text)
    if isinstance(act.thing, Place):
        show_the_room(run)
    elif isinstance(act.thing, Backdrop) and act.thing.name in DIRECTIONS:
        run.tell("You see no way {way}.", way=act.thing.name)
    elif (text := description(run, act.thing)).endswith(COULD_BE_READ) and _is_only_a_clue(act):
        run.say(text.removesuffix(COULD_BE_READ).strip())
        yield act.as_("read", act.thing)
    elif text:
        run.say(text)
    elif impression := _impression_of(run, piece := piece_of(act.thing, act.actor)):
        run.tell(impression + " A glance tells you no more.", "stock", thing=piece.noun)
    else:
        run.tell("A glance at {thing} tells you no more.", "stock", thing=act.thing)


def _is_only_a_clue(act: Action) -> bool:
    """Whether reading it would do no more than add to the journal, and so need not be asked for."""
    answer = find_answer(act.actor.run, act._replace(verb="read")) if can_see(act.actor) else None
    return answer is not None and answer.entry.continue_ and effect_keys((answer.entry,)) <= {"clue"}


def _impression_of(run: Run, piece: Piece) -> str:
    """A template, or nothing."""
    impressions = run.rules.file.impressions if run.applies("stunt") and "scenery" in piece.traits else {}
    fitting = [text for trait, text in impressions.items() if trait in piece.traits]
    return "{Thing} " + ", and ".join(fitting[:2]) + "." if fitting else ""


@action("size up", cost=Cost.FREE)
def size_up(run: Run, act: Action) -> Steps:
    """What a thing is good for, as well as how it looks."""
    assert act.thing
    if act.other:
        run.tell("{Thing} [is] not made to fit {other}.", thing=act.thing, other=act.other)
        return
    yield act.as_("examine", act.thing)
    piece = piece_of(act.thing, act.actor, act.called[0] if act.called else "")
    if description(run, act.thing) and (impression := _impression_of(run, piece)):
        run.tell(impression, thing=piece.noun)


@action("look in", cost=Cost.FREE)
def look_in(run: Run, act: Action) -> Steps:
    thing = act.thing
    if isinstance(thing, Doorway):
        yield from _peek(run, act, thing)
    elif isinstance(thing, Receptacle) and thing.is_container:
        if thing.shows_contents:
            run.say(contents_of(thing) or "There is nothing on it.")
        else:
            yield from first(run, "opening", act.as_("open", thing))
    elif isinstance(thing, Item) and "pack" in thing.spec.properties and is_ours(thing.owner):
        packed = [item.label for item in thing.owner.contents if not item.use]
        run.tell("It holds {items}.", items=listing(packed) or "nothing")
    elif thing and not description(run, thing) and "scenery" in piece_of(thing, act.actor).traits:
        run.tell("A look into {thing} shows nothing more. A search might.", "stock", thing=thing)
    else:
        yield act.as_("examine", thing) if thing else act.as_("look")
        if thing and piece_of(thing, act.actor).meets(("scenery", "hollow or vessel")):
            run.tell("(Only a search would show whether anything is hidden there.)", "aside")


def _peek(run: Run, act: Action, doorway: Doorway) -> Steps:
    """A mirror looks into the next room unseen, round a corner or under a door."""
    has_gaps = not SEE_THROUGH.isdisjoint(words(doorway.name)) or "bars" in words(wording(run, doorway.text))
    if has_gaps and not run.supposing:
        sights = sights_of(stock(doorway.destination), act.actor, has_a_light=carries_light(run))
        run.tell("Beyond it: {sights}." if sights else "It is too dark beyond to make anything out.", sights=sights)
        return
    if not items.party_item(run, "mirror"):
        if doorway.is_open and not run.fight.on and is_ruled_on(scouting := act.as_("scout", doorway)):
            yield scouting
            return
        run.say(description(run, doorway))
        run.tell("You would need a mirror to see past it without being seen. You could listen.", "aside")
        return
    if not (yield Spend(1)) and not run.fight.on:
        return
    sights = sights_of(stock(doorway.destination), act.actor, has_a_light=carries_light(run) and doorway.is_open)
    run.tell("In the mirror: {sights}." if sights else "The mirror shows only darkness.", sights=sights)


def sights_of(room: Place, looker: Creature, has_a_light: bool) -> str:
    """What can be made out of a room from its threshold, or nothing if it is dark."""
    if not (room.lit or has_a_light or not room.run.applies("light") or looker.has_gift("darkvision")):
        return ""
    seen = monster_labels([it for it in room.monsters if not it.lurking]) + [item.label for item in room.contents]
    return f"{room.name}, with {listing(seen) or 'nobody there'}"


@action("read", "consult", cost=Cost.FREE)
def read(run: Run, act: Action) -> Steps:
    thing = act.thing or act.other
    need_light(act.actor, "read")
    if thing is None:
        raise Refusal("Look it up in what?")
    if isinstance(thing, Item) and thing.spec.spell and not thing.spec.charges:
        yield Action("cast", act.actor, thing, act.other, thing.spec.spell)
    elif act.verb == "consult":
        yield act.as_("read", thing)
    elif isinstance(thing, Item | Fixture) and thing.spec.read:
        recite(run, thing.spec.read, thing)
    elif isinstance(thing, Backdrop | Fixture) and (whole := _writing_at(run, thing)):
        yield act.as_("read", whole)
    else:
        yield act.as_("examine", thing)


def _writing_at(run: Run, thing: Backdrop | Fixture) -> Fixture | None:
    """To read the wall is to read what the prose puts on it, and to read a note on a map is to read the map."""
    if isinstance(thing, Fixture) and not thing.is_scenery:
        return None
    name = thing.name.removesuffix("s")
    beside = " ".join(it for it in SENTENCE_END.split(prose_of(run.room)) if mentions(it, name))
    written = (it for it in present_fixtures(run) if it.spec.read)
    return next(
        (it for it in written if mentions(wording(run, it.text), name) or it.vocabulary.nouns & {*words(beside)}), None
    )


@action("touch", cost=Cost.QUICK)
def touch(run: Run, act: Action) -> None:
    """In the dark, hands find what is big enough to walk into."""
    if can_see(act.actor) or isinstance(act.thing, Item | Creature):
        raise Unanswered
    pieces = (piece_of(it, act.actor) for it in present_fixtures(run) if not it.is_scenery)
    felt = [it.noun.text for it in pieces if it.meets(BULKY) and mentions(prose_of(run.room), it.name)]
    ways = listing([it.way.name for it in known_exits(run.room)])
    run.tell("{Actor} feel[s] round the walls, and find[s] the way {ways}.", actor=act.actor, ways=ways or "nowhere")
    if felt:
        run.tell("You come up against {things}, but would need a light to learn more.", things=listing(felt))


def _sounds(run: Run, room: Place) -> str:
    awake = [it for it in stock(room).monsters if not it.lurking and not it.beaten]
    noises = dict.fromkeys("slow breathing" if it.alert == "asleep" else it.spec.sound or "movement" for it in awake)
    return " ".join(filter(None, [wording(run, room.spec.sound), f"You hear {listing([*noises])}." if noises else ""]))


@action("listen", cost=Cost.FREE)
def listen(run: Run, act: Action) -> Steps:
    """At an exit, or at them all. Hearing nothing reads the same as there being nothing to hear."""
    if isinstance(act.thing, Fixture | Backdrop) and (way := exit_meant(act)):
        yield act.as_("listen", way)
        return
    if isinstance(act.thing, Item | Fixture | Creature):
        run.tell("{Thing} make[s] no sound worth the name.", "stock", thing=act.thing)
        return
    if not isinstance(act.thing, Doorway):
        recite(run, run.room.spec.sound)
        if talkers := [it for it in known_monsters(run) if it.speaks and it.alert == "distracted" and not it.disguised]:
            run.tell("{Who} mutter[s] on, about nothing that concerns you.", who=as_one(talkers))
    taken, stand = taken_number(act.actor, act.manner), stance(act.actor, "wis", "listen")
    if taken == 20 and not (yield Spend(take_20_tries(run.rules.target("normal"), stand.modifier))):
        return
    heard = check("obstacles", "listen", stand, run.rules.target("normal"), taken, secret="target").won
    doorways = [act.thing] if isinstance(act.thing, Doorway) else known_exits(run.room)
    reports = [(it.way.name, sounds) for it in doorways if heard and (sounds := _sounds(run, it.destination))]
    for name, sounds in reports:
        run.events.append(Heard(name, sounds))
    if not reports:
        run.tell("{Actor} make[s] out nothing from beyond.", actor=act.actor)
    if taken != 20:
        yield Spend(1)


@action("smell", cost=Cost.FREE)
def smell(run: Run, act: Action) -> None:
    if text := recited(Context(run, run.site), run.room.spec.smell):
        run.say(text)
    else:
        run.tell("{Thing} smell[s] much as you would expect.", "stock", thing=act.thing or "the air")


def _appraise(run: Run, act: Action, item: Item) -> Steps:
    """Each of the party has one try at each kind."""
    tried, guise = run.get(Flag, item.site or run.site, "appraised", item.kind, act.actor.id), item.spec.unidentified
    if tried.value or guise is None or guise.dc is None:
        raise Refusal("{Actor} can make no more of {item}.", actor=act.actor, item=item)
    taken, tried.value = taken_number(act.actor, act.manner, "wastes the one try"), 1
    if check(
        "obstacles", "lore", stance(act.actor, "int", "lore"), run.rules.target(guise.dc), taken, secret="target"
    ).won:
        items.identify(run, item.site, item.kind)
    else:
        run.tell("Nothing about {thing} comes to mind.", thing=item)
    yield Spend(1)


@action("recall", cost=Cost.FREE)
def recall(run: Run, act: Action) -> Steps:
    """Lore is an Int check."""
    thing = act.thing
    if isinstance(thing, Item) and thing.is_unidentified:
        yield from _appraise(run, act, thing)
        return
    lore = thing.spec.lore if isinstance(thing, Fixture) else None
    known = lore.text if lore else thing.spec.lore if is_stranger(thing) and not thing.disguised else ""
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
