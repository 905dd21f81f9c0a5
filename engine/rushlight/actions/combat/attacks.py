"""Attacking, shooting and throwing."""

from rushlight.actions.combat.blows import stepped_in_for, strike, strike_all
from rushlight.actions.handler import Cost, Engage, Part, Spend, Steps, Unanswered, action, first
from rushlight.actions.items.baiting import distract
from rushlight.actions.items.equipment import URGENTLY
from rushlight.actions.items.first_steps import as_item, at_hand, borrow, pick_up, take_off
from rushlight.actions.rulings.cases import is_ruled_on
from rushlight.rules import ammo, hands, items
from rushlight.rules.attack import blows_of, oil_blow, weapon_blow
from rushlight.rules.peace import keep_the_peace
from rushlight.rules.positions import distance
from rushlight.rules.ranks import close_in, why_out_of_reach
from rushlight.rules.reaction import provoke
from rushlight.rules.sides import enemies_of
from rushlight.rules.targets import as_target, likeliest_foe, nearest_foe
from rushlight.rules.weapons import best_weapon, is_usable
from rushlight.world.action import IN_PLACE, Action
from rushlight.world.blows import shot_of
from rushlight.world.creatures import Creature, is_ours, is_stranger
from rushlight.world.events import Refusal, Unruled
from rushlight.world.items import Item
from rushlight.world.perception import known_monsters
from rushlight.world.places import Doorway, Fixture
from rushlight.world.run import Run
from rushlight.world.sight import flames_here
from rushlight.world.things import Thing


def start_on(attacker: Creature, target: Creature) -> Part:
    """Make it an enemy and, if there is no fight yet, start one. Catching it unawares gives a free round."""
    run = attacker.run
    if attacker.is_ours:
        keep_the_peace(target)
        if not run.fight.on and not any(it.aware and it.alert == "alert" for it in (target, *run.foes)):
            run.fight.surprised = "foes"
        provoke(target)
    return (yield Engage())


def _usual_weapon(actor: Creature) -> Item | None:
    held = hands.weapon_in_hand(actor)
    if held and is_usable(actor, held):
        return held
    return best_weapon(actor, ranged=False) or best_weapon(actor, ranged=True)


def _checked_weapon(actor: Creature, thing: Thing) -> Item:
    weapon = as_item(thing, "fight with")
    if weapon.spec.damage is None:
        raise Unruled("{Item} would make a poor weapon. Attack without it, or throw it.", item=weapon)
    if weapon.broken:
        raise Refusal("{Item} [is] broken. A repair kit would mend it.", item=weapon)
    if not ammo.can_shoot(actor, weapon):
        raise Refusal("{Actor} [has] no {ammo} for {item}.", actor=actor, ammo=weapon.spec.ammo, item=weapon)
    return weapon


def choose_weapon(act: Action) -> Item | None:
    """The one named, or the best for the verb. None is for fists, or for the attacks of the actor's kind."""
    actor = act.actor
    if act.other and act.other is not actor:
        return _checked_weapon(actor, act.other)
    if act.verb == "attack":
        return _usual_weapon(actor)
    bow = best_weapon(actor, ranged=True)
    if bow is None and shot_of(actor):
        return None
    if bow := bow or next((it for it in actor.contents if it.spec.ammo), None):
        return _checked_weapon(actor, bow)
    raise Refusal("{Actor} [has] nothing to shoot with.", actor=actor)


def _make_ready(run: Run, act: Action, weapon: Item) -> Part:
    """Draw and load a weapon, and say whether there is still time to use it."""
    actor, kind = act.actor, weapon.kind
    is_in_hand = weapon.use and weapon.holder == actor.id
    if not is_in_hand and not (yield from first(run, "drawing", Action("wield", actor, weapon, manner=(URGENTLY,)))):
        return False
    held = hands.weapon_in_hand(actor)
    if held is None or held.kind != kind or not is_usable(actor, held):  # a trigger has had its say
        return False
    if held.unloaded:
        return (yield from first(run, "loading", act.as_("reload", held)))
    return True


