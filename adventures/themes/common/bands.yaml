# Who has moved in since. `ranks` are the ruleset's monsters; a chief's and a lieutenant's figures go by the level.
bands:
  - levels: 1-3
    words: {band: goblins, chief: <Nib|Old Scrag|Queen Dreg|Mumps|Big Tick>}
    ranks: [goblin, goblin archer, wolf]
    attitudes: [hostile, hostile, suspicious]
    chief:
      $chief, chief, goblin chief:
        like: goblin chief
        proper: true
        tags: [leader, surrenders, person]
        text: A goblin wearing <a colander|three belts|a bishop's glove as a hat>, and daring you to mention it.
        blow: {name: cleaver, type: edge}
        greeting: '"We found this $place first. Well, second."'
        topics:
          yourself, $chief, chief, leader: '"$chief! Chief of all the goblins. We live here now, because of what happened at the last place."'
          $warden_names, deeper, below, monster, beast, dangerous: '"We sent Little Wick to look. We have his shoes."'
          goblins, camp: '"Forty of us. Hundreds. The others are just out."'
          the way ahead, which way, way on, directions, route, locked door, $sanctum: '"Further in, past the doors that will not open. We have tried shouting at them."'
          advice, advise, suggest, what should we do, help us: '"Send somebody small in first."'
          $relic, treasure: '"Not got it. If we had got it I would be wearing it."'
          pot, stew, soup, food: '"It is ours, and it is not dead yet."'
          washing, shirts, nests, hat, colander, belts, glove: '"Found. All of it. On lines and people."'
          Little Wick, shoes: '"He was a good size for looking. They are good shoes."'
          borrowing, borrow, lend, yours, mind if, take anything, key: '"What is on me is mine. What is on the floor I have not counted. I cannot count."'
          helping, help you, need anything, do for you: '"Bring more shirts."'
          coming along, come with, come with us, come along, join us, follow us, guide us: '"A chief leads from the camp."'
          passing through, let us pass, let us by, no harm, peace, truce: '"Go through, then. Do not look in the pot."'
          children, child, boy, girl: '"None here. They bite."'
    lieutenant: {goblin bully: {like: goblin chief, text: The biggest goblin in the room., blow: {name: cleaver, type: edge}}}
    camp:
      text: <A smoky fire burns under a pot, among nests of stolen washing.|Stolen washing has been trodden into nests, round a pot on a smoky fire.>
      lit: true
      features:
        stew pot, stew, soup, cauldron: {text: "Grey stew, half way up. Something with a tail is going round in it.", traits: [heavy, vessel, metal, hot], on: {"eat, drink, taste": The tail comes round again. You are not as hungry as that., take: "It is boiling, and has no handle."}}
        smoky fire, campfire, flames: Wet sticks and a boot. It gives more smoke than heat.
        nests, washing, shirts, laundry: {text: "Half the Colony's shirts are here, and none will be wanted back.", traits: [heap, soft, flammable, covering]}
    signs:
      - {text: Small bare footprints crowd the way $there., features: {"bare footprints, prints, tracks": "Goblins, several, and today."}}
      - {text: A rat skull on a stick stands guard $there., features: {"rat skull, stick, boundary mark": A goblin boundary mark. The glue is still wet.}}
  - levels: 1-4
    words: {band: bandits, chief: <Captain Sorrel|Gentle Annis|Dunstan Crake|Two-Coats>}
    ranks: [bandit, wolf, hedge wizard]
    attitudes: [hostile, suspicious, suspicious]
    chief:
      $chief, chief, bandit chief:
        like: bandit
        proper: true
        text: A tired robber in <a magistrate's gown|somebody's wedding coat>, with a cough.
        blow: {name: sabre, type: edge}
        greeting: '"If you are the law, we are charcoal burners."'
        topics:
          yourself, $chief, chief, leader: '"$chief. I used to farm. Now I rob the road, and this is where we keep out of the rain."'
          $warden_names, deeper, below, monster, beast, dangerous: '"We keep to our end, and it keeps to its end. So far."'
          bandits, camp: '"One bad harvest, friend. That is the whole difference between us."'
          the way ahead, which way, way on, directions, route, locked door, $sanctum: '"The $sanctum is at the far end. We have never gone to look, and have all got older."'
          advice, advise, suggest, what should we do, help us: '"Read the walls, and do not fight anything that you could talk to."'
          $relic, treasure: '"If I had that, friend, would I be sleeping in a hammock?"'
          cough, ill, sick: '"It is the damp. It is that or the rope."'
          cards, game, queens, play: '"The table is full, and we all cheat."'
          gown, coat, charcoal burners, law: '"Everything here was given to us, by people in a hurry."'
          borrowing, borrow, lend, yours, mind if, take anything, key: '"My sabre stays with me. For the rest, I am too tired to watch you."'
          helping, help you, need anything, do for you: '"Forget our faces. That would be a help."'
          coming along, come with, come with us, come along, join us, follow us, guide us: '"With this chest? I would cough and kill us all."'
          passing through, let us pass, let us by, no harm, peace, truce: '"Pass, then. You met some charcoal burners."'
          children, child, boy, girl: '"We rob grown people. There is no child in this camp."'
    lieutenant: {bandit sergeant: {like: bandit, text: The one who holds the purse., blow: {name: hatchet, type: edge}}}
    camp:
      text: Hammocks are slung round a brazier, and a card game is laid out on a drum.
      lit: true
      features:
        hammocks: They have been here since autumn by the smell.
        brazier: It is burning a chair.
        cards, card game: {text: There are five queens showing., on: {play: "You are dealt a sixth queen, and think it wiser to fold.", take: "They are marked, greasy, and several too many. You leave them."}}
        drum: A militia drum. It has been a table for so long that the skin has gone slack.
    signs:
      - {text: A string of spoons hangs across the way $there., features: {"spoons, string": {text: "A bandit's alarm, easily ducked. Their camp must be just beyond.", traits: [fixed, hanging, noisy], on: {"disarm, cut, untie, take, pull, remove": "You gather the spoons in one fist, and loop the string up out of the way. It will not ring for you.", "touch, shake, ring": "You stop them before they can clink. It is easily ducked."}}}}
      - {text: Pipe smoke drifts from somewhere $there., features: {"pipe smoke": "Cheap leaf, and more than one pipe."}}
  - levels: 1-4
    words: {band: smugglers, chief: <Aunt Brandy|Parson Dark|Lobster Meg>}
    ranks: [bandit, goblin archer, orc]
    attitudes: [suspicious, suspicious, hostile]
    chief:
      $chief, chief, smuggler:
        like: bandit
        proper: true
        text: A smuggler wound in so much lace, under the coat, as to be nearly round.
        blow: {name: boat hook, type: point}
        greeting: '"You have not seen us, and we have not got any."'
        topics:
          yourself, $chief, chief, leader: '"$chief, importer. We keep a few things here, out of the sun and the way of the excise."'
          $warden_names, deeper, below, monster, beast, dangerous: '"Best watchdog we ever had. We started half the stories ourselves, and then we met it."'
          smugglers, kegs, camp: '"It is all vinegar, officer."'
          the way ahead, which way, way on, directions, route, locked door, $sanctum: '"The $sanctum is right at the back. We store nothing that far in."'
          advice, advise, suggest, what should we do, help us: '"See nothing, touch nothing, and read whatever the old tenants wrote down."'
          $relic, treasure: '"Not one of our lines. It would be further in, if anywhere."'
          lace, coat: '"I feel the cold."'
          brandy, vinegar, drink, false ghost, sheet: '"There is no brandy, and the ghost is there to see that nobody finds it."'
          borrowing, borrow, lend, yours, mind if, take anything, key: '"The kegs are spoken for. What is lying loose, I have not seen, any more than you have seen us."'
          helping, help you, need anything, do for you: '"You can help by having been somewhere else tonight."'
          coming along, come with, come with us, come along, join us, follow us, guide us: '"I have a tide to think of."'
          passing through, let us pass, let us by, no harm, peace, truce: '"Go by, and watch the wall as you do."'
          children, child, boy, girl: '"We do not carry livestock. There is no child here."'
    lieutenant: {tub man: {like: bandit, text: One shoulder is lower than the other., blow: {name: cudgel, type: blunt}}}
    camp:
      text: Kegs are stacked for a table here, under a shuttered lamp.
      lit: true
      cover: the kegs
      features:
        kegs, barrels, brandy: {text: "Brandy, by the smell, and all full. The duty has not been paid on any of it.", on: {"open, drink, taste": You ease a bung and try a drop. It takes the skin off your tongue., take: Each is roped to the rest and stamped with a mark that would hang you.}}
        shuttered lamp: It is lit. The shutter is worn bright with signalling.
    signs:
      - {text: A sheet on a pole has been rigged up as a ghost $there., features: {"sheet, false ghost, pole": It is only a sheet and a pole. It smells of brandy. Smugglers want you to keep away from next door.}}
      - {text: The rings of wet kegs lead away $there., features: {"rings, keg marks": {text: Smugglers have been rolling their stock next door., traits: fixed}}}
  - levels: 1-5
    words: {band: rats, chief: <King Knot|Mother Longtail|Old Yellowtooth>}
    ranks: [giant rat, pale creeper, giant spider]
    attitudes: [hostile]
    chief:
      $chief, rat king, chief:
        like: commoner
        proper: true
        text: Nine big rats with their tails in a knot, who have learned to take turns at talking.
        tags: [leader, person]
        blow: {name: nine bites, type: point}
        greeting: '"We," says one, "are," says another, "listening."'
        topics:
          yourself, $chief, chief, leader: '"We. Are. $chief. We. Rule. Here."'
          $warden_names, deeper, below, monster, beast, dangerous: '"Nothing. There. To. Eat."'
          rats, midden, camp: '"Today. The. Cellar. Tomorrow. The. Other. Cellar."'
          the way ahead, which way, way on, directions, route, locked door, $sanctum: '"Further. In. Gnaw. The. Doors."'
          advice, advise, suggest, what should we do, help us: '"Keep. To. The. Wall. Run. Early."'
          $relic, treasure: '"Not. Food. Not. Ours."'
          tails, knot: '"Do. Not. Pull."'
          cheese, food, tribute, spoons, throne: '"All. Ours. By. Right."'
          borrowing, borrow, lend, yours, mind if, take anything, key: '"Leave. The. Spoons. The. Rest. Is. Not. Food."'
          helping, help you, need anything, do for you: '"Bring. Cheese."'
          coming along, come with, come with us, come along, join us, follow us, guide us: '"We. Could. Not. Agree. Which. Way."'
          passing through, let us pass, let us by, no harm, peace, truce: '"Pass. Mind. The. Tails."'
          children, child, boy, girl: '"None. Here. Too. Big."'
    lieutenant: {rat duke: {like: giant rat, text: It is as big as a pig and wears a napkin ring., blow: {name: bite, type: point}}}
    camp:
      text: A midden has been heaped into a kind of throne, and stuck with spoons.
      features:
        midden, throne, heap: {text: "Peelings, rags and droppings. It is warm inside.", traits: [heap, soft, foul, climbable]}
        spoons: {text: "Tin, and well chewed. They are stuck in bowl upward, like a crown.", traits: [loose, small, metal]}
    signs:
      - {text: A greasy run along the wall leads away $there., features: {"greasy run": Rats have been using it in two lanes.}}
      - {text: Cheese rinds have been laid out $there like tribute., features: {"cheese rinds, tribute": The rats have a king next door.}}
  - levels: 1-6
    words: {band: body snatchers, chief: <Doctor Knox-Bone|Sexton Grubb|Nan Shroud>}
    ranks: [skeleton, zombie, ghoul]
    attitudes: [hostile, suspicious]
    chief:
      $chief, chief, snatcher:
        like: bandit
        proper: true
        text: A grave robber who found out that the stock could be made to carry itself.
        blow: {name: spade, type: edge}
        greeting: '"Buying or selling? Or shall I just wait?"'
        topics:
          yourself, $chief, chief, leader: '"$chief. I supply the medical schools. The $place is cool, and the neighbours do not talk."'
          $warden_names, deeper, below, monster, beast, dangerous: '"I have had an offer for it, if I could only get it in a sack."'
          snatchers, stock, camp: '"Nobody was using them."'
          the way ahead, which way, way on, directions, route, locked door, $sanctum: '"The $sanctum is at the far end. I send stock that way sometimes, and it does not come back."'
          advice, advise, suggest, what should we do, help us: '"Read the inscriptions. I always do. And carry something with your name on it."'
          $relic, treasure: '"I do not touch valuables. That would be stealing."'
          sacks, bodies, corpses, prices, buying, selling: '"All grown, all dead and all ordered. I have nothing for the passing trade."'
          borrowing, borrow, lend, yours, mind if, take anything, key: '"The spade and the sacks are my living. I take no interest in the rest."'
          helping, help you, need anything, do for you: '"Keep your teeth nice."'
          coming along, come with, come with us, come along, join us, follow us, guide us: '"I shall be along afterward."'
          passing through, let us pass, let us by, no harm, peace, truce: '"Go on through. I expect I shall see you again."'
          children, child, boy, girl: '"Nothing under five feet in these sacks, and nothing living."'
    lieutenant: {snatcher's mate: {like: bandit, text: Clay to the elbows., blow: {name: spade, type: edge}}}
    camp:
      text: Long sacks are laid out by a dark lantern, each with a price on it.
      lit: true
      features:
        long sacks, bodies, stock:
          text: Each has a grown corpse sewn into it. Some of them are trying to sit up.
          on:
            open, cut, untie: You part a few stitches. A grey face looks out, nobody you know, and you pull them tight again.
            take, lift: It is as heavy as a man, and takes hold of your sleeve through the cloth. You put it down.
        prices, price, tickets: {text: A ticket is sewn to each toe end., read: "ADULT, 4 GUINEAS. WALKS, 6.", on: {take: They are sewn on with sail twine.}}
        dark lantern: "It is lit, with the slide open a finger's width."
    signs:
      - {text: "A barrow track runs off $there, with a finger lying in it.", features: {"barrow track, rut": {text: "One wheel, heavily loaded. Body snatchers are at work next door.", traits: fixed}, finger: {text: It is still beckoning., traits: [loose, small, foul]}}}
      - {text: Wooden spades are stacked $there., features: {wooden spades: They make less noise than iron. Body snatchers must be camped next door.}}
  - levels: 2-7
    words: {band: cultists, chief: <Mother Cinder|Brother Anon|Sister Ninth|Father Tallow>}
    ranks: [bandit, cultist, hedge wizard, ghoul, gargoyle]
    attitudes: [hostile, suspicious]
    chief:
      $chief, prophet, chief:
        like: cultist
        proper: true
        text: Shaved, ash-grey and radiantly happy.
        blow: {name: sickle, type: edge}
        greeting: '"You were foretold! Not by name."'
        topics:
          yourself, $chief, chief, leader: '"I am $chief, and I was a corn chandler until I was called. We are here to pray, and to be near."'
          $warden_names, deeper, below, monster, beast, dangerous: '"A god in the egg. We sing to it through the wall, and one day it will sing back."'
          cultists, camp, faith: '"We have given up salt, shoes and doubt."'
          the way ahead, which way, way on, directions, route, locked door, $sanctum: '"The $sanctum lies at the end of all doors. We are not worthy, and also they are shut."'
          advice, advise, suggest, what should we do, help us: '"Read the writings! It is all there. We prefer not to, and have faith."'
          $relic, treasure: '"A bauble. It will be further in, where we do not presume to go."'
          prophecy, foretold: '"It said that some people would come. And look!"'
          god, egg, worship, pray, ash, candles, mats: '"We face the deep end and sing. The ash is so that it will know us."'
          borrowing, borrow, lend, yours, mind if, take anything, key: '"We own nothing! Leave the mats and the candles."'
          helping, help you, need anything, do for you: '"You could give up salt."'
          coming along, come with, come with us, come along, join us, follow us, guide us: '"It was foretold that I would stay here."'
          passing through, let us pass, let us by, no harm, peace, truce: '"Go in peace! That was foretold as well."'
          children, child, boy, girl: '"We have no child here. They ask questions."'
    lieutenant: {cult deacon: {like: cultist, text: More ash than the others., blow: {name: sickle, type: edge}}}
    camp:
      text: Prayer mats face the depths, inside a ring of black candles.
      lit: true
      features: {"prayer mats": Each is worn through in two places., "black candles, ring": "Ordinary candles, dipped in soot and burning well."}
    signs:
      - {text: A row of sandals waits by the way $there., features: {"sandals, row": Their owners are next door and at prayer.}}
      - {text: An eye is drawn in ash $there., features: {"eye, ash": {text: The mark of a cult. It still smudges., traits: fixed}}}
  - levels: 2-7
    words: {band: orcs, chief: <Sergeant Ghorza|Paymaster Urk|Captain Hask>}
    ranks: [goblin archer, wolf, orc, orc captain, ogre]
    attitudes: [hostile, hostile, suspicious]
    chief:
      $chief, chief, commander:
        like: orc captain
        proper: true
        tags: [leader, pursues, person]
        text: An orc with a grey plait, and a contract in a waterproof case.
        blow: {name: flanged mace, type: blunt}
        greeting: '"We were hired to hold this room. Nobody has been to pay us, or to say stop."'
        topics:
          yourself, $chief, chief, leader: '"$chief, commanding. We are a free company, and we hold this room until relieved."'
          $warden_names, deeper, below, monster, beast, dangerous: '"Not in the contract."'
          orcs, contract, camp, pay: '"Eleven months owing. I keep a tally."'
          the way ahead, which way, way on, directions, route, locked door, $sanctum: '"The $sanctum is at the far end. It is outside our position, and I have not had it scouted."'
          advice, advise, suggest, what should we do, help us: '"Read any orders that you find posted. And get paid first."'
          $relic, treasure: '"Not on our inventory. Try further in."'
          hired, employer, who pays: '"A man in a hood. I have since made it a rule to see the face."'
          flag, boar, company: '"The Black Boar. It has never been taken, except by moths."'
          borrowing, borrow, lend, yours, mind if, take anything, key: '"Arms and bedding are company property. The rest is not in the contract."'
          helping, help you, need anything, do for you: '"Find out who hired us, and mention the money."'
          coming along, come with, come with us, come along, join us, follow us, guide us: '"We cannot take a new engagement until this one is paid."'
          passing through, let us pass, let us by, no harm, peace, truce: '"Pass, friend. I shall put it in the book."'
          children, child, boy, girl: '"No civilians in this position, of any size."'
    lieutenant: {orc corporal: {like: orc, text: One stripe and very proud of it., blow: {name: mace, type: blunt}}}
    camp:
      text: Bedrolls lie in a dressed line, under a lamp and a company flag.
      lit: true
      features:
        bedrolls, line, beds: "Squared off like bricks, with nothing out of place."
        company flag, banner, boar: "A black boar, much darned."
        camp lamp: "Army issue, lit, and trimmed to regulation."
    signs:
      - {text: HALT is chalked on the floor $there., features: {"chalk, halt": {text: Orc drill-hand. There is a post just beyond., read: HALT. STATE BUSINESS.}}}
      - {text: Hobnails have scratched a sentry's beat $there., features: {"scratches, hobnails, beat": Six paces and turn. Orcs are quartered next door.}}
  - levels: 3-8
    words: {band: ghouls, chief: <Aunt Marrow|Squire Gristle|Lady Lickspoon>}
    ranks: [giant rat, zombie, ghoul, wight]
    attitudes: [hostile, suspicious]
    chief:
      $chief, host, chief:
        like: ghoul
        proper: true
        tags: [undead, fearless, pursues, person]
        text: A ghoul with a napkin tucked into what is left of a collar.
        blow: {name: carving fork, type: point}
        greeting: '"Do come in. You are a little fresh for us, but we can wait."'
        topics:
          yourself, $chief, chief, leader: '"$chief. So pleased. We have taken these rooms for the season, for the food."'
          $warden_names, deeper, below, monster, beast, dangerous: '"Quite inedible, and such bad company."'
          ghouls, dinner, camp: '"We go where there has been a misfortune."'
          the way ahead, which way, way on, directions, route, locked door, $sanctum: '"The $sanctum is at the very end. One does not call there."'
          advice, advise, suggest, what should we do, help us: '"Do read whatever is lying about. And take plenty of exercise, but not too much."'
          $relic, treasure: '"We never notice what things are wearing. Further in, I should think."'
          forks, table, coffin, napkin, food, eat: '"One keeps up standards. You would not care for the menu, and may have known it."'
          borrowing, borrow, lend, yours, mind if, take anything, key: '"Not the forks. Anything else is only what the dinner had in its pockets."'
          helping, help you, need anything, do for you: '"You might die somewhere cool."'
          coming along, come with, come with us, come along, join us, follow us, guide us: '"We shall follow later, and tidy up."'
          passing through, let us pass, let us by, no harm, peace, truce: '"Do go through. We shall keep a place for you."'
          children, child, boy, girl: '"No child has come to this table. There is nothing on them."'
    lieutenant: {ghoul butler: {like: ghoul, text: It wears one white glove., blow: {name: skewer, type: point}}}
    camp:
      text: A coffin lid on trestles has been laid for dinner.
      features:
        coffin lid, trestles, table: It has been polished. The name plate serves as a mat.
        dinner, forks, places, plates: {text: "Five forks a place, and all of them used. Only gristle is left.", traits: [loose, small, metal, foul]}
    signs:
      - {text: Cracked bones are stacked by size $there., features: {"cracked bones, stack": The marrow has been got out with a spoon. Ghouls.}}
  - levels: 5-10
    words: {band: ogres, chief: <Mam Hock|Great Dunt|Uncle Lard>}
    ranks: [wolf, orc, cave bear, troll, ogre]
    attitudes: [hostile, hostile, suspicious]
    chief:
      $chief, chief, ogre chief:
        like: ogre
        proper: true
        tags: [person]
        text: An ogre with a cartwheel for a belt buckle.
        blow: {name: gatepost, type: blunt}
        greeting: '"Are you the food, or did you bring it?"'
        topics:
          yourself, $chief, chief, leader: '"$chief. Biggest. We came in for a sit down, and there was furniture to burn."'
          $warden_names, deeper, below, monster, beast, dangerous: '"Bit it once. Never again."'
          ogres, camp, food: '"We had a cow. Now we have not."'
          the way ahead, which way, way on, directions, route, locked door, $sanctum: '"That way. Or that way. It gets too narrow."'
          advice, advise, suggest, what should we do, help us: '"Hit it. If that does not work, there is writing."'
          $relic, treasure: '"Can you eat it? Then no."'
          ox, meat, cow, bell: '"That is not the cow. That is an ox. It is ours."'
          borrowing, borrow, lend, yours, mind if, take anything, key: '"Not the ox. Do not care about small things."'
          helping, help you, need anything, do for you: '"Get another cow."'
          coming along, come with, come with us, come along, join us, follow us, guide us: '"Would not fit."'
          passing through, let us pass, let us by, no harm, peace, truce: '"Go on, then. Had dinner."'
          children, child, boy, girl: '"None here. Not worth the peeling."'
    lieutenant: {ogre cousin: {like: ogre, text: The family resemblance is terrible., blow: {name: tree limb, type: blunt}}}
    camp:
      text: Most of an ox turns over a fire of broken furniture.
      lit: true
      features:
        ox, meat, roast, spit: {text: "Burnt outside and raw within, with plenty left. It still has its bell on.", traits: [heavy, edible, hot]}
        cooking fire, furniture, flames: {text: A wardrobe is just catching., traits: [fixed, burning, hot]}
        ox bell: {text: "Tin, and black with smoke. It clanks once at every turn.", traits: [loose, small, metal, noisy]}
    signs:
      - {text: The way $there has been widened by something's shoulders., features: {"shoulders, grease, marks": {text: The grease marks are eight feet up. Ogres., traits: fixed}}}
  - levels: 7-10
    words: {band: giants, chief: <Jarl Hrim|Skalla Whitebrow|Old Snowbeard>}
    ranks: [cave bear, troll, ogre, frost giant]
    attitudes: [hostile, suspicious]
    chief:
      $chief, jarl, chief:
        like: frost giant
        proper: true
        tags: [person]
        text: A giant in exile, bent double under the roof and bitter about it.
        blow: {name: axe, type: edge}
        greeting: '"I had a hall with clouds in it. Say what you want, and be small about it."'
        topics:
          yourself, $chief, chief, leader: '"I am $chief, who held the high snows until my brother took them. I am here because nobody would look for me in a drain."'
          $warden_names, deeper, below, monster, beast, dangerous: '"It keeps its door and I keep mine. We have both been robbed."'
          giants, hall, camp: '"My brother has it now. He has put in windows."'
          the way ahead, which way, way on, directions, route, locked door, $sanctum: '"The $sanctum is at the far end, by passages that I could not get an arm down."'
          advice, advise, suggest, what should we do, help us: '"Read what the small dead people wrote. It is the one use of being so near the floor."'
          $relic, treasure: '"I would lose it under a fingernail. Seek it further in."'
          brother, exile, robbed: '"He asked me to step outside and look at the weather."'
          snow, bed: '"It is carried down fresh. It is not the same."'
          borrowing, borrow, lend, yours, mind if, take anything, key: '"Not my axe. I do not stoop for what is on the floor."'
          helping, help you, need anything, do for you: '"Can you kill a giant with a hall and an army? Then no."'
          coming along, come with, come with us, come along, join us, follow us, guide us: '"I have crawled as far as I mean to."'
          passing through, let us pass, let us by, no harm, peace, truce: '"Pass. Go round my foot."'
          children, child, boy, girl: '"There is none here, unless you are. I cannot tell."'
    lieutenant: {giant's steward: {like: frost giant, text: Young and only twelve feet high., blow: {name: axe, type: edge}}}
    camp:
      text: Snow has been carried in and heaped for a bed.
      features: {"snow, bed": The dent in it is as long as a boat.}
    signs:
      - {text: Frost furs the stone $there., features: {frost: There is a thumbprint in it as big as a loaf. Giants.}}
  - levels: 6-10
    words: {band: scholars, chief: <Doctor Vesk|Provost Ilm|Magistra Oude>}
    ranks: [hedge wizard, gargoyle, wight, wraith, iron sentinel]
    attitudes: [hostile, suspicious, suspicious]
    chief:
      $chief, scholar, chief:
        like: hedge wizard
        proper: true
        text: A wizard with a measuring rod, who looks at you as at a smudge on a page.
        blow: {name: crackling rod, type: magic}
        greeting: '"You are standing on my findings."'
        topics:
          yourself, $chief, chief, leader: '"$chief. I direct the survey of this $place, and you are not in the schedule."'
          $warden_names, deeper, below, monster, beast, dangerous: '"A splendid specimen. I have lost four students establishing its reach."'
          scholars, findings, camp: '"Nine volumes, so far, and we have not got to the doors."'
          the way ahead, which way, way on, directions, route, locked door, $sanctum: '"The $sanctum is the terminal chamber. We expect to reach it in six years."'
          advice, advise, suggest, what should we do, help us: '"Consult the written sources. They suggest that force is unnecessary, which my students might have liked to know."'
          $relic, treasure: '"Attested in the $sanctum. We have not got that far, and so it does not yet exist."'
          students, reach: '"They will be thanked in the preface."'
          string, pebbles, labels, rod, lamp, survey: '"Everything is measured, and then it is labelled, and then it is left exactly where it was."'
          borrowing, borrow, lend, yours, mind if, take anything, key: '"The rod and the volumes, certainly not. Anything without a label is of no scholarly interest."'
          helping, help you, need anything, do for you: '"You could stand somewhere else."'
          coming along, come with, come with us, come along, join us, follow us, guide us: '"I do not do fieldwork. I have students."'
          passing through, let us pass, let us by, no harm, peace, truce: '"Proceed. Step over the string."'
          children, child, boy, girl: '"We have catalogued no child in this room."'
    lieutenant: {senior fellow: {like: hedge wizard, text: Singed and ambitious., blow: {name: crackling rod, type: magic}}}
    camp:
      text: The floor is squared off with string, under a hovering lamp.
      lit: true
      features:
        string, squares, grid: It is pegged out by the foot. Every pebble has a label.
        pebbles, labels: {text: The labels are bigger than the pebbles., read: "PEBBLE. The next says PEBBLE (SEE ABOVE).", on: {take: Each is gummed to its place in the survey.}}
        hovering lamp: {text: It leans toward whoever is talking., traits: high}
    signs:
      - {text: A notice $there reads SURVEY IN PROGRESS., features: {notice: {text: Wizards. The ink is still moving., read: SURVEY IN PROGRESS. INTRUDERS WILL BE CATALOGUED.}}}
