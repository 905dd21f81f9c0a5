format: 2
title: Low Water at Pennywell
blurb: The taps are dry, the apprentice is missing, and the Scour still floods by the clock.
level: 1
start: yard
intro: >
  For nine days the taps of Pennywell have done nothing but cough. Two nights ago Odile Marl, apprentice
  turncock, went down under the waterworks to find out why. The Company says that she has run off with a
  bargeman. Her aunt, who keeps the tea stall at the gate, says that Odile is sick on boats, and has sent for you.
party: {gear: 2 torches}

items:
  bun:
    text: Currants, and not mean with them.
    slots: 0
    price: 1 sp
    eat: {heal: 1d4}
  turncock's key:
    aliases: [iron key, tee]
    text: An iron T as long as your leg, with a square socket at the foot. It fits any spindle in the works.
    properties: [metal, crowbar]
  brass key: {text: The label says STORES., slots: 0}
  splint: {text: Two ash slats and a roll of bandage., aliases: [bandage, slats]}
  smoked eel: {text: Stiff as a truncheon. Eels are not particular about who they eat., aliases: [bait, kipper], properties: food}
  silver dipper:
    aliases: [ladle, cup]
    text: A long-handled cup, worn thin by four centuries of mouths. A dealer's ticket is tied to it.
    read: 'Round the rim: WHILE I HANG HERE, DRINK. On the ticket: Lot 12, property of a gentleman.'
    value: 60 gp
  ledger:
    aliases: [book, accounts]
    text: Green cloth, in the Superintendent's tidy hand.
    on:
      read:
        say: >
          He has sold the spring's silver dipper, and bought every water cart in the county with the advance.
          The last entry says, "O.M. asking questions. Scour set to run continually."
        clue: The ledger proves that Crake made the drought. The river reeve moors at the outfall.
  gold watch: {text: 'Engraved, For Forty Dry Years.', value: 25 gp, slots: 0}
  garnet ring: {text: Somebody has been sorry about this since washday., value: 20 gp, slots: 0}
  christening spoon: {text: It has one small toothmark., value: 10 gp, slots: 0}
  river pearl: {text: Grey and not quite round., value: 40 gp, slots: 0}
  cordial:
    text: Company issue, for the apparently drowned.
    slots: 0
    drink: {say: It tastes like a burning chemist's., heal: 1d6 + 2}

monsters:
  sand rat:
    hd: 1
    hp: 3
    ac: 10
    text: Pale, terrier-sized, and very clean.
    attacks: {name: bite, damage: 1d3}
    attitude: hostile
    tags: [beast]
    sound: small busy digging
  limescale man:
    aliases: [limescale, crust]
    hd: 2
    hp: 9
    ac: 12
    text: A century of hard water has built him round somebody's lost overalls.
    lore: Such things are brittle. Use something blunt.
    attacks: {name: crusted fist, bonus: 1, damage: 1d4}
    weak: [blunt, acid]
    ploys: [heavy blow]
    attitude: hostile
    tags: [mindless, fearless]
    tether: [valve house]
    sound: a slow chalky creak
  Alderman:
    name: the Alderman
    proper: true
    aliases: [great eel]
    hd: 3
    hp: 15
    ac: 11
    text: An eel as thick as a main, who has never been known to refuse a dinner.
    attacks: {name: bite, bonus: 2, damage: 1d6}
    attitude: hostile
    tags: [beast]
    tether: [sump]
    sound: something long, turning over in mud

people:
  Aunt Tansy:
    aliases: [tansy, aunt]
    attitude: friendly
    text: She has polished the same cup since you came through the gate.
    sells: {bun: 1 sp, torch: 1 sp}
    greeting: '"Bring her to me here, and never mind the water. Ask me for the news if you want it. A tea stall hears everything."'
    topics:
      news, rumours, rumour, gossip:
        if: not exhausted rumours
        draw: rumours
        else: '"That is the bottom of the pot."'
      odile, niece: '"She went to look at the spring itself, right at the back, beyond the Scour. Take her something for broken bones. She is that sort of girl."'
      scour, flood: '"Fills and empties every twenty minutes. Wait until you hear it drain, and then go, and do not stop to look at things."'
      crake, superintendent: '"New boots, in a drought."'
  Crake:
    name: Superintendent Crake
    aliases: [superintendent]
    text: The only man in Pennywell with a clean collar.
    conversation: crake
  Dabchick:
    aliases: [thief, tosher]
    hd: 2
    hp: 8
    ac: 13
    text: A small damp man in a coat made entirely of pockets.
    attacks: {name: boathook, damage: 1d4}
    lair: nest
    tags: [surrenders]
    tether: [nest, conduit, cistern, gallery]
    greeting: '"What goes down the drain is mine. And you have come down the drain."'
    topics:
      dipper, silver: '"Had it off Crake''s own porter. Stealing from a thief is only tidying. It is at home, and you will not find home."'
      odile, girl: '"In the lamp room. I leave her crusts. I would carry her, but she would not go in a pocket."'
      food, bun, truce: '"I have not seen a currant since Easter. A man might give up crime for a bun."'
    on:
      roam: {if: not truce, loot: {Dabchick: any treasure}}
      round:
        if: carrying any treasure and not truce and not in nest and not fighting and not overcome Dabchick
        say: '"Mind the drip," says Dabchick, and you look up.'
        steal: {Dabchick: any treasure}
        flee: Dabchick
        set: robbed
      give:
        with: bun
        if: not truce
        remove: bun
        say: '"Currants!" He eats it with his eyes shut. "Guests, then. I never rob guests. Push the tide mark in the old conduit, and take what you need."'
        set: truce
        attitude: {Dabchick: friendly}
        reveal: conduit/east
        xp: 1
      swayed: {set: truce, say: '"All right. Hands in my own pockets."'}
  Odile:
    aliases: [apprentice, girl]
    hp: 7
    attitude: friendly
    text:
      - Seventeen, filthy and furious.
      - {if: splinted, text: She gets along well enough on the splint., else: Her left foot points the wrong way.}
    topics:
      spring, water, dipper: '"The dipper is gone from its hook, and the Lady has taken it badly. Hang it back, then open the main in the valve house. You need a turncock''s key."'
      crake, ledger: '"He keeps a second ledger behind the dials in the meter room. If we got that to the reeve, at the outfall below the sump, he would be finished."'
      scour, flood: '"There is a spindle in the gauge gallery. Turn it with a turncock''s key and the Scour stops."'
      ankle, leg, splint: '"There are splints in the stores. Or lash it with rope. I shall only scream a bit."'
    on:
      talk:
        - if: not splinted
          say: '"Two days! No, I cannot walk. Give me a splint or a rope. And ask me about the spring, and about Crake, because I have had time to think."'
        - {if: not following Odile, say: '"Ready."', follow: Odile}
        - say: '"Aunt Tansy is going to kill me. Lead on."'
      give:
        - {with: splint, if: not splinted, remove: splint, run: set the ankle}
        - {with: rope, if: not splinted, run: set the ankle}
      use: {with: splint, if: not splinted, remove: splint, run: set the ankle}
      arrive:
        - {if: in scour and splinted, once: true, say: '"Quickly here," says Odile, hopping.'}
        - {if: in engine house and not flowing, once: true, say: 'Odile stops by the engine. "Once my aunt has me, she will never let any of us down there again. If you mean to mend the water, it is now."'}
        - {if: in meter room, once: true, say: '"The third dial," says Odile. "It has never been connected to anything."', know: dials}

scripts:
  dinner:
    - say: The mud opens and the smoked eel goes in. The Alderman sinks out of sight to think it over.
      remove: smoked eel
      dismiss: Alderman
      xp: 1
  hang the dipper:
    - say: You hang up the dipper. Nobody sees the Lady move, but her hand is in her lap, and the water comes out of the jar like a shout.
      remove: silver dipper
      set: hung
      clue: The spring runs. The main valve must still be opened.
      xp: 2
  open the main:
    - if: flowing
      say: It is as open as it goes.
      else:
        if: not carrying turncock's key
        say: It wants a turncock's key.
        else:
          if: not hung
          say: You ease it a crack and hear only air. The spring must run first.
          else:
            say: Eleven turns, and the main fills with a boom. Far overhead, Perseverance lowers her arm.
            set: flowing
            wake: limescale man
            xp: 1
  set the ankle:
    - say: Odile bites her cap while you bind the ankle. Then she stands, says a word that she learned from the stokers, and takes your arm.
      set: splinted
      follow: Odile
      xp: 1

conversations:
  crake:
    say: {sequence: ['"The works are closed to the public. The shortage is due to weather."', '"You again."']}
    choices:
      Where is Odile Marl?: {once: true, say: '"On a barge, I understand." He does not ask who she is to you.'}
      We need the key to the stores:
        once: true
        check:
          attribute: cha
          dc: easy
          success: {say: '"Sign for it." You sign.', give: brass key}
          failure: '"Apply in writing."'
      What is your ledger worth?: {if: carrying ledger, talk: offer}
      Good day: {say: He has already gone back to his sums., talk: end}
  offer:
    say: He goes the colour of lard. "Two hundred. And you leave town tonight, and speak to nobody."
    choices:
      Take the money: {remove: ledger, end: bought}
      It is not for sale: {say: '"Then mind how you go," he says. "The floors are wet."', talk: end}

tables:
  rumours:
    - {say: '"The Lady of the spring was promised a silver dipper for ever. I hear it was at the auctioneer''s, until somebody pinched it."', clue: The spring's silver dipper has been taken.}
    - {say: '"There is a thief lives down there, Dabchick. He would sell his mother for one of my buns."', clue: Dabchick the thief loves buns.}
    - {say: '"Crake reads the meters himself now. Spends an hour behind those dials, with a pen."', know: dials, clue: Crake keeps something behind the dials.}
    - {say: '"The big eel in the sump will sleep for a week if you throw him something smoked."', clue: Throw the smoked eel in the sump.}
    - {say: '"Old Noakes kept the spare stores key in the teapot. You could taste it."', know: teapot, clue: Look in the mess teapot.}
    - '"They say that the rats down there are tame, and will come to a whistle. They say all sorts."'
    - '"The river reeve has been tied up by the outfall all week. She does not believe in weather."'
  noises:
    - A knock runs along the pipes overhead, and another answers it.
    - One cold drop finds the back of your neck.
    - Far above, somebody tries a tap, and the whole main groans.
    - {if: not truce and not overcome Dabchick, say: 'Somewhere, wet feet patter, and a great many spoons clink.'}

timers:
  scour clock:
    after: 5 minutes
    repeat: true
    running: true
    do:
      - add: phase
      - {if: phase >= 4, clear: phase}
      - if: in scour or in gallery or in landing
        do:
          - {if: phase = 2, say: A bell clanks. Water begins to slide across the floor of the Scour.}
          - {if: phase = 3, say: The sluice drops. The Scour fills to the roof with a roar.}
          - {if: phase = 0, say: 'With a long swallow, the Scour drains.'}
  pipes:
    after: 25 minutes
    repeat: true
    running: true
    do: {if: not in yard and not in office and not in outfall and not flowing, roll: noises}

wandering: {kind: sand rat, count: 1d2}

rooms:
  yard:
    name: Waterworks Yard
    text: A line of empty buckets waits at the standpipe, keeping its owners' places. The tea stall is by the gate. The engine house is north and the Company office east.
    lit: true
    safe: true
    people: Aunt Tansy
    exits:
      north: engine house
      east: office
      south: {blocked: Not without Odile. Her aunt is watching.}
    features:
      standpipe: A spider has moved into the spout.
      stall: Buns and torches. There has been no tea since Tuesday.
  office:
    name: Company Office
    text: Mahogany and quiet. A plan of the works hangs over a fern, which has been watered.
    lit: true
    safe: true
    people: Crake
    features:
      fern: Positively lush.
      plan:
        text: Brown ink on linen.
        read: North from the Crossing lie the landing, the Scour, the gauge gallery and the Great Cistern. The spring is beyond the old conduit. The filter beds drain down to a sump, and so to the river.
  engine house:
    name: Engine House
    text: The beam engine stands with one arm raised, like a man who has forgotten what he meant to say. An iron stair winds down beside it.
    lit: true
    safe: true
    exits: {down: crossing}
    features:
      engine: Her name is Perseverance. There is nothing wrong with her but thirst.
  crossing:
    name: The Crossing
    text: Four brick tunnels meet under a knot of pipes. Chalked arrows say MESS to the west, FILTERS to the east, and SCOUR to the north. The meter room is south.
    exits: {west: mess, east: filters, north: landing, south: meter room}
    features:
      arrows: The northern one is fresh, and initialled O.M.
  mess:
    name: Turncocks' Mess
    text: Six pegs, five mugs and a brown teapot. The men were laid off in the middle of a game of draughts. The stores are north.
    safe: true
    items: smoked eel
    exits:
      north: {to: stores, door: stores door, key: brass key, pick: normal, force: normal}
    features:
      teapot: {text: It rattles., aliases: pot, hides: {dc: easy, text: Something lies under the old leaves., items: brass key, acts: [open, shake]}}
      draughts: Black was cheating.
  stores:
    name: Stores
    text: Racks of washers in forty sizes, and a red locker marked ACCIDENTS.
    safe: true
    items: [turncock's key, 2 torches]
    features:
      locker: {text: Well used., closed: true, contains: [splint, cordial]}
  meter room:
    name: Meter Room
    text: A wall of brass dials, one for each parish. The dust on the floor has a path worn through it.
    features:
      dials:
        aliases: [dial, third dial, meters]
        text: All stand at nought. The third has thumbprints round its rim.
        hides: {dc: normal, text: The third dial swings out on a hinge., items: ledger, acts: [pull, open, turn]}
      dust: New boots, coming and going from the dials.
  filters:
    name: Filter Beds
    text: Long beds of dry sand, riddled with burrows. All that the town ever dropped fetches up against a grating here. A ladder goes down, under a sign that says DO NOT FEED THE ALDERMAN.
    monsters: {kind: sand rat, count: 2, alert: distracted}
    exits: {down: sump}
    features:
      grating: {text: Matted with hair and glints., hides: {dc: easy, items: garnet ring}}
  sump:
    name: The Sump
    text: A ledge runs round a pool of black mud to a river gate in the east wall. Daylight shows at its edges.
    smell: Low tide, and worse.
    monsters: {kind: Alderman, alert: asleep}
    exits:
      east:
        to: outfall
        door: river gate
        if: overcome Alderman or asleep Alderman
        blocked: The Alderman has thrown a coil across the ledge.
    features:
      mud: {aliases: pool, text: It has things in it., hides: {dc: normal, items: river pearl}}
    on:
      throw: {with: smoked eel, if: here Alderman, run: dinner}
      give: {with: smoked eel, if: here Alderman, run: dinner}
      drop: {with: smoked eel, if: here Alderman, run: dinner}
  outfall:
    name: The Outfall
    text:
      - Sky, and reeds. The river reeve sits in her launch with her hat over her eyes.
      - '"Bring me a document and a witness," she says from under it. "One is no good without the other."'
    lit: true
    safe: true
  landing:
    name: Scour Landing
    text:
      - Slimy steps go north into a tunnel. A notice is bolted up beside them.
      - {if: phase < 2, text: The tunnel is empty and dripping.}
      - {if: phase = 2, text: Water is rising in the tunnel.}
      - {if: phase = 3, text: The tunnel is full to the roof.}
    safe: true
    exits:
      north: {to: scour, if: phase < 3, blocked: The Scour is full to the roof. It will drain within five minutes.}
    features:
      notice: {read: 'TEN MINUTES DRY. FIVE MINUTES RISING. FIVE MINUTES FULL. THE COMPANY REGRETS NOTHING.'}
  scour:
    name: The Scour
    text:
      - An egg-shaped tunnel, polished by floods, running north and south. Something shines in a crack in the floor.
      - {if: phase = 2, text: The water is dragging at your knees.}
      - {if: phase = 3, text: You are under water. Get out!}
    safe: true
    exits: {north: gallery}
    features:
      crack: {text: A bit of chain shows. It would take a little while to work loose., hides: {dc: normal, items: gold watch}}
    on:
      round:
        if: phase = 3 and chance 1 in 3
        say: The flood slams you along the bricks and spits you out on the landing.
        do:
          - {who: party, damage: {dice: 1d3, by: the Scour}}
          - {douse: true}
          - {move: landing}
  gallery:
    name: Gauge Gallery
    text:
      - A float in a glass tube shows the state of the Scour, to the south. A square spindle sticks out of the clockwork beside it. An arch opens north.
      - {if: phase < 2, text: The float is at DRY.}
      - {if: phase = 2, text: The float is at RISING.}
      - {if: phase = 3, text: The float is at FULL.}
    exits:
      south: {to: scour, if: phase < 3, blocked: The Scour is full to the roof. It will drain within five minutes.}
      north: cistern
    features:
      spindle:
        aliases: clockwork
        text: Stamped SCOUR OFF. It wants a turncock's key.
        on:
          turn:
            - {if: stilled, say: The Scour is off. Leave well alone.}
            - if: carrying turncock's key
              say: You fit the key and lean. The clockwork ticks slower, and stops, with the Scour empty.
              stop: scour clock
              clear: phase
              set: stilled
              xp: 1
            - say: Fingers will not do it. It wants a turncock's key.
  cistern:
    name: The Great Cistern
    text:
      - Two hundred pillars march off into the dark. A causeway leads west to the valve house, and north into older stonework.
      - {if: hung, text: Clear water is spreading between the pillars., else: The floor below has dried into curling plates.}
    space: open
    cover: the pillars
    sound: Your own breath, coming back late.
    exits: {west: valve house, north: conduit}
  valve house:
    name: Valve House
    text: Every pipe here is furred with white stone. In the middle stands the main valve of Pennywell.
    monsters: {kind: limescale man, alert: asleep}
    features:
      main valve:
        aliases: [main, spindle]
        text: [A square spindle on a pipe as tall as you., {if: flowing, text: It hums., else: It was shut when the spring failed.}]
        on:
          turn: {run: open the main}
          open: {run: open the main}
  conduit:
    name: Old Conduit
    text: The monks cut this, and did it better. A green tide mark runs along both walls, with a jog in it on the east side. A low doorway is west, and steps rise north.
    sound: To the west, somebody is reciting pipe sizes to keep awake.
    exits:
      west: lamp room
      north: chapel
      east: {to: nest, secret: normal, sign: tide mark, acts: push}
    features:
      tide mark: {aliases: [mark, jog], text: For a yard it is two inches too high. Small wet footprints end at the wall beneath.}
  lamp room:
    name: Lamp Room
    text: Shelves of dead lamps. Someone has burned them one at a time, and lined up the empties neatly.
    safe: true
    people: Odile
    items: torch
  nest:
    name: Dabchick's Nest
    text: A dry culvert, lined with odd stockings. Hundreds of tin spoons hang from the roof, and candle ends burn in a row of thimbles.
    lit: true
    safe: true
    items: [silver dipper, christening spoon, 14 gp]
    people: {kind: Dabchick, patrol: [conduit, cistern, gallery, cistern, conduit, nest, nest]}
    trap:
      name: tripline
      text: A line catches your shin, and a flat iron swings out of the dark.
      found: A fishing line is stretched across the way in.
      find: easy
      disarm: easy
      save: dex
      damage: 1d3
  chapel:
    name: Chapel of the Spring
    text:
      - A stone Lady kneels over a basin, with an iron hook by her hand.
      - {if: hung, text: Water leaps from her jar., else: 'She has her palm pressed flat over the mouth of her jar, and it does not look as if she was carved that way.'}
    safe: true
    features:
      Lady: {aliases: [statue, jar], text: [{if: hung, text: She looks as if nothing had happened., else: She is staring at the hook.}]}
      hook:
        text: [{if: hung, text: The dipper hangs where it should., else: Something hung here long enough to wear a groove.}]
        on:
          put: {with: silver dipper, if: carrying silver dipper, run: hang the dipper}
      basin:
        text: One stone, hollowed by patience.
        on:
          drink:
            - {if: hung, once: true, say: It is so cold that it rings., who: party, heal: 1d6}
            - {if: hung, say: Good water., else: Dust.}

hints:
  - if: not splinted and not visited stores
    steps: [Ask Aunt Tansy for the news., The stores are north of the mess. Search the teapot for the key.]
  - if: not splinted
    steps: [Odile is beyond the Scour. Cross when it is dry., She is west of the old conduit. Give her the splint.]
  - if: not hung
    steps: [You could take Odile home now. Or find what belongs on the Lady's hook., Push the tide mark in the conduit. A bun will keep Dabchick honest.]
  - if: not flowing
    steps: [Turn the main valve with the turncock's key.]
  - steps: [Take Odile to the yard; or with the ledger to the outfall.]

endings:
  - id: drowned hopes
    when: dead Odile
    lose: You climb the stair slowly. Aunt Tansy counts you as you come out, and puts down the cup.
  - id: high water
    when: in yard and here Odile and flowing
    win: >
      The standpipe coughs, spits out a spider, and knocks the first bucket across the yard. All down the hill
      people are standing in the street and shouting. Aunt Tansy holds Odile very hard for a while, and then
      puts the kettle on.
    xp: 4
  - id: reckoning
    when: in outfall and here Odile and carrying ledger
    win:
      - The reeve reads the ledger, listens to Odile, and puts her hat on properly. Crake is taken at his desk. Odile is sick all the way home, and says that it was worth it.
      - {if: flowing, text: The fountains are playing as he is led past., else: His carts give out water free until the Lady can be appeased.}
    xp: 3
  - id: home dry
    when: in yard and here Odile
    win: Aunt Tansy calls Odile several things, and will not let go of her. The buckets still wait at the standpipe, and Crake's carts do a fine trade. But you did what you were asked.
    xp: 2
  - id: bought
    lose: The money is all there. You count it again in the next town, and the one after, and are always a little thirsty.
