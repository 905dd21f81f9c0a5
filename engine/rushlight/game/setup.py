"""Turns the choices for a new game into the header that a run starts from."""

import os
import re
import secrets
from pathlib import Path
from typing import Any

from rushlight.content.adventure import Adventure
from rushlight.content.dungeon import Cast
from rushlight.content.located import locate
from rushlight.content.problems import ContentError, FilePlace, Problem, did_you_mean
from rushlight.content.rulebook import Ruleset
from rushlight.content.ruleset import HeroSheet
from rushlight.english.text import fold, printable
from rushlight.loading import (
    DEFAULT_RULES,
    build_adventure,
    bundled_adventures,
    bundled_rulesets,
    find_adventure,
    load_adventure,
    load_hero,
    load_ruleset,
)
from rushlight.referee.start import muster_party
from rushlight.rules import slots
from rushlight.saves.chronicle import Header
from rushlight.world.run import Run, Sites

FIRST_ADVENTURE, DEFAULT_HERO = "lamplighter", "warrior"
USUAL_COMPANIONS, USUAL_ROOMS = 2, 15
GENERATED_NAME = re.compile(r"generated(?::(\d{1,9}))?(?::(\d{1,9}))?")  # then its level, and its rooms

Source = str | Path


class SetupError(ValueError):
    """A choice that the rules do not allow."""


def fresh_seed() -> str:
    return str(secrets.randbelow(10**6))


def generated_name(level: int, rooms: int) -> str:
    """The name that stands for the dungeon that a run's seed generates."""
    return f"generated:{level}:{rooms}"


def _generated(seed: str, level: str | None, rooms: str | None) -> dict[str, Any]:
    from rushlight.dungeons.generate import generate

    try:
        return generate(seed, int(rooms or USUAL_ROOMS), int(level or 1))
    except ValueError as fault:
        raise SetupError(str(fault).removesuffix(".")) from None


def _hero(hero: Source | HeroSheet, rules: Ruleset, seed: str) -> tuple[HeroSheet, bool]:
    """The hero's sheet, and whether they are ready-made."""
    if isinstance(hero, HeroSheet):
        return hero, False
    key = rules.class_named(fold(hero)) if isinstance(hero, str) else None
    if key in rules.file.heroes:
        return rules.file.heroes[key], True
    if key or hero == "random":
        from rushlight.heroes.creation import random_hero

        return random_hero(rules, seed, key or ""), True
    if not Path(hero).exists():
        advice = did_you_mean(str(hero), [*rules.classes, "random"])
        raise ContentError(
            [Problem(FilePlace(str(hero)), f"there is no such hero file, and no class of that name.{advice}")]
        )
    sheet, data = load_hero(Path(hero), rules)
    trial = Run(seed, rules, Sites(load_adventure))
    muster_party(trial, sheet, 1, 0)
    if slots.excess(trial.hero):
        used, limit = slots.load(trial.hero).slots, slots.limit(trial.hero)
        message = f"this gear and these coins take {used} slots, and Str {sheet.scores['str']} allows {limit}."
        raise ContentError([Problem(locate(data, ["gear" if sheet.gear else "coins"]), message)])
    return sheet, False


def _adventure(source: Source | Adventure, rules: Ruleset, seed: str) -> Adventure:
    if isinstance(source, Adventure):
        return source
    if isinstance(source, str) and not Path(source).exists() and (wanted := GENERATED_NAME.fullmatch(source)):
        return build_adventure(_generated(seed, *wanted.groups()), rules)
    if Path(source).suffix.lower() != ".json":
        return load_adventure(source, rules)
    from rushlight.dungeons.importing import import_map

    return build_adventure(import_map(Path(source), seed).data, rules)


