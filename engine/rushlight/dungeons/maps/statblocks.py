"""Reads donjon's game statistics, which are prose written for other rules: doors, traps, monsters and hoards."""

import re

from rushlight.dungeons import monsters
from rushlight.dungeons.chamber import Chamber, named
from rushlight.dungeons.draft import Draft
from rushlight.dungeons.maps import loot, prose
from rushlight.dungeons.maps.conversion import Conversion
from rushlight.dungeons.maps.creatures import creature_name
from rushlight.dungeons.tables import Data, import_tables
from rushlight.dungeons.threat import level_row
from rushlight.english.text import money, with_article

HARDEST = 20  # what anyone can reach with time enough
GROUP_PERCENT = 110
MOST_COINS, MOST_MAGIC, MOST_SLOTS_WORTH, LONGEST_ITEM_NAME = 100, 2, 4, 5
MOVING = ("push", "pull", "lift", "open")  # what finds a secret behind or under something
COPPER = {"cp": 1, "sp": 10, "ep": 50, "gp": 100, "pp": 1000}
COINS = re.compile(r"(\d{1,9}) (cp|sp|ep|gp|pp)")
SEVERAL = re.compile(r"(\d{1,3}) x (.+)")
PRICE = re.compile(r"\((\d{1,6}) gp(?: each)?\)")
SCROLL = re.compile(r"^.*Scroll \(([^()]+?)(?: \(|(?=\)))")
NAMED_FOR_A_POWER = re.compile(r"[A-Z]\w+ of [A-Z]")
SORT_OF_GEAR = re.compile(r"(?:weapon|armor) ")  # in `magic weapon sling`
ASIDE = re.compile(r" ?\([^()]*\)")
# A comma or semicolon that is not inside brackets.
BETWEEN_THINGS = re.compile(r"[,;] (?![^()]*\))")


def difficulty(text: str, task: str) -> int | None:
    """The DC of a task, whether it is written `DC 15 to break` or `break DC 15`."""
    found = re.search(rf"DC (\d{{1,3}}) to (?:{task})|(?:{task})[a-z ]* DC (\d{{1,3}})", text, re.I)
    return int(found[1] or found[2]) if found else None


def _counted(text: str) -> tuple[int, str]:
    found = SEVERAL.fullmatch(text.strip())
    return (max(1, int(found[1])), found[2]) if found else (1, text.strip())


def without_asides(text: str) -> str:
    """Less what is in brackets, which may be two deep."""
    return ASIDE.sub("", ASIDE.sub("", text))


def _heading(text: str) -> str:
    return _counted(re.split(r"[:(]", text)[0])[1]


def is_a_trap(text: str) -> bool:
    """A corridor's scenery is a sentence. Its traps have titles, with or without figures."""
    titled = [word for word in _heading(text).split() if word not in prose.word_list("little words")]
    return "to find" in text or (len(titled) > 1 and all(word[0].isupper() for word in titled))


def _groups(line: str) -> list[tuple[int, str]]:
    """Those of a line such as `Hobgoblin (cr 1/2) and 2 x Goblin (cr 1/4); deadly, 200 xp`."""
    groups = map(_counted, re.split(r"[;:,]", without_asides(line))[0].split(" and "))
    return [(number, name) for number, text in groups if (name := creature_name(text))]


