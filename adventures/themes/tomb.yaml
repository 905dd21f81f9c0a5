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
  features: {"steep ramp, groove, slope": It was meant to be used once. There are footholds beside the groove all the way down.}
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
      features: {"thread, lintel, thread of sand, trickle": {text: The lintel is not mortared. There is a great deal more sand where that came from., traits: fixed}}
    trap: {name: sand chute, text: The lintel tips and a ton of desert comes down., found: The threshold is one end of a lever., find: easy, damage: $harm, type: blunt, acts: [follow, touch, go]}
  - sign:
      text: A painted archer $there has a real hole for an eye.
      features: {"painted archer, hole, eye": {text: Something glints in the hole. It is aimed at your belt., traits: fixed}}
    trap: {name: hidden bow, text: The archer twangs., found: A gut string crosses the way., find: easy, damage: $harm, type: point, acts: [touch, look in, shroud]}
supplies:
  - text: A robber's legs stick out from under a block.
    features:
      robber, legs, body, corpse: {text: "The rest of him is very thin now. His bag was thrown clear, and burst.", traits: fixed}
      fallen block:
        text: Three tons of limestone, out of the roof. It has no further to fall.
        traits: [fixed, stone, climbable]
        on:
          lift, push, pull, force: It does not stir, and he is past caring.
    items: ration
  - text: A rack here was stocked for the dead to light their way.
    features: {"rack, torch rack": "Cedar, with a hole for each torch. Pitch keeps perfectly down here."}
    items: torch end
coffers:
  - text: A cedar box stands on lion's feet.
    features: {"cedar box, feet, knot": {text: It was tied with a knot that took somebody all morning. The cord has since rotted through., traits: [heavy, flammable], closed: true}}
  - text: A very small coffin has been left by itself.
    features: {"small coffin, shrew, resin": {text: "It is in the shape of a shrew, with resin round the lid.", traits: [loose, hard, flammable], force: easy}}
treasures:
  - alabaster jar:
      text: The lid is a baboon. Do not open it.
      on:
        open, look in: It is somebody's lungs. You put the baboon back.
  - lapis collar, necklace: It is as wide as a plate, and made for somebody with no plans to move.
  - gold sandal: {slots: 0, text: Enemies are engraved on the sole.}
  - ivory game board, game:
      text: The pieces are pegged in. Black is losing.
      on: {play: You try a move for Black. It makes things worse.}
  - ebony headrest: {text: "Inlaid with gold, and about as restful as a boot scraper."}
  - gilded cat: {slots: 2, text: "There is a real one inside, and it still looks offended."}
entrances:
  Robbers' Hole:
    text: A ragged tunnel lets in a blade of sun. It comes through the wall a yard from a magnificent false door.
    features:
      false door:
        text: Solid rock. Somebody spent a year on it with a chisel before finding out.
        traits: [fixed, stone]
        on:
          open, push, pull, force, knock, enter, unlock, pick: It is a carving of a door. Behind it is the rest of the hill.
      ragged tunnel, sun, daylight, hole: The way home.
  Mourners' Porch:
    text: Two stone jackals face the daylight, with sand up to their chests. Between them lie the tear jars that the mourners were paid to fill.
    features:
      stone jackals, statues, statue:
        text: One has been given a moustache. Both are solid, and have never moved.
        traits: [fixed, stone, climbable]
        on:
          dig: You uncover a paw. The sand runs back over it.
      tear jars, jar: {text: Most were topped up from the river. There is only a crust of salt in them now., traits: [loose, small, heap, vessel, fragile]}
      daylight, sun: The way home.
