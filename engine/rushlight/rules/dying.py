"""Wounds, healing, dying and first aid."""

from rushlight.content.happenings import Moment
from rushlight.content.things import MonsterKind
from rushlight.english.text import listing
from rushlight.rules import annals, conditions, focus, intent, items, monsters, morale
from rushlight.rules.checks import check, throw_dice
from rushlight.rules.experience import count_defeat
from rushlight.rules.stances import Stance, bare, stance
from rushlight.world.creatures import Creature
from rushlight.world.cues import Company, Happening, Remark
from rushlight.world.events import Noun, Round
from rushlight.world.facts import is_heard
from rushlight.world.records import without
from rushlight.world.timers import ComesRound

HARMS = {"edge": "edges", "point": "points", "blunt": "blunt blows", "holy": "holy power", "": "that"}
PLACE_WORDS = ("above", "among", "at", "behind", "below", "beneath", "beside", "between", "by", "in", "on", "under")


def after_resistance(nature: MonsterKind, damage: int, kind: str) -> tuple[int, str]:
    """The damage that a monster's nature lets through, and a word for how much of it that is."""
    if nature.is_immune_to(kind):
        return 0, "no"
    if kind in nature.resists:
        return damage // 2, "only half"
    if kind in nature.weak:
        return damage * 2, "double"
    return damage, ""


def _tell_of_nature(monster: Creature, kind: str, share: str) -> None:
    """Once is enough, unless the blows are doing nothing at all."""
    if kind not in monster.harms_told or share == "no":
        monster.run.tell(
            "{Who} take[s] {share} damage from {harm}.", who=monster, share=share, harm=HARMS.get(kind, kind)
        )
    if kind not in monster.harms_told:
        monster.harms_told += (kind,)


def hurt(victim: Creature, damage: int, cause: str, kind: str = "") -> None:
    """Take HP, and see to whatever follows: morale, dying or death."""
    wounding = damage > 0
    damage, share = after_resistance(victim.nature, damage, kind)
    if share and wounding:
        _tell_of_nature(victim, kind, share)
    if damage <= 0 or victim.dead:
        return
    victim.hp -= damage
    if kind in ("fire", "acid") and victim.spec.regenerates:
        victim.seared = True
    if victim.is_ours:
        _wound_one_of_ours(victim, damage, cause)
    elif victim.hp <= 0:
        slay(victim)
    _cue_the_wound(victim, damage, kind)
    morale.after_wound(victim)
    if victim.intent:
        intent.after_wound(victim)


def _has_sunk_to_half(victim: Creature, damage: int) -> bool:
    return victim.at_half_hp and victim.max_hp < 2 * (victim.hp + damage)


def _cue_the_wound(victim: Creature, damage: int, kind: str) -> None:
    run = victim.run
    moments = (Moment.HURT, Moment.HALF_HP) if _has_sunk_to_half(victim, damage) else (Moment.HURT,)
    for moment in moments if victim.standing else ():
        if is_heard(run, moment):
            run.cue(Happening(moment, victim, kind))


def _wound_one_of_ours(member: Creature, damage: int, cause: str) -> None:
    run = member.run
    if not run.fight.on:
        run.alarms.append(f"{member.name} is hurt")
    if member.hp <= 0:
        _fall(member, cause)
    elif _has_sunk_to_half(member, damage) and not (run.travelling or run.resting):
        run.cue(Remark("hurt", member))


def slay(monster: Creature) -> None:
    run = monster.run
    if not monster.beaten:
        monsters.note_defeat(monster)
    dropped = monsters.drop_all(monster)
    if monster.room == run.room_id:
        end = "collapse[s]" if {"undead", "mindless"} & {*monster.spec.tags} else "die[s]"
        run.tell("{Who} " + end + (", leaving {loot}." if dropped else "."), "good", who=monster, loot=listing(dropped))
    monster.hp, monster.dead, monster.died, monster.conditions = min(0, monster.hp), True, run.clock, {}
    run.cue(Happening("death", monster))
    count_defeat(monster)


def _fall(member: Creature, cause: str) -> None:
    run = member.run
    member.epitaph, member.braced = cause, False
    focus.let_go(member)
    if not run.applies("dying") or -member.hp > member.score("con"):
        die(member)
    elif not member.dying:
        member.death_timer = max(
            1, throw_dice("dying", "death timer", member, run.rules.numbers.dying_timer, secret="all")
        )
        run.cancel(ComesRound(member))
        run.tell("{Who} fall[s], and [is] dying.", "bad", who=member)
        run.alarms.append(f"{member.name} is dying")
        run.tip("dying" if member.is_hero else "stabilize")


def _in_room(name: str) -> str:
    """As in `in Crypt`, but `under the Bridge`."""
    first, _, rest = name.partition(" ")
    return f"{first.lower()} {rest}" if rest and first.lower() in PLACE_WORDS else f"in {name}"


