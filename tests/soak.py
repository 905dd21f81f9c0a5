"""Plays random commands, sensible and senseless, and checks what must always hold.

python -m tests.soak 1000000
"""

import sys
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache

from rushlight import Game
from rushlight.content.verbs import verb_table
from rushlight.dice.stream import Stream, pick
from rushlight.dungeons.generate import generate
from rushlight.loading import build_adventure, load_adventure, load_ruleset
from rushlight.rules import hands, slots
from rushlight.rules.sides import fighters
from rushlight.saves.chronicle import Chronicle
from rushlight.saves.restoring import check_every_turn
from rushlight.saves.save_file import FrameKind
from rushlight.saves.verifying import first_difference
from rushlight.world.creatures import Creature
from rushlight.world.items import Item
from rushlight.world.perception import in_view, known_exits
from rushlight.world.things import Holder

ADVENTURES = ("lamplighter", "eelmoot", "orrery", "colony", "generated")
RULESETS = ("gorgana", "nights")
COMMANDS_A_RUN = 500

# These touch the player's folders, or end the run.
LEFT_OUT = ("save", "load", "saves", "keep", "transcript", "quit", "restart")
SENSIBLE = """
take all; take {thing}; drop {thing}; give {thing} to {member}; take {thing} from {member}; put {thing} in {thing};
x {thing}; search; search {thing}; search together; search {thing} thoroughly; open {thing}; close {thing};
pick {thing}; force {thing}; spike {thing}; use {thing}; use {thing} on {thing}; wield {thing}; wear {thing};
remove {thing}; throw {thing}; drink potion; read {thing}; light torch; light torch; douse torch; listen; explore;
attack; attack {thing}; fight; fight; flee; wait; wait 10 minutes; rest; rage; withdraw; stabilize {member};
cast {spell}; cast {spell} on {thing}; {member}, cast {spell}; {member}, attack {thing}; {member}, hang back;
talk to {thing}; persuade {thing}; bribe {thing}; intimidate {thing}; steal from {thing}; disarm trap; undo;
buy kit; buy 9 rations; buy {gear}; sell {thing}; hire {thing}; dismiss {member}; become {member}; level up;
deposit 3 gp; withdraw 2 gp; journey lamplighter; journey eelmoot anyway; journey wildwood anyway; journey salt anyway;
leave; raise {thing}; odds; odds attack {thing}; why; map; i; sheet; hint; 1; g
"""
TEMPLATES = [template.strip() for template in SENSIBLE.split(";")]
GLUE = (
    "and",
    ",",
    ".",
    "then",
    "all",
    "but",
    "it",
    "the",
    "with",
    "to",
    "in",
    "on",
    "2",
    "20",
    '"',
    "carefully",
    "zzq",
)


@cache
def _adventure(name, rules, number):
    ruleset = load_ruleset(rules)
    if name == "generated":
        return build_adventure(generate(str(number), 8 + number, 1 + number % 10), ruleset)
    return load_adventure(name, ruleset)


def random_command(game, dice):
    run = game.run
    names = {
        "thing": [thing.name for thing in in_view(run)] or ["me"],
        "member": [member.name for member in run.members] or ["me"],
        "spell": [spell for member in run.members for spell in member.spells] + [pick(dice, list(run.rules.spells))],
        "gear": list(run.rules.items),
    }
    verb = pick(dice, [verb for verb in verb_table().values() if verb.name not in LEFT_OUT])
    kind = dice.roll(10)
    if run.outcome and kind < 9:
        return "undo 5"
    if kind <= 2 and (exits := known_exits(run.room)):
        return pick(dice, ["", "", "sneak "]) + pick(dice, exits).way.name
    if kind == 3:
        return " ".join(
            [pick(dice, verb.words), *(pick(dice, GLUE + tuple(names["thing"])) for _ in range(dice.roll(5) - 1))]
        )
    template = pick(dice, TEMPLATES) if kind > 4 else f"{verb.name} {{thing}}"
    return template.format_map(_Picks(dice, names))


class _Picks(dict):
    def __init__(self, dice, names):
        self.dice, self.names = dice, names

    def __missing__(self, role):
        return pick(self.dice, self.names[role])


