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
stories:
  - title: <The Long Pause at|No Curtain at|The Last Line at> $house
    words:
      warden: <Dame Sybil Orme|Mister Keane|Madame Rachelle>
      epilogue: From under the heath comes a sound like heavy rain. It is six hundred people clapping.
    intro: On the last night at $house, $warden came to the final line of the tragedy and forgot it. Such was the power of the performance that nobody moved. Nobody has moved since.
    history: $warden dried on the last line, because a rival had torn the last page from the prompt book, and the play cannot end
    fact: $warden needs the last page of the play, and would finish and go off if given it
    relic: {"player king's crown, crown": "It was meant to be tin. An admirer had it copied in gold."}
    keepsake: {"last page": {slots: 0, text: "Torn from a prompt book.", read: There is one line on it. The line is Goodnight.}}
    mentions: [page, goodnight]
    warden:
      $warden, actor, tragedian:
        proper: true
        text: One arm is still flung out. The greasepaint is all that is holding the face on.
        lore: The actor has forgotten one line, and kills anyone who coughs.
        tags: [undead, fearless, person]
        blow: {name: real dagger, type: point}
        meet: '"Line," hisses the actor, without moving the lips. "LINE."'
        peace: The actor glances at it, turns to the house and says, "Goodnight." It is perfect. The curtain comes down on the whole company.
        topics:
          yourself, actor, tragedian, name, $warden: '"$Warden. You will have heard of me. I am in the middle of a pause."'
          line, lines, page, play, ending, script, prompt, prompter, forgotten: '"It is on the tip of my tongue. I need only see it written down."'
          advice, help, should, want, need: '"Find me the line. And do not cough."'
          audience, house, people, cast, bodies, company: '"They are with me. You can feel it. Nobody has stirred."'
          rival, understudy: '"I have no rivals. I have had several people to tea."'
          way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"This is the last scene. There is nothing after it. I do not know what goes on backstage."'
          visitors, child, boy, girl, prisoner, captive: '"I never look at anybody else while I am on."'
          $relic, dagger, borrow, take: '"Properties are not my concern. The dagger I am using."'
          leaving, come, join, follow, leave: '"Go off? Before the end?"'
    omen:
      text: A tremendous silence is coming from somewhere $there.
      features: {silence: It is being held by a professional. Rest before you go on.}
    sanctum:
      Final Scene:
        text: Footlights burn along the edge of a stage set as a battlement. The rest of the cast lie where they were stabbed, and have had to stay.
        lit: true
        cover: the battlement
        features:
          footlights, flames, lamps: {text: The flames are holding still. They are fixed in a tin trough., traits: [fixed, glowing]}
          stage:
            text: Bare boards, raked toward the house.
            traits: [fixed, flammable]
            on:
              thank, climb, stand: You find the middle without meaning to. It is the warmest spot in the building.
          battlement, set, scenery: {text: "Canvas on a frame, and just high enough to crouch behind.", traits: [fixed, flammable]}
          cast, bodies, corpses, players: {text: "They were only pretending, at first. One of them had chosen a very awkward position.", traits: fixed}
    records:
      - text: A fresh playbill has been pasted over the others.
        features: {"fresh playbill, poster": {text: Red and black. The paste is still damp., traits: [fixed, flammable], read: POSITIVELY THE LAST NIGHT. Nobody will be let out before the end.}}
        clue: Nobody can leave the theatre until the play ends.
      - text: A scented note has been dropped here.
        features: {"scented note, letter": {text: Violet ink., read: "That part was MINE. I have torn out the last page and hidden it. Let us see how the great memory does."}}
        clue: A rival hid the last page of the play in the theatre.
      - text: The prompter's slate lies face up.
        features: {"slate, prompter's slate": {text: The chalk has been pressed very hard., read: I have not GOT it. Somebody find the page and hand it on.}}
        clue: Giving $warden the last page would end the play.
  - title: <No Strings at|The Puppet of|The Wooden Manager of> $house
    words:
      warden: Mister Clack
      epilogue: In the spring there is a new sapling on the heath over $house, with a hooked nose.
    intro: The great draw at $house was a life-size puppet, so well made that it began giving notes. When its maker died it went looking for what he had left out, and opened most of the company to see if they had one.
    history: the puppet's maker carved it a heart but was afraid to put it in, and it has been looking inside people ever since
    fact: Mister Clack is looking for his wooden heart, and would stop if he were given it
    relic: {"silver crosspiece": "The strings have been bitten through."}
    keepsake: {"wooden heart": {slots: 0, text: "Pearwood, with a peg on the back. It knocks faintly."}}
    mentions: [heart]
    warden:
      Mister Clack, puppet, clack:
        proper: true
        text: Six feet of painted limewood, with a little door in his chest that swings open on nothing.
        lore: There is a part missing, and he thinks that you may have it.
        tags: [fearless, person]
        blow: {name: slapstick, type: blunt}
        meet: '"Hello, boys and girls!" His head goes all the way round. "Who has got something of mine?"'
        peace: He pegs it in and shuts the door. Then he looks at what he has done, sits down, and is only wood. So are his friends.
        topics:
          yourself, puppet, name, mister clack: '"I am Mister Clack! I top the bill, and I am looking for something."'
          chest, heart, missing, looking, lost: '"It goes in here. Everybody else had one, but they were all the wrong size."'
          advice, help, should, want, need: '"Look for it, boys and girls! Is it behind me?"'
          maker, carpenter, father, review: '"He made every bit of me but one. Then he lay down and would not say why."'
          company, players, bodies, strings, doors, booth: '"My friends! I put them all back together afterwards."'
          way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"This is the end of the show. There is nothing nasty here but me!"'
          visitors, child, boy, girl, prisoner, captive: '"I love children. They shout out where things are."'
          $relic, slapstick, borrow, take: '"I have no use for strings. The stick is MINE."'
          leaving, come, join, follow, leave: '"Oh no I won''t."'
    omen:
      text: Cut strings hang across the way $there.
      features: {cut strings: Bitten through. They part like a curtain. Something beyond is clacking its jaw. Rest before you go on.}
    sanctum:
      Puppet Booth:
        text: A striped booth has been built up to the size of a house. The company hang round it on strings, each with a little door cut in the chest.
        cover: the booth
        features:
          striped booth, shelf: {text: The shelf is dented all along from the slapstick. Behind the canvas there is only the frame., traits: [fixed, hollow, flammable]}
          company, players, bodies, corpses: {text: "They are long dead, and have been given rosy cheeks.", traits: fixed}
          strings, string:
            text: One to each wrist and knee, going up into the dark.
            traits: [fixed, hanging]
            on:
              pull: One of the company waves to you.
              cut, untie, take: They are wire under the paint, and spliced by an expert.
          little doors, little door, hinges:
            text: The hinges are beautifully done.
            traits: fixed
            on:
              open, look in: Ribs, and a space. Whatever he was looking for, it was not that.
    records:
      - text: A review has been framed here.
        features: {"review, frame, cutting": {text: "A yellowed cutting, with a wooden thumbprint on the glass.", traits: [fixed, flammable], read: The puppet is a marvel. One feels only that it lacks heart. It was seen reading this notice.}}
        clue: The puppet learned from a review that it has no heart.
      - text: A curl of wood shaving has writing on it.
        features: {"wood shaving, curl, writing": {text: A carpenter's pencil., traits: [loose, small, flammable], read: I did make him one. But he would feel everything he has done. I have hidden it.}}
        clue: The puppet's maker hid its heart in the theatre.
      - text: A line is scrawled here in greasepaint.
        features: {"line, greasepaint, scrawl, writing, message": {text: "Carmine, and done in a hurry.", traits: [fixed, staining], read: IT IS NOT IN US. FIND THE WOODEN ONE AND GIVE IT TO HIM}}
        clue: Giving Mister Clack the wooden heart would stop him.
  - title: <The Demon King of|The Real Thing at|One Devil Too Many at> $house
    words:
      warden: the Demon King
      epilogue: A smell of sulphur and greasepaint hangs over the heath, and by morning it is only greasepaint.
    intro: One night at $house the players counted the devils in the last act, and there was one too many. He had always wanted to go on the stage. He will not come off while the light is on him.
    history: a real devil joined the pantomime, and has held the stage ever since because nobody dares put out his limelight
    fact: the Demon King cannot stay awake without attention, and would drop if the limelight were put out
    relic: {"ruby pitchfork": He brought his own.}
    deed:
      text: A limelight hisses on a stand, aimed down through a hole in the floor.
      features: {"limelight, stand, hole, tap, lime, operator": {text: "The operator's bones are still holding it steady. Through the hole, far below, something red is taking a bow. It has a tap that could be turned.", traits: [fixed, hot, glowing]}}
      verbs: [turn, douse, break]
      say: The light dies. Far below, a great voice says "Is that all?" and trails off into a snore.
      hint: Turn off the limelight.
    warden:
      Demon King, demon, devil:
        text: He is wearing red tights and false horns over the real ones.
        lore: He droops as soon as the light is off him.
        tags: [fearless, person]
        immune: fire
        blow: {name: barbed tail, type: point}
        meet: '"Volunteers!" he cries. "Come up, come up. This is the bit where I saw you in half."'
        topics:
          yourself, demon, devil, king, name: '"The Demon King! Nine thousand years in the pit, and then I was discovered."'
          lighting, limelight, light, lime, sleep, tired: '"We do not discuss my lighting. Ask me about my range."'
          advice, help, should, want, need, applause: '"Sit at the front, and hiss when I come on."'
          hell, flames, fire, throne, horns, tights: '"The real thing has no shape to it. This is how it ought to look."'
          company, players, cast, devils, audience: '"Dear people. They could not keep up."'
          way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"There is nothing after me. I am the finale. Mind the floor as you go."'
          visitors, child, boy, girl, prisoner, captive, volunteers: '"Never work with children. One does, of course."'
          $relic, borrow, take: '"One does not lend one''s props. One might not be looking."'
          leaving, come, join, follow, leave: '"Touring? At my time of life?"'
    omen:
      text: Somebody $there is laughing, with pauses for applause.
      features: {"laughing, pauses, laughter, laugh": There is no applause. Rest before you go on.}
    sanctum:
      Hell Scene:
        text: Red silk flames flutter round a cardboard throne. Some of the flames have been replaced with real ones, and look less convincing.
        lit: true
        features:
          silk flames, flames: {text: He has had notes about it., traits: [loose, heap, soft, flammable]}
          real flames, real ones, fire: {text: "Small, yellow and hot. They come straight out of the boards.", traits: [fixed, burning]}
          cardboard throne, chair, star:
            text: There is a star on the back.
            traits: [loose, flammable]
            on:
              sit: It begins to fold, and you get up. He must only pretend to sit.
              take: It is nailed to the stage, on its mark.
    records:
      - text: A cast list is pinned up here.
        features: {cast list: {text: Somebody has counted it twice., traits: [fixed, flammable], read: "Devils, six. (Seven went on. Who is the tall one? He is very good.)"}}
        clue: A real devil joined the cast.
      - text: A stage manager's note lies here.
        features: {"stage manager's note": {text: Singed., read: The limelight flickered in Act Two and he nodded off on his feet. Worth remembering.}}
        clue: The Demon King dozes when the limelight fails.
      - text: A cue is chalked here in huge letters.
        features: {"cue, letters, writing": {text: It has been underlined until the chalk broke., traits: fixed, read: KILL THE LIME}}
        clue: Putting out the limelight would put the Demon King to sleep.
  - title: <The Unlucky Play at|The Curse of|Bad Luck at> $house
    words:
      warden: the Bad Luck
      epilogue: On the way home you find a horseshoe, a sixpence and a dry place to sit.
    intro: There is one play whose name is never said in a theatre. A new boy at $house said it, twice, while whistling. What came has been there ever since, and things have kept falling on people.
    history: a new boy named the unlucky play backstage, and the Bad Luck came in person and stayed
    fact: the Bad Luck can be turned out with one old charm word, which the wardrobe mistress wrote down
    relic: {"golden horseshoe": It was nailed up the wrong way.}
    word:
      word: <toitoi|chookas|hotspur>
      text: A pincushion lies here, with pins stuck in it to spell something.
      features: {"pincushion, pins": {text: The wardrobe mistress kept her memory in it., read: 'If anyone names That Play, face it and say "$word".'}}
    warden:
      Bad Luck, luck:
        text: A thin man in green, carrying an open umbrella and a ladder.
        lore: There is a charm against him, as there is for everything in the theatre.
        tags: [fearless, person]
        blow: {name: ladder, type: blunt}
        meet: '"Good luck," he says, with a horrible smile, and your bootlace snaps.'
        peace: He turns round three times, against his will, spits, and is outside. So is everything that he brought with him.
        topics:
          yourself, bad luck, name, man: '"I am the Bad Luck. I was called, and nobody has shown me out."'
          charm, word, spell, mistress, wardrobe, pins: '"There is no such thing. And she is in no state to tell you."'
          play, new boy, curse, whistling: '"Such a nice lad. Do say it yourself. It begins with M."'
          advice, help, should, want, need: '"Just go on as you are. What could possibly happen?"'
          way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"It all stops here. I am sure that the way back is perfectly safe."'
          visitors, child, girl, prisoner, captive: '"I take no interest in anybody. Things simply happen near me."'
          $relic, umbrella, ladder, borrow, take: '"Not the ladder, but you may walk under it. Anything else at your own risk."'
          shoes, feathers, salt, mirrors, cat: '"A few things from home."'
          leaving, come, join, follow, leave: '"I am comfortable here. But I shall be thinking of you."'
    omen:
      text: Seven broken mirrors lie $there.
      features: {"broken mirrors, shards": Forty-nine years' worth. A black cat has been sick on one. Rest before you go on.}
    sanctum:
      Thirteenth Dressing Room:
        text: New shoes stand on the table, among peacock feathers and spilled salt. Everything that could fall has, and is being hauled up again.
        features:
          new shoes, shoe: {text: "Never worn, and both for the left foot.", traits: [loose, small, wearable]}
          table: One leg is short. He has made himself thoroughly at home.
          peacock feathers, feather: {text: Every eye is on you., traits: [loose, small, heap, soft, flammable]}
          spilled salt: {text: "About a pound of it, and none has been thrown over a shoulder.", traits: [loose, heap, gritty]}
    records:
      - text: An accident book hangs on a string.
        features: {accident book: {text: It is volume nine. The string is to stop it falling on anybody., traits: [fixed, hanging, flammable], read: "Monday, new boy said the name of That Play. Tuesday, see volumes two to nine."}}
        clue: The theatre's troubles began when the unlucky play was named.
      - text: A get-well card lies here.
        features: {"card, get-well card": {text: To the wardrobe mistress., read: Sorry about the piano. When you can speak again do tell us the charm. We know you kept it with your pins.}}
        clue: The wardrobe mistress kept a charm word with her pins.
      - text: Advice for beginners is painted here.
        features: {"advice, writing": {text: Part has flaked off., traits: fixed, read: Say the charm to his face and he must go.}}
        clue: Saying the charm word to the Bad Luck would drive him out.
