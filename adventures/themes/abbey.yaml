words:
  place: abbey
  folk: monks
  founder: Saint <Orrin|Budoc|Keyne|Withen>
  abbey: <Marram|Sallow|Eelbrook|Lowwater>
  key: sacristan's key
  key_text: Green with salt, on a loop of knotted cord.
  gate: cloister gate
  gate_text: Iron reeds, with iron fish among them.
  emblem: scallop
  password: <compline|slackwater|lauds>
troubles:
  - the wells for miles round have turned salt
  - eels have been coming up in the Colony's buckets
  - a bell has been ringing all night under the marsh
history: Marsh monks built this on a raft of alder trunks. Any mason could have told them that it would sink.
scenery:
  walls, wall, stone, stones: Limestone, with a line of dried weed at the height of your chin.
  floor, ground, silt, mud: Tiles, under a skin of grey silt.
  ceiling, roof, vault: Ribbed like a boat, and dripping.
stairs: {text: A slimy stair winds down., features: {"slimy stair, stairs, steps": Each step is dished by sandals.}}
doors:
  - oak door: Barnacles have got as high as the latch.
  - warped door: {text: It has swollen in its frame., force: easy}
  - wicker screen: Woven like an eel trap.
natives:
  mud crab: {like: giant rat, text: "As wide as a hassock, with one claw raised in blessing.", sound: a sideways clicking, lore: They crowd one victim and can be bought off with food., attacks: {name: claw, damage: 1d3, type: edge}}
  bone novice, novice: {like: skeleton, text: A small skeleton in a habit that it was meant to grow into.}
  drowned monk, monk: {like: zombie, text: Water runs out of its cowl whenever it bows.}
  eel-eaten prior, prior: {like: ghoul, text: Things move about under the habit.}
  tide cantor, cantor: {like: wraith, text: A column of cold mist with its mouth open.}
  font eel, eel: {like: marsh hydra, text: "Three eels, grown together at the tail in too small a font."}
traps:
  - sign: {text: The tiles $there are clean of silt and very slightly tilted., features: {"tilted tiles": {text: Water gurgles under them., traits: fixed}}}
    trap: {name: rotten floor, text: The tiles slide away into black water and broken beams., found: Nothing holds these tiles up but habit. There is a sound beam to one side., find: easy, damage: $harm, type: blunt, acts: [go, jump, touch, listen, knock]}
supplies:
  - text: A box for candle ends is nailed above the tide line.
    features:
      candle box: {text: The sacristan kept better things than ends in it. The lid has rotted off., traits: [fixed, flammable]}
    items: torch end
  - text: A pilgrim's skeleton has been left on a ledge by the tide.
    features:
      pilgrim, skeleton, bones, body: {text: He drowned with his hat on. There is no mark on him., traits: heavy}
      oilskin: {text: It has kept everything dry but him., traits: [loose, soft, covering, wearable]}
      ledge: It is a hand's breadth above the line of weed.
    items: ration
coffers:
  - text: An alms box is chained to the wall.
    features:
      alms box, chain, slot, poor box: {text: "Oak and iron, on a chain as thick as your wrist. The slot has been tried with a knife.", pick: easy, force: normal, traits: [fixed, hard]}
  - text: An eel trap has been wedged up out of the wet.
    features:
      eel trap, basket: {text: "A wicker basket with a lid, and no danger to anyone but an eel. It has been used as a safe.", closed: true}
treasures:
  - silver paten, plate: A fish is engraved on it, looking doubtful.
  - pearl rosary, beads: {slots: 0, text: "River pearls, no two alike."}
  - gilt censer: A hermit crab has been living in it.
  - jewelled psalter, book: The pages are pulp. The covers are garnets and gold wire.
  - embroidered cope, vestment: {slots: 2, text: "Gold thread does not rot, and there is little else left."}
  - crystal reliquary: It holds a very small tooth.
