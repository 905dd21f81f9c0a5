"""Talking: greetings and topics, saying, shouting and waking."""

from rushlight.actions.handler import Cost, Steps, Unanswered, action
from rushlight.actions.people.answers import answer_as_themselves, tell_what_is_said, tell_what_lies_near
from rushlight.actions.people.bargaining import (
    FOR_A_GIFT,
    FOR_A_LOAN,
    FOR_A_PRICE,
    FOR_A_TRADE,
    FOR_AN_OFFER,
    FOR_ANY_WARES,
    FOR_WARES,
    asks,
    make_an_offer,
    name_a_price,
)
from rushlight.actions.people.choosing import converse
from rushlight.actions.people.choosing_a_topic import (
    best_answer,
    is_an_unwritten_order,
    nearest_answer,
    topic_answer,
    topic_fit,
)
from rushlight.actions.people.directions import give_directions
from rushlight.actions.people.followers import heeds
from rushlight.actions.people.topics import ASKING, FOR_MORE, asks_the_way, is_a_reply, is_inquiry, is_small_talk
from rushlight.actions.rulings.cases import is_ruled_on
from rushlight.content.effects import is_only_words
from rushlight.content.verbs import Trait, verbs_with
from rushlight.english.text import listing, words
from rushlight.rules import monsters
from rushlight.rules.reaction import make_noise, notice
from rushlight.script.candidates import mentions
from rushlight.script.triggers import Answer, find_answer, run_answer
from rushlight.world.action import HEARD, Action
from rushlight.world.context import context_of
from rushlight.world.creatures import Creature, is_ours, is_stranger
from rushlight.world.cues import Remark
from rushlight.world.events import Refusal, Unruled
from rushlight.world.items import Item
from rushlight.world.perception import known_monsters
from rushlight.world.run import Run
from rushlight.world.things import Thing
from rushlight.world.wording import recited

COURTESIES = frozenset(["thanks", "thank", "goodbye", "goodnight", "farewell", "sorry", "bye"])
HEARS_YOU_OUT = "{Who} hear[s] you out, and nod[s]."
INVITATIONS = ("come with", "come along", "come aboard", "come inside", "join us", "follow us")


def as_listener(run: Run, thing: Thing | None, may_wake: bool = False) -> Creature:
    """Someone who can be spoken to, and who has now noticed the party."""
    if not is_stranger(thing) or thing.dead or thing.disguised:
        raise Unruled("You will get no answer from {thing}.", thing=thing)
    if not thing.speaks:
        food = " Food might interest it." if "beast" in thing.spec.tags else ""
        raise Refusal("Words are wasted on {who}.{food}", who=thing, food=food)
    if not thing.able:
        raise Refusal("{Who} [is] in no state to answer.", who=thing)
    if thing.alert == "asleep" and not (may_wake and not find_answer(run, Action("wake", run.hero, thing))):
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


def _list_topics(run: Run, act: Action, monster: Creature) -> None:
    """Only those whose `if` holds, since the others may be secrets."""
    keys = (key for key in monster.spec.topics if not is_a_reply(key))
    if names := [key.partition(",")[0] for key in keys if topic_answer(run, act, monster, key)]:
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
        if thing.site not in ("", run.site) and thing.voice < 0 and not thing.class_name:  # its greeting is stale here
            run.tell("{Who} talk[s] of old times in {place}.", who=thing, place=run.sites[thing.site].title)
        elif thing.spec.topics or thing.spec.greeting or thing.spec.conversation:
            _open_talk(run, act, thing)
        else:
            run.cue(Remark("talk" if thing.in_party else "join", thing))
    elif _will_talk(run, monster := _chat_with(run, thing)):
        _open_talk(run, act, monster)


def _open_talk(run: Run, act: Action, speaker: Creature) -> None:
    context = context_of(speaker, act.actor)
    greeting = (
        recited(context, speaker.spec.greeting) if act.verb == "talk" and run.conversation.speaker != speaker.id else ""
    )
    run.say(greeting)
    if converse(run, act, speaker) or greeting or speaker.spec.topics:
        _list_topics(run, act, speaker)
    elif speaker.beaten:
        tell_what_lies_near(speaker)
    else:
        run.tell("{Who} [has] little to say.", "stock", who=speaker)
        _list_topics(run, act, speaker)


