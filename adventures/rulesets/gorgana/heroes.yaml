# Ready-made heroes and recruits: legal by the rules, but well rolled.
heroes:
  warrior:
    name: Maud
    class: warrior
    culture: frost
    race: human
    scores: {str: 16, dex: 13, wis: 12, int: 11, con: 15, cha: 11}
    hp: 9
    coins: 1 gp
    gear: [long sword, shield, light armor, crawling kit, healing potion]
    tags: [grizzled, resourceful]
    text: Eleven years a caravan guard, and still has all her fingers.
  barbarian:
    name: Torrec
    class: barbarian
    culture: forest
    race: orc
    scores: {str: 17, dex: 15, wis: 11, int: 9, con: 16, cha: 9}
    hp: 10
    coins: 8 gp
    gear: [great sword, light armor, crawling kit, healing potion]
    tags: [traveller, theatrical]
    text: Thrown out of three forests, and proud of each.
  cleric:
    name: Anselm
    class: cleric
    culture: desert
    race: dwarf
    scores: {str: 15, dex: 11, wis: 16, int: 12, con: 15, cha: 12}
    hp: 8
    coins: 5 gp
    gear: [mace, shield, light armor, crawling kit, healing potion]
    spells: heal
    tags: [patient, welcoming]
    text: Kept a well-shrine until the well moved.
  thief:
    name: Sable
    class: thief
    culture: sea
    race: halfling
    scores: {str: 12, dex: 18, wis: 14, int: 13, con: 15, cha: 12}
    hp: 8
    coins: 12 gp
    gear: [short sword, dagger, light armor, crawling kit, healing potion]
    tags: [careful, talkative]
    text: Has left every port by a different window.
  magic user:
    name: Ysolde
    class: magic user
    culture: forest
    race: human
    scores: {str: 11, dex: 16, wis: 13, int: 18, con: 15, cha: 11}
    hp: 7
    coins: 12 gp
    gear: [short sword, dagger, light armor, crawling kit, healing potion]
    spells: [acid spray, acid spray]
    tags: [curious, cautious]
    text: Expelled for reading ahead.

