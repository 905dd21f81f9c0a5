# The middle way, from the landing north to the sluice.
rooms:
  landing:
    space: open
    name: Eelmoot Landing
    lit: true
    safe: true
    text: Your boat nudges a jetty soft as cake. A chain crosses the river here, fastened to a post by a brass lock, and beyond it the salt barges sit in the rain. A notice has been nailed over a great many other notices.
    smell: Mud, smoke and old paper.
    exits:
      north: toll house
      northwest: {to: reeds, aliases: [path, reeds], text: "A path into the reeds. One set of good shoes went in."}
      northeast: {to: infirmary, swim: normal, fall: 1d4, aliases: [water gate, arch], text: "A half-sunk arch in the abbey wall, with a swim through it. Nobody is collecting tolls there."}
    features:
      boat: {text: It will wait. The Colony would prefer you behind some salt., on: {enter: {say: Not with the chain still up. The court is north.}}}
      jetty: {aliases: [landing], text: You could push a finger into it.}
      river: {aliases: [water], water: true, text: The colour of strong tea., on: {swim: {say: The only place worth swimming to is the arch in the abbey wall. That is northeast.}}}
      salt barges:
        aliases: [bargemen, beans]
        text: Six of them. The bargemen have been here long enough to plant beans.
        on:
          talk: {say: '"Any news?" calls a bargeman. "Only the beans are nearly ready."', set: news asked}
          ask: {say: '"We only know what floats past," calls a bargeman. "One hat, so far. Try the usher, in the toll house."'}
          shout: {say: A bargeman waves a trowel.}
          wave: {say: A bargeman waves a trowel.}
      notice: {aliases: [other notices, nail], text: 'It says "River CLOSED until judgment. The public is warned against the reeds, the sluice, the cellars and the witness."', read: "River CLOSED until judgment. The public is warned against the reeds, the sluice, the cellars and the witness."}
      brass lock:
        aliases: [chain, post, hollow, keyhole, links, blindfolded heron]
        text: The links are as thick as your thigh. In place of a keyhole the lock has a round hollow, showing a blindfolded heron.
        on:
          put: {with: great seal, end: contempt}
          use: {with: great seal, end: contempt}
          unlock: [{with: great seal, end: contempt}, {say: "It takes the court's Great Seal. Put that in the lock, and you can leave the suit to rot."}]
          open: [{with: great seal, end: contempt}, {say: It opens to the court's Great Seal.}]
          pick: {say: There is no keyhole to pick. It wants the court's Great Seal.}
          climb: {say: You could get over it. The salt could not.}
          cut: {say: Six bargeloads of men have tried. It wants the court's Great Seal.}
          force: {say: Six bargeloads of men have tried. It wants the court's Great Seal.}
          break: {say: Six bargeloads of men have tried. It wants the court's Great Seal.}
    on:
      enter: {once: true, clue: "End the suit between the abbey and the eel-wives, or find some other way to get the chain off the river. The court is north."}
      say:
        - {with: yes, if: news asked, say: '"That''s what the lawyers said," calls the bargeman, and goes on hoeing.'}
        - {with: no, if: news asked, say: '"Then we''ll put in some leeks," calls the bargeman.'}

  toll house:
    name: Toll House
    lit: true
    safe: true
    text: Bundles of pleadings fill the room to the rafters, and the lower ones have sprouted cress. A table of tolls hangs over an iron box. There is a stove, which is losing.
    people: Dabchick
    exits: {north: causeway, west: reeds}
    features:
      pleadings:
        aliases: [bundles, papers, rafters, ribbon]
        text: Ninety years of "did" and "did not". One bundle is tied with a different ribbon.
        read: Each side demands a search of the other's premises, and then, very quickly, withdraws the demand.
        hides: {dc: easy, sign: pleadings, acts: [untie, cut, open, pull, take, look in], text: Somebody has filed a scroll under Miscellaneous., items: scroll of light}
      cress: {text: The only thing the pleadings have led to., on: {eat: {say: It tastes of ink.}, take: {say: You nibble a sprig. It tastes of ink.}}}
      table of tolls: {aliases: [board, letters], read: "Boat, one eel. Pilgrim, one eel. Eel, one tenth of an eel."}
      stove: It gives off a warm damp in place of the cold one.
      iron box:
        aliases: [toll box, hinge, takings]
        text: The last day's takings, locked up pending judgment.
        pick: hard
        force: difficult
        contains: [10 gp, silver eel gauge]
        on:
          pick: {if: party thief, once: true, open: iron box, xp: 1, say: "A thief sees it at once: the hinge pin is polished with use. Three generations of ushers have been borrowing from the back. It slides right out."}

  causeway:
    name: The Causeway
    lit: true
    text:
      - A white line runs up the middle of the causeway to the court's porch. Smoke rises to the west of it, and to the east the abbey leans on its buttresses.
      - {if: brawling, text: "Out on the flats, the guards of both sides are shouting precedents at each other."}
      - {if: drained, text: The water on either hand has gone to mud., else: Water laps at both edges.}
    history: Thorish masons laid this for the monks, and warned them in writing that the whole place hung on one bronze pin.
    exits: {north: court, west: staithe, east: gatehouse}
    features:
      white line: {traits: [fixed, intangible], aliases: [causeway, edges], text: Repainted yearly. Each side does its own half of the width.}
      porch: {aliases: [court, barn, heron, door], text: A tithe barn with a heron over the door.}
      smoke: It smells of oak chips and breakfast.
      buttresses: Each has a smaller buttress.
      water: {aliases: [flats], text: "Wet or dry, it is claimed by both parties."}
      guards: {if: brawling, aliases: [precedents, brawl], text: They are good for hours yet.}

  court:
    name: The Moot Court
    lit: true
    safe: true
    text: Two rows of benches face each other across a line of buckets, which catch most of the roof. The witness box has been let out twice and is empty. A law book lies chained to a lectern.
    people: Justice Sallow
    exits:
      north: bridge
      east: {to: nave, door: plaintiffs' door, pick: hard, force: hard, text: "The monks' own way in from the abbey, swollen and locked."}
    features:
      benches: {traits: [fixed, heavy, climbable], aliases: [bench, rows], text: The east ones are wet. The west ones are greasy.}
      buckets: {aliases: [roof], water: true, text: Each is numbered and has been entered in evidence.}
      witness box: {aliases: [note], text: 'A note says "Under bridge. Still thinking."', read: Under bridge. Still thinking.}
      law book:
        aliases: [lectern, chain, rule, rules, page]
        text: Marsh Procedure, open at a page that nobody has needed yet. You could read it.
        on:
          read: {roll: law}
          consult: {roll: law}
          search: {roll: law}

  bridge:
    name: Toll Bridge
    lit: true
    text:
      - A humped bridge crosses the sluice channel. Empty barrels are stacked along the parapet in hundreds. A greasy chute leads down beside the steps. Huge old footprints, set hard in the clay, go north and come back.
      - {if: not overcome sluice brother, text: Three cowled shapes wait up there with boathooks.}
    sound: Below you, something belches at leisure.
    exits:
      north: {to: sluice, aliases: [sluice, bridge], text: {if: overcome sluice brother, text: The sluice stands unattended., else: "Three cowled shapes stand in the spray up there, holding boathooks."}}
      west: weir
      down: {to: den, aliases: [steps, chute], text: "Steps, and beside them a chute for eels."}
    features:
      barrels: {traits: [heavy, heap, hollow, round, flammable, climbable], aliases: [parapet, barrel], text: "Each is marked WITNESS, EXPENSES OF."}
      humped bridge: {aliases: [bridge, channel, water], text: "From the top you have a perfect view of the sluice, forty feet off."}
      cowled shapes: {if: not overcome sluice brother, aliases: [boathooks, brothers, monks], text: "Monks, or they were. They stand in the spray by the sluice, and do not look like talkers."}
      footprints:
        aliases: [prints, tracks, clay]
        text: They were made in a flood and baked by ninety summers. Going north, they stroll. Coming back, they run.
        lore: {dc: easy, text: "Three toes and a dragged knuckle. That is a troll."}

  den:
    name: Under the Bridge
    aliases: [den, troll's den]
    lit: true
    distance: close
    text:
      - The arch is black with eel fat, and a bed of bones fills half of it. A lawyer's gown hangs from a hook, in use as a napkin.
      - {if: not pinless, text: A long bronze toothpick is stuck in the mortar over the bed.}
      - {if: drained, text: A culvert gapes to the east., else: Water stands to the lip of a culvert in the east wall.}
    people: Gudgeon
    exits:
      east: {to: ossuary, time: 20 minutes, if: drained, blocked: The culvert is full to the top. The sluice would empty it., aliases: [culvert, lip], text: A stone drain between the bridge and the abbey's cellars.}
    features:
      arch: {aliases: [eel fat, mortar], text: It has been worn to the shape of his back.}
      bed of bones: {text: "Eel, nearly all.", hides: {dc: normal, acts: dig, text: The lawyer's retainer is in here., items: [15 gp, scroll of freeze]}}
      gown: {aliases: [napkin, hook, lawyer, cuff, smear], text: 'Inked on the cuff is "Ask him where he got the", and then a smear.', read: Ask him where he got the}
      toothpick:
        if: not pinless
        aliases: [pin, bronze, sluice pin, grease]
        text: A yard of bronze, chewed at one end. Under the grease you can make out NOT REMOV.
        read: NOT REMOV.
        on:
          take: {roll: toothpick}
          pull: {roll: toothpick}
          steal: {roll: tampering}
    on:
      say: {with: [exhibit, exhibits, cupboard], if: here gudgeon and not asleep gudgeon, roll: exhibit}

  sluice:
    space: open
    name: The Great Sluice
    lit: true
    cover: the gate
    text:
      - An oak gate the size of a barn end hangs between two piers. Its iron wheel has a square stub, made for a crank, and beside that is an empty hole.
      - {if: drained, text: "The gate is up, and the mere has run out to sea.", else: "The gate is down, and holds in the whole mere."}
    history: Thorish work. The pin was driven so tight that no man or woman could have drawn it right out, drunk or sober.
    monsters: {kind: sluice brother, count: 3, attitude: hostile}
    exits: {south: {to: bridge, aliases: bridge}}
    features:
      hole:
        aliases: [socket, dents, piers]
        text: The pin went here. On either side of the hole, four dents in the stone show where somebody took a grip. You can put your fist in each.
        on:
          put: {with: sluice pin, say: "It fits exactly, ninety years late. You draw it out again for the judge."}
      mere:
        aliases: [water, sea, spray]
        text: It lies level with the abbey's cellars. Where one goes, the other follows.
        on:
          drain: [{if: drained, say: The mere is drained already.}, {roll: wheel}]
          fill: [{if: not drained, say: The mere is full already.}, {roll: wheel}]
      iron wheel:
        aliases: [square stub, oak gate, sluice, spokes]
        text: Turning it drains the mere, or fills it again. With the crank a child could do it. By hand it will kick.
        on:
          turn: {roll: wheel}
          use: {roll: wheel}
          open: [{if: drained, say: The gate is up already.}, {roll: wheel}]
          close: [{if: not drained, say: The gate is down already.}, {roll: wheel}]
          raise: [{if: drained, say: The gate is up already.}, {roll: wheel}]
          lift: [{if: drained, say: The gate is up already.}, {roll: wheel}]
          lower: [{if: not drained, say: The gate is down already.}, {roll: wheel}]
          push: {roll: wheel}
          pull: {roll: wheel}
          force: {roll: wheel}
          put: {with: sluice crank, say: The crank fits the stub. Now turn the wheel.}
          attach: {with: sluice crank, say: The crank fits the stub. Now turn the wheel.}
    on:
      turn: {if: carrying sluice crank, roll: wheel}
