"""Random rulings, in every room of every adventure, leave alone all that its puzzles depend on.

What a puzzle depends on is worked out here from the adventure as written, and not by the engine's own pins.
RUSHLIGHT_THOROUGH=1 plays twenty seeds in place of one, and twice as long.
"""

import re
from collections import Counter

import pytest

from rushlight import Game
from rushlight.actions.rulings import ruling
from rushlight.actions.rulings.cases import case_for
from rushlight.content.verbs import verb_called
from rushlight.content.walking import walk
from rushlight.dice.stream import Stream, pick
from rushlight.dungeons.generate import generate
from rushlight.loading import build_adventure, load_adventure, load_ruleset
from rushlight.world.action import Action
from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.perception import in_view
from rushlight.world.places import Backdrop, Doorway, Fixture, Flag, Latch, Snare
from rushlight.world.sight import can_see
from rushlight.world.wording import wording
from tests.saves.runs import THOROUGH
from tests.table import hero_sheet

ADVENTURES = ["lamplighter", "eelmoot", "orrery", "colony", "generated 1", "generated 2"]
SEEDS = range(20 if THOROUGH else 1)
ACTIONS_PER_ROOM = 30 if THOROUGH else 15
GEAR = ["dagger", "2 torches", "flint and steel", "rope", "2 oil", "rations", "crowbar"]
PARTS = ("on", "hides", "closed", "key", "pick", "force", "barred", "trap", "read", "lore", "hidden", "water")
HARMLESS_MARKS = (None, "oiled", "covered")
HARMS = {"say", "damage", "heal", "grant", "cure", "noise", "light", "do"}  # all else that a trap does is plot


def phrases_in(data, keys, is_under_one=False):
    """Every text under any of some keys, at any depth."""
    if isinstance(data, dict):
        return [it for key, value in data.items() for it in phrases_in(value, keys, key in keys)]
    if isinstance(data, list | tuple):
        return [it for value in data for it in phrases_in(value, keys, is_under_one)]
    return [data.lower()] if is_under_one and isinstance(data, str) else []


class Puzzles:
    """What an adventure's puzzles depend on."""

    def __init__(self, adventure):
        self.adventure = adventure
        self.named = set(phrases_in(adventure.data, {"with", "sign"}))
        self.asked = " | ".join(phrases_in(adventure.data, {"with", "key", "if", "when"}))
        self.cast = self.asked + " | ".join(["", *phrases_in(adventure.data, {"who", "kill", "remove", "wake"})])

    def need_feature(self, key, feature):
        has_a_part = any(getattr(feature, part) for part in PARTS) or feature.contains is not None
        return has_a_part or not self.named.isdisjoint((key, feature.id))

    def ask_for(self, kind):
        return bool(
            re.search(
                rf"(^|\| |carrying |wearing |lying |\d )\"?{re.escape(kind)}(e?s)?\"?($| \|| and| or)", self.asked
            )
        )

    def need_creature(self, creature):
        is_named = any(re.search(rf"\b{re.escape(name.lower())}\b", self.cast) for name in creature.written_as if name)
        return is_named or bool(creature.spec.on or creature.spec.topics)

    def need_trap(self, trap):
        return any(effect.key not in HARMS for _, step in walk(trap) for effect in getattr(step, "effects", ()))

    def state(self, run):
        """All of it that differs from the adventure as written."""
        facts = {}
        for record in list(run.ledger.values()):
            match record:
                case Flag() | Latch():
                    facts[record.id] = dict(record.written())
                case Doorway():
                    facts[record.id] = record.found
                case Snare():
                    facts[record.id] = record.state == "sprung" and self.need_trap(record.spec)
                case Fixture():
                    facts[record.id] = (record.revealed or record.found) and (record.revealed, record.found)
                case Creature() if record.kind and record.room and self.need_creature(record):
                    facts[record.id] = record.room
        for key, mark in run.room.marks.items():
            fixture = run.room.fixtures.get(key)
            if key in self.named or (fixture and self.need_feature(key, fixture.spec)):
                facts[key] = mark not in HARMLESS_MARKS
        return facts

    def stock(self, run):
        """The adventure's own items by where they are, and each other kind that it asks for and the party has."""
        there_are = Counter()
        for item in [it for it in run.ledger.values() if type(it) is Item and it.count]:
            if item.site:
                there_are[item.kind, whereabouts(item)] += item.count
            elif item.holder in run.party and self.ask_for(item.kind):
                there_are[item.kind, "carried"] = 1
        return there_are