entrances:
  Sunken Porch:
    text: The porch has sunk to its shoulders in the marsh, and you enter by what was its window. Daylight follows you in as far as a stone stoup.
    features:
      stone stoup, water, basin, holy water: {text: It holds a few inches of green rainwater. A frog has the living., traits: [fixed, stone, vessel, liquid, drinkable]}
      frog:
        text: Fat, green and settled in the post.
        on:
          take, touch, kiss: It slides out of your fingers and resumes its duties.
          talk: It swallows, and does not commit itself.
      window, daylight, sill:
        text: The glass is long gone. Through it are reeds and sky, and the way home.
        traits: [fixed, stone]
        on: {"enter, climb": You get a knee on the sill and a breath of air. Home is that way when you have done here.}
      marsh, reeds: {text: "Flat and brown to the edge of the sky, with your own tracks across it.", traits: [fixed, earth]}
      porch: Only the gable is still above the mud.
  Eel Stairs:
    text: Weedy steps lead in from the creek, past a mooring ring. A punt has rotted at the end of its rope, in the last of the daylight.
    features:
      punt, boat:
        text: It was loaded for a journey and never untied. The load is compost now, and you can see the creek through the bottom.
        traits: [heavy]
        on: {"enter, ride, sit, push": "You put one foot aboard, and it goes through."}
      punt rope, painter: {text: "Two yards of green slime, with a good knot in it.", traits: [fixed, soft, slippery]}
      mooring ring: {text: "Iron, leaded into the stone and worn thin on one side.", traits: [fixed, metal]}
      weedy steps: They go back to the creek, and that is the way home.
      creek, water, daylight: {text: "Brown, salt and slow. It winds off through the reeds toward home.", traits: [fixed, liquid, deep]}
