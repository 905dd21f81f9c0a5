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
  features: {"cleated ramp, cleats": It goes down out of sight. Something went down it sitting.}
doors:
  - cage door: The latch has been made more complicated several times.
  - half door: The top edge has been gnawed into scallops, and boarded over since.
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
    features: {red bucket: {text: It is marked IN CASE OF LION and smeared with pitch. Fire was the whole of the plan.}}
    items: torch end
  - text: A nest here has been built from visitors' belongings.
    features: {"nest, belongings, hats": "Mostly hats, and all past wearing. The builder has moved on."}
    items: 2 rations
coffers:
  - text: A travelling box has air holes and a padlock.
    features: {"travelling box, air holes, padlock": {text: The holes are too small to see through. Nothing breathes in it now., traits: [heavy, hollow, flammable], pick: normal, force: normal}}
  - text: A bran tub stands in a corner with its lid on.
    features: {"bran tub, lid": {text: The keepers hid things from the apes in it., closed: true}}
treasures:
  - jewelled collar: {text: It would go round your waist. It has a tag., read: MOPSY.}
  - narwhal horn, tusk: {slots: 2, text: "The label says Unicorn, and a buyer will too.", read: UNICORN., traits: [long, hard]}
  - gilded ostrich egg, egg: {text: "It opens on a smaller egg, and so on.", traits: [fragile, shiny]}
  - silver feeding dish, dish: No keeper ever ate off anything half so good.
  - phoenix feather: {slots: 0, text: It keeps your pocket warm.}
  - golden birdcage, cage: The door is a masterpiece and does not open.
entrances:
  Ticket Grotto:
    text: Daylight comes in through the jaws of a plaster whale. A sign on its tonsil lists what not to feed.
    features:
      sign, list, notice:
        text: It is long.
        read: Do not feed the apes, the bears or the sphinx. Do not answer the sphinx.
        traits: [fixed, flammable]
        on: {take: It is bolted through the tonsil.}
      tonsil: {text: Pink plaster. It has been worn shiny by children., traits: [fixed]}
      plaster whale, jaws, mouth, teeth: {text: Visitors came in by being swallowed. The way home is out between the teeth., traits: [fixed, stone, climbable]}
      daylight: {text: The way home., traits: [intangible]}
  Delivery Yard:
    text: A ramp comes down from the overgrown park. Travelling crates stand about in the daylight, in shapes that make you wonder.
    features:
      travelling crates, crate: All stand open, with only old straw inside. One is nineteen feet high and two feet wide.
      ramp: It goes up to the park, and is the way home.
      park, daylight: {text: Nettles and statues. It is the way home., traits: [intangible]}
