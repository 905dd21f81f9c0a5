"""Gives the people whom a map mentions something to want and something to tell."""

from rushlight.dungeons.chamber import Chamber
from rushlight.dungeons.draft import Draft
from rushlight.dungeons.maps import prose
from rushlight.dungeons.tables import Data, import_tables, laid_over

FIRST_RUMOUR = 4  # the situation's own cast has those before it


class Visitors:
    """What each has to tell is left as a blank, until the dungeon is finished."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.rooms: dict[str, str] = {}  # by each one's id
        self.lost: list[str] = []  # items that they want found

    def _part(self, description: str) -> Data:
        spare_parts: list[Data] = import_tables()["spare parts"]
        return prose.entry_for(import_tables()["parts"], description) or self.draft.draw(spare_parts)

    def seat(self, room: Chamber, name: str, description: str, looks: str) -> str:
        """Put someone in a room, playing the part that their description suggests. Gives their id."""
        draft, part = self.draft, self._part(description)
        while name.lower() in self.rooms or prose.our_monster(name) == name:
            name = f"stray {name}"
        rumour = f"rumour_{FIRST_RUMOUR + len(self.rooms)}"
        who = name if name[0].isupper() else f"the {name}"
        words = {"id": name, "who": who, "here": room.name, "fact": f"${rumour}_fact", "spot": f"${rumour}_spot"}
        words |= {"Fact": f"${rumour.capitalize()}_fact", "looks": prose.sentence(looks)}
        if "lost" in part:
            self.lost.append(draft.define("items", draft.fill(draft.draw(import_tables()["lost things"]))))
            words |= {"lost": self.lost[-1], "lost_where": f"$lost_{len(self.lost)}_where"}
            words["lost_spot"] = f"$lost_{len(self.lost)}_spot"
        person = draft.fill(laid_over(import_tables()["anyone"], part["person"]), **words)
        self.rooms[name.lower()] = room.name
        draft.define("people", {name: person})
        room.add("people", {"kind": name} | ({"alert": "asleep"} if "sleeping" in description else {}))
        return name
