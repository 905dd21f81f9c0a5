"""Small adventures, one for each kind of puzzle."""

HEAD = "title: Test\nitems: {iron key: {slots: 0}, ruby: {slots: 0}, crown: {value: 50 gp}}\n"
IN_VAULT = "endings: {when: in vault, win: In.}\n"
CROWNED = "endings: {when: carrying crown and in hall, win: Out.}\n"


def puzzle(text, ending=IN_VAULT):
    return HEAD + text.lstrip("\n") + ending


WINNABLE = {
    "a watchman on his round": puzzle("""
people: {Hob: {topics: {gate: {open: gate}}}}
rooms:
  hall: {lit: yes, exits: {east: yard, north: {to: vault, door: gate, barred: yes}}}
  yard: {lit: yes, exits: {east: shed}}
  shed: {lit: yes, people: {kind: Hob, patrol: [shed, yard, hall, yard]}}
  vault:
"""),
    "a key on a patrol": puzzle("""
rooms:
  hall: {lit: yes, exits: {east: yard, north: {to: vault, door: gate, key: iron key}}}
  yard: {lit: yes, exits: {east: shed}}
  shed: {lit: yes, monsters: {kind: goblin, attitude: hostile, carries: iron key, patrol: [shed, loft]}}
  loft: {lit: yes, exits: {down: shed}}
  vault:
"""),
    "a gap in the guard": puzzle(
        """
people: {Guard: {on: {meet: {end: caught}}}}
rooms:
  hall: {lit: yes, exits: {north: yard}}
  yard: {lit: yes, people: {kind: Guard, patrol: [yard, shed]}, exits: {north: vault, east: shed}}
  shed: {lit: yes}
  vault: {lit: yes}
""",
        "endings: [{id: caught, lose: No.}, {when: in vault, win: In.}]",
    ),
    "a locked chest with a surprise": puzzle("""
rooms:
  hall:
    lit: yes
    items: iron key
    features: {chest: {key: iron key, contains: [], on: {open: {continue: yes, set: opened}}}}
    exits: {north: {to: vault, if: opened}}
  vault:
"""),
    "a fire to be put out": puzzle("""
rooms:
  hall: {lit: yes, exits: {north: fire}, features: {tap: {on: {turn: {set: doused}}}}}
  fire: {lit: yes, on: {enter: {if: not doused, damage: 100, who: party}}, exits: {north: vault}}
  vault:
"""),
    "a tank that can be filled and drained": puzzle("""
rooms:
  hall:
    lit: yes
    features: {pump: {on: {push: {add: {depth: 3}}}}, valve: {on: {turn: {add: {depth: -2}}}}}
    exits: {north: {to: vault, if: depth = 1}}
  vault:
"""),
    "glue on the floor": puzzle("""
conditions: {glued: {tags: immobile}}
rooms:
  hall: {lit: yes, exits: {north: yard}}
  yard: {lit: yes, on: {enter: {once: yes, grant: glued}}, exits: {north: vault}}
  vault:
"""),
    "two levers of one name": puzzle("""
rooms:
  hall:
    lit: yes
    features:
      one: {name: lever, aliases: right lever, on: {pull: {say: No.}}}
      two: {name: lever, aliases: left lever, on: {pull: {move: vault}}}
  vault:
"""),
    "exits called left and back": puzzle("""
rooms:
  hall: {lit: yes, exits: {left: {to: yard, back: right}}}
  yard: {lit: yes, exits: {back: {to: vault, back: front}}}
  vault:
"""),
    "a toll": puzzle("""
people: {ferryman: {on: {give: [{with: 5 gp, remove: 5 gp, move: vault}, {with: gp, say: More.}]}}}
rooms:
  hall: {lit: yes, items: 10 gp, people: ferryman}
  vault:
"""),
    "three candles": puzzle("""
rooms:
  hall: {lit: yes, items: 3 gems, features: {altar: {on: {put: {with: 3 gems, move: vault}}}}}
  vault:
"""),
    "a password with marks in it": puzzle("""
rooms:
  hall: {lit: yes, text: "Speak, friend, and enter.", on: {say: {with: "Speak, friend, and enter", move: vault}}}
  vault:
"""),
    "a way that shows only in the dark": puzzle(
        """
rooms:
  hall: {lit: yes, exits: {north: cave}}
  cave: {exits: {north: {to: vault, if: dark}}}
  vault: {items: crown}
""",
        "endings: {when: carrying crown, win: Mine.}",
    ),
    "a scroll on a dark floor": """
title: Test
items: {scroll: {on: {read: {set: wise}}}}
rooms: {hall: {items: scroll}}
endings: {when: wise, win: Ah.}
""",
    "a key in a chest": puzzle("""
rooms:
  hall:
    exits: {north: {to: vault, door: gate, key: iron key}, east: attic}
    features: {chest: {closed: yes, contains: iron key}}
  attic: {items: [ruby, 30 gp]}
  vault:
"""),
    "levers in order": puzzle("""
rooms:
  hall:
    lit: yes
    exits: {north: {to: vault, door: gate, barred: yes}}
    features:
      chain: {on: {pull: [{if: notch = 1, add: notch}, {clear: notch}]}}
      lever: {on: {pull: [{if: notch = 0, add: notch}, {if: notch = 2, open: gate}, {clear: notch}]}}
  vault:
"""),
    "a password from a topic": puzzle("""
people:
  Hob: {topics: {"gate, word": {say: Try owl., set: told}}}
rooms:
  hall:
    lit: yes
    people: Hob
    exits: {north: {to: vault, hidden: yes}}
    on: {say: {with: owl, if: told, reveal: north}}
  vault:
"""),
    "a trade": puzzle("""
people:
  Hob: {on: {give: {with: ruby, remove: ruby, give: iron key}}}
rooms:
  hall: {lit: yes, people: Hob, exits: {north: {to: vault, door: gate, key: iron key}, down: {to: well, secret: hard}}}
  well: {features: {mud: {hides: ruby}}}
  vault:
"""),
    "a sale and a purchase": puzzle("""
people:
  Hob: {sells: {iron key: 40 gp}, buys: yes}
rooms:
  hall: {lit: yes, people: Hob, items: crown, exits: {north: {to: vault, door: gate, key: iron key}}}
  vault:
"""),
    "a guard with the key": puzzle("""
rooms:
  hall: {lit: yes, exits: {north: {to: vault, door: gate, key: iron key}, east: den}}
  den: {monsters: {kind: goblin, attitude: hostile, carries: iron key}}
  vault:
"""),
    "a death that opens the way": puzzle(
        """
monsters:
  warden: {like: goblin, tags: fearless, on: {death: {place: crown}}}
rooms:
  hall:
    lit: yes
    features: {gong: {on: {strike: {once: yes, spawn: {kind: warden, attitude: hostile}}}}}
""",
        CROWNED,
    ),
    "a troll talked round": puzzle("""
rooms:
  hall: {lit: yes, exits: {north: bridge}}
  bridge:
    lit: yes
    monsters: {kind: orc, attitude: suspicious}
    exits: {north: {to: vault, if: overcome orc}}
  vault:
"""),
    "a captain among his men": puzzle(
        """
monsters:
  captain: {like: orc, on: {swayed: {give: crown}}}
rooms:
  hall: {lit: yes, exits: {north: camp}}
  camp: {lit: yes, monsters: [{kind: goblin, attitude: hostile}, {kind: captain, attitude: hostile}]}
""",
        CROWNED,
    ),
    "a lurker and a miser": puzzle(
        """
rooms:
  hall: {lit: yes, exits: {north: cave}}
  cave: {lit: yes, monsters: {kind: goblin, lurks: yes}, hides: ruby, exits: {north: den}}
  den: {lit: yes, items: crown, monsters: {kind: orc, attitude: suspicious}, features: {bed: {hides: iron key}}}
""",
        "endings: {when: carrying crown and carrying ruby and carrying iron key and in hall, win: Out.}\n",
    ),
    "a one-way round trip": puzzle(
        """
rooms:
  hall: {exits: {down: {to: sump, one_way: yes}}}
  sump: {items: crown, exits: {east: {to: shaft, swim: normal}}}
  shaft: {exits: {north: {to: hall, door: hatch, opens_from: shaft}}}
""",
        CROWNED,
    ),
    "a tide to wait for": puzzle("""
timers:
  tide: {after: 30 minutes, running: yes, do: {set: low}}
rooms:
  hall: {lit: yes, exits: {north: {to: vault, if: low}}}
  vault: {lit: yes}
"""),
    "a gate that falls again": puzzle("""
timers:
  fall: {after: 3 minutes, do: {close: gate}}
rooms:
  hall:
    lit: yes
    exits: {north: passage}
    features: {winch: {on: {turn: {open: gate, start: fall}}}}
  passage: {lit: yes, exits: {north: {to: vault, door: gate, barred: yes}}}
  vault: {lit: yes}
"""),
    "a table to roll on": puzzle(
        """
tables:
  luck: [{say: Mud.}, {say: More mud.}, {give: crown}]
rooms:
  hall: {lit: yes, features: {well: {on: {dig: {roll: luck}}}}}
""",
        CROWNED,
    ),
    "a weight left on a plate": puzzle("""
rooms:
  hall: {lit: yes, items: ruby, exits: {north: landing}}
  landing: {lit: yes, exits: {north: {to: vault, if: lying ruby}}}
  vault:
"""),
    "no climbing gear allowed": puzzle("""
rooms:
  hall: {lit: yes, exits: {north: {to: vault, if: not carrying rope}}}
  vault: {lit: yes}
"""),
    "a curse to be rid of first": puzzle(
        """
rooms:
  hall: {lit: yes, exits: {north: vault}, features: {font: {on: {drink: {set: blessed}}}}}
  vault:
""",
        "endings: [{when: in vault and not blessed, lose: Cursed.}, {when: in vault, win: In.}]\n",
    ),
    "trapped locks": puzzle(
        """
rooms:
  hall: {lit: yes, exits: {north: {to: vault, door: gate, pick: hard, trap: {name: needle, damage: 1}}}}
  vault: {features: {coffer: {contains: crown, force: easy, trap: {name: gas, disarm: no}}}}
""",
        CROWNED,
    ),
    "letters that show in the dark": puzzle("""
rooms:
  hall: {lit: yes, exits: {north: cave}}
  cave:
    exits: {north: {to: vault, hidden: yes}}
    on: {listen: {if: dark, reveal: north}}
  vault:
"""),
    "a scroll to read": puzzle("""
rooms:
  hall:
    lit: yes
    items: scroll of fireball
    exits: {north: {to: vault, door: ice, barred: yes}}
    on: {cast: {with: fireball, open: ice}}
  vault:
"""),
    "a mirror that moves you": puzzle(
        """
rooms:
  hall: {lit: yes, features: {mirror frame: {on: {enter: {move: vault, set: fresh}}}}}
  vault: {lit: yes, on: {enter: {if: fresh, end: through}}}
""",
        "endings: {id: through, win: Through.}\n",
    ),
}