outer:
  Parrot Walk:
    text: Brass perches line the way, each with a little chain. One mouldy parrot is left, <stuffed|nailed on>, with a card round its neck.
    hiding: in a seed cup
    leads: [Monkey House, Tea Room]
    features:
      brass perches, perch, seed cup, cups: {text: Each has a seed cup full of husks., traits: [fixed, metal]}
      little chains, chain: {text: Every one has been neatly unpicked., traits: [fixed, metal]}
      parrot, bird:
        text: It is long dead, and looks as if it knew something.
        traits: [soft, flammable]
        on:
          take: Its feet have been fixed to the perch, and the rest would come away.
          talk, touch, prod: It has said all that it is going to.
      parrot's card:
        text: It has a black border.
        read: Last words, It's all right, he's only playing.
        on: {take: It is wired on and is what holds the head up.}
  Monkey House:
    text: Ropes and swings hang behind a row of bars. A tiny tea table is laid inside, and the keeper's hat is on the biggest chair.
    hiding: in the teapot
    features:
      teapot, pot: {text: The spout has been drunk from directly., traits: [loose, vessel, fragile]}
      tea table, tongs, cups: {text: It is laid for six. They had got as far as using the tongs., traits: [loose, hard, flammable]}
      keeper's hat: It has been let out at the back for a different shape of head.
      chair, chairs: The biggest would suit a child of five.
      ropes: They are greasy with use, and still sound.
      swings, swing:
        text: They are hung for somebody with longer arms.
        on:
          sit, ride, use, wave, push, climb: It creaks out and back. You see the attraction.
          take: They are shackled to the roof.
      bars, bar:
        text: One bar unscrews, and leaves a gap that anyone could get through.
        on:
          turn, pull, remove: It spins out on a well-greased thread, and back in as easily. They were home by morning.
          take: It unscrews only at the foot, and swings from the top.
  Tea Room:
    text: Iron tables stand behind a big window, where people could eat while they watched things eat. The glass is broken inward.
    hiding: under the cake stand
    cover: the tables
    features:
      cake stand, seed cake, cake: {text: Only the seed cake was left. It has gone as hard as the stand., traits: [loose, hard, metal]}
      iron tables, table: {text: Every place was left in the middle of a cup., traits: [heavy, metal, climbable]}
      window, glass:
        text: It looks into a bare den with a scratching post and no way on. A tuft of orange hair is caught on the edge.
        traits: [fixed, fragile]
        on: {"climb, enter": You step through and see the tables as the tiger did. You step back.}
      tuft of orange hair, fur: {text: Tiger. It was on its way in., traits: [loose, small, soft, flammable]}
  Meat Kitchen:
    text: A chopping block stands under a rail of hooks. The day's meals are chalked on a board.
    hiding: under the block
    smell: Old blood and bran.
    leads: [Keepers' Lodge, Hay Loft]
    features:
      chopping block: Worn into a saddle.
      hooks, hook, meat hook: {text: They are bare. They run from sparrow size to horse., traits: [loose, heap, small, sharp, metal]}
      rail: {text: It sags in the middle., traits: [fixed, metal]}
      board, meals, menu:
        text: A round hand.
        read: Lion, half a horse. Tortoise, a leaf. No. 12, whatever it asks for.
        traits: [fixed, flammable]
        on: {take: It is screwed to the wall.}
  Keepers' Lodge:
    text: Padded suits hang on pegs, each mended in a different place. A rack holds nets, poles and a single very long spoon.
    hiding: inside a padded suit
    features:
      padded suits, suit, gloves: They are more patch than padding, and would not stop a blow now. The gloves have between two and five fingers.
      pegs: {text: There are more pegs than suits., traits: [fixed]}
      rack: Each place on it is labelled with an animal and a distance.
      nets: Each has a hole the shape of what it was for.
      poles: They have all been shortened by biting.
      long spoon: {text: It is for medicine. It is eight feet long and was not always enough., traits: [loose, long, hard, metal]}
  Hay Loft:
    text: Bales are stacked in steps to the roof. Something has made a round bed in them, <nine|twelve> feet across.
    hiding: between two bales
    cover: the bales
    features:
      bales, hay, bale: {text: Grey and sweetish. They could be climbed like stairs., traits: [loose, heap, soft, flammable, climbable]}
      round bed, nest:
        text: It is cold, you are glad to find.
        traits: [fixed, soft, flammable]
        on: {"sit, enter": You fill about a tenth of it. That gets you up again.}
  Tortoise Pen:
    text: A low fence surrounds a shell as big as a bath. A groove in the sawdust shows that it has been making for the gap since about the time you were born.
    hiding: under the rim of the shell
    features:
      shell, tortoise, rim:
        text: It is alive. It has four feet to go.
        traits: [heavy, hard, alive]
        on:
          knock, prod, talk: An eye opens and in due course shuts.
          sit, ride, climb: It does not notice, and is no slower.
          untie: It has come this far by itself and wants no help now.
      low fence: It comes up to your shin. That has been enough.
      gap: {text: One paling is missing. Beyond it is the rest of the room. Freedom., traits: [intangible]}
      groove: {text: It is dead straight. There are cobwebs across the far end., traits: [intangible]}
middle:
  Elephant House:
    text: A ring bolt as thick as your leg is set in the floor. High up, the wall has been drawn on with a burnt stick.
    hiding: under the ring bolt
    distance: far
    leads: Howdah Store
    features:
      ring bolt: Worn nearly through from rocking.
      drawing, drawings, picture, tree: {text: "It is a tree, over and over, getting less like one.", traits: fixed}
      burnt stick: {text: It is a young fir with one end charred and the other sucked., traits: [loose, long, hard, flammable, staining]}
  Howdah Store:
    text: Saddles for unlikely animals sit on shaped stands. The one for the ostrich has <never been used twice|a seat belt>.
    hiding: under a saddle
    features:
      saddles, saddle, howdah, belt, straps:
        text: Crimson velvet, with the ducal arms and some of the ducal blood. All are strapped to their stands.
        traits: [heavy, soft, flammable, climbable]
        on:
          sit, ride: You try the giraffe's, and slide off the back.
      stands, stand: Each is the shape of an animal's back. One has three humps.
  Reptile House:
    text: Glass cases are let into the walls, each with a branch and a dish. Every lid is a little to one side.
    hiding: under a shed skin
    leads: Crocodile Pool
    features:
      shed skin, snakeskin: It goes through three cases and out of the door.
      glass cases, case, tanks: {text: "Each has a branch, a dish and no reptile.", traits: [fixed, hollow, fragile]}
      lids, lid: {text: They were pushed from underneath., traits: [loose, heap, fragile]}
      branch, branches: You look at it for a good while before you are sure. It is a branch.
      dish, dishes: Dry, and licked clean.
  Crocodile Pool:
    text: A humped bridge crosses a basin of green water. The handrail has a bite out of it.
    hiding: under the bridge
    features:
      humped bridge:
        text: It was built low, to give a better view. It is still sound.
        traits: [fixed, flammable]
        on:
          go, climb, stand: You go over and back, rather quickly in the middle.
      handrail, bite, rail: {text: The bite is a yard across and has weathered., traits: [fixed, flammable]}
      basin, green water, pool: {text: "It is waist deep and as thick as soup. Somebody lost a parasol in it, but nothing has stirred there for years.", traits: [fixed, liquid, foul]}
      parasol, umbrella: {text: It has drifted to the side. The handle has been bitten short., traits: [loose, flammable]}
  Aviary:
    text: An iron tree spreads under a dome of netting. Feathers of every colour lie as deep as snow.
    hiding: in a nest in the iron tree
    cover: the iron tree
    features:
      iron tree, nest, branches: The branches make an easy climb to a nest, which is woven from hairpins and watch chains.
      feathers, feather: They are all moulted. Nobody was eaten.
      netting, dome, net: {text: The hole in it is very small. They must have queued., traits: [fixed, high, metal]}
  Bear Pit:
    text: A gallery runs round a pit with a pole in the middle. A barrel organ stands at the edge.
    hiding: inside the barrel organ
    features:
      barrel organ, handle, crank:
        text: It has one tune, and a handle to turn.
        on: {"turn, play, use": {say: A waltz wheezes out and carries a long way., noise: true}}
      pit: It is ten feet deep with smooth sides, and leads nowhere. Petrified buns lie at the bottom.
      climbing pole: {text: It is set in the floor of the pit and clawed to a waist., traits: [fixed, tall, flammable, climbable]}
      gallery: {text: The rail is at a good height for lifting children over., traits: [fixed, stone]}
      buns, bun: {text: They were not much softer when they were thrown., traits: [loose, heap, small, hard]}
  Stuffing Room:
    text: Animals that did not thrive stand about half finished. The taxidermist had never seen them well, and has given them all the same smile.
    hiding: in the drawer of eyes
    features:
      drawer, eyes, glass eyes: They are glass, and sorted by size. They roll to the front when you pull the drawer.
      stuffed animals, animal, smile: {text: "A lion, half a zebra and a walrus, all delighted. Straw sticks out of the seams.", traits: [heavy, tall, flammable]}
      walrus: {text: It has been filled until it has no wrinkles., traits: [heavy, round, flammable]}
inner:
  Night House:
    text: The cages here are hung with black felt. A sign asks you to wait until your eyes adjust, and then not to scream.
    hiding: behind the felt
    distance: close
    features:
      black felt, eye holes, cloth: {text: "There are eye holes in it, cut from the other side.", traits: [hanging, soft, covering, flammable]}
      cages, cage: {text: You wait until your eyes adjust. The doors are open., traits: [fixed, hollow, metal]}
      sign, notice:
        text: White on black.
        read: Kindly wait until your eyes adjust. Kindly do not then scream.
        on: {take: It is riveted to a cage.}
  Hall of Fables:
    text: The labels here say Unicorn, Griffin and Salamander. The cages hold a glued goat's horn, some sewn-on wings and one genuine scorch mark.
    hiding: under the false wings
    leads: Breeding Room
    features:
      false wings: {text: They are goose. Some cat has been unpicked from them., traits: [loose, soft, flammable]}
      goat's horn: {text: The glue has outlasted the goat., traits: [loose, small, hard]}
      cages, cage: {text: They are gilded and stand open. The third has partly melted., traits: [fixed, hollow, metal]}
      labels, label:
        text: The duke was very easy to sell to.
        read: UNICORN, shy. GRIFFIN, does not fly on weekdays. SALAMANDER, probably a newt.
        on: {take: They are riveted to the cages.}
      scorch mark: It goes through the bars and up the wall.
  Breeding Room:
    text: A family tree covers one wall, with lines joining things that should not be joined. Eggshells lie in a tray of warm sand.
    hiding: in the warm sand
    features:
      warm sand, tray: It is blood warm, from a flue underneath.
      eggshells, shells, eggs, shell: {text: All have hatched. One has fur on the inside., traits: [loose, heap, small, fragile]}
      family tree, lines, chart:
        text: It is painted on the plaster, and the bottom entry is a blot.
        read: Lion with eagle. Goat with snake. That with the other. Oh dear.
        traits: fixed
  Quarantine:
    text: Three cages stand one inside another. All three are still locked, and the innermost is empty.
    hiding: under the outer cage
    features:
      cages, cage, locks:
        text: The locks have been filled with lead. You can see right through all three, to a dish of water.
        traits: [fixed, metal]
        on:
          open, unlock, pick, force: The locks are full of lead. Somebody wanted to be very sure.
          shake, knock: The water stops rippling until you have finished.
      dish of water:
        text: It is rippling, as if something were lapping it.
        on:
          take, drink, touch: It is three cages away, and seems to be in use.
  Empty Exhibit:
    text: This cage is furnished with a bed, a chair and a shelf of books. The label has been lettered ready.
    hiding: behind the books
    features:
      books, shelf, book:
        text: They were chosen by the yard, and are chained to the shelf. Exhibits throw things.
        read: Each is volume two of something.
        traits: [fixed, flammable]
      bed: It is made up, and just your length.
      chair: It faces the public.
      cage:
        text: It looks quite comfortable. The door is open, and has not had its lock fitted yet.
        traits: [fixed, hollow, metal]
        on:
          enter: You try it. It is better than most inns, and you come out quickly.
      label:
        text: Fresh paint.
        read: ADVENTURER. Found in holes. Eats anything.
        on: {take: It is screwed to the cage. It was meant to last.}
hidden:
  Keeper's Nursery:
    text: A basket stands by a little stove, with a feeding bottle and a chewed slipper. Somebody was raising something that they had been told to drown.
    features:
      basket: It has been let out twice and then burst. Whatever it was did well.
      little stove: {text: It is cold. A pan of milk has dried to the top., traits: [heavy, hollow, metal]}
      feeding bottle: It is empty. The teat has been replaced with a bit of chain mail.
      chewed slipper: It is in two halves, from one bite.
  Duke's Hide:
    text: A velvet stool faces a slit in the wall. Sketchbooks are piled beside it.
    features:
      velvet stool: The pile is worn bald. He came every day.
      slit:
        text: It looks out on a plaster rock, where something used to come and scratch itself.
        traits: [fixed]
      sketchbooks, sketches, drawings, sketchbook, books:
        text: He could not draw at all.
        read: Page after page of sausages with legs, each lovingly dated. One is marked Giraffe, and then Or Swan.
        on: {take: Damp has made one block of the pile. Only the top book still opens.}
stories:
  - title: <The Pet of|Feeding Time at|The Good Boy of> $park
    words:
      warden: the Manticore
      epilogue: For years afterward, shepherds near $park hear something huge in the woods, squeaking.
    intro: $Founder kept a menagerie under the park at $park, and raised a manticore by hand. It was perfectly gentle until a new keeper took away its toy. Then it opened all the cages, looking.
    history: a new keeper took the manticore's leather ball away as a punishment, and it let out every beast in the place while hunting for it
    fact: the Manticore is a big baby, and would go off happily if it were given its ball
    relic: {"diamond leash": "It was never once attached to anything."}
    keepsake: {"leather ball, toy": {slots: 0, text: It is punctured all over and stiff with old spit., traits: [small, round, soft], on: {squeeze: {say: "It squeaks. Far off, something large sits up.", noise: true}}}}
    mentions: [ball]
    warden:
      Manticore:
        text: A lion with a tail full of spikes, and the face of a man who has been crying.
        lore: It was hand reared, and it has lost its ball.
        tags: fearless
        blow: {name: tail spikes, type: point}
        meet: '"Ball?" it says, through three rows of teeth. It looks at your hands. Its face crumples.'
        greeting: '"Ball?" it says, without much hope.'
        topics:
          yourself, name, business, Precious: '"Precious. Good boy. Looking."'
          advice, help, what to do, should, want, lost: '"You look too. Round. Squeaks. Bring."'
          keeper, keepers, duke, master: '"Old one nice. New one took it." It licks its teeth. "Not inside him."'
          cushions, basket, den: '"Looked there."'
          way, ahead, exit, leave: '"No more rooms. Looked."'
          danger, dangers, traps, monsters, animals, cages: '"Opened all the cages. Not in there. Others cross now."'
          $relic, borrow, lend: '"Does not squeak. Do not care."'
          come with us, come along, join, follow: '"No. Stay. Might roll back."'
        peace: '"BALL," it says. It takes it from you very gently and gallops away up some shaft of its own, with the other beasts at its heels.'
    omen:
      text: Spikes as long as knitting needles are stuck in the plaster $there.
      features: {"spikes, needles": {text: They were thrown in a tantrum and have gone in deep. Rest before you go on., traits: [fixed, sharp]}}
    sanctum:
      Royal Den:
        text: A dog basket the size of a boat sits on a marble dais. Every cushion has been disembowelled and looked inside.
        cover: the basket
        features:
          dog basket:
            text: It is lined with hair and shed spikes, and has a name on it.
            read: PRECIOUS.
            traits: [heavy, hollow, flammable, climbable]
          marble dais: Three steps, all used for sharpening claws.
          cushion, cushions, stuffing: There is nothing left in any of them. It was very thorough.
    records:
      - text: A card of instructions is tacked up here.
        features: {"card, instructions": {text: The old keeper's hand. It is tacked at all four corners., traits: [fixed, flammable], read: "To my successor. Precious is no trouble. Whatever he does, let him keep his ball."}}
        clue: The manticore was gentle so long as it had its ball.
      - text: A new notebook lies here, with one page used.
        features: {notebook: {text: A spike has nailed it to the floor., read: First day. These animals are spoiled. Have hidden the ball until he learns who is master.}}
        clue: A keeper hid the manticore's ball in the menagerie.
      - text: Somebody has written on the underside of a bucket.
        features: {"bucket, writing": {text: They were under it at the time. It has since been stamped into the floor., read: he only wants the ball. give him the ball}}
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
        greeting: It looks at you over its glasses. It does not speak, but it has a slate.
        topics:
          yourself, name, business: It writes HEAD KEEPER, and after some thought, ACTING.
          advice, help, what to do, should, want: It writes WHERE FROM, taps its chest, and adds SHOW PAPER.
          atlases, maps, home: It writes TOO MANY GREEN PARTS.
          keepers, boots, exhibits, cages: It writes DID NOT THRIVE.
          way, ahead, exit, leave: It points back the way you came, and writes CLOSING AT DUSK.
          danger, dangers, traps, monsters, animals: It writes DO NOT FEED. It underlines it.
          $relic, borrow, lend, coat, glasses, keys: It writes PROPERTY OF THE MANAGEMENT.
          come with us, come along, join, follow: It writes WHERE TO, and waits, and rubs it out.
        peace: It reads the label, and then the map. It hangs up the coat, whistles to its charges, and leaves by the keepers' door.
    omen:
      text: A row of human boots is set out $there, each pair with a label.
      features: {"boots, labels": {text: The boots are empty and the labels give diet and temperament. Rest before you go on., read: "Pies, sulky. Beer, bites. Would not feed, deceased.", on: {take: They are screwed down. They are part of the collection.}}}
    sanctum:
      Head Keeper's Office:
        text: Atlases lie open on every surface, thumbed to rags. A hammock has been slung above the desk.
        cover: the desk
        features:
          atlases, atlas, maps, books:
            text: Every green part has been sniffed.
            read: Place after place has been ringed in pencil, and given a question mark.
            on: {take: They come apart in your fingers.}
          hammock: It is made of keepers' trousers, very well knotted.
          desk: The accounts lie on it, squared to the corner.
          accounts:
            text: They have never been so well kept.
            read: Fruit, up. Wages, nil.
            on: {take: They are nailed to the desk against the auditors.}
    records:
      - text: An old exhibit sign leans here.
        features: {exhibit sign: {text: Enamel on cast iron., traits: [heavy, metal], read: "GREY APE. Origin unknown. Amuses visitors by seeming to think."}}
        clue: Nobody told the Grey Ape where it came from.
      - text: A memorandum has been trodden into the sawdust.
        features: {"memorandum, memo": {text: It is from the head keeper and is now part of the floor., traits: [flammable], read: It has started reading the crates. Hide its own label or it will be off.}}
        clue: The keepers hid the ape's shipping label in the menagerie.
      - text: Big careful capitals are chalked here.
        features: {"capitals, chalk, letters, writing": {text: The chalk was held in a foot., traits: [intangible], read: WHERE FROM. WHO TELLS ME MAY GO.}}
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
      features: {"music box, crank, horn, handle": {text: It has run down in the middle of a bar. The horn would carry the tune below. The crank could be turned., traits: [fixed, flammable, noisy, moving]}}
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
      features: {"roaring, bleating, hissing": {text: It has been going on for years. Rest before you go on., traits: [intangible]}}
    sanctum:
      Twelfth Cage:
        text: A brass horn comes through the roof above a heap of straw. Three pillows have been provided, and torn to shreds.
        features:
          brass horn:
            text: It brings music down from some other room. It has been nuzzled out of shape.
            traits: [fixed, metal, noisy]
            on:
              listen: [{if: lulled, say: The lullaby is still plinking.}, It is silent. Whatever plays into it has run down.]
              blow: It is the wrong end for that.
          pillows, shreds, pillow: They fought over the cool one.
          heap of straw: It has been turned round on a great many times.
    records:
      - text: A keeper's timetable hangs here.
        features: {"timetable, schedule": {text: One line is in red., traits: [fixed, flammable], read: "Six, feed. Seven, muck out. Eight, WIND THE BOX."}}
        clue: The keepers wound a music box every night.
      - text: A placard has been dropped here.
        features: {placard: {text: It has been bitten in three places and would fall apart if lifted., read: NO PAY NO WINDING}}
        clue: The keepers went on strike and the music stopped.
      - text: A letter from the palace lies here.
        features: {"palace letter": {text: It came too late. Its own wax has stuck it to the floor., read: All demands agreed. For the love of heaven wind it and put the thing to sleep.}}
        clue: Winding the music box would put the Chimera to sleep.
  - title: <The Sphinx of|The Question at|Do Not Answer the Sphinx of> $park
    words:
      warden: the Sphinx
      epilogue: Something large flaps away from $park toward the south, trying over a new one under its breath.
    intro: The sphinx at $park was sold as tame, with its riddle drawn. It has made up a new one. Nobody can guess it, because it is not very good, and the menagerie has run out of staff.
    history: the Sphinx made up a riddle of her own, so bad that nobody can get it, and has eaten everyone who tried
    fact: the Sphinx must leave if she is told the answer, and she has left her rough working lying about
    relic: {"lapis nose": {text: It came off in transit and she is sensitive about it., traits: [hard, stone]}}
    word:
      word: <herring|Wednesday|trousers>
      text: Rough drafts of a riddle have been clawed into the plaster.
      features: {"drafts, riddle, working, scratches": {text: Much crossed out., read: 'What is green and goes up? No. What has a lid and sorrows? Yes. Answer, "$word". Good.'}}
    warden:
      Sphinx:
        text: A moth-eaten lioness with the face of somebody about to tell a joke.
        lore: If her riddle is answered she has to go. It cannot be worked out.
        tags: [fearless, person]
        blow: {name: paw, type: edge}
        meet: '"What has a lid and sorrows?" she says, already getting up. "No, too slow."'
        greeting: '"Go on," she says. "What has a lid and sorrows?"'
        topics:
          yourself, name, business: '"The Sphinx. I was sold as retired, but I have been writing."'
          advice, help, hint, clue, what to do, should: '"No hints. It took me ever so many drafts, and I only hope that I tidied them away."'
          riddle, question: {if: not word learned, say: '"What has a lid and sorrows? It is obvious once you know."'}
          bones, audience, keepers, professor: '"They did not get it. They have come round since."'
          sand, pyramid, desert, home: '"I did it myself. It is not the same."'
          way, ahead, exit, leave: '"There is nothing past me. I am the top of the bill."'
          danger, dangers, traps, monsters, animals: '"The others just bite. There is no craft in it."'
          $relic, borrow, lend: '"I do not know what you are referring to. I have always looked like this."'
          come with us, come along, join, follow: '"I cannot go until somebody gets it. It is a rule."'
        peace: '"You GOT it," she says, with tears in her eyes. "It is good, though, is it not?" She leaves by the skylight, and her hangers-on scatter.'
    omen:
      text: Wrong answers are chalked on a board $there, each with a cap hung beside it.
      features: {"wrong answers, board, caps, cap": {text: Each guess has its keeper's cap nailed beside it. Rest before you go on., read: "Coffin. Eye. Teapot. A sad jar.", traits: [fixed], on: {take: Board and caps are all nailed up.}}}
    sanctum:
      Desert Room:
        text: A cartload of sand has been tipped round a cardboard pyramid. Bones are arranged in rows before it, like an audience.
        cover: the pyramid
        features:
          sand: It is builder's sand, three inches deep. She has tried to make it nice.
          cardboard pyramid:
            text: It has only three sides, and is propped from behind.
            traits: [fixed, hollow, flammable]
            on:
              lift, push, topple: It tilts, shows you the words THIS WAY UP, and settles back.
          bones, rows, audience, skulls, jaws: {text: "The jaws have been propped open, laughing.", traits: [loose, heap, hard]}
    records:
      - text: A bill of sale is tacked up here.
        features: {"bill of sale, receipt": {text: Foreign paper., traits: [fixed, flammable], read: "One sphinx, harmless. Her riddle has been answered and she has no other."}}
        clue: The sphinx was bought without a riddle.
      - text: A keeper's report lies here.
        features: {"keeper's report": {text: Routine. Something sticky has fixed it to the floor., traits: [flammable], read: Sphinx has been scratching at the walls and giggling. Off her food. Says she will be on it again soon.}}
        clue: The sphinx drafted a new riddle on a wall somewhere.
      - text: A professor's spectacles lie on a note.
        features: {"note, spectacles, glasses": {text: "The professor was called in. A paw has pressed spectacles and note into the floor, and you read it through them.", read: It cannot be reasoned out. It makes no sense. Find her working and say what that says.}}
        clue: Saying the answer from her drafts would send the Sphinx away.
