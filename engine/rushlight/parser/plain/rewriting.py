"""Rewrites a line before it is read, where it says more than one thing: a reason, a cry, or orders for two."""

import re

from rushlight.actions.people.talking import listener_here
from rushlight.english.text import words
from rushlight.parser.plain.literal import tidied
from rushlight.parser.plain.singling_out import with_foes_named
from rushlight.parser.plain.utterance import SUBJECTS
from rushlight.parser.view import View
from rushlight.world.creatures import is_ours

CALLED_OUT = re.compile(r"(\w+(?: \w+){0,2})[!?]+ +(?=\w+\W+\w)")
HOW_IT_IS = re.compile(r"(?i)(?:the |my |our )?(\w+)(?:['’]s| is) (\w+)[\w ]{0,30}[,!]+ +(?=\w)")
AND_SO = re.compile(r"(?i)[^.;!?\"“]{1,80}, so (?=i |we )")
A_CRY_FIRST = re.compile(
    r"(?i)(\w+)[,!] (?:(?:what|where|why) are you[\w ]*\?|(?:look out|watch out|careful|no|stop)!)[!?]* +"
)
TWO_ORDERS = re.compile(r"(\w+),? (\w+ [\w ]{1,60}?)(?:,? and|[,;]) (\w+),? (\w+ [\w ]{1,60})[.!]?")
ELLIPTICAL = re.compile(r"(?i)\bthe (?:first|second|third|last|other|left|right)$")
KEPT_FOR_LATER = re.compile(
    r"(?i)(?:i(?:['’]ll| will)? )?(?:save|spare|hold back) (?:the|my) ([\w ]{1,20}?)(?: for later)?(?:,? and|,) (?=\w)"
)


def _with_orders_parted(view: View, line: str) -> str:
    """`Bram take the left one, Ilse take the right` is two orders, and `Bram, look out! Get back!` is one."""
    if not view.run.fight.on:
        return line
    if (cry := A_CRY_FIRST.match(line)) and view.is_a_companion(words(cry[1])):
        next_word = words(line[cry.end() :])[:1]
        is_for_them = next_word and next_word[0] not in SUBJECTS and not view.person_called(next_word)
        return f"{cry[1]}, {line[cry.end() :]}" if is_for_them else line
    found = TWO_ORDERS.fullmatch(line)
    if not found or not (view.is_a_companion(words(found[1])) and view.is_a_companion(words(found[3]))):
        return line
    return f"{found[1]}, {found[2]}. {found[3]}, {found[4]}{' one' * bool(ELLIPTICAL.search(found[4]))}"


def _can_be_used_up(view: View, name: str) -> bool:
    is_carried = any(getattr(it.thing, "holder", "") in view.run.party for it in view.matching(words(name)))
    return is_carried or name in ("spell", "spells", *view.spells())


def _without_its_reason(view: View, line: str) -> str:
    """The deed in `Bram's down! Heal him` and `the torch is low, light another`. What it is about becomes `it`."""
    run = view.run
    if run.fight.on and (reason := AND_SO.match(line)):
        return line[reason.end() :]
    if run.fight.on and (kept := KEPT_FOR_LATER.match(line)) and _can_be_used_up(view, kept[1].lower()):
        return line[kept.end() :]
    remark = HOW_IT_IS.match(line)
    if not remark or (listener_here(run) and not run.fight.on) or view.matching(words(remark[2])):
        return line
    things = (it.thing for it in view.matching(words(remark[1])))
    if subject := next((it for it in things if is_ours(it) or getattr(it, "holder", "") in run.party), None):
        view.memory.it, view.memory.them = (subject.id, subject.name), (subject.id,)
        view.memory.person = subject.id if is_ours(subject) else view.memory.person
    return line[remark.end() :] if subject else line


def _with_its_hearer(view: View, line: str) -> str:
    """`Captain! Let us by.` is one sentence."""
    called = CALLED_OUT.match(line)
    return f"{called[1]}, {line[called.end() :]}" if called and view.person_called(words(called[1])) else line


def rewritten(view: View, line: str) -> str:
    """Raises Unreadable if it describes a foe that is not here."""
    line = _with_orders_parted(view, _without_its_reason(view, tidied(line)))
    return _with_its_hearer(view, with_foes_named(view, line))
