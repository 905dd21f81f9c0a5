"""The things that a command can name, each with what it takes for it to be at hand."""

from collections import Counter
from collections.abc import Iterator

from rushlight.content.adventure import creature_names
from rushlight.content.dungeon import Feature, Fitting
from rushlight.content.effects import ChangingName
from rushlight.content.sorts import sort_called
from rushlight.content.ways import Way
from rushlight.english.text import fold, words
from rushlight.script.logic import ALWAYS, NEVER, Is, Need, both, either, tests
from rushlight.script.model_facts import GLOW, LIGHT, Group
from rushlight.workshop.proof.model.moves import Deed, Snag
from rushlight.workshop.proof.model.occasion import Onlookers
from rushlight.workshop.proof.model.phrasing import Nameable, plain
from rushlight.workshop.proof.model.scripts import Scripts

MANY_EXITS = 12  # in a room with more, a door is always called by its direction too


def _names_of(way: Way) -> tuple[str, ...]:
    return (way.name, way.spec.id, fold(way.spec.door))


class Nameables:
    def __init__(self, scripts: Scripts, darkness_matters: bool) -> None:
        self.scripts, self.adventure, self.darkness_matters = scripts, scripts.adventure, darkness_matters
        self._item_names = Counter(item.name.lower() for item in self.adventure.items.values())

    def seen(self, room: str) -> Need:
        """Where darkness does not matter a torch can always be lit, so no other light need be followed."""
        lit = self.scripts.lit(room) if room else ALWAYS
        if lit == ALWAYS:
            return ALWAYS
        if not self.darkness_matters:
            return either(lit, Is(LIGHT))
        return either(lit, Is(LIGHT), Is(GLOW), self.scripts.doubt("the hero sees in the dark"))

    # Items

    def item_called(self, kind: str) -> str:
        """Its name, or its id if another item has that name too."""
        item = self.adventure.items[kind]
        if item.unidentified:  # the last word of one name is often that of the other
            return (
                item.unidentified.name.lower()
                if words(item.name)[-1] != words(item.unidentified.name)[-1]
                else words(item.name)[-1]
            )
        name = item.name.lower()
        if type(item.name) is ChangingName:
            return kind
        return kind if self._item_names[name] > 1 else name

    def item(self, kind: str, room: str = "", held: bool = False) -> Nameable:
        """Unless it must be `held`, one with triggers answers from the floor too."""
        item, need = self.adventure.items[kind], self.scripts.carrying(kind)
        if (item.on or item.is_container or item.stays_put) and not held:
            need = either(need, *self._lying_in_sight(kind, room))
        names, typed = (kind, item.like), self.item_called(kind)
        return Nameable(f"item/{kind}", names, typed, item.on, need, ("items", kind), carried=True)

    def _lying_in_sight(self, kind: str, room: str) -> Iterator[Need]:
        """Picking it up is no loss, since it is at hand then too."""
        for pile in self.scripts.piles.get(kind, ()):
            if not pile.holder and (lies := self.scripts.lies(pile, room)) != NEVER:
                is_idle = not self.adventure.items[kind].stays_put
                yield both(*(test._replace(idle=is_idle) for test in tests(lies)), self.seen(pile.room))

    # Features and exits

    def _with_trap(self, thing: Nameable, spec: Fitting, is_stepped_round: bool = False) -> Nameable:
        if not (trap := spec.trap):
            return thing
        can_meet = self.scripts.can_meet
        search_has_effects = isinstance(spec, Feature) and any(hidden.do for hidden in spec.hides)
        precautions: tuple[Deed, ...] = ()
        if can_meet(trap.find) and not search_has_effects:
            if is_stepped_round:
                precautions = (plain("search", thing),)
            elif can_meet(trap.disarm):
                precautions = (plain("search", thing), plain("disarm", thing))
        springing = self.scripts.trap(thing.key, trap.do, thing.room)
        return thing._replace(trap=springing, snag=Snag(thing.key, precautions))

    def feature(self, room: str, key: str, feature: Feature, by_sight: bool = True) -> Nameable:
        """With no room, it is scenery."""
        shown = Is(("revealed", room, key)) if feature.hidden else ALWAYS
        need = both(shown, self.scripts.need(feature.if_, room), self.seen(room) if by_sight else ALWAYS)
        at = self.scripts.feature_at(room, key)
        beside = self.adventure.rooms[room].features.values() if room else ()
        has_a_twin = any(it is not feature and it.name == feature.name for it in beside)
        typed = (feature.aliases or (key,))[0] if has_a_twin else feature.name.lower()
        typed = key if type(feature.name) is ChangingName else typed
        return self._with_trap(Nameable(f"{room}/{key}", (key, feature.id), typed, feature.on, need, at), feature)

    def _way_called(self, way: Way) -> str:
        if not way.door:
            return way.name
        name, ways = way.door.name, self.adventure.ways[way.room].values()
        has_a_twin = len(ways) > MANY_EXITS or any(it.door and it is not way and name in it.door.name for it in ways)
        return f"{way.name} {name}".lower() if has_a_twin else name.lower()

    def way(self, way: Way, by_sight: bool = True) -> Nameable:
        key = way.door.key if way.door else f"{way.room}/{way.name}"
        shown = Is(("revealed", way.room, way.name)) if way.concealed else ALWAYS
        need = both(shown, self.scripts.need(way.spec.while_, way.room), self.seen(way.room) if by_sight else ALWAYS)
        at = ("rooms", way.room, "exits", way.name)
        thing = Nameable(key, _names_of(way), self._way_called(way), way.spec.on, need, at)
        return self._with_trap(thing, way.spec, is_stepped_round=not way.door)

    # Creatures

    def creature(self, group: Group, room: str, by_sight: bool = True) -> Nameable:
        placement = group.placement
        key, names = f"creature/{placement.kind}", tuple(creature_names(placement))
        need = both(self.scripts.present(group, room), self.seen(room) if by_sight else ALWAYS)
        typed = (placement.name or group.kind.name).lower()
        return Nameable(key, names, typed, group.kind.on, need, group.at, is_a_creature=True)

    # All that is in a room

    def onlookers(self, room: str) -> Onlookers:
        return Onlookers([self.scripts.place(room), self.scripts.whole], lambda: list(self._bystanders(room)))

    def _bystanders(self, room: str) -> Iterator[Nameable]:
        """Those with triggers. They hear in the dark, and so does a secret door that has not been found."""
        features = self.adventure.rooms[room].features if room else {}
        for key, feature in features.items():
            if feature.on:
                yield self.feature(room, key, feature, by_sight=False)
        for key, scenery in self.adventure.file.scenery.items():
            if scenery.on and key not in features:
                yield self.feature("", key, scenery)
        for way in self.adventure.ways[room].values() if room else ():
            if way.spec.on:
                yield self.way(way)._replace(need=ALWAYS)
        for group in self.scripts.around(room) if room else self.scripts.residents.get("", ()):
            if group.kind.on:
                yield self.creature(group, room, by_sight=False)

    def called(self, name: str, room: str, held: bool) -> Iterator[tuple[str, Nameable]]:
        """Whatever a `with` may mean, each with the room that it must be done in."""
        adventure = self.adventure
        if name not in adventure.item_names and sort_called(name):
            self.scripts.guess(f'which item is "{name}"')
            yield from ((room, self.item(kind, room, held)) for kind in self.scripts.kinds_of(name))
        elif name in adventure.item_names:
            yield room, self.item(adventure.item_names[name], room, held)
        elif lot := adventure.find_lot(name):
            yield room, self.item(lot.kind, room, held)._replace(need=self.scripts.carrying(name), typed=name)
        for group in self.scripts.named.get(name, ()):
            there = room or ("" if self.scripts.roams(group) else group.room)
            yield there, self.creature(group, there)
        if name in adventure.file.scenery:
            yield room, self.feature("", name, adventure.file.scenery[name])
        if room or name not in adventure.item_names:
            yield from self._fixtures_called(name, room)

    def _fixtures_called(self, name: str, room: str) -> Iterator[tuple[str, Nameable]]:
        adventure = self.adventure
        self.scripts.budget.spend(1 if room else len(adventure.rooms) // 10)
        for there in [room] if room else adventure.rooms:
            if feature := adventure.rooms[there].features.get(name):
                yield there, self.feature(there, name, feature)
            for way in adventure.ways[there].values():
                if name in _names_of(way):
                    yield there, self.way(way)
