"""Reads what is said in the heat of a fight, where a word may not mean what it does elsewhere."""

import re
from collections.abc import Iterator

from rushlight.actions.people.talking import listener_here
from rushlight.english.text import words
from rushlight.parser.canonical import command_for
from rushlight.parser.commands import Command
from rushlight.parser.memory import Stopped
from rushlight.parser.met import Met
from rushlight.parser.plain.doubts import has_doubts, is_negated
from rushlight.parser.plain.openers import stages_of
from rushlight.parser.plain.paraphrase import Paraphrase
from rushlight.parser.plain.phrasebook import JOINT, phrasebook
from rushlight.parser.plain.readings import by_the_grammar, fits
from rushlight.parser.plain.sayings import reworded
from rushlight.parser.plain.speech import vocative
from rushlight.parser.plain.utterance import SUBJECTS, utterance_of
from rushlight.parser.view import View
from rushlight.script.triggers import find_answer
from rushlight.world.creatures import is_ours, is_stranger
from rushlight.world.vocabulary import Phrase

HOW_IT_IS = re.compile(r"(?i)(?:the |my |our )?(\w+)(?:['’]s| is) (\w+)[\w ]{0,30}[,!]+ +(?=\w)")
AND_SO = re.compile(r"(?i)[^.;!?\"“]{1,80}, so (?=i |we )")
A_CRY_FIRST = re.compile(
    r"(?i)(\w+)[,!] (?:(?:what|where|why) are you[\w ]*\?|(?:look out|watch out|careful|no|stop)!)[!?]* +"
)
TWO_ORDERS = re.compile(r"(\w+),? (\w+ [\w ]{1,60}?)(?:,? and|[,;]) (\w+),? (\w+ [\w ]{1,60})[.!]?")
ELLIPTICAL = re.compile(r"(?i)\bthe (?:first|second|third|last|other|left|right)$")
KEPT_FOR_LATER = re.compile(
    r"(?i)(?:i(?:['’]ll| will)? )?(?:save|spare|hold back) (?:the|my) [\w ]{1,20}?(?: for later)?(?:,? and|,) (?=\w)"
)


def _meanings(met: Met, said: Phrase, order_to: Phrase = ()) -> Iterator[Paraphrase]:
    view, verbs = met.view, met.verbs
    for wording, _ in stages_of(view, verbs, said, Paraphrase(order_to=order_to)):
        if not order_to and (address := vocative(view, wording)):
            yield from _meanings(met, address.said, address.name) if address.is_an_order and address.said else ()
            return
        yield from reworded(view, verbs, phrasebook().tactics, wording, Paraphrase(order_to=order_to, deeds=0))


def as_a_tactic(met: Met, line: str, literal: Command | Stopped) -> Command | None:
    """A whole sentence, by the phrasebook's `tactics`. The adventure's own answer to it comes first."""
    if not met.run.fight.on or (isinstance(literal, Command) and find_answer(met.run, literal.actions[0])):
        return None
    utterance = utterance_of(met.view, met.verbs, line)
    said = tuple("and" if word == JOINT else word for word in utterance.said)
    for meant in _meanings(met, said) if said and not utterance.is_asked and not has_doubts(said) else ():
        command = by_the_grammar(met.view, met.verbs, meant.text)
        if not isinstance(command, Command) or not fits(meant, command):
            continue
        if isinstance(literal, Command) and literal.actions == command.actions and not (literal.rest or command.rest):
            return None
        return _said_back(command, utterance.rests[-1])
    return None


def _said_back(command: Command, next_sentences: str) -> Command:
    rest = ". ".join(filter(None, [command.rest, next_sentences]))
    act = command.actions[0]._replace(manner=())
    echo = f"(taking that as: {command_for(act) if act.thing else command.typed})"
    return command._replace(asides=[echo], joint=". " * bool(rest), rest=rest)


def as_a_casting(met: Met, line: str) -> Command | None:
    """A sentence that names one of the hero's spells of attack, and has no better reading, casts it."""
    view, hero = met.view, met.run.hero
    utterance = utterance_of(view, met.verbs, line)
    said = utterance.said
    if not met.run.fight.on or not said or vocative(view, said):
        return None
    if utterance.is_asked or has_doubts(said) or is_negated(said):
        return None
    spells = [name for name in dict.fromkeys(hero.spells) if hero.spell(name).target == "foe"]
    named = [name for name in spells if all(word in said for word in words(name)) or said[0] == words(name)[0]]
    if len(named) != 1 or not (phrasebook().hurling.any_in(said) or said[0] in words(named[0])):
        return None
    foe = next((word for word in said if any(is_stranger(it.thing) for it in view.matching((word,)))), "")
    command = by_the_grammar(view, met.verbs, f"cast {named[0]} at {foe}" if foe else f"cast {named[0]}")
    return _said_back(command, utterance.rests[-1]) if isinstance(command, Command) else None


def _is_a_companion(view: View, name: str) -> bool:
    return view.person_called(words(name)) in view.run.members[1:]


def with_orders_parted(view: View, line: str) -> str:
    """`Bram take the left one, Ilse take the right` is two orders, and `Bram, look out! Get back!` is one."""
    if not view.run.fight.on:
        return line
    if (cry := A_CRY_FIRST.match(line)) and _is_a_companion(view, cry[1]):
        next_word = words(line[cry.end() :])[:1]
        is_for_them = next_word and next_word[0] not in SUBJECTS and not view.person_called(next_word)
        return f"{cry[1]}, {line[cry.end() :]}" if is_for_them else line
    found = TWO_ORDERS.fullmatch(line)
    if not found or not (_is_a_companion(view, found[1]) and _is_a_companion(view, found[3])):
        return line
    return f"{found[1]}, {found[2]}. {found[3]}, {found[4]}{' one' * bool(ELLIPTICAL.search(found[4]))}"


def without_its_reason(view: View, line: str) -> str:
    """The deed in `Bram's down! Heal him` and `the torch is low, light another`. What it is about becomes `it`."""
    run = view.run
    if run.fight.on and (reason := AND_SO.match(line) or KEPT_FOR_LATER.match(line)):
        return line[reason.end() :]
    remark = HOW_IT_IS.match(line)
    if not remark or (listener_here(run) and not run.fight.on) or view.matching(words(remark[2])):
        return line
    things = (it.thing for it in view.matching(words(remark[1])))
    if subject := next((it for it in things if is_ours(it) or getattr(it, "holder", "") in run.party), None):
        view.memory.it, view.memory.them = (subject.id, subject.name), (subject.id,)
        view.memory.person = subject.id if is_ours(subject) else view.memory.person
    return line[remark.end() :] if subject else line
