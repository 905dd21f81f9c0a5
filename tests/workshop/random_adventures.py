"""Small adventures made at random from most of the language, and endings for them that random play has reached."""

from collections import Counter

from rushlight import Game
from rushlight.dice.stream import Stream, pick
from rushlight.loading import build_adventure, load_ruleset
from rushlight.world.context import holds

ROOMS = ("hall", "crypt", "vault", "pit")
ITEMS = ("ruby", "bone", "ring", "tea", "torch", "ration")
FLAGS = ("lit", "wet", "rung")
CREATURES = ("imp", "hound", "monk")
TESTS = [
    *FLAGS,
    *("tally >= 2", "tally = 1", "tally >= 4", "tally < 0", "carrying 3 bones", "lying 2 rubies"),
    *("dark", "fighting", "open gate", "party hexed", "carrying 5 gp"),
    *(f"{test} {item}" for test in ("carrying", "lying") for item in ITEMS),
    *(f"{test} {room}" for test in ("in", "visited") for room in ROOMS),
    *(f"{test} {who}" for test in ("here", "dead", "overcome", "asleep", "friendly", "hostile") for who in CREATURES),
]
EFFECTS = {
    "set": FLAGS,
    "clear": FLAGS,
    "add": ["tally", "tally", {"tally": -1}],
    "give": [*ITEMS, "d6 gp", "2 boxes"],
    "place": [*ITEMS, "box", "d3 rubies"],
    "remove": ITEMS,
    "open": ["gate"],
    "lock": ["gate"],
    "move": ROOMS,
    "spawn": CREATURES,
    "kill": CREATURES,
    "wake": CREATURES,
    "dismiss": CREATURES,
    "send": [{who: room} for who in CREATURES for room in ROOMS],
    "attitude": [{who: attitude} for who in CREATURES for attitude in ("hostile", "friendly")],
    "grant": [{"condition": "hexed", "for": time} for time in ("2 rounds", "1 hour")],
    "cure": ["hexed"],
    "light": ["5 minutes"],
    "douse": [True],
    "noise": [True],
    "start": ["bell"],
    "stop": ["bell"],
    "roll": ["omens"],
}
COMMANDS = [
    *("north", "south", "east", "west", "down", "up") * 4,
    *("sneak north", "sneak east", "flee", "fight", "fight", "wait", "wait 1 hour", "search", "shout", "take all") * 2,
    *("light torch", "douse torch", "wear ring", "remove ring", "rub bone", "eat ration", "buy ruby", "sell ruby"),
    *(f"{verb} {thing}" for verb in ("pull", "pull", "search") for thing in ("lever", "chain", "wall")),
    *(f"{verb} gate" for verb in ("open", "close", "unlock", "force", "knock on")),
    *(f"{verb} {item}" for verb in ("take", "drop", "throw") for item in ITEMS),
    *(f"{verb} {who}" for verb in ("attack", "persuade", "intimidate", "bribe", "steal from") for who in CREATURES),
    *("ask monk about bells", "give ration to hound", "read scroll", "drink potion of flying"),
    *("drink tea", "recall wall", "take all from wall"),
]


