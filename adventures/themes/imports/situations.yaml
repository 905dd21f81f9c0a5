# What is going on in an imported map. See docs/themes.md.
structure:
  zones: {near: {}, far: {}, aside: {}}
  fights: 3
  hints:
    - {if: carrying "$relic", steps: [You have what you came for., Go back to the $entrance.]}
    - steps:
        - Try each exit that the map shows unexplored. Where the prose dwells on a wall, search.
        - $Prize is in the $sanctum.

situations:
  - for: [lone, band, swarm]
    opening: You have come for $prize. Find it, and bring it out.
    errand: Find $prize, and carry it back to the $entrance.
    endings: {id: done, when: carrying "$relic" and $outside, xp: $xp, win: "You climb into the daylight with $prize."}
