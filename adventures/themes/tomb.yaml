words:
  place: tomb
  folk: tomb builders
  founder: <Queen Ashkelet|Queen Nemmerat|Queen Tahu>
  dynasty: <Ibis|Scorpion|Reed|Ninth>
  key: embalmer's key
  key_text: Bronze, with a hook at the other end that you would rather not think about.
  gate: cedar gate
  gate_text: It still smells sweet, under the seals.
  emblem: winged beetle
  password: <barley|evening|lapwing>
troubles:
  - sand has been turning up in the Colony's bread, beds and wells
  - the Colony's cats have been sitting in a row to stare this way
  - the Colony's sleepers have been waking with their arms crossed
history: The $dynasty kings built each tomb as a copy of the palace, so that the dead would know where everything was.
scenery:
  walls, wall, paintings, plaster: Painted all over with people walking sideways, carrying lunch.
  floor, ground, sand: Fine sand, which has taken a thousand years to get in.
  ceiling, roof, stars: Dark blue, with stars in rows.
stairs:
  text: A steep ramp goes down, with a groove for the sledge.
  features: {"steep ramp, groove": It was meant to be used once.}
doors:
  - painted door: The doorkeeper is painted on it, asleep.
  - sealed door: {text: A cord and a lump of clay hold it., force: easy}
  - bead curtain: Blue beads, on gold wire too thin to steal.
natives:
  grave beetle, beetle: {like: giant rat, text: "Black, polished and as big as a loaf.", sound: a dry pattering, lore: They crowd one victim and can be bought off with food.}
  bone porter, porter: {like: skeleton, text: Its shoulders are still bent for the load.}
  wrapped servant, servant: {like: zombie, text: It was promised that the work would be light.}
  tomb jackal, jackal: {like: wolf, text: "Thin as a rake, with gilded ears."}
  dead courtier, courtier: {like: wight, text: It has kept its wig and its sense of precedence.}
  door sphinx, sphinx: {like: gargoyle, text: A stone lion with the face of a customs officer., lore: It passes for a statue. Edges and points only chip it.}
  bronze bearer, bearer: {like: iron sentinel, text: One of the four that carried the coffin in.}
traps:
  - sign:
      text: A thread of sand falls from the lintel $there.
      features: {"thread, lintel": {text: There is a great deal more where that came from., traits: fixed}}
    trap: {name: sand chute, text: The lintel tips and a ton of desert comes down., found: The threshold is one end of a lever., find: easy, damage: $harm, type: blunt, acts: [follow, touch, go]}
  - sign:
      text: A painted archer $there has a real hole for an eye.
      features: {"painted archer, hole, eye": It is aimed at your belt.}
    trap: {name: hidden bow, text: The archer twangs., found: A gut string crosses the way., find: easy, damage: $harm, type: point, acts: [touch, look in, shroud]}
supplies:
  - text: A robber's legs stick out from under a block.
    features: {"robber, legs, block": {text: His bag was thrown clear., traits: fixed}}
    items: [2 torches, ration]
  - text: A rack here was stocked for the dead to light their way.
    features: {rack: The pitch has kept perfectly.}
    items: 2 torches
coffers:
  - text: A cedar box stands on lion's feet.
    features: {"cedar box, feet": {text: It is tied shut with a knot that took somebody all morning., closed: true}}
  - text: A very small coffin has been left by itself.
    features: {small coffin: {text: It is in the shape of a shrew. Resin seals it., force: easy}}
treasures:
  - alabaster jar: The lid is a baboon. Do not open it.
  - lapis collar, necklace: It is as wide as a plate, and made for somebody with no plans to move.
  - gold sandal: {slots: 0, text: Enemies are engraved on the sole.}
  - ivory game board, game: The pieces are pegged in. Black is losing.
  - ebony headrest: {text: "Inlaid with gold, and about as restful as a boot scraper."}
  - gilded cat: {slots: 2, text: "There is a real one inside, and it still looks offended."}
