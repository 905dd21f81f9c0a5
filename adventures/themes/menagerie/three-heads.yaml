title: <The Lullaby of|Number Twelve at|Bedtime at> $park
words:
  warden: the Chimera
  epilogue: All the way across the park at $park, you catch yourself humming.
intro: The pride of the menagerie at $park had three heads, and they would never all sleep at once except to music. The duke had a machine built to play to it. Somebody has to wind the machine.
history: the keepers went on strike, nobody wound the music box, and the Chimera has not slept since
fact: the Chimera drops off as soon as the great music box is wound
relic: {"triple collar": "Gold, in three sizes, and joined like a pretzel."}
deed:
  text: A music box as big as a wagon stands here, with a horn going into the floor.
  features: {"music box, crank, horn, handle": {text: It has run down in the middle of a bar. The horn would carry the tune below. The crank could be turned., traits: [fixed, flammable, noisy, moving]}}
  verbs: [turn, play, use]
  say: A lullaby plinks away down the horn. Far below, three yawns come one after another.
  hint: Wind the music box.
warden:
  Chimera:
    text: A lion, a goat and a snake, all overtired.
    lore: It was always put to bed with music.
    tags: fearless
    blow: {name: snapping head, type: point}
    meet: Six red eyes find you. It is past the stage of being reasonable.
omen:
  text: Something $there is roaring, bleating and hissing at itself.
  features: {"roaring, bleating, hissing": {text: It has been going on for years. Rest before you go on., traits: [intangible]}}
sanctum:
  Twelfth Cage:
    text: A brass horn comes through the roof above a heap of straw. Three pillows have been provided, and torn to shreds.
    features:
      brass horn:
        text: It brings music down from some other room. It has been nuzzled out of shape.
        traits: [fixed, metal, noisy]
        on:
          listen: [{if: lulled, say: The lullaby is still plinking.}, It is silent. Whatever plays into it has run down.]
          blow: It is the wrong end for that.
      pillows, shreds, pillow: They fought over the cool one.
      heap of straw: It has been turned round on a great many times.
records:
  - text: A keeper's timetable hangs here.
    features: {"timetable, schedule": {text: One line is in red., traits: [fixed, flammable], read: "Six, feed. Seven, muck out. Eight, WIND THE BOX."}}
    clue: The keepers wound a music box every night.
  - text: A placard has been dropped here.
    features: {placard: {text: It has been bitten in three places and would fall apart if lifted., read: NO PAY NO WINDING}}
    clue: The keepers went on strike and the music stopped.
  - text: A letter from the palace lies here.
    features: {"palace letter": {text: It came too late. Its own wax has stuck it to the floor., read: All demands agreed. For the love of heaven wind it and put the thing to sleep.}}
    clue: Winding the music box would put the Chimera to sleep.
