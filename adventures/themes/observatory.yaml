words:
  place: observatory
  folk: astronomers
  founder: <Magister Quoll|Hypatia Venn|Old Azimuth>
  hill: <Gnomon Hill|Starfall|Owl's Well|Nadir>
troubles:
  - the stars over the Colony have been coming out in the wrong order
  - the Colony's cocks have been crowing at midnight
  - shadows in the Colony have been pointing the wrong way
history: The astronomers dug down instead of building up, because from the bottom of a deep enough well you can see stars at noon.
scenery:
  walls, wall: Black slate, chalked with sums as high as an arm can reach. They are all about where something will be next.
  floor, ground, brass line: A brass line runs across it, due north. Every room has one, and it leads to nothing but north.
  ceiling, roof: Pricked with little shafts, most of them blocked by nests.
stairs:
  text: A spiral stair goes down, with a number on each step.
  features: {"spiral stair, stairs, staircase, steps, number, numbers": "It winds down to the next floor. The steps are numbered 2, 3, 5, 7, 11, which makes for an awkward stride."}
doors:
  - baize door: Padded, for the sake of those who sleep by day.
  - round hatch: It is painted as the full moon, with the handle for a nose.
  - brass shutter: {text: Verdigris has welded it., force: easy}
  - slate door: Somebody ran out of wall, and the sum goes on across it.
  - felt flap: It has three layers, and a notice about draughts and their effect on Saturn.
  - zodiac door: It has twelve panels. The Crab has been kicked in and mended.
natives:
  moon moth, moth:
    like: wick moth
    text: "Pale green, wide as a book, and mad for any light."
    spoor: {text: "Green dust lies $there, round a candle end licked flat.", features: {"green dust, candle end": {text: "It is off wings, and is still settling.", traits: fixed}}}
  wired skeleton, demonstrator:
    like: skeleton
    text: A teaching skeleton with its parts still labelled.
    spoor: {text: "A finger bone lies $there, with a label on it.", features: {"finger bone, label": {text: "It says Fig. 9. The wire was twisted off today.", traits: fixed}}}
  clockwork spider, spider:
    like: giant spider
    text: It was built to rule fine lines and has found a use for them.
    sound: a quick ticking
    spoor: {text: "Very fine lines are ruled across the way $there, in the air.", features: {"fine lines, wires": {text: "They are wire, a tenth of an inch apart, and one is still humming.", traits: fixed}}}
  moonstruck fellow, fellow:
    like: ghoul
    text: He looked for too long. His eyes have phases.
    spoor: {text: "A chewed mortarboard lies $there.", features: {"chewed mortarboard, cap": {text: "It has been bitten to a crescent, and is wet.", traits: fixed}}}
  star jelly, jelly:
    like: grey ooze
    text: "It fell one August, and has been creeping about since."
    spoor: {text: "A trail $there twinkles, and has taken the chalk off the slate.", features: {"twinkling trail": {text: "It smells of struck flint, and stings the finger.", traits: fixed}}}
  cold light:
    like: wraith
    text: It left its star before there were people and is not pleased with where it has ended up.
    spoor: {text: "The shadows $there all lean toward you, and are edged with rime.", features: {"leaning shadows, rime": {text: "Something through there is shining, and it is not warm.", traits: fixed}}}
  brass atlas, atlas:
    like: iron sentinel
    text: It has put down the globe.
    spoor: {text: "A stone globe has been set down $there, and deep footprints lead on from it.", features: {"stone globe, deep footprints": {text: "Whatever carried it has both hands free now.", traits: fixed}}}
traps:
  - sign:
      text: A thin black scorch runs across the way $there.
      features: {"black scorch, burn, lens": {text: It is burned into the slate from wall to wall. A lens in the roof is looking at it., traits: fixed}}
    trap: {name: burning glass, text: A shutter clicks and a needle of white light swings across you., found: A thread works the shutter of the lens., find: easy, damage: $harm, type: fire, acts: [follow, go, jump, touch]}
  - sign:
      text: Something sighs past the way $there, every so often.
      features: {"sigh, pendulum": "Something large is swinging across the way, and keeps good time."}
    trap: {name: swinging weight, text: A brass ball the size of a calf comes out of the dark., found: It passes on a count of nine., find: easy, damage: $harm, type: blunt, acts: [listen, follow]}
  - sign:
      text: The floor $there is painted with stars, and one square of them is wheeling.
      features: {"painted stars, square, wheeling stars": {text: Those ones are not paint. They are a long way down., traits: fixed}}
    trap: {name: mirror pit, text: You step on the Milky Way and go through it., found: "One square is an open pit, with a mirror at the bottom.", find: easy, damage: $harm, type: blunt, acts: [touch, prod, jump, look in, throw]}
  - sign:
      text: Your hair lifts toward a copper rod $there.
      features: {"copper rod, hair, chain": {text: "It comes down from the hilltop to a row of jars, and its earthing chain has come unhooked.", traits: fixed}}
    trap: {name: bottled lightning, text: A storm that was put by years ago gets out through you., found: The rod will spark to anyone who passes while its chain is off., find: easy, damage: $harm, type: magic, half: true, acts: [touch, tie, listen, smell, prod]}
supplies:
  - text: A cupboard is labelled NAKED LIGHTS, CONFISCATED.
    features: {cupboard: {text: "Visitors would keep bringing them. The door hangs open, and what was left has rolled out on the floor.", read: "NAKED LIGHTS, CONFISCATED.", traits: [fixed, hollow]}}
    items: torch end
  - text: A night observer's basket has been left on a stool.
    features:
      observer's basket: It was packed by somebody's mother, and he got as far as unpacking it.
      stool: It has one short leg, to keep the sitter awake.
    items: 2 rations
  - text: An open tin on the wall is marked IN CASE OF ECLIPSE.
    features: {"eclipse tin": {text: It has been opened in a hurry. The saucepan and spoon have gone., traits: [fixed, metal], on: {"open, look in": It is open already. What was left in it has fallen on the floor.}}}
    items: torch end
  - text: A model of the moon's phases has been made out of biscuits.
    features: {"model of phases, biscuits": {text: "From the half onward they have been eaten, but the full ones were put by.", traits: fixed}}
    items: ration
