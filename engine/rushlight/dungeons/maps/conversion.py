"""Builds an adventure on a traced map: its rooms and exits, what the map leaves unsaid, and a prize to bring out."""

from collections import defaultdict

from rushlight.dice.stream import shuffled
from rushlight.dungeons import stocking
from rushlight.dungeons.draft import Chamber, Draft
from rushlight.dungeons.layout import opposite
from rushlight.dungeons.maps import prose
from rushlight.dungeons.maps.tracing import STEPS, Area, End, Link, Plan, name_exits, trace
from rushlight.dungeons.tables import Data, common
from rushlight.dungeons.threat import fight_budget, how_many, lieutenant
from rushlight.english.text import capital, counted, with_article
from rushlight.loading import load_ruleset

SMALL_FEET, LARGE_FEET = 900, 2500
TOO_STRONG_PERCENT = 150
ROOMS_TO_A_TREASURE = 6


def _named_for(noun: str, kind: str) -> str:
    if noun.endswith("s") and not noun.endswith(("'s", "ss")):
        return f"{kind} of {capital(noun)}"
    return f"{capital(noun)} {kind}".strip()


class Conversion:
    """One import. A reader names the rooms that its map describes, calls `build`, and then fills them."""

    def __init__(self, draft: Draft, plan: Plan, start: Area) -> None:
        self.draft, self.start = draft, start
        self.rooms: dict[Area, Chamber] = {}
        self.exits: dict[Link, Data] = {}
        self._cast: dict[str, tuple[str, str]] = {}
        self.links, stubs = trace(plan)
        if stubs:
            self.draft.lose(f"Blind corridors with nothing in them are left out ({stubs})")
        self._reach_everything(list(dict.fromkeys(area for _, area in sorted(plan.areas.items()))))
        name_exits(self.links)
        self.areas = self.reachable()
        draft.learn(prose.lexicon()["words"])

    def reachable(self, *closed: str) -> list[Area]:
        """The places that can be reached without doors of some kinds, nearest first."""
        onward = defaultdict(list)
        for link in self.links:
            kind = link.door.kind if link.door else ""
            if kind not in closed:
                onward[link.far.area].append(link.near.area)
                onward[link.near.area] += [] if kind == "shortcut" else [link.far.area]
        queue, seen = [self.start], {self.start}
        for area in queue:
            fresh = [other for other in dict.fromkeys(onward[area]) if other not in seen]
            seen.update(fresh)
            queue += fresh
        return queue

    def _reach_everything(self, areas: list[Area]) -> None:
        while True:
            reached = self.reachable()
            seen = set(reached)
            cut_off = [area for area in areas if area not in seen and area.kind == "room"]
            barred = [link for link in self.links if link.near.area in seen and link.far.area not in seen]
            if barred and (door := barred[0].door):
                door.kind, door.exit = "", door.exit | {"force": "normal"}
                self.draft.lose("A shortcut that is the only way to its rooms can be forced from either side")
            elif cut_off:
                self._dig(reached, cut_off[0])
            else:
                self.links = [link for link in self.links if link.near.area in seen]
                return

    def _dig(self, reached: list[Area], goal: Area) -> None:
        x, y = goal.spot
        near = min(reached, key=lambda area: abs(area.spot[0] - x) + abs(area.spot[1] - y))
        way = max(STEPS, key=lambda way: STEPS[way][0] * (x - near.spot[0]) + STEPS[way][1] * (y - near.spot[1]))
        self.links.append(Link(End(near, way, near.spot), End(goal, opposite(way), goal.spot)))
        self.draft.lose("Rooms that no passage reached are joined to their nearest neighbours")

    def build(self, described: dict[Area, str]) -> None:
        """Make the rooms and exits. Those that the map describes come with the noun to name them by."""
        draft, lexicon = self.draft, prose.lexicon()
        plain = [name for name, kind in common()["rooms"].items() if "passage" not in kind["text"]]
        for area in self.areas:
            if area.kind != "room":
                entry = draft.fill(draft.draw(lexicon["places"][area.kind]))
            else:
                square_feet = area.feet[0] * area.feet[1]
                size = "small" if square_feet <= SMALL_FEET else "large" if square_feet >= LARGE_FEET else "middling"
                shape = lexicon["shapes"]["round" if area.round else size]
                entry = draft.fill(shape, width=str(area.feet[0]), length=str(area.feet[1]))
                if area in described:
                    entry["name"] = _named_for(described[area], entry["name"])
                else:
                    kind = draft.fill(common()["rooms"][name := draft.draw(plain)])
                    entry = kind | {"name": name, "text": f"{entry['text']} {kind['text']}"}
            room = self.rooms[area] = draft.chamber(entry.pop("name"), common()["qualifiers"])
            room.hiding = entry.pop("hiding", "")
            room.dress(entry)
        self.rooms[self.start].data |= {"lit": True, "safe": True}
        draft.define("scenery", draft.fill(lexicon["scenery"]))
        for link in self.links:
            self._join(link)

    def _join(self, link: Link) -> None:
        near, far, door = self.rooms[link.near.area], self.rooms[link.far.area], link.door
        passage: Data = {"to": far.name}
        if (link.near.name, link.far.name) != (link.near.way, opposite(link.near.way)):
            passage["back"] = link.far.name
        if link.bends and not door:
            passage["text"] = f"The passage has {counted(link.bends, 'bend')} in it."
        self.exits[link] = near.exits[link.near.name] = passage | (door.exit if door else {})
        if door and door.kind == "shortcut":
            self.exits[link]["opens_from"] = far.name
        elif door and door.clue:
            self.exits[link] |= {"text": door.clue["found"], "acts": door.clue["acts"]}
            sign = {"text": f"At the {link.near.way} wall is {door.clue['cover']}.", "features": door.clue["features"]}
            near.show(self.exits[link], sign)
        elif door and door.kind == "secret":
            stocking.conceal(self.draft, near, link.near.name)

    def side(self, end: End) -> tuple[Chamber, str]:
        """The room at one end of a link, and what the link is called there."""
        return self.rooms[end.area], end.name

    def inner_rooms(self) -> list[Chamber]:
        return [self.rooms[area] for area in self.areas[1:] if area.kind == "room"]

    def creature(self, name: str, number: int, percent: int) -> Data:
        """Place what the map names, as our own monster if there is one, and within the party's strength."""
        draft, budget = self.draft, fight_budget(self.draft.level, percent)
        if name not in self._cast:
            self._cast[name] = self._define_creature(name, number)
        name, kind = self._cast[name]
        most = max(1, how_many(kind, draft.level, budget)) if kind else 1
        return {"kind": name} | ({"count": min(number, most)} if min(number, most) > 1 else {})

    def _define_creature(self, name: str, number: int) -> tuple[str, str]:
        """Gives its id, and the ruleset's monster whose figures it has, if any."""
        draft, ours = self.draft, prose.our_monster(name)
        if ours and not how_many(ours, draft.level, fight_budget(draft.level, TOO_STRONG_PERCENT)):
            blow = load_ruleset().monsters[ours].attacks[0]
            figures = lieutenant(draft.level, {"name": blow.name, "type": blow.type})
            name = draft.define("monsters", {name: {"like": ours, "spells": []} | figures})
            self.draft.lose(f"These are cut down to size for a party of level {draft.level}", name)
            return name, ""
        if not ours:
            breed = "beasts" if set(prose.words_of(name)) & prose.word_list("beasts") else "folk"
            breed = "undead" if set(prose.words_of(name)) & prose.word_list("undead") else breed
            stand_in = prose.lexicon()["stand-ins"][breed]
            budget = fight_budget(draft.level)
            kinds = [
                kind for kind in stand_in["like"] if how_many(kind, draft.level, budget) >= (3 if number > 2 else 2)
            ]
            ours = (kinds or stand_in["like"][:1])[-1]
            name = draft.define("monsters", {name: draft.fill(stand_in, creature=with_article(name)) | {"like": ours}})
            self.draft.lose("Creatures that the rules lack fight as others do", f"{name} (as {ours})")
        elif ours != name:
            name = draft.define("monsters", {name: {"like": ours}})
        return name, ours

    def item(self, name: str, text: str, value: str = "", small: bool = False) -> str:
        """Something to take: our own item of that name, or one that works like ours, or else a treasure."""
        if prose.is_gear(name) and not value:
            return name
        like = prose.our_item(name)
        if prose.is_taken(name) and like and not value:
            return like
        if prose.is_taken(name):
            name = f"fine {name}"
        item: Data = {"text": prose.sentence(text)}
        if like and not value:
            item["like"] = like
        else:
            item |= {"value": value or stocking.worth(self.draft)}
            item |= {"slots": 0} if small or name.split()[-1] in prose.word_list("small things") else {}
        if name.endswith("s") and not name.endswith("ss") and " of " not in name:
            item |= {"article": "some", "plural": name}
        return self.draft.define("items", {name: item})

    def stock(self) -> None:
        """Treasure for rooms that the map left bare, and light along the way."""
        draft = self.draft
        bare = [room for room in shuffled(draft.dice, self.inner_rooms()) if room.hiding]
        for room in bare[: (len(bare) + 3) // ROOMS_TO_A_TREASURE]:
            found = stocking.treasure(draft, common()["treasures"])
            stocking.stash(draft, room, [found, stocking.potion_or_scroll(draft)])
        stocking.supply(draft, list(self.rooms.values())[1:], common()["supplies"])

    def set_prize(self, room: Chamber, name: str, item: Data, story: str) -> None:
        """Bringing the prize out wins."""
        draft = self.draft
        prize = name
        while prose.is_taken(prize.lower()) or prize.lower() in draft.data.get("items", ()):
            prize = f"true {prize}"
        room.add("items", draft.define("items", {prize: item | {"value": stocking.worth(draft, 4)}}))
        ways_out = [self.start, *(area for area in self.areas if area.kind == "rear entrance")]
        words = {"prize": prize if item.get("article") == "" else f"the {prize}", "sanctum": room.name}
        words |= {"entrance": self.rooms[self.start].name, "held": f'carrying "{prize}"'}
        outside = " or ".join(f"in {self.rooms[area].name}" for area in ways_out)
        goal = draft.fill(prose.lexicon()["goal"], outside=f"({outside})" if ways_out[1:] else outside, **words)
        self.rooms[self.start].dress({"on": {"enter": {"once": True, "clue": goal["clue"]}}})
        draft.data |= {"intro": f"{capital(story)} {goal['intro']}".strip(), "blurb": goal["clue"]}
        draft.data["hints"] = [goal["hints"][0], *draft.data.get("hints", []), *goal["hints"][1:]]
        draft.add("endings", goal["ending"] | {"xp": draft.level * 2})
