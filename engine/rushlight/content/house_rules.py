"""Lays a file of house rules over the ruleset that it extends."""

from difflib import get_close_matches

from rushlight.content.located import Map, Seq
from rushlight.content.problems import FilePlace, Problem, did_you_mean
from rushlight.english.plurals import plural_forms
from rushlight.english.text import fold, keyword, words

TABLES = ("items", "monsters", "spells", "ploys", "conditions", "classes", "cultures", "races", "heroes")
A_NEW_THING = frozenset(["like", "name", "plural"])
ANOTHER_NATURE = frozenset(["damage", "ac", "burns", "value", "spell", "drink"])


def _spellings(name: str) -> set[str]:
    """With no regard to spaces or British spelling, in the singular and the plural."""
    return {"".join(words(form)) for form in (name, *plural_forms(name))}


def _keys(entry: object) -> set[str]:
    return {*map(keyword, entry)} if isinstance(entry, Map) else set()


def _changes_its_nature(change: object, entry: object) -> bool:
    return not ANOTHER_NATURE.isdisjoint(_keys(change) - _keys(entry))


def _entry_meant(table: Map, written: str, change: object) -> str:
    """`torches` is the torch, and `longsword` the long sword, unless the entry says that it is something else."""
    if _keys(change) & A_NEW_THING:
        return written
    meant = next((key for key in table if _spellings(key) & _spellings(written)), written)
    is_singular = fold(meant) in plural_forms(written)  # a `bolt` that does damage is not the bolts
    return written if is_singular and _changes_its_nature(change, table.get(meant)) else meant


def _note_slip(table: Map, written: str, change: object, place: FilePlace, problems: list[Problem]) -> None:
    """For a removal or a small change to an entry that is not there, and is a letter or so from one that is."""
    keys = _keys(change)
    is_small = 0 < len(keys) <= 2 and keys.isdisjoint(A_NEW_THING | {"text"})
    near = get_close_matches(fold(written), table, 1, 0.85 if keys else 0.8) if change is None or is_small else []
    if near and not _changes_its_nature(change, table[near[0]]):
        what, or_else = ("to change", ' If it is new, give it a "name".') if keys else ("to remove", "")
        problems.append(Problem(place, f'there is no "{written}" {what}. Did you mean "{near[0]}"?{or_else}'))


def _change_recruits(recruits: object, changes: object, problems: list[Problem]) -> bool:
    """`recruits: {Ilse: {hp: 8}}` changes one and keeps the rest. Returns False if the changes are not by name."""
    if not isinstance(recruits, Seq) or not isinstance(changes, Map):
        return False
    named = {fold(str(it.get("name"))): it for it in recruits if isinstance(it, Map)}
    if "name" in _keys(changes) or not all(isinstance(change, Map | None) for change in changes.values()):
        return False
    for name, change in changes.items():
        if fold(name) not in named:
            message = f'there is no recruit "{name}".{did_you_mean(fold(name), named)}'
            problems.append(Problem(changes.places[name][0], message))
        elif change is not None:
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
        if section in TABLES and key not in base:
            _note_slip(base, written, value, changes.places[written][0], problems)
        if value is None:
            base.pop(key, None)
        elif isinstance(value, Map) and isinstance(old, Map) and section != "tables":
            overlay(old, value, problems, "-" if section else keyword(key))
            base.places[key] = changes.places[written]
        elif not (key == "recruits" and _change_recruits(old, value, problems)):
            base[key], base.places[key] = value, changes.places[written]
    return base