outer:
  Almonry:
    text: A hatch in the wall is where the poor were fed. Wooden bowls have floated into <one corner|a drift by the door> and dried there.
    hiding: under the bowls
    leads: [Kitchen, Guest Hall]
    features:
      wooden bowls, drift, pile: Each has a hole bored in it so that nobody could ask for more soup.
      hatch, shutter:
        text: It is too narrow to see a face through. The poor stood on the other side, where there is now solid mud.
        on:
          open, push, pull: The shutter slides back on a wall of mud, and drops shut again.
          enter, climb: It would pass one bowl at a time.
          knock: Nobody is serving.
  Kitchen:
    text: Eel spears hang over a hearth full of sand. The great cauldron has been <caulked and fitted with a seat|fitted with a pair of oars>.
    hiding: in the sand of the hearth
    leads: [Refectory, Eel Tanks]
    features:
      hearth, sand, fireplace, fire:
        text: It was put out by a wave. The sand is a foot deep and cold.
        traits: [fixed, stone]
        on: {light: There is nothing in it dry enough to catch.}
      chimney, flue: {text: It is plugged with mud a yard up., traits: [fixed, stone]}
      great cauldron, seat, oars, pot:
        text: Somebody meant to leave in it. It would not go through the door. The fittings are riveted on, and there is an inch of bilge in the bottom.
        traits: [heavy, vessel, metal, noisy]
        on: {"enter, sit, ride": "It rocks, and swings slowly round to face the wall. You climb out."}
      eel spears, hooks: Barbed forks on ash poles. They have rusted to their hooks, but a tug would free one.
  Refectory:
    text: The long tables have been tied to the floor. A lectern faces them, where one monk read while the rest ate.
    hiding: under the last table
    cover: the tables
    leads: Kitchen
    features:
      long tables: Bare oak, with a rim to keep the plates aboard. The monks got tired of chasing them at spring tides.
      ropes, lashings: {text: "They run from each table leg to a ring in the floor, and have set as hard as wood.", traits: [fixed]}
      lectern, rule:
        text: Its book has floated off. A rule is carved on it.
        read: A BROTHER SHALL NOT REMARK UPON THE WATER.
        traits: [fixed, flammable]
        on: {"stand, climb": From here you could see who was looking at his feet.}
  Guest Hall:
    text: Six beds stand on stilts, each with its own ladder. A notice by the door gives the hours of prayer and of high water.
    hiding: inside a mattress
    features:
      beds, mattress, mattresses: {text: "They are ten feet up, with a straw mattress on each. Nobody is in them.", traits: [heavy, tall, flammable, climbable]}
      stilts: {text: They have been lengthened three times., traits: [fixed, flammable, climbable]}
      ladders, ladder: The top rungs are much newer than the bottom ones. They would bear you.
      notice, hours, board, sign:
        text: A painted board, screwed to the wall.
        read: Prayers at six and noon. High water at ten past. Guests are asked to keep their shoes on the pillow.
        traits: [fixed, flammable]
  Eel Tanks:
    text: Stone tanks fill the room, with planks laid between them. The water <heaves|wrinkles> as your shadow crosses it.
    hiding: under the end plank
    smell: Mud and old fish.
    features:
      planks: Green and springy. They will take one person at a time.
      stone tanks, water:
        text: Waist deep and black, with something long turning over at the bottom.
        traits: [fixed, stone, liquid]
        on:
          swim, enter: You get one leg in. Something takes a close interest in it, and you get it out.
          drink, taste: Salt, with a strong note of eel.
      eels:
        text: They have had only each other to eat for years. There are about four left, each as thick as your leg.
        traits: [alive, slippery]
        on: {"take, touch, attack": It pours itself out of the way and sinks. These are the four that were hardest to catch.}
  Cloister Walk:
    text: Arches look in on a garden that is now a pond, roofed over with fallen masonry. A sundial stands up to its neck in the middle.
    hiding: at the foot of an arch
    leads: [Refectory, Almonry]
    features:
      arches, arch, capitals: {text: Each capital shows a different bird eating a different fish., traits: [fixed, stone, climbable]}
      fallen masonry, rubble: {text: "Most of a tower, wedged over the garden. No sky shows through.", traits: [fixed, stone, high]}
      pond, garden, water: {text: Chest deep and brackish. Cabbage stalks wave on the bottom., traits: [fixed, liquid, deep]}
      cabbage stalks, cabbages: {text: "Still in their rows, and long past eating.", traits: [fixed, soft]}
      sundial, dial, gauge: {text: Somebody has recut it as a depth gauge., read: IT IS DEEPER THAN YOU THINK.}
  Pump Room:
    text: A treadwheel taller than a house stands over a sump. Sandals are nailed to its treads, to help the sleepy.
    hiding: behind the axle
    features:
      treadwheel, wheel, axle, treads, pump:
        text: It lifted the marsh out of the abbey and poured it into the marsh. The axle is a whole oak, and it would still turn.
        traits: [fixed, flammable, moving]
        on:
          turn, use: It groans round, and a bucketful of water goes somewhere else.
          enter, climb, ride, stand: You walk uphill for a while and get off where you got on. The sump is no lower.
      nailed sandals: {text: "All sizes, four nails to each, and every one worn through.", traits: [fixed]}
      sump, water: {text: Black and brim full. It is deeper than you are tall., traits: [fixed, liquid, deep]}
