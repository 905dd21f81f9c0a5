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
        topics: {"$warden_id, deeper, below": '"We sent Little Wick to look. We have his shoes."', "goblins, camp": '"Forty of us. Hundreds. The others are just out."'}
    lieutenant: {goblin bully: {like: goblin chief, text: The biggest goblin in the room., blow: {name: cleaver, type: edge}}}
    camp:
      text: <A smoky fire burns under a pot, among nests of stolen washing.|Stolen washing has been trodden into nests, round a pot on a smoky fire.>
      lit: true
      features: {"pot, smoky fire, stew": Something with a tail is going round in it., "nests, washing": Half the Colony's shirts are here.}
    signs:
      - {text: Small bare footprints crowd the way $there., features: {"bare footprints, prints": "Goblins, several, and today."}}
      - {text: A rat skull on a stick stands guard $there., features: {"rat skull, stick": A goblin boundary mark. The glue is still wet.}}
    topic: goblins, $chief, camp
    fact: $chief's goblins are camped in the $lair, and they run as soon as they bleed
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
        topics: {"$warden_id, deeper, below": '"We keep to our end, and it keeps to its end. So far."', "bandits, camp": '"One bad harvest, friend. That is the whole difference between us."'}
    lieutenant: {bandit sergeant: {like: bandit, text: The one who holds the purse., blow: {name: hatchet, type: edge}}}
    camp:
      text: Hammocks are slung round a brazier, and a card game is laid out on a drum.
      lit: true
      features: {hammocks: They have been here since autumn by the smell., brazier: It is burning a chair., "cards, drum, game": There are five queens showing.}
    signs:
      - {text: A string of spoons hangs across the way $there., features: {"spoons, string": {text: "A bandit's alarm, easily ducked. Their camp must be just beyond.", traits: [fixed, hanging, noisy]}}}
      - {text: Pipe smoke drifts from somewhere $there., features: {"pipe smoke": "Cheap leaf, and more than one pipe."}}
    topic: bandits, $chief, camp
    fact: $chief's bandits are holed up in the $lair, and they would sooner be bribed than hurt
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
        topics: {"$warden_id, deeper, below": '"Best watchdog we ever had. We started half the stories ourselves, and then we met it."', "smugglers, kegs, camp": '"It is all vinegar, officer."'}
    lieutenant: {tub man: {like: bandit, text: One shoulder is lower than the other., blow: {name: cudgel, type: blunt}}}
    camp:
      text: Kegs are stacked for a table here, under a shuttered lamp.
      lit: true
      cover: the kegs
      features: {"kegs, shuttered lamp": The duty has not been paid on any of it.}
    signs:
      - {text: A sheet on a pole has been rigged up as a ghost $there., features: {"sheet, false ghost": It smells of brandy. Smugglers want you to keep away from next door.}}
      - {text: The rings of wet kegs lead away $there., features: {"rings, keg marks": Smugglers have been rolling their stock next door.}}
    topic: smugglers, $chief, camp
    fact: $chief's smugglers keep their stock in the $lair, and will let you by if you talk nicely and touch nothing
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
        topics: {"$warden_id, deeper, below": '"Nothing. There. To. Eat."', "rats, midden, camp": '"Today. The. Cellar. Tomorrow. The. Other. Cellar."'}
    lieutenant: {rat duke: {like: giant rat, text: It is as big as a pig and wears a napkin ring., blow: {name: bite, type: point}}}
    camp:
      text: A midden has been heaped into a kind of throne, and stuck with spoons.
      features: {"midden, throne, spoons": It is warm inside.}
    signs:
      - {text: A greasy run along the wall leads away $there., features: {"greasy run": Rats have been using it in two lanes.}}
      - {text: Cheese rinds have been laid out $there like tribute., features: {"cheese rinds, tribute": The rats have a king next door.}}
    topic: rats, $chief, camp
    fact: $chief holds court in the $lair, and the common rats will leave a fight for a thrown ration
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
        topics: {"$warden_id, deeper, below": '"I have had an offer for it, if I could only get it in a sack."', "snatchers, stock, camp": '"Nobody was using them."'}
    lieutenant: {snatcher's mate: {like: bandit, text: Clay to the elbows., blow: {name: spade, type: edge}}}
    camp:
      text: Long sacks are laid out by a dark lantern, each with a price on it.
      lit: true
      features: {"long sacks, price, dark lantern": Some of them are trying to sit up.}
    signs:
      - {text: "A barrow track runs off $there, with a finger lying in it.", features: {"barrow track, finger": It is still beckoning. Body snatchers are at work next door.}}
      - {text: Wooden spades are stacked $there., features: {wooden spades: They make less noise than iron. Body snatchers must be camped next door.}}
    topic: body snatchers, $chief, camp
    fact: $chief keeps walking stock in the $lair, and something heavy does more to bones than something sharp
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
        topics: {"$warden_id, deeper, below": '"A god in the egg. We sing to it through the wall, and one day it will sing back."', "cultists, camp, faith": '"We have given up salt, shoes and doubt."'}
    lieutenant: {cult deacon: {like: cultist, text: More ash than the others., blow: {name: sickle, type: edge}}}
    camp:
      text: Prayer mats face the depths, inside a ring of black candles.
      lit: true
      features: {"prayer mats": Each is worn through in two places., "black candles, ring": "Ordinary candles, dipped in soot."}
    signs:
      - {text: A row of sandals waits by the way $there., features: {"sandals, row": Their owners are next door and at prayer.}}
      - {text: An eye is drawn in ash $there., features: {"eye, ash": {text: The mark of a cult. It still smudges., traits: fixed}}}
    topic: cultists, $chief, cult, camp
    fact: $chief's cultists worship in the $lair, and they will believe any lie you care to tell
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
        topics: {"$warden_id, deeper, below": '"Not in the contract."', "orcs, contract, camp, pay": '"Eleven months owing. I keep a tally."'}
    lieutenant: {orc corporal: {like: orc, text: One stripe and very proud of it., blow: {name: mace, type: blunt}}}
    camp:
      text: Bedrolls lie in a dressed line, under a lamp and a company flag.
      lit: true
      features: {"bedrolls, line": Squared off like bricks., "company flag, lamp": "A black boar, much darned."}
    signs:
      - {text: HALT is chalked on the floor $there., features: {"chalk, halt": {text: Orc drill-hand. There is a post just beyond., read: HALT. STATE BUSINESS.}}}
      - {text: Hobnails have scratched a sentry's beat $there., features: {"scratches, hobnails, beat": Six paces and turn. Orcs are quartered next door.}}
    topic: orcs, $chief, camp
    fact: $chief's orcs hold the $lair, and they have not been paid, so coin will do more than threats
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
        topics: {"$warden_id, deeper, below": '"Quite inedible, and such bad company."', "ghouls, dinner, camp": '"We go where there has been a misfortune."'}
    lieutenant: {ghoul butler: {like: ghoul, text: It wears one white glove., blow: {name: skewer, type: point}}}
    camp:
      text: A coffin lid on trestles has been laid for dinner.
      features: {"coffin lid, trestles, dinner": "Five forks a place, and all of them used."}
    signs:
      - {text: Cracked bones are stacked by size $there., features: {"cracked bones, stack": The marrow has been got out with a spoon. Ghouls.}}
    topic: ghouls, $chief, camp
    fact: $chief's ghouls dine in the $lair, and their claws lock the limbs, but they can be bought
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
        topics: {"$warden_id, deeper, below": '"Bit it once. Never again."', "ogres, camp, food": '"We had a cow. Now we have not."'}
    lieutenant: {ogre cousin: {like: ogre, text: The family resemblance is terrible., blow: {name: tree limb, type: blunt}}}
    camp:
      text: Most of an ox turns over a fire of broken furniture.
      lit: true
      features: {"ox, fire, furniture": It still has its bell on.}
    signs:
      - {text: The way $there has been widened by something's shoulders., features: {"shoulders, grease, marks": {text: The grease marks are eight feet up. Ogres., traits: fixed}}}
    topic: ogres, $chief, camp
    fact: $chief's ogres are in the $lair, and they believe whatever they are told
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
        topics: {"$warden_id, deeper, below": '"It keeps its door and I keep mine. We have both been robbed."', "giants, hall, camp": '"My brother has it now. He has put in windows."'}
    lieutenant: {giant's steward: {like: frost giant, text: Young and only twelve feet high., blow: {name: axe, type: edge}}}
    camp:
      text: Snow has been carried in and heaped for a bed.
      features: {"snow, bed": The dent in it is as long as a boat.}
    signs:
      - {text: Frost furs the stone $there., features: {frost: There is a thumbprint in it as big as a loaf. Giants.}}
    topic: giants, $chief, camp
    fact: $chief's household is in the $lair, and nothing hurts a giant like fire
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
        topics: {"$warden_id, deeper, below": '"A splendid specimen. I have lost four students establishing its reach."', "scholars, findings, camp": '"Nine volumes, so far, and we have not got to the doors."'}
    lieutenant: {senior fellow: {like: hedge wizard, text: Singed and ambitious., blow: {name: crackling rod, type: magic}}}
    camp:
      text: The floor is squared off with string, under a hovering lamp.
      lit: true
      features: {"string, squares": Every pebble has a label., "hovering lamp": {text: It leans toward whoever is talking., traits: high}}
    signs:
      - {text: A notice $there reads SURVEY IN PROGRESS., features: {notice: {text: Wizards. The ink is still moving., read: SURVEY IN PROGRESS. INTRUDERS WILL BE CATALOGUED.}}}
    topic: scholars, $chief, survey, camp
    fact: $chief's survey has taken over the $lair, and wizards give up once their spells are spent
