"""Items, monsters, spells and conditions by name, with `like:` worked out."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple, TypeVar

from rushlight.content.located import Location
from rushlight.content.ploys import Ploy
from rushlight.content.problems import did_you_mean
from rushlight.content.proofreading import dotted_number
from rushlight.content.things import ConditionKind, ItemKind, KindOfThing, MonsterKind, Spell
from rushlight.content.values import BIGGEST, ONE
from rushlight.dice.expression import Dice, parse_dice
from rushlight.english.plurals import plural_forms
from rushlight.english.text import fold

K = TypeVar("K", bound=KindOfThing)
Report = Callable[[Location, str], None]

MANY_NAMES = 500
MOST_APART = 100  # in one lot, of items that each have a state of their own
NOT_INHERITED = frozenset(["name", "aliases", "plural", "proper", "article"])
NUMBER_FIRST = re.compile(r"(\d*d\d+(?: ?[-+x*×] ?\d+)*|\d{1,3}(?:,\d{3})+|\d+)(?: ?[x×] | ?)(.+)")
NUMBER_LAST = re.compile(r"(.+?) (?:[x×] ?|\()(\d+)\)?")


class Lot(NamedTuple):
    """Some of one item, as in `2 torches` or `3d6 gp`."""

    kind: str
    number: Dice = ONE


def suggest(name: str, known: Collection[str]) -> str:
    """`did_you_mean`, kept quick among thousands of names by comparing only those that start or end alike."""
    if len(known) <= MANY_NAMES:
        return did_you_mean(name, known)
    head, tail = name[: len(name) * 2 // 3], name[len(name) // 2 :]
    advice = did_you_mean(name, [it for it in known if it.endswith(tail) or it.startswith(head)][:50])
    return advice if advice.endswith("?") else ""


def by_any_name(table: dict[str, K]) -> dict[str, str]:
    """Each id by its own name, its plural, and those aliases that only it has."""
    owners: dict[str, list[str]] = {}
    for key, kind in table.items():
        for alias in kind.aliases:
            owners.setdefault(alias, []).append(key)
    names = {alias: keys[0] for alias, keys in owners.items() if len(keys) == 1}
    names |= {fold(name): key for key, kind in table.items() if not kind.plural for name in plural_forms(kind.name)}
    names |= {fold(kind.many): key for key, kind in table.items()}
    names |= {fold(kind.name): key for key, kind in table.items()}
    return names | {key.replace("armor", "armour"): key for key in table} | {key: key for key in table}


def inherit(section: str, own: dict[str, K], outer: dict[str, K], report: Report) -> dict[str, K]:
    """Fill in each definition from the one it is `like`. One that is like its own name extends the outer one."""
    outer_names = by_any_name(outer) if any(kind.like for kind in own.values()) else {}
    done: dict[str, K] = {}
    for key in own:
        chain = [key]
        while (like := own[chain[-1]].like) in own and like not in chain and like not in done:
            chain.append(like)
        base = done.get(like) if like != chain[-1] else None
        if like and base is None:
            base = outer.get(outer_names.get(like, ""))
            if base is None and like in chain:
                report((section, chain[-1], "like"), f'"{chain[-1]}" is like itself, through "{like}". End the circle.')
            elif base is None:
                advice = suggest(like, [*own, *outer]) or ' Name another, or leave "like" out.'
                report((section, chain[-1], "like"), f'"{chain[-1]}" is like "{like}", which does not exist.{advice}')
        for link in reversed(chain):
            kind = own[link]
            if base is not None:
                unsaid = type(kind).model_fields.keys() - kind.model_fields_set - NOT_INHERITED
                kind = kind.model_copy(update={field: getattr(base, field) for field in unsaid & base.model_fields_set})
            base = done.setdefault(link, kind)
    return {key: done[key] for key in own}


class Catalogue:
    """Everything that can be named in one ruleset, or in one adventure under a ruleset."""

    def __init__(
        self,
        items: dict[str, ItemKind],
        monsters: dict[str, MonsterKind],
        spells: dict[str, Spell],
        conditions: dict[str, ConditionKind],
        ploys: dict[str, Ploy],
    ) -> None:
        self.items, self.monsters, self.spells, self.conditions = items, monsters, spells, conditions
        self.ploys = ploys
        self.item_names = by_any_name(items)
        self._lots: dict[str, Lot | None] = {}  # a miss is slow, since it looks for a name to suggest

    @property
    def names(self) -> list[str]:
        return [*self.item_names, *self.monsters, *self.spells, *self.conditions]

    def lot(self, text: str) -> Lot:
        """Read `torch`, `2 torches` or `12gp`, or raise ValueError. A known name wins over a number."""
        if kind := self.item_names.get(text) or self.item_names.get(re.sub("^(an?|the|some) ", "", text)):
            item = self.items[kind]
            is_irregular = text == fold(item.many) != fold(item.name)
            whole_stack = item.stack > 1 and item.price is not None and (text.endswith("s") or is_irregular)
            return Lot(kind, parse_dice(str(item.stack)) if whole_stack else ONE)
        name, number = text, ""
        if found := NUMBER_FIRST.fullmatch(text):
            number, name = found.groups()
        elif found := NUMBER_LAST.fullmatch(text):
            name, number = found.groups()
        if name not in self.item_names:
            raise ValueError(self._no_item(text, name))
        dice = parse_dice(number.replace(",", ""))
        if dice.bounds[1] < 1:
            raise ValueError(f'"{text}" comes to nothing. Write a number that can be 1 or more.')
        if dice.bounds[1] > BIGGEST:
            raise ValueError(f'"{text}" is over the limit of a million of one item.')
        if dice.bounds[1] > MOST_APART and self.items[self.item_names[name]].never_stacks:
            raise ValueError(f'"{text}" is over the limit of {MOST_APART} of an item that does not stack.')
        return Lot(self.item_names[name], dice)

    def find_lot(self, text: str) -> Lot | None:
        """As `lot`, for a text that may well name something else."""
        if text not in self._lots:
            try:
                self._lots[text] = self.lot(text)
            except ValueError:
                self._lots[text] = None
        return self._lots[text]

    def amount(self, text: str) -> Lot | None:
        """The lot that a text names, if it is more than an item's bare name."""
        return None if text in self.item_names else self.find_lot(text)

    def _no_item(self, text: str, name: str) -> str:
        if text.isdecimal():
            comma = "In square brackets a comma parts two entries, so leave any out of a number, as in 2500 gp."
            return f'"{text}" does not say of what. Write {text} gp, or {text} and the name of an item. {comma}'
        if fault := dotted_number(text):
            return fault
        if ", " in text:
            return f'there is no item "{text}". For several, put them in square brackets: [{text}].'
        if re.match(r"\d+d ", text):
            return f'"{text}" does not say which dice. Write them like 2d6.'
        return f'there is no item "{name}".{suggest(name, self.items) or " Add it under items."}'
