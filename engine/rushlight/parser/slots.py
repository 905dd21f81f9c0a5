"""Fills a reading's slots with things, rooms, spells and wares, to make its actions."""

from collections.abc import Iterable
from itertools import groupby

from rushlight.actions.action import HANDLERS, Action
from rushlight.actions.fighting import likeliest_foe
from rushlight.actions.trading import on_sale
from rushlight.actions.walking import known_rooms
from rushlight.content.text import capital, listing, words
from rushlight.content.things import Kind
from rushlight.content.verbs import Verb
from rushlight.content.ways import DIRECTION_WORDS
from rushlight.parser.memory import Question, Unreadable
from rushlight.parser.nouns import Named, Nouns, Phrase, distinction, number_in
from rushlight.parser.shapes import Reading
from rushlight.parser.tokens import Tokens, is_joint, text_of
from rushlight.parser.vocabulary import bare, vocabulary
from rushlight.parser.wants import is_scripted, is_wanted
from rushlight.world.creatures import Character, Monster
from rushlight.world.places import Backdrop, Doorway, Fixture
from rushlight.world.things import Item, Thing

JOINTS = {"put": "in", "give": "to", "show": "to"}
# With no object, these look for a thing that the adventure has given them a meaning on.
SEEKING = ("knock", "swim", "climb", "descend", "jump", "enter", "hide", "wake")


def _way(nouns: Nouns, phrase: Phrase, verb: Verb) -> Thing:
    """A direction can be groped along in the dark. Any other name must be of something in view."""
    run = nouns.run
    if heading := DIRECTION_WORDS.get(
        " ".join(phrase).removesuffix("wards").removesuffix("ward").removesuffix("stairs")
    ):
        exits = run.room.doorways
        if heading in exits and exits[heading].apparent:
            return exits[heading]
        found: list[tuple[int, Thing]] = [(2, it) for it in exits.values() if it.apparent and it.way.heading == heading]
        return nouns.choose(phrase, found, verb, True) if found else run.get(Backdrop, heading)
    among: list[Thing] = [
        it for it in nouns.things if isinstance(it, Doorway) or (nouns.loosely and isinstance(it, Fixture))
    ]
    return nouns.several(phrase, verb, among, lists=False)[0].thing


def _room(nouns: Nouns, phrase: Phrase, verb: Verb) -> Thing:
    phrase = bare(phrase) or phrase
    run, rooms = nouns.run, list[Thing](sorted(known_rooms(nouns.run), key=lambda room: room.visited))
    if found := nouns.matching(phrase, rooms):
        return nouns.choose(phrase, found, verb, True)
    if phrase in (("start",), ("entrance",), ("beginning",), ("exit",)):
        return run.place(run.adventure.start)
    if found := (nouns.loosely and nouns.matching(phrase, nouns.things)) or []:
        return nouns.choose(phrase, found, verb, True)
    raise Unreadable(
        "refused",
        f'You know of no place called "{" ".join(phrase)[:80]}". The map shows those that you do.',
        phrase[-1],
    )


def _kind(nouns: Nouns, phrase: Phrase, kinds: Iterable[tuple[str, Kind]]) -> str:
    """The id of the spell or ware that a phrase names, or "". The plainest of several is meant."""
    known = {key: vocabulary((it.name, key, *it.aliases), it.many) for key, it in kinds}
    fits = {key: it.fit(phrase) for key, it in known.items() if phrase and {*phrase} <= it.every}
    fits = {key: fit for key, fit in fits.items() if not key.startswith(("superior ", "mithral "))} or fits
    best = [key for key, fit in fits.items() if fit == max(fits.values())]
    if len(best) > 1 and (settled := nouns.settled.get(" ".join(phrase), "")) not in best:
        options = listing([f"({number}) {key}" for number, key in enumerate(best, 1)], "or")
        raise Question(f"Which do you mean: {options}?", " ".join(phrase), tuple(best))
    return settled if len(best) > 1 else "".join(best)


def _spell(nouns: Nouns, phrase: Phrase) -> str:
    run = nouns.run
    spells = {key: it for key, it in run.rules.spells.items() if it.kind != "power"}
    scrolls = (it for it in nouns.things if isinstance(it, Item) and it.spec.spell)
    spells |= {it.spec.spell: run.catalogues[it.site].spells[it.spec.spell] for it in scrolls}
    if key := _kind(nouns, tuple(it for it in bare(phrase) if it not in ("spell", "prayer")), spells.items()):
        return key
    raise Unreadable(
        "refused", f'You know of no spell called "{" ".join(phrase)[:80]}". Type spells for yours.', phrase[0]
    )


def _wares(nouns: Nouns, tokens: Tokens) -> list[tuple[str, int]]:
    adventure, bought = nouns.run.adventure, []
    wares = [(key, adventure.items[key]) for key in on_sale(nouns.run)]
    if not wares:
        raise Unreadable("refused", "Nobody here has anything for sale.")
    said = tuple(token.word for token in tokens)
    whole = [key for key, _ in wares if words(key) == bare(said)]
    parts = (
        [said] if whole else [tuple(it.word for it in part) for joint, part in groupby(tokens, is_joint) if not joint]
    )
    for phrase in map(bare, parts):
        key, number = _kind(nouns, phrase, wares), 0
        if not key and phrase[1:] and (number := number_in(phrase[0]) or 0):
            key = _kind(nouns, phrase[1:], wares)
        if not key:
            raise Unreadable(
                "refused",
                f'Nobody here sells "{" ".join(phrase)[:80]}". Type wares for the list.',
                "".join(phrase[-1:]),
            )
        bought.append((key, number))
    return bought


