"""Lays a file of house rules over the ruleset that it extends."""

from difflib import get_close_matches

from rushlight.content.located import Map, Seq
from rushlight.content.plurals import plural_forms
from rushlight.content.problems import Problem
from rushlight.content.text import fold, keyword, words

TABLES = ("items", "monsters", "spells", "conditions", "classes", "cultures", "races", "heroes")
A_NEW_THING = frozenset(["like", "name", "plural"])


def _spellings(name: str) -> set[str]:
    """With no regard to spaces or British spelling, in the singular and the plural."""
    return {"".join(words(form)) for form in (name, *plural_forms(name))}


def _entry_meant(table: Map, written: str, change: object) -> str:
    """`torches` is the torch, and `longsword` the long sword, unless the entry says that it is something else."""
    if isinstance(change, Map) and not A_NEW_THING.isdisjoint(map(keyword, change)):
        return written
    return next((key for key in table if _spellings(key) & _spellings(written)), written)


def _change_recruits(recruits: object, changes: object, problems: list[Problem]) -> bool:
    """`recruits: {Ilse: {hp: 8}}` changes one and keeps the rest. Returns False if the changes are not by name."""
    if not isinstance(recruits, Seq) or not isinstance(changes, Map):
        return False
    named = {fold(str(it.get("name"))): it for it in recruits if isinstance(it, Map)}
    if not all(fold(name) in named and isinstance(change, Map | None) for name, change in changes.items()):
        return False
    for name, change in changes.items():
        if change is not None:
            overlay(named[fold(name)], change, problems)
        elif name not in changes.blanks:
            at = recruits.index(named[fold(name)])
            del recruits[at], recruits.places[at]
    return True


def overlay(base: Map, changes: Map, problems: list[Problem], section: str = "") -> Map:
    """Mappings merge key by key. A list or value replaces the old one, `null` removes it, and a blank leaves it."""
    known = {keyword(key): key for key in base}
    for written, value in changes.items():
        key = known.get(keyword(written)) or (_entry_meant(base, written, value) if section in TABLES else written)
        old = base.get(key)
        if value is None and written in changes.blanks:
            continue
        if value is None:
            if section in TABLES and key not in base and (near := get_close_matches(fold(key), base, 1, 0.8)):
                message = f'there is no "{written}" to remove. Did you mean "{near[0]}"?'
                problems.append(Problem(changes.places[written][0], message))
            base.pop(key, None)
        elif isinstance(value, Map) and isinstance(old, Map):
            overlay(old, value, problems, "-" if section else keyword(key))
            base.places[key] = changes.places[written]
        elif not (key == "recruits" and _change_recruits(old, value, problems)):
            base[key], base.places[key] = value, changes.places[written]
    return base
