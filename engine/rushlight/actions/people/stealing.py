"""Picking pockets."""

from rushlight.actions.handler import Cost, Spend, Steps, action
from rushlight.actions.people.topics import SMALL_WORDS
from rushlight.english.text import words
from rushlight.rules import monsters, stealth
from rushlight.rules.checks import roll_off
from rushlight.rules.items import hand_over
from rushlight.rules.reaction import notice, provoke
from rushlight.rules.stances import Stance, stance
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.events import Refusal
from rushlight.world.items import Item
from rushlight.world.perception import keeper_of
from rushlight.world.run import Run


def steal_stance(thief: Creature, mark: Creature) -> Stance:
    stand = stealth.sneak_stance(thief, "steal").plus(mark.spec.name, mark.spec.against.get("steal", 0))
    return stand.with_edge(mark.alert, mark.alert != "alert")


def loot_called(mark: Creature, text: str) -> list[Item]:
    """What it carries that the words name, or all of it if there are none."""
    asked = {*words(text)} - SMALL_WORDS
    return [item for item in mark.contents if any(asked <= {*words(name)} for name in item.names)]


@action("steal", cost=Cost.FREE)
def steal(run: Run, act: Action) -> Steps:
    if keeper := keeper_of(act.thing):
        yield act._replace(thing=keeper, text=act.thing.name if act.thing else "")
        return
    if not is_stranger(mark := act.thing):
        yield act.as_("take", act.thing)
        return
    if mark.disguised:
        raise Refusal("{Thing} is not something you can carry off.", thing=mark)
    if run.fight.on or mark.dead:
        raise Refusal("{Who} [has] no pocket that you could pick just now.", who=mark)
    if "steal" in mark.tried and not mark.beaten:
        raise Refusal("You have had your one try at {who's} pockets.", who=mark)
    if not (wanted := loot_called(mark, act.text)):
        raise Refusal(
            "{Who} [has] nothing "
            + ("like that." if act.text else "to hand over." if mark.beaten else "worth stealing."),
            who=mark,
        )
    mark.tried += ("steal",)
    if mark.beaten:
        run.tell("{Who} [is] in no position to argue.", who=mark)
        for item in wanted:
            hand_over(act.actor, item)
    elif roll_off("stealth", "pick pocket", steal_stance(act.actor, mark), "watch", stance(mark, "wis")):
        run.tell("{Who} never feel[s] a thing.", "good", who=mark)
        hand_over(act.actor, max(wanted, key=lambda item: bool(item.site)))
    else:
        run.tell("{Who} catch[es] {actor's} wrist.", "bad", who=mark, actor=act.actor)
        notice(run, monsters.group_of(mark))
        if not run.at_home:
            provoke(mark)
    yield Spend(1, steady=True)
