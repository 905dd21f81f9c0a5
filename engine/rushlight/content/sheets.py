"""Checks that a hero sheet is possible under a ruleset."""

from rushlight.content.catalogue import Report
from rushlight.content.located import Location
from rushlight.content.problems import did_you_mean
from rushlight.content.rulebook import Ruleset, spell_slots
from rushlight.content.ruleset import HeroSheet
from rushlight.content.values import ATTRIBUTES, parse_money


def check_lots(lots: tuple[str, ...], rules: Ruleset, at: Location, report: Report) -> None:
    for index, text in enumerate(lots):
        try:
            rules.lot(text)
        except ValueError as fault:
            report((*at, index), str(fault).removesuffix(" Add it under items."))


def _check_sums(sums: tuple[str, ...], at: Location, report: Report) -> None:
    for index, text in enumerate(sums):
        try:
            parse_money(text)
        except ValueError as fault:
            report((*at, index), f"{fault}.")


def check_sheet(sheet: HeroSheet, rules: Ruleset, at: Location, report: Report, whole: bool = True) -> None:
    """Report what no hero could be: unknown names, missing scores, and spells beyond the class or level.

    A sheet that is not `whole` has lost faulty values, which have been reported already.
    """
    for field, name, known in (("culture", sheet.culture, rules.cultures), ("race", sheet.race, rules.races)):
        if name not in known:
            report((*at, field), f'there is no {field} "{name}".{did_you_mean(name, known)}')
    if whole and (missing := [attribute for attribute in ATTRIBUTES if attribute not in sheet.scores]):
        report((*at, "scores"), f"scores needs {', '.join(missing)} too.")
    if sheet.level > rules.numbers.last_level:
        report((*at, "level"), f"level {rules.numbers.last_level} is the last.")
    check_lots(sheet.gear, rules, (*at, "gear"), report)
    _check_sums(sheet.coins, (*at, "coins"), report)
    _check_sums(sheet.bank, (*at, "bank"), report)
    if not (key := rules.class_named(sheet.class_)):
        report((*at, "class"), f'there is no class "{sheet.class_}".{did_you_mean(sheet.class_, rules.classes)}')
        return
    hero_class, used = rules.classes[key], 0
    for index, name in enumerate(sheet.spells):
        spell, here = rules.spells.get(name), (*at, "spells", index)
        if spell is None:
            report(here, f'there is no spell or prayer "{name}".{did_you_mean(name, rules.spells)}')
        elif spell.kind != hero_class.casts:
            report(here, f"a {key} cannot prepare the {spell.kind} {name}.")
        elif spell.level > sheet.level:
            report(here, f"{name} is level {spell.level}, above the hero's level.")
        else:
            used += spell.level
    if used > (slots := spell_slots(hero_class, sheet.level)):
        report((*at, "spells"), f"these take {used} slots, and a level {sheet.level} {key} has {slots}.")


def check_hp(sheet: HeroSheet, rules: Ruleset, report: Report) -> None:
    if (key := rules.class_named(sheet.class_)) and "con" in sheet.scores:
        die = rules.classes[key].hit_die.bounds[1]
        most = max(1, die + rules.bonuses[sheet.scores["con"]]) + die * (sheet.level - 1)
        if sheet.hp > most:
            report(("hp",), f"a level {sheet.level} {key} with Con {sheet.scores['con']} has at most {most} HP.")
