words:
  place: baths
  folk: bath attendants
  founder: <Proconsul Varro|Empress Livilla|Doctor Balneus>
  spa: <Aquae Mortis|Sweetwater|Kettlewell|Nine Springs>
  key: stoker's key
  key_text: Sooty, and still warm.
  gate: dolphin gate
  gate_text: Two bronze dolphins, nose to nose.
  emblem: sea horse
  password: <sponge|tepid|lavender>
troubles:
  - the river has run hot enough to poach the trout
  - the Colony has smelled of bad eggs
  - steam has been rising from the graves in the churchyard
history: The old empire cut these baths round a hot spring. The concrete sets under water, and nobody now knows how.
scenery:
  walls, wall, marble, stone: Thin marble, sweating.
  floor, ground, mosaic: Mosaic, and warm through your boots.
  ceiling, roof, steam: Ribbed, so that the drips run down the sides and not down your neck.
stairs:
  text: Wet marble steps curve down, with a rope to hold.
  features:
    marble steps, stairs, handrope: They go down out of sight, with the rope stapled along the wall. A small sign asks you not to run.
    small sign: {text: It shows a man in mid air., read: PLEASE DO NOT RUN., traits: [fixed, stone]}
doors:
  - slatted door: Cedar, and grey with steam.
  - leather curtain: Weighted with lead to keep the heat in.
  - limed door: {text: The spring has cemented it shut., force: easy}
natives:
  drain rat: {like: giant rat, text: The cleanest rat that you have ever seen.}
  boiled bather, bather: {like: skeleton, text: "Very white, with a towel round its waist."}
  walking sponge, sponge: {like: puffcap, text: It has soaked up four centuries of other people.}
  limed masseur, masseur: {like: zombie, text: The spring has given him a crust. He flexes his fingers at you.}
  bath scum, scum: {like: grey ooze, text: It has left a ring round every room.}
  marble athlete, athlete: {like: gargoyle, text: He has been about to throw that discus for a long time., flies: 0, attacks: [{name: fist, bonus: 3, damage: 1d4, type: blunt}, {name: discus, bonus: 3, damage: 1d6, type: blunt}]}
  boiler serpent, serpent: {like: marsh hydra, text: "It has three heads, for hot, cold and waste."}
traps:
  - sign:
      text: A bronze lion's head $there is ticking with heat.
      features: {"lion's head, lion": {text: There is a pipe in its mouth. The wall opposite has been scoured white., traits: [fixed, metal, hot]}}
    trap: {name: steam jet, text: The lion roars steam., found: A loose tile opens the valve., find: easy, damage: $harm, type: fire, acts: [touch, listen, look in, turn]}
  - sign:
      text: The floor $there has a rainbow sheen.
      features: {"sheen, rainbow, skid mark": {text: A long skid mark ends at the wall., traits: [fixed, slippery]}}
    trap: {name: slick of bath oil, text: Your feet go up past your head., found: There is a dry strip along one side., find: easy, damage: $harm, type: blunt, acts: [go, jump, touch, smell, rub]}
supplies:
  - text: A lamp boy's tray has been set down on a dry ledge.
    features:
      tray: Tin, with a strap for the neck. He left it in a hurry.
      dry ledge: The lamp boy's footprints go up the wall above it a little way.
    items: torch end
  - text: Some later visitor has left a picnic here, and one boot.
    features:
      picnic, cloth: {text: They had just got the cloth straight., traits: [loose, soft, covering, flammable]}
      boot: A left one, still laced. There is no foot in it.
    items: 2 rations
