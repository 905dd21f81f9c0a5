# The way in is quiet: E, B, A, way 1, D, S. Lifting the relic shuts way 1, opens way 2 from S to C, and starts half an
# hour's clock. B is passed both going and coming, and C can be visited first, so a party can prepare its own way out.
# A story supplies the scenes at A to D, the words of ways 1 and 2, a losing ending `when: too late`, and the scripts
# `the turn`, `first sign`, `second sign`, `last sign` and `borrowed time`. It reads the flag `turned`, and sets
# `propped` (way 1 stays open), `eased` (a quarter of an hour more) and `stilled` (the clock is stopped).
zones:
  porch: {marks: Ea, rooms: outer, share: 1}
  works: {marks: ABCb, rooms: middle, share: 2}
  deep: {marks: DSc, rooms: inner, share: 1}
ways:
  1: {while: not turned or propped}
  2: {while: turned}
  3: lock
plans:
  - floors:
      - |
        E-a3B-b-A
        . . | . 1
        . b-C2S-D-c
  - floors:
      - |
        E-a3B-b-A
        . . | . .
        . . b-C .
      - |
        . . . . D
        . . . . |
        . . . S-c
    down: {A: 1, C: 2}
  - floors:
      - |
        a-E
      - |
        b-B-b
        | . |
        A . C
        1 . 2
        D-c-S
    down: {E: 3}
fights: 1
where: {attendants: none, weakness: works, records: [porch, works, deep]}
verbs:
  warn: [caution, forewarn]
  spike: [prop, prop up, prop open, chock, shore up]
on:
  round: {if: carrying $relic and not turned, run: turning}
scripts:
  turning:
    - {set: turned, start: [first warning, second warning, last warning, deadline]}
    - run: the turn
timers:
  first warning: {after: 5 minutes, do: {if: not stilled, run: first sign}}
  second warning: {after: 14 minutes, do: {if: not stilled, run: second sign}}
  last warning: {after: 23 minutes, do: {if: not stilled, run: last sign}}
  deadline:
    after: 30 minutes
    do:
      - {if: eased and not stilled, run: borrowed time, start: reprieve}
      - {if: not eased and not stilled, set: too late}
  reprieve: {after: 15 minutes, do: {if: not stilled, set: too late}}