def die(member: Creature) -> None:
    """What they carried lies where they fell, and a companion takes a dead hero's place."""
    run, was_hero = member.run, member.is_hero
    run.tell("{Who} [is] dead.", "bad", who=member)
    run.alarms.append(f"{member.name} is dead")
    run.cancel(ComesRound(member))
    member.dead, member.died, member.death_timer, member.conditions = True, run.clock, 0, {}
    member.lies_in = "" if run.travelling else run.room_id
    where = "on the road" if run.travelling else _in_room(run.room.name)
    member.epitaph = f"killed by {member.epitaph} {where}"
    run.fallen += (member.id,)
    annals.record(run, f"{member.name} was {member.epitaph}.", annals.FATE)
    if not run.members:
        run.outcome = "dead"
        return
    items.leave_behind(member)
    run.party = without(run.party, member.id)
    run.cue(Remark("grief"))
    if member.kind:
        run.cue(Happening("death", member))
    if was_hero:
        heir = (run.standing or run.members)[0]
        run.events += [Round()] * run.fight.on  # a new paragraph, since "you" is now another
        run.tell("You carry on as {name}.", name=heir.name)
        lead(heir)
        run.tip("become")


def lead(member: Creature) -> None:
    run = member.run
    run.party = (member.id, *without(run.party, member.id))
    member.bidden = ()


def wake(member: Creature) -> None:
    """Come round at 1 HP, dazed."""
    member.hp, member.death_timer = 1, 0
    member.run.cancel(ComesRound(member))
    conditions.grant(member, "dazed", conditions.FOREVER)
    member.run.tell("{Who} come[s] round, dazed.", "good", who=member)
    member.run.tip("dazed")


def rally_target(member: Creature) -> int:
    return member.run.rules.numbers.dying_target - member.hp


def can_rally(member: Creature) -> bool:
    return 20 + member.bonus("cha") >= rally_target(member)


def take_turn_down(member: Creature) -> None:
    """The Cha check comes first, and then the timer ticks. The stable keep trying while they have a chance."""
    if (member.dying or can_rally(member)) and check("dying", "rally", bare(member, "cha"), rally_target(member)).won:
        wake(member)
    elif member.death_timer == 1:
        die(member)
    elif member.dying:
        member.death_timer -= 1


def _steady(patient: Creature) -> None:
    patient.death_timer = 0
    patient.run.schedule(patient.run.rules.numbers.stable_time, ComesRound(patient))


def aid_stance(helper: Creature) -> Stance:
    return stance(helper, "int", "stabilize")


def aid_target(patient: Creature) -> int:
    return patient.run.rules.numbers.stabilize_target - patient.hp


def first_aid(helper: Creature, patient: Creature, taken: int = 0) -> bool:
    """Whether it stops them dying. A failure is for the caller to tell, since several may share one sentence."""
    if not check("stabilize", "first aid", aid_stance(helper), aid_target(patient), taken).won:
        return False
    _steady(patient)
    helper.run.tell("{Helper} stop[s] {patient's} bleeding.", "good", helper=helper, patient=patient)
    return True


def tell_failed_aid(helpers: list[Creature], patient: Creature) -> None:
    who = helpers[0].noun if len(helpers) == 1 else Noun(listing([it.noun.text for it in helpers]), plural=True)
    patient.run.tell("{Who} work[s] on {patient}, but the bleeding goes on.", "bad", who=who, patient=patient)


def heal(creature: Creature, amount: int) -> None:
    """Healing counts up from below zero and stops the timer. At 1 HP they wake, and are not dazed."""
    run, was_down = creature.run, not creature.standing
    gained = min(amount, creature.max_hp - creature.hp)
    if creature.dead:
        return
    creature.hp += gained
    if not gained:
        run.tell("{Who} feel[s] no different.", who=creature)
        return
    result = ""
    if was_down:
        result = " and wake[s]" if creature.standing else " and stop[s] bleeding"
    run.tell("{Who} regain[s] {hp} HP" + result + ".", "good", who=creature, hp=gained)
    if was_down and creature.is_ours:
        _steady(creature)
        if creature.standing:
            run.cancel(ComesRound(creature))
            run.cue(Remark("saved", creature))


def can_be_raised(body: Creature) -> bool:
    return body.dead and not body.buried and body.run.clock - body.died <= body.run.rules.numbers.raise_within


def raise_dead(body: Creature, hp: int) -> None:
    """One of the party joins it again. Anyone else thinks of the party as they did before."""
    run = body.run
    body.dead, body.hp = False, min(body.max_hp, max(1, hp))
    if body.is_ours:
        body.epitaph, body.lies_in, body.fed = "", "", run.clock
        run.fallen = without(run.fallen, body.id)
        run.party += (body.id,)
        annals.record(run, f"{body.name} was raised from the dead.")
    else:
        monsters.send(body, run.ledger[body.room])
        run.cue(Company())
    run.tell("{Who} draw[s] a long breath, and live[s].", "good", who=body)
