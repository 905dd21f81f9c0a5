"""Checks that every name in an adventure or a ruleset stands for something."""

from collections.abc import Callable, Collection
from difflib import get_close_matches
from functools import lru_cache
from itertools import dropwhile
from typing import Any

from rushlight.content.adventure import Adventure
from rushlight.content.base import SERVICES, Base, Epilogue, Expedition, Ware
from rushlight.content.catalogue import Report, suggest
from rushlight.content.dungeon import Cast, Detour, Ending, Exit, Feature, Hidden, Node, Room, Rumour, Telltale
from rushlight.content.effects import Passage, Placement, Step
from rushlight.content.expression_checks import ExpressionChecks
from rushlight.content.happenings import MOMENTS
from rushlight.content.language import Fate, NameOf
from rushlight.content.located import Location
from rushlight.content.name_checks import NameChecks
from rushlight.content.problems import did_you_mean
from rushlight.content.sheets import check_sheet
from rushlight.content.sorts import sort_called
from rushlight.content.things import MONSTER_TAGS, Attack, Container, ItemKind, KindOfThing, Lockable, MonsterKind
from rushlight.content.verbs import Trait, verb_called
from rushlight.content.walking import conditions_in, names_in, walk
from rushlight.content.ways import DIRECTIONS, exit_name
from rushlight.english.text import fold

GROUPS = ("actor", "party", "foes", "close")
MAY_BE_THE_THING = (NameOf.ITEMS, NameOf.CREATURE)
MOST_CREATURES = 100
MOST_NESTED = 3  # containers, as they are written


@lru_cache(maxsize=16)
def items_asked_for(adventure: Adventure) -> frozenset[str]:
    """The kinds that are keys, or that a trigger or a condition names."""
    names = [name for _, it in adventure.definitions for key in ("key", "with_") for name in vars(it).get(key, ())]
    names += [test.name for test in adventure.tests if test.definition.refers_to is NameOf.ITEM]
    lots = filter(None, map(adventure.amount, names))
    return frozenset([*(adventure.item_names.get(name, name) for name in names), *(lot.kind for lot in lots)])


def _slip_for(word: str, known: Collection[str]) -> str:
    """The known word that this one is, but for a letter left out or two changing places."""
    swaps = {word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(min(len(word), 20) - 1)}
    slips = (it for it in known if it in swaps or any(it[:at] + it[at + 1 :] == word for at in range(len(it))))
    return next(slips, "") if len(word) > 3 else ""