outer:
  Offering Hall:
    text: A table is laid with stone bread, stone onions and a stone goose. The real offerings stopped after <a year|the second generation>.
    hiding: under the goose
    leads: [Granary, Hall of Deeds]
    features:
      stone goose: {text: The goose has a tooth broken off in it. It is not joined to its dish., traits: [heavy, stone]}
      offering table:
        text: One slab, with a channel for beer. The channel is dry.
        traits: [fixed, stone, climbable]
        on:
          put, pray: Nothing stirs. The dead here gave up expecting anything long ago.
      stone bread, stone onions, offerings, loaf, food: {text: "Limestone, and as fresh as the day they were carved.", traits: [loose, heap, hard, stone]}
  Hall of Deeds:
    text: A carving shows $founder, forty feet high, smiting a nation of dolls. One figure beside her has been chiselled out wherever it occurs.
    hiding: in the chiselled hollow
    features:
      chiselled figure, hollow: {text: It was holding her hand. The chisel went in deep enough to leave a ledge., traits: [fixed, stone]}
      carving, relief, dolls, battle: {text: "The same battle appears in her father's tomb, with the same horse.", traits: [fixed, stone]}
      $founder: {text: She has a mace in one hand and forty enemies by the hair. She looks as if she is thinking about something else., traits: [fixed, stone]}
  Granary:
    text: Model granaries stand in rows, each knee high, with a model clerk on the roof. Real mice have been at them.
    hiding: inside a model granary
    features:
      model granaries, granary, models: {text: "Mud brick, with lids that lift. The mice have had the grain.", traits: [loose, heap, hard, fragile]}
      model clerks, clerk, ledger: {text: Every clerk has a little second ledger behind his back., traits: [loose, small, heap, flammable]}
      mice, mouse, husks: {text: They left when the grain ran out. There are only husks., traits: intangible}
  Boat Pit:
    text: A river boat lies here in <twelve hundred|nine hundred> numbered pieces. The instructions cover one wall.
    hiding: under the steering oar
    cover: the timbers
    features:
      steering oar, rudder: {text: "Twice your height, with an eye painted on the blade. It lies across two blocks.", traits: [heavy, long, flammable]}
      river boat, numbered pieces, timbers, planks, wood:
        text: Cedar, and very dry. There is one piece left over already.
        traits: [loose, heap, long, hard, flammable]
        on:
          make, repair: Piece one does not fit piece two. It would take a year, and there is no river.
          take: Each is pegged to its neighbour, so that none can go missing.
      instructions, diagrams:
        text: Mostly pictures.
        traits: fixed
        read: The deceased will need a mallet and a friend.
  Workmen's Corner:
    text: The plaster stops here, and the gangs have drawn on the bare rock. A broken water jar sits in a ring of date stones.
    hiding: in the broken jar
    features:
      broken jar, water jar: It was not water. The bottom half is whole, and has filled with sand.
      date stones, pits: {text: "Spat from a sitting position, over several years.", traits: [loose, small, heap, hard]}
      drawings, gangs, bare rock, graffiti, foreman:
        text: The foreman is shown as a hippopotamus.
        traits: [fixed, stone]
        read: The Friends of the Queen did this bit. The Drunkards did the crooked bit.
  Embalming Room:
    text: A stone table slopes to a drain. Hooks and spoons are laid out by size, next to a bin of salt.
    hiding: in the salt
    smell: Resin and cloves.
    leads: Linen Store
    features:
      salt, bin, natron: {text: There is a dent in it with arms and legs. It is a yard deep., traits: [loose, heap, gritty]}
      stone table, slab:
        text: Scrupulously clean, with a hollow for the head.
        traits: [fixed, stone, climbable]
        on:
          sit: It fits you very well. You get up rather quickly.
      drain, plughole: {text: "As wide as your wrist. It goes down into the sand, and you are glad to see no further.", traits: fixed}
      hooks, hook, tools, instruments: {text: "Bronze, long and thin. The smallest is for the nose.", traits: [loose, small, heap, sharp, metal]}
      spoons, spoon: {text: For what the hooks have loosened., traits: [loose, small, heap, hard, metal]}
  Linen Store:
    text: Rolls of bandage are stacked to the roof, graded from royal to dog. One has been unrolled across the floor and round a corner.
    hiding: inside a roll
    features:
      rolls, roll, bandages, linen, stack: {text: The royal grade is so fine that you can read through it. All of it is as dry as tinder., traits: [loose, heap, tall, soft, binding, flammable]}
      unrolled bandage, strip, trail:
        text: It goes round the corner of the stack, and ends in a small heap, as if somebody had stepped out of it.
        traits: [fixed, soft, flammable]
        on:
          follow: It leads round the stack to a small heap, as if somebody had stepped out of it.
          pull, take: This one is the dog grade, and comes to pieces in your hand. The rolls are sounder.
