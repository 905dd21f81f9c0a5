"""What the party sees to without being told: the dying, things set down in a fight, and overfull packs."""

from rushlight.actions.implicit import try_implicitly
from rushlight.english.text import the
from rushlight.rules import dying, items, slots, spells
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.run import Run


def tend_the_dying(run: Run, hero_too: bool) -> None:
    """Outside a fight, companions give first aid by themselves. On the move, the hero does as well."""
    failed: list[Creature] = []
    for helper in sorted(run.standing, key=lambda it: it.is_hero or not spells.healing_of(it)):  # a prayer is surer
        patient = next((member for member in run.members if member.dying), None)
        if patient is None or not helper.able or (helper.is_hero and not hero_too):
            continue
        prayer = "" if helper.is_hero else spells.healing_of(helper)
        has_prayed = prayer and try_implicitly(Action("cast", helper, other=patient, text=prayer))
        if not has_prayed and try_implicitly(Action("stabilize", helper, patient)):
            failed.append(helper)
        if not patient.dying:
            failed = []
    if failed:
        dying.tell_failed_aid(failed, next(member for member in run.members if member.dying))


def pick_up_again(member: Creature, item: Item) -> None:
    """A weapon that was thrown, or a light that was set down."""
    if item.holder == member.run.room_id and not slots.shortfall(member, item.spec, 1):
        taking = Action("take", member, item, number=1)
        try_implicitly(taking, "({Actor} pick[s] up {item}.)", item=the(item.name))


def _dearness(item: Item) -> tuple[int, ...]:
    """The newest plain gear is parted with first, then ammunition, treasure and last an adventure's own things."""
    return bool(item.site), item.count * item.spec.value, "ammo" in item.spec.properties


def _part_with(member: Creature, item: Item) -> None:
    """Pass a slot's worth on, or set it down."""
    item = items.split(item, member.run.rules.numbers.coins_per_slot if item.is_coin else item.spec.stack)
    helper = next((it for it in items.bearers(member)[1:] if not slots.shortfall(it, item.spec, item.count)), None)
    passing = Action("give", member, item, helper)
    if helper and try_implicitly(passing, "{Other} take[s] {thing}, which {actor} can't fit in.", ""):
        return
    dropping = Action("drop", member, item)
    telling = "{Actor} [has] no slot left for {thing}, and set[s] it down."
    if item.holder == member.id:
        try_implicitly(dropping, telling, "")


def _number_held(member: Creature, kind: str) -> int:
    return sum(item.count for item in member.contents if item.kind == kind)


def shed_excess(member: Creature) -> None:
    """Taking something out of a full pack can lose its free slot. Pass on or set down what no longer fits."""
    if not slots.wears_pack(member) and (spare := member.having("pack")):
        try_implicitly(Action("wear", member, spare), "({Actor} put[s] on a spare {pack}.)", pack=spare.name)
    run = member.run
    clinging: set[str] = set()
    while slots.excess(member) and (loose := [it for it in member.contents if it.kind not in clinging]):
        packed = [item for item in loose if not item.use and item.spec.slots]
        item = min(reversed(packed or loose), key=_dearness)
        before, held = run.checkpoint(), _number_held(member, item.kind)
        _part_with(member, item)
        if _number_held(member, item.kind) >= held:
            run.roll_back(before)  # or its trigger would answer again after every command
            clinging.add(item.kind)
