"""What the bot does at a campaign's base: selling, training, hiring, equipping and building."""

from rushlight.actions.base.building import can_be_built
from rushlight.content.effects import Script, all_steps
from rushlight.rules import coins, experience, hands, threats
from rushlight.rules.board import is_generated
from rushlight.rules.trade import on_sale, sale_price
from rushlight.workshop.bot.player import Player
from rushlight.workshop.bot.upkeep import potions
from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.places import Site
from rushlight.world.run import Run

RESERVE = 1500  # copper, for the next journey's supplies
POTIONS_WANTED = 2
FEW_DAYS = 7  # left to a threat, when the bot will pay to put it off


def threats_eased_by(run: Run, script: Script) -> set[str]:
    added = (it for step in all_steps(script) for it in (step.value_of("add") or {}).items())
    return {name for name, amount in added if name in run.base.threats and amount.sign > 0}


def _can_spare(run: Run, price: int) -> bool:
    return coins.means(run) >= price + RESERVE


def _is_of_no_use(item: Item) -> bool:
    """The bot cannot work out what a magic item does, so it sells them all."""
    if item.is_coin or item.use or item.spec.drink or (item.spec.spell and not item.site):
        return False
    return bool(item.spec.value or item.site not in ("", item.run.home) or item.spec.ac or item.is_makeshift)


def _sell_and_drop(player: Player) -> None:
    run = player.run
    for member, item in [(one, it) for one in run.members for it in one.contents if _is_of_no_use(it)]:
        is_written = item.site in run.ventures and not is_generated(item.site)
        if is_written and not run.get(Site, item.site).outcome:
            continue  # it may be needed there
        if not (sale_price(item) and player.do("sell", item)):
            player.do("drop", item, member)


def _see_to_the_dead(player: Player) -> None:
    for body in [it for it in player.run.bodies if not it.buried]:
        player.do("bury", body)


def _hire(player: Player) -> None:
    """A healer if there is none, and then the toughest."""
    run = player.run
    for _ in range(run.rules.numbers.most_companions + 1 - len(run.party)):
        lacks_prayers = not any(it.hero_class.casts == "prayer" for it in run.members)
        waiting: list[Creature] = [run.ledger[key] for key in run.recruits]
        if waiting:
            player.do(
                "hire", max(waiting, key=lambda it: (lacks_prayers and it.hero_class.casts == "prayer", it.max_hp))
            )


def _armor_for(member: Creature) -> str:
    """The best that can be afforded and swum in."""
    run, worn = member.run, hands.armor_worn(member)
    wares = ((key, run.adventure.items[key], price) for key, price in on_sale(run).items())
    better = [
        (spec.ac, -price, key)
        for key, spec, price in wares
        if spec.ac > (worn.spec.ac if worn else 0) and "no dex" not in spec.properties and _can_spare(run, 2 * price)
    ]
    return max(better)[2] if better else ""


def _equip(player: Player) -> None:
    run = player.run
    for member in run.members:
        if (kind := _armor_for(member)) and player.do("buy", by=member, text=kind):
            for bought in [it for it in member.contents if it.kind == kind and not it.use][:1]:
                player.do("wear", bought, member)
    price = on_sale(run).get("healing potion", 0)
    for _ in range(POTIONS_WANTED - sum(it.count for it in potions(run))):
        if price and _can_spare(run, 2 * price):
            player.do("buy", text="healing potion")


def put_off_the_worst(player: Player) -> None:
    run = player.run
    while pressing := {key: days for key, days in threats.pressing(run).items() if days <= FEW_DAYS}:
        worst = min(pressing, key=pressing.__getitem__)
        helps = [key for key, it in can_be_built(run).items() if worst in threats_eased_by(run, it.do)]
        affordable = [key for key in helps if _can_spare(run, run.base.buildings[key].cost)]
        if not affordable or not player.do(
            "buildings", text=min(affordable, key=lambda it: run.base.buildings[it].cost)
        ):
            return


def _build(player: Player) -> None:
    """The cheapest first."""
    run = player.run
    for key, building in sorted(can_be_built(run).items(), key=lambda it: it[1].cost):
        if not building.repeat and _can_spare(run, building.cost):
            player.do("buildings", text=key)


def keep_house(player: Player) -> None:
    run = player.run
    while run.conversation.offered and player.do("choose", text=run.conversation.offered[0]):
        pass
    _sell_and_drop(player)
    while any(map(experience.can_level, run.members)) and player.do("level up"):
        pass
    _see_to_the_dead(player)
    _hire(player)
    put_off_the_worst(player)
    _equip(player)
    _build(player)
    player.do("deposit", text="all")


def load_up(player: Player) -> None:
    """In camp: what is for the base before what is for sale."""
    for item in sorted(
        player.run.room.contents, key=lambda it: (bool(it.spec.value), -it.spec.value // max(1, it.spec.slots))
    ):
        player.do("take", item, number=item.count)