class Author:
    tests, effects_known, commands = TESTS, EFFECTS, COMMANDS

    def __init__(self, seed):
        self.dice = Stream(str(seed), "author")

    def one_of(self, *choices):
        return pick(self.dice, choices)

    def sometimes(self, sides, **keys):
        return keys if self.dice.roll(sides) == 1 else {}

    def condition(self):
        return self.one_of("", "", "not ") + self.one_of(*self.tests)

    def effects(self, but=()):
        names = [
            self.one_of(*(name for name in self.effects_known if name not in but)) for _ in range(self.dice.roll(2))
        ]
        return {name: self.one_of(*self.effects_known[name]) for name in names}

    def entry(self):
        check = {"attribute": "str", "success": self.effects(), "failure": self.effects()}
        extras = self.sometimes(2, **{"if": self.condition()}) | self.sometimes(3, once=True)
        return extras | self.effects() | self.sometimes(8, check=check)

    def creature(self, like, tags):
        happening = self.one_of("death", "defeat", "meet", "swayed")
        attack = {"name": "bite", "bonus": 4, "damage": 1} | self.sometimes(3, hit=self.effects())
        kind = {"like": like, "hp": 4, "attacks": attack, "tags": self.one_of(*tags)}
        kind |= self.sometimes(2, attitude=self.one_of("hostile", "neutral", "suspicious"))
        return kind | self.sometimes(2, on={happening: self.entry()}) | self.sometimes(2, carries=self.one_of(*ITEMS))

    def exit(self, to):
        obstacle = self.one_of({}, {}, {}, {"one_way": True}, {"if": self.condition()}, {"climb": 40}, {"secret": 8})
        return {"to": to} | obstacle

    def wall(self):
        workings = self.one_of(
            {"hides": {"dc": 8, "do": self.effects()}},
            {"lore": {"dc": 8, "text": "Old.", "do": self.effects()}},
            {"contains": self.one_of(*ITEMS)},
            {"on": {"pull": self.entry()}},
        )
        return workings | self.sometimes(4, trap={"name": "dart", "do": self.effects()})

    def adventure(self):
        rooms = {room: {"lit": self.dice.roll(4) > 1, "items": [], "monsters": [], "features": {}} for room in ROOMS}
        gate = {"to": "vault", "door": "gate", "id": "gate"} | self.one_of({}, {"key": "ruby"}, {"force": 8})
        rooms["hall"]["exits"] = {"north": self.exit("crypt"), "east": gate}
        rooms["crypt"]["exits"] = {"down": self.exit("pit")}
        extra = self.one_of("potion of flying", "scroll of light", "10 gp", "box", "d3-1 bones")
        for item in ("ruby", "bone", "ring", "tea", extra):
            rooms[self.one_of(*ROOMS)]["items"].append(item)
        for who in CREATURES:
            extras = self.sometimes(4, alert="asleep") | self.sometimes(4, count=self.one_of(2, "1d3"))
            extras |= self.sometimes(8, patrol=["hall", "crypt"])
            rooms[self.one_of(*ROOMS)]["monsters"].append({"kind": who} | extras)
        for name in ("lever", "chain"):
            hides = self.sometimes(3, hides={"dc": 8, "do": self.effects()})
            rooms[self.one_of(*ROOMS[:2])]["features"][name] = {"on": {"pull": [self.entry(), self.entry()]}} | hides
        rooms[self.one_of(*ROOMS)] |= self.sometimes(2, on={self.one_of("enter", "leave"): self.entry()})
        monk = self.creature("bandit", [["person"]]) | {"topics": {"bells": self.entry()}}
        return {
            "title": "Chance",
            "items": {
                "ruby": {"value": "5 gp"},
                "bone": {"on": {self.one_of("rub", "drop"): self.entry()}},
                "ring": {"properties": "worn", "grants": "hexed"},
                "tea": {"drink": self.effects(), "slots": self.one_of(1, 1, 40)},
                "box": {"contains": ["bone", "ruby"]},
            },
            "scenery": self.sometimes(3, wall=self.wall()),
            "conditions": {"hexed": {"text": "Hexed."} | self.sometimes(4, each_round=self.effects(but=["grant"]))},
            "monsters": {
                "imp": self.creature("goblin", [["pursues"], ["surrenders"], ["fearless", "mindless"]]),
                "hound": self.creature("goblin", [["beast", "pursues"], ["beast"]]),
                "monk": monk | self.sometimes(3, buys=True, sells={"ruby": "6 gp"}),
            },
            "timers": {"bell": {"after": "3 minutes", "do": self.effects()} | self.sometimes(3, running=True)},
            "tables": {"omens": [self.effects(but=["roll"]), self.effects(but=["roll"])]},
            "rooms": rooms,
        } | self.sometimes(4, wandering="hound")


def played_states(author, data, seed, turns):
    """After each turn of random play with fair dice: the clock, and the tests that hold and that do not."""
    dice = Stream(str(seed), "player")
    game = Game.new(build_adventure(data, load_ruleset()), seed=seed, hero=pick(dice, ["warrior", "cleric", "thief"]))
    lasting = [test for test in author.tests if not test.startswith(("chance", "doing", "number typed"))]
    for _ in range(turns):
        reply = game.do(pick(dice, author.commands))
        if game.run.outcome or "in a loop" in reply.text:
            return
        if reply.status == "done":
            yield (
                game.run.clock,
                [test if holds(game.run, test) else f"not {test}" for test in lasting],
            )


def winnable_adventures(seed, turns=80, endings=2, author_class=Author):
    """One adventure with several endings in turn, each of which play has shown can be reached, and in time."""
    author = author_class(seed)
    data = author.adventure()
    states = list(played_states(author, data, seed, turns))
    how_often = Counter(test for _, tests in states for test in tests)
    for _ in range(endings if states else 0):
        clock, tests = author.one_of(*states)
        rarest = sorted(tests, key=how_often.get)[:8]
        wanted = dict.fromkeys(author.one_of(*rarest) for _ in range(3))
        win = {"when": " and ".join(wanted), "win": "Done."}
        doom = {"after": f"{clock + 1} rounds", "running": True, "do": {"end": "late"}}
        timers = data["timers"] | author.sometimes(4, doom=doom)
        yield data | {"timers": timers, "endings": [win, {"id": "late", "lose": "Late."}]}
