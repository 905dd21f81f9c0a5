"""Finds the wares that can be sold for more than they cost, which makes money without end."""

from collections.abc import Iterator

from rushlight.content.adventure import Adventure
from rushlight.content.things import ItemKind, MonsterKind
from rushlight.english.text import money, the
from rushlight.workshop.proof.explain.finding import Finding


def _fetches(adventure: Adventure, item: ItemKind, number: int) -> float:
    """What so many new ones sell for, with all that is in them. Coins are worth what they say."""
    own = item.value or (item.price or 0) * adventure.rules.numbers.sale_percent / (100 * item.stack)
    inside = (adventure.lot(lot) for lot in item.contains)
    contents = sum(_fetches(adventure, adventure.items[lot.kind], lot.number.bounds[0]) for lot in inside)
    return number * (contents if item.kit else own + contents)


def _called(trader: MonsterKind) -> str:
    return trader.name if trader.proper else the(trader.name)


def bargains(adventure: Adventure) -> Iterator[Finding]:
    traders = {key: it for key, it in adventure.monsters.items() if it.sells or it.shop or it.buys}
    buyers = [it for it in traders.values() if it.buys or it.shop]
    for key, seller in traders.items() if buyers else ():
        for kind, price in adventure.wares(seller).items():
            item = adventure.items[kind]
            if (fetched := int(_fetches(adventure, item, item.stack))) <= price:
                continue
            buyer = "buys it" if seller in buyers else f"{_called(buyers[0])} buys it"
            deal = f"{_called(seller)} sells {the(item.name)} for {money(price)}, and {buyer} for {money(fetched)}"
            section = "people" if key in adventure.file.people else "monsters"
            at = (section, key, "sells", kind) if kind in seller.sells else ("items", kind)
            yield Finding(at, f"{deal}, so a player can make money without end. Charge at least {money(fetched)}.")
