"""Buying and selling."""

from collections.abc import Callable

from rushlight.actions.action import Action, Cost, Part, Steps, action
from rushlight.actions.carrying import carried, portion
from rushlight.actions.walking import route, walk
from rushlight.content.text import money
from rushlight.content.things import ItemKind, MonsterKind
from rushlight.rules import coins, hands, items, slots
from rushlight.world.events import Listing, Refusal
from rushlight.world.facts import party_coins
from rushlight.world.perception import known_monsters
from rushlight.world.places import Place
from rushlight.world.run import Run
from rushlight.world.things import Item, some

FINER = ("superior ", "mithral ")


def _prices(run: Run, seller: MonsterKind) -> dict[str, int]:
    gear = {key: it.price for key, it in run.rules.items.items() if it.price is not None} if seller.shop else {}
    return gear | {run.adventure.lot(name).kind: price for name, price in seller.sells.items()}


def _traders(run: Run, room: Place) -> list[MonsterKind]:
    if room is run.room:
        return [it.spec for it in known_monsters(run) if not it.wary and not it.disguised and it.alert != "asleep"]
    return [run.adventure.monsters[placement.kind] for placement in room.spec.people + room.spec.monsters]


def on_sale(run: Run, room: Place | None = None) -> dict[str, int]:
    """Prices by item in a room; by default, here and anywhere else in the party's base."""
    rooms = [room] if room else [*map(run.place, run.adventure.rooms)] if run.at_home else [run.room]
    return {key: price for it in rooms for seller in _traders(run, it) for key, price in _prices(run, seller).items()}


def _find_trader(run: Run, act: Action, deals: Callable[[Place], bool], refusal: str) -> Part:
    if deals(run.room):
        return True
    if not run.at_home or not (path := route(run, deals)):
        raise Refusal(refusal)
    return (yield from walk(run, act, path))


def _ware_row(spec: ItemKind, price: int) -> tuple[str, ...]:
    facts = [spec.damage.text] if spec.damage else [f"AC {spec.ac}"] if spec.ac else []
    facts += [word for word in spec.properties if spec.damage] + [f"{spec.slots} slots"] * (spec.slots > 1)
    return (some(spec, spec.stack) if spec.stack > 1 else spec.name, money(price), ", ".join(facts))


@action("wares", cost=Cost.FREE)
def wares(run: Run, act: Action) -> Steps:
    if not (
        yield from _find_trader(run, act, lambda room: bool(on_sale(run, room)), "Nobody here has anything for sale.")
    ):
        return
    prices = on_sale(run, run.room)
    rows = [_ware_row(run.adventure.items[key], price) for key, price in prices.items() if not key.startswith(FINER)]
    run.events.append(Listing(f"For sale (you have {money(party_coins(run))})", tuple(rows)))
    if len(rows) < len(prices):
        price = money(run.rules.numbers.superior_price)
        run.tell("Any weapon can be had superior for {price}, and metal armor in mithral.", price=price)


@action("buy", cost=Cost.FREE)
def buy(run: Run, act: Action) -> Steps:
    """A price is for a full stack, and part of one costs its share, rounded up."""
    kind = act.text
    if not (yield from _find_trader(run, act, lambda room: kind in on_sale(run, room), "Nobody here sells that.")):
        return
    spec = run.adventure.items[kind]
    number = act.number or spec.stack
    coins.pay(run, price := -(-on_sale(run, run.room)[kind] * number // spec.stack))
    contents = items.roll_lots(run, spec.contains, run.site, run.dice)
    for key, each in [(key, each * number) for key, each in contents] or [(kind, number)]:
        item = items.split(items.create(run.room, key, each, run.site), each)
        if items.share_out(item, act.actor)[1]:
            short = slots.shortfall(act.actor, item.spec, item.count)
            raise Refusal(
                "Nobody has room for {item}: you are {short} short of slots.", item=some(spec, number), short=short
            )
    run.tell("{Actor} buy[s] {item} for {price}.", actor=act.actor, item=some(spec, number), price=money(price))
    if not spec.burns:
        hands.dress(act.actor)


def sale_price(item: Item) -> int:
    """Treasure fetches its value. Gear fetches half its price, less for part of a stack or of a torch."""
    spec, percent = item.spec, item.run.rules.numbers.sale_percent
    if spec.value:
        return spec.value * item.count
    if item.broken or (item.spent and "ammo" in spec.properties):
        return 0
    left, whole = (item.light_left, spec.burns) if spec.burns and not spec.refills else (1, 1)
    return (spec.price or 0) * item.count * percent * left // (100 * spec.stack * whole)


@action("sell", cost=Cost.FREE)
def sell(run: Run, act: Action) -> Steps:
    item = carried(act.thing, "sell")
    if item.is_coin:
        raise Refusal("Money is for buying with.")
    if item.issued:
        raise Refusal("{Item} came with a companion, and is not yours to sell.", item=item)

    def buys(room: Place) -> bool:
        return any(trader.buys or trader.shop for trader in _traders(run, room))

    if not (yield from _find_trader(run, act, buys, "Nobody here is buying.")):
        return
    item = portion(item, act.number)
    if not (price := sale_price(item)):
        raise Refusal("Nobody will pay for {item}.", item=item)
    run.tell("{Actor} sell[s] {item} for {price}.", actor=act.actor, item=item, price=money(price))
    items.use_up(item, item.count)
    coins.receive(act.actor, price)
