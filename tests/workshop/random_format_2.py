"""Random adventures that use what format 2 adds, to look for false verdicts and broken games."""

from itertools import product

from rushlight import Game
from rushlight.dice.stream import Stream, pick
from rushlight.loading import build_adventure, load_ruleset
from rushlight.saves.chronicle import Chronicle
from tests import soak
from tests.workshop import random_adventures as plain
from tests.workshop.random_adventures import CREATURES, ROOMS, Author

THINGS = ("ruby", "bone", "torch", "sack", "cart", "wand", "any treasure")
HOLDERS = ("sack", "cart", "shelf", "crypt", "imp", "party", "here", "nowhere")
MOMENTS = ("any", "arrive", "round", "fight starts", "fight ends", "hurt", "half hp", "roam")


class ExactAuthor(Author):
    """It adds only what the solver claims to follow."""

    tests = (
        *plain.TESTS,
        *("tally = 3", "tally = -2", "following monk", "chance 1 in 2", "hp < 6", "exhausted omens", "hiding"),
        *("owning 6 gp", "nearby imp", "party blessed", "party cleric", "gold > 12", "time > 20 minutes"),
        *("doing pull", "number typed = 7", "cursed ring", "number of bones = 2", "visited nook"),
    )
    effects_known = plain.EFFECTS | {
        "set": [*plain.FLAGS, {"tally": 3}, {"tally": -2}, {"lit": 0}],
        "follow": CREATURES,
        "stay": CREATURES,
        "draw": ["omens"],
        "talk": ["first", "second", "end"],
        "alert": [{who: state} for who, state in product(CREATURES, ("asleep", "distracted", "alert"))],
        "check": [{"attribute": "dex", "success": {"set": "lit"}, "failure": {"add": "tally"}}],
        "close": ["gate"],
        "unlock": ["gate"],
        "reveal": ["crypt/west"],
        "know": ["hall/shelf"],
        "clue": ["A clue."],
        "xp": [1],
        "do": [[{"add": "tally"}, {"if": "tally >= 2", "set": "rung"}]],
        "run": ["chore"],
        "end": ["late"],
        "time": ["2 rounds", "10 minutes"],
        "damage": [1, "1d6"],
        "heal": [2],
        "raise": [2],
        "illusion": ["1 minute"],
        "teleport": ["near"],
        "grant": [*plain.EFFECTS["grant"], {"condition": "blessed", "for": "10 minutes"}],
        "uncurse": ["ring"],
        "identify": ["ring"],
        "say": ["It is <tally>, <hero>.", {"shuffle": ["One.", "Two.", "Three."]}],
    }
    commands = (
        *plain.COMMANDS,
        *("talk to monk", "1", "2", "1", "2") * 2,
        "monk, wait",
        "monk, follow me",
        "put bone on shelf",
        *("hide", "turn dial to 7", "turn dial to 7", "search shelf"),
    )

    def effects(self, but=()):
        return super().effects((*but, "draw", "talk", "run", "time") if but else ())

    def entry(self):
        entry = super().entry()
        return entry | (self.sometimes(2, **{"else": self.effects()}) if "if" in entry else {})

    def exit(self, to):
        detour = {"elsewhere": {"if": self.condition(), "to": self.one_of(*ROOMS)}}
        return super().exit(to) | self.one_of({}, {}, detour, {"while": self.condition()})

    def adventure(self):
        data = super().adventure() | {"format": 2}
        data["rooms"][self.one_of(*ROOMS)]["lit"] = self.one_of("lit", "not carrying ruby", "tally = 3")
        data["tables"]["unrolled"] = {"set": ["lit", "tally"]}  # a `lit` may not ask about a flag that nothing sets
        data["rooms"]["hall"]["features"]["shelf"] = {"surface": True, "hides": {"dc": 18, "items": "bone"}}
        data["rooms"]["hall"]["features"]["dial"] = {"on": {"turn": self.entry()}}
        data["rooms"]["crypt"]["exits"]["west"] = {"to": "nook", "hidden": True}
        data["rooms"]["nook"] = {"lit": True}
        data["scripts"] = {"chore": [self.effects(but=["run"])]}
        data["endings"] = [{"id": "late", "lose": "Late."}]
        data["monsters"]["monk"]["conversation"] = "first"
        nodes = {name: {"choices": {"Yes": self.entry(), "No": self.entry()}} for name in ("first", "second")}
        party = {"gear": self.one_of("ring", "bone"), "without": self.one_of("any light", "ration")}
        return data | {"conversations": nodes} | self.sometimes(3, party=party)


