# The frame of the adventure: its opening, scenery, hints and endings.
#
# Flags that decide the ending: plucked (the star is out of the ice), unsealed (the sun is open), emptied (the egg is
# out of it), returned (Aphelia has the egg) and fuelled (the star is in the sun). The rest only change text.
format: 2
title: The Stopped Year
blurb: It has been midwinter for a hundred and forty days, and the machine that turns the seasons has a dragon in it.
level: 6
start: road
shared: [revived, wren slain]
intro: >
  The sun has risen in the same notch of the hills for a hundred and forty mornings. There should be lambs by now.
  The Colony has eaten its seed barley and begun on the horses.


  The year is turned by an orrery, in the observatory of High Meridian, and the astronomers there have never been
  so much as a day late. On the shortest day a shepherd saw something with wings go in through their dome.
  He did not see it come out.


  Climb to the orrery, and start the year.

scenery:
  walls: {aliases: [wall, stone, stones, masonry], text: "Grey, plumb and very cold."}
  floor: {aliases: [ground, flagstones], text: Frost has got into every crack of it.}
  ceiling: {aliases: [roof, overhead], text: The people who lived here spent their lives looking past it.}
  frost: {aliases: [snow, rime, ice], text: "One day's fall, a hundred and forty times over."}
  sky: {aliases: [daylight, air, heavens], text: "Wherever it shows, it is the sky of the shortest day."}
  observatory:
    aliases: [high meridian, mountain]
    text: "Three floors and a copper dome, on the last rock before the sky."

wandering:
  - {kind: rime wolf, count: 2, attitude: hostile}
  - {kind: late scholar, count: 1d2, attitude: hostile}

verbs:
  wrestle: [grapple with, challenge]
  start: [restart orrery, start up]
  swap: [exchange, replace]
  warm: [thaw, warm up]
  chill: [cool, cool down]

on:
  swap: To change what you hold, wield the other. To trade with someone, give them what they want.
  pray:
    - {if: here Provost Maunder, say: '"The day is over when I say so," says the Provost, and nobody dares lie down.'}
    - if: here reckoner or here winder or here late scholar
      do:
        if: party cleric and carrying book of hours
        roll: the last office
        else: The dead pause, and go on. They are waiting for the last office, read by a cleric from their own book of hours.
  say:
    with: [office, prayer, compline]
    if: carrying book of hours
    do:
      if: party cleric and (here reckoner or here winder or here late scholar) and not here Provost Maunder
      roll: the last office
      else: It has to be done properly, by a cleric, where the dead can hear.
  chill: It is cold enough already.
  warm:
    - {if: in kitchen, say: You stand at the stove until your fingers hurt again.}
    - {if: in sun, say: "You lay your hands on the brass. It is a living warmth, and not your own."}
    - say: Breath will not do it. Ice must be melted with a flame, and people need furs or a stove.
  rest:
    once: true
    continue: true
    say: It will still be the shortest day when you get up, whatever your body takes it for.

hints:
  - if: fuelled and (returned or dead Aphelia)
    steps: [The sun has its fire and the wheel is free., Pull the lever beside the brass sun.]
  - if: carrying egg and not dead Aphelia
    steps:
      - You are holding the only thing Aphelia wants.
      - Give her the egg and she will free the wheel. Carry it down to the road and she must follow.
  - if: dead Aphelia and not emptied
    steps:
      - Nothing holds the wheel now. What the sun burns is up to you.
      - Pull the lever to end it as it stands. Or open the sun with the Provost's key, and give it another fire.
  - if: emptied and plucked and not fuelled
    steps: [The sun is empty. You have found something that burns., Put the fallen star in the brass sun.]
  - if: emptied and not plucked
    steps:
      - The sun needs a fire, and one fell on the glacier.
      - Go northeast from the Garden of Dials, north over the crevasse and down. Or swim east from under the stair.
      - Take the star. The crucible from the foundry will spare your hands.
  - if: emptied and not returned and not dead Aphelia
    steps: [Aphelia will not stir without her egg., Fetch the egg from where you left it.]
  - if: unsealed and not emptied
    steps: [The sun is open., Take the egg.]
  - if: visited sun and carrying rayed key
    steps: [Your key has rays on it., Unlock the brass sun.]
  - if: visited sun and not heard
    steps: [She has not moved in a hundred and forty days. She may have a reason., "Wake the dragon, and ask her about the sun."]
  - if: visited sun
    steps:
      - Aphelia can be fought. To bargain with her or rob her, you must open the sun.
      - The Provost has the key. He is in the Transit Room, east of the Wheel Loft.
      - Fight him, or pick his pocket, or show him the fallen star from the glacier.
  - if: visited loft or visited parapet
    steps: [The orrery is directly overhead., "Go up from the Wheel Loft, then north along the arm. Listen first."]
  - if: visited hall
    steps:
      - The orrery is at the top. Those who lived here left word of what went wrong, in the kitchen and upstairs.
      - There are three ways up. The stair is north of the Meridian Hall, and something on its landing strikes.
      - The others are climbs, up the chain from the pit under the stair, or up from the Provost's balcony.
  - if: visited court or visited garden
    steps: [The cold will wear you down out here., The great door is north of the court. The kitchen to the west is warm.]
  - steps:
      - Look in the hut before you go higher. Then there is the gate, or the wall.
      - Wear the furs. Force the gate or burn its ice, or go east and climb north by the larch.

