"""A companion's controller: the order given for this turn, or else what their standing orders make of the fight."""

from collections.abc import Iterator

from rushlight.content.values import CLOSE
from rushlight.referee.controllers.controller import Controller
from rushlight.referee.controllers.roles import by_role, keeps_their_place
from rushlight.rules import spells
from rushlight.rules.positions import distance
from rushlight.rules.targets import likeliest_foe
from rushlight.world.action import Action
from rushlight.world.creatures import SPENT_ALREADY, Creature, is_stranger
from rushlight.world.cues import Remark
from rushlight.world.events import Refusal
from rushlight.world.perception import in_view
from rushlight.world.sight import is_lit


def refuse_if_spent(member: Creature) -> None:
    if member.bidden == SPENT_ALREADY:
        raise Refusal("{Who} [has] spent {its} next turn already.", who=member)


def give_order(order: Action) -> None:
    """Keep an order for the companion's next turn."""
    refuse_if_spent(order.actor)
    thing, other = (it.id if it else "" for it in (order.thing, order.other))
    order.actor.bidden = (order.verb, thing, other, order.text, order.number, order.manner, order.called)
    if order.actor.run.hero.able:
        order.actor.run.tell("{Who} will do it next turn.", who=order.actor)
        order.actor.run.cue(Remark("order", order.actor))


class StandingOrders(Controller):
    order: Action | None = None

    def choices(self) -> Iterator[Action]:
        self.order = self._take_order()
        if self.order:
            yield self.order
        yield from self._aid()
        if foe := likeliest_foe(self.creature):
            yield from self._castings(foe)
            yield from self._attacks(foe)

    def hear_refusal(self, act: Action, refusal: Refusal) -> None:
        is_overtaken = is_stranger(act.thing) and act.thing.dead
        if act is self.order and not is_overtaken:
            self.run.events.append(refusal.told._replace(tone=""))

    def _take_order(self) -> Action | None:
        """The one given for this turn, if what it names is still here."""
        member, ledger = self.creature, self.run.ledger
        if not member.bidden:
            return None
        verb, thing_id, other_id, text, number, manner, called = member.bidden
        member.bidden = ()
        thing, other = (ledger[key] if key else None for key in (thing_id, other_id))
        near = [None, *in_view(self.run)]
        return (
            Action(verb, member, thing, other, text, number, manner, called)
            if thing in near and other in near
            else None
        )

    def _aid(self) -> Iterator[Action]:
        member, run = self.creature, self.run
        fallen = [it for it in run.members if not it.standing]
        if prayer := spells.healing_of(member):
            hurt = [] if member.orders == "save spells" else [it for it in run.standing if 3 * it.hp <= it.max_hp]
            for patient in fallen + hurt:
                yield Action("cast", member, other=patient, text=prayer)
        for patient in [it for it in fallen if it.dying]:
            for potion in member.contents:
                if any(step.value_of("heal") for step in potion.spec.drink):
                    yield Action("drink", member, potion, patient)
            if member is self._medic():
                yield Action("stabilize", member, patient)

    def _medic(self) -> Creature:
        """The nimblest mind tends the wound, and the others keep the foe off."""
        helpers = [it for it in self.run.standing if it.able and not it.is_hero] or [self.creature]
        return max(helpers, key=lambda it: it.bonus("int"))

    def _castings(self, foe: Creature) -> Iterator[Action]:
        member, run = self.creature, self.run
        if member.orders == "save spells":
            return
        for name, spell in spells.prepared(member):
            mark = next((it for it in (foe, *run.foes) if spells.affects(spell, it)), None)
            if spell.target == "foe" and mark and keeps_their_place(member, mark, spell.range):
                yield Action("cast", member, other=mark, text=name)
            elif any(step.value_of("light") for step in spell.do) and not is_lit(run):
                yield Action("cast", member, text=name)
            elif (
                spell.target == "ally" and any(step.value_of("grant") for step in spell.do) and not run.hero.conditions
            ):
                yield Action("cast", member, other=run.hero, text=name)

    def _attacks(self, foe: Creature) -> Iterator[Action]:
        member = self.creature
        for act in by_role(member, foe):
            is_in_reach = act.verb == "attack" and distance(member, foe) <= member.stats.speed + CLOSE
            if member.hero_class.rage and not member.raged and is_in_reach:
                yield Action("rage", member)
            yield act
