"""A ruleset made ready for play."""

from functools import cached_property
from typing import Any

from rushlight.content.catalogue import Catalogue, Report, inherit
from rushlight.content.language import Language
from rushlight.content.lexicon import Lexicon
from rushlight.content.ruleset import HeroClass, RulesetFile
from rushlight.content.rulings import IMPROVISE, Ruling
from rushlight.content.things import ItemKind

METAL_DRAWBACKS = ("noisy", "hampers swimming", "cannot swim")


class Ruleset(Catalogue):
    def __init__(self, file: RulesetFile, data: dict[str, Any], language: Language, report: Report) -> None:
        self.file, self.data, self.language = file, data, language
        self.name, self.numbers, self.off = file.name, file.numbers, frozenset(file.off)
        self.cultures, self.races, self.classes = file.cultures, file.races, file.classes
        self.bonuses = [self._bonus(score) for score in range(21)]
        self.lexicon = Lexicon(file.lexicon, file.qualifiers, file.makeshift)
        items = inherit("items", file.items, {}, report)
        super().__init__(
            self._finer_gear(items) | items,
            inherit("monsters", file.monsters, {}, report),
            inherit("spells", file.spells, {}, report),
            file.conditions,
            inherit("ploys", file.ploys, {}, report),
        )

    def _bonus(self, score: int) -> int:
        table = self.file.bonuses
        return table.get(max((least for least in table if least <= score), default=min(table, default=0)), 0)

    def _finer_gear(self, items: dict[str, ItemKind]) -> dict[str, ItemKind]:
        """Any weapon on sale can be had superior, and any metal armor in mithral."""
        finer = {}
        for key, item in items.items():
            changes: dict[str, Any]
            if item.price is not None and item.damage:
                word, changes = "superior", {"price": self.numbers.superior_price, "bonus": item.bonus + 1}
            elif item.price is not None and item.ac and "metal" in item.properties:
                word, changes = "mithral", {"price": item.price * self.numbers.mithral_times}
                changes["slots"] = max(0, item.slots - 1)
                changes["properties"] = tuple(p for p in item.properties if p not in METAL_DRAWBACKS)
            else:
                continue
            changes |= {"name": f"{word} {item.name}", "plural": f"{word} {item.many}", "like": key}
            changes["aliases"] = tuple(f"{word} {alias}" for alias in item.aliases)
            finer[f"{word} {key}"] = ItemKind.model_construct(**(dict(item) | changes))
        return finer

    def rulings_for(self, verb: str) -> list[tuple[str, Ruling]]:
        """The last written comes first."""
        return self._rulings.get(verb, [])

    @cached_property
    def _rulings(self) -> dict[str, list[tuple[str, Ruling]]]:
        by_verb: dict[str, list[tuple[str, Ruling]]] = {}
        for name, row in reversed(self.file.rulings.items()):
            for verb in {*row.verbs, *row.using, *[IMPROVISE] * bool(row.plans)}:
                by_verb.setdefault(verb, []).append((name, row))
        return by_verb

    def target(self, difficulty: int | str | None) -> int:
        return difficulty if isinstance(difficulty, int) else self.file.targets[difficulty or "normal"]

    def class_named(self, name: str) -> str | None:
        name = name.replace("-", " ").replace("_", " ")
        return next((key for key, it in self.classes.items() if name in (key.replace("-", " "), *it.aliases)), None)


def spell_slots(hero_class: HeroClass, level: int) -> int:
    return min(hero_class.most_slots, hero_class.first_slots + level - 1) if hero_class.casts else 0
