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
  features: {"marble steps, stairs, handrope": A small sign asks you not to run.}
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
      features: {"lion's head, lion": The wall opposite has been scoured white.}
    trap: {name: steam jet, text: The lion roars steam., found: A loose tile opens the valve., find: easy, damage: $harm, type: fire, acts: [touch, listen, look in, turn]}
  - sign:
      text: The floor $there has a rainbow sheen.
      features: {"sheen, rainbow": A long skid mark ends at the wall.}
    trap: {name: slick of bath oil, text: Your feet go up past your head., found: There is a dry strip along one side., find: easy, damage: $harm, type: blunt, acts: [go, jump, touch, smell, rub]}
supplies:
  - text: A lamp boy's tray has been set down on a dry ledge.
    features: {"tray, ledge": His footprints go up the wall a little way.}
    items: [2 torches, oil flask]
  - text: Some later visitor has left a picnic here, and one boot.
    features: {"picnic, boot": They had just got the cloth straight.}
    items: [2 torches, 2 rations]
coffers:
  - text: A bronze locker is marked VALUABLES AT OWNER'S RISK.
    features: {bronze locker: {text: The owner had the key round his wrist., pick: normal, force: normal}}
  - text: A laundry basket has been pushed behind a pillar.
    features: {"laundry basket, pillar": {text: It is heavier than laundry., closed: true}}
treasures:
  - gold strigil, scraper: {slots: 0, text: For scraping oil off somebody important.}
  - crystal scent bottle, bottle: {slots: 0, text: One drop is left. It smells like being forgiven.}
  - silver tap: It is a swan, and you wring its neck for hot.
  - cameo ring: {slots: 0, text: It slipped off a soapy finger.}
  - bronze nymph, statuette: {slots: 2, text: She has been surprised while bathing and is making the most of it.}
  - pearl bathing cap, cap: It would sink anyone who wore it.
entrances:
  Portico:
    text: Ferns grow between the columns, where warm air meets the daylight. A mosaic on the step shows a pair of sandals.
    features:
      sandals, step: {text: They point inward., read: HAVE A NICE WASH.}
      ferns, columns, daylight: The way home.
  Steaming Cleft:
    text: The hillside has cracked open on a tiled hall. Snow or shine, the grass round the gap is green, and a turnstile blocks half of it.
    features:
      turnstile: It clicks you in as number four million and six.
      gap, grass, hillside, daylight: The way home.
outer:
  Undressing Room:
    text: Niches for clothes run round the walls, each under a different painted fish. Most still have a folded tunic in them.
    hiding: under a tunic
    leads: [Foot Bath, Oil Room]
    features:
      niches, tunic, clothes: Nobody came back to get dressed.
      painted fish: {text: They were easier to remember than numbers., traits: fixed}
  Foot Bath:
    text: A shallow trough crosses the room, too wide to jump. Tiny fish hurry over to see your boots.
    hiding: in the overflow
    features:
      shallow trough, overflow, water: Blood warm.
      tiny fish: They lived on corns, and times are hard.
  Oil Room:
    text: Jars as tall as a man are sunk in the floor. A trough holds what was scraped off the famous, to be sold by the spoon.
    hiding: behind the tallest jar
    smell: Rancid roses.
    leads: Wrestling Court
    features:
      jars, jar: Rose, quince and plain.
      trough, spoon: It has set like toffee.
  Wrestling Court:
    text: A pit of sand is ringed by stone benches. Lead weights lie about, in sizes from Senator to Hero.
    hiding: in the sand
    distance: far
    features:
      sand, pit, benches: It holds the print of a whole man, face down.
      lead weights: The Hero is hollow.
  Snack Counter:
    text: Round holes in a marble counter once held pots. The bill of fare is painted behind it, over a drift of oyster shells.
    hiding: under the oyster shells
    cover: the counter
    features:
      oyster shells, drift, counter, holes: Waist deep at the back.
      bill of fare: {text: With pictures., read: Dormice. Stuffed dormice. Dormouse surprise.}
  Plucking Parlour:
    text: A couch with handles stands by a tray of tweezers. The door has been padded.
    hiding: under the couch
    features:
      couch, handles: The handles are bent.
      padding, padded door: It was thought to be putting off the diners.
      tweezers, tray: One pair is as long as your arm.
  Long Latrine:
    text: Twenty marble seats face each other sociably over a running gutter. A board game is scratched between two of them.
    hiding: under the end seat
    features:
      marble seats, seat, gutter: {text: The one nearest the inflow was reserved., traits: [fixed, stone, climbable]}
      board game: It seems to have gone on for years.
