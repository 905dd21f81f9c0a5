format: 2
title: The Long Tuesday
blurb: A wizard has stopped her house at teatime. Put everything back where it belongs.
level: 1
start: gate
intro: >
  For thirty-one years it has been Tuesday at Marrowby House. The same rain hangs over the roof, and the same
  rook is halfway to the chimney. Now the trouble has begun to spread: the baker down the lane has had three
  Tuesdays this week. The parish will pay to have it seen to, and its clerk is waiting at the gate.
party: {gear: [3 torches]}
verbs:
  weigh: [balance]

items:
  ounce weight: {name: brass weight, aliases: [one], text: An acorn of brass stamped 1., slots: 0}
  middle weight: {name: copper weight, aliases: [three], text: A pear of copper stamped 3., slots: 0}
  great weight: {name: lead weight, aliases: [nine], text: A turnip of lead stamped 9., slots: 0}
  crank: {text: An iron handle with a square end. It is much too big for any clock., aliases: handle}
  bung: {text: A fat cork on a bit of chain., aliases: [cork, plug, stopper], slots: 0}
  coal: {text: Best kitchen nuts., article: some}
  kipper: {text: Thirty-one years old and fresh this morning., aliases: fish, slots: 0}
  almanac: {text: 'A book: Tides and Eclipses for Every Year to Come.', slots: 0, read: One Wednesday has been scratched out so hard that the pen went through.}
  memoir: {text: 'A book: My Early Explosions.', slots: 0, read: '"At nine I was given a laboratory, and at ten another."'}
  cookbook: {text: 'A book: What to Do with Whatever Is in the Larder Today.', slots: 0, read: Every recipe is for kippers.}
  collar:
    text: Worn red leather, with a tag.
    read: BISCUIT. If found, he is not lost, he is thinking.
    slots: 0
  tea cosy:
    text: Quilted with salamander wool. Nothing inside it ever gets warmer or cooler.
    aliases: cozy
    capacity: 1
    accepts: comet
    slots: 0
  sun: {text: A gold ball as warm as a new loaf. There is a hole through it., article: the, slots: 0}
  moon: {text: 'A silver ball, smooth all over. It wanes if you stare.', article: the, slots: 0}
  comet:
    text: A fist of smoking ice with an eyelet in its tail.
    article: the
    slots: 0
    on:
      take:
        - {if: comet in tea cosy and in orrery, continue: true}
        - {if: comet in tea cosy, say: Leave it in the cosy until you reach the orrery.}
        - {if: carrying tea cosy, say: You pop the cosy over the comet and scoop it up., put: {comet: tea cosy}}
        - {say: The cold bites to the bone. You need something quilted to keep it in., damage: {dice: 1, type: cold, by: a comet}}
  hour diamond:
    text: A stone like a hen's egg. Inside it, very small, it is still teatime.
    value: 400 gp
    slots: 0
  spoons: {text: A dozen silver spoons in a ribbon., article: some, value: 24 gp, slots: 0}
  opera glass: {text: Mother of pearl., value: 30 gp, slots: 0}
  cordial: {text: 'The label says: For After Experiments.', slots: 0, drink: {heal: 2d4}}
  small jug:
    text: Blue, and holds three pints. There are <small> in it.
    aliases: blue jug
    on:
      fill:
        - {with: big jug, run: big to small}
        - {if: in boiler room or in kitchen, set: {small: 3}, say: You fill the small jug at the tap., run: levels, else: There is no tap here.}
      pour:
        - {with: big jug, run: small to big}
        - {with: boiler, say: The boiler takes its four pints in one draught. This jug is too small.}
        - {clear: small, say: You empty the small jug., run: levels}
  big jug:
    text: Brown, and holds five pints. There are <big> in it.
    aliases: [brown jug, large jug]
    on:
      fill:
        - {if: in boiler room or in kitchen, set: {big: 5}, say: You fill the big jug at the tap., run: levels, else: There is no tap here.}
      pour:
        - {with: small jug, run: big to small}
        - {with: boiler, run: prime}
        - {clear: big, say: You empty the big jug., run: levels}
  bathtub:
    text:
      - An enamel bath with rowlocks and a pair of oars.
      - {if: bunged, text: The bung is in., else: You can see the floor through the plughole.}
    aliases: [bath, tub, plughole, boat]
    vehicle: true
    on:
      put: {with: bung, run: stop bath}
      plug: {if: carrying bung, run: stop bath, else: You have nothing that fits.}
      leave: {if: in cistern, say: The water is very deep and something is breathing in it.}

