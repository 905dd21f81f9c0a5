# One great loop, which can be walked only one way. The party drops from A to B (way 1), finds the foot of the climb at D,
# earns the climb (way 3), and comes out behind the warden, whose door (way 4) opens on the entrance.
# A story supplies the scenes `brink`, `landing`, `camp` and `foot`, the prose of ways 1, 3 and 4, and five scripts:
#   look down  the warning, given in place of the first step over the edge
#   landed     the fall, and what it costs
#   dwindle    every 15 minutes until the climb is made; `late` counts them
#   glimmer    in its place for a party with no light left: what they find to see by, for a while
#   topped     the first arrival at the head of the climb
# It sets `way up` when the climb is earned. Its endings ask for `fallen and in "$entrance"`; `risen` holds after the climb.
zones:
  surface: {marks: EA, rooms: outer, share: 0}
  bottom: {marks: BCb, rooms: inner, share: 2}
  workings: {marks: WD, rooms: middle, share: 2}
  upper: {marks: US, rooms: outer, share: 1}
ways:
  1:
    one_way: true
    on: {go: {if: not warned, set: warned, run: look down}}
  2: lock
  3: {if: way up}
  4:
    opens_from: $sanctum
    from_far: {if: overcome $warden_id}
where: {weakness: bottom, records: [bottom, workings, upper]}
fights: 1
scenes:
  brink: {at: A}
  landing:
    at: B
    on: {enter: {if: not fallen, set: fallen, start: dwindle, run: landed}}
  camp: {at: C}
  crossing: {at: W, fight: 90}
  foot: {at: D}
  # Lit, so that a party whose last torch has gone can still finish.
  threshold: {at: S, lit: true}
  head:
    at: U
    on: {enter: {if: not risen, set: risen, stop: dwindle, run: topped}}
# A glimmer that comes during a rest is kept until the party stirs, or it would burn out unused.
on:
  rest: {set: bedded down, continue: true}
  any:
    if: bedded down and not doing rest
    do: {if: glimmer owed and dark, run: glimmer, light: 12 minutes}
    clear: [bedded down, glimmer owed]
    continue: true
timers:
  dwindle:
    after: 15 minutes
    repeat: true
    do:
      - {add: late}
      - if: dark and not carrying torch
        do: {if: bedded down, set: glimmer owed, else: {run: glimmer, light: 12 minutes}}
        else: {run: dwindle}
plans:
  - floors:
      - |
        A-E4S
        . . |
        . . U
      - |
        B-b2W
        | | |
        b-C D
    down: {A: 1, U: 3}
  - floors:
      - |
        . E-A
        . 4 .
        U-S .
      - |
        W2C-B
        | | |
        D b-b
    down: {A: 1, U: 3}
  - floors:
      - |
        U-S4E-A
      - |
        D-W2b-B
        . . | |
        . . C-b
    down: {A: 1, U: 3}
