"""The hero's turn in a fight: talk, flee, heal, cast, rage or strike."""

from collections.abc import Iterator

from rushlight.dice.expression import Dice
from rushlight.referee.controllers.standing_orders import StandingOrders
from rushlight.rules import hands, rest
from rushlight.rules.light import spare_lights
from rushlight.rules.locks import will_open
from rushlight.rules.reaction import asking_price
from rushlight.rules.spells import affects
from rushlight.rules.targets import likeliest_foe
from rushlight.workshop.bot.player import Player, Stuck
from rushlight.workshop.bot.upkeep import potions
from rushlight.world.action import Action
from rushlight.world.blows import attacks_of
from rushlight.world.creatures import Creature
from rushlight.world.facts import party_coins
from rushlight.world.perception import known_exits, known_monsters
from rushlight.world.run import Run
from rushlight.world.sight import can_see

QUARTERS_LEFT = {"unhurt": 4, "hurt": 3, "badly hurt": 2, "near death": 1}
# Peril is the share of the party's HP, in 100, that fighting to the end looks like costing.
WORTH_A_WORD, HARD, LOSING = 30, 70, 130
MOST_FLIGHTS = 2  # from one room; after that the party stands its ground


def _twice_mean(dice: Dice | None) -> int:
    return sum(dice.bounds) if dice else 2


def _hits_in_20(bonus: int, ac: int) -> int:
    return min(19, max(1, 21 + bonus - ac))


def peril(run: Run, foes: list[Creature]) -> int:
    """Judged by what their kind is known for and how hurt they look, and never by the HP that they have."""
    party = run.standing
    if not party or not foes:
        return 0
    ac, their_ac = sum(map(hands.ac, party)) // len(party), max(foe.spec.ac for foe in foes)
    ours = 0
    for member in party:
        weapon, skill = hands.weapon_in_hand(member), max(member.bonus("str"), member.bonus("dex")) + member.level // 2
        ours += _twice_mean(weapon.spec.damage if weapon else None) * _hits_in_20(skill, their_ac)
    theirs = sum(_twice_mean(it.damage) * _hits_in_20(it.bonus, ac) for foe in foes for it in attacks_of(foe))
    their_hp = sum((2 * (foe.spec.hp or 0) or 7 * foe.spec.hd) * QUARTERS_LEFT[foe.wounds] for foe in foes) // 8 + 1
    thinning = 50 + 50 // len(foes)  # they fall one at a time
    return thinning * their_hp * theirs // (ours * sum(member.hp for member in party))


def _parley(player: Player, foes: list[Creature], danger: int) -> Iterator[Action]:
    run, speaker = player.run, max(foes, key=lambda foe: (foe.leader, foe.spec.hd))
    for courted in (foe for foe in foes if foe.kind in player.courted):
        yield from (
            Action(verb, run.hero, courted) for verb in ("persuade", "lie", "bribe") if verb not in courted.tried
        )
    if not speaker.speaks or danger < WORTH_A_WORD or any(foe.kind in player.quarry for foe in foes):
        return
    if danger < HARD and not (player.may_try("parley", speaker) and player.feels_like(player.caution)):
        return
    affordable = party_coins(run) >= asking_price(run, foes) and "coins" not in player.keeps
    for verb in ("bribe", "persuade") if affordable and danger >= HARD else ("persuade", "lie"):
        if verb not in speaker.tried and len(speaker.tried) < 2:
            yield Action(verb, run.hero, speaker)


def _flight(player: Player) -> Iterator[Action]:
    """Running is worth it only with some way to mend, or from what will not be met again."""
    run, room = player.run, player.run.room
    can_mend = rest.rations(run) or potions(run)
    if player.fled[room] >= MOST_FLIGHTS or not (can_mend or player.fled[room] == 0):
        return
    for doorway in sorted(known_exits(room), key=lambda it: it.way.name != run.came_by):
        free = not doorway.obstacle and (not doorway.latch or will_open(run, doorway.latch, room.key[1]))
        if free and doorway.beyond.visited and doorway.beyond not in player.dangers and doorway.way.back:
            yield Action("flee", run.hero, doorway)


def _scrolls(player: Player, foe: Creature) -> Iterator[Action]:
    run = player.run
    for item in (it for member in run.members for it in member.contents if it.spec.spell):
        spell = run.adventure.spells[item.spec.spell]
        if spell.target == "foe" and affects(spell, foe) and item.kind not in player.keeps:
            yield Action("cast", run.hero, other=foe, text=item.spec.spell)


def _choices(player: Player) -> Iterator[Action]:
    """Best first."""
    run, hero = player.run, player.run.hero
    foes = [foe for foe in known_monsters(run) if foe.is_foe]
    if hero.able and foes:
        if not can_see(hero):
            yield from (Action("light", hero, item, number=1) for item in spare_lights(run)[:1])
        danger, hurt = peril(run, foes), hero.at_half_hp
        yield from _parley(player, foes, danger)
        if danger >= LOSING and (hurt or len(run.standing) < len(run.party) or danger >= 2 * LOSING):
            yield from _flight(player)
        if 3 * hero.hp <= hero.max_hp:
            yield from (Action("drink", hero, item, number=1) for item in potions(run)[:1])
        if danger >= HARD and (foe := likeliest_foe(hero)):
            yield from _scrolls(player, foe)
        # First aid seldom works, so it waits while the foe is still a danger.
        yield from (it for it in StandingOrders(hero).choices() if it.verb != "stabilize" or danger < WORTH_A_WORD)
        yield Action("attack", hero, foes[0])
    yield Action("wait", hero)


def take_turn(player: Player) -> None:
    run, room = player.run, player.run.room
    if not any(map(player.act, _choices(player))):
        raise Stuck("it could do nothing in a fight")
    if run.room is not room:
        player.fled[room] += 1
        player.dangers.add(room)
