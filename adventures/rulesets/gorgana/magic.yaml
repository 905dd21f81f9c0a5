spells:
  heal:
    kind: prayer
    target: ally
    range: close
    text: Restores 1d6 + Wis bonus HP, to the caster or another.
    do: {heal: 1d6 + wis}
  vigil:
    kind: prayer
    target: ally
    range: near
    focus: yes
    text: One creature has +2 AC and +2 to saves while the caster keeps focus. A prayer of our own.
    do: {grant: {condition: warded, for: 10 rounds}}
  bless:
    kind: prayer
    level: 2
    target: ally
    text: One creature adds the caster's Wis bonus to its attacks, through its next turn.
    do: {grant: {condition: blessed, amount: wis, for: 1 round}}
  blast undead:
    kind: prayer
    level: 3
    count: d4
    only: undead
    aliases: turn undead
    text: 1d6 damage to d4 undead.
    do: {damage: {dice: 1d6, type: holy}}
  stop undead:
    kind: prayer
    level: 4
    count: d4
    only: undead
    text: d4 undead cannot move for 3 rounds, though they can still strike.
    do: {grant: {condition: held, for: 3 rounds}}
  invigorate:
    kind: prayer
    level: 4
    target: ally
    count: d4
    text: d4 creatures add the caster's Wis bonus to their saves for 5 rounds.
    do: {grant: {condition: invigorated, amount: wis, for: 5 rounds}}
  raise dead:
    kind: prayer
    level: 5
    target: dead
    range: close
    text: One who died at most 3 days ago lives, with HP equal to the caster's Wis bonus.
    do: {raise: wis}

  acid spray:
    text: Damage equal to the caster's Int bonus.
    do: {damage: {dice: int, type: acid}}
  light:
    target: self
    text: A sphere of light 30 ft across follows the caster for an hour, and takes no hand.
    do: {light: 1 hour}
  veil:
    target: ally
    count: 9
    range: near
    focus: yes
    text: The party has +4 to sneak and steal, and +1 AC while the caster keeps focus. A spell of our own.
    do: {grant: {condition: veiled, for: 10 rounds}}
  magic missile:
    level: 2
    text: 1d6 damage that never misses.
    do: {damage: {dice: 1d6, type: magic}}
  barrier:
    level: 2
    target: ally
    range: 30
    text: One creature has +2 AC for 4 rounds.
    do: {grant: {condition: shielded, for: 4 rounds}}
  fireball:
    level: 3
    count: d4
    spread: 10
    text: 2d6 damage to d4 creatures within 10 ft of each other. A Dex save against the caster's Int score halves it.
    do: {damage: {dice: 2d6, type: fire, save: dex, against: int, half: yes}}
  teleport:
    level: 3
    target: place
    text: The caster, and all who hold on, appear in a place in sight, or in a visited room up to two exits off.
    do: {teleport: 100}
  illusion:
    level: 4
    target: place
    focus: yes
    text: A convincing image that moves and sounds. It draws attacks, distracts guards or screens an exit.
    do: {illusion: 10 rounds}
  freeze:
    level: 4
    count: 1d4
    range: 30
    text: 1d4 creatures cannot act for 2 rounds, unless they make a Str save against the caster's Int score.
    do: {grant: {condition: frozen, for: 2 rounds, save: str, against: int}}
  vorpal weapon:
    level: 5
    target: ally
    text: One weapon does 1d6 more damage for 4 rounds.
    do: {grant: {condition: vorpal, for: 4 rounds}}
  fly:
    level: 5
    target: ally
    range: 30
    text: One creature flies for 10 rounds, above melee, and can ferry the party over pits, water and climbs.
    do: {grant: {condition: flying, for: 10 rounds}}

  # Monsters' powers. None is used twice running.
  fire breath:
    kind: power
    warning: "{Who} draw[s] a long breath, and the air shimmers."
    count: 1d4
    range: 60
    do: {damage: {dice: 3d6, type: fire, save: dex, half: yes}}
  web:
    kind: power
    warning: "{Who} turn[s] {its} spinnerets on {target}."
    range: near
    do: {grant: {condition: held, for: 2 rounds, save: str}}
  wail:
    kind: power
    warning: "{Who} open[s] {its} mouth, wider and wider."
    count: 1d4
    do: {grant: {condition: frightened, for: 3 rounds, save: wis}}
  stony gaze:
    kind: power
    warning: "{Who} slowly turn[s] {its} eye on {target}."
    range: near
    do: {grant: {condition: frozen, for: 2 rounds, save: con}}
  grave chill:
    kind: power
    warning: "Frost creeps out from {who}, toward {target}."
    count: 1d4
    range: near
    do: {damage: {dice: 2d6, type: cold, save: con, half: yes}}