coffers:
  - text: A bronze locker is marked VALUABLES AT OWNER'S RISK.
    features: {bronze locker: {text: The owner had the key round his wrist., read: VALUABLES AT OWNER'S RISK., pick: normal, force: normal, traits: [fixed, metal, hard]}}
  - text: A laundry basket has been pushed behind a pillar.
    features: {"laundry basket, hamper": {text: "Wicker, with a lid. It is heavier than laundry.", closed: true, traits: [heavy, flammable]}}
treasures:
  - gold strigil, scraper: {slots: 0, text: For scraping oil off somebody important.}
  - crystal scent bottle, bottle: {slots: 0, text: One drop is left. It smells like being forgiven.}
  - silver tap: {text: "It is a swan, and you wring its neck for hot.", traits: [small, hard, metal, shiny]}
  - cameo ring: {slots: 0, text: It slipped off a soapy finger., traits: [small, shiny, wearable]}
  - bronze nymph, statuette: {slots: 2, text: She has been surprised while bathing and is making the most of it.}
  - pearl bathing cap, cap: It would sink anyone who wore it.
entrances:
  Portico:
    text: Ferns grow between the columns, where warm air meets the daylight. A mosaic on the step shows a pair of sandals.
    features:
      sandals, step, mosaic: {text: "They are picked out in black tiles and point inward, over a line of lettering.", read: HAVE A NICE WASH., traits: [fixed, stone]}
      ferns: Chest high and dripping. They think that they are in the south.
      columns, pillars: Six of them, fluted, and green on the inner side.
      daylight, outside: {text: It comes in between the columns. That is the way home., traits: intangible}
  Steaming Cleft:
    text: The hillside has cracked open on a tiled hall. Snow or shine, the grass round the gap is green, and a turnstile blocks half of it.
    features:
      turnstile:
        text: Bronze, with a counter on the post. There is room to walk round it.
        read: The counter stands at four million and some.
        traits: [fixed, metal, moving]
        on: {"turn, push, use, enter": It clicks you in. Nobody seems ever to have been clicked out.}
      gap, cleft, crack, hillside, daylight: It is a cart's width, with open hillside beyond. That is the way home.
      grass: {text: "Lush and warm, and cropped short by sheep who know a good thing.", traits: [loose, heap, soft]}
      tiled hall, tiles: {text: "White and blue, and built for a long queue.", traits: [fixed, stone]}
outer:
  Undressing Room:
    text: Niches for clothes run round the walls, each under a different painted fish. Most still have a folded tunic in them.
    hiding: under a tunic
    leads: [Foot Bath, Oil Room]
    features:
      niches, tunic, tunics, clothes: The tunics are plain linen, and brown along the folds. Nobody came back to get dressed.
      painted fish, paintings: {text: "Mullet, bream, turbot and so on round the room. They were easier to remember than numbers.", traits: [fixed, stone]}
  Foot Bath:
    text: A shallow trough crosses the room, too wide to jump. Tiny fish hurry over to see your boots.
    hiding: in the overflow
    features:
      shallow trough, overflow, water:
        text: Ankle deep and blood warm. It drains by an overflow at one end, and is easily waded.
        on:
          swim, enter, stand, sit, go, soak: You paddle. The fish close in and set to work.
          jump: You land two thirds of the way over. The fish are delighted.
      tiny fish:
        text: They lived on corns, and times are hard.
        on:
          touch: They nibble you all over the knuckles. It tickles, and the hand comes out very smooth.
          take, eat: They go through your fingers, tidying the nails on the way.
  Oil Room:
    text: Jars as tall as a man are sunk in the floor. A trough holds what was scraped off the famous, to be sold by the spoon.
    hiding: behind the tallest jar
    smell: Rancid roses.
    leads: Wrestling Court
    features:
      jars, jar: {text: "Rose, quince and plain. Each has a few inches of rancid oil at the bottom, well out of reach.", traits: [fixed, hollow, vessel]}
      trough, scrapings: {text: "Oil, sweat and sand, off the best people. It has set like toffee.", traits: [fixed, stone, sticky, foul]}
      spoon:
        text: Bronze, and standing upright in the trough.
        on: {"take, pull, use": "It comes up an inch on a long grey string, and is drawn back."}
  Wrestling Court:
    text: A pit of sand is ringed by stone benches. Lead weights lie about, in sizes from Senator to Hero.
    hiding: in the sand
    distance: far
    features:
      sand, pit, print: It is a foot deep, and holds the print of a whole man, face down.
      stone benches, seats: {text: Three tiers. The front one is chipped where people landed., traits: [fixed, stone, climbable]}
      lead weights, dumb-bells: {text: "Dumb-bells, from the size of a bun upward. The Hero is hollow.", traits: [loose, heap, hard, metal]}
      hero, hero weight:
        text: It is the size of a calf, with its name on the side. It rings when you tap it.
        read: HERO.
        on:
          lift, use, throw: It goes over your head with one hand. It weighs about as much as a hat.
          take: The Hero is as light as a hat and as easy to pack as a calf. The other lead weights would carry.
          open, break, shake: It dents. There was only ever air in it.
  Snack Counter:
    text: Round holes in a marble counter once held pots. The bill of fare is painted behind it, over a drift of oyster shells.
    hiding: under the oyster shells
    cover: the counter
    features:
      oyster shells, drift: Waist deep at the back, and every one sucked clean.
      marble counter, holes: {text: The pots have gone from the holes. Each has left a ring of black gravy., traits: [fixed, stone, climbable]}
      bill of fare, menu: {text: With pictures., read: Dormice. Stuffed dormice. Dormouse surprise., traits: [fixed]}
  Plucking Parlour:
    text: A couch with handles stands by a tray of tweezers. The door has been padded.
    hiding: under the couch
    features:
      couch, handles: Leather, on short legs. The handles were for the customer, and they are bent.
      padding, padded door: {text: "Horsehair, a foot thick. The noise was thought to be putting off the diners.", traits: [fixed, soft, flammable]}
      tweezers: {text: One pair is as long as your arm., traits: [loose, small, heap, hard, metal]}
      tray: Tin, with a place marked out for each pair and one for a strap to bite on.
  Long Latrine:
    text: Twenty marble seats face each other sociably over a running gutter. A board game is scratched between two of them.
    hiding: under the end seat
    features:
      marble seats, seat, toilet, latrine:
        text: Each has a hole shaped like a keyhole. The one nearest the inflow was reserved.
        traits: [fixed, stone, climbable]
        on: {"sit, use": It is warm. You feel that you ought to make conversation.}
      running gutter, water, inflow: {text: "A hand deep and brisk. It comes in by one small grating and leaves by another.", traits: [fixed, liquid, foul]}
      board game, counters:
        text: A grid, with pebbles for men. It seems to have gone on for years.
        traits: [fixed, stone]
        on: {"play, push": "You move a white pebble, see why nobody had, and move it back."}
middle:
  Warm Room:
    text: The air is exactly as warm as you are, so that you lose track of your edges. Stone couches are hollowed to fit.
    hiding: behind a couch
    leads: [Hot Room, Cold Plunge]
    features:
      stone couches, couch:
        text: Several are occupied by long heaps of dust.
        traits: [fixed, stone, climbable]
        on: {sit: It takes a real effort to get up again.}
      dust, heaps: {text: Each has its hands behind its head., traits: [loose, heap, gritty]}
  Hot Room:
    text: Steam hides everything above the waist. Wooden clogs stand about the floor in pairs, where people were.
    hiding: in the toe of a clog
    distance: close
    leads: [Hypocaust, Cold Plunge]
    features:
      wooden clogs, clog, shoes: Thick soled, for the hot floor. They all point toward the way out.
      steam: {text: It comes up round the edges of the floor. You can see under it by crouching., traits: [intangible, hot]}
  Cold Plunge:
    text: A round pool lies as still as a lens, with a skin of ice. The mosaic at the bottom shows a man screaming.
    hiding: under the top step of the pool
    features:
      round pool, step, steps, water:
        text: Three steps go down into it, and it is over your head in the middle. It is very pure.
        water: true
        on: {"swim, jump, enter": You now understand the mosaic.}
      ice:
        text: As thin as a fingernail, and quite clear.
        traits: [fixed, cold, fragile]
        on:
          break, prod, knock, touch, take: It tinkles apart, and begins at once to knit.
          stand: It would not bear a wren.
      screaming man, mosaic: {text: He is in up to the waist. There is a label over his head., read: HEALTH., traits: [fixed, stone]}
  Mud Room:
    text: Six tubs of grey mud plop to themselves. A pair of cucumber slices floats on <each|the nearest>.
    hiding: behind the end tub
    sound: Slow, thick bubbles.
    features:
      tubs, tub, mud:
        text: Each is the length of a man and full to the brim. The mud is warm, and you cannot see into it.
        traits: [fixed, vessel, sticky, staining]
        on: {"enter, sit, swim": You lower a foot. It meets a knee. You take it out again.}
      cucumber slices, cucumbers:
        text: They are the right distance apart.
        on: {"take, lift, eat, touch": "You lift one, look at what is under it, and put it back exactly as it was."}
  Hall of Cures:
    text: Crutches hang from the walls in hundreds, among clay models of the parts that got better. A small door at the back is marked Others.
    hiding: behind the crutches
    features:
      crutches: Ash and olive, in all sizes. Most would still bear a man.
      clay models, parts, feet, ears: {text: Mostly feet and ears. Some you do not recognise., traits: [loose, small, heap, fragile]}
      small door, chute:
        text: It is knee high, and covers a chute that has long been choked with lime.
        read: OTHERS.
        on:
          open, push, pull: The flap lifts on a yard of polished chute and a plug of lime, and drops shut.
          enter, climb, descend: The chute is choked a yard down. You would have to be much iller.
  Towel Store:
    text: Towels are stacked in cliffs, and have grown a thick green nap. A mangle stands in the clearing.
    hiding: between two towels
    cover: the towels
    features:
      towels, cliffs, nap, stacks, mould:
        text: The green is mould, and under it they are all white. The same words are woven into each.
        read: STOLEN FROM THE BATHS.
      mangle, rollers, handle:
        text: Two stone rollers and a handle. There is a sleeve in it.
        on: {"turn, use": "The sleeve goes in a little farther. You wind it back."}
      sleeve:
        text: Very flat. You are glad to find that it stops at the shoulder.
        on: {"take, pull": The mangle has had it for a long time and means to keep it.}
  Great Bath:
    text: Green water fills a pool that a ship could turn in. Statues of emperors stand round the edge, each with a tide mark.
    hiding: behind the fattest emperor
    distance: far
    features:
      statues, emperors, tide mark, heads:
        text: One body, twelve times over, with a green line round the knees. The heads unscrew, to save expense.
        on: {turn: The head squeaks round. There is an older emperor on the back.}
      green water, pool, bath: {text: "Warm, chest deep and too thick to see through. A wooden duck is making its way slowly across.", traits: [fixed, liquid, deep]}
      wooden duck:
        text: Most of its paint has gone. It has the look of being on its last length.
        on: {"take, touch": It alters course by just enough.}
inner:
  Hypocaust:
    text: You stoop through a forest of little brick pillars, under the floors of the rich. The soot is printed with children's hands.
    hiding: behind a loose brick
    cover: the pillars
    leads: Furnace Room
    features:
      brick pillars, brick, bricks, forest: {text: "They come up to your chest, and are too hot to lean on.", traits: [fixed, stone, hot]}
      soot: It is as thick as fur, and comes off on everything.
      hands, prints, horse, drawing: {text: They belong to the children who swept the flues. One of them drew a horse., traits: [fixed]}
  Furnace Room:
    text: Three furnaces stand cold, with their doors open. The pipes above them are scalding anyway.
    hiding: in the ash pit
    leads: Valve Gallery
    features:
      furnaces, ash pit, furnace doors: {text: "The insides have never been blackened, and the ash in the pit was bought in. They were only ever for show.", traits: [fixed, stone, hollow]}
      pipes:
        text: They come up from below, and pass the furnaces by.
        traits: [fixed, metal, hot, noisy]
        on:
          touch: It flinches, and so do you.
          knock, prod: The knock goes away downward. After a while something knocks back.
  Valve Gallery:
    text: Lead pipes knot together like a dish of eels, with a bronze wheel at every crossing. All the labels have steamed off.
    hiding: behind the pipes
    features:
      lead pipes: Some are hot and some are cold, and you cannot trace one for more than a yard. They mutter.
      bronze wheel, wheels, valve, valves:
        text: They are all alike, and any of them would turn.
        traits: [fixed, metal, moving]
        on: {"turn, use, open, close": "Far away, something gargles and a duck quacks."}
      labels: {text: "There is a clean square by each wheel, where one used to be.", read: Not a letter is left., traits: [fixed]}
  Curse Drain:
    text: Little rolls of lead have collected in a sump, where people threw them for the spring to read. There are tons.
    hiding: under the lead rolls
    features:
      lead rolls, sump, curses:
        text: Each is the size of a finger, and they fill the sump to the brim. You unroll one.
        read: May whoever took my gloves lose his mind and both his eyes.
        traits: [loose, small, heap, metal]
        on: {"fold, open": "The next one says, The same to whoever says that I took his gloves."}
  Dripping Grotto:
    text: The spring has turned everything hung here to stone. There are stone hats, stone boots and a stone <dog on a lead|birthday cake>.
    hiding: inside a stone hat
    features:
      stone hats: They hang on stone strings, and every feather is perfect. It takes about three months.
      stone boots: {text: "Solid to the ankle, and of no further use to a foot.", traits: [loose, heap, hard, stone]}
      stone offering, dog, cake: {text: "Stone all through, and grown to the floor. You hope that it was only a model to begin with.", traits: [fixed, stone]}
      spring, drips, water:
        text: It drips from the whole roof, as white as milk.
        traits: [fixed, liquid]
        on: {"drink, taste": It tastes of chalk. Your teeth feel larger.}
hidden:
  Private Bath:
    text: One small tub of purple stone stands behind a screen. A fleet of toy galleys is drawn up on the rim.
    features:
      tub, bath, rim:
        text: Porphyry, dry, and just big enough for one man and a navy.
        traits: [fixed, stone, hollow, vessel]
        on: {"enter, sit, swim": From here you command the whole fleet.}
      screen: Three leaves of cedar, painted with a sea battle.
      toy galleys, fleet, boats, ships, toys: {text: Painted wood. The enemy's have holes ready drilled. The emperor won every time., traits: [loose, small, heap, flammable]}
  Cloak Thief's Den:
    text: Peepholes look out on three rooms. A hooked pole leans by a mountain of single sandals.
    features:
      peepholes, holes:
        text: Lime has narrowed them to pinpricks. Through each you can see a coat peg and a little steam.
        traits: [fixed]
        on: {use: "You put an eye to each in turn, and see three coat pegs."}
      hooked pole, hook: Eight feet of cane, with felt round the hook so that it would not click.
      sandals, mountain: {text: All left feet. The thief did it for spite as much as gain., traits: [loose, small, heap, wearable]}
stories: [cure, towel, salamander, comb]
