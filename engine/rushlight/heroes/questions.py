"""Words the questions of hero creation from the ruleset's own data."""

from typing import NamedTuple

from rushlight.content.ruleset import Culture, HeroClass
from rushlight.content.things import ItemKind
from rushlight.content.values import ATTRIBUTE_NAMES, ATTRIBUTES, CLOSE
from rushlight.dice.expression import Dice, Thrown
from rushlight.english.text import capital, counted, listing, money
from rushlight.heroes.new_hero import NewHero, relies_on
from rushlight.heroes.starting_gear import StartingGear

FULL_NAMES = {short: name for name, short in ATTRIBUTE_NAMES.items()}
USES = {
    "str": "melee, climbing, forcing doors, and how much you carry",
    "dex": "AC, shooting, sneaking, locks and traps",
    "wis": "prayers, searching, and keeping your nerve",
    "int": "spells, searching, lore and first aid",
    "con": "HP, and how long you cling to life",
    "cha": "talking, leading, and waking from the brink of death",
}


class Option(NamedTuple):
    label: str
    about: str = ""
    aliases: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return (self.label, *self.aliases)


def _either(attributes: tuple[str, ...]) -> str:
    return listing(list(map(capital, attributes)), "or")


def _score(hero: NewHero, attribute: str) -> str:
    return f"{hero.scores[attribute]} ({hero.bonus(attribute):+})"


def _scores(hero: NewHero) -> str:
    return "  ".join(f"{capital(attribute)} {_score(hero, attribute)}" for attribute in ATTRIBUTES)


def _change(hero: NewHero, choice: str, attribute: str) -> str:
    return f"{_score(hero, attribute)} becomes {_score(hero.choose(hero.step, choice), attribute)}"


def _thrown(dice: Dice, thrown: Thrown) -> str:
    return f"{dice.text} {list(thrown.faces)} = {thrown.total}"


def _culture(culture: Culture) -> Option:
    about = f"{culture.text} Raises {_either(culture.raise_)}; lowers {_either(culture.lower)}.".strip()
    label = f"{culture.name} ({culture.people})" if culture.people else culture.name
    return Option(label, about, (culture.name, culture.people))


def _race(hero: NewHero, key: str) -> Option:
    race = hero.rules.races[key]
    about = f"Moves {race.move} ft. {capital(race.raise_)} {_change(hero, key, race.raise_)}."
    return Option(
        race.name, about + (" Common among your people." if key in hero.rules.cultures[hero.culture].races else "")
    )


def _class(hero: NewHero, it: HeroClass) -> Option:
    relied_on = relies_on(it)
    numbers = (
        f"Hit die {it.hit_die.text}, saves on {it.save}, relies on {capital(relied_on)} {_score(hero, relied_on)}."
    )
    return Option(it.name, f"{it.text} {numbers}".strip(), it.aliases)


def _spell(hero: NewHero, key: str) -> Option:
    spell = hero.rules.spells[key]
    about = [passage.text for passage in spell.text] + ["Useless with your scores."] * hero.is_useless(key)
    return Option(spell.name, " ".join(about), spell.aliases)


def options(hero: NewHero) -> dict[str, Option]:
    """The numbered choices of the next step."""
    rules = hero.rules
    match hero.step:
        case "culture":
            return {key: _culture(culture) for key, culture in rules.cultures.items()}
        case "raised" | "lowered":
            culture = rules.cultures[hero.culture]
            return {
                key: Option(capital(key), f"{_change(hero, key, key)}. For {USES[key]}.", (FULL_NAMES[key],))
                for key in (culture.raise_ if hero.step == "raised" else culture.lower)
            }
        case "race":
            return {key: _race(hero, key) for key in rules.races}
        case "hero_class":
            return {key: _class(hero, it) for key, it in rules.classes.items()}
        case "spells":
            return {key: _spell(hero, key) for key in hero.first_spells}
        case "tags":
            return {tag: Option(tag) for tag in hero.offered_tags}
        case "name":
            return {name: Option(name) for name in hero.offered_names}
    return {}


def _menu(choices: dict[str, Option]) -> str:
    numbered = [(f"{number} {option.label}", option.about) for number, option in enumerate(choices.values(), 1)]
    if not any(about for _, about in numbered):
        return "  " + "  ".join(label for label, _ in numbered)
    return "\n".join(f"  {label}: {about}".rstrip(": ") for label, about in numbered)


def _opening(hero: NewHero) -> str:
    lines = [f"You roll {hero.rules.numbers.attribute_dice.text} for each score. Its bonus adds to your rolls."]
    for key, thrown in hero.rolls.scores.items():
        lines.append(f"  {capital(key)} {list(thrown.faces)} = {_score(hero, key):>7}  {USES[key]}")
    return "\n".join([*lines, "", "Enter takes the suggestion, back undoes a choice, and r finishes at random."])


