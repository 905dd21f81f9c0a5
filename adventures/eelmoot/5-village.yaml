# The eel-wives' side, and the mere.
rooms:
  reeds:
    space: open
    name: The Reed Beds
    lit: true
    text: The reeds close over your head, and the path turns to soup. A lawyer lies across it, hatless and perfectly flat, with round marks all over him. He still has his satchel.
    monsters: {kind: marsh leech, count: 3, attitude: hostile}
    exits: {north: staithe, southeast: {to: landing, aliases: [landing, path]}}
    features:
      reeds: {aliases: [reed beds, path, soup], text: They whisper. It is all hearsay.}
      lawyer:
        aliases: [body, corpse, marks]
        text: He has been bled dry. There was a time when he would have admired the technique. One hand is tucked under him.
        hides: {dc: easy, sign: lawyer, acts: [turn, lift, pull, push], text: His ring comes off easily now., items: amber ring}
      satchel: {closed: true, aliases: [bag, calfskin, buckle], text: Good calfskin. The leeches have had the brief., contains: healing potion}

  staithe:
    name: The Wives' Staithe
    lit: true
    text:
      - Huts on stilts crowd round a plank wharf, hung all over with wicker traps. The smokehouse is to the west.
      - {if: drained, text: "To the north, the punts lie tilted on a mile of mud.", else: "To the north, punts knock together at the edge of the mere."}
    people: {kind: punt keeper, count: 2, attitude: neutral}
    exits:
      west: {to: smokehouse, aliases: [smokehouse]}
      north:
        to: roofs
        aliases: [punt, punts, boat]
        text: The punts are twenty feet long and about as wide as a person. A sailor would enjoy them.
        if: not drained and (friendly punt keeper or overcome punt keeper)
        blocked: A punt needs water in the mere, and the punt-wives' permission. Mother Grig's word would get you that, or a bribe. There is also a swim, from the weir west of the bridge.
        say: {if: party sea, text: "With a sailor at the pole, the punt goes out like a thought.", else: You set off in a series of circles.}
        on:
          go: {if: not drained and not party sea and (friendly punt keeper or overcome punt keeper), continue: true, roll: punting}
          ride: {say: Go north to take a punt out.}
    features:
      huts: {aliases: [stilts, village], text: Temporary housing. The wives have refused to improve it in case that weakens their claim.}
      wharf: {traits: [fixed, slippery, drop], aliases: [plank, planks, staithe, scales], text: Silver with scales.}
      wicker traps: {traits: [loose, heap, hollow, flammable], text: Easy to get into and narrower as you go on. The wives call them lawsuits.}
      mere: {aliases: [water, edge, chimneys], text: "Chimneys stick out of it, some way off."}

  smokehouse:
    name: The Smokehouse
    lit: true
    safe: true
    text:
      - Eels hang in thousands over a trench of embers. It is the only dry place in Eelmoot, and you cannot see across it. A ladder goes up past a sampler on the wall.
      - {if: not crank out, text: An iron crank lies on the gutting block.}
    smell: Oak smoke. You will smell of it at your funeral.
    people: Mother Grig
    exits:
      up: {to: loft, aliases: [ladder], text: "Snores come down it. The loft is pitch dark, and a light would be noticed."}
    features:
      hanging eels: {aliases: [racks], text: They are counted. Mother Grig will sell you some., on: {take: {say: '"Five silver for three," says the smoke.'}}}
      embers: {aliases: [trench, fire, smoke], text: They were carried out of the flood in a clog.}
      sampler: {aliases: [cross-stitch], text: "IT WAS THE MONKS, in cross-stitch, by a child.", read: IT WAS THE MONKS.}
      gutting block: {aliases: [knife, bucket], text: Worn to a saddle by four generations of Grigs.}
      iron crank:
        if: not crank out
        aliases: [sluice crank, handle]
        text: It belongs to the sluice. Mother Grig stuns eels with it.
        on:
          take: [{if: here mother grig, say: '"Kettle first," says Mother Grig. A light-fingered person might steal it.'}, {give: sluice crank, set: crank out}]
          steal: [{if: here mother grig, roll: filching}, {give: sluice crank, set: crank out}]

  loft:
    name: The Net Loft
    text:
      - Nets hang from the rafters in folds, with hammocks slung among them. A line of cockle shells is strung across at shin height. A sea chest stands under the eaves.
      - {if: party night and dark, text: "To eyes raised after sundown, the way between the sleepers is as plain as a street."}
    monsters: {kind: eelwife, id: night shift, count: 3, alert: asleep, attitude: suspicious}
    items: holy jawbone
    features:
      nets: {aliases: [rafters, folds, hammocks, eaves], text: "Weighted with whatever came to hand, much of it ecclesiastical."}
      cockle shells:
        aliases: [line]
        text: The line ends at the lid of the chest.
        on:
          cut: {say: "That would drop every shell at once. It is an alarm, and could be disarmed at the chest.", know: sea chest}
          untie: {say: "It is an alarm, made fast at the chest. You could disarm it at that end.", know: sea chest}
      sea chest:
        aliases: [lid, fund]
        closed: true
        text: The wives' fighting fund. A line is tied to the lid.
        contains: [mussel pearls, 10 gp]
        trap: {name: cockle alarm, sign: [cockle shells, sea chest], find: easy, text: Two hundred cockle shells give evidence at once., found: The line would rattle every shell in the loft., do: {noise: true, attitude: {night shift: hostile}}}
    on:
      enter: {if: party night and dark, once: true, xp: 1, grant: {condition: veiled, for: 10 minutes}, who: party, say: "You go in the Gloam way, each with a hand on the next one's belt, breathing when the sleepers do."}

  roofs:
    space: open
    name: Old Eelmoot
    lit: true
    text: The drowned village is a street of chimneys, and you stand on the ridge of its tallest roof. Spare punts are tied to a weathercock. Northwest lies an island, with a wide smooth track sliding up its bank.
    exits:
      north: {to: weir, aliases: water}
      northwest:
        to: holm
        aliases: [island, track, bank, holm]
        text: A short pole by punt. The track up the bank is a yard wide, and has no footprints in it.
        say: {if: party sea, text: "A sailor can read these ripples, and the punt slips between the sunken gables.", else: You find several gables by hitting them.}
        on:
          go: {if: not party sea, continue: true, roll: punting}
    features:
      chimneys:
        traits: [fixed, heavy, stone]
        aliases: [village, street, roof, ridge, chimney, loose brick, savings]
        text: [People kept their savings up them., {if: not brick out, text: The nearest has a loose brick.}]
        hides:
          dc: easy
          sign: chimneys
          acts: [pull, take, push, remove, force, look in]
          text: The brick comes out. Behind it is a stocking, with somebody's old age in it.
          items: [10 gp, antidote]
          do: {set: brick out}
        on: {search: {if: brick out, say: There was only the one stocking.}}
      weathercock: {traits: [fixed, heavy, metal], aliases: [tin eel], text: "A tin eel, pointing at the abbey."}
      spare punts: {aliases: [punt, boat], text: "One would take you northwest to the island, or south to the staithe.", on: {take: {say: "Go northwest for the island, or south for the staithe."}, enter: {say: "Go northwest for the island, or south for the staithe."}}}
      mere: {aliases: [water, table, supper], text: "Far down, a table is laid for supper."}

  holm:
    space: open
    name: Heron Holm
    aliases: [island]
    lit: true
    text: One dead willow stands on a hump of flattened grass, with the bones of herons all round it. Under the tree a punt has been turned over to make a grave. Its headboard is carved.
    monsters: {kind: dowager eel, attitude: hostile}
    items: heron's bill
    features:
      willow: {aliases: [tree, hump, grass, nests], text: The nests are all empty. Something ate its way up.}
      heron bones: {traits: [loose, heap, hard], aliases: [herons], text: They came here for the eels.}
      headboard: {aliases: [board, letters], text: "NAN GRIG, it says, in poker work. SHE SAID NOTHING.", read: NAN GRIG. SHE SAID NOTHING.}
      grave:
        aliases: [upturned punt, nan, coffin]
        text: Tarred every year, and weighted as though she might change her mind. It would lift.
        on:
          open: {roll: grave}
          lift: {roll: grave}
          turn: {roll: grave}
          push: {roll: grave}
          search: {roll: grave}
          dig: {roll: grave}
          look in: {roll: grave}

  weir:
    space: open
    name: The Eel Weir
    lit: true
    text:
      - A fence of woven stakes zigzags out from the bank. The baskets along it have been snipped open, neatly, from outside.
      - {if: drained, text: "South, the mere is bottomless mud.", else: "South, across deep water, is a row of chimneys."}
    monsters: {kind: mitten crab, count: 2, attitude: hostile}
    exits:
      south: {to: roofs, swim: hard, fall: 1d4, if: not drained, blocked: The mud would swallow you. Fill the mere at the sluice and you could swim., aliases: [water, mere, chimneys], text: A long cold swim between the weir and the drowned village.}
    features:
      stakes: {traits: [fixed, sharp], aliases: [fence, weir, bank, notches], text: "One is cut with ninety-year-old notches, one for every dark of the moon. They stop at the flood."}
      baskets: {text: One is heavier than the rest., hides: {dc: easy, sign: baskets, acts: [lift, take, pull, open, pour, shake, look in], text: The crabs had no use for this., items: [2 gems]}}