middle:
  Scriptorium:
    text: Sloped desks stand in rows, and the floor is blue with spilled ink. Pages have been pegged on a line to dry.
    hiding: inside a desk
    leads: Library
    features:
      sloped desks: Each has a lid that lifts. One has a cat's footprints across it.
      spilled ink: {text: It has dried into the tiles. The cat went through it twice., traits: [fixed, staining]}
      pages, line, pegs, paper:
        text: They are pegged on a length of fishing line. The words have run.
        read: Only a margin survives. It says, My feet are so cold.
        on: {"take, pull": The corner comes off in your fingers like wet bread.}
  Library:
    text: The books have swollen until they burst the shelves. The chains that kept them from thieves hang slack among the <pulp|toadstools>.
    hiding: behind the top shelf
    leads: Scriptorium
    features:
      shelves, shelf, accounts, bookcase: Only the top shelf stayed dry. It held the accounts, which are mostly for buckets.
      books, pulp:
        text: Theology makes good compost. Toadstools do well on it.
        read: One spine still says ON THE FLOOD, VOLUME NINE. The rest is porridge.
        traits: [heap, soft]
        on: {"take, open": It comes up in a handful and runs down your sleeve.}
      slack chains: {text: "Each is stapled to the wall, and ends in a clasp with no book in it.", traits: [fixed, metal, noisy]}
      toadstools, mushrooms: {text: "Small and grey, with traces of print on the caps. They do not look wholesome.", traits: [loose, small, heap, soft, foul]}
  Dormitory:
    text: Hammocks hang close under the roof, above the stumps of the old beds. Each has a cork float tied to it.
    hiding: in the farthest hammock
    leads: [Infirmary, Warming Room]
    features:
      hammocks: Sailcloth, and sagging. You could reach them from a stump.
      cork float, floats, corks: {text: It is the size of a fist. When it knocked it was time to get up., traits: [loose, small, heap, flammable]}
      stumps, beds: Knee high. The rest was sawn up for the pump.
  Infirmary:
    text: Jars of leeches line a shelf above four cots. A chart shows the human body, with gills pencilled in.
    hiding: behind the jars
    features:
      jars, shelf: A dozen of them, in a row along the shelf, with cloudy water and leeches in each.
      leeches: {text: One of them is still hopeful., traits: [loose, small, heap, alive, slippery]}
      cots, beds, straps: Nobody is in them. The straps are on the underside.
      chart, gills, body, diagram:
        text: It is pasted to the wall. The pencil is in a different and shakier hand.
        read: An arrow points to the neck. Beside it is written, Any day now.
        traits: [fixed, flammable]
  Chapter House:
    text: A stone bench runs round the walls. Black and white voting beans lie on the floor, and <all the black ones|some of them> have sprouted.
    hiding: under the abbot's cushion
    leads: [Library, Dormitory]
    features:
      stone bench, cushion, seat: {text: "Only the abbot's place has a cushion. It was red, and it squelches.", traits: [fixed, stone, climbable]}
      voting beans, sprouts: The question was whether to leave. You make it nineteen to twenty.
  Warming Room:
    text: The one fireplace that the rule allowed has been rebuilt halfway up the wall. Dozens of socks hang before it.
    hiding: in the toe of a sock
    features:
      socks, sock: Grey wool, much darned, and hung by the heel. Not one was ever dry.
      fireplace, hearth, fire, grate:
        text: It is cold. You would need a ladder to poke it.
        traits: [fixed, stone, high]
        on: {light: Even up there the grate is full of water.}
      chimney, flue: {text: "It is no wider than your head, and choked with mud.", traits: [fixed, stone, high]}
  Bell Loft:
    text: A bell has come through the ceiling and sits mouth down in the floor. Its rope lies round it in coils.
    hiding: under the lip of the bell
    cover: the bell
    features:
      bell, lip:
        text: Green bronze, and taller than you. There is a gap under the lip on one side, and a name round the shoulder.
        read: PATIENCE.
        traits: [heavy, metal, noisy]
        on: {ring: {say: The note goes through the whole abbey., noise: true}}
      coils, bell rope:
        text: It is rotten right through, and no longer tied to the bell.
        on: {"take, pull, climb, cut": It falls to pieces in your hand.}
      hole: {text: "It is in the ceiling, and the shape of a bell. The tower has fallen in on top of it.", traits: [fixed, high]}
