"""A thing as a ruling sees it: what it is like, how it is just now, and whether a puzzle depends on it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from rushlight.content.lexicon import AFTER_THE_HEAD, NOT_OF_ITEMS, Entry, Lexicon
from rushlight.content.pins import has_a_part_to_play, pins_of
from rushlight.content.ways import DIRECTIONS
from rushlight.english.text import the, words
from rushlight.rules.knowledge import trap_at
from rushlight.world.creatures import Creature
from rushlight.world.events import Noun
from rushlight.world.items import Item
from rushlight.world.perception import present_fixtures
from rushlight.world.places import OWN, Backdrop, Doorway, Fixture, Snare
from rushlight.world.run import Run
from rushlight.world.scenery import CLAUSE_END, SENTENCE_END, prose_of
from rushlight.world.sight import can_see
from rushlight.world.things import Thing, seems_plural
from rushlight.world.wording import wording

UNDERFOOT = ("dirt", "pebble")  # there is some in any room
GROUND = ("floor", "ground", "flagstone", "floorboard", "paving", "deck", "cobble", "threshold")
FLOORING = ("bricks", "tiles", "boards", "flags", "planks", "stones")
BY_PROPERTY = {
    **{"pole": "long", "rope": "binding", "food": "edible", "crowbar": "lever", "mirror": "shiny", "shield": "broad"},
    **{"flint": "flint", "metal": "metal", "spike": "spike", "hook": "hook", "oil": "oily", "water": "vessel"},
}
BY_DAMAGE = {"edge": "sharp", "point": "sharp", "blunt": "hard"}
# What each mark adds to a thing's traits, and takes from them.
BY_MARK = {
    "burning": ({"burning"}, {"loose", "small", "climbable", "hollow"}),
    "burnt": ({"burnt", "staining"}, {"flammable", "tall", "hanging", "loose", "small", "hollow", "climbable", "oily"}),
    "out": (set(), {"burning", "hot"}),
    "broken": ({"broken", "heap"}, {"tall", "hanging", "round", "hollow", "vessel", "liquid", "climbable", "loose"}),
    "toppled": ({"toppled"}, {"tall", "hanging", "high", "round", "liquid", "burning"}),
    "wedged": ({"fixed"}, {"heavy", "loose", "tall", "round"}),
    "oiled": ({"oiled", "flammable", "slippery"}, set()),
    "stripped": ({"broken"}, set()),
}
SIMILE = re.compile(r"\b(the size of|as \w+ as|like) (an?|your) \w+")  # whose noun is not in the room
NEARBY = 3  # words on each side of a noun that may qualify it


class Piece(NamedTuple):
    thing: Thing
    name: str
    traits: frozenset[str]
    key: str = ""  # under which the room marks it, if it is scenery or a body

    @property
    def noun(self) -> Noun:
        is_by_an_alias = isinstance(self.thing, Fixture) and self.name != self.thing.name
        is_one_of_many = isinstance(self.thing, Item) and self.thing.count > 1
        return Noun(the(self.name), seems_plural(self.name)) if is_by_an_alias or is_one_of_many else self.thing.noun

    def meets(self, needs: tuple[str, ...]) -> bool:
        """As in `[heavy or long, not burning]`."""
        return all(any(map(self._has, need.split(" or "))) for need in needs)

    def _has(self, trait: str) -> bool:
        if trait.startswith("not "):
            return trait.removeprefix("not ") not in self.traits
        return trait == "anything" or trait in self.traits


@lru_cache(maxsize=64)
def clauses_of(text: str) -> list[tuple[str, ...]]:
    return [words(clause) for sentence in SENTENCE_END.split(text) for clause in CLAUSE_END.split(sentence)[::2]]


@lru_cache(maxsize=512)
def _beside(lexicon: Lexicon, text: str, noun: str) -> tuple[str, ...]:
    """The words that the room's own text has next to a noun, as in `a cold stone hearth` or `a lamp hangs`."""

    def is_about_it(word: str) -> bool:
        return word not in AFTER_THE_HEAD and word != "and"

    for clause in clauses_of(text):
        for at, word in enumerate(clause):
            if lexicon.entry(word).noun == noun.rpartition(" ")[2]:
                before = [*takewhile(is_about_it, reversed(clause[max(0, at - NEARBY) : at]))]
                after = takewhile(lambda it: is_about_it(it) and not lexicon.entry(it).noun, clause[at + 1 :][:2])
                article = next((at for at, it in enumerate(before) if it in ("a", "an", "the")), len(before))
                likeness = [it for it in before[article + 1 :][:1] if it == "like"]
                return (*before[:article], *likeness, *after)
    return ()


def _has_a_known_trap(run: Run, thing: Thing) -> bool:
    snare = trap_at(run, thing)
    return snare is not None and snare.armed


