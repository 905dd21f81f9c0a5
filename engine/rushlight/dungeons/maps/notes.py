"""Turns the notes of a Watabou map into features, items and people."""

import re

from rushlight.dungeons import stocking
from rushlight.dungeons.chamber import Chamber, named
from rushlight.dungeons.draft import Fact
from rushlight.dungeons.maps import loot, magic, prose
from rushlight.dungeons.maps.conversion import Conversion
from rushlight.dungeons.tables import import_tables
from rushlight.english.text import with_article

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
WONDER = re.compile(r"(?P<thing>.+?), (?P<effect>\w+s\b.*?) (?P<cause>(?:when|if) .+)")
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


class NoteReader:
    """A note is written for the referee, so the room shows only what a first look would."""

    def __init__(self, conversion: Conversion) -> None:
        self.conversion, self.draft = conversion, conversion.draft
        self.keys: dict[str, Chamber] = {}

    def _notice(self, thing: str) -> str:
        thing = re.sub("^(?=remains)", "the ", thing[:1].lower() + thing[1:])
        line: str = self.draft.fill(self.draft.draw(import_tables()["notices"]), thing=thing)
        return line

    def read(self, room: Chamber, note: str) -> None:
        holder, things = holding(note)
        wonder = WONDER.fullmatch(note.rstrip("."))
        if things:
            self._hoard(room, holder, things)
        elif _is_person(note) and prose.nouns(note):
            self._person(room, note)
        elif wonder and (features := named(prose.feature(wonder["thing"]))):
            thing = next(iter(features.values()))
            legend = f"{wonder['effect']} {wonder['cause']}"
            thing["text"] += " " + self.draft.fill(self.draft.draw(import_tables()["legends"]), legend=legend)
            thing["on"] = magic.marvel(self.draft, wonder["effect"], wonder["cause"])
            room.dress({"text": self._notice(wonder["thing"]), "features": features})
            self.draft.unfinished[room] = None
        else:
            seen = note.partition(": ")[0].rstrip(".")
            is_a_phrase = re.match("An? ", note) and ". " not in note
            room.dress({"text": self._notice(seen) if is_a_phrase else note, "features": prose.feature(note)})

    def key(self, room: Chamber, name: str = "key") -> str:
        """Each key gets a name of its own, so that a door can ask for all of them."""
        index = len(self.keys)
        name = f"{KEY_KINDS[index % len(KEY_KINDS)]} " * (1 + index // len(KEY_KINDS)) + name
        self.keys[name] = room
        self.draft.facts.append(Fact(f"the {name} was last seen in the {room.name}"))
        return self.draft.define("items", {name: {"slots": 0, "text": "It was cut for a very large lock."}})

    def _thing(self, room: Chamber, phrase: str) -> str:
        words = [word for word in prose.words_of(phrase) if word not in ("a", "an", "some", "the")] or ["trinket"]
        if words[-1] == "key":
            return self.key(room, " ".join(words))
        if words in (["gold"], ["gems"]):
            return stocking.coins(self.draft) if words == ["gold"] else f"{self.draft.level + 1} gems"
        if "," in phrase:
            noun = words[-2 if words[-1] in ("mail", "armor") else -1 :]
            words, phrase = (
                [words[0], *noun],
                f"{with_article(words[0])} {' '.join(noun)}, {' '.join(words[1 : -len(noun)])}",
            )
        name = " ".join(words)
        return loot.item(self.draft, name, phrase, magical=loot.is_magical(phrase) and not prose.is_gear(name))

    def _hoard(self, room: Chamber, holder: str, things: list[str]) -> None:
        items, features = [self._thing(room, thing) for thing in things], named(prose.feature(holder))
        if "dying" in prose.words_of(holder) and features:
            self._person(room, holder)
        elif features:
            for feature in features.values() if _has(holder, "broken words") else ():
                feature.pop("closed", None)
            room.dress({"text": self._notice(holder), "features": features})
        box = next((name for name in features if _has(name, "containers") or _has(name, "resting places")), "")
        if box and "dying" not in holder:
            feature = next(it for it in room.features.values() if it == features[box])
            feature |= {"contains": items} | ({"pick": "hard", "force": "difficult"} if _has(box, "safes") else {})
        else:
            room.add("items", *items)

    def _person(self, room: Chamber, note: str) -> None:
        seen = note.partition(". ")[0].rstrip(".")
        name, *others = prose.nouns(seen)
        name = self.conversion.visitors.seat(room, name, note, seen)
        if others:
            room.dress({"features": prose.feature(with_article(others[-1]) + ", a body" * ("killed" in seen))})
            room.say({"if": f'here "{name}"', "text": self._notice(seen)})
