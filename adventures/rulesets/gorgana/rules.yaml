# The default ruleset: Dungeon Nights with the Gorgana Colony house rules. `rushlight rules ID` explains each rule.
format: 2
name: gorgana

targets: {easy: 9, normal: 12, hard: 15, difficult: 18, extreme: 21}

# The least score for each bonus, and the least 2d6 + Cha for each reaction above hostile.
bonuses: {3: -1, 8: 0, 11: 1, 15: 2, 18: 3}
reactions: {suspicious: 7, neutral: 9, curious: 10, friendly: 12}

numbers:
  attribute_dice: 3d6
  starting_gold: 1d6 x 10
  extra_hp: 0
  last_level: 20
  xp_per_level: 10
  xp_treasure: 10 gp
  least_slots: 10
  pack_slots: 15
  pack_free_every: 5
  coins_per_slot: 100
  coins_lost_chance: 1 in 6
  coins_lost: 1d10
  sale_percent: 50
  superior_price: 100 gp
  mithral_times: 4
  shield_covers: 2
  unarmed_damage: 1
  oil_damage: 1d6
  counted_ammo: no
  thrown_by_dex: no
  repair_time: 10 minutes
  exit_time: 2 minutes
  lock_time: 1 minute
  search_time: 1 minute
  fall_damage: 1d6
  wandering_every: 20 minutes
  wandering_barricaded: 2 hours
  wandering_chance: 1 in 6
  wandering_dark_chance: 2 in 6
  bribe_per_hd: 5 gp
  bribe_bonus: 4
  rest_time: 8 hours
  hardship_damage: 1d4
  initiative_target: 4
  cover_ac: 2
  rage_time: 3 rounds
  morale_target: 15
  morale_led_target: 12
  morale_recovery: 10 minutes
  dying_timer: 1d4 + con
  dying_target: 18
  stabilize_target: 15
  stable_time: 1 hour
  dazed_rest: 1 hour
  raise_within: 3 days
  focus_target: 10
  most_companions: 3
  monster_hit_die: 6
  mighty_by: 3
  abreast: 2
  front_holds: 2
  most_ploys: 2
  wariness_chance: 5 in 6
  patience: 3 minutes
  earshot: 5 minutes
  din_every: 4 rounds
  alarm_chance: 1 in 2
  help_time: 2 rounds
  rally_chance: 1 in 2
  rally_time: 10 minutes
  prowl_chance: 5 in 6
  bait_time: 10 minutes

conditions:
  demoralized: {text: Nerve gone., attacks: -2, checks: -2}
  dazed: {text: Still reeling from a brush with death., physical: -2}
  raging: {text: In a fury., damage: 1d4}
  slowed: {text: Moving at half speed., tags: slowed}
  blessed: {text: Guided in the next attack., attacks: 1}
  invigorated: {text: Hard to harm., saves: 1}
  shielded: {text: Behind a barrier., ac: 2}
  vorpal: {text: Weapon keen beyond nature., damage: 1d6, tags: weapon}
  held: {text: "Cannot move, but can strike.", tags: immobile}
  frozen: {text: Cannot act., tags: helpless}
  flying: {text: "Above pits, climbs and melee.", tags: flying}
  veiled: {text: Wrapped in shadow., skills: {stealth: 4, steal: 4}, ac: 1}
  warded: {text: Watched over., ac: 2, saves: 2}
  poisoned: {text: Sick and shaking., attacks: -2, checks: -2}
  weakened: {text: Strength drained., physical: -2}
  frightened: {text: Flinching from every blow., attacks: -2}
  corroded: {text: Armor pitted and soft., ac: -1}
  bleeding: {text: Losing blood each round., each_round: {damage: 1}}
