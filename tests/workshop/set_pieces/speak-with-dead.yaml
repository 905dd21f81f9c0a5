format: 2
title: Three Questions
party: {companions: [], gear: black candle}
items:
  black candle: {burns: 1 hour, radius: 10}
monsters:
  steward:
    hp: 3
    attitude: hostile
    tags: fearless
    attacks: {name: ledger, damage: 1}
    on:
      ask:
        - {if: dead steward and (not burning black candle or asked >= 3), say: The dead are silent.}
        - {if: dead steward, with: [combination, vault, code, number], add: asked, say: 'The jaw creaks: "<code>."'}
        - {if: dead steward, add: asked, say: '"I do not know."'}
rooms:
  morgue:
    lit: true
    text: A dead monk lies on a slab.
    on: {enter: {once: true, set: {code: 1d900+99}}}
    features:
      monk:
        aliases: corpse
        on:
          ask:
            - {if: not burning black candle or asked >= 3, say: The dead are silent.}
            - {with: [combination, vault, code], add: asked, say: '"The steward knows."'}
            - {with: [death, killer, killed], add: asked, say: '"The steward did it."'}
            - {add: asked, say: '"I do not know."'}
    exits: {north: office}
  office:
    lit: true
    text: The vault door has a dial.
    monsters: steward
    features: {dial: {on: {turn: {if: number typed = code, say: Clunk., open: vault door, else: Nothing.}}}}
    exits: {north: {to: vault, door: vault door, barred: true}}
  vault: {lit: true}
endings: {when: in vault, win: The dead told true.}
