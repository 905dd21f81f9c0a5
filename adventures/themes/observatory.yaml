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
stories: [greeting, star, moon, thursday]
