# The works, the dome and the sun.
rooms:
  loft:
    name: Wheel Loft
    cold: true
    text: >
      Wheels fill the loft, all straining and none moving. The anchor that meters them trembles on its pivot. Blood has
      run down the main shaft from above, and frozen. A ladder goes up beside it, and hoarfrost fans out from under the east door.
    sound: Brass under load, and above it, breathing.
    history: The anchor was cut from one crystal, and its maker's tools were buried with her. There can never be another.
    exits:
      up: {to: zodiac, aliases: ladder}
      east: {to: transit, door: transit door, aliases: [hoarfrost], text: [Too cold to touch barehanded., {if: not overcome Provost Maunder, text: A dry voice is speaking behind it.}]}
      southeast: {to: parapet, door: hatch, text: "It lies between the loft and the parapet. There are claw marks on the outside."}
    features:
      wheels: {traits: [fixed, heavy, metal], aliases: [wheel, gears, works, main shaft, loft], text: "A wheel for the month, a wheel for the tide, a very small wheel for swallows. What holds them is upstairs."}
      blood: {traits: [fixed, cold, staining], text: A great deal. It has come a little every day.}
      anchor:
        aliases: [pivot, escapement, crystal claw]
        text: A crystal claw that lets the year through one day at a time. Nothing is wrong with it.
        on:
          break:
            - {once: true, say: "You take its measure. One blow would do it, and the year would never turn again. Break it again if you mean that."}
            - end: midwinter

  transit:
    name: Transit Room
    lit: true
    cold: true
    cover: the piers
    text: >
      A telescope swings between two piers, under a slit in the roof. It points at one patch of sky, where a star used to
      be. The register lies open beneath the eyepiece.
    monsters:
      - {kind: Provost Maunder, attitude: hostile, carries: rayed key}
      - {kind: late scholar, id: fellow, count: 2, attitude: hostile}
    items: greater healing potion
    exits:
      south: {to: parapet, door: shutter}
    features:
      telescope:
        aliases: [eyepiece, tube, catch, lens]
        text: Twelve feet of brass. Its lens is held by a catch, if you search for it.
        hides: {dc: easy, sign: telescope, acts: [open, take, remove, pull, push], text: You find the catch., items: great lens}
        on: {look in: {say: "A ring of small stars, with a gap in it like a drawn tooth."}}
      piers: {aliases: [pier, slit], text: "They go down to the root of the mountain, so that nothing can shake what is seen through the slit."}
      patch of sky: {aliases: [star, stars], text: There is nothing there. It came down on the glacier.}
      register:
        aliases: entry
        text: One entry, a hundred and forty times.
        read: '"Star 4,406 not seen. Presume cloud."'

  parapet:
    name: Parapet of the Winds
    lit: true
    cold: true
    text: >
      A walk runs round the foot of the dome, past four plinths for the four winds. Two hold only rubble, and the
      rubble has claw marks. A shutter is north and a hatch northwest. The ribs of the dome go up to a vane.
    monsters: {kind: stone wind, count: 2, attitude: hostile}
    exits:
      up:
        to: vane
        climb: extreme
        fall: 2d6
        aliases: [ribs, dome, vane]
        text: Glazed copper, steeper than a roof. The vane is in plain sight, for anyone who can fly or teleport.
        say: {if: following Wren, text: Wren goes on your back. She asks not to be told how high it is; she knows.}
    features:
      plinths: {traits: [fixed, heavy, stone], aliases: [plinth, rubble, claw marks, walk], text: South and West have been torn to bits by the other two.}

  vane:
    name: The Vane
    lit: true
    cold: true
    safe: true
    text: >
      A spindle, a ring of copper to stand on, and the whole white world. Beside you is the hole she made. The orrery
      lies under it like a watch in a well.
    items: comet
    exits:
      down: {to: parapet, aliases: [ribs, dome, parapet]}
      hole: {to: moon, one_way: true, leap: normal, fall: 2d6, aliases: orrery, text: The Moon hangs ten feet below. You could jump down to it but not back.}
    features:
      Moon: {text: "A silver bowl on a bent arm, with gold in it. You could jump down through the hole."}
      spindle: {traits: [fixed, heavy, metal], aliases: [vane, ring, copper], text: Frozen at north.}
      world: {aliases: [view, colony], text: "White to the edge, and past the edge. It is not only the Colony."}
    on:
      enter: {once: true, xp: 2}

  zodiac:
    name: Zodiac Walk
    lit: true
    cold: true
    safe: true
    text: >
      A gallery rings the inside of the dome. Planets the size of haystacks hang on their arms, each with a cap of snow.
      The arm of the World runs north to the brass sun, and to the blue coils round it. West, across a gap, hangs the Moon.
    smell: Hot brass, and an old wound.
    items: scroll of fly
    exits:
      north: {to: sun, aliases: [arm, beam], text: A brass beam a yard wide.}
      west:
        to: moon
        one_way: true
        leap: hard
        fall: 2d6
        aliases: [gap, moon]
        text: Twelve feet of air, and the wheels below. Something glitters over there, in plain sight.
        say: {if: following Wren and not party flying, text: "Wren crawls out along the Moon's arm, which would bear nobody heavier."}
    features:
      blue coils:
        aliases: [dragon, brass sun, aphelia]
        text:
          - if: dead Aphelia
            text: She is still wound round the sun. Snow has begun to settle on her.
            else: A dragon, wound twice round the sun. The coils rise and fall.
        on: {talk: {say: You would have to go north along the arm.}}
      planets: {traits: [fixed, heavy, hanging, metal], aliases: [planet, arms, orrery, cap, wheels], text: "Lead, tin, iron, copper and glass. Each leans a little toward tomorrow."}
      World:
        traits: [fixed, heavy, round]
        aliases: [earth, globe, enamel]
        text: Enamel, and white all over. With your eye close you can find the mountain, and on it a dome, with a hole in it.
      gallery: {aliases: [dome, zodiac, signs, rail, pointer, goat], text: Twelve signs are let into the rail. The pointer stands at the Goat.}
    on:
      enter: {once: true, xp: 2}

  moon:
    name: The Moon
    lit: true
    cold: true
    safe: true
    text: >
      The Moon is a silver bowl ten feet across, and its arm is bent with the load it has borne. A tag is tied to
      the rim. One good shove would swing it east to the gallery.
    items: [drowned crown, 40 gp, 2 gems]
    exits:
      east: {to: zodiac, one_way: true, aliases: [gallery, gap], say: "You kick off from a passing planet, step out at the rail, and the Moon swings back."}
    features:
      silver bowl: {aliases: [moon, arm, rim], text: "It was never meant to hold anything. From here you can see how thin she is.", on: {push: {say: The Moon swings over to the rail and you step out., move: zodiac}}}
      tag:
        aliases: [label, sheepskin]
        text: A whole sheepskin, lettered with a claw.
        read: '"FOR THE EGG. THERE IS NO MORE. THIS IS ALL OF IT."'

  sun:
    name: The Brass Sun
    lit: true
    safe: true
    cover: the great wheel
    text:
      - The sun is a brass globe twice your height, on a platform at the hub of the great wheel. A lever stands beside it.
      - {if: not unsealed, text: There is a hatch in it with a rayed keyhole. The brass round the hatch has been licked thin.}
      - {if: unsealed and not emptied, text: "The hatch is open. An egg lies in the cradle, under the striker."}
      - {if: emptied and not fuelled, text: "The hatch is open, and the cradle under the striker is empty."}
      - {if: fuelled, text: "The star lies in the cradle, under the striker."}
    sound: "A quick, small tick, which is no part of the machine."
    people: {kind: Aphelia, alert: asleep}
    features:
      brass sun:
        aliases: [globe, hatch, keyhole, cradle, lock]
        text:
          - A foot thick, and as warm as a hen.
          - {if: not unsealed, text: The hatch takes one key. Something inside is ticking.}
        on:
          unlock: {roll: the hatch}
          open: {roll: the hatch}
          pick: {if: not unsealed, say: "Twelve wards, each behind the last. It needs the Provost's key."}
          force: {if: not unsealed, say: A dragon has tried. It needs the Provost's key.}
          break: {say: A dragon has tried. Only the Provost's key opens it.}
          knock: {if: not emptied, say: Something knocks back.}
          use:
            - {with: rayed key, if: not unsealed, roll: opening the sun, else: {roll: the hatch}}
            - {with: fallen star, if: emptied and carrying fallen star, roll: fuelling the sun, else: {roll: not yet the star}}
          put:
            - {with: rayed key, if: not unsealed, roll: opening the sun, else: {roll: the hatch}}
            - {with: fallen star, if: emptied and carrying fallen star, roll: fuelling the sun, else: {roll: not yet the star}}
            - {with: egg, if: fuelled, say: The star is in the cradle. There is no need.}
            - {with: egg, if: carrying egg, say: You lay the egg back under the striker. It turns over to follow your hand., remove: egg, clear: emptied}
            - say: The sun must burn for a century at least. That would not last the morning.
      cradled egg:
        if: unsealed and not emptied
        text: Slate blue, and ticking. The point of the striker rests on it.
        on:
          take: {roll: lifting the egg}
          steal: {roll: lifting the egg}
          lift: {roll: lifting the egg}
          give: {say: Take it out of the sun first.}
          swap: {roll: lifting the egg, say: Its place in the sun is empty. You could put something there.}
      seated star: {if: fuelled, text: It fits as though the cradle had been waiting for it., on: {take: {say: It has welded itself in.}}}
      striker: {traits: [fixed, metal, sharp], aliases: spike, text: "An iron spike inside the sun, cocked over the cradle. It falls when the wheel moves."}
      great wheel:
        aliases: [teeth, hub, platform, orrery, year]
        text:
          - Three hundred and sixty-five teeth.
          - {if: returned or dead Aphelia, text: Nothing holds it now but the lever., else: A dragon's tail is jammed between two of them.}
        on:
          turn: {roll: the lever}
          push: {roll: the lever}
          start: {roll: the lever}
      lever:
        aliases: [handle, brake]
        text: It threw itself out when the wheel jammed. Pull it, and the wheel moves and the striker falls on whatever is in the sun.
        on:
          pull: {roll: the lever}
          push: {roll: the lever}
          use: {roll: the lever}
          turn: {roll: the lever}
    on:
      sing:
        - if: (tune or carrying bestiary) and here Aphelia and not hostile Aphelia and not asleep Aphelia
          say: You sing the five notes. "That is not fair," says Aphelia, and her eye closes.
          alert: {Aphelia: asleep}
        - {if: here Aphelia and asleep Aphelia, say: She is asleep already.}
        - {if: here Aphelia and hostile Aphelia, say: It is too late for lullabies.}
        - {if: here Aphelia, say: It is not a tune that means anything to a dragon. The astronomers may have known one.}
      cast:
        with: illusion
        if: here Aphelia and not hostile Aphelia and not returned
        say: You show her the dome as it was yesterday, with nobody in it. She is tired enough to believe it, and sleeps.
        alert: {Aphelia: asleep}
      leave:
        if: carrying egg and not dead Aphelia and not asleep Aphelia
        say: She cannot get her tail out of the wheel in time. She sends her fire after you, which will not hurt the egg.
        attitude: {Aphelia: hostile}
        who: party
        damage: {dice: 2d6, type: fire, save: dex, half: true, by: Aphelia's fire}

tables:
  the hatch:
    - if: unsealed
      say: The hatch is open already.
      else: {if: carrying rayed key, roll: opening the sun, else: The hatch is locked. The Provost kept the only key.}
  opening the sun:
    - say: The key turns twelve times. Inside, under an iron spike, lies a blue egg.
      set: [unsealed, heard]
      xp: 2
      clue: The sun is open, and there is a dragon's egg in it.
  lifting the egg:
    - do:
        - {say: You ease the egg out from under the striker., set: emptied, give: egg}
        - if: here Aphelia and asleep Aphelia
          do:
            if: party thief
            say: "It is an old thief's trick: a warm palm where the egg was, and a ticking of tongue on teeth. Her breathing slows again."
            else:
              check:
                attribute: dex
                dc: hard
                skill: steal
                success: {say: She sleeps on.}
                failure: {say: The ticking has moved. Her eye opens., wake: Aphelia}
        - if: here Aphelia and not asleep Aphelia
          say: '"Now give her to me," says Aphelia. "If you take one step along that arm, I will burn you."'
        - if: here Aphelia
          clue: Give Aphelia the egg and she will free the wheel. Or carry it to the road, and name your own terms.
  egg returned:
    - say: >
        She takes it in her mouth, and for a while does nothing else. Then she draws her tail out of the wheel, a tooth
        at a time. "Your year," she says. "See that the sun has something to burn. The gold in the Moon is yours."
      remove: egg
      set: [returned, heard]
      wake: Aphelia
      attitude: {Aphelia: friendly}
      xp: 6
      clue: Aphelia has her egg, and the wheel is free. With a fire in the sun, the lever will start the year.
  not yet the star:
    - do:
        - {if: not unsealed, say: The hatch is locked. The Provost kept the only key.}
        - {if: unsealed and not emptied, say: The egg is in the cradle. Take it out first.}
        - {if: emptied and not fuelled, say: Pick the star up first.}
        - {if: fuelled, say: The star is in its place.}
  fuelling the sun:
    - say: The star settles into the cradle, and the brass begins to tick with heat.
      remove: fallen star
      set: fuelled
      xp: 2
  the lever:
    - do:
        - if: not returned and not dead Aphelia
          say: The lever will not go home while the dragon's tail is in the wheel. She must be satisfied, or dead.
        - if: (returned or dead Aphelia) and emptied and not fuelled
          say: The sun is empty, and the striker would fall on nothing. It needs a fire that will last.
        - {if: fuelled and returned and not dead Aphelia, end: spring}
        - {if: fuelled and dead Aphelia, end: foster}
        - if: dead Aphelia and not emptied
          do:
            if: warned
            end: ashes
            else:
              say: Inside the sun, something alive is ticking under the striker. Pull the lever again to let it fall.
              set: warned
