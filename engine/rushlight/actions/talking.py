"""Talking: greetings and topics, persuading, lying, intimidating, bribing, and picking pockets."""

from rushlight.actions.handler import Cost, Spend, Steps, action
from rushlight.content.verbs import Trait, verbs_with
from rushlight.english.text import listing, money, words
from rushlight.rules import coins, monsters, morale, stealth
from rushlight.rules.checks import Stance, roll_off, stance
from rushlight.rules.experience import count_overcome
from rushlight.rules.peace import keep_the_peace
from rushlight.rules.reaction import as_one, make_noise, notice, provoke
from rushlight.script.effects_on_places import hand_over
from rushlight.script.triggers import Answer, find_answer, first_fit, mentions, run_answer
from rushlight.world.action import Action
from rushlight.world.creatures import Character, Monster
from rushlight.world.events import Refusal
from rushlight.world.facts import party_coins, wording
from rushlight.world.perception import keeper_of, known_monsters
from rushlight.world.run import Run
from rushlight.world.things import Item, Thing

APPROACHES = verbs_with(Trait.SWAYS)
WINS = {
    "persuade": "{Who} hear[s] you out, and let[s] you be.",
    "lie": "{Who} believe[s] every word, and let[s] you be.",
    "bribe": "{Who} count[s] the money, and look[s] the other way.",
}
MOODS = {"curious": 2, "friendly": 4}
THEMSELVES = ("yourself", "you", "himself", "herself", "itself", "themselves")
SMALL_WORDS = frozenset(["the", "a", "an", "of", "my", "your", "her", "his", "their", "its", "about", "that", "this"])


def _listener(run: Run, thing: Thing | None) -> Monster:
    """Someone who can be spoken to, and who has now noticed the party."""
    if not isinstance(thing, Monster) or thing.dead or thing.disguised:
        raise Refusal("You will get no answer from {thing}.", thing=thing)
    if not thing.speaks:
        food = " Food might interest it." if "beast" in thing.spec.tags else ""
        raise Refusal("Words are wasted on {who}.{food}", who=thing, food=food)
    if thing.alert == "asleep":
        raise Refusal("{Who} [is] asleep. You could wake {who} first.", who=thing)
    notice(run, monsters.group_of(thing))
    return thing


def _will_talk(run: Run, monster: Monster) -> bool:
    if not monster.wary:
        return True
    run.tell("{Who} [is] in no mood to talk.{advice}", who=monster, advice=_other_approaches(monster))
    return False


def _other_approaches(monster: Monster) -> str:
    left = listing([verb for verb in APPROACHES if verb not in monster.tried], "or")
    return f" You could try to {left}." if left else ""


def _chat_with(run: Run, thing: Thing | None) -> Monster:
    """Small talk is not worth giving yourself away for, to someone who can only answer with a fight."""
    if isinstance(thing, Monster) and thing.is_foe and thing.speaks and not thing.aware and thing.alert != "asleep":
        template = "{Who} [has] not noticed you, and a greeting would only start a fight.{advice}"
        raise Refusal(template, who=thing, advice=_other_approaches(thing))
    return _listener(run, thing)


def _topic(run: Run, act: Action, monster: Monster, key: str) -> Answer | None:
    return first_fit(run, act, monster, monster.spec.topics[key], key)


def _list_topics(run: Run, act: Action, monster: Monster) -> None:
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
    if isinstance(thing, Character):
        if not thing.standing:
            raise Refusal("{Who} can't answer.", who=thing)
        run.cue("remark", ("talk" if thing.id in run.party else "join", thing))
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
    if not act.text or isinstance(act.thing, Character):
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
    if isinstance(sleeper, Character) and not sleeper.standing:
        raise Refusal("Shaking won't do it. The dying need first aid, and the stable need healing or an hour.")
    if isinstance(sleeper, Monster) and sleeper.dead:
        raise Refusal("{Who} [is] past waking.", who=sleeper)
    if not isinstance(sleeper, Monster) or (sleeper.alert == "alert" and not sleeper.disguised):
        raise Refusal("{Who} [is] not asleep.", who=sleeper)
    notice(run, [sleeper])


def asking_price(run: Run, group: list[Monster]) -> int:
    price = group[0].spec.bribe
    return price if price is not None else run.rules.numbers.bribe_per_hd * sum(it.spec.hd for it in group)


