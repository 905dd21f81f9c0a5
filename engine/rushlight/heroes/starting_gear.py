"""A new hero's first shopping: what is for sale, what is bought, and what the gold and slots allow."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rushlight.content.rulebook import Ruleset
from rushlight.content.things import ItemKind
from rushlight.content.values import CLOSE
from rushlight.dice.stream import Roller
from rushlight.english.text import counted, fold, listing, money
from rushlight.heroes.answers import BadAnswer, chosen
from rushlight.rules.coins import in_coins
from rushlight.rules.slots import slot_limit, slots_for_gear

NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
COUNTED = re.compile(rf"(\d{{1,9}}|an?|{'|'.join(NUMBER_WORDS)}) (?:x )?(.+)")
MOST_OF_ONE = 1000
FLASKS_TO_THROW = 3  # for a hero who cannot afford both light and a weapon


def price(item: ItemKind, count: int) -> int:
    """A price is for a full stack, and part of one costs its share, rounded up."""
    return -(-(item.price or 0) * count // item.stack)


def _readiness(item: ItemKind) -> tuple[bool, int, int]:
    return bool(item.damage) and CLOSE in item.range, sum(item.damage.bounds) if item.damage else 0, item.ac


@dataclass(frozen=True)
class StartingGear:
    rules: Ruleset
    purse: int  # in copper, before buying
    strength: int
    lots: tuple[tuple[str, int], ...] = ()

    @property
    def left(self) -> int:
        return self.purse - sum(price(self.rules.items[kind], count) for kind, count in self.lots)

    @property
    def slots(self) -> int:
        return slots_for_gear(self.rules, list(self.lots), sum(count for _, count in in_coins(self.left)))

    @property
    def limit(self) -> int:
        return slot_limit(self.rules, self.strength)

    @property
    def goods(self) -> list[str]:
        """What is for sale that the whole purse could buy one of."""
        items = self.rules.items
        return [key for key, item in items.items() if item.price is not None and price(item, 1) <= self.purse]

    def called(self, kind: str, count: int) -> str:
        item = self.rules.items[kind]
        return item.name if count == 1 == item.stack else f"{count} {item.name if count == 1 else item.many}"

    def written(self) -> list[str]:
        """The lots as a hero file has them, each in a form that reads back as the same count."""
        written = []
        for kind, count in self.lots:
            item = self.rules.items[kind]
            noun = fold(item.name if count == 1 else item.many)
            noun = noun if self.rules.item_names.get(noun) == kind else kind
            written.append(noun if count == 1 == item.stack else f"{count} {noun}")
        return written

    def changed(self, kind: str, change: int) -> "StartingGear":
        """With more or fewer of something. The best weapon and armor come first, since those are the ones used."""
        counts = Counter(dict(self.lots))
        counts[kind] += change
        lots = sorted((+counts).items(), key=lambda lot: _readiness(self.rules.items[lot[0]]), reverse=True)
        return replace(self, lots=tuple(lots))

    def with_more(self, kind: str, count: int) -> "StartingGear":
        """Buy something, or raise BadAnswer saying what prevents it."""
        after, what = self.changed(kind, count), self.called(kind, count)
        if self.rules.items[kind].price is None:
            raise BadAnswer(f"Nobody here sells {self.rules.items[kind].many}. Type list to see what is for sale.")
        if after.left < 0:
            raise BadAnswer(f"The {what} would cost {money(self.left - after.left)}, and you have {money(self.left)}.")
        if dict(after.lots)[kind] > MOST_OF_ONE:
            raise BadAnswer(f"Nobody has more than {MOST_OF_ONE:,} of one thing to sell.")
        if after.overloaded:
            short = counted(after.slots - self.limit, "more slot")
            raise BadAnswer(f"You would need {short} for the {what}. Remove something first.")
        return after

    def with_fewer(self, kind: str, count: int) -> "StartingGear":
        after = self.changed(kind, -count)
        if after.overloaded and after.slots > self.slots:
            short = counted(after.slots - self.limit, "more slot")
            raise BadAnswer(
                f"You would need {short} without the {self.called(kind, count)}. Remove other things first."
            )
        return after

    @property
    def overloaded(self) -> bool:
        return "slots" not in self.rules.off and self.slots > self.limit

    def with_any(self, kind: str, count: int) -> "StartingGear":
        """Buy something if nothing prevents it."""
        try:
            return self.with_more(kind, count) if count > 0 else self
        except BadAnswer:
            return self

    @property
    def weapons(self) -> list[ItemKind]:
        return [item for kind, _ in self.lots if (item := self.rules.items[kind]).damage]

    def _outdoes(self, wish: ItemKind) -> bool:
        """Whether a weapon already bought hits as hard and reaches as far."""
        return wish.damage is not None and any(
            _readiness(it) >= _readiness(wish) and set(it.range) >= set(wish.range) for it in self.weapons
        )

    def _with_first(self, kinds: Iterable[str]) -> "StartingGear":
        """With one of the first kind that nothing prevents buying."""
        return next((after for kind in kinds if (after := self.with_any(kind, 1)) is not self), self)

    def filled(self, wishes: Iterable[str], dice: Roller) -> "StartingGear":
        """With each wish in turn that the gold and slots allow, and then what will do in place of the rest."""
        gear, items, had = self, self.rules.items, Counter(dict(self.lots))
        wants_armor = False
        for kind, number in map(self.rules.lot, wishes):
            count = number.roll(dice).total
            wants_armor |= bool(items[kind].ac)
            if not gear._outdoes(items[kind]):
                gear = gear.with_any(kind, count - had[kind])
            had[kind] = max(0, had[kind] - count)
        goods = sorted(self.goods, key=lambda key: price(items[key], 1))
        if not gear.weapons:
            gear = gear._with_first(key for key in goods if items[key].damage and CLOSE in items[key].range)
        if not gear.weapons and not any("oil" in items[kind].properties for kind, _ in gear.lots):
            for _ in range(FLASKS_TO_THROW):
                gear = gear._with_first(key for key in goods if "oil" in items[key].properties)
        if wants_armor and not any(items[kind].ac for kind, _ in gear.lots):
            gear = gear._with_first(key for key in goods if items[key].ac)
        return gear

    def read(self, text: str, among: list[str]) -> list[tuple[str, int | None]]:
        """The things named in `rope, flint and steel and 2 torches`, each with its count if one was given."""
        lots = []
        for phrase in filter(None, map(str.strip, text.split(","))):
            parts = phrase.removeprefix("and ").split(" and ")
            while parts:
                joined = (" and ".join(parts[:end]) for end in range(len(parts), 1, -1))
                words = next((it for it in joined if self.counted_name(it)[0] in self.rules.item_names), parts[0])
                parts = parts[words.count(" and ") + 1 :]
                lots.append(self.lot(words, among))
        return lots

    def counted_name(self, words: str) -> tuple[str, int | None]:
        words = re.sub("^(the|some) ", "", words)
        if words in self.rules.item_names or not (found := COUNTED.fullmatch(words)):
            return words, None
        number, name = found.groups()
        return name, int(number) if number.isdecimal() else 1 if number[0] == "a" else NUMBER_WORDS.index(number) + 1

    def lot(self, words: str, among: list[str]) -> tuple[str, int | None]:
        name, count = self.counted_name(words)
        if count == 0:
            raise BadAnswer("Name a number from 1 up.")
        items = self.rules.items
        names = {key: (items[key].name, items[key].many, *items[key].aliases) for key in among}
        return self.rules.item_names.get(name) or chosen(name, names), count

    def buy(self, text: str) -> "StartingGear":
        """Buy all that is named, or none of it. With no count, a thing comes as it is sold: 3 rations, 1 torch."""
        gear = self
        for kind, count in self.read(text, self.goods):
            gear = gear.with_more(kind, count or self.rules.items[kind].stack)
        return gear

    def remove(self, text: str) -> "StartingGear":
        """Put things back. With no count, that is all of a kind."""
        if text in ("all", "everything"):
            return replace(self, lots=())
        gear = self
        for kind, count in self.read(text, list(dict(self.lots))):
            if kind not in (held := dict(gear.lots)):
                raise BadAnswer(f"You have bought no {self.rules.items[kind].many}.")
            gear = gear.with_fewer(kind, count or held[kind])
        return gear

    def __str__(self) -> str:
        return listing([self.called(kind, count) for kind, count in self.lots]) or "nothing"
