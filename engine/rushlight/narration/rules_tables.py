"""A ruleset's tables, as the rules reference shows them. The first row of each is its heading."""

from collections.abc import Callable, Iterable

from rushlight.content.effects import Text
from rushlight.content.rulebook import Ruleset
from rushlight.content.ruleset import HIGHEST_SCORE
from rushlight.content.rulings import Ruling
from rushlight.content.things import ItemKind, MonsterKind, Spell
from rushlight.content.values import RANGES
from rushlight.english.text import duration, money
from rushlight.rules.intent import answers_to

Rows = list[tuple[str, ...]]
PLOY_EFFECTS = {"damage": "harms", "heal": "heals", "douse": "puts out a light", "noise": "raises the alarm"}


def prose(text: Text) -> str:
    return " ".join(passage.text for passage in text if passage.text)


def _either(attributes: Iterable[str]) -> str:
    return " or ".join(map(str.title, attributes))


def _reach(*distances: int) -> str:
    words = {feet: word for word, feet in RANGES.items()}
    return ", ".join(words.get(feet, f"{feet} ft") for feet in distances)


def _on_sale(rules: Ruleset) -> list[ItemKind]:
    """What has a price, without the superior and mithral copies."""
    return [item for key, item in rules.items.items() if key in rules.file.items and item.price is not None]


def _basics(item: ItemKind) -> tuple[str, ...]:
    name = f"{item.stack} {item.many}" if item.stack > 1 else item.name
    return name, money(item.value if item.price is None else item.price), "-" if item.contains else str(item.slots)


def gear_rows(items: Iterable[ItemKind]) -> Rows:
    return [("Item", "Cost", "Slots", "Use"), *((*_basics(it), prose(it.text)) for it in items)]


def weapon_rows(items: Iterable[ItemKind]) -> Rows:
    rows: Rows = [("Weapon", "Cost", "Slots", "Damage", "Range", "Properties")]
    for it in items:
        properties = [*it.properties, *([f"{it.bonus:+} to hit"] if it.bonus else [])]
        rows.append((*_basics(it), it.damage.text if it.damage else "", _reach(*it.range), ", ".join(properties)))
    return rows


def _armor_class(item: ItemKind) -> str:
    if not item.ac:
        return f"{item.ac_bonus:+}"
    if "no dex" in item.properties:
        return str(item.ac)
    return f"{item.ac} + Dex" if item.max_dex is None else f"{item.ac} + Dex (up to {item.max_dex:+})"


def armor_rows(items: Iterable[ItemKind]) -> Rows:
    rows: Rows = [("Armor", "Cost", "Slots", "AC", "Properties")]
    for it in items:
        properties = ", ".join(word for word in it.properties if word not in ("no dex", "shield"))
        rows.append((*_basics(it), _armor_class(it), properties))
    return rows


def spell_rows(spells: Iterable[Spell], heading: str) -> Rows:
    rows: Rows = [(heading, "Level", "Range", "Effect")]
    for it in sorted(spells, key=lambda spell: spell.level):
        rows.append((it.name, str(it.level), "self" if it.target == "self" else _reach(it.range), prose(it.text)))
    return rows


def monster_rows(monsters: Iterable[MonsterKind]) -> Rows:
    rows: Rows = [("Monster", "HD", "AC", "Move", "Attacks")]
    for it in sorted(monsters, key=lambda monster: monster.hd):
        blows = [*it.attacks, *filter(None, [it.shoots])]
        attacks = [f"{blow.name} {blow.bonus:+}" + (f" ({blow.damage.text})" if blow.damage else "") for blow in blows]
        move = f"{it.move}, flies {it.flies}" if it.flies else str(it.move)
        rows.append((it.name, str(it.hd), str(it.ac), move, ", ".join([*attacks, *it.spells, *it.ploys])))
    return rows


def _bonuses(rules: Ruleset) -> Rows:
    least = sorted(rules.file.bonuses)
    most = [score - 1 for score in least[1:]] + [HIGHEST_SCORE]
    rows = [(f"{low} to {high}", f"{rules.file.bonuses[low]:+}") for low, high in zip(least, most, strict=False)]
    return [("Score", "Bonus"), *rows]


