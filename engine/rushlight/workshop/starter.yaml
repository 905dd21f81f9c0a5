# yaml-language-server: $schema=rushlight.schema.json
# The line above lets an editor such as VS Code complete keys and underline mistakes.
#
# Lines that start with # are notes, which the game ignores. Indent with spaces, two at a time.
# After each change, run `rushlight check` on this adventure, and then `rushlight play`.

format: 2
title: The Barrow
intro: >
  The miller's ring was buried with the wrong man. Fetch it out of the barrow,
  and bring it back to the daylight.

# Things of your own. Torches, ropes, potions and weapons exist already.
items:
  bone key:
    text: Carved from a finger, by the look of it.
    slots: 0                 # too small to take up room in a pack
  gold ring:
    text: Flour is still caught in the lettering.
    value: 30 gp             # a value makes it treasure

# The party starts in the first room.
rooms:
  mound:
    name: Grassy Mound
    text: A black doorway gapes in the north side of the hill.
    lit: true                # a room is dark without this
    exits:
      north: passage         # the way back south is made for you

  passage:
    name: Low Passage
    text: Roots hang through the roof. A clay urn stands in a niche.
    features:                # fixed things to examine, search and use
      clay urn:
        text: Something rattles under the ashes.
        hides: {dc: easy, items: bone key}
    exits:
      east: {to: tomb, door: stone door, key: bone key}

  tomb:
    name: Tomb
    text: The dead man lies on a slab, with his hands folded.
    items: [gold ring, 15 sp]
    monsters: {kind: goblin, alert: asleep, attitude: hostile}
    features:
      dead man:
        text: He looks as if he would like to be left alone.
        on:                  # what a verb does here
          touch:
            say: He sighs, and a coin slips from his lips.
            give: 1 gp
            once: true

# The first ending whose `when` is true ends the game.
endings:
  - when: carrying gold ring and in mound
    win: The miller bites the ring, wipes it, and puts it on.