def census(run):
    """How many of each item there are, having checked that each is in exactly one place."""
    records = list(run.ledger.values())
    held = sorted((key, it.id) for it in records if isinstance(it, Holder) for key in it.items)
    items = [it for it in records if isinstance(it, Item) and (it.count or it.holder)]
    assert held == sorted((item.id, item.holder) for item in items), "an item is in two places, or in none"
    assert all(item.count > 0 for item in items), "a stack is empty"
    assert sorted(run.flames) == sorted(item.id for item in items if item.burns_until), "a flame is untracked"
    totals = Counter()
    for item in (it for it in items if not it.is_makeshift):  # one taken from a heap comes from nowhere
        totals[item.kind] += item.count
    return totals


def _check_kept_answers(run):
    """Whatever `until_changed` has kept must be what would be worked out afresh."""
    for holder in [it for it in run.ledger.values() if isinstance(it, Holder) and it.worked_out]:
        kept = dict(holder.worked_out)
        holder.on_write()
        assert kept == {work_out: work_out(holder) for work_out in kept}, "a kept answer is stale"
        holder.worked_out.update(kept)


def _only_moves_items(entry):
    """Whether a turn did nothing that could rightly make or use up an item."""
    verbs = {action[0] for action in entry.actions}
    plain = all(
        record.startswith(("item", "creature", "run")) or field == "items" for record, field, *_ in entry.changes
    )
    timers = any(field in ("timers", "dice_state") for _, field, *_ in entry.changes)
    return verbs <= {"take", "drop", "wield", "wear", "remove", "stow"} and plain and not timers


def play_checked(game, typed, items):
    """Play one line, and fail if it breaks anything that must always hold. Takes and returns the census."""
    run = game.run
    clock, undoable, dead = run.clock, len(game.chronicle.undoable), {run.ledger[key].name for key in run.fallen}
    reply = game.do(typed)
    kind, entry = next(game.chronicle.entries(backwards=True))
    undone = len(game.chronicle.undoable) < undoable or "undo" in typed
    assert undone or run.clock >= clock, "the clock ran back"
    assert kind != FrameKind.TURN or entry.actions, "a command that was not carried out changed the world"
    living = {
        it.name for it in run.ledger.values() if isinstance(it, Creature) and it.max_hp and it.id not in run.fallen
    }
    still_dead = dead & {run.ledger[key].name for key in run.fallen} - living
    assert not any(roll.actor in still_dead and not roll.secret for roll in reply.all_rolls), "the dead acted"
    after = census(run) if undone or entry.changes else items
    if after != items and not undone and _only_moves_items(entry):
        scripted = run.adventure.file.on or any(thing.triggers for thing in [run.room, *in_view(run)])
        assert scripted, "items appeared or vanished"
    for member in run.members:
        assert not slots.excess(member), "slots are over the limit"
        assert hands.free_hands(member) >= 0, "too much is in hand"
        assert member.hp <= member.max_hp, "HP is over the maximum"
    assert game.state["clock"] == game.run.clock
    _check_kept_answers(run)
    assert reply.lines, "the game said nothing"
    assert not (run.fight.on and not fighters(run)), "a fight goes on with no foe"
    return after


def soak(number, commands=COMMANDS_A_RUN):
    """One run, chosen and played by its number. It must also verify from its seed, and be sound as a save."""
    dice, name, rules = Stream(str(number), "soak"), ADVENTURES[number % 5], RULESETS[number // 5 % 2]
    adventure = _adventure(name, rules, number // 10 % 20 * (name == "generated"))
    hero = pick(dice, [*adventure.rules.classes, "random"])
    game = Game.new(adventure, seed=number, hero=hero, companions=dice.roll(4) - 1)
    items = census(game.run)
    for turn in range(commands):
        typed = random_command(game, dice)
        try:
            items = play_checked(game, typed, items)
        except Exception as fault:
            fault.add_note(f"run {number} ({name}, {rules}), command {turn}: {typed}")
            raise
    assert first_difference(game.chronicle) is None, f"run {number} does not verify"
    check_every_turn(Chronicle.of(game.chronicle.frames(), f"run {number}"))


def _fault(number):
    try:
        soak(number)
    except Exception:
        return traceback.format_exc(limit=-4)
    return ""


def main(commands, first=0):
    start, runs = time.monotonic(), range(first, first + commands // COMMANDS_A_RUN)
    with ProcessPoolExecutor() as pool:
        faults = [fault for fault in pool.map(_fault, runs) if fault]
    for fault in {tuple(fault.splitlines()[-4:-1]): fault for fault in faults}.values():
        print(fault)
    print(
        f"{commands:,} commands in {len(runs):,} runs, {time.monotonic() - start:.0f} s: {len(faults)} runs had faults"
    )
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
