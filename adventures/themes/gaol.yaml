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
  features: {"iron stair, stairs, cage": It rings at every step so that nobody can use it quietly.}
doors:
  - studded door: It has a spyhole, with a little lid.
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
    features: {cubbyhole: He sold light by the inch.}
    items: 2 torches
  - text: A dummy made of blankets lies here, and has been stabbed.
    features: {"dummy, blankets": It was stuffed with things for the journey.}
    items: [2 torches, 2 rations]
coffers:
  - text: A box marked CONFISCATED sits on a shelf.
    features: {"confiscated box, shelf": {text: The padlock was made by a prisoner., pick: easy, force: normal}}
  - text: A slop bucket with a lid stands suspiciously clean.
    features: {"slop bucket, lid": {text: It is the one place that was never searched., closed: true}}
treasures:
  - chain of office: Each link is a little pair of handcuffs.
  - bone ship, model: {text: "Eleven years of mutton bones, rigged with hair. A collector would weep."}
  - silver inkstand: It has signed away more years than there have been.
  - forger's plates: {slots: 0, article: some, text: Better than the real ones. The mint would pay to have them.}
  - highwayman's coat: {slots: 2, text: "Plum velvet and gold lace, kept for the last morning."}
  - diamond bribe, diamond: {slots: 0, text: It has a label with a cell number.}
entrances:
  Gatehouse:
    text: The outer gate lies flat, and daylight walks in over it. A motto is cut above the porter's window.
    features:
      motto, window: {text: The letters are a foot high., read: IT IS FOR YOUR OWN GOOD.}
      outer gate, daylight: The way home. It was pushed down from outside.
  Visitors' Yard:
    text: A square of sky hangs over a wet yard. Baskets are still lined up at a hatch, waiting to be passed in.
    features:
      baskets, hatch: Every loaf has been stabbed through in search of files.
      sky, yard: The way home.
outer:
  Receiving Room:
    text: A measuring post stands by a high desk. The floor is ankle deep in cut hair of every colour.
    hiding: under the hair
    leads: [Property Store, Bath House]
    features:
      cut hair: There is a ribbon in some of it.
      measuring post, high desk: The lowest mark is at two feet six.
  Property Store:
    text: Pigeonholes hold what was in people's pockets. Each bundle has a ticket, and a date when it may be called for.
    hiding: in the top pigeonhole
    features:
      pigeonholes, bundle, ticket, date: A spinning top, a love letter, half a pie. Some of the dates have not come yet.
  Bath House:
    text: One tub stands in the middle of a large cold room. A long-handled broom leans against it.
    hiding: under the tub
    features:
      tub: The water was changed every spring.
      broom: It is for the prisoners.
  Turnkeys' Mess:
    text: Easy chairs surround a stove. A tariff on the wall gives the price of a blanket, a candle and being left alone.
    hiding: in the stove
    leads: [Gruel Kitchen, Kennels]
    features:
      stove, easy chairs: It was fed on petitions.
      tariff: {text: Neatly lettered., read: "Lighter irons, 5s. No irons, 10s. Window, by arrangement."}
  Gruel Kitchen:
    text: A copper big enough to swim in stands over a tiny grate. A single bacon rind hangs above it on a string.
    hiding: behind the copper
    features:
      copper, grate: {text: "The ladle has a hole in it, by order.", traits: [heavy, hollow, vessel, metal]}
      bacon rind, string: It was lowered in on Sundays.
  Kennels:
    text: Each kennel is dry, roomy and lined with fleece. A peg by each holds a rag for the dog to learn.
    hiding: under a fleece
    smell: Dog.
    features:
      kennel, fleece: Prisoners used to bite warders in the hope of being sent here.
      rag, peg: Each is a corner of somebody's shirt.
  Courtroom:
    text: The judge's bench is twelve feet high, and the dock is a hole. The jury box holds twelve hats on sticks.
    hiding: under the judge's bench
    cover: the jury box
    features:
      bench, dock, hole: There is a rubber stamp on the bench. There is only the one.
      jury box, hats, sticks: A string makes them all nod.
