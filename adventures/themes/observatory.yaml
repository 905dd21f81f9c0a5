words:
  place: observatory
  folk: astronomers
  founder: <Magister Quoll|Hypatia Venn|Old Azimuth>
  hill: <Gnomon Hill|Starfall|Owl's Well|Nadir>
  key: winding key
  key_text: Brass, with a square socket and wings like a moth.
  gate: meridian gate
  gate_text: Brass hoops, one inside another.
  emblem: crescent moon
  password: <syzygy|perigee|parallax>
troubles:
  - the stars over the Colony have been coming out in the wrong order
  - the Colony's cocks have been crowing at midnight
  - shadows in the Colony have been pointing the wrong way
history: The astronomers dug down instead of building up, because from the bottom of a deep enough well you can see stars at noon.
scenery:
  walls, wall, stone, sums: Black slate, chalked with sums as high as an arm can reach. They are all about where something will be next.
  floor, ground, line: A brass line runs across it, due north. Every room has one, and it leads to nothing but north.
  ceiling, roof: Pricked with little shafts, most of them blocked by nests.
stairs:
  text: A spiral stair goes down, with a number on each step.
  features: {"spiral stair, stairs, staircase, steps, number, numbers": "It winds down to the next floor. The steps are numbered 2, 3, 5, 7, 11, which makes for an awkward stride."}
doors:
  - baize door: Padded, for the sake of those who sleep by day.
  - round hatch: It is painted as the full moon, with the handle for a nose.
  - brass shutter: {text: Verdigris has welded it., force: easy}
natives:
  moon moth, moth: {like: wick moth, text: "Pale green, wide as a book, and mad for any light."}
  wired skeleton, demonstrator: {like: skeleton, text: A teaching skeleton with its parts still labelled.}
  clockwork spider, spider: {like: giant spider, text: It was built to rule fine lines and has found a use for them., sound: a quick ticking}
  moonstruck fellow, fellow: {like: ghoul, text: He looked for too long. His eyes have phases.}
  star jelly, jelly: {like: grey ooze, text: "It fell one August, and has been creeping about since."}
  cold light: {like: wraith, text: It left its star before there were people and is not pleased with where it has ended up.}
  brass atlas, atlas: {like: iron sentinel, text: It has put down the globe.}
traps:
  - sign:
      text: A thin black line is burned across the floor $there.
      features: {"black line, burn, lens": {text: The line is scorched into the slate from wall to wall. A lens in the roof is looking at it., traits: fixed}}
    trap: {name: burning glass, text: A shutter clicks and a needle of white light swings across you., found: A thread works the shutter of the lens., find: easy, damage: $harm, type: fire, acts: [follow, go, jump, touch]}
  - sign:
      text: Something sighs past the way $there, every so often.
      features: {"sigh, pendulum": "Something large is swinging across the way, and keeps good time."}
    trap: {name: swinging weight, text: A brass ball the size of a calf comes out of the dark., found: It passes on a count of nine., find: easy, damage: $harm, type: blunt, acts: [listen, follow]}
supplies:
  - text: A cupboard is labelled NAKED LIGHTS, CONFISCATED.
    features: {cupboard: {text: "Visitors would keep bringing them. The door hangs open, and what was left has rolled out on the floor.", read: "NAKED LIGHTS, CONFISCATED.", traits: [fixed, hollow]}}
    items: torch end
  - text: A night observer's basket has been left on a stool.
    features:
      observer's basket: It was packed by somebody's mother, and he got as far as unpacking it.
      stool: It has one short leg, to keep the sitter awake.
    items: 2 rations
coffers:
  - text: A mahogany instrument case lies on the floor.
    features: {"instrument case, mahogany case": {text: It has a very small and very good lock., pick: normal, force: easy}}
  - text: A hollow globe has a catch at the equator.
    features: {"hollow globe, catch": {text: "The northern half is a lid, and only the catch holds it.", closed: true}}
