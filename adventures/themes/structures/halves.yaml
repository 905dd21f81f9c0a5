# Two rival halves. Each has a picket (A, B), a chief's hall (L, R) and a store (C, D), and a back way joins the stores.
# Taking a side shuts the other half's gate and sends its chief to wait at M, where your side's picket joins the fight.
# A story supplies the words left_chief, left_guard and left_shut (the refusal at the gate), and the same for the right;
# way 3; and the scripts `left challenge`, `left warning`, `left cry`, the same for the right, `battle` and `aftermath`.
# It may run `join left`, `rob left`, `anger left`, `pardon left` and their twins, and `make truce`.
# It may read `with left`, `left robbed`, `truce` and `battle`, and set `left hushed` so that a theft goes unnoticed.
zones:
  ground: {marks: EMn, rooms: outer, share: 1}
  left: {marks: ALCa, rooms: middle, share: 2, held_by: $left_guard}
  right: {marks: BRD, rooms: inner, share: 2, held_by: $right_guard}
  seat: {marks: S, rooms: inner, share: 0}
ways:
  1: {if: not with right or overcome $left_chief, blocked: $left_shut}
  2: {if: not with left or overcome $right_chief, blocked: $right_shut}
  4: lock
plans:
  - floors:
      - |
        C-L-A1M-E
        3 . . |
        D-R-B2n4S
  - floors:
      - |
        S4n . .
        . | . .
        E-M1A .
        . 2 . .
        R-B . .
      - |
        . . . .
        . . . .
        . . L .
        . . | .
        . D3C .
    down: {A: open, B: open}
  - floors:
      - |
        E-M2B-R
        . 1 . |
        . A-C3D
        . | | .
        . a-L .
      - |
        . S . .
    down: {M: 4}
fights: 1
scenes:
  field:
    at: M
    on:
      enter:
        - {if: with left and not battle and not overcome $right_chief, set: battle, send: {left picket: here}, run: battle}
        - {if: with right and not battle and not overcome $left_chief, set: battle, send: {right picket: here}, run: battle}
  leftpost:
    at: A
    people: {kind: $left_guard, id: left picket, count: 2}
    on:
      enter: {once: true, if: here left picket and not hostile left picket and not with left and not truce, run: left challenge}
  rightpost:
    at: B
    people: {kind: $right_guard, id: right picket, count: 2}
    on:
      enter: {once: true, if: here right picket and not hostile right picket and not with right and not truce, run: right challenge}
  lefthall: {at: L, people: $left_chief}
  righthall: {at: R, people: $right_chief}
  leftstore:
    at: C
    on:
      enter: {once: true, if: not with left and not with right and not truce and not overcome $left_chief, run: left warning}
  rightstore:
    at: D
    on:
      enter: {once: true, if: not with left and not with right and not truce and not overcome $right_chief, run: right warning}
scripts:
  join left:
    if: not truce and not with left
    do:
      - set: with left
        clear: left robbed
        attitude: {$left_chief: friendly, $left_guard: friendly}
        side: {$left_chief: allies, $left_guard: allies}
        xp: 1
      - if: not overcome $right_chief
        attitude: {$right_chief: hostile, $right_guard: hostile}
        send: {$right_chief: $room_m, right picket: $room_m}
        spawn: {kind: $right_guard, count: 2, attitude: hostile, room: $room_m}
  join right:
    if: not truce and not with right
    do:
      - set: with right
        clear: right robbed
        attitude: {$right_chief: friendly, $right_guard: friendly}
        side: {$right_chief: allies, $right_guard: allies}
        xp: 1
      - if: not overcome $left_chief
        attitude: {$left_chief: hostile, $left_guard: hostile}
        send: {$left_chief: $room_m, left picket: $room_m}
        spawn: {kind: $left_guard, count: 2, attitude: hostile, room: $room_m}
  rob left:
    - if: not left hushed and not left robbed and not with left and not with right and not truce and not overcome $left_chief
      set: left robbed
      run: left cry
      attitude: {$left_guard: hostile}
  rob right:
    - if: not right hushed and not right robbed and not with left and not with right and not truce and not overcome $right_chief
      set: right robbed
      run: right cry
      attitude: {$right_guard: hostile}
  anger left: [{if: not with left, attitude: {$left_guard: hostile}}]
  anger right: [{if: not with right, attitude: {$right_guard: hostile}}]
  pardon left: [{clear: left robbed, attitude: {$left_guard: neutral}}]
  pardon right: [{clear: right robbed, attitude: {$right_guard: neutral}}]
  make truce:
    - set: truce
      clear: [left robbed, right robbed]
      attitude: {$left_chief: friendly, $left_guard: friendly, $right_chief: friendly, $right_guard: friendly}
      side: {$left_chief: none, $left_guard: none, $right_chief: none, $right_guard: none}
      xp: 2
on:
  # A half whose chief is beaten stands down, so that what it holds can still be had.
  fight ends:
    - {once: true, if: with left and overcome $right_chief, attitude: {$right_guard: neutral}, side: {$right_guard: none}, run: aftermath}
    - {once: true, if: with right and overcome $left_chief, attitude: {$left_guard: neutral}, side: {$left_guard: none}, run: aftermath}
