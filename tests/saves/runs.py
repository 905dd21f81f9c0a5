"""A small adventure, and random runs through it, for the tests of saves and replays."""

import os
from contextlib import contextmanager
from zlib import crc32

import pytest

from rushlight import Game
from rushlight.dice.stream import Stream, pick
from rushlight.saves import save_file

# RUSHLIGHT_THOROUGH=1 runs the tests that sample in full, which takes a few minutes.
THOROUGH = bool(os.environ.get("RUSHLIGHT_THOROUGH"))

CELLAR = """\
title: The Cellar
items:
  iron key: {text: Cold.}
  brass key: {text: Warm.}
wandering: [{kind: goblin, attitude: hostile}]
hints: [{steps: [Look about., Go north., Ring the bell.]}]
rooms:
  hall:
    name: Hall
    text: A bare hall.
    lit: true
    safe: true
    items: [iron key, brass key]
    exits: {north: yard, east: den}
  yard:
    name: Yard
    text: A bare yard.
    lit: true
    features:
      bell: {on: {ring: {set: rung}}}
      crate: {contains: [2 torches]}
  den:
    name: Den
    text: It stinks.
    monsters: [{kind: goblin, count: 4, attitude: hostile}]
endings: [{id: rung, when: rung, win: The bell is rung.}]
"""
COMMANDS = """
n; s; e; e; w; take key; drop key; 1; iron; take all; x it; drop it; take; g; x ky; zzlook; oops look; light torch;
search; attack; attack; attack goblin; wait; wait; wait; wait 20 minutes; fight; flee; why; hint; roll 3d6; undo;
note a draught; brief; journal; i; n. s. undo; give key to bram; odds; stabilize bram
"""


def random_line(game, dice):
    if game.run.outcome:
        return "undo 6"
    return pick(dice, [command.strip() for command in COMMANDS.split(";")])


def random_run(adventure, seed, length, **options):
    """Yields the game after each line, with the line and all that a script would see of its reply."""
    dice = Stream(str(seed), "commands")
    with Game.new(adventure, seed=seed, hero="thief", companions=1, **options) as game:
        for _ in range(length):
            typed = random_line(game, dice)
            yield game, typed, seen(game, typed)


def seen(game, typed):
    reply = game.do(typed)
    return reply.status, reply.text, reply.rolls, game.state


def whole_state(game):
    return game.run.ledger.snapshot(), game.memory.written(), game.player.written()


def record(adventure, save, *lines, **options):
    """Play lines into a save, and return the state that they leave."""
    with Game.new(adventure, save=save, **{"seed": 1} | options) as game:
        for typed in lines:
            game.do(typed)
        return game.state


def forge(save, kind, change, at=-1):
    """Change the body of one record of a kind, by default the last, and put the checksums right."""
    contents = save_file.read(save)
    frames = contents.frames
    index = [index for index, frame in enumerate(frames) if frame[0] == kind][at]
    frames[index] = (kind, save_file.pack(change(save_file.unpack(*frames[index]))))
    start = save_file.SIGNATURE + bytes([contents.format])
    save.write_bytes(start + save_file.encode(frames, save_file.Extent(0, len(start), crc32(start)))[0])


@contextmanager
def full_disk(size):
    """No file can grow past a size."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def state_in(save):
    with Game.resume(save) as game:
        return game.state
