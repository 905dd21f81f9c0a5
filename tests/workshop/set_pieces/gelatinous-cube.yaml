format: 2
title: Cube
items: {gem: {value: 50 gp}, boot: An old boot.}
monsters:
  cube:
    name: gelatinous cube
    hd: 2
    attacks: {name: pseudopod, damage: 1d4, type: acid}
    tags: [mindless, fearless]
    attitude: hostile
    on:
      roam: {loot: {cube: any item}}
rooms:
  niche: {lit: true, exits: {north: west end}}
  west end: {lit: true, items: [gem, boot, 5 gp], exits: {east: middle}}
  middle: {lit: true, exits: {east: east end}}
  east end: {lit: true, monsters: {kind: cube, patrol: [middle, west end, middle, east end]}}
endings: {when: dead cube and carrying gem, win: Slimy but yours.}