middle:
  Servants' Gallery:
    text: Hundreds of clay servants stand in ranks, a hand high, one for each day of the year. Several have sat down.
    hiding: behind the back rank
    leads: [Wardrobe, Music Room]
    features:
      clay servants, ranks, figures, figurines, aprons:
        text: Each has words on its apron, and its feet set in plaster to stop it wandering off. There is a gap behind the back rank.
        traits: [fixed, fragile]
        read: When I am called, I will say, Here I am. I will not say, In a minute.
        on:
          talk, ask, shout, wake: A very small voice at the back says, In a minute.
  Wardrobe:
    text: Wigs wait on stands, and pleated gowns lie in trays. They turn to powder in the wind of your passing.
    hiding: under the tallest wig
    features:
      wigs, wig: One for mornings, one for war. The tallest is a yard high. Beeswax has kept them fit to wear.
      wig stands, stand: {text: "Wooden heads, with no faces.", traits: [loose, heap, hard, flammable]}
      pleated gowns, gown, dresses, clothes, powder:
        text: You are breathing the spring collection.
        traits: [fixed, flammable]
        on:
          take, wear, touch: It goes to powder in your fingers. The pleats are the last to go.
      trays, tray: {text: "Shallow, and woven of reed. There is a gown in each, or the shape of one.", traits: [loose, heap, broad, flammable]}
  Music Room:
    text: Three harpists sit against the wall with their harps in their laps. A cup lies beside each.
    hiding: inside a harp
    features:
      harps, harp, strings, string:
        text: The harpists have never let go of them. Each has a hollow body with a hole in the back.
        traits: [fixed, flammable, noisy]
        on:
          play, use: [{once: true, say: "One string sounds, and all the rest break.", noise: true}, {say: The one string sounds again., noise: true}]
      harpists, harpist, musicians, skeletons, bones, bodies: {text: Their finger bones are still on the strings. They were buried with nothing else., traits: fixed}
      cups, cup: {text: "All dry now. Two were drunk from. The third was poured behind a harp, and that harpist is nearest the door.", traits: [loose, small, heap, vessel, hard]}
  Cat Gallery:
    text: Niches honeycomb the walls, with a bandaged cat in each. Every painted face has been turned toward <you|the same corner>.
    hiding: behind a very fat cat
    features:
      bandaged cats, cat, mummies, faces, face: {text: "Long dead, and as light as loaves. One is very fat, and fills its niche.", traits: [loose, small, heap, flammable]}
      niches, niche, saucers, saucer, mouse: {text: "A saucer is provided in each, and a bandaged mouse.", traits: [fixed, stone]}
  False Burial:
    text: A showy coffin lies open among smashed pots, as though robbers had been and gone. The builders did it themselves, to save trouble.
    hiding: under the coffin's lining
    cover: the coffin
    features:
      showy coffin, lining, lid:
        text: The gold is yellow paint. Nobody was ever in it, and the lining has come unstuck.
        on:
          sit, enter: It is a foot too short. It was never meant to fit anybody.
      smashed pots, pot, shards, pottery: {text: They were made in pieces., traits: [loose, small, heap, sharp, fragile]}
  Painted Garden:
    text: Fig trees are painted round a pool of blue tiles. A real bench faces them, and a real watering can.
    hiding: under a loose tile
    features:
      blue tiles, pool, tile, fish: {text: "There is no water, only glaze. The fish are all swimming toward the burial. One tile rocks.", traits: [fixed, stone]}
      fig trees, tree, figs:
        text: Paint on plaster. One fig has been worn away by a thumb.
        traits: fixed
        on:
          touch, push, take, eat, rub: Your thumb goes straight to the same fig. It is only paint.
      bench, seat:
        text: Stone, and worn at one end.
        traits: [heavy, stone, climbable]
        on:
          sit: From here the leaves seem to move. It is the best that you have felt all day.
      watering can: {text: "Copper, and empty. There is a stain down the wall under each tree.", traits: [loose, vessel, hard, metal, noisy]}
  Chariot House:
    text: A gilt chariot stands with its pole on the floor. Two sets of horse bones lie in the harness, <shod in copper|plumes and all>.
    hiding: under the footboard
    cover: the chariot
    features:
      gilt chariot, footboard, wheels:
        text: The doors are all too narrow for it. It was built in here. The footboard is loose.
        on:
          ride, enter, climb, stand, sit: You take up the reins. It creaks, and you have a commanding view of the wall.
      chariot pole, shaft, yoke: {text: "Ten feet of bent elm, pegged to the axle.", traits: [fixed, long, flammable]}
      horse bones, horses, skeletons: {text: They were brought in as foals., traits: [loose, heap, hard]}
      harness, plumes, reins: {text: "Red leather, gone as stiff as biscuit.", traits: [loose, flammable]}
