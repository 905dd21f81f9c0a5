format: 2
title: Four Tallies at Orrun Deep
blurb: The mountain is sitting down, and four dwarves are still under it.
level: 2
start: pithead
intro: >
  At noon every cup in Orrun village walked off its shelf. By the time you had climbed to the mine, sixty dwarves had
  come coughing out of it, and each had taken a brass tally off the board in the lamp room. Four tallies are still
  hanging there. The rest of the shift can hardly stand. You can.
party: {gear: 2 torches}
verbs:
  shore: [shore up, prop up, prop]

scenery:
  roof:
    aliases: [ceiling, cracks]
    text:
      - {if: in pithead or in lamp room, text: It is the roof underground that should worry you.}
      - {if: not in pithead and not in lamp room and strain < 4, text: Hair cracks cross it. Now and then one lets down a thread of dust.}
      - {if: not in pithead and not in lamp room and strain >= 4, text: You could post a letter in those cracks.}

items:
  caged finch:
    aliases: [bird, finch, birdcage]
    text:
      - A yellow finch in a wire ball. The label says ALDERMAN.
      - {if: not fan running and (in low landing or in sour gallery or in powder store), text: He is hunched and gaping., else: He looks you up and down.}
    on:
      arrive:
        - {if: in low landing and not fan running, say: 'The finch stops singing, and shuffles to the side of his perch furthest from the north gallery.'}
        - {if: in low landing and fan running, once: true, say: 'The finch tastes the draught, and lets out a trill.'}
  charcoal masks:
    article: some
    aliases: [mask, snouts]
    text: A string of leather snouts stuffed with charcoal, enough for a rescue party. Carry them and you will use them at need. They are no help to anyone who has already breathed the damp.
  pit prop:
    aliases: [timber, larch]
    text: Five feet of larch with a wedge nailed on. You could shore up a roof with it.
    slots: 1
  screw jack:
    text: A squat iron jack, stamped FOUR TONS OR ONE AUNT.
  sluice crank:
    aliases: handle
    text: An iron handle with a square socket, slimy from the nest.
  powder keg:
    aliases: [blasting powder, fuse, charge]
    text: A small keg with a slow fuse. The stencil reads NEVER IN STILL AIR.
    on:
      light: {run: blast}
      burn: {run: blast}
      use: {run: blast}
  office key: {text: Brass and much handled., slots: 0}
  heartstone:
    article: the
    aliases: [heart, garnet]
    text: A garnet like a clenched fist, chiselled flat at top and bottom. It is warm, and about once a minute it beats.
    value: 300 gp
  ledger:
    text: The agent's private accounts.
    read: >
      "Old pillar, east of the shaft foot. Shift-boss refuses to touch it. Had it cut by night. One garnet, to my
      strongbox. Knocking since, but the men will get used to it."
  silver nugget: {text: Bright as a wet tooth., value: 25 gp}
  black ale:
    article: some
    text: Thick enough to mend a boot, or its owner.
    price: 8 gp
    drink: {heal: 1d6 + 2}
  ore cart:
    aliases: [tub, wagon]
    text: An iron tub on four wheels. Someone has borrowed the brake. It will take you all down the incline, east of the yard.
    vehicle: true

monsters:
  pit rat:
    hd: 1
    hp: 3
    ac: 11
    text: Fat on pony feed, and mad with fright.
    attacks: {name: bite, damage: 1d3}
    tags: beast
    attitude: hostile
    sound: squealing
  slag crab:
    hd: 2
    hp: 11
    ac: 13
    text: Wide as a cartwheel. It has cemented spoons and buckles all over its shell.
    lore: They collect iron, but will leave anything for food.
    attacks: {name: claw, bonus: 1, damage: 1d6}
    ploys: heavy blow
    tags: beast
    attitude: hostile
    tether: [crab hole]
    sound: a clinking like washing-up

