"""Builds an adventure's puzzle: how things stand at the start, everything that a party can do, and how it ends."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from rushlight.content.adventure import Adventure, creature_names
from rushlight.content.dungeon import Cast
from rushlight.content.effects import Placement
from rushlight.content.quantities import SHOWN
from rushlight.content.things import ItemKind, MonsterKind
from rushlight.content.values import parse_money
from rushlight.content.ways import ON_AN_ITEM
from rushlight.content.whereabouts import kinds_of
from rushlight.english.text import duration
from rushlight.rules.hands import is_wearable
from rushlight.script.candidates import candidates_among
from rushlight.script.logic import ALWAYS, ROOM, Change, Fact, Is, Need, Ops, both, unless, when
from rushlight.script.model_facts import FELLED, GLOW, LIGHT, TALKING, Pile, each_round, lasting, own_counter
from rushlight.workshop.proof.model.creature_moves import CreatureMoves
from rushlight.workshop.proof.model.hopeful_moves import add_hopeful_moves
from rushlight.workshop.proof.model.item_moves import ItemMoves
from rushlight.workshop.proof.model.long_shots import NO_COMMAND, LongShots, creatures_led_about
from rushlight.workshop.proof.model.moves import SEARCH, Budget, Deed, Move, Trial, Values
from rushlight.workshop.proof.model.occasion import OccasionInModel, Onlookers
from rushlight.workshop.proof.model.outline import Outline, outline_of
from rushlight.workshop.proof.model.phrasing import NOTHING
from rushlight.workshop.proof.model.piles_and_groups import COINS, FLINT, TORCH
from rushlight.workshop.proof.model.room_moves import RoomMoves
from rushlight.workshop.proof.model.scripted_moves import ScriptedMoves
from rushlight.workshop.proof.model.scripts import Scripts
from rushlight.workshop.proof.model.triggers import Thwart, Triggered
from rushlight.workshop.proof.route import wait_command


class WayToEnd(NamedTuple):
    """A way for an ending to come."""

    ending: int
    need: Need
    wins: bool


@dataclass
class Puzzle:
    adventure: Adventure
    scripts: Scripts
    start: Values
    opening: Move  # coming into the first room
    moves: list[Move]
    ends: list[WayToEnd]  # in the order that they are asked
    thwarted: dict[Fact, Thwart]
    darkness_matters: bool


def _stock_the_rooms(scripts: Scripts) -> list[Ops]:
    """Make known each pile and group that is there from the start, and give the changes that put it there."""
    stocking = []
    for key, room in scripts.adventure.rooms.items():
        for index, lot in enumerate(room.items):
            stocking.append(scripts.leave(Pile(key, "", lot), ("rooms", key, "items", index)))
        for name, feature in scripts.features(key).items():
            for lot in feature.contains or ():
                stocking.append(scripts.leave(Pile(key, name, lot), (*scripts.feature_at(key, name), "contains")))
        for field, placements in (("monsters", room.monsters), ("people", room.people)):
            for index, placement in enumerate(placements):
                group = scripts.group(placement, key, spawned=False, at=("rooms", key, field, index))
                stocking.append(scripts.birth(group))
    for kind, item in scripts.adventure.items.items():
        if item.is_container:
            stocking += [scripts.leave(Pile(ON_AN_ITEM, kind, lot), ("items", kind)) for lot in item.contains]
    cast = scripts.adventure.file.party or Cast()
    for placement in (Placement(kind=kind, follows=True, attitude="friendly") for kind in cast.companions or ()):
        stocking.append(scripts.birth(scripts.group(placement, scripts.adventure.start, spawned=False)))
    return stocking


def _ordinary_moves(scripts: Scripts, outline: Outline, among: Collection[str]) -> Triggered:
    """Those of some rooms, and those that can be made anywhere."""
    adventure = scripts.adventure
    parted_with = {scripts.amounts(lot)[0] for lot in outline.removed | {lot for lot, _ in outline.put_down}}
    lacks_light = adventure.file.party is not None and not all(map(_outfit(scripts).get, (TORCH, FLINT)))
    may_lose_light = TORCH in parted_with or FLINT in parted_with or lacks_light
    moves = Triggered(scripts, darkness_matters=may_lose_light or outline.asks_about_darkness)
    items, rooms = ItemMoves(moves), RoomMoves(moves)
    items.add_torch(may_lose_light)
    for kind, piles in list(scripts.piles.items()):
        for pile in [it for it in piles if it.room in among or it.room not in adventure.rooms]:
            items.add_take(kind, pile)
    for kind, room in dict.fromkeys((adventure.lot(lot).kind, room) for lot, room in outline.put_down):
        items.add_drop(kind, room)
    for name, holder in outline.put_in:
        for kind in scripts.kinds_of(name):
            items.add_put(kind, holder)
    for kind in dict.fromkeys(adventure.lot(lot).kind for lot, _ in outline.put_down):
        for holder in outline.shelves:
            items.add_put(kind, holder)
    for group in [it for it in scripts.groups.values() if it.room in among or scripts.roams(it)]:
        CreatureMoves(moves, group).add()
        if scripts.may_follow(group) and not outline.wanted_elsewhere.isdisjoint(creature_names(group.placement)):
            CreatureMoves(moves, group).add_orders()
    for room in among:
        scripts.arrival(room)
        rooms.add(room)
    for kind in adventure.items:
        items.add_uses(kind, is_asked_about=kind in outline.in_use)
    for name, feature in adventure.file.scenery.items():
        ScriptedMoves(moves).add("", moves.feature("", name, feature))
    ScriptedMoves(moves).add("", scripts.whole)
    _add_choices(moves)
    _add_timers(moves)
    _add_rhythms(moves)
    _add_waits_for_the_dark(moves)
    return moves


def _add_choices(moves: Triggered) -> None:
    """They are typed as they are worded. The solver does not mind whether the speaker is still there."""
    adventure, scripts = moves.adventure, moves.scripts
    for name, node in adventure.file.conversations.items():
        for label, entries in node.choices.items():
            said = " ".join(it for entry in entries for it in entry.with_)
            occasion = OccasionInModel(adventure, Onlookers([]), "choose", text=said)
            deed, at = Deed(SHOWN.sub("", label), "choose", name, label), ("conversations", name, "choices", label)
            unanswered: Need = Is(TALKING, "=", name)
            for candidate in candidates_among(occasion, NOTHING, entries, f"{name}/{label}"):
                fits, ops = scripts.answer(candidate, occasion, "")
                moves.add(Move("", deed, both(unanswered, fits), ops, at, rounds=0))
                unanswered = both(unanswered, unless(fits))


def _add_timers(moves: Triggered) -> None:
    for name, timer in moves.adventure.file.timers.items():
        running = ("timer", name)
        stopping: Ops = () if timer.repeat else (Change(running, 0),)
        ops = stopping + moves.scripts.script(timer.do, "")
        deed = Deed(f"wait {duration(timer.after)}", "wait", name)
        moves.add(Move("", deed, Is(running), ops, ("timers", name), SEARCH, timer.after, timed=True))


def _add_rhythms(moves: Triggered) -> None:
    scripts = moves.scripts
    for name in list(scripts.rhythms):
        ticking, sure, at = each_round(name), lasting(name), ("conditions", name, "each_round")
        script = scripts.script(moves.adventure.conditions[name].each_round, "")
        ops = when(Is(("granted", name)), script, (Change(ticking, 0),))
        moves.add(Move("", Deed(wait_command(1), "wait", ticking[1]), Is(ticking), ops, at, SEARCH, timed=True))
        if rounds := scripts.lasts[name]:
            deed = Deed(wait_command(rounds), "wait", sure[1])
            moves.add(Move("", deed, Is(sure), (Change(sure, 0),), at[:2], SEARCH, rounds, timed=True))


def _add_waits_for_the_dark(moves: Triggered) -> None:
    """Only time ends a magic light."""
    for rounds, is_glowing in moves.scripts.glows.items() if moves.darkness_matters else ():
        fading = (Change(GLOW, 0), Change(is_glowing, 0))
        moves.add(Move("", Deed(wait_command(rounds), "wait"), Is(is_glowing), fading, (), SEARCH, rounds))


def _after(changes: list[Ops], before: Values) -> Values:
    trial = Trial(Move("", NO_COMMAND, ALWAYS, ()), "", {}, before)
    for ops in changes:
        trial.run(ops)
    return before | trial.changes


def _outfit(scripts: Scripts) -> Values:
    """What every ready-made hero starts with, or the adventure's own, as the adventure has changed it."""
    adventure = scripts.adventure
    cast = adventure.file.party or Cast()
    outfits = [
        _after([scripts.gain(lot) for lot in hero.gear], {COINS: sum(map(parse_money, hero.coins))})
        for hero in ([cast.hero] if cast.hero else adventure.rules.file.heroes.values())
    ]
    outfit = {fact: min(outfit.get(fact, 0) for outfit in outfits) for fact in (outfits[0] if outfits else ())}
    outfit |= {scripts.amounts(f"1 {kind}")[0]: 0 for name in cast.without for kind in kinds_of(adventure, name)}
    kinds = (adventure.lot(lot).kind for lot in cast.gear)
    outfit |= {("worn", kind): 1 for kind in kinds if is_wearable(adventure.items[kind])}
    return _after([scripts.gain(lot) for lot in cast.gear], outfit)