treasures:
  - gilt astrolabe: It tells the time, the date and the height of anything that will stand still.
  - crystal lens: {plural: crystal lenses, slots: 0, text: Nine years of grinding. It comes in its own sock.}
  - silver moon globe, globe: The back is blank, except for a small question mark.
  - star atlas, book: {plural: star atlases, slots: 2, text: "Gold leaf on blue. The Bear has been drawn by somebody who had only had one described.", read: "Forty plates of stars, with their names. None of it is under a hill."}
  - lump of sky iron, meteorite: It is much colder than the room.
  - pocket sundial: {slots: 0, text: "Ivory, with a tiny compass and a tinier motto.", read: IT IS LATER THAN THIS.}
entrances:
  Sundial Court:
    text: Steps lead down from the hilltop into a sunken court. Its sundial has <two shadows|a shadow that points at the sun>.
    features:
      sundial, dial, gnomon, motto: {text: "Bronze, on a stone post, with a motto round the edge. It is no use for telling the time.", read: I COUNT ONLY THE DARK HOURS., traits: [fixed, metal]}
      shadow, shadows: {text: You check the sky and the sky is all right., traits: intangible}
      court: {text: "A square pit, paved with slate, with the hours marked round it.", traits: [fixed]}
      steps, hilltop, daylight: The way home.
  Broken Dome:
    text: A copper dome has split like a chestnut, and lets in the day. Jackdaws have filled the gears with sticks.
    features:
      gears, cogs, machinery:
        text: They turned the dome, and are still trying to, a little every hour.
        traits: [fixed, metal]
        on:
          turn, push, pull: They give by one tooth. A stick snaps, and the jackdaws tell you what they think.
      sticks, nests, nest, twigs: {text: "Years of nests, one on another, lined with torn-up star charts.", traits: [loose, heap, flammable]}
      jackdaws, birds: {text: They watch you from well out of reach., traits: [alive, high]}
      copper dome, split: {text: "Green with age, and open to the weather from top to bottom.", traits: [fixed, metal, high]}
      daylight, day, sky: The way home.
outer:
  Cloak Room:
    text: Quilted night coats hang in a row, each with a hot brick in the pocket. All the lamps have red glass.
    hiding: in the pocket of a night coat
    leads: [Breakfast Room, Lecture Hall]
    features:
      night coats, coat, pocket, pockets, cloaks: Every collar is worn through at the back, from looking up.
      hot brick, bricks: {text: "It was hot once. It is wrapped in flannel, with its owner's initials.", traits: [loose, hard, stone]}
      lamps, red glass: {text: "They are screwed to the wall, and dry of oil. They made everybody look well.", traits: [fixed, fragile]}
  Lecture Hall:
    text: Steep benches look down on a table, where an orange and a candle have been set up to explain something. The orange has shrunk to a nut.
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
      candle: It stood for the sun, and has about as long to go as the lecturer said.
  Breakfast Room:
    text: The table is laid for breakfast, and the clock says dusk. Somebody has worked a proof across the cloth and onto a napkin.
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
      marmalade, blob, last step:
        text: Thick cut, and set like amber.
        on:
          rub, take, remove, lift, cut, push: It comes up with the ink on it. You can make out "obviously", backward, and you press it down again.
          eat, taste: Bitter orange, with a hint of algebra.
  Day Dormitory:
    text: Box beds line the room, with shutters and black curtains. A stuffed cockerel hangs from the ceiling by its neck.
    hiding: under a pillow
    features:
      box beds, bed, pillow, pillows: {text: "Each is a cupboard with a mattress and a pillow in it, and a sleeping mask on a hook.", traits: [fixed, hollow, soft, flammable, climbable]}
      shutters: {text: They slide across the beds. There is no window in the room to need them., traits: [fixed, flammable]}
      black curtains: Three thicknesses, in case any day got past the shutters.
      sleeping mask, masks: {text: "Black silk, with no eye holes.", traits: [loose, small, soft, wearable]}
      stuffed cockerel, cock, rooster, bird: {text: "Sawdust and feathers, in a very small noose. It was a warning to the others.", traits: [loose, soft, flammable, hanging]}
  Grinding Shop:
    text: A disc of glass as wide as a cartwheel lies on a post, with a path worn round it. Jars of grit go from gravel to something like smoke.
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
  Horoscope Office:
    text: This is the room that paid for the rest. Three drums of paper slips stand behind a counter, marked Love, Money and Journeys.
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
  Owl Loft:
    text: Perches cross the room, over a deep carpet of pellets. The owls carried notes between the instruments, when they felt like it.
    hiding: under the pellets
    features:
      pellets, carpet, owl pellets: {text: "Mouse bones, and here and there an important result.", traits: [loose, small, heap, foul]}
      perches, perch: {text: Each is worn by claws. The owls are long gone., traits: [fixed, flammable, climbable]}
      notes, result, scraps:
        text: They have been through an owl.
        read: One says "urgent". Another says "on no account", and then it is fur.
        on:
          take: They fall to fluff between finger and thumb.