people:
  Overwoman Hesk:
    aliases: [hesk, overwoman]
    text: Grey braids, a broken arm, and no intention of sitting down.
    attitude: friendly
    greeting: '"Four below. I give the hill four hours. Bring them here to me, and when you have all you can get, ring the bell and I shut the pit."'
    topics:
      miners, four, tallies, missing: {say: '"Tib, the pony boy, will be at the stable. Orla and Dunn were north of the low landing. Bruna, my sister, was at the south face. Go to her last. She would tell you the same."', clue: 'Tib: the stable. Orla and Dunn: north of the low landing. Bruna: the south face.'}
      air, damp, fan: {say: '"The fan has stopped, so the low level is filling with damp. It runs off the waterwheel, west of the yard. Take the finch."', clue: The waterwheel west of the yard drives the fan.}
      carts, points, incline: '"Quickest way down, if the points are set for the landing. If they are set for the tip, it is quicker still."'
      roof, props, time: '"Shore up the Groaning Arch and the low landing. Each will buy you an hour."'
      agent, quill: '"Went back in for something, and not for any of us."'
      knockers, knocking: '"Gran said they hold the hill up. Answer them politely: knock back."'
  Lampman Odd:
    aliases: [odd, lampman]
    text: He is polishing a lamp that is already clean.
    attitude: friendly
    shop: true
    sells: {black ale: 8 gp}
    greeting: '"The bird is a loan. The rest I have to charge for, or the agent docks me."'
    topics:
      finch, bird: '"When he stops, you stop."'
      masks: '"Locked in the rescue chest, in the timber store, so they should not get worn out. The lid is not strong."'
      news, gossip, rumours: {if: not exhausted gossip, draw: gossip, else: '"That is all I know, and some I do not."'}
  Agent Quill:
    aliases: [quill, agent]
    text: A dwarf with clean fingernails, trying to drag a strongbox that is bolted to the floor.
    carries: office key
    conversation: quill
    on:
      swayed: {if: office key in Agent Quill, say: '"Take it. I have dropped it twice; my hands will not work."', put: {office key: party}}
      show: {with: ledger, run: confess}
  Tib:
    aliases: boy
    text: A dwarf of barely thirty, with the first down on his chin.
    attitude: friendly
    topics:
      pony, ponies: '"I let them loose. They knew the way out. Then the rats came."'
      crank, crab, sluice: '"The crab took it! It lives under the wheel pit. It takes everything."'
    on:
      talk:
        - {if: not overcome pit rat, say: '"I am not coming down while they are there!"'}
        - {if: not following Tib, say: 'He drops from the hay rack. "I was guarding the hay," he says, and takes hold of your belt.', follow: Tib, else: '"Is it far?"'}
  Orla:
    text: A hewer with blue lips and a stub of chalk.
    attitude: friendly
    topics:
      bruna, fall: '"Behind the south fall. You will need powder, and after that a jack."'
      cage, way out, shaft: '"East of the landing. The cage runs off the same wheel as the fan."'
    on:
      talk: {run: rouse}
      wake: {run: rouse}
  Dunn:
    text: An old shot-firer with seven fingers.
    attitude: friendly
    topics:
      powder, keg, blast: '"West of the gallery. Step over the wire. Light it at the fall, and only with the fan going."'
    on:
      talk: {run: rouse}
      wake: {run: rouse}
  Bruna:
    text: ['The shift-boss, white with dust.', {if: not unpinned, text: A slab lies across her legs.}]
    attitude: friendly
    topics:
      pillar, heartstone, knockers, collapse: {say: '"Quill cut the heart out of the old pillar. Put it back and the hill might stand. It is east of the shaft foot. Knock on the blank wall."', clue: Knock on the blank wall at the shaft foot; the heartstone belongs in the pillar beyond.}
    on:
      talk:
        - {if: not unpinned, say: '"Are the others out? Then lift this thing. There is a jack in the smithy, unless you fancy your back."'}
        - {if: not following Bruna, say: '"Lead on."', follow: Bruna, else: '"Walk now. Talk later."'}
      untie: {run: lift slab}
  Eldest Knocker:
    aliases: knocker
    text: Knee-high, the colour of slate. It stands with both palms flat against the wall, and its arms are trembling.
    attitude: neutral
    conversation: knocker

conversations:
  quill:
    say: '"This is company property. So is the air you are using."'
    choices:
      What is in the box?: {once: true, say: '"Samples." Something in the box gives one slow thump.'}
      There are four dwarves below: {once: true, say: '"And they will be paid up to noon."'}
      Who cut the old pillar?: {if: carrying ledger or told of theft, run: confess}
      Leave him to it: {talk: end}
  knocker:
    say: {sequence: ['"We are holding it," it says, in a voice like pebbles. "We are very tired."', '"Still holding."']}
    choices:
      Why is the hill falling?: {once: true, say: '"Clean-hands took its heart, and shut it in iron. Put it back in the pillar."', set: told of theft, clue: The agent has the heartstone in his strongbox.}
      Can you hold a little longer?: {once: true, say: '"Nobody has ever asked." It calls down the cracks, and hundreds of small voices answer. The groaning eases.', add: {strain: -1}}
      Is there another way out?: {once: true, say: '"Water knows one. Under the sump, to the south."', reveal: sump/south}
      Goodbye: {talk: end}

