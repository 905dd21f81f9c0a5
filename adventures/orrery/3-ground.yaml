# The road, the courts and the ground floor.
rooms:
  road:
    space: open
    name: Head of the Road
    lit: true
    cold: true
    safe: true
    text: >
      The road ends on a ledge, with a long drop at its edge. North stands the gate of High Meridian, and far above
      it a copper dome with a hole in it. A hut crouches to the west. East, a path follows the wall.
    sound: No water runs anywhere on the mountain.
    history: Thorish masons cut this road. Their bill lists three ways to the dome, by stair, chain and outer wall.
    exits:
      west: {to: hut, aliases: hut, text: A stone shelter for the carrier.}
      east: {to: larch, aliases: path}
      north:
        to: court
        door: gate
        aliases: [gates, ice, seam, oak]
        force: difficult
        text:
          - {if: open gate, text: "Oak, with broken ice all round it.", else: "Oak, and sealed with a foot of ice that fire or great strength might shift."}
          - High above the knocker are three careful dents.
        on:
          knock: {say: Nobody comes. Nobody came for whatever made the dents.}
          burn: {roll: melting the gate}
          warm: {if: not open gate, say: Breath will not do it. You could melt it with a flame.}
          use: {with: [torch, lantern, oil flask, flint and steel], roll: melting the gate}
          break: {if: not open gate, say: The ice only stars. Force the gate or melt it.}
          force:
            if: party barbarian
            do:
              if: not open gate
              say: There is a barbarian way with gates, and it is brief. The ice comes down in one sheet.
              open: gate
              else: The gate has had enough.
    features:
      road: {aliases: [ledge, edge, drop, path, colony, valley, smoke], text: "Far down is the Colony, with a few threads of smoke. You cannot go back to it with nothing."}
      knocker: {aliases: [ring, brass sun], text: "A brass sun, with a ring in its mouth.", on: {use: {say: Nobody comes.}, knock: {say: Nobody comes.}}}
      dents: {text: "Twenty feet up, and each the shape of a knuckle. Something very large tried to knock softly."}
      copper dome: {aliases: hole, text: The copper is bent inward. The snow round the hole has melted and frozen again.}
    on:
      enter:
        once: true
        clue: Reach the orrery in the dome of High Meridian and start the year. The cold here calls for furs.
        do: {if: carrying torch, say: "The night up here is twenty hours long, and the climb has cost you a torch.", remove: torch}
      cast: {with: fireball, once: true, say: "The ice goes up in steam, and leaves the gate wide open and dripping.", open: gate, xp: 1}

  hut:
    name: Carrier's Hut
    lit: true
    safe: true
    text: A bunk, a dead hearth and one small window. The carrier kept his accounts in chalk on the wall.
    items: 2 furs
    features:
      bunk:
        aliases: [bed, straw, lump]
        text: The straw has a lump in it.
        hides: {dc: easy, sign: bunk, acts: [lift, turn, dig, look in, touch], text: He was keeping something by for the road., items: healing potion}
      hearth:
        aliases: [fireplace, fire, flue]
        text: Snow has come down the flue and filled it.
        on:
          light: {say: "There is nothing left to burn, but the hut is out of the wind. It would be safe to rest here."}
      small window: {text: "It faces the gate. He has rubbed a spyhole in the frost, and then hung a sock over it.", aliases: [sock, spyhole]}
      accounts:
        aliases: [chalk, writing, carrier, entry]
        text: Flour, ink, lamp oil. The last entry is longer, and worth reading.
        read: '"One crate, from the high crags, warm. Paid triple. Followed."'
        on: {read: {once: true, continue: true, clue: "The carrier brought up a warm crate from the crags, and was followed."}}

  larch:
    space: open
    name: Under the Larch
    lit: true
    cold: true
    text:
      - The path ends at the highest tree on the mountain, a larch that leans north over the wall. Its buds have been about to open for months.
      - {if: party forest and not nested, text: "To someone raised in the canopy it is as good as a stair, and there is a nest near the top worth the climb."}
    exits:
      north: {to: garden, climb: normal, aliases: [branch, bough], text: One long branch crosses the wall., say: You go along the branch and over the wall.}
    features:
      larch:
        aliases: [tree, buds, bark]
        text: Each bud is tight, green and cased in ice. One branch goes north over the wall. The top is all twigs.
        on:
          climb:
            - {if: party forest and not nested, roll: the nest}
            - check:
                attribute: str
                skill: climb
                success: {say: You go along the branch and over the wall., move: garden}
                failure: {say: The bark is glazed. You come down faster than you went up., damage: 1d6}
      nest:
        aliases: [twigs, top, jackdaw, canopy]
        text: "A jackdaw's, on twigs that only the forest-born could climb."
        on:
          take: {roll: the nest}
          search: {roll: the nest}
          climb: {roll: the nest}

  court:
    name: Court of the Hours
    lit: true
    cold: true
    cover: the pillars
    text: >
      Twelve pillars stand round the court, and their shadows have worn grooves in the snow. Paw prints circle a
      kitchen door to the west, where a chimney smokes. The great door is north, and an arch leads east.
    smell: Smoke, and onions.
    monsters: {kind: rime wolf, count: 5, attitude: hostile}
    exits:
      north: {to: hall, door: great door, text: "Over it is cut: WE ARE NOT LATE."}
      west: {to: kitchen, door: kitchen door, aliases: chimney, text: Scratched to the height of a wolf., on: {knock: {if: in court, say: '"If you''re not a wolf, it''s open," a woman calls.'}}}
      east: {to: garden, aliases: arch}
    features:
      pillars: {aliases: [pillar, shadows, shadow, grooves, court], text: Each shadow has swept the same short arc a hundred and forty times.}
      paw prints: {traits: [fixed, intangible], aliases: [tracks], text: "Wolves', and closer together each day."}
      chimney: {aliases: smoke, text: Somebody is alive in there.}

  kitchen:
    name: Kitchen
    lit: true
    safe: true
    text: One stove is lit, with a pot of soup on it. Half the shelves have gone to feed it. Steps go down to the icehouse.
    smell: Onions, for the hundred and fortieth time.
    people: Oddny
    exits:
      north: refectory
      down: {to: icehouse, aliases: [steps, icehouse]}
    features:
      stove: {aliases: [fire], text: The warmest thing for thirty miles but one. It would be safe to rest here.}
      soup:
        aliases: [pot, onions]
        text: Thin, and hot.
        on:
          eat: {roll: soup}
          drink: {roll: soup}
          taste: {roll: soup}
          take: {roll: soup}
      shelves: {aliases: [shelf, milk, dish, jug], text: "A cracked dish, and a jug of midwinter's milk, still sweet."}

  refectory:
    name: Refectory
    text: >
      The long table is laid for the midwinter feast, and the goose is as hard as a bell. One place has been cleared.
      A lectern stands under a mural of the four seasons.
    items: [book of hours, 3 rations]
    exits: {east: hall}
    features:
      long table: {aliases: [feast], text: "Forty places. They were to eat when the new sun was lit."}
      goose:
        text: It rings when flicked.
        on:
          eat: {say: You would lose a tooth. The rations are a better bet.}
          take: {say: "It is frozen to the dish, and the dish to the table."}
      cleared place: {aliases: [card], text: "The card says WREN, and has been ruled through in red.", read: "WREN, ruled through in red."}
      lectern: {traits: [fixed, heavy], text: "From here someone told the house, each night, that it could go to bed."}
      mural:
        traits: [fixed, intangible]
        aliases: [seasons, painting, spring, basket, girl, egg]
        text: Spring is a girl with a basket. There is one large blue egg in it, and she is not looking at it.

  hall:
    name: Meridian Hall
    text:
      - >
        A brass line runs north along the floor, marked with the days of the year. A spot of light from a pinhole lies on
        its farthest mark. The refectory is west and the stair north.
      - {if: overcome reckoner, text: "East, all is quiet.", else: From the east comes a scratching of pens.}
    history: The line was laid first, and the mountain trimmed to suit. The builders left their dead a vault, with a door that shows only to night eyes.
    exits:
      north: stairfoot
      east: {to: reckoning, door: baize door, aliases: [pens, scratching, card], text: A card on it says SILENCE.}
    features:
      brass line:
        aliases: [days, marks, mark, year, inscription]
        text: Three hundred and sixty-five marks, and an inscription at the equinox.
        read: '"The weight drives the wheel. The wheel lets fall the striker. The striker lights the sun. Ask no further."'
        lore: {text: "An orrery copies the sky. This one was made so well that the sky took to copying it."}
      stair: {aliases: stairs, text: "It starts in the next room, to the north.", on: {climb: {move: stairfoot}, go: {move: stairfoot}}}
      spot of light:
        aliases: [pinhole]
        text: It has bleached the mark for the shortest day quite white.
        on:
          plug: The spot goes out. It is still the shortest day, with less proof, and you let the light back in.
          shroud: The spot climbs on top of whatever you cover it with. It is still the shortest day.

  reckoning:
    name: Reckoning Room
    lit: true
    cover: the desks
    text: >
      Rows of desks face a great slate, under frosted windows. Every sheet on every desk bears the same date. A cabinet
      of pigeonholes fills one wall. A passage goes south to the garden.
    monsters: {kind: reckoner, count: 4, attitude: hostile, alert: distracted}
    exits:
      south: {to: garden, aliases: passage}
    features:
      desks: {aliases: [desk, rows, sheet, sheets, date, pages], text: "Page after page of attempts to work out tomorrow. It keeps coming to today."}
      frosted windows: {aliases: window, text: Someone has begun a long division in the frost.}
      great slate:
        aliases: [blackboard, chalk, figures, column]
        text: A column of chalk figures, headed FUEL.
        read: '"Year 1, one. Year 101, one. Year 201, one. Year 301, one, obtained with difficulty. None known to remain."'
      cabinet:
        aliases: [pigeonholes, pigeonhole, flap, hole]
        text: A hole for every day of the year, and an extra one with a little flap.
        closed: true
        contains: [leap day, scroll of freeze]
        on:
          lift: {if: not open cabinet, say: You lift the flap. Something is in there., open: cabinet}

  garden:
    space: open
    name: Garden of Dials
    lit: true
    cold: true
    text:
      - Sundials stand in rows like cabbages. A larch leans in over the south wall. Northeast, a gap opens on the glacier, where a thread of steam goes up.
      - {if: not drawn, text: The master dial has a blade for a gnomon.}
    exits:
      northeast: {to: glacier, aliases: gap, time: 10 minutes}
      south: {to: larch, aliases: [larch, tree, branch]}
    features:
      sundials: {aliases: [rows, cabbages], text: "Sixty of them, all in agreement."}
      master dial:
        aliases: [motto, ring, rim]
        text: Its ring can be turned to any season. There is a motto round the rim.
        read: '"I am drawn when day and night are equal." The ring is marked solstice, equinox, solstice, equinox.'
        on:
          turn:
            - {if: drawn, say: The ring spins loosely.}
            - with: [equinox, spring, autumn, equal]
              say: The ring clicks. The blade slides out of the stone, and its shadow comes a moment later.
              set: drawn
              give: gnomon
              xp: 2
            - say: The ring goes round and comes back to the solstice. Read the motto, and turn the dial to something.
      fixed blade:
        if: not drawn
        aliases: [gnomon, shadow, sparrow]
        text: A yard of edged bronze, locked into the dial by its ring. A sparrow's shadow is stuck under it, with no sparrow.
        on:
          take: {say: The dial's ring locks it in. There is a motto on the dial.}
          pull: {say: The dial's ring locks it in. There is a motto on the dial.}
      steam: {aliases: [thread, glacier], text: Something out on the ice is very hot.}

  stairfoot:
    name: Foot of the Great Stair
    text: >
      The stair winds up out of sight round a taut chain as thick as a thigh, and narrower steps follow the chain down. A bell lies
      where it fell from the landing, beaten flat.
    exits:
      up: {to: landing, time: 10 minutes, aliases: [stair, stairs, landing]}
      down: {to: pit, aliases: steps}
    features:
      chain: {traits: [fixed, metal, hanging], text: "It hums with strain. It is caged here, but could be climbed from the bottom."}
      bell: {traits: [fixed, heavy, metal, noisy], text: Something went on striking it long after it stopped ringing. A helmet beside it has had the same., aliases: helmet}

tables:
  melting the gate:
    - if: not open gate
      say: You work a flame down the seam, an inch at a time, until the ice lets go.
      time: 20 minutes
      open: gate
      else: The ice has let go already.
  the nest:
    - if: nested
      say: The jackdaw has nothing more.
      else:
        if: party forest
        say: Twigs that would not hold a cat will hold the forest-born. The nest has a jackdaw's savings in it.
        set: nested
        give: gem
        xp: 1
        else: The twigs up there would hold only the forest-born.
  soup:
    - if: not fed
      say: Oddny fills a bowl for each of you. You had forgotten your feet.
      who: party
      heal: 1d6
      set: fed
      else: '"One bowl each," says Oddny. "It has to last until tomorrow."'