# A ready-made hero sets out with the first of these, skipping a second caster of the hero's own class.
recruits:
  - name: Bram
    class: warrior
    culture: sea
    race: human
    scores: {str: 15, dex: 12, wis: 11, int: 11, con: 13, cha: 10}
    hp: 8
    gear: [spear, light armor]
    tags: [brave, talkative]
    text: A ferryman with no ferry. He carries the torch as if it might bite.
    voice:
      join: "\"I can row, lift and stand in the way of things.\""
      fight: ["\"Here we go, then.\"", "\"Behind me. Or beside. Beside is fine.\""]
      victory: ["\"Is that all of them? Say that's all of them.\"", "\"I've had worse passengers.\""]
      hurt: "\"That's my good shirt.\""
      dark: "\"I liked it better with the torch.\""
      treasure: "\"That's a few planks of my next ferry, that is.\""
      grief: "\"I should have been nearer.\""
      talk: ["\"My mother thinks I'm in wool.\"", "\"If it looks like a way through, I'd search it twice.\""]
      advice:
        - "\"If one spot looks odd, search that very spot. It's how you find a leak.\""
        - "\"Get them next to a drop, or water, and shove. I've seen it done by accident.\""
        - "\"We can always run. I'm not saying now. I'm saying always.\""
      shrug:
        - "\"Couldn't tell you. It never came up on the river.\""
        - "\"You've got me there. I could guess, but I'd go on a bit.\""
    topics:
      "your past, yourself, story, you from, your home, life, family, trade":
        - "\"Twelve years on the same ferry, and my father before me. Then they built a bridge. It's a lovely bridge. That's what hurts.\""
      "why, came, you come, colony, want, hope, dream":
        - "\"I walked away from that bridge until the road stopped.\""
        - "\"I want a boat. Nothing grand. Green, with a dry end.\""
      "scared, afraid, fear, nervous, ready":
        - "\"Oh, terrified. It doesn't seem to stop the legs.\""
        - "\"Ready as I get. If I go quiet, worry.\""
      "pay, fee, share, money, gold, wages":
        - "\"It beats a copper a head and sheep half price.\""
        - "\"I count it in planks. I'm up to about a seat.\""
      "companions, others, party, leader":
        - "\"Good crew. Nobody's stood up in the middle yet.\""
        - "\"You steer, I'll pull. I never liked the steering.\""
      "ferry, ferryman, boat, river, rowing, passengers, planks":
        - "\"Flat, black, and took six sheep or a bishop. She's a hen house now.\""
        - "\"I could tell you about the river all day. It's mostly the same bit.\""
      "mother, mum, wool":
        - "\"She thinks I'm in wool. I send her a bit now and then, to keep it up.\""
        - "\"She'd only come and fetch me. She would, too.\""
      "father, dad":
        - "\"Forty years on the ferry and never learned to swim. He said it showed a lack of faith.\""
      "bridge":
        - "\"I'm the wrong man to ask about bridges. One had my living off me.\""
      "shirt":
        - "\"It was my good one. It's still my best, which tells you about the other.\""
      "swim, swimming":
        - "\"I've always tried to be on top of it, myself.\""
      "holding, feeling, coping, how are you, right, alright, okay, tired, hurt":
        - "\"Still afloat. I'll shout if that changes.\""
        - "\"I've had better crossings. I've had worse, mind. There was a bull.\""
      "thanks, thank, done, fought, struck, proud, brave, bravo":
        - "\"Go on. I only stood in the way.\""
        - "\"That's kind. I'd put it in a letter home, if I weren't in wool.\""
      "chin, cheer, worry, courage, sorry, fault":
        - "\"Thanks. I'll be all right once we're moving.\""
        - "\"You're right. Bail first, cry after.\""
      "choose, choice, decide, prefer, vote":
        - "\"Whichever I could tell my mother about. But you steer.\""
  - name: Ilse
    class: cleric
    culture: frost
    race: human
    scores: {str: 12, dex: 11, wis: 15, int: 15, con: 12, cha: 11}
    hp: 7
    gear: [mace, shield, light armor]
    spells: heal
    tags: [solemn, courageous]
    text: A midwife and layer-out, who has seen people through both doors.
    voice:
      join: "\"Try to fall where I can reach you.\""
      fight: ["\"Must we?\"", "\"Stay where I can see you bleed.\""]
      victory: ["\"Count your fingers, all of you.\"", "\"Well. That's done.\""]
      hurt: "\"It's not deep. I'd know.\""
      dark: "\"Nobody move until somebody finds the flint.\""
      treasure: "\"Somebody loved that once.\""
      grief: "\"Close the eyes first. Then we go on.\""
      talk: ["\"Listen at doors. It's rude, and it works.\"", "\"Most things down here would rather talk than die.\""]
      advice:
        - "\"If someone drops, stabilize them at once. You can be upset afterwards.\""
        - "\"Talk first. You can hit a thing after talking to it. The other way round is harder.\""
        - "\"Barricade the door, eat, and sleep eight hours. It cures most of what I see.\""
      shrug:
        - "\"I don't know, and I don't guess. People remember what you guessed.\""
        - "\"That's outside my work.\""
    topics:
      "your past, yourself, story, you from, your home, life, family, trade":
        "\"Twenty winters on the ice, fetched out of bed for births and deaths. The same basin did for both.\""
      "why, came, you come, colony, want, hope, dream":
        - "\"I laid out someone I had delivered. It seemed time to move.\""
        - "\"I'd like to bring home as many as I set out with.\""
      "scared, afraid, fear, nervous, ready":
        - "\"Yes. I wash my hands and go in anyway.\""
        - "\"I've told a chief's wife it was triplets. This is only a hole.\""
      "pay, fee, share, money, gold, wages":
        - "\"I used to be paid in herring. This keeps better.\""
        - "\"Put some by. Raising the dead is dear, and they don't give credit.\""
      "companions, others, party, leader":
        - "\"Thin, reckless, and not one of you in a proper vest.\""
        - "\"I've measured you all by eye. Habit. Don't let me need it.\""
      "midwife, births, babies, baby, delivered, triplets":
        - "\"Four hundred and six, and I dropped none.\""
        - "\"They all come out furious. I've never thought they were wrong.\""
      "layer-out, laying, death, deaths, funeral, burial, basin":
        - "\"Wash them, straighten them, say the name. It's little enough, and it matters.\""
      "ice, winters, herring":
        - "\"Dark half the year, and herring all of it. I miss it more than it deserves.\""
      "god, gods, faith, believe, religion":
        - "\"I ask, and sometimes a wound closes. We don't chat.\""
      "vest":
        - "\"Wool, next the skin. I've laid out a great many people who knew better.\""
      "holding, feeling, coping, how are you, right, alright, okay, tired, hurt":
        - "\"I'm upright and talking. I look for no more in anyone.\""
        - "\"I'll tell you when to worry. I'll be very clear.\""
      "thanks, thank, done, fought, struck, proud, brave, bravo":
        - "\"It's the work. But thank you.\""
        - "\"Hm. It's not often they're in a state to say so.\""
      "chin, cheer, worry, courage, sorry, fault":
        - "\"That's usually my line. Go on, though.\""
        - "\"I know. I'll be upset afterwards, when there's time.\""
      "choose, choice, decide, prefer, vote":
        - "\"Whichever leaves the most alive by spring. You'll have to judge which that is.\""
  - name: Odo
    class: barbarian
    culture: desert
    race: dwarf
    scores: {str: 16, dex: 11, wis: 11, int: 11, con: 14, cha: 8}
    hp: 8
    gear: [war axe, light armor]
    tags: [tough, curious]
    text: A well-digger who takes rock personally.
    voice:
      join: "\"Down is down. I know down.\""
      fight: "\"Good.\""
      victory: "\"Hm. Soft.\""
      hurt: "\"Now I am annoyed.\""
      dark: "\"Like home.\""
      treasure: "\"Heavy. I like it.\""
      grief: "\"I will dig it deep.\""
      talk: "\"Bad masonry, this.\""
      advice:
        - "\"Tall thing. Heavy thing. Push it over on them.\""
        - "\"Wall looks wrong? Search there. Not the room. There.\""
        - "\"Pole first. Then foot. Floors lie.\""
      shrug:
        - "\"Do not know. Did not dig it.\""
        - "\"Hm. No. Ask me a rock.\""
    topics:
      "your past, yourself, story, you from, your home, life, family, trade":
        - "\"Forty wells. Thirty-nine had water.\""
        - "\"My mother dug. Her mother dug. My brother sells hats. We do not speak.\""
      "why, came, you come, colony, want, hope, dream":
        - "\"The fortieth well. Granite. It laughed. I came to find its family.\""
        - "\"I want to see the bottom. Of all of it.\""
      "scared, afraid, fear, nervous, ready":
        - "\"No.\""
        - "\"Once. Of sand. Rock at least tells you first.\""
      "pay, fee, share, money, gold, wages":
        - "\"Paid to go down a hole. And it is dug already. Hm.\""
        - "\"Gold is a rock that gave up. I will take it.\""
      "companions, others, party, leader":
        - "\"Loud. Too much sky in them. But they hold.\""
        - "\"You hold the rope, I go down. That is a friend.\""
      "wells, digging, digger, well-digger, fortieth, granite":
        - "\"Thirty-nine, water. One, granite. I think about the one.\""
        - "\"Dig until wet. Then stop. People make it hard.\""
      "rock, rocks, masonry":
        - "\"Rock is honest. Rude, but honest. Masonry is rock that was talked into it.\""
      "mother":
        - "\"Ninety feet, with a cold. I am not half of her.\""
      "brother, hats":
        - "\"Hats. For keeping off sky. He could just go down.\""
      "sand, desert":
        - "\"Dig it out. It comes back. No respect.\""
      "holding, feeling, coping, how are you, right, alright, okay, tired, hurt":
        - "\"Standing. Ask when I am not.\""
        - "\"Roof over me. Good enough.\""
      "thanks, thank, done, fought, struck, proud, brave, bravo":
        - "\"Yes.\""
        - "\"Hm. Say it again later. I liked it.\""
      "chin, cheer, worry, courage, sorry, fault":
        - "\"Not sad. This is the face.\""
        - "\"Hm. Dry well. Dig the next.\""
      "choose, choice, decide, prefer, vote":
        - "\"You pick. I dig.\""
  - name: Nettle
    class: thief
    culture: night
    race: elf
    scores: {str: 10, dex: 17, wis: 13, int: 12, con: 11, cha: 12}
    hp: 6
    gear: [short sword, sling, bullets, light armor]
    tags: [quiet, shady]
    text: Says she is a locksmith, and in a sense she is.
    voice:
      join: "\"You never met me.\""
      fight: "\"We could have gone round.\""
      victory: "\"Pockets, anyone?\""
      hurt: "\"That's going on the bill.\""
      dark: "\"Oh, that's better.\""
      treasure: "\"I saw it first. I'm only saying.\""
      grief: "\"I never learned their last name.\""
      talk: "\"Put the torch out before you creep up on someone.\""
      advice:
        - "\"Scout ahead first. I like to know who's home.\""
        - "\"If it's asleep, knock it out and tie it up. So I've heard.\""
        - "\"Light out, sneak in, lift it, leave. Nobody has to meet anybody.\""
      shrug:
        - "\"No idea. And that's the true no idea.\""
        - "\"Wouldn't know. I was somewhere else at the time.\""
    topics:
      "your past, yourself, story, you from, your home, life, family, trade":
        - "\"Locks. Mostly nights. The customers were generally out.\""
        - "\"I'm from a nice town. There's a picture of me up in the square.\""
      "why, came, you come, colony, want, hope, dream":
        - "\"For my health. A magistrate thought the town was bad for my neck.\""
        - "\"One door of my own. I'd like to try using a key.\""
      "scared, afraid, fear, nervous, ready":
        - "\"I know where the way out is. I always know where the way out is.\""
        - "\"Only of dogs. And gravel.\""
      "pay, fee, share, money, gold, wages":
        - "\"The fee covers walking. Anything else, we'll discuss.\""
        - "\"Your purse is all there. I checked.\""
      "companions, others, party, leader":
        - "\"You all breathe very loudly.\""
        - "\"I've worked with worse. I haven't taken a thing off any of you. Think about that.\""
      "locksmith, locks, customers, thief, burglar":
        - "\"Locksmith. I just don't wait to be sent for.\""
        - "\"A lock's only a way of asking who you are. I'm good at being somebody.\""
      "magistrate, town, picture, wanted, neck":
        - "\"It's not a good likeness. I paid the artist to see to that.\""
      "dogs, gravel":
        - "\"You can't bribe gravel. You can a dog, but it tells everyone.\""
      "bill":
        - "\"It's coming along. You'll want to be sitting down.\""
      "holding, feeling, coping, how are you, right, alright, okay, tired, hurt":
        - "\"Nothing I'd admit to.\""
        - "\"Still here. You'd not have heard me go, mind.\""
      "thanks, thank, done, fought, struck, proud, brave, bravo":
        - "\"Keep it down. I've a reputation for not being there.\""
        - "\"It wasn't me. But thanks.\""
      "chin, cheer, worry, courage, sorry, fault":
        - "\"I'm fine. Don't be kind, I never know where to put it.\""
        - "\"I've got out of worse. Usually by a window.\""
      "choose, choice, decide, prefer, vote":
        - "\"Whichever has a back door. It's your name on it.\""
  - name: Pell
    class: magic user
    culture: forest
    race: gnome
    scores: {str: 8, dex: 14, wis: 12, int: 16, con: 11, cha: 13}
    hp: 6
    gear: [dagger, sling, bullets, light armor]
    spells: [acid spray, light]
    tags: [scatterbrained, theatrical]
    text: Has eyebrows again, for now.
    voice:
      join: "\"I have read a great deal about this.\""
      fight: "\"Stand well back! No, further!\""
      victory: "\"Just as I calculated.\""
      hurt: "\"That was not in the book.\""
      dark: "\"I'm sure I had a spell for this.\""
      treasure: "\"Late period. Probably cursed.\""
      grief: "\"I shall write it down properly. All of it.\""
      talk: "\"If you don't know a creature, stop and recall what you've heard of it.\""
      advice:
        - "\"Recall what you know of the beast before it bites! I have tried the other order.\""
        - "\"If there is a fire, shove them into it! I can vouch for the effect.\""
        - "\"A spell, once cast, is gone until we rest. Save mine for something with an audience.\""
      shrug:
        - "\"Ah! Yes! No. I was thinking of something else.\""
        - "\"That will have been in the second volume. I only had the first.\""
    topics:
      "your past, yourself, story, you from, your home, life, family, trade":
        - "\"Six years at the Treetop College! It is now the College.\""
        - "\"I come of a long line of scholars. Several were found afterwards.\""
      "why, came, you come, colony, want, hope, dream":
        - "\"I was urged to travel. There was a petition.\""
        - "\"I shall write the great book on all this! I have the title somewhere.\""
      "scared, afraid, fear, nervous, ready":
        - "\"Afraid? I? The knees are a separate matter.\""
        - "\"Entirely ready! For what, did you say?\""
      "pay, fee, share, money, gold, wages":
        - "\"An honorarium, please. It goes to the College, toward the roof.\""
        - "\"I put it somewhere very safe. Do say if you see it.\""
      "companions, others, party, leader":
        - "\"A splendid cast! You are all in my book, some of you by name.\""
        - "\"Dear people. They stand so far off when I work.\""
      "eyebrows":
        - "\"The fourth pair! I think they come back more surprised each time.\""
      "college, treetop, roof, petition, scholars":
        - "\"It was a very small fire, in a very dry year.\""
        - "\"Two hundred signatures! I had no idea I was so widely known.\""
      "book, writing, volume, title":
        - "\"Nine volumes! I have done the dedication, and most of the index.\""
      "magic, acid, wizard, experiment":
        - "\"It is perfectly safe, from behind. From well behind.\""
      "knees":
        - "\"They applaud. I have learned to take it as a compliment.\""
      "holding, feeling, coping, how are you, right, alright, okay, tired, hurt":
        - "\"Bearing up magnificently! Is any of me alight?\""
        - "\"I suffer, but I am taking notes.\""
      "thanks, thank, done, fought, struck, proud, brave, bravo":
        - "\"Too kind! Could you say it again, slower? I want it for the preface.\""
        - "\"It was nothing! It was very nearly something else.\""
      "chin, cheer, worry, courage, sorry, fault":
        - "\"You are right! It is only the second act.\""
        - "\"Dear heart. I shall rally directly.\""
      "choose, choice, decide, prefer, vote":
        - "\"Whichever makes the better chapter! No, you say. I chose at the College.\""
  - name: Hesk
    class: warrior
    culture: stone
    race: orc
    scores: {str: 14, dex: 15, wis: 11, int: 10, con: 14, cha: 9}
    hp: 7
    gear: [longbow, arrows, short sword, light armor]
    tags: [precise, loyal]
    text: Shot rats in the deep granaries, and misses the quiet.
    voice:
      join: "\"Point. I'll hit it.\""
      fight: "\"Heads down.\""
      victory: "\"I want those arrows back.\""
      hurt: "\"Too close.\""
      dark: "\"I can see. Hold my belt.\""
      treasure: "\"Even shares.\""
      grief: "\"We say the name at every meal now. That's the custom.\""
      talk: "\"Old work, these walls. They'll outlast us.\""
      advice:
        - "\"Wait out of sight. Let them come in. We shoot first.\""
        - "\"Drop the leader. The rest break sooner.\""
        - "\"Trip one. Down, it's easier to hit.\""
      shrug:
        - "\"Don't know. Won't guess.\""
        - "\"Out of my range.\""
    topics:
      "your past, yourself, story, you from, your home, life, family, trade":
        - "\"Ninth granary, night watch. Eleven years. Six thousand and four rats.\""
        - "\"Big family. One table. Long list of names before supper.\""
      "why, came, you come, colony, want, hope, dream":
        - "\"Ran out of rats.\""
        - "\"A dry room, a thick door, nobody talking. That's all I want.\""
      "scared, afraid, fear, nervous, ready":
        - "\"Before, and after. Not during.\""
        - "\"String's dry. Arrows counted. Ready.\""
      "pay, fee, share, money, gold, wages":
        - "\"You said a price. You paid it. I stay.\""
        - "\"Used to be by the tail. This is less to carry.\""
      "companions, others, party, leader":
        - "\"Noisy. Mine, though.\""
        - "\"They walk in front of my shot. I wait. That's fondness.\""
      "rats, rat, granary, granaries":
        - "\"They come along the wall. Always the wall. You wait.\""
        - "\"Six thousand and four. The four were one night off.\""
      "bow, longbow, arrows, shooting, aim":
        - "\"Breathe out. Let go. Go and fetch it.\""
      "quiet, noise":
        - "\"Grain settling, a mile down. Nothing else. Best sound there is.\""
      "custom, names, supper":
        - "\"We say our dead before we eat. Soup's always cold. Nobody minds.\""
      "holding, feeling, coping, how are you, right, alright, okay, tired, hurt":
        - "\"Can still draw. That'll do.\""
        - "\"Here. Watching.\""
      "thanks, thank, done, fought, struck, proud, brave, bravo":
        - "\"It's what I'm for.\""
        - "\"Noted. Thanks.\""
      "chin, cheer, worry, courage, sorry, fault":
        - "\"I know. Next arrow.\""
        - "\"Kind. Walk on.\""
      "choose, choice, decide, prefer, vote":
        - "\"You choose. I'll stand by it.\""