entrances:
  Robbers' Hole:
    text: A ragged tunnel lets in a blade of sun. It comes through the wall a yard from a magnificent false door.
    features:
      false door: Solid rock. Somebody spent a year on it with a chisel before finding out.
      ragged tunnel, sun, daylight: The way home.
  Mourners' Porch:
    text: Two stone jackals face the daylight, with sand up to their chests. Between them lie the tear jars that the mourners were paid to fill.
    features:
      stone jackals: One has been given a moustache.
      tear jars, daylight: Most were topped up from the river.
outer:
  Offering Hall:
    text: A table is laid with stone bread, stone onions and a stone goose. The real offerings stopped after <a year|the second generation>.
    hiding: under the goose
    leads: [Granary, Hall of Deeds]
    features:
      stone goose, table, bread, onions, offerings: {text: The goose has a tooth broken off in it., traits: [heavy, stone]}
  Hall of Deeds:
    text: A carving shows $founder, forty feet high, smiting a nation of dolls. One figure beside her has been chiselled out wherever it occurs.
    hiding: in the chiselled hollow
    features:
      chiselled figure, hollow: It was holding her hand.
      carving, dolls, $founder: {text: "The same battle appears in her father's tomb, with the same horse.", traits: [fixed, stone]}
  Granary:
    text: Model granaries stand in rows, each knee high, with a model clerk on the roof. Real mice have been at them.
    hiding: inside a model granary
    features:
      model granaries, granary, clerk, mice: Every clerk has a little second ledger behind his back.
  Boat Pit:
    text: A river boat lies here in <twelve hundred|nine hundred> numbered pieces. The instructions cover one wall.
    hiding: under the steering oar
    cover: the timbers
    features:
      boat, pieces, timbers, steering oar: There is one piece left over already.
      instructions: {text: Mostly pictures., read: The deceased will need a mallet and a friend.}
  Workmen's Corner:
    text: The plaster stops here, and the gangs have drawn on the bare rock. A broken water jar sits in a ring of date stones.
    hiding: in the broken jar
    features:
      broken jar, date stones: It was not water.
      drawings, gangs, bare rock: {text: The foreman is shown as a hippopotamus., read: The Friends of the Queen did this bit. The Drunkards did the crooked bit.}
  Embalming Room:
    text: A stone table slopes to a drain. Hooks and spoons are laid out by size, next to a bin of salt.
    hiding: in the salt
    smell: Resin and cloves.
    leads: Linen Store
    features:
      bin, salt: There is a dent in it with arms and legs.
      stone table, drain, hooks, spoons: All scrupulously clean.
  Linen Store:
    text: Rolls of bandage are stacked to the roof, graded from royal to dog. One has been unrolled across the floor and round a corner.
    hiding: inside a roll
    features:
      rolls, bandage, linen: The royal grade is so fine that you can read through it.
middle:
  Servants' Gallery:
    text: Hundreds of clay servants stand in ranks, a hand high, one for each day of the year. Several have sat down.
    hiding: behind the back rank
    leads: [Wardrobe, Music Room]
    features:
      clay servants, ranks: {text: Each has words on its apron., read: "When I am called, I will say, Here I am. I will not say, In a minute."}
  Wardrobe:
    text: Wigs wait on stands, and pleated gowns lie in trays. They turn to powder in the wind of your passing.
    hiding: under the tallest wig
    features:
      wigs, stands: One for mornings, one for war.
      gowns, trays, powder: You are breathing the spring collection.
  Music Room:
    text: Three harpists sit against the wall with their harps in their laps. A cup lies beside each.
    hiding: inside a harp
    features:
      harps, harpists: {text: Their finger bones are still on the strings., on: {play: {say: "One string sounds, and all the rest break.", noise: true}}}
      cup: Two were drunk from. The third was poured behind a harp, and that harpist is nearest the door.
  Cat Gallery:
    text: Niches honeycomb the walls, with a bandaged cat in each. Every painted face has been turned toward <you|the same corner>.
    hiding: behind a very fat cat
    features:
      cats, cat, niches, face: A saucer is provided for each, and a bandaged mouse.
  False Burial:
    text: A showy coffin lies open among smashed pots, as though robbers had been and gone. The builders did it themselves, to save trouble.
    hiding: under the coffin's lining
    cover: the coffin
    features:
      showy coffin, lining: The gold is yellow paint.
      smashed pots: They were made in pieces.
  Painted Garden:
    text: Fig trees are painted round a pool of blue tiles. A real bench faces them, and a real watering can.
    hiding: under a loose tile
    features:
      blue tiles, pool, tile: {text: The fish are all swimming toward the burial., traits: [fixed, stone]}
      fig trees, bench, watering can: One fig has been worn away by a thumb.
  Chariot House:
    text: A gilt chariot stands with its pole on the floor. Two sets of horse bones lie in the harness, <shod in copper|plumes and all>.
    hiding: under the footboard
    cover: the chariot
    features:
      gilt chariot, footboard, pole: The doors are all too narrow for it. It was built in here.
      horse bones, harness, plumes: They were brought in as foals.
