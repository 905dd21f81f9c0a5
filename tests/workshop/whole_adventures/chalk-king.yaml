format: 2
title: The Chalk King's Guest
blurb: A ring that will not come off, a tomb full of riddles, and a host who never lets a guest go home.
level: 2
start: fold
intro: >
  You won the ring at dice, from a man who wept with relief to lose it. That was three nights ago. Yesterday your
  finger went white, and this morning it left a mark on the table like a schoolmaster's chalk. Every night you have
  dreamed of the same green hill, and a voice inside it saying, "Come in, come in, you are expected."
  Now here is the hill.
party: {gear: [guest ring, 3 torches]}

conditions:
  chalk stiff: {name: stiff with chalk, physical: -1}
  heartened: {attacks: 1, saves: 2}

items:
  guest ring:
    aliases: [ring]
    text: >
      Red gold, and cold as a well. Round the band runs a line of tiny guests, all walking the same way.
    read: STAY A WHILE.
    properties: worn
    slots: 0
    cursed: The ring has sunk into the chalk of your finger. It will not shift.
    on:
      cut: The blade skids off. Besides, the white is already well past the finger.
      break: {if: not in forge, say: You bruise your hand. It would take the tools that made it.}
  rowan ale:
    article: some
    aliases: [bottle]
    text: Wenna's brew, red and sour. It drives the chalk back for a time.
    drink:
      - {say: It is like swallowing a hedge. Pins and needles run down your arm., heal: 1d4}
      - {if: chalk >= 2, add: {chalk: -2}, else: {clear: chalk}}
      - {if: chalk < 4, cure: chalk stiff}
  ox bone: {text: A shin bone as long as your arm. Some dog has been promised this for a thousand years.}
  hound collar: {text: "Bronze, plaited with gold wire.", value: 30 gp}
  mead horn: {text: An aurochs horn with a silver lip., value: 40 gp}
  gold ingot: {text: Stamped with a crown. Real enough., value: 50 gp}
  iron axehead: {text: Notched in some old quarrel.}
  barley loaf: {text: Hard as a cobble. A cross is cut in the top for sharing., aliases: [bread]}
  harp string: {text: A coil of silver wire. It hums when you breathe on it., slots: 0, aliases: [wire]}
  grey braid:
    text: A plait of an old woman's hair, tied with a thread of blue.
    slots: 0
    aliases: [hair, plait]
  forge key: {text: A bronze hook as long as your hand., slots: 0}
  star hammer:
    like: mace
    name: star hammer
    text: Its head fell out of the sky. What it has made, it can unmake.
    bonus: 1
    type: magic
  amber beads: {text: A honey-coloured string. One holds a gnat., value: 45 gp, article: some, slots: 0}
  sun disc: {text: "Beaten gold, thin as a leaf.", value: 120 gp}
  flint crown:
    text: Nine black flints in a hoop of gold. It is just your size, which is worrying.
    value: 200 gp
    on:
      wear: {end: heir}

monsters:
  barrow hound:
    like: wolf
    aliases: [dog]
    text: White, red-eared, and so thin that the torchlight shows through it. It keeps looking at an empty dish.
    attitude: neutral
    tags: [beast, fearless]
    on:
      give:
        with: ox bone
        remove: ox bone
        say: The hound takes the bone very gently and cracks it like a twig. Then it gets up off its bed of straw, and stands at your heel.
        set: hound fed
        join: barrow hound
        xp: 2
      touch: {if: hound fed, say: Its tail thumps. Dust flies., else: A lip lifts. You keep your fingers.}
  thane:
    like: skeleton
    text: Bones in a rotted feasting-shirt.
    attitude: hostile
  chalk crawler:
    like: skeleton
    text: An earlier guest, broken off at the waist and still looking for the door.
    attacks: {name: crumbling hands, damage: 1d4}
    attitude: hostile
  Chalk King:
    proper: true
    name: the Chalk King
    aliases: [king, host]
    text: A big man, white as the hill, with wet and living eyes. He looks as if he has not slept since the world was young.
    hd: 4
    hp: 24
    ac: 13
    attacks: {name: flint sword, bonus: 3, damage: 1d6}
    ploys: [heavy blow, sweep]
    weak: magic
    tags: [undead, fearless]
    attitude: neutral
    tether: [throne room]
    carries: flint crown
    lore: Chalk is soft, but only star-iron or a spell bites deep into this.
    conversation: audience
    on:
      meet: {say: '"There you are," says the King. "I have kept you a place." He seems to hope that you will talk to him.'}
      fight starts: {say: '"At my own table!" He stands, and a thousand years of dust slides off his knees.'}
      half hp: {once: true, say: A crack runs across his face. "Up!" he calls. "Up and serve!", spawn: chalk crawler}
      death:
        say: He breaks like a cliff, all at once. The ring turns loose on your finger, and the blood comes stinging back.
        run: lift curse
        set: king slain
        open: hoard door
      give: {with: grey braid, run: offer braid}
      show: {with: grey braid, run: offer braid}

