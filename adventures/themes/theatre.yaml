words:
  place: theatre
  folk: players
  founder: <Mistress Garland|Old Burbidge|Signor Fantoccini>
  house: <the Cockpit|the Underglobe|the Phoenix|the Mole Royal>
  key: stage door key
  key_text: It is tied to a wooden fish, so that nobody can take it home.
  gate: pass door
  gate_text: Iron, and marked NO PUBLIC BEYOND THIS POINT.
  emblem: laughing mask
  password: <rhubarb|encore|beginners>
troubles:
  - people in the Colony have been queueing in their sleep
  - there has been slow clapping at the Colony's funerals
  - nobody in the Colony has been able to leave a room without a speech
history: When plays were banned the players went underground, into an old chalk quarry. The audiences doubled.
scenery:
  walls, wall, chalk, playbills: Chalk, papered with playbills many layers deep. Every one announces somebody's farewell performance.
  floor, ground, boards: Boards, gritty with nutshells and sequins.
  ceiling, roof: Black with a century of candles.
stairs:
  text: A stair goes down, with a strip of red carpet.
  features:
    stair, stairs, staircase: Cut in the chalk, and sound. It goes down to the dearer seats.
    red carpet: {text: The carpet is painted on., traits: fixed}
doors:
  - padded door: Buttoned like a sofa, with a little round window too grimy to see through.
  - velvet curtain: It lets out a puff of moths.
  - canvas door: {text: It has been painted shut., force: easy}
natives:
  limelight moth, moth: {like: wick moth, text: It has eaten so much velvet that it has a pile.}
  chorus skeleton, dancer: {like: skeleton, text: It still has its spangles and it still kicks., sound: tap dancing}
  dead usher, usher: {like: zombie, text: It would like to see your ticket.}
  flyman, spider: {like: giant spider, text: It has taken over the ropes and improved them.}
  critic: {like: ghoul, text: It has always lived on dead things and has not noticed the change.}
  understudy: {like: wraith, text: It knows all your lines and is waiting for something to happen to you.}
  stage dragon, dragon: {like: marsh hydra, text: "Wicker and green cloth, with three heads. The men inside are long gone."}