inner:
  Hall of Scales:
    text: A balance reaches to the roof, with a stone feather in one pan. Under the other, a wedge has been tactfully slipped.
    hiding: behind the wedge
    leads: Jar Shrine
    features:
      wedge, pan, balance, scales: Somebody was taking no chances with the weighing of the heart.
      stone feather: {text: It must weigh as much as a sheep., traits: [heavy, stone]}
  Jar Shrine:
    text: Four goddesses stand with their arms round a box of jars. They look over their shoulders at you.
    hiding: between the jars
    features:
      jars, box: Liver, lights, stomach and sundries.
      goddesses: Their eyes are glass and very well done.
  Well of Night:
    text: A ledge runs round a square shaft. A serpent is painted down the inside, and you cannot see the end of it.
    hiding: under the lip of the shaft
    features:
      square shaft, ledge, lip: A pebble dropped in makes no sound at all.
      serpent: It has twelve coils, one for each hour of the dark.
  Hall of Denials:
    text: Forty-two judges are carved along the walls, each with a sin to ask about. The answers are written on the floor in front of them.
    hiding: in the lap of the last judge
    distance: far
    features:
      judges, lap: The one for eavesdropping has his head on one side.
      answers, sin: {text: In large clear letters., read: I did not. I did not. I did not. It was already like that.}
  Antechamber:
    text: Beds, stools and fans are piled anyhow, as if the movers had been in a hurry. A wreath of cornflowers lies on top.
    hiding: under the pile
    features:
      pile, beds, stools, fans: The dead were expected to do their own unpacking.
      wreath, cornflowers: They are still faintly blue.
hidden:
  Architect's Closet:
    text: The architect left himself this room off the plans, with a bed and a shovel. The tunnel he began is four feet long.
    features: {"bed, shovel, tunnel": He knew what happens to architects. He was out by one day.}
  True Treasury:
    text: The room is small, plain and dry. An inventory on the wall has been corrected downward by each priest who came to check it.
    features: {inventory: {text: Eleven different hands., read: "Gold cups, 100. 60. 25. Some."}}