def _still_an_enemy(actor: Creature, target: Creature) -> Creature | None:
    """Those who acted first may have seen to it already."""
    return target if target in enemies_of(actor) else likeliest_foe(actor)


@action("attack", "shoot", cost=Cost.TURN)
def attack(run: Run, act: Action) -> Steps:
    actor = act.actor
    if isinstance(act.thing, Doorway | Fixture) and act.thing.latch:
        yield act.as_("force", act.thing)
        return
    if act.thing and not isinstance(act.thing, Creature):
        raise Unruled("{Thing} [has] done nothing to you.", thing=act.thing)
    target, weapon = as_target(actor, act.thing), choose_weapon(act)
    is_new = not run.fight.on
    if not (yield from start_on(actor, target)):
        return
    if weapon and not (yield from _make_ready(run, act, weapon)):
        return
    blows = blows_of(actor, weapon and hands.weapon_in_hand(actor), shooting=act.verb == "shoot")
    enemy, reach = _still_an_enemy(actor, target), min(blow.reach for blow in blows)
    if enemy and is_new and why_out_of_reach(actor, enemy, reach):  # the ranks have only now formed
        enemy = nearest_foe(actor)
    if enemy is None:
        return
    is_kept_back = is_new and why_out_of_reach(actor, enemy, reach)
    if is_kept_back or (IN_PLACE in act.manner and distance(actor, enemy) > reach):
        run.tell("{Actor} hold[s] {its} place.", actor=actor)
    elif close_in(actor, enemy, reach):
        strike_all(actor, blows, stepped_in_for(enemy))


@action("throw", cost=Cost.FREE)
def throw(run: Run, act: Action) -> Steps:
    actor, item = act.actor, as_item(act.thing, "throw")
    kind, spec, aim = item.kind, item.spec, act.other
    if is_ours(aim) or ("hook" in spec.properties and not is_ruled_on(act)):
        yield act._replace(verb="give") if is_ours(aim) else act.as_("climb")
        return
    beasts = [it for it in known_monsters(run) if "beast" in it.spec.tags and not it.disguised and aim in (it, None)]
    target = aim or likeliest_foe(actor)
    is_a_meal = "food" in spec.properties and beasts
    is_a_missile = is_stranger(target) and {"thrown", "oil"} & {*spec.properties}
    if not is_a_meal and not is_a_missile and "caltrops" not in spec.properties and is_ruled_on(act):
        raise Unanswered
    if not (yield from pick_up(run, act, item)):
        return
    item = at_hand(actor, item, kind)
    if is_a_meal:
        distract(actor, beasts[0], item)
    elif not is_a_missile:
        item = take_off(actor, items.split(item))
        run.tell("{Actor} throw[s] {item}, to no effect.", actor=actor, item=item)
        item.scattered = "caltrops" in spec.properties
        items.move(item, run.room)
    else:
        yield from _hurl(run, act, item, as_target(actor, target))
        return
    yield Spend(1, steady=True)


def _hurl(run: Run, act: Action, item: Item, target: Creature) -> Steps:
    actor, oil = act.actor, "oil" in item.spec.properties
    if oil and not (flames_here(run) or items.party_item(run, "flint")):
        raise Refusal("You need a flame, or flint and steel, to throw the oil alight.")
    if not (yield from start_on(actor, target)) or item.holder not in run.party:
        return
    blow = oil_blow(actor) if oil else weapon_blow(actor, item, thrown=True)
    if (foe := _still_an_enemy(actor, target)) and close_in(actor, foe, blow.reach):
        item = borrow(act, item)
        run.tell("{Actor} throw[s] {item}" + (" alight." if oil else "."), actor=actor, item=item)
        blow = blow._replace(missile=blow.name)
        if oil:
            items.use_up(item)
        else:
            actor.set_down += (items.move(item, run.room).id,)
        strike(blow, foe)
    run.fight.use_action(actor)