def own_expeditions(base: Adventure, source: Source | Adventure) -> dict[str, Adventure]:
    """A base's expeditions that are not bundled are read now, so that the save holds them from the start."""
    expeditions = base.file.base.expeditions if base.file.base else {}
    own = {it.adventure: key for key, it in expeditions.items() if not it.generated}
    if not own:
        return {}
    path = Path(locate(base.data, ()).path) if isinstance(source, Adventure) else find_adventure(source)
    home = path if path.is_dir() else path.parent
    files = {name: home / name for name in own if fold(name) not in bundled_adventures()}
    for name in [name for name, file in files.items() if not file.exists()]:
        place = locate(base.data, ("base", "expeditions", own[name], "adventure"))
        advice = did_you_mean(name, [*bundled_adventures(), *sorted(it.name for it in home.glob("*.y*ml"))])
        raise ContentError([Problem(place, f'there is no such file or bundled adventure as "{name}".{advice}')])
    return {name: load_adventure(file, base.rules) for name, file in files.items()}


def read_sites(source: Source | Adventure, rules: Ruleset, seed: str) -> tuple[Adventure, dict[str, Adventure]]:
    """An adventure, and those of its expeditions that come with it."""
    first = _adventure(source, rules, seed)
    return first, own_expeditions(first, source)


def _whole_path(source: Source | Adventure) -> str:
    """A name by which the adventure can be found again from any folder."""
    if isinstance(source, Adventure):
        return ""
    is_name = isinstance(source, str) and (fold(source) in bundled_adventures() or not Path(source).exists())
    return str(source if is_name else Path(source).absolute())


def _shareable(source: Source, shelf: dict[str, Path]) -> str:
    """A bundled name, or the name of a file with none of its folders."""
    if isinstance(source, str) and (fold(source) in shelf or not Path(source).exists()):
        return source
    name = Path(os.path.normpath(Path(source).absolute())).name
    return f"./{name}" if fold(name) in shelf or name.startswith("-") else name


def _options(
    adventure: Source | Adventure, seed: str, hero: str, companions: int | None, rules: Source
) -> tuple[str, ...]:
    """The same choices, as they would follow `rushlight play`; none for an adventure with no name to give."""
    if isinstance(adventure, Adventure):
        return ()
    options = [_shareable(adventure, bundled_adventures()), "--seed", seed]
    if hero:
        options += ["--hero", hero]
    if companions is not None:
        options += ["--companions", str(companions)]
    if rules != DEFAULT_RULES:
        options += ["--rules", _shareable(rules, bundled_rulesets())]
    return tuple(options)


def set_up(
    adventure: Source | Adventure = FIRST_ADVENTURE,
    seed: str | int | None = None,
    hero: Source | HeroSheet = DEFAULT_HERO,
    companions: int | None = None,
    rules: Source = DEFAULT_RULES,
    **header: Any,
) -> tuple[Header, dict[str, Adventure]]:
    """A new run's header, and the sites that it starts with."""
    seed = fresh_seed() if seed is None else printable(str(seed).strip())
    ruleset = adventure.rules if isinstance(adventure, Adventure) else load_ruleset(rules)
    first, expeditions = read_sites(adventure, ruleset, seed)
    hero = next(iter(ruleset.classes)) if hero == DEFAULT_HERO and hero not in ruleset.classes else hero
    sheet, ready_made = _hero(hero, ruleset, seed)
    cast = first.file.party or Cast()
    if cast.hero:
        hero, sheet, ready_made = "", cast.hero, True
    if cast.companions is not None:
        companions = 0
    # A friend has the ready-made heroes, and the seed gives the random one; they have nobody else's.
    options = _options(adventure, seed, str(hero) if ready_made else "", companions, rules)
    most = ruleset.numbers.most_companions
    if companions is None:
        companions = min(most, USUAL_COMPANIONS) if ready_made else 0
    if not 0 <= companions <= most:
        raise SetupError(f"a hero can have from 0 to {most} companions")
    # A site goes by its title and not its file's name, so that a seed gives the same dungeon wherever the file is.
    site, level = fold(first.title), first.file.level if ready_made else 1
    written = sheet.model_dump(by_alias=True, exclude_defaults=True, mode="json")
    sites = {site: first} | expeditions
    header["source"] = _whole_path(adventure) if header.get("dev") else ""
    return Header(seed, ruleset.data, site, written, level, companions, options, **header), sites