coffers:
  - text: A mahogany instrument case lies on the floor.
    features: {"instrument case, mahogany case": {text: It has a very small and very good lock., pick: normal, force: easy}}
  - text: A hollow globe has a catch at the equator.
    features: {"hollow globe, catch": {text: "The northern half is a lid, and only the catch holds it.", closed: true}}
  - text: A leather telescope tube is capped at both ends, and rattles.
    features: {"leather tube, telescope tube, cap": {text: The cap has been cross-threaded by somebody with cold hands., force: easy}}
  - text: A chronometer box is ticking, with a bleached ring round it.
    features:
      chronometer box:
        text: It ticks faster when you touch the lid.
        closed: true
        trap: {name: acid phial, text: A little hammer strikes the hour on a phial., found: The lid trips a hammer over a phial of etching acid., find: easy, damage: $harm, type: acid, half: true, acts: [listen, smell, touch, shake]}
    sign: {"bleached ring": {text: "Something sprayed out this far, and ate the chalk.", traits: fixed}}
treasures:
  - gilt astrolabe: It tells the time, the date and the height of anything that will stand still.
  - crystal lens: {plural: crystal lenses, slots: 0, text: Nine years of grinding. It comes in its own sock.}
  - silver moon globe, globe: The back is blank, except for a small question mark.
  - star atlas, book: {plural: star atlases, slots: 2, text: "Gold leaf on blue. The Bear has been drawn by somebody who had only had one described.", read: "Forty plates of stars, with their names. None of it is under a hill."}
  - lump of sky iron, meteorite: It is much colder than the room.
  - pocket sundial: {slots: 0, text: "Ivory, with a tiny compass and a tinier motto.", read: IT IS LATER THAN THIS.}
  - transit medal: {slots: 0, text: "Gold, for eight years' voyage to see it. The reverse shows a cloud."}
  - silver dividers: {article: some, slots: 0, text: "They have walked to the moon and back, on paper."}
locks:
  - exit:
      door: comet door
      force: hard
      aliases: [dial, number wheels, wheels, comet]
      text: [{if: open comet door, text: The bronze comet has swung aside., else: "Three number wheels sit under a bronze comet and the words WHEN NEXT? Dial a year, or put a shoulder to it."}]
      on:
        turn, use, push: {if: not open comet door, run: try the comet}
    before:
      text: The comet door $there has three number wheels, and asks WHEN NEXT?
      on:
        turn: {if: not open comet door and number typed > 0, run: try the comet}
        say: {with: "539", if: not open comet door, say: "You set the wheels to match, and the comet swings aside.", open: comet door}
      defines:
        scripts:
          try the comet:
            - {if: number typed = 539, say: "The comet wags its tail, and the door swings in.", open: comet door}
            - {if: number typed > 0 and number typed != 539, say: "A tin flag pops up, marked SHOW YOUR WORKING, and a gong goes.", noise: true}
            - {if: number typed < 1, say: 'The wheels want a year of three figures, as in "dial 100".'}
    aside:
      text: Three commemorative mugs hang on hooks, each with a comet on it.
      features:
        commemorative mugs, mug, hooks, comet:
          text: They are wired to their hooks. A fourth hook is empty.
          on: {"read, examine, take": {say: "They are wired on. I SAW IT, 311. I SAW IT, 387. I SAW IT, 463. A fourth hook is waiting.", clue: "The comet came in 311, 387 and 463."}}
    fact: the comet door wants the year when the comet is next due, and the old years are on the mugs in the $aside
    hints: [The comet keeps regular habits., Its last three visits are on the mugs in the $aside., 'It comes every 76 years. At the door, type "dial 539".']
  - exit:
      door: night door
      force: hard
      aliases: [dots, paint]
      text: [{if: open night door, text: It stands open. Its dots are only paint again., else: "It has no handle that you can see, only some hundreds of dots of greenish paint. It says NO LIGHTS BEYOND THIS POINT, NOR AT IT. It could be forced, loudly."}]
      on:
        touch, push, open, search, pull: {if: dark and not open night door, say: "Seven of the dots glow, in the shape of the Plough. You take it by the handle.", open: night door}
    before:
      text: The night door $there is speckled with pale paint, and has a rack of snuffers beside it.
      features: {"rack of snuffers, snuffer": {text: Everyone who went through used one first., on: {"use, take": {if: not open night door, douse: true, say: "It is on a chain, and you use it where it is. Seven dots glow on the door, in the shape of the Plough, and you take it by the handle.", open: night door, else: They are chained to the rack.}}}}
      on:
        douse: {if: not open night door, douse: true, say: "As the flame dies, seven dots on the door begin to glow. It is the Plough, and you take it by the handle.", open: night door}
    fact: the handle of the night door can be seen only in the dark
    hints: [The astronomers did everything without a light., Put out your light in the $before.]
  - needs: {where: {"lead planet, planet, ball": {text: "A lead ball with a ring round it, and a socket underneath."}}}
    exit:
      door: balance door
      key: lead planet
      force: hard
      aliases: [beam, spike]
      text: [{if: open balance door, text: Its beam has tipped., else: "Its bolt is a beam with planets along it, and one spike is bare. With the weight made up it would tip. So it might for a strong back."}]
      on:
        put, tie:
          - {if: carrying lead planet and not open balance door, say: "The system comes into balance, and the bolt floats up.", remove: lead planet, open: balance door}
          - {if: not open balance door, say: The beam trembles and stays down. It was made for one weight only.}
    before: {text: "The balance door $there is bolted with a beam of planets, one short."}
    fact: the balance door lacks its lead planet, which somebody left $where
    hints: [The balance door is a planet short., The lead planet is $where., Put the planet on the door.]
  - exit:
      door: noon door
      force: hard
      aliases: [wax, eye, plug]
      text: [{if: open noon door, text: Its latch has let go., else: "Its latch is held by a plug of hard wax, deep behind a glass eye where no torch will reach. A scorch shows where a sunbeam used to arrive, from some other room. It might be forced."}]
      on:
        burn, light: {if: not open noon door, say: You black the glass. It would take the sun itself.}
    before: {text: "The noon door $there has a glass eye, and faces a small hole in the opposite wall.", features: {"small hole": "It is bored dead straight, toward the $aside."}}
    aside:
      text: A thread of daylight falls on a swivel mirror, beside a hole marked TO DOOR.
      features:
        thread of daylight, hole, beam: {text: [The hole is bored dead straight through the rock., {if: not open noon door, text: The daylight is not going into it yet.}], traits: fixed}
        swivel mirror, glass, tarnish:
          text: [{if: mirror bright, text: It is as bright as a trumpet., else: It is black with tarnish.}, {if: not mirror aimed, text: It faces away from the hole.}]
          on:
            rub: {set: mirror bright, say: It comes up bright under your sleeve., run: send the noon}
            turn, push, pull, use, wave: {set: mirror aimed, say: It clicks round to face the hole., run: send the noon}
      defines:
        scripts:
          send the noon:
            - {if: mirror aimed and not mirror bright, say: Only a brown glimmer goes in.}
            - {if: mirror bright and not mirror aimed, say: A spot of sun trembles on the wrong wall.}
            - {if: mirror bright and mirror aimed and not open noon door, say: "A white rod of sun goes down the hole. You smell hot wax, and far off a latch drops.", open: noon door, clue: The sunbeam has opened the noon door in the $before.}
    fact: the noon door is opened by a sunbeam, off the mirror in the $aside
    hints: [The noon door wants sunlight., "Polish the mirror in the $aside, and turn it."]
