"""The hero's turn in a fight: talk, flee, give orders, heal, cast, rage or strike."""

from collections.abc import Iterator

from rushlight.actions.people.swaying import sway_stances
from rushlight.referee.controllers.standing_orders import StandingOrders
from rushlight.rules import rest
from rushlight.rules.light import spare_lights
from rushlight.rules.locks import will_open
from rushlight.rules.ranks import is_engaged, keeps_back
from rushlight.rules.reaction import asking_price
from rushlight.rules.roll_terms import RollOff
from rushlight.rules.spells import affects
from rushlight.rules.targets import likeliest_foe, nearest_foe
from rushlight.workshop.bot import commanding
from rushlight.workshop.bot.peril import HARD, LOSING, WORTH_A_WORD, peril
from rushlight.workshop.bot.player import Player, Stuck
from rushlight.workshop.bot.styles import Tactic
from rushlight.workshop.bot.upkeep import potions
from rushlight.workshop.proof.banes import blows_that_tell
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.facts import party_coins
from rushlight.world.perception import known_exits, known_monsters
from rushlight.world.run import Run
from rushlight.world.sight import can_see

EVEN_ODDS, LONG_ODDS = 0.45, 0.25
MOST_FLIGHTS = 2  # from one room; after that the party stands its ground


def _is_worth_a_turn(act: Action, speaker: Creature) -> bool:
    """By its odds. They matter less while there is nobody within reach to strike."""
    chance = RollOff("reaction", *sway_stances(act.actor.run, act, speaker)).chance
    return chance >= (EVEN_ODDS if is_engaged(act.actor) else LONG_ODDS)


def _parley(player: Player, foes: list[Creature], danger: int) -> Iterator[Action]:
    run, speaker = player.run, max(foes, key=lambda foe: (foe.leader, foe.spec.hd))
    for courted in (foe for foe in foes if foe.kind in player.courted):
        yield from (
            Action(verb, run.hero, courted) for verb in ("persuade", "lie", "bribe") if verb not in courted.tried
        )
    if danger < WORTH_A_WORD or any(foe.kind in player.quarry for foe in foes):
        return
    if "beast" in speaker.spec.tags and danger >= HARD and "ration" not in player.needs and not speaker.tried:
        yield from (Action("throw", run.hero, food, speaker, number=1) for food in rest.rations(run)[:1])
    if not speaker.speaks:
        return
    if danger < HARD and not (player.may_try("parley", speaker) and player.feels_like(player.caution)):
        return
    affordable = party_coins(run) >= asking_price(speaker) and "coins" not in player.keeps
    for verb in ("bribe", "persuade") if affordable and danger >= HARD else ("persuade", "lie"):
        act = Action(verb, run.hero, speaker)
        if verb not in speaker.tried and len(speaker.tried) < 2 and _is_worth_a_turn(act, speaker):
            yield act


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
        spell = run.catalogues[item.site].spells[item.spec.spell]
        if spell.target == "foe" and affects(spell, foe) and item.kind not in player.keeps:
            yield Action("cast", run.hero, other=foe, text=item.spec.spell)


def _is_lost(run: Run, danger: int) -> bool:
    is_shaken = any(it.at_half_hp for it in run.members)
    return (danger >= LOSING and is_shaken) or (danger >= HARD and not run.hero.standing) or danger >= 2 * LOSING


def _doses(player: Player) -> Iterator[Action]:
    """A potion takes only the move, so it is drunk before the next blow can be the last."""
    run = player.run
    for member in run.standing:
        is_low = 3 * member.hp <= member.max_hp and member.able and not member.bidden
        if is_low and player.may_try("dose", member, run.clock):
            yield from (Action("drink", member, item, number=1) for item in potions(run)[:1])


def _own_action(player: Player, foe: Creature, danger: int) -> Iterator[Action]:
    run, hero = player.run, player.run.hero
    if player.uses(Tactic.SUPPLIES) and not can_see(hero):
        yield from (Action("light", hero, item, number=1) for item in spare_lights(run)[:1])
    yield from commanding.heros_answer(player)
    yield from blows_that_tell(foe)
    if player.uses(Tactic.SUPPLIES) and danger >= HARD:
        yield from _scrolls(player, foe)
    yield from commanding.stunts(player, danger)
    for act in StandingOrders(hero).choices():
        is_a_blow = act.verb in ("attack", "shoot", "withdraw", "approach")
        # First aid seldom works, so it waits while the foe is still a danger.
        if is_a_blow or (player.uses(Tactic.SUPPLIES) and (act.verb != "stabilize" or danger < WORTH_A_WORD)):
            yield commanding.with_any_step_back(player, act)
    if run.fight.holding and player.uses(Tactic.ANSWERS):
        yield Action("stand firm", hero)
    elif not run.fight.holding and (not keeps_back(hero) or run.standing == [hero]):
        yield Action("attack", hero, foe)


def _careful_choices(player: Player, foes: list[Creature]) -> Iterator[Action]:
    run = player.run
    danger = peril(run, foes)
    if player.uses(Tactic.FLIGHT) and _is_lost(run, danger):
        yield from _flight(player)
    yield from commanding.orders(player, foes)
    if player.uses(Tactic.SUPPLIES):
        yield from _doses(player)
    if run.hero.able and player.uses(Tactic.TALK) and not any(commanding.heros_answer(player)):
        yield from _parley(player, foes, danger)
    if run.hero.able:
        yield from _own_action(player, likeliest_foe(run.hero) or foes[0], danger)


def _choices(player: Player) -> Iterator[Action]:
    """Best first. With no tactics at all, that is only ever to attack the nearest."""
    run, hero = player.run, player.run.hero
    foes = [foe for foe in known_monsters(run) if foe.is_foe]
    if foes and player.tactics:
        yield from _careful_choices(player, foes)
    elif foes and hero.able:
        yield Action("attack", hero, nearest_foe(hero))
    yield Action("wait", hero)


def take_turn(player: Player) -> None:
    run, room = player.run, player.run.room
    if not any(map(player.act, _choices(player))):
        raise Stuck("it could do nothing in a fight")
    if run.room is not room:
        player.fled[room] += 1
        player.dangers.add(room)
