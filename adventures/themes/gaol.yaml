words:
  place: gaol
  folk: turnkeys
  founder: <Judge Harrow|Lord Justice Crabbe|Duchess Maud the Fair-Minded>
  gaol: <Coldharbour|the Clink at Marl|Stonejug|Little Ease>
  key: turnkey's key
  key_text: The last one left on a ring as big as a plate.
  gate: ward gate
  gate_text: Bars as thick as your wrist, polished at the height of a forehead.
  emblem: seal of justice
  password: <habeas|porridge|mittimus>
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
natives:
  cell rat: {like: giant rat, text: Somebody once taught it to beg. It has moved on to demanding.}
  chained skeleton, prisoner: {like: skeleton, text: It got thin enough to slip one cuff., sound: a chain dragging}
  gaol mastiff, mastiff, dog: {like: wolf, text: Its collar has spikes on the inside too.}
  hanged man: {like: zombie, text: He carries the slack of the rope over one arm.}
  lifer: {like: ghoul, text: It found something to live on in here.}
  gaol fever, fever: {like: wraith, text: A yellow shimmer that goes from cell to cell.}
  iron maiden, maiden: {like: iron sentinel, text: It has got off its plinth and its doors are ajar.}
traps:
  - sign:
      text: The straw $there has been arranged with some care.
      features: {arranged straw: There is a curve of iron under it.}
    trap: {name: mantrap, text: Iron jaws jump out of the straw., found: It is a mantrap and it is set., find: easy, damage: $harm, type: edge, acts: [go, jump, lift, push, take, burn]}
  - sign:
      text: A row of dents crosses the floor $there, under a slot in the roof.
      features: {"dents, slot": Something with spikes comes down here.}
    trap: {name: drop gate, text: A spiked gate crashes down and winds itself up again., found: A treadle lets it fall., find: easy, damage: $harm, type: point, acts: [go, jump, touch, look in]}
supplies:
  - text: A warder's cubbyhole has been left open.
    features: {"cubbyhole, cubby": It is one shelf deep and spotted with tallow. He sold light by the inch.}
    items: torch end
  - text: A dummy made of blankets lies here, and has been stabbed.
    features: {"dummy, blankets": {text: It was stuffed with things for the journey. The knife let them all out., traits: [loose, soft, covering, flammable]}}
    items: 2 rations
coffers:
  - text: A box marked CONFISCATED sits on a shelf.
    features: {"confiscated box, padlock": {text: The padlock was made by a prisoner., read: CONFISCATED., pick: easy, force: normal}}
  - text: A slop bucket with a lid stands suspiciously clean.
    features: {"slop bucket, pail, lid": {text: It is the one place that was never searched., closed: true}}
treasures:
  - chain of office: Each link is a little pair of handcuffs.
  - bone ship, model: {text: "Eleven years of mutton bones, rigged with hair. A collector would weep.", traits: [fragile]}
  - silver inkstand: It has signed away more years than there have been.
  - forger's plates: {slots: 0, article: some, text: Better than the real ones. The mint would pay to have them., traits: [small, hard, metal]}
  - highwayman's coat: {slots: 2, text: "Plum velvet and gold lace, kept for the last morning."}
  - diamond bribe, diamond: {slots: 0, text: It has a label tied to it., read: "From cell 40, with every hope."}
entrances:
  Gatehouse:
    text: The outer gate lies flat, and daylight walks in over it. A motto is cut above the porter's window.
    features:
      motto, letters, inscription: {text: The letters are a foot high., read: IT IS FOR YOUR OWN GOOD., traits: [fixed, stone]}
      porter's window:
        text: Through it you see a closet with a stool, and a row of nails where keys used to be.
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
    text: A square of sky hangs over a wet yard. Baskets are still lined up at a hatch, waiting to be passed in.
    features:
      baskets, basket: Each holds a loaf and a clean shirt, both gone green.
      loaves, loaf, bread: {text: Every loaf has been stabbed through in search of files. None is fit to eat., traits: [loose, heap, hard, foul]}
      hatch:
        text: It is the width of a basket, and has been bricked up behind the flap.
        traits: [fixed]
        on:
          open, lift, push: The flap lifts on bricks.
          knock: Visiting hours are over.
      sky, daylight: {text: It is the only piece that the gaol was allowed., traits: [intangible]}
      yard: {text: "Wet cobbles, worn where the queue stood. It is the way home.", traits: [fixed, stone]}
