"""Paying, being paid, and losing loose coins."""

from rushlight.english.text import COIN_VALUES, money
from rushlight.rules import items, slots
from rushlight.rules.checks import lucky, throw_dice
from rushlight.world.creatures import Creature
from rushlight.world.events import Refusal
from rushlight.world.facts import coins_of, party_coins
from rushlight.world.run import Run


def in_coins(copper: int) -> list[tuple[str, int]]:
    """A sum in the fewest coins."""
    counts = (copper // 100, copper // 10 % 10, copper % 10)
    return [(coin, count) for coin, count in zip(COIN_VALUES, counts, strict=True) if count]


def has_bank(run: Run) -> bool:
    return run.at_home and any("bank" in room.offers for room in run.adventure.rooms.values())


def receive(member: Creature, copper: int) -> None:
    """Coins that nobody has room for go in the bank, or else are left on the floor."""
    run = member.run
    for coin, count in in_coins(copper):
        heap = items.lay_out(run, coin, count)
        _, left = items.share_out(heap, member)
        if left and has_bank(run):
            items.use_up(heap, left)
            run.bank += left * COIN_VALUES[coin]
            run.tell("Nobody has room for {left} {coin} of it, which the bank keeps.", left=left, coin=coin)
        elif left:
            items.restack(heap)
            run.tell("Nobody has room for {left} {coin} of it, left here for now.", "bad", left=left, coin=coin)


def means(run: Run) -> int:
    """What the party could pay here."""
    return party_coins(run) + (run.bank if run.at_home else 0)


def pay(run: Run, copper: int) -> None:
    """Pay from the party's coins, small ones first, and take change. At its base the bank makes up the rest."""
    if means(run) < copper:
        raise Refusal("That costs {price}, and you have {purse}.", price=money(copper), purse=money(means(run)))
    if (short := copper - party_coins(run)) > 0:
        run.bank, copper = run.bank - short, copper - short
        run.tell("({sum} comes out of your savings.)", "aside", sum=money(short))
    for member in run.members:
        for coin, worth in reversed(COIN_VALUES.items()):
            for heap in [item for item in coins_of(member) if item.kind == coin]:
                if copper > 0:
                    count = min(heap.count, -(-copper // worth))
                    items.use_up(heap, count)
                    copper -= count * worth
    receive(run.hero, -copper)


def lose_loose_coins(run: Run) -> None:
    """After a flight or a day's travel. The rolls are secret, and nobody notices the loss."""
    numbers = run.rules.numbers
    for member in run.members:
        loose = slots.load(member).loose_coins
        if loose and lucky("coins", "losing coins", member, numbers.coins_lost_chance, secret="all"):
            lost = min(loose, throw_dice("coins", "coins lost", member, numbers.coins_lost, secret="all"))
            # The most valuable coins are the ones kept in the pouch.
            for heap in sorted((it for it in member.contents if it.is_coin), key=lambda it: it.spec.value):
                count = min(lost, heap.count)
                items.use_up(heap, count)
                lost -= count