def sway_stances(run: Run, act: Action, monster: Monster) -> tuple[Stance, Stance]:
    """The speaker's, and that of whoever speaks for the group. The usual bribe helps, and twice it helps double."""
    group, bonus = monsters.group_of(monster), run.rules.numbers.bribe_bonus
    ours = stance(act.actor, "cha", act.verb).plus(monster.spec.name, monster.spec.against.get(act.verb, 0))
    ours = ours.plus(monster.attitude, MOODS.get(monster.attitude, 0))
    ours = ours.plus("bribe", min(2 * bonus, bonus * _offer(run, act, group) // max(1, asking_price(run, group))))
    return ours, stance(max(group, key=lambda it: (it.leader, it.bonus("wis"))), "wis")


def _offer(run: Run, act: Action, group: list[Monster]) -> int:
    if act.verb != "bribe":
        return 0
    if act.other and not (isinstance(act.other, Item) and act.other.is_coin):
        raise Refusal("A bribe is paid in coin. You could give {thing} instead.", thing=act.other)
    offer = (
        act.number * act.other.spec.value if isinstance(act.other, Item) and act.number else asking_price(run, group)
    )
    if offer > party_coins(run):
        raise Refusal(
            "You have {purse}, and not {offer}. Name a smaller sum.", purse=money(party_coins(run)), offer=money(offer)
        )
    return offer


@action(*APPROACHES, cost=Cost.TURN)
def sway(run: Run, act: Action) -> None:
    """A roll-off, Cha against Wis. Each approach can be tried once on a group."""
    monster = _listener(run, act.thing)
    group = monsters.group_of(monster)
    if monster.overcome or (monster.attitude == "friendly" and act.verb != "intimidate" and not monster.triggers):
        raise Refusal("{Who} need[s] no more convincing.", who=monster)
    if act.verb == "intimidate":
        keep_the_peace(monster)
    if act.verb in monster.tried:
        raise Refusal("{Who} will not fall for that twice. Try another way.", who=monster)
    offer = _offer(run, act, group)
    ours, theirs = sway_stances(run, act, monster)
    won = roll_off("reaction", act.verb, ours, "Wis", theirs)
    for one in group:
        one.tried += (act.verb,)
    if not won:
        run.tell("{Who} [is] not moved.", "bad", who=as_one(group))
        if monster.attitude == "suspicious" or act.verb == "intimidate":
            provoke(monster)
    elif act.verb == "intimidate":
        for one in group:
            morale.rout(one)
    else:
        coins.pay(run, offer)
        run.tell(WINS[act.verb] + (" ({offer})" if offer else ""), "good", who=as_one(group), offer=money(offer))
        count_overcome(run, [one for one in group if one.wary])
        for one in group:
            one.attitude, one.overcome = "neutral" if one.wary else "friendly", "swayed"
        run.cue("swayed", monster)


def steal_stance(thief: Character, mark: Monster) -> Stance:
    stand = stealth.sneak_stance(thief, "steal").plus(mark.spec.name, mark.spec.against.get("steal", 0))
    return stand.with_edge(mark.alert, mark.alert != "alert")


def loot_called(mark: Monster, text: str) -> list[Item]:
    """What it carries that the words name, or all of it if there are none."""
    asked = {*words(text)} - SMALL_WORDS
    return [item for item in mark.contents if any(asked <= {*words(name)} for name in item.names)]


@action("steal", cost=Cost.FREE)
def steal(run: Run, act: Action) -> Steps:
    if keeper := keeper_of(act.thing):
        yield act._replace(thing=keeper, text=act.thing.name if act.thing else "")
        return
    if not isinstance(mark := act.thing, Monster):
        yield act.as_("take", act.thing)
        return
    if mark.disguised:
        raise Refusal("{Thing} is not something you can carry off.", thing=mark)
    if run.fight.on or mark.dead:
        raise Refusal("{Who} [has] no pocket that you could pick just now.", who=mark)
    if "steal" in mark.tried:
        raise Refusal("You have had your one try at {who's} pockets.", who=mark)
    if not (wanted := loot_called(mark, act.text)):
        raise Refusal("{Who} [has] nothing " + ("like that." if act.text else "worth stealing."), who=mark)
    mark.tried += ("steal",)
    if roll_off("stealth", "pick pocket", steal_stance(act.actor, mark), "watch", stance(mark, "wis")):
        run.tell("{Who} never feel[s] a thing.", "good", who=mark)
        hand_over(act.actor, max(wanted, key=lambda item: bool(item.site)))
    else:
        run.tell("{Who} catch[es] {actor's} wrist.", "bad", who=mark, actor=act.actor)
        notice(run, monsters.group_of(mark))
        if not run.at_home:
            provoke(mark)
    yield Spend(1, steady=True)