class WildAuthor(ExactAuthor):
    """It uses all the rest too."""

    tests = (
        *ExactAuthor.tests,
        "unidentified ring",
        *(f"{thing} in {holder}" for thing, holder in product(THINGS[:4], HOLDERS)),
        *("wearing ring", "aboard cart", "wand's charges = 1", "imp in crypt", "carrying any treasure", "open sack"),
        *("wielding any weapon", "burning torch", "slots in sack > 1"),
    )
    effects_known = ExactAuthor.effects_known | {
        "sense": ["traps", "doors", "treasure", "creatures"],
        "sway": ["calm", "asleep", "afraid", "distracted"],
        "unfasten": [True],
        "fasten": [True],
        "escape": [True],
        "pay": ["2 gp"],
        "refuse": ["No."],
        "record": ["It was so."],
        "rumour": ["any"],
        "put": [{thing: holder} for thing, holder in product(THINGS, HOLDERS)],
        "add": ["tally", {"tally": "1d3"}, {"wand's charges": -1}, {"tally": "hp"}],
        "steal": [{who: thing} for who, thing in product(CREATURES, (*THINGS, "any item"))],
        "loot": [{who: "any item"} for who in CREATURES],
        "side": [{who: side} for who, side in product(CREATURES, ("red", "blue", "allies", "none"))],
        "join": CREATURES,
        "flee": CREATURES,
        "hunt": CREATURES,
        "revive": CREATURES,
        "equip": ["ring", "any weapon"],
        "remove": [*plain.ITEMS, *THINGS],
        "uncurse": ["any item"],
        "identify": ["any item"],
        "make": [{"bone": holder} for holder in HOLDERS],
        "arm": ["crypt"],
    }
    commands = (
        *ExactAuthor.commands,
        *(f"put {thing} in {holder}" for thing, holder in product(THINGS[:6], ("sack", "cart"))),
        *(
            "enter cart",
            "leave",
            "take sack",
            "open sack",
            "close sack",
            "take wand",
            "use wand",
            "drop sack",
            "take cart",
        ),
    )

    def adventure(self):
        data = super().adventure()
        data["items"] |= {
            "sack": {"capacity": 3, "closed": True, "contains": "ruby"} | self.sometimes(2, transparent=True),
            "cart": {"vehicle": True} | self.sometimes(3, slots=2),
            "wand": {"spell": "light", "charges": "1d3", "unidentified": "stick"},
        }
        data["items"]["ring"] |= self.sometimes(2, cursed=True) | {"name": [{"if": "wet", "text": "wet ring"}, "ring"]}
        data["rooms"]["hall"]["items"] += ["sack", "cart", "wand"]
        data["rooms"]["crypt"]["exits"]["down"] |= self.sometimes(4, by="cart")
        data["rooms"]["crypt"] |= {"trap": {"damage": 1} | self.sometimes(3, resets="1 minute")}
        for kind in data["monsters"].values():
            kind |= self.sometimes(3, lair="pit") | self.sometimes(4, tether=self.one_of(10, ["hall", "crypt"]))
        holders = [data, data["items"]["bone"], *data["monsters"].values(), *data["rooms"].values()]
        for holder in (self.one_of(*holders) for _ in range(3)):
            holder["on"] = holder.get("on", {}) | {self.one_of(*MOMENTS): self.entry() | {"continue": True}}
        return data | self.sometimes(4, party={"companions": "monk"})


def soak_one(seed, commands=150):
    """Random play must break nothing that always holds, verify from its seed, and be sound as a save."""
    dice = Stream(str(seed), "player")
    game = Game.new(build_adventure(WildAuthor(seed).adventure(), load_ruleset()), seed=seed)
    items = soak.census(game.run)
    for turn in range(commands):
        typed = pick(dice, WildAuthor.commands) if dice.roll(2) == 1 else soak.random_command(game, dice)
        try:
            items = soak.play_checked(game, typed, items)
        except Exception as fault:
            fault.add_note(f"seed {seed}, command {turn}: {typed}")
            raise
    assert soak.first_difference(game.chronicle) is None, f"seed {seed} does not verify"
    soak.check_every_turn(Chronicle.of(game.chronicle.frames(), f"seed {seed}"))