inner:
  Nave:
    text: Pillars go up out of sight, shaggy with mussels. The pews have drifted into a raft at the far end.
    hiding: among the pews
    cover: the pews
    distance: far
    leads: [Choir, Baptistry]
    features:
      pews, raft, stoles: They are lashed together with stoles, and have run aground.
      pillars, columns: Each is as thick as four monks, and blue with shells as high as you can see.
      mussels, shells: {text: They all close as you pass., traits: [loose, small, heap, sharp, alive]}
  Choir:
    text: Two rows of stalls face each other over a channel of still water. The organ pipes <gurgle|sigh> as the tide moves under the floor.
    hiding: under a tipped-up seat
    sound: One low note, coming and going.
    leads: Vestry
    features:
      stalls, seat, carvings: {text: The seats tip up. Under each is carved a monk holding his nose., traits: [fixed, flammable, climbable]}
      organ pipes, organ:
        text: The keys are gone, and the tide works the bellows. Something has laid eggs in the bass.
        on: {"play, blow": You get a soft wet hoot and a faceful of spray.}
      eggs: {text: "Grey jelly, with an eye in each.", traits: [loose, small, heap, slippery, foul]}
      channel, water: {text: It is knee deep and a stride across. It shows the roof and does not show you., traits: [fixed, liquid]}
  Vestry:
    text: Vestments hang in a row, white with salt and able to stand by themselves. A mirror has gone the colour of a herring.
    hiding: up a stiff sleeve
    features:
      vestments, sleeve, salt, robes: {text: The salt has made them as stiff as boards. They keep the shapes of the men., traits: [loose, heap, covering, wearable]}
      tarnished mirror, glass, reflection: It is a plain glass, on a hook. You look drowned in it.
  Baptistry:
    text: The font has overflowed for so long that it wears a skirt of stone. Its lid hangs above it on a chain.
    hiding: inside the lid
    features:
      lid, chain, cover: {text: "A bronze cone, hanging at head height from a chain that has rusted solid. It is dented from underneath.", traits: [fixed, metal, noisy]}
      font, water: {text: It wells up clear from the bottom. This is the only sweet water in the abbey., water: true}
      skirt: {text: "Lime, laid down a drip at a time. It has pleats.", traits: [fixed, stone]}
  Ossuary:
    text: The abbey's dead are sorted by bone into bins. Nets have been stretched over them to keep them from wandering on the tide.
    hiding: among the shin bones
    features:
      bins, bin, bones, dead, shins: Shins, ribs and sundries, each heaped to the brim. The skull bin has a lid and a weight on it.
      skulls, skull bin, weight, lid:
        text: The weight is an anchor stone. Through a crack in the lid you can see that they all face you.
        traits: [heavy, stone]
        on: {"open, lift, push, take, remove": "You raise the lid an inch, stone and all. There is a small expectant rattle, and you let it down."}
      nets: Herring nets, mended many times from the inside.
hidden:
  Dry Room:
    text: Every seam of this closet is sealed with pitch. There is an armchair in it, and the abbey's only dry blanket.
    features:
      armchair, chair:
        text: Deep, stuffed and perfectly dry. Somebody came here to sin.
        on: {sit: Nothing soaks through. You begin to see the temptation.}
      dry blanket: Brown wool, with a smell of lavender and guilt.
      pitch, seam, seams: {text: "Lovingly applied, and set as hard as glass.", traits: [fixed, flammable]}
  Cellarer's Hole:
    text: Little casks are racked to the roof, each marked VINEGAR. A cup hangs on a nail.
    features:
      casks, barrels, kegs, brandy, vinegar:
        text: Every tap is open. It was brandy, and it is gone.
        read: VINEGAR. One adds, VERY NASTY.
        traits: [fixed, flammable, hollow]
        on:
          drink, taste, open, pour, fill: You try one tap after another, and get only the smell.
          take: They have swollen tight in the rack.
      cup: Horn, dry, and worn to the shape of one man's lip.
      nail: {text: Bright from the cup going on and off it., traits: [fixed, metal]}
stories: [silence, drowned-hours, wakeman, brine-wife]