traps:
  - sign:
      text: A sandbag has burst on the boards $there, and another creaks above it.
      features: {"sandbag, sandbags, bag": {text: "One has fallen. The other hangs right over the way, and its rope is down to one strand.", traits: [fixed, hanging, high]}}
    trap: {name: counterweight, text: A rope whips through a pulley., found: A loose board trips the rope., find: easy, damage: $harm, type: blunt, acts: [take, touch, pull, listen]}
  - sign:
      text: A star shape is cut in the boards $there.
      features: {"star shape, hinges, trapdoor": {text: Each point has a hinge and opens upward. There is room to step round it., traits: [fixed, flammable]}}
    trap: {name: star trap, text: The floor fires you at the ceiling in a puff of red smoke., found: It is a demon's entrance and it is wound up., find: easy, damage: $harm, type: blunt, acts: [go, jump, touch, open]}
supplies:
  - text: A basket is labelled ANGRY MOB, ACT THREE.
    features: {"mob basket, label, pitchforks": "The label says ANGRY MOB, ACT THREE. The pitchforks are rubber, but the mob always had real fire."}
    items: torch end
  - text: A linkboy's stand has been left with its price card up.
    features:
      linkboy's stand: {text: An iron rack with a ring for each torch. The boy has not been back., traits: [heavy, hard, metal]}
      price card, prices:
        text: Lettered by the boy himself.
        traits: [fixed, flammable]
        read: Lit home for a penny. Lit somewhere else for sixpence.
        on:
          take: It is wired to the stand, against competitors.
    items: ration
coffers:
  - text: A touring trunk is plastered with the names of towns.
    features: {"touring trunk, towns, stickers": {text: Several of the towns have been crossed out with feeling. It has a cheap lock., read: "Mudford. Great Snoring. Mudford, by mistake. Never Again.", pick: easy, force: normal}}
  - text: A conjuror's cabinet leans against the wall.
    features: {"conjuror's cabinet, false bottom, catch": {text: It has a false bottom and a real catch., closed: true}}
treasures:
  - real tiara: {slots: 0, text: It was kept with the paste ones for safety.}
  - silver trumpet:
      text: It has announced four thousand kings.
      on:
        blow, play, ring: {say: It gives a fanfare. Everything within earshot now expects a king., noise: true}
  - cloth of gold cloak, cloak: {slots: 2, text: A duke's cast-off. It has died on stage more often than he did.}
  - pearl opera glasses, glasses: {slots: 0, article: some, text: They are focused on the box opposite.}
  - lost play, manuscript:
      text: A famous hand, and the only copy. It is not very good.
      read: Act One. A field. Enter two Uncles, who explain the situation.
  - tortoiseshell lute:
      text: Somebody has pencilled the chords on the side.
      read: G. C. The hard one. G.
      on: {play: You get as far as the hard one.}
entrances:
  Turnip Shop:
    text: Daylight falls through the front of a shop that never sold a turnip. The back of the cupboard stands open on a blaze of peeling gilt.
    features:
      cupboard, shelves: {text: "It has no back. The audience went through it two at a time, into the theatre.", traits: [fixed, hollow, flammable]}
      turnip, turnips: {text: The one turnip is plaster., traits: [loose, small, hard, fragile]}
      peeling gilt, gilding: {text: "Gold leaf on chalk. It comes off on your finger, and is worth nothing.", traits: [fixed, shiny]}
      shop, daylight, shop front: The way home.
  Quarry Steps:
    text: Steps come down from the heath to an arch of dead lanterns. A board on an easel says HOUSE FULL.
    features:
      board, sign:
        text: The paint is wet.
        traits: [loose, broad, flammable]
        read: HOUSE FULL. Returns only.
        on:
          take: It is screwed to the easel. People used to turn it round.
          touch, rub: Your finger comes away red. Somebody keeps it up.
      easel: {text: "Three legs, sunk in the chalk.", traits: [fixed, flammable]}
      dead lanterns, lantern, lamps: {text: "Coloured glass, wired to the arch. There is no oil left in any of them.", traits: [fixed, fragile]}
      arch, archway: {text: Cut in the quarry face. The theatre is on the other side., traits: [fixed, stone]}
      steps, heath, daylight: The way home.
outer:
  Box Office:
    text: A little window is set in a gilded booth. Behind it hangs a plan of the seats, with a pin in every one.
    hiding: in the ticket drawer
    leads: [Foyer, Cloakroom]
    features:
      ticket drawer, till, buttons: {text: It is full of buttons that were passed as pennies., traits: [fixed, flammable]}
      gilded booth, kiosk: {text: There is room in it for one thin clerk. The ticket drawer is under the sill., traits: [fixed, hollow, flammable]}
      little window, hatch:
        text: Through it you can see the clerk's perch and the plan of the seats. It is set low, so that customers have to bow.
        traits: fixed
        on:
          knock: A card drops down behind it, saying SOLD OUT.
      seating plan, plan of the seats, seats, chart:
        text: Three pins have been put in the aisle today. It shows the seats and no way out.
        traits: [fixed, flammable]
        read: Stalls, six hundred, all sold. Royal Box, officially empty.
      pins, pin: {text: "One for each ticket sold. They have rusted in, all but the three in the aisle.", traits: [loose, small, heap, sharp, metal]}
  Foyer:
    text: A chandelier has been let down for lighting and never hauled up. Mirrors on both sides make a crowd of you.
    hiding: among the drops of the chandelier
    cover: the chandelier
    leads: [Crush Bar, Portrait Gallery]
    features:
      chandelier, drops, barley sugar:
        text: The drops are barley sugar, most of them. The candles have burnt down to the sockets.
        traits: [heavy, hanging, metal, noisy]
        on:
          taste, eat: Barley sugar, under a century of dust. It is still quite good.
      mirrors, mirror, crowd, reflections, reflection:
        text: The ninth reflection back is in evening dress. The glass is screwed flat to the chalk.
        traits: [fixed, fragile, shiny]
        on:
          wave, thank: The whole crowd does the same. The ninth is a little late.
  Cloakroom:
    text: Six hundred cloaks hang on numbered pegs. A saucer on the counter holds one coin, glued down.
    hiding: in the lining of a cloak
    features:
      cloaks, cloak, lining, pockets, coats: It was raining that night. They have dried in the shapes of shoulders, but could still be worn.
      numbered pegs, peg, numbers: {text: "One to six hundred, and nobody has been back for any of them.", traits: [fixed, hard]}
      saucer, dish: {text: "It is for tips, and has only ever had the one.", traits: [fixed, fragile]}
      glued coin, penny, glue:
        text: A bad penny. It was to encourage the others.
        traits: [fixed, metal]
        on:
          take, pull, force, lift, steal: It will not shift. The scratches round it show six hundred other attempts.
      counter: {text: "Bare oak, with a flap to let you through to the pegs.", traits: [fixed, flammable, climbable]}
  Crush Bar:
    text: Drinks are set out in rows for the interval, each on a slip with a name. They have dried to coloured rings.
    hiding: behind the bar
    cover: the bar
    features:
      bar, counter: {text: "Mahogany, and dented all along by elbows. There is room to get behind it.", traits: [fixed, flammable, climbable]}
      drinks, glasses, glass, coloured rings: {text: There is not a drop left in any glass. The interval never came., traits: [loose, small, heap, vessel, fragile]}
      slips, slip, names:
        text: Each is stuck down by what was spilt on it.
        traits: [fixed, flammable]
        read: Colonel Pugh, a large one. Mrs Pugh, a small one. Mrs Pugh, another small one.
  Portrait Gallery:
    text: Dead actors look down in their best parts, all pointing at something. $Founder appears <nine|eleven> times, getting younger.
    hiding: behind a portrait
    features:
      portraits, portrait, actors, paintings, pictures, frames: {text: "Each has been moved a little, by its subject, into a better light. No two are pointing at the same thing.", traits: [loose, heap, broad, flammable, hanging]}
      $founder, founder: {text: "The founder of the company, in all the best parts. In the latest, about nineteen.", traits: [fixed, flammable]}
  Orange Store:
    text: Baskets of oranges have shrunk to brown marbles. A second bin, priced higher, is marked For Throwing.
    hiding: at the bottom of the bin
    smell: Marmalade.
    features:
      bin:
        text: Cabbages, eggs and a half brick. It is a long reach to the bottom.
        read: For Throwing. Tragedy, a penny. Comedy, twopence.
      cabbages, cabbage, eggs, egg: {text: They have been waiting a long time for a bad enough play., traits: [loose, small, heap, foul]}
      half brick: {text: It was for the author., traits: [loose, small, hard, stone]}
      baskets, basket: Wicker, with a strap for the orange girl's neck. They hold only oranges.
      oranges, orange, brown marbles, fruit: {text: "They rattle. You could not eat one, but you could throw it.", traits: [loose, small, heap, round, hard]}
  False Chapel:
    text: Pews and a pulpit stand ready on wheels, in case of a raid. A lever would turn the whole room into a prayer meeting.
    hiding: in the pulpit
    cover: the pews
    features:
      pulpit, hymn books:
        text: The hymn books in it have the racing results in them.
        traits: [heavy, hollow, flammable, climbable]
        on:
          climb, enter, stand: From up here you can see that the sermon is pasted to the ledge, with the coughs marked.
      pews, pew, benches: {text: "Light deal, painted as oak. One good shove would send one across the room.", traits: [heavy, round, flammable, climbable]}
      wheels, castors: {text: "Bound in felt, so that the magistrate would hear nothing.", traits: fixed}
      lever, handle:
        text: Well greased. Its rod goes down through the floor.
        on:
          pull, push, use, turn: A cardboard bishop rises through the floor and sinks again.
middle:
  Green Room:
    text: Sagging sofas face a board of notices. A kettle has boiled dry, next to a half-finished piece of knitting in chain mail silver.
    hiding: down the back of a sofa
    leads: [Dressing Room, Wardrobe]
    features:
      sofas, sofa, couch, cushions: Every cushion has been wept into, and things have slid down behind them.
      board, notices, noticeboard:
        text: Mostly about mugs.
        traits: [fixed, flammable]
        read: Will whoever is playing the Ghost please stop. We have not cast a Ghost.
      kettle: {text: There is nothing in it but scale., traits: [loose, vessel, metal, hard, noisy]}
      knitting, needles, wool: {text: "String, painted silver. From the third row it would stop an arrow.", traits: [loose, small, soft, flammable]}
  Dressing Room:
    text: A mirror is framed in candle stubs and good-luck notes. Noses are laid out on the table in order of nobility.
    hiding: in a pot of cold cream
    features:
      cold cream, pot, jar: {text: "A big pot, gone yellow. It is deep enough to lose a hand in.", traits: [loose, small, vessel, oily, slippery]}
      noses, nose: {text: Putty. The tragic ones are longer., traits: [loose, small, heap, soft, wearable]}
      dressing table: Scarred by curling tongs. It has no drawer.
      framed mirror, looking glass, face:
        text: A face is still on it, in greasepaint, at the height of a seated person.
        traits: [fixed, fragile, shiny]
        on:
          sit: You sit until the face fits over yours. It is much better at looking surprised.
      candle stubs, candles, candle: {text: An inch or so is left of each., traits: [loose, small, heap, taper, flammable]}
      good-luck notes, notes, cards:
        text: All from other actors.
        traits: [fixed, flammable]
        read: Darling, you will be marvellous, whatever they are all saying.
        on:
          take: They are stuck fast in the candle wax.
  Wardrobe:
    text: Kings, bears and shepherdesses hang in rows, so close that you swim through them. Sleeves fall across your shoulders.
    hiding: inside the bear
    distance: close
    leads: Property Room
    features:
      bear, bear costume, bearskin: {text: "A whole one, with buttons up the stomach and room inside for a large man.", traits: [loose, soft, covering, wearable, flammable]}
      costumes, costume, kings, shepherdesses, sleeves, clothes, robes, dresses: {text: Everything is magnificent in front and sacking behind. Something here would fit you., traits: [loose, heap, soft, covering, wearable, flammable, hanging]}
  Property Room:
    text: Shelves hold a plaster banquet, a sheaf of wobbling swords and eleven skulls. A bucket is labelled Blood, Do Not Drink.
    hiding: inside the plaster goose
    leads: Paint Shop
    features:
      plaster goose: {text: "The goose comes apart for carving, and is hollow.", traits: [loose, hard, fragile]}
      plaster banquet, food, feast: {text: "Pies, grapes and a boar's head, all chipped from being enjoyed. None of it can be eaten.", traits: [loose, heap, hard, fragile]}
      shelves, shelf: Arranged by cause of death.
      wobbling swords, sheaf, prop swords: {text: Painted leather. They could not open a letter., traits: [loose, heap, soft]}
      skulls, skull: {text: Ten are wax. The other left it to the company in his will., traits: [loose, heap, round, hard]}
      bucket, pail, label: {text: "The label says Blood, Do Not Drink. It is half full, and somebody has.", traits: [loose, vessel, hard, noisy, liquid, staining]}
      blood, syrup:
        text: Treacle and beetroot, still runny under the skin.
        traits: [liquid, sticky, staining]
        on:
          taste, drink: Treacle and beetroot. You can see why they needed the label.
          take: It runs through your fingers. You would need the bucket.
  Paint Shop:
    text: A forest hangs from the roof, half painted over with a sea. The floor is an inch deep in old colours.
    hiding: in a paint pot
    features:
      paint pot, pots, paints: {text: "They are labelled Dawn, Dungeon and Flesh. Each has a thick skin on it, and is wet underneath.", traits: [loose, vessel, hard, liquid, staining]}
      forest, backcloth, backdrop, canvas, trees: {text: "One great sheet of canvas, with the wall behind it.", traits: [heavy, hanging, covering, flammable]}
      sea, waves, squirrel: {text: There is a squirrel on one of the waves. The painter had not got to it., traits: [fixed, flammable]}
      old colours, colors, drips: {text: "Every play that they ever did, in layers. It has set hard.", traits: fixed}
  Thunder Run:
    text: A wooden gutter zigzags down the wall, with cannonballs waiting at the top. A drum of dried peas stands by for rain.
    hiding: among the dried peas
    features:
      dried peas, drum, handle:
        text: It has a handle to turn, and a hatch for topping up the peas.
        traits: [heavy, gritty, noisy, moving]
        on:
          turn, use, play, shake: It rains so well that you turn up your collar.
      wooden gutter, chute, run: {text: "It ends in a padded box, and a hoist takes the balls up again. A cord hangs from the top.", traits: [fixed, flammable, noisy]}
      cannonballs, cannonball, balls:
        text: Real iron, behind a little gate. The cord lets them go.
        traits: [fixed, metal, round, high]
        on:
          take: They are caged in, since the night that one reached the stalls.
          push, use: {say: The storm of the century goes by overhead., noise: true}
      cord, string:
        text: It lets the cannonballs go. It would be very loud.
        traits: [fixed, hanging]
        on:
          pull, use: {say: The storm of the century goes by overhead., noise: true}
          take: It is spliced to the gate at the top.
  Rehearsal Room:
    text: A castle is marked out on the floor in tape. Chairs stand in for the army.
    hiding: under a chair
    features:
      chairs, chair, army: One has been knocked over and has a wooden sword through it.
      castle, tape, outline:
        text: Walls, a keep and a well, all flat on the floor. You find that you have gone round by the gate.
        traits: fixed
        on:
          enter, go, jump: You go in by the gate, and duck for the portcullis.
inner:
  Orchestra Pit:
    text: Music stands lean together like reeds. A net overhead has caught a century of fruit.
    hiding: inside the kettledrum
    leads: [Understage, Stalls]
    features:
      kettledrum, drum, timpani:
        text: The drummer's part is four hundred bars' rest and a novel. The skin has split at one side.
        traits: [heavy, hollow, metal, noisy]
        on:
          play, knock, attack: {say: "It booms like a door in a cellar, four hundred bars early.", noise: true}
      music stands, stand: {text: "Thin brass, with nothing on them. The band took the music with them.", traits: [loose, heap, long, hard, metal]}
      net, netting: {text: It sags nearly to your head. Four old cords hold it up., traits: [loose, binding, covering, flammable, hanging]}
      fruit, oranges, apples: {text: "Black and hard, and no use as food. The bottom layer dates from a comedy.", traits: [loose, small, heap, hard]}
  Understage:
    text: Windlasses and lifts crowd a low space under the boards. A pair of red horns hangs on a nail, by a sign that says MIND YOUR TAIL.
    hiding: behind a windlass
    cover: the windlasses
    features:
      windlasses, windlass, winch, crank:
        text: This is Hell, and it is mostly carpentry. Each one works a lift.
        on:
          turn, use: A lift rises a yard, meets something, and comes down again.
      lifts, lift, platform:
        text: Each is big enough for one devil. The traps above them have been nailed shut.
        traits: [fixed, flammable, climbable]
        on:
          enter, ride, stand, use: You stand on one and fold your arms. The trap overhead stays nailed shut.
      red horns, horn: {text: "Painted cork on a band, worn smooth. They would fit anybody.", traits: [loose, small, wearable, flammable]}
      nail: {text: It has held a great many horns., traits: [fixed, metal]}
      sign:
        text: There is a tuft of red wool caught in the gear beside it.
        traits: [fixed, flammable]
        read: MIND YOUR TAIL.
  Stalls:
    text: Six hundred people sit in the dark in their best clothes, quite dry. Their hands are all a few inches apart.
    hiding: under an aisle seat
    distance: far
    cover: the seats
    leads: Royal Box
    features:
      seats, seat, aisle:
        text: Plush, and bald at the edge. They are bolted down, with a gap underneath for hats.
        traits: [fixed, soft, flammable, climbable]
        on:
          sit: You find one at the end of a row. The person behind you leans slightly to one side.
      people, audience, hands, bodies, corpses, dead:
        text: Dead, every one. They have been waiting a long time to clap.
        traits: fixed
        on:
          talk, ask, wake, touch, shake: Nobody turns a head. Somebody further along says, Ssh.
      best clothes, jewels, jewellery: {text: "The moths have had the silk, and the jewels are paste.", traits: [fixed, flammable]}
    on: {dance: "The noise goes out across the stalls and is not taken up. Somebody in the third row says, Ssh."}
  Royal Box:
    text: Two gilt chairs face away from the stage, toward a supper table. A lattice hides them from the people who passed the ban.
    hiding: under the supper table
    features:
      supper table, cloth: Laid for two, with a cloth to the floor. The supper was eaten.
      gilt chairs, chair, thrones: {text: "The gilt is thin, and the view is of the mustard.", traits: [loose, heap, hard, flammable, climbable]}
      lattice, screen, grille:
        text: It hid them from the people who passed the ban. The same people, as it turned out.
        traits: [fixed, flammable]
        on:
          look in: You can make out the backs of a great many heads, and none of them can make out you.
  Fly Floor:
    text: Ropes rise in ranks into the dark. A cloud with a seat in it hangs level with you, turning slowly.
    hiding: in the cloud
    features:
      cloud, seat, sandwiches:
        text: The god has left his sandwiches, which have gone as hard as slates.
        traits: [heavy, hanging, flammable, climbable]
        on:
          sit, ride, enter, climb: It takes your weight and turns you once round. You feel able to forgive everybody, and get off.
      ropes, ranks, labels:
        text: Each is labelled with a kind of weather.
        traits: [fixed, binding, hanging, flammable]
        read: Snow. Fog. Light Airs. Wrath.
        on:
          pull, use: A little paper snow comes down on you.
          take, cut, untie: Each has a ton of scenery on the other end, somewhere over your head.
          climb: You go up a few feet, and a sunset starts coming down. You think better of it.
hidden:
  Author's Cupboard:
    text: The door of this cupboard locks from outside, and has a slot for pages. There is a desk in it and a great many bottles.
    features:
      desk: He did his best work here and never forgave them. The ink has dried in the well.
      bottles, bottle: {text: All empty. There are about five to the act., traits: [loose, small, heap, vessel, fragile]}
      slot, pages: {text: "Pages went out through it, and dinner came in if they were funny. None are left.", traits: fixed}
      cupboard door, lock: {text: "The inside is covered in scratches, some of which scan. The lock has rusted open.", traits: [fixed, flammable]}
  Lovers' Trap:
    text: A forgotten lift has been furnished with a stage couch and the moon from an old pantomime. Initials cover the wall.
    features:
      stage couch, sofa: Built for dying on, and worn out by other things.
      moon: {text: "Tin, with a wink painted on it.", traits: [loose, broad, metal, shiny]}
      forgotten lift, platform: {text: Its ropes were cut on purpose. It goes nowhere now., traits: [fixed, flammable]}
      initials, carvings, letters:
        text: The same ones recur in every possible combination.
        traits: fixed
        read: A.G. and T.B. T.B. and M.F. M.F. and A.G. Then all three, and then a solicitor's address.
stories: [puppet, last-line, unsaid-play, devil]