scripts:
  collar back:
    - if: told
      remove: collar
      set: consent
      xp: 2
      say: 'She buckles it on him, a hole tighter than it used to go. "He never could bear to keep people waiting. Go and push your lever."'
      talk: end
      else: '"I know he is tired. But whom does it hurt, if we sit here?"'
  levels: [{say: '(Big jug <big>, small jug <small>.)'}]
  stop bath: [{remove: bung, set: bunged, say: You thump the bung home. She is as seaworthy as a bath can be.}]
  big to small:
    - {set: {spare: 3}}
    - {add: {spare: -small}}
    - {if: big < spare, set: {spare: big}}
    - {add: {small: spare, big: -spare}, say: You pour with care., run: levels}
  small to big:
    - {set: {spare: 5}}
    - {add: {spare: -big}}
    - {if: small < spare, set: {spare: small}}
    - {add: {big: spare, small: -spare}, say: You pour with care., run: levels}
  prime:
    - if: primed
      say: It has all it wants.
      else:
        if: big = 4
        set: primed
        clear: big
        xp: 1
        say: The float rises to the red line, and a bell goes ting.
        else: {clear: big, say: The float misses the red line. The boiler spits the lot over your boots.}
  stoke:
    - if: steam
      say: It is drawing nicely.
      else:
        if: primed and coal in firebox
        remove: coal
        set: steam
        xp: 1
        say: The coal catches. Pipes begin to knock, one after another, all the way up the house.
        else: The striker will not budge until there is water in the boiler and coal in the firebox.
  reckon:
    - {set: {port: 7, starboard: 0}}
    - {if: ounce weight on left pan, add: {port: 1}}
    - {if: middle weight on left pan, add: {port: 3}}
    - {if: great weight on left pan, add: {port: 9}}
    - {if: ounce weight on right pan, add: {starboard: 1}}
    - {if: middle weight on right pan, add: {starboard: 3}}
    - {if: great weight on right pan, add: {starboard: 9}}
    - {if: port > starboard, say: 'The beam swings free. The goose sinks. "Honk," it says smugly.'}
    - {if: port < starboard, say: The beam swings free. The goose rises into the air and looks offended.}
    - {if: port = starboard, say: The beam trembles and lies level. The vault door rolls aside., open: vault door, set: weighed, xp: 1}
  revolve:
    - {if: facing < 2, add: facing, else: {clear: facing}}
    - {if: facing = 0, say: The room grinds round. The north arch now smells of mothballs.}
    - {if: facing = 1, say: The room grinds round. The north arch now smells of machine oil.}
    - {if: facing = 2, say: The room grinds round. The north arch now smells of rain.}

timers:
  chime:
    after: 40 minutes
    repeat: true
    running: true
    do: {draw: echoes}
tables:
  echoes:
    - Every clock in the house draws breath to strike, and thinks better of it.
    - Somewhere a teaspoon falls. It is the same teaspoon as last time.
    - You hear yourselves arriving at the front door.
    - Far overhead a woman's voice says, "Five more minutes."
  gossip:
    - '"Madam weighs with both pans. She says that subtraction is only addition with a grudge."'
    - '"The moonflower wants it warm and it wants it dark. One sympathises."'
    - '"The eel is not vicious. He is merely owed a kipper."'
    - '"One does not open the trunk in the lumber room without looking it over first."'

monsters:
  eel:
    hd: 2
    hp: 9
    ac: 11
    text: Long as a drainpipe, with a hopeful expression.
    attacks: {name: bite, damage: 1d4}
    attitude: neutral
    tags: beast
    tether: [cistern]
    on:
      give: {with: kipper, remove: kipper, say: The eel takes the kipper like a bishop and sinks out of sight., dismiss: eel, xp: 1}
  hatstand:
    hd: 1
    hp: 6
    ac: 11
    text: Bentwood, and it has been waiting a long time for a hat.
    attacks: {name: peg, damage: 1d3, type: blunt}
    attitude: hostile
    tags: [mindless, fearless]
    sound: wooden feet, pacing

