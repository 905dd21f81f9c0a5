"""Speech that runs on through several sentences."""

from rushlight.actions.people.choosing_a_topic import topic_fit
from rushlight.content.verbs import Trait
from rushlight.english.text import words
from rushlight.parser.commands import Command
from rushlight.parser.met import Met
from rushlight.parser.plain.readings import Readings
from rushlight.parser.plain.speech import is_a_question, is_talk, speech
from rushlight.parser.plain.utterance import SUBJECTS, as_text, is_sound, utterance_of
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.vocabulary import ARTICLES


def _each_has_an_answer(act: Action, question: str) -> bool:
    if act.has(Trait.SWAYS) or not isinstance(hearer := act.thing, Creature):
        return False
    return all(topic_fit(hearer, it) > 2 for it in (act.text, question))


def with_what_follows(met: Met, command: Command, is_by_name: bool) -> Command:
    """Further sentences are more of the same speech, until one is a deed or is for someone else."""
    act, view = command.actions[0], met.view
    while act.text and command.rest and (more := utterance_of(view, met.verbs, command.rest)).said and act.thing:
        if best := Readings(view, met.verbs, more.said, more.is_asked).best:
            is_said = best.paraphrase.speech or is_a_question(more.said)
            if not is_said or best.command.actions[0].thing is not act.thing:
                break
        is_no_deed = more.is_asked or more.said[0] in ARTICLES or (is_by_name and more.said[0] not in SUBJECTS)
        is_a_fragment = best is None and is_no_deed and is_sound(view, more.said)
        if not is_a_fragment and not is_talk(view, view.actor, more.said):
            break
        if is_a_question(more.said) and _each_has_an_answer(act, as_text(more.said)):
            break
        act = speech(view, act.thing, (*words(act.text), *more.said))
        command = command._replace(actions=[act], rest=more.rests[-1])
    return command


def offer_that_follows(met: Met, command: Command) -> str:
    """The line from where something is handed over, or nothing. What leads up to that needs no turn of its own."""
    rest = command.rest
    while rest and (more := utterance_of(met.view, met.verbs, rest)).said:
        acts = Readings(met.view, met.verbs, more.said, more.is_asked).actions
        if acts and acts[0].verb in ("give", "show") and acts[0].other is command.actions[0].thing:
            return rest
        rest = more.rests[-1]
    return ""
