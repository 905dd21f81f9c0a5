format: 2
title: Gas Room
items:
  glowstone: {burns: 10 hours, radius: 20, traits: [glowing]}
  sapphire: {value: 100 gp}
rooms:
  shaft: {lit: true, items: [glowstone, lantern], text: It smells of gas below., exits: {down: gas room}}
  gas room: {items: sapphire, text: The air reeks.}
endings:
  - {when: in gas room and (burning torch or burning lantern), lose: BOOM.}
  - {when: in shaft and carrying sapphire, win: Out safely.}
