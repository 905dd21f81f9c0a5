# What the situations of lone.yaml, band.yaml and swarm.yaml share. They are written as in docs/themes.md, but a map has
# no marks other than E and S, and no rooms of their own. `near` is the first rooms on the way to S, and `far` the rest of it.
# The warden is `$guard`, and `$prize` is the relic in a sentence. `$outside` is the condition of being at a way out.
# A band or a swarm has `$horde`, `$horde_one` and `$horde_id`. The facts are `$rumour_1_fact` to `$rumour_3_fact`.
structure:
  zones: {near: {}, far: {}, aside: {}, beyond: {}}
  fights: 3
  hints:
    - {if: carrying "$relic", steps: [You have $prize. Settle with anyone whom you mean to., Go back to the $entrance.]}
    - steps:
        - Try each exit that the map shows unexplored. Where the prose dwells on a wall, search.
        - $Prize is in the $sanctum.

# At each fork on the way to the lair, in a map too large to search.
trail:
  - {text: The dust is most trodden $there., features: {trodden dust: Whatever lives here comes and goes that way.}}
  - {text: Something heavy has been dragged off $there., features: {drag marks: They lead further in.}}
  - {text: "An earlier party has chalked THIS WAY, WE THINK $there.", features: {chalked words: They had a map.}}
  - {text: A thread of red wool runs along the floor $there., features: {red wool: {text: "Somebody paid it out going in, and did not wind it up.", traits: [fixed]}}}
  - {text: Candle drips lead off $there., features: {candle drips: They are evenly spaced. Whoever it was knew the way.}}
