"""What a ruling can do to a creature. Each is something that the rules could also bring about, so proofs stay true."""

from rushlight.actions.items.baiting import win_over_with_food
from rushlight.actions.rulings.cases import Case
from rushlight.actions.rulings.fates import fate
from rushlight.content.rulings import Outcome
from rushlight.content.values import NEAR
from rushlight.english.text import money
from rushlight.rules import items, monsters, morale
from rushlight.rules.checks import throw_dice
from rushlight.rules.dying import hurt
from rushlight.rules.knowledge import trap_at
from rushlight.rules.pieces import Piece, is_pinned, piece_of
from rushlight.rules.reaction import as_one, notice, provoke
from rushlight.world.creatures import Creature, is_stranger
from rushlight.world.facts import coins_held
from rushlight.world.places import Doorway


def _group(piece: Piece) -> list[Creature]:
    """Nobody, if it has died or run in the meantime."""
    one = piece.thing
    return monsters.group_of(one) if is_stranger(one) and not one.dead and one.is_here and not one.beaten else []


def _lose_track(group: list[Creature]) -> None:
    for one in group:
        one.alert, one.aware, one.distance = "distracted", False, NEAR


@fate("distracted")
def distract(case: Case, piece: Piece, outcome: Outcome) -> None:
    """In a fight that is all of them, or the rest would only point you out."""
    run = piece.thing.run
    _lose_track(run.foes if run.fight.on else [it for it in _group(piece) if it.alert != "asleep"])


def _way_of_a_lure(case: Case) -> Doorway | None:
    """The exit that was named, or else any but the one that the party came by."""
    run = case.act.actor.run
    if case.place and isinstance(case.place.thing, Doorway):
        ways = [case.place.thing]
    else:
        ways = [it for it in run.room.doorways.values() if it.way.name != run.came_by]
    return next((it for it in ways if morale.can_pass(it) and not it.beyond.spec.safe), None)


def _keeps_its_post(case: Case, creature: Creature) -> bool:
    """It has a part to play here, or nothing else in the rules could move it, as proofs take for granted."""
    can_be_moved = morale.can_give_up(creature) or "pursues" in creature.spec.tags
    return not can_be_moved or is_pinned(piece_of(creature, case.act.actor))


@fate("lured")
def lure(case: Case, piece: Piece, outcome: Outcome) -> None:
    """Those who must stay only look that way."""
    run, group, way = piece.thing.run, _group(piece), _way_of_a_lure(case)
    if not group:
        return
    _lose_track(group)
    if way is None or any(_keeps_its_post(case, it) or not monsters.may_go(it, way.beyond) for it in group):
        run.tell("{Who} peer[s] that way, with {its} back to you, but go[es] no further.", who=as_one(group))
        return
    run.tell("{Who} go[es] off {way} to see.", "good", who=as_one(group), way=morale.whither(way))
    for one in group:
        monsters.send(one, monsters.stock(way.beyond))


@fate("trapped")
def catch_in_a_trap(case: Case, piece: Piece, outcome: Outcome) -> None:
    """It takes the trap's harm. What else the trap does was written for the party."""
    run, victim = piece.thing.run, case.victim
    snare = trap_at(run, case.place.thing) if case.place else None
    if victim and snare and snare.spec.damage:
        damage = throw_dice("damage", "damage", case.act.actor, snare.spec.damage, at_foe=True)
        run.tell("{Who} take[s] {damage} damage.", who=victim, damage=damage)
        hurt(victim, damage, snare.noun.text, snare.spec.type)
    if snare and not snare.spec.do:
        snare.go_off()


@fate("captive", "routed")
def overcome(case: Case, piece: Piece, outcome: Outcome) -> None:
    if _group(piece) and isinstance(one := piece.thing, Creature) and morale.can_give_up(one):
        one.alert, one.aware = "alert", True
        morale.rout(one, is_caught=outcome.target == "captive")
    elif group := _group(piece):
        provoke(group[0])


@fate("provoked")
def anger(case: Case, piece: Piece, outcome: Outcome) -> None:
    if group := _group(piece):
        provoke(group[0])
        notice(piece.thing.run, group)


@fate("stirred")
def stir(case: Case, piece: Piece, outcome: Outcome) -> None:
    """They notice the party. Beyond an exit, they are put on their guard."""
    if isinstance(piece.thing, Doorway):
        for one in monsters.stock(piece.thing.beyond).monsters:
            one.alert = "alert"
    else:
        notice(piece.thing.run, _group(piece))


@fate("diverted")
def divert(case: Case, piece: Piece, outcome: Outcome) -> None:
    """Whoever is on watch beyond an exit, if anyone is. The party is not told."""
    if isinstance(piece.thing, Doorway):
        beyond = monsters.stock(piece.thing.beyond).monsters
        _lose_track([it for it in beyond if it.wary and it.alert == "alert" and not it.lurking and not it.disguised])


@fate("fed")
def feed(case: Case, piece: Piece, outcome: Outcome) -> None:
    if (group := _group(piece)) and "beast" in piece.traits:
        win_over_with_food(group[0])


@fate("in cover")
def take_cover(case: Case, piece: Piece, outcome: Outcome) -> None:
    if isinstance(piece.thing, Creature) and piece.thing.run.fight.on:
        piece.thing.covered = True


@fate("hidden")
def hide(case: Case, piece: Piece, outcome: Outcome) -> None:
    piece.thing.run.hiding = not piece.thing.run.fight.on


@fate("spared")
def spare(case: Case, piece: Piece, outcome: Outcome) -> None:
    """The victor takes the party's coins, and stops minding it."""
    run, victor = piece.thing.run, case.victim
    if victor is None:
        return
    before = coins_held(victor)
    for heap in [item for member in run.members for item in member.contents if item.is_coin]:
        if not is_pinned(piece_of(heap, case.act.actor)):
            items.move(heap, victor)
    if ransom := coins_held(victor) - before:
        run.tell("{Who} take[s] {ransom} from you.", "bad", who=victor, ransom=money(ransom))
    _lose_track(run.foes or [victor])
