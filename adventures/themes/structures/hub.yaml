# One room, H, has three wings off it, which end at A, B and C, and a door to the sanctum. Any two wings open that door.
# A theme's lock stands before C. A shortcut joins the first wing to the second, and a secret door the second to the third.
#
# A story supplies the scene `hub` at H and one at the end of each wing; way 1, whose door has the id `last door`; and
# ways 5, 6 and 7, the mouths of the wings. It sets `first won`, `second won` and `third won`. When the party is next in
# the hub, the story's `first news`, `second news` or `third news` is run, and after any two its `door opens`.
# A wing that is won in the hub itself must run `take stock`.
zones:
  hub: {marks: EH, rooms: outer, share: 1}
  # The second comes before the first so that the shortcut opens from A.
  second: {marks: Bb, rooms: middle, share: 2}
  first: {marks: Aa, rooms: outer, share: 2}
  third: {marks: c, rooms: middle, share: 2}
  beyond: {marks: C, rooms: inner, share: 1}
  sanctum: {marks: S, rooms: inner, share: 0}
ways:
  1: {id: last door, barred: true}
  2: shortcut
  3: secret
  4: lock
plans:
  - floors:
      - |
        A2B .
        | | .
        a b3C
        | 6 4
        a5H7c
        . | .
        . E .
      - |
        . . .
        . . .
        . . .
        . . .
        . S .
    down: {H: 1}
  - floors:
      - |
        . . .
        . . .
        . . .
        . . .
        . E .
      - |
        . b-B
        . | 3
        A2b C
        | 6 4
        a5H7c
        . 1 .
        . S .
    down: {E: open}
  - floors:
      - |
        . S .
        . 1 .
        E-H7c
        . 6 4
        . b3C
        . | .
        . B .
      - |
        . . .
        . . .
        . a .
        . | .
        . a .
        . | .
        . A .
    down: {H: 5, B: 2}
scenes:
  hub:
    at: H
    safe: true
    on: {enter: {run: take stock}}
scripts:
  take stock:
    - {if: first won and not first told, set: first told, run: first news}
    - {if: second won and not second told, set: second told, run: second news}
    - {if: third won and not third told, set: third told, run: third news}
    - if: not opened and ((first won and second won) or (first won and third won) or (second won and third won))
      set: opened
      run: door opens
      open: last door
