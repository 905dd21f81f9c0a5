format: 2
title: The Wages of the Patience
blurb: A pay ship lies on the Sallow Sands, and every tide her drowned crew go back to work.
level: 2
start: strand
intro: >
  Forty years ago the galleon Patience struck on the Sallow Sands with three years' wages in her
  strongroom, and not a penny of it paid out. The sea covers her, and the sea gives her back, and on
  still nights the village can hear her pumps going. Tides are quick on this coast: an hour and a quarter
  to walk in, and three quarters of an hour to drown in. The water has just gone out.
party: {gear: [tide glass, 2 torches]}
verbs:
  patch: [caulk, plug]
  steer: [sail]
  muster: [call roll, call the roll]
  sign: [enlist]

items:
  tide glass:
    slots: 0
    text:
      - A bead of seawater in a ring of glass, which leans towards the moon.
      - {if: tide < 2, text: It lies flat. You have most of an hour or more.}
      - {if: tide = 2 or tide = 3, text: It trembles. Half an hour or so is left.}
      - {if: tide = 4, text: It is climbing fast. Get ashore or get aloft.}
      - {if: flooded, text: It stands at the top. High water.}
  caul:
    slots: 0
    properties: worn
    text: A birth caul in an oilskin locket. Sailors say that nobody drowns in the company of one who wears it.
  tin whistle:
    slots: 0
    text: Scratched with the name DAVY, the D backwards.
    on:
      blow: It has three notes left, and sand in all of them.
  muster book:
    text: Bound in sharkskin, and dry as toast.
    read: Sixty-two names, and against each one a sum owing. The last is Davy Keel, boy, four shillings. Hands to be mustered at the watch bell.
  pay chest:
    slots: 2
    text: Small, iron and astonishingly heavy. Stencilled WAGES, with a seal that has never been broken.
    on:
      open: Every coin in it has a man's name on it. The lid will not lift for you.
  golden pelican:
    aliases: bird
    slots: 2
    value: 400 gp
    text: A viceroy's table ornament, feeding its young on rubies.
  purser's key: {slots: 0, text: 'Worn thin with being checked on.'}
  captain's warrant:
    slots: 0
    text: The ink has run upwards.
    read: Mr Sprake will give up his key to the bearer, and hold his tongue. I. Valcourt, Captain.
  lead sheet: {text: 'A roll of soft lead, with a bag of nails tied to it. For patching a hull.'}
  boarding axe: {damage: 1d8, type: edge, price: 8 gp, text: 'Kept in tallow, and keen enough for a cable.'}
  rum:
    article: some
    price: 3 gp
    text: A square black bottle.
    drink: {say: It goes down like a lit fuse., heal: 1d6}
  surgeon's cordial:
    text: Labelled FOR OFFICERS.
    drink: {heal: 2d6}
  black pearl: {slots: 0, value: 45 gp, text: 'Cold, and larger than your thumbnail.'}
  silver astrolabe: {value: 60 gp, text: It is still set for the night she struck.}
  spyglass:
    value: 25 gp
    text: Brass and shagreen.
  garnet earring: {slots: 0, value: 20 gp, text: Some topman's funeral money.}

monsters:
  hatch crab:
    hd: 2
    ac: 14
    text: As broad as a hatch cover, and wearing part of one.
    attacks: {name: claw, bonus: 1, damage: 1d6}
    tags: beast
    attitude: hostile
    sound: a dry clicking
  conger:
    hd: 3
    ac: 12
    text: It came into the cable tier when it was small, and has been mistaken for a cable ever since.
    attacks: {name: bite, bonus: 2, damage: 1d6}
    ploys: heavy blow
    tags: beast
    tether: [tier]
    attitude: hostile
  wrecker:
    like: bandit
    text: Mud to the thighs, and an empty sack.
  drowned marine:
    hd: 1
    ac: 12
    text: His crossbelts are white with barnacles.
    attacks: {name: half-pike, bonus: 1, damage: 1d6}
    tags: [undead, fearless]
    attitude: hostile

people:
  Mother Keel:
    text: Eighty, and mending a net with her back to the sea.
    attitude: friendly
    greeting: '"Going out to her? Ask me about the tide first. Ask about my Davy after, if you have the manners."'
    sells: {torch: 1 sp, rum: 3 gp}
    topics:
      tide, water, sea: '"When the gulls go up, you have a quarter hour. Only her poop and her maintop stay dry. Climb, and wait it out."'
      Davy, son, boy:
        say: '"Ship''s boy. He was born in a caul, and I kept it back to spite him for going. Bring me something of his and you can have it. He liked to be up high."'
        clue: Mother Keel will trade a charm against drowning for something of Davy's. He liked to be up high.
      crew, pumps, wages, ship:
        say: '"A sailor is not discharged until he is paid. Call their names at the watch bell with the money by you, or else give them a ship that floats."'
        clue: The crew could be paid off at the watch bell, or given a ship that floats.
      factor, Lisle: '"He wants the gold bird. He has never asked what was drowned with it."'
    on:
      give:
        with: tin whistle
        say: She holds it a long while. Then she takes a locket from her neck. "Wear it, and you and yours can walk under the water. The captain only wakes down there."
        remove: tin whistle
        give: caul
        set: keepsake
        xp: 1
  Factor Lisle:
    text: The underwriters' man, standing on a folded newspaper.
    greeting: '"The golden pelican, from the strongroom. Put it in my hand and the Company will be grateful. Then we blow up the hulk."'
    buys: true
    topics:
      pelican, bird, reward: '"Aft on the orlop, behind the purser. Six hundred crowns, on delivery."'
      crew, wages: '"Wages cease when a vessel is lost. It is clause nine."'
      powder, hulk: '"She is a hazard to navigation, and to clause nine."'
    on:
      give: {with: golden pelican, remove: golden pelican, end: salvage}
      sell: {with: golden pelican, remove: golden pelican, end: salvage}
  Davy:
    text: A boy of eleven, the colour of a mussel's inside. The wind goes through him.
    tags: undead
    attitude: friendly
    greeting: '"I am lookout. I did call it, the sand. I did call it." He sniffs. "Is my mother still cross?"'
    topics:
      mother, home, whistle, Keel, no:
        - {once: true, say: '"Give her this. Say I was going to bring her a parrot."', give: tin whistle}
        - '"Tell her I wear my vest."'
      "yes": '"I thought so. Ask me about my whistle, she might like that."'
      captain: {say: '"She wakes when her cabin fills. She keeps the muster book in her cot, so that Mr Sprake cannot do sums in it."', know: cot}
      purser, Sprake: '"Never sign anything."'
      sand, wreck: '"Nobody heard. They were all below, asking about their pay."'
  Bosun Orrel:
    text: He works the pump brake with forearms that have worn down to the bone.
    tags: undead
    hd: 4
    attitude: friendly
    greeting: '"Talk if you like. I cannot stop. Forty years, and we have nearly got her dry, every time."'
    topics:
      ship, float, pump, help, work:
        say: '"Lead over the breach, from the carpenter''s store. Cut the cable in the tier. Then a live hand on the whipstaff, up on the poop, at high water. She would swim. I know she would."'
        clue: To refloat her, patch the breach with lead, cut the cable, and steer from the poop at high water.
      pay, wages, purser, Sprake: '"He will open for the captain''s warrant and nothing else. Unless you were to hit him. We are not allowed."'
      conger, eel: '"Sleeps, mostly. Go softly."'
    on:
      give: {with: rum, say: 'It runs out between his ribs, and he sighs. "There is a pearl in the ballast. I have been looking at it for years."', remove: rum, know: ballast}
  Purser Sprake:
    text: Pickled rather than drowned. He has a pen behind what was his ear.
    hd: 3
    ac: 12
    tags: [undead, fearless]
    attacks: {name: steel ruler, bonus: 2, damage: 1d6}
    carries: purser's key
    conversation: counter
    on:
      give: {with: captain's warrant, run: warrant served}
      show: {with: captain's warrant, run: warrant served}
      fight starts: {once: true, say: '"Marine! This will be stopped out of your pay!"', spawn: drowned marine}
  Captain Valcourt:
    text: Her hair stands straight up in the current. She has not let go of the dividers.
    hd: 5
    tags: undead
    attitude: neutral
    conversation: audience

conversations:
  counter:
    say: {sequence: ['"The office is closed until we make port. State your business."', '"Yes?"']}
    choices:
      Why were the crew not paid?: {once: true, say: '"Pay is due on arrival. Have we arrived?"'}
      Present the warrant: {if: carrying captain's warrant, run: warrant served, talk: end}
      Claim to be an auditor:
        if: purser's key in Purser Sprake
        once: true
        check:
          attribute: cha
          dc: hard
          success: {say: He goes a worse colour and slides the key across., put: {purser's key: party}, talk: end}
          failure: '"An auditor would have wiped his feet."'
      How could I get a share?: {talk: articles}
      Good day: {say: '"That is not for me to say."', talk: end}
  articles:
    say: '"Shares are for the ship''s company." He turns a paper round. The term of service has been left blank.'
    choices:
      Sign the articles: {end: pressed}
      Think better of it: {talk: counter}
  audience:
    say: {sequence: ['"Visitors. Have we made port?"', '"Go on."']}
    choices:
      Tell her the ship is lost:
        once: true
        say: She looks at the fish going by. "Yes," she says. "I had wondered. Then my people are owed." She writes, and hands you the paper.
        give: captain's warrant
        xp: 1
      Tell her port is in sight: {once: true, say: '"So Mr Sprake tells me. Every night." She looks tired.'}
      Ask for the muster book: {once: true, say: '"In my cot. Read it at the bell, and miss nobody."', know: cot}
      Take your leave: {say: She bends to the chart., talk: end}

scripts:
  warrant served:
    - {say: He reads it twice for errors. Then he lays down the key as if it were a finger., remove: captain's warrant, put: {purser's key: party}}
  roll call:
    - if: not carrying muster book
      say: The pumps pause. Something is waiting to hear its name, and you do not know the names.
      else:
        if: not carrying pay chest and not lying pay chest
        say: Wet heads rise through the hatch, look for the money, and sink again.
        else: {end: paid}
  mend:
    - if: patched
      say: The patch is sound.
      else:
        if: carrying lead sheet
        say: You dress the lead over the broken planks and nail it home. From inside, someone holds each plank steady.
        remove: lead sheet
        set: patched
        xp: 1
        time: 5 minutes
        else: You need something broad and watertight. A carpenter would have had it.
  swept:
    - if: not wearing caul and (in sands or in pools or in bows or in breach)
      say: The tide race takes your legs, rolls you half a mile, and throws you up the beach.
      do: [{who: party, damage: {dice: 1d4, by: the tide}}, {douse: true}, {move: strand}]
    - if: not wearing caul and not (in strand or in hut or in poop or in maintop or in sands or in pools or in bows or in breach)
      say: Green water fills the ship. You are flung along her, upwards, against everything, and claw your way out on to the poop.
      do: [{who: party, damage: {dice: 1d4, by: the tide}}, {douse: true}, {move: poop}]
  cast off:
    - if: not flooded
      say: The whipstaff is dead in your hands. She is sitting on sand.
      else:
        if: not patched
        say: She stirs, but the sea goes in at her side as fast as the pumps put it out.
        else:
          if: not severed
          say: She lifts! Then the anchor cable snubs her, and she settles back groaning.
          else: {end: afloat}

timers:
  moon:
    after: 15 minutes
    repeat: true
    running: true
    do:
      - add: tide
      - {if: tide = 3, say: 'Far out, the edge of the sea has turned white.'}
      - {if: tide = 4, say: 'All the gulls go up at once, screaming. The tide is coming. You have a quarter of an hour.'}
      - {if: tide = 5, say: The sea closes over the Patience., set: flooded, send: {Captain Valcourt: cabin}, run: swept}
      - {if: tide = 7, say: The water goes slack.}
      - {if: tide = 8, say: 'The sea draws off, and the Patience comes up streaming.', clear: [tide, flooded], send: {Captain Valcourt: gallery}, draw: leavings}

tables:
  leavings:
    - A dogfish is left somewhere near, slapping.
    - {say: The ebb leaves a few coins winking at your feet., place: 2d6 sp}
    - Below, the pumps falter, and somebody starts the song again.
    - {say: A bottle rolls up and stops against your boot., place: rum}

on:
  arrive: {if: flooded, run: swept}
  muster: {if: in forecastle, run: roll call, else: Hands are mustered at the watch bell.}

scenery:
  sea:
    aliases: tide
    text: [{if: flooded, text: It is everywhere., else: 'A grey line, a long way out, biding its time.'}]

wandering:
  - {kind: hatch crab}
  - {kind: wrecker, count: 2, if: not flooded}
  - {kind: drowned marine, if: flooded}

rooms:
  strand:
    name: Sallow Strand
    lit: true
    safe: true
    text:
      - Shingle, and a tarred hut to the west.
      - {if: flooded, text: 'To the north there is only sea, with a stern lantern and one mast standing out of it.', else: 'A line of withies runs north over the sand, to a black shape like a kneeling cow.'}
    people: Factor Lisle
    exits:
      west: hut
      north: {to: sands, if: not flooded or wearing caul, blocked: The sands are three fathoms under. Wait for the ebb.}
  hut:
    name: Mother Keel's Hut
    lit: true
    safe: true
    text: Half a boat, stood on end. The seaward window has been boarded up. A small jersey hangs by the stove.
    people: Mother Keel
    features:
      jersey: It is aired every day.
  sands:
    name: The Sallow Sands
    lit: true
    space: open
    text:
      - {if: flooded, text: You walk the sea floor in a slow green wind., else: Ribbed sand that shivers when you tread on it.}
      - The withies lead north to the wreck. Rock pools lie east.
    features:
      withies: Willow rods, each with a rag tied on for somebody who left too late.
    exits: {north: bows, east: pools}
  pools:
    name: Rock Pools
    lit: true
    text: The ship's longboat lies upside down among the weed, stove in from the inside.
    monsters: {kind: hatch crab, alert: distracted}
    features:
      longboat:
        aliases: boat
        text: Something has been collecting bright things under it.
        hides: {dc: easy, items: [garnet earring, 3d6 sp]}
  bows:
    name: Under the Bows
    lit: true
    text: The figurehead leans over you, a woman with folded hands. An anchor cable runs bar-taut from the hawse into the sand. Netting hangs from the beakhead, and the hull curves away east.
    sound: Clank, and suck. Clank, and suck.
    features:
      figurehead: Patience herself. Somebody has carved her drumming her fingers.
      anchor cable:
        text: Out here it is cased in mussels as hard as iron. It would be softer inboard.
        on: {cut: The shells turn the edge. Try it from inside the ship.}
    exits:
      up: {to: forecastle, aliases: netting}
      east: breach
  breach:
    name: The Breach
    lit: true
    text: [{if: patched, text: 'Your patch gleams on her side, where the hole was.', else: 'Here is what killed her, a hole no bigger than a cottage door. It leads north into the dark.'}]
    features:
      hole:
        aliases: [breach, planks, hull]
        text: The frames are sound. A sheet of lead would cover it.
        on:
          patch: {run: mend}
          repair: {run: mend}
          use: {with: lead sheet, run: mend}
          put: {with: lead sheet, run: mend}
    exits:
      north: {to: hold, while: not patched, blocked: Your patch is in the way.}
  hold:
    name: Main Hold
    text: Burst casks lie in drifts, furred with anemones. A ladder goes up. The pumps are loud to the east, and the cable tier is west.
    cover: the casks
    features:
      casks:
        text: Salt beef, now saltier.
        hides: {dc: easy, items: rum}
    exits: {up: orlop, east: well, west: tier}
  well:
    name: Pump Well
    safe: true
    text: Two ranks of drowned men bow and rise at the pump, knee deep in ballast. None of them looks round.
    sound: a hauling song, sung without breath
    people: Bosun Orrel
    features:
      drowned men: Their hands have worn hollows in the oak.
      pump:
        text: The best kept thing in the ship.
        on: {use: {say: You take a turn at the brake. Someone moves over for you., time: 5 minutes}}
      ballast:
        text: River stones, and oysters.
        hides: {dc: hard, items: black pearl}
  tier:
    name: Cable Tier
    text: [Coils as high as your chest., {if: severed, text: The cut cable lies slack., else: One cable leads out through the bows and hums with the strain.}]
    monsters: {kind: conger, alert: asleep}
    features:
      cable:
        text: As thick as a thigh. It is work for an axe.
        on:
          cut:
            - {if: severed, say: It is cut.}
            - {if: carrying boarding axe, say: At the fifth stroke it parts and goes out through the hawse like a whip., set: severed, xp: 1, wake: conger, else: You would be sawing until the next tide. It needs a boarding axe.}
  orlop:
    name: Orlop
    text: A deck too low to stand up in. The carpenter's store is west, the sick berth north, and a door to the east says PURSER, KNOCK AND GO AWAY. Ladders go up and down.
    exits:
      up: gundeck
      west: {to: store, door: swollen door, force: easy}
      north: sickberth
      east: {to: office, door: office door}
  store:
    name: Carpenter's Store
    text: Every tool is in its rack. There is a slate on the bench.
    items: lead sheet
    features:
      slate: {read: 'Breach, starboard side. Patch from OUTSIDE. Will do it when paid.'}
  sickberth:
    name: Sick Berth
    text: Hammocks sway, with nothing to sway them. The surgeon's cabinet is bolted to a beam, with a pinhole by its catch.
    features:
      hammocks: The sick were turned out to pump with the rest.
      pinhole: Something glints in it.
      cabinet:
        closed: true
        contains: 2 surgeon's cordial
        trap: {name: lancet, text: A lancet flicks out beside the catch., found: A sprung lancet guards the catch., find: normal, disarm: easy, save: dex, damage: 1d4, sign: pinhole}
  office:
    name: Purser's Office
    lit: true
    safe: true
    text: A lamp of rotten fish-light glows on a counter. Behind it, to the east, is an iron door.
    people: Purser Sprake
    features:
      articles:
        aliases: paper
        read: The undersigned shall serve until the voyage is concluded.
        on: {sign: {talk: articles}}
    exits:
      east: {to: strongroom, door: iron door, key: purser's key, pick: difficult}
  strongroom:
    name: Strongroom
    text: Lined with copper, and green as a wood in May. Fingernails have been at the other side of the door.
    items: [pay chest, golden pelican]
  gundeck:
    name: Gun Deck
    lit: true
    text: Light comes through the ports in bars. The guns have all slid to one side like piglets. An arms rack stands by the ladders, and the galley is west.
    cover: the guns
    monsters: {kind: drowned marine, alert: distracted, patrol: [gundeck, gundeck, galley, galley]}
    features:
      guns: {text: Each has an eel in it., traits: [fixed]}
      rack: {text: Thick with tallow., contains: boarding axe}
    exits: {up: waist, west: galley}
  galley:
    name: Galley
    text: A brick hearth, and a copper big enough to bathe in.
    features:
      copper: {text: The lid is held down by limpets., closed: true, force: easy, contains: [rum, 12 gp]}
  forecastle:
    name: Forecastle
    lit: true
    text: The watch bell hangs in its little roofed belfry. The planks before it are worn pale, where men have stood in line. The waist is east.
    features:
      watch bell:
        text: There is no weed on it. Somebody polishes it.
        read: ALL HANDS SHALL ANSWER.
        on:
          ring: {run: roll call}
          strike: {run: roll call}
    on:
      read: {with: muster book, run: roll call}
    exits: {east: waist}
  waist:
    name: The Waist
    lit: true
    text:
      - {if: flooded, text: Mullet swim through the rigging., else: Weed hangs from the rigging like washing.}
      - Shrouds go up the mainmast, a hatch goes down, and the quarterdeck is east.
    exits:
      up: {to: maintop, aliases: shrouds}
      east: quarterdeck
  maintop:
    name: Maintop
    lit: true
    safe: true
    text: A round platform, white with gulls' lime, well above the weed line. You can see one hut on the shore from here, and the rail is worn on that side.
    people: Davy
    items: spyglass
  quarterdeck:
    name: Quarterdeck
    lit: true
    text: A carved door leads east to the great cabin. A ladder climbs to the poop, and halfway up it the barnacles stop.
    exits:
      east: {to: cabin, door: carved door}
      up: poop
  cabin:
    name: Great Cabin
    lit: true
    safe: true
    text:
      - {if: flooded, text: 'Under water it is all as it was. The candles burn green, and the chart lies flat.', else: 'A ruin of sodden velvet. The chair at the chart is empty, and has a hollow in it.'}
      - A cot swings in the corner. There are scrapes on the deck by the north panelling.
    features:
      chart: The same course has been pricked out so often that it is a slit.
      cot:
        text: The mattress has a square lump in it.
        hides: {dc: normal, sign: cot, items: muster book}
      scrapes: {aliases: panelling, text: A panel has swung here.}
    exits:
      north: {to: closet, secret: hard, sign: scrapes, acts: push}
      east: {to: gallery, if: flooded, blocked: The stern windows are shut fast with weed. A shape stands beyond them. Water might float them open.}
  closet:
    name: Captain's Closet
    text: A dress uniform hangs here, saved for making port.
    items: [silver astrolabe, 20 gp]
  gallery:
    name: Stern Gallery
    lit: true
    safe: true
    text: A gilded balcony. Two boot prints are sunk in the planking, where somebody stands out every low water, facing home.
    people: Captain Valcourt
  poop:
    name: Poop Deck
    lit: true
    safe: true
    text:
      - The highest deck, under the great stern lantern. The whipstaff stands here, waiting for a helmsman.
      - {if: flooded, text: The sea is all round you and a foot below your boots.}
    features:
      lantern: Big enough to hold a man. A cormorant has the lease.
      whipstaff:
        aliases: [helm, tiller, wheel, ship]
        text: The lever that works the rudder.
        on:
          steer: {run: cast off}
          push: {run: cast off}
          pull: {run: cast off}
          turn: {run: cast off}
          take: {run: cast off}
          use: {run: cast off}
    on:
      steer: {run: cast off}
    exits:
      down: {to: quarterdeck, if: not flooded or wearing caul, blocked: The ladder goes down into the sea. Wait for the ebb.}

hints:
  - if: flooded and not wearing caul and not (patched and severed)
    steps: [The tide will go out again., Wait 15 minutes at a time.]
  - if: patched and severed
    steps: [She needs water under her and a helmsman., Steer from the poop at high water.]
  - if: carrying pay chest
    steps: [The crew must be called by name., Search the cot in the great cabin., Ring the forecastle bell with the book and the chest.]
  - if: not keepsake
    steps: [Mother Keel knows the wreck best., Ask Davy in the maintop about his mother., Give his whistle to Mother Keel.]
  - steps: [The purser obeys only the captain., Wear the caul and be in the great cabin at high water., Take her warrant to the purser on the orlop.]

endings:
  - id: paid
    xp: 4
    win:
      - The pumps stop. They come up the hatch in order of rating, and you read sixty-two names, and the chest opens for each. Every man touches his forehead, steps over the side, and is foam.
      - {if: keepsake, text: 'The last is a boy, who takes his four shillings and runs for the shore, where somebody is pulling the boards off a window.'}
      - The next tide finds nothing to cover.
  - id: afloat
    xp: 4
    win: The pumps suck air. A cheer comes up through the decks, and the Patience shrugs off forty years of sand and rises, pouring from every port. You take her into Sallow harbour at dusk. As her side touches the quay the voyage is concluded, and you are alone aboard a very valuable ship.
  - id: salvage
    xp: 2
    win: Lisle counts out six hundred crowns and has you initial each hundred. The powder goes out next morning. You are rich, and far inland, and on still nights you can hear pumps.
  - id: pressed
    lose: The ink is very cold. "Pump well," says the purser, not looking up. Somebody moves over to make room for you.
