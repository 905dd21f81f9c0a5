"""Winning a creature over: persuading, lying, intimidating and bribing."""

from rushlight.actions.handler import Cost, action
from rushlight.actions.people.choosing_a_topic import best_answer, topic_fit
from rushlight.actions.people.talking import as_listener
from rushlight.actions.people.topics import is_small_talk
from rushlight.content.effects import is_only_words
from rushlight.content.verbs import Trait, verbs_with
from rushlight.english.text import money
from rushlight.rules import coins, items, morale
from rushlight.rules.checks import roll_off
from rushlight.rules.experience import count_overcome
from rushlight.rules.peace import keep_the_peace
from rushlight.rules.pieces import is_pinned, piece_of
from rushlight.rules.reaction import LEADERLESS, as_one, asking_price, provoke, spoken_for_by
from rushlight.rules.stances import Stance, stance
from rushlight.rules.trade import is_only_treasure
from rushlight.script.triggers import run_answer
from rushlight.world.action import MILDLY, WAKING, Action
from rushlight.world.creatures import Creature
from rushlight.world.cues import Happening
from rushlight.world.events import Refusal, Unruled
from rushlight.world.facts import party_coins
from rushlight.world.items import Item
from rushlight.world.run import Run

APPROACHES = verbs_with(Trait.SWAYS)
WINS = {
    "persuade": "{Who} hear[s] you out, and let[s] you be.",
    "lie": "{Who} believe[s] every word, and let[s] you be.",
    "bribe": "{Who} count[s] the money, and look[s] the other way.",
}
MOODS = {"curious": 2, "friendly": 4}


def sway_stances(run: Run, act: Action, monster: Creature) -> tuple[Stance, Stance]:
    """The speaker's, and that of whoever speaks for the group. The usual bribe helps, and twice it helps double."""
    group, bonus = spoken_for_by(monster), run.rules.numbers.bribe_bonus
    ours = stance(act.actor, "cha", act.verb).plus(monster.spec.name, monster.spec.against.get(act.verb, 0))
    ours = ours.plus(monster.attitude, MOODS.get(monster.attitude, 0))
    ours = ours.with_edge("it has asked", monster.bearing == "challenging" and act.verb in ("persuade", "lie"))
    ours = ours.with_edge("leaderless", LEADERLESS in monster.conditions)
    ours = ours.plus("bribe", min(2 * bonus, bonus * _offer(run, act, monster) // max(1, asking_price(monster))))
    return ours, stance(max(group, key=lambda it: (it.leader, it.bonus("wis"))), "wis")


def _in_kind(act: Action) -> Item | None:
    """What is offered as a bribe, if it is not coin."""
    gift = act.other if act.verb == "bribe" else None
    if gift is None or (isinstance(gift, Item) and gift.is_coin):
        return None
    if not isinstance(gift, Item) or gift.holder not in act.actor.run.party:
        raise Unruled("{Thing} [is] not yours to offer.", thing=gift)
    if not is_fit_for_a_bribe(gift):
        raise Refusal("{Thing} would not tempt {who}.", thing=gift, who=act.thing)
    return gift


def is_fit_for_a_bribe(gift: Item) -> bool:
    """Treasure, or food. Nothing that the adventure has a use for is ever bargained away."""
    piece = piece_of(gift, gift.run.hero)
    is_spare_food = piece.meets(("edible or drinkable",)) and not is_pinned(piece)
    return is_spare_food or bool(gift.spec.value and is_only_treasure(gift))


def _pay(run: Run, act: Action, monster: Creature, offer: int) -> None:
    who = as_one(spoken_for_by(monster))
    if gift := _in_kind(act):
        gift = items.split(gift)
        run.tell("{Who} take[s] {gift}, and look[s] the other way.", "good", who=who, gift=gift.noun)
        items.move(gift, monster)
    else:
        coins.pay(run, offer)
        run.tell(WINS[act.verb] + (" ({offer})" if offer else ""), "good", who=who, offer=money(offer))


def _offer(run: Run, act: Action, monster: Creature) -> int:
    if act.verb != "bribe":
        return 0
    if gift := _in_kind(act):
        return gift.spec.value
    offer = act.number * act.other.spec.value if isinstance(act.other, Item) and act.number else asking_price(monster)
    if offer > party_coins(run):
        raise Refusal(
            "You have {purse}, and not {offer}. Name a smaller sum.", purse=money(party_coins(run)), offer=money(offer)
        )
    return offer


@action(*APPROACHES, cost=Cost.TURN)
def sway(run: Run, act: Action) -> None:
    """A roll-off, Cha against Wis. Each approach can be tried once on a group."""
    monster = as_listener(run, act.thing, may_wake=WAKING in act.manner)
    group = spoken_for_by(monster)
    if monster.overcome or (monster.attitude == "friendly" and act.verb != "intimidate" and not monster.triggers):
        raise Refusal("{Who} need[s] no more convincing.", who=monster)
    if act.verb == "intimidate":
        keep_the_peace(monster)
    if act.verb in monster.tried:
        raise Refusal("{Who} will not fall for that twice. Try another way.", who=monster)
    offer = _offer(run, act, monster)
    ours, theirs = sway_stances(run, act, monster)
    is_its_price = monster.bearing == "demanding" and not monster.is_foe and offer >= asking_price(monster)
    won = is_its_price or roll_off("reaction", act.verb, ours, "Wis", theirs)
    for one in group:
        one.tried += (act.verb,)
    if not won:
        run.tell("{Who} [is] not moved.", "bad", who=as_one(group))
        if (monster.attitude == "suspicious" and MILDLY not in act.manner) or act.verb == "intimidate":
            provoke(monster)
    elif act.verb == "intimidate":
        for one in group:
            morale.rout(one)
    else:
        _pay(run, act, monster, offer)
        count_overcome(run, [one for one in group if one.wary])
        for one in group:
            one.attitude, one.overcome = "neutral" if one.wary else "friendly", "swayed"
        for one in ({it.group: it for it in group} | {monster.group: monster}).values():
            run.cue(Happening("swayed", one))
        if MILDLY in act.manner:
            _answer_what_was_asked(run, act, monster)


def _answer_what_was_asked(run: Run, act: Action, monster: Creature) -> None:
    """As in `we mean no harm, and are looking for a boy called Hob`."""
    answer = best_answer(run, act, monster) if topic_fit(monster, act.text) > 2 or is_small_talk(act.text) else None
    if answer and is_only_words(answer.entry):
        run_answer(run, act, answer)
