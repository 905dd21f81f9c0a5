# The living and the late of High Meridian.
monsters:
  rime wolf:
    like: wolf
    plural: rime wolves
    text: Ribs, and a coat of icicles that chime as it walks.
    lore: They have had no spring either. They pull down one victim together, and would settle for rations.
    sound: a thin chiming, going to and fro
    hd: 2
    hp: 9
    ac: 12
    attacks: {name: bite, bonus: 3, damage: 1d6, type: point}
    immune: cold
  late scholar:
    ploys: seize
    aliases: [astronomer, dead]
    text: Frozen in a nightgown, and looking for someone to tell it the time.
    lore: It died today, and cannot lie down until today is over. Fire loosens it.
    sound: stiff slippers
    hd: 2
    hp: 10
    ac: 11
    move: 20
    attacks: {name: cold hands, bonus: 3, damage: 1d6, type: cold}
    immune: [cold, poison]
    weak: fire
    tags: [undead, fearless, mindless]
  reckoner:
    ploys: low blow
    like: late scholar
    aliases: [clerk, dead]
    text: A dead clerk with a steel pen, carrying the same one for ever. It will not be interrupted.
    lore: They work until the last office is said. A cleric with their book of hours could pray it.
    sound: pens scratching, all in step
    attacks: {name: steel pen, bonus: 3, damage: 1d6, type: point}
  Noon Jack:
    ploys: [crushing blow, heavy blow]
    aliases: [automaton, figure, bronze man, hammer, pin, knee]
    text:
      - A bronze man ten feet high, made to strike the hours. He has a hundred and forty noons saved up.
      - {if: party warrior, text: "A warrior's eye sees him drop his guard after each swing, and the pin that holds his hammer on. He could be disarmed."}
    lore: He strikes whatever is most like a bell. He is slow and half blind, acid eats him, and an illusion would hold him for ever.
    sound: a spring, wound far too tight
    hd: 7
    hp: 52
    ac: 16
    move: 15
    attacks: {name: hammer, bonus: 6, damage: 2d6, type: blunt}
    immune: [poison, cold]
    weak: acid
    against: {stealth: 2, flee: 4}
    tags: [mindless, fearless]
    on:
      death: {say: "Jack's spring lets go all at once, and he strikes thirteen on the floor."}
      disarm:
        - if: party warrior
          check:
            attribute: str
            dc: hard
            success:
              say: At the bottom of the swing, one neat blow knocks out the pin. The hammer leaves by the window. Jack goes after it.
              dismiss: Noon Jack
              xp: 7
            failure: {say: Half a beat early. The hammer is not., damage: 1d8, wake: Noon Jack}
        - say: It would take a warrior to time that swing.
  stone wind:
    like: gargoyle
    aliases: [gargoyle]
    text: A wind carved with full cheeks and folded wings. It has had nothing to blow but north since midwinter.
    hp: 14
    disguise: {name: carved wind, text: "A stone figure with puffed cheeks. No snow has settled on it.", dc: hard}
  winder:
    ploys: [crushing blow, sweep, heavy blow]
    like: wraith
    aliases: [wraith, ghost, hob, man]
    text: The man who wound the weight, from the waist up. His arms still go round.
    lore: Weapons half pass through him, and spells do not. Nobody has told him that he may stop.
    sound: someone counting turns, a long way down
    hp: 28
    spells: []
  Firn:
    like: frost giant
    proper: true
    aliases: [giant, frost giant]
    text:
      - if: plucked
        text: A giant, blue to the elbows, making the most of the snow while it lasts.
        else: A giant, blue to the elbows, who has never been so happy. He has been packing snow on the star to keep it quiet.
      - {if: party barbarian, text: "He wears a wrestler's belt. A barbarian could challenge him for the ground."}
    lore: He knows what the star is for, and likes the year as it is. He dreads fire, and the sight of the dragon.
    sound: huge hands, patting snow
    hp: 42
    bonuses: {wis: 3}
    carries: 20 gp
    greeting: '"Every year it melts," says Firn. "Everything I make. I only wanted to finish something."'
    topics:
      star, fire, sun, crater:
        - {if: plucked, say: '"Don''t wave it about. It is bad for the elk."'}
        - say: '"Take it, then. It would not stay buried. It is a nasty, spring sort of thing."'
      dragon, aphelia, egg: '"She stopped the year, and never asked for thanks. I leave her elk. I do not go close."'
      winter, spring, year, snow, colony: '"A hundred and forty days, and not one drip. You might have learned to like it."'
      elk, larder, pedlar: {say: '"He was standing with the elk. It was an easy mistake."', know: larder/elk}
      Firn, himself, giant, belt: '"Champion of the north side. There was nobody else on it."'
      Oddny, cook: '"I think she is coming round to me."'
    on:
      meet: {say: 'A giant looks up from patting the snow, and waves. Then he sees what you are looking at. "No spring," he says, and feels behind him for his axe.'}
      wave: {say: "Firn waves back, before he can stop himself."}
      wrestle: {roll: wrestling}
      say:
        - {with: yes, if: thrown and not overcome Firn, roll: wrestling}
        - {with: no, if: thrown and not overcome Firn, say: '"Then no spring," says Firn.'}
  Provost Maunder:
    ploys: [war cry, heavy blow]
    proper: true
    aliases: [provost, astronomer, dead man]
    text: Burnt down one side and frozen down the other. He has never been wrong, and the sky has until dusk to admit it.
    lore: His cold comes in waves. No argument ever moved him, but he never once denied a thing he had seen himself.
    sound: a dry voice, reading out the same figure
    hd: 7
    hp: 33
    ac: 13
    attacks: {name: brass rule, bonus: 6, damage: 1d8, type: cold}
    spells: grave chill
    bonuses: {wis: 3}
    immune: [cold, poison]
    against: {persuade: -10, lie: -10, intimidate: -10, bribe: -10}
    tags: [undead, fearless, leader]
    on:
      meet:
        say: 'A dead man stoops at the eyepiece, with a key at his belt. "Not seen," he says. "Not seen. Let them show me a fallen star, and I will believe in it."'
        clue: Provost Maunder keeps the key to the sun. He believes only what he sees.
      talk: {say: '"Observation," says the Provost. "Show me something, or be quiet."'}
      ask: {say: '"Hearsay," says the Provost. "Show me, or be quiet."'}
      show:
        - {with: fallen star, roll: maunder yields}
        - {with: sheaf of tables, say: '"Arithmetic," says the Provost. "Has anyone seen this star? Then bring it here."'}
      give:
        - {with: fallen star, roll: maunder yields}
        - {with: sheaf of tables, say: '"I have marked those already. Bring me the star, if there is one."'}

