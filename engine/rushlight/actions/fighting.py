"""What a character can do in a fight: attack, shoot, throw, move, rage and give first aid."""

from rushlight.actions.carrying import as_item, at_hand, borrow, distract, pick_up
from rushlight.actions.handler import Cost, Engage, Part, Spend, Steps, action, first
from rushlight.actions.striking import strike
from rushlight.content.values import CLOSE
from rushlight.rules import ammo, conditions, dying, hands, items
from rushlight.rules.attack import advance, close_to, distance, oil_blow, speed, weapon_blow
from rushlight.rules.checks import taken_number
from rushlight.rules.peace import keep_the_peace
from rushlight.rules.reaction import provoke
from rushlight.world.action import Action
from rushlight.world.creatures import Character, Creature, Monster
from rushlight.world.events import Refusal
from rushlight.world.perception import known_monsters
from rushlight.world.run import Run
from rushlight.world.sight import flames_here
from rushlight.world.things import Item, Thing


def likeliest_foe(run: Run, member: Character) -> Monster | None:
    """The nearest, and of those the one that looks most hurt."""
    wounds = ("near death", "badly hurt", "hurt", "unhurt")
    foes = [foe for foe in known_monsters(run) if foe.is_foe]
    return min(foes, key=lambda foe: (max(CLOSE, distance(member, foe)), wounds.index(foe.wounds)), default=None)


def is_usable(member: Character, weapon: Item) -> bool:
    return weapon.spec.damage is not None and not weapon.broken and ammo.can_shoot(member, weapon)


def best_weapon(member: Character, ranged: bool) -> Item | None:
    """The one in hand if it will do, or else the heaviest of the kind wanted."""
    suited = [it for it in member.contents if is_usable(member, it) and (min(it.spec.range) > CLOSE) == ranged]
    return max(suited, key=lambda it: (bool(it.use), it.spec.damage and sum(it.spec.damage.bounds)), default=None)


def as_foe(thing: Thing | None) -> Monster:
    if isinstance(thing, Character):
        raise Refusal("There are enough enemies here without making more.")
    if not isinstance(thing, Monster):
        raise Refusal("{Thing} [has] done nothing to you.", thing=thing or "The air")
    if thing.dead:
        raise Refusal("{Who} [is] past hurting.", who=thing)
    return thing


def start_on(run: Run, target: Monster) -> Part:
    """Make it a foe and, if there is no fight yet, start one. Catching it unawares gives a free round."""
    keep_the_peace(target)
    if not run.fight.on and not any(it.aware and it.alert == "alert" for it in (target, *run.foes)):
        run.fight.surprised = "foes"
    provoke(target)
    return (yield Engage())


def choose_weapon(act: Action) -> Item | None:
    actor, named = act.actor, act.other
    if named is None or named is actor:
        held = hands.weapon_in_hand(actor)
        if act.verb == "attack":
            usable = held if held and is_usable(actor, held) else None
            return usable or best_weapon(actor, False) or best_weapon(actor, True)
        named = best_weapon(actor, True) or next((it for it in actor.contents if it.spec.ammo), None)
        if named is None:
            raise Refusal("{Actor} [has] nothing to shoot with.", actor=actor)
    weapon = as_item(named, "fight with")
    if weapon.spec.damage is None:
        raise Refusal("{Item} would make a poor weapon. Attack without it, or throw it.", item=weapon)
    if weapon.broken:
        raise Refusal("{Item} [is] broken. A repair kit would mend it.", item=weapon)
    if not ammo.can_shoot(actor, weapon):
        raise Refusal("{Actor} [has] no {ammo} for {item}.", actor=actor, ammo=weapon.spec.ammo, item=weapon)
    return weapon


@action("attack", "shoot", cost=Cost.TURN)
def attack(run: Run, act: Action) -> Steps:
    actor = act.actor
    if getattr(act.thing, "latch", None):
        yield act.as_("force", act.thing)
        return
    target, weapon = as_foe(act.thing), choose_weapon(act)
    if not (yield from start_on(run, target)):
        return
    if weapon and not (weapon.use and weapon.holder == actor.id):
        going_on = yield from first(run, "drawing", Action("wield", actor, weapon, manner=("urgently",)))
        if not going_on:
            return
        weapon = hands.weapon_in_hand(actor)
    if weapon and weapon.spent and not (yield from first(run, "loading", act.as_("reload", weapon))):
        return
    blow = weapon_blow(actor, weapon)
    if (foe := _still_a_foe(run, actor, target)) and close_to(actor, foe, blow.reach):
        roll = strike(blow, foe)
        if roll and weapon and blow.ranged:
            ammo.spend_shot(actor, weapon, roll.natural == 1 and run.applies("criticals"))


def _still_a_foe(run: Run, actor: Character, target: Monster) -> Monster | None:
    """Those who acted first may have seen to it already."""
    return target if target.is_foe and target.room == run.room_id else likeliest_foe(run, actor)


