"""What a released save must open as. To record that for new saves, with the release that made them:

python -m tests.saves.released saves/format-2/*.rush
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from rushlight import Game
from rushlight.world.creatures import Creature
from rushlight.world.places import Flag, Latch, Place, Site, Snare
from rushlight.world.things import Holder


def facts(game):
    """All that matters of a run, in terms that do not depend on how it is stored."""
    run = game.run
    records = [record for _, record in sorted(run.ledger.items()) if record.written()]

    def of(kind):
        return [record for record in records if isinstance(record, kind)]

    def named(record):
        return record.id.partition("\t")[2].replace("\t", "/")

    def where(monster):
        return named(run.ledger[monster.room]) if monster.room else "gone"

    known = {
        "state": {key: it for key, it in game.state.items() if key != "fight"},  # which is only worked out
        "marks": game.chronicle.header.marks,
        "notes": game.player.notes,
        "bank": run.bank,
        "next dice": run.dice_state,
        "timers": [f"{what} at {when}" for when, what, _ in run.timers],
        "clues": {named(it): it.clues for it in of(Site)},
        "flags": {named(it): it.value for it in of(Flag)},
        "doors": {named(it): it.apparent for it in of(Latch)},
        "traps": {named(it): it.state for it in of(Snare)},
        "visited": [named(it) for it in of(Place) if it.visited],
        "things": {
            f"{it.name} ({named(it)})": [f"{item.label} {item.use}".strip() for item in it.contents]
            for it in of(Holder)
            if it.contents
        },
        "characters": {
            it.name: [it.level, it.hp, it.death_timer, it.focus, *it.scores] for it in of(Creature) if it.class_name
        },
        "monsters": [[it.kind, where(it), it.hp, it.attitude, it.alert, it.overcome] for it in of(Creature) if it.kind],
    }
    return json.loads(json.dumps(known))


def in_brief(state):
    party = ", ".join(f"{it['name']} {it['hp']} HP {it['coins']} cp {it['slots_used']} slots" for it in state["party"])
    return f"turn {state['turn']}, round {state['clock']}, in {state['room']}, light {state['light']}: {party}"


def history(game):
    """A run as it opens, in brief after each undo, and as it began."""
    opens, undone = facts(game), []
    while game.chronicle.undoable:
        game.take_back()  # and not `undo`, which ironman refuses
        undone.append(in_brief(game.state))
    return {"opens": opens, "undone": undone, "began": facts(game)}


def as_rows(value, depth):
    """JSON with a row to each entry, down to a depth."""
    if not depth or not value or not isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, list):
        return "[\n" + ",\n".join(as_rows(it, 0) for it in value) + "\n]"
    return "{\n" + ",\n".join(f"{json.dumps(key)}: {as_rows(it, depth - 1)}" for key, it in value.items()) + "\n}"


if __name__ == "__main__":
    for save in map(Path, sys.argv[1:]):
        with tempfile.TemporaryDirectory() as folder, Game.resume(shutil.copy(save, folder)) as resumed:
            save.with_suffix(".json").write_text(as_rows(history(resumed), 2) + "\n", encoding="utf-8")