people:
  Clerk Pettle:
    aliases: [clerk]
    text: A damp man with a diary full of crossings-out.
    greeting: '"Get the house going again, that is all we ask. Forwards, for preference."'
    sells: {cordial: 8 gp, torch: 1 sp}
    buys: true
    topics:
      wizard, marrowby, ysolde: '"Ysolde Marrowby. Clever, and no harm in her. Went everywhere with an old dog."'
      house, tuesday, orrery: '"It all runs off the orrery in the tower. She took it to bits, and there it stuck."'
      door, knocker: '"Knock. It only wants to be agreed with."'
      diamond, reward, pay: '"Fifty in gold. They say there is a diamond in the works worth eight times that, but carry it off and the house will never go again."'
  Tolliver:
    aliases: [butler, automaton]
    hp: 14
    text: A clockwork butler with a napkin over his arm. The polish has worn through at the elbows.
    greeting: '"Madam is not at home to the future. May I be of assistance?"'
    topics:
      advice, help, gossip: {draw: gossip}
      sun: '"In the vault, below. The goose has charge of it."'
      moon: '"Madam planted it."'
      comet: '"In the ice house, across the cistern. I should take the tea cosy."'
      clock, tea, teatime: '"Tea is at four. It has been one minute to four for some time."'
      dog, biscuit: '"The farrier said that he would not see Wednesday. Madam has seen to it that nobody has."'
      books, library: '"Three are out. Madam shelves them by tense."'
  Ysolde:
    aliases: [wizard, woman, marrowby]
    hp: 20
    text: A grey woman in a cardigan, sitting on the leads with an old dog's head in her lap.
    conversation: roof talk
    on:
      give: {with: collar, run: collar back}
      show: {with: collar, run: collar back}
      attack: {say: 'She looks at you, and you have not done it yet. You find that you never will.'}

conversations:
  roof talk:
    say: {sequence: ['"Quietly, please. He has just dropped off."', '"Still here?"']}
    choices:
      Why did you stop the day?: {say: '"Because it is the last one he has. It is not even a good one. It is raining."'}
      It is spreading to the village: {once: true, set: told, say: '"The baker?" She shuts her eyes. "I did not know that."'}
      Biscuit is tired: {if: carrying collar, run: collar back}
      What does the lever do?: {say: '"Pushed, it goes on, and I have locked that. Pulled, it goes back, and I have never dared. You would need the date, and that is in my study."'}
      Goodbye: {talk: end}

