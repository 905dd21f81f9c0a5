# An example of house rules: copy this file, change it, and play with `--rules my-rules.yaml`.
extends: gorgana
name: gentle

# Switch a rule off.
off: [hardship]

# Change a number.
numbers:
  extra_hp: 5
  dying_timer: 1d4 + 3 + con
  stabilize_target: 10
  wandering_chance: 1 in 10

items:
  torch: {burns: 2 hours, text: Pitch and rag on a stick. It burns for two hours and takes a hand.}
  # Add a weapon.
  billhook: {price: 4 gp, damage: 1d8, type: edge, properties: versatile, text: "For hedges, mostly."}

# Add a class.
classes:
  ranger:
    text: At home on a cliff or in a shadow.
    hit_die: d8
    save: 15
    save_until: 9
    most_to_hit: 3
    skills: {stealth: 1, climb: 1, search: 1}
    gear: [crawling kit, billhook, light armor]