KIT = """
title: Test
items: {box: {contains: [pin, 2 nails]}, pin: {on: {take: {continue: yes, set: pricked}}}, nail: {slots: 0}}
rooms: {hall: {lit: yes, %s}}
endings: {when: %s, win: Done.}
"""
SCENERY = """
title: Test
items: {pin: {slots: 0}}
scenery: {wall: %s}
rooms: {hall: {lit: yes, exits: {north: yard}}, yard: {lit: yes}}
endings: {when: %s, win: Done.}
"""
WINNABLE |= {
    "a monk who is summoned three times": """
title: Test
people: {monk: {on: {meet: {add: met}}}}
rooms: {hall: {lit: yes, on: {pray: {spawn: monk}}}}
endings: {when: met = 3, win: Done.}
""",
    "a pin hidden in every wall": SCENERY % ("{hides: {dc: easy, items: pin}}", "carrying 2 pins"),
    "a pin kept in every wall": SCENERY % ("{contains: pin}", "carrying 2 pins"),
    "lore in every wall": SCENERY % ("{lore: {dc: 1, text: Old., do: {add: known}}}", "known = 2"),
    "a kit on the floor": KIT % ("items: box", "pricked"),
    "a kit in a chest": KIT % ("features: {chest: {contains: box}}", "carrying pin"),
    "a hidden kit": KIT % ("hides: box", "pricked"),
    "a kit that is dropped in": KIT % ("on: {pray: {once: yes, place: box}}", "lying nail"),
    "a kit on a guard": KIT % ("monsters: {kind: goblin, attitude: hostile, carries: box}", "carrying pin"),
    "three kits as a gift": KIT % ("on: {pray: {once: yes, give: 3 boxes}}", "carrying 6 nails"),
}

# These can be won, and can also be spoilt.
RISKY = {
    "a charm that must be rubbed on the far side": """
title: Test
items: {charm: {on: {rub: {set: rubbed}}}}
rooms:
  hall: {lit: yes, items: charm, exits: {north: {to: vault, if: not rubbed}}}
  vault: {lit: yes}
endings: {when: in vault and rubbed, win: In.}
""",
    "a shop with wares of its own": """
title: Test
items: {charm: {price: 3 gp}}
people: {Ann: {shop: yes}}
rooms: {hall: {lit: yes, people: Ann, items: 3 gp}}
endings: {when: carrying charm, win: Mine.}
""",
}

OGRES_DEN = puzzle("""\
monsters: {ogre: {hd: 9, hp: 90, tags: [mindless, fearless], attacks: {name: fist, bonus: 12, damage: 2d6}}}
rooms:
  hall: {lit: yes, exits: {north: den}}
  den: {lit: yes, distance: 200, monsters: {kind: ogre, attitude: hostile}, exits: {north: {to: vault, if: dead ogre}}}
  vault:
""")