tables:
  gossip:
    - '"The agent had strangers down the pit on Sunday night."'
    - '"Dunn strings a wire across his powder store, on account of borrowers."'
    - {say: '"The smith keeps his savings under the anvil. Kept. He has run off to the coast."', know: anvil}
  tremors:
    - The ground shrugs. Somewhere a long way down, timber snaps.
    - A deep note comes up through your boots, and goes on too long.
    - Pebbles hop on the ground like fat in a pan.
    - The hill coughs dust.

scripts:
  confess:
    - {say: 'Quill goes the colour of tallow. "It was only one stone." He throws down his key and bolts for the daylight.', put: {office key: party}, dismiss: Agent Quill, talk: end, xp: 1}
  rouse:
    - if: not fan running
      say: They are breathing at a crack in the floor, turn about. "Not through that gallery," Orla gasps. "Start the fan."
      else:
        - if: not following Orla
          say: Orla sniffs the new air, and hauls Dunn up by the collar. "Took your time," she says, and has to wipe her eyes.
          follow: [Orla, Dunn]
          else: '"Right behind you."'
  lift slab:
    - if: unpinned
      say: She is free already.
      else:
        - if: carrying screw jack
          say: The jack bites, and the slab rises a hair at a time. Bruna drags herself clear and stands, on the second try.
          set: unpinned
          follow: Bruna
          xp: 1
          else:
            check:
              attribute: str
              dc: hard
              success: {say: You get it up an inch. It is enough., set: unpinned, follow: Bruna, xp: 1}
              failure: {say: The slab shifts and settles. So does the roof., add: strain}
  blast:
    - if: not in south fall
      say: Not here. There is enough falling down already.
      else:
        - {remove: powder keg, set: blasted, say: 'You bed the keg in the rubble, light the fuse, and run. The bang is like being slapped by a barn.', add: strain}
        - {if: not fan running, say: The damp catches. Blue fire rolls along the roof and over you., who: party, damage: {dice: 2d4, type: fire, by: firedamp}}
        - say: When the smoke thins there is a hole to the south, and someone beyond it is swearing.
  shore:
    - if: not carrying pit prop
      say: You need a pit prop. They are kept in the timber store.
      else:
        - if: in arch and not arch shored
          say: You knock the prop home, and the arch stops groaning. That is an hour bought.
          remove: pit prop
          set: arch shored
          add: {strain: -2}
          else:
            if: in low landing and not landing shored
            say: The prop takes the weight of the split beam. That is an hour bought.
            remove: pit prop
            set: landing shored
            add: {strain: -2}
            else: A prop would do no good here.
  sluice:
    - if: fan running
      say: It is wide open.
      else:
        - if: carrying sluice crank
          say: The crank fits. Water leaps onto the wheel, the fan begins to thud, and a clean wind goes past you into the mine.
          remove: sluice crank
          set: fan running
          xp: 1
          else: The spindle is bare. A trail of little scratches leads down from where its crank should be.
  mend:
    - {say: 'The stone slides home, and beats. The cracks close like mouths. All round you, small grey people take their hands from the walls and lie down.', remove: heartstone, set: mended, stop: settling, xp: 2}
  muster:
    - {if: here Tib and not tib out, say: Tib is seized by three aunts., set: tib out, add: saved, dismiss: Tib, xp: 1}
    - {if: here Orla and not orla out, say: Orla lies down on the grass and breathes., set: orla out, add: saved, dismiss: Orla, xp: 1}
    - {if: here Dunn and not dunn out, say: Dunn asks whether anyone has a light., set: dunn out, add: saved, dismiss: Dunn, xp: 1}
    - {if: here Bruna and not bruna out, say: '"You are late," Hesk tells her sister, and will not let go of her.', set: bruna out, add: saved, dismiss: Bruna, xp: 1}