outer:
  Receiving Room:
    text: A measuring post stands by a high desk. The floor is ankle deep in cut hair of every colour.
    hiding: under the hair
    leads: [Property Store, Bath House]
    features:
      cut hair, ribbon: {text: There is a ribbon in some of it., traits: [loose, heap, soft, flammable]}
      measuring post, marks:
        text: It is notched in feet and inches. The lowest mark is at two feet six.
        on: {"stand, sit, use": The slide comes down on your head. You are an inch shorter than you tell people.}
      high desk: It was built for looking down from. The top is all blots, and the register has gone.
  Property Store:
    text: Pigeonholes hold what was in people's pockets. Each bundle has a ticket, and a date when it may be called for.
    hiding: in the top pigeonhole
    features:
      pigeonholes, pigeonhole: They go up to the roof, numbered, with a bundle in most.
      bundles, bundle, belongings: {text: "A spinning top, a love letter, half a pie. None of it would sell.", traits: [loose, heap, soft, flammable]}
      tickets, ticket, date, dates:
        text: Some of the dates have not come yet.
        read: Keep this ticket. No goods returned to the deceased except in person.
        on: {take: Each is wired to its bundle and sealed with lead.}
  Bath House:
    text: One tub stands in the middle of a large cold room. A long-handled broom leans against it.
    hiding: under the tub
    features:
      tub, bath, bathtub:
        text: It is dry now, with a ring for every year. The water was changed each spring.
        on: {"sit, enter, swim": You sit in the dry tub for a moment and come out dirtier.}
      broom, brush: The bristles are wire. It is for the prisoners.
  Turnkeys' Mess:
    text: Easy chairs surround a stove. A tariff on the wall gives the price of a blanket, a candle and being left alone.
    hiding: in the stove
    leads: [Gruel Kitchen, Kennels]
    features:
      stove: {text: It is cold and choked with paper ash. It was fed on petitions., traits: [fixed, hollow, metal]}
      easy chairs, chair, armchair, cushions: {text: Each has taken the shape of a turnkey., traits: [heavy, soft, flammable, climbable]}
      tariff, prices, price list:
        text: Neatly lettered, straight on to the wall.
        read: Blanket, 1s. Candle, 6d. Being left alone, 2s. Lighter irons, 5s. No irons, 10s. Window, by arrangement.
        traits: [fixed]
  Gruel Kitchen:
    text: A copper big enough to swim in stands over a tiny grate. A single bacon rind hangs above it on a string.
    hiding: behind the copper
    features:
      copper, pot, cauldron: {text: A grey skin of gruel has dried in the bottom., traits: [heavy, hollow, vessel, metal]}
      tiny grate: {text: It is cold. It would hold three coals and was allowed two., traits: [fixed, metal]}
      ladle: It has a hole in it, by order.
      bacon rind, string: {text: It was lowered in on Sundays. It is as hard as a bootlace now., traits: [loose, small, hanging]}
  Kennels:
    text: Each kennel is dry, roomy and lined with fleece. A peg by each holds a rag for the dog to learn.
    hiding: under a fleece
    smell: Dog.
    features:
      fleece, fleeces: {text: Best lambswool. The prisoners had straw., traits: [loose, heap, soft, covering, flammable]}
      kennel, kennels: {text: Each has a dog's name over the door. Prisoners used to bite warders in the hope of being sent here., traits: [fixed, hollow, flammable, climbable]}
      rag, rags: Each is a corner of somebody's shirt.
      peg, pegs: {text: They are at the height of a mastiff's nose., traits: [fixed]}
  Courtroom:
    text: The judge's bench is twelve feet high, and the dock is a hole. The jury box holds twelve hats on sticks.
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
        text: It is chin deep, with a floor and no other way out.
        traits: [fixed, hollow]
        on:
          enter, stand, descend, jump: You stand in it long enough to feel that you did it, and scramble out.
      jury box: {text: Two rows of six. No person has ever sat in it., traits: [fixed, hollow, flammable, climbable]}
      hats, hat: Sober hats, such as householders wear.
      sticks: A string runs through them, to make the hats all nod.
      string:
        text: It runs from the jury box up to the bench.
        on:
          pull, use: The jury agrees.
          take: It is threaded through the whole jury and stapled to the bench.
middle:
  Debtors' Ward:
    text: Curtains divide the ward into little homes, with pictures up. A stocking on a string still hangs from the begging grate.
    hiding: behind a picture
    leads: [Oakum Room, Long Row]
    features:
      pictures, picture: {text: "Ships, racehorses and other things that seemed a good idea.", traits: fixed}
      curtains, curtain: Sacking, hemmed with care. Behind each is a home.
      homes, home: {text: "Each has a mat and a shelf. Children's heights are marked in one, up to about the age of thirty.", traits: fixed}
      stocking, string, sock: It was let out to catch pennies. It has a button in it.
      begging grate: {text: It gave on to the ankles of passers-by. Earth has silted over it., traits: [fixed, metal]}
  Treadmill:
    text: A wheel as long as a barn is divided into stalls. Its axle goes through the wall and is connected to <nothing|a small brass bird that nods>.
    hiding: under the bottom tread
    cover: the wheel
    features:
      wheel, treadmill, tread, treads:
        text: It is a staircase with no top, and it would still turn.
        traits: [fixed, flammable, moving]
        on: {"turn, climb, use, ride, enter, stand": You climb for a while and are where you were.}
      stalls, stall: {text: Each is as wide as a man and has a rail to hang on to., traits: [fixed, flammable]}
      axle, brass bird: {text: It is a whole oak. What it drives is beyond the wall and out of reach., traits: [fixed, flammable]}
      dial:
        text: It counts the distance climbed.
        read: To the moon, and a third of the way back.
        traits: [fixed, metal]
  Oakum Room:
    text: Old ship's cable is heaped at one end, and picked fluff at the other. Benches fill the space between.
    hiding: in the fluff
    smell: Tar.
    features:
      fluff, oakum: {text: "Somebody has been twisting it back into rope, a little each day. They had got to two feet.", traits: [loose, heap, soft, flammable]}
      ship's cable: {text: It is as thick as a leg and too rotten to bear weight., traits: [heavy, flammable]}
      benches, bench: They are spaced so that nobody could whisper.
  Long Row:
    text: Cell doors stand open down both sides. A pipe runs through them all, worn bright by tapping.
    hiding: behind the pipe
    distance: far
    leads: Silent Chapel
    features:
      pipe:
        text: It was the only newspaper.
        on:
          knock, prod, attack, ring: After a while, from a long way down, something taps back.
          listen: It ticks now and then, like somebody clearing their throat.
      cells, cell:
        text: Seven feet by four, and each one kept differently. The tenants have all gone.
        on:
          enter: You take two steps in, and there is no third. You come out.
      cell doors: {text: They have rusted open. None has a handle on the inside., traits: [fixed, metal]}
  Silent Chapel:
    text: The pews are upright boxes, built so that each man could see the parson and nobody else. They rise in tiers like an egg tray.
    hiding: in the end box
    features:
      boxes, pews, tiers, box, pew:
        text: A hole has been bored from each into the next, at the height of a hand.
        traits: [fixed, hollow, flammable, climbable]
        on: {"sit, enter": You can see where the parson stood and nothing else. You get out again.}
  Exercise Ring:
    text: A circular path is worn a foot into the floor, with a knotted rope lying round it. One weed grows in the middle, under a crack of light.
    hiding: among the roots of the weed
    features:
      weed, roots, plant, dandelion:
        text: A dandelion. Two hundred men walked round it daily and nobody trod on it.
      crack of light: {text: It is a finger wide and far out of reach., traits: [intangible]}
      circular path, ring:
        text: It bends slightly, so that everyone could pass near the weed.
        on: {"follow, go, use": You go once round. That was Monday.}
      knotted rope, knots: One knot to a man.
  Sick Ward:
    text: The beds have shackles, and the shackles have little knitted covers. A cupboard holds one enormous bottle.
    hiding: behind the bottle
    features:
      bottle, mixture, medicine:
        text: It is still nearly full of something brown.
        read: THE MIXTURE.
        traits: [heavy, vessel, fragile]
        on:
          drink, taste: One drop is enough. You see why so few reported sick.
          open, smell: Tar, rhubarb and something that makes your eyes run. You put the cork back.
      cupboard: It was built round the bottle, and has no door.
      beds, bed: Planks, with a dent for the head. All the patients have been discharged, one way or another.
      shackles: {text: They hang open and are riveted to the beds., traits: [fixed, metal]}
      knitted covers: {text: Somebody here was doing what they could., traits: [loose, small, heap, soft, flammable]}
inner:
  Condemned Cell:
    text: This cell has a carpet and a good chair. A menu lies on the table, with <the goose|everything> ticked.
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
  Drop Room:
    text: A beam crosses the room above a pair of trapdoors. Sandbags of different weights sit along the wall, each with a face drawn on it.
    hiding: behind the sandbags
    features:
      sandbags, sandbag, faces, face, bags: Each looks resigned, and is marked with its weight. The hangman liked to rehearse.
      beam: It has three grooves in it. The middle one is the deepest.
      trapdoors, trapdoor, bolts:
        text: Bolted, you are glad to find. The crack between them shows a short drop to a stone floor.
        on:
          open, pull, lift, force, unlock: The bolts have rusted into one piece with their staples.
          stand, jump: They give a quarter of an inch. You step off.
  Question Room:
    text: The instruments hang on a board, each over its painted outline. A clerk's stool has been turned to face the wall.
    hiding: under the stool
    features:
      stool: The clerk sat here with his ears stuffed, and wrote down what was usually said.
      instruments, tools, instrument: {text: "Pincers, screws and a feather. The feather is the most worn.", traits: [loose, heap, hard, metal]}
      board, outline, outlines: {text: "One outline is empty, and you cannot work out what it was.", traits: [fixed, flammable]}
  Oubliettes:
    text: Round lids are set in the floor, like a kitchen range. Each once had a name chalked on it.
    hiding: under the rim of a lid
    features:
      round lids, lid, rim, oubliette:
        text: Each covers a shaft as wide as a pair of shoulders.
        traits: [fixed, metal]
        on:
          knock, listen: You are thankful that nothing answers.
          open: One grinds aside on a dry shaft that leads nowhere, with a tin cup at the bottom. You slide it back.
      names, name, chalk:
        text: The chalk was not renewed. That was the idea.
        read: One may have begun with a J.
        traits: [intangible]
  Record Office:
    text: Files are stacked in columns to the roof, tied with pink tape. A narrow path leads between Pending and Also Pending.
    hiding: between two files
    cover: the files
    features:
      files, columns, file, papers, records:
        text: The bottom ones have turned to a kind of peat. Each is holding up the one above.
        read: You try three. Each says that the matter is receiving attention.
        traits: [fixed, tall, flammable]
      pink tape: {text: There are miles of it., traits: [loose, heap, soft, flammable]}
      narrow path: {text: It was kept clear for bringing more in., traits: [fixed]}
hidden:
  Escape Tunnel:
    text: Nineteen years of spoon work end in this little cave. The digger furnished it, and seems to have decided to stay.
    features:
      little cave, tunnel, furniture: {text: "He carved a bed, a shelf and a window seat. It goes no further.", traits: [fixed, earth]}
      worn handle, spoon: {text: It was a spoon. It has been worn down to this., traits: [loose, small, metal]}
  Gentleman's Cell:
    text: This cell is not on the plans. It has a four-poster, a wine rack and a bolt on the inside.
    features:
      four-poster, bed: He served eight years in it, mostly at weekends.
      bolt: {text: It was to keep the turnkeys out until he had dressed. It has seized open., traits: [fixed, metal]}
      wine rack, wine, bottles, bottle:
        text: One bottle is left, with a few mouthfuls in it. He was saving the best for his release.
        on:
          drink, taste: You take a sip. It has kept a good deal better than he did.
          take: The cork has crumbled, and it would not travel. You could drink some here.
          open: The cork has gone to crumbs already. You could drink some.
stories: [assize, prisoner, hangman, count]
