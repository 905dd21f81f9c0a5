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
  - tarred door: It has been caulked like a hull, and opens with a smack.
  - half door: The bottom half was sawn off to let the tide through.
  - rudder door: It came off a barge, and still swings with the current.
natives:
  mud crab:
    like: giant rat
    text: As wide as a hassock, with one claw raised in blessing.
    sound: a sideways clicking
    lore: They crowd one victim and can be bought off with food.
    attacks: {name: claw, damage: 1d3, type: edge}
    spoor: {text: A cast shell as wide as a hassock lies $there., features: {"cast shell, shell": Its owner has moved into something larger.}}
  bone novice, novice:
    like: skeleton
    text: A small skeleton in a habit that it was meant to grow into.
    spoor: {text: Hopscotch has been scratched in the silt $there., features: {"hopscotch, squares": {text: It has been played since the last tide. The feet had no flesh on them., traits: fixed}}}
  drowned monk, monk:
    like: zombie
    text: Water runs out of its cowl whenever it bows.
    spoor: {text: A wet hem has been dragged $there., features: {"wet hem, drag mark, trail": {text: Every ninth step there is a puddle where it stopped to bow., traits: fixed}}}
  eel-eaten prior, prior:
    like: ghoul
    text: Things move about under the habit.
    spoor: {text: "Elvers wriggle on the tiles $there, in a line, as if something leaked them.", features: {elvers: They are well fed. One has a bit of tonsure in its mouth.}}
  tide cantor, cantor:
    like: wraith
    text: A column of cold mist with its mouth open.
    spoor: {text: "The puddles $there have frozen in rings, to one held note.", features: {"frozen puddles, rings, ice": {text: The ice hums against your boot., traits: [fixed, cold, slippery]}}}
  font eel, eel:
    like: marsh hydra
    text: Three eels, grown together at the tail in too small a font.
    spoor: {text: "Three tracks of slime run $there, plaited.", features: {"plaited tracks, slime": {text: Each is as wide as a bolster. They could not agree on the way., traits: [fixed, slippery]}}}
