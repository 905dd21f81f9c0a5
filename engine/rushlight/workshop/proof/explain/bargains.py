"""Finds what can be sold for more than it costs, which makes money without end."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rushlight.content.adventure import Adventure
from rushlight.content.catalogue import Lot
from rushlight.content.effects import Step
from rushlight.content.located import Location
from rushlight.content.things import ItemKind
from rushlight.english.text import money, the
from rushlight.workshop.proof.explain.finding import Finding

TRADE = {"remove", "give", "say"}  # the effects of an entry that is no more than one


class _Deal(NamedTuple):
    who: str
    kind: str
    number: int
    price: float
    at: Location = ()


def _fetches(adventure: Adventure, item: ItemKind) -> float:
    """What a new one sells for, with all that is in it."""
    own = item.value or (item.price or 0) * adventure.rules.numbers.sale_percent / (100 * item.stack)
    inside = map(adventure.lot, item.contains)
    contents = sum(_fetches(adventure, adventure.items[it.kind]) * it.number.bounds[0] for it in inside)
    return contents if item.kit else own + contents


def _coins_in(adventure: Adventure, lots: Iterable[Lot]) -> int:
    coins = ((adventure.items[it.kind], it.number.bounds[0]) for it in lots)
    return sum(item.value * number for item, number in coins if "coin" in item.properties)


def _written_trades(adventure: Adventure) -> Iterator[tuple[bool, _Deal]]:
    """Entries that swap one lot for coins as often as they are asked to, each with whether the party pays."""
    for at, step in adventure.definitions:
        if not (isinstance(step, Step) and step.with_ and at[0] in ("people", "monsters")) or step.once or step.if_:
            continue
        taken, given = ([*filter(None, map(adventure.find_lot, step.value_of(it) or ()))] for it in ("remove", "give"))
        if len(taken) == len(given) == 1 and TRADE.issuperset(effect.key for effect in step.effects):
            paid, got = _coins_in(adventure, taken), _coins_in(adventure, given)
            if bool(paid) != bool(got):
                kind, number = given[0] if paid else taken[0]
                yield bool(paid), _Deal(adventure.monsters[str(at[1])].called, kind, number.bounds[0], paid or got, at)


def _offers(adventure: Adventure) -> Iterator[_Deal]:
    for key, seller in adventure.monsters.items():
        for kind, price in adventure.wares(seller).items() if seller.sells or seller.shop else ():
            section = "people" if key in adventure.file.people else "monsters"
            at = (section, key, "sells", kind) if kind in seller.sells else ("items", kind)
            yield _Deal(seller.called, kind, adventure.items[kind].stack, price, at)


def bargains(adventure: Adventure) -> Iterator[Finding]:
    written = list(_written_trades(adventure))
    buyers = [it.called for it in adventure.monsters.values() if it.buys or it.shop]
    for offer in (*_offers(adventure), *(deal for pays, deal in written if pays)):
        item = adventure.items[offer.kind]
        bids = [(it.price / max(1, it.number), it.who) for pays, it in written if not pays and it.kind == offer.kind]
        bids += [(_fetches(adventure, item), offer.who if offer.who in buyers else buyers[0])] if buyers else []
        each, who = max(bids, default=(0, ""))
        if (fetched := int(each * offer.number)) > offer.price:
            sale = f"{offer.who} sells {the(item.name)} for {money(int(offer.price))}"
            what = "it, with what is in it," if item.contains else "it"
            resale = f"{'' if who == offer.who else f'{who} '}buys {what} for {money(fetched)}"
            advice = f"Charge at least {money(fetched)}."
            yield Finding(offer.at, f"{sale}, and {resale}, so a player can make money without end. {advice}")
