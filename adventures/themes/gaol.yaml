words:
  place: gaol
  folk: turnkeys
  founder: <Judge Harrow|Lord Justice Crabbe|Duchess Maud the Fair-Minded>
  gaol: <Coldharbour|the Clink at Marl|Stonejug|Little Ease>
troubles:
  - people on the high road have been getting arrested by something with no face
  - doors in the Colony have been locking themselves at dusk
  - the Colony's hens have been walking in a ring for an hour a day
history: This was a fort before it was a gaol. All they had to do was move the bolts to the other side of the doors.
scenery:
  walls, wall, stone, whitewash: Whitewash, over scratches, over whitewash.
  floor, ground, straw: Flagstones and very old straw.
  ceiling, roof: Just too high to reach from a stool.
stairs:
  text: An iron stair goes down inside a cage.
  features: {"iron stair, stairs, staircase, cage": It winds down out of sight. It rings at every step so that nobody can use it quietly.}
doors:
  - studded door, spyhole: It has a spyhole, with a little lid that has rusted shut.
  - iron grille: Somebody has filed one bar half through, and filled the cut with bread.
  - rusted door: {text: The hinges have seized., force: easy}
  - plank door: {text: "Forty years of boots have kicked it, all from one side."}
  - padded door, padding: The canvas has been chewed at about the height of a chair.
  - numbered door, number: Three numbers have been painted on it, one over another, as the gaol filled up.
natives:
  cell rat:
    like: giant rat
    text: Somebody once taught it to beg. It has moved on to demanding.
    spoor: {text: A tiny harness made of thread lies $there., features: {"tiny harness, thread": "A prisoner's pet wore it, and burst it, and went on growing."}}
  chained skeleton, prisoner:
    like: skeleton
    text: It got thin enough to slip one cuff.
    sound: a chain dragging
    spoor: {text: A rusty furrow wanders off $there., features: {"rusty furrow": "An iron ball made it, behind feet that had no flesh on them."}}
  gaol mastiff, mastiff, dog:
    like: wolf
    text: Its collar has spikes on the inside too.
    spoor: {text: The seat of a pair of breeches lies $there., features: {"breeches, seat": It has been bitten out in one piece. The slobber is warm.}}
  hanged man:
    like: zombie
    text: He carries the slack of the rope over one arm.
    spoor: {text: A white hood has been pulled off and dropped $there., features: {"white hood": It is the kind that is only put on once. The wearer has walked away from it.}}
  lifer:
    like: ghoul
    text: It found something to live on in here.
    spoor: {text: Shin bones are stacked $there like a library., features: {"shin bones": They are sorted by length. Somebody with a great deal of time has sucked each one.}}
  gaol fever, fever:
    like: wraith
    text: A yellow shimmer that goes from cell to cell.
    spoor: {text: Bunches of rue have been nailed up $there., features: {"rue, bunches": They were to keep off the fever. They have gone black on the side that faces it.}}
  iron maiden, maiden:
    like: iron sentinel
    text: It has got off its plinth and its doors are ajar.
    spoor: {text: An empty plinth stands $there., features: {"empty plinth, label": "The label says DO NOT GET IN. Round dents lead away from it, a yard apart."}}