people:
  Wenna:
    aliases: [shepherd, woman]
    text: A shepherd of seventy or so, who looked at your hand before she looked at your face.
    attitude: friendly
    greeting:
      - if: freed
        text: '"Pink again! Well, I never did."'
        else: '"Another one. You have till about dusk, by the look. Ask me about the curse, or the king, or my grandson."'
    sells: {torch: 5 sp, 10 ft pole: 5 sp, healing potion: 25 gp}
    topics:
      curse, ring, chalk, hand:
        - once: true
          say: >
            "He sends that ring out for company, and who wears it stays. My gran knew three cures: put him to sleep, put
            him to the sword, or break the ring where it was made. Take this. Drink it when the white gets high."
          give: rowan ale
          clue: Three cures - lay the king to rest, slay him, or break the ring where it was made.
        - '"Sleep, sword or smithy. And do not dawdle."'
      king, name: '"He had his name chiselled off everything, so Death could not call him. It worked, poor fool."'
      grandson, Tib:
        if: tib home
        say: '"He will be mucking out till he is forty."'
        else: '"Tib went in on Tuesday with a sack. If he is alive, bring him here so I can kill him."'
      barrow, tomb, traps: {say: '"Go in with your head bowed. There is a blade in the first passage for those who do not."', know: creep}
      news, rumours: {if: not exhausted gossip, draw: gossip, else: '"That is the bottom of the bag."'}
  Tib:
    aliases: [boy, lad]
    text: Fourteen, filthy, and holding an empty sack.
    attitude: friendly
    hp: 5
    on:
      talk:
        - if: not following Tib and not tib home
          say: '"I could not reach the handholds. Give me a leg up and I am with you! And that tomb is a fake. The real way is behind the horse on the wall."'
          follow: Tib
          know: false tomb/north
          clue: Tib says the real way on is behind the horse in the false tomb.
        - '"I am never robbing anybody again. Not anybody dead."'
      arrive:
        if: in fold and not tib home
        say: Wenna hugs Tib, clouts him, and hugs him again. Without a word she pushes two bottles into your pack.
        set: tib home
        stay: Tib
        give: [rowan ale, healing potion]
        xp: 3
    topics:
      horse, way: '"There is a draught out of its eye. I noticed on my way down."'
      gran, Wenna: '"Is she cross?"'
  Queen Ismer:
    aliases: [queen, ghost]
    text: A small old woman made of lamplight. She has been unpicking the same hem for a very long time.
    attitude: friendly
    tags: undead
    conversation: queen
  harper:
    aliases: [bard]
    text: A skeleton in a good cloak, with his fingers resting on a harp that lacks one string.
    attitude: friendly
    tags: undead
    greeting:
      - if: harp mended
        text: '"Mad, mad, mad. It does me good to say it."'
        else: '"He had the middle of his name in a song of mine, so he threw my best string down the well. Bring it, and I will sing you the missing note."'
    topics:
      string, well, harp: '"East of the crossing. Mind how you fish. There is a windlass, for those with sense."'
      doors, door: '"Of the three doors, only one tells the truth. I wrote them myself."'
      king, name: '"Three sounds. The stones outside kept the first, I the second, and the queen the last."'
      smith, forge, key: '"The smith was made a guest, for knowing too much. Look for a leather apron."'
    on:
      give:
        with: harp string
        remove: harp string
        say: >
          He winds it on, and plays. It is a cradle song, and where the name should come he leans over and sings one
          syllable into your ear: MAD. "The middle of him," he says. "It always was."
        set: harp mended
        clue: The middle of the king's name is MAD.
        who: party
        heal: 2d6
        grant: {condition: heartened, for: 1 hour}
        xp: 2

