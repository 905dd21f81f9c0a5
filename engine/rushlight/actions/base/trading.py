"""Buying and selling."""

from rushlight.actions.handler import Cost, Steps, action
from rushlight.actions.items.first_steps import carried, portion, put_out_of_use, try_on
from rushlight.actions.movement.auto_walk import run_errand
from rushlight.content.catalogue import MOST_APART
from rushlight.content.things import ItemKind
from rushlight.english.text import counted, listing, money, words
from rushlight.rules import coins, items, light, shelf, slots
from rushlight.rules.trade import on_sale, price_of, sale_price, traders
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.events import Listing, Refusal
from rushlight.world.items import Item, site_of_item, some
from rushlight.world.places import Place
from rushlight.world.run import Run
from rushlight.world.wording import wording

FINER = ("superior ", "mithral ")
SHORT_LIST, MOST_SOLD_SHOWN = 15, 6


def _ware_name(spec: ItemKind) -> str:
    return some(spec, spec.stack) if spec.stack > 1 else spec.name


def _ware_row(spec: ItemKind, price: int) -> tuple[str, ...]:
    facts = [spec.damage.text, *spec.properties] if spec.damage else [f"AC {spec.ac}"] if spec.ac else []
    if spec.slots > 1:
        facts.append(f"{spec.slots} slots")
    return _ware_name(spec), money(price), ", ".join(facts) or " ".join(it.text for it in spec.text if not it.if_)


def _shelf(spec: ItemKind) -> str:
    if spec.ac or spec.ac_bonus:
        return "armor"
    if spec.damage:
        return "weapons"
    return "ammo" if spec.repairs or "ammo" in spec.properties else "gear"


def _price_on_the_shelf(item: Item) -> int:
    """The party buys back at the price that it was paid."""
    return shelf.shelf_of(item.run).prices.get(item.id) or sale_price(item)


def _show_the_shelf(run: Run, asked: str) -> None:
    if not run.at_home:
        return
    new, everything = shelf.shelf_of(run).new_stock, shelf.shelf_of(run).contents
    rows = tuple((it.label, money(_price_on_the_shelf(it)), wording(run, it.text, it.site, it)) for it in new)
    if rows:
        run.events.append(Listing("One of each, until the next delivery", rows))
    sold = [f"{it.label} {money(_price_on_the_shelf(it))}" for it in reversed(everything) if it not in new]
    shown = sold if "sold" in words(asked) else sold[:MOST_SOLD_SHOWN]
    if shown:
        more = f", and {len(sold) - len(shown)} more (wares sold)" * (sold != shown)
        run.tell("You could buy back: {things}.", things=", ".join(shown) + more)


def _has_a_buyer(run: Run, room: Place) -> bool:
    return any(trader.buys or trader.shop for trader in traders(run, room))


def _buy_from_the_shelf(run: Run, act: Action, item: Item) -> Steps:
    if not (yield from run_errand(run, act, lambda room: _has_a_buyer(run, room), "Nobody here sells that.")):
        return
    item = items.split(item, act.number or item.count)
    price, label = _price_on_the_shelf(item), item.label
    coins.pay(run, price)
    shelf.take_off_the_list(item)
    if items.share_out(item, act.actor)[1]:
        raise Refusal("Nobody has room for {item}. Sell or drop something first.", item=label)
    run.tell("{Actor} buy[s] {item} for {price}.", actor=act.actor, item=label, price=money(price))


@action("wares", cost=Cost.FREE)
def wares(run: Run, act: Action) -> Steps:
    """A short list, or one shelf, is shown in full. A long one has a line to a shelf."""
    if not (
        yield from run_errand(run, act, lambda room: bool(on_sale(run, room)), "Nobody here has anything for sale.")
    ):
        return
    prices = on_sale(run, run.room)
    plain = [(run.adventure.items[key], price) for key, price in prices.items() if not key.startswith(FINER)]
    shelves: dict[str, list[str]] = {}
    for spec, price in plain:
        shelves.setdefault(_shelf(spec), []).append(f"{_ware_name(spec)} {money(price)}")
    asked = next((name for name in shelves for word in words(act.text) if name.startswith(word[:4])), "")
    title = f"For sale (you have {money(coins.means(run))})"
    if asked or len(plain) <= SHORT_LIST:
        rows = tuple(_ware_row(spec, price) for spec, price in plain if asked in ("", _shelf(spec)))
        run.events.append(Listing(title, rows))
    else:
        run.events.append(Listing(title, tuple((name, ", ".join(stock)) for name, stock in shelves.items())))
        run.tell("(For what they do, type wares with {shelves}.)", "aside", shelves=listing([*shelves], "or"))
    superior, mithral = (any(key.startswith(word) for key in prices) for word in FINER)
    finer = [f"Any weapon can be had superior for {money(run.rules.numbers.superior_price)}"] if superior else []
    finer += ["metal armor in mithral" if superior else "Metal armor can be had in mithral"] if mithral else []
    _show_the_shelf(run, act.text)
    if finer and asked in ("", "weapons", "armor"):
        run.tell("{finer}.", finer=", and ".join(finer))


