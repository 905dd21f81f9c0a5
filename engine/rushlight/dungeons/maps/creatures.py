"""Makes monsters of the creatures that a map names."""

import re

from rushlight.dungeons import monsters
from rushlight.dungeons.draft import Draft
from rushlight.dungeons.maps import prose
from rushlight.dungeons.tables import Data, import_tables, listed
from rushlight.english.text import with_article
from rushlight.loading import load_ruleset

TOO_STRONG_PERCENT = 150
CLASS_AND_LEVEL = re.compile(r"\b\d+(?:st|nd|rd|th)[ -]level \w+ ", re.I)


def creature_name(text: str) -> str:
    """`1st Level Warrior Goblin` is a goblin, and an ant worth fighting is a giant one."""
    words = prose.words_of(CLASS_AND_LEVEL.sub("", text))[-prose.LONGEST_NAME :]
    name = " ".join(words)
    name = import_tables()["renamed"].get(name, name)
    return f"giant {name}" if name in prose.word_list("small creatures") else name


def breed_of(name: str) -> Data:
    """What sort of thing it is, by the first breed that has a word of its name."""
    words = {it for word in prose.words_of(name) for it in (word, prose.singular(word), *word.split("-"))}
    breeds: list[Data] = import_tables()["breeds"]
    return prose.entry_for(breeds, " ".join(words)) or breeds[-1]


def tags_of(name: str) -> set[str]:
    ours = prose.our_monster(name)
    return set(load_ruleset().monsters[ours].tags if ours else listed(breed_of(name)["monster"].get("tags", [])))


def can_talk(name: str) -> bool:
    return tags_of(name).isdisjoint(("beast", "mindless"))


class Bestiary:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.kinds: monsters.Ranks = {}

    def kind(self, name: str, number: int) -> Data:
        """Our own monster if there is one that the party can face, and otherwise one with figures for the level."""
        if name not in self.kinds:
            self.kinds[name] = self._cast(name, "follower" if number > 1 else "leader")
        return self.kinds[name]

    def _cast(self, name: str, rank: str) -> Data:
        draft, ours = self.draft, prose.our_monster(name)
        plain = {"rank": rank, "spells": [], "ploys": ["heavy blow"]}
        if ours and monsters.strength(draft, {"like": ours}, TOO_STRONG_PERCENT):
            return {"like": ours}
        if ours:
            draft.lose(f"These are cut down to size for a party of level {draft.level}", name)
            blow = load_ruleset().monsters[ours].attacks[0]
            return {"like": ours, "blow": {"name": blow.name, "type": blow.type}} | plain
        breed = breed_of(name)
        draft.lose("Creatures that the rules lack have figures for the level", f"{name} (as {breed['called']})")
        made: Data = draft.fill(breed["monster"], creature=with_article(name))
        return made | plain

    def place(self, name: str, number: int, percent: int) -> Data:
        """So many as the map says, within the party's strength."""
        kind = self.kind(name, number)
        count = min(number, max(1, monsters.strength(self.draft, kind, percent)))
        return monsters.so_many(self.draft, name, kind, count)