tables:
  gossip:
    - '"They buried his dog with him, and its dinner in another room. There is spite for you."'
    - '"Never take the cup from a dead man''s table."'
    - '"The mason missed a bit, on the fallen stone. Under the moss."'
    - '"Whatever he offers you, do not sit down."'
  whispers:
    - Somewhere below, a chair is drawn out from a table.
    - A voice at your shoulder asks if you have come far.
    - You cough, and it comes out white.

scripts:
  lift curse:
    - {set: freed, stop: creeping, uncurse: guest ring, cure: chalk stiff, clear: chalk}
  offer braid:
    - say: >
        He holds the braid a long while. "She went grey," he says. "I was so busy not dying that I never noticed.
        I would go to her, if I knew what to answer to. Say my name, guest, if you have it."
      remove: grey braid
      set: king softened
      talk: end
  open scales:
    - say: You crumble a corner into the pan, and it sinks as if under an ox. Chains run in the wall, and the portcullis climbs.
      open: portcullis
      set: weighed
      xp: 2
  moss:
    - say: The moss peels off like a fleece. HERE RULES KING BRAN, it says, and there the stone is broken.
    - {if: not first part, set: first part, clue: The king's name begins with BRAN., xp: 1}
  toast:
    - {say: Three jaws drop in a dusty cheer. The thanes lower their hands; the horn has come round to you., set: toasted, xp: 2}
  scorch:
    - {say: The levers spring back and the hearth spits fire., clear: tumblers, damage: {dice: 1d4, type: fire, save: dex}}
  break ring:
    - if: freed
      say: It is done already.
      else:
        if: carrying star hammer
        say: >
          You lay your hand on the anvil, look away, and swing. The ring bursts like an icicle. Far below, someone cries
          out, "But you have only just come!" and the whole hill begins to shake. Run!
        run: lift curse
        remove: guest ring
        set: ring broken
        start: collapse
        else: Nothing you carry would mark it. You need the smith's own hammer.

timers:
  creeping:
    after: 30 minutes
    repeat: true
    running: true
    do:
      - add: chalk
      - {if: chalk = 1, say: The white has reached your wrist.}
      - {if: chalk = 2, say: The chalk is at your elbow. It squeaks when you bend it.}
      - {if: chalk = 3, say: Your shoulder has gone cold and white.}
      - {if: chalk = 4, say: The chalk spreads over your ribs., grant: {condition: chalk stiff, for: 1 day}}
      - {if: chalk = 5, say: You are leaving white footprints.}
      - {if: chalk = 6, say: The chalk is at your throat. You have an hour at most.}
      - {if: chalk = 7, say: One eye will no longer close. It would be so pleasant to stand still.}
      - {if: visited creep and chance 1 in 2, draw: whispers}
  collapse:
    after: 4 minutes
    repeat: true
    do:
      - add: ruin
      - say: {sequence: [Dust pours from the roof., A slab comes down behind you., The floor tilts., The walls are leaning together., The hill groans like a cow. Minutes are left.]}
      - {if: ruin >= 3 and chance 1 in 2, damage: {dice: 1d3, save: dex, by: falling chalk}}

wandering:
  - {kind: chalk crawler, if: not freed}
  - {kind: giant rat, count: 2}

conversations:
  queen:
    say: {sequence: ['"A guest," she sighs. "I do apologise for my husband."', '"Yes, child?"']}
    choices:
      Why does he keep guests?: '"He was afraid to die, and then he found that he was afraid of the dark as well."'
      Tell me his name: {if: not queen answered, talk: queen riddle}
      How do I give him rest?:
        if: queen answered
        say: '"Give him my braid, so that he will want to come. Then say the whole name, so that he can."'
      Farewell: {say: She bends to her hem., talk: end}
  queen riddle:
    say: >
      "I have only the end of it, and I keep that for someone wiser than he was. He gave me three gifts:
      an amber necklace, a white horse, and a promise that I should never grow old. Which did I hate?"
    choices:
      The necklace: {once: true, say: '"No, that was pretty." The cold of her disappointment goes through you.', damage: {dice: 1d3, type: cold}}
      The horse: {once: true, say: '"I loved that horse." Frost forms on your teeth.', damage: {dice: 1d3, type: cold}}
      The promise:
        say: >
          "I wanted to be old with him. So I did it by myself." She cuts off her braid, and it is real in your hand.
          "The end of him is OC. Give him that hair before you say it, or he will not listen."
        give: grey braid
        set: queen answered
        clue: The king's name ends in OC. Give him the braid, then say the whole name.
        xp: 2
        talk: end
  audience:
    say: {sequence: ['"Sit, sit. Nobody ever stays to talk. They all go so quiet."', '"Yes, guest?"']}
    choices:
      Let me go: '"But it is dark out, or it will be. No, no. Stay a while."'
      Who are you?: '"I had it put somewhere safe," he says, and frowns. "In three places."'
      I bring this from your queen: {if: carrying grey braid, run: offer braid}
      Draw your sword: {say: '"Oh," he says. "That kind of guest."', attitude: {Chalk King: hostile}, talk: end}
      Excuse me a moment: {say: '"Of course. You will be back."', talk: end}

rooms:
  fold:
    name: Wenna's Fold
    text: A ring of hurdles, a hut on wheels and forty unimpressed sheep. To the north, old stones march up the down.
    lit: true
    safe: true
    space: open
    people: Wenna
    features:
      sheep: They keep to the side of the fold furthest from you.
    exits:
      north: avenue
      south: {blocked: You tried that yesterday. Every road brought you back here.}
  avenue:
    name: Avenue of Stones
    text: Grey stones stand in pairs, each with a raw scar where a word was cut away. One fallen stone lies deep in moss. The barrow is north.
    lit: true
    safe: true
    space: open
    features:
      standing stones: {text: 'HERE RULES KING, they say, and then the scar. The mason was thorough with all that he could reach.', aliases: [scar]}
      fallen stone:
        aliases: [moss]
        text:
          - if: first part
            text: Under the moss it reads HERE RULES KING BRAN, and there the stone is broken off.
            else: It fell before the mason came. There may be letters, if the moss were scraped off.
        on:
          rub: {run: moss}
          search: {run: moss}
          read: {run: moss}
    exits: {north: forecourt}
  forecourt:
    name: Forecourt
    text: Two horns of turf reach out to gather you in. Between them, to the north, stands a slab with a porter's face carved on it. A sheep track climbs up the mound.
    lit: true
    safe: true
    features:
      face:
        aliases: [porter, riddle]
        text: A fat, obliging face with words round its mouth.
        read: >
          I COME A STRANGER AND AM GIVEN THE BEST CHAIR. ONE NIGHT I AM A JOY, THREE NIGHTS A BURDEN.
          SAY WHAT I AM, AND ENTER.
        on:
          talk: The lips grind. "Read me, and say your answer."
    on:
      say:
        - {if: not admitted, with: [guest, visitor, guests], say: '"And so you are," says the face. The slab sinks into the turf.', open: slab, set: admitted, xp: 1}
        - {if: not admitted, say: '"Not expected," says the face. It glances at your ring, meaningly.'}
    exits:
      north: {to: creep, door: slab, barred: true}
      up: summit
  summit:
    name: Top of the Howe
    text: Larks, wind and three counties. A rowan grows here, beside a sooty crack that breathes warm air. Far below, a white horse is cut in the turf.
    lit: true
    safe: true
    features:
      crack: A chimney, too narrow for a cat. So there is a forge down there, on the west side, and still alight.
      rowan:
        aliases: [tree, berries]
        text: Rags are tied to its twigs. Something is wedged among the roots.
        hides: {dc: easy, text: Someone left an offering and never came back for it., items: healing potion}
  creep:
    name: Low Passage
    text: The passage runs north under huge capstones. A thin slot scores each wall at the height of a proud man's neck.
    features:
      slot: {text: Green bronze glints inside it., aliases: [slots]}
    trap:
      name: scythe
      text: A bronze blade sweeps out of the slot.
      found: A flagstone trips a blade at neck height. Stoop, and it is harmless.
      find: easy
      disarm: normal
      save: dex
      damage: 1d6
      sign: slot
    exits: {north: welcome hall}
  welcome hall:
    name: Hall of Welcome
    text: Dozens of cloaks hang on pegs, from wolfskin to last year's broadcloth. There is one empty peg. Arches open west, east and north.
    history: Such kings built a false grave above the true one.
    features:
      cloaks:
        text: None of their owners has needed one since.
        hides: {dc: easy, text: You go through the pockets., items: [2d6 gp, torch]}
      peg: Your name is over it, freshly cut.
    exits: {west: kennel, east: mead hall, north: false tomb}
  kennel:
    name: Kennel
    text: A round cell with a bed of straw and a bronze dish, licked thin.
    sound: Something whines in its sleep.
    monsters: barrow hound
    features:
      dish: It says FAITHFUL. It has never had anything in it.
      straw:
        text: Something shines in it.
        on:
          search:
            - {if: not hound fed and here barrow hound, say: "The hound is lying on it, and means to go on doing so."}
            - {once: true, say: It has slipped its collar over the years., give: hound collar}
  mead hall:
    name: Mead Hall
    text:
      - A long table runs the length of the room, and a larder opens to the east.
      - {if: thanes up, text: The benches are overturned., else: Three dead thanes sit with their hands out for a horn that never came round.}
    cover: the table
    items: mead horn
    features:
      table: {text: Words are burnt into the board., read: LET NO MAN DRINK BEFORE THE THANES., traits: [fixed]}
      dead thanes:
        if: not thanes up
        text: They look thirsty.
        on:
          give: {with: mead horn, run: toast}
    on:
      take:
        if: not thanes up and not toasted
        with: mead horn
        say: Three skulls turn. It was not your turn.
        put: {mead horn: party}
        set: thanes up
        spawn: {kind: thane, count: 3}
      say: {if: not thanes up and not toasted, with: [health, toast, cheers, wassail], run: toast}
      push: {with: mead horn, if: not thanes up and not toasted, run: toast}
    exits: {east: larder}
  larder:
    name: Larder
    text: Crocks of dust stand under empty hooks. A cook has scratched a note on the wall.
    smell: Very old cheese.
    items: [ox bone, barley loaf]
    features:
      note: {text: A cramped hand., read: BONE FOR THE DOG. BREAD FOR THE DOOR. SAY GOOD HEALTH TO THE THANES AND THEY ARE LAMBS.}
      crocks:
        text: One is sealed with wax.
        hides: {dc: normal, text: The sealed one holds a bottle., items: rowan ale}
  false tomb:
    name: Gilded Tomb
    text: A golden coffin lies on a floor that is oddly clean. On the north wall a white horse is painted at full gallop. Beside the coffin a shaft goes down.
    sound: Someone below is sniffing and trying not to.
    features:
      coffin:
        text: The gold is paint. Little holes run all round the lid.
        closed: true
        contains: [3 cp]
        trap: {name: darts, text: Darts spit from the lid., found: The holes are loaded with darts., find: easy, disarm: normal, save: dex, damage: 1d6, type: poison, half: true}
      horse: {text: "Its eye is a hole, and your flame leans away from it.", aliases: [eye, painting]}
    exits:
      north: {to: weighing room, secret: hard, sign: horse, acts: [push, touch]}
      down: {to: robbers pit, climb: easy, fall: 1d3}
  robbers pit:
    name: Robbers' Pit
    text: A bottle-shaped hole, floored with the bones of optimists.
    safe: true
    people: Tib
    features:
      bones:
        text: Several centuries of them.
        hides: {dc: easy, items: [crowbar, 3d6 gp]}
  weighing room:
    name: Weighing Room
    text: Great bronze scales hang before a portcullis, with one pan in reach and the other inside the wall. There is an inscription on the beam.
    items: [gold ingot, iron axehead]
    features:
      inscription:
        aliases: [beam]
        text: Deep square letters.
        read: >
          GOLD BOUGHT MY MEN AND IRON KEPT THEM, UNTIL THE WINTER WHEN THEY LEFT ME FOR A HANDFUL OF SOMETHING ELSE.
          LAY HERE WHAT OUTWEIGHS A KING.
      scales:
        aliases: [pan, scale]
        text: The pan is pitted, and the roof over it is scorched.
        surface: true
        on:
          put:
            - {with: [barley loaf, any food], if: not weighed, run: open scales}
            - {if: not weighed, say: 'The pan kicks your offering back, and a blue spark jumps from the beam.', damage: {dice: 1d4, save: dex, by: the scales}}
    exits:
      north: {to: stair, door: portcullis, barred: true}
  stair:
    name: Counting Stair
    text: Nine steps wind down, each cut with its number. A rhyme is painted overhead.
    features:
      rhyme: {text: Red ochre., read: 'ONE FOR THE HOST AND TWO FOR THE HALL, SEVEN FOR THE GUEST WHO IS GOING TO FALL.'}
      steps: {text: The seventh is not worn at all., aliases: [step, seventh step]}
    exits:
      down:
        to: crossing
        trap: {name: tilting step, text: The seventh step tips like a tray., found: The seventh step is on a pivot. You can stride over it., find: normal, disarm: hard, save: dex, damage: 1d6, sign: [steps, rhyme]}
  crossing:
    name: The Crossing
    text: Four ways meet, deep in the living chalk. Lamplight shows to the northeast, water drips to the east, and a harp is being tuned to the southeast. A warm bronze door is west. To the north, people are standing very still.
    exits:
      northeast: bower
      east: well room
      southeast: harpers cell
      west: {to: forge, door: bronze door, key: forge key, pick: difficult}
      north: guest gallery
  bower:
    name: Queen's Bower
    text: A loom, a stool and a casket. Painted on the wall, a woman grows old beside a man who is always looking the other way.
    lit: true
    safe: true
    people: Queen Ismer
    features:
      loom: {text: It holds a shroud for two., traits: [fixed]}
      casket: {text: '"Take them," says the queen. "They do not suit me now."', closed: true, contains: amber beads}
  well room:
    name: Well Room
    text: A black well, with a windlass and a chain that goes down taut. The kerb is slimed.
    sound: Drip. Drip.
    features:
      well:
        text: Silver glints far down, about where the bucket must be.
        water: true
        on:
          descend: {say: 'You slide six feet, bark every joint, and scramble out. There is a windlass, after all.', damage: 1d3}
      windlass:
        aliases: [chain, handle, bucket]
        text: Stiff, but sound.
        on:
          turn:
            once: true
            say: The bucket comes up with a coil of silver in it. So does the thing that has been holding on underneath.
            give: harp string
            spawn: chalk crawler
            else: Only water.
          pull: The chain is too slimy to grip. Try turning the windlass.
  harpers cell:
    name: Harper's Cell
    text: A niche shaped like the inside of an ear.
    sound: Six notes of a tune, a gap, and an oath.
    safe: true
    people: harper
  guest gallery:
    name: Gallery of Guests
    text: They line both walls, white and perfect, each with one hand held out and a groove round one finger. There is a pedlar, a bride, and a smith in an apron. The last plinth is empty. The way goes on north.
    features:
      pedlar: He was halfway through a joke.
      bride: She was looking back over her shoulder.
      plinth: {text: It has been dusted., on: {stand: {say: It is wonderfully restful. You tear yourself off it., add: chalk}}}
      smith:
        aliases: [apron]
        text: His apron is still leather, and its pocket sags.
        hides: {dc: easy, sign: smith, text: There is a key in the pocket., items: forge key}
    exits: {north: three doors}
  forge:
    name: Ring Forge
    text: Coals still glow in the hearth. An anvil stands in the middle, and a hammer is wanting from the rack. Three levers stick out of a stone chest, under a verse.
    lit: true
    features:
      anvil:
        text: There is a ring-shaped dent in it, just your size.
        on:
          put: {with: guest ring, say: It fits the dent. Now to strike it.}
          attack: {run: break ring}
          use: {run: break ring}
      verse:
        text: The smith's own scratching.
        read: 'I AM BORN RED, I AM DROWNED BLACK, I AM RUBBED WHITE. WORK ME AS YOU WOULD A BLADE.'
      levers: One is white, one red and one black.
      stone chest: {text: It has no keyhole., closed: true, barred: true, contains: star hammer}
      red lever:
        on: {pull: {say: It clicks., set: {tumblers: 1}}}
      black lever:
        on: {pull: {if: tumblers = 1, say: A second click., set: {tumblers: 2}, else: {run: scorch}}}
      white lever:
        on: {pull: {if: tumblers = 2, say: A third click. The lid of the chest swings up., open: stone chest, set: {tumblers: 3}, else: {run: scorch}}}
    on:
      break: {with: guest ring, run: break ring}
      attack: {with: guest ring, run: break ring}
  three doors:
    name: Three Doors
    text: An oak door is west, an ash door north and a yew door east. Each has words on it, and the lintel says that ONLY ONE OF US IS HONEST, AND ONLY ONE LEADS TO THE KING.
    exits:
      west: {to: oak cell, door: oak door, text: 'It says: THE KING IS BEHIND ME.'}
      north: {to: ash cell, door: ash door, text: 'It says: THE KING IS NOT BEHIND THE OAK.'}
      east: {to: throne room, door: yew door, text: 'It says: THE KING IS NOT BEHIND ME.'}
  oak cell:
    name: Behind the Oak
    text: A blank cell, with a laughing mouth painted on the far wall.
    trap: {name: deadfall, text: A block of chalk drops from the roof., found: A block is poised over the threshold., find: normal, disarm: hard, save: dex, damage: 1d8, half: true}
  ash cell:
    name: Behind the Ash
    text: A closet where the broken guests are kept.
    monsters: {kind: chalk crawler, count: 2}
    items: 4d6 gp
  throne room:
    name: The King's Table
    text: Cold candles burn along a table laid for two. At its head is a throne, and at its foot a very comfortable chair. A gilded door is north.
    lit: true
    safe: true
    cover: the table
    monsters: Chalk King
    features:
      chair: {text: It has your shape already., on: {sit: {if: not freed, end: chalk, else: It is only a chair now.}}}
      throne: {text: Worn to a hollow., traits: [fixed]}
    on:
      say:
        - {if: king softened and here Chalk King, with: [branmadoc, bran mad oc, bran madoc], end: rest}
        - {if: here Chalk King, with: [branmadoc, bran mad oc, bran madoc], say: 'He claps his hands over his ears. "No! What is there for me, out there? Who is waiting?"'}
    exits:
      north: {to: hoard, door: gilded door, id: hoard door, pick: hard}
  hoard:
    name: Hoard
    text: Everything he meant to enjoy when he had the time.
    safe: true
    items: [sun disc, 90 gp]

hints:
  - {if: ring broken or king slain, steps: [Get out into the daylight., 'Go to the forecourt. If the king is slain, bring his crown, and do not wear it.']}
  - {if: not admitted, steps: [Ask Wenna about the curse. Then read the face on the slab., What does the ring make you?, Say guest.]}
  - {if: not visited weighing room, steps: [The gilded tomb is a sham., Search the horse.]}
  - {if: not weighed, steps: [What do men want in a hard winter?, Put the loaf from the larder on the scales.]}
  - steps:
      - The queen, the harper and the fallen stone each have a piece of the name. The smith has the key to the forge.
      - The king is behind the yew door. In the forge, pull red, black and white, and break the ring.
      - Or give the king the queen's braid, and say Branmadoc.

endings:
  - id: rest
    xp: 10
    win: >
      "Branmadoc," he says. "Yes. That was it." Someone in the doorway says it too, a small old woman with her hair cut
      short, and he gets up and goes to her like a man called in from the fields. The ring runs off your finger as
      water. All the way out you pass guests sitting down on their plinths, rubbing their legs, and asking what year it is.
  - id: unmade
    when: ring broken and in forecourt
    xp: 6
    win: >
      You dive into the grass as the howe sits down behind you with a long white sigh. Your hand is bruised black, and
      you have never seen a lovelier colour. He is still under there, and always will be; but he will send no more invitations.
  - id: crown
    when: king slain and carrying flint crown and in forecourt
    xp: 6
    win: >
      You come out white from head to foot, and it all washes off. The crown will buy a farm. You mean to sell it
      tomorrow, or the day after; and you have hardly thought at all of trying it on.
  - id: heir
    lose: It fits. How quiet it is down here, you think, and how nice it would be to have someone to stay. You look about for the ring.
  - id: buried
    when: ruin >= 7
    lose: The hill closes like a hand. The King has a guest for good after all.
  - id: chalk
    when: chalk >= 8
    lose: You stop, only for a moment. Later someone carries you to the last plinth, and dusts you, and tells you about his day.
