words:
  place: menagerie
  folk: keepers
  founder: <Duke Ferrant|Margravine Odile|Prince Casimir the Curious>
  park: <Belvoir|Sans Pareil|Hartsease|Mon Caprice>
  key: keeper's key
  key_text: It has been swallowed at least once.
  gate: tiger gate
  gate_text: The bars are gilt on this side and chewed on the other.
  emblem: ducal lion
  password: <walkies|biscuit|marzipan>
troubles:
  - something has been taking the Colony's sheep, and leaving the gates neatly shut
  - the Colony's dogs have refused to come out from under the beds
  - there have been footprints in the barley that match nothing in the book
history: The menagerie was dug under the palace park so that the roaring should not disturb the music. The palace has gone.
scenery:
  walls, wall, stone, scenery: Plaster, modelled to look like the rocks of some hotter country.
  floor, ground, sawdust: Sawdust, crossed by more kinds of track than you can name.
  ceiling, roof, sky: Painted as a sky, with the same cloud over and over.
stairs:
  text: A cleated ramp goes down, wide enough for an elephant.
  features: {"cleated ramp, cleats": Something went down it sitting.}
doors:
  - cage door: The latch has been made more complicated several times.
  - half door: The top edge has been gnawed into scallops.
  - dented door: {text: It bulges toward you and has jammed., force: easy}
natives:
  feeder rat: {like: giant rat, text: Its ancestors were bred as lunch. It has not forgotten.}
  bald ape, ape: {like: pale creeper, text: It has been four generations in the dark and still wears the little jacket., lore: They drop on the unwary and fight badly in the light.}
  hyena: {like: wolf, text: It thinks that you are the funniest thing it has ever seen., sound: giggling, lore: Hyenas pull down one victim together and chase whatever runs.}
  bird-eating spider, spider: {like: giant spider, text: It has run out of birds.}
  dancing bear, bear: {like: cave bear, text: It comes at you in waltz time.}
  cockatrice: {like: basilisk, text: A fat scaly fowl with its blinkers hanging loose.}
  three-headed swan, swan: {like: marsh hydra, text: "A wedding present, and three times as bad as an ordinary swan."}
