"""A round of a fight as one short paragraph, with its dice on one line."""

import re
from collections.abc import Iterator
from itertools import groupby

from rushlight.english.plurals import plural
from rushlight.english.text import listing
from rushlight.narration.rolls import briefly, hindrances
from rushlight.narration.sentences import as_group, sentence, together
from rushlight.world.creatures import ORDINALS
from rushlight.world.events import Roll, Told

WIDTH = 72  # what an 80-column screen, or the story beside the panel, has room for
STEPS_IN = "{Who} step[s] in front of {ward}."
WITH_A_WEAPON = re.compile(r" with (\{its\} \{weapon\}|\{some\})(?= for \{damage)")


def _with_one_sentence_for_misses(told: list[Told]) -> list[Told]:
    """It stands where the first of a run of blows missed. A run ends when anything else is told."""
    merged: list[Told] = []
    for side, alike in groupby(told, key=lambda it: it.nouns["side"] if it.tone == "miss" else None):
        run = list(alike)
        if side and len(run) > 1:
            who = list(dict.fromkeys(it.nouns["attacker"] for it in run))
            again = "" if len(who) > 1 else " twice" if len(run) == 2 else " every time"
            run = [Told("{Who} miss[es]" + again + ".", {"who": as_group(who)}, "miss")]
        merged += run
    return merged


def _with_each_riposte_whole(told: list[Told]) -> list[Told]:
    """One that misses is not to be told among the other misses."""
    merged: list[Told] = []
    for it in told:
        if it.tone == "miss" and merged and merged[-1].template == "{Who} strike[s] back.":
            merged[-1] = merged[-1]._replace(template="{Who} strike[s] back, and miss[es].")
        else:
            merged.append(it)
    return merged


def _hits_first(told: list[Told]) -> list[Told]:
    """Where several miss, that is told once, after what else their side did."""
    misses = [at for at, it in enumerate(told) if it.tone == "miss"]
    if len(misses) < 3:
        return told
    by_side: dict[str, list[int]] = {}
    for at in misses:
        by_side.setdefault(told[at].nouns["side"].text, []).append(at)
    place = {at: ats[0] for ats in by_side.values() for at in ats}
    return [told[at] for at in sorted(range(len(told)), key=lambda at: place.get(at, at))]


def _naming_each_weapon_once(told: list[Told]) -> Iterator[Told]:
    named = set()
    for it in told:
        plain, is_armed = WITH_A_WEAPON.subn("", it.template)
        yield it._replace(template=plain) if is_armed and it.nouns["weapon"] in named else it
        named.update([it.nouns["weapon"]] if is_armed else [])


def _is_its_upshot(blow: Told, then: Told) -> bool:
    """As `the goblin dies` is of a blow on it."""
    victim = blow.nouns.get("target") if "damage" in blow.nouns and blow.template.endswith(".") else None
    is_an_it = victim is not None and victim.its == "its" and victim.text.startswith("the ")
    return is_an_it and then.template.startswith("{Who} ") and then.nouns["who"] == victim


def _goes_without_saying(before: Told, then: Told) -> bool:
    """As `it is sprawling` does after `you send it sprawling`."""
    return then.template == "{Who} [is] {condition}." and then.nouns["condition"].text in before.template


def paragraph(told: list[Told]) -> str:
    kept: list[Told] = []
    told = _with_one_sentence_for_misses(_hits_first(_with_each_riposte_whole(told)))
    for it in _naming_each_weapon_once(told):
        if kept and it.tone != "miss" and (both := together(kept[-1], it)):
            kept[-1] = both
        elif not (kept and _goes_without_saying(kept[-1], it)) and not (it.template == STEPS_IN and it in kept):
            kept.append(it)
    text = ""
    for before, it in zip([None, *kept], kept, strict=False):
        if before and _is_its_upshot(before, it):
            upshot = it._replace(template="{who}" + it.template.removeprefix("{Who}"))
            text = f"{text[:-1]}, and it{sentence(upshot).removeprefix(it.nouns['who'].text)}"
        else:
            text += f" {sentence(it)}"
    return text.lstrip()


def _kind_of(roller: str) -> str:
    first, _, rest = roller.partition(" ")
    return rest if first in ORDINALS and rest else roller


def _roller(roll: Roll, rolls: list[Roll]) -> str:
    """Several of a kind go under one name."""
    kind = _kind_of(roll.actor)
    has_fellows = any(it.actor != roll.actor and _kind_of(it.actor) == kind for it in rolls if it.rule == roll.rule)
    return "you" if roll.by_hero else plural(kind) if has_fellows else kind


def _tersely(rolls: list[Roll]) -> str:
    """The totals, by roller. The prose has told what hit and for how much, and `why` has the rest."""
    totals: dict[str, list[str]] = {}
    for roll in rolls:
        if roll.rule != "damage":
            is_a_blow = roll.label == "attack"
            totals.setdefault(_roller(roll, rolls) if is_a_blow else roll.label, []).append(str(roll.total))
    parts = [f"{name} {', '.join(numbers)}" for name, numbers in totals.items()]
    hindered: dict[str, list[str]] = {}
    for roll in rolls:
        for cause in hindrances(roll):
            hindered.setdefault(cause, []).append(_roller(roll, rolls))
    parts += [f"disadvantage for {listing([*dict.fromkeys(who)])}: {cause}" for cause, who in hindered.items()]
    return " · ".join(parts)


def dice_of(rolls: list[Roll]) -> str:
    """In full, if that fits on a line."""
    in_full = " · ".join(briefly(rolls))
    return in_full if len(in_full) <= WIDTH else _tersely(rolls) or in_full