rooms:
  gate:
    name: Garden Gate
    text: The lane ends at a tall, lopsided house. Raindrops hang in the air like bead curtains. The porch is north.
    lit: true
    safe: true
    people: Clerk Pettle
    features: {raindrops: {text: You can push them about with a finger., aliases: rain, traits: [fixed]}}
    exits: {north: porch}
  porch:
    name: Porch
    text: The front door has no keyhole, only a knocker in the shape of a yawning lion.
    lit: true
    features:
      knocker:
        aliases: lion
        text: It has been in the middle of that yawn for years.
        on: {knock: '"What day is it?" says the lion.', talk: '"What day is it?" says the lion.'}
    on:
      knock: '"What day is it?" says the lion.'
      say:
        - {with: tuesday, say: '"And always will be." The door swings in.', open: front door}
        - {say: '"Not in here it is not," says the lion.'}
    exits:
      north: {to: hall, door: front door, barred: true}
  hall:
    name: Hall of the Long Clock
    text: A clock two storeys high stands by the stairs, with a numbered dial let into its case. A parlour lies west and a dining room east.
    lit: true
    safe: true
    features:
      dial:
        aliases: [clock, case]
        text: Three brass rings of digits. You could dial a number.
        read: THE PARLOUR KNOWS. ELDEST FIRST.
        on:
          turn:
            - {if: clock opened, say: The case is open already.}
            - {if: number typed = 274, set: clock opened, say: The case clicks open and an iron crank topples into your arms., give: crank, xp: 1}
            - {say: The rings spin back to nought. It wants three digits.}
    exits: {west: parlour, east: dining room, up: landing}
  parlour:
    name: Parlour
    text: Three portraits hang over a sagging sofa, labelled Agnes, Bertram and Cora. Beside them is a sampler. Glass doors lead west.
    lit: true
    items: memoir
    features:
      portraits: {text: 'Agnes holds seven keys. Bertram holds four apples. Cora holds two ferrets.', aliases: [agnes, bertram, cora, portrait], traits: [fixed]}
      sampler: {text: Cross-stitch., read: 'Agnes never was the first, and never was the last. Bertram wore his sisters'' boots when their day had passed.'}
      sofa: {text: One end is thick with dog hair., hides: {dc: easy, text: There is money down the back., items: 7 gp}}
    exits: {west: conservatory}
  conservatory:
    name: Conservatory
    text:
      - A single plant grows here, a moonflower taller than you are. A cord works the blinds. The garden is north.
      - {if: steam, text: The pipes tick with heat., else: The pipes are stone cold.}
      - {if: shaded, text: 'The blinds are down, and it is dusk.', else: Grey daylight pours in.}
    lit: true
    features:
      moonflower: {aliases: [plant, bud, flower], text: [{if: bloomed, text: It has done its best., else: 'One bud, clenched round something hard.'}], read: 'The label says: Blooms on warm nights.', on: {open: It only clenches tighter., cut: The blade slides off.}}
      cord:
        aliases: blinds
        on:
          pull: {if: shaded, clear: shaded, say: The blinds rattle up., else: {set: shaded, say: The blinds rattle down.}}
          close: {set: shaded, say: The blinds are down.}
          lower: {set: shaded, say: The blinds are down.}
    on:
      round: {if: steam and shaded and not bloomed, set: bloomed, say: The bud sighs and unfolds. A silver moon drops out and rolls to your feet., place: moon, xp: 1}
    exits: {north: garden}
  garden:
    name: Walled Garden
    text: Under a pear tree someone has dug a small, neat hole, and left the spade standing in it. A kennel faces the wall. The potting shed is east.
    lit: true
    features:
      hole: {text: About the size of a dog., aliases: spade, traits: [fixed]}
      kennel: {text: Never slept in. He had the sofa., contains: [collar]}
    exits: {east: shed}
  shed:
    name: Potting Shed
    text: Flowerpots, twine and a smell of creosote.
    lit: true
    items: [middle weight, almanac]
  dining room:
    name: Dining Room
    text: Tea is laid for one, with a saucer on the floor. Steam stands still above the pot. There is a sideboard, and a kitchen to the north.
    lit: true
    safe: true
    items: tea cosy
    people: Tolliver
    features:
      sideboard: {text: Mahogany., closed: true, contains: [spoons]}
    exits: {north: kitchen}
  kitchen:
    name: Kitchen
    text: A tap drips upward into itself. The larder is east, and steps go down into the dark.
    lit: true
    items: [small jug, big jug]
    features: {tap: {text: It runs well enough when asked., water: true}}
    exits: {east: larder, down: coal hole}
  larder:
    name: Larder
    text: Slate shelves, nearly bare. A mouse hangs in mid-leap an inch from the cheese.
    lit: true
    items: [kipper, ounce weight]
    features: {mouse: {text: It has never lost hope., traits: [fixed]}}
  coal hole:
    name: Coal Hole
    text: Black walls and a black floor. Pipes run west, a tiled passage goes east, and water laps to the north.
    items: coal
    exits: {west: boiler room, east: weighing room, north: wharf}
  boiler room:
    name: Boiler Room
    text:
      - A copper boiler squats over its firebox. It has a plate on its belly, a striker on its side, and a tap nearby.
      - {if: steam, text: It is roaring.}
    lit: steam
    features:
      boiler:
        text: [{if: primed, text: The float is at the red line., else: It is dry.}]
        on:
          fill: {if: carrying big jug, run: prime, else: You need a jug.}
          light: {run: stoke}
      plate: {read: 'FOUR PINTS EXACTLY, IN ONE POUR. THEN COAL. THEN PULL STRIKER.'}
      firebox: {text: Iron., accepts: coal, on: {light: {run: stoke}}}
      striker: {text: A flint on a spring., on: {pull: {run: stoke}, push: {run: stoke}}}
      tap: {text: Brass., water: true}
  weighing room:
    name: Weighing Room
    text: A great balance is geared to the vault door in the east wall. An iron goose is riveted to its left pan; the right pan hangs opposite. A catch holds the beam.
    features:
      goose: {text: It is stamped 7., traits: [fixed]}
      left pan: {surface: true, accepts: [ounce weight, middle weight, great weight], text: There is room beside the goose.}
      right pan: {surface: true, accepts: [ounce weight, middle weight, great weight], text: A plain dish.}
      catch:
        aliases: [balance, beam, scales]
        text: Load the pans, then pull the catch.
        on:
          pull: {if: not weighed, run: reckon, else: The balance has said all it has to say.}
          weigh: {if: not weighed, run: reckon}
    exits:
      east: {to: vault, door: vault door, barred: true}
  vault:
    name: Vault
    text: It is a summer morning in here, and the deed boxes have faded.
    lit: true
    items: [sun, 40 gp]
  wharf:
    name: Cellar Wharf
    text: The cellar floor slopes into black water, which stretches north under brick arches.
    items: bathtub
    exits:
      north: {to: cistern, by: bathtub, if: bunged, blocked: 'It is too far to swim, and the bath has no bung in it.'}
  cistern:
    name: Cistern
    text: Pillars stand up out of the water. A cold draught blows through a low arch to the north.
    monsters: eel
    exits:
      north: {to: ice house, by: bathtub, if: overcome eel, blocked: The eel lies across the arch with its mouth open.}
  ice house:
    name: Ice House
    text: A brick egg furred with frost. The straw glitters with blue light.
    lit: true
    items: comet
  landing:
    name: Landing
    text: The library is west, the bedroom east, and a round room north. The carpet is worn in a line, low down, where a dog has leaned on the corners.
    lit: true
    exits: {west: library, east: bedroom, north: rotunda}
  bedroom:
    name: Bedroom
    text: The bed has not been slept in. A little ramp leads up to it. The bathroom is east.
    lit: true
    items: cookbook
    features:
      bed: {text: Cold., hides: {dc: normal, items: cordial}}
    exits: {east: bathroom}
  bathroom:
    name: Bathroom
    text: Four dents in the floor show where the bath used to be.
    lit: true
    items: bung
  library:
    name: Library
    text: One bookcase stands a little proud of the west wall. It has a top shelf marked WAS, a middle shelf marked IS, and a bottom shelf marked WILL BE, with a gap in each.
    lit: true
    features:
      top shelf: {aliases: was, surface: true, accepts: [memoir, cookbook, almanac], text: Histories and regrets.}
      middle shelf: {surface: true, accepts: [memoir, cookbook, almanac], text: Inventories and shopping lists.}
      bottom shelf: {surface: true, accepts: [memoir, cookbook, almanac], text: Prophecies and seed catalogues.}
    on:
      round:
        if: memoir on top shelf and cookbook on middle shelf and almanac on bottom shelf and not shelved
        set: shelved
        reveal: west
        xp: 1
        say: The bookcase gives a satisfied cough and swings back.
    exits:
      west: {to: study, hidden: true}
  study:
    name: Study
    text: A cupboard of a room. A diary lies open on the desk.
    lit: true
    items: opera glass
    features:
      diary:
        text: The ink is still wet.
        read: >
          "Found him in the ditch on day 118 of the year, all feet. I could set the calendar wheel to that, and pull,
          and have the whole fourteen years again. But I should know how it ends. I took his collar off today and
          put it in the kennel, and could not go on."
  rotunda:
    name: Rotunda
    text:
      - A round room on rollers, with one arch to the north and a windlass in the middle.
      - {if: crank in windlass, text: The crank is fitted., else: The windlass has an empty square socket.}
      - {if: facing = 0, text: The arch smells of mothballs.}
      - {if: facing = 1, text: The arch smells of machine oil.}
      - {if: facing = 2, text: The arch smells of rain.}
    lit: true
    features:
      windlass: {aliases: socket, accepts: crank, text: It turns the whole room.}
    on:
      turn: {with: [windlass, crank], if: crank in windlass, run: revolve, else: It needs a crank in its socket.}
    exits:
      north: {to: lumber room, elsewhere: [{if: facing = 1, to: workshop}, {if: facing = 2, to: orrery}]}
  lumber room:
    name: Lumber Room
    text: Broken chairs, failed inventions and a trunk.
    lit: true
    monsters: hatstand
    features:
      trunk:
        text: Something inside is under tension.
        closed: true
        contains: [25 gp, cordial]
        trap: {name: boxing glove, text: A boxing glove leaps out on a spring., found: A spring is coiled under the lid., find: easy, disarm: normal, save: dex, damage: 1d4, type: blunt}
  workshop:
    name: Workshop
    text: Lathes and vices. A blueprint is pinned above the bench.
    lit: true
    items: great weight
    features:
      blueprint: {read: 'ORRERY. Sun on spindle, moon in cradle, comet on hook. Wants steam. Push lever for tomorrow. DO NOT pull without setting the wheel.'}
    exits: {south: {to: rotunda, one_way: true}}
  orrery:
    name: Orrery
    text:
      - Brass arms fill the tower, bearing a spindle, a cradle and a hook. Below them are a lever, a calendar wheel and a glass bell. A ladder goes up.
      - {if: steam, text: Steam whispers in the pistons., else: The pistons are cold.}
    lit: true
    features:
      spindle: {surface: true, accepts: sun, text: It stands at the centre of everything.}
      cradle: {accepts: moon, text: A silver cup.}
      hook: {surface: true, accepts: comet, text: It swings on a long oval track.}
      glass bell:
        text: It covers the escapement. The clasp is built to stay shut while the three lights are out of their places.
        barred: true
        transparent: true
        contains: [hour diamond]
      calendar wheel:
        text: It can be set to any day of the year. It shows <date>.
        on:
          turn: {if: number typed > 0 and number typed < 366, set: {date: number typed}, say: The wheel clicks round to <date>., else: Turn it to a number from 1 to 365.}
      lever:
        text: 'Push for ON, pull for BACK.'
        on:
          push:
            - {if: not assembled or not steam or not hour diamond in glass bell, say: 'It flops. The works want all three lights, their diamond, and steam.'}
            - {if: consent, end: wednesday, else: 'A woman calls down the ladder, "No." The lever might as well be carved from the floor.'}
          pull:
            - {if: not assembled or not steam or not hour diamond in glass bell, say: 'It flops. The works want all three lights, their diamond, and steam.'}
            - {if: date = 118, end: again}
            - {if: not warned, set: warned, say: 'The tower groans, and your beard, if any, gets shorter. You let go. With the wheel set wrong, a second pull would be the last.'}
            - {end: unborn}
    on:
      round:
        - if: sun on spindle and moon in cradle and comet on hook and not assembled
          set: assembled
          unlock: glass bell
          xp: 2
          say: Sun, moon and comet take light from one another. The clasp of the glass bell springs.
        - {if: assembled and not (sun on spindle and moon in cradle and comet on hook), clear: assembled, say: The orrery goes dim.}
    exits: {south: {to: rotunda, one_way: true}, up: roof}
  roof:
    name: The Leads
    text: You can see the whole valley from here, and the ring of stopped rain creeping out across it. A rook hangs by the chimney.
    lit: true
    safe: true
    people: Ysolde
    features:
      dog: {aliases: biscuit, text: 'White in the muzzle, and very tired.', on: {touch: His tail moves once.}}