def _start(scripts: Scripts, stocking: list[Ops], traits: Collection[str]) -> Values:
    adventure = scripts.adventure
    start = _after(stocking, _outfit(scripts))
    start |= {("party", trait): 1 for trait in traits}
    start |= {("timer", name): 1 for name, timer in adventure.file.timers.items() if timer.running}
    kinds: dict[str, ItemKind | MonsterKind] = {**adventure.items, **adventure.monsters}
    for kind, spec in kinds.items():
        start |= {own_counter(adventure, kind, name): dice.bounds[0] for name, dice in spec.own_counters.items()}
    start[LIGHT] = int("light" in adventure.rules.off)
    for key, door in adventure.doors.items():
        has_a_lock = bool(door.spec.key) or door.spec.pick is not None or door.spec.force is not None
        start["open", key] = int(door.starts == "open")
        start["unlocked", key] = int(door.starts == "open" or not has_a_lock)
        start["unbarred", key] = int(door.starts != "barred")
    return {fact: value for fact, value in start.items() if value}


def _ways_to_end(scripts: Scripts) -> list[WayToEnd]:
    """An `end` effect comes first, then the death of the party, and then each `when` in its order."""
    endings = list(enumerate(scripts.adventure.file.endings))
    by_effect = [WayToEnd(index, Is(("end", it.id)), bool(it.win)) for index, it in endings if it.id]
    by_condition = [WayToEnd(index, scripts.need(it.when, ""), bool(it.win)) for index, it in endings if it.when]
    return [*by_effect, WayToEnd(len(endings), Is(FELLED), wins=False), *by_condition]


