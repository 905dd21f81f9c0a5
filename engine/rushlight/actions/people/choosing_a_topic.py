"""Which of someone's topics, if any, answers what is said to them."""

from rushlight.actions.people.topics import akin, closeness, is_a_reply, is_inquiry, ranked, touches_on
from rushlight.content.effects import is_only_words
from rushlight.content.verbs import Trait, verb_called, verb_names
from rushlight.english.text import words
from rushlight.script.triggers import Answer, find_answer, first_fit
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.run import Run
from rushlight.world.wording import wording

BEFORE_AN_OBJECT = frozenset(words("the your it me us behind back out down up away here"))

TALK = frozenset([Trait.WORDED, Trait.ASIDE, Trait.GLANCE, Trait.GESTURE])


def topic_answer(run: Run, act: Action, monster: Creature, key: str) -> Answer | None:
    return first_fit(run, act, monster, monster.spec.topics[key], key)


def topic_fit(speaker: Creature, text: str) -> int:
    return max((closeness(text, key) for key in speaker.spec.topics), default=0)


def best_answer(run: Run, act: Action, speaker: Creature) -> Answer | None:
    keys = ranked(speaker.spec.topics, act.text, speaker.name)
    return next(filter(None, (topic_answer(run, act, speaker, key) for key in keys)), None)


def nearest_answer(run: Run, act: Action, speaker: Creature) -> Answer | None:
    """For words that fit no topic. Only what is merely said will do, since a near miss must not spend or give."""
    answers = {key: it for key in speaker.spec.topics if (it := topic_answer(run, act, speaker, key))}
    answers = {key: it for key, it in answers.items() if is_only_words(it.entry) and not is_a_reply(key)}
    if keys := akin(answers, act.text):
        return answers[keys[0]]
    if not is_inquiry(act.text):
        return None
    fits = {
        key: touches_on(wording(run, it.entry.value_of("say") or (), speaker.site), act.text)
        for key, it in answers.items()
    }
    return answers[max(fits, key=fits.__getitem__)] if any(fits.values()) else None


def is_an_unwritten_order(run: Run, act: Action, speaker: Creature) -> bool:
    """Whether it tells them to do something, and no topic or entry has its verb."""
    verb, after, *_ = (*(it for it in words(act.text) if it not in ("please", "to")), "", "")
    is_an_order = verb in verb_names() and after in BEFORE_AN_OBJECT
    if not is_an_order or verb_called(verb_names()[verb]).traits & TALK:
        return False
    return not (speaker.beaten or topic_fit(speaker, verb) or find_answer(run, act._replace(verb="say")))