locks:
  - exit:
      door: door of humility
      force: hard
      aliases: [low door, lintel]
      text: It has no latch. The lintel says THE PROUD MAY PUSH. It could be forced, by the very proud.
    before:
      text: The door $there is lettered THE PROUD MAY PUSH. Two round hollows are worn in the tiles before it.
      features:
        round hollows, hollow, worn tiles:
          text: They are side by side, a hand apart, and too round for feet. Each gives a little.
          on:
            sit, pray, use: {if: not open door of humility, say: "Both hollows sink under your knees, and the door opens without comment.", open: door of humility, xp: 1}
            stand, push, touch: They rock, but your weight is in the wrong place. It was not feet that wore them.
      on:
        sit, pray: {if: not open door of humility, say: "You get down on your knees, and they find the hollows. The door opens without comment.", open: door of humility, xp: 1}
    fact: the brothers who used the door of humility all had patches on their knees
    hints: [Something wore those two hollows in the floor., Kneel in the $before.]
  - words:
      - {right: Jonah, wrong: Martha, worse: Peter}
      - {right: Peter, wrong: Jonah, worse: Martha}
      - {right: Martha, wrong: Peter, worse: Jonah}
    exit: {door: flood door, force: extreme, aliases: wire, text: "A wire runs from its bolt to one of the bells, but they tangle overhead. Short of that it would take a battering."}
    before:
      text: "Three bells hang by the flood door $there, named Jonah, Martha and Peter."
      features:
        three bells: {text: "Each has its own pull. One draws the bolt, and the others will only be heard.", on: {"ring, pull": "Jonah, Martha or Peter?"}}
        $right:
          text: Its pull is frayed, as though by a crowd.
          on: {"ring, pull, use, knock, attack": [{if: not open flood door, say: "It gives one flat clank, and the bolt jumps back.", open: flood door}, The door has heard.]}
        $wrong:
          text: Its pull is greasy.
          on: {"ring, pull, use, knock, attack": {say: It rings for dinner. Things all over the abbey remember that they are hungry., noise: true}}
        $worse:
          text: Its pull has a black tassel.
          on: {"ring, pull, use, knock, attack": {say: "It tolls for a burial, and drops a pound of rust on the deceased.", damage: 1, noise: true}}
    aside:
      text: A novice's lesson is painted on a roof slate.
      features:
        lesson, roof slate:
          text: It has been marked four out of ten.
          read: When $wrong speaks we eat. When $worse speaks we dig. When the other one speaks we pick up our skirts and run.
          on: {"read, examine": {continue: true, clue: "Of the three bells, $wrong is for meals and $worse for burials."}}
    fact: the flood door was made to open for the flood bell, which is neither $wrong nor $worse
    hints: [One bell was for floods. A lesson in the $aside rules out the others., Ring $right in the $before.]
  - needs: {where: {"leather bailer, scoop": {text: "A scoop with a long spout, stamped FOR THE LATCH."}}}
    exit: {door: tide wicket, pick: hard, force: extreme, text: "Its latch stands on a cork float, so that it opened at high water. A clever wire might lift it."}
    before:
      text: The latch of the tide wicket $there rests on a float, at the bottom of a dry lead pipe.
      features:
        lead pipe, float, latch, funnel:
          text: [{if: open tide wicket, text: "The float bobs at the top of the pipe.", else: "The pipe has silted up at the foot, and the tide no longer gets in. Its mouth is crooked, and was filled with something spouted. You might suck the float up, at some cost to your insides."}]
          on:
            fill, pour, put, use:
              - {if: open tide wicket, say: The float is as high as it goes.}
              - {if: carrying leather bailer, say: "You bail a puddle down the pipe. The float rises, and the latch with it.", open: tide wicket}
              - {say: "It all runs down the outside. The crooked mouth wants a long spout. A note scratched on the lead says that the bailer is kept $where.", clue: "The bailer for the tide wicket is kept $where."}
            taste, blow, drink: {if: not open tide wicket, say: "Up comes the float, behind a pint of sixty-year-old marsh.", damage: {dice: $harm, type: poison}, open: tide wicket}
    fact: the tide wicket opens when its pipe is filled, and the bailer for that was left $where
    hints: [The float would rise if the pipe had water in it., The bailer is $where., Fill the pipe in the $before.]
  - exit: {door: crab's door, barred: true, text: [{if: open crab's door, text: "The bolt is dented from long pinching.", else: "The bolt would slide easily if the crab let go of it."}]}
    before:
      text: [{if: not open crab's door, text: "An old crab has wedged itself in the door $there, with one claw shut on the bolt and the other held out."}]
      features:
        old crab, claw, bolt, porter:
          if: not open crab's door
          text: It has learned from the almoner. The free claw opens and shuts, hopefully. It would let go for food or a gold piece, or you could pull it off and be sorry.
          on:
            give, bribe, put, use, throw:
              - {with: any food, remove: any food, say: "It needs both claws for that, and backs away with it. The bolt slides.", open: crab's door}
              - {if: carrying 1 gp, remove: 1 gp, say: It takes a gold piece in both claws and goes off to bury it. The bolt slides., open: crab's door}
              - It feels the offer over, and holds out its claw again.
            touch, rub: {say: "You tickle it under the apron. Both claws fly open, and it drops off, mortified.", open: crab's door, xp: 1}
            pull, take, attack, force, break, push: {say: "It lets go of the bolt, in order to give you its full attention. In the end you shake it off.", damage: {dice: $harm, type: edge}, open: crab's door}
    aside:
      text: A cook's tip is cut into a stray chopping board.
      features: {"chopping board, tip": {text: There is a fingertip's worth of notch in one edge., read: A crab that will not let go is always ticklish., traits: fixed}}
    fact: the crab that holds the bolt cannot bear to be tickled
    hints: [The crab can be paid or pulled off. A board in the $aside has a cheaper way., Tickle the crab in the $before.]
traps:
  - sign: {text: The tiles $there are clean of silt and very slightly tilted., features: {"tilted tiles": {text: Water gurgles under them., traits: fixed}}}
    trap: {name: rotten floor, text: The tiles slide away into black water and broken beams., found: The joists under these tiles have gone to sponge. There is a sound beam to one side., find: easy, damage: $harm, type: blunt, acts: [go, jump, touch, listen, knock]}
  - sign: {text: "A ring of withies lies in the silt $there, all pointing inward.", features: {"withies, ring": {text: They are sharpened. It is an eel trap in a larger size., traits: fixed}}}
    trap: {name: poacher's hoop, text: The hoop leaps up your leg and closes. It was made to be easy to get into., found: A bent alder under the silt would draw the hoop shut., find: easy, damage: $harm, type: point, acts: [touch, take, pull, lift, cut]}
  - sign: {text: "A lath hangs down $there, from a dripping bulge of plaster.", features: {"bulge, plaster, lath, drip": {text: A ton of marsh is resting on the plaster. The lath is at the height of a hat., traits: fixed}}}
    trap: {name: hanging flood, text: "You brush the lath, and the bulge is delivered of a pond. It begins at once to fill again.", found: Duck under the lath and the plaster will hold., find: easy, damage: $harm, type: blunt, do: {douse: true}, acts: [touch, listen, pull, look in]}
  - sign: {text: Small keyhole shapes are spitting $there., features: {"keyhole shapes, pocks, holes": {text: Each is a hole in the mud that minds your shadow. Half a sandal lies among them., traits: fixed}}}
    trap: {name: razor bed, text: A hundred razor clams stand up at once., found: It is a bed of razor clams. They keep away from the wall., find: easy, damage: $harm, type: edge, acts: [touch, dig, look in, pour, knock]}
secrets:
  - sign: {text: The line of dried weed stops short for a yard of the $way wall., features: {"weed line, dried weed, line, gap": {text: "The missing yard is there after all, down by your shins. That piece of wall has been put back upside down.", traits: fixed}}}
    exit: {text: The slab turns head over heels on an iron axle., acts: [push, turn, touch, pull, follow, knock]}
  - sign: {text: "A stone saint on the $way wall holds his nose, with a hand that is cleaner than the rest of him.", features: {"stone saint, nose, hand, saint": {text: There is a joint at the wrist., traits: fixed}}}
    exit: {text: The hand twists like a tap. The saint steps back and takes his niche with him., acts: [turn, pull, push, touch, shake, squeeze, lift]}
  - sign: {text: A trickle of water crosses the floor and goes under the $way wall without slowing., features: {"trickle, stream": {text: "You drop a straw in. It sails through, and you hear it go down a step.", traits: [fixed, liquid]}}}
    exit: {text: The wall is a tarred board with limpets glued on. It lifts like a sluice., acts: [follow, touch, listen, plug, look in]}
  - sign: {text: Jonah is painted on the $way wall. The whale's mouth has a doorstep., features: {"whale, painting, mouth, doorstep, painted Jonah": {text: The step is worn. One tooth sticks out farther than paint should., traits: fixed}}}
    exit: {text: The tooth is a latch. The whale opens wide., acts: [push, pull, enter, open, touch, knock, stand]}
shortcuts:
  - {door: night door, opens_from: $far, text: "An oar is thrust through its handles on one side, to keep the brothers from the kitchens."}
  - {door: sluice board, opens_from: $far, text: It runs up in grooves. The only handhold is on the downstream side.}
obstacles:
  - {aliases: [flooded arch, arch], swim: easy, fall: 1d3, text: The passage dips until only a hand's breadth of air is left under the vault., say: "You swim it on your backs, with the light held in your teeth."}
  - {aliases: [hassocks], leap: easy, fall: 1d3, text: A row of floating hassocks is the only way over a sunken stretch., say: "You cross by the hassocks, each of which sinks behind you."}
  - {door: oystered door, force: normal, text: Oysters have grown across the join.}
  - {aliases: [ooze], time: 5 minutes, text: The passage is thigh deep in ooze. It will be slow., say: "You wade through ooze, going back once for a boot."}
tells:
  - {text: A fishing line is made fast $hiding., noun: fishing line, acts: [pull, take, follow, lift, untie, touch], found: You haul in. Somebody baited it well.}
  - {text: A cork is jammed $hiding., noun: cork, acts: [pull, take, turn, open, remove, touch], found: "The cork pops, and the hole behind it is bone dry."}
  - {text: There is a daub of fresh pitch $hiding., noun: daub, acts: [rub, cut, break, pull, touch, take], found: The pitch peels off a small sealed hollow.}
  - {text: One limpet $hiding has a hinge., noun: limpet, acts: [open, lift, pull, push, turn, touch, take], found: "The limpet is brass, and is the knob of a little locker."}
  - {text: A knotted girdle end trails $hiding., noun: girdle, acts: [pull, take, follow, untie, lift, touch], found: The knots were for poverty and obedience. The bundle on the end was not.}
  - {text: An eelskin bundle is tucked $hiding., noun: bundle, acts: [take, open, pull, fold, cut, touch], found: The eelskin unrolls. It has not let in a drop.}
props:
  - text: A stone abbot leans out from the wall, with the tide's work showing at his ankles.
    features: {"stone abbot, statue": {text: Nine feet of him stand on about two inches. A shove would do it., traits: [tall, heavy, stone]}}
  - text: An iron candle wheel hangs overhead by one rusty link, bearded with weed.
    features: {"candle wheel, link, chandelier": {text: It weighs as much as a cow. The link would part at a blow., traits: [hanging, heavy, metal]}}
  - text: A tub of eel oil stands open, and the floor shines round it.
    features: {"tub of eel oil, tub, oil": {text: The brothers greased themselves with it. It would spill easily and burn well., traits: [oily, slippery, liquid, flammable, vessel]}}
  - text: A seine net has been spread over a beached confessional to dry.
    cover: the confessional
    features: {"seine net": {text: It is leaded round the edge for throwing., traits: [loose, binding, covering]}, confessional: {text: "Two inches of oak, with room behind it for several sinners.", traits: [fixed, hollow, flammable]}}
  - text: A grave slab has floated off, and left a slot of deep water in the floor.
    features: {"open grave, slot, grave": {text: The edge is slick and there is no bottom. Anyone pushed in would be some time., traits: [fixed, drop, deep, liquid]}}
  - text: A salt pan stands here, heaped with grey crystals.
    features: {"salt pan, salt, crystals": {text: A handful in the eyes would be remembered., traits: [heap, loose, gritty]}}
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
  - text: A lifebuoy of plaited rush hangs here, marked FOR THE ABBOT ONLY.
    features: {"lifebuoy, buoy": {text: Mice have had the middle. Its line has lasted better., read: FOR THE ABBOT ONLY., traits: [fixed, flammable]}}
    items: rope
  - text: A fowler has left his coracle upside down, and not come back for it.
    features: {coracle: {text: Something has bitten a piece out of the seat., traits: [heavy, flammable, covering]}}
    items: torch end
coffers:
  - text: An alms box is chained to the wall.
    features:
      alms box, chain, slot, poor box: {text: "Oak and iron, on a chain as thick as your wrist. The slot has been tried with a knife.", pick: easy, force: normal, traits: [fixed, hard]}
  - text: An eel trap has been wedged up out of the wet.
    features:
      eel trap, basket: {text: "A wicker basket with a lid, and no danger to anyone but an eel. It has been used as a safe.", closed: true}
  - text: A giant clam has been set on a bracket, for a tabernacle. A finger bone lies under it.
    features:
      giant clam, tabernacle:
        text: It is alive, and takes its duties seriously.
        closed: true
        trap: {name: clam's hinge, text: "It opens sweetly, waits for your wrist, and shuts.", found: A pebble in the hinge would keep it open., find: easy, damage: $harm, type: blunt, acts: [touch, take, knock, listen]}
    sign: {finger bone: It was nipped off clean while pointing at something.}
  - text: A saint's coffin has run aground here, with a mast stepped in the lid.
    features:
      saint's coffin, lid, mast: {text: The saint was put ashore to make room for cargo. The lid is held down with tar., force: easy, traits: [fixed, flammable]}
treasures:
  - silver paten, plate: A fish is engraved on it, looking doubtful.
  - pearl rosary, beads: {slots: 0, text: "River pearls, no two alike."}
  - gilt censer: A hermit crab has been living in it.
  - jewelled psalter, book: The pages are pulp. The covers are garnets and gold wire.
  - embroidered cope, vestment: {slots: 2, text: "Gold thread does not rot, and there is little else left."}
  - crystal reliquary: It holds a very small tooth.
  - narwhal candlestick: It was sold to the house as unicorn.
  - silver ship, votive ship: It was vowed for a safe return to dry land, and paid in advance.
entrances:
  Sunken Porch:
    text: The porch has sunk to its shoulders in the marsh, and you enter by what was its window. Daylight follows you in as far as a stone stoup, where a frog sits over the words BE STILL AND SEE.
    features:
      stone stoup, water, basin, holy water, words:
        text: [A few inches of green rainwater., {if: not $here stilled, text: "There is some other room in the reflection. Touch the water, and it would take five minutes to settle and show you."}]
        read: BE STILL AND SEE.
        traits: [fixed, stone, vessel, liquid, drinkable]
        on:
          touch, use, rub, pray, soak, drink, swim, put, look in, wait, sit:
            - {if: not $here stilled, set: $here stilled, time: 5 minutes, say: "The frog moves over. You keep still until the water does, and it comes to you that $rumour.", know: $rumour_spot, clue: "At the stoup it came to you that $rumour."}
            - It shows the underside of a frog.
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
    on:
      wait, sit, pray: {if: not $here stilled and not fighting, set: $here stilled, time: 5 minutes, say: "You keep still for five minutes. The stoup clears, and it comes to you that $rumour.", know: $rumour_spot, clue: "At the stoup it came to you that $rumour."}
  Eel Stairs:
    text:
      - Weedy steps lead in from the creek, past a mooring ring. A punt has rotted at the end of its rope, in the last of the daylight.
      - {if: not $here poled, text: "Its quant stands upright in the mud, as sound as ever."}
    features:
      punt, boat:
        text: It was loaded for a journey and never untied. The load is compost now, and you can see the creek through the bottom.
        traits: [heavy]
        on: {"enter, ride, sit, push": "You put one foot aboard, and it goes through."}
      punt rope, painter: {text: "Two yards of green slime, with a good knot in it.", traits: [fixed, soft, slippery]}
      mooring ring: {text: "Iron, leaded into the stone and worn thin on one side.", traits: [fixed, metal]}
      weedy steps: They go back to the creek, and that is the way home.
      creek, water, daylight: {text: "Brown, salt and slow. It winds off through the reeds toward home.", traits: [fixed, liquid, deep]}
      upright quant:
        if: not $here poled
        text: Ten feet of tarred ash. It would be good for trying floors, if you can pull it out.
        on: {"take, pull, lift, turn, shake, use": {set: $here poled, say: The mud lets go with a long kiss., give: 10 ft pole}}
outer:
  Almonry:
    text: A hatch in the wall is where the poor were fed, under the words KNOCK IF YOU LACK, PAY IF YOU DO NOT. Wooden bowls have floated into <one corner|a drift by the door> and dried there.
    hiding: under the bowls
    leads: [Kitchen, Guest Hall]
    features:
      wooden bowls, drift, pile: Each has a hole bored in it so that nobody could ask for more soup.
      hatch, shutter, words:
        text: [{if: $here dealt, text: It is shut for the day., else: "It is too narrow to see a face through. Something behind it is breathing, patiently. A gold piece would fit the sill."}]
        read: KNOCK IF YOU LACK, PAY IF YOU DO NOT.
        on:
          open, push, pull: It is held from the other side. You may knock, or pay.
          enter, climb: It would pass one bowl at a time.
          knock:
            - {if: $here dealt, say: Nobody is serving.}
            - {set: $here dealt, say: "A wet hand counts out a dole, and then feels the quality of your sleeve. It raps your knuckles.", give: 3 gp, damage: 1}
          bribe, give, put, drop, throw:
            - {if: $here dealt, say: The almoner has closed his books.}
            - {if: carrying 1 gp, set: $here dealt, remove: 1 gp, say: A wet hand takes a gold piece and bites it with something. You are the first benefactor in sixty years., xp: 1}
            - It wants a gold piece. By the look of your purse you are entitled to knock.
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
      eel spears, hooks:
        text: [{if: $here speared, text: The rest are more rust than spear., else: "Barbed forks on ash poles. They have rusted to their hooks, but a tug would free one."}]
        on:
          take, pull, force, lift, use:
            - {if: not $here speared, set: $here speared, say: "One comes away. So does the rack, into the cauldron, at length.", give: glaive fork, noise: true}
            - The next one snaps like a biscuit.
    defines: {items: {glaive fork: {like: spear, name: eel spear, text: Five barbed tines. Nothing slippery gets off it.}}}
  Refectory:
    text: The long tables have been tied to the floor. A lectern faces them, with a rule carved on it and a drawer marked PENANCE.
    hiding: under the last table
    cover: the tables
    leads: Kitchen
    features:
      long tables: Bare oak, with a rim to keep the plates aboard. The monks got tired of chasing them at spring tides.
      ropes, lashings: {text: "They run from each table leg to a ring in the floor, and have set as hard as wood.", traits: [fixed]}
      lectern, rule, drawer, penance:
        text: [{if: $here remarked, text: The drawer hangs out empty., else: The drawer has no handle. It seems to be for anyone who breaks the rule aloud.}]
        read: A BROTHER SHALL NOT REMARK UPON THE WATER.
        traits: [fixed, flammable]
        on:
          stand, climb: From here you could see who was looking at his feet.
          open, pull, force: [{if: $here remarked, say: You have had your penance.}, It opens only to sinners. You would have to say something.]
    on:
      say, shout:
        with: [water, wet, damp, flood, flooded, tide, sinking]
        if: not $here remarked
        set: $here remarked
        say: There is a gasp from every bench. The drawer shoots out, and issues you with a hair shirt.
        give: hair shirt
    defines:
      items: {hair shirt: {properties: worn, ac_bonus: 1, grants: itching, text: "Boar bristle, as thick as a doormat. Worn, it gives +1 AC and -1 to checks."}}
      conditions: {itching: {checks: -1}}
  Guest Hall:
    text:
      - Six beds stand on stilts, each with its own ladder. A notice by the door gives the hours of prayer and of high water.
      - {if: not $here climbed, text: A pair of shoes with silver buckles has been left on the highest pillow.}
    hiding: inside a mattress
    features:
      beds, mattress, mattresses: {text: "They are ten feet up, with a straw mattress on each. Nobody is in them.", traits: [heavy, tall, flammable, climbable]}
      stilts: {text: They have been lengthened three times., traits: [fixed, flammable, climbable]}
      ladders, ladder, shoes, buckles, pillow:
        text: [{if: $here climbed, text: There is nothing more to go up for., else: "The shoes are twelve feet up. The top rungs are sound, and the bottom ones are cheese."}]
        on:
          climb, take, use, prod, tie:
            - {if: $here climbed, say: The other guests went home in their shoes.}
            - check:
                attribute: dex
                skill: climb
                dc: easy
                success: {set: $here climbed, say: "The shoes fall apart, and leave you the buckles.", give: silver buckles}
                failure: {say: "The third rung goes, and you come down through the other two.", damage: 1d3}
      notice, hours, board, sign:
        text: A painted board, screwed to the wall.
        read: Prayers at six and noon. High water at ten past. Guests are asked to keep their shoes on the pillow.
        traits: [fixed, flammable]
    defines: {items: {silver buckles: {slots: 0, article: some, value: 8 gp, text: A guest kept them dry to the last.}}}
  Eel Tanks:
    text:
      - Stone tanks fill the room, with planks laid between them. The water <heaves|wrinkles> as your shadow crosses it.
      - {if: not $here fished, text: "There is a dinner in there, for anyone who can catch an eel."}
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
      eels, eel, dinner:
        text: [They have had only each other to eat for years. Each is as thick as your leg., {if: $here fished, text: The three that are left keep to the bottom., else: A spear would be safer than a hand.}]
        traits: [alive, slippery]
        on:
          take, touch, attack, harvest, grapple, prod, tie, use:
            - {if: $here fished, say: The other three saw how it was done.}
            - {if: carrying glaive fork or carrying spear, set: $here fished, say: One thrust does it. It is a day's food and most of an argument., give: ration}
            - check:
                attribute: dex
                success: {set: $here fished, say: You get one behind the gills and introduce it to the plank., give: ration}
                failure: {say: You have hold of an eel. Then it is the other way about., damage: 1d2}
    defines: {items: {glaive fork: {like: spear, name: eel spear, text: Five barbed tines. Nothing slippery gets off it.}}}
  Cloister Walk:
    text:
      - Arches look in on a garden that is now a pond, roofed over with fallen masonry. A sundial stands up to its neck in the middle.
      - {if: not $here waded, text: "Its gnomon is gold, and a short wade away."}
    hiding: at the foot of an arch
    leads: [Refectory, Almonry]
    features:
      arches, arch, capitals: {text: Each capital shows a different bird eating a different fish., traits: [fixed, stone, climbable]}
      fallen masonry, rubble: {text: "Most of a tower, wedged over the garden. No sky shows through.", traits: [fixed, stone, high]}
      pond, garden, water, gnomon:
        text: [Chest deep and brackish., {if: not $here waded, text: "Halfway to the gnomon the masonry comes down to the water. You would have to duck under, flame and all."}]
        traits: [fixed, liquid, deep]
        on:
          swim, enter, go, take, pull:
            - {if: not $here waded, set: $here waded, say: "You go under the masonry, wring the gnomon off, and come back with a cabbage leaf on your head.", give: gold gnomon, douse: true, time: 2 minutes}
            - There is only cabbage out there now.
      cabbage stalks, cabbages: {text: "Still in their rows, and long past eating.", traits: [fixed, soft]}
      sundial, dial, gauge: {text: Somebody has recut it as a depth gauge., read: IT IS DEEPER THAN YOU THINK., on: {"go, approach, swim, take": [{if: $here waded, say: You have had the best of it.}, "The way to it is under the masonry, and no flame would survive that. Swim the pond, if the gnomon is worth it."]}}
    defines: {items: {gold gnomon: {slots: 0, value: 12 gp, text: It has not cast a shadow since the tower fell.}}}
  Pump Room:
    text:
      - A treadwheel taller than a house stands over a sump. Sandals are nailed to its treads, to help the sleepy.
      - {if: not $here pumped, text: "Far down in the water, a sealed bottle winks."}
    hiding: behind the axle
    features:
      treadwheel, wheel, axle, treads, pump:
        text: It lifted the marsh out of the abbey and poured it into the marsh. Ten minutes' walking would empty the sump, for a moment.
        traits: [fixed, flammable, moving]
        on:
          turn, use, enter, climb, ride, stand, push, go:
            - {if: not $here pumped, set: $here pumped, time: 10 minutes, say: "You walk uphill until the sump sucks air, and snatch the bottle as the marsh comes back.", give: $healing}
            - You get off where you got on. There is nothing else down there.
      nailed sandals: {text: "All sizes, four nails to each, and every one worn through.", traits: [fixed]}
      sump, water: {text: Black and brim full. It is deeper than you are tall., traits: [fixed, liquid, deep]}
      sealed bottle: {if: not $here pumped, text: "Infirmary glass, with a red cross on the wax.", on: {"take, touch, swim": It is three fathoms down a shaft no wider than your hips. The wheel would lower the water.}}
middle:
  Scriptorium:
    text: Sloped desks stand in rows, and the floor is blue with spilled ink. Pages have been pegged on a line to dry, and a patient reader might still make something of them.
    hiding: inside a desk
    leads: Library
    features:
      sloped desks: Each has a lid that lifts. One has a cat's footprints across it.
      spilled ink: {text: It has dried into the tiles. The cat went through it twice., traits: [fixed, staining]}
      pages, line, pegs, paper:
        text: [{if: $here collated, text: "What is left is margins. One says, My feet are so cold.", else: "They are all copies of one prayer, and each has run in a different place. Reading them against each other would take five minutes."}]
        on:
          read, take, pull, use, repair, make:
            - {if: $here collated, say: They have been handled all that they will bear.}
            - set: $here collated
              time: 5 minutes
              check:
                attribute: int
                dc: easy
                success: {say: A line from this and a word from that make one whole prayer against the restless dead., give: scroll of blast undead}
                failure: {say: "You piece together a prayer for rain, and the pages come apart."}
  Library:
    text: The books have swollen until they burst the shelves. The chains that kept them from thieves hang slack among toadstools, which have taken up the print. Some are fat with ink, and ripe for throwing.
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
      toadstools, mushrooms, print:
        text: [{if: $here picked, text: Only commentaries are left., else: "Small and grey, with whole sentences on the caps. One has swallowed a whole concordance. Picked and thrown, it would burst in a cloud of ink."}]
        read: One says, Furthermore.
        on:
          take, harvest, pick, pull, cut, throw:
            - {if: not $here picked, set: $here picked, say: You ease the fattest off its shelf and carry it like an egg., give: inkcap}
            - The rest are too dry to burst.
          eat, taste: {say: You nibble a preface. It goes on repeating., damage: {dice: 1, type: poison}}
    defines:
      conditions: {inked: {text: "Eyes full of theology: -3 to attacks.", attacks: -3}}
      items:
        inkcap, fat toadstool:
          slots: 0
          text: Thrown in a fight, it spoils the aim of every foe for three rounds.
          on:
            throw, use, squeeze, break:
              - {if: fighting, say: It bursts. Nine volumes go into their eyes., remove: inkcap, do: {who: foes, grant: {condition: inked, for: 3 rounds}}}
              - It will burst only once, and there is nobody here who deserves it.
  Dormitory:
    text: Hammocks hang close under the roof, above the stumps of the old beds. Each has a cork float tied to it, and together those would hold up a swimmer.
    hiding: in the farthest hammock
    leads: [Infirmary, Warming Room]
    features:
      hammocks: Sailcloth, and sagging. You could reach them from a stump.
      cork float, floats, corks:
        text: [{if: $here corked, text: Only the crumbly ones are left., else: When it knocked on the roof it was time to get up. A dozen would string into a belt.}]
        on:
          take, untie, cut, tie, make, use, pull, wear:
            - {if: not $here corked, set: $here corked, time: 2 minutes, say: You string the best of them on a hammock cord., give: cork belt}
            - These would not float a mouse.
      stumps, beds: Knee high. The rest was sawn up for the pump.
    defines:
      items: {cork belt: {properties: worn, grants: buoyant, text: "Worn, it gives +4 to swim, and the figure of a bishop."}}
      conditions: {buoyant: {skills: {swim: 4}}}
  Infirmary:
    text: Jars of leeches line a shelf above four cots, labelled APPLY TO THE WOUND. A chart shows the human body, with gills pencilled in.
    hiding: behind the jars
    features:
      jars, shelf: A dozen of them, in a row along the shelf, with cloudy water and leeches in each.
      leeches, leech, label:
        text: [{if: $here bled, text: The hopeful one is now the size of a plum., else: One of them is still hopeful. It would close a wound and leave you faint.}]
        read: APPLY TO THE WOUND. DO NOT STAND UP QUICKLY.
        on:
          use, take, put, touch, wear:
            - {if: $here bled, say: It could not manage another drop.}
            - {if: hp < max hp, set: $here bled, say: "It draws out the hurt, and a little more for its trouble.", heal: 1d6 + 1, cure: poisoned, grant: {condition: weakened, for: 5 minutes}}
            - It looks you over for a wound, and goes back in its jar.
      cots, beds, straps: Nobody is in them. The straps are on the underside.
      chart, gills, body, diagram:
        text: It is pasted to the wall. The pencil is in a different and shakier hand.
        read: An arrow points to the neck. Beside it is written, Any day now.
        traits: [fixed, flammable]
  Chapter House:
    text:
      - A stone bench runs round the walls. Black and white voting beans lie on the floor, beside an urn.
      - {if: not $here voted, text: "The question is still chalked up: SHALL WE LEAVE? It wants one more vote."}
    hiding: under the abbot's cushion
    leads: [Library, Dormitory]
    features:
      stone bench, cushion, seat: {text: "Only the abbot's place has a cushion. It was red, and it squelches.", traits: [fixed, stone, climbable]}
      voting beans, urn, question, chalk:
        text: [{if: $here voted, text: The meeting is closed., else: "It stands at twenty each. A white bean in the urn says go, and would be cheered aloud. A black one says stay, and you would be kept to rest."}]
        read: SHALL WE LEAVE? WHITE, AYE. BLACK, NO.
        on: {"take, use, vote": [{if: $here voted, say: One visitor has one vote.}, "White bean or black bean?"]}
      white bean:
        text: It has sprouted, toward the door.
        on: {"put, take, use, drop, throw, vote": [{if: not $here voted, set: $here voted, say: "You drop it in the urn. Twenty unseen people cheer, very loudly, and cannot find a proposer for the next step.", xp: 1, noise: true}, The count has been declared.]}
      black bean:
        text: It has put down a root.
        on: {"put, take, use, drop, throw, vote": [{if: not $here voted, set: $here voted, say: "You drop it in the urn. Twenty cold hands sit you all down, and see to your hurts while the minutes are read.", time: 10 minutes, heal: 1d4, who: party}, The tellers have gone.]}
    on: {vote: [{if: $here voted, say: The motion has been decided.}, "It is done with a bean. Put in the white to go, or the black to stay."]}
    defines: {verbs: {vote: [vote with, vote for]}}
  Warming Room:
    text: The one fireplace that the rule allowed has been rebuilt halfway up the wall. Dozens of socks hang before it, thick enough to go over a boot and hush it.
    hiding: in the toe of a sock
    features:
      socks, sock:
        text: Grey wool, much darned, and hung by the heel. Not one was ever dry.
        on:
          take, wear, pull, use, put, shroud, tie:
            - {if: not $here socked, set: $here socked, time: 3 minutes, say: "It takes a while to find two without holes, and there is only the one pair.", give: muffling stockings, equip: muffling stockings}
            - The rest are all odd.
      fireplace, hearth, fire, grate:
        text: It is cold. You would need a ladder to poke it.
        traits: [fixed, stone, high]
        on: {light: Even up there the grate is full of water.}
      chimney, flue: {text: "It is no wider than your head, and choked with mud.", traits: [fixed, stone, high]}
    defines:
      items: {muffling stockings: {aliases: night socks, slots: 0, article: some, properties: worn, grants: soft footed, text: "Made for going to matins unheard. Worn, they give +2 to stealth."}}
      conditions: {soft footed: {skills: {stealth: 2}}}
  Bell Loft:
    text:
      - A bell has come through the ceiling and sits mouth down in the floor. Its rope lies round it in coils.
      - {if: not $here unclappered, text: "The end of the clapper sticks out from under it, just the size for a fist."}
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
      trapped clapper:
        if: not $here unclappered
        text: It would make a fine mace. It will take a strong pull, and a weak one will ring the bell.
        on:
          take, pull, lift, force:
            check:
              attribute: str
              success: {set: $here unclappered, say: It grinds out from under the lip without a sound., give: tongue of Patience}
              failure: {say: It slips back. Patience tells the whole marsh., noise: true}
    defines: {items: {tongue of Patience: {like: mace, article: the, aliases: [clapper], type: holy, text: "A bell's clapper, christened with its bell. It strikes as a mace, and its blows are holy."}}}
inner:
  Nave:
    text: Pillars go up out of sight, shaggy with pearl mussels. The pews have drifted into a raft at the far end.
    hiding: among the pews
    cover: the pews
    distance: far
    leads: [Choir, Baptistry]
    features:
      pews, raft, stoles: They are lashed together with stoles, and have run aground.
      pillars, columns: Each is as thick as four monks, and blue with shells as high as you can see.
      mussels, shells, pearl mussels:
        text: [{if: $here shucked, text: You have been through all that you can reach., else: "They all close as you pass. Five minutes of opening them would find a pearl, and might cost a thumb."}]
        on:
          open, take, force, cut, harvest, search, break:
            - {if: $here shucked, say: The rest are thirty feet up.}
            - {set: $here shucked, time: 5 minutes, say: The ninetieth has been brooding on a rosary bead., give: mussel pearl, damage: {dice: 1d2, type: edge, save: dex}}
          eat, taste: They have been filtering monks for sixty years. You think better of it.
    defines: {items: {mussel pearl: {slots: 0, value: 10 gp, text: It has a hole through it already.}}}
  Choir:
    text:
      - Two rows of stalls face each other over a channel of still water. The organ pipes <gurgle|sigh> as the tide moves under the floor.
      - {if: not $here spawned, text: A clutch of eggs glows in the mouth of the largest.}
    hiding: under a tipped-up seat
    sound: One low note, coming and going.
    leads: Vestry
    features:
      stalls, seat, carvings: {text: The seats tip up. Under each is carved a monk holding his nose., traits: [fixed, flammable, climbable]}
      organ pipes, organ:
        text: The keys are gone, and the tide works the bellows. Something has laid eggs in the bass.
        on: {"play, blow": You get a soft wet hoot and a faceful of spray.}
      eggs, clutch, jelly:
        if: not $here spawned
        text: Green jelly, as bright as a candle. You could take them along, but they are all that is stopping the pipe.
        on:
          take, touch, pull, use, harvest, smear: {set: $here spawned, say: "They come out in one shining lump, and look where you look. The pipe clears its throat, and bellows.", light: 20 minutes, noise: true}
          eat, taste: Each has an eye in it.
      channel, water: {text: It is knee deep and a stride across. It shows the roof and does not show you., traits: [fixed, liquid]}
  Vestry:
    text:
      - Vestments hang in a row, white with salt and able to stand by themselves.
      - {if: not $here unhooked, text: A hand mirror on a hook has gone the colour of a herring.}
    hiding: up a stiff sleeve
    features:
      vestments, sleeve, salt, robes: {text: The salt has made them as stiff as boards. They keep the shapes of the men., traits: [loose, heap, covering, wearable]}
      tarnished mirror, glass, reflection, hook:
        if: not $here unhooked
        text: You look drowned in it. It would still show you round a corner, if you could bear to take it.
        on:
          take, rub, pull, use, lift: {set: $here unhooked, say: "You wipe it on your sleeve. The drowned face is slow to leave, and mouths a date.", give: mirror, grant: {condition: frightened, for: 5 minutes, save: wis}}
  Baptistry:
    text: The font has overflowed for so long that it wears a skirt of stone. Its lid hangs above it on a chain. The water smells sweet enough to drink.
    hiding: inside the lid
    features:
      lid, chain, cover: {text: "A bronze cone, hanging at head height from a chain that has rusted solid. It is dented from underneath.", traits: [fixed, metal, noisy]}
      font, water:
        text: [It wells up clear from the bottom. This is the only sweet water in the abbey., {if: not $here christened, text: "Round the rim runs, BE MADE NEW, ONCE."}]
        water: true
        on:
          drink, swim, rub, touch, pray, use:
            - {if: not $here christened, set: $here christened, say: It goes round the party like a new start. Cuts close., heal: 1d3, who: party}
            - It is good water. Nobody is christened twice.
      skirt: {text: "Lime, laid down a drip at a time. It has pleats.", traits: [fixed, stone]}
  Ossuary:
    text:
      - The abbey's dead are sorted by bone into bins, and netted against the tide.
      - {if: not $here aired, text: "Under a weighted lid, the skulls are whispering to be let out."}
    hiding: among the shin bones
    defines: {verbs: {release: [let out]}}
    features:
      bins, bin, bones, dead, shins: Shins, ribs and sundries, each heaped to the brim. The skull bin has a lid and a weight on it.
      skulls, skull bin, weight, lid:
        text: [{if: $here aired, text: They have had their say., else: "The weight is an anchor stone, and would lift. They know a secret of the house, and would all shout it at once."}]
        traits: [heavy, stone]
        on:
          listen, talk: {if: $here aired, say: They are hoarse., else: '"Lift the lid," they say. "We know something that you do not."'}
          open, lift, push, take, remove, untie, release:
            - {if: not $here aired, set: $here aired, say: "Three hundred monks shout together, for the whole abbey to hear, that $rumour.", noise: true, know: $rumour_spot, clue: "The skulls say that $rumour."}
            - They would only say it all again.
      nets: Herring nets, mended many times from the inside.
hidden:
  Dry Room:
    text: Every seam of this closet is sealed with pitch. There is an armchair in it, and the abbey's only dry blanket.
    features:
      armchair, chair:
        text: Deep, stuffed and perfectly dry. Somebody came here to sin. Ten minutes in it would do you a world of good.
        on:
          sit, use, enter:
            - {if: not $here sat, set: $here sat, time: 10 minutes, say: Nothing soaks through. You get up a new person and a worse monk., heal: 2d4}
            - It has a wet patch now. You have ruined it.
      dry blanket: Brown wool, with a smell of lavender and guilt.
      pitch, seam, seams: {text: "Lovingly applied, and set as hard as glass.", traits: [fixed, flammable]}
  Cellarer's Hole:
    text: Little casks are racked to the roof, each marked VINEGAR. One adds, VERY NASTY. A cup hangs on a nail beside that one.
    features:
      casks, barrels, kegs, brandy, vinegar:
        text: Most of them really are vinegar. The tap of the very nasty one is worn bright.
        read: VINEGAR. One adds, VERY NASTY.
        traits: [fixed, flammable, hollow]
        on:
          drink, taste, open, pour, fill, take, turn, use:
            - {if: not $here tapped, set: $here tapped, say: You try the very nasty one. It is brandy that would lift paint. The last of it just fills a bottle., give: very nasty brandy}
            - The rest were telling the truth.
      cup: Horn, dry, and worn to the shape of one man's lip.
      nail: {text: Bright from the cup going on and off it., traits: [fixed, metal]}
    defines: {items: {very nasty brandy: {like: oil flask, article: some, text: "It burns as well as oil when thrown, or can be drunk for courage.", drink: {say: You would fight a bishop., cure: [demoralized, frightened], grant: {condition: blessed, for: 1 hour}}}}}
stories: [silence, drowned-hours, wakeman, brine-wife]