locks:
  # Reach: the key is in plain sight.
  - needs: {where: {"window hook": {text: Eight feet of ash with a brass beak. It opened the one window., properties: pole, traits: [long, loose, hard]}}}
    exit:
      door: ward gate
      pick: hard
      aliases: [bars, lock]
      text: Bars as thick as your wrist. The turnkey who locked it sat down just beyond, with the key on his knee.
    before:
      text: [{if: open ward gate, text: "A dead turnkey sits by the ward gate, $there.", else: "Beyond the ward gate $there a dead turnkey sits with the key on his knee, two yards off."}]
      features:
        dead turnkey, ward key, key, knee:
          text: [{if: open ward gate, text: He has been relieved of his duties., else: "Something long would hook the key. An arm might just reach, if its owner did not mind about the shoulder."}]
          on:
            take, pull, prod, use, lift, push, steal, tie:
              - {if: open ward gate, say: "The key is in the lock now, and has bent there."}
              - {if: carrying window hook or carrying 10 ft pole or carrying spear or carrying staff or carrying grappling hook, say: You fish for the key. It slides down to your hand and grinds round in the lock., open: ward gate}
              - It is a foot past your fingers. Find something long, or reach for it until it hurts.
            touch, squeeze, dance:
              - {if: not open ward gate, say: Your shoulder goes through the bars with a pop. So does the key on the way back. It turns., damage: $harm, open: ward gate}
              - He is past searching.
    fact: the key of the ward gate can be fished for, and the window hook was left $where
    hints: [The key of the ward gate is in sight. Something long would get it., A window hook is $where., "With that, take the key. Or reach for it, and be hurt."]
  # Logic: one of three is telling the truth.
  - words:
      - {modest: forger, eager: poacher, honest: bigamist}
      - {modest: poacher, eager: bigamist, honest: forger}
      - {modest: bigamist, eager: forger, honest: poacher}
    exit: {door: informers' door, force: hard, pick: hard, text: Its latch is wired to one of the three iron heads. The other two are wired to something else.}
    before:
      text: Three iron heads with their tongues out watch the informers' door $there. They are a bigamist, a forger and a poacher, under a plaque.
      features:
        plaque, iron heads, tongues, tongue:
          text: Each tongue is a handle, and each head has its evidence cut on its brow.
          read: 'ONLY ONE OF THESE IS TELLING THE TRUTH. The $eager says, "Pull me." The $modest says, "Do not pull me." The $honest says, "Do not pull the $eager."'
          on: {pull: "Pull the bigamist, the forger or the poacher."}
        $modest, $modest's tongue:
          text: Its brow says, "Do not pull me."
          on: {"pull, push, use, turn": {if: not open informers' door, say: The tongue comes out a foot. The door confesses., open: informers' door, else: It has told all that it knows.}}
        $eager, $eager's tongue:
          text: Its brow says, "Pull me."
          on: {"pull, push, use, turn": {say: The jaw snaps shut on your fingers., damage: $harm}}
        $honest, $honest's tongue:
          text: Its brow says, "Do not pull the $eager."
          on: {"pull, push, use, turn": {say: "It bites, and then it screams for the guard.", damage: 1d2, noise: true}}
    fact: of the three iron heads, the one to pull is the one that asks you not to
    hints: [Read the plaque. Two of the heads contradict each other and so the third is lying., Pull the $modest.]
  # Counting: the number is on a wall elsewhere.
  - words:
      - {fives: three, odd: two, term: "17"}
      - {fives: two, odd: four, term: "14"}
      - {fives: three, odd: four, term: "19"}
    exit: {door: time lock, pick: hard, force: extreme, aliases: [door], text: It opens for a sentence that has been served. The dial beside it is for the years.}
    before:
      text: The door $there has a time lock, with a dial.
      features:
        year dial, dial, scratch:
          text: It goes from 1 to LIFE, and can be turned to a number.
          read: A turnkey has scratched beside it, "Same as Old Mossop did."
          on:
            turn, use:
              - {if: open time lock, say: Time has been served.}
              - {if: number typed = $term, say: The lock ticks off the years and lets you out., open: time lock}
              - {if: number typed > 0, say: A gong announces an attempted escape., noise: true}
              - Turn it to a number of years.
    aside:
      text: A prisoner has kept a tally on the wall here, and signed it.
      features:
        tally, signature, strokes, mossop:
          text: The strokes are in bundles of five.
          read: One a year, and they come to $fives fives and $odd over. Mossop, his mark.
          on: {"read, examine": {continue: true, clue: Mossop's tally is $fives fives and $odd over.}}
    fact: the time lock is set to Old Mossop's sentence, and he kept count on the wall of the $aside
    hints: [The dial wants the years that Mossop served., His tally is in the $aside., Turn the dial to $term.]
  # Nerve: the way on is to lock yourself in.
  - exit: {door: inner gate, pick: hard, force: hard, aliases: [rod], text: "It has no handle. A rod runs from its latch, over your head, to the hinge of the wicket behind you."}
    before:
      text: [{if: open inner gate, text: "The sally port $there stands open at both ends.", else: "The way $there is a barred sally port, with an inner gate shut at one end and a wicket open at the other."}]
      features:
        wicket, sally port, notice:
          text: The wicket has a spring lock and no handle on the inside. Anyone who shut it would be in a box.
          read: NEVER BOTH OPEN AT ONCE.
          on:
            enter: You step in and try the inner gate. With the wicket open behind you it will not stir.
            close, lock, pull, push:
              - {if: not open inner gate, say: "You crowd in and pull it shut. For a long breath you are prisoners. Then the rod shifts, the inner gate swings, and the wicket drops off its hinge.", open: inner gate}
              - It is lying on the floor.
    fact: the inner gate of the sally port opens only for those who have shut themselves in
    hints: [Read the notice on the wicket. The two gates are joined by a rod., Close the wicket.]
traps:
  - sign:
      text: Some sacking $there has been arranged with care.
      features: {arranged sacking: There is a curve of iron under it.}
    trap: {name: mantrap, text: Iron jaws jump up through the sacking., found: It is a mantrap and it is set., find: easy, damage: $harm, type: edge, acts: [go, jump, lift, push, take, burn]}
  - sign:
      text: A row of dents crosses the floor $there, under a slot in the roof.
      features: {"dents, slot": Something with spikes comes down here.}
    trap: {name: drop gate, text: A spiked gate crashes down and winds itself up again., found: A treadle lets it fall., find: easy, damage: $harm, type: point, acts: [go, jump, touch, look in]}
  - sign:
      text: A white line is painted across the floor $there, with two slippers just beyond it.
      features: {"white line, slippers, loophole": The slippers are in mid stride. A loophole in the wall is level with where the rest of him was.}
    trap: {name: deadline, text: A crossbow behind the wall enforces the white line., found: The paint hides a cord that runs to a crossbow., find: easy, damage: $harm, type: point, acts: [go, jump, touch, take, look in, rub]}
  - sign:
      text: A key has been left $there on a stool, in a most helpful way.
      features: {"helpful key, stool": It is tin and fits nothing. The flagstone under the stool is ringed with white burns.}
    trap: {name: lime chute, text: The flagstone tilts and a sack of quicklime empties over you. It was a test of character., found: The flagstone works a chute full of quicklime., find: easy, damage: $harm, type: acid, half: true, acts: [touch, take, sit, push, lift]}
secrets:
  - sign:
      text: A poster of a dancer is pasted on the $way wall, and she is breathing.
      features: {"poster, dancer": "The paper swells and sinks, from her hat to her heels."}
    exit: {door: papered hole, text: Behind the dancer is a hole just her size., acts: [pull, lift, cut, take, touch, push, prod, burn, remove, kiss]}
  - sign:
      text: The rats have been eating the mortar of the $way wall.
      features: {"nibbled mortar, crumbs": "Round six of the stones it is chewed bread, rubbed with soot."}
    exit: {door: loose stones, text: The six stones lift out and go back as neatly as drawers., acts: [eat, taste, dig, push, pull, touch, prod, rub, take]}
  - sign:
      text: One set of fetters on the $way wall has no rust on it.
      features: {"bright fetters, staple": "They have never been locked. The staple has been greased with butter."}
    exit: {door: trusty's door, text: The fetters are a handle. A turnkey was well paid not to notice., acts: [pull, turn, wear, take, touch, shake, use, open]}
  - sign:
      text: A prisoner has drawn a door in charcoal on the $way wall, for a joke.
      features: {"charcoal door, drawing, knob": The turnkeys must have laughed. The drawn knob casts a shadow.}
    exit: {door: drawn door, text: It is a real door with a drawing of a door on it., acts: [open, turn, push, pull, knock, touch, enter, rub]}
shortcuts:
  - {door: turnkeys' slip, aliases: [slip, door], opens_from: $far, text: "A narrow door for leaving riots by. It has a latch on one face, and fingernail marks on the other."}
  - {door: dead hatch, aliases: [hatch], opens_from: $far, text: It is the shape of a coffin seen end on. Nobody was expected to want it from both sides.}
obstacles:
  - {aliases: [barricade, bunks], climb: easy, fall: 1d4, text: Rioters piled their bunks here to the roof., say: You climb over the bunks of an old riot.}
  - {door: turnstile, force: normal, text: It has counted as high as it can and stuck there.}
  - {aliases: [bent bars, bars], time: 4 minutes, text: Two bars have been bent apart by somebody on a prison diet., say: "You go between two bent bars, and pass your gear through after."}
  - {door: visiting screen, aliases: [screen], pick: easy, force: hard, text: "Two sheets of mesh, a kiss apart, with a padlock at the side."}
tells:
  - {text: A thread of unravelled sock leads $hiding., noun: thread, acts: [pull, follow, take, touch, lift], found: The sock is on the other end and it is not empty.}
  - {text: A plug of grey soap shows $hiding., noun: soap, acts: [dig, take, pull, rub, touch, prod, push, cut], found: The soap comes out like a cork.}
  - {text: A broad arrow has been scratched $hiding., noun: arrow, acts: [follow, touch, push, lift, look in, dig, rub], found: For once the arrow is pointing at something.}
  - {text: There are crumbs of tobacco $hiding., noun: tobacco, acts: [smell, take, touch, follow, rub, dig, look in], found: This was somebody's bank.}
  - {text: A spoon handle sticks out $hiding., noun: spoon, acts: [pull, take, turn, push, lift, touch, dig], found: The spoon levers up a neat little lid.}
  - {text: NOTHING HERE has been pencilled $hiding., noun: pencil, acts: [read, rub, touch, push, lift, look in, dig], found: It was perjury.}
props:
  - text: A whipping post leans in its socket, rotten at the foot.
    features: {"whipping post": {text: Nine feet of oak. One good shove would bring it down on somebody., traits: [tall, heavy, flammable]}}
  - text: A gibbet cage hangs overhead by one frayed rope.
    features: {"gibbet cage, frayed rope": {text: It is empty and weighs as much as a cow. The rope is in reach of a blade., traits: [hanging, heavy, metal]}}
  - text: A keg of fetter grease has been left with its lid off.
    features: {"fetter grease, keg": {text: Spilt it would take the legs from anyone. It would burn too., traits: [oily, slippery, flammable, vessel, loose]}}
  - text: A bin of delousing powder stands open, with a scoop in it.
    features: {"delousing powder, bin, scoop": {text: It makes your eyes run from here. A faceful would be worse., traits: [gritty, heap, loose]}}
  - text: A net for catching jumpers has come down at one end.
    features: {"jumpers' net": {text: Tarred cord with a wide mesh. It would hold whoever it was thrown over., traits: [binding, covering, loose, flammable]}}
  - text: A pillory stands on the brink of an open slop shaft.
    cover: the pillory
    features:
      pillory: {text: It has stopped a great many thrown things and would stop more., traits: [fixed, flammable]}
      slop shaft, brink: {text: It has no rail. Whoever was pushed in would be some time getting out., traits: [drop, deep, foul]}
supplies:
  - text: A warder's cubbyhole has been left open.
    features: {"cubbyhole, cubby": It is one shelf deep and spotted with tallow. He sold light by the inch.}
    items: torch end
  - text: A dummy made of blankets lies here, and has been stabbed.
    features: {"dummy, blankets": {text: It was stuffed with things for the journey. The knife let them all out., traits: [loose, soft, covering, flammable]}}
    items: 2 rations
  - text: A parcel from somebody's mother has been opened, inspected and tied up again.
    features: {"parcel, wrapper": {text: The inspector ate the cake and left the biscuit., read: Keep your chest covered and do not mix with criminals., traits: [loose, flammable]}}
    items: ration
  - text: A rope of knotted sheets ends here, at a little heap of belongings.
    features: {"knotted sheets, belongings": {text: They have rotted through. He had thought of everything but which way was out., traits: [loose, soft, flammable]}}
    items: iron spike
coffers:
  - text: A box marked CONFISCATED sits on a shelf.
    features: {"confiscated box, padlock": {text: The padlock was made by a prisoner., read: CONFISCATED., pick: easy, force: normal}}
  - text: A slop bucket with a lid stands suspiciously clean.
    features: {"slop bucket, pail, lid": {text: It is the one place that was never searched., closed: true}}
  - text: A pauper's coffin has been left here, with air holes in it.
    features: {"pauper's coffin, air holes": {text: He packed it for the journey and then really died. The lid is nailed., force: easy}}
  - text: An evidence chest stands here, with a purple splash on the wall behind it.
    features:
      evidence chest:
        text: The seal on the lid has a little glass bulb under it.
        closed: true
        trap: {name: thief's dye, text: The bulb bursts and scalds you purple., found: Lifting the lid would crush a bulb of vitriol and dye., find: easy, damage: $harm, type: acid, acts: [touch, smell, rub, look in]}
    sign: {"purple splash, bulb": There is a clean patch in it the shape of a head and shoulders.}
treasures:
  - gilt handcuffs: {article: some, text: They were kept for a duke and are lined with mole.}
  - straw-work casket: A whole harbour is inlaid on it in split bedding. He had never seen the sea.
  - chain of office: Each link is a little pair of handcuffs.
  - bone ship, model: {text: "Eleven years of mutton bones, rigged with hair. A collector would weep.", traits: [fragile]}
  - silver inkstand: It has signed away more years than there have been.
  - forger's plates: {slots: 0, article: some, text: Better than the real ones. The mint would pay to have them., traits: [small, hard, metal]}
  - highwayman's coat: {slots: 2, text: "Plum velvet and gold lace, kept for the last morning."}
  - diamond bribe, diamond: {slots: 0, text: It has a label tied to it., read: "From cell 40, with every hope."}
entrances:
  Gatehouse:
    text: The outer gate lies flat, and daylight walks in over it. A motto is cut above the porter's window, where the occurrence book lies open.
    features:
      occurrence book, book, entries, ledger:
        text: [{if: $here perused, text: You have found the only thing that ever occurred., else: "Forty years of Nothing To Report, on a chain. Five minutes' reading might turn up an exception."}]
        on:
          read, search, use, turn, open, look in, consult:
            - {if: not $here perused, set: $here perused, time: 5 minutes, say: "One night porter has put down that $rumour. The next entry, in another hand, is his dismissal.", know: $rumour_spot, clue: "The occurrence book has it that $rumour."}
            - Nothing to report. Nothing to report.
          write: There is a column for coming in. You look for the other one, and put the pen down.
          take: It is serving life.
      motto, letters, inscription: {text: The letters are a foot high., read: IT IS FOR YOUR OWN GOOD., traits: [fixed, stone]}
      porter's window:
        text: Through it you see a closet and a row of empty nails.
        traits: [fixed]
        on:
          knock: Nobody comes. That was usual.
          climb, enter: It was made to pass a shilling through, and not a person.
      outer gate:
        text: It was pushed down from outside. The way home lies over it.
        traits: [heavy, flammable]
        on: {"lift, close": It would take a team of oxen to stand it up again.}
      daylight: {text: The way home., traits: [intangible]}
  Visitors' Yard:
    text: A square of sky hangs over a cobbled yard. Baskets are still lined up at a hatch, waiting to be passed in, and one of them sags.
    defines:
      conditions: {handy with locks: {text: +2 to pick a lock., skills: {pick: 2}}}
      items: {"baked file": {like: dagger, grants: handy with locks, text: "It has a point like a dagger, and in the hand it gives +2 to pick a lock."}}
    features:
      baskets, sagging basket, shirt:
        text: [{if: $here broken, text: Each holds an honest loaf and a clean shirt., else: Each holds a loaf and a clean shirt. The loaf in the sagging one is far too heavy for bread.}]
        on: {"search, look in, open": {if: not $here broken, say: There is only a loaf. It weighs as much as a horseshoe and could be broken open., else: Loaves and shirts.}}
      heavy loaf, loaves, loaf, bread:
        text: [{if: $here broken, text: The rest are bread all through and as hard as the yard., else: It has been baked round something. It could be broken open.}]
        on:
          break, cut, open, take, search, eat, taste, lift:
            - {if: not $here broken, say: It takes some beating on the cobbles. Somebody's wife has baked a file in it., set: $here broken, time: 1 minute, give: baked file}
            - Only one wife was that fond.
      hatch:
        text: It is the width of a basket, and has been bricked up behind the flap.
        traits: [fixed]
        on:
          open, lift, push: The flap lifts on bricks.
          knock: Visiting hours are over.
      sky, daylight: {text: It is the only piece that the gaol was allowed., traits: [intangible]}
      yard: {text: "Cobbles, worn where the queue stood. It is the way home.", traits: [fixed, stone]}
outer:
  Receiving Room:
    text: A measuring post stands by a high desk. The floor is ankle deep in cut hair of every colour.
    hiding: under the hair
    leads: [Property Store, Bath House]
    features:
      cut hair, ribbon: {text: There is a ribbon in some of it., traits: [loose, heap, soft, flammable]}
      measuring post, marks, slide:
        text: [{if: $here measured, text: The slide is down and has your hair in it., else: A lead slide waits at the top. A wire runs from it to a flap in the desk marked ISSUE. You could stand under it.}]
        on:
          stand, sit, use, pull, lower, enter:
            - {if: not $here measured, say: The slide comes down hard. You are an inch shorter than you tell people. The flap drops and issues a blanket to fit., set: $here measured, damage: 1, give: prison blanket}
            - One each. It is on the wire.
      high desk, flap, wire:
        text: It was built for looking down from. The flap opens only for somebody who has been measured.
        on: {"open, force, pull": It is worked from the measuring post.}
    defines:
      items: {prison blanket: {properties: [warm, worn], text: It has a hole for the head and keeps out cold as well as furs do. It also itches.}}
  Property Store:
    text: Pigeonholes hold what was in people's pockets. Each bundle has a ticket, and three are on the counter under a sprung grille, marked ONE PER CALLER.
    hiding: in the top pigeonhole
    features:
      pigeonholes, pigeonhole: They go up to the roof, numbered, with a bundle in most.
      counter, sprung grille, bundles, bundle:
        text: [{if: $here claimed, text: The grille is down over the other two., else: "There is a long bundle, a flat bundle and a prickly bundle. Lifting any one will bring the grille down on the rest."}]
        on: {"take, open, search, lift, force": {if: $here claimed, say: The office is closed., else: "The long one, the flat one or the prickly one?"}}
      long bundle, long one:
        if: not $here claimed
        text: The ticket says, Burglar.
        on: {"take, open, lift, pull, search": {say: The grille slams. He fished through bedroom windows with this., set: $here claimed, give: 10 ft pole}}
      flat bundle, flat one:
        if: not $here claimed
        text: The ticket says, Card Sharp.
        on: {"take, open, lift, pull, search": {say: Down comes the grille. This is how he saw your hand., set: $here claimed, give: mirror}}
      prickly bundle, prickly one:
        if: not $here claimed
        text: The ticket says, Horse Thief.
        on: {"take, open, lift, pull, search": {say: The grille just misses you. These were for whoever came after him., set: $here claimed, give: caltrops}}
      tickets, ticket, date, dates:
        text: Some of the dates have not come yet.
        read: Keep this ticket. No goods returned to the deceased except in person.
        on: {take: Each is wired to its bundle and sealed with lead.}
  Bath House:
    text: One tub stands in the middle of a large cold room. A long-handled broom stands in a pail of carbolic, under the words SCRUB OR SICKEN.
    hiding: under the tub
    features:
      tub, bath, bathtub:
        text: It is dry now, with a ring for every year. The water was changed each spring.
        on: {"sit, enter, swim, use, rub": {run: carbolic scrub}}
      broom, brush, carbolic, pail, words:
        text: The bristles are wire. It would take off some skin, and whatever was planning to live there.
        read: SCRUB OR SICKEN.
        on: {"use, rub, take, smear, soak": {run: carbolic scrub}}
    on: {"swim, rub": {run: carbolic scrub}}
    defines:
      conditions: {scrubbed raw: {text: +2 to saves., saves: 2}}
      scripts:
        carbolic scrub:
          - {if: party scrubbed raw, say: There is no more of you to scrub., else: {say: You scrub each other until you are pink and stinging. No sickness would have you now., do: {who: party, damage: 1, cure: poisoned, grant: {condition: scrubbed raw, for: 1 hour}}}}
  Turnkeys' Mess:
    text: Easy chairs surround a stove. A tariff on the wall gives the price of a blanket, a candle and being left alone. Under it is a candle machine with a slot.
    hiding: in the stove
    leads: [Gruel Kitchen, Kennels]
    features:
      stove: {text: It is cold and choked with paper ash. It was fed on petitions., traits: [fixed, hollow, metal]}
      easy chairs, chair, armchair, cushions: {text: Each has taken the shape of a turnkey., traits: [heavy, soft, flammable, climbable]}
      tariff, prices, price list:
        text: Neatly lettered, straight on to the wall.
        read: Blanket, 1s. Candle, 6d. Being left alone, 2s. Lighter irons, 5s. No irons, 10s. Window, by arrangement.
        traits: [fixed]
      candle machine, slot, candle, glass:
        text: [{if: $here sold out, text: It is sold out., else: One candle is left behind the glass. The slot has been widened to take gold. The glass would break but it is wired to a bell.}]
        on:
          put, give, use, bribe:
            - {if: $here sold out, say: There is nothing left to buy.}
            - {if: carrying 1 gp, say: It swallows a gold piece and gives no change., remove: 1 gp, set: $here sold out, give: turnkey's candle}
            - It wants a gold piece.
          break, force, attack:
            - {if: not $here sold out, say: The glass goes and the bell goes with it., set: $here sold out, noise: true, give: turnkey's candle}
            - You would only be doing it for pleasure.
          take, open: {if: not $here sold out, say: "Put a coin in the slot, or break the glass.", else: It is empty and bolted to the wall.}
    on: {buy: {say: "There is nobody to ask. Put a coin in the slot."}}
    defines:
      items: {turnkey's candle: {burns: 15 minutes, slots: 0, text: Short weight. It will last a quarter of an hour.}}
  Gruel Kitchen:
    text: [A copper big enough to swim in stands over a tiny grate. A single bacon rind hangs above it on a string., {if: not gruel scraped, text: A thick crust of gruel wants scraping.}]
    hiding: behind the copper
    defines:
      scripts:
        scrape gruel:
          - {if: not gruel scraped, say: The copper booms like a bell. You come out with a slab of something that is legally food., set: gruel scraped, time: 5 minutes, noise: true, give: ration, else: You would like some more. There is none.}
    features:
      copper, pot, cauldron: {text: A grey crust of gruel has dried in the bottom., traits: [heavy, hollow, vessel, metal], on: {rub: {run: scrape gruel}}}
      tiny grate: {text: It is cold. It would hold three coals and was allowed two., traits: [fixed, metal]}
      crust of gruel, gruel, crust, skin:
        text: [{if: gruel scraped, text: You have had the best of it., else: Five loud minutes with the ladle would chip off a day's food.}]
        on:
          rub, take, eat, dig, cut, harvest, break: {run: scrape gruel}
      ladle: It has a hole in it, by order.
      bacon rind, string: {text: It was lowered in on Sundays. It is as hard as a bootlace now., traits: [loose, small, hanging]}
  Kennels:
    text:
      - Each kennel is dry, roomy and lined with fleece. A peg by each holds a rag for the dog to learn.
      - {if: not $here robbed, text: Something silver is tangled in one dog's blanket.}
    defines:
      items:
        handler's whistle:
          slots: 0
          text: It has one good blast left in the pea. Anything that has lived in a gaol would freeze at the sound.
          on:
            blow, use, play, sing:
              - {if: fighting, say: Your enemies start to put their hands on their heads. The pea flies out., remove: handler's whistle, noise: true, do: {who: foes, grant: {condition: off balance, for: 2 rounds}}}
              - Save it for a fight.
    hiding: under a fleece
    smell: Dog.
    features:
      fleece, fleeces: {text: Best lambswool. The prisoners had straw., traits: [loose, heap, soft, covering, flammable]}
      kennel, kennels: {text: Each has a dog's name over the door. Prisoners used to bite warders in the hope of being sent here., traits: [fixed, hollow, flammable, climbable]}
      rag, rags: Each is a corner of somebody's shirt.
      dog's blanket, blanket, something silver:
        text: [It reeks., {if: not $here robbed, text: The dog took a whistle to bed with it. The fleas have stayed on to guard it.}]
        on:
          take, search, shake, lift, pull, untie, touch, use:
            - {if: not $here robbed, say: You get the whistle and the fleas get you., set: $here robbed, damage: 1, give: handler's whistle}
            - Only the fleas are left.
      peg, pegs: {text: They are at the height of a mastiff's nose., traits: [fixed]}
  Courtroom:
    text: The judge's bench is twelve feet high, and the dock is a hole to stand and plead in. The jury box holds twelve hats on sticks.
    hiding: under the judge's bench
    cover: the jury box
    features:
      judge's bench:
        text: Steps go up the back to a cushion and a rubber stamp.
        traits: [fixed, tall, flammable, climbable]
        on: {sit: From up there everybody looks as if they did it. You climb down.}
      rubber stamp:
        text: There is only the one.
        read: GUILTY, backwards.
        on:
          take: It is chained to the bench, having been much in demand.
          use, push: You find the bench guilty.
      dock, hole:
        text: It is chin deep. A plate on the rail says STAND HERE TO PLEAD. COSTS TO THE ACQUITTED.
        on:
          enter, stand, descend, jump, persuade, use:
            - if: not $here pleaded
              set: $here pleaded
              say: You get in and give an account of your life.
              check:
                attribute: cha
                success: {say: Twelve hats turn slowly from side to side. Your costs rattle down a spout., give: 2d4 gp}
                failure: {say: The hats nod. A lid slides over the dock and you serve five minutes., time: 5 minutes}
            - Nobody can be tried twice.
      jury box: {text: Two rows of six. No person has ever sat in it., traits: [fixed, hollow, flammable, climbable]}
      hats, hat: Sober hats, such as householders wear.
      sticks: A string runs through them, to make the hats all nod.
      string:
        text: It runs from the jury box up to the bench.
        on:
          pull, use: The jury agrees.
          take: It is threaded through the whole jury and stapled to the bench.
    on:
      say: {with: [guilty, innocent], if: not $here pleaded, say: The hats cannot hear you from there. Get into the dock.}
middle:
  Debtors' Ward:
    text: Curtains divide the ward into little homes, with pictures up. A stocking on a string still hangs from the begging grate.
    hiding: behind a picture
    leads: [Oakum Room, Long Row]
    features:
      pictures, picture: {text: "Ships, racehorses and other things that seemed a good idea.", traits: fixed}
      curtains, curtain: Sacking, hemmed with care. Behind each is a home.
      homes, home: {text: "Each has a mat and a shelf. Children's heights are marked in one, up to about the age of thirty.", traits: fixed}
      stocking, string, sock, card:
        text: [{if: $here paid, text: It hangs empty. The debt was one coin., else: "A card is pinned to it. ONE COIN CLEARS THE LAST OF US, AND HE WILL TELL WHAT HE KNOWS."}]
        on:
          put, give, bribe, use, fill, drop, throw:
            - {if: $here paid, say: Nothing more is owed.}
            - {if: carrying 1 gp, say: "The coin never reaches the toe. Somebody unseen stops on his way out, to whisper that $rumour.", remove: 1 gp, set: $here paid, xp: 1, know: $rumour_spot, clue: "The last debtor whispered that $rumour."}
            - You have no gold piece. Somebody sighs in sympathy.
          take, search: There is a button in it. You are not that poor yet.
      begging grate: {text: It gave on to the ankles of passers-by. Earth has silted over it., traits: [fixed, metal]}
  Treadmill:
    text: A wheel as long as a barn is divided into stalls. Its axle goes through the wall and is connected to nothing. A dial keeps the score, over a locked cup.
    hiding: under the bottom tread
    cover: the wheel
    defines: {verbs: {tread: [tread on]}}
    features:
      wheel, treadmill, tread, treads:
        text: It is a staircase with no top, and it would still turn.
        traits: [fixed, flammable, moving]
        on:
          turn, climb, use, ride, enter, stand, push, go, tread:
            - {if: not $here trodden, say: "You tread for five minutes, and your legs turn to string. The dial rolls over to noughts. The cup unlocks.", set: $here trodden, time: 5 minutes, give: gem, grant: {condition: weakened, for: 15 minutes}}
            - The next prize is a million miles off.
      stalls, stall: {text: Each is as wide as a man and has a rail to hang on to., traits: [fixed, flammable]}
      axle: {text: It is a whole oak. It was felled so that the work should be wasted properly., traits: [fixed, flammable]}
      score dial, locked cup, score:
        text: [{if: $here trodden, text: It is all noughts and the cup is empty., else: It is all nines. Five more minutes on the wheel would roll it over. Something rattles in the cup.}]
        read: A PRIZE AT EVERY MILLIONTH MILE.
        on: {"open, force, pick, turn, take": It answers only to the wheel.}
  Oakum Room:
    text: ["Old ship's cable is heaped at one end, and picked fluff at the other. Benches fill the space between.", {if: not $here twisted, text: Under one is an unfinished cord.}]
    hiding: in the fluff
    smell: Tar.
    defines: {verbs: {finish: [complete, plait, braid]}}
    features:
      fluff, oakum: {text: "Somebody has been stealing it, a pinch a day, to twist back into rope.", traits: [loose, heap, soft, flammable]}
      unfinished cord, cord, rope:
        text: [{if: $here twisted, text: Only the tail of it is left., else: It is fifty feet long and he needed sixty. Five minutes of twisting would finish it.}]
        on:
          turn, make, repair, tie, use, take, pull, finish:
            - {if: not $here twisted, say: You twist in the last ten feet. It took him six years and it takes the skin off your thumbs., set: $here twisted, time: 5 minutes, give: rope}
            - There is not enough tar left in the fluff to hold another.
      ship's cable: {text: It is as thick as a leg and too rotten to bear weight., traits: [heavy, flammable]}
      benches, bench: They are spaced so that nobody could whisper.
  Long Row:
    text: Cell doors stand open down both sides. A pipe runs through them all, worn bright by tapping.
    hiding: behind the pipe
    distance: far
    leads: Silent Chapel
    defines:
      items: {lifer's shiv: {like: dagger, bonus: 1, slots: 0, text: It takes up no room at all and has +1 to hit.}}
    features:
      pipe:
        text: It was the only newspaper.
        on:
          knock, prod, attack, ring, use:
            - {if: not $here answered, say: "The whole gaol rings with it. Something taps back seven times, and waits, and taps seven again.", set: $here answered, noise: true}
            - Seven, says the pipe, as if to a child.
          listen: It ticks now and then, like somebody clearing their throat.
      cells, cell:
        text: Seven feet by four, and each one kept differently. The tenants have all gone.
        on:
          enter: You take two steps in, and there is no third. You come out.
      seventh cell, cell seven, cell 7, seven, seventh:
        if: $here answered
        text: [{if: $here willed, text: The tenant has nothing else to leave., else: The pipe has been unscrewed here and something pushed up it.}]
        on:
          search, enter, look in, open, touch, take, pull:
            - {if: not $here willed, say: It is a bed slat ground to a point. The pipe taps once and is done., set: $here willed, give: lifer's shiv}
            - It is as bare as the others.
      cell doors: {text: They have rusted open. None has a handle on the inside., traits: [fixed, metal]}
  Silent Chapel:
    text: The pews are upright boxes, built so that each man could see the parson and nobody else. They rise in tiers like an egg tray, and the nearest stands open, with a cushion.
    hiding: in the end box
    features:
      boxes, pews, tiers, box, pew:
        text: A hole has been bored from each into the next, at the height of a hand.
        traits: [fixed, hollow, flammable, climbable]
      cushion, open box, seat:
        text: It is the only soft thing that a prisoner ever met. The box locks for the length of a short sermon.
        on: {"sit, enter, use, rest, take": {run: short sermon}}
    on: {"sit, pray": {if: not fighting, run: short sermon}}
    defines:
      scripts:
        short sermon:
          - {if: sermon heard, say: The boxes latch only once a week., else: {say: You each take a box and the doors click. For ten minutes nobody can get at you. It does a surprising amount of good., set: sermon heard, time: 10 minutes, do: {who: party, heal: 1d4}}}
  Exercise Ring:
    text:
      - A circular path is worn a foot into the floor, with a knotted rope lying round it.
      - {if: $here picked, text: A crack of light falls on the roots of a weed., else: "One weed grows in the middle, under a crack of light."}
    hiding: among the roots of the weed
    features:
      weed, roots, plant, dandelion:
        text: [{if: $here picked, text: Only the roots are left., else: "A dandelion. Two hundred men walked round it daily and nobody trod on it. All that wishing has made it strong medicine. It could be eaten, or watered."}]
        on:
          eat, take, pick, cut, harvest, pull:
            - {if: $here picked or $here watered, say: You have made your choice about the dandelion.}
            - {say: You eat it. Your cuts close. Two hundred men look at you from nowhere., set: $here picked, heal: $harm, grant: {condition: demoralized, for: 5 minutes}}
          pour, soak, fill:
            - {if: $here picked or $here watered, say: There is no more to be done for it.}
            - {say: You spare it a mouthful. A sound goes round the ring like caps coming off., set: $here watered, xp: 1}
      crack of light: {text: It is a finger wide and far out of reach., traits: [intangible]}
      circular path, ring:
        text: It bends slightly, so that everyone could pass near the weed.
        on: {"follow, go, use": You go once round. That was Monday.}
      knotted rope, knots: One knot to a man.
  Sick Ward:
    text: The beds have shackles, and the shackles have little knitted covers. A cupboard holds one enormous bottle.
    hiding: behind the bottle
    features:
      bottle, mixture, medicine, spoon, spoonful, dose:
        text: It is still nearly full of something brown. A spoon is tied to the neck.
        read: THE MIXTURE. One spoonful mends anything. The patient will not ask for two.
        traits: [heavy, vessel, fragile]
        on:
          drink, taste, use, take, eat, pour:
            - {if: not $here dosed, say: It goes down like a lit rope. You see why so few reported sick., set: $here dosed, heal: $harm + 2, grant: {condition: poisoned, for: 5 minutes, save: con}}
            - Your throat shuts at the sight of the spoon.
          open, smell: Tar, rhubarb and something that makes your eyes run. You put the cork back.
      cupboard: It was built round the bottle, and has no door.
      beds, bed: Planks, with a dent for the head. All the patients have been discharged, one way or another.
      shackles: {text: They hang open and are riveted to the beds., traits: [fixed, metal]}
      knitted covers: {text: Somebody here was doing what they could., traits: [loose, small, heap, soft, flammable]}
inner:
  Condemned Cell:
    text: This cell has a carpet and a good chair. A menu lies on the table, with everything ticked, and a bell pull is labelled LAST REQUEST.
    hiding: under the carpet
    leads: Drop Room
    features:
      carpet, rug: It is worn in a line, five paces long.
      good chair: It has hardly been sat in.
      menu:
        text: Much handled.
        read: Soup, eel pie, goose, trifle. No dish may be ordered that takes more than a day to cook.
        traits: [flammable]
        on: {take: It is pasted to the table. People used to eat it to gain time.}
      table: It is laid for one, without a knife.
      bell pull, bell, label:
        text: It would be heard all over the gaol. It was the one order that was always obeyed.
        on:
          pull, ring, use:
            - {if: not $here requested, say: "A bell tolls a long way off. A panel opens, and a gloved hand sets down a small bottle.", set: $here requested, noise: true, give: last brandy}
            - That was your last.
    defines:
      conditions: {past caring: {text: +2 to damage and -1 to AC., damage: 2, ac: -1}}
      items: {last brandy: {slots: 0, text: "For an hour the drinker hits harder, and forgets to duck.", drink: {grant: {condition: past caring, for: 1 hour}}}}
  Drop Room:
    text: A beam crosses the room above a pair of sagging trapdoors. Sandbags of different weights sit along the wall, each with a face drawn on it.
    hiding: behind the sandbags
    features:
      sandbags, sandbag, faces, face, bags: Each looks resigned, and is marked with its weight. The hangman liked to rehearse.
      beam: It has three grooves in it. The middle one is the deepest.
      sagging trapdoors, trapdoor, bolts, crack:
        text: [{if: $here dropped, text: They hang open over a short drop., else: Coins glint through the crack. The lever has gone but the bolts are nearly rusted through. A weight would do it.}]
        on:
          put, throw, use:
            - {if: not $here dropped, say: You heave a sandbag on and the floor takes it with a bang. The hangman's tips are lying underneath., set: $here dropped, noise: true, give: 2d6 gp}
            - The rehearsal is over.
          open, pull, lift, force, unlock: {if: $here dropped, say: They could not be more open., else: They only open downward. They want a weight put on them.}
          stand, jump, break:
            - {if: not $here dropped, say: They work perfectly. You pick up the hangman's tips while you are down there., set: $here dropped, damage: $harm, give: 2d6 gp}
            - Once is the custom.
  Question Room:
    text: ["The instruments hang on a board, each over its painted outline. A clerk's stool has been turned to face the wall.", {if: not $here unhooked, text: A great pair of pincers hangs at the top.}]
    hiding: under the stool
    defines:
      items: {door pincers: {like: crowbar, article: some, text: Nothing stays shut for long when it is asked with these.}}
    features:
      stool: The clerk sat here with his ears stuffed, and wrote down what was usually said.
      instruments, tools, instrument: {text: "Hooks, screws and a feather. The feather is the most worn.", traits: [loose, heap, hard, metal]}
      great pincers, pair:
        text: [{if: $here unhooked, text: Their outline is all that is left up there., else: They would open a door as well as a crowbar. Everything sharp on the board is hanging from them.}]
        on:
          take, pull, lift, remove:
            - if: not $here unhooked
              set: $here unhooked
              check:
                attribute: int
                success: You work out what is holding what, and nothing falls.
                failure: {say: The whole board comes down and asks you several things at once., damage: $harm}
              give: door pincers
            - There was one pair.
      board, outline, outlines: {text: "One outline is empty, and you cannot work out what it was.", traits: [fixed, flammable]}
  Oubliettes:
    text: ["Round lids are set in the floor, like a kitchen range. Each once had a name chalked on it. One is off its shaft.", {if: not $here plumbed, text: Something shines at the bottom.}]
    hiding: under the rim of a lid
    defines:
      items: {forgotten signet: {slots: 0, aliases: ring, value: 12 gp, text: The crest is of a family that has often wondered where he got to.}}
    features:
      round lids, lid, rim, oubliette:
        text: Each covers a shaft as wide as a pair of shoulders.
        traits: [fixed, metal]
        on:
          knock, listen: You are thankful that nothing answers.
          open: One grinds aside on a dry shaft that leads nowhere, with a tin cup at the bottom. You slide it back.
      open shaft, shine, bottom, something:
        text: [{if: $here plumbed, text: Only a tin cup is down there now., else: It is a signet ring twenty feet down. With a rope it would be easy. Without one you would have to climb on your elbows.}]
        on:
          descend, climb, enter, take, tie, use, jump:
            - {if: $here plumbed, say: You have been forgotten once already.}
            - {if: carrying rope, say: You go down on the rope and come up with the ring., set: $here plumbed, time: 2 minutes, give: forgotten signet}
            - set: $here plumbed
              check:
                attribute: str
                success: You wedge yourself down and up again.
                failure: {say: You get down very quickly and up very slowly., damage: $harm, time: 5 minutes}
              give: forgotten signet
      names, name, chalk:
        text: The chalk was not renewed. That was the idea.
        read: One may have begun with a J.
        traits: [intangible]
  Record Office:
    text:
      - Files are stacked in columns to the roof, tied with pink tape. A narrow path leads between Pending and Also Pending, under one leaning stack.
      - {if: not $here drawn, text: A gold seal sticks out near the foot of the tallest.}
    hiding: between two files
    defines:
      items: {gin licence: {slots: 0, value: 15 gp, text: It lets the bearer sell gin in any gaol in the realm. Plenty of people would buy it.}}
    features:
      files, columns, file, papers, records:
        text: The bottom ones have turned to a kind of peat. Each is holding up the one above.
        read: You try three. Each says that the matter is receiving attention.
        traits: [fixed, tall, flammable]
      gold seal, seal:
        text: [{if: $here drawn, text: There is a slot where it was., else: It is on a licence to sell gin. Half a ton of paper is standing on it.}]
        on:
          take, pull, steal, remove:
            - if: not $here drawn
              set: $here drawn
              check:
                attribute: dex
                success: You whip it out, with a licence attached, and the column drops one leaf.
                failure: {say: A licence comes out with it. Then the matter receives your attention all at once., damage: $harm, noise: true}
              give: gin licence
            - Nothing else here was ever granted.
      leaning stack, stack of files: {text: It is overdue. A push would bring it to somebody's notice., traits: [tall, heavy, flammable]}
      pink tape: {text: There are miles of it., traits: [loose, heap, soft, flammable]}
      narrow path: {text: It was kept clear for bringing more in., traits: [fixed]}
hidden:
  Escape Tunnel:
    text: Nineteen years of spoon work end in this little cave. The digger furnished it, and seems to have decided to stay. The end wall is warm, and his spoon is stuck in it.
    features:
      little cave, tunnel, furniture: {text: "He carved a bed, a shelf and a window seat.", traits: [fixed, earth]}
      end wall, spoon:
        text: [{if: $here finished, text: A hole the size of a coin has the sky in it., else: Roots are showing. He cannot have had five minutes of digging left.}]
        on:
          dig, use, take, pull, push, turn:
            - {if: not $here finished, say: The spoon goes through into daylight and snaps. The hole is only as big as a coin. Something that was sitting on the bed gets up and goes out by it., set: $here finished, time: 5 minutes, xp: 1}
            - He is out. The rest is solid rock.
    safe: true
  Gentleman's Cell:
    text: This cell is not on the plans. It has a four-poster, a wine rack and a bolt on the inside.
    features:
      four-poster, bed: He served eight years in it, mostly at weekends.
      bolt: {text: It was to keep the turnkeys out until he had dressed. It has seized open., traits: [fixed, metal]}
      wine rack, wine, bottles, bottle:
        text: [{if: $here toasted, text: It holds empties., else: One half bottle is still corked. He was saving it for his release.}]
        on:
          drink, taste, use, take, open, search:
            - {if: not $here toasted, say: It has kept a good deal better than he did. You put it by for a worse moment., set: $here toasted, give: release claret}
            - Only the crust is left.
    defines:
      items: {release claret: {article: some, text: "It mends 2d4 HP, and any fear.", drink: {say: You feel that there has been a mistake and that you know the judge., heal: 2d4, cure: [demoralized, frightened]}}}
stories: [assize, prisoner, hangman, count]
