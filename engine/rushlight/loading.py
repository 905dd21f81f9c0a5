"""Finds and loads adventures, rulesets and heroes, raising ContentError with every problem found."""

import os
from functools import cache
from pathlib import Path
from typing import Any

from rushlight.bundled import bundled
from rushlight.content.adventure import Adventure
from rushlight.content.catalogue import Report
from rushlight.content.dungeon import AdventureFile
from rushlight.content.extending import lay_over
from rushlight.content.files import is_litter
from rushlight.content.house_rules import overlay
from rushlight.content.located import Map, locate, trail
from rushlight.content.player_tables import faults_of
from rushlight.content.problems import ContentError, FilePlace, Problem, did_you_mean, raise_errors
from rushlight.content.references import References
from rushlight.content.rulebook import Ruleset
from rushlight.content.ruleset import HeroSheet, RulesetFile
from rushlight.content.shapes import Shape
from rushlight.content.sheets import check_hp, check_lots, check_sheet
from rushlight.content.source import read_source
from rushlight.content.upgrades import RULESET_FORMAT, upgrade_ruleset
from rushlight.content.validation import validate
from rushlight.content.values import DIFFICULTIES
from rushlight.english.text import COIN_VALUES, fold
from rushlight.script.registry import language

DEFAULT_RULES = "gorgana"
MAX_ROOMS = 50_000
NEEDED_CONDITIONS = ("demoralized", "dazed", "raging", "slowed")


def reporter(data: Any, problems: list[Problem], severity: str = "error") -> Report:
    return lambda at, message: problems.append(Problem(locate(data, at), message, severity))


def _shelf(folder: Path) -> dict[str, Path]:
    """Its files and folders of YAML, by name."""
    entries = (
        it for it in sorted(folder.iterdir()) if not is_litter(it.name) and it.name not in ("rulesets", "themes")
    )
    return {it.stem: it for it in entries if it.suffix == ".yaml" or (not it.suffix and any(it.glob("*.yaml")))}


def bundled_adventures() -> dict[str, Path]:
    return _shelf(bundled("adventures"))


def bundled_rulesets() -> dict[str, Path]:
    return _shelf(bundled("adventures") / "rulesets")


def _find(name: str | Path, shelf: dict[str, Path], what: str) -> Path:
    """A bundled name, or else a path. Write `./name` for a file that shares a bundled name."""
    if isinstance(name, str) and fold(name) in shelf:
        return shelf[fold(name)]
    path = Path(name)
    if not path.exists():
        beside = sorted(map(str, path.parent.glob("*.y*ml*")))  # an editor may have added .txt to the name
        longer = [it for it in beside if it.startswith(f"{path}.")]
        advice = f' Did you mean "{longer[0]}"?' if longer else did_you_mean(str(name), [*shelf, *beside])
        message = f"there is no such file, and no bundled {what} of that name.{advice}"
        raise ContentError([Problem(FilePlace(str(name)), message)])
    return path


def find_adventure(name: str | Path) -> Path:
    path = _find(name, bundled_adventures(), "adventure")
    if path.suffix.lower() == ".json":
        message = 'this looks like a map export. Make it an adventure first, with "rushlight import".'
        raise ContentError([Problem(FilePlace(str(path)), message)])
    return path


def load_adventure(name: str | Path, rules: Ruleset | None = None) -> Adventure:
    problems, path, rules = list[Problem](), find_adventure(name), rules or load_ruleset()
    return build_adventure(read_adventure(path, rules, problems), rules, problems)


def read_adventure(path: Path, rules: Ruleset, problems: list[Problem], seen: tuple[Path, ...] = ()) -> Map:
    """Laid over whatever it extends, so that a save holds the whole."""
    data = read_source(path, problems, Shape(AdventureFile, rules.language), rules.names)
    place = locate(data, ["extends"])
    if (extends := next((it.pop(key) for it, key in trail(data, ["extends"])), None)) is None:
        return data
    if isinstance(extends, list | dict):
        raise ContentError([Problem(place, '"extends" takes one adventure, by its name or its path.')])
    shelf, folder = bundled_adventures(), path if path.is_dir() else path.parent
    parent = shelf.get(fold(str(extends)), folder / str(extends))
    if not parent.exists():
        raise ContentError([Problem(place, f'there is no adventure "{extends}".{did_you_mean(str(extends), shelf)}')])
    if parent.resolve() in (seen := (*seen, path.resolve())):
        raise ContentError([Problem(place, "this adventure extends itself. End the circle.")])
    base = read_adventure(parent, rules, problems, seen)
    _find_expeditions_from(folder, base, parent if parent.is_dir() else parent.parent)
    base.place = data.place
    return lay_over(base, data, problems)


def _find_expeditions_from(folder: Path, base: Map, its_folder: Path) -> None:
    """The paths of a base's expeditions, as seen from the folder of the one that extends it."""
    for holder, key in trail(base, ["base", "expeditions"])[1:]:
        for expedition in holder[key].values() if isinstance(holder[key], dict) else ():
            for entry, name in trail(expedition, ["adventure"]):
                if isinstance(entry[name], str) and fold(entry[name]) not in bundled_adventures():
                    entry[name] = Path(os.path.relpath(its_folder / entry[name], folder)).as_posix()