hints:
  - {if: not visited hall, steps: [Knock., Say Tuesday.]}
  - {if: not clock opened, steps: [Look at the portraits and the sampler in the parlour., 'Cora, Agnes, Bertram.', Dial 274 in the hall.]}
  - {if: not steam, steps: [The boiler wants four pints and coal., 'Fill the big jug, pour it into the small, empty the small, pour again, fill the big, pour again.']}
  - {if: not weighed, steps: ['There are weights in the larder, the shed and the workshop.', 'Copper goes with the goose, lead and brass opposite.']}
  - {if: not bloomed, steps: [Pull the cord in the conservatory.]}
  - {if: not visited ice house, steps: ['Take the bung, the kipper and the tea cosy to the wharf.']}
  - {if: not assembled, steps: [Turn the rotunda until it smells of rain., 'Sun on spindle, moon in cradle, comet on hook.']}
  - {steps: ['Ysolde must hear about the village, and have the collar from the kennel.', Or shelve the three books and read her diary.]}

endings:
  - id: wednesday
    xp: 4
    win: >
      The rain comes down all at once. The rook reaches its chimney. In the morning you help to fill in a small hole
      under the pear tree, and afterwards Ysolde Marrowby walks down the lane to apologise to the baker. It is Wednesday.
  - id: again
    xp: 4
    win: >
      The planets whirl backwards, and you are standing in the lane in an ordinary week. Beyond the gate it is spring,
      and a spring of its own. A young woman is climbing out of a ditch with a puppy. She knows how it ends. She waves anyway.
  - id: diamond
    when: in gate and carrying hour diamond
    xp: 2
    win: >
      As the diamond passes the gate, the stopped rain shrinks back to the garden wall and sets like glass. The village is
      safe and you are rich. Nobody will ever go in at that door again, or come out. You try not to look at the roof.
  - id: unborn
    lose: The years run out like bathwater. Some time later, or rather earlier, your parents fail to meet.
