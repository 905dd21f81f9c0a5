"""Puts a puzzle's facts back into an author's words."""

from rushlight.english.text import money, the
from rushlight.script.logic import ROOM, Fact, Is
from rushlight.workshop.proof.model.piles_and_groups import COINS
from rushlight.workshop.proof.model.puzzle import Puzzle

# The words for each kind of fact when it holds, and when it does not.
CREATURE_STATES = {
    "alive": ("present", "gone"),
    "slain": ("dead", "alive"),
    "overcome": ("overcome", "not yet overcome"),
    "relapsed": ("hostile again", "still won over"),
    "asleep": ("asleep", "awake"),
    "friendly": ("friendly", "no friend"),
    "hostile": ("hostile", "at peace"),
    "where": ("in the right place",) * 2,
    "following": ("following the party", "no longer following"),
    "willing": ("willing to follow", "told to wait"),
    "waiting": ("told to wait", "not waiting"),
    "heedless": ("off guard", "alert"),
    "met": ("met", "not yet met"),
    "born": ("to have appeared", "not to have appeared"),
    "robbed": ("robbed", "not yet robbed"),
    "loot": ("to have something to take", "to have nothing left"),
    "wary": ("on guard", "willing to talk"),
}
DOOR_STATES = {"open": ("open", "shut"), "unlocked": ("unlocked", "locked"), "unbarred": ("unbarred", "barred")}
OTHER_FACTS = {
    "end": ('the effect "end: {}"',) * 2,
    "timer": ('the timer "{}" running',) * 2,
    "worn": ("{} worn",) * 2,
    "granted": ('a party with "{}"', 'a party free of "{}"'),
    "once": ('an entry with "once" to have run', 'another go at an entry with "once"'),
    "searched": ('a search of "{}"', 'another search of "{}"'),
    "if": ("luck, in that {}", "luck, in that it is not so that {}"),
    "light": ("a light", "darkness"),
    "glow": ("a magic light", "darkness"),
    "maybe": ('"{}" to hold', '"{}" not to hold'),
    "talking": ("a conversation",) * 2,
    "aboard": ("the party aboard the {}", "the party out of the {}"),
    "burning": ("the {} lit", "the {} put out"),
    "uncursed": ("the curse lifted from the {}",) * 2,
    "spot": ("{} within reach",) * 2,
    "recalled": ('the lore of "{}" recalled', 'another go at the lore of "{}"'),
    "due": ("the step of a script that leads to it",) * 2,
}
ANY_OTHER_FACT = ('a party with "{}"',) * 2


def _carrying(puzzle: Puzzle, test: Is, lacking: bool) -> str:
    item = puzzle.adventure.items.get(test.fact[1])
    if test.fact == COINS or item is None:
        return f"less than {money(test.value)}" if lacking else money(test.value)
    what = the(item.name) if test.value == 1 else f"{test.value} {item.many}"
    return f"a party without {what}" if lacking else what


def describe(puzzle: Puzzle, test: Is) -> str:
    """What a test asks for, as a thing to be had."""
    adventure = puzzle.adventure
    kind, name, *rest = (*test.fact, "")
    lacking = test.compare in ("<", "<=") or (test.compare in ("=", "==") and test.value == 0)
    if test.fact is ROOM or kind == "visited":
        return f'a way into "{name or test.value}"'
    if kind == "carrying":
        return _carrying(puzzle, test, lacking)
    if kind == "flag" and test.value == 0 and test.compare in ("=", "!="):
        return f'the flag "{name}" {"clear" if lacking else "set"}'
    if kind == "flag":
        return f'"{name} {test.compare} {test.value}"'
    if kind in DOOR_STATES:
        return f"{the(adventure.doors[name].name)} {DOOR_STATES[kind][lacking]}"
    if kind in CREATURE_STATES:
        return f"{puzzle.scripts.groups[name].called} {CREATURE_STATES[kind][lacking]}"
    if kind == "revealed":
        secret = f"{rest[0]} exit" if rest[0] in adventure.ways.get(name, ()) else rest[0]
        return f'the hidden {secret} of "{name}" revealed'
    if kind == "pile":
        holder, lot = rest[:2]
        where = f'in "{holder or name}"' if holder or name else "lying somewhere"
        return f"{the(adventure.items[adventure.lot(lot).kind].name)} {'no longer' if lacking else 'left'} {where}"
    return OTHER_FACTS.get(kind, ANY_OTHER_FACT)[lacking].format(name)


def subject(puzzle: Puzzle, fact: Fact) -> str:
    """What a fact is about, whatever its value."""
    kind, name, *_ = (*fact, "")
    if kind == "where":
        return f"where {puzzle.scripts.groups[name].called} is"
    if kind in ("carrying", "spot"):
        item = "money" if fact == COINS else the(puzzle.adventure.items[puzzle.adventure.lot(name).kind].name)
        return f"how much of {item} is carried" if kind == "carrying" else f"where {item} lies"
    words = {"flag": 'the counter "{}"', "maybe": '"{}"', "talking": "the conversations"}
    return words[kind].format(name) if kind in words else describe(puzzle, Is(fact))