def build_adventure(data: dict[str, Any], rules: Ruleset, problems: list[Problem] | None = None) -> Adventure:
    """An adventure from its data, which may have come from a file, a save or the generator."""
    problems = problems or []
    adventure = draft_adventure(data, rules, problems)
    raise_errors(problems)
    adventure.warnings = sorted(set(problems))
    return adventure


def draft_adventure(data: dict[str, Any], rules: Ruleset, problems: list[Problem]) -> Adventure:
    """As much of an adventure as can be made out, with its faults added to `problems`."""
    error = reporter(data, problems)
    if any(isinstance(it[key], dict) and len(it[key]) > MAX_ROOMS for it, key in trail(data, ["rooms"])):
        raise ContentError([Problem(locate(data, ["rooms"]), f"that is over the limit of {MAX_ROOMS:,} rooms.")])
    file = validate(AdventureFile, data, problems, rules.language)
    adventure = Adventure(file, data, rules, error)
    for needed in ("title", "rooms"):
        if not getattr(file, needed) and not (problems and trail(data, [needed])):
            error((needed,), f'an adventure needs "{needed}". Add it.')
    references = References(adventure, file, error, reporter(data, problems, "warning"))
    references.name(("start",), "room", file.start)
    references.check()
    return adventure


def _ruleset_data(path: Path, problems: list[Problem], seen: tuple[Path, ...] = ()) -> Map:
    data = read_source(path, problems, Shape(RulesetFile, language()))
    extends = next((it.pop(key) for it, key in trail(data, ["extends"])), None)
    if extends is None:
        upgrade_ruleset(data)
        return data
    place = next(places[1] for key, places in data.places.items() if fold(key) == "extends")
    shelf = bundled_rulesets()
    parent = shelf.get(fold(str(extends)), path.parent / str(extends))
    if not parent.exists():
        raise ContentError([Problem(place, f'there is no ruleset "{extends}".{did_you_mean(str(extends), shelf)}')])
    if parent.resolve() in (seen := (*seen, path.resolve())):
        raise ContentError([Problem(place, "this ruleset extends itself. End the circle.")])
    base = _ruleset_data(parent, problems, seen)
    base["name"], base.place = path.stem, data.place
    for _, key in trail(data, ["format"]):  # what it extends is upgraded already; a format that is too new is refused
        if str(data[key]) in map(str, range(1, RULESET_FORMAT)):
            del data[key]
    return overlay(base, data, problems)


@cache
def _bundled_ruleset(path: Path) -> Ruleset:
    return _read_ruleset(path)


def _read_ruleset(path: Path) -> Ruleset:
    problems: list[Problem] = []
    data = _ruleset_data(path, problems)
    if not trail(data, ["cultures"]):
        raise ContentError([Problem(data.place, f'this is not a whole ruleset. Add "extends: {DEFAULT_RULES}".')])
    return build_ruleset(data, problems)


def load_ruleset(name: str | Path = DEFAULT_RULES) -> Ruleset:
    shelf = bundled_rulesets()
    path = _find(name, shelf, "ruleset")
    return _bundled_ruleset(path) if path in shelf.values() else _read_ruleset(path)


def build_ruleset(data: dict[str, Any], problems: list[Problem] | None = None) -> Ruleset:
    problems = problems or []
    upgrade_ruleset(data)
    error = reporter(data, problems)
    file = validate(RulesetFile, data, problems, language())
    faulty = len(problems)
    rules = Ruleset(file, data, language(), error)
    needs = {"targets": DIFFICULTIES, "conditions": NEEDED_CONDITIONS, "items": COIN_VALUES, "monsters": ["commoner"]}
    for section, names in needs.items():
        if not problems and (missing := [name for name in names if name not in getattr(file, section)]):
            error((section,), f"the rules cannot do without these {section}: {', '.join(missing)}.")
    for key, hero_class in file.classes.items():
        check_lots(hero_class.gear, rules, ("classes", key, "gear"), error)
        if hero_class.hit_die.bounds[0] < 1:
            error(("classes", key, "hit_die"), "a hit die must always give at least 1 HP.")
    for key, sheet in file.heroes.items():
        check_sheet(sheet, rules, ("heroes", key), error)
    for index, sheet in enumerate(file.recruits):
        check_sheet(sheet, rules, ("recruits", index), error)
    for key, table in file.tables.items():
        for fault in faults_of(table, file.tables):
            error(("tables", key), fault)
    no_adventure = Adventure(AdventureFile.model_construct(), {}, rules, error)
    references = References(no_adventure, file, error, error)
    for key, hero_class in file.classes.items():
        references.names(("classes", key, "prefers"), "spell", hero_class.prefers)
    references.check()
    if faulty:  # what was left out for its faults is missed by the bundled rules, which are not to blame
        ours = str(bundled("adventures"))
        problems[faulty:] = [it for it in problems[faulty:] if not it.place.path.startswith(ours)]
    raise_errors(problems)
    return rules


def load_hero(path: Path, rules: Ruleset) -> tuple[HeroSheet, Map]:
    """A hero file's sheet, and its data for placing any later problem."""
    problems: list[Problem] = []
    data = read_source(path, problems, Shape(HeroSheet), rules.names)
    sheet = validate(HeroSheet, data, problems)
    check_sheet(sheet, rules, (), reporter(data, problems), whole=not problems)
    check_hp(sheet, rules, reporter(data, problems))
    raise_errors(problems)
    return sheet, data