middle:
  Debtors' Ward:
    text: Curtains divide the ward into little homes, with pictures up. A stocking on a string still hangs from the begging grate.
    hiding: behind a picture
    leads: [Oakum Room, Long Row]
    features:
      pictures, curtains, homes: {text: "Children's heights are marked on one wall, up to about thirty.", traits: fixed}
      stocking, string, begging grate: It has a button in it.
  Treadmill:
    text: A wheel as long as a barn is divided into stalls. Its axle goes through the wall and is connected to <nothing|a small brass bird that nods>.
    hiding: under the bottom tread
    cover: the wheel
    features:
      wheel, stalls, tread, axle, bird: {text: A dial says that it has climbed to the moon and is on its way back., on: {turn: You climb for a while and are where you were.}}
  Oakum Room:
    text: Old ship's cable is heaped at one end, and picked fluff at the other. Benches fill the space between.
    hiding: in the fluff
    smell: Tar.
    features:
      fluff, oakum: Somebody has been twisting it back into rope, a little each day.
      cable, benches: {text: The benches are spaced so that nobody could whisper., traits: [heavy, flammable]}
  Long Row:
    text: Cell doors stand open down both sides. A pipe runs through them all, worn bright by tapping.
    hiding: behind the pipe
    distance: far
    leads: Silent Chapel
    features:
      pipe: {text: It was the only newspaper., on: {knock: "After a while, from a long way down, something taps back."}}
      cells, cell doors: Seven feet by four, and each one kept differently.
  Silent Chapel:
    text: The pews are upright boxes, built so that each man could see the parson and nobody else. They rise in tiers like an egg tray.
    hiding: in the end box
    features:
      boxes, pews, tiers, box: A hole has been bored from each into the next, at the height of a hand.
  Exercise Ring:
    text: A circular path is worn a foot into the floor, with a knotted rope lying round it. One weed grows in the middle, under a crack of light.
    hiding: among the roots of the weed
    features:
      weed, roots, crack: The path bends slightly, so that everyone could pass near it.
      circular path, knotted rope: One knot to a man.
  Sick Ward:
    text: The beds have shackles, and the shackles have little knitted covers. A cupboard holds one enormous bottle.
    hiding: behind the bottle
    features:
      bottle, cupboard: {text: It is still nearly full., read: THE MIXTURE.}
      beds, shackles, covers: Somebody here was doing what they could.
inner:
  Condemned Cell:
    text: This cell has a carpet and a good chair. A menu lies on the table, with <the goose|everything> ticked.
    hiding: under the carpet
    leads: Drop Room
    features:
      carpet, chair: It is worn in a line, five paces long.
      menu, table: {text: Much handled., read: No dish may be ordered that takes more than a day to cook.}
  Drop Room:
    text: A beam crosses the room above a pair of trapdoors. Sandbags of different weights sit along the wall, each with a face drawn on it.
    hiding: behind the sandbags
    features:
      sandbags, face: The hangman liked to rehearse.
      beam, trapdoors: Bolted, you are glad to find.
  Question Room:
    text: The instruments hang on a board, each over its painted outline. A clerk's stool has been turned to face the wall.
    hiding: under the stool
    features:
      stool: He stuffed his ears and wrote down what was usually said.
      instruments, board, outline: One outline is empty, and you cannot work out what it was.
  Oubliettes:
    text: Round lids are set in the floor, like a kitchen range. Each once had a name chalked on it.
    hiding: under the rim of a lid
    features:
      round lids, lid, rim, name: {text: The chalk was not renewed. That was the idea., on: {knock: You are thankful that nothing answers.}}
  Record Office:
    text: Files are stacked in columns to the roof, tied with pink tape. A narrow path leads between Pending and Also Pending.
    hiding: between two files
    cover: the files
    features:
      files, columns, tape, path: The bottom ones have turned to a kind of peat.
hidden:
  Escape Tunnel:
    text: Nineteen years of spoon work end in this little cave. The digger furnished it, and seems to have decided to stay.
    features: {"spoon, cave": Worn down to the handle.}
  Gentleman's Cell:
    text: This cell is not on the plans. It has a four-poster, a wine rack and a bolt on the inside.
    features:
      four-poster, bed, bolt: He served eight years here, mostly at weekends.
      wine rack, wine, bottles: {text: He was saving the best for his release., on: {drink: It has kept a good deal better than he did.}}