middle:
  Orrery:
    text: Brass planets hang on arms from a great spindle, and you have to duck between them. There is one more than you were taught.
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
  Computing Room:
    text: Forty stools face forty slates. Each clerk did one step of the sum and passed it left, and the last slate says <only NO|THURSDAY>.
    hiding: behind the last slate
    leads: Chart Room
    features:
      slates, slate, last slate, sum, handwriting: {text: "Each has one step of the sum, and none has the question. You can see where the handwriting starts to shake. It is about the thirtieth.", traits: [loose, heap, hard, fragile]}
      stools: They are polished by sitting. The last ten have been pushed back in a hurry.
  Clock Room:
    text: A water clock climbs the wall in a stair of bowls. It is still going, on a leak from the roof.
    hiding: in the top bowl
    sound: A drip, exactly once a second.
    features:
      bowls, bowl, water clock, water: {text: "Each bowl fills and tips into the next, and the water is clean. It has lost four minutes in a century.", water: true, traits: [fixed, vessel, climbable]}
      leak, drip: {text: "Rain, by way of a great deal of hill. It falls in the top bowl.", traits: [fixed, high, liquid]}
  Chart Room:
    text: Shallow drawers hold the whole sky, a square at a time. One chart is pinned out on the table, with a hole rubbed in it.
    hiding: at the back of a drawer
    features:
      shallow drawers, drawer: {text: They slide out easily and are full of sky. The southern ones are mostly guesswork and sea serpents., traits: [fixed, hollow, flammable]}
      chart, star chart, hole:
        text: It is of the sky, and no help down here. Somebody kept moving one star, until the paper gave out.
        read: Beside the hole are six dates, and then "Keep STILL".
        on:
          take: It has been rubbed so thin that it tears at the first pin.
      table: It slopes, and is pricked all over with pin holes.
  Dark Chamber:
    text: A white table stands under a pinhole in the roof. On it, very faint, is a moving picture of the hill outside.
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
  Cabinet of Falls:
    text: Things that have dropped from the sky are ranged on shelves. There are black stones, a jar of frogs and a <boot|small anchor>.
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
  Quadrant Hall:
    text: A marble arc sweeps from floor to roof, ruled finer than hair. A padded chair runs up it on a ratchet.
    hiding: in the padding of the chair
    distance: far
    features:
      padded chair, padding, seat, strap:
        text: It has a strap for the head, and the padding is coming unstitched.
        traits: [fixed, soft, climbable]
        on:
          sit, ride, enter, use: It tips you back, clanks up three degrees, shows you some roof, and lets you down.
      ratchet:
        text: It winds the chair up the arc, a hair at a time.
        traits: [fixed, metal]
        on:
          turn, pull, push, use: The chair climbs a yard, slips a tooth, and comes back with a bang.
      marble arc, quadrant, degree, scale: {text: "It measured the height of stars. One degree has been kissed, or bitten.", read: "Nought to ninety, with every minute in between.", traits: [fixed, stone, climbable]}