class StatReader:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft

    def within_reach(self, dc: int) -> int:
        if dc > HARDEST:
            self.draft.lose(f"A DC over {HARDEST} is lowered to {HARDEST} where there is no easier way")
        return min(dc, HARDEST)

    def lock(self, text: str) -> Data:
        """The targets to pick and to force a door or a chest."""
        forces = [dc for task in ("break", "lift") if (dc := difficulty(text, task))]
        ways = {}
        if re.search(r"\bLocked", text):
            ways["pick"] = difficulty(text, "open|unlock") or 15
        if ways or re.search("Stuck|Portcullis", text):
            ways["force"] = min(forces, default=15)
        if ways:
            easiest = min(ways, key=lambda way: ways[way])
            ways[easiest] = self.within_reach(ways[easiest])
        return ways

    def door(self, kind: str, text: str, trap: str) -> Data:
        if kind == "arch":
            return {}
        text = text or {"locked": "Locked Door", "portcullis": "Portcullis"}.get(kind, "Door")
        words = [word for word in prose.words_of(without_asides(text)) if word not in prose.word_list("door states")]
        passage = {"door": " ".join(words) or "door"} | self.lock(text)
        if "Stuck" in text and "wooden" in words and "pick" not in passage:  # donjon has one in every other wall
            del passage["force"]
            self.draft.lose("A wooden door that was stuck is only shut")
        if kind == "secret":
            passage["secret"] = self.within_reach(difficulty(text, "find|search") or 15)
        if trap or kind == "trapped":
            passage["trap"] = self.trap(trap or "Needle")
        return passage

    def secret(self, text: str) -> Data:
        """The thing that conceals a door, as a clue to it."""
        found = re.search(r"concealed (?:behind|within) ([^,]+)|^(An? \w+) and", text)
        if not found or not (names := prose.nouns(cover := (found[1] or found[2]).lower())):
            return {}
        feature = {", ".join(names): "It does not sit quite flush with the wall."}
        return {"cover": cover, "features": feature, "found": prose.sentence(text), "acts": list(MOVING)}

    def trap(self, text: str) -> Data:
        name = " ".join(prose.words_of(_heading(text))[: prose.LONGEST_NAME]) or "trap"
        trap: Data = {"name": name, "text": f"You have set off {with_article(name)}."}
        trap["find"] = self.within_reach(difficulty(text, "find|search|perception") or 15)
        trap["disarm"] = difficulty(text, "disable") or 15
        if save := re.search(r"DC (\d{1,2}) (?:\w+ )?save", text):
            trap["dc"] = int(save[1])
        effects = import_tables()["trap effects"]
        for word in dict.fromkeys(prose.words_of(text)):
            trap |= self.draft.fill(effects.get(word, {}))
        if "damage" in text.lower() or "do" not in trap:
            trap["damage"] = level_row(self.draft.level)["trap"]
            self.draft.lose(f"Traps that wound do {trap['damage']}, to suit a party of level {self.draft.level}")
        return trap

    def creatures(self, conversion: Conversion, line: str, percent: int = GROUP_PERCENT) -> list[Data]:
        groups = _groups(line)
        placed = [(conversion.bestiary.place(name, number, percent // len(groups)), number) for number, name in groups]
        if any(placement.get("count", 1) < number for placement, number in placed):
            self.draft.lose(f"Groups too large for a party of level {self.draft.level} are thinned")
        return [placement for placement, _ in placed]

    def wanderers(self, conversion: Conversion, line: str) -> None:
        for number, name in _groups(line)[:1]:
            if monsters.ambushes(conversion.bestiary.kind(name, number)):
                self.draft.lose("These do not wander, as nothing could warn of their ambush", name)
            else:
                self.draft.add("wandering", conversion.bestiary.place(name, number, monsters.WANDERING_PERCENT))

    def hoard(self, line: str) -> list[str]:
        copper, items = 0, []
        for part in BETWEEN_THINGS.split(line.strip()):
            if coins := COINS.fullmatch(part):
                copper += int(coins[1]) * COPPER[coins[2]]
            elif item := self._valuable(*_counted(part)):
                items.append(item)
        if copper > MOST_COINS * COPPER["sp"]:
            self.draft.lose("Heaps of small coin are changed into gold, so that they can be carried")
        return [*re.findall(r"[1-9]\d* \wp", money(min(copper, 10**7))), *items]

    def _valuable(self, number: int, text: str) -> str:
        draft, plain = self.draft, without_asides(SCROLL.sub(r"scroll of \1 (", text))
        if not (words := prose.words_of(plain)) or words[0] in ("hoard", "none", "total"):
            return ""
        name, price = SORT_OF_GEAR.sub("", " ".join(words[-LONGEST_ITEM_NAME:])), PRICE.search(text)
        if price and not loot.is_magical(plain if NAMED_FOR_A_POWER.match(plain) else plain.replace(" of ", " ")):
            most = MOST_SLOTS_WORTH * int(level_row(draft.level)["slot"])
            if int(price[1]) > most:
                draft.lose(f"A treasure is worth at most {most} gp, to suit a party of level {draft.level}")
            name = next((it for it in prose.nouns(plain) if it not in prose.word_list("measures")), "trinket")
            is_small = not plain.startswith(("a ", "an "))
            kind = loot.item(draft, name, plain, f"{min(most, int(price[1]))} gp", is_small)
        elif ("healing" in words and "potion" in words) or (prose.is_gear(name) and "+" not in plain):
            kind = prose.our_item(name) or "healing potion"
        else:
            kind, number = loot.item(draft, name, plain, magical=True), min(number, MOST_MAGIC)
            draft.lose("Magic items keep their names, and have the nearest powers that the rules allow")
        return f"{number} {kind}" if number > 1 else kind

    def hide_chest(self, room: Chamber, lines: list[str]) -> None:
        box, *middle = [line for line in lines if line != "--"] or [""]
        hoard = self.hoard(middle.pop()) if middle else []
        chest = {"text": "It was not meant to be found.", "hidden": True, "closed": True} | self.lock(box)
        shown = []
        if middle:
            sign = self.draft.fill(self.draft.draw(import_tables()["trapped doors"]), thing="the chest")
            marks = {name: mark | {"hidden": True} for name, mark in named(sign["features"]).items()}
            shown = room.dress({"features": marks})
            chest |= {"text": sign["text"], "trap": self.trap(middle[0]) | {"sign": shown}}
        shown = [*room.dress({"features": {"hidden chest": chest | {"contains": hoard}}}), *shown]
        found: Data = {"dc": self.within_reach(difficulty(box, "find|search") or 15), "acts": ["search", *MOVING]}
        place, flag = self.draft.fill(self.draft.draw(import_tables()["hidden chests"])), f"{room.name.lower()} chest"
        found |= {"text": place["found"], "do": {"reveal": shown, "set": flag}}
        text = {"if": f'not "{flag}"', "text": place["text"], "else": "A hidden chest has been uncovered."}
        room.dress({"text": text, "features": {place["name"]: {"text": place["looks"], "hides": found}}})