def whereabouts(item):
    """A stranger's things count as the room's, since one that falls or gives up drops them by the ordinary rules."""
    owner = item.owner
    if isinstance(owner, Creature):
        return "carried" if owner.is_ours else owner.room
    return owner.id


class Watcher:
    """Compares the puzzles before and after each ruling's outcome. Time passing, and a `then`, come after that."""

    def __init__(self, adventure, monkeypatch):
        self.puzzles, self.rows, self.come_to = Puzzles(adventure), Counter(), ruling.come_to
        monkeypatch.setattr(ruling, "come_to", self)

    def __call__(self, run, case, outcome, tone):
        before, stock = self.puzzles.state(run), self.puzzles.stock(run)
        hit_points = {it: it.hp for it in run.room.monsters}
        next_deed = self.come_to(run, case, outcome, tone)
        after = self.puzzles.state(run)
        changed = {key for key in {*before, *after} if (before.get(key) or None) != (after.get(key) or None)}
        changed -= {
            key for key in after if key.startswith("creature") and key not in before
        }  # stocked, when looked in on
        changed -= {it.id for it, hp in hit_points.items() if it.hp < hp and (it.dead or it.beaten)}  # as by any wound
        where = f"{case.name}: {case.nouns} in {run.room.key[1]}"
        assert not changed, where
        assert not stock - self.puzzles.stock(run), where
        self.rows[case.name] += 1
        return next_deed


def adventure_called(name, seed):
    if name.startswith("generated"):
        return build_adventure(generate(f"{name} {seed}", 10), load_ruleset(), [])
    return load_adventure(name, load_ruleset())


def nameable(run):
    """Creatures come thrice, since most rows are about them."""
    prose = run.rules.lexicon.nouns_in(wording(run, run.room.spec.text)) if can_see(run.hero) else ()
    things = in_view(run)
    taken = {noun for it in things for noun in it.vocabulary.nouns}
    words = [run.get(Backdrop, noun) for noun in (*prose, "floor", "dirt") if noun not in {*taken, *run.room.marks}]
    return [*things, *words, *[it for it in things if isinstance(it, Creature) and not it.is_ours] * 2]


def random_action(run, dice, verbs):
    """One that some row would carry out, if a few tries find one."""
    things = nameable(run)
    for _ in range(6):
        thing, other = pick(dice, things), pick(dice, [None, pick(dice, things), pick(dice, things)])
        alias = pick(dice, thing.names) if isinstance(thing, Fixture) else ""
        text = pick(dice, ["torch", "club", "rope", "fire", "barricade", "tripwire"])
        verb = pick(dice, verbs)
        if other is thing or other is None:
            other = run.hero if verb_called(verb).needs == "thing other" else None
        act = Action(verb, run.hero, thing, other, text if verb == "make" else "", called=(alias, ""))
        if (case := case_for(act)) and not case.is_a_no:
            break
    return act


def play_room(game, room, dice, puzzles):
    """From the start each time, with two of the things that the adventure's puzzles ask for."""
    run, rules = game.run, game.run.rules
    verbs = [verb for row in rules.file.rulings.values() for verb in (*row.verbs, *row.using)]
    wanted = [kind for kind in run.adventure.items if puzzles.ask_for(kind)] or ["torch"]
    for typed in ("light torch", f"give {pick(dice, wanted)}", f"give {pick(dice, wanted)}", f"goto {room}"):
        game.do(typed)
    for _ in range(ACTIONS_PER_ROOM):
        game.act(random_action(run, dice, verbs))
        if run.outcome or run.room.key[1] != room:
            game.do("undo")
    assert game.do("look").text


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", ADVENTURES)
def test_no_ruling_moves_destroys_or_opens_what_a_puzzle_depends_on(name, seed, monkeypatch):
    adventure = adventure_called(name, seed)
    watcher, dice = Watcher(adventure, monkeypatch), Stream(str(seed), name)
    hero = hero_sheet(hp=500, str=18, dex=18, gear=GEAR, coins=["5 gp"])
    for room in adventure.rooms:
        game = Game.new(adventure, seed=f"{seed} {room}", hero=hero, companions=0, dev=True)
        play_room(game, room, dice, watcher.puzzles)
    assert watcher.rows.total() >= ACTIONS_PER_ROOM * len(adventure.rooms) // 4
    assert len(watcher.rows) >= 20
