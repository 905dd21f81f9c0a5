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


def locker_of(member: Creature) -> Locker:
    return member.run.get(Locker, member.run.site, member.id)


def set_gear_aside(run: Run) -> None:
    """Whenever the party comes to the site. What the site itself has given, they keep."""
    names = run.adventure.file.party.without if run.adventure.file.party else ()
    for member, name in product(run.members, names):
        for item in items_in([member], name, run.site):
            if item.count and item.bearer is member and item.site != run.site and not (item.use and item.is_cursed):
                items.move(light.douse(item) if item.burns_until else item, locker_of(member))


def give_gear_back(run: Run) -> None:
    """As the party leaves, or the adventure ends. The gear of anyone who is no longer of it goes to the hero."""
    if not (run.adventure.file.party and run.adventure.file.party.without):
        return
    lockers = [it for _, it in sorted(run.ledger.items()) if type(it) is Locker and it.items and it.key[0] == run.site]
    for locker in lockers:
        owner: Creature = run.ledger[SEPARATOR.join(locker.key[1:])]
        heir = owner if owner.in_party else run.hero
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
    for kind, count in items.roll_lots(run, cast.gear, run.site, dice):
        hands.put_to_use(items.create(run.hero, kind, count, run.site), run.hero)
