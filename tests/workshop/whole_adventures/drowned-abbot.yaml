format: 2
title: The Drowned Abbot
blurb: A murder in a snowed-in abbey, and one night to answer it.
level: 2
start: guest hall
intro: >
  For five days the snow has held you at Saint Verrin's, at the top of the pass. This morning Abbot Odo was found
  at the foot of the bell tower. The brothers say that Wren, the bell-boy, pushed him, and as the Rule forbids them
  to shed blood, they will open the gate at dawn and let the mountain do it.
  Eight hours before then, the infirmarian shakes you awake.

verbs:
  accuse: [denounce, blame, indict]

items:
  crypt key: {text: Black iron with a skull for a bow. The wards are bright with recent use., slots: 0}
  cell key: {text: A small key for a small door., slots: 0}
  daybook:
    aliases: [diary, book]
    slots: 0
    text: The abbot's own, bound in goatskin.
    read: >
      "Knocking again, from below. I have counted, and four of our fathers lack their silver faces. Who has a key?
      Gall has the chute, Ansel the stair. Tonight I go down in the Long Psalm, when nobody will miss me. If the
      Founder has been robbed too, God help the thief. It must be put back, and he will want the name."
    on:
      read: {run: motive, continue: true}
  tuning fork:
    aliases: fork
    slots: 0
    text: Steel, and hardly rusted. It cannot have lain in the water above a day. The stem is engraved PRECENTOR.
    on:
      attack: A thin, true note.
  silver face:
    aliases: [mask, founder's mask, founder's face]
    value: 150 gp
    text: The death mask of Saint Verrin, with a broken nose and a patient mouth. The dead know it.
    on:
      wear: You raise it halfway, and hear breathing on the inside. You lower it again.
  silver ingot: {value: 25 gp, text: Badly cast. You can still make out an eyelid.}
  snow opal: {value: 40 gp, slots: 0, text: Some pilgrim's thanks for a safe crossing.}
  plum brandy:
    article: some
    aliases: bottle
    price: 2 gp
    text: It smells like an orchard on fire.
    drink: {say: It goes down like a lit rope., heal: 1d4}
  sexton's maul: {like: mace, name: sexton's mallet, bonus: 1, text: 'Lead-headed. Burnt into the haft is LIE DOWN, BROTHER.'}

monsters:
  faceless abbot:
    like: skeleton
    hp: 6
    attitude: hostile
    text: A mitre, a cope, and four rivet holes where a face was fixed.
    attacks: {name: crozier, bonus: 1, damage: 1d4, type: blunt}
    lore: The abbots sleep only while their faces are on. They would still obey their founder.
    sound: wood knocking on stone
    on:
      show: {with: silver face, say: 'They bow to their founder, climb back into their niches, and fold their hands.', dismiss: faceless abbot, xp: 1}
  spring eel:
    hd: 2
    ac: 11
    tags: beast
    tether: 15
    attitude: hostile
    text: White, blind and as thick as a bell rope.
    attacks: {name: bite, bonus: 1, damage: 1d4}