stories:
  - title: <The Count Is Wrong at|One Short at|Roll Call at> $gaol
    words:
      warden: Governor <Strake|Pinion|Tace>
      epilogue: Every door in $gaol swings open at once, and a long breath goes out over the fields.
    intro: One night the count at $gaol came out one short, and $warden ordered that nobody should eat, sleep or leave until it was right. That was eighty years ago.
    history: the count came out one short, because a clerk mislaid a discharge paper, and $warden locked everyone in until it should balance
    fact: $warden would close the books and go, if somebody gave him the missing discharge paper
    relic: {"silver tipstaff, staff": "Whoever is touched with it is under arrest."}
    keepsake: {"discharge paper": {slots: 0, text: It has a ring on it from a mug., read: "Number 212, released on Tuesday, time served."}}
    mentions: [discharge, released]
    warden:
      $warden, governor:
        proper: true
        text: A dry, exact man, with his counting finger worn to the second joint.
        lore: He is one prisoner short, and anybody will do. A paper that explained it would do better.
        tags: [undead, fearless, person]
        blow: {name: ring of keys, type: blunt}
        meet: '"Two hundred and eleven," says the governor, and points at you. "Two hundred and twelve."'
        peace: '"Released," he says. "On the Tuesday." He rules a double line under the page, and he and his officers go off duty.'
    omen:
      text: A voice $there is counting, and starting again.
      features: {"voice, counting": It never gets past two hundred and eleven. Rest before you go on.}
    sanctum:
      Governor's Office:
        text: Every wall is covered with the same sum. A ledger lies open on a desk, under a green lamp.
        lit: true
        cover: the desk
        features:
          ledger, desk, green lamp: The page has been rubbed out so often that it is a hole.
          sum: It is correct every time.
    records:
      - text: An order is nailed up here.
        features: {order: {text: Signed and sealed., read: The count being one short no door will be opened until it is right.}}
        clue: The gaol was locked down because the count was one short.
      - text: A clerk's cuff lies here, with writing on it.
        features: {"cuff, writing": {text: Pencil., read: "212 was let out on Tuesday. I had the paper and put it down somewhere. I dare not tell him now."}}
        clue: A discharge paper, lost somewhere in the gaol, explains the count.
      - text: A petition has been pushed into a crack.
        features: {"petition, crack": {text: It has two hundred and eleven signatures., read: We beg whoever finds the paper to give it to the Governor. He will believe nothing that is not on paper.}}
        clue: Giving $warden the discharge paper would end the count.
  - title: <The Last Prisoner of|What Was Kept at|The Innocent of> $gaol
    words:
      warden: Number Nine
      epilogue: There are big footprints in the dew outside $gaol, going in no particular direction, and stopping at every flower.
    intro: They built $gaol round one prisoner, and added the rest to fill the space. He was innocent when he went in. He grew, and one day the turnkeys stopped coming out.
    history: Number Nine was pardoned in his first year, but the turnkeys hid the pardon to keep their jobs, and he grew until he could reach them
    fact: Number Nine could walk out any day, but he will not go until he is given his pardon
    relic: {"golden fetter": "It was made for a prince, and has a velvet lining."}
    keepsake: {"royal pardon": {slots: 0, text: "Vellum, with a seal like a jam tart.", read: "It appearing that it was somebody else, let him go."}}
    mentions: [pardon, pardoned]
    warden:
      Number Nine, nine, prisoner:
        proper: true
        text: He has grown to the shape of the cell, corners and all.
        lore: He wants it in writing that he did not do it.
        tags: [fearless, person]
        blow: {name: ball and chain, type: blunt}
        meet: '"I never did it," says the prisoner, getting up for some time. "But I will now."'
        peace: He has you read it to him. Then he walks out through the wall, and whatever kept him company goes too.
    omen:
      text: The bars $there have been tied in a bow.
      features: {"bars, bow": It was done with one hand. Rest before you go on.}
    sanctum:
      Ninth Cell:
        text: The cell has been enlarged from inside, by leaning. Tally marks cover it like fur, and turnkeys' caps hang in a row.
        features:
          tally marks: The early ones are small and neat.
          caps, row: Fourteen, and a hook to spare.
    records:
      - text: A diet sheet is tacked up here.
        features: {diet sheet: {text: Much amended., read: "No. 9 says he is innocent. No. 9 has outgrown his irons again. No. 9 to be fed with a longer pole."}}
        clue: The prisoner in the ninth cell always said that he was innocent.
      - text: The minutes of a meeting lie in the straw.
        features: {minutes: {text: The turnkeys' benefit club., read: "Agreed, that if No. 9 goes the gaol shuts. Agreed, that the pardon be put somewhere safe."}}
        clue: The turnkeys hid Number Nine's pardon in the gaol.
      - text: A chaplain's collar has been written on and thrown here.
        features: {collar: {text: It has been stretched., read: He says he will go quietly when he has it in his hand. I believe him. I have not got it.}}
        clue: Giving Number Nine his pardon would send him away.
  - title: <The Hangman of|Eight O'Clock at|The Busy Morning at> $gaol
    words:
      warden: Jack <Ketch|Tarry|Longdrop>
      epilogue: Somewhere under $gaol a clock strikes nine, and goes on to strike all the hours that it owes.
    intro: Hangings at $gaol were at eight, and the hangman worked until the clock said otherwise. A prisoner jammed the clock to gain a minute. It has been eight ever since, and the hangman has run out of prisoners.
    history: a condemned man jammed the gaol clock at eight, which is hanging time, and $warden has been at work ever since
    fact: $warden takes his nap at five past eight, and the clock only wants the spoon pulled out of it
    relic: {"silken rope": It was kept for peers. There is gold wire in the lay.}
    deed:
      text: The works of a great clock fill one corner, with a spoon stuck in them.
      features: {"spoon, clock, works": The wheels strain against it. It could be pulled out.}
      verbs: [pull, take, break]
      say: The spoon pings away and the clock ticks. Far off, somebody says "Ah, lovely," and a chair creaks.
      hint: Pull the spoon out of the clock.
    warden:
      $warden, hangman:
        proper: true
        text: A comfortable dead man in an apron, who has already guessed your weight.
        lore: He stops for a nap as soon as it is past eight.
        tags: [undead, fearless, person]
        blow: {name: knotted rope, type: blunt}
        meet: '"Eleven stone two," he says kindly. "Come along. It is just on eight."'
    omen:
      text: A trapdoor bangs somewhere $there, and is wound up again.
      features: {"trapdoor, banging": He is keeping his hand in. Rest before you go on.}
    sanctum:
      Scaffold:
        text: The gallows has been extended several times, like a family table. An armchair waits at the foot of it, with a rug and a pair of slippers.
        features:
          gallows: The later work is in a bolder style.
          armchair, rug, slippers: He has been looking forward to it.
    records:
      - text: The terms of an appointment are framed here.
        features: {"terms, frame": {text: Signed with a loop., read: "To hang whoever is to hand at eight o'clock, and afterward to take his ease."}}
        clue: The hangman works only while it is eight o'clock.
      - text: A boast is scratched in the whitewash.
        features: {boast: {text: Done with cutlery., read: They cannot hang me if it never gets past eight. I have fixed the clock. I think that is right.}}
        clue: A prisoner jammed the gaol clock with a spoon.
      - text: The same hand has been at the wall here.
        features: {"hand, writing": {text: Shakier., read: It was not right. Take the spoon out.}}
        clue: Freeing the clock would send $warden off for his nap.
  - title: <The Assize at|The Long Trial of|No Verdict at> $gaol
    words:
      warden: Mister Justice <Gall|Wormald|Thole>
      epilogue: A wig blows out of the gate of $gaol and bowls away across the fields.
    intro: $Warden came to $gaol to try one case, and would not rise until he heard the proper form of words. The only clerk who knew it died on the second day. Everyone since has been in contempt.
    history: $warden cannot end the sitting without a form of words that died with his clerk, and has been sentencing the furniture
    fact: $warden must rise if anyone says the proper law word to him, and the old clerk kept a crib
    relic: {"ivory gavel": It is worn nearly to a knob.}
    word:
      word: <nolle|eatsine|quietus>
      text: A clerk's sleeve guard lies here, inked all over.
      features: {"sleeve guard, crib": {text: It is a crib., read: 'To make him stop, say "$word". Do not forget this one.'}}
    warden:
      $warden, judge, justice:
        proper: true
        text: The wig has gone on growing. He is somewhere inside it.
        lore: He is bound by procedure, if anyone could remember it.
        tags: [undead, fearless, person]
        blow: {name: mace of court, type: blunt}
        meet: '"Guilty," says the judge. "Who is next? Oh, it is still them."'
        peace: '"Why did nobody say so?" He bows to the court, the court bows back, and they all go on bending until they are dust.'
    omen:
      text: A notice $there says SILENCE, COURT SITTING.
      features: {court notice: {text: It has been renewed many times. Rest before you go on., read: "SILENCE, COURT SITTING."}}
    sanctum:
      Inner Court:
        text: Twelve skeletons lean together in the jury box. A hat stand is in the dock, and has been given nine years.
        cover: the jury box
        features:
          jury box, skeletons: They agreed long ago. Nobody has asked them.
          hat stand, dock: It showed no remorse.
    records:
      - text: A cause list is pinned up here.
        features: {cause list: {text: One item., read: "The Crown against Noakes, theft of a turnip. Estimate, ten minutes."}}
        clue: A judge came to try one small case.
      - text: A juror has passed a note, and it got this far.
        features: {"juror's note": {text: Folded small., read: The clerk is dead and only he knew how to finish. He had it written on his sleeve. Where did they put his things?}}
        clue: The dead clerk had the closing word written on his sleeve.
      - text: A law book lies open here.
        features: {law book: {text: A mouse has had the important bit., read: "Upon any person saying to the judge the word ... he shall forthwith rise."}}
        clue: Saying the clerk's word to $warden would end the sitting.