middle:
  Warm Room:
    text: The air is exactly as warm as you are, so that you lose track of your edges. Stone couches are hollowed to fit.
    hiding: behind a couch
    leads: [Hot Room, Cold Plunge]
    features:
      stone couches, couch: {text: Several are occupied by long heaps of dust., on: {sit: It takes a real effort to get up again.}}
  Hot Room:
    text: Steam hides everything above the waist. Wooden clogs stand about the floor in pairs, where people were.
    hiding: in the toe of a clog
    distance: close
    leads: [Hypocaust, Cold Plunge]
    features:
      wooden clogs, clog: They all point toward the way out.
  Cold Plunge:
    text: A round pool lies as still as a lens, with a skin of ice. The mosaic at the bottom shows a man screaming.
    hiding: under the top step of the pool
    features:
      round pool, step, ice, water: {text: It is very pure., water: true, on: {swim: You now understand the mosaic.}}
      screaming man: He is labelled Health.
  Mud Room:
    text: Six tubs of grey mud plop to themselves. A pair of cucumber slices floats on <each|the nearest>.
    hiding: behind the end tub
    sound: Slow, thick bubbles.
    features:
      tubs, tub, mud: You decide against stirring.
      cucumber slices: They are the right distance apart.
  Hall of Cures:
    text: Crutches hang from the walls in hundreds, among clay models of the parts that got better. A small door at the back is marked Others.
    hiding: behind the crutches
    features:
      crutches, clay models, parts: Mostly feet and ears.
      small door: It is a chute.
  Towel Store:
    text: Towels are stacked in cliffs, and have grown a thick green nap. A mangle stands in the clearing.
    hiding: between two towels
    cover: the towels
    features:
      towels, cliffs, nap: Each is woven with the words STOLEN FROM THE BATHS.
      mangle: There is a sleeve in it.
  Great Bath:
    text: Green water fills a pool that a ship could turn in. Statues of emperors stand round the edge, each with a tide mark.
    hiding: behind the fattest emperor
    distance: far
    features:
      statues, emperors, tide mark: The heads unscrew, to save expense.
      green water, pool: A wooden duck is making its way slowly across.
inner:
  Hypocaust:
    text: You stoop through a forest of little brick pillars, under the floors of the rich. The soot is printed with children's hands.
    hiding: behind a loose brick
    cover: the pillars
    leads: Furnace Room
    features:
      brick pillars, brick, forest: {text: Too hot to lean on., traits: [fixed, stone, hot]}
      soot, hands, prints: One of them drew a horse.
  Furnace Room:
    text: Three furnaces stand cold, with their doors open. The pipes above them are scalding anyway.
    hiding: in the ash pit
    leads: Valve Gallery
    features:
      furnaces, ash pit: They were only ever for show.
      pipes: They come up from below, and flinch when touched.
  Valve Gallery:
    text: Lead pipes knot together like a dish of eels, with a bronze wheel at every crossing. All the labels have steamed off.
    hiding: behind the pipes
    features:
      lead pipes, labels: They mutter.
      bronze wheel, valve: {text: It would turn., on: {turn: "Far away, something gargles and a duck quacks."}}
  Curse Drain:
    text: Little rolls of lead have collected in a sump, where people threw them for the spring to read. There are tons.
    hiding: under the lead rolls
    features:
      lead rolls, sump, curses: {text: You unroll one., read: May whoever took my gloves lose his mind and both his eyes.}
  Dripping Grotto:
    text: The spring has turned everything hung here to stone. There are stone hats, stone boots and a stone <dog on a lead|birthday cake>.
    hiding: inside a stone hat
    features:
      stone hats, boots, dog, cake, spring: It takes about three months.
hidden:
  Private Bath:
    text: One small tub of purple stone stands behind a screen. A fleet of toy galleys is drawn up on the rim.
    features: {"tub, screen, toy galleys, fleet, rim": The emperor won every time.}
  Cloak Thief's Den:
    text: Peepholes look out on three rooms. A hooked pole leans by a mountain of single sandals.
    features: {"peepholes, hooked pole, sandals, mountain": The thief did it for spite as much as gain.}