def listener_here(run: Run) -> Creature | None:
    """Whom a remark would be to: someone who knows that the party is there, and has things to say if anyone has."""
    hearers = [it for it in known_monsters(run) if it.speaks and it.aware and it.able and not it.disguised]
    return max(hearers, key=lambda it: bool(it.spec.topics), default=None)


def _answer_the_other_half(run: Run, act: Action, speaker: Creature, given: Answer) -> None:
    """As in `ask him about the door and the shutter`."""
    halves = [
        act._replace(text=it) for it in act.text.split(" and ", 1) if len(words(it)) <= 5 and topic_fit(speaker, it) > 2
    ]
    for half in halves if halves[1:] and speaker.is_here else ():
        if (answer := best_answer(run, half, speaker)) and answer.entry is not given.entry:
            run_answer(run, half, answer)
            return


def _answer_as_said(run: Run, act: Action) -> bool:
    """Words that are told or shouted are still said. Returns whether an entry was written for them."""
    answer = find_answer(run, said := act._replace(verb="say")) if act.text else None
    if answer and answer.has_a_with:
        run_answer(run, said, answer)
    return bool(answer and answer.has_a_with)


@action("ask", cost=Cost.FREE)
def ask(run: Run, act: Action) -> Steps:
    if is_stranger(act.thing) and heeds(run, act.thing, act.text):
        return
    if is_ours(act.thing) and act.thing.able and act.text and (answer := best_answer(run, act, act.thing)):
        run_answer(run, act, answer)  # one who has joined keeps their topics
        return
    if not act.text or (
        is_ours(act.thing) and not (act.thing.standing and act.thing.voice >= 0 and act.thing is not act.actor)
    ):
        yield act.as_("talk", act.thing)
        return
    if is_ours(act.thing):
        answer_as_themselves(act.thing, act.text)
        return
    if (not isinstance(act.thing, Creature) or act.thing.wary) and _answer_as_said(run, act):
        return
    monster = _chat_with(run, act.thing)
    if monster.wary and "bribe" not in monster.tried and asks(act.text, FOR_A_PRICE):
        name_a_price(monster)
        return
    if not _will_talk(run, monster):
        return
    is_a_trader = monster.spec.sells or monster.spec.shop
    if is_a_trader and asks(act.text, FOR_AN_OFFER) and make_an_offer(monster, act.text):
        return
    if is_a_trader and asks(act.text, FOR_WARES):
        yield Action("wares", act.actor)
        return
    answer = best_answer(run, act, monster)
    if (answer and not is_only_words(answer.entry)) or not give_directions(monster, act.text):
        yield from _reply_to(run, act, monster, answer)


def _declines(run: Run, act: Action, speaker: Creature, is_only_talk: bool) -> str:
    """A template for words that ask for a deed, or promise one, and so want no topic's answer; or nothing."""
    invitation = next((it for it in INVITATIONS if mentions(act.text, it)), "")
    if invitation and not speaker.beaten and not any(mentions(it, invitation.split()[0]) for it in speaker.spec.topics):
        return "{Who} will not come with you."
    if asks(act.text, FOR_ANY_WARES) and not topic_fit(speaker, "buy sell"):
        return "{Who} [has] nothing for sale."
    if is_only_talk and asks(act.text, FOR_A_TRADE) and not speaker.spec.sells and not topic_fit(speaker, "trade"):
        return "{Who} will make no trade, and you keep what is yours."
    if is_only_talk and mentions(act.text, "call off"):
        return "{Who} can't or won't call them off."
    if is_only_talk and is_an_unwritten_order(run, act, speaker):
        return "{Who} [is] not yours to command, and leave[s] that to you."
    return HEARS_YOU_OUT if is_only_talk and act.text.startswith("we will ") else ""


def _only_converses(speaker: Creature) -> bool:
    return bool(speaker.spec.conversation) and not speaker.spec.topics