tables:
  the last office:
    - if: here reckoner
      say: The last office is four lines long, and wants only a cleric's voice. One by one the reckoners wipe their pens, put their heads on their arms, and are snow.
      dismiss: reckoner
      xp: 8
      else:
        if: here winder
        say: At the fourth line of the last office, Hob's arms run down. "Is that the time?" he says, and goes out.
        dismiss: winder
        xp: 6
        else:
          say: The last office is said. There is a yawn like a cracking pond, and then only snow and slippers.
          dismiss: late scholar
  wrestling:
    - if: party barbarian
      check:
        attribute: str
        dc: hard
        success:
          say: A barbarian shoulder goes in under one knee, and comes up. Firn lies looking at the sky. "Fair," he says, and pays the stake, and goes north.
          dismiss: Firn
          give: 20 gp
          xp: 8
        failure: {say: Firn throws his challenger at the wall. "Again?" he says., damage: 2d6, wake: Firn, set: thrown}
      else: He would take a challenge from a barbarian. You he would only tread on.
  the tail:
    - {say: '"It is not stuck," she says. "I put it there."', wake: Aphelia}
  maunder yields:
    - do:
        - say: >
            He looks at the star for a long time. "Observed," he says. "Tell Wren." He strikes out a line in his
            register, initials it, and comes apart like a snowdrift. Nobody who worked under him outlasts it.
        - {if: here Wren, say: '"I heard," says Wren. She has the minute ready, and does not write it.'}
        - {remove: rayed key, give: rayed key}
        - {dismiss: [Provost Maunder, fellow], xp: 11}