stories:
  - title: <The Scalding of|Hot Water at|The Temper of> $spa
    words:
      warden: the Lady of the Spring
      epilogue: By evening the river below $spa is cool, and somebody is singing in it.
    intro: The spring at $spa was a goddess, and for three hundred years she kept the water pleasant. Then a bather stole her comb. It took about a minute, and nobody got out.
    history: a bather stole the comb from the spring's own shrine, and she boiled the whole establishment
    fact: the Lady of the Spring would cool down at once if she were given her comb
    relic: {"gilt gorgon mask, mask": "The spring used to come out of its mouth."}
    keepsake: {"boxwood comb": {slots: 0, text: A cheap little comb. A shepherd gave it to her before there were any baths.}}
    mentions: [comb]
    warden:
      Lady of the Spring, lady, goddess:
        text: A woman of boiling water, with three centuries of tangles in her hair.
        lore: It is all about a comb.
        tags: [fearless, person]
        blow: {name: scalding slap, type: fire}
        meet: '"Do not LOOK at me," she shrieks, with both hands to her hair.'
        peace: She turns her back and begins on the ends. The steam thins, and she and her household sink away down the spring.
    omen:
      text: There is a noise like a kettle $there.
      features: {"noise, kettle": There are words in it. Rest before you go on.}
    sanctum:
      Sacred Spring:
        text: Water heaves up through a ring of rough stones, far older than the marble. A dressing table has been carved beside it, with a mirror turned to the wall.
        features:
          ring, rough stones, water, spring: It is at a rolling boil.
          dressing table, turned mirror: There is a place for everything, and one place is empty.
    records:
      - text: The house rules are cut on a slab.
        features: {"house rules, slab": {text: The last is cut deepest., read: No diving. No poetry. Do not touch the Lady's things.}}
        clue: Nobody was to touch the things of the Lady of the Spring.
      - text: A wax postcard lies here, half melted.
        features: {wax postcard: {text: It was never sent., read: Having a lovely time. Got you a comb from the shrine and have tucked it away till I leave. Water getting rather warm.}}
        clue: A bather stole the Lady's comb and hid it in the baths.
      - text: A priest's stone tablet is propped here.
        features: {stone tablet: {text: He was cutting it in a hurry., read: We have offered her gold and an ox. She wants the comb. Just give her the}}
        clue: Giving the Lady her comb would calm her.
  - title: <The Last Bather of|Closing Time at|The Long Soak at> $spa
    words:
      warden: Senator <Gallus|Pulcher|Crassipes>
      epilogue: Deep under $spa a plug comes out, and the gurgle goes on until morning.
    intro: $Warden got into the bath at $spa on the day the empire fell, and said that he would get out when he was brought his towel. The staff were not allowed to close while he was in. They have not closed.
    history: $warden will not get out of the bath without his own towel, and nobody may go home until he does
    fact: $warden is only waiting for his purple towel, and would get out if he were given it
    relic: {"golden laurel wreath": "Each leaf is engraved with something that he voted against."}
    keepsake: {"purple towel": {text: "Thick, soft, and embroidered with the initials of $warden."}}
    mentions: [towel]
    warden:
      $warden, senator:
        proper: true
        text: Four hundred years in warm water have made him very large and very wrinkled.
        lore: He will not stand up in public without his towel.
        tags: [undead, fearless, person]
        blow: {name: back brush, type: blunt}
        meet: '"That is not my towel," says the senator. "Drown them."'
        peace: He rises, wraps himself with dignity, and comes apart like a biscuit in tea. The staff go home.
    omen:
      text: A little bell is being rung $there, crossly.
      features: {"little bell, ringing": It has been rung for a very long time. Rest before you go on.}
    sanctum:
      Senator's Bath:
        text: A sunken bath of red marble takes up most of the room. Heaps of rejected towels rot round it.
        features:
          sunken bath, water: It is more of a stock by now.
          rejected towels, heaps: White, blue, and one that is very nearly purple.
    records:
      - text: A staff notice is painted here.
        features: {staff notice: {text: In red., read: Nobody goes home until the last guest is out of the water.}}
        clue: The baths cannot close until the last guest gets out.
      - text: Something is scratched at the height of a small slave.
        features: {"scratches, message": {text: Done with a pin., read: He hit me with the brush so I hid his towel. Let him stew.}}
        clue: A slave hid the senator's purple towel in the baths.
      - text: The complaints book lies open.
        features: {complaints book: {text: The last nine hundred entries are the same., read: I shall get out when I am handed MY towel. It is purple.}}
        clue: Giving $warden his towel would get him out of the bath.
  - title: <The Furnace of|The Salamander of|Too Hot at> $spa
    words:
      warden: the Salamander
      epilogue: The plume of steam that has always stood over $spa leans, and lies down.
    intro: When the spring at $spa began to cool, the management quietly bought a salamander. It was the size of a thumb. They were told to keep it damp and drowsy, and they wanted the water hotter.
    history: the management shut off the salamander's cold drip to get more heat, and it woke up and grew
    fact: the Salamander goes torpid when it is wet, and the cold sluice only needs opening
    relic: {"fire opal": The salamander coughed it up.}
    deed:
      text: A sluice in the wall is furred with frost, and its lever is tied down.
      features: {"cold sluice, lever, frost": Snow water is piled up behind it. The lever could be pulled.}
      verbs: [pull, open, untie]
      say: Cold water booms away down a pipe. Far below there is a long hiss, and then a longer snore.
      hint: Pull the lever of the cold sluice.
    warden:
      Salamander:
        text: A newt as long as a barge, too bright to look at.
        lore: Cold water puts it to sleep.
        tags: fearless
        immune: fire
        blow: {name: burning tongue, type: fire}
        meet: It smiles, as newts do, and your eyebrows go.
    omen:
      text: The marble $there has been burned to lime.
      features: {lime: It crumbles at a look. Rest before you go on.}
    sanctum:
      Firebox:
        text: The bricks here have run like toffee. A dry spout hangs over the middle of the floor, above the remains of a very small cage.
        lit: true
        features:
          bricks, spout: The spout is labelled COLD. KEEP RUNNING.
          small cage: It would have suited a cricket.
    records:
      - text: A dealer's receipt is tacked up here.
        features: {receipt: {text: Scorched., read: "One salamander. Keep the cold sluice open on it and it will stay small and sleepy."}}
        clue: The baths were heated by a salamander, kept drowsy with cold water.
      - text: An order from the manager is painted here.
        features: {"manager's order": {text: Gold letters., read: Guests complain that the hot room is only hot. Close the sluice.}}
        clue: The manager shut off the cold water.
      - text: A stoker's shovel has a message melted into it.
        features: {"shovel, message": {text: It droops., read: OPEN THE COLD}}
        clue: Opening the cold sluice would put the Salamander to sleep.
  - title: <The Full Treatment at|The Cure at|The Doctor of> $spa
    words:
      warden: the Bath Physician
      epilogue: You feel better than you have for years, and mean never to wash again.
    intro: The physician at $spa guaranteed his cure, and no patient might leave until it had worked. There was a word that stopped the treatment, given out at the desk. Then the desk clerk was taken ill.
    history: the Bath Physician treats everyone until they say the stopping word, and the clerk who gave it out was treated first
    fact: the Bath Physician must discharge anyone who says the stopping word, and it is on the old admission tokens
    relic: {"golden leech": It was presented by a grateful heir.}
    word:
      word: <satis|pomegranate|basta>
      text: A string of admission tokens hangs from a hook.
      features: {"admission tokens, string, hook": {text: Bone discs with tiny writing., read: 'Should the treatment become too beneficial, say "$word".'}}
    warden:
      Bath Physician, physician, doctor:
        text: Boiled pink and perfectly preserved. He is his own best advertisement.
        lore: He is bound by his oath to stop when he hears a certain word.
        tags: [undead, fearless, person]
        blow: {name: lancet, type: point}
        meet: '"Oh dear," he says. "All that blood. Let us get it out."'
        peace: '"Another cure!" He washes his hands, and goes on washing until there is nothing left of him or his assistants.'
    omen:
      text: A bench $there is marked PLEASE WAIT, and some have.
      features: {bench: They are in order of arrival. Rest before you go on.}
    sanctum:
      Treatment Room:
        text: A marble slab has straps at the corners and a gutter round it. Nozzles point at it from every side.
        features:
          marble slab, straps, gutter: It is warmed. He thinks of everything.
          nozzles: They are labelled with the parts that they reach.
    records:
      - text: A guarantee is carved here.
        features: {guarantee: {text: With a laurel border., read: NO PATIENT HAS EVER LEFT UNCURED.}}
        clue: Nobody leaves the physician's care uncured.
      - text: A case note lies on the floor.
        features: {case note: {text: A doctor's writing., read: Desk clerk sneezed. Have admitted him. He keeps trying to say something through the towel.}}
        clue: The clerk who gave out the stopping word became a patient.
      - text: A patient has written in the steam, and it has stayed.
        features: {"writing, message": {text: Lime has set it., read: The word is on the tokens. Say it to him. I left mine in my other tunic.}}
        clue: Saying the word on the tokens would stop the Bath Physician.