inner:
  Hall of Scales:
    text: A balance reaches to the roof, with a stone feather in one pan. Under the other, a wedge has been tactfully slipped.
    hiding: behind the wedge
    leads: Jar Shrine
    features:
      wedge: {text: "Somebody was taking no chances with the weighing of the heart. It has been driven in hard, with a gap behind.", traits: [fixed, flammable]}
      balance, scales, pans, pan, beam:
        text: Bronze, with pans as wide as beds. The wedged one is empty, and cannot go down.
        traits: [fixed, metal, climbable]
        on:
          stand, sit, climb, enter, use: You get into the empty pan. Thanks to the wedge, you are found to be without sin.
      stone feather: {text: It must weigh as much as a sheep., traits: [heavy, stone]}
  Jar Shrine:
    text: Four goddesses stand with their arms round a box of jars. They look over their shoulders at you.
    hiding: between the jars
    features:
      jars, jar, box:
        text: Liver, lights, stomach and sundries. They are packed in with gaps between.
        traits: [fixed, stone]
        on:
          open, smell: The nearest lid comes up a little. It is the sundries. You put it back.
      goddesses, goddess, statues, eyes:
        text: Gilded wood. Their eyes are glass and very well done.
        traits: [fixed, flammable]
        on:
          pray, talk, thank: They go on looking at you, like women interrupted while moving furniture.
  Well of Night:
    text: A ledge runs round a square shaft. A serpent is painted down the inside, and you cannot see the end of it.
    hiding: under the lip of the shaft
    features:
      square shaft, lip, well, pit:
        text: A pebble dropped in makes no sound at all. There are no rungs, and no bottom that you can see. The lip overhangs.
        traits: [fixed, drop]
        on:
          shout: It goes down, and nothing comes back.
      ledge: {text: "A yard wide, and sound all the way round.", traits: [fixed, stone]}
      serpent, snake, coils: {text: "It has twelve coils, one for each hour of the dark. It is only paint.", traits: fixed}
  Hall of Denials:
    text: Forty-two judges are carved along the walls, each with a sin to ask about. The answers are written on the floor in front of them.
    hiding: in the lap of the last judge
    distance: far
    features:
      judges, judge, lap, statues:
        text: The one for eavesdropping has his head on one side. The last is carved deeper than the rest, and has a real lap.
        traits: [fixed, stone]
        on:
          talk, ask, pray: Forty-two stone faces wait for you to deny it.
      answers, sins, sin, writing:
        text: In large clear letters.
        traits: fixed
        read: I did not. I did not. I did not. It was already like that.
  Antechamber:
    text: Beds, stools and fans are piled anyhow, as if the movers had been in a hurry. A wreath of cornflowers lies on top.
    hiding: under the pile
    features:
      pile, furniture, heap: {text: The dead were expected to do their own unpacking. It is all resting on one stool., traits: [heavy, tall, flammable, climbable]}
      beds, bed: They have lions' legs, and are all upside down.
      stools, stool: The folding kind, with ducks' heads for feet.
      fans, fan: {text: Long handles. The moths have had the feathers., traits: [loose, heap, long, hard, flammable]}
      wreath, cornflowers, flowers: {text: They are still faintly blue., traits: [loose, small, wearable, flammable]}
hidden:
  Architect's Closet:
    text: The architect left himself this room off the plans, with a bed and a shovel. The tunnel he began is four feet long.
    features:
      bed: Made, and not slept in. He knew what happens to architects, and was out by one day.
      shovel, spade: Copper, and hardly worn.
      tunnel:
        text: It ends in solid rock, and is beautifully square.
        traits: [fixed, stone]
        on:
          enter, go: You go in as far as the waist, and that is all of it.
          dig: At his rate you would be out in about forty years.
  True Treasury:
    text: The room is small, plain and dry. An inventory on the wall has been corrected downward by each priest who came to check it.
    features:
      inventory, list, writing:
        text: Eleven different hands.
        traits: fixed
        read: Gold cups, 100. 60. 25. Some.
stories: [sunrise, queen, inventory, nameless]