def _reply_to(run: Run, act: Action, monster: Creature, answer: Answer | None) -> Steps:
    is_a_courtesy = not COURTESIES.isdisjoint(words(act.text)[:1]) and ASKING.isdisjoint(words(act.text))
    if is_a_courtesy and (answer is None or is_only_words(answer.entry)):
        answer = best_answer(run, act._replace(text=words(act.text)[0]), monster)
    is_only_talk = answer is None or is_only_words(answer.entry)
    if template := _declines(run, act, monster, is_only_talk):
        run.tell(template, "stock" if template == HEARS_YOU_OUT else "", who=monster)
    elif answer and HEARD in act.manner and not is_inquiry(act.text):
        run.tell(HEARS_YOU_OUT, "stock", who=monster)
    elif answer:
        if HEARD in act.manner:
            run.tell("{Who} [has] nothing to add to this:", who=monster)
        run_answer(run, act, answer)
        _answer_the_other_half(run, act, monster, answer)
        if is_only_talk and asks(act.text, FOR_A_LOAN):
            run.tell("{Who} [is] not lending.", who=monster)
    elif (is_small_talk(act.text) or _only_converses(monster)) and not find_answer(run, act._replace(verb="say")):
        if run.conversation.speaker == monster.id and not is_small_talk(act.text):
            run.tell("{Who} [has] no answer to that, and wait[s].", "stock", who=monster)
        yield act.as_("talk", monster)
    elif monster.beaten and asks_the_way(act.text):
        tell_what_lies_near(monster)
    elif _answer_as_said(run, act) or tell_what_is_said(monster, act.text):
        return
    elif asks(act.text, FOR_A_GIFT):
        run.tell("{Who} give[s] nothing away, but will not stop you taking what lies about.", who=monster)
    elif is_a_courtesy:
        run.tell("{Who} nod[s].", "stock", who=monster)
    elif answer := nearest_answer(run, act, monster):
        run_answer(run, act, answer)
    elif monster.spec.topics and asks(act.text, FOR_MORE):
        run.tell("{Who} will say more, if you ask.", who=monster)
        _list_topics(run, act, monster)
    elif not is_inquiry(act.text):
        run.tell(HEARS_YOU_OUT, "stock", who=monster)
    else:
        run.tell("{Who} [has] nothing to say about that.", "stock", who=monster)
        _list_topics(run, act, monster)


@action("say", cost=Cost.FREE)
def say(run: Run, act: Action) -> Steps:
    hearers = [it for it in known_monsters(run) if it.aware and topic_fit(it, act.text)]
    if (
        hearer := (None if isinstance(act.thing, Item) else act.thing)
        or next(iter(hearers), None)
        or listener_here(run)
    ):
        yield act._replace(verb="ask", thing=hearer)
    else:
        run.tell('{Actor} say[s], "{words}". Nobody answers.', "stock", actor=act.actor, words=act.text.strip(".!, "))


@action("yes", "no", cost=Cost.FREE)
def reply(run: Run, act: Action) -> None:
    """The text of a yes is the question that the listener has just asked, which it takes them up on."""
    said = act._replace(verb="say", text=act.verb, thing=act.other, other=None)
    listener = act.other if is_stranger(act.other) else listener_here(run)
    if _answer_as_said(run, said):
        return
    if listener is None or listener.wary:
        raise Unanswered
    taken_up = best_answer(run, act, listener) if act.verb == "yes" and act.text else None
    if answer := best_answer(run, said, listener) or taken_up:
        run_answer(run, said, answer)
    else:
        run.tell("{Who} nod[s]." if act.verb == "yes" else "{Who} shrug[s].", "stock", who=listener)


@action("shout")
def shout(run: Run, act: Action) -> None:
    if run.fight.on and act.text and not find_answer(run, act._replace(verb="say")) and is_ruled_on(act):
        raise Unanswered
    run.tell("{Actor} shout[s], and the sound goes a long way.", "stock", actor=act.actor)
    if not _answer_as_said(run, act) and act.text and not known_monsters(run):
        run.tell("Nobody answers. To talk, you would have to be face to face.", "stock")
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
