"""What an adventure says of the party that plays it: who comes along, what they are given, and what they leave."""

from itertools import product

from rushlight.content.effects import Placement
from rushlight.dice.stream import Stream
from rushlight.rules import hands, items, light, monsters
from rushlight.rules.sides import change_side
from rushlight.world.creatures import PARTY, Creature
from rushlight.world.facts import items_in
from rushlight.world.places import Locker
from rushlight.world.records import SEPARATOR
from rushlight.world.run import Run


def _locker(member: Creature) -> Locker:
    return member.run.get(Locker, member.run.site, member.id)


def set_gear_aside(run: Run) -> None:
    """Whenever the party comes to the site. What the site itself has given, they keep."""
    names = run.adventure.file.party.without if run.adventure.file.party else ()
    for member, name in product(run.members, names):
        for item in items_in([member], name, run.site):
            if item.count and item.bearer is member and item.site != run.site and not (item.use and item.is_cursed):
                items.move(light.douse(item) if item.burns_until else item, _locker(member))


def give_gear_back(run: Run) -> None:
    """As the party leaves, or the adventure ends. The gear of the dead goes to the hero."""
    lockers = [locker for key in run.party + run.fallen if (locker := _locker(run.ledger[key])).items]
    for locker in lockers:
        owner: Creature = run.ledger[SEPARATOR.join(locker.key[1:])]
        heir = run.hero if owner.dead else owner
        for item in locker.contents:
            items.move(item, heir)
        hands.dress(heir)
    if lockers:
        run.tell("(You have your own gear back.)", "aside")


def fit_out(run: Run) -> None:
    """The first time that the party comes to the site."""
    cast, start = run.adventure.file.party, run.place(run.adventure.start)
    if cast is None:
        return
    dice = Stream(run.seed, "party", run.site)
    for kind in cast.companions or ():
        for companion in monsters.place(start, Placement(kind=kind), dice):
            run.progress.spawned += (companion.id,)
            change_side(companion, PARTY)
    for item in items.furnish(run.hero, cast.gear, run.site, dice):
        item.fresh = False
        hands.put_to_use(item, run.hero)
