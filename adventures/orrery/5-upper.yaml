# The scholars' floor.
rooms:
  landing:
    name: Clock Landing
    lit: true
    cover: the bell frame
    text: >
      An empty bell frame stands before a tall window. A rail in the floor has been torn up along its length. The stair
      goes on up, and ways lead west, east and south.
    monsters: {kind: Noon Jack, attitude: hostile}
    exits:
      up: {to: loft, time: 10 minutes, aliases: [stair, stairs]}
      west: library
      east: foundry
      south: gallery
    features:
      bell frame: {text: "Oak, and splintered where the bell used to be."}
      rail: {traits: [fixed, heavy, metal], text: It kept the Jack to his round for three hundred years.}
      tall window: {text: It is very nearly noon. It often is.}
    on:
      cast:
        with: illusion
        if: here Noon Jack
        say: You hang a bell in the air outside the window. Jack walks out to strike it. It is some time before he lands.
        dismiss: Noon Jack
        xp: 7

  library:
    name: Library
    text:
      - Three centuries of almanacs line the shelves, and none is wrong.
      - if: unwound
        text: An armillary sphere hangs open in the middle.
        else: An armillary sphere stands in the middle, with a tiny light caught in its rings.
      - To the west is a cell door, with its bolt on this side.
    items: [bestiary, scroll of fireball]
    exits:
      west: {to: cell, door: cell door, aliases: [bolt, crumbs, gap], text: A plain bolt. There are crumbs along the gap beneath.}
      southeast: gallery
    features:
      almanacs:
        aliases: [shelves, books, almanac, shelf, bookmark]
        text: This year's promises an early spring. Something has been used as a bookmark.
        read: '"Midwinter: the Sun refuelled. Some noise may be expected."'
        hides: {dc: easy, sign: almanacs, acts: [open, take, pull, shake, look in], items: scroll of teleport}
      armillary sphere:
        aliases: [rings, tiny light, moon]
        text:
          - if: unwound
            text: The rings hang open.
            else: A moon the size of a plum goes round and round inside. The rings are a spell written in brass, and could be turned to unsay it.
        on:
          turn: {if: not unwound, roll: armillary}
          open: {if: not unwound, roll: armillary}
          take: {if: not unwound, say: The rings cage it. They can be turned.}

  cell:
    name: Wren's Cell
    lit: true
    cold: true
    safe: true
    text:
      - Figures cover the walls, as high as a short arm can reach. The window looks toward the glacier.
      - {if: not revived, text: "A girl sits under it, frozen, with her pen laid straight. Alone of the dead here, she had finished."}
    items: sheaf of tables
    features:
      figures: {aliases: [sums, sum, working], text: "The same sum, checked nine times. It comes out the same.", read: "Nine times over, it ends: dusk, the glacier."}
      window: {aliases: [glacier, view], text: She would have had a good view. She seems to have missed it by about an hour.}
      frozen girl:
        if: not revived
        aliases: [wren, body, corpse, pen]
        text: She died on the shortest day. By the sky's reckoning that is today, and a prayer to raise the dead would still reach her.
        on:
          talk: {say: She is dead. She has only been so since this afternoon.}
          wake: {say: "It would take raise dead, from a cleric or a scroll."}
          raise: {say: "Cast raise dead, from a cleric's prayers or a scroll. A cleric must prepare it and sleep. The old provosts may have been buried with a scroll."}
    on:
      cast:
        with: raise dead
        if: not revived
        say: >
          The frost goes out of her eyelashes. "What time is it?" says Wren. She hears you out, and hands you something
          from her sleeve, which she had meant to escape with. "I am coming with you. Somebody has to note the time."
        set: revived
        spawn: Wren
        follow: Wren
        give: potion of flying
        xp: 4
        clue: Wren lives. She knows the star, the sun and the Provost. She goes where you go, unless you tell her to wait.

  gallery:
    name: Gallery of Suns
    text: >
      Three glass cases stand along the gallery, each with a burnt blue shell in it. A fourth case is empty, with its
      label already written. The Provost's door is east, and the library northwest.
    exits:
      east: {to: study, door: Provost's door, aliases: card, text: "A card says: If it is about the star, no."}
    features:
      glass cases:
        aliases: [gallery, case, shell, shells, burnt shell, eggshells, scratches, fourth case, empty case]
        text: Eggshells, each cracked by one blow from above. There are small scratches on the insides. The fourth case has only its label.
        on:
          open: {say: The cases are soldered shut. There is nothing in them that can be helped now.}
          take: {say: The shells would fall to ash at a touch.}
      label:
        aliases: [labels]
        text: A neat hand.
        read: '"Fourth Sun. From the nest of Aphelia, last of her kind. To be struck at midwinter."'
    on:
      enter: {once: true, xp: 1, clue: Each of the orrery's suns has left a burnt eggshell. The fourth has not been struck.}

  study:
    name: Provost's Study
    lit: true
    text: >
      A daybook lies square on the desk, beside a bottle of red ink. The strongbox under it has a ring of pinholes round
      its lock. A glazed door opens south on a balcony.
    exits:
      south: {to: balcony, door: glazed door, aliases: balcony}
      north: foundry
    features:
      daybook:
        aliases: [book, diary, page]
        text: The last page is worth reading.
        read: >
          "The animal called again, with a crown. Not at home. W. persists in her star. If I wait for it and she is
          wrong, there is no spring and everyone dies. I have not slept. I shall keep the key on my person."
        on: {read: {once: true, continue: true, xp: 1, clue: The Provost dared not wait for Wren's star. He keeps the sun's key on his person.}}
      balcony: {text: "It is south, through the glazed door, and has a long drop under it.", on: {enter: {move: balcony}, go: {move: balcony}}}
      desk: {aliases: [ink, bottle, red ink], text: The ink is the only thing in the room that has been used up.}
      strongbox:
        aliases: [box, pinholes, ring, lock, dial, planets, chest]
        text:
          - The lock is a dial of the planets. The pinholes point at whoever works it.
          - {if: party thief, text: "A thief would disarm the pinholes first. After that it could be picked in a breath, for only one planet is worn."}
        pick: hard
        force: difficult
        contains: [astrolabe, 20 gp]
        trap:
          name: ring of needles
          sign: strongbox
          text: Needles spring from the ring of pinholes.
          found: Each pinhole has a needle behind it.
          damage: 2d4
          type: poison
        on:
          pick: {if: party thief, once: true, say: "The one worn planet goes in with a click. He always chose the farthest.", open: strongbox, xp: 2}

  foundry:
    name: Foundry
    text: >
      The two halves of a mould lie open beside a cold furnace, each as wide as a cart. A drawing is pinned over the
      workbench. Ways lead west and south.
    history: The sun was cast here by Thorish founders, who were not told what it was for. They made it proof against any force or pick.
    items: [crucible, crowbar, oil flask]
    features:
      mould: {traits: [fixed, heavy, hollow], aliases: [halves, mold], text: The sun was cast in it. The brass is a foot thick.}
      furnace:
        aliases: [ash, ashes]
        text: Full of old ash. Something glints in it.
        hides: {sign: furnace, acts: [dig, look in, prod, rub, touch], items: gem}
        on: {light: {say: "It took a forest to heat it, and the forest has not grown back."}}
      workbench: {aliases: [bench, tools, gravers, files], text: Gravers and files in order of size.}
      drawing:
        aliases: [plan, diagram, note, sun, cradle, hatch]
        text: "The sun, in section: a hatch, a cradle, and a spike above the cradle. There is a note."
        read: '"One key only. Any fire will serve that lasts. Free the wheel, then pull the lever."'
        on: {read: {once: true, continue: true, clue: "The sun opens to one key, and will burn any lasting fire. Free the wheel, then pull the lever."}}

  balcony:
    name: Provost's Balcony
    lit: true
    cold: true
    text: >
      The balcony hangs over the garden. Iron numerals, part of a great clock face, climb the wall to the parapet.
      Grit trickles down from up there, though there is no wind.
    exits:
      up:
        to: parapet
        climb: hard
        fall: 2d6
        aliases: [iron numerals, clock face, parapet]
        text: Iron numerals a yard high, from V up to XII, and every one iced.
        say: {if: following Wren and not party flying, text: "You hand Wren from numeral to numeral. She reads each one out."}
    features:
      grit: {traits: [fixed, gritty], aliases: dust, text: "Fresh stone dust, such as claws might make."}
      view: {traits: [fixed, intangible], aliases: [garden, balcony, glacier, sundials, line, steam], text: "Beyond the sundials, a straight black line crosses the glacier and ends in steam."}

tables:
  armillary:
    - if: party magic user
      say: To a magic user the rings are a plain sentence. Its verb turns backward with one finger.
      xp: 2
      roll: moon freed
      else:
        check:
          attribute: int
          dc: difficult
          success: {say: The rings fall into one plane., roll: moon freed}
          failure: {say: The rings snap round on your fingers. A magic user would know the grammar., damage: 1d4}
  moon freed:
    - {say: The little moon drifts out and settles in your hand., set: unwound, give: little moon}
