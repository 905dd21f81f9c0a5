# Ready-made heroes and recruits: legal by the rules, but well rolled.
heroes:
  warrior:
    name: Maud
    class: warrior
    culture: frost
    race: human
    scores: {str: 16, dex: 15, wis: 12, int: 11, con: 15, cha: 11}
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
    scores: {str: 17, dex: 14, wis: 11, int: 9, con: 16, cha: 9}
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
    coins: 11 gp
    gear: [sling, bullets, short sword, light armor, crawling kit, healing potion]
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
      fight:
        - "\"Here we go, then.\""
        - "\"Behind me. Or beside. Beside is fine.\""
        - "\"Oh, it's getting choppy.\""
        - "\"I don't suppose this could wait till morning?\""
        - "\"Pointy end out, Bram. You know this.\""
        - "\"If my mother asks, it was a sheep.\""
        - "\"All aboard, whether we like it or not.\""
        - "\"I'll keep talking, if it's all the same. It helps.\""
      victory:
        - "\"Is that all of them? Say that's all of them.\""
        - "\"I've had worse passengers.\""
        - "\"And that's the far bank. Mind the step.\""
        - "\"Did we win? I had my eyes shut for some of it.\""
        - "\"I'll just stand here and wobble a minute.\""
        - "\"Funny, you get the same blisters as rowing.\""
        - "\"Dad did that to a swan once. Took him longer.\""
        - "\"I nearly asked for the fare, after.\""
      hurt:
        - "\"That's my good shirt.\""
        - "\"I'm taking on a bit of water here.\""
        - "\"Ow. Sorry. Carry on. Ow, though.\""
        - "\"Is that mine? That's a lot of it to be mine.\""
        - "\"You don't get this in wool.\""
        - "\"If I'm listing to the left, it's not on purpose.\""
      dark:
        - "\"I liked it better with the torch.\""
        - "\"In fog we'd ring a bell. I could hum?\""
        - "\"Whoever's hand this is, thanks very much.\""
        - "\"Well, now I'm steering by shins.\""
      treasure:
        - "\"That's a few planks of my next ferry, that is.\""
        - "\"How many crossings is that? No, don't tell me.\""
        - "\"All I ever found under the seats was a pear.\""
        - "\"I might run to a second coat of green.\""
        - "\"Stow it low and in the middle, that's my advice.\""
        - "\"Mum'll think wool's had a wonderful year.\""
      grief:
        - "\"I should have been nearer.\""
        - "\"I never lost one, you know. Not in twelve years.\""
        - "\"Somebody find a copper. There'll be a ferryman.\""
      talk:
        - "\"My mother thinks I'm in wool.\""
        - "\"If it looks like a way through, I'd search it twice.\""
        - "\"I had a goose who crossed every day. Never got off. I think she just liked the talk.\""
        - "\"I keep wanting to ask what the weather's doing. It'll be doing it without us.\""
        - "\"She was going to be the Kingfisher, the new boat. Now I'm leaning towards Doreen.\""
        - "\"People tell a ferryman everything. I'd have liked to hear more, but I was usually talking.\""
      order:
        - "\"Right you are, skipper.\""
        - "\"Aye aye, as they say.\""
        - "\"Coming about!\""
        - "\"Me? Oh. Yes, me.\""
        - "\"You call it, I'll row.\""
        - "\"Legs permitting.\""
        - "\"Just casting off now.\""
        - "\"I'll give it a go.\""
      gutter:
        - "\"Not to go on, but that's our last light going.\""
        - "\"Come on, little light. Just as far as the bank.\""
        - "\"It gets this dim, I'd be tying up for the night.\""
      flight:
        - "\"I'd no idea I was so quick on land.\""
        - "\"No shame in turning back. We did it for ducks.\""
        - "\"Everyone ashore? I'll count when I've breath.\""
        - "\"I said excuse me. Who says excuse me?\""
      saved:
        - "\"I got halfway over. He rows very badly.\""
        - "\"Five more minutes, Mum. Oh. It's you lot.\""
        - "\"Thanks for fishing me out. I mean that.\""
      advice:
        - "\"If one spot looks odd, search that very spot. It's how you find a leak.\""
        - "\"Get them next to a drop, or water, and shove. I've seen it done by accident.\""
        - "\"We can always run. I'm not saying now. I'm saying always.\""
        - "\"If there's more of them than us, say 'hold the door'. Two at a time, like a gangplank.\""
        - "\"They go for whoever's holding the light. I'm not complaining, I'd just like it known.\""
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
      "chin, cheer, worry, courage, grip, sorry, fault":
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
      fight:
        - "\"Must we?\""
        - "\"Stay where I can see you bleed.\""
        - "\"Sleeves up.\""
        - "\"I have only so much clean linen. Bear it in mind.\""
        - "\"It's coming now, ready or not. They always do.\""
        - "\"Anyone who means to faint, do it early.\""
        - "\"Deep breaths, and push when I say.\""
        - "\"More sewing for me, then.\""
      victory:
        - "\"Count your fingers, all of you.\""
        - "\"Well. That's done.\""
        - "\"Line up. Worst first, not loudest.\""
        - "\"I've known teething give more trouble.\""
        - "\"Don't pick at that. I saw you.\""
        - "\"Now we wash. With soap, those who've met it.\""
        - "\"A moment's quiet, please. Then you may crow.\""
        - "\"Quick, as labours go.\""
      hurt:
        - "\"It's not deep. I'd know.\""
        - "\"That will want six stitches. Small ones.\""
        - "\"So this is what I've been calling a twinge.\""
        - "\"I make a very bad patient. Be warned.\""
        - "\"Through the vest, too.\""
        - "\"If I go grey, put my feet up and don't wail.\""
      dark:
        - "\"Nobody move until somebody finds the flint.\""
        - "\"Hush. You all did nine months of this.\""
        - "\"Where I'm from, we'd call this noon.\""
        - "\"I can bandage by feel. I'd rather not.\""
      treasure:
        - "\"Somebody loved that once.\""
        - "\"Wipe it first. You don't know who it's been on.\""
        - "\"No pockets in a shroud. I've sewn enough to know.\""
        - "\"That would see a village through to the thaw.\""
        - "\"Very nice. It won't bring a fever down.\""
        - "\"Socks for everyone, before any of it goes on drink.\""
      grief:
        - "\"Close the eyes first. Then we go on.\""
        - "\"Give me room. I know how to do this part.\""
        - "\"Somebody sat up all night to get that one born.\""
      talk:
        - "\"Listen at doors. It's rude, and it works.\""
        - "\"Most things down here would rather talk than die.\""
        - "\"You're a poor colour. When did you last eat something that had been a leaf?\""
        - "\"It's the fathers who faint. I used to sit them on the floor beforehand, to save the crockery.\""
        - "\"Eleven girls on the ice are named for me. And one boy, through a misunderstanding.\""
        - "\"I still wake at three and put my boots on. Somebody, somewhere, has started.\""
      order:
        - "\"Very well.\""
        - "\"I heard. Don't fuss.\""
        - "\"I'll see to it.\""
        - "\"Against my advice, but yes.\""
        - "\"Let me through, then.\""
        - "\"No need to shout, child.\""
        - "\"As it's urgent.\""
        - "\"Always me they fetch.\""
      gutter:
        - "\"That light is sinking. I know the look.\""
        - "\"Our last light. See to your laces while you can.\""
        - "\"I've sat up with stronger glimmers than that.\""
      flight:
        - "\"The first sensible thing we've done today.\""
        - "\"Heads between knees. Nobody speak yet.\""
        - "\"Pride heals by itself. Show me the rest.\""
        - "\"I last ran like that for twins.\""
      saved:
        - "\"Uncross my arms. I'm not finished.\""
        - "\"Who tied this? No, it held. Thank you.\""
        - "\"So that's the other door. It's draughty.\""
      advice:
        - "\"If someone drops, stabilize them at once. You can be upset afterwards.\""
        - "\"Talk first. You can hit a thing after talking to it. The other way round is harder.\""
        - "\"Barricade the door, eat, and sleep eight hours. It cures most of what I see.\""
        - "\"Send the badly hurt to the rear. They'll tell you they're fine. I've buried a lot of fine.\""
        - "\"Don't sleep next door to enemies. That's how I meet people who went in the night.\""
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
      "chin, cheer, worry, courage, grip, sorry, fault":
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
      fight:
        - "\"Good.\""
        - "\"Ah. Work.\""
        - "\"Something in the way. Not for long.\""
        - "\"Spit on hands. Begin.\""
        - "\"Everything has a crack. I will look.\""
        - "\"Give me elbow room.\""
        - "\"I pretend it is granite.\""
        - "\"Talk is over? Finally.\""
      victory:
        - "\"Hm. Soft.\""
        - "\"Rubble.\""
        - "\"Clay fights longer.\""
        - "\"Done. Who has the lunch?\""
        - "\"Mother would be faster. Still.\""
        - "\"I dig, I do not tidy.\""
        - "\"Arm was just getting warm.\""
        - "\"Hit until it stops. Old method.\""
      hurt:
        - "\"Now I am annoyed.\""
        - "\"Chipped. Not split.\""
        - "\"Hm. Struck a spring.\""
        - "\"A well fell on me once. It was politer.\""
        - "\"Need shoring up. Soon.\""
        - "\"That one I will remember.\""
      dark:
        - "\"Like home.\""
        - "\"Same hole. Less looking.\""
        - "\"Hand on wall. Wall knows the way.\""
        - "\"Now you hear the rock. Smug, yes?\""
      treasure:
        - "\"Heavy. I like it.\""
        - "\"See? Good things are down.\""
        - "\"Forty wells, I found one spoon. Now this.\""
        - "\"Cannot drink it. Take it anyway.\""
        - "\"Buys a shovel. The good shovel.\""
        - "\"My brother has nothing like it. Ha.\""
      grief:
        - "\"I will dig it deep.\""
        - "\"The rope is light now. I do not like it.\""
        - "\"Dust in my eye. Leave it there.\""
      talk:
        - "\"Bad masonry, this.\""
        - "\"Saw the sea once. All that water. Nobody earned it.\""
        - "\"I keep a pebble in my boot. It knows what it did.\""
        - "\"Man came with a forked stick. Said, dig here. I dug there. He was right. Still angry.\""
        - "\"Tried a tower once. A well, inside out. Pointless.\""
        - "\"We are talking? Hm. It is going well.\""
      order:
        - "\"Hm. Yes.\""
        - "\"Odo does it.\""
        - "\"Easier than digging.\""
        - "\"Short words. Good boss.\""
        - "\"Solid.\""
        - "\"You say, I heave.\""
        - "\"Boots are going.\""
        - "\"Like a dropped bucket.\""
      gutter:
        - "\"Light is running dry.\""
        - "\"Last light. Look at things now.\""
        - "\"Small glow. Then no glow. I only say.\""
      flight:
        - "\"Short legs. Long way. Do not ask again.\""
        - "\"Roof comes down, you leave. Same thing.\""
        - "\"That was not running. That was a fast no.\""
        - "\"Now I have two granites.\""
      saved:
        - "\"Not the bottom. Only a ledge.\""
        - "\"Who hauled? I owe you a well.\""
        - "\"Was inspecting floor. It is bad.\""
      advice:
        - "\"Tall thing. Heavy thing. Push it over on them.\""
        - "\"Wall looks wrong? Search there. Not the room. There.\""
        - "\"Pole first. Then foot. Floors lie.\""
        - "\"Big swing coming at you? Say 'brace'. Be the pit prop.\""
        - "\"It is about to do something? Trip it. Shove it. Now it is not.\""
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
      "chin, cheer, worry, courage, grip, sorry, fault":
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
      fight:
        - "\"We could have gone round.\""
        - "\"I was told there'd be nobody in.\""
        - "\"Ugh. Face to face.\""
        - "\"You be obvious. I'll be round the back.\""
        - "\"This is what comes of using the front way.\""
        - "\"For the record, I'm a passer-by.\""
        - "\"Well, there goes the quiet little job.\""
        - "\"Violence is extra. You did read the terms?\""
      victory:
        - "\"Pockets, anyone?\""
        - "\"It was like that when we got here.\""
        - "\"Let's get our story straight.\""
        - "\"Terrible accident. I saw nothing.\""
        - "\"And now one strolls away. Strolls.\""
        - "\"Messy. I usually leave a place tidier.\""
        - "\"Nobody sign anything.\""
        - "\"I'd have got ten years for that at home.\""
      hurt:
        - "\"That's going on the bill.\""
        - "\"Lovely. A distinguishing mark.\""
        - "\"I'm leaving evidence all over the floor.\""
        - "\"Not the fingers. I need those for work.\""
        - "\"So that's being noticed. I don't care for it.\""
        - "\"The magistrate offered better than this.\""
      dark:
        - "\"Oh, that's better.\""
        - "\"Ah. Office hours.\""
        - "\"If you feel a tug at your purse, it's a draught.\""
        - "\"This is how I look my best.\""
      treasure:
        - "\"I saw it first. I'm only saying.\""
        - "\"Poor thing, left out where anyone could find it.\""
        - "\"I know a man who won't ask.\""
        - "\"Shall I carry that? You look tired.\""
        - "\"Is it still fun if it's legal?\""
        - "\"Count it now, before I've been near it.\""
      grief:
        - "\"I never learned their last name.\""
        - "\"This is why I work alone.\""
        - "\"Leave the pockets. I said leave them.\""
      talk:
        - "\"Put the torch out before you creep up on someone.\""
        - "\"Nettle's not my real name. It's a good one, though. The owner hardly used it.\""
        - "\"I had an honest job once. Nine days. It took that long to find the safe.\""
        - "\"You keep touching the place your money is. It's sweet. It's like being waved at.\""
        - "\"People spend a fortune on the lock and tuppence on the hinges. I don't correct them.\""
        - "\"I was at a duke's wedding, you know. Upstairs, mostly.\""
      order:
        - "\"If anyone asks, I refused.\""
        - "\"It'll cost you.\""
        - "\"Consider it arranged.\""
        - "\"Look away a moment.\""
        - "\"Announce it, why don't you.\""
        - "\"I may know a way.\""
        - "\"Just this once.\""
        - "\"Your idea, remember.\""
      gutter:
        - "\"Last light's going. I didn't touch it.\""
        - "\"You'll all be keeping my hours shortly.\""
        - "\"Should've pinched more candles.\""
      flight:
        - "\"At last, something I'm trained for.\""
        - "\"Not bad, for a first getaway. Less screaming.\""
        - "\"Never look back. It shows them your face.\""
        - "\"We've been here all evening. Agreed?\""
      saved:
        - "\"Couldn't hold me. Cheap lock.\""
        - "\"Whatever I confessed just then, I was raving.\""
        - "\"Oh no. I owe somebody.\""
      advice:
        - "\"Scout ahead first. I like to know who's home.\""
        - "\"If it's asleep, knock it out and tie it up. So I've heard.\""
        - "\"Light out, sneak in, lift it, leave. Nobody has to meet anybody.\""
        - "\"Keep a fight short. A long, loud one brings the neighbours, and they never bring cake.\""
        - "\"Whoever holds the light gets gone for. You'll notice my hands are always full.\""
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
      "chin, cheer, worry, courage, grip, sorry, fault":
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
      fight:
        - "\"Stand well back! No, further!\""
        - "\"Places, everyone! Places!\""
        - "\"Aha! A practical!\""
        - "\"Wait, wait, I had a remark prepared!\""
        - "\"Tremble! Not us, I didn't mean us.\""
        - "\"Now, which sleeve did I put the danger in?\""
        - "\"Behold Pell, very nearly a graduate!\""
        - "\"Cover your eyebrows, my dears!\""
      victory:
        - "\"Just as I calculated.\""
        - "\"No applause, please! Well, a little.\""
        - "\"And the building still standing! A first!\""
        - "\"In the book I shall be taller for this bit.\""
        - "\"Is it over? I was building to something!\""
        - "\"Did anyone see what I did? I should love to know.\""
        - "\"Let the examiners call THAT unsatisfactory!\""
        - "\"I should like to thank, first, my aunt.\""
      hurt:
        - "\"That was not in the book.\""
        - "\"I am slain! No. But it was a near thing!\""
        - "\"Ink! Please let it be the ink.\""
        - "\"Have I no understudy?\""
        - "\"Everyone is a critic!\""
        - "\"How instructive! I should like to stop learning.\""
      dark:
        - "\"I'm sure I had a spell for this.\""
        - "\"Who lowered the curtain? I hadn't finished!\""
        - "\"For once, I assure you, that was not me.\""
        - "\"I have found a wall! With my nose!\""
      treasure:
        - "\"Late period. Probably cursed.\""
        - "\"It belongs in a museum! A stone one, ideally.\""
        - "\"Eureka! Or did one of you say it first?\""
        - "\"Slates! Rafters! The Dean may speak to me again!\""
        - "\"I shall call it the Pell Hoard. Provisionally.\""
        - "\"Nobody lick it! I have made that mistake.\""
      grief:
        - "\"I shall write it down properly. All of it.\""
        - "\"I had a speech. I find I don't want it.\""
        - "\"Oh, my dear. That was not your exit.\""
      talk:
        - "\"If you don't know a creature, stop and recall what you've heard of it.\""
        - "\"I have tied a knot in my sleeve to remind me of something. I do hope it wasn't an antidote.\""
        - "\"My tutor said I should go far! He was on the lawn at the time, and I did.\""
        - "\"Do you smell scorching? No? How odd. I feel quite undressed.\""
        - "\"I once played the Second Turnip in a harvest masque. People wept! It was the smoke.\""
        - "\"As I was saying! Was I? It may have been to someone else, on Tuesday.\""
      order:
        - "\"My cue!\""
        - "\"With a flourish!\""
        - "\"Precisely my own hypothesis!\""
        - "\"At once! Which way?\""
        - "\"Inspired direction, dear heart!\""
        - "\"In theory, certainly!\""
        - "\"What could go wrong?\""
        - "\"Observe closely!\""
      gutter:
        - "\"Our last light, and such a death scene!\""
        - "\"How novel! Things near me so seldom go out.\""
        - "\"Either the light is failing or my notes are.\""
      flight:
        - "\"Exeunt, briskly!\""
        - "\"I shall put that down as an interval.\""
        - "\"The knees proposed it, and I seconded!\""
        - "\"Just like leaving College, but with less soot!\""
      saved:
        - "\"Back, by popular demand!\""
        - "\"Were my last words good? Did no one take them down?\""
        - "\"I understood everything! It was... no, it's gone.\""
      advice:
        - "\"Recall what you know of the beast before it bites! I have tried the other order.\""
        - "\"If there is a fire, shove them into it! I can vouch for the effect.\""
        - "\"A spell, once cast, is gone until we rest. Save mine for something with an audience.\""
        - "\"A wound spoils a spell in mid-cast! So do heckle theirs, and let nobody heckle me.\""
        - "\"When the villain winds up a great blow, the target must 'brace'! I used to take notes instead.\""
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
      "chin, cheer, worry, courage, grip, sorry, fault":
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
      fight:
        - "\"Heads down.\""
        - "\"Nocked.\""
        - "\"Movement. Stay out of my line.\""
        - "\"It was so quiet, too.\""
        - "\"Range is fine. Don't spoil it.\""
        - "\"Nobody touches my people.\""
        - "\"Rats, or near enough.\""
        - "\"On shift.\""
      victory:
        - "\"I want those arrows back.\""
        - "\"Clear.\""
        - "\"Listen. Nothing. Lovely.\""
        - "\"Doesn't go on the tally. Tally's for rats.\""
        - "\"Pulled a bit left. I'll work on it.\""
        - "\"You cheer. I'll watch the corners.\""
        - "\"Could have been done with less shouting.\""
        - "\"Floor's swept. Next bay.\""
      hurt:
        - "\"Too close.\""
        - "\"Hit. Not the drawing arm.\""
        - "\"Half a quiver left in me.\""
        - "\"Fair shot. I resent it.\""
        - "\"Need ten paces and a rag.\""
        - "\"Been bitten before. Smaller, though.\""
      dark:
        - "\"I can see. Hold my belt.\""
        - "\"Night watch again. Suits me.\""
        - "\"Stand still. I know you by your boots.\""
        - "\"Ears now. Mouths shut.\""
      treasure:
        - "\"Even shares.\""
        - "\"Count it twice. Then once more.\""
        - "\"That's about nine hundred tails.\""
        - "\"Goose feathers, with my part. Grey ones.\""
        - "\"It'll clink. Wrap it.\""
        - "\"Badly stored. Lucky it wasn't barley.\""
      grief:
        - "\"We say the name at every meal now. That's the custom.\""
        - "\"My watch. My miss.\""
        - "\"Wrong kind of quiet.\""
      talk:
        - "\"Old work, these walls. They'll outlast us.\""
        - "\"One rat I never got. White ear. I hope he's well.\""
        - "\"Worked six years beside a man. Never spoke. Best friend I had.\""
        - "\"Twenty-two steps since anyone said anything. It was a good run.\""
        - "\"Third arrow from the left flies high. I keep it for tall things.\""
        - "\"You drag your right heel. Don't fix it. It's how I know not to shoot.\""
      order:
        - "\"Marked.\""
        - "\"Heard you. Once is plenty.\""
        - "\"Good as loosed.\""
        - "\"Your word. That's enough.\""
        - "\"Two breaths.\""
        - "\"To the inch.\""
        - "\"With you. Always am.\""
        - "\"Adjusting.\""
      gutter:
        - "\"Last light's low. Close up on me.\""
        - "\"Losing the far wall. Near one's next.\""
        - "\"Light's nearly spent. Learn the floor.\""
      flight:
        - "\"So that's how the rats felt.\""
        - "\"Walk now. I've got the rear.\""
        - "\"Can make more arrows. Can't make more of you.\""
        - "\"Longer range. I prefer it.\""
      saved:
        - "\"Keep my name off the supper list.\""
        - "\"Left my post. Won't happen again.\""
        - "\"Quiet there. Came back anyway.\""
      advice:
        - "\"Wait out of sight. Let them come in. We shoot first.\""
        - "\"Drop the leader. The rest break sooner.\""
        - "\"Trip one. Down, it's easier to hit.\""
        - "\"Find who gives the orders. Call 'all on' that one. A band comes apart from the top.\""
        - "\"Outnumbered, 'hold the door'. Only two can reach you. Any rat in a hole knows it.\""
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
      "chin, cheer, worry, courage, grip, sorry, fault":
        - "\"I know. Next arrow.\""
        - "\"Kind. Walk on.\""
      "choose, choice, decide, prefer, vote":
        - "\"You choose. I'll stand by it.\""
