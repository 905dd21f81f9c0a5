"""A small base that uses all that a base can have, and the adventure that its expeditions lead to."""

from rushlight import Game
from tests.table import hero_sheet, load

BASE = """
format: 2
title: Ford
verbs: {listen in: null, feast: null}
base:
  hire: 2 gp
  burial: 5 gp
  raising: 100 gp
  months: [Frost, Thaw]
  loyalty: [sullen, willing, devoted]
  wants:
    Bram: {past: A ferryman., text: a ferry, when: ferry, since: Doreen., do: {say: <actor> is glad., add: loyalty}}
  other_wants: [{text: a dyke, when: dyke}]
  expeditions:
    barrow:
      adventure: barrow.yaml
      days: 1
      patron: The reeve
      pay: 40 gp
      offer: '"Fetch the crown."'
      after: {won: {add: {flood: 5}}, crowned: {say: The bells ring.}, lost: {add: {flood: -1}}}
    quarry: {adventure: barrow.yaml, days: 0, camp: lay-by, spoils: {place: 2 anvils}}
    dunes: {adventure: barrow.yaml, days: 2, terrain: desert}
    isle: {adventure: barrow.yaml, terrain: water, fare: 5 gp, guided: ferry}
    wood: {generated: yes, days: 0, patron: The reeve, pay: 10 gp, after: {won: {add: {flood: 5}}}}
  threats:
    flood: {name: Flood, days: 10, if: not dyke, text: It rises., ended: It is held., stages: {7: The cellars fill.}}
  buildings:
    ferry: {cost: 30 gp, text: No fare., do: It floats.}
    dyke: {cost: 200 gp, if: ferry}
    sandbags: {cost: 10 gp, repeat: yes, do: {add: {flood: 2}}}
  stock:
    every: 3 days
    shown: 1
    wares: [{item: antidote, price: 21 gp}, {item: scroll of light, price: 22 gp}]
  each_day: {add: dawns}
  at_departure: {give: pebble}
  at_burial: {who: party, add: loyalty}
  for_settlers: {say: <newcomer> of <old haunt> settles., spawn: {kind: lodger, name: <newcomer>}}
  for_the_spared: <newcomer> of <old haunt> turns up.
  epilogues:
    - {id: drowned, when: flood <= 0, lose: The water wins.}
    - {id: dry, when: dyke, win: <hero> is thanked.}
conditions:
  devoted: {attacks: 1}
items:
  pebble: {slots: 0}
  anvil: {slots: 6, value: 50 gp}
conversations:
  the beggar:
    waits: yes
    choices: {Feed him: {say: He eats., talk: end}}
  chat:
    choices: {Goodbye: {talk: end}}
on:
  knock: {talk: the beggar}
  sing: {talk: chat}
people:
  Tull: {shop: yes, attitude: friendly, topics: {news: '"They say you <last deed>."'}}
  lodger: {attitude: friendly}
rooms:
  gate: {name: Gate, lit: yes, offers: journeys, exits: {north: inn}}
  inn:
    name: Inn
    lit: yes
    people: Tull
    offers: [hiring, beds, bank, training, raising, listen in, feast]
    on:
      listen in: {rumour: barrow}
      feast: {pay: 15 gp, who: party, add: {loyalty: -1}}
  lay-by: {name: Lay-by, lit: yes}
"""
BARROW = """
format: 2
title: Barrow
items:
  crown: {value: 100 gp, slots: 0}
people:
  Pip: {attitude: friendly, greeting: Get me out of here.}
rumours: {text: There is gold in the urn., know: mouth/urn}
on:
  pray: {end: cursed}
  sing: {kill: party}
  dance: {kill: actor}
  shout: {join: Pip}
  jump: {set: delved, kill: party}
rooms:
  mouth:
    name: Mouth
    lit: yes
    items: crown
    people: Pip
    features: {urn: {hides: {dc: 40, items: 7 gp}}}
    exits: {north: den}
  den: {name: Den, lit: yes, monsters: {kind: goblin, attitude: neutral}}
endings:
  - {id: crowned, when: carrying crown, win: You have it., deed: fetched the crown, settles: Pip}
  - {id: out, when: in mouth and delved, win: You are out.}
  - {id: cursed, lose: The barrow falls in.}
"""


def write(folder):
    (folder / "barrow.yaml").write_text(BARROW, "utf-8")
    (folder / "ford.yaml").write_text(BASE, "utf-8")
    return folder / "ford.yaml"


def play(game, *commands):
    """The text of some commands, none of which is refused."""
    replies = [game.do(command) for command in commands]
    assert [reply.text for reply in replies if reply.status != "done"] == []
    return "\n".join(reply.text for reply in replies)


def begin(path, *commands, then=None, save=False, **hero):
    hero = {"coins": "50 gp", "gear": ["torch", "flint and steel", "12 rations"], "culture": "night"} | hero
    game = Game.new(path, seed=1, hero=hero_sheet(**hero), companions=0, save=save)
    play(load(game, then=then) if then else game, "tips off", *commands)
    return game


def gold(game):
    return (sum(member["coins"] for member in game.state["party"]) + game.run.bank) / 100
