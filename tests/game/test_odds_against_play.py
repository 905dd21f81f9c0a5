"""`odds` agrees with what seeded play measures, for every verb that can roll."""

import re
from math import sqrt

import pytest

from rushlight.content.verbs import Trait, verb_table
from rushlight.dice.stream import first_state
from rushlight.parser.dialogue import read_command
from rushlight.referee import turns
from rushlight.referee.supposing import first_roll
from rushlight.world.action import Action
from rushlight.world.events import Refusal, Roll
from rushlight.world.items import Item
from rushlight.world.perception import in_view
from tests.saves.runs import THOROUGH
from tests.table import set_table

TRIES = 400 if THOROUGH else 160
NORMAL = 12
STILL = {"hp": 500, "hd": 2, "ac": 13, "move": 0, "tags": ["fearless"], "bonuses": {"wis": 1}, "carries": "5 gp"}
ADVENTURE = {
    "monsters": {"statue": STILL, "sentry": STILL | {"bonuses": {"wis": 3}}},
    "spells": {"daze": {"do": {"grant": {"condition": "slowed", "save": "wis"}}}},
    "items": {"scroll of daze": {"spell": "daze"}},
    "rooms": {name: {"lit": True} for name in ("loft", "pit", "isle", "ledge", "cell", "vault")},
}
FEATURES = {
    "cart": {"on": {"lift": {"check": {"attribute": "str", "dc": "hard"}}}},
    "urn": {"hides": {"items": "1 gp", "dc": NORMAL}},
    "mural": {"lore": {"text": "It is old.", "dc": NORMAL}},
    "box": {"pick": "normal", "trap": {"damage": "1", "find": 1, "disarm": "hard"}},
}
EXITS = {
    "north": "yard",
    "up": {"to": "loft", "climb": "hard"},
    "down": {"to": "pit", "climb": "easy"},
    "west": {"to": "isle", "swim": "normal"},
    "east": {"to": "ledge", "leap": "hard"},
    "south": {"to": "cell", "door": "gate", "pick": "hard", "force": "normal"},
}
GEAR = ["long sword", "short bow", "arrows", "dagger", "oil", "flint and steel"]


def hall(**changes):
    keys = {
        "monsters": [{"kind": "statue", "distance": "close"}],
        "north": {"monsters": [{"kind": "sentry", "attitude": "suspicious"}]},
        "hides": {"items": "1 gp", "dc": NORMAL},
        "items": "scroll of daze",
        "features": FEATURES,
        "exits": EXITS,
    }
    hero = {"gear": GEAR, "coins": ["50 gp"], "hp": 8, "str": 16, "dex": 14, "cha": 8}
    game = set_table(dice=None, hero=hero, companions=1, adventure=ADVENTURE, **keys | changes)
    for typed in ("take scroll", "search box", "north", "south"):
        game.do(typed)
    return game


def in_a_fight():
    game = hall(on={"sing": {"attitude": {"statue": "hostile"}}})
    game.do("sing")
    return game


def with_a_friend_dying():
    game = in_a_fight()
    friend = game.run.members[1]
    friend.hp, friend.death_timer = -1, 9
    return game


def at_the_top_of_a_climb():
    game = hall(exits={"north": "yard", "up": {"to": "loft", "climb": "hard", "fall": "1"}})
    game.run.came_by = "up"
    return game


def with_one_way_on():
    return hall(exits={"north": "yard", "out": {"to": "loft", "climb": "hard", "aliases": ["ladder"]}})


