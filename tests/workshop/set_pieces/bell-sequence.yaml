format: 2
title: The Four Bells
scripts:
  peal:
    - add: rings
    - {if: a = 1 and b = 2 and c = 3 and d = 4, say: The slab rises., open: slab, set: solved}
    - {if: rings = 12 and not solved, say: Bones stir., spawn: {kind: skeleton, attitude: hostile}}
  shift: [{set: {a: b, b: c, c: d}}]
rooms:
  belfry:
    lit: true
    text: Four bells, of tin, iron, silver and gold, hang over an epitaph.
    exits: {down: {to: tomb, door: slab, barred: true}}
    features:
      epitaph: {read: 'Born to tin, bred to iron, wed to silver, dead of gold.'}
      tin bell: {on: {ring: {say: Tink., do: [{run: shift}, {set: {d: 1}}, {run: peal}]}}}
      iron bell: {on: {ring: {say: Clank., do: [{run: shift}, {set: {d: 2}}, {run: peal}]}}}
      silver bell: {on: {ring: {say: Ting., do: [{run: shift}, {set: {d: 3}}, {run: peal}]}}}
      gold bell: {on: {ring: {say: Dong., do: [{run: shift}, {set: {d: 4}}, {run: peal}]}}}
  tomb: {lit: true}
endings: {when: in tomb, win: The miser's tomb is yours.}
