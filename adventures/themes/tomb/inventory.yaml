title: <The Audit of|The Scribe of|The Inventory of> $founder
words:
  warden: the Royal Scribe
  epilogue: The wind gets into the tomb at last, and you hear a great many pages turning.
intro: The scribe who listed the grave goods of $founder was so absorbed that he was sealed in with them. He has kept the list up to date. Anything that enters is written down, and must then stay.
history: the Royal Scribe was walled in by accident, and has added every visitor since to the grave goods
fact: the Royal Scribe would close his list if he heard the auditor's countersign, which is written down somewhere
relic: {"golden pen case, case": The pens are worn down to the feathers.}
word:
  word: <tallied|onions|balanced>
  text: An auditor's staff leans here, with a tag on it.
  features: {"auditor's staff, tag": {text: The tag is ivory., read: 'To close the account and release the clerk, say "$word".'}}
warden:
  Royal Scribe, scribe:
    text: He has run out of papyrus and continued on his own bandages.
    lore: Only an auditor's countersign can close his list.
    tags: [undead, fearless, person]
    blow: {name: bronze stylus, type: point}
    meet: '"Servants, foreign, three," he says, writing. "Condition, dead." He looks up. "Shortly."'
    peace: He rules a line, blots it, and sighs out a long plume of dust. The listed goods lie down.
    topics:
      yourself, scribe, name, clerk: '"Scribe, royal, one. I am listing the contents. It is nearly done."'
      list, scroll, inventory, account, goods, sand: '"It cannot be closed while things keep coming in."'
      auditor, countersign, word, staff: '"He has to say it. I may not prompt him. I believe that I have him somewhere."'
      advice, help, should, want, need: '"Stand still, and do not drop anything. It all has to go in."'
      robbers, bodies, labels: '"Later acquisitions."'
      queen, $founder: '"Item one."'
      way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"Rooms beyond this, none. Hazards, various, see above."'
      visitors, child, boy, girl, prisoner, captive: '"Anything of that size would be under Sundries."'
      $relic, stylus, pen, borrow, take: '"Nothing is lent. If it goes, I shall have to begin again."'
      leaving, come, join, follow, leave: '"When I have finished this line."'
omen:
  text: Everything $there has a little label tied to it, including a fly.
  features: {"labels, label, fly, tags": {text: "The ink is fresh, even on the fly. Rest before you go on.", read: "Pebble, one. Pebble, another. Fly, one, restless.", on: {take: Each is tied on with a very small double knot.}}}
sanctum:
  Inventory Room:
    text: One scroll fills the room in drifts and billows. Robbers of every period stand along the wall, in order of height.
    cover: the scroll
    features:
      great scroll, drifts, billows, papyrus, list:
        text: The sand is in it, grain by grain.
        traits: [fixed, soft, flammable]
        read: Sand, one grain. Sand, one grain. Robber, one, damaged. Sand, one grain.
        on:
          take: It is all one piece, and about nine miles long.
      robbers, robber, bodies, corpses: {text: "Dead and dry, with their pockets listed and emptied. Each has a number on his toe.", traits: fixed}
records:
  - text: A foreman's note is daubed here.
    features: {"foreman's note, writing": {text: "Red ochre, straight on the wall.", traits: fixed, read: Tomb sealed on time. Has anyone seen the scribe?}}
    clue: A scribe was sealed in the tomb.
  - text: A label lies here, come off something.
    features: {loose label: {text: A beautiful hand., read: "Item 90,412. Auditor, one. Arrived to close the account, but was listed before he could speak."}}
    clue: An auditor came with a countersign, and left his staff in the tomb.
  - text: A maxim for young scribes is painted here.
    features: {"maxim, writing": {text: With a picture of a cane., traits: fixed, read: Stop writing when the auditor says the word and not before.}}
    clue: Saying the auditor's word to the Royal Scribe would stop him.