stories:
  - title: <The Sleepless Tomb of|The Long Night of|No Rest for> $founder
    words:
      warden: $founder
      epilogue: The sand begins to run in behind you, softly, like somebody tucking in a sheet.
    intro: $Founder of the $dynasty kings was buried with everything she could need, except one thing. She has been up and down her tomb for a thousand years, looking for it.
    history: the priests threw out the queen's old rag doll as unfit for a god, and she has never once slept without it
    fact: $warden cannot sleep without her rag doll, and would lie down at once if she were given it
    relic: {"vulture crown": "Gold, with the wings coming down over the ears."}
    keepsake: {"rag doll": {slots: 0, text: "One eye, no hair, and chewed all over. It has been loved nearly to bits."}}
    mentions: [doll]
    warden:
      $warden, queen, mummy:
        proper: true
        text: She is very small inside the gold. She was eleven.
        lore: She has not slept since she died. There was something she always took to bed.
        tags: [undead, fearless, person]
        blow: {name: golden flail, type: blunt}
        meet: '"I am NOT tired," says the queen, and the floor shakes.'
        peace: She snatches it, glares at you, and climbs into the coffin. The whole court lies down where it stands.
    omen:
      text: Something $there is drumming its heels on stone.
      features: {"drumming, heels": It has the stamina of the dead. Rest before you go on.}
    sanctum:
      Burial Chamber:
        text: Three gold coffins have been thrown open, one inside another. A track is worn in the floor all round them.
        cover: the coffins
        features:
          gold coffins: The innermost is four feet long.
          track: Small bare feet, for a thousand years.
    records:
      - text: A packing list is inked on a potsherd.
        features: {"packing list, potsherd": {text: A priest's hand., read: "Thrones, 6. Chariots, 2. Doll, rag, 1. The last is struck out, with the note, Unsuitable."}}
        clue: The priests would not let the queen's doll be buried with her.
      - text: A few words are scratched low down, in a servant's spelling.
        features: {"words, scratches": {text: Done with a hairpin., read: I was her nurse and I brought it in anyway. They are coming. I have hid it.}}
        clue: The queen's nurse hid the doll somewhere in the tomb.
      - text: A flattened robber holds a scrap of leather.
        features: {"scrap, leather, robber": {text: He wrote on it with what he had., read: She keeps asking for Bibi. For pity's sake somebody give her Bibi.}}
        clue: Giving $warden her doll would put her to sleep.
  - title: <The Nameless Guest of|The Stolen Tomb of|Who Lies with> $founder
    words:
      warden: the Nameless King
      epilogue: On the cliff over the door, a row of letters is coming up through the stone like a bruise.
    intro: $Founder saved the cost of a tomb by taking her brother's, and having his name cut off everything in it. Without a name he cannot be called to judgement, so he is still there.
    history: the queen stole this tomb from her brother and chiselled off his name, so that he cannot pass on
    fact: the Nameless King needs his name, and the only copy left is on a clay seal. Give him that and he will go
    relic: {"electrum mask": "The face has been hammered from a man's into a woman's, not very well."}
    keepsake: {"clay name seal": {slots: 0, text: "The stopper of a wine jar, stamped with a king's name.", read: "A duck, a loaf and two reeds. It is not for you to say."}}
    mentions: [seal]
    warden:
      Nameless King, king, mummy:
        text: A tall mummy with a smooth place where the face was painted.
        lore: He would leave this minute if he knew what he was called.
        tags: [undead, fearless, person]
        blow: {name: sickle sword, type: edge}
        meet: '"Who am I?" he asks. He has killed everyone who did not know.'
        peace: He reads it with his thumb. "Oh," he says. "That." Somewhere a long way off it is called out, and he and his people answer.
    omen:
      text: Hundreds of names are scratched round the way $there, and all crossed out.
      features: {names: He has been guessing. Rest before you go on.}
    sanctum:
      Usurped Vault:
        text: A granite sarcophagus fills the middle of the room. A plain box has been shoved in the corner to make space, and burst from inside.
        cover: the sarcophagus
        features:
          granite sarcophagus: The queen is in it, keeping very quiet.
          plain box: It is labelled Miscellaneous.
    records:
      - text: A mason's bill is chalked up here.
        features: {bill: {text: It was never paid., read: "To removing one name, 4,006 times. To inserting another, ditto."}}
        clue: A king's name was cut from everything in the tomb.
      - text: A priest has left a note on a limestone flake.
        features: {"note, limestone flake": {text: Small guilty writing., read: They missed one. It was on a wine jar. I could not bring myself to break it and have put it by.}}
        clue: One clay seal with the king's name is hidden in the tomb.
      - text: A line from the funeral service is picked out in red.
        features: {"line, service": {text: It has been underlined with a fingernail., read: Put his name into his hand and he shall go forth.}}
        clue: Giving the Nameless King the seal would let him go.
  - title: <The Watcher of|The Open Eye of|The Night Guard of> $founder
    words:
      warden: the Jackal Captain
      epilogue: Out on the sand, for once, nothing howls.
    intro: $Founder left one officer on guard until sunrise, and then had the tomb sealed. He has taken it literally. He has lately begun to extend his rounds.
    history: the queen's captain was told to stand guard until sunrise, in a tomb, and is still on duty
    fact: the Jackal Captain would stand down and sleep if the gold sun were raised on its pulley
    relic: {"gold fly of valour, fly": "A medal for persistence, as big as a hand."}
    deed:
      text: A gold sun lies at the foot of a painted sky, with a cord running up from it.
      features: {"gold sun, cord, sky, pulley": The priests were to haul it up each morning. It could still be pulled.}
      verbs: [pull, lift, use]
      say: The sun jerks up the wall, and a gleam runs away from mirror to mirror. Far off, armor slides down a wall.
      hint: Pull the cord that raises the gold sun.
    warden:
      Jackal Captain, captain:
        text: A dried soldier in a jackal mask, so tired that he leans on the air.
        lore: His watch ends at sunrise, and he is not particular about which sun.
        tags: [undead, fearless, person]
        blow: {name: bronze axe, type: edge}
        meet: '"Is it morning?" he asks. He looks at your torch, and his ears droop. "Then halt."'
    omen:
      text: A sentry's track is worn knee deep $there.
      features: {"track, trench": He is due back. Rest before you go on.}
    sanctum:
      Last Post:
        text: A sentry box of black stone stands before the queen's sealed door. A bedroll lies ready beside it, still tied.
        features:
          sentry box, sealed door: Nobody has ever tried to get past. He would have liked that.
          bedroll: He has not so much as sat on it.
    records:
      - text: Standing orders are cut in the wall.
        features: {standing orders: {text: Short and clear., read: The captain will remain at his post until the sun is up.}}
        clue: The queen's captain is on guard until sunrise.
      - text: A temple account is inked on a potsherd.
        features: {"account, potsherd": {text: An economy., read: "Priest to raise the indoor sun, daily, one loaf. Discontinued."}}
        clue: The tomb has an indoor sun, which nobody raises any more.
      - text: Something is scratched here with a spear point.
        features: {"scratches, message": {text: It has been gone over many times., read: Longest night I ever knew.}}
        clue: Raising the gold sun would let the Jackal Captain sleep.
  - title: <The Audit of|The Scribe of|The Inventory of> $founder
    words:
      warden: the Royal Scribe
      epilogue: The wind gets into the tomb at last, and you hear a great many pages turning.
    intro: The scribe who listed the grave goods of $founder was so absorbed that he was sealed in with them. He has kept the list up to date. Anything that enters is written down, and must then stay.
    history: the Royal Scribe was walled in by accident, and has added every visitor since to the grave goods
    fact: the Royal Scribe would close his list if he heard the auditor's countersign, which is written down somewhere
    relic: {"golden pen case, case": The pens are worn down to the feathers.}
    word:
      word: <tallied|onions|balanced>
      text: An auditor's staff leans here, with a tag on it.
      features: {"auditor's staff, tag": {text: The tag is ivory., read: 'To close the account and release the clerk, say "$word".'}}
    warden:
      Royal Scribe, scribe:
        text: He has run out of papyrus and continued on his own bandages.
        lore: Only an auditor's countersign can close his list.
        tags: [undead, fearless, person]
        blow: {name: bronze stylus, type: point}
        meet: '"Servants, foreign, three," he says, writing. "Condition, dead." He looks up. "Shortly."'
        peace: He rules a line, blots it, and sighs out a long plume of dust. The listed goods lie down.
    omen:
      text: Everything $there has a little label tied to it, including a fly.
      features: {"labels, label, fly": The ink is fresh. Rest before you go on.}
    sanctum:
      Inventory Room:
        text: One scroll fills the room in drifts and billows. Robbers of every period stand along the wall, in order of height.
        cover: the scroll
        features:
          scroll, drifts: The sand is in it, grain by grain.
          robbers: Each has a number on his toe.
    records:
      - text: A foreman's note is daubed here.
        features: {"foreman's note": {text: Red ochre., read: Tomb sealed on time. Has anyone seen the scribe?}}
        clue: A scribe was sealed in the tomb.
      - text: A label lies here, come off something.
        features: {loose label: {text: A beautiful hand., read: "Item 90,412. Auditor, one. Arrived to close the account, but was listed before he could speak."}}
        clue: An auditor came with a countersign, and left his staff in the tomb.
      - text: A maxim for young scribes is painted here.
        features: {maxim: {text: With a picture of a cane., read: Stop writing when the auditor says the word and not before.}}
        clue: Saying the auditor's word to the Royal Scribe would stop him.