def build_puzzle(
    adventure: Adventure,
    budget: Budget,
    traits: Collection[str] | None = None,
    long_shots: bool = False,
    gifted: bool = False,
    hopeful: bool = False,
) -> Puzzle:
    """`traits` are the party's classes, cultures and races, if known. A `gifted` party has the best of bonuses.

    A `hopeful` puzzle is for the guided search, and has the moves of `hopeful_moves.py` too.
    """
    outline = outline_of(adventure)
    led_about = creatures_led_about(adventure) if long_shots else set()
    scripts = Scripts(adventure, budget, outline.sent | led_about, gifted)
    scripts.guesses |= dict.fromkeys(outline.guesses)
    scripts.is_hopeful = hopeful
    stocking = _stock_the_rooms(scripts)
    # A script may leave a pile or a creature that those before it should have known of, and then all is read again.
    _ordinary_moves(scripts, outline, outline.fruitful)
    while True:
        scripts.begin()
        moves = _ordinary_moves(scripts, outline, adventure.rooms)
        if hopeful:
            add_hopeful_moves(moves)
        entering = (Change(ROOM, adventure.start), *scripts.arrival(adventure.start))
        opening = Move(adventure.start, NO_COMMAND, ALWAYS, entering, rounds=0)
        ends = _ways_to_end(scripts)
        if long_shots:
            shots = LongShots(moves, opening, traits, led_about)
            shots.add()
            opening.ops = shots.first_impressions(end.need for end in ends if not end.wins) + opening.ops
            ends = [end if end.wins else end._replace(need=shots.unless_averted(end.need)) for end in ends]
        if not scripts.discoveries:
            break
    start = _start(scripts, stocking, traits or ())
    return Puzzle(adventure, scripts, start, opening, moves.moves, ends, moves.thwarted, moves.darkness_matters)