people:
  Oddny:
    aliases: [cook, woman]
    text: The cook, in five cardigans. She has burned the chairs, and is working through the shelves.
    attitude: friendly
    greeting:
      - if: here Wren
        text: '"Shut the door, that girl''s been cold enough. Ask what you like, but ask it near the stove."'
        else: >
          "Shut the door. You'll be about the dragon. Forty scholars, and it's the cook that's left, because I never
          go upstairs. Ask what you like, but ask it near the stove."
    sells: {ration: 1 gp, torch: 1 gp, oil flask: 1 gp, furs: 8 gp, healing potion: 25 gp}
    topics:
      dragon, aphelia, wings:
        say: '"She came to the gate first, and knocked. Three days running, with gold. The Provost wouldn''t see her. The fourth day she used the roof."'
        clue: The dragon came to the gate three times with gold before she broke in.
      crate, egg, autumn: '"A crate came up in autumn, and I was to keep it by the stove and not ask. It ticked. Then they took it up to the sun."'
      provost, maunder, key: '"Top of the house, east side, at his telescope, with the sun''s key on him. Dead, but I wouldn''t tell him so."'
      prisoner, wren, tables, cell, survivors, girl:
        - {if: here Wren, say: '"Locked up for being right, and look at her wrists. She can stop here by the stove, if you tell her to wait."'}
        - {if: revived and not dead Wren, say: '"Up and about? And you left her in that cold? Bring her down, there''s soup."'}
        - '"Wren, the little reckoner. She contradicted him, so he locked her in behind the library to check her working. Then everyone was busy dying."'
      glacier, star, steam, dish:
        - {if: plucked, say: '"So that''s what cracked my dish. Don''t put it down on anything. It belongs upstairs."'}
        - say: '"Something came down on the glacier that same dusk, and cracked my best dish. Out past the sundials. It''s steamed ever since."'
      orrery, sun, year, spring, winter, midwinter, day, lever: '"It''s the same day, dear. The milk hasn''t turned. Get whatever''s in the wheel out of it, see the sun has something to burn, and pull the lever."'
      scholars, astronomers, dead, reckoners, clerks, prayer, book, refectory: '"The cold came in with the roof. They died today, see, and they can''t be done with it until today''s over. There''s a prayer for bedtime, in the refectory."'
      stairs, jack, stair, noon, up, way, upstairs: '"Jack''s loose on the landing, him that struck the hours. You could go up the chain from the pit, or up the outside from the Provost''s balcony. I wouldn''t do any of them."'
      giant, firn: '"Came down with the weather. He waves. I don''t."'
      cellar, winder, hob, pit, chain, weight, icehouse, tombs: '"Down my steps and through the tombs is the pit. Take a light. Poor Hob the winder was under the weight when it jumped. Iron goes right through him now."'
      wolves, wolf: '"Throw them food. It''s all they came for."'
      carrier, hut, shepherd, colony: '"The carrier went down for help. If you''re it, he made good time."'
      Oddny, herself, cook, stove, soup, rest, furs, cold: '"Sleep here if you like. Nothing comes in. I can sell you furs, whose owners are past feeling it."'
    on:
      show: {with: egg, say: '"I kept that warm for a month. You take it straight back to its mother."'}

  Wren:
    aliases: girl
    text: About nineteen, inky, and annoyed to have lost the time.
    attitude: friendly
    greeting:
      - {if: not following Wren, text: "She will wait until you tell her to follow, and has noted for how long."}
      - {if: fuelled, text: '"Nine thousand years. I should like to see it start."'}
      - {if: plucked and not fuelled, text: '"It fell, didn''t it? You smell of it. I should like that minuted."'}
      - {if: not plucked and visited crater, text: '"It fell, and you have left it lying there."'}
      - {if: not plucked and not visited crater, text: '"Did it fall? The star. Somebody ought to go and look."'}
    topics:
      star, glacier, tables, fall:
        - {if: fuelled, say: '"It is where it belongs. When the wheel is free, the lever."'}
        - {if: plucked and overcome Provost Maunder, say: '"It is smaller than I made it. No, it isn''t. Egg out, star in, and the lever."'}
        - {if: plucked, say: '"It is smaller than I made it. No, it isn''t. Show the Provost. Then egg out, star in, and the lever."'}
        - {if: in crater, say: '"There. Within forty yards of where I said. Use the crucible if you have it, and snow if you have not."'}
        - say: '"Northeast of the dials, over the crevasse. Take the crucible from the foundry. Egg out, star in, then the lever."'
      provost, maunder, key:
        if: overcome Provost Maunder
        say: '"He taught me long division. I keep thinking of things to say to him."'
        else: '"Don''t argue with him. Show him the star. He has never denied a thing he saw."'
      dragon, aphelia, egg:
        - {if: dead Aphelia, say: '"She was very polite, at the gate." Wren looks at her shoes. "The egg need not burn, even now."'}
        - {if: returned, say: '"I held the lamp while they shut it in. I am glad that it is out."'}
        - '"I held the lamp while they shut it in. Give it back to her. She was very polite, at the gate."'
      orrery, sun, year, spring, lever: '"It burns one egg a century. We called it the Fuel, so that it would fit in the column."'
      Oddny, cook: '"She pushed pancakes under the door. They were the only thing flat enough."'
      wren, herself, death, cold: '"I finished the sum, and then there seemed no reason to stay awake."'
      help, follow, join, come, fight: '"I can follow, or I can wait. If there is fighting I shall stand at the back, and note the time."'
      yes:
        if: not overcome Provost Maunder
        say: '"At dusk? On the glacier?" She shuts her eyes. "Nine times, I checked it. Show the Provost."'
      no: {if: not plucked and not visited crater, say: '"Then nobody has looked properly. Northeast of the dials."'}
    on:
      attack: You went to some trouble to raise her. You think again.
      death: {set: wren slain}
      arrive:
        - {if: in library, once: true, say: 'Wren tries the bolt from this side. "It is not even a good one," she says.'}
        - {if: in gallery, once: true, say: 'Wren walks past the cases with her eyes on the floor. "I wrote the label," she says.'}
        - {if: in kitchen and here Oddny, once: true, say: 'Oddny looks at Wren, and takes off two of her cardigans. "Arms up," she says.'}
        - {if: in glacier, once: true, say: 'Wren sights along the furrow with her pen. "Half a degree out," she says. "That will be the wind."'}
        - {if: in crater and not plucked, once: true, say: '"Oh," says Wren. "It is really there."'}
        - {if: in transit and here Provost Maunder, once: true, say: '"Good afternoon, Provost," says Wren, from behind you.'}
        - {if: in sun and here Aphelia, once: true, say: 'Wren stops at the end of the arm. "She was not so thin, at the gate," she whispers.'}

  Aphelia:
    ploys: sweep
    like: dragon
    aliases: [dragon, tail, wing, wings, eye, coils, belly, wound]
    hp: 42
    ac: 17
    attacks:
      - {name: bite, bonus: 7, damage: 1d6, type: point}
      - {name: claw, bonus: 7, damage: 1d6, type: edge}
      - {name: wing, bonus: 7, damage: 1d6, type: blunt}
    tags: fearless
    text:
      - Slate blue and very thin. Her belly is pressed to the brass sun, and has worn it bright.
      - {if: not returned, text: "Her tail is thrust through the great wheel, and the teeth have gone in to the bone."}
    lore: She must draw breath between one fire and the next. She keeps a bargain, and will die before she leaves this room without what she came for.
    sound: slow breathing, and a great wheel creaking against it
    greeting:
      - if: returned
        text: '"Go on," she says, round the egg. "Have your spring."'
        else: '"You have come about the weather," she says. "I am Aphelia. Ask me what is in the sun, and then tell me that you want it lit."'
    topics:
      sun, egg, daughter, why, winter, midwinter, spring, year, weather, orrery, reason, lit:
        - {if: returned, say: '"She is out of it. Put what you like in there, and pull the lever."'}
        - say: >
            "It burns an egg a century. This one is mine. When the wheel moves one tooth, the striker falls on her.
            I cannot break the sun without breaking her, so I hold the wheel. Open it and give her to me, and I will let go."
          set: heard
          clue: Aphelia's egg is locked in the brass sun, to be burned. She will free the wheel if she gets it back.
      key, provost, maunder, hatch, lock:
        - {if: unsealed or carrying rayed key, say: '"You have had it off him, then. I only asked nicely, and killed him."'}
        - say: '"The Provost has the key. One floor down, to the east. I killed him, and he took no notice. I cannot reach him from here."'
      bargain, star, fire, fuel, glacier, deal, help: '"Your sun will want some other fire. I saw one fall on the glacier, the night I came. Mine would do, if I gave all of it. I would rather not."'
      gold, hoard, treasure, moon: '"I brought it to buy her back. Then I piled it in the Moon, to slow the wheels. Take it. It did neither."'
      Colony, people, hunger, horses, lambs: '"I know. I can see their chimneys from here, and I count them. There were more last month. She is still my daughter."'
      wheel, tail, lever, striker, pain: '"It hurts about as much as you would think."'
      astronomers, wren, scholars:
        if: here Wren
        say: '"One of them wept while they did it." The eye moves to Wren. "That one. I opened the roof, and the cold did not ask which."'
        else: '"One of them wept while they did it. I opened the roof, and the cold did not ask which."'
      Aphelia, herself, dragon, name: '"Six hundred years old, and one egg. That is all there is to know."'
      giant, firn: '"He sends me presents. He thinks I am doing it for him."'
      yes, promise, agree, accept:
        - {if: carrying egg, say: '"Then give her to me."'}
        - {if: heard and not returned and (unsealed or carrying rayed key), say: '"Then we have a bargain, and I keep mine. Take her out of the sun."'}
        - if: heard and not returned
          say: '"Then we have a bargain, and I keep mine. The Provost has the key. One floor down, to the east."'
          clue: You have promised Aphelia her egg. The Provost has the key to the sun, one floor down and to the east.
      no, refuse: {if: heard and not returned, say: '"Then it is midwinter," she says. "I can bear it longer than you can."'}
    on:
      meet:
        clue: A dragon holds the orrery's great wheel still with her tail, and lies coiled round its brass sun.
        do:
          - if: party thief or party dwarf
            say: A thief or a dwarf will look for the flaw in any armor. Hers is the belly, where the brass has worn the scales away.
            who: Aphelia
            grant: {condition: exposed, for: 30 days}
      talk: {if: asleep Aphelia, continue: true, say: An eye the size of a plate comes open., wake: Aphelia}
      pull: {if: not returned, roll: the tail}
      untie: {if: not returned, roll: the tail}
      remove: {if: not returned, roll: the tail}
      stabilize: {if: not returned, say: '"It would only open again," she says. "But thank you."', wake: Aphelia}
      give:
        - {with: egg, roll: egg returned}
        - {with: fallen star, say: '"Not to me. Take her out of the sun, and put that in."', wake: Aphelia, set: heard}
      show:
        - {with: egg, roll: egg returned}
        - {with: fallen star, say: '"Yes," she says, and her voice slips. "That would burn. Take her out of the sun, and put that in."', wake: Aphelia, set: heard}
        - {with: rayed key, say: '"Then open it," she says. "Slowly."', wake: Aphelia}
        - {with: sheaf of tables, say: '"So one of them tried. The star is there. I saw it fall."', wake: Aphelia}
      persuade:
        - {if: returned, say: '"I am persuaded. Pull your lever."'}
        - say: '"Here are my terms. My egg is in this sun. The Provost has the key. Give her to me, and I let go of your year."'
          wake: Aphelia
          attitude: {Aphelia: neutral}
          set: heard
          clue: Aphelia will free the wheel in return for her egg. The Provost has the key to the sun.
      lie: {say: '"I was lied to by astronomers," she says. "You have not the training."', wake: Aphelia}
      intimidate: {say: '"With what?" She shows you her tail.', wake: Aphelia}
      bribe: {say: '"I tried that," she says.', wake: Aphelia}
      death: {say: Her tail goes slack in the wheel. Her head comes to rest against the sun., clue: Nothing holds the wheel now. The lever will start the year.}
