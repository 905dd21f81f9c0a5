# The suit, its hints and the five ways it can end.
format: 2
title: The Long Suit at Eelmoot
blurb: Eel-wives against dead monks, ninety years in court, and the only witness is a troll.
level: 3
start: landing
shared: gudgeon slain
intro: >
  Ninety years ago somebody opened the great sluice at Eelmoot on a spring tide, and drowned an abbey and
  a village in one night. The monks sued the eel-wives. The eel-wives sued the monks. Being dead has not
  softened the monks' position.


  This spring the court chained the river until judgment is given, and the Colony's winter salt is on the
  wrong side of the chain. The Colony has sent two lawyers, and had one hat back.


  Now it has sent you. End the suit, any way you can, and get that chain down.

scenery:
  walls: {aliases: [wall, stone, stones, stonework, masonry], text: "Whatever stands upright in Eelmoot has a tidemark on it, a little above your head."}
  ground: {aliases: [floor, mud, silt, puddle], text: It gives slightly and lets go with a kiss.}
  overhead: {aliases: [ceiling, sky, rain, drizzle, mist, air], text: "Grey, and dripping. Indoors and out, it is much the same."}
  damp: {aliases: [mould, moss, slime, weed, tidemark], text: The one party to have done well out of the suit.}
  marsh: {aliases: [fen, eelmoot, abbey], text: "Abbey to the east, eel-wives to the west, and the law down the middle."}

wandering:
  - {kind: marsh leech, count: 2, attitude: hostile}
  - {kind: drowned litigant, attitude: hostile}
  - {kind: mitten crab, attitude: hostile}

verbs:
  serve: [deliver]
  relieve: []
  blackmail: [confront, accuse]
  warm: [warm up]

on:
  warm:
    - {if: in toll house or in smokehouse, say: You steam a little on one side.}
    - say: The only fires in Eelmoot are in the toll house and the smokehouse.

hints:
  - if: not visited court
    steps: [Somebody must be in charge of all this., "The court is north of the landing, past the toll house and the causeway. Talk to the judge."]
  - if: not drained and not visited muniments and not visited sluice
    steps:
      - The judge can do nothing without the Great Seal, and that is under the abbey, under water.
      - What let the water in can let it out. The sluice is north of the court, over the bridge.
  - if: not drained and not visited muniments and not carrying sluice crank
    steps:
      - The sluice wheel wants its crank, or a very strong back. Ask the eel-wives.
      - Mother Grig, in the smokehouse west of the staithe, will trade the crank for her kettle. It is in the abbey's refectory.
      - An eel or a bribe gets you past the porters. Ring the abbey bell to empty the refectory. Or just turn the wheel until it gives, and bear the bruises.
  - if: not drained and not visited muniments
    steps: [You have the crank., Go to the sluice and turn the wheel.]
  - if: not carrying great seal and not visited muniments
    steps:
      - The water is out of the abbey's cellars. What lived in it is still there, so go rested.
      - Go down from the nave, and then east. The culvert under the bridge leads there too.
      - The Cellarer is far easier alone. Now that the cellars are dry, the bell above the nave will call his assistants away.
  - if: not carrying great seal
    steps: ["The Great Seal was kept in the muniment room, east of the undercroft.", "Take it from there, or from wherever you left it. The cellars are open only while the mere is drained."]
  - if: carrying abbey release and carrying village release
    steps: [Both sides have given up their claims., Give either release to the judge.]
  - if: carrying sluice pin
    steps: [Look at the marks on that pin., Give the sluice pin to the judge.]
  - if: carrying sealed confession or carrying knotted cord
    steps:
      - You can end the suit now, by giving the judge what you have found. Show it first, to hear what would follow.
      - Each side has a guilty secret, one above the chapter house and one on the island in the mere. Show each leader their own, and they may settle.
      - They cannot both have done it. See what the witness keeps under the bridge, and read the law book in the court.
      - Say "exhibit" to the troll, or give him mead or a better toothpick.
  - steps:
      - You have the Seal. The judge wants evidence too, though the lock on the river chain is less particular.
      - Try the abbot's lodging above the chapter house, the island in the mere (while there is water to float a punt), or the troll's den under the bridge.
      - The law book in the court says what a witness dreads. Say "exhibit" to the troll, and give the judge what he gives you.
      - To be done with them all, put the Seal in the lock at the landing.

rumours:
  - text: Somebody at the Eelmoot toll house once filed a wizard's scroll among the pleadings, under Miscellaneous.
    know: toll house/pleadings
  - text: The people of Old Eelmoot kept their savings up the chimney, and the chimneys are still above water.
    know: roofs/chimneys
  - text: The eel-wives keep their fighting fund in the net loft, with a line of cockle shells tied to the lid.
    know: loft/sea chest
  - text: The only clean-looking water in Eelmoot is in the abbey infirmary. Ask the frogs how it tastes.
  - text: There is a stone angel over the abbot's desk at Eelmoot, and a wire from the angel to the lid. Cut it first.
  - text: The Cellarer at Eelmoot is pickled too tough to slice, but he never could stand being prayed at.

endings:
  - id: truth
    xp: 6
    deed: proved that the troll drowned Eelmoot, for a toothpick, and got the salt through
    win:
      - The judge fits the pin to the marks, and the marks to the witness.
      - if: dead gudgeon
        text: Being dead is no defence in this court, and the troll is fined.
        else: '"It was only a bit of gristle," says Gudgeon, and is sentenced to mind the sluice, unpaid.'
      - >-
        There is a long quiet, in which two sets of people who have each been secretly guilty for ninety years find
        that they have nothing to do this afternoon. The monks lie down in rows, and the eel-wives, grumbling, tuck
        them in. By dusk the chain is on the river bed and the salt is moving. The judge asks you to open a window,
        and when you turn round there is only the wig.
  - id: settled
    xp: 5
    deed: blackmailed both monks and eel-wives into settling at Eelmoot, and got the salt through
    win:
      - >-
        "Settled," says the judge, as one might say "mildew". Prior and Mother shake hands, each sick with relief and
        sure of having robbed the other, and she gives him his hand back afterwards. They will split the toll and never
        discuss it. The chain comes down.
      - if: dead gudgeon
        text: As you follow the salt home, it strikes you that they cannot both have done it.
        else: As you follow the salt home, somebody under the bridge is asking who will be bringing his eels now, and thoughtfully picking his teeth.
  - id: wives
    xp: 3
    deed: won the long suit at Eelmoot for the eel-wives, and got the salt through
    win: >
      Judgment for the eel-wives, with costs. The monks hear it standing, file down the nave steps, and pull the slab
      over after them. By evening there are eels smoking in the choir. The chain comes down, the salt goes through,
      and Mother Grig presses a barrel on you without meeting your eye. She does not look like a woman who has won.
  - id: abbey
    xp: 3
    deed: won the long suit at Eelmoot for the dead monks, and got the salt through
    win: >
      Judgment for the abbey, with ninety years of arrears, payable in eels. The wives load their punts and are gone
      into the reeds by dark. The chain comes down and the salt goes through, less a tenth. Looking back, you see the
      Prior alone on the causeway, owed four million eels, gazing up at the abbot's window like a man with a stone in his shoe.
  - id: contempt
    xp: 1
    deed: unlocked the river at Eelmoot with the court's own seal, and left the suit to rot
    win: >
      The Seal turns in the lock, and the chain goes down like a long swallow. You are aboard the first salt barge before
      the usher has found his hat. The Colony eats well that winter. In spring a damp letter comes, to say that you have
      been joined to the suit as a third party, and that there is no hurry.
