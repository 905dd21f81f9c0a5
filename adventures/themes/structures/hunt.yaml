# The warden walks the loop A B C D F G, a room every three minutes. Met in the open it strikes and breaks away, and at half HP it
# runs to its lair and mends. Bait at B calls it and holds it; with the door (1) shut it stops at C, and cannot get away from B or C.
# Brought to half HP over the bait, behind the door or in its lair, it is `winded`, which is what the gentler endings need.
# A story supplies way 1 (open, with `id: round door`), rooms at B, C, R and P, and the warden's `half hp: {run: wounded}`.
# Its words are $trail (names), $trail_text, $trail_leads (before a room's name), $trail_here and $trail_cold.
# Its scripts are heard, baulked, takes bait, breaks off, goes to ground, at bay, rallies, comes home and falters. It runs `lay bait`,
# may ask `winded`, `denned` and `held`, and sets `stilled` to end the round.
zones:
  approach: {marks: E, rooms: outer, share: 1}
  round: {marks: ABCDFGR, rooms: middle, share: 2}
  retreat: {marks: P, rooms: inner, share: 1}
  lair: {marks: S, rooms: inner, share: 0}
ways: {2: lock, 3: shortcut}
where: {warden: S, attendants: none, weakness: round}
fights: 1
plans:
  - floors:
      - |
        . . R
        . . |
        E-A-B-C
        . | . 1
        . G-F-D
        . 2 |
        . P3S
  - floors:
      - |
        E . .
        | . .
        A-B-C
        . | .
        . R .
      - |
        . . .
        . . .
        G-F-D
        . 2 |
        . P3S
    down: {A: open, C: 1}
  - floors:
      - |
        R E .
        | | .
        B-A-G
        | . |
        C1D-F
      - |
        . . .
        . . .
        . . P
        . . 3
        . . S
    down: {G: 2, F: open}

scenes:
  first:
    at: A
    features: {$trail: {text: $trail_text, traits: fixed, on: {"examine, follow": {run: read trail}}}}
  ground:
    at: B
    features: {$trail: {text: $trail_text, traits: fixed, on: {"examine, follow": {run: read trail}}}}
  stop:
    at: C
    features: {$trail: {text: $trail_text, traits: fixed, on: {"examine, follow": {run: read trail}}}}
  fourth:
    at: D
    features: {$trail: {text: $trail_text, traits: fixed, on: {"examine, follow": {run: read trail}}}}
  fifth:
    at: F
    features: {$trail: {text: $trail_text, traits: fixed, on: {"examine, follow": {run: read trail}}}}
  sixth:
    at: G
    features: {$trail: {text: $trail_text, traits: fixed, on: {"examine, follow": {run: read trail}}}}

on:
  arrive:
    do:
      - {if: in "$room_a" and not abroad, set: abroad, send: {$warden_id: $room_d}, start: prowl}
      - {if: in "$sanctum" and not here $warden_id, start: homing}
      - {if: nearby $warden_id and not stilled and not dead $warden_id, run: heard}
      - clear: [bout one, bout two]
  # A meeting puts its next step off, so that those who run get a start.
  fight starts: {if: here $warden_id and abroad, set: lingering}
  round: {if: fighting and here $warden_id and not stilled and not winded and not in "$sanctum", set: lingering, run: skirmish}

timers:
  prowl:
    after: 3 minutes
    repeat: true
    do:
      if: not stilled and not denned and not baited and not cornered and not dead $warden_id and not (fighting and here $warden_id)
      do: {if: lingering, clear: lingering, else: {run: walk on}}
  lured:
    after: 1 minute
    do:
      - {if: not stilled and not dead $warden_id, clear: [denned, held], send: {$warden_id: $room_b}, start: sated}
      - {if: here $warden_id and not stilled, run: takes bait, alert: {$warden_id: distracted}}
  mending: {after: 1 round, do: {if: not here $warden_id and not dead $warden_id, set: {$warden_id's hp: $warden_id's max hp}}}
  second wind:
    after: 3 minutes
    do: {if: not stilled and not dead $warden_id, clear: cornered, do: {if: here $warden_id, run: rallies}, attitude: {$warden_id: hostile}}
  sated: {after: 8 minutes, do: {clear: baited, wake: $warden_id}}
  homing:
    after: 1 minute
    do:
      if: in "$sanctum" and not here $warden_id and not stilled and not dead $warden_id and not baited and (open round door or not held)
      run: comes home
      set: denned
      send: {$warden_id: $sanctum}

scripts:
  lay bait: {set: baited, start: lured}
  walk on:
    - if: $warden_id in "$room_c" and not open round door
      do: {if: not held, set: held, run: baulked}
      else:
        - {clear: held, run: next room}
        - {if: nearby $warden_id and not here $warden_id, run: heard}
  next room:
    if: $warden_id in "$room_a"
    send: {$warden_id: $room_b}
    else:
      if: $warden_id in "$room_b"
      send: {$warden_id: $room_c}
      else:
        if: $warden_id in "$room_d"
        send: {$warden_id: $room_f}
        else:
          if: $warden_id in "$room_f"
          send: {$warden_id: $room_g}
          else: {if: $warden_id in "$room_g", send: {$warden_id: $room_a}, else: {send: {$warden_id: $room_d}}}
  # Unless it is held by bait or the door, it stays for three rounds.
  skirmish:
    if: not (baited and in "$room_b") and (open round door or not (in "$room_b" or in "$room_c"))
    do:
      if: bout two
      clear: [bout one, bout two]
      run: breaks off
      do: {if: in "$room_d" or in "$room_c", flee: {$warden_id: $room_g}, else: {flee: {$warden_id: $room_d}}}
      else: {if: bout one, set: bout two, else: {set: bout one}}
  # At bay it stops fighting for a while, so that the party can choose what to do with it.
  wounded:
    if: not winded
    do:
      - {if: in "$sanctum" or (not open round door and (in "$room_b" or in "$room_c")), set: [cornered, winded]}
      - {if: baited and in "$room_b", set: winded}
      - {if: winded, run: falters}
      - if: not stilled
        do:
          if: cornered
          run: at bay
          attitude: {$warden_id: neutral}
          start: second wind
          else:
            - {run: goes to ground, set: denned, clear: baited, flee: {$warden_id: $sanctum}}
            - {if: not winded, start: mending}
  read trail:
    - say: $trail_text
    - if: stilled or dead $warden_id
      say: $trail_cold
      else:
        - {if: here $warden_id, say: $trail_here}
        - {if: $warden_id in "$room_a" and not here $warden_id, say: $trail_leads $room_a.}
        - {if: $warden_id in "$room_b" and not here $warden_id, say: $trail_leads $room_b.}
        - {if: $warden_id in "$room_c" and not here $warden_id, say: $trail_leads $room_c.}
        - {if: $warden_id in "$room_d" and not here $warden_id, say: $trail_leads $room_d.}
        - {if: $warden_id in "$room_f" and not here $warden_id, say: $trail_leads $room_f.}
        - {if: $warden_id in "$room_g" and not here $warden_id, say: $trail_leads $room_g.}
        - {if: $warden_id in "$sanctum", say: $trail_leads $sanctum.}
