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
  walls, wall, chalk, playbills: Chalk, papered with playbills many layers deep.
  floor, ground, boards: Boards, gritty with nutshells and sequins.
  ceiling, roof: Black with a century of candles.
stairs:
  text: A stair goes down, with a strip of red carpet.
  features: {"stair, stairs, red carpet": The carpet is painted on.}
doors:
  - padded door: Buttoned like a sofa, with a little round window.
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
      features: {sandbag: Its rope is down to one strand.}
    trap: {name: counterweight, text: A rope whips through a pulley., found: A loose board trips the rope., find: easy, damage: $harm, type: blunt, acts: [take, touch, pull, listen]}
  - sign:
      text: A star shape is cut in the boards $there.
      features: {"star shape, hinges": Each point has a hinge.}
    trap: {name: star trap, text: The floor fires you at the ceiling in a puff of red smoke., found: It is a demon's entrance and it is wound up., find: easy, damage: $harm, type: blunt, acts: [go, jump, touch, open]}
supplies:
  - text: A basket is labelled ANGRY MOB, ACT THREE.
    features: {"mob basket, label": The pitchforks are rubber. The rest is practical.}
    items: 2 torches
  - text: A linkboy's stand has been left with its price card up.
    features: {"stand, price card": Lit home for a penny. Lit somewhere else for sixpence.}
    items: [2 torches, ration]
coffers:
  - text: A touring trunk is plastered with the names of towns.
    features: {touring trunk: {text: Several have been crossed out with feeling., pick: easy, force: normal}}
  - text: A conjuror's cabinet leans against the wall.
    features: {"conjuror's cabinet": {text: It has a false bottom and a real catch., closed: true}}
treasures:
  - real tiara: {slots: 0, text: It was kept with the paste ones for safety.}
  - silver trumpet: It has announced four thousand kings.
  - cloth of gold cloak, cloak: {slots: 2, text: A duke's cast-off. It has died on stage more often than he did.}
  - pearl opera glasses, glasses: {slots: 0, article: some, text: They are focused on the box opposite.}
  - lost play, manuscript: A famous hand, and the only copy. It is not very good.
  - tortoiseshell lute: Somebody has pencilled the chords on the side.
entrances:
  Turnip Shop:
    text: Daylight falls through the front of a shop that never sold a turnip. The back of the cupboard stands open on a blaze of peeling gilt.
    features:
      cupboard, gilt, turnip: The one turnip is plaster.
      shop, daylight: The way home.
  Quarry Steps:
    text: Steps come down from the heath to an arch of dead lanterns. A board on an easel says HOUSE FULL.
    features:
      board, easel, lanterns, arch: {text: The paint is wet., read: HOUSE FULL. Returns only.}
      steps, heath, daylight: The way home.
outer:
  Box Office:
    text: A little window is set in a gilded booth. Behind it hangs a plan of the seats, with a pin in every one.
    hiding: in the ticket drawer
    leads: [Foyer, Cloakroom]
    features:
      ticket drawer, booth, window: It is full of buttons that were passed as pennies.
      plan, seats, pin: {text: Three pins have been put in the aisle today., traits: [fixed, flammable]}
  Foyer:
    text: A chandelier has been let down for lighting and never hauled up. Mirrors on both sides make a crowd of you.
    hiding: among the drops of the chandelier
    cover: the chandelier
    leads: [Crush Bar, Portrait Gallery]
    features:
      chandelier, drops: Barley sugar, most of it.
      mirrors, crowd: The ninth reflection back is in evening dress.
  Cloakroom:
    text: Six hundred cloaks hang on numbered pegs. A saucer on the counter holds one coin, glued down.
    hiding: in the lining of a cloak
    features:
      cloaks, lining, pegs: It was raining that night. They have dried in the shapes of shoulders.
      saucer, counter: It was to encourage the others.
  Crush Bar:
    text: Drinks are set out in rows for the interval, each on a slip with a name. They have dried to coloured rings.
    hiding: behind the bar
    cover: the bar
    features:
      bar, drinks, rings, slip: The interval never came.
  Portrait Gallery:
    text: Dead actors look down in their best parts, all pointing at something. $Founder appears <nine|eleven> times, getting younger.
    hiding: behind a portrait
    features:
      portraits, actors, $founder: Each has been moved a little, by its subject, into a better light.
  Orange Store:
    text: Baskets of oranges have shrunk to brown marbles. A second bin, priced higher, is marked For Throwing.
    hiding: at the bottom of the bin
    smell: Marmalade.
    features:
      bin: Cabbages, eggs and a half brick.
      baskets, oranges, marbles: They rattle.
  False Chapel:
    text: Pews and a pulpit stand ready on wheels, in case of a raid. A lever would turn the whole room into a prayer meeting.
    hiding: in the pulpit
    cover: the pews
    features:
      pulpit, pews, wheels: The hymn books have the racing results in them.
      lever: {text: Well greased., on: {pull: A cardboard bishop rises through the floor and sinks again.}}
middle:
  Green Room:
    text: Sagging sofas face a board of notices. A kettle has boiled dry, next to a half-finished piece of knitting in chain mail silver.
    hiding: down the back of a sofa
    leads: [Dressing Room, Wardrobe]
    features:
      sofas, sofa, kettle, knitting: Every cushion has been wept into.
      board, notices: {text: Mostly about mugs., read: Will whoever is playing the Ghost please stop. We have not cast a Ghost.}
  Dressing Room:
    text: A mirror is framed in candle stubs and good-luck notes. Noses are laid out on the table in order of nobility.
    hiding: in a pot of cold cream
    features:
      cold cream, pot, table, noses: The tragic ones are longer.
      framed mirror, candle stubs, notes: A face is still on it, in greasepaint, at the height of a seated person.
  Wardrobe:
    text: Kings, bears and shepherdesses hang in rows, so close that you swim through them. Sleeves fall across your shoulders.
    hiding: inside the bear
    distance: close
    leads: Property Room
    features:
      bear, costumes, kings, shepherdesses, sleeves: Everything is magnificent in front and sacking behind.
  Property Room:
    text: Shelves hold a plaster banquet, a sheaf of wobbling swords and eleven skulls. A bucket is labelled Blood, Do Not Drink.
    hiding: inside the plaster goose
    leads: Paint Shop
    features:
      plaster goose, banquet, shelves, swords: The goose comes apart for carving.
      skulls, bucket, blood: Ten are wax. The other left it to the company in his will.
  Paint Shop:
    text: A forest hangs from the roof, half painted over with a sea. The floor is an inch deep in old colours.
    hiding: in a paint pot
    features:
      paint pot, colours: They are labelled Dawn, Dungeon and Flesh.
      forest, sea: There is a squirrel on one of the waves.
  Thunder Run:
    text: A wooden gutter zigzags down the wall, with cannonballs waiting at the top. A drum of dried peas stands by for rain.
    hiding: among the dried peas
    features:
      dried peas, drum: {text: It has a handle., on: {turn: It rains so well that you turn up your collar.}}
      gutter, cannonballs, cord: {text: A cord lets them go., on: {pull: {say: The storm of the century goes by overhead., noise: true}}}
  Rehearsal Room:
    text: A castle is marked out on the floor in tape. Chairs stand in for the army.
    hiding: under a chair
    features:
      chairs, chair, army: One has been knocked over and has a sword through it.
      castle, tape: You find that you have gone round by the gate.
inner:
  Orchestra Pit:
    text: Music stands lean together like reeds. A net overhead has caught a century of fruit.
    hiding: inside the kettledrum
    leads: [Understage, Stalls]
    features:
      kettledrum, music stands: The drummer's part is four hundred bars' rest and a novel.
      net, fruit: It sags nearly to your head.
  Understage:
    text: Windlasses and lifts crowd a low space under the boards. A pair of red horns hangs on a nail, by a sign that says MIND YOUR TAIL.
    hiding: behind a windlass
    cover: the windlasses
    features:
      windlasses, windlass, lifts: This is Hell, and it is mostly carpentry.
      red horns, nail, sign: Worn smooth.
  Stalls:
    text: Six hundred people sit in the dark in their best clothes, quite dry. Their hands are all a few inches apart.
    hiding: under an aisle seat
    distance: far
    cover: the seats
    leads: Royal Box
    features:
      seats, seat, aisle: Plush, and bald at the edge.
      people, audience, hands, clothes: {text: They have been waiting a long time to clap., traits: fixed}
  Royal Box:
    text: Two gilt chairs face away from the stage, toward a supper table. A lattice hides them from the people who passed the ban.
    hiding: under the supper table
    features:
      supper table, gilt chairs, lattice: The same people, as it turned out.
  Fly Floor:
    text: Ropes rise in ranks into the dark. A cloud with a seat in it hangs level with you, turning slowly.
    hiding: in the cloud
    features:
      cloud, seat: {text: The god has left his sandwiches., traits: [heavy, hanging, flammable, climbable]}
      ropes, ranks: Each is labelled with a kind of weather.
hidden:
  Author's Cupboard:
    text: The door of this cupboard locks from outside, and has a slot for pages. There is a desk in it and a great many bottles.
    features: {"desk, bottles, slot, pages, cupboard door": He did his best work here and never forgave them.}
  Lovers' Trap:
    text: A forgotten lift has been furnished with a stage couch and the moon from an old pantomime. Initials cover the wall.
    features: {"couch, moon, lift, initials": The same ones recur in every possible combination.}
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
    omen:
      text: A tremendous silence is coming from somewhere $there.
      features: {silence: It is being held by a professional. Rest before you go on.}
    sanctum:
      Final Scene:
        text: Footlights burn along the edge of a stage set as a battlement. The rest of the cast lie where they were stabbed, and have had to stay.
        lit: true
        cover: the battlement
        features:
          footlights, stage, battlement: {text: The flames are holding still., traits: fixed}
          cast: One of them had chosen a very awkward position.
    records:
      - text: A fresh playbill has been pasted over the others.
        features: {fresh playbill: {text: Red and black., read: POSITIVELY THE LAST NIGHT. Nobody will be let out before the end.}}
        clue: Nobody can leave the theatre until the play ends.
      - text: A scented note has been dropped here.
        features: {scented note: {text: Violet ink., read: "That part was MINE. I have torn out the last page and hidden it. Let us see how the great memory does."}}
        clue: A rival hid the last page of the play in the theatre.
      - text: The prompter's slate lies face up.
        features: {slate: {text: The chalk has been pressed very hard., read: I have not GOT it. Somebody find the page and hand it on.}}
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
    omen:
      text: Cut strings hang across the way $there.
      features: {cut strings: Something beyond is clacking its jaw. Rest before you go on.}
    sanctum:
      Puppet Booth:
        text: A striped booth has been built up to the size of a house. The company hang round it on strings, each with a little door cut in the chest.
        cover: the booth
        features:
          striped booth: The shelf is dented all along from the slapstick.
          company, strings, little door: {text: The hinges are beautifully done., traits: fixed}
    records:
      - text: A review has been framed here.
        features: {review: {text: Yellowed., read: The puppet is a marvel. One feels only that it lacks heart. It was seen reading this notice.}}
        clue: The puppet learned from a review that it has no heart.
      - text: A curl of wood shaving has writing on it.
        features: {"wood shaving, curl, writing": {text: A carpenter's pencil., read: I did make him one. But he would feel everything he has done. I have hidden it.}}
        clue: The puppet's maker hid its heart in the theatre.
      - text: A line is scrawled here in greasepaint.
        features: {"line, greasepaint": {text: Carmine., read: IT IS NOT IN US. FIND THE WOODEN ONE AND GIVE IT TO HIM}}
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
      features: {"limelight, stand, hole, tap": The operator's bones are still holding it steady. It has a tap that could be turned.}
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
    omen:
      text: Somebody $there is laughing, with pauses for applause.
      features: {"laughing, pauses": There is no applause. Rest before you go on.}
    sanctum:
      Hell Scene:
        text: Red silk flames flutter round a cardboard throne. Some of the flames have been replaced with real ones, and look less convincing.
        lit: true
        features:
          silk flames, flames: He has had notes about it.
          cardboard throne: There is a star on the back.
    records:
      - text: A cast list is pinned up here.
        features: {cast list: {text: Somebody has counted it twice., read: "Devils, six. (Seven went on. Who is the tall one? He is very good.)"}}
        clue: A real devil joined the cast.
      - text: A stage manager's note lies here.
        features: {"stage manager's note": {text: Singed., read: The limelight flickered in Act Two and he nodded off on his feet. Worth remembering.}}
        clue: The Demon King dozes when the limelight fails.
      - text: A cue is chalked here in huge letters.
        features: {cue: {text: It has been underlined until the chalk broke., read: KILL THE LIME}}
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
    omen:
      text: Seven broken mirrors lie $there.
      features: {broken mirrors: A black cat has been sick on one. Rest before you go on.}
    sanctum:
      Thirteenth Dressing Room:
        text: New shoes stand on the table, among peacock feathers and spilled salt. Everything that could fall has, and is being hauled up again.
        features:
          new shoes, table, peacock feathers, salt: He has made himself thoroughly at home.
    records:
      - text: An accident book hangs on a string.
        features: {accident book: {text: It is volume nine., read: "Monday, new boy said the name of That Play. Tuesday, see volumes two to nine."}}
        clue: The theatre's troubles began when the unlucky play was named.
      - text: A get-well card lies here.
        features: {card: {text: To the wardrobe mistress., read: Sorry about the piano. When you can speak again do tell us the charm. We know you kept it with your pins.}}
        clue: The wardrobe mistress kept a charm word with her pins.
      - text: Advice for beginners is painted here.
        features: {advice: {text: Part has flaked off., read: Say the charm to his face and he must go.}}
        clue: Saying the charm word to the Bad Luck would drive him out.