traps:
  - sign:
      text: A ham bone hangs on a string $there.
      features: {"ham bone, string": It is bait.}
    trap: {name: falling cage, text: A cage drops from the roof and bursts on your shoulders., found: A cage is hanging over the bone., find: easy, damage: $harm, type: blunt, acts: [take, pull, touch, smell]}
  - sign:
      text: Feathered darts are stuck in the wall $there.
      features: {feathered darts: They are meant for something the size of a rhinoceros.}
    trap: {name: keeper's spring gun, text: Something coughs and a dart thumps home., found: A cord runs to a blowpipe and bellows., find: easy, damage: $harm, type: poison, acts: [take, pull, touch]}
supplies:
  - text: A red bucket is marked IN CASE OF LION.
    features: {red bucket: Fire was the whole of the plan.}
    items: 2 torches
  - text: A nest here has been built from visitors' belongings.
    features: {"nest, belongings": Mostly hats.}
    items: [2 torches, 2 rations]
coffers:
  - text: A travelling box has air holes and a padlock.
    features: {"travelling box, holes, padlock": {text: Nothing breathes in it now., pick: normal, force: normal}}
  - text: A bran tub stands in a corner with its lid on.
    features: {"bran tub, lid": {text: The keepers hid things from the apes in it., closed: true}}
treasures:
  - jewelled collar: It would go round your waist. The tag says Mopsy.
  - narwhal horn, tusk: {slots: 2, text: "The label says Unicorn, and a buyer will too."}
  - gilded ostrich egg, egg: It opens on a smaller egg, and so on.
  - silver feeding dish, dish: No keeper ever ate off anything half so good.
  - phoenix feather: {slots: 0, text: It keeps your pocket warm.}
  - golden birdcage, cage: The door is a masterpiece and does not open.
entrances:
  Ticket Grotto:
    text: Daylight comes in through the jaws of a plaster whale. A sign on its tonsil lists what not to feed.
    features:
      sign, tonsil: {text: It is long., read: "Do not feed the apes, the bears or the sphinx. Do not answer the sphinx."}
      plaster whale, jaws, daylight: The way home.
  Delivery Yard:
    text: A ramp comes down from the overgrown park. Travelling crates stand about in the daylight, in shapes that make you wonder.
    features:
      travelling crates: One is nineteen feet high and two feet wide.
      ramp, park, daylight: The way home.
outer:
  Parrot Walk:
    text: Brass perches line the way, each with a little chain. One mouldy parrot is left, <stuffed|nailed on>, with a card round its neck.
    hiding: in a seed cup
    leads: [Monkey House, Tea Room]
    features:
      brass perches, seed cup, chain: Every chain has been neatly unpicked.
      parrot, card: {text: It looks as if it knew something., read: "Last words, It's all right, he's only playing."}
  Monkey House:
    text: Ropes and swings hang behind a row of bars. A tiny tea table is laid inside, and the keeper's hat is on the biggest chair.
    hiding: in the teapot
    features:
      tea table, teapot, hat, chair: They had got as far as using the tongs.
      ropes, swings, bars: One bar unscrews.
  Tea Room:
    text: Iron tables stand behind a big window, where people could eat while they watched things eat. The glass is broken inward.
    hiding: under the cake stand
    cover: the tables
    features:
      cake stand, iron tables: Only the seed cake was left.
      window, glass: {text: A tuft of orange hair is caught on it., traits: [fixed, fragile]}
  Meat Kitchen:
    text: A chopping block stands under a rail of hooks. The day's meals are chalked on a board.
    hiding: under the block
    smell: Old blood and bran.
    leads: [Keepers' Lodge, Hay Loft]
    features:
      chopping block, hooks, rail: Worn into a saddle.
      board, meals: {text: A round hand., read: "Lion, half a horse. Tortoise, a leaf. No. 12, whatever it asks for."}
  Keepers' Lodge:
    text: Padded suits hang on pegs, each mended in a different place. A rack holds nets, poles and a single very long spoon.
    hiding: inside a padded suit
    features:
      padded suits, pegs: The gloves have between two and five fingers.
      rack, nets, poles, spoon: The spoon is for medicine.
  Hay Loft:
    text: Bales are stacked in steps to the roof. Something has made a round bed in them, <nine|twelve> feet across.
    hiding: between two bales
    cover: the bales
    features:
      bales, hay: Grey and sweetish.
      round bed: It is cold, you are glad to find.
  Tortoise Pen:
    text: A low fence surrounds a shell as big as a bath. A groove in the sawdust shows that it has been making for the gap since about the time you were born.
    hiding: under the rim of the shell
    features:
      shell, tortoise, rim: {text: It is alive. It has four feet to go., on: {knock: An eye opens and in due course shuts.}}
      low fence, gap, groove: Freedom.
middle:
  Elephant House:
    text: A ring bolt as thick as your leg is set in the floor. High up, the wall has been drawn on with a burnt stick.
    hiding: under the ring bolt
    distance: far
    leads: Howdah Store
    features:
      ring bolt: Worn nearly through from rocking.
      drawing, stick: {text: "It is a tree, over and over, getting less like one.", traits: fixed}
  Howdah Store:
    text: Saddles for unlikely animals sit on shaped stands. The one for the ostrich has <never been used twice|a seat belt>.
    hiding: under a saddle
    features:
      saddles, stands, belt: Crimson velvet, with the ducal arms and some of the ducal blood.
  Reptile House:
    text: Glass cases are let into the walls, each with a branch and a dish. Every lid is a little to one side.
    hiding: under a shed skin
    leads: Crocodile Pool
    features:
      shed skin, glass cases, lid: The skin goes through three cases and out of the door.
      branch, dish: You look at the branch for a good while before you are sure.
  Crocodile Pool:
    text: A humped bridge crosses a basin of green water. The handrail has a bite out of it.
    hiding: under the bridge
    features:
      humped bridge, handrail, bite: It was built low, to give a better view.
      basin, green water: A parasol floats in it.
  Aviary:
    text: An iron tree spreads under a dome of netting. Feathers of every colour lie as deep as snow.
    hiding: in a nest in the iron tree
    cover: the iron tree
    features:
      iron tree, nest: The nest is woven from hairpins and watch chains.
      feathers, netting, dome: The hole in the net is very small. They must have queued.
  Bear Pit:
    text: A gallery runs round a pit with a pole in the middle. A barrel organ stands at the edge.
    hiding: inside the barrel organ
    features:
      barrel organ, handle: {text: It has one tune., on: {turn: {say: A waltz wheezes out and carries a long way., noise: true}}}
      pit, pole, gallery: Petrified buns lie at the bottom.
  Stuffing Room:
    text: Animals that did not thrive stand about half finished. The taxidermist had never seen them well, and has given them all the same smile.
    hiding: in the drawer of eyes
    features:
      drawer, eyes: They roll to the front when you pull it.
      animals, smile: The walrus has been filled until it has no wrinkles.
inner:
  Night House:
    text: The cages here are hung with black felt. A sign asks you to wait until your eyes adjust, and then not to scream.
    hiding: behind the felt
    distance: close
    features:
      black felt, cages, sign: There are eye holes in it, cut from the other side.
  Hall of Fables:
    text: The labels here say Unicorn, Griffin and Salamander. The cages hold a glued goat's horn, some sewn-on wings and one genuine scorch mark.
    hiding: under the false wings
    leads: Breeding Room
    features:
      wings, horn, cages, labels: The duke was very easy to sell to.
      scorch mark: It goes through the bars and up the wall.
  Breeding Room:
    text: A family tree covers one wall, with lines joining things that should not be joined. Eggshells lie in a tray of warm sand.
    hiding: in the warm sand
    features:
      warm sand, tray, eggshells: One shell has fur on the inside.
      family tree, lines: {text: "The bottom entry is a blot, and the words Oh dear.", traits: fixed}
  Quarantine:
    text: Three cages stand one inside another. All three are still locked, and the innermost is empty.
    hiding: under the outer cage
    features:
      cages, cage: A dish of water inside is rippling.
  Empty Exhibit:
    text: This cage is furnished with a bed, a chair and a shelf of books. The label has been lettered ready.
    hiding: behind the books
    features:
      books, shelf, bed, chair, cage: It looks quite comfortable.
      label: {text: Fresh paint., read: ADVENTURER. Found in holes. Eats anything.}
hidden:
  Keeper's Nursery:
    text: A basket stands by a little stove, with a feeding bottle and a chewed slipper. Somebody was raising something that they had been told to drown.
    features: {"basket, stove, feeding bottle, slipper": It did well. The last slipper is in two halves.}
  Duke's Hide:
    text: A velvet stool faces a slit in the wall. Sketchbooks are piled beside it.
    features: {"velvet stool, slit, sketchbooks": "He could not draw at all, and he came every day."}
stories:
  - title: <The Pet of|Feeding Time at|The Good Boy of> $park
    words:
      warden: the Manticore
      epilogue: For years afterward, shepherds near $park hear something huge in the woods, squeaking.
    intro: $Founder kept a menagerie under the park at $park, and raised a manticore by hand. It was perfectly gentle until a new keeper took away its toy. Then it opened all the cages, looking.
    history: a new keeper took the manticore's leather ball away as a punishment, and it let out every beast in the place while hunting for it
    fact: the Manticore is a big baby, and would go off happily if it were given its ball
    relic: {"diamond leash": "It was never once attached to anything."}
    keepsake: {"leather ball, toy": {slots: 0, text: It is punctured all over and stiff with old spit., on: {squeeze: {say: "It squeaks. Far off, something large sits up.", noise: true}}}}
    mentions: [ball]
    warden:
      Manticore:
        text: A lion with a tail full of spikes, and the face of a man who has been crying.
        lore: It was hand reared, and it has lost its ball.
        tags: fearless
        blow: {name: tail spikes, type: point}
        meet: '"Ball?" it says, through three rows of teeth. It looks at your hands. Its face crumples.'
        peace: '"BALL," it says. It takes it from you very gently and gallops away up some shaft of its own, with the other beasts at its heels.'
    omen:
      text: Spikes as long as knitting needles are stuck in the plaster $there.
      features: {"spikes, needles": They were thrown in a tantrum. Rest before you go on.}
    sanctum:
      Royal Den:
        text: A dog basket the size of a boat sits on a marble dais. Every cushion has been disembowelled and looked inside.
        cover: the basket
        features:
          dog basket, dais: The name on it is Precious.
          cushion, cushions: It has been very thorough.
    records:
      - text: A card of instructions is tacked up here.
        features: {"card, instructions": {text: The old keeper's hand., read: "To my successor. Precious is no trouble. Whatever he does, let him keep his ball."}}
        clue: The manticore was gentle so long as it had its ball.
      - text: A new notebook lies here, with one page used.
        features: {notebook: {text: It has a spike through it., read: First day. These animals are spoiled. Have hidden the ball until he learns who is master.}}
        clue: A keeper hid the manticore's ball in the menagerie.
      - text: Somebody has written on the underside of a bucket.
        features: {bucket: {text: They were under it at the time., read: he only wants the ball. give him the ball}}
        clue: Giving the Manticore its ball would send it away.
  - title: <The New Keeper of|The Other Side of the Bars at|The Ape of> $park
    words:
      warden: the Grey Ape
      epilogue: A month later a ship's captain reports a large, quiet passenger, who paid in ducal spoons and got off somewhere green.
    intro: An ape in the menagerie at $park watched the keepers for thirty years, and one night it took the keys. It has run the place ever since, on the same lines. It is short of exhibits.
    history: the Grey Ape took over and caged the keepers, because it does not know the way home and has nothing else to do
    fact: the Grey Ape only stays because it does not know where it came from, and its shipping label would tell it
    relic: {"ivory-handled whip, whip": "It has been hung up and never used since the change of management."}
    keepsake: {"shipping label": {slots: 0, text: "It came off a very small crate, and has a map on the back.", read: "One ape, infant. From the Blue Mountains, by way of Port Sorrel."}}
    mentions: [label, Blue Mountains]
    warden:
      Grey Ape, ape, keeper:
        text: It wears the head keeper's coat, split down the back, and reading glasses.
        lore: It has taught itself to read, in the hope of finding out where it is from.
        tags: fearless
        blow: {name: long arm, type: blunt}
        meet: It looks you over, checks your teeth from a distance, and holds open the door of a cage.
        peace: It reads the label, and then the map. It hangs up the coat, whistles to its charges, and leaves by the keepers' door.
    omen:
      text: A row of human boots is set out $there, each pair with a label.
      features: {"boots, labels": The labels give diet and temperament. Rest before you go on.}
    sanctum:
      Head Keeper's Office:
        text: Atlases lie open on every surface, thumbed to rags. A hammock has been slung above the desk.
        cover: the desk
        features:
          atlases: Every green part has been sniffed.
          hammock, desk: The accounts have never been so well kept.
    records:
      - text: An old exhibit sign leans here.
        features: {exhibit sign: {text: Enamel., read: "GREY APE. Origin unknown. Amuses visitors by seeming to think."}}
        clue: Nobody told the Grey Ape where it came from.
      - text: A memorandum has been trodden into the sawdust.
        features: {memorandum: {text: From the head keeper., read: It has started reading the crates. Hide its own label or it will be off.}}
        clue: The keepers hid the ape's shipping label in the menagerie.
      - text: Big careful capitals are chalked here.
        features: {"capitals, chalk": {text: The chalk was held in a foot., read: WHERE FROM. WHO TELLS ME MAY GO.}}
        clue: Giving the Grey Ape its shipping label would send it home.
  - title: <The Lullaby of|Number Twelve at|Bedtime at> $park
    words:
      warden: the Chimera
      epilogue: All the way across the park at $park, you catch yourself humming.
    intro: The pride of the menagerie at $park had three heads, and they would never all sleep at once except to music. The duke had a machine built to play to it. Somebody has to wind the machine.
    history: the keepers went on strike, nobody wound the music box, and the Chimera has not slept since
    fact: the Chimera drops off as soon as the great music box is wound
    relic: {"triple collar": "Gold, in three sizes, and joined like a pretzel."}
    deed:
      text: A music box as big as a wagon stands here, with a horn going into the floor.
      features: {"music box, crank, horn, handle": It has run down in the middle of a bar. The crank could be turned.}
      verbs: [turn, play, use]
      say: A lullaby plinks away down the horn. Far below, three yawns come one after another.
      hint: Wind the music box.
    warden:
      Chimera:
        text: A lion, a goat and a snake, all overtired.
        lore: It was always put to bed with music.
        tags: fearless
        blow: {name: snapping head, type: point}
        meet: Six red eyes find you. It is past the stage of being reasonable.
    omen:
      text: Something $there is roaring, bleating and hissing at itself.
      features: {"roaring, bleating, hissing": It has been going on for years. Rest before you go on.}
    sanctum:
      Twelfth Cage:
        text: A brass horn comes through the roof above a heap of straw. Three pillows have been provided, and torn to shreds.
        features:
          brass horn: It has been nuzzled out of shape.
          pillows, straw, shreds: They fought over the cool one.
    records:
      - text: A keeper's timetable hangs here.
        features: {timetable: {text: One line is in red., read: "Six, feed. Seven, muck out. Eight, WIND THE BOX."}}
        clue: The keepers wound a music box every night.
      - text: A placard has been dropped here.
        features: {placard: {text: It has been bitten in three places., read: NO PAY NO WINDING}}
        clue: The keepers went on strike and the music stopped.
      - text: A letter from the palace lies here.
        features: {"palace letter": {text: It came too late., read: All demands agreed. For the love of heaven wind it and put the thing to sleep.}}
        clue: Winding the music box would put the Chimera to sleep.
  - title: <The Sphinx of|The Question at|Do Not Answer the Sphinx of> $park
    words:
      warden: the Sphinx
      epilogue: Something large flaps away from $park toward the south, trying over a new one under its breath.
    intro: The sphinx at $park was sold as tame, with its riddle drawn. It has made up a new one. Nobody can guess it, because it is not very good, and the menagerie has run out of staff.
    history: the Sphinx made up a riddle of her own, so bad that nobody can get it, and has eaten everyone who tried
    fact: the Sphinx must leave if she is told the answer, and she has left her rough working lying about
    relic: {"lapis nose": It came off in transit and she is sensitive about it.}
    word:
      word: <herring|Wednesday|trousers>
      text: Rough drafts of a riddle have been clawed into the plaster.
      features: {"drafts, riddle": {text: Much crossed out., read: 'What is green and goes up? No. What has a lid and sorrows? Yes. Answer, "$word". Good.'}}
    warden:
      Sphinx:
        text: A moth-eaten lioness with the face of somebody about to tell a joke.
        lore: If her riddle is answered she has to go. It cannot be worked out.
        tags: [fearless, person]
        blow: {name: paw, type: edge}
        meet: '"What has a lid and sorrows?" she says, already getting up. "No, too slow."'
        peace: '"You GOT it," she says, with tears in her eyes. "It is good, though, is it not?" She leaves by the skylight, and her hangers-on scatter.'
    omen:
      text: Wrong answers are chalked on a board $there, each with a cap hung beside it.
      features: {"wrong answers, board, cap": "Coffin, eye and teapot have all been tried. Rest before you go on."}
    sanctum:
      Desert Room:
        text: A cartload of sand has been tipped round a cardboard pyramid. Bones are arranged in rows before it, like an audience.
        cover: the pyramid
        features:
          sand, cardboard pyramid: She has tried to make it nice.
          bones, rows, audience: The jaws have been propped open, laughing.
    records:
      - text: A bill of sale is tacked up here.
        features: {bill of sale: {text: Foreign paper., read: "One sphinx, harmless. Her riddle has been answered and she has no other."}}
        clue: The sphinx was bought without a riddle.
      - text: A keeper's report lies here.
        features: {"keeper's report": {text: Routine., read: Sphinx has been scratching at the walls and giggling. Off her food. Says she will be on it again soon.}}
        clue: The sphinx drafted a new riddle on a wall somewhere.
      - text: A professor's spectacles lie on a note.
        features: {"note, spectacles": {text: He was called in., read: It cannot be reasoned out. It makes no sense. Find her working and say what that says.}}
        clue: Saying the answer from her drafts would send the Sphinx away.