timers:
  settling:
    after: 30 minutes
    repeat: true
    running: true
    do:
      - {add: strain, draw: tremors}
      - {if: strain >= 6, say: The noise no longer stops between shocks. There is an hour left at the very most.}
  damp:
    after: 2 minutes
    repeat: true
    running: true
    do:
      - {if: not fan running and not carrying charcoal masks and (in sour gallery or in powder store), say: Your head pounds and your knees go soft. The air is bad., who: party, damage: {dice: 1d3, type: poison, by: bad air}}

on:
  shore: {run: shore}

wandering: {kind: giant rat, if: not mended}

rooms:
  pithead:
    name: Pithead
    lit: true
    safe: true
    text:
      - Dwarves lie in rows on the grass under the shift bell. The adit gapes to the north, and the lamp room is west.
      - {if: saved, text: <saved> of the four are out.}
    people: Overwoman Hesk
    exits: {north: adit, west: lamp room}
    features:
      shift bell:
        text: When it rings, the pit is shut, and nobody goes down again.
        on:
          ring:
            - {if: saved = 4, end: all hands}
            - {if: not warned, set: warned, say: 'Hesk catches your wrist. "That is <saved> of four. Ring again if you mean it."'}
            - {if: saved > 0, end: short count}
            - {end: none}
    on:
      enter: {run: muster}
  lamp room:
    name: Lamp Room
    lit: true
    safe: true
    text: Shelves of lamps, and a tally board with sixty empty hooks.
    people: Lampman Odd
    items: caged finch
    features:
      tally board:
        aliases: tallies
        text:
          - 'Still on their hooks:'
          - {if: not tib out, text: TIB.}
          - {if: not orla out, text: ORLA.}
          - {if: not dunn out, text: DUNN.}
          - {if: not bruna out, text: BRUNA.}
          - {if: saved = 4, text: none.}
  adit:
    name: Main Adit
    lit: true
    text: Rails run north out of the daylight, past dropped helmets and one boot. The pay office is east.
    exits:
      north: arch
      east: {to: pay office, door: glazed door}
  pay office:
    name: Pay Office
    lit: true
    safe: true
    text: The only carpet in the mine. A strongbox squats beside the desk.
    people: Agent Quill
    features:
      desk: {text: Walnut., closed: true, contains: [ledger, 12 gp]}
      strongbox: {aliases: box, text: Iron. It is slightly warm., key: office key, pick: hard, contains: heartstone}
  arch:
    name: The Groaning Arch
    text:
      - The whole front of the hill rests on one carved arch. The timber store is west, and the rails go on north.
      - {if: arch shored, text: Your prop stands under the keystone., else: The keystone has dropped a hand's breadth. It could be shored up.}
    history: The first Orrun dwarves cut this arch, and swore beneath it to leave one pillar in the mine untouched.
    exits: {west: timber store, north: yard}
    features:
      keystone:
        aliases: arch
        text: Carved with a small figure holding up a large hill.
        on: {put: {with: pit prop, run: shore}, use: {with: pit prop, run: shore}}
  timber store:
    name: Timber Store
    text: It smells of resin. A red rescue chest stands against the wall.
    items: 2 pit props
    features:
      rescue chest: {text: 'Stencilled: IN EMERGENCY APPLY IN WRITING.', pick: easy, force: easy, contains: [charcoal masks, black ale]}
  yard:
    name: Marshalling Yard
    text:
      - Tracks knot together round a points lever. The incline plunges east. A ladderway goes down, the wheel pit is west, the stable north and the smithy northeast.
    items: ore cart
    cover: a heap of ore
    exits:
      west: wheel pit
      north: stable
      northeast: smithy
      down: ladderway
      east:
        to: low landing
        by: ore cart
        one_way: true
        aliases: incline
        time: 1 minute
        elsewhere: {if: not points set, to: spoil tip}
        say: The cart tips over the brow. Props go by like the teeth of a comb, sparks fly from the wheels, and someone is screaming, possibly you.
    features:
      points lever:
        text: [{if: points set, text: It stands at LANDING., else: It stands at TIP. The other notch says LANDING.}]
        on:
          pull: {if: not points set, set: points set, say: The points clank over to LANDING., else: {clear: points set, say: The points clank over to TIP.}}
          push: {if: not points set, set: points set, say: The points clank over to LANDING., else: {clear: points set, say: The points clank over to TIP.}}
  stable:
    name: Pony Stable
    text: Six empty stalls, burst sacks, and a hay rack high on the wall.
    monsters: {kind: pit rat, count: 3}
    people: Tib
  smithy:
    name: Smithy
    lit: true
    text: The forge still glows. Blunt picks lie heaped round the anvil.
    items: screw jack, crowbar
    features:
      anvil: {text: It does not sit quite flat., hides: {dc: normal, items: 2 silver nuggets}}
  wheel pit:
    name: Wheel Pit
    text:
      - A waterwheel three storeys high is geared to a leather fan. Wet steps go down beneath it.
      - {if: fan running, text: Both are thundering round., else: 'Both are still, for the sluice has dropped shut.'}
    exits: {down: crab hole}
    features:
      sluice:
        aliases: [spindle, gate]
        text: An oak gate, raised by a square spindle.
        on:
          open: {run: sluice}
          turn: {run: sluice}
          lift: {run: sluice}
          use: {run: sluice}
          put: {with: sluice crank, run: sluice}
      waterwheel: {aliases: [wheel, fan], text: 'It drives the fan, and the winding rope of the cage.', traits: [fixed]}
  crab hole:
    name: Under the Wheel
    text: A dripping hollow, with a nest made of twenty years' lost cutlery.
    monsters: {kind: slag crab, alert: asleep}
    items: sluice crank
    features:
      nest: {text: Mostly forks., hides: {dc: easy, items: silver nugget}}
  ladderway:
    name: Ladderway
    space: narrow
    text: Ladders zigzag through the rock. Below this stage half the rungs have shaken out.
    exits:
      down: {to: low landing, climb: easy, fall: 1d4, time: 15 minutes}
  spoil tip:
    name: Spoil Tip
    text: The rails end in the air above a slope of waste. A crawl leads north.
    hides: {dc: easy, items: silver nugget}
    exits: {north: sump}
    on:
      enter: {if: aboard ore cart, once: true, say: The cart stops. You do not., who: party, damage: {dice: 1d4, save: dex, by: an ore cart}}
  low landing:
    name: Low Landing
    text:
      - The incline ends in a sand drag. Galleries run north and south, and the shaft foot is east.
      - {if: landing shored, text: Your prop holds the beam., else: 'The main beam is split, and wants shoring up.'}
      - {if: not fan running, text: Dead moths lie in a line across the way north.}
    exits: {north: sour gallery, south: south fall, east: shaft foot}
    features:
      beam:
        text: Oak, and opening like a book.
        on: {put: {with: pit prop, run: shore}, use: {with: pit prop, run: shore}}
  sour gallery:
    name: North Gallery
    text:
      - Chalk arrows point north to a plank door. A side cut goes west, under a painted skull.
      - {if: fan running, text: A cold draught is scouring the place out., else: Your flame sinks to a blue bead. Do not linger.}
    smell: [{if: fan running, text: Rain and grass., else: Old eggs and pennies.}]
    exits:
      north: {to: refuge, door: plank door}
      west: powder store
    features:
      painted skull: {text: 'It has seven fingers, and one of them points at a wire near the floor.'}
  refuge:
    name: Refuge Hole
    safe: true
    text: Shirts have been stuffed round the door frame. There is chalk writing on the wall.
    sound: two people breathing slowly
    people: [Orla, Dunn]
    features:
      writing: {aliases: chalk, text: 'Two wills. Each leaves everything to the other, and under them is a game of noughts and crosses.'}
  powder store:
    name: Powder Store
    text: A dry niche lined with felt.
    items: powder keg
    trap: {name: tripwire, text: 'A wire twangs, and a bucket of gravel swings out of the dark.', found: A wire runs across the side cut at shin height., find: easy, disarm: easy, save: dex, damage: 1d4, sign: painted skull}
  south fall:
    name: The South Fall
    text: [{if: blasted, text: A ragged hole leads south through the rubble., else: 'Rubble fills the gallery to the roof. Powder would shift it, or a long spell of digging.'}]
    sound: 'Three taps, a rest, three taps.'
    exits:
      south: {to: face, if: blasted, blocked: The rubble is in the way.}
    features:
      rubble:
        aliases: fall
        text: Some of the pieces are as big as cows.
        on:
          dig: {if: not blasted, time: 1 hour, set: blasted, say: 'It takes an hour and most of your fingernails, but you open a hole.', else: The hole is big enough.}
          put: {with: powder keg, run: blast}
  face:
    name: The Silver Face
    safe: true
    text: The seam glitters from floor to roof. A slab has come down in the middle of the working.
    people: Bruna
    items: silver nugget
    features:
      slab:
        text: Three tons, resting mostly on a crushed barrow.
        on:
          lift: {run: lift slab}
          push: {run: lift slab}
          force: {run: lift slab}
          use: {run: lift slab}
          put: {with: screw jack, run: lift slab}
  shaft foot:
    name: Shaft Foot
    text: The cage waits under a coin of daylight. Steps go down to the sump. To the east is a blank wall, from which comes a faint knocking.
    sound: 'Knock, knock. It seems to be waiting.'
    exits:
      up: {to: pithead, one_way: true, aliases: cage, if: fan running, blocked: The cage will not stir until the waterwheel turns., time: 5 minutes, say: 'You throw the clutch, and the cage goes up, banging on the sides of the shaft.'}
      down: sump
      east: {to: knockers way, hidden: true}
    features:
      blank wall:
        text: Hundreds of tiny handprints are worn into it.
        on: {knock: {once: true, say: 'The knocking stops. Then the wall is a doorway, and seems always to have been.', reveal: east, else: Someone knocks back.}}
    on:
      knock: {if: not visited knockers way, say: 'The knocking stops. There is a doorway in the east wall.', reveal: east}
  sump:
    name: The Sump
    text: Black water stands knee deep and shivers in rings. The spoil tip is along a crawl to the southwest.
    exits:
      southwest: {to: spoil tip, back: north}
      south: {to: drain, secret: hard}
  drain:
    name: Old Drain
    space: narrow
    text: A stooping culvert, with ferns at the far end of it.
    exits:
      south: {to: pithead, one_way: true, time: 15 minutes, say: You squeeze out beside the river and climb back up the hill.}
  knockers way:
    name: The Knockers' Way
    safe: true
    text: No pick made this passage. Small grey people line it, each pressing on the rock with both hands. It goes on east.
    people: Eldest Knocker
    exits: {east: pillar hall}
  pillar hall:
    name: Hall of the Old Pillar
    safe: true
    lit: mended
    text:
      - Every crack in the mine starts here, at one slim pillar.
      - {if: mended, text: It glows red at the waist., else: A socket the size of a fist has been chiselled in its waist.}
    features:
      pillar:
        aliases: socket
        text: The chisel marks are three days old.
        on:
          put: {with: heartstone, run: mend}
          use: {with: heartstone, run: mend}

hints:
  - {if: not fan running, steps: [The low level needs air., The sluice west of the yard has lost its crank., 'Take the crank from under the wheel, and turn the sluice.']}
  - {if: not tib out and not following Tib, steps: [Try the stable., 'Deal with the rats, then talk to Tib.']}
  - {if: not orla out and not following Orla, steps: ['Pull the lever, and ride the cart east.', Talk to the two in the refuge north of the landing.]}
  - {if: not unpinned, steps: [Bruna is behind the south fall., 'Light the keg at the fall, and lift the slab with the jack from the smithy.']}
  - {steps: ['Take the cage up, and ring the bell. Or first mend what the agent broke.', 'The heartstone in the strongbox belongs behind the blank wall. Knock.']}

endings:
  - id: hill stands
    when: mended and saved = 4
    win: Four tallies come off the board, and the hill stands as quiet as a cow. Next week the shift goes down again, under a new agent. Each of them knocks twice at the arch, and one of the knocks is for you.
    xp: 5
  - id: all hands
    when: strain >= 8 and saved = 4 and (in pithead or in lamp room)
    win: The last dwarf is hardly clear when the hill sits down. Orrun Deep is gone, and the village's living with it. But Hesk counts sixty-four heads, and then counts them again for the pleasure of it.
    xp: 3
  - id: short count
    when: strain >= 8 and saved > 0 and (in pithead or in lamp room)
    win: The pit is shut. You brought out <saved> who would have died, and their families will never let you pay for a drink. Nobody ever takes down the other tallies.
    xp: 1
  - id: none
    when: strain >= 8 and (in pithead or in lamp room)
    lose: The pit is shut. In the lamp room, four tallies swing on their hooks, and grow still.
  - id: buried
    when: strain >= 8 and not mended
    lose: The knocking stops, all at once. Afterwards, the lampman cuts some new tallies, and asks how your names were spelt.