def _deliver(run: Run, buyer: Creature, kind: str, number: int) -> list[Creature]:
    """Pack a purchase, and say who has some of it."""
    item = items.lay_out(run, kind, number, run.site)
    spec = item.spec
    taken, left = items.share_out(item, buyer)
    if left:
        short = counted(slots.shortfall(buyer, spec, left), "more slot")
        template = "{Buyer} would need {short} for {item}. Sell or drop something first."
        raise Refusal(template, buyer=buyer, short=short, item=some(spec, number))
    return [bearer for bearer, _ in taken]


@action("buy", cost=Cost.FREE)
def buy(run: Run, act: Action) -> Steps:
    """A price is for a full stack, and part of one costs its share, rounded up."""
    kind, buyer = act.text, act.actor
    if kind in run.base.buildings and kind not in on_sale(run):
        yield Action("buildings", buyer, text=kind)
        return
    if kind in shelf.on_the_shelf(run) and kind not in on_sale(run):
        yield from _buy_from_the_shelf(run, act, shelf.on_the_shelf(run)[kind])
        return
    if not (yield from run_errand(run, act, lambda room: kind in on_sale(run, room), "Nobody here sells that.")):
        return
    spec = run.adventure.items[kind]
    number = act.number or spec.stack
    if spec.never_stacks and number > MOST_APART:
        raise Refusal("Nobody has so many to sell.")
    items.identify(run, site_of_item(run, kind, run.site), kind)  # it is sold by its true name
    price = price_of(run, kind, number, on_sale(run, run.room))
    coins.pay(run, price)
    lots = [(part, each * number) for part, each in items.roll_lots(run, spec.kit, run.site, run.dice)]
    bearers = [bearer for lot in lots or items.stacks_of(spec, kind, number) for bearer in _deliver(run, buyer, *lot)]
    run.tell("{Actor} buy[s] {item} for {price}.", actor=buyer, item=some(spec, number), price=money(price))
    if helpers := [member.noun.text for member in run.members if member in bearers and member is not buyer]:
        run.tell("(What {actor} can't carry goes to {helpers}.)", "aside", actor=buyer, helpers=listing(helpers))
    for bearer in dict.fromkeys(bearers):
        try_on(bearer, kind)
    if needs := _still_needs(run, spec):
        run.tell("(It is no use without {needs}.)", "aside", needs=needs)


def _still_needs(run: Run, spec: ItemKind) -> str:
    if spec.refills and not items.party_item(run, "oil"):
        return "a flask of oil"
    lots = [lot.kind for lot in items.party_items(run, "ammo")]
    return spec.ammo if run.applies("ammo") and spec.ammo not in lots else ""


@action("sell", cost=Cost.FREE)
def sell(run: Run, act: Action) -> Steps:
    item = carried(act.thing, "sell")
    if item.is_coin:
        raise Refusal("Money is for buying with.")
    if item.items:
        raise Refusal("{Item} would have to be emptied first.", item=item)
    if item.issued_to == items.NOBODY:
        raise Refusal("Nobody will buy what a dead companion set out with.")
    if item.issued_to:
        raise Refusal("{Item} came with a companion, and [is] not yours to sell.", item=item)

    if not (yield from run_errand(run, act, lambda room: _has_a_buyer(run, room), "Nobody here is buying.")):
        return
    item = portion(item, act.number)
    if not (price := sale_price(item)):
        raise Refusal("Nobody will pay for {item}.", item=item)
    owner, was_held = item.bearer, item.use == "held"
    item = put_out_of_use(act.actor, item, aloud=True)
    if was_held:
        run.tell("({Who} had {item} in hand.)", "aside", who=owner, item=item)
    run.tell("{Actor} sell[s] {item} for {price}.", actor=act.actor, item=item, price=money(price))
    if item.fresh and not run.at_home:
        run.haul += price  # treasure still counts, once, if its price is brought home
    if run.at_home and (item.site not in ("", run.home) or item.kind not in on_sale(run)):
        shelf.keep(light.douse(item) if item.burns_until else item)
    else:
        items.use_up(item, item.count)
    coins.receive(act.actor, price)
