# What monsters may mean to do next turn. docs/format.md explains the keys.

conditions:
  wide open: {text: "Overreached: -4 AC until its next turn.", ac: -4}
  leaderless: {text: "Looking round for orders: -2 to attacks, and easier to sway.", attacks: -2}
  spurred on: {text: "Driven by a leader: +4 to attacks, and 1d4 more damage.", attacks: 4, damage: 1d4}
  floored: {text: "Knocked flat: -2 to attacks and AC, and cannot move.", attacks: -2, ac: -2, tags: immobile}
  crushed: {text: "In a grip that tightens each round.", attacks: -2, tags: immobile, each_round: {damage: 1d4}}
  stone skinned: {text: "Hard as rock: +6 AC.", ac: 6}

ploys:
  # Every monster has these four.
  rush: {warning: "{Who} gather[s] for a rush.", at: any, moves: 2, attack: blow, answers: brace}
  volley: {warning: "{Who} take[s] aim.", at: any, attack: shot, answers: [cover, shield, wound]}
  spell: {warning: "{Who} begin[s] a spell, eyeing {target}.", answers: [wound, cover]}
  power: {warning: "{Who} gather[s] {its} strength against {target}.", answers: [cover, shield]}

  charge:
    warning: "{Who} [is] about to charge {target}."
    tell: "{Who} charge[s]."
    only: apart
    chance: 3 in 4
    moves: 2
    attack: blow
    dice: 2
    do: {grant: {condition: floored, for: 1 round}}
    answers: brace
  heavy blow: {warning: "{Who} wind[s] up for a heavy blow at {target}.", chance: 2 in 3, attack: blow, dice: 2, answers: brace}
  crushing blow: {warning: "{Who} tower[s] over {target}, slow and huge.", only: close, moves: 0, attack: blow, dice: 3}
  sweep: {warning: "{Who} draw[s] back to sweep the front rank.", at: any, only: close, moves: 0, attack: sweep}
  low blow: {warning: "{Who} edge[s] toward {target}, the weakest.", at: weakest, chance: 1 in 3, attack: blow, dice: 2, answers: [brace, wound]}
  pounce:
    warning: "{Who} crouch[es] to spring at {target}."
    at: weakest
    attack: blow
    do: {grant: {condition: floored, for: 1 round}}
    answers: brace
  seize:
    warning: "{Who} reach[es] for {target}."
    only: close
    moves: 0
    attack: blow
    do: {grant: {condition: crushed, for: 3 rounds}}
  aimed shot: {warning: "{Who} draw[s] a bead on {target}.", at: rear, only: apart, attack: shot, dice: 2, answers: [cover, shield, wound]}
  snuffing: {warning: "{Who} make[s] for {target's} light.", at: light, chance: 2 in 3, attack: blow, do: {douse: yes}, answers: [brace, wound]}
  run for help: {warning: "{Who} [is] about to run for help.", at: self, only: outnumbered, fetches_help: yes, answers: wound}
  war cry:
    warning: "{Who} draw[s] breath to urge the others on."
    tell: "{Who} roar[s] an order."
    at: band
    do: {grant: {condition: spurred on, for: 2 rounds}}
    answers: wound
  howl: {warning: "{Who} lift[s] {its} head to howl.", tell: "{Who} howl[s].", at: self, only: hurt, chance: 1 in 3, do: {noise: yes}, answers: wound}
  spore cloud:
    warning: "{Who} swell[s] up, and lean[s] toward {target}."
    tell: "{Who} puff[s] spores at {target}."
    only: close
    do: {grant: {condition: half blind, for: 3 rounds}}
    answers: wound
  throat bite:
    warning: "{Who} bare[s] {its} teeth at {target's} throat."
    at: weakest
    attack: blow
    do: {grant: {condition: bleeding, for: 3 rounds}}
    answers: [brace, wound]
  hardening:
    warning: "{Who} begin[s] to stiffen, and {its} cracks to close."
    at: self
    only: hurt
    do: {heal: 2d6, grant: {condition: stone skinned, for: 1 round}}
  killing cold:
    warning: "{Who} point[s] at {target's} light, and it burns blue."
    tell: "{Who} close[s] {its} hand."
    at: light
    do: {douse: yes}
    answers: [wound, shield]
  dive: {warning: "{Who} rise[s], to drop on {target}.", at: rear, attack: blow, dice: 2, moves: 2, answers: [brace, cover]}
