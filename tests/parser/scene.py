"""A well-furnished room, and a way to see what the parser makes of a command in it."""

from functools import cache

from rushlight import Game
from rushlight.loading import build_adventure, load_ruleset
from rushlight.parser.dialogue import next_command
from tests.table import hero_sheet

CRYPT = {
    "title": "Crypt",
    "verbs": {"scry": ["gaze into"]},
    "items": {
        "iron key": {"slots": 0},
        "brass key": {"slots": 0},
        "scrap of paper": {"slots": 0, "read": "Ring twice."},
        "ledger": {"slots": 0, "read": "Sigils, by date."},
        "lamp": {"like": "lantern"},
        "idol": {"value": "50 gp"},
        "ship in a bottle": {"slots": 0},
        "bottle": {"slots": 0},
        "ruby of zanzibar": {"value": "100 gp"},
    },
    "people": {
        "monk": {
            "topics": {"bell, gong": "It cracked in the frost."},
            "sells": {"torch": "5 sp", "crawling kit": "5 gp"},
        },
        "guard": {"carries": "brass key"},
    },
    "rooms": {
        "nave": {
            "name": "Nave",
            "lit": True,
            "text": "An altar stands on a rug, under sooty vaulting. A boat leans on a crate.",
            "items": [
                "iron key",
                "brass key",
                "scrap of paper",
                "ledger",
                "lamp",
                "idol",
                "torch",
                "30 gp",
                "ship in a bottle",
                "bottle",
            ],
            "people": ["monk", "guard"],
            "monsters": [
                {"kind": "goblin", "count": 2, "attitude": "neutral"},
                {"kind": "orc", "count": 2, "hp": 9, "attitude": "neutral"},
            ],
            "features": {
                "altar": {"text": "Black stone.", "hides": {"dc": "easy", "items": "ruby of zanzibar"}},
                "rug": "Threadbare.",
                "boat": "Holed.",
                "crate": {"text": "Pine.", "contains": "gem"},
                "hook": "Set in the vault.",
                "grey pillar": "Fluted.",
                "trapdoor": {"text": "Oak.", "hidden": True},
            },
            "exits": {
                "north": "chapel",
                "east": {"to": "vestry", "door": "oak door", "key": "iron key", "pick": "hard", "force": "hard"},
                "west": {"to": "ossuary", "secret": "hard", "door": "sliding panel"},
            },
        },
        "chapel": {"name": "Chapel", "lit": True, "exits": {"east": "loft"}},
        "loft": {"name": "Loft", "lit": True},
        "vestry": {"name": "Vestry", "lit": True},
        "ossuary": {"name": "Ossuary"},
    },
}
GEAR = ["dagger", "crawling kit", "10 ft pole", "oil flask", "caltrops", "light armor"]


@cache
def _crypt():
    return build_adventure(CRYPT, load_ruleset())


def crypt(*commands):
    """Ash, with Bram and Ilse, in the nave."""
    hero = hero_sheet(gear=GEAR, coins="12 gp", str=20)
    game = Game.new(_crypt(), seed=1, hero=hero, companions=2)
    for command in ("tips off", *commands):
        assert game.do(command).status == "done", command
    return game


def meaning(game, typed):
    """The first command of a line, as `actor: verb | thing | other | text`, with what is absent left out."""
    told = []
    for act in next_command(game.run, game.memory, typed).actions:
        thing, other = (getattr(it, "short_name", None) or (it and it.name) for it in (act.thing, act.other))
        parts = [act.verb, thing, other, act.text, act.number > 1 and f"x{act.number}", *act.manner]
        told.append(("" if act.actor.is_hero else f"{act.actor.name}: ") + " | ".join(filter(None, parts)))
    return "; ".join(told)