CASES = {
    hall: """
        all on statue;
        attack statue; shoot statue; throw dagger at statue; throw oil at statue; fight statue; break statue;
        use dagger on statue; cast daze on statue; persuade statue; lie to statue; intimidate statue;
        bribe statue; steal from statue; search; search urn; search together; search urn together; listen;
        recall mural; lift cart; raise cart; pick gate; force gate; break gate; attack gate; disarm box; go up;
        descend; swim; jump; sneak north; enter west; take west; follow west; use west; leave west;
        flee west; pick gate carefully; climb down carefully; bram, force gate; bram, attack statue;
        tie box; open cart; lock north; spike north; prod cart; knock on cart; trip statue; grapple statue;
        subdue statue; blind statue; topple statue; scout; look in north; shroud box; push cart; pull cart;
        cut box; dig cart; bury cart; plug north; shake cart; fold cart; stand cart; ride cart
    """,
    in_a_fight: """
        hold the door; fall back;
        attack; shoot; fight; flee; back; north; go home; read scroll; consult scroll; wield statue; distract; lure;
        ambush; feign; surrender; wave dagger; dance; laugh; cry; curse
    """,
    with_a_friend_dying: "stabilize bram",
    at_the_top_of_a_climb: "back; step back; climb",
    with_one_way_on: "forwards; approach; leave; enter ladder",
}
COMMANDS = [(scene, typed.strip()) for scene, text in CASES.items() for typed in text.split(";")]


def own_rolls(rolls, actor):
    """The d20s that a command itself came to: the first, or each searcher's."""
    d20s = [it for it in rolls if it.dice.startswith(("d20", "take")) and it.rule not in ("morale", "dying")]
    d20s = [it for it in d20s if it.rule != "attack" or it.actor == actor.name]
    if d20s and d20s[0].rule == "stunt":  # a search may follow from it
        return d20s[:1]
    return [it for it in d20s if it.rule == "search"] or d20s[:1]


def rolls_of(game, act, seed):
    """Play an action with the dice of a seed, and take it back."""
    run = game.run
    before = run.checkpoint()
    run.dice_state = first_state(str(seed), "odds")
    try:
        turns.perform(run, act)
        if act.actor.bidden:
            turns.perform(run, act._replace(verb="wait", actor=run.hero, thing=None))
        return own_rolls([it for it in run.events if type(it) is Roll], act.actor)
    finally:
        run.roll_back(before)


def went_well(rolls, typed):
    if rolls[0].rule == "save":  # the target's
        return not rolls[0].won
    if rolls[0].secret:
        return (any if "urn" in typed else all)(it.total >= NORMAL for it in rolls)
    return rolls[0].won


def chance_told(text):
    return float((re.search(r"([\d.]+)% if normal", text) or re.search(r"([\d.]+)%", text))[1]) / 100


def action_for(game, typed):
    return read_command(game.run, typed).actions[0]


@pytest.mark.parametrize(("scene", "typed"), COMMANDS, ids=lambda it: getattr(it, "__name__", it))
def test_the_odds_are_the_measured_frequency(scene, typed):
    game = scene()
    told, act = chance_told(game.do(f"odds {typed}").text), action_for(game, typed)
    tries = TRIES // 8 if act.verb == "fight" else TRIES  # it plays many rounds
    measured = sum(went_well(rolls_of(game, act, seed), typed) for seed in range(tries)) / tries
    assert abs(measured - told) <= 3.5 * sqrt(told * (1 - told) / tries)


@pytest.mark.parametrize("scene", CASES, ids=lambda it: it.__name__)
def test_any_verb_on_anything_has_odds_just_when_it_rolls_and_is_measured_above(scene):
    game, measured = scene(), {action_for(it(), typed).verb for it, typed in COMMANDS}
    verbs = [verb for verb in verb_table().values() if Trait.ASIDE not in verb.traits and verb.needs in ("", "thing")]
    things = [it for it in in_view(game.run) if not isinstance(it, Item) or it.kind in ("dagger", "scroll of daze")]
    for verb in verbs:
        for thing in [None] * (not verb.needs) + things * (verb.takes_a_thing or "WAY" in "".join(verb.shapes)):
            act = Action(verb.name, game.run.hero, thing)
            try:
                terms = first_roll(game.run, act)
            except Refusal:
                with pytest.raises(Refusal):
                    rolls_of(game, act, 1)
                continue
            rolls = [it for it in rolls_of(game, act, 1) if it.actor == "Ash" or it.rule in ("save", "stealth")]
            assert bool(terms) == bool(rolls), (verb.name, thing and thing.name, terms, rolls)
            assert not terms or verb.name in measured, verb.name
