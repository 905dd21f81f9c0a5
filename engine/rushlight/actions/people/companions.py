"""Leading companions: standing orders, parting ways, and taking a fallen hero's place."""

from rushlight.actions.handler import Cost, action
from rushlight.actions.implicit import try_implicitly
from rushlight.english.text import listing
from rushlight.rules import dying, hands, items, light
from rushlight.script.candidates import mentions
from rushlight.world.action import Action
from rushlight.world.creatures import Creature, is_ours
from rushlight.world.cues import Remark
from rushlight.world.events import Listing, Refusal
from rushlight.world.items import Item
from rushlight.world.records import without
from rushlight.world.run import Run
from rushlight.world.things import Thing

# Each standing order, what it means, and the ways of giving it.
STANDING_ORDERS = {
    "fight": (
        "fight as suits them, and use spells freely",
        ("fight", "follow", "follow me", "attack at will", "normal"),
    ),
    "guard": (
        "stay by you, and step in front of any blow",
        ("guard", "guard me", "protect me", "defend me", "stay close"),
    ),
    "hang back": (
        "keep out of melee, and only shoot, cast and give aid",
        ("hang back", "hold back", "stay back", "keep back"),
    ),
    "save spells": (
        "fight, but cast only to save a life",
        ("save spells", "save your spells", "no spells", "hold spells"),
    ),
}


def _companion(run: Run, thing: Thing | None) -> Creature:
    if not is_ours(thing) or thing.id not in run.party[1:]:
        raise Refusal("{Who} [is] not one of your companions.", who=thing)
    return thing


@action("orders", cost=Cost.FREE)
def orders(run: Run, act: Action) -> None:
    companions = run.members[1:]
    if not companions:
        raise Refusal("You have no companions to give orders to.")
    given = [name for name, (_, ways) in STANDING_ORDERS.items() if any(mentions(act.text, it) for it in ways)]
    if len(given) > 1:
        raise Refusal("A companion keeps one standing order at a time. Choose {orders}.", orders=listing(given, "or"))
    if not given:
        rows = [
            (name, ", ".join(it.name for it in companions if it.orders == name), meaning)
            for name, (meaning, _) in STANDING_ORDERS.items()
        ]
        run.events.append(Listing(f"Standing orders (as in: {companions[0].name.lower()}, hang back)", tuple(rows)))
        return
    named = [it for it in companions if it is act.actor or mentions(act.text, it.name)]
    for companion in named or companions:
        companion.orders, companion.ward, companion.rank = given[0], "", ""
        run.tell("{Who} will {meaning}.", who=companion, meaning=STANDING_ORDERS[given[0]][0])
    run.cue(Remark("order", named[0] if named else None))


@action("become", cost=Cost.FREE)
def become(run: Run, act: Action) -> None:
    heir = _companion(run, act.thing)
    if not run.fallen and not run.at_home:
        raise Refusal("A companion takes the lead only when a hero has died, or back at base.")
    if run.fight.on:
        raise Refusal("Settle who leads when the fight is over.")
    run.tell("You carry on as {name}.", name=heir.name)
    dying.lead(heir)


def _reclaim(run: Run, companion: Creature) -> None:
    """Their own gear goes with them, whoever has it and wherever it was left."""
    lent = [it for _, it in sorted(run.ledger.items()) if isinstance(it, Item) and it.issued_to == companion.id]
    if lent := [item for item in lent if item.holder != companion.id]:
        run.tell("{Who} take[s] back {gear}.", who=companion, gear=listing([item.noun.text for item in lent]))
    for item in lent:
        items.move(light.douse(item) if item.burns_until else item, companion)
    hands.dress(companion)


def part_ways(run: Run, companion: Creature) -> bool:
    """They keep their own gear. Returns whether they set down any of the party's."""
    lent = [item for item in companion.contents if item.issued_to != companion.id]
    left = [item for item in lent if try_implicitly(Action("drop", companion, item))]
    _reclaim(run, companion)
    run.party, companion.has_served = without(run.party, companion.id), True
    return bool(left)


@action("dismiss")
def dismiss(run: Run, act: Action) -> None:
    companion = _companion(run, act.thing)
    if not run.at_home:
        raise Refusal("You can't leave {who} out here. Part ways back at base.", who=companion)
    left = part_ways(run, companion)
    run.recruits += (companion.id,)
    run.tell("{Who} shake[s] your hand" + (", and set[s] down the party's things." if left else "."), who=companion)
