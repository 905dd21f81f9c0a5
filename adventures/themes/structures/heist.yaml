# A place that is still open. The public side (E, F, H, Y) has three ways into the private loop (G, D, L, K), which a patrol walks:
# 1, the front, for those `vouched` for or wearing the `livery`; 2, the back, which always works and always costs; 3, the helper's `side door`.
# The `alarm` rises when a challenge goes unanswered, when the prize is lifted, and then by the clock, more slowly if it is `hushed`.
# At 1 only the livery fools the patrol. At 2 the front is shut and the patrol hunts. At 3 a picket holds the entrance. `stand down` ends all that.
# A story supplies the words `taken` and `earned` (conditions: the prize is lifted; the fee is due), the people `doorkeeper`, `patrol` and `picket`, the item `livery`, the prose of the three ways,
# and the scripts `footsteps`, `challenge`, `nod`, `theft`, `first alarm`, `second alarm` and `third alarm`. Its endings ask for $clear.
words:
  clear: in "$entrance" and not fighting and (alarm < 3 or calm or overcome picket)
  passing: (calm or (wearing livery and alarm < 2) or (vouched and alarm = 0))
zones:
  public: {marks: EFHYa, rooms: outer, share: 2}
  private: {marks: GDLK, rooms: middle, share: 3}
  strongroom: {marks: S, rooms: inner, share: 0}
fights: 2
plans:
  - floors:
      - |
        H3D-L4S
        | | | .
        F1G-K .
        | . 2 .
        E-a-Y .
  - floors:
      - |
        Y-E-a
        2 . |
        K-G1F
        | | |
        L-D3H
      - |
        . . .
        . . .
        . . .
        . . .
        S . .
    down: {L: 4}
  - floors:
      - |
        F1G-K .
        | . 2 .
        E-a-Y .
      - |
        H3D-L4S
    down: {F: open, G: open, K: open}
ways:
  1:
    if: calm or (alarm < 2 and (vouched or wearing livery or overcome doorkeeper))
    # An unhushed search always shuts it before the thieves get back. Saying so spares `check` a long hunt.
    from_far: {if: calm or (alarm < 2 and (hushed or not lifted))}
  3: {id: side door, barred: true}
  4: lock
where: {attendants: none, weakness: private}
scenes:
  beat:
    at: L
    people: {kind: patrol, count: 2, patrol: [$room_k, $room_g, $room_d, $room_l]}
people:
  doorkeeper: {rank: follower}
  patrol:
    rank: follower
    attitude: neutral
    on:
      arrive: {run: seen}
      roam: {if: here patrol, run: seen}
  picket: {rank: follower, attitude: hostile}
on:
  round:
    - {if: $taken and not lifted, run: lift}
    - {if: $earned and $clear, run: pay}
  fight ends: {if: $earned and $clear, run: pay}
  arrive:
    - {if: $earned and $clear, run: pay}
    - {if: $taken and not lifted, run: lift}
    - {if: nearby patrol and not here patrol and not overcome patrol and not calm and not just heard, set: just heard, start: earshot, run: footsteps}
scripts:
  pay: {if: not paid, set: paid, give: $purse}
  seen:
    if: not challenged and not hiding and not hostile patrol and not overcome patrol
    do:
      if: $passing
      do: {if: not just passed, set: just passed, start: passing by, run: nod}
      else: {set: challenged, run: challenge, start: doubt}
  lift:
    - {set: lifted, run: theft}
    - run: raise alarm
    - {if: hushed, start: slow search, else: {start: search}}
  raise alarm:
    if: not calm
    do:
      if: alarm = 0
      set: {alarm: 1}
      run: first alarm
      else:
        if: alarm = 1
        set: {alarm: 2}
        run: second alarm
        do: {if: not overcome patrol, attitude: {patrol: hostile}, start: pursuit}
        else:
          if: alarm = 2
          set: {alarm: 3}
          run: third alarm
          spawn: {kind: picket, count: 3, room: $entrance}
          stop: [search, slow search]
  hush:
    - set: hushed
    - {if: lifted and alarm < 3, stop: search, start: slow search}
  stand down:
    - {set: calm, stop: [search, slow search, pursuit, doubt]}
    - {if: not overcome patrol, dismiss: patrol}
    - {if: alarm = 3 and not overcome picket, dismiss: picket}
timers:
  # The minute in which a challenge can be answered with a lie, a bribe, a change of clothes or a blow.
  doubt:
    after: 1 minute
    do:
      - clear: challenged
      - {if: not overcome patrol and not $passing, run: raise alarm}
  # These keep the patrol from being remarked on at every step.
  earshot: {after: 10 minutes, do: {clear: just heard}}
  passing by: {after: 5 minutes, do: {clear: just passed}}
  search: {after: 3 minutes, repeat: true, do: {run: raise alarm}}
  slow search: {after: 9 minutes, repeat: true, do: {run: raise alarm}}
  pursuit: {after: 3 minutes, repeat: true, do: {if: not overcome patrol, hunt: patrol}}