rumours:
  - text: The carrier to High Meridian keeps a bottle by for the road, in the straw of his bunk.
    know: hut/bunk
  - text: The first Provost of High Meridian lies apart, behind the west wall of the vault, with a scroll that raises the dead.
    know: crypt/west
  - text: The Provost's strongbox has a ring of pinholes round the lock, and they are not for ventilation.
    know: study/strongbox
  - text: Somebody in the library at High Meridian has been marking a place in the almanacs with a wizard's scroll.
    know: library/almanacs
  - text: The bronze man who strikes noon at High Meridian is slow and half blind, and acid goes through him like cheese.
  - text: There is a giant on the glacier by High Meridian who dreads fire, and would run from even a picture of a dragon.

endings:
  - id: spring
    xp: 10
    deed: gave the dragon Aphelia back her egg, and started the year with a fallen star
    win:
      - >
        The striker falls on the star, and the brass sun goes too bright to look at. A wheel moves by one tooth.
        Below you, all through the house, there is a sound of people lying down.
      - >
        Aphelia leaves by the hole she came in at, with the egg in her mouth. The star is good for nine thousand
        years. Next morning the sun comes up a finger's width north of the notch, and every eave in the Colony drips.
      - {if: revived and not dead Wren, text: Wren enters it in the register. She notes that it is four minutes late.}
  - id: ashes
    xp: 5
    deed: killed the dragon at High Meridian, and burned her egg to start the year
    win:
      - >
        The striker falls. Something inside the sun cracks, and cries out once, and catches. The wheel turns, and
        carries what is left of Aphelia's tail round with it.
      - >
        It is a beautiful spring. The Colony names a street for you. The fire will last a century, and then
        somebody will have to find another dragon.
      - {if: revived and not dead Wren, text: "Wren enters it in the register, under Fuel, and does not speak to you again."}
  - id: foster
    xp: 7
    deed: killed the dragon at High Meridian, started the year with a star, and kept her egg
    win:
      - >
        The striker falls on the star, and the wheel turns past the dead dragon, a tooth at a time. You go down
        through the sound of running water.
      - >
        The egg comes with you, since nobody can think where to leave it. It hatches at barley harvest, in the
        Colony's bread oven. It has its mother's eyes, and in time it will have questions.
      - {if: revived and not dead Wren, text: Wren has begun writing down the answers.}
  - id: ransom
    when: carrying egg and in road and not dead Aphelia
    xp: 5
    deed: held a dragon's egg to ransom at High Meridian, and got a spring for it
    win:
      - >
        The dome splits. She comes down on the road in front of you, with half a tail. She looks at the egg, and at
        how near you stand to the edge, and does the sum herself.
      - if: fuelled
        text: >
          Behind her the freed wheel has jarred the striker down, and the star is burning. "Keep her warm," she says.
          "I shall be on the hill over your town, every day, until you are careless." It is a fine spring. You spend
          it indoors.
        else: >
          She flies back, puts her mouth to the empty sun, and breathes until she has no fire left. It makes a thin,
          late spring, good for a few dozen years. Most evenings a cold grey shape sits on the hill over the Colony,
          looking at your window.
  - id: midwinter
    deed: broke the orrery at High Meridian, and made it midwinter for good
    lose: >
      The anchor snaps. Every wheel in the loft runs free, screaming, and the weight goes through the bottom of the
      mountain. Nobody living can cut another. Tomorrow the sun rises in the same notch.