class References:
    """One pass over an adventure's definitions, reporting each name that leads nowhere."""

    def __init__(self, adventure: Adventure, root: Any, error: Report, warn: Report) -> None:
        self.adventure, self.error, self.warn = adventure, error, warn
        self.definitions = adventure.definitions if root is adventure.file else list(walk(root))
        steps = [it for _, it in self.definitions if isinstance(it, Step)]
        placements = [it for _, it in self.definitions if isinstance(it, Placement)]
        names = NameChecks(adventure, placements, error, warn)
        self.name, self.names, self.known = names.name, names.names, names.known
        flags = names_in(steps, NameOf.FLAG, Fate.SET) | adventure.campaign_flags
        self.expressions = ExpressionChecks(adventure, flags, self.name, error, warn)
        self.spell_tags = {spell.only for spell in adventure.spells.values()}

    def check(self) -> None:
        checks: dict[type, Callable[[Location, Any], None]] = {
            Step: self.step,
            Placement: self.placement,
            ItemKind: self.item,
            MonsterKind: self.monster,
            Exit: self.exit,
            Feature: self.feature,
            Ending: self.ending,
            Passage: self.expressions.passage,
            Detour: lambda at, detour: self.name((*at, "to"), "room", detour.to),
            Attack: self.expressions.attack,
            Node: self.node,
            Cast: self.cast,
            Room: self.offers,
            Expedition: lambda at, expedition: self.name((*at, "camp"), "room", expedition.camp),
            Ware: self.ware,
            Base: self.base,
            Epilogue: self.ending,
            Rumour: lambda at, rumour: self.names((*at, "know"), "spot", rumour.know),
        }
        for at, definition in self.definitions:
            fields = vars(definition)
            for key, text in conditions_in(definition):
                self.expressions.condition((*at, key), text)
            if fields.get("on"):
                self.triggers(at, fields["on"])
            if isinstance(definition, Hidden) or (at[:1] == ("rooms",) and len(at) == 2):
                self.names((*at, "items"), "item", fields["items"])
            if isinstance(definition, Telltale) and (definition.sign or definition.acts):
                self.telltale(at, definition)
            if check := checks.get(type(definition)):
                check(at, definition)

    def triggers(self, at: Location, triggers: dict[str, tuple[Step, ...]]) -> None:
        for word, entries in triggers.items():
            if not (verb := self.adventure.verb(word)):
                advice = did_you_mean(word, [*self.adventure.verb_names, *MOMENTS])
                self.error((*at, "on", word), f'there is no verb "{word}".{advice} Add a new one under "verbs".')
            elif verb in MOMENTS.values():
                continue
            elif Trait.WORDED not in verb_called(verb).traits and verb not in self.adventure.file.verbs:
                for index, entry in enumerate(entries):
                    for name in entry.with_:
                        self.thing((*at, "on", word, index, "with"), name)

    def thing(self, at: Location, name: str) -> None:
        adventure = self.adventure
        if (
            name in adventure.item_names
            or name in self.known["creature"]
            or name in adventure.file.scenery
            or sort_called(name)
        ):
            return
        rooms = [str(at[1])] if at[0] == "rooms" else adventure.rooms
        ways = [way for room in rooms for way in adventure.ways[room].values()]
        known = {*(key for room in rooms for key in adventure.rooms[room].features), *(way.name for way in ways)}
        known |= {name for way in ways for name in (fold(way.spec.door), way.spec.id) if name}
        if name not in known and not adventure.find_lot(name):
            advice = suggest(name, known | {*adventure.items}) or " Name an item, a feature, an exit or a creature."
            self.error(at, f'there is nothing here called "{name}".{advice}')

    def telltale(self, at: Location, secret: Telltale) -> None:
        """The sign of a trap underfoot may be next door, where it can be seen in time."""
        adventure = self.adventure
        rooms = [str(at[1])] if at[0] == "rooms" else []
        rooms += [way.to for room in rooms for way in adventure.ways[room].values() if at[-1] == "trap"]
        features = {*adventure.file.scenery, *(key for room in rooms for key in adventure.rooms[room].features)}
        for index, name in enumerate(secret.sign):
            if name not in features:
                advice = suggest(name, features) or " Add it under the room's features."
                self.error((*at, "sign", index), f'there is no feature "{name}" here to be its sign.{advice}')
        for index, word in enumerate(secret.acts):
            if not adventure.verb(word):
                self.error(
                    (*at, "acts", index), f'there is no verb "{word}".{did_you_mean(word, adventure.verb_names)}'
                )
        if isinstance(secret, Exit) and not secret.secret:
            self.error(at, '"sign" and "acts" are for a "secret" exit. For a trap, write them inside "trap".')

    def step(self, at: Location, step: Step) -> None:
        for effect in step.effects:
            for mention in effect.mentions:
                if mention.kind is NameOf.FLAG:
                    self.expressions.counter((*at, effect.key, *mention.at), mention.name)
                elif not (mention.kind in MAY_BE_THE_THING and self.adventure.is_the_thing(mention.name)):
                    self.name((*at, effect.key, *mention.at), mention.kind, mention.name)
        self.expressions.step(at, step)
        if step.who not in GROUPS and not self.adventure.is_the_thing(step.who):
            self.name((*at, "who"), "creature", step.who)
        entry_at = tuple(dropwhile(lambda key: key == "else", reversed(at)))[::-1]
        is_an_entry = len(entry_at) > 2 and entry_at[-3] in ("on", "topics", "choices")
        if (step.with_ or step.continue_ or step.once) and not is_an_entry:
            under = '"on", "topics" or "choices"'
            self.error(at, f'"with", "once" and "continue" belong on an entry directly under {under}.')
        if step.with_ and at != entry_at:
            self.error((*at, "with"), 'an "else" has the "with" of its entry. For another, write another entry.')
        if step.else_ and not (step.if_ or step.once):
            self.error((*at, "else"), 'this "else" can never run. Give its step an "if".')

    def node(self, at: Location, node: Node) -> None:
        if at[-1] == "end":
            self.error(at, '"talk: end" ends a conversation, so a node cannot be called that. Rename it.')
        for label in node.choices:
            self.expressions.text((*at, "choices", label), label)

    def cast(self, at: Location, cast: Cast) -> None:
        self.names((*at, "gear"), "item", cast.gear)
        self.names((*at, "without"), "items", cast.without)
        self.names((*at, "companions"), "monster", cast.companions or ())
        if cast.hero:
            check_sheet(cast.hero, self.adventure.rules, (*at, "hero"), self.error)

    def placement(self, at: Location, placement: Placement) -> None:
        self.name((*at, "kind"), "monster", placement.kind)
        self.name((*at, "room"), "room", placement.room)
        self.names((*at, "carries"), "item", placement.carries)
        self.names((*at, "patrol"), "room", placement.patrol)
        if placement.if_ and "wandering" not in at[-2:]:
            self.error(
                (*at, "if"), 'only a wanderer has an "if". To place one on a condition, "spawn" it in a trigger.'
            )
        self.side((*at, "side"), placement.side)
        if placement.count.bounds[1] < 1:
            self.error((*at, "count"), "count must be at least 1.")
        if placement.count.bounds[1] > MOST_CREATURES:
            self.error((*at, "count"), f"that is over the limit of {MOST_CREATURES} creatures in a group.")

    def side(self, at: Location, side: str) -> None:
        if side == "party":
            self.error(at, 'for one who fights beside the party, write "allies". For a companion, use "join".')

    def item(self, at: Location, item: ItemKind) -> None:
        self.plural_id(at, item, self.adventure.rules.items)
        self.names((*at, "contains"), "item", item.contains)
        for field, kind in (("ammo", "item"), ("repairs", "item"), ("spell", "spell"), ("grants", "condition")):
            if name := getattr(item, field):
                self.name((*at, field), kind, name)
        if not item.range:
            self.error((*at, "range"), "range cannot be empty.")
        if any(map(self.is_kit, item.kit)):
            self.error((*at, "contains"), "a kit cannot contain a kit. List its items instead.")
        elif self.depth_of(str(at[-1])) > MOST_NESTED:
            self.error((*at, "contains"), f"this contains itself, or containers more than {MOST_NESTED} deep.")
        self.container(at, item)

    def depth_of(self, name: str, depth: int = 0) -> int:
        lot = self.adventure.find_lot(name)
        inside = {*self.adventure.items[lot.kind].contains} if lot and depth <= MOST_NESTED else ()
        return max((self.depth_of(it, depth + 1) for it in inside), default=depth)

    def container(self, at: Location, container: Container) -> None:
        self.lock(at, container)
        self.names((*at, "accepts"), "items", container.accepts)
        if container.surface and container.has_a_lid:
            self.error((*at, "surface"), "a surface has no lid. Make two things of it.")

    def plural_id(self, at: Location, kind: KindOfThing, ruleset_s: dict[str, Any]) -> None:
        key = str(at[-1])
        if self.adventure.rooms and key.endswith("s") and not (kind.like or kind.plural or key in ruleset_s):
            for single in [it for it, known in ruleset_s.items() if known.many == key][:1]:
                advice = f'To change that, write "{single}" with "like: {single}".'
                self.warn(at, f'"{key}" is a new thing, and not the ruleset\'s {single}. {advice}')

    def is_kit(self, text: str) -> bool:
        lot = self.adventure.find_lot(text)
        return bool(lot and self.adventure.items[lot.kind].kit)

    def monster(self, at: Location, monster: MonsterKind) -> None:
        self.plural_id(at, monster, self.adventure.rules.monsters)
        self.names((*at, "carries"), "item", monster.carries)
        self.names((*at, "sells"), "item", monster.sells)
        self.names((*at, "spells"), "spell", monster.spells)
        self.names((*at, "ploys"), "ploy", monster.ploys)
        self.name((*at, "conversation"), "node", monster.conversation)
        self.name((*at, "lair"), "room", monster.lair)
        self.names((*at, "tether"), "room", monster.bounds.rooms)
        self.side((*at, "side"), monster.side)
        for index, tag in enumerate(monster.tags):
            if tag not in MONSTER_TAGS and tag not in self.spell_tags and (meant := _slip_for(tag, MONSTER_TAGS)):
                self.warn((*at, "tags", index), f'the tag "{tag}" does nothing. Did you mean "{meant}"?')
        if at[0] == "people" and at[1] in self.adventure.file.monsters:
            self.error(at, f'duplicate id "{at[1]}": it is also under monsters. Remove or rename one.')

    def lock(self, at: Location, lock: Lockable) -> None:
        self.names((*at, "key"), "item", lock.key)

    def feature(self, at: Location, feature: Feature) -> None:
        self.container(at, feature)
        self.names((*at, "contains"), "item", feature.contains or ())

    def exit(self, at: Location, way: Exit) -> None:
        self.lock(at, way)
        self.names((*at, "by"), "item", way.by)
        for index, lot in enumerate(map(self.adventure.find_lot, way.by)):
            if lot and not self.adventure.items[lot.kind].vehicle:
                self.error((*at, "by", index), f'"{lot.kind}" is not a vehicle. Give it "vehicle: true".')
        if way.opens_from and way.opens_from not in (at[1], way.to):
            self.error((*at, "opens_from"), f'this door can only open from "{at[1]}" or "{way.to}".')
        room, name = str(at[1]), exit_name(str(at[-1]))
        if name not in DIRECTIONS and (meant := _slip_for(name, DIRECTIONS)):
            self.warn(at, f'"{name}" is not a direction, so players must type it as it is. Did you mean "{meant}"?')
        if way.to in self.adventure.rooms and way.to > room and self.stands_alone(name, way):
            for key, other in self.adventure.rooms[way.to].exits.items():
                if other.to == room and self.stands_alone(back := exit_name(key), other):
                    told = f'exits disagree: "{room}" leads {name} to "{way.to}", which leads back {back}'
                    self.warn(at, f'{told}, so there are two passages. For one that bends, add "back: {back}".')

    def stands_alone(self, name: str, way: Exit) -> bool:
        """Whether a plain compass exit's way back is left to be made for it."""
        if name not in DIRECTIONS or way.model_fields_set != {"to"}:
            return False
        return DIRECTIONS[name][1] not in map(exit_name, self.adventure.rooms[way.to].exits)

    def offers(self, at: Location, room: Room) -> None:
        known = (*SERVICES, *self.adventure.file.verbs)
        for index, name in enumerate(room.offers):
            if name not in known:
                advice = did_you_mean(name, known)
                self.error((*at, "offers", index), f'"{name}" is neither a service nor one of your "verbs".{advice}')

    def ware(self, at: Location, ware: Ware) -> None:
        if ware.item not in self.adventure.item_names:
            self.error((*at, "item"), f'there is no item "{ware.item}".{suggest(ware.item, self.adventure.items)}')

    def base(self, at: Location, base: Base) -> None:
        recruits = [fold(it.name) for it in self.adventure.rules.file.recruits]
        for name in [name for name in base.wants if name not in recruits and get_close_matches(name, recruits)]:
            self.warn((*at, "wants", name), f'there is no recruit "{name}".{did_you_mean(name, recruits)}')

    def ending(self, at: Location, ending: Ending | Epilogue) -> None:
        self.names((*at, "settles"), "creature", ending.settles if isinstance(ending, Ending) else ())
        if bool(ending.win) == bool(ending.lose):
            self.error(at, 'an ending needs its text under either "win" or "lose".')
        if not ending.when and not ending.id:
            self.error(at, 'this ending can never come. Give it a "when", or an "id" for the "end" effect.')
