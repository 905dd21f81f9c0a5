words:
  place: baths
  folk: bath attendants
  founder: <Proconsul Varro|Empress Livilla|Doctor Balneus>
  spa: <Aquae Mortis|Sweetwater|Kettlewell|Nine Springs>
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
  - bead curtain: Lumps of pumice on strings. They take a little skin off everyone who goes through.
  - porthole door: Its pane is fogged, and somebody has drawn a face in the fog from the other side.
  - cork door: It weighs nothing, and comes out of its frame with a pop.
natives:
  drain rat:
    like: giant rat
    text: The cleanest rat that you have ever seen.
    spoor: {text: A cake of soap has been dragged off $there., features: {"cake of soap, tooth marks": {text: "It is gnawed all round, by several sets of long front teeth.", traits: [loose, small, slippery]}}}
  boiled bather, bather:
    like: skeleton
    text: Very white, with a towel round its waist.
    spoor: {text: Wet footprints with no soles to them lead off $there., features: {"wet footprints, prints": "Heel bone, five toe bones, and nothing between. They have not had time to dry."}}
  walking sponge, sponge:
    like: puffcap
    text: It has soaked up four centuries of other people.
    spoor: {text: One stripe of floor $there has been wiped quite dry., features: {"dry stripe": "Something a yard wide has drunk its way along here, squelching."}}
  limed masseur, masseur:
    like: zombie
    text: The spring has given him a crust. He flexes his fingers at you.
    spoor: {text: Somebody $there is cracking his knuckles., features: {"knuckles, cracking": {text: It sounds like a mason dressing stone. He has got to eleven., traits: intangible}}}
  bath scum, scum:
    like: grey ooze
    text: It has left a ring round every room.
    spoor: {text: A greasy grey line runs along the wall at knee height and away $there., features: {"grey line, greasy line": {text: It is still wet. It has eaten through a bronze peg on the way., traits: [fixed, foul]}}}
  marble athlete, athlete:
    like: gargoyle
    text: He has been about to throw that discus for a long time.
    flies: 0
    attacks: [{name: fist, bonus: 3, damage: 1d4, type: blunt}, {name: discus, bonus: 3, damage: 1d6, type: blunt}]
    spoor: {text: A marble fig leaf lies on the floor $there., features: {"fig leaf": {text: "It came off something life size, at a run.", traits: [loose, small, hard, stone]}}}
  boiler serpent, serpent:
    like: marsh hydra
    text: It has three heads, for hot, cold and waste.
    spoor: {text: "Three hisses come from somewhere $there, one of them gurgling.", features: {"hisses, hissing": {text: "They stop together, to breathe in.", traits: intangible}}}
