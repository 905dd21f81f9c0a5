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
      "past, yourself, story, from, home, life, family, trade":
        - "\"Twelve years on the same ferry, and my father before me. Then they built a bridge.\""
        - "\"It's a lovely bridge. That's what hurts.\""
      "why, came, come, colony, want, hope, dream":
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
      "past, yourself, story, from, home, life, family, trade":
        "\"Twenty winters on the ice, fetched out of bed for births and deaths. The same basin did for both.\""
      "why, came, come, colony, want, hope, dream":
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
      "past, yourself, story, from, home, life, family, trade":
        - "\"Forty wells. Thirty-nine had water.\""
        - "\"My mother dug. Her mother dug. My brother sells hats. We do not speak.\""
      "why, came, come, colony, want, hope, dream":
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
      "past, yourself, story, from, home, life, family, trade":
        - "\"Locks. Mostly nights. The customers were generally out.\""
        - "\"I'm from a nice town. There's a picture of me up in the square.\""
      "why, came, come, colony, want, hope, dream":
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
      "past, yourself, story, from, home, life, family, trade":
        - "\"Six years at the Treetop College! It is now the College.\""
        - "\"I come of a long line of scholars. Several were found afterwards.\""
      "why, came, come, colony, want, hope, dream":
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
      "past, yourself, story, from, home, life, family, trade":
        - "\"Ninth granary, night watch. Eleven years. Six thousand and four rats.\""
        - "\"Big family. One table. Long list of names before supper.\""
      "why, came, come, colony, want, hope, dream":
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