inner:
  Star Well:
    text: You stand at the bottom of a shaft with a coin of night at the top. A couch is placed exactly under it.
    hiding: under the couch
    leads: Mercury Pool
    features:
      couch, sofa, dent:
        text: Horsehair, on short legs. The dent in it has its arms folded.
        traits: [heavy, soft, flammable, climbable]
        on:
          sit: You fit the dent. The stars look back down the shaft, and you get up sooner than you meant to.
      shaft:
        text: It goes straight up to the hilltop, as smooth as a bottle. There are stars at the end of it.
        traits: [fixed, high]
        on:
          climb: It starts well above your head, and there is not a hold in it.
          look in: Three stars are showing. One of them moves aside as you look.
      stars, night, sky, coin of night: {text: Three stars are showing. One of them moves aside as you look., traits: [intangible, high]}
  Mercury Pool:
    text: A round basin of quicksilver turns slowly in the floor. It shows the roof, enormously near.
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
  Hall of Errors:
    text: Discarded models of the universe are stored here under dust sheets. You can make out a turtle, an onion and a sort of mangle.
    hiding: under the turtle
    cover: the models
    features:
      turtle, tortoise: {text: "Plaster, with the world on its back. It stands on a smaller turtle, and there the money ran out.", traits: [heavy, climbable]}
      models, universe: {text: "There are dozens, in lath and plaster. Each was certain in its day.", traits: [heavy, flammable]}
      dust sheets, sheet: {text: Grey calico. There is another wrong universe under each., traits: [loose, heap, soft, flammable, covering]}
      onion: {text: "Nine glass skins, one inside another, with a pea at the middle for us.", traits: [heavy, round, fragile]}
      mangle:
        text: It gave the best predictions, which upset everyone.
        traits: [heavy, flammable]
        on:
          turn, use: A flat tin moon comes out between the rollers, exactly on time.
  Listening Room:
    text: A horn as big as a hay wain narrows down to an ivory earpiece. Music paper lies all round it.
    hiding: in the throat of the horn
    features:
      horn, throat, trumpet:
        text: It is aimed at the sky. You could put an arm down its throat.
        traits: [fixed, metal, hollow]
        on:
          listen, use: One enormous chord, held. Somebody in it is flat.
          blow, play: It goes up the horn as a small rude noise. The chord falters, and goes on.
      ivory earpiece:
        text: It is yellow with use, and at the height of a stooping man.
        on:
          listen, use: One enormous chord, held. Somebody in it is flat.
          take, turn: It is all of a piece with the horn.
      music paper, score, pages: {text: "The same note, for six hundred pages.", traits: [loose, heap, soft, flammable]}
  Eclipse Room:
    text: A black disc hangs on wires in front of a gold one. It is colder in the shadow than it has any right to be.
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
      shadow, frost, circle:
        text: There is frost on the floor, in a perfect circle.
        traits: [intangible, cold]
        on:
          enter, stand, touch, go: Your breath smokes, and you have a strong wish to bang a saucepan.
hidden:
  Heretic's Study:
    text: A tiny model on the desk has the sun in the middle. A cloth lies ready to throw over it.
    features:
      tiny model, sun, wheels:
        text: It has only six wheels and it works perfectly.
        on:
          turn, use, push: The world goes round the sun with no fuss at all. You catch yourself listening for footsteps.
          shroud: It makes a convincing tea cosy. You uncover it again.
          take: It is screwed to the desk, from underneath, by a careful man.
      desk: It faces the door, and has no papers on it. He wrote nothing down.
      cloth: It is embroidered with the official heavens.
  Sun Room:
    text: Mirrors bring a spot of real daylight down to a deck chair. One of the astronomers had a secret vice.
    lit: true
    features:
      deck chair, deckchair:
        text: Striped canvas, faded in the shape of an astronomer. There is a straw hat under it.
        on:
          sit, enter, use: The sun is warm on your face. For a moment you are not down a hole.
          take, fold: It folds on your fingers, and then will not fold any further. You set it up again.
      mirrors, mirror: {text: "Seven shaving mirrors, cemented up a crack too narrow for a cat.", traits: [fixed, high, shiny, fragile]}
      daylight, spot, sun, sunlight: {text: It is the size of a tea tray and has come a long way., traits: intangible}
      straw hat: {text: The name has been picked out of the band., traits: [loose, soft, flammable, wearable]}