people:
  Luke:
    name: Brother Luke
    aliases: infirmarian
    attitude: friendly
    text: Round, red-eyed, and smelling of camphor.
    greeting: '"I washed the body, and I do not like it. It is in my infirmary, east of here. Ask me what you please."'
    topics:
      abbot, odo, body, murder: '"He was alive at Compline and stiff by Lauds. Look at him yourself, and press on his chest."'
      wren, boy: '"Twelve years old and mute from birth. He is in the cell off the dormitory. The prior keeps the key."'
      prior, hugh: '"A just man with no imagination. He sits in the chapter house. Bring him three proofs and he will listen."'
      ansel, precentor: '"The finest voice this side of the mountains. He was meant for a cathedral, and mentions it."'
      gall, cellarer: '"He quarrelled with the abbot on Sunday. He quarrels with the soup."'
      water, spring, sulphur, drowned: '"Every well is frozen. The only open water is the hot spring, down among the dead."'
      crypt, crypts: '"The stair is in the sacristy. Gall may know another way."'
    sells: {healing potion: 15 gp, torch: 5 sp}
    on:
      accuse: '"I, who woke you? Go and put your head in the snow."'
  Hugh:
    name: Prior Hugh
    aliases: prior
    text: A long grey man who has not slept, and would like to be sure.
    conversation: chapter
    carries: cell key
    topics:
      wren, boy: '"Only he goes up the tower. What else am I to think?"'
      proof, proofs, evidence: '"Show me how he died, and where, and why, and how the killer was not missed. Any three."'
      crypt, key, crypts: '"The precentor keeps the stair. The abbot had a key of his own somewhere."'
      ansel, precentor: '"We all heard him singing, the whole night through."'
    on:
      accuse: '"I was in the dormitory, with twenty men listening to me snore."'
      show: {talk: chapter}
  Gall:
    name: Brother Gall
    aliases: cellarer
    text: Forearms like hams. He keeps himself between you and the cellar steps.
    greeting: '"Kitchen is shut. Unless you are buying."'
    sells: {plum brandy: 2 gp, rations: 5 sp, torch: 5 sp}
    topics:
      abbot, quarrel, odo, murder:
        - {if: still found, say: '"It was over the still. He wanted a tithe of it. I loved that old man."'}
        - {say: '"We had words. About stores. Stay out of my cellar."'}
      still, brandy, night, chute:
        if: still found
        say: '"All right. I was down there all night, minding it. And here is a thing. I heard the Long Psalm coming UP, from behind the big tun, where the old bone chute is."'
        clue: Gall heard the psalm rising from the bone chute behind the tun.
        reveal: cellar/down
        else: '"I do not know what you mean."'
      charcoal, ansel, precentor: '"Six sacks of charcoal he has had off me since autumn. For incense, he says."'
      gossip, news, rumours: {if: not exhausted gossip, draw: gossip, else: '"That is the bottom of the pot."'}
    on:
      accuse: '"Say that to the prior, and then mind what you eat."'
  Ansel:
    name: Brother Ansel
    aliases: precentor
    hd: 3
    hp: 15
    ac: 11
    tags: [person, surrenders]
    attacks: {name: iron-shod staff, bonus: 2, damage: 1d6, type: blunt}
    ploys: heavy blow
    text: Handsome, with a scarf about his throat. His hands are pink to the wrist, as if scalded.
    greeting: '"Softly, please. I am resting my voice."'
    topics:
      night, psalm, alibi, murder: '"I sang the Long Psalm from Compline to Lauds, shut in the cantor''s stall as custom requires. Ask anyone with ears."'
      hands, scald: '"Chilblains."'
      wren, boy: '"A child with no voice, in a house of song. One can see how it might fester."'
      crypt, key, crypts: '"I have mislaid the key. The air down there is ruinous."'
      fork, tuning fork: '"I must have put it down somewhere."'
    on:
      show:
        - {with: tuning fork, say: '"Where did you..." He recovers. "The boy steals things." His voice has gone a quarter tone flat.'}
        - {with: silver face, say: 'He will not look at it. "Take that back where it belongs." You had not said where you found it.'}
      accuse:
        - {if: exposed, say: He is past denying it.}
        - {say: '"Tell it to the prior, if you think you can prove it."'}
      death: {if: not exposed, end: blood}
  Wren:
    aliases: [boy, novice]
    attitude: friendly
    hp: 5
    text: A thin child with rope-burnt palms and a slate round his neck.
    greeting: He holds up the slate. I DID NOT, it says. It has been gone over many times.
    topics:
      night, abbot, murder, tower: 'He writes: WAS ASLEEP. NOBODY CAME UP. LOOK AT THE SNOW.'
      psalm, ansel, singing: 'He writes: IT HAD AN ECHO. THE CHOIR HAS NO ECHO.'
      escape, way out, drain: 'He writes: WARM WATER COMES OUT BY THE SHEEPFOLD. UNDER THE SNOW LINE. A GRATE. He mimes turning a wheel.'
    on:
      talk: {if: not following Wren, say: 'He holds up his slate, which says I DID NOT, and takes a firm hold of your belt.', follow: Wren}
      arrive: {if: in ossuary, once: true, say: Wren bows to one of the skulls. He seems to have known it.}
      death: {end: blood}

tables:
  gossip:
    - '"The abbot kept things under his pillow, like a girl with a letter."'
    - '"They knock, you know, the old abbots. Only since autumn."'
    - '"Never tread on the Founder''s doormat. Read what is over the door."'
    - '"A muleteer came in October asking for the precentor. Went off with heavy bags."'

