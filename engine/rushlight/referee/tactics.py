"""What companions do unasked, and when `fight` hands the hero's turn back to the player."""

from collections.abc import Iterator

from rushlight.actions.casting import affects, is_useless, release_spell
from rushlight.actions.fighting import best_weapon, likeliest_foe
from rushlight.content.things import Spell
from rushlight.content.values import CLOSE
from rushlight.rules import dying
from rushlight.rules.attack import distance
from rushlight.script.running import Scope
from rushlight.world.action import Action
from rushlight.world.creatures import Character, Monster
from rushlight.world.perception import in_view
from rushlight.world.records import without
from rushlight.world.run import Run
from rushlight.world.sight import is_lit

MOST_ROUNDS = 20  # that `fight` plays before it asks again


def _prepared(member: Character) -> list[tuple[str, Spell]]:
    """Their useful spells, highest first."""
    spells = [(name, member.run.rules.spells[name]) for name in member.spells if name not in member.lost]
    return sorted((it for it in spells if not is_useless(member, it[1])), key=lambda it: -it[1].level)


def _healing(member: Character) -> str:
    return next((name for name, spell in _prepared(member) if any(step.heal for step in spell.do)), "")


def tend_the_dying(run: Run, hero_too: bool) -> None:
    """Outside a fight, companions give first aid by themselves. On the move, the hero does as well."""
    failed: list[Character] = []
    for helper in sorted(run.standing, key=lambda it: it.is_hero or not _healing(it)):  # a prayer is surer
        patient = next((member for member in run.members if member.dying), None)
        if patient is None or not helper.able or (helper.is_hero and not hero_too):
            continue
        if not helper.is_hero and (prayer := _healing(helper)):
            helper.spells, helper.may_prepare = without(helper.spells, prayer), False
            release_spell(Scope(helper, ""), run.rules.spells[prayer], patient)
        elif not dying.first_aid(helper, patient):
            failed.append(helper)
        if not patient.dying:
            failed = []
    if failed:
        dying.tell_failed_aid(failed, next(member for member in run.members if member.dying))


def order_given(run: Run, member: Character) -> Action | None:
    """The order that they were given for this turn, if what it names is still here."""
    if not member.bidden:
        return None
    (verb, *keys, text, number, manner), member.bidden = member.bidden, ()
    thing, other = (run.ledger[key] if key else None for key in keys)
    near = [None, *in_view(run)]
    return Action(verb, member, thing, other, text, number, manner) if thing in near and other in near else None


def _aid(run: Run, member: Character) -> Iterator[Action]:
    prayer, fallen = _healing(member), [other for other in run.members if not other.standing]
    hurt = [other for other in run.standing if 3 * other.hp <= other.max_hp and member.orders != "save spells"]
    for patient in fallen + hurt if prayer else ():
        yield Action("cast", member, other=patient, text=prayer)
    potions = [item for item in member.contents if any(step.heal for step in item.spec.drink)]
    # The nimblest mind tends the wound, and the others keep the foe off.
    helpers = [it for it in run.standing if it.able and not it.is_hero] or [member]
    medic = max(helpers, key=lambda it: it.bonus("int"))
    for patient in fallen:
        if patient.dying:
            yield from (Action("drink", member, potion, patient) for potion in potions)
            if member is medic:
                yield Action("stabilize", member, patient)


def _attack(member: Character, foe: Monster) -> Action | None:
    """Shoot while the foe is at a distance, and change to a blade when it is not."""
    hero, close = member.run.hero, distance(member, foe) <= CLOSE
    charges, guards = member.orders in ("fight", "save spells"), member.orders == "guard"
    bow, blade = best_weapon(member, ranged=True), best_weapon(member, ranged=False)
    if bow and (not blade or (not close and (bow.use or not charges))):
        return Action("attack", member, foe, bow)
    if close or charges or (guards and distance(hero, foe) <= CLOSE):
        return Action("attack", member, foe, blade)
    return Action("approach", member, hero) if guards else None


def choices(run: Run, member: Character) -> Iterator[Action]:
    """What they would do with their turn, best first. The first that is not refused is done."""
    yield from _aid(run, member)
    if not (foe := likeliest_foe(run, member)):
        return
    for name, spell in _prepared(member) if member.orders != "save spells" else ():
        if spell.target == "foe" and (mark := next((it for it in (foe, *run.foes) if affects(spell, it)), None)):
            yield Action("cast", member, other=mark, text=name)
        elif any(step.light for step in spell.do) and not is_lit(run):
            yield Action("cast", member, text=name)
        elif spell.target == "ally" and any(step.grant for step in spell.do) and not run.hero.conditions:
            yield Action("cast", member, other=run.hero, text=name)
    if member.hero_class.rage and not member.raged and distance(member, foe) <= member.speed + CLOSE:
        yield Action("rage", member)
    if attack := _attack(member, foe):
        yield attack


def hero_choice(run: Run, act: Action) -> Action:
    """`fight` only ever attacks: spells, potions and rage are the player's to spend."""
    hero = run.hero
    foe = act.thing if act.thing in run.foes else likeliest_foe(run, hero)
    return Action("attack", hero, foe) if hero.able and foe else Action("wait", hero)


class Watch:
    """Notices when a fight has changed enough for the player to want a say."""

    def __init__(self, run: Run) -> None:
        self.run, self.rounds, self.hero, self.lit = run, 0, run.hero, is_lit(run)
        self.hp = {member: member.hp for member in run.members}
        self.foes = run.foes

    def decision(self) -> str:
        run, hero = self.run, self.hero
        self.rounds += 1
        if run.hero is not hero or hero.standing != (self.hp[hero] > 0):
            return "you are back on your feet" if hero.standing else f"{hero.name} is down"
        if fallen := next((member for member, hp in self.hp.items() if hp > 0 and not member.standing), None):
            return f"{fallen.name} is down"
        if hero.standing and hero.hp < self.hp[hero] and 2 * hero.hp <= hero.max_hp:
            return f"you are down to {hero.hp} HP"
        if any(foe not in self.foes for foe in run.foes):
            return "more have joined the fight"
        if self.lit and not is_lit(run):
            return "the light has gone out"
        return "this is going nowhere" if self.rounds >= MOST_ROUNDS else ""