def _scenery(run: Run, thing: Fixture | Backdrop, name: str, entry: Entry, key: str) -> Piece:
    traits = run.rules.lexicon.qualified(
        entry.traits, _beside(run.rules.lexicon, wording(run, run.room.spec.text), entry.noun)
    )
    stated = thing.spec.traits if isinstance(thing, Fixture) and name == thing.name else None
    if stated == ("fixed",):  # which says nothing of what it is made of
        traits = traits - {"loose", "small", "heavy"} | {"fixed"}
    elif stated is not None:
        traits = frozenset(stated)
    if isinstance(thing, Fixture) and thing.spec.water and name == thing.name:
        traits |= {"liquid", "drinkable"}
    more, less = BY_MARK.get(run.room.marks.get(key, ""), ((), ()))
    sorts = {"scenery": True, "feature": isinstance(thing, Fixture), "ground": entry.noun in GROUND or name in FLOORING}
    sorts["shut"] = isinstance(thing, Fixture) and thing.latch is not None and not thing.is_open
    sorts["trap"] = _has_a_known_trap(run, thing)
    return Piece(thing, name, traits.difference(less).union(more, filter(sorts.get, sorts)), key)


def _feature(run: Run, fixture: Fixture, alias: str) -> Piece:
    """One feature often stands for several things of the prose. An alias that the prose lacks is only a synonym."""
    lexicon = run.rules.lexicon
    own, named = lexicon.entry(fixture.name), lexicon.entry(alias)
    texts = f"{wording(run, run.room.spec.text)} {wording(run, fixture.text)}"
    is_in_the_prose = alias in texts or any(lexicon.entry(word).noun == named.noun for word in words(texts))
    if named.noun and named.group != own.group and is_in_the_prose:
        return _scenery(run, fixture, alias, named, words(alias)[-1])
    known = (lexicon.entry(name) for name in (fixture.name, alias, *fixture.names))
    return _scenery(run, fixture, fixture.name, next((it for it in known if it.noun), own), fixture.key[2])


def _word(run: Run, backdrop: Backdrop) -> Piece:
    """What only a feature's description speaks of may be a picture or a part, and so can't be carried off."""
    entry, said = run.rules.lexicon.entry(backdrop.name), words(backdrop.name)
    if backdrop.name in DIRECTIONS or not said:
        return Piece(backdrop, backdrop.name, frozenset())
    prose = words(wording(run, run.room.spec.text))
    is_in_the_prose = said[-1] in prose or any(run.rules.lexicon.entry(it).noun == entry.noun for it in prose)
    if backdrop.name.startswith(OWN) or backdrop.name in UNDERFOOT:
        entry = entry._replace(traits=entry.traits | {"heap"})
    elif not is_in_the_prose and entry.traits.isdisjoint(("heap", "small", "liquid")):
        entry = entry._replace(traits=entry.traits - {"loose", "small", "heavy"} | {"fixed"})
    return _scenery(run, backdrop, backdrop.name, entry, said[-1])


def _item(run: Run, item: Item) -> Piece:
    spec, lexicon = item.looks, run.rules.lexicon
    traits = {*lexicon.traits_of(spec)}
    traits |= {BY_PROPERTY[it] for it in spec.properties if it in BY_PROPERTY}
    if "oil" in spec.properties:
        traits |= {"liquid", "flammable", "slippery"}
    elif contents := item.holds or ("water" if "water" in spec.properties and not item.empty else ""):
        traits |= lexicon.entry(contents).traits - NOT_OF_ITEMS
    states = {"carried": item.holder in run.party, "weapon": spec.damage, "burning": item.burns_until}
    states |= {BY_DAMAGE.get(spec.type, "hard"): spec.damage, "taper": spec.burns}
    return Piece(
        item,
        item.name,
        frozenset(["item", "fixed" if spec.stays_put else "loose", *traits, *filter(states.get, states)]),
    )


def _creature(run: Run, creature: Creature, actor: Creature) -> Piece:
    tags, is_stranger = creature.spec.tags, not creature.is_ours
    if creature.dead:
        traits = ["body", "heavy", "broken"] if creature.id in run.room.marks else ["body", "heavy"]
        return Piece(creature, creature.name, frozenset(traits), creature.id)
    states = {
        "self" if creature is actor else "stranger" if is_stranger else "ally": True,
        "enemy": creature.wary,
        "beaten": creature.beaten,
        "speaker": creature.speaks,
        "armed": creature.speaks and creature.spec.attacks,
        "unaware": is_stranger and not run.fight.on and (not creature.aware or creature.alert != "alert"),
        "asleep": creature.alert == "asleep",
        "held": creature.is_("immobile") or creature.is_("helpless"),
        "hurt": creature.at_half_hp,
        "mighty": is_stranger and creature.stats.hit_dice >= actor.level + run.rules.numbers.mighty_by,
        **{tag: tag in tags for tag in ("beast", "undead", "mindless")},
    }
    return Piece(creature, creature.name, frozenset(["creature", *filter(states.get, states)]))