stories:
  - title: <The Fallen Star of|The Guest at|What Came Down at> $hill
    words:
      warden: the Fallen Star
      epilogue: That night there is one more star over $hill, low down and a little unsteady.
    intro: The astronomers of $hill wanted a closer look at a star, and built a lens so strong that it fetched one. They chipped a piece off it to study. It has not been able to get back up.
    history: the astronomers pulled down a star and broke off one of its points, and it cannot rise without it
    fact: the Fallen Star would go straight back up, if it were given its missing point
    relic: {"great lens": {plural: great lenses, text: "Whatever you look at through it comes an inch nearer."}}
    keepsake: {"star's point, splinter": {slots: 0, text: "A splinter of white light, as long as a finger. It tugs gently downward."}}
    mentions: [point, splinter]
    warden:
      Fallen Star, star:
        text: It is about the size of a calf, and limps on four points. There should be five.
        lore: It cannot rise with a point missing.
        tags: fearless
        blow: {name: white ray, type: fire}
        meet: The star flinches from your eyes, and flares. It has been looked at enough.
        peace: The point clicks home. The star turns once like a wheel, and goes up the shaft with everything that it had drawn to it.
    omen:
      text: A hard white light comes and goes $there.
      features: {"white light": "It twinkles. Close to, that is horrible. Rest before you go on."}
    sanctum:
      Focus:
        text: Every shaft and mirror in the hill points at this spot. The floor has melted to glass, round a pair of very long tongs.
        lit: true
        features:
          glass, melted floor: {text: "It is black and rippled, and still ticks with heat.", traits: [fixed, shiny]}
          tongs:
            text: Twelve feet long, and not long enough. There is a glove still holding them.
            traits: fixed
            on:
              take, pull: They are set in the glass like a spoon in toffee.
          glove: {text: It is welded to the tongs. You do not look inside., traits: [fixed]}
          shaft, shafts: {text: "It goes straight up, and is scorched all the way. There is nothing to climb it by.", traits: [fixed, high]}
          mirrors, mirror: {text: "There are hundreds, high up, and all of them have run.", traits: [fixed, high, shiny]}
    records:
      - text: An observing log lies open.
        features: {"observing log, logbook": {text: A tall ledger in red ink., read: "Monday, star very clear. Tuesday, star remarkably clear. Wednesday, star in cellar."}}
        clue: The astronomers pulled a star down into the hill.
      - text: A specimen label lies on the floor.
        features: {specimen label: {text: Singed., read: "Point, one, from star. It keeps trying to get back to the rest, so I have hidden it."}}
        clue: A point broken from the star is hidden in the observatory.
      - text: A diagram is chalked here, next to a man-shaped scorch.
        features: {"diagram, scorch, drawing, caption": {text: "A star with five points, an arrow going up, and a caption. The scorch has one finger raised, as if making a point.", traits: [fixed], read: With four it cannot balance. Give it the fifth. I shall go and explain this to it.}}
        clue: Giving the Fallen Star its point would let it rise.
  - title: <The End of the World at|The Last Sum of|Doomsday at> $hill
    words:
      warden: Doctor <Almagest|Ferrule|Nocturne>
      epilogue: The sun comes up over $hill, as it was always going to.
    intro: $Warden of $hill proved that the world would end on a Thursday, and sealed the college in to wait. When it did not, the Doctor concluded that it had, and that anyone still walking about must be tidied away.
    history: $warden proved that the world had ended, and a junior clerk found the slip in the sum but was afraid to say
    fact: $warden respects nothing but arithmetic, and would give up if shown the corrected sum
    relic: {"golden orrery": "It fits in a hat, and ticks."}
    keepsake: {"corrected sum, correction": {slots: 0, text: "A child's slate, with one figure ringed.", read: Please sir you did not carry the one.}}
    mentions: [carry the one, error, mistake, slate, sum, line 4006]
    warden:
      $warden, doctor:
        proper: true
        text: A gown, a skullcap and a pair of spectacles, with very little holding them apart.
        lore: The Doctor has never been able to resist checking a sum.
        tags: [undead, fearless, person]
        blow: {name: brass dividers, type: point}
        meet: '"You are a rounding error," says the Doctor.'
        peace: The Doctor checks it three times. "Then there is lots of time," the Doctor says, and having none left, falls in a heap with all the faculty.
        topics:
          yourself, name, job: '"$Warden, late of this college. Everybody is late of it. I am tidying up."'
          world, end, ended, thursday, calendar, alive: '"It ended on the Thursday. That you have not noticed is not an argument."'
          proof, arithmetic, working, wrong: '"Nine thousand lines, and not a slip. Show me one in writing, and I shall stop."'
          clerk, clerks, junior, dart: '"One of them kept putting his hand up. There was not time."'
          college, faculty, astronomers, rules: '"They took it well, on the whole. We are all bound by the rules."'
          orrery, treasure, take, borrow, have: '"Nothing may be borrowed. It was all due back on the Wednesday."'
          way, ahead, exit, out: '"There is nothing beyond this room. Strictly, there is nothing in it."'
          danger, dangers, dangerous, traps, safe: '"None. The worst has happened."'
          advice, help, do: '"You may check my working, or you may lie down and be consistent."'
          come, join, follow, along: '"Where to? There is nowhere left."'
    omen:
      text: Chalk is squeaking somewhere $there.
      features: {"chalk, squeaking": It is crossing things out. Rest before you go on.}
    sanctum:
      Last Study:
        text: One sum goes round the walls eleven times and ends in a nought. A calendar on the desk has nothing after Thursday.
        cover: the desk
        features:
          sum, nought: {text: It is beautiful work. You would believe it yourself., read: "It runs to nine thousand lines, and ends: Days remaining, 0.", traits: [fixed]}
          calendar:
            text: The other pages have been cut out with a razor.
            read: Wednesday, return books. Thursday, end.
            on:
              take: It is screwed to the desk, and there is no future in it.
          desk: It has been cleared, dusted and squared to the wall, by somebody who was not expecting to need it.
    records:
      - text: A notice is pinned up here.
        features: {college notice: {text: On the best paper., read: The world will end on Thursday. Library books must be returned by Wednesday.}}
        clue: $Warden proved that the world would end.
      - text: A paper dart has lodged overhead.
        features: {"paper dart": {text: "It is wedged in a crack, out of reach, but you can read it from here.", traits: high, read: "It is wrong on line 4006!! I did it again on my slate. I have hidden it, he would kill me."}}
        clue: A clerk hid a slate with the corrected sum in the observatory.
      - text: The college rules hang in a frame.
        features: {"college rules, frame": {text: There is only one., read: Any member who is shown an error shall stop what he is doing.}}
        clue: Showing $warden the corrected sum would stop all this.
  - title: <The Full Moon of|The Wolf of|Moonset at> $hill
    words:
      warden: Professor <Lupin|Garou|Varg>
      epilogue: That night the moon over $hill is a thin, embarrassed crescent.
    intro: To study the full moon at leisure, the college at $hill trapped some in a mirror and kept it. Nobody had asked $warden why he always took those nights off.
    history: the college bottled the full moon in a mirror, and $warden has not been able to change back since
    fact: $warden would curl up and sleep if the moon mirror were turned away or broken
    relic: {"silver moon medal, medal": He won it and has never been able to pick it up.}
    deed:
      text: A great dished mirror stands here, with the full moon in it.
      features: {"moon mirror, dished mirror, moon": It is beaming down a shaft in the floor. The mirror is on a pivot and could be turned.}
      verbs: [turn, push, break]
      say: The moon slides off the rim and is gone. Far below, a howl turns into a yawn.
      hint: Turn the moon mirror.
    warden:
      $warden, professor, wolf:
        proper: true
        text: Nine feet of wolf, in the collar and one sleeve of a gown.
        lore: He has been awake for as long as the moon has been full.
        tags: [fearless, person]
        blow: {name: bite, type: point}
        meet: He looks dreadfully sorry, and comes over the desk.
        topics:
          yourself, name, job: He noses a chewed door plate toward you. It says $Warden, Lunar Studies.
          moon, moonlight, mirror, shaft:
            - {if: not lulled, say: "He looks up the shaft and whines. Then he turns one paw over, slowly, and looks at you."}
            - {say: "He looks up the shaft, and his tail thumps once."}
          advice, help, do, cure, remedies, sleep, tired:
            - {if: not lulled, say: "He scratches a circle on the floor, and an arrow going round it."}
            - {say: He yawns until his jaw cracks. You have done all that he wanted.}
          college, colleagues, astronomers: He hangs his head. They meant well, and so did he.
          medal, treasure, books, take, borrow, have: He shudders at the thought of silver, and puts himself between you and the books.
          way, ahead, exit, out: He points his nose back the way that you came.
          danger, dangers, dangerous, traps, safe: He points a claw at himself.
          come, join, follow, along: He looks at your throat, shuts his eyes, and shakes his head.
    omen:
      text: Grey hair is caught all round the way $there.
      features: {grey hair: It is at the height of your head. Rest before you go on.}
    sanctum:
      Professor's Rooms:
        text: A disc of moonlight lies on the carpet. The furniture has been chewed, except for the bookcase, which has been carefully gone round.
        lit: true
        features:
          moonlight, disc, shaft: {text: It comes down a shaft from somewhere above. The room has no corner that it does not reach., traits: intangible}
          carpet, rug: It has been turned round on three times a night, and is worn through.
          bookcase, books, shelves: There is not a tooth mark on it. One book has been taken down.
          book, remedies:
            text: It has been nosed open at Remedies.
            read: The patient should be kept out of the moon. This is underlined, with a claw.
            on:
              take: It is sodden with dribble, and comes apart at the spine.
          furniture: {text: "Good walnut, in pieces about the size of a bone.", traits: [loose, heap, hard, flammable]}
    records:
      - text: A duty list hangs here.
        features: {"duty list, rota, roster": {text: Twelve entries are circled., read: "$Warden again begs to be excused on the 14th, for family reasons."}}
        clue: $Warden was always absent at the full moon.
      - text: A triumphant memorandum is pinned here.
        features: {"memorandum, memo": {text: Three exclamation marks., read: We have caught it in the big mirror! Full moon every night! We shall shine it into the Professor's rooms as a surprise!}}
        clue: The college shone a captive full moon into the professor's rooms.
      - text: Letters have been clawed into the slate.
        features: {"letters, claw marks, writing": {text: The spelling is perfect., traits: [fixed], read: Kindly turn the mirror round. I am so tired.}}
        clue: Turning the moon mirror would let $warden sleep.
  - title: <The Answer from|The Caller at|The Signal of> $hill
    words:
      warden: the Visitor
      epilogue: A green spark goes up from $hill, hesitates, and turns left at the Plough.
    intro: For forty years the astronomers of $hill flashed a greeting at the sky. Something came. They had worked out how to say hello, and it has not occurred to it that the conversation is over.
    history: the college called something down from the sky, and it thinks that taking people apart is small talk
    fact: the Visitor is very polite, and would leave at once if anyone said its word for goodbye
    relic: {"visitor's gift, gift": It has five sides from the front and four from the back.}
    word:
      word: <oolua|thrrp|ixnay>
      text: A card index has been spilled here, and one card is ringed in red.
      features: {"ringed card, card index, cards, red card": {text: "A dictionary in progress. Most of the cards say Hello, but not the ringed one.", read: '"$Word". It said this to the cook and left the room. Goodbye?'}}
    warden:
      Visitor:
        text: It is like an umbrella, a squid and a chord, and it is delighted to meet you.
        lore: It has not been told goodbye.
        tags: fearless
        blow: {name: friendly feeler, type: magic}
        meet: '"HELLO," it says, in the voices of several astronomers, and reaches in to shake your liver.'
        peace: It says the word back, folds up along lines that were not there, and leaves with its luggage.
        topics:
          yourself, name, hello, business: '"HELLO. I AM THE VISITOR. YOU CALLED, AND I AM HAVING A LOVELY TIME."'
          home, star, sky, signal: '"IT IS A LONG WAY. FORTY YEARS OF HELLO. IT SEEMED RUDE NOT TO."'
          goodbye, leave, word, cards, linguist: '"THAT IS NOT HOW WE SAY IT. ONE OF YOU WAS WRITING IT ALL DOWN."'
          committee, astronomers, parts, bodies, cook: '"WE HAD A VERY OPEN CONVERSATION. THEY HAVE GONE QUIET."'
          sandwiches, plates, banner: '"THE ROUND HARD ONES WERE DELICIOUS."'
          gift, treasure, take, borrow, have: '"I BROUGHT A GIFT. IT IS FOR WHOEVER IS STILL IN ONE PIECE."'
          way, ahead, exit, out: '"THERE ARE ELEVEN WAYS OUT OF THIS ROOM. MOST OF THEM WOULD NOT SUIT YOU."'
          danger, dangers, dangerous, traps, safe: '"EVERYONE HAS BEEN SO FRIENDLY."'
          advice, help, do: '"KEEP TALKING. I NEVER LEAVE UNTIL I AM TOLD, PROPERLY."'
          come, join, follow, along: '"I COULD NOT. THE RECEPTION IS FOR ME."'
    omen:
      text: The corners $there do not add up.
      features: {corners: There is one too many. Rest before you go on.}
    sanctum:
      Reception Room:
        text: A banner says WELCOME over a table of sandwiches. The welcoming committee has been laid out by size of part.
        features:
          banner:
            text: It was sewn in advance, with forty years to get it right.
            read: WELCOME.
            on:
              take, pull: It is nailed up to last, and out of reach.
          table: It is laid for thirty, with no plates. It ate the plates.
          sandwiches, sandwich, food:
            text: Cucumber, curled like wood shavings. None has been touched.
            on:
              eat, taste, take: You pick one up, see what is laid out next to it, and put it down.
          committee, parts, bodies, remains: {text: "Seven astronomers, or about nine hundred. It was clearly meaning to put them back.", traits: [fixed, foul]}
    records:
      - text: A signal book lies open.
        features: {signal book: {text: Forty years of the same entry., read: "Sent hello. Sent hello. Sent hello. Oh."}}
        clue: Something answered the college's signal.
      - text: A linguist's note is stuck up here.
        features: {"linguist's note": {text: Hurried., read: It is not hostile. It is chatting. I am keeping its words on cards.}}
        clue: A linguist kept the Visitor's words on cards.
      - text: One line is chalked on the wall, and trails off toward the floor.
        features: {"line, chalk, writing, message": {text: The chalk is still at the bottom., traits: [fixed], read: somebody find the card for GOODBYE and say it}}
        clue: Saying goodbye in its own tongue would send the Visitor home.
