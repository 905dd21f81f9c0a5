# Rivals wait at the fork F until the party has had a look at them, then move a leg every 7 minutes: by L and M, or with
# `short cut` by the danger at D, to J and S. `leg` counts 1 at L, 2 at M or D, 3 at J, 4 at S. Each `delayed` costs them a leg,
# and `halted` ends their race. Once they are first, `late` counts four spells of 20 minutes, each told by `worse`.
# If the party is first (`beaten`), they go back to F to wait for it. K is a locked side room, with the weakness.
# A story supplies way 1; the words $rival, $second (who stays behind once `turned`), $crew, and the condition $race_won; and
# the scripts `sets off`, `moves on`, `stalls`, `news`, `spring`, `first`, `worse` and `turns back`.
zones:
  approach: {marks: EaF, rooms: outer, share: 2}
  long: {marks: bLM, rooms: middle, share: 3}
  short: {marks: D, rooms: middle, share: 0}
  store: {marks: K, rooms: inner, share: 0}
  depths: {marks: JS, rooms: inner, share: 1}
ways: {2: obstacle, 3: lock}
where: {weakness: K, records: [approach, long, long]}
fights: 1
plans:
  - floors:
      - |
        E-a . . .
        . | . . .
        . F1D2J-S
        . | . | .
        . b-L-M .
        . . 3 . .
        . . K . .
  - floors:
      - |
        E-F-b .
        | . | .
        a . L .
      - |
        . D . .
        . 2 . .
        S-J-M3K
    down: {F: 1, L: open}
  - floors:
      - |
        E-a . .
        . | . .
        . F1D .
        . | 2 .
        . L J-S
      - |
        . . . .
        . . . .
        . . . .
        . . . .
        . b-M .
        . 3 . .
        . K . .
    down: {L: open, J: open}

timers:
  head start: {after: 20 minutes, running: true, do: {run: go first}}
  parley: {after: 5 minutes, do: {run: go first}}
  pace: {after: 7 minutes, repeat: true, do: {run: take a turn}}
  afterwards: {after: 20 minutes, repeat: true, do: {run: run late}}

scenes:
  fork:
    at: F
    on:
      enter: {if: not started, once: true, stop: head start, start: parley}
      leave: {if: not started, run: go first}

on:
  rest: {set: camped, continue: true}
  arrive:
    - {if: ($race_won) and leg < 4 and not beaten, clear: [camped, overslept], run: lose the race}
    - {if: camped, clear: [camped, overslept]}

scripts:
  go first:
    if: not started and not halted and not fighting and not overcome $rival
    set: started
    start: pace
    run: sets off
    do: {run: advance}
  take a turn:
    - {if: ($race_won) and not beaten, run: lose the race}
    - {if: halted or overcome $rival, stop: pace}
    - if: not halted and not beaten and not overcome $rival and not (fighting and here $rival)
      do:
        if: delayed > 0
        add: {delayed: -1}
        run: stalls
        else: [{if: here $rival, run: moves on}, {run: advance}]
  advance:
    - {if: leg = 3, set: {leg: 4}, stop: pace, start: afterwards, run: to the sanctum}
    - {if: leg = 2, set: {leg: 3}, run: to the door}
    - {if: leg = 1, set: {leg: 2}, run: to the middle}
    - {if: leg = 0 and not short cut, set: {leg: 1}, run: to the long way}
    - {if: leg = 0, set: {leg: 2}, run: to the danger}
    - {if: leg = 4, run: first}
    - {if: (leg = 3 or leg = 2 and not short cut) and not here $rival, run: news}
  # A night's sleep loses the race, but only one spell of what follows: the others sleep too.
  run late:
    if: not overslept
    add: late
    run: worse
    do: {if: camped, set: overslept}
  lose the race:
    - {set: beaten, stop: pace}
    - {if: not halted and not overcome $rival and not here $rival, run: to the fork, do: {run: turns back}}
  feud:
    - {set: feuding, attitude: {$rival: hostile, $crew: hostile}}
    - {if: not turned, attitude: {$second: hostile}}
  to the fork: [{send: {$rival: $room_f, $crew: $room_f}}, {if: not turned, send: {$second: $room_f}}]
  to the long way: [{send: {$rival: $room_l, $crew: $room_l}}, {if: not turned, send: {$second: $room_l}}]
  to the middle: [{send: {$rival: $room_m, $crew: $room_m}}, {if: not turned, send: {$second: $room_m}}]
  to the danger: [{send: {$rival: $room_d, $crew: $room_d}}, {if: not turned, send: {$second: $room_d}}, {run: spring}]
  to the door: [{send: {$rival: $room_j, $crew: $room_j}}, {if: not turned, send: {$second: $room_j}}]
  to the sanctum: [{send: {$rival: $sanctum, $crew: $sanctum}}, {if: not turned, send: {$second: $sanctum}}]
