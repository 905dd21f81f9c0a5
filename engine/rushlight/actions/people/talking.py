"""Talking: greetings and topics, saying, shouting and waking."""

from rushlight.actions.handler import Cost, Steps, action
from rushlight.content.verbs import Trait, verbs_with
from rushlight.english.text import listing, words
from rushlight.rules import monsters
from rushlight.rules.reaction import make_noise, notice
from rushlight.script.candidates import mentions
from rushlight.script.triggers import Answer, find_answer, first_fit, run_answer
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_ours, is_stranger
from rushlight.world.cues import Remark
from rushlight.world.events import Refusal
from rushlight.world.facts import wording
from rushlight.world.perception import known_monsters
from rushlight.world.run import Run
from rushlight.world.things import Thing

THEMSELVES = ("yourself", "you", "himself", "herself", "itself", "themselves")
SMALL_WORDS = frozenset(["the", "a", "an", "of", "my", "your", "her", "his", "their", "its", "about", "that", "this"])


def as_listener(run: Run, thing: Thing | None) -> Creature:
    """Someone who can be spoken to, and who has now noticed the party."""
    if not is_stranger(thing) or thing.dead or thing.disguised:
        raise Refusal("You will get no answer from {thing}.", thing=thing)
    if not thing.speaks:
        food = " Food might interest it." if "beast" in thing.spec.tags else ""
        raise Refusal("Words are wasted on {who}.{food}", who=thing, food=food)
    if thing.alert == "asleep":
        raise Refusal("{Who} [is] asleep. You could wake {who} first.", who=thing)
    notice(run, monsters.group_of(thing))
    return thing


def _will_talk(run: Run, monster: Creature) -> bool:
    if not monster.wary:
        return True
    run.tell("{Who} [is] in no mood to talk.{advice}", who=monster, advice=_other_approaches(monster))
    return False


def _other_approaches(monster: Creature) -> str:
    left = listing([verb for verb in verbs_with(Trait.SWAYS) if verb not in monster.tried], "or")
    return f" You could try to {left}." if left else ""


def _chat_with(run: Run, thing: Thing | None) -> Creature:
    """Small talk is not worth giving yourself away for, to someone who can only answer with a fight."""
    if is_stranger(thing) and thing.is_foe and thing.speaks and not thing.aware and thing.alert != "asleep":
        template = "{Who} [has] not noticed you, and a greeting would only start a fight.{advice}"
        raise Refusal(template, who=thing, advice=_other_approaches(thing))
    return as_listener(run, thing)


def _topic(run: Run, act: Action, monster: Creature, key: str) -> Answer | None:
    return first_fit(run, act, monster, monster.spec.topics[key], key)


def _list_topics(run: Run, act: Action, monster: Creature) -> None:
    """Only those whose `if` holds, since the others may be secrets."""
    if names := [key.partition(",")[0] for key in monster.spec.topics if _topic(run, act, monster, key)]:
        run.tell("(You could ask about {topics}.)", "aside", topics=listing(names[:12], "or"))
    if monster.spec.sells or monster.spec.shop:
        run.tell("(Type wares to see what is for sale.)", "aside")


@action("talk", "topics", cost=Cost.FREE)
def talk(run: Run, act: Action) -> None:
    thing = act.thing or next((monster for monster in known_monsters(run) if monster.speaks), None)
    if thing is None or thing is act.actor:
        raise Refusal("There is nobody else here to talk to.")
    if is_ours(thing):
        if not thing.standing:
            raise Refusal("{Who} can't answer.", who=thing)
        run.cue(Remark("talk" if thing.in_party else "join", thing))
    elif _will_talk(run, monster := _chat_with(run, thing)):
        if greeting := act.verb == "talk" and wording(run, monster.spec.greeting, monster.site):
            run.say(greeting)
        elif not monster.spec.topics:
            run.tell("{Who} [has] little to say.", who=monster)
        _list_topics(run, act, monster)


def _closeness(text: str, key: str) -> int:
    """How well a question fits a topic: a whole phrase counts for more than one of its words."""
    asked = {*words(text)} - SMALL_WORDS
    phrases = key.split(",")
    whole = max((len(words(phrase)) for phrase in phrases if mentions(text, phrase)), default=0)
    return 1 + whole if whole else int(any(asked and asked <= {*words(phrase)} for phrase in phrases))


def _answer_as_said(run: Run, act: Action) -> bool:
    """Words that are told or shouted are still said. Returns whether an entry was written for them."""
    answer = find_answer(run, said := act._replace(verb="say")) if act.text else None
    if answer and answer.entry.with_:
        run_answer(run, said, answer)
    return bool(answer and answer.entry.with_)


@action("ask", cost=Cost.FREE)
def ask(run: Run, act: Action) -> Steps:
    if not act.text or is_ours(act.thing):
        yield act.as_("talk", act.thing)
        return
    if not _will_talk(run, monster := _chat_with(run, act.thing)):
        return
    texts = [act.text, monster.name, *THEMSELVES] if act.text in THEMSELVES else [act.text]
    fits = {key: max(_closeness(text, key) for text in texts) for key in monster.spec.topics}
    answers = (_topic(run, act, monster, key) for key in sorted(fits, key=lambda key: -fits[key]) if fits[key])
    if answer := next(filter(None, answers), None):
        run_answer(run, act, answer)
    elif not _answer_as_said(run, act):
        run.tell("{Who} [has] nothing to say about that.", who=monster)
        _list_topics(run, act, monster)


@action("say", cost=Cost.FREE)
def say(run: Run, act: Action) -> Steps:
    hearers = [
        it for it in known_monsters(run) if it.aware and any(_closeness(act.text, key) for key in it.spec.topics)
    ]
    if hearer := act.thing or next(iter(hearers), None):
        yield act._replace(verb="ask", thing=hearer)
    else:
        run.tell('{Actor} say[s], "{words}". Nothing comes of it.', actor=act.actor, words=act.text)


@action("shout")
def shout(run: Run, act: Action) -> None:
    run.tell("{Actor} shout[s], and the sound goes a long way.", actor=act.actor)
    _answer_as_said(run, act)
    make_noise(run)


@action("wake")
def wake(run: Run, act: Action) -> None:
    sleeper = act.thing or next((it for it in known_monsters(run) if it.alert == "asleep"), act.actor)
    if is_ours(sleeper) and not sleeper.standing:
        raise Refusal("Shaking won't do it. The dying need first aid, and the stable need healing or an hour.")
    if is_stranger(sleeper) and sleeper.dead:
        raise Refusal("{Who} [is] past waking.", who=sleeper)
    if not is_stranger(sleeper) or (sleeper.alert == "alert" and not sleeper.disguised):
        raise Refusal("{Who} [is] not asleep.", who=sleeper)
    notice(run, [sleeper])
