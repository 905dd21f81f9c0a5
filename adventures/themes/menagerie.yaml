words:
  place: menagerie
  folk: keepers
  founder: <Duke Ferrant|Margravine Odile|Prince Casimir the Curious>
  park: <Belvoir|Sans Pareil|Hartsease|Mon Caprice>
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
  - giraffe door: It is two feet wide and goes up out of sight.
  - flap: Oak, hung from the top, and polished by something's forehead.
  - turnstile gate: It has two counters, for in and for out. They do not agree.
natives:
  feeder rat:
    like: giant rat
    text: Its ancestors were bred as lunch. It has not forgotten.
    spoor: {text: A hutch marked LIVE FEED has been dragged off $there., features: {"hutch, live feed": It was gnawed open from inside. The droppings are the size of plums.}}
  bald ape, ape:
    like: pale creeper
    text: It has been four generations in the dark and still wears the little jacket.
    lore: They drop on the unwary and fight badly in the light.
    spoor: {text: Handprints cross the ceiling $there., features: {handprints: {text: Long thumbs. A brass jacket button has dropped under them., traits: fixed}}}
  hyena:
    like: wolf
    text: It thinks that you are the funniest thing it has ever seen.
    sound: giggling
    lore: Hyenas pull down one victim together and chase whatever runs.
    spoor: {text: Chalk-white droppings lie $there., features: {"white droppings, dung": {text: Only hyenas eat that much bone. One has a buckle in it., traits: [fixed, foul]}}}
  bird-eating spider, spider:
    like: giant spider
    text: It has run out of birds.
    spoor: {text: "A flamingo hangs $there, wrapped like a parcel.", features: {"flamingo, parcel": {text: It weighs no more than a hat. The silk is as thick as a bootlace., traits: [fixed, sticky]}}}
  dancing bear, bear:
    like: cave bear
    text: It comes at you in waltz time.
    on:
      dance:
        - {once: true, say: "You offer an arm. It takes three turns with you, bows, and is left on the wrong foot.", do: {who: it, grant: {condition: off balance, for: 2 rounds}}}
        - Its card is full.
    spoor: {text: Broad tracks go off $there in threes., features: {"broad tracks, threes": {text: "Hind feet only. One long step and two short, with claws.", traits: fixed}}}
  cockatrice:
    like: basilisk
    text: A fat scaly fowl with its blinkers hanging loose.
    spoor: {text: A very lifelike stone mouse is looking $there., features: {stone mouse: {text: No sculptor did the whiskers. There are hen tracks round it., traits: [loose, small, stone]}}}
  three-headed swan, swan:
    like: marsh hydra
    text: A wedding present, and three times as bad as an ordinary swan.
    spoor: {text: "A white quill as long as an oar lies $there, beside a broken arm.", features: {"white quill, broken arm": {text: So it is true about swans. It is broken in three places., traits: fixed}}}
traps:
  - sign:
      text: A ham bone hangs on a string $there.
      features: {"ham bone, string": It is bait.}
    trap: {name: falling cage, text: A cage drops from the roof and bursts on your shoulders., found: A cage is hanging over the bone., find: easy, damage: $harm, type: blunt, acts: [take, pull, touch, smell]}
  - sign:
      text: Feathered darts are stuck in the wall $there.
      features: {feathered darts: They are meant for something the size of a rhinoceros.}
    trap: {name: keeper's spring gun, text: Something coughs and a dart thumps home., found: A cord runs to a blowpipe and bellows., find: easy, damage: $harm, type: poison, acts: [take, pull, touch]}
  - sign:
      text: A mat marked STAND HERE TO BE WASHED lies $there.
      features: {"mat, nozzle": A nozzle as wide as a bucket points at it. It was set for the elephant.}
    trap: {name: elephant wash, text: A bar of cold water puts you through the scenery., found: The mat rests on a valve., find: easy, damage: $harm, type: blunt, acts: [lift, take, pull, touch, read]}
  - sign:
      text: A patch of straw $there is much cleaner than the rest.
      features: {"clean straw, patch": It has been arranged. Two rows of iron points show through it.}
    trap: {name: tiger gin, text: The straw bites you and lies down again., found: A gin trap lies open under the straw., find: easy, damage: $harm, type: point, acts: [lift, take, rub, touch, blow, dig]}
supplies:
  - text: A red bucket is marked IN CASE OF LION.
    features: {red bucket: {text: It is marked IN CASE OF LION and smeared with pitch. Fire was the whole of the plan.}}
    items: torch end
  - text: A nest here has been built from visitors' belongings.
    features: {"nest, belongings, hats": "Mostly hats, and all past wearing. The builder has moved on."}
    items: 2 rations
  - text: A slot machine sells BUNS FOR THE BEARS. Its front has been pulled off.
    features: {"slot machine, machine": {text: The bears have cut out the middleman. They missed the top row., traits: [fixed, metal]}}
    items: ration
  - text: A fire-juggling hoop leans here, from the afternoon show.
    features: {"hoop, sockets": {text: It has twelve sockets for brands and smells of singed poodle., traits: [loose, round, metal]}}
    items: torch end
coffers:
  - text: A travelling box has air holes and a padlock.
    features: {"travelling box, air holes, padlock": {text: The holes are too small to see through. Nothing breathes in it now., traits: [heavy, hollow, flammable], pick: normal, force: normal}}
  - text: A bran tub stands in a corner with its lid on.
    features: {"bran tub, lid": {text: The keepers hid things from the apes in it., closed: true}}
  - text: A stuffed pelican stands here, labelled LOST PROPERTY.
    features: {"stuffed pelican, beak, pouch, bill": {text: The pouch sags. The beak has a hinge., closed: true}}
  - text: A snake charmer's basket has a row of dead flies round it.
    features:
      charmer's basket, lid:
        text: The lid lifts a hair, and settles.
        closed: true
        trap: {name: old cobra, text: "A very old cobra uses its last tooth on you, and retires.", found: A cobra is coiled under the lid. It could be tipped out., find: easy, damage: $harm, type: poison, acts: [listen, shake, knock, touch, prod]}
    sign: {dead flies: Each has been spat at.}
treasures:
  - jewelled collar: {text: It would go round your waist. It has a tag., read: MOPSY.}
  - narwhal horn, tusk: {slots: 2, text: "The label says Unicorn, and a buyer will too.", read: UNICORN., traits: [long, hard]}
  - gilded ostrich egg, egg: {text: "It opens on a smaller egg, and so on.", traits: [fragile, shiny]}
  - silver feeding dish, dish: No keeper ever ate off anything half so good.
  - phoenix feather: {slots: 0, text: It keeps your pocket warm.}
  - golden birdcage, cage: The door is a masterpiece and does not open.
  - elephant's anklet, anklet: {slots: 2, text: "Silver, with bells. You could wear it as a belt, if you did not mind being heard."}
  - tiger's gold tooth, tooth: {slots: 0, text: The dentist's ring is still wedged in it.}
