"""The keys of the format that the model follows only roughly. Effects and tests own up to that for themselves."""

from collections.abc import Iterator

from rushlight.content.adventure import Adventure
from rushlight.content.dungeon import AdventureFile, Cast, Trap
from rushlight.content.effects import ONLY_WORDS, Placement, Script, all_steps, effect_keys
from rushlight.content.happenings import MOMENTS, Moment
from rushlight.content.things import ItemKind, MonsterKind
from rushlight.content.values import Definition

ROUGH_KEYS: dict[type, dict[str, str]] = {
    ItemKind: {"vehicle": "vehicles", "charges": "charges", "cursed": "curses"},
    MonsterKind: {"side": "creatures that fight each other", "lair": "lairs", "tether": "tethers"},
    Placement: {"side": "creatures that fight each other"},
    Cast: {"companions": "someone who joins the party"},
}


def matters(script: Script) -> bool:
    """Whether it does more than show words, and hurt or help whoever acted."""
    is_aimed = any(step.who for step in all_steps(script))
    return is_aimed or not effect_keys(script) <= ONLY_WORDS | {"do", "xp", "damage", "heal"}


def roughly_modelled(adventure: Adventure, definition: Definition) -> Iterator[str]:
    fields = vars(definition)
    yield from (words for key, words in ROUGH_KEYS.get(type(definition), {}).items() if fields[key])
    if isinstance(definition, ItemKind) and definition.is_container:
        yield "containers that move"
    if isinstance(definition, Trap) and definition.resets is not None and matters(definition.do):
        yield "a trap that is set again"
    if isinstance(definition, AdventureFile) and any(name in adventure.item_names for name in definition.shared):
        yield "items that are brought from another adventure"
    for word, script in fields.get("on", {}).items():
        verb = adventure.verb(word)
        if verb == Moment.ANY or (verb in MOMENTS.values() and matters(script)):
            yield f'triggers for "{word}"'
