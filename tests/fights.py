"""Foes to practise on, and ways to read what a fight's dice did."""

from tests.table import load, set_table

# Figures that keep the arithmetic plain. The dummy neither moves, strikes back nor loses heart.
DUMMY = {"hp": 40, "ac": 10, "move": 0, "tags": ["fearless"]}
BRUTE = DUMMY | {"move": 25, "attacks": {"name": "club", "damage": "1d20", "type": "blunt"}}
KINDS = {"dummy": DUMMY, "brute": BRUTE, "husk": DUMMY | {"tags": ["undead"]}}


def scene(*monsters, adventure=None, **keys):
    """A hall with these monsters: kinds, or placements."""
    placements = [{"kind": it} if isinstance(it, str) else it for it in monsters]
    return set_table(monsters=placements, adventure={"monsters": KINDS} | (adventure or {}), **keys)


def fight(*monsters, quick=True, **keys):
    """A fight that has just begun, with the hero to move. Companions act after the foes, unless they are `quick`."""
    on = {"sing": {"attitude": {it if isinstance(it, str) else it["kind"]: "hostile" for it in monsters}}}
    game = scene(*monsters, on=on | keys.pop("on", {}), **keys)
    play(game, "sing", 6, *[6 if quick else 1] * (len(game.run.party) - 1))
    return game


def close(kind, **keys):
    return {"kind": kind, "distance": "close"} | keys


def play(game, command, *faces, then=None):
    """Type a command, which must use exactly these faces."""
    reply = load(game, *faces, then=then).do(command)
    assert not game.run.dice.faces, f"{game.run.dice.faces} were not rolled:\n{reply.text}"
    return reply


def rolls(reply, rule):
    """The total and target of each roll under a rule."""
    return [(roll["total"], roll["target"]) for roll in reply.rolls if roll["rule"] == rule]


def foe(game, index=0):
    return game.run.ledger[game.run.place("hall").natives[index]]


def member(game, index=0):
    return game.state["party"][index]


def caster(*spells, **keys):
    """A fifth-level hero with these prepared: a cleric with Wis +2, or a magic user with Int 16 (+2)."""
    prayers = ("heal", "vigil", "bless", "blast undead", "stop undead", "invigorate", "raise dead")
    calling = {"class_": "cleric", "wis": 16} if spells[0] in prayers else {"class_": "magic user", "int": 16}
    return calling | {"level": 5, "spells": spells} | keys