locks:
  # Weighing, a stand-in for a beast, a call to copy, and a thing to fetch.
  - exit:
      door: weighing gate
      barred: true
      aliases: [gate]
      text: It is worked by the weighbridge, and lets through only what is on the list. It might be lifted, by someone who did not mind their back.
      on:
        lift, force: {if: not open weighing gate, say: You get it up past the catch. Something in your back stays down., damage: $harm, open: weighing gate, noise: true}
    before:
      text: The weighing gate $there is coupled to a weighbridge. Its pointer can be set to APE, BEAR, CAMEL or OSTRICH.
      features:
        weighbridge, pointer, dial, scales:
          text: The gate opens when the pointer is set to the beast that is due through next. A wrong setting tips the platform into the dip.
          on:
            turn, push:
              - {if: open weighing gate, say: It has passed you already.}
              - {with: camel, say: The weighbridge accepts that you are a camel. The gate rises., open: weighing gate, xp: 1}
              - {with: [ape, bear, ostrich], say: The platform tips you into a trough of sheep dip., damage: 1, time: 2 minutes}
              - Set the pointer to which beast?
            stand, climb, enter: It weighs you and waits for the pointer to be set.
    aside:
      text: The order of the grand parade is painted here.
      features:
        order of the parade, grand parade, order:
          text: The first two places have been ticked off.
          read: The ape goes first, or he sulks. The bear must not walk next to the ostrich, nor next to the ape. The camel spits at whatever is behind him, and the bear does not mind. Two of the four have gone through.
          on: {"read, examine": {continue: true, clue: "Parade order: ape first; the bear next to neither ape nor ostrich; the bear behind the camel. Two of the four have gone through the weighing gate."}}
    fact: the weighing gate is waiting for the third beast of the parade, and the order is painted in the $aside
    hints: [The weighing gate expects one particular beast., Read the order of the parade in the $aside., 'In the $before, "set pointer to camel".']
  - exit:
      door: rubbing gate
      barred: true
      aliases: [gate, rhinoceros, rhino]
      text: [{if: open rubbing gate, text: "The bars are polished to the height of a rump.", else: "A rhinoceros is asleep against the other side. A yard of its rump shows through the bars. It could be shoved, once, at a price."}]
      on:
        push, force, attack, prod, wake: {if: not open rubbing gate, say: "It wakes, kicks the gate off its latch with you on it, and trots away.", damage: $harm, open: rubbing gate, noise: true}
        rub, touch, use:
          - {if: open rubbing gate, say: The rhinoceros has gone.}
          - {if: carrying yard broom, say: "You find the place with the broom. One back leg starts to go. It groans, rolls over and wanders off, and the gate swings free.", open: rubbing gate, xp: 1}
          - It cannot feel fingers. It would take something with stiff bristles.
    needs: {where: {"yard broom, brush": {text: Wire bristles. The handle is marked FOR SCRATCHING GLADYS., traits: [long, hard]}}}
    before: {text: "A rhinoceros is asleep against the far side of the rubbing gate, $there. Its hide twitches as if it itched."}
    fact: the rhinoceros at the rubbing gate will move for a scratch, and her broom was left $where
    hints: [The rhinoceros has an itch., Her broom is $where., "With the broom, scratch the rhinoceros."]
  - words:
      - {call: pudding}
      - {call: trousers}
      - {call: bishop}
    exit:
      door: mynah door
      barred: true
      force: extreme
      aliases: [mynah, bird, bolt]
      text: [{if: open mynah door, text: "The mynah has drawn the bolt and gone off duty.", else: "The bolt is on the far side, and a mynah is sitting on it. It has been trained to draw it for whoever finishes its sentence."}]
      on:
        talk, knock: {if: not open mynah door, say: '"Who''s a pretty," says the mynah, and waits. It does not look as if it meant boy.'}
        give: {with: any food, if: not open mynah door, remove: any food, say: The mynah eats the lot and betrays its trust., open: mynah door}
    before:
      text: Through a grille in the door $there, a hungry mynah says, "Who's a pretty," and waits.
      on:
        say:
          - {with: $call, if: not open mynah door, say: '"$Call!" screams the mynah, and hauls back the bolt.', open: mynah door, xp: 1}
          - {with: [boy, polly, bird], if: not open mynah door, say: '"THIEVES," says the mynah, in the voice of a sergeant.', noise: true}
    aside:
      text: A visitor's complaint is stuck on a spike here.
      features:
        complaint, spike, letter:
          text: Violet ink, pressed hard.
          read: Sir, your doorkeeping bird has three times called my wife a pretty $call. I want it destroyed.
          on: {"read, examine": {continue: true, clue: The mynah calls people a pretty $call.}}
    fact: the mynah wants its sentence finished, and somebody in the $aside complained about the last word
    hints: [The mynah's sentence has an unusual ending. It could also be bribed with food., Read the complaint in the $aside., 'In the $before, say "$call".']
  - exit:
      door: ape-proof door
      barred: true
      aliases: [knobs, knob, handle, gilt knob]
      text: It has a big gilt knob, worn bright by apes, who never got through. At the very bottom is a dull pedal. It could also be taken off its hinges.
      on:
        turn, pull: {if: not open ape-proof door, say: The knob squirts you with vinegar. That is all it is for., damage: 1}
        force, pick, break, remove: {if: not open ape-proof door, say: It has forty screws. You lose the skin of two knuckles., time: 10 minutes, open: ape-proof door}
    before:
      text: The ape-proof door $there has a gilt knob, a dull pedal and a notice.
      features:
        door notice, notice: {text: Enamel., read: STAFF. Remember that no ape will do a dull thing twice when it did not work the first time. Nor three times., traits: fixed}
        dull pedal:
          text: It is plain iron and worn hollow by boots.
          on:
            push, stand, use, break, touch:
              - {if: open ape-proof door, say: It has done its work.}
              - {if: pedal twice, say: On the third tread the door lets you through as a person., open: ape-proof door, xp: 1}
              - {if: pedal once, set: pedal twice, say: "Nothing happens, slightly louder."}
              - {set: pedal once, say: It goes down and comes up. Nothing happens.}
    fact: the ape-proof door opens for anyone dull enough to keep treading on the pedal
    hints: [The ape-proof door tests patience. Read the notice., Push the pedal three times.]
secrets:
  - sign:
      text: The jungle painted on the $way wall has one real banana.
      features: {"real banana, painted jungle": It is iron under the yellow. The end is worn bright.}
    exit: {text: The banana is a handle. The keepers came and went through the jungle., acts: [pull, turn, take, push, lift, touch, cut, eat]}
  - sign:
      text: A trail of spilt bran runs up to a plaster boulder in the $way wall.
      features: {"spilt bran, trail, plaster boulder": The barrow that spilt it did not slow down.}
    exit: {text: The boulder is canvas and runs on a barrow wheel., acts: [follow, push, pull, knock, prod, touch, lift]}
  - sign:
      text: The tip of a tail is sticking out of the $way wall.
      features: {"tail, tip": It is long dry. Something was shut on it.}
    exit: {text: It opens along the crack where the tail was caught., acts: [pull, take, touch, follow, push, prod]}
  - sign:
      text: A stuffed moose looks out of the $way wall, with one antler lower than the other.
      features: {"stuffed moose, antler, antlers, head": The low antler has a hinge and a greasy tine.}
    exit: {text: "The antler comes down, and the moose swings out with a slab of wall round its neck.", acts: [pull, push, turn, lift, lower, touch, shake, repair]}
shortcuts:
  - {door: feeding hatch, aliases: [hatch, catch], opens_from: $far, text: "Its catch is on the side where the meat came from, and the claw marks are on the other."}
  - {door: keeper's bolt-hole, aliases: [bolt-hole, wicket], opens_from: $far, text: A wicket for leaving in a hurry. It was built never to let anything follow.}
obstacles:
  - {aliases: [ha-ha, ditch], leap: easy, fall: 1d4, text: "A ha-ha crosses the way, dug to be just too wide for a zebra.", say: You do better than the zebra.}
  - {aliases: [goat mountain, crag], climb: easy, fall: 1d4, text: The way goes over a plaster crag built for goats., say: You cross the summit on all fours.}
  - {aliases: [otter run, pipe], time: 4 minutes, text: It is a glazed pipe made for otters., say: You wriggle through a long smell of fish.}
  - {door: chewed gate, force: normal, text: Something has worried it until the bars are plaited into the frame.}
tells:
  - {text: A magpie's worth of bright scraps glitters $hiding., noun: scraps, acts: [take, pull, touch, lift, dig, prod, look in], found: The bird kept the best at the back.}
  - {text: Nutshells are heaped $hiding., noun: nutshells, acts: [take, push, rub, touch, dig, lift, prod, look in], found: Some ape was saving this for later.}
  - {text: The end of a leash trails out $hiding., noun: leash end, acts: [pull, take, follow, lift, touch, untie], found: It comes to heel.}
  - {text: Paws have been scrabbling $hiding., noun: scrabbling, acts: [dig, touch, follow, look in, lift, prod, rub], found: "It was buried like a bone, and is about as wet."}
  - {text: A corner of feed sack pokes out $hiding., noun: feed sack, acts: [pull, take, open, lift, touch, look in], found: A keeper has wrapped up his perquisites.}
  - {text: A big dry owl pellet is wedged $hiding., noun: pellet, acts: [take, break, open, pull, touch, prod, cut], found: It breaks open on what would not go down.}
props:
  - text: A stuffed giraffe leans over the room on three legs.
    features: {"stuffed giraffe, legs": {text: Eighteen feet of plaster and hide. One push would do it., traits: [tall, heavy, flammable]}}
  - text: A shark cage hangs overhead by one frayed rope.
    features: {"shark cage, frayed rope": {text: The rope comes down to a cleat within reach of a knife., traits: [hanging, heavy, metal]}}
  - text: A keg of seal oil has sprung, and shines across the floor.
    features: {"seal oil, keg": {text: Nothing could keep its feet on it. It would burn too., traits: [oily, slippery, liquid, flammable]}}
  - text: A catching net lies in a heap, with its weights still on.
    features: {"catching net, weights": {text: It was made to be thrown over things that objected., traits: [loose, binding, covering, soft]}}
  - text: A sunken den gapes in the floor, with its railing gone.
    features: {"sunken den, pit, railing": {text: Twelve feet down and smooth all round. Whatever went in would stay on show., traits: [fixed, drop]}}
  - text: Sacks of bird grit are piled chest high, and one has burst.
    cover: the grit sacks
    features: {"grit sacks": {text: They would stop a charge., traits: [heavy]}, "bird grit": {text: Crushed oyster shell. You would not want it in your eyes., traits: [loose, heap, gritty]}}
entrances:
  Ticket Grotto:
    text: Daylight comes in through the jaws of a plaster whale. A sign lists what not to feed. The tonsil hangs on a chain, and is marked PULL FOR ADVICE.
    features:
      sign, list, notice:
        text: It is long.
        read: Do not feed the apes, the bears or the sphinx. Do not answer the sphinx.
        traits: [fixed, flammable]
        on: {take: It is bolted to the palate.}
      plaster whale, jaws, mouth, teeth: {text: Visitors came in by being swallowed. The way home is out between the teeth., traits: [fixed, stone, climbable]}
      daylight: {text: The way home., traits: [intangible]}
      tonsil, chain, advice:
        text: [{if: $here advised, text: It hangs slack., else: Pink plaster on a chain. The chain goes up to a pair of bellows. A pull would tell you something and tell everything else that you had come.}]
        read: PULL FOR ADVICE.
        on:
          pull, use, ring, take, push, shake:
            - {if: not $here advised, set: $here advised, say: "Patrons are advised, booms the whale, that $rumour. It carries to the last cage.", noise: true, know: $rumour_spot, clue: "The whale advises that $rumour."}
            - The whale is out of breath.
  Delivery Yard:
    text:
      - A ramp comes down from the overgrown park. Travelling crates stand about in the daylight, in shapes that make you wonder.
      - {if: not $here lifted, text: One lid has fallen on the iron bar that was opening it.}
    features:
      travelling crates, crate: All stand open, with only old straw inside. One is nineteen feet high and two feet wide.
      ramp: It goes up to the park, and is the way home.
      park, daylight: {text: Nettles and statues. It is the way home., traits: [intangible]}
      fallen lid, iron bar, lever:
        text: [{if: $here lifted, text: It lies where you let it drop. It says RHINOCEROS., else: Four inches of oak. A good heave would free the bar. A bad one would cost you a fingernail.}]
        on:
          lift, take, pull, push, force, turn:
            - if: not $here lifted
              check:
                attribute: str
                dc: easy
                success: {set: $here lifted, say: The lid comes up and you kick the bar clear., give: crowbar}
                failure: {say: "It comes up an inch, and goes down on a thumb.", damage: 1}
            - There is nothing else under it but woodlice.
outer:
  Parrot Walk:
    text: Brass perches line the way, each with a little padlock, neatly unpicked. One mouldy parrot is left, <stuffed|nailed on>, with a card round its neck.
    hiding: in a seed cup
    leads: [Monkey House, Tea Room]
    features:
      brass perches, perch, seed cup, cups: {text: Each has a seed cup full of husks., traits: [fixed, metal]}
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
      little padlocks, padlock, locks, quill, chains:
        text: One still has a bent quill in it. Five minutes of fiddling would teach you how the parrots did it.
        on:
          pick, use, turn, unlock, open, take, pull, touch, play:
            - {if: not $here studied, set: $here studied, time: 5 minutes, say: "Lift, wiggle, and swear in a sailor's voice. It drops open. You have the knack, for now.", grant: {condition: parrot fingered, for: 1 hour}}
            - They have taught you all that they know.
    defines: {conditions: {parrot fingered: {text: "Taught by birds: +4 to pick locks.", skills: {pick: 4}}}}
  Monkey House:
    text:
      - Ropes and swings hang behind a row of bars. A tiny tea table is laid inside, with chairs. The keeper's hat hangs on one.
      - {if: not $here swung, text: "A lady's purse hangs from the roof, one good swing away."}
    hiding: in the teapot
    features:
      teapot, pot: {text: The spout has been drunk from directly., traits: [loose, vessel, fragile]}
      tea table, tongs, cups: {text: It is laid for six. They had got as far as using the tongs., traits: [loose, hard, flammable]}
      keeper's hat: It has been let out at the back for a different shape of head.
      chairs, chair: {text: The biggest would suit a child of five., traits: [fixed, flammable]}
      bars, bar:
        text: One bar unscrews, and leaves a gap that anyone could get through.
        on:
          turn, pull, remove: It spins out on a well-greased thread, and back in as easily. They were home by morning.
          take: It unscrews only at the foot, and swings from the top.
      swings, swing, ropes, rope:
        text: They are greasy with use, and hung for somebody with longer arms. It is a fair drop.
        on:
          sit, ride, use, wave, push, climb, jump, pull:
            - if: not $here swung
              check:
                attribute: dex
                success: {set: $here swung, say: "You go out, up, and come back with the purse in your teeth.", give: 2d4 gp}
                failure: {say: You let go at the wrong end., damage: 1d3}
            - It creaks out and back. You see the attraction.
          take: They are shackled to the roof.
      lady's purse:
        if: not $here swung
        text: Beaded, bulging and fifteen feet up.
        on:
          take, wave, jump, ride, climb, use:
            check:
              attribute: dex
              success: {set: $here swung, say: "You take a swing out, up, and come back with the purse in your teeth.", give: 2d4 gp}
              failure: {say: You take a swing at it and let go at the wrong end., damage: 1d3}
          touch, prod, pull, tie: It is knotted on tight. You would have to ride the swing and use both hands.
  Tea Room:
    text:
      - Iron tables stand behind a big window, where people could eat while they watched things eat. The glass is broken inward.
      - {if: not $here rung, text: "By the cake stand is a shut hatch, and a bell marked RING FOR SERVICE."}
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
      service bell, hatch:
        text: [{if: $here rung, text: The hatch is open and the kitchen is closed., else: The bell would trip the catch of the hatch. Everything down here once knew it as the dinner bell.}]
        read: RING FOR SERVICE.
        on:
          ring, push, use, knock, touch, shake, attack:
            - {if: not $here rung, set: $here rung, say: "Ting. The hatch flies up on a tin of ginger nuts, still sealed. Far off, several things stop chewing.", give: ration, noise: true}
            - That was the last sitting.
          open, force, lift, pull: The hatch answers only to the bell.
  Meat Kitchen:
    text: ["A chopping block stands under a rail of hooks. The day's meals are chalked on a board.", {if: not $here unhooked, text: The biggest hook has three prongs and an eye for a rope.}]
    hiding: under the block
    smell: Old blood and bran.
    leads: [Keepers' Lodge, Hay Loft]
    features:
      chopping block: Worn into a saddle.
      rail: {text: It sags in the middle., traits: [fixed, metal]}
      board, meals, menu:
        text: A round hand.
        read: Lion, half a horse. Tortoise, a leaf. No. 12, whatever it asks for.
        traits: [fixed, flammable]
        on: {take: It is screwed to the wall.}
      hooks, meat hook, biggest hook, prongs:
        text: [{if: $here unhooked, text: The ones that are left would hold a sparrow., else: They run from sparrow size to horse. The horse one would make a grapnel. It is rusted on and would take some minutes to work loose.}]
        on:
          take, pull, untie, turn, lift, remove, force, shake:
            - {if: not $here unhooked, set: $here unhooked, time: 3 minutes, say: "You work it along the rail, shrieking, and off the end.", give: grappling hook}
            - You have had the only one worth having.
  Keepers' Lodge:
    text: Padded suits hang on pegs, each mended in a different place. A rack holds nets, poles and a single very long spoon.
    hiding: inside a padded suit
    features:
      padded suits, suit, gloves, padding:
        text: They are more hole than suit. The gloves have between two and five fingers.
        on: {"wear, use, enter": You put an arm in and it comes out by a bite. The nets have lasted better.}
      pegs: {text: There are more pegs than suits., traits: [fixed]}
      rack: Each place on it is labelled with an animal and a distance.
      nets, net:
        text: [Each has a hole the shape of what it was for., {if: not $here netted, text: Five minutes' mending would make one fit to throw.}]
        on:
          take, repair, tie, make, use, pull:
            - {if: not $here netted, set: $here netted, time: 5 minutes, say: You darn up the outline of a leopard., give: leopard net}
            - The others were for bigger things.
      poles: They have all been shortened by biting.
      long spoon: {text: It is for medicine. It is eight feet long and was not always enough., traits: [loose, long, hard, metal]}
    defines:
      conditions: {enmeshed: {text: "In a net: -2 to attacks and AC.", attacks: -2, ac: -2}}
      items:
        leopard net:
          text: It is good for one throw, and would hamper every foe in a fight for three rounds.
          on:
            throw, use, shroud:
              - {if: fighting, say: It opens like a flower and comes down on the lot of them., remove: leopard net, do: {who: foes, grant: {condition: enmeshed, for: 3 rounds}}}
              - There is nothing here that needs catching.
  Hay Loft:
    text: Bales are stacked in steps to the roof. Something has made a round bed in them, <nine|twelve> feet across, and it looks wonderfully soft.
    hiding: between two bales
    features:
      bales, hay, bale: {text: Grey and sweetish. They could be climbed like stairs., traits: [loose, heap, soft, flammable, climbable]}
      round bed, nest:
        text: It is cold, you are glad to find. Ten minutes in it would do you good, if the owner stayed away.
        on:
          sit, enter, rest, use, climb, jump:
            - {if: not $here napped, set: $here napped, say: You fill about a tenth of it. You get up with straw in your ears and fewer aches., heal: $harm, who: party, time: 10 minutes}
            - You have found the fleas now, and cannot lose them again.
  Tortoise Pen:
    text:
      - if: $here helped
        text: A low fence surrounds an empty pen. Just outside the gap, a shell as big as a bath is considering its options.
        else: A low fence surrounds a shell as big as a bath. A groove in the sawdust shows that it has been making for the gap since about the time you were born. It could do with a push.
    hiding: under the rim of the shell
    features:
      shell, tortoise, rim:
        text: It is alive, and has all the patience that you lack.
        on:
          push, lift, take, pull, untie, stabilize:
            - {if: not $here helped, set: $here helped, time: 5 minutes, say: "You put your backs to it, and save it eleven years. In the gap it turns its head and gives you a long, level look. It may be thanks.", xp: 1}
            - It will take it from here.
          knock, prod, talk: An eye opens and in due course shuts.
          sit, ride, climb: It does not notice, and is no slower.
      low fence: It comes up to your shin. That has been enough.
      gap: {text: One paling is missing. Beyond it is the rest of the room. Freedom., traits: [intangible]}
      groove: {text: It is dead straight. There are cobwebs across the far end., traits: [intangible]}
middle:
  Elephant House:
    text:
      - A ring bolt as thick as your leg is set in the floor. High up, the wall has been drawn on with a burnt stick.
      - {if: not $here snapped, text: "The stick lies below, beaded with resin."}
    hiding: under the ring bolt
    distance: far
    leads: Howdah Store
    features:
      ring bolt: Worn nearly through from rocking.
      drawing, drawings, picture, tree: {text: "It is a tree, over and over, getting less like one.", traits: fixed}
      burnt stick, fir, resin:
        text: [{if: $here snapped, text: Only the sucked end is left., else: It is a young fir with one end charred and the other sucked. The charred end would break off and burn.}]
        on:
          take, break, cut, light, burn, use, harvest:
            - {if: not $here snapped, set: $here snapped, say: It is too long to carry. You jump on it. The resinous end comes off with a crack like a whip., give: torch end, noise: true}
            - What is left will never be dry.
  Howdah Store:
    text: [Saddles for unlikely animals sit on shaped stands., {if: $here unwound, text: The elephant's lies on its side., else: The elephant's is held on by a girth that goes round and round and round.}]
    hiding: under a saddle
    features:
      saddles, saddle, howdah, belt, straps:
        text: Crimson velvet, with the ducal arms and some of the ducal blood. All are strapped to their stands.
        traits: [heavy, soft, flammable, climbable]
        on:
          sit, ride: You try the giraffe's, and slide off the back.
      stands, stand: Each is the shape of an animal's back. One has three humps.
      girth, silk cord, buckles:
        text: [{if: $here unwound, text: Only the buckles are left., else: Fifty feet of plaited silk. It is all that holds up a quarter ton of howdah.}]
        on:
          take, untie, pull, cut, turn, remove, open:
            - if: not $here unwound
              set: $here unwound
              give: rope
              check:
                attribute: dex
                dc: easy
                success: {say: "You wind it off, and step aside as the howdah slumps."}
                failure: {say: "You wind it off, and the howdah gets down by way of your neck.", damage: 1d3}
            - You have had the length of it.
  Reptile House:
    text:
      - Glass cases are let into the walls, each with a branch and a dish. Every lid is a little to one side, and a shed skin trails out of one.
      - {if: not $here milked, text: "At its head lies a fang, still wet."}
    hiding: under a shed skin
    leads: Crocodile Pool
    features:
      shed skin, snakeskin: It goes through three cases and out of the door.
      glass cases, case, tanks: {text: "Each has a branch, a dish and no reptile.", traits: [fixed, hollow, fragile]}
      lids, lid: {text: They were pushed from underneath., traits: [loose, heap, fragile]}
      branch, branches: You look at it for a good while before you are sure. It is a branch.
      dish, dishes: Dry, and licked clean.
      wet fang, venom, poison:
        if: not $here milked
        text: It is as long as a dagger and still has venom in it. It would take a steady hand to pick up.
        on:
          take, smear, rub, use, squeeze, touch, harvest, put, soak:
            set: $here milked
            check:
              attribute: dex
              dc: easy
              success: {say: You get it by the root and wrap a rag round for a grip.}
              failure: {say: You find out which end is which. Your thumb goes the colour of a plum., damage: {dice: 1d3, type: poison}}
            give: viper tooth
    defines: {items: {"viper tooth, fang": {like: dagger, hit: {damage: {dice: 1d2, type: poison, save: con}}, text: "It stabs as a dagger does, and may poison for 1d2 more."}}}
  Crocodile Pool:
    text:
      - A humped bridge crosses a basin of green water, where a parasol floats. The handrail has a bite out of it.
      - {if: not $here waded, text: "Something gold winks on the bottom of the pool, where you could reach it by getting wet."}
    hiding: under the bridge
    features:
      humped bridge:
        text: It was built low, to give a better view. It is still sound.
        traits: [fixed, flammable]
        on:
          go, climb, stand: You go over and back, rather quickly in the middle.
      handrail, bite, rail: {text: The bite is a yard across and has weathered., traits: [fixed, flammable]}
      parasol, umbrella: {text: It has drifted to the side. The handle has been bitten short., traits: [loose, flammable]}
      basin, green water, pool, winking gold, bottom:
        text: It is waist deep and as thick as soup. Nothing lives in it that is big enough to see. Those are the ones to worry about.
        traits: [fixed, liquid, foul]
        on:
          swim, go, enter, take, touch, jump, search, dig, tie, prod:
            - if: not $here waded
              set: $here waded
              say: You go in to the waist and feel about. It is a gold snuffbox, with the hand still on it.
              give: crocodile snuffbox
              damage: {dice: 1d3, type: poison, save: con, by: pond water}
            - There is only the rest of him.
    defines: {items: {"crocodile snuffbox, box": {slots: 0, value: 8 gp, text: It has a dent for every tooth.}}}
  Aviary:
    text: An iron tree spreads under a dome of netting. Feathers of every colour lie as deep as snow, and where they stick to your boots you make no sound.
    hiding: in a nest in the iron tree
    cover: the iron tree
    features:
      iron tree, nest, branches: The branches make an easy climb to a nest, which is woven from hairpins and watch chains.
      netting, dome, net: {text: The hole in it is very small. They must have queued., traits: [fixed, high, metal]}
      feathers, feather, birdlime:
        text: They are all moulted, and tacky with birdlime. A few armfuls rubbed on would muffle you all over.
        on:
          take, wear, push, sit, smear, rub, use, jump, swim, put:
            - {if: not $here fledged, set: $here fledged, time: 2 minutes, say: You get up as quiet as an owl. Nobody is going to believe a word that you say., who: party, grant: {condition: feathered, for: 1 hour}}
            - You have had all the sticky ones.
    defines: {conditions: {feathered: {text: "Downy all over: +4 to stealth, and -2 to lie.", skills: {stealth: 4, lie: -2}}}}
  Bear Pit:
    text: A gallery runs round a pit with a pole in the middle. A barrel organ stands at the edge, with dance steps painted on the floor beside it.
    hiding: inside the barrel organ
    features:
      barrel organ, handle, crank, dance steps:
        text: It has one tune, and a handle to turn. The steps are for keeping out of the way of a partner with claws.
        on:
          turn, play, use, dance, follow:
            - {if: not $here danced, set: $here danced, say: "A waltz wheezes out and carries a long way. Back, side, duck. Your feet get it by heart.", who: party, grant: {condition: in waltz time, for: 1 hour}, noise: true}
            - {say: It is the same waltz and just as loud., noise: true}
      pit: It is ten feet deep with smooth sides, and leads nowhere. Petrified buns lie at the bottom.
      climbing pole: {text: It is set in the floor of the pit and clawed to a waist., traits: [fixed, tall, flammable, climbable]}
      gallery: {text: The rail is at a good height for lifting children over., traits: [fixed, stone]}
      buns, bun: {text: They were not much softer when they were thrown., traits: [loose, heap, small, hard]}
    defines: {conditions: {in waltz time: {text: "Back, side, duck: +1 AC.", ac: 1}}}
  Stuffing Room:
    text: ["Animals that did not thrive stand about half finished, all with the same smile. A drawer holds their eyes.", {if: $here unpicked, text: The walrus has gone flat., else: The walrus has a seam that has been unpicked and sewn up many times.}]
    hiding: in the drawer of eyes
    features:
      drawer, eyes, glass eyes: They are glass, and sorted by size. They roll to the front when you pull the drawer.
      stuffed animals, animal, smile: {text: "A lion, half a zebra and a walrus, all delighted. Straw sticks out of the seams.", traits: [heavy, tall, flammable]}
      walrus, seam, stitches:
        text: [{if: $here unpicked, text: It has its wrinkles back., else: It sloshes faintly. The stitches would pull out. The white dust on them is arsenic.}]
        on:
          cut, open, pull, untie, search, look in, break:
            - {if: not $here unpicked, set: $here unpicked, say: The walrus sighs white dust over you. The taxidermist kept a little something in it for his nerves., give: $healing, damage: {dice: 1d3, type: poison, save: con, by: a walrus}}
            - The rest is sawdust.
inner:
  Night House:
    text: The cages here are hung with black felt. A sign asks you to put out your light and wait until your eyes adjust, and then not to scream.
    hiding: behind the felt
    distance: close
    features:
      black felt, eye holes, cloth: {text: "There are eye holes in it, cut from the other side.", traits: [hanging, soft, covering, flammable]}
      cages, cage: {text: The doors are open. You would have to wait in the dark to see more., traits: [fixed, hollow, metal]}
      sign, notice:
        text: White on black.
        read: Kindly wait until your eyes adjust. Kindly do not then scream.
        on: {take: It is riveted to a cage.}
    on:
      wait: {if: not $here adjusted, set: $here adjusted, say: "You stand with no light until the black goes grey. The cages have been empty all along, except for the one by your ear. You do not scream. You can see in the dark.", douse: true, time: 3 minutes, who: party, grant: {condition: night eyed, for: 1 hour}}
    defines: {conditions: {night eyed: {text: Able to see in the dark., tags: darkvision}}}
  Hall of Fables:
    text: The labels here say Unicorn, Griffin and Salamander. The cages hold a glued goat's horn, some sewn-on wings, and a newt in the middle of a genuine scorch mark.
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
      newt, salamander:
        text: [{if: $here kindled, text: It has gone dull and is sleeping it off., else: It glows like a coal and has rolled over to be tickled. It will hurt. The last keeper to do it left a red-hot handprint on the bars.}]
        on:
          touch, take, rub, prod, kiss, use:
            - {if: not $here kindled, set: $here kindled, say: "It wriggles with joy. The heat goes up your arm, and stays there, looking for someone to hit.", damage: {dice: 1, type: fire}, grant: {condition: hot handed, for: 1 hour}}
            - It is only a newt now.
    defines: {conditions: {hot handed: {text: "Full of salamander: +1 damage.", damage: 1}}}
  Breeding Room:
    text:
      - A family tree covers one wall, with lines joining things that should not be joined. Eggshells lie in a tray of warm sand.
      - {if: not $here hatched, text: "One egg is whole, and something in it is knocking to be let out."}
    hiding: in the warm sand
    defines: {verbs: {hatch: [let out]}}
    features:
      warm sand, tray: It is blood warm, from a flue underneath.
      family tree, lines, chart:
        text: It is painted on the plaster, and the bottom entry is a blot.
        read: Lion with eagle. Goat with snake. That with the other. Oh dear.
        traits: fixed
      eggshells, shells: {text: One has fur on the inside., traits: [loose, heap, small, fragile]}
      whole egg:
        if: not $here hatched
        text: The shell is too thick for it. By the family tree it is either a lamb with a duck, or something much worse.
        on:
          break, open, knock, take, untie, touch, cut, stabilize, force, rub, hatch:
            set: $here hatched
            check:
              attribute: cha
              success: {say: "Something woolly looks out, decides that you are its mother, and licks your cuts shut. Then it sees a bucket that it likes better.", heal: $harm, xp: 1}
              failure: {say: "Out comes something with a head at each end. It bites you with both and leaves up the flue, screaming.", damage: 1d2, noise: true}
  Quarantine:
    text: Three cages stand one inside another. All three are still locked, and the innermost is empty, except for a dish of water. A feeding chute runs in to it, and something is pawing at the bottom.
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
      feeding chute, funnel:
        text: [{if: $here fed, text: It has been licked clean from below., else: It would take a ration. A label says GRATEFUL IF FED.}]
        on:
          put, give, use, throw, fill, drop:
            - {if: $here fed, say: It has had enough and left you a bit of itself.}
            - {with: any food, set: $here fed, remove: any food, say: The food goes in three bites. Something that you cannot see comes up the chute and settles round your neck like a scarf., grant: {condition: hard to see, for: 1 hour}}
            - It wants food put in it.
    defines: {conditions: {hard to see: {text: "Partly not there: +1 AC, and +4 to stealth.", ac: 1, skills: {stealth: 4}}}}
  Empty Exhibit:
    text: This cage is furnished with a bed, a chair and a shelf of books. The label has been lettered ready. A lever inside is marked PRESS FOR TREAT.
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
      lever, treat:
        text: [{if: $here pressed, text: It is jammed down., else: A wire goes from it to a hopper and another to the door. The door has a spring on it.}]
        read: PRESS FOR TREAT.
        on:
          push, pull, use, turn:
            - if: not $here pressed
              set: $here pressed
              say: The hopper has been baited for the species. Gold rattles down, and the door whips shut.
              give: 2d6 gp
              check:
                attribute: dex
                success: {say: You are outside it by the width of a coat.}
                failure: {say: "It takes ten minutes to get the hinges off, and you feel looked at throughout.", time: 10 minutes}
            - You press it several more times. So that is how it starts.
hidden:
  Keeper's Nursery:
    text: A basket stands by a little stove, with a feeding bottle, a chewed slipper and a jar of malt. Somebody was raising something that they had been told to drown.
    features:
      basket: It has been let out twice and then burst. Whatever it was did well.
      little stove: {text: It is cold. A pan of milk has dried to the top., traits: [heavy, hollow, metal]}
      feeding bottle: It is empty. The teat has been replaced with a bit of chain mail.
      chewed slipper: It is in two halves, from one bite.
      jar of malt, spoon:
        text: [{if: $here dosed, text: Scraped clean., else: The label says ONE SPOON FOR A CUB. There is one spoon left.}]
        on:
          eat, drink, taste, take, use, open:
            - {if: not $here dosed, set: $here dosed, say: It glues your jaws together. Your seams creak. You see what happened to the basket., heal: $harm, grant: {condition: overgrown, for: 1 hour}}
            - You have had your spoonful.
    defines: {conditions: {overgrown: {text: "A size too big: +2 damage, and -1 AC.", damage: 2, ac: -1}}}
  Duke's Hide:
    text: A velvet stool faces a slit in the wall, with a brass eyepiece in it. Sketchbooks are piled beside it.
    features:
      velvet stool: The pile is worn bald. He came every day.
      sketchbooks, sketches, drawings, sketchbook, books:
        text: He could not draw at all.
        read: Page after page of sausages with legs, each lovingly dated. One is marked Giraffe, and then Or Swan.
        on: {take: Damp has made one block of the pile. Only the top book still opens.}
      slit, brass eyepiece, mirrors:
        text: Mirrors in the wall bring it a view of every den. It would take five minutes to look through them all.
        on:
          look in, use, turn:
            - {if: not $here watched, set: $here watched, time: 5 minutes, say: "You look into one den after another, and conclude that $rumour.", know: $rumour_spot, clue: "From the duke's mirrors you gather that $rumour."}
            - This time there is an eye at the other end.
stories: [ape, sphinx, three-heads, manticore]