@action("throw", cost=Cost.FREE)
def throw(run: Run, act: Action) -> Steps:
    actor, item = act.actor, as_item(act.thing, "throw")
    kind, spec, aim = item.kind, item.spec, act.other
    if isinstance(aim, Character) or "hook" in spec.properties:
        yield act._replace(verb="give") if isinstance(aim, Character) else act.as_("climb")
        return
    if not (yield from pick_up(run, act, item)):
        return
    item = at_hand(actor, item, kind)
    beasts = [it for it in known_monsters(run) if "beast" in it.spec.tags and not it.disguised and aim in (it, None)]
    target = aim or likeliest_foe(run, actor)
    if "food" in spec.properties and beasts:
        distract(run, beasts[0], item)
    elif not isinstance(target, Monster) or not ({"thrown", "oil"} & {*spec.properties}):
        item = items.split(item)
        run.tell("{Actor} throw[s] {item}, to no effect.", actor=actor, item=item)
        item.spent = item.spent or "caltrops" in spec.properties
        items.move(item, run.room)
    else:
        yield from _hurl(run, actor, item, as_foe(target))
        return
    yield Spend(1, steady=True)


def _hurl(run: Run, actor: Character, item: Item, target: Monster) -> Steps:
    oil = "oil" in item.spec.properties
    if oil and not (flames_here(run) or items.party_item(run, "flint")):
        raise Refusal("You need a flame, or flint and steel, to throw the oil alight.")
    if not (yield from start_on(run, target)) or item.holder not in run.party:
        return
    blow = oil_blow(actor) if oil else weapon_blow(actor, item, thrown=True)
    if (foe := _still_a_foe(run, actor, target)) and close_to(actor, foe, blow.reach):
        item = borrow(actor, item)
        run.tell("{Actor} throw[s] {item}" + (" alight." if oil else "."), actor=actor, item=item)
        blow = blow._replace(missile=blow.name)
        if oil:
            items.use_up(item)
        else:
            actor.set_down += (items.move(item, run.room).id,)
        strike(blow, foe)
    run.fight.acted = run.fight.on


def _in_a_fight(run: Run, doing: str) -> None:
    if not run.fight.on:
        raise Refusal("There is no fight to {doing}.", doing=doing)


@action("approach", cost=Cost.FREE)
def approach(run: Run, act: Action) -> Steps:
    if not run.fight.on:
        yield act.as_("examine", act.thing) if act.thing else act.as_("forwards")
        return
    target = act.thing if isinstance(act.thing, Creature) else likeliest_foe(run, act.actor)
    if target is None or not advance(act.actor, target):
        raise Refusal("{Actor} can get no closer.", actor=act.actor)
    run.tell(
        "{Actor} move[s] to {gap} ft from {target}.", actor=act.actor, gap=distance(act.actor, target), target=target
    )
    yield Spend(1)


def give_ground(mover: Creature, threat: Creature, feet: int) -> None:
    mover.position += feet if mover.position > threat.position else -feet
    mover.covered = False


@action("withdraw")
def withdraw(run: Run, act: Action) -> None:
    _in_a_fight(run, "back away from")
    foe = act.thing if isinstance(act.thing, Monster) else likeliest_foe(run, act.actor)
    if foe is None or not speed(act.actor):
        raise Refusal("{Actor} can't get away.", actor=act.actor)
    give_ground(act.actor, foe, speed(act.actor))
    run.tell("{Actor} back[s] off to {gap} ft from {foe}.", actor=act.actor, gap=distance(act.actor, foe), foe=foe)


@action("rage", cost=Cost.FREE)
def rage(run: Run, act: Action) -> None:
    """Once a fight, and starting it is free."""
    if not act.actor.hero_class.rage:
        raise Refusal("Only a barbarian's anger is any use.")
    _in_a_fight(run, "rage in")
    if act.actor.raged:
        raise Refusal("{Actor} [has] already raged in this fight.", actor=act.actor)
    act.actor.raged = True
    conditions.grant(act.actor, "raging", run.rules.numbers.rage_time, at_once=True)
    run.tell("{Actor} fl[y|ies] into a rage.", "good", actor=act.actor)


@action("stabilize", cost=Cost.TURN)
def stabilize(run: Run, act: Action) -> None:
    patient = act.thing
    if not isinstance(patient, Character) or not patient.dying:
        state = "past first aid" if getattr(patient, "dead", False) else "not dying"
        raise Refusal(
            "{Who} [is] {state}. First aid only stops the dying; rest and healing restore HP.", who=patient, state=state
        )
    taken = taken_number(act.actor, act.manner, "costs a life")
    if close_to(act.actor, patient) and not dying.first_aid(act.actor, patient, taken):
        dying.tell_failed_aid([act.actor], patient)