conversations:
  chapter:
    say: {sequence: ['"You have been asking questions. Have you any answers?"', '"Well?"']}
    choices:
      What would convince you?: '"How he died, and where, and why, and how the killer was not missed. Three of those, and a name. By my count you have <proofs>."'
      Let us take charge of the boy:
        if: cell key in Hugh
        say: '"Until dawn, then. There is nowhere for him to run." He hands you the key.'
        put: {cell key: party}
      I can name the murderer: {if: not exposed, talk: naming}
      Goodbye: {say: He goes back to his beads., talk: end}
  naming:
    say: '"Think first. Whoever you name goes out of that gate."'
    choices:
      Brother Ansel:
        - if: proofs >= 3
          say: >
            The chapter is rung in, and you lay it all before them. Ansel listens with his head on one side.
            "Twenty years," he says, "singing to goats. It would have bought me a cathedral." Then he swings his
            staff at the prior's head, and you are just in time to turn it.
          set: exposed
          talk: end
          send: {Ansel: here}
          attitude: {Ansel: hostile}
        - {say: '"The one man whom we all heard, all night? Bring me more than that."', talk: end}
      Brother Gall:
        - {if: still found, end: wrong man}
        - {say: '"On the strength of a quarrel? No."', talk: end}
      Not yet: {talk: end}

timers:
  midnight: {after: 2 hours, running: true, do: {say: A handbell rings midnight. Six hours remain.}}
  matins: {after: 5 hours, running: true, do: {say: 'Far off, the brothers begin Matins. Three hours remain.'}}
  lauds: {after: 7 hours, running: true, do: {say: Someone has begun to shovel the snow from the gate. One hour remains.}}
  dawn: {after: 8 hours, running: true, do: {end: dawn}}