def _cultures(rules: Ruleset) -> Rows:
    rows: Rows = [("Culture", "Raise", "Lower", "Gifts")]
    for it in rules.cultures.values():
        chances = "".join(f" {gift.title()}: {chance}." for gift, chance in it.chances.items())
        name = f"{it.name} ({it.people})" if it.people else it.name
        rows.append((name, _either(it.raise_), _either(it.lower), it.text + chances))
    return rows


def _races(rules: Ruleset) -> Rows:
    rows = [(it.name, f"{it.move} ft", it.raise_.title()) for it in rules.races.values()]
    return [("Race", "Move", "Raises"), *rows]


def _classes(rules: Ruleset) -> Rows:
    rows: Rows = [("Class", "Hit die", "Save", "Until", "Special")]
    for it in rules.classes.values():
        slots = f" At most {it.most_slots} slots." if it.casts else ""
        rows.append((it.name, it.hit_die.text, str(it.save), str(it.save_until), it.text + slots))
    return rows


def _lights(rules: Ruleset) -> Rows:
    rows: Rows = [("Light", "Reach", "Burns for")]
    for it in rules.items.values():
        if it.burns:
            rows.append((it.name, f"{it.radius} ft", duration(it.burns) + " on a flask of oil" * it.refills))
    return rows


def _reactions(rules: Ruleset) -> Rows:
    rows = [(f"from {least}", attitude) for attitude, least in rules.file.reactions.items()]
    return [("Total", "Attitude"), ("lowest", "hostile"), *rows]


def _roll_of(ruling: Ruling) -> str:
    if ruling.attack:
        return f"Attack for {ruling.attack.damage.text}"
    ours = _either(sorted(ruling.roll))
    return f"{ours} against {_either(sorted(ruling.against))}" if ruling.against else f"{ours} check"


def _stunts(rules: Ruleset) -> Rows:
    """By roll. Of the rows that are one trick and share a roll, the first stands for all."""
    tricks: dict[str, dict[str, str]] = {}
    for name, it in rules.file.rulings.items():
        if it.roll or it.attack:
            tricks.setdefault(_roll_of(it), {}).setdefault(name.partition(" ")[0], name)
    return [("Roll", "Stunts"), *((roll, ", ".join(tricks[roll].values())) for roll in sorted(tricks))]


def _ploys(rules: Ruleset) -> Rows:
    rows: Rows = [("Ploy", "Does", "Answers")]
    for it in rules.file.ploys.values():
        dice = f", with {it.dice} times the dice" * (it.dice > 1)
        does = [f"a {it.attack}{dice}"] * bool(it.attack) + ["fetches help"] * it.fetches_help
        does += [grant.condition for step in it.do if (grant := step.value_of("grant"))]
        does += [words for key, words in PLOY_EFFECTS.items() if any(step.value_of(key) for step in it.do)]
        rows.append((it.name, ", ".join(does) or "its magic", ", ".join(answers_to(it))))
    return rows


def is_armor(item: ItemKind) -> bool:
    return bool(item.ac or item.ac_bonus)


TABLES: dict[str, Callable[[Ruleset], Rows]] = {
    "targets": lambda rules: [("Task", "Target"), *((word, str(it)) for word, it in rules.file.targets.items())],
    "stunts": _stunts,
    "ploys": _ploys,
    "bonuses": _bonuses,
    "cultures": _cultures,
    "races": _races,
    "classes": _classes,
    "gear": lambda rules: gear_rows(it for it in _on_sale(rules) if not it.damage and not is_armor(it)),
    "armor": lambda rules: armor_rows(filter(is_armor, _on_sale(rules))),
    "weapons": lambda rules: weapon_rows(it for it in _on_sale(rules) if it.damage),
    "lights": _lights,
    "reactions": _reactions,
    "prayers": lambda rules: spell_rows((it for it in rules.spells.values() if it.kind == "prayer"), "Prayer"),
    "spells": lambda rules: spell_rows((it for it in rules.spells.values() if it.kind == "spell"), "Spell"),
    "monsters": lambda rules: monster_rows(rules.monsters.values()),
}
