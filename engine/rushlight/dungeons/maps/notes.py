"""Turns the notes of a Watabou map into features, items and people."""

import re

from rushlight.dungeons import stocking
from rushlight.dungeons.draft import Chamber, Draft, named
from rushlight.dungeons.maps import prose
from rushlight.dungeons.maps.conversion import Conversion
from rushlight.dungeons.tables import Data
from rushlight.english.text import capital, with_article

EERIE = r"weird|strange|mysterious|uncanny"
AT_HAND = r"close to \w+|close by|nearby|among \w+ belongings|(?:clutched )?in \w+ hands"
LYING = r"(?:hidden |locked |tucked |hovering )?(?:in the middle of|at the bottom of|in|on|among|under)"
HOLDINGS = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<holder>.+?)(?:,| with) (?P<items>.+?) (?:{AT_HAND})",
        r"(?P<holder>[^,]+?) (?:containing|contains|holds|hides) (?P<items>.+)",
        r"(?P<holder>[^,]+?) with (?P<items>.+?)(?: in it)?",
        rf"(?P<items>(?:an? (?:{EERIE}), )?[^:]+?) {LYING} (?P<holder>[^,:]+)",
    )
]
WONDER = re.compile(r"(?P<thing>.+?), (?P<effect>\w+s\b.*?) (?:when|if) (?P<cause>.+)")
PERSON = re.compile(r"(?P<who>an? [^,.]+)(?:\. (?P<wish>.+)|, (?:\w+ing|lost|chained|locked|tied|bound)\b.*)", re.I)
KEY_KINDS = ("long", "short", "bent", "worn", "heavy", "thin")


def _has(text: str, word_list: str) -> bool:
    return not prose.word_list(word_list).isdisjoint(prose.words_of(text))


def holding(note: str) -> tuple[str, list[str]]:
    """What holds things, and the things, if a note is of that sort."""
    text = note.rstrip(".")
    text = text[:1].lower() + text[1:]
    for index, pattern in enumerate(HOLDINGS):
        if not (found := pattern.fullmatch(text)) or WONDER.fullmatch(text):
            continue
        hovering = "hovering" in text
        if index < 2 or hovering or (_has(found["holder"], "containers") or _has(found["holder"], "resting places")):
            if index == len(HOLDINGS) - 1 and (_has(found["items"], "fixtures") or _is_person(note)):
                break
            things = re.split(r" and |, ", re.sub(rf"({EERIE}), ", r"\1; ", found["items"]))
            return "" if hovering else found["holder"], [thing.replace("; ", ", ") for thing in things]
    return "", []


def _is_person(note: str) -> bool:
    found = PERSON.fullmatch(note.rstrip("."))
    return bool(found) and not re.match(rf"an? ({EERIE}),", note, re.I) and not _has(note.split(",")[0], "fixtures")


def subject(note: str) -> str:
    """The noun that a room with this note can be named for."""
    holder, things = holding(note)
    names = prose.nouns(holder or (things[0].rpartition(" ")[2] if things else note))
    if not names:
        return ""
    word = names[0].split()[-1]
    return f"{word}'s" if not things and _is_person(note) else word


def marvel(draft: Draft, name: str, effect: str, cause: str) -> Data:
    """The trigger of something that a map says is magical."""
    lexicon = prose.lexicon()
    verb = next((verb for word, verb in lexicon["causes"].items() if word in prose.words_of(cause)), "touch")
    known = next((script for word, script in lexicon["wonders"].items() if word in prose.words_of(effect)), None)
    if known is None:
        draft.lose("These marvels are described, but do nothing", f"the {name}")
    return {verb: stocking.trap(draft, known or lexicon["spent"])}


class NoteReader:
    def __init__(self, conversion: Conversion) -> None:
        self.conversion, self.draft = conversion, conversion.draft
        self.keys: dict[str, Chamber] = {}
        self.people: list[Data] = []

    def read(self, room: Chamber, note: str) -> None:
        holder, things = holding(note)
        if things:
            self._hoard(room, note, holder, things)
        elif _is_person(note) and prose.nouns(note):
            self._person(room, note)
        else:
            features = named(prose.feature(note))
            if (wonder := WONDER.fullmatch(note.rstrip("."))) and features:
                name, thing = next(iter(features.items()))
                thing["on"] = marvel(self.draft, name, wonder["effect"], wonder["cause"])
            room.dress({"text": note, "features": features})

    def key(self, room: Chamber, name: str = "key") -> str:
        """Each key gets a name of its own, so that a door can ask for all of them."""
        index = len(self.keys)
        name = f"{KEY_KINDS[index % len(KEY_KINDS)]} " * (1 + index // len(KEY_KINDS)) + name
        self.keys[name] = room
        return self.draft.define("items", {name: {"slots": 0, "text": "It was cut for a very large lock."}})

    def _thing(self, room: Chamber, phrase: str) -> str:
        words = [word for word in prose.words_of(phrase) if word not in ("a", "an", "some", "the")] or ["trinket"]
        if words[-1] == "key":
            return self.key(room, " ".join(words))
        if words in (["gold"], ["gems"]):
            return stocking.coins(self.draft) if words == ["gold"] else f"{self.draft.level + 1} gems"
        if "," in phrase:
            words = [words[0], *words[-2 if words[-1] in ("mail", "armor") else -1 :]]
        name = " ".join(words)
        if _has(name, "magic words") or (" of " in name and not prose.is_gear(name)):
            self.draft.lose("Magic items keep their names but have no powers", name)
        return self.conversion.item(name, phrase)

    def _hoard(self, room: Chamber, note: str, holder: str, things: list[str]) -> None:
        items, features = [self._thing(room, thing) for thing in things], named(prose.feature(holder))
        box = next((it for name, it in features.items() if _has(name, "containers")), None)
        if box is None:
            room.add("items", *items)
        else:
            box["contains"] = items
            box |= {"pick": "hard", "force": "difficult"} if " locked in " in note else {}
        room.dress({"features": features})
        passage = {"if": f'lying "{items[0].lstrip("0123456789 ")}"', "text": note}
        room.passages.append(passage | ({"else": f"You notice {holder}."} if holder else {}))

    def _person(self, room: Chamber, note: str) -> None:
        name, *others = prose.nouns(note.partition(". ")[0])
        while name in self.draft.data.get("people", ()) or prose.our_monster(name) == name:
            name = f"stray {name}"
        person: Data = {"text": note, "attitude": "friendly"}
        self.draft.define("people", {name: person})
        self.people.append(self.draft.data["people"][name])
        room.add("people", {"kind": name} | ({"alert": "asleep"} if "sleeping" in note else {}))
        room.passages.append({"if": f'here "{name}"', "text": note})
        room.dress({"features": {other: f"{capital(with_article(other))}." for other in others[-1:]}})
        if ". " in note:
            self.draft.lose("People give directions, but have no errands and will not join the party", name)