def _way(run: Run, doorway: Doorway) -> Piece:
    states = {
        "door": doorway.latch is not None,
        "shut": not doorway.is_open,
        "stuck": doorway.latch and doorway.latch.state == "stuck",
        "oiled": doorway.barrier == "oiled",
        "burning": doorway.barrier == "burning",
        "trap": _has_a_known_trap(run, doorway),
        "drop": doorway.obstacle in ("climb", "leap") or doorway.way.heading == "down",
    }
    return Piece(doorway, doorway.name, frozenset(["way", *filter(states.get, states)]))


def piece_of(thing: Thing, actor: Creature, alias: str = "") -> Piece:
    run = actor.run
    match thing:
        case Creature() if thing.disguised:  # it is what it seems, and like a thing with a part to play, it stays
            return Piece(thing, thing.name, run.rules.lexicon.entry(thing.name).traits | {"scenery"}, thing.id)
        case Creature():
            return _creature(run, thing, actor)
        case Item():
            return _item(run, thing)
        case Fixture():
            return _feature(run, thing, alias)
        case Backdrop():
            return _word(run, thing)
        case Doorway():
            return _way(run, thing)
    return Piece(thing, thing.name, frozenset(["trap"] if isinstance(thing, Snare) and thing.armed else []))


def scenery_here(actor: Creature) -> Iterator[Piece]:
    """The features that the prose names, then its other nouns, then what is always underfoot."""
    run = actor.run
    fixtures = present_fixtures(run) if can_see(actor) else []
    nouns = [*run.rules.lexicon.nouns_in(SIMILE.sub("", prose_of(run.room)))] if can_see(actor) else []
    for noun in nouns:
        fixture = next((it for it in fixtures if noun in it.vocabulary.nouns), None)
        if run.room.marks.get(noun) != "gone":
            yield piece_of(fixture or run.get(Backdrop, noun), actor, noun)
    yield from (piece_of(run.get(Backdrop, noun), actor) for noun in UNDERFOOT)


def _is_pinned_item(item: Item) -> bool:
    """Anything of an adventure's own, and as much of the common gear as this one asks for."""
    run, spec = item.run, item.spec
    if item.site or (spec.value and not item.is_coin):
        return True
    asked = pins_of(run.adventure).items
    if item.is_coin:
        return any("coin" in run.adventure.items[kind].properties for kind in asked if kind in run.adventure.items)
    carried = sum(it.count for member in run.members for it in member.contents if it.kind == item.kind)
    needed = max(asked.get(item.kind, 0), asked.get(spec.like, 0))
    return needed > 0 and carried - (item.holder in run.party) < needed


def has_a_scene(creature: Creature) -> bool:
    """It has lines or orders of its own, or its room awaits what becomes of it."""
    run = creature.run
    if creature.triggers or creature.spec.topics or creature.spec.conversation or creature.patrol or creature.disguised:
        return True
    triggers = run.ledger[creature.room or run.room_id].triggers
    return any(run.adventure.entries(triggers, fate) for fate in ("death", "defeat", "swayed"))


def is_pinned_creature(creature: Creature) -> bool:
    """It has a scene to play, the adventure names it, or it carries what is needed."""
    is_named = not pins_of(creature.run.adventure).creatures.isdisjoint(creature.written_as)
    return is_named or has_a_scene(creature) or any(map(_is_pinned_item, creature.contents))


def _is_part_of_the_room(run: Run, piece: Piece) -> bool:
    """Whether it is the room's cover, or belongs to an exit. A secret one would be given away, and does not count."""
    noun = words(piece.name)[-1]
    exits = [it for it in run.room.doorways.values() if it.apparent]
    in_use = [run.room.spec.cover, *(text for it in exits for text in (*it.given_names, wording(run, it.text)))]
    if any(noun in words(text) for text in in_use):
        return True
    if "passage" not in piece.traits:
        return False
    clauses = clauses_of(wording(run, run.room.spec.text))
    return any(noun in clause and not DIRECTIONS.keys().isdisjoint({*clause} - {"in"}) for clause in clauses)


def is_pinned(piece: Piece) -> bool:
    """Whether it must stay as it is and where it is. The player is never told why."""
    thing, run = piece.thing, piece.thing.run
    match thing:
        case Item():
            return _is_pinned_item(thing)
        case Creature():
            return is_pinned_creature(thing)
        case Fixture() if has_a_part_to_play(thing.spec) or thing.is_scenery or "fixed" in (thing.spec.traits or ()):
            return True
        case Fixture() if thing.key[2] not in run.room.fixtures:  # what `odds` supposes a disguised creature to be
            return True
        case Fixture() | Backdrop():
            ids = (thing.key[2], thing.spec.id) if isinstance(thing, Fixture) else (thing.name,)
            is_named = not pins_of(run.adventure).named.isdisjoint((*ids, piece.key))
            is_a_likeness = isinstance(thing, Backdrop) and thing.name in pins_of(run.adventure).own_nouns
            return is_named or is_a_likeness or _is_part_of_the_room(run, piece)
    return False
