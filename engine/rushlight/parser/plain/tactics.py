"""Reads what is said in the heat of a fight, where a word may not mean what it does elsewhere."""

from collections.abc import Iterator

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
from rushlight.parser.plain.utterance import utterance_of
from rushlight.script.triggers import find_answer
from rushlight.world.creatures import is_stranger
from rushlight.world.vocabulary import Phrase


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
    verb = said[0] if said[0] in phrasebook().hurling else ""  # `blast them` casts blast undead, but `stop` casts none
    named = [name for name in spells if all(word in said for word in words(name)) or verb == words(name)[0]]
    if len(named) != 1 or not (phrasebook().hurling.any_in(said) or said[0] in words(named[0])):
        return None
    foe = next((word for word in said if any(is_stranger(it.thing) for it in view.matching((word,)))), "")
    command = by_the_grammar(view, met.verbs, f"cast {named[0]} at {foe}" if foe else f"cast {named[0]}")
    return _said_back(command, utterance.rests[-1]) if isinstance(command, Command) else None