def _infer(nouns: Nouns, verb: Verb, asides: list[str]) -> Thing | None:
    """The one thing that a verb could be about, announced."""
    if verb.wants == "foe" and (foe := likeliest_foe(nouns.run, nouns.actor)):
        return foe
    seeks = verb.needs or verb.name in SEEKING or verb.name not in HANDLERS
    likely = [it for it in nouns.things if verb.needs and is_wanted(verb, it)]
    likely = likely or [
        it for it in nouns.things if seeks and verb.wants not in ("carried", "loose") and is_scripted(verb, it)
    ]
    if verb.name in ("examine", "recall") or len({distinction(it) for it in likely}) != 1:
        return None
    thing = nouns.choose((), [(2, it) for it in likely], verb, True)
    asides.append(f"({distinction(thing)})")
    return thing


def _source(nouns: Nouns, other: Thing | None) -> list[Thing]:
    """What can be taken from something."""
    if isinstance(other, Fixture) and other.is_container and not other.is_open:
        raise Unreadable("refused", f"{capital(other.noun.text)} is shut. Open it first.")
    if (isinstance(other, Character) and not other.dead) or (isinstance(other, Fixture) and other.is_container):
        return [*other.contents]
    return nouns.things


def fill(reading: Reading, line: str, tokens: Tokens, nouns: Nouns, asides: list[str]) -> list[Action]:
    """The actions of one reading. Raises Unreadable if its words name nothing, and Question if they name too much."""
    verb, act = reading.verb, Action(reading.verb.name, nouns.actor)
    slots = {slot: tokens[start:end] for slot, start, end in reading.spans}
    named: list[Named] = []
    for slot in sorted(slots, key=lambda slot: slot != "OTHER") if "THINGS" in slots and verb.name == "take" else slots:
        phrase = tuple(token.word for token in slots[slot])
        if slot == "OTHER":
            other, number = nouns.several(phrase, verb, nouns.things, first_object=False, lists=False)[0]
            act = act._replace(other=other, number=number if verb.name == "bribe" else 0)
        elif slot == "THINGS" or (slot == "THING" and "THINGS" in "".join(verb.shapes)):
            among = _source(nouns, act.other) if verb.name == "take" else nouns.things
            named = nouns.listed(phrase, tuple(token.fixed for token in slots[slot]), verb, among)
        elif slot in ("THING", "SOMEONE"):
            among = [it for it in nouns.things if isinstance(it, Monster)] if slot == "SOMEONE" else nouns.things
            named = nouns.several(phrase, verb, among, lists=False)[:1]
            if slot == "SOMEONE" and not isinstance(named[0].thing, Monster):
                raise nouns.nothing_called(phrase)
        elif slot in ("WAY", "ROOM"):
            place = (_way if slot == "WAY" else _room)(nouns, phrase, verb)
            if "THING" in slots or "SPELL" in slots:
                act = act._replace(other=place)
            else:
                named = [Named(place)]
        elif slot == "SPELL":
            act = act._replace(text=_spell(nouns, phrase))
        elif slot == "TEXT":
            act = act._replace(text=" ".join(text_of(line, slots[slot]).strip("\"“”'").lower().split()))
    if "WARES" in slots:
        return [act._replace(text=key, number=number) for key, number in _wares(nouns, slots["WARES"])]
    return _completed(act, named, reading, text_of(line, tokens), nouns, asides)


def _completed(
    act: Action, named: list[Named], reading: Reading, typed: str, nouns: Nouns, asides: list[str]
) -> list[Action]:
    """Infer or ask for whatever the verb needs and was not given."""
    verb = reading.verb
    if (
        not named
        and "aside" not in verb.traits
        and (verb.needs or not act.text)
        and (thing := _infer(nouns, verb, asides))
    ):
        named = [Named(thing, int(isinstance(thing, Item) and not thing.is_coin))]
    if (
        verb.wants == "foe"
        and verb.needs
        and not named
        and not any(isinstance(it, Monster) and not it.dead for it in nouns.things)
    ):
        raise Unreadable("refused", "There is nobody here to fight.")
    if ("thing" in verb.needs and not named) or ("text" in verb.needs and not act.text):
        asks = (
            "where"
            if verb.name in ("go", "go to")
            else "whom"
            if verb.wants in ("person", "fallen", "companion")
            else "what"
        )
        raise Question(f"{capital(typed)} {'to ' * (verb.name == 'talk' and typed[-3:] != ' to')}{asks}?")
    if "other" in verb.needs and act.other is None:
        people = [it for it in nouns.things if isinstance(it, Monster) and not it.dead and not it.disguised]
        if verb.name == "put" or len(people) != 1:
            raise Question(f"{capital(typed)} {'where' if verb.name == 'put' else 'to whom'}?", joint=JOINTS[verb.name])
        act = act._replace(other=people[0])
        asides.append(f"(to {people[0].noun.text})")
    if not named:
        return [act]
    return [
        act._replace(thing=it.thing, number=it.number or act.number)
        for it in named
        if it.thing is not act.other or len(named) == 1
    ]