def _hit_points(hero: NewHero) -> str:
    thrown, extra = hero.rolls.hit_dice[hero.hero_class], hero.rules.numbers.extra_hp
    working = f"{_thrown(hero.rules.classes[hero.hero_class].hit_die, thrown)}, {hero.bonus('con'):+} for Con"
    working += ", and never less than 1" if thrown.total + hero.bonus("con") < 1 else ""
    working += f", {extra:+} by these rules" if extra else ""
    return f"You have {hero.hp + extra} HP: {working}. Without armor your AC is {10 + hero.bonus('dex')}."


def _gold(hero: NewHero) -> str:
    return f"You start with {money(hero.gear.purse)}: {_thrown(hero.rules.numbers.starting_gold, hero.rolls.gold)}."


def _ware(item: ItemKind) -> str:
    if item.damage:
        facts = [
            f"{item.damage.text} damage",
            *([f"reaches {max(item.range, default=0)} ft"] if max(item.range, default=0) > CLOSE else []),
        ]
    elif item.ac:
        facts = [f"AC {item.ac}" + (" + Dex" if "no dex" not in item.properties else "")]
    else:
        return " ".join(([f"{item.ac_bonus:+} AC."] if item.ac_bonus else []) + [passage.text for passage in item.text])
    facts += [*item.properties, *([f"needs {item.ammo}"] if item.ammo else [])]
    return ", ".join(facts + ([counted(item.slots, "slot")] if item.slots != 1 else [])) + "."


def price_list(gear: StartingGear) -> str:
    items = gear.rules.items
    wares = {key: gear.called(key, items[key].stack) for key in gear.goods}
    width = max(map(len, wares.values()), default=0)
    lines = [
        f"{number:>3} {name:<{width}} {money(items[key].price or 0):>5}  {_ware(items[key])}".rstrip()
        for number, (key, name) in enumerate(wares.items(), 1)
    ]
    return "\n".join([f"For sale, up to {money(gear.purse)}:", *lines])


def _load(gear: StartingGear) -> str:
    slots = "" if "slots" in gear.rules.off else f", and {gear.slots} of {gear.limit} slots used"
    return f"{money(gear.left)} left{slots}"


def _shopping(hero: NewHero) -> tuple[list[str], str]:
    gear, suggested = hero.gear, hero.suggested_gear()
    if hero.bought:
        return [f"You have: {gear}.\n{_load(gear)}."], "Buy, remove, list or done? [done]"
    offer = f"Suggested: {suggested}, for {money(gear.left - suggested.left)}."
    if not suggested.weapons:
        offer += " That has no weapon: your gold will not stretch to one as well, and light matters more."
    return [f"{_gold(hero)} You have bought nothing yet.\n{offer}"], (
        'What do you buy? Try "buy 2 torches", "remove torch", "list" or "done". [suggested]'
    )


def _summary(hero: NewHero) -> str:
    rules, spells = hero.rules, [spell for spell in hero.spells if spell]
    kind = f"{rules.races[hero.race].name} {rules.classes[hero.hero_class].name}"
    tags = f": {listing(hero.tags)}" if hero.tags else ""
    lines = [f"{hero.name}, {kind} of the {rules.cultures[hero.culture].name} culture{tags}.", _scores(hero)]
    lines += [_hit_points(hero), *([f"Prepared: {listing(spells)}."] if spells else [])]
    return "\n".join([*lines, f"Gear: {hero.gear}. {_load(hero.gear)}."])


def _prompt(hero: NewHero) -> str:
    if hero.step == "spells":
        casts, number = hero.rules.classes[hero.hero_class].casts, len(hero.spells) + 1
        return f"Which {casts} do you prepare in slot {number} of {len(hero.spells) + hero.free_spell_slots}?"
    return {
        "culture": "Which culture raised you?",
        "raised": "Which score does your culture raise by 1?",
        "lowered": "Which score does it lower by 1?",
        "race": "What is your race?",
        "hero_class": "What is your class?",
        "tags": "Which tags describe you? They change no roll: choose any, or none.",
        "name": "What is your name? Choose one, or type your own.",
    }[hero.step]


def question(hero: NewHero, notice: str) -> str:
    """What has just been settled, the choices, any notice, and last the question with its suggested answer."""
    step = hero.step
    if not step:
        return _summary(hero)
    parts = [_opening(hero)] if step == "culture" else [_scores(hero)] if step in ("race", "hero_class") else []
    if hero.hero_class and hero.tags is None and not (hero.spells or hero.bought or hero.shopped):
        parts.append(_hit_points(hero))
    if step == "shopping":
        said, prompt = _shopping(hero)
    else:
        choices = options(hero)
        suggested = ", ".join(hero.suggestion()) or "none"
        said, prompt = [_menu(choices)], f"{_prompt(hero)} [{suggested}]"
    return "\n\n".join(filter(None, [*parts, *said, notice, prompt]))