secrets:
  - sign:
      text: A sum on the $way wall breaks off at a crack, and goes on an inch lower.
      features: {"broken sum, crack": "The halves were level when they were written. That piece of slate has sagged on something."}
    exit: {text: "The slate is hung on hinges, and has dropped a little.", acts: [push, lift, pull, touch, rub, read, prod, knock, open]}
  - sign:
      text: The Great Bear is set in studs on the $way wall, with eight stars.
      features: {"Great Bear, studs, stud, eighth star, stars": "There ought to be seven. The odd one has no dust on it."}
    exit: {text: The eighth star is a button., acts: [push, touch, turn, pull, prod, rub, take]}
  - sign:
      text: A brass rail branches off, and runs under the $way wall.
      features: {"brass rail, branch": "It is bright with treading, right up to the slate."}
    exit: {text: "The wall runs back along the brass, like a tram.", acts: [follow, push, go, stand, touch, prod, pull]}
  - sign:
      text: An eyepiece sticks out of the $way wall, with no telescope to it.
      features: {"eyepiece": "It is at just the height of a doorknob, and is worn round the outside."}
    exit: {text: "Brought into focus, it draws a bolt.", acts: [turn, look in, pull, use, push, take]}
shortcuts:
  - {door: latecomers' wicket, opens_from: $far, text: "It lets fellows out to bed. The latch is on the inner side, so that they cannot creep in after dusk."}
  - {door: light trap, aliases: [drum, revolving door], opens_from: $far, text: "A black revolving drum, with a pawl that can be lifted only from within."}
obstacles:
  - {aliases: [tube, telescope], time: 4 minutes, text: The only way is through the tube of a fallen telescope., say: "You crawl in at the big end, and come out feeling small."}
  - {aliases: [rings, armillary], climb: easy, fall: 1d4, text: "An armillary sphere has rolled into the passage, and must be climbed through.", say: "You climb in at Capricorn and out at Cancer."}
  - {aliases: [slot, meridian slot], leap: easy, fall: 1d4, text: "The slot for a great wheel crosses the floor, without the wheel.", say: You jump the meridian.}
  - {door: iris, aliases: [leaves], force: normal, text: "Its steel leaves have closed to the size of a plate, and stuck."}
tells:
  - {text: An asterisk has been chalked $hiding., noun: asterisk, acts: [rub, touch, read, look in, push, follow, lift], found: You find the footnote.}
  - {text: A dab of night paint glimmers $hiding., noun: paint, acts: [rub, touch, look in, push, lift, dig], found: Somebody meant to find this without a lamp.}
  - {text: The end of a plumb line trails $hiding., noun: plumb line, acts: [pull, take, follow, lift, untie, touch], found: There is more than a bob on the end.}
  - {text: A scrap of lens leather is caught $hiding., noun: leather, acts: [pull, take, lift, open, fold, touch, look in], found: You unfold the leather from what it was keeping safe.}
  - {text: A compass needle has stuck fast $hiding., noun: needle, acts: [pull, take, follow, touch, turn, look in], found: "You feel along the way that it points, and meet something."}
  - {text: A torn star chart has been wadded $hiding., noun: wad, acts: [pull, take, fold, read, open, lift, look in], found: Most of Orion has been used as packing.}
props:
  - text: A brass telescope, twice your height, teeters on two legs of its tripod.
    features: {"brass telescope, tripod": {text: One push would bring it down across half the room., traits: [tall, heavy, metal]}}
  - text: An iron moon hangs overhead by one frayed cord.
    features: {"iron moon, frayed cord": {text: "It weighs as much as a calf, and the cord is down to three strands.", traits: [hanging, heavy, metal]}}
  - text: A drum of clock oil has wept a slick across the slate.
    features: {"slick, clock oil, oil drum": {text: It is so fine that nothing could stand on it. It would burn., traits: [oily, slippery, liquid, flammable]}}
  - text: A pendulum pit gapes in the floor, without its rail.
    features: {"pendulum pit": {text: It is twenty feet deep. Anyone shoved would find that out., traits: [drop, deep, fixed]}}
  - text: A sack of polishing rouge has split beside a blackboard on wheels.
    cover: the blackboard
    features:
      polishing rouge, sack: {text: A handful would find anybody's eyes., traits: [loose, heap, gritty, staining]}
      blackboard: {text: It is broad enough to get behind., traits: [heavy, broad, tall]}
  - text: A blackout curtain has come half off its rings, and trails its cords.
    features: {"blackout curtain, cords, rings": {text: It would go over a head and stay there., traits: [loose, covering, binding, soft, flammable]}}
entrances:
  Sundial Court:
    text:
      - Steps lead down from the hilltop into a sunken court. Its sundial has <two shadows|a shadow that points at the sun>.
      - {if: dial hooded, text: The dial wears its leather hood., else: "A leather hood hangs on the post, cut to fit the dial."}
    features:
      sundial, dial, gnomon, motto, post: {text: "Bronze, on a stone post, with a motto round the edge. It is no use for telling the time.", read: I TELL ONLY IN THE DARK., traits: [fixed, metal]}
      shadow, shadows: {text: You check the sky and the sky is all right., traits: intangible}
      court: {text: "A square pit, paved with slate, with the hours marked round it.", traits: [fixed]}
      steps, hilltop, daylight: The way home.
      leather hood:
        text: It would put the dial in the dark, and has a hole for one eye.
        traits: fixed
        on:
          take, remove: It is chained to the post, and reaches as far as the dial.
          put, use, pull, lower, wear, shroud, look in: {say: "You hood the dial and put your eye to the hole. Green letters come up on the bronze, one at a time. They say that $rumour.", time: 2 minutes, set: dial hooded, know: $rumour_spot, clue: "The sundial told you that $rumour."}
    on:
      shroud: {say: "You hood the dial and put your eye to the hole. Green letters come up on the bronze, one at a time. They say that $rumour.", time: 2 minutes, set: dial hooded, know: $rumour_spot, clue: "The sundial told you that $rumour."}
  Broken Dome:
    text:
      - A copper dome has split like a chestnut, and lets in the day. Jackdaws have filled the gears with sticks.
      - {if: not nest robbed, text: "Something silver winks in the top nest, and the gears would do for a ladder."}
    features:
      gears, cogs, machinery:
        text: They turned the dome, and are still trying to, a little every hour.
        traits: [fixed, metal]
        on:
          turn, push, pull: They give by one tooth. A stick snaps, and the jackdaws tell you what they think.
          climb: {run: rob the nest}
      sticks, nests, nest, twigs: {text: "Years of nests, one on another, lined with torn-up star charts.", traits: [loose, heap, flammable]}
      jackdaws, birds: {text: They watch you from well out of reach., traits: [alive, high]}
      copper dome, split: {text: "Green with age, and open to the weather from top to bottom.", traits: [fixed, metal, high]}
      daylight, day, sky: The way home.
      top nest, silver, wink, ladder:
        text: [{if: nest robbed, text: The jackdaws are making an inventory., else: It is twenty feet up. The gears below it move without notice.}]
        on:
          climb, take, search, touch, steal, look in: {run: rob the nest}
    defines:
      items: {"silver eyepiece": {slots: 0, value: 6 gp, text: A jackdaw has been trying to hatch it.}}
      scripts:
        rob the nest:
          if: not nest robbed
          check:
            attribute: dex
            skill: climb
            dc: normal
            success: {say: "You go up tooth by tooth, and come down pecked.", give: silver eyepiece, set: nest robbed}
            failure: {say: The dome chooses this moment to turn., damage: {dice: 1, by: the gears of a dome}}
          else: There is nothing left up there but opinions.
outer:
  Cloak Room:
    text:
      - Quilted night coats hang in a row, each with a hot brick in the pocket. All the lamps have red glass.
      - {if: not tinted $here, text: "A pair of red goggles hangs from one of them."}
    hiding: in the pocket of a night coat
    leads: [Breakfast Room, Lecture Hall]
    features:
      night coats, coat, pocket, pockets, cloaks: Every collar is worn through at the back, from looking up.
      hot brick, bricks: {text: "It was hot once. It is wrapped in flannel, with its owner's initials.", traits: [loose, hard, stone]}
      lamps, red glass: {text: "They are screwed to the wall, and dry of oil. They made everybody look well.", traits: [fixed, fragile]}
      pair of goggles, red goggles:
        if: not tinted $here
        text: For walking about at night without waking anybody. You would tread softly in them, and miss a good deal.
        on:
          take, pull, remove: {say: You unhook them., give: night goggles, set: tinted $here}
          wear, use: {say: Everybody looks very well., give: night goggles, equip: night goggles, set: tinted $here}
    defines:
      items: {"night goggles, red goggles": {article: some, slots: 0, properties: worn, grants: seeing red, text: "Worn, they give +2 to stealth and -2 to searching."}}
      conditions: {seeing red: {text: "+2 to stealth, -2 to search.", skills: {stealth: 2, search: -2}}}
  Lecture Hall:
    text:
      - Steep benches look down on a table, where an orange has been set up to explain something. It has shrunk to a nut.
      - {if: not sunless $here, text: A fat candle stands in for the sun.}
    hiding: under the back bench
    cover: the benches
    features:
      steep benches, bench, seats, carving, theory: {text: The back row is carved with a better theory., read: IT ALL GOES ROUND THE BURSAR., traits: [fixed, flammable, climbable]}
      table: It is ringed with chalk orbits, and one from a mug.
      orange, nut, pin:
        text: It stood for the world, and has a pin in it with a label.
        read: YOU.
        on:
          turn: Night falls on the pin.
          eat, taste: It is as hard as a knuckle, and you are on it.
          take: It is nailed to the table, to stop students eating the world.
      candle, sun:
        if: not sunless $here
        text: It has about as long to go as the lecturer said. A thread runs from its foot to the end-of-lecture bell, and could be cut.
        on:
          take, pull, lift, light, use:
            - {if: unbelled $here, say: The world is left in the dark., give: lecturer's candle, set: sunless $here}
            - {say: "It comes up with a thread on it, and a bell announces the end of the lecture to the whole hill.", give: lecturer's candle, set: sunless $here, noise: true}
      thread, bell:
        text: The lecturer had lost a good many suns to students.
        on:
          cut, untie, break, disarm, remove: {if: not unbelled $here, say: The thread goes slack., set: unbelled $here, else: It is slack already.}
          ring, pull: {say: "It clangs, and far off something gets up from its seat.", noise: true}
    defines:
      items: {"lecturer's candle": {burns: 15 minutes, text: "It is marked in millions of years, and will last a quarter of an hour."}}
  Breakfast Room:
    text:
      - The table is laid for breakfast, and the clock says dusk. Somebody has worked a proof across the cloth and onto a napkin.
      - {if: not scraped $here, text: "A crock of marmalade has set hard, but could be dug out."}
    hiding: in the coffee pot
    leads: Day Dormitory
    features:
      coffee pot, urn, coffee: {text: It holds three gallons. The coffee has dried to a kind of tar., traits: [heavy, metal, hollow, vessel]}
      table, breakfast, plates: Twelve places, with toast like roof slates. None of it can be eaten now.
      clock: {text: "It has stopped. Its face is marked Dusk, Work and Bed.", traits: [fixed, fragile]}
      proof, cloth, tablecloth, napkin:
        text: It starts at the toast rack. The last step is under a blob of marmalade.
        read: Let the sky be a sphere. Forty lines later comes Therefore, and then marmalade.
        on:
          take, pull: It is glued to the table by years of breakfasts.
          rub: The marmalade comes up with the ink on it. You can make out "obviously", backward.
      marmalade, blob, last step, crock:
        text: [{if: scraped $here, text: Only the blob on the proof is left., else: "Thick cut, and set like amber. There is a day's food in the crock, for five minutes' quarrying."}]
        on:
          take, dig, cut, eat, rub, open, force, break, harvest: {if: not scraped $here, time: 5 minutes, say: You chip it out in one piece and wrap it in a lemma., give: ration, set: scraped $here, else: The crock is scraped clean.}
          taste: Bitter orange, with a hint of algebra.
  Day Dormitory:
    text: Box beds line the room, with shutters and black curtains. A stuffed cockerel hangs from the ceiling by its neck. One bunk has been turned down, and a dial beside it is set to Forty Winks.
    hiding: under a pillow
    features:
      box beds, bed, pillow, pillows: {text: "Each is a cupboard with a mattress and a pillow in it, and a sleeping mask on a hook.", traits: [fixed, hollow, soft, flammable, climbable]}
      shutters: {text: They slide across the beds. There is no window in the room to need them., traits: [fixed, flammable]}
      black curtains: Three thicknesses, in case any day got past the shutters.
      sleeping mask, masks: {text: "Black silk, with no eye holes.", traits: [loose, small, soft, wearable]}
      stuffed cockerel, cock, rooster, bird: {text: "Sawdust and feathers, in a very small noose. It was a warning to the others.", traits: [loose, soft, flammable, hanging]}
      bunk, dial, forty winks:
        text: [{if: napped $here, text: The spring has run down., else: "The bunk shuts the sleeper in for a quarter of an hour, and is said to be as good as a night. Your light would burn meanwhile."}]
        on:
          sit, enter, use, turn, rest, push, climb: {if: not napped $here, set: napped $here, say: "The shutter rolls down on the softest dark you ever met. Fifteen minutes later the bunk tips you out, mended.", time: 15 minutes, heal: 2d4, else: "The spring has run down, and it is only a bunk."}
  Grinding Shop:
    text:
      - A disc of glass as wide as a cartwheel lies on a post, with a path worn round it. Jars of grit go from gravel to something like smoke.
      - {if: not ground $here, text: "A prentice's small mirror lies half polished."}
    hiding: in the finest grit
    leads: Horoscope Office
    features:
      jars, jar, grit: {text: "Nine jars, each finer than the one before. The last is labelled Do Not Breathe Near.", traits: [loose, heap, fragile, gritty]}
      disc, glass, lens, thumbprint:
        text: Twelve years' work, with one thumbprint in the middle.
        traits: [heavy, round, fragile, shiny]
        on:
          look in: The post, enormous, behind a thumbprint like a ploughed field.
          rub: The thumbprint is on the inside. Nobody ever found out how.
          take, lift: It weighs as much as a pony, and is stuck to the post with pitch.
      post: {text: "Oak, and sunk in the floor.", traits: [fixed, flammable]}
      path: {text: One man made it by walking round the glass. It goes nowhere else., traits: [fixed]}
      small mirror, prentice's mirror:
        if: not ground $here
        text: Five minutes' polishing would finish it. Held at a doorway, it would show you the next room before the room saw you.
        on:
          rub, use, repair, take, make: {set: ground $here, say: You rub it with finer and finer grit until a tired face comes up in it., time: 5 minutes, give: mirror}
  Horoscope Office:
    text:
      - This is the room that paid for the rest. Three drums of paper slips stand behind a counter, marked Love, Money and Journeys.
      - {if: not cast $here, text: "A heart lever, a purse lever and a boot lever share one spring, with one pull left in it.", else: The three levers hang slack.}
    hiding: in the Money drum
    features:
      drums, drum, Love drum, Money drum, Journeys drum:
        text: Each turns on a spindle, and has a hatch to draw a slip from. The astronomers took turns in a false beard.
        on:
          turn, use: A slip drops out. It says, "Beware of a tall, dead stranger."
      counter: {text: "The customers' side is painted with stars, all in the wrong places.", traits: [fixed, flammable, climbable]}
      paper slips, slip, horoscope, fortune:
        text: They were written in batches.
        read: You will go on a short journey underground.
        on:
          take, wield, pull: It says, "You will meet with an obstacle." You put it back.
      heart lever, love lever:
        text: For luck with people.
        on: {"pull, use, push, turn": {if: not cast $here, set: cast $here, say: 'The slip says, "Strangers will find you plausible." You feel that they will.', grant: {condition: well aspected, for: 1 hour}, else: The spring is spent. One future to a customer.}}
      purse lever, money lever:
        text: For luck with money.
        on: {"pull, use, push, turn": {if: not cast $here, set: cast $here, say: 'The slip says, "You will come into a small sum." The till falls open on your foot.', give: 1d6 gp, else: The spring is spent. One future to a customer.}}
      boot lever, journeys lever:
        text: For news of the way ahead.
        on: {"pull, use, push, turn": {if: not cast $here, set: cast $here, say: "The slip is unusually definite. It says that $rumour.", know: $rumour_spot, clue: "Your horoscope says that $rumour.", else: The spring is spent. One future to a customer.}}
    defines:
      conditions:
        well aspected: {text: +3 to persuade and to lie., skills: {persuade: 3, lie: 3}}
  Owl Loft:
    text:
      - Perches cross the room, over a deep carpet of pellets. The owls carried notes between the instruments, when they felt like it.
      - {if: not delivered $here, text: "One is still up in the rafters with a tube on its leg. A whistle hangs on a nail."}
    hiding: under the pellets
    features:
      pellets, carpet, owl pellets: {text: "Mouse bones, and here and there an important result.", traits: [loose, small, heap, foul]}
      perches, perch: {text: Each is worn by claws., traits: [fixed, flammable, climbable]}
      notes, result, scraps:
        text: They have been through an owl.
        read: One says "urgent". Another says "on no account", and then it is fur.
        on:
          take: They fall to fluff between finger and thumb.
      owl, tube, rafters, bird:
        text: [{if: delivered $here, text: It has gone off duty., else: "It is very old, and will not come down for anything but the whistle."}]
        traits: [fixed, alive, high]
        on: {"take, shout, talk, lure, give": It shuts one eye. It answers only to the whistle.}
      whistle, nail:
        text: Bone, on a short chain. Everything in the hill would hear it.
        on:
          blow, use, play, sing, take, ring: {run: call the owl at $here}
    on:
      sing: {run: call the owl at $here}
    defines:
      scripts:
        call the owl at $here: {if: not delivered $here, set: delivered $here, say: "The note goes through you like a wire. The owl drops on your wrist and presents its leg, thirty years late.", give: scroll of magic missile, noise: true, else: The owl looks the other way.}
middle:
  Orrery:
    text:
      - Brass planets hang on arms from a great spindle, and you have to duck between them. There is one more than you were taught.
      - {if: not unarmed $here, text: "The comet's iron arm has worked loose, and whips by at head height."}
    hiding: inside the hollow sun
    cover: the spindle
    leads: [Clock Room, Computing Room]
    features:
      hollow sun:
        text: A brass ball as big as a barrel, with a little door for the candle.
        traits: [fixed, metal, hollow]
        on:
          turn: The heavens lurch forward a week.
      spindle, arms, orrery, machine:
        text: It goes up through a nest of gears, with an arm for each planet. It still turns.
        traits: [fixed, metal, moving]
        on:
          turn, push, pull, use: The heavens lurch forward a week. You duck a planet.
      brass planets, planet:
        text: They run from a plum to a pumpkin, each riveted to its arm. The extra one is black.
        traits: [fixed, metal, round]
        on:
          turn, push, pull: They all go round together, and the black one arrives first.
      extra planet, black planet, black one, extra one:
        text: It was added in a hurry, and has no name on it. Its arm has been shortened several times.
        traits: [fixed, metal, round]
        on:
          touch: It is very cold, and the paint is still tacky.
          turn, push, pull: It goes round once, and stops a little nearer the middle.
      comet, iron arm, comet's arm, loose arm:
        if: not unarmed $here
        text: A yard of iron with a flattened end, as good as a crowbar. It would have to be caught on the wing.
        on:
          take, pull, stop, remove, grapple, jump, force:
            check:
              attribute: dex
              dc: normal
              success: {say: "You catch it at perihelion, and it comes away.", give: crowbar, set: unarmed $here}
              failure: {say: "It arrives early, as foretold by nobody.", damage: {dice: 1d2, by: a comet}}
  Computing Room:
    text:
      - Forty stools face forty slates. Each clerk did one step of the sum and passed it left, and the last slate says <only NO|THURSDAY>.
      - {if: not checked $here, text: "A notice offers a prize to anyone who can find the mistake in the working."}
    hiding: behind the last slate
    leads: Chart Room
    features:
      slates, slate, last slate, sum, handwriting: {text: "Each has one step of the sum, and none has the question. You can see where the handwriting starts to shake. It is about the thirtieth.", traits: [loose, heap, hard, fragile]}
      stools: They are polished by sitting. The last ten have been pushed back in a hurry.
      notice, mistake, working, prize, error:
        text: [{if: checked $here, text: You have been through it once., else: "To check all forty slates would take ten minutes, and a good head."}]
        on:
          search, solve, use, repair, take: {run: check the sum at $here}
    on:
      solve: {run: check the sum at $here}
    defines:
      verbs: {solve: [calculate, work out, audit, find the mistake, find mistake, check the working, check working, check the sum, check sum]}
      scripts:
        check the sum at $here:
          if: not checked $here
          set: checked $here
          time: 10 minutes
          check:
            attribute: int
            dc: normal
            success: {say: "The ninth clerk dropped a one. Carried through, the answer is PROBABLY NOT. The prize is knowing that.", xp: 1}
            failure: {say: "You go through it twice, get what they got, and push your stool back in a hurry."}
          else: The figures swim. Once was enough.
  Clock Room:
    text:
      - A water clock climbs the wall in a stair of bowls. It is still going, on a leak from the roof.
      - {if: not unstrung $here, text: "Fifty feet of good cord holds up the bowls, by one slip knot.", else: The bowls hang anyhow.}
    hiding: in the top bowl
    sound: A drip, exactly once a second.
    features:
      bowls, bowl, water clock, water: {text: "Each bowl fills and tips into the next, and the water is clean. It has lost four minutes in a century.", water: true, traits: [fixed, vessel, climbable]}
      leak, drip: {text: "It comes from a tank somewhere, by way of a great deal of hill, and falls in the top bowl.", traits: [fixed, high, liquid]}
      cord, slip knot, rope:
        if: not unstrung $here
        text: Waxed silk, as strong as rope. Whoever undid it would be standing under the whole afternoon.
        on:
          take, untie, pull, cut, remove: {set: unstrung $here, say: "The cord runs free, and eleven hours come down on your heads.", give: rope, douse: true}
  Chart Room:
    text:
      - Shallow drawers hold the whole sky, a square at a time. One chart is pinned out on the table, with a hole rubbed in it.
      - {if: not pinned $here, text: "A bright speck is creeping across the paper, away from a dish of pins."}
    hiding: at the back of a drawer
    features:
      shallow drawers, drawer: {text: They slide out easily and are full of sky. The southern ones are mostly guesswork and sea serpents., traits: [fixed, hollow, flammable]}
      chart, star chart, hole:
        text: It is of the sky, and no help down here. Somebody kept moving one star, until the paper gave out.
        read: Beside the hole are six dates, and then "Keep STILL".
        on:
          take: It has been rubbed so thin that it tears at the first pin.
      table: It slopes, and is pricked all over with pin holes.
      bright speck, star, pins, pin, dish:
        if: not pinned $here
        text: It is the star that would not keep still. A quick hand could catch it, though it looks hot.
        on:
          take, touch, stop, attack, put, use, prod, spike, push:
            check:
              attribute: dex
              dc: hard
              success: {say: "You get it by one ray. It cools, and is a very small diamond.", give: fixed star, set: pinned $here}
              failure: {say: It goes between your fingers like a spark from a forge., damage: {dice: 1, type: fire, by: a small star}}
    defines:
      items: {fixed star: {slots: 0, value: 10 gp, text: It still edges toward the side of your palm.}}
  Dark Chamber:
    text: A white table stands under a pinhole in the roof. On it, very faint, is a moving picture of the hill outside. A black cloth hangs ready to duck under, beside a snuffer on a spring.
    hiding: under the rim of the table
    features:
      white table, rim: {text: "Plaster, dished like a saucer, with a deep rim.", traits: [heavy, stone, climbable]}
      pinhole:
        text: It is far overhead, and lets in one thread of light from the hilltop.
        traits: [fixed, high]
        on:
          look in: A speck of white, a long way up. The view is on the table.
          shroud, plug: It is out of reach. You hold a hand under it, and have the hill on your knuckles.
      moving picture, hill, image:
        text: You can see yourselves, just arriving.
        traits: intangible
        on:
          touch: The hill slides over the back of your hand.
          wave: One of the little figures looks round.
      black cloth, snuffer, spring:
        text: Under the cloth the picture would be sharp. The snuffer sees to any flame first.
        on:
          use, enter, wear, lift, hide, look in, pull, go, search, take: {if: not foreseen $here, set: foreseen $here, douse: true, say: "The picture sharpens, and runs on ahead. You watch yourselves find out that $rumour.", know: $rumour_spot, clue: "The picture in the $here showed that $rumour.", else: "The picture shows you standing under a cloth."}
  Cabinet of Falls:
    text: Things that have dropped from the sky are ranged on shelves. There are black stones, a jar of frogs and a <boot|small anchor>. A padded glove hangs by a bell pull, under a hole in the roof.
    hiding: behind the jar of frogs
    features:
      jar, frogs, jar of frogs, frog: {text: "Eleven frogs in spirits, all looking surprised. They fell on a bishop.", traits: [loose, fragile, vessel, foul]}
      shelves, shelf: They have been built with a stout roof.
      labels, label:
        text: Each gives the date and whom it hit.
        read: Third of May, a cow. Ninth of June, a bishop. Tenth of June, the same bishop.
        on:
          take: They are varnished to the shelves.
      black stones, stone, meteorites: {text: "Common slag, as it turned out. All are slightly melted on one side.", traits: [loose, heap, hard, stone]}
      boot, anchor: {text: Slightly melted on one side. Nobody has come down to ask for it., traits: [loose, hard]}
      padded glove, mitt:
        text: It is as thick as a loaf, and tied to the wall under the hole.
        traits: fixed
        on: {"wear, take, use": {say: You work your hand into it. Its string keeps you under the hole., set: gloved $here}}
      bell pull, hole, chute:
        text: [{if: fallen $here, text: The chute is empty., else: "It opens the chute from the hilltop, where one more thing has lodged. You would have to catch it."}]
        on:
          pull, use, ring, take:
            - {if: fallen $here, say: A little dust comes down.}
            - {if: gloved $here, set: fallen $here, say: "Something whistles, a long way up, and smacks into the glove, still corked.", give: $healing}
            - set: fallen $here
              say: You pull, bare-handed. Something whistles, a long way up.
              check:
                attribute: dex
                success: {say: "It stings your palm, but it is still corked.", give: $healing}
                failure: {say: It was a healing potion. It does you no good at that speed., damage: {dice: 1d2, by: a falling bottle}}
  Quadrant Hall:
    text:
      - A marble arc sweeps from floor to roof, ruled finer than hair. A padded chair runs up it on a ratchet.
      - {if: not zenith $here, text: "A crossbow has been left at ninety degrees, by somebody who disliked owls."}
    hiding: in the padding of the chair
    distance: far
    features:
      padded chair, padding, seat, strap:
        text: It has a strap for the head, and the padding is coming unstitched.
        traits: [fixed, soft, climbable]
        on:
          sit, ride, enter, use, turn, push, pull, lift: {run: crank up $here}
      high crossbow:
        if: not zenith $here
        text: It is at the very top of the arc, with a few bolts. The chair would get you there.
        traits: [fixed, high]
        on: {"take, climb, pull": {run: crank up $here}}
      ratchet, handle, pawl:
        text: [It winds the chair up the arc., {if: not zenith $here, text: "Four minutes' hard cranking would get you to the crossbow, if the pawl held."}]
        traits: [fixed, metal]
        on:
          turn, pull, push, use, take, climb: {run: crank up $here}
      marble arc, quadrant, degree, scale: {text: "It measured the height of stars. One degree has been kissed, or bitten.", read: "Nought to ninety, with every minute in between.", traits: [fixed, stone, climbable], on: {"climb, turn": {run: crank up $here}}}
    defines:
      scripts:
        crank up $here:
          if: not zenith $here
          time: 4 minutes
          check:
            attribute: str
            dc: normal
            success: {say: "You crank yourself to the zenith, and come down armed.", give: [crossbow, bolts], set: zenith $here}
            failure: {say: "At sixty degrees the pawl slips, and you set with a bang.", noise: true}
          else: There is nothing more up there but roof.
inner:
  Star Well:
    text:
      - You stand at the bottom of a shaft with a coin of night at the top. A couch is placed exactly under it.
      - {if: not stared $here, text: "Its cushion is stitched LIE STILL AND LET THEM IN."}
    hiding: under the couch
    leads: Mercury Pool
    features:
      couch, sofa, dent:
        text: Horsehair, on short legs. The dent in it has its arms folded.
        traits: [heavy, soft, flammable, climbable]
        on:
          sit, use, rest, enter: {if: not stared $here, set: stared $here, say: "You fit the dent. Three stars go in at your eyes like cold needles, and when you get up every crack in the wall has an edge on it.", damage: {dice: 1d2, type: cold, by: starlight}, grant: {condition: starry-eyed, for: 1 hour}, else: The stars have seen what they wanted.}
      shaft:
        text: It goes straight up to the hilltop, as smooth as a bottle. There are stars at the end of it.
        traits: [fixed, high]
        on:
          climb: It starts well above your head, and there is not a hold in it.
          look in: Three stars are showing. One of them moves aside as you look.
      stars, night, sky, coin of night: {text: Three stars are showing. One of them moves aside as you look., traits: [intangible, high]}
      cushion, stitching: {text: "There is frost on it. On the back, smaller, it says IT ONLY STINGS AT FIRST.", traits: [fixed, soft]}
    defines:
      conditions: {starry-eyed: {text: +4 to search., skills: {search: 4}}}
  Mercury Pool:
    text:
      - A round basin of quicksilver turns slowly in the floor. It shows the roof, enormously near.
      - {if: not skimmed $here, text: "An iron cash box floats in the middle, a pole's length out, among the fumes."}
    hiding: under the kerb of the basin
    features:
      basin, kerb, rim: {text: "Black stone, with a kerb that overhangs. Those who tended it lost their teeth.", traits: [fixed, stone], on: {drink: You think better of it.}}
      quicksilver, mercury, pool, reflection:
        text: It is an inch deep, and spun into a mirror. An iron key would float in it.
        traits: [fixed, liquid, shiny]
        on:
          drink, taste: You think better of it.
          touch, prod: It pushes back, cold and dry. The roof wobbles, and mends.
          look in: Your own nose, the size of a hill.
          take, fill: It runs out of whatever you scoop it with, and hurries home.
          swim, enter: It comes up to your bootlaces, and tries to tip you over.
      iron cash box, fumes:
        if: not skimmed $here
        text: Something long would fetch it in. Otherwise it means leaning out and breathing.
        on:
          any: {with: [any hook, any pole, any rope], if: not doing examine, set: skimmed $here, say: You fish it to the kerb from well back. It holds the dental fund., give: 3d4 gp}
          take, pull, prod, touch, open, use, push, tie, grapple:
            - {if: carrying any pole or carrying any hook, set: skimmed $here, say: You coax it to the kerb at arm's length. It holds the dental fund., give: 3d4 gp}
            - {set: skimmed $here, say: "You lean out over your own huge face, tasting pennies. The box holds the dental fund.", give: 3d4 gp, grant: {condition: poisoned, for: 10 minutes, save: con}}
  Hall of Errors:
    text:
      - Discarded models of the universe are stored here under dust sheets. You can make out a turtle, an onion and a sort of mangle.
      - {if: not mangled $here, text: "The edge of a tin moon shows between its rollers."}
    hiding: under the turtle
    cover: the models
    features:
      turtle, tortoise: {text: "Plaster, with the world on its back. It stands on a smaller turtle, and there the money ran out.", traits: [heavy, climbable]}
      models, universe: {text: "There are dozens, in lath and plaster. Each was certain in its day.", traits: [heavy, flammable]}
      dust sheets, sheet: {text: Grey calico. There is another wrong universe under each., traits: [loose, heap, soft, flammable, covering]}
      onion: {text: "Nine glass skins, one inside another, with a pea at the middle for us.", traits: [heavy, round, fragile]}
      mangle, rollers, moon, handle:
        text: The mangle gave the best predictions, which upset everyone. The handle has never been oiled.
        traits: [heavy, flammable]
        on:
          turn, use, pull, take, push: {if: not mangled $here, set: mangled $here, say: "With a noise like a donkey, a full moon comes out exactly on time. It has a strap on the back.", give: tin moon, noise: true, else: The next is not due for a month.}
    defines:
      items: {"tin moon": {like: shield, text: It is already cratered. It will do for a shield.}}
  Listening Room:
    text:
      - A horn as big as a hay wain narrows down to an ivory earpiece. Music paper lies all round it.
      - {if: not tuned $here, text: "A card asks any visitor with a voice to sing them the right note."}
    hiding: in the throat of the horn
    features:
      horn, throat, trumpet:
        text: It is aimed at the sky. You could put an arm down its throat.
        traits: [fixed, metal, hollow]
        on:
          listen, use: {run: hear $here}
          blow, play, sing: {run: tune $here}
      ivory earpiece:
        text: It is yellow with use, and at the height of a stooping man.
        on:
          listen, use: {run: hear $here}
          take, turn: It is all of a piece with the horn.
      music paper, score, pages: {text: "The same note, for six hundred pages.", traits: [loose, heap, soft, flammable]}
      card, note: {text: "One of the spheres has been flat since the creation, and only needs to hear it done properly. A wrong note would be very loud.", traits: fixed, on: {"sing, play": {run: tune $here}}}
    on:
      sing: {run: tune $here}
    defines:
      scripts:
        hear $here: {if: tuned $here, say: "One enormous chord, held, and perfect.", else: "One enormous chord, held. Somebody in it is flat."}
        tune $here:
          if: not tuned $here
          check:
            attribute: cha
            dc: normal
            success: {say: "Something very far off clears its throat, and comes up a quarter tone. Your bones ring with it.", set: tuned $here, heal: 1d4, who: party}
            failure: {say: "The horn takes your note, and makes it forty times the size.", noise: true}
          else: They have it now. Leave well alone.
  Eclipse Room:
    text:
      - A black disc hangs on wires in front of a gold one. It is colder in the shadow than it has any right to be.
      - {if: not eclipsed $here, text: "Two footprints are painted there, to stand on."}
    hiding: behind the black disc
    features:
      black disc:
        text: Sooted iron, a yard across. There is a hand's breadth between it and the gold one.
        traits: [heavy, hanging, metal]
      gold disc, golden disc: {text: "Gilt paint on tin, with a face. It looks as if it had been interrupted.", traits: [heavy, hanging, metal, shiny]}
      wires, wire:
        text: They run over pulleys, to draw one disc across the other.
        traits: [fixed, metal]
        on:
          pull, turn, use: A rind of gold shows, and somewhere a bird starts up. Then the black disc slides back.
      shadow, frost, circle, footprints:
        text: There is frost on the floor, in a perfect circle. The shadow looks thick enough to come away with you. No flame would live in it.
        traits: [intangible, cold]
        on:
          enter, stand, touch, go, use, sit, take: {if: not eclipsed $here, set: eclipsed $here, say: "Totality. Your flame dies, your teeth ache, and when you step out a yard of the shadow comes too. You fold it up.", douse: true, give: yard of shadow, else: "Your breath smokes, and you have a strong wish to bang a saucepan."}
    defines:
      items:
        yard of shadow:
          slots: 0
          text: Put it on when there is something to get past. It will hide you once.
          on: {"wear, use, fold": {say: You shake it out and step under it., remove: yard of shadow, grant: {condition: veiled, for: 1 hour}}}
hidden:
  Heretic's Study:
    text: A tiny model on the desk has the sun in the middle. A cloth lies ready to throw over it. Its little handle is worn bright.
    features:
      tiny model, sun, wheels, handle:
        text: It has only six wheels and it works perfectly. Five minutes at the handle would show you why.
        on:
          turn, use, push, play: {if: not heresy learned, set: heresy learned, time: 5 minutes, xp: 1, say: "The world goes round the sun with no fuss at all. You feel the floor doing it, and will never quite stop.", else: It still moves.}
          shroud: It makes a convincing tea cosy. You uncover it again.
          take: It is screwed to the desk, from underneath, by a careful man.
      desk: It faces the door, and has no papers on it. He wrote nothing down.
      cloth: It is embroidered with the official heavens.
  Sun Room:
    text: Mirrors bring a spot of real daylight down to a deck chair. One of the astronomers had a secret vice.
    lit: true
    features:
      deck chair, deckchair:
        text: Striped canvas, faded in the shape of an astronomer. Ten minutes in it would do anyone good. There is a straw hat under it.
        on:
          sit, enter, use, rest: {if: not basked, set: basked, time: 10 minutes, say: "You take turns. The sun is warm on your face, and for a while you are not down a hole.", heal: 1d6, who: party, else: The spot has moved off the chair.}
          take, fold: It folds on your fingers, and then will not fold any further. You set it up again.
      mirrors, mirror: {text: "Seven shaving mirrors, cemented up a crack too narrow for a cat.", traits: [fixed, high, shiny, fragile]}
      daylight, spot, sun, sunlight: {text: It is the size of a tea tray and has come a long way., traits: intangible}
      straw hat: {text: The name has been picked out of the band., traits: [loose, soft, flammable, wearable]}
stories: [greeting, star, moon, thursday]