rooms:
  guest hall:
    name: Guest Hall
    lit: true
    text: Straw pallets lie round a sulking fire. The cloister is north, the infirmary east and the gatehouse south.
    people: Luke
    features:
      fire: {text: More smoke than heat., traits: [fixed, burning]}
    exits: {north: cloister, east: infirmary, south: gatehouse}
  gatehouse:
    name: Gatehouse
    lit: true
    text: Snow has pushed under the gate in a long white tongue. A pair of small sandals has been set ready beside it.
    items: [furs, 2 torches]
    features:
      sandals: {text: The Rule allows the condemned his shoes., traits: [fixed]}
      gate: {text: Oak. The wind leans on it., on: {open: The drift outside is higher than your head.}}
    exits:
      south: {blocked: The pass is under twenty feet of snow.}
  infirmary:
    name: Infirmary
    lit: true
    text: The abbot's body lies on a table between two candles. His habit hangs on a peg. Jars crowd the shelves.
    features:
      body:
        aliases: [abbot, odo, corpse, chest]
        text: Not one bone is broken. There are finger marks on the back of the neck, and the chest is oddly full.
        on:
          push: {run: drowning}
          search: {run: drowning}
          touch: {run: drowning}
      habit: {text: 'It froze stiff as a board, so it was wet through. A yellow crust rims the hem.', traits: [fixed]}
      jars: {text: Mostly goose grease., hides: {dc: easy, items: healing potion}}
  cloister:
    name: Cloister
    lit: true
    text: >
      Shuttered lamps swing in the arcade. The church is north, the chapter house east and the refectory west.
      Stairs go up to the dormitory, and an arch leads in to the garth.
    exits: {north: nave, east: chapter house, west: refectory, up: dormitory, in: garth}
  garth:
    name: Garth
    lit: true
    cold: true
    space: open
    text: A square of snow under the tower. A hurdle has been laid over the hollow where he was found. The well wears a cap of ice.
    features:
      hollow: {aliases: [hurdle, snow], text: 'A shallow dent, glazed with ice. He was laid here, warm and wet. A faint trough runs to it from the church.', traits: [fixed]}
      well: {text: Frozen solid since Advent., traits: [fixed]}
  chapter house:
    name: Chapter House
    lit: true
    text: Stone benches face the abbot's empty chair. A passage runs east to his lodging.
    cover: the benches
    people: Hugh
    features:
      chair: {text: The prior has been careful not to sit in it., traits: [fixed]}
    exits: {east: lodging}
  lodging:
    name: Abbot's Lodging
    lit: true
    text: A desk, a narrow bed, and a pillow that lies a little too high. His slippers are here, but not his boots.
    items: daybook
    features:
      desk: {text: Ink and unpaid bills., traits: [fixed]}
      pillow: {aliases: bed, text: There is something hard under it., hides: {dc: easy, sign: pillow, acts: [lift, take, push], items: crypt key}}
  refectory:
    name: Refectory
    lit: true
    text: Long tables are laid for a breakfast that nobody wants. A mural fills one wall. The kitchen is west.
    features:
      mural: {text: 'Saint Verrin, dead and silver-faced, sits up in his tomb while a monk says a name into his ear. In the next panel, someone is being led downstairs.', traits: [fixed]}
    exits: {west: kitchen}
  kitchen:
    name: Kitchen
    lit: true
    text: A cauldron of snow is melting on the hearth. Steps go down to the cellar.
    smell: Onions, and from below, plums.
    people: Gall
    exits: {down: cellar}
  cellar:
    name: Cellar
    text: Behind a rampart of turnips a copper still is dripping. A great tun stands a little out from the wall.
    items: plum brandy
    features:
      still: {text: Warm. Somebody sat up with it all last night., traits: [fixed]}
      tun: Empty, and on rollers. A warm draught comes round it.
    exits:
      down: {to: ossuary, secret: hard, sign: tun, acts: [push, pull], say: You go by the old bone chute.}
    on:
      enter: {once: true, set: still found, clue: Gall keeps a secret still. He may talk about it now.}
  dormitory:
    name: Dormitory
    lit: true
    text: Twenty brothers are pretending to be asleep. The scriptorium is west, and a low door is east.
    exits:
      west: scriptorium
      east: {to: cell, door: low door, key: cell key, pick: normal}
  cell:
    name: Penitent's Cell
    lit: true
    text: Moonlight, frost and a plank. Someone has chalked a bell on the wall, for company.
    people: Wren
  scriptorium:
    name: Scriptorium
    lit: true
    text: The ink has frozen in the horns. A mason's plan is pinned over the desks.
    features:
      plan:
        text: The crypts, as first dug.
        read: 'An ossuary, then a gallery of abbots, with the Founder at its north end and a spring to the east. A little room is drawn behind the organ-shaped rocks of the spring, with a line running up to the choir.'
        on:
          read: {know: spring/east, clue: There is a room behind the fluted rocks at the spring., continue: true}
          examine: {know: spring/east, say: 'It shows the crypts. A little room is drawn behind the fluted rocks at the spring, with a line running up from it to the choir.'}
  nave:
    name: Nave
    lit: true
    text: Your breath rises into the dark. The choir is north, and a ladder goes up the tower. An alms box hangs on a pillar.
    features:
      alms box: {text: For the relief of travellers. You are travellers., closed: true, pick: normal, contains: 2d6 sp}
    exits: {north: choir, up: belfry}
  belfry:
    name: Belfry
    lit: true
    cold: true
    text: The wind hums in the bell. A nest of sacking lies under it, and snow is banked on every sill.
    features:
      sill:
        aliases: [sills, snow]
        on:
          examine: {say: Five days of snow lie on it in five unbroken layers. Nobody went over this., clue: Nobody fell from the tower.}
      bell: {text: Her name is Patience., on: {ring: 'The note rolls over the pass. From deep under the church, something knocks back.'}}
      nest: {aliases: sacking, text: Wren's bed., hides: {dc: normal, items: snow opal}}
  choir:
    name: Choir
    lit: true
    text: The cantor's stall is a carved box, latticed so that the singer is heard and not seen. The sacristy is east.
    people: Ansel
    features:
      stall:
        aliases: [box, lattice]
        text: There is dust on the seat. In the floor is a brass rosette, which breathes warm air.
        traits: [fixed]
      rosette: {text: The mouth of a pipe. It goes a long way down., on: {listen: Dripping water., smell: Bad eggs.}}
    exits: {east: sacristy}
  sacristy:
    name: Sacristy
    lit: true
    text: Vestments hang like a queue. The floor has been mopped, but only between the choir and the crypt door.
    items: 2 torches
    exits:
      down: {to: crypt stair, door: crypt door, key: crypt key, pick: hard}
  crypt stair:
    name: Crypt Stair
    text: It grows warmer at each turn. Two black streaks run up the steps, such as boot heels might leave.
    features:
      streaks: {text: Boot blacking. Someone was dragged up backwards., traits: [fixed]}
    exits: {down: {to: ossuary, back: south}}
  ossuary:
    name: Ossuary
    text: Four centuries of brothers are sorted here by bone. A sexton's locker stands among the skulls. An arch leads north, and a sooty crawl west.
    features:
      skulls: {text: Each has a name on its brow. Some have been patted shiny., traits: [fixed]}
      locker: {closed: true, contains: [sexton's maul, torch]}
    exits: {north: gallery, west: furnace}
    wandering: {kind: giant rat, count: 2}
  furnace:
    name: Lime Kiln
    text: Someone has been using the old kiln. Charcoal sacks are heaped by it, and a crucible sits on top.
    items: 2 silver ingots
    monsters: {kind: giant rat, count: 2, alert: distracted}
    features:
      crucible: {text: A silver ear has not quite melted., traits: [fixed]}
      sacks: {text: Each is chalked FOR THE CHOIR., traits: [fixed]}
    on:
      enter: {once: true, run: motive}
  gallery:
    name: Gallery of Abbots
    text: >
      The abbots stand in niches, each with a silver face, but four have been robbed, and two of those have crumbled to dust. Steam drifts from the east.
      Over the north arch is an inscription, and before it a suspiciously clean flagstone.
    cover: a pillar
    monsters: {kind: faceless abbot, count: 2}
    features:
      niches: {aliases: faces, text: The sleepers look contented. You have seen what comes of robbing them., traits: [fixed]}
      inscription: {read: THE PROUD WALK UP THE MIDDLE.}
      flagstone: There is a gap all round it, and a slot in the vault above.
    exits:
      east: spring
      north:
        to: tomb
        trap: {name: swinging beam, text: A beam swings out of the vault at the height of an unbowed head., found: The flagstone lets down a beam. You can keep to the side., sign: flagstone, find: normal, disarm: hard, save: dex, damage: 1d6}
  spring:
    name: Hot Spring
    text: A yellow-rimmed pool steams under a wall of fluted rocks. Something glints in the shallows. The overflow runs off south.
    smell: Bad eggs.
    features:
      pool:
        aliases: [shallows, glint, water]
        text: Almost too hot to touch. The crust of the rim is broken where someone knelt, and someone else kicked.
        hides:
          dc: easy
          sign: pool
          acts: [touch, take]
          items: tuning fork
          do: {add: proofs, xp: 1, clue: 'WHERE: there was a struggle at the spring, and the precentor''s fork was in the water.'}
      fluted rocks: Like organ pipes. One is smudged with candle grease.
    exits:
      south: sluice
      east: {to: singing cell, secret: hard, sign: fluted rocks, acts: [push, pull]}
  singing cell:
    name: Hermit's Cell
    text: A stool stands under a brass funnel in the roof. On a ledge are a psalter, a pot of honey and a set of chisels.
    items: silver face
    features:
      funnel: {text: The foot of a pipe., on: {shout: 'Far above, the choir rings with your voice.', listen: 'Someone overhead is humming a scale.'}}
      psalter: {read: 'The Long Psalm, with the breaths marked in Ansel''s hand. The last pages are cockled with wet.'}
      chisels: {text: Silver in the nicks., traits: [fixed]}
    on:
      enter:
        once: true
        say: Your own cough goes up the pipe, and you hear it ring in the choir. A man could sing all night from here.
        add: proofs
        xp: 1
        clue: 'THE ALIBI: a pipe carries a voice from the crypt to the cantor''s stall.'
  tomb:
    name: Founder's Tomb
    safe: true
    text:
      - Saint Verrin lies on a slab in a shepherd's coat. An epitaph runs round its edge.
      - {if: restored, text: 'He wears his silver face, and has turned it towards you.', else: He has no face. His fingers have worn grooves in the stone.}
    features:
      epitaph: {read: 'MAKE ME WHOLE AND SAY THE NAME, AND I WILL SEE TO IT. BE SURE.'}
      Saint Verrin:
        aliases: [founder, slab, skull]
        text: A small man, to have built all this.
        on:
          put: {with: silver face, run: restore}
          give: {with: silver face, run: restore}
    on:
      say:
        - {if: not restored, say: The fingers scrape. He has no ears to hear you with.}
        - {with: [ansel, precentor], end: founder}
        - {with: [gall, hugh, luke, wren, prior, cellarer], say: 'The silver face turns from side to side, and a cold hand closes briefly on your heart.', damage: {dice: 1d6, type: cold, by: false witness}}
  sluice:
    name: Sluice
    text:
      - The overflow spreads into a basin, and leaves by a grate to the south. A rusty wheel stands beside it.
      - {if: open grate, text: Cold air blows in.}
    monsters: {kind: spring eel, alert: asleep}
    features:
      wheel:
        text: It lifts the grate, or once did.
        on:
          turn:
            if: not open grate
            check: {attribute: str, dc: normal, success: {say: The grate shrieks upward., open: grate}, failure: It sheds some rust. Try again.}
            else: It will go no further.
    exits:
      south: {to: ice tunnel, door: grate, barred: true}
  ice tunnel:
    name: Ice Tunnel
    text: The warm stream has bored a blue throat down through the drifts. From far below comes a smell of sheep.
    exits:
      down: {to: sheepfold, if: following Wren, blocked: You could be in the valley by morning. The boy would still go out of the gate., time: 30 minutes}
  sheepfold:
    name: Sheepfold
    lit: true
    text: Wet grass, stars, and a shepherd's lamp.

scripts:
  drowning:
    - say: You lean on his chest. Water runs from his mouth, a cupful, stinking of sulphur. On a mountain where every well is ice, the abbot drowned.
    - {if: not how known, set: how known, add: proofs, xp: 1, clue: 'HOW: the abbot was drowned in sulphurous water.'}
  motive:
    - {if: not why known, set: why known, add: proofs, xp: 1, clue: 'WHY: someone has been stealing the silver faces of the dead abbots.'}
  restore:
    - {say: 'The face settles with a click. The fingers go still. He seems to be waiting for you to say something.', remove: silver face, set: restored, xp: 1}

hints:
  - {if: not how known, steps: [Begin with the dead man., Press on the body in the infirmary.]}
  - {if: not visited ossuary, steps: [The only open water is below., Search the abbot's pillow and go down from the sacristy.]}
  - {if: restored, steps: [Whose fork? Whose psalter?, Say Ansel in the tomb.]}
  - {if: proofs < 3, steps: [The spring has more than one secret., Search the pool and the fluted rocks.]}
  - steps: [The prior will hear you now. So would the Founder., Name Ansel to the prior; or put the silver face on the saint; or lead Wren out by the sluice.]

endings:
  - id: justice
    when: exposed and overcome Ansel
    xp: 4
    win: >
      It is over before the candles have stopped swaying. At dawn the gate stays shut, for Prior Hugh has had enough of
      being sure, and leaves the rest to the bishop. He goes down on his stiff knees before a child and asks pardon.
      Wren thinks about it, and then goes up and rings Patience until the snow slides off the roof.
  - id: founder
    xp: 4
    win: >
      Saint Verrin gets up like a man who has heard a sheep in trouble. You follow him as far as the stair. Overhead a
      beautiful voice asks who is there; then two sets of feet come down, one of them dragging. In the morning Wren
      is free, and nobody asks you anything. On still nights, they say, the Long Psalm rises through the choir floor, and never stops for breath.
  - id: mercy
    when: in sheepfold and here Wren
    xp: 2
    win: >
      You come out under the snow line, soaked and steaming. Above you the abbey keeps its murderer, and its dead
      go on knocking. Wren looks at it for a while. Then he wipes I DID NOT from his slate, and writes BREAKFAST.
  - id: wrong man
    lose: The still is enough to damn him. Gall walks out into the white without a word, and that night the Long Psalm is sung more sweetly than ever.
  - id: blood
    lose: There is blood on holy ground, and nothing proved. At dawn the gate is opened for you.
  - id: dawn
    lose: Dawn comes. You hear the gate open, and after a short time, shut. Nobody rings the bell.
