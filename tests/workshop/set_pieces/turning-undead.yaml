format: 2
title: Turn Undead
party: {gear: silver ankh}
items:
  silver ankh:
    aliases: holy symbol
    on:
      show: {run: turning}
      wave: {run: turning}
      use: {run: turning}
      wield: {run: turning}
scripts:
  turning: {if: here skeleton, say: The ankh blazes., flee: skeleton, else: Nothing here fears it.}
monsters:
  skeleton: {like: skeleton, lair: ossuary}
rooms:
  porch: {lit: true, exits: {north: crypt, west: den}}
  den: {lit: true, monsters: {kind: goblin, attitude: hostile}}
  crypt:
    lit: true
    monsters: {kind: skeleton, count: 3, attitude: hostile}
    exits: {east: ossuary, north: {to: shrine, if: not here skeleton, blocked: The dead bar the way.}}
  ossuary: {lit: true}
  shrine: {lit: true}
endings: {when: in shrine, win: Peace.}
