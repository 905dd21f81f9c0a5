format: 2
title: Wolf Goat Cabbage
party: {companions: []}
items:
  wolf: {traits: [alive], slots: 0}
  goat: {traits: [alive], slots: 0}
  cabbage: {traits: [alive], slots: 0}
rooms:
  west bank:
    lit: true
    items: wolf, goat, cabbage
    exits: {east: {to: east bank, if: number of any alive < 2, blocked: The ferry takes you and one more.}}
  east bank:
    lit: true
    exits: {west: {to: west bank, if: number of any alive < 2, blocked: The ferry takes you and one more.}}
endings:
  - when: (in east bank and wolf in west bank and goat in west bank) or (in west bank and wolf in east bank and goat in east bank)
    lose: The wolf eats the goat.
  - when: (in east bank and cabbage in west bank and goat in west bank) or (in west bank and cabbage in east bank and goat in east bank)
    lose: The goat eats the cabbage.
  - {when: wolf in east bank and goat in east bank and cabbage in east bank, win: All across.}