props:
  - text: An amphora of rubbing oil leans in a ring stand, one nudge from spilling.
    features: {"amphora, rubbing oil, ring stand": {text: It is full to the neck. Nobody could keep their feet in that much., traits: [heavy, fragile, vessel, oily, slippery]}}
  - text: A marble Hygeia, twice your height, rocks on a plinth that the damp has undercut.
    cover: the plinth
    features: {"marble Hygeia, statue, goddess": {text: The goddess of health. A good shove would bring her down on somebody., traits: [tall, heavy, stone]}}
  - text: A copper rinsing tank hangs overhead by one green chain.
    features: {"rinsing tank, copper tank, green chain": {text: "It holds half a ton of water, and the chain would not take much cutting.", traits: [hanging, heavy, metal]}}
  - text: A tripod of sweating stones glows red, on three thin legs.
    features: {"sweating stones, tripod, coals": {text: They are hot enough to light a beard. The tripod would go over at a kick., traits: [burning, hot, heavy]}}
  - text: An empty diving pool gapes in the floor, with no rail.
    features: {"diving pool, empty pool, edge": {text: "Ten feet down to dry tiles, and the edge is wet. It would be a pity to be pushed.", traits: [fixed, drop]}}
  - text: Wet bath sheets sag from a line, over an open bin of scouring pumice.
    features:
      bath sheets, sheet, line: {text: Each would go over a man's head and cling there., traits: [loose, heap, soft, covering, binding]}
      scouring pumice, bin, powder: {text: Ground as fine as flour. The lid says to keep it out of the eyes., traits: [loose, heap, gritty]}
locks:
  # Weight: a float wants water, and the tap is elsewhere.
  - exit:
      door: float gate
      barred: true
      aliases: [float, cork float, well]
      text: [{if: open float gate, text: "The float is up, and the latch with it.", else: "Its latch is tied to a cork float, at the bottom of a dry well as narrow as a leg. A pipe marked with a frog feeds the well. A long arm might hook the latch, among the broken tiles."}]
      on:
        pour, fill: {if: not open float gate, say: "It would take a barrel. The frog pipe was meant to do that."}
        touch, pull, lift, force, pick, take, tie: {if: not open float gate, say: "You go in to the shoulder and haul the float up by hand. The tiles open your arm from wrist to elbow.", damage: $harm, open: float gate}
    before: {text: The gate $there is latched to a cork float in a dry well.}
    aside:
      text: A bronze frog squats on a pipe, with a tap handle for a hat.
      features:
        bronze frog, frog tap, tap, tap handle:
          text: [{if: open float gate, text: Its work is done., else: "Its cheeks are bulging, and the pipe beyond it is dry. The handle would turn."}]
          on:
            turn, open, use, pull, push: {if: not open float gate, say: "The frog gulps. Water runs off through the wall, and a long way away a latch bobs up.", open: float gate, clue: The frog tap has lifted the float gate in the $before., else: The frog has nothing more to give.}
    fact: the float gate lifts when its well is filled, from the frog tap in the $aside
    hints: [The float would rise if there were water under it. Its pipe is marked with a frog., Turn the frog tap in the $aside.]
  # Order: the bather's round.
  - exit:
      door: regimen door
      barred: true
      aliases: [bolts]
      text: Three taps work its bolts, and they go in an order. The panels are thin enough to break, loudly.
      on:
        force, break: {if: not open regimen door, say: "You go through it by stages. It takes five minutes, and booms like a drum.", time: 5 minutes, noise: true, open: regimen door}
    before:
      text: "The door $there is plumbed to three taps: hot, warm and cold."
      features:
        three taps, taps: {text: "Hot, warm and cold. Over them is cut AS THE DOCTOR ORDERS.", on: {"turn, use, open": "One at a time: the hot tap, the warm tap or the cold tap."}}
        warm tap, warm:
          text: It is the most worn of the three.
          on: {"turn, open, use, push, pull": {say: It runs like milk. One bolt slides., set: {regimen: 1}}}
        hot tap, hot:
          text: It ticks.
          on: {"turn, open, use, push, pull": {if: regimen >= 1, say: It runs smoking. A second bolt slides., set: {regimen: 2}, else: {say: It spits over your wrist. Nobody begins with the hot., damage: 1}}}
        cold tap, cold:
          text: It wears a bead of frost.
          on: {"turn, open, use, push, pull": {if: regimen = 2, say: "It runs bitter, and the last bolt shrinks out of its hole.", open: regimen door, else: {say: "It runs bitter, and every bolt shoots home.", clear: regimen}}}
    aside:
      text: A frieze shows one stout man, three times over.
      features:
        frieze, stout man:
          text: First he is pink and smiling. Next he is scarlet. Last he is blue. Under him runs THE DOCTOR'S ORDER.
          on: {examine: {continue: true, clue: "The doctor's order leaves a man pink, then scarlet, then blue."}}
    fact: the taps of the regimen door go as a bather does, warm and then hot and then cold
    hints: [The taps go in the order of a proper bath. A frieze in the $aside shows it., "Turn the warm tap, the hot tap and the cold tap."]
  # Observation: writing that shows only in steam.
  - words: [{steamed: lavender}, {steamed: loofah}, {steamed: camomile}]
    exit:
      door: members' door
      barred: true
      aliases: [grille, slot, members door]
      text: A bronze grille waits for the members' word to be said. Beside it a slot is marked GUESTS, 5 GP.
      on:
        give, put, bribe: {if: carrying 5 gp and not open members' door, remove: 5 gp, say: "Five gold pieces roll away inside the wall, and the door opens with a sniff.", open: members' door, else: "The slot wants five gold pieces, and only when the door is shut."}
        talk, knock: The grille waits for the word. Members used to leave it for each other on the mirrors.
    before:
      text: The door $there is marked MEMBERS, and has a grille to speak into and a slot for coins.
      on: {say: {with: $steamed, if: not open members' door, say: The grille breathes out scent. The door remembers you perfectly., open: members' door}}
    aside:
      text: A shaving mirror here is perfectly dry, with greasy finger strokes on it.
      features:
        shaving mirror, finger strokes, glass:
          text: Somebody wrote on it when it was misted. A breath would bring the letters back.
          traits: [fixed, shiny]
          on:
            blow, pour, soak, burn, use: {say: 'The glass clouds, all but some letters. THIS WEEK IT IS "$Steamed".', clue: The members' word is "$steamed".}
            read, rub: There is nothing to read while it is dry. You could breathe on it.
    fact: the members wrote their word on the mirror in the $aside, where it shows to a breath
    hints: [The word is on a mirror in the $aside., Breathe on the mirror., 'In the $before, say "$steamed".']
  # Chemistry: vinegar eats lime.
  - needs: {where: {"jug of vinegar, vinegar": {text: "The cleaners' own. The label says FOR SCALE, and shows a stone fizzing."}}}
    exit:
      door: furred hatch
      force: extreme
      aliases: [scale, lime, fur]
      text: [{if: open furred hatch, text: "Crumbs of scale lie all round it.", else: "An inch of kettle scale has grown over the edges, except where something sour was once splashed. It would take a giant to force."}]
      on:
        pour, put, use, smear, rub, soak, throw: {if: carrying jug of vinegar and not open furred hatch, say: "The scale seethes, and slides off like wet cake.", open: furred hatch, else: Only something sour has ever marked that scale.}
        cut, dig, break: {if: not open furred hatch, say: You chip your way round it. It takes ten ringing minutes., time: 10 minutes, noise: true, open: furred hatch}
    before: {text: "The hatch $there is furred shut, like the inside of a kettle."}
    fact: the cleaners shifted the scale on the furred hatch with vinegar, and kept a jug $where
    hints: [Acid would eat the scale on the hatch., There is vinegar $where., Pour the vinegar on the hatch.]
secrets:
  - sign:
      text: Every wall here is running with wet, but for a tall dry patch on the $way one.
      features: {"dry patch, tall patch": It is warmer than the rest and has square corners. Marble does not behave like that.}
    exit: {text: "It is painted cedar, hung so that the servants could come and go unseen.", acts: [touch, push, knock, rub, prod, open, pull]}
  - sign:
      text: A tiled octopus on the $way wall has nine arms.
      features: {"octopus, ninth arm, arms": "Eight are tile. The ninth is bronze, and stands out far enough to get a hand round."}
    exit: {text: "The ninth arm is a handle, and the octopus swings out with it.", acts: [pull, turn, push, touch, take, shake, lift, use]}
  - sign:
      text: A trickle of suds crosses the floor and slips under the $way wall.
      features: {"suds, trickle, bubbles": They go under briskly. There is somewhere for them to go.}
    exit: {text: "The slab lifts like a sluice, on a lead sash weight.", acts: [follow, lift, prod, touch, push, look in, blow]}
  - sign:
      text: One robe hangs on the $way wall, and its hem keeps lifting.
      features: {"robe, hem": There is no wind in here. It is being breathed on from behind.}
    exit: {text: Behind the robe is a slot that a thin attendant could use at a run., acts: [lift, take, pull, push, wear, look in, touch, remove]}
shortcuts:
  - {door: service hatch, aliases: hook, opens_from: $far, text: "It is for dirty towels, which only ever went one way. The hook is on the laundry side."}
  - {door: drain flap, aliases: flap, opens_from: $far, text: "A lead flap as tall as a man. It opens to a push from upstream, and to nothing else."}
obstacles:
  - {aliases: [flooded passage, water], swim: easy, fall: 1d3, text: A burst main has filled the passage to the chin., say: You swim a few strokes of somebody's bathwater.}
  - {aliases: [soapy ramp, ramp], climb: easy, fall: 1d4, text: The ramp is glazed with old soap., say: You take the soapy ramp on all fours.}
  - {aliases: [hot channel, channel], leap: easy, fall: 1d4, text: "A channel of boiling water crosses the way, and its plank has been cooked soft.", say: You jump the hot channel.}
  - {door: steam-warped door, force: normal, text: The steam has bent it into its frame like a barrel stave.}
traps:
  - sign:
      text: A bronze lion's head $there is ticking with heat.
      features: {"lion's head, lion": {text: There is a pipe in its mouth. The wall opposite has been scoured white., traits: [fixed, metal, hot]}}
    trap: {name: steam jet, text: The lion roars steam., found: A loose tile opens the valve., find: easy, damage: $harm, type: fire, acts: [touch, listen, look in, turn]}
  - sign:
      text: A rainbow sheen lies across the way $there.
      features: {"sheen, rainbow, skid mark": {text: A long skid mark ends at the wall., traits: [fixed, slippery]}}
    trap: {name: slick of bath oil, text: Your feet go up past your head., found: There is a dry strip along one side., find: easy, damage: $harm, type: blunt, acts: [go, jump, touch, smell, rub]}
  - sign:
      text: A whale in blue tiles $there sags in the middle, and smokes at the seams.
      features: {"blue whale, whale, seams": {text: The little pillars under it have burnt away. It gives like a pie crust., traits: [fixed]}}
    trap: {name: hollow floor, text: The whale swallows you to the hip. It is an oven down there., found: Only the whale's tail has anything under it., find: easy, damage: $harm, type: fire, acts: [prod, knock, touch, jump, go]}
  - sign:
      text: Icicles hang $there from the lip of a tilted bucket.
      features: {"icicles, tilted bucket": {text: It was the surprise at the end of the course. It has since frozen solid., traits: [fixed, cold, high]}}
    trap: {name: cold douche, text: "The bucket tips, and four gallons come down in one piece. It swings back under the drip.", found: A treadle in the floor tips the bucket., find: easy, damage: $harm, type: blunt, acts: [touch, break, look in, pull]}
tells:
  - {text: A bubble swells and bursts $hiding., noun: bubble, acts: [prod, touch, look in, take, lift, break], found: You feel about where the bubble was.}
  - {text: The corner of a sponge bag pokes out $hiding., noun: sponge bag, acts: [pull, take, open, lift, touch, look in], found: "The sponge bag comes out, and falls to bits round what it held."}
  - {text: A plug chain dangles $hiding., noun: plug chain, acts: [pull, take, lift, follow, touch], found: There is no plug on the end of the chain. There is something better.}
  - {text: A crack has been stopped with pink soap $hiding., noun: pink soap, acts: [dig, rub, take, pull, prod, cut, touch, break], found: You thumb out the soap.}
  - {text: One blue tile is set among the white $hiding., noun: blue tile, acts: [push, lift, pull, take, turn, knock, touch, prod], found: The blue tile tips up on a bather's private hole.}
  - {text: A knotted flannel is wedged $hiding., noun: flannel, acts: [pull, take, untie, open, lift, touch, squeeze], found: The flannel is as stiff as a crust. You crack it open.}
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
  - text: A shelf is marked FOR THOSE TAKEN FAINT.
    features: {"shelf": {text: "It is at the height of someone lying on the floor.", traits: [fixed]}}
    items: antidote
  - text: A plumber's mat is spread under a dripping joint.
    features: {"plumber's mat, joint": {text: He has gone for a part., traits: [fixed, soft]}}
    items: 2 iron spikes
coffers:
  - text: A bronze locker is marked VALUABLES AT OWNER'S RISK.
    features: {bronze locker: {text: The owner had the key round his wrist., read: VALUABLES AT OWNER'S RISK., pick: normal, force: normal, traits: [fixed, metal, hard]}}
  - text: A laundry basket has been pushed behind a pillar.
    features: {"laundry basket, hamper": {text: "Wicker, with a lid. It is heavier than laundry.", closed: true, traits: [heavy, flammable]}}
  - text: A lead pipe ends in a grease trap with a lid.
    features: {"grease trap, lid": {text: Whatever slipped off a bather ended up in here. The lid is gummed down., force: easy, traits: [fixed, metal, foul]}}
  - text: A copper towel warmer stands by the wall, whistling faintly.
    features:
      towel warmer, copper, warmer:
        text: A good place to leave things that nobody else should touch. Its lid is trembling.
        closed: true
        trap: {name: head of steam, text: The lid jumps off on four centuries of steam., found: A little valve would let the steam off first., find: easy, damage: $harm, type: fire, half: true, acts: [listen, touch, turn]}
    sign: {"little valve, whistle": It is screwed right down and screaming through its teeth.}
treasures:
  - amber soap dish, dish: {slots: 0, text: There is a wasp in it that has never been so clean.}
  - ivory back scratcher, scratcher: It ends in a tiny hand with a tiny ring on.
  - gold strigil, scraper: {slots: 0, text: For scraping oil off somebody important.}
  - crystal scent bottle, bottle: {slots: 0, text: One drop is left. It smells like being forgiven.}
  - silver tap: {text: "It is a swan, and you wring its neck for hot.", traits: [small, hard, metal, shiny]}
  - cameo ring: {slots: 0, text: It slipped off a soapy finger., traits: [small, shiny, wearable]}
  - bronze nymph, statuette: {slots: 2, text: She has been surprised while bathing and is making the most of it.}
  - pearl bathing cap, cap: It would sink anyone who wore it.
entrances:
  Portico:
    text: Ferns as soft as felt grow between the columns, where warm air meets the daylight. A mosaic on the step shows a pair of sandals.
    defines: {conditions: {fern-shod: {text: Quiet on tiles., skills: {stealth: 2}}}}
    features:
      sandals, step, mosaic: {text: "They are picked out in black tiles and point inward, over a line of lettering.", read: HAVE A NICE WASH., traits: [fixed, stone]}
      ferns, fronds:
        text: [Chest high and dripping. They think that they are in the south., {if: not $here ferned, text: "Tied round your boots, a few fronds would be as quiet as slippers."}]
        on:
          take, cut, harvest, tie, wear, use, pull, pick: {if: not $here ferned, set: $here ferned, say: You spend three minutes shoeing everybody in fern. It will last until it dries., time: 3 minutes, grant: {condition: fern-shod, for: 1 hour}, who: party, else: Only the prickly ones are left.}
      columns, pillars: Six of them, fluted, and green on the inner side.
      daylight, outside: {text: It comes in between the columns. That is the way home., traits: intangible}
  Steaming Cleft:
    text: The hillside has cracked open on a tiled hall. Snow or shine, the grass round the gap is green. Beside a turnstile, a speaking pipe marked ENQUIRIES is muttering.
    features:
      turnstile, post, counter:
        text: Bronze, with a counter on the post. There is room to walk round it.
        read: The counter stands at four million and some.
        traits: [fixed, metal, moving]
        on:
          turn, push, use, enter: It clicks you in. Nobody seems ever to have been clicked out.
      speaking pipe, enquiries, muttering:
        text: [{if: $here enquired, text: It has gone back to the weather., else: "All the gossip of the baths is still going round in the plumbing. You could listen, but it comes with steam."}]
        read: ENQUIRIES.
        on:
          listen, talk, ask, use, knock, shout:
            - {if: not $here enquired, set: $here enquired, say: "You put an ear to it. Between two divorces you learn that $rumour. Then the steam arrives.", damage: {dice: 1, type: fire}, know: $rumour_spot, clue: "The gossip in the pipes is that $rumour."}
            - It is only who was seen with whom.
      gap, cleft, crack, hillside, daylight: It is a cart's width, with open hillside beyond. That is the way home.
      grass: {text: "Lush and warm, and cropped short by sheep who know a good thing.", traits: [loose, heap, soft]}
      tiled hall, tiles: {text: "White and blue, and built for a long queue.", traits: [fixed, stone]}
outer:
  Undressing Room:
    text: Niches for clothes run round the walls, each under a different painted fish. Most still have a folded tunic in them, and one has a reminder scratched under it.
    hiding: under a tunic
    leads: [Foot Bath, Oil Room]
    features:
      niches, tunic, tunics, clothes: The tunics are plain linen, and brown along the folds. Nobody came back to get dressed.
      painted fish, paintings: {text: "A mullet, an eel and a turbot stand out from the plaster, like buttons.", traits: [fixed, stone], on: {"push, touch, use": "Which: the mullet, the eel or the turbot?"}}
      reminder, scratches: {text: Somebody could never remember his fish., read: MY DROPS ARE BEHIND THE ONE THAT LOOKS SAT ON., traits: [fixed]}
      mullet, eel: {text: "The mullet is plump and the eel is round. Either could be pressed.", on: {"push, touch, use, open, turn, pull": {say: "It is somebody else's, and has a pin in it to say so.", damage: 1}}}
      turbot, flat fish:
        text: It is as flat as a plate, with both eyes on one side. It could be pressed.
        on: {"push, touch, use, open, turn, pull, search": {if: not $here opened, set: $here opened, say: The turbot hinges down on a little shelf., give: antidote, else: The shelf is bare.}}
  Foot Bath:
    text: A shallow trough crosses the room, too wide to jump. Tiny fish hurry over to see your boots.
    hiding: in the overflow
    features:
      shallow trough, overflow, water:
        text: Ankle deep and blood warm, with an overflow at one end. Five minutes' paddle would do wonders for a cut.
        on:
          swim, enter, stand, sit, go, soak, use, rub, put, touch: {if: not $here paddled, set: $here paddled, say: You paddle for five minutes. The fish close in and tidy every graze., time: 5 minutes, heal: 1d4, else: The fish are lying on the bottom with their fins on their stomachs.}
          jump: You land two thirds of the way over. The fish are delighted.
      feet, foot, boots, toes:
        text: They have come a long way, and the fish know it.
        on:
          put, soak, rub, swim, use: {if: not $here paddled, set: $here paddled, say: You dangle your feet for five minutes. The fish work upward and tidy every graze., time: 5 minutes, heal: 1d4, else: The fish could not face another toe.}
          remove, take: You stand with your boots in your hand. It only remains to paddle.
      tiny fish:
        text: They lived on corns, and times are hard.
        on:
          touch: They nibble you all over the knuckles. It tickles, and the hand comes out very smooth.
          take, eat: They go through your fingers, tidying the nails on the way.
    on:
      any: {with: [feet, foot, toes], if: not $here paddled and not fighting and not doing examine, set: $here paddled, say: You dangle your feet for five minutes. The fish work upward and tidy every graze., time: 5 minutes, heal: 1d4}
      swim: {if: not $here paddled and not fighting, set: $here paddled, say: You paddle for five minutes. The fish close in and tidy every graze., time: 5 minutes, heal: 1d4}
  Oil Room:
    text: Jars as tall as a man are sunk in the floor. A trough holds what was scraped off the famous, to be sold by the spoon.
    hiding: behind the tallest jar
    smell: Rancid roses.
    defines: {items: {"quince oil": {like: oil flask, article: some, text: "It would floor a wrestler if poured, and burn him if lit."}}}
    leads: Wrestling Court
    features:
      jars, jar, oil:
        text: [{if: $here oiled, text: "Rose, quince and plain, and all wiped dry.", else: "Rose, quince and plain. The dregs would fill one flask, to spill under a foe or set alight."}]
        traits: [fixed, hollow, vessel]
        on: {"use, smear, rub, take, fill, pour, touch, enter, put": {if: not $here oiled, set: $here oiled, say: You hang head down in a jar for three minutes and come up smelling like a dead duchess., time: 3 minutes, give: quince oil, else: You have had the last of it.}}
      trough, scrapings: {text: "Oil, sweat and sand, off the best people. It has set like toffee.", traits: [fixed, stone, sticky, foul]}
      spoon:
        text: Bronze, and standing upright in the trough.
        on: {"take, pull, use": "It comes up an inch on a long grey string, and is drawn back."}
  Wrestling Court:
    text: A pit of sand is ringed by stone benches. Lead weights lie about, in sizes from Senator to Hero.
    hiding: in the sand
    defines: {items: {"Centurion weight": {like: mace, damage: 1d8, slots: 2, properties: thrown, range: [close, near], text: "A lead dumb-bell. It can be swung or thrown, and ends most bouts."}}}
    distance: far
    features:
      sand, pit, print: It is a foot deep, and holds the print of a whole man, face down.
      stone benches, seats: {text: Three tiers. The front one is chipped where people landed., traits: [fixed, stone, climbable]}
      lead weights, dumb-bells, senator weight:
        text: Dumb-bells, from the size of a bun upward. The Centurion would make a weapon, for anyone who can lift it without putting their back out.
        traits: [loose, heap, hard, metal]
        on:
          lift, use, wave, play, take, wield:
            if: not $here lifted
            set: $here lifted
            check:
              attribute: str
              success: {say: You work up from Senator to Centurion. It seems a pity to put him down., give: Centurion weight}
              failure: {say: Something goes twang at Magistrate., damage: 1}
            else: Once is training. Twice is showing off.
      hero, hero weight:
        text: It is the size of a calf, with its name on the side. It rings when you tap it.
        read: HERO.
        on:
          lift, use, throw: It goes over your head with one hand. It weighs about as much as a hat.
          take: The Hero is as light as a hat and as easy to pack as a calf. The other lead weights would carry.
          open, break, shake: It dents. There was only ever air in it.
  Snack Counter:
    text: Round holes in a marble counter once held pots, and one is still there. The bill of fare is painted behind it, over a drift of oyster shells.
    hiding: under the oyster shells
    cover: the counter
    features:
      oyster shells, drift: Waist deep at the back, and every one sucked clean.
      marble counter, holes: {text: Each hole has a ring of black gravy., traits: [fixed, stone, climbable]}
      last pot, pot, wax, dormice:
        text: [{if: $here emptied, text: It is in pieces., else: "It is sealed with wax and cemented into its hole. Honey keeps for ever, and so does what is in it. You would have to smash it."}]
        on: {"look in": {if: not $here emptied, say: The wax is in the way. It would have to be smashed., else: Crocks and a smear of honey.}, "open, break, take, force, eat, cut, attack, search": {if: not $here emptied, set: $here emptied, say: "The crash goes all round the baths. The dormice are in honey, and look asleep.", give: ration, noise: true, else: Only crocks are left.}}
      bill of fare, menu: {text: With pictures., read: Dormice. Stuffed dormice. Dormouse surprise., traits: [fixed]}
  Plucking Parlour:
    text: [A couch with handles stands by a tray. The door has been padded., {if: not $here plucked, text: "Tweezers are laid out in order of size, up to a yard."}]
    hiding: under the couch
    defines: {items: {"great tweezers": {like: crowbar, article: some, text: "They would pluck a door off its hinges, as a crowbar does."}}}
    features:
      couch, handles: Leather, on short legs. The handles were for the customer, and they are bent.
      padding, padded door: {text: "Horsehair, a foot thick. The noise was thought to be putting off the diners.", traits: [fixed, soft, flammable]}
      tweezers, long pair:
        if: not $here plucked
        text: Most have rusted shut. One pair is as long as your arm, and would do for a crowbar.
        on:
          take, wield, pull, lift: {set: $here plucked, say: You take the long pair and leave the rust., give: great tweezers}
          use: You try one nostril. The padding is explained.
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
        text: ["A grid, with pebbles for men.", {if: not $here played, text: "White has been thinking for four hundred years. With five minutes you might play the move."}]
        traits: [fixed, stone]
        on:
          play, push, use, take, turn:
            if: not $here played
            set: $here played
            time: 5 minutes
            check:
              attribute: int
              success: {say: "You give up two pebbles and take nine. The seat opposite sighs, and flushes.", xp: 1}
              failure: {say: You move a white pebble and see why nobody had. A black one hops over six of yours by itself.}
            else: The game is over.
middle:
  Warm Room:
    text: The air is exactly as warm as you are, so that you lose track of your edges. Stone couches are hollowed to fit.
    hiding: behind a couch
    leads: [Hot Room, Cold Plunge]
    features:
      stone couches, couch:
        text: Several are occupied by long heaps of dust. Ten minutes lying on a free one would be as good as a night's sleep, if you got up again.
        traits: [fixed, stone, climbable]
        on: {"sit, rest, use, enter, climb": {if: not $here dozed, set: $here dozed, say: You all lie down. Ten minutes go by like one breath. It takes a real effort to stand., time: 10 minutes, heal: 1d3, who: party, else: You look at the heaps of dust. They had a second go.}}
      dust, heaps: {text: Each has its hands behind its head., traits: [loose, heap, gritty]}
  Hot Room:
    text: ["Steam hides everything above the waist. Wooden clogs stand about the floor in pairs, where people were.", {if: not $here fetched, text: A jewel winks out on the hottest tiles.}]
    hiding: in the toe of a clog
    distance: close
    leads: [Hypocaust, Cold Plunge]
    features:
      wooden clogs, clog, shoes:
        text: Thick soled, for the hot floor. They all point toward the way out.
        on: {"wear, use, stand, enter, take": {set: $here clogged, say: "You step into a pair, boots and all. They will do as far as the door."}}
      steam: {text: [It comes up round the edges of the floor., {if: not $here fetched, text: "Crouching, you see a jewel winking under it, far out on the hottest tiles."}], traits: [intangible, hot]}
      winking jewel, jewel:
        if: not $here fetched
        text: It fell out of an earring. The tiles between would fry an egg, and nobody crossed them in ordinary soles.
        on:
          take, approach, touch, tie, prod, use:
            - {if: $here clogged, set: $here fetched, say: You clop out and back like a cart horse., give: gem}
            - {set: $here fetched, say: You get there and back. Your boots are smoking., give: gem, damage: {dice: $harm, type: fire}}
  Cold Plunge:
    text: A round pool lies as still as a lens, with a skin of ice. The mosaic at the bottom shows a man screaming.
    hiding: under the top step of the pool
    defines: {conditions: {braced up: {text: Tingling all over., saves: 2, checks: 1}}}
    features:
      round pool, step, steps, water:
        text: Three steps go down into it, and it is over your head in the middle. It is very pure. A plunge would hurt, and wake you up for an hour.
        water: true
        on: {"swim, jump, enter, use": {if: not $here plunged, set: $here plunged, say: You now understand the mosaic. You have never been so awake., damage: {dice: 1, type: cold}, grant: {condition: braced up, for: 1 hour}, else: Your legs decline.}}
      ice:
        text: As thin as a fingernail, and quite clear.
        traits: [fixed, cold, fragile]
        on:
          break, prod, knock, touch, take: It tinkles apart, and begins at once to knit.
          stand: It would not bear a wren.
      screaming man, mosaic: {text: He is in up to the waist. There is a label over his head., read: HEALTH., traits: [fixed, stone]}
  Mud Room:
    text: Six tubs of grey mud plop to themselves. A pair of cucumber slices floats on the nearest, and a grey hand sticks out of it, palm up.
    hiding: behind the end tub
    sound: Slow, thick bubbles.
    features:
      tubs, tub, mud:
        text: Each is the length of a man and full to the brim. The mud is warm, and you cannot see into it.
        traits: [fixed, vessel, sticky, staining]
        on: {"enter, sit, swim": You lower a foot. It meets a knee. You take it out again.}
      grey hand, hand, palm:
        text: [{if: $here fed, text: It is giving you a thumbs up., else: "It points at where a mouth would be, and opens again. Its other fist, just under the mud, is shut round a bottle. It would trade for a ration."}]
        on:
          give, put, throw, drop, bribe:
            - {if: $here fed, say: It waves the offer away. It is watching its figure.}
            - {with: ration, remove: ration, set: $here fed, say: "The ration goes under. There is slow chewing, and the other hand comes up.", give: $healing}
            - It feels the thing all over and hands it back. It wants a ration.
          shake, touch, pull, take: It shakes hands limply, and goes back to waiting for lunch.
      cucumber slices, cucumbers:
        text: They are the right distance apart.
        on: {"take, lift, eat, touch": "You lift one, look at what is under it, and put it back exactly as it was."}
  Hall of Cures:
    text: Crutches hang from the walls in hundreds, among clay models of the parts that got better. A small door at the back is marked Others.
    hiding: behind the crutches
    defines: {items: {"giant's crutch": {like: staff, properties: pole, text: "Nine feet of olive wood, to prod a floor or a foe."}}}
    features:
      crutches, crutch:
        text: Ash and olive, in all sizes. One was made for a giant, and would do for testing floors.
        on: {"take, pull, use, wield": {if: not $here crutched, set: $here crutched, say: You unhook the giant's., give: giant's crutch, else: The rest are all worm.}}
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
        text: Two stone rollers and a handle. There is a sleeve in it. Five minutes' turning would wring the soundest towels into a rope.
        on: {"turn, use, put, make, squeeze": {if: not $here wrung, set: $here wrung, say: "You feed in towel after towel, knotted, and they come out as hard as cable.", time: 5 minutes, give: rope, else: The towels that are left would not hold a cat.}}
      sleeve:
        text: Very flat. You are glad to find that it stops at the shoulder.
        on: {"take, pull": The mangle has had it for a long time and means to keep it.}
  Great Bath:
    text: Green water fills a pool that a ship could turn in, and a wooden duck is crossing it. Statues of emperors stand round the edge, each with a tide mark.
    hiding: behind the fattest emperor
    distance: far
    features:
      statues, emperors, tide mark, heads:
        text: One body, twelve times over, with a green line round the knees. The heads unscrew, to save expense.
        on: {turn: The head squeaks round. There is an older emperor on the back.}
      green water, pool, bath: {text: "Warm, chest deep and too thick to see through.", traits: [fixed, liquid, deep]}
      wooden duck:
        text: [Most of its paint has gone., {if: $here ducked, text: It rides higher now., else: "It rides low, and chinks. You could wade out and catch it, but no flame would come back alight."}]
        on:
          take, touch, swim, follow, approach, tie: {if: not $here ducked, set: $here ducked, say: "The bottom drops away, and you come up under the duck. It is a money box. You shake it out and let it go.", douse: true, give: 1d6 gp, else: It alters course by just enough.}
inner:
  Hypocaust:
    text: You stoop through a forest of little brick pillars, under the floors of the rich. Children have drawn a plan in the soot.
    hiding: behind a loose brick
    cover: the pillars
    leads: Furnace Room
    features:
      brick pillars, brick, bricks, forest: {text: "They come up to your chest, and are too hot to lean on.", traits: [fixed, stone, hot]}
      soot, plan, map:
        text: [{if: $here traced, text: Your knees have rubbed most of it out., else: "It is the whole baths, seen from below, and it goes on round a dozen pillars. Following it would take five minutes on hot bricks."}]
        on:
          read, follow, use, search, touch, rub, take: {if: not $here traced, set: $here traced, say: "You crawl after it to a cross and a rude word. The sweeps knew that $rumour.", time: 5 minutes, know: $rumour_spot, clue: "The sweeps knew that $rumour.", else: The rest is horses.}
      hands, prints, horse: {text: The children who swept the flues signed with their hands. One of them drew a horse., traits: [fixed]}
  Furnace Room:
    text: Three furnaces stand cold, with their doors open and show logs laid in them. The pipes above them are scalding anyway.
    hiding: in the ash pit
    leads: Valve Gallery
    features:
      furnaces, ash pit, furnace doors: {text: "The insides have never been blackened, and the ash in the pit was bought in. They were only ever for show.", traits: [fixed, stone, hollow]}
      show logs, logs, log, wood:
        text: [{if: $here split, text: The rest are plaster., else: "Painted plaster, but for one of real pitch pine, at the back against the pipes. It would burn like a torch. Reaching it will hurt."}]
        on: {"take, pull, touch, light, burn, cut, use": {if: not $here split, set: $here split, say: "You get it out, and leave some forearm on the pipe.", damage: {dice: 1, type: fire}, give: torch end, else: Plaster does not burn.}}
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
        text: [They are all alike., {if: not $here flushed, text: "One pipe rattles, as if it had swallowed something. A clear head might turn the right wheel to flush it."}]
        traits: [fixed, metal, moving]
        on:
          turn, use, open, close:
            if: not $here flushed
            set: $here flushed
            check:
              attribute: int
              success: {say: "Third from the left. The pipe clears its throat, and spits at your feet.", give: gem}
              failure: {say: "The rattle goes away for good, and the joint by your ear lets go.", damage: {dice: 1d3, type: fire}}
            else: Far away, something gargles and a duck quacks.
      labels: {text: "There is a clean square by each wheel, where one used to be.", read: Not a letter is left., traits: [fixed]}
  Curse Drain:
    text: ["Little rolls of lead have collected in a sump, where people threw them for the spring to read. There are tons.", {if: not $here cursed, text: One blank sheet hangs on a nail.}]
    defines:
      conditions: {ill-wished: {text: "The spring has heard about them: -2 to attacks and AC.", attacks: -2, ac: -2}}
      items:
        lead curse:
          slots: 0
          text: It is made out to Whoever Is Next. Read or thrown in a fight, it falls on every foe for four rounds.
          on:
            read, throw, use, cast:
              - {if: fighting, say: The lead runs out between your fingers. Every drain in the place mutters their names., remove: lead curse, do: {who: foes, grant: {condition: ill-wished, for: 4 rounds}}}
              - It says Whoever Is Next. Keep it for a fight.
    hiding: under the lead rolls
    features:
      lead rolls, sump, curses:
        text: Each is the size of a finger, and they fill the sump to the brim. You unroll one.
        read: May whoever took my gloves lose his mind and both his eyes.
        traits: [loose, small, heap, metal]
        on: {"fold, open": "The next one says, The same to whoever says that I took his gloves."}
      blank sheet, sheet, nail:
        if: not $here cursed
        text: You could write a curse on it against your enemies. The spring only reads blood.
        on: {"write, use, take, curse, throw": {set: $here cursed, say: "You prick a thumb, put Whoever Is Next, and roll it up until he comes.", damage: 1, give: lead curse}}
    on:
      write, curse: {if: not $here cursed, set: $here cursed, say: "You prick a thumb, put Whoever Is Next on the blank sheet, and roll it up until he comes.", damage: 1, give: lead curse}
  Dripping Grotto:
    text: The spring has turned everything hung here to stone. There are stone hats, stone boots and a stone <dog on a lead|birthday cake>.
    hiding: inside a stone hat
    defines: {conditions: {crusted: {text: In a thin stone shell., ac: 2, skills: {stealth: -4}}}}
    features:
      stone hats: They hang on stone strings, and every feather is perfect. It takes about three months.
      stone boots: {text: "Solid to the ankle, and of no further use to a foot.", traits: [loose, heap, hard, stone]}
      stone offering, dog, cake: {text: "Stone all through, and grown to the floor. You hope that it was only a model to begin with.", traits: [fixed, stone]}
      spring, drips, water:
        text: It drips from the whole roof, as white as milk. Stand under it for five minutes and you would have a shell, and creak.
        traits: [fixed, liquid]
        on:
          drink, taste: It tastes of chalk. Your teeth feel larger.
          stand, enter, swim, use, soak, wait, sit, touch: {if: not $here crusted, set: $here crusted, say: You stand and drip until your coat rings., time: 5 minutes, grant: {condition: crusted, for: 1 hour}, else: Any more and you would be one of the hats.}
hidden:
  Private Bath:
    text: One small tub of purple stone stands behind a screen. A fleet of toy galleys is drawn up on the rim.
    features:
      tub, bath, rim:
        text: Porphyry, dry, and just big enough for one man and a navy.
        traits: [fixed, stone, hollow, vessel]
        on: {"enter, sit, swim": From here you command the whole fleet.}
      screen: Three leaves of cedar, painted with a sea battle.
      toy galleys, fleet, boats, ships, toys:
        text: [Painted wood. The enemy's have holes ready drilled., {if: not $here fought, text: They have waited a long time for someone to play one fair battle.}]
        on: {"play, use, push, take, attack": {if: not $here fought, set: $here fought, say: You stop the holes with your fingers and let the enemy win. It takes five minutes. Very small cheering comes from the screen., time: 5 minutes, xp: 1, else: Peace has been signed.}}
  Cloak Thief's Den:
    text: Peepholes look out on three rooms. A hooked pole leans by a mountain of single sandals.
    features:
      peepholes, holes:
        text: Lime has narrowed them to pinpricks. Through each you can see a coat peg and a little steam.
        traits: [fixed]
        on: {use: "You put an eye to each in turn, and see three coat pegs."}
      hooked pole, hook: Eight feet of cane, with felt round the hook so that it would not click.
      sandals, mountain:
        text: [All left feet. The thief did it for spite as much as gain., {if: not $here sorted, text: Five minutes' digging might turn up a right one.}]
        on: {"dig, search, take, climb, push": {if: not $here sorted, set: $here sorted, say: "The only right sandal is at the very bottom, with his savings in the toe.", time: 5 minutes, give: 2d4 gp, else: "Left, left, left."}}
stories: [cure, towel, salamander, comb]
