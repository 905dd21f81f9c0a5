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
stories: [ape, sphinx, three-heads, manticore]
