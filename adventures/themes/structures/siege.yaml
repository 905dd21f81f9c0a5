# People hold H, which lies across the only way in. A and B are its approaches, F and K are errands further off,
# and the warden waits at S. Half an hour runs from the party's first coming to H: enough for some preparations, not all.
# Three waves follow, and wait for the party to be in H. Beating the warden anywhere lifts the siege.
#
# A story supplies the scene `hold`, an ending for `fallen`, and these scripts:
#   arrival; idle (the party waits in H with time in hand); early warning, late warning, last warning (20, 10 and 5 minutes left)
#   alarm; first wave, second wave, last wave (the warden is then sent for); lull (after a fight between them)
#   missed (the party was away at the alarm); failing (12 minutes away, and 12 more lose); relief (in H, once it is over)
# It runs `call` to bring on the assault or its next wave, and may read the flags that are set here.
zones:
  rear: {marks: Ee, rooms: outer, share: 2}
  held: {marks: H, rooms: middle, share: 0}
  field: {marks: ABFKw, rooms: middle, share: 2}
  lair: {marks: Sd, rooms: inner, share: 2}
# The approaches are plain ways, numbered so that a story can say which way they lie. F and K are both beyond A.
ways: {1: lock, 2: obstacle, 3: {time: 2 minutes}, 4: {time: 2 minutes}}
plans:
  - floors:
      - |
        F-A-w-K
        . 3 | 2
        e-H4B1d
        | . . |
        E . . S
  - floors:
      - |
        E-e-H3A .
        . . 4 | .
        . . B-F .
      - |
        . . . w-K
        . . . 2 .
        . . S-d .
    down: {A: open, F: 1}
  - floors:
      - |
        e-H3A-F
        | . . .
        E . . .
      - |
        . B-w-K
        . . 1 2
        . . S-d
    down: {H: 4, A: open}
fights: 1
where: {records: [rear, field, field]}

scenes:
  hold:
    at: H
    lit: true
    safe: true
    on:
      enter:
        - {if: overcome $warden_id, run: settle}
        - {if: not besieged, set: besieged, run: arrival, start: [first bell, second bell, third bell, onset]}
        - {if: assault and not first come, run: next wave}
      leave: {if: assault and not overcome $warden_id, start: toll}
      fight ends:
        - {if: overcome $warden_id, run: settle}
        - {if: first come and not last come, run: breather}
      round: {if: overcome $warden_id and not relieved, run: settle}
      wait:
        - {if: assault and not last come and not fighting and not overcome $warden_id, run: next wave}
        - {if: not assault and not fighting and not overcome $warden_id, run: idle, continue: true}

timers:
  first bell: {after: 10 minutes, do: {if: not overcome $warden_id, set: twenty left, run: early warning}}
  second bell: {after: 20 minutes, do: {if: not overcome $warden_id, set: ten left, run: late warning}}
  third bell: {after: 25 minutes, do: {if: not overcome $warden_id, set: five left, run: last warning}}
  onset: {after: 30 minutes, do: {if: not overcome $warden_id, run: begin}}
  waves: {after: 3 minutes, repeat: true, do: {if: in "$room_h" and not fighting and not overcome $warden_id, run: next wave}}
  toll:
    after: 12 minutes
    repeat: true
    do:
      # A party that has the warden in front of it is not shirking.
      if: not in "$room_h" and not overcome $warden_id and not here $warden_id
      do: {if: wavering, set: fallen, else: {set: wavering, run: failing}}

scripts:
  call:
    - if: not fighting and not overcome $warden_id
      do: {if: assault, run: next wave, else: {run: begin}}
  begin:
    - {set: assault, stop: [first bell, second bell, third bell, onset], start: [waves, toll], run: alarm}
    - {if: in "$room_h", run: next wave, else: {set: late, run: missed}}
  next wave:
    - if: not first come
      set: first come
      run: first wave
      else:
        if: not second come
        set: second come
        run: second wave
        else: {if: not last come, set: last come, stop: waves, run: last wave, send: {$warden_id: $room_h}, wake: $warden_id}
  # One breather to a wave, so that stepping out and back earns nothing.
  breather:
    - {start: waves}
    - if: second come and not second lull
      set: [first lull, second lull]
      run: lull
      else: {if: not first lull, set: first lull, run: lull}
  settle:
    - {if: not relieved and not fighting, set: relieved, stop: [waves, toll], run: relief}
