title: <The Nameless Guest of|The Stolen Tomb of|Who Lies with> $founder
words:
  warden: the Nameless King
  epilogue: On the cliff over the door, a row of letters is coming up through the stone like a bruise.
intro: $Founder saved the cost of a tomb by taking her brother's, and having his name cut off everything in it. Without a name he cannot be called to judgement, so he is still there.
history: the queen stole this tomb from her brother and chiselled off his name, so that he cannot pass on
relic: {"electrum mask": "The face has been hammered from a man's into a woman's, not very well."}
keepsake: {"clay name seal": {slots: 0, text: "The stopper of a wine jar, stamped with a king's name.", read: "A duck, a loaf and two reeds. It is not for you to say."}}
mentions: [seal]
warden:
  Nameless King, king, mummy:
    text: [{if: edge, text: A tall mummy with a big nose and an expression of relief., else: A tall mummy with a smooth place where the face was painted.}]
    lore: Nothing can quite hit a man who is nobody. With his name he would be easier to kill, and glad of it.
    tags: [undead, fearless, person]
    blow: {name: sickle sword, type: edge}
    meet: '"Who am I?" he asks. He has killed everyone who did not know.'
    on:
      fight starts: {if: not edge, say: Your eye slides off him. It is hard to aim at nobody., who: $warden_id, grant: {condition: nobody in particular, for: 1 hour}}
      death: [{if: edge, say: "A long way off a name is called, and something that is not the body answers."}, {say: "He falls, still asking."}]
    topics:
      yourself, king, name, mummy: '"That is what I asked you. I was a king, and this was my tomb. I am waiting to be called."'
      guesses, seal, names, guess: '"They cannot have cut off every one. I should know it if I had it in my hand."'
      advice, help, should, want, need: '"Find it written down. Do not guess. I have had enough of guesses."'
      sister, queen, sarcophagus, woman, $founder: '"My sister. She knows it perfectly well, and she will not come out."'
      box, tomb, judgement: '"I paid for the granite. I got the box."'
      way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"It goes no further than this. I ordered the traps myself, but she has moved everything."'
      visitors, child, boy, girl, prisoner, captive: '"I ask everybody who comes. I do not notice what size they are."'
      $relic, sword, borrow, take: '"None of it has my name on. I can hardly say that it is mine."'
      leaving, come, join, follow, leave: '"How would you introduce me?"'
omen:
  text: Hundreds of names are scratched round the way $there, and all crossed out.
  features: {"names, scratches": {text: He has been guessing., traits: fixed, read: "Horeb. Horem. Hori. Harry. Each has a line through it."}}
sanctum:
  Usurped Vault:
    text: A granite sarcophagus fills the middle of the room. A plain box has been shoved in the corner to make space, and burst from inside.
    cover: the sarcophagus
    features:
      granite sarcophagus, lid:
        text: The queen is in it, keeping very quiet.
        on:
          open, push, lift, force, look in: The lid weighs two tons, and somebody is holding it from inside.
          knock, talk: After a pause, a woman's voice says that there is nobody in.
      plain box, label, coffin:
        text: It is labelled Miscellaneous. It is as long as a tall man, and holds only splinters.
        traits: [heavy, hollow, flammable]
        read: Miscellaneous.
records:
  - text: A mason's bill is chalked up here.
    features: {"bill, mason's bill": {text: It was never paid., traits: fixed, read: "To removing one name, 912 times. To inserting another, ditto. Eight days' work, 3 gold."}}
    clue: A king's name was cut from everything in the tomb.
  - text: A priest has left a note on a limestone flake.
    features: {"note, limestone flake": {text: Small guilty writing., traits: [loose, small, stone], read: They missed one. It was on a wine jar. I could not bring myself to break it and have put it by.}}
    clue: The king's name survived on a wine jar.
  - text: A line from the funeral service is picked out in red.
    features: {"line, service, funeral service, red writing": {text: It has been underlined with a fingernail., traits: fixed, read: "He that has no name, no spear can find him, nor no door open to him."}}
    clue: A man without a name is hard to hit, and cannot pass on.
edge:
  - {say: 'He reads it with his thumb. "Oh," he says. "That." A face comes up on the linen. "A king must fall in arms. Do your best." He is suddenly very easy to see.', who: $warden_id, cure: nobody in particular, grant: {condition: somebody, for: 1 hour}}
conditions:
  nobody in particular: {text: "Hard to aim at: +2 AC.", ac: 2}
  somebody: {text: "Named, and ready to go: -3 AC.", ac: -3}

situation:
  structure: race
  opening: >-
    Her temple has charged for the water of Seven Wells ever since. Now the goatherds who pay for it claim to be the brother's heirs, and the court will
    give the wells to whoever lays the royal mask before it. The temple offers you $purse. The goatherds set out last night.
  errand: Get the electrum mask before the goatherds do, and settle who owns Seven Wells.
  words:
    rival: Yevane Tamrit
    second: Idrisu
    crew: herdsman
    race_won: edge or carrying $relic or overcome $warden_id
  ways:
    1:
      aliases: [sledge way, sledge road, short way]
      text: The coffin went this way. A thread of sand is falling from the roof, and has been for a long time.
      near: {text: "The sledge way, $there, makes straight for the heart of the tomb."}
  items:
    foundation tablet: {aliases: [deed], slots: 0, text: "Older than either of them.", read: "THESE SEVEN WELLS WERE DUG BY EVERYBODY AND ARE FOR WHOEVER IS THIRSTY."}
    queen's thumb ring: {slots: 0, value: $worth, text: It came off with some reluctance.}
    bride-price anklet: {slots: 0, value: $worth, text: Nine generations of Tamrit women have been weighed down by it.}

  warden:
    Nameless King, king, mummy:
      greeting: '"Do you know me?"'
      on:
        meet: {if: stolen, say: '"I am Idrisu," he says, trying it on. "I am fifteen, and good with goats. It is tight, but it will get me out of the door."'}
        death: [{if: edge, say: "A long way off a name is called, and something that is not the body answers."}, {if: stolen, say: "He falls, and takes the boy's name with him."}, {say: "He falls, still asking."}]

  edge:
    - {if: stolen, clear: stolen, set: restored, say: 'He lets fall the name that he was wearing. A boy shouts, "Idrisu! It is Idrisu!"'}
    - {say: 'He reads the seal with his thumb. "Oh," he says. "That." A face comes up on the linen, and it has the Tamrit nose. "A king must fall in arms. Do your best."', who: $warden_id, cure: nobody in particular, grant: {condition: somebody, for: 1 day}}
    - {if: here attendants, say: He lifts one finger. His household bows to the name and comes unwound. This is between you and him., dismiss: attendants}

  people:
    Yevane Tamrit:
      aliases: [grandmother, old woman, goatherd]
      rank: leader
      blow: {name: crook, type: blunt}
      sound: goat bells
      text: A very old woman with a goat bell at her belt, and a nose like a rudder.
      greeting:
        - {if: buried, text: She is in sand to the chin.}
        - {if: dead Idrisu, text: '"You have not brought the boy," she says, and does not ask.'}
        - {if: restored and not dead Idrisu, text: '"Idrisu," she says. "Idrisu, Idrisu." She is making sure of it.'}
        - {if: herders have it, text: '"Go on up. We will follow when I have finished looking at him."'}
        - {if: not herders have it and stolen, text: '"He asked who he was, and the boy has manners, and said his own. Now I look at my grandson and it will not come. Get it back, and keep the mask."'}
        - {if: not herders have it and not stolen and pact, text: '"You gave your word. I am sitting here being sure of it."'}
        - {if: not herders have it and not stolen and not pact and spared and not restored, text: '"You dug us out, so I only ask. The mask to me, and my anklet to you. Will you?"'}
        - {if: not herders have it and not stolen and not pact and restored, text: '"I said that you might keep the mask, and you may. But I would give my anklet for it. Will you?"'}
        - {if: not herders have it and not stolen and not pact and not spared and not restored, text: '"The temple''s people. We pay a kid in five for water that our own grandfather dug. Bring the mask to me instead, and you shall have my anklet, and the boy to help. Will you?"'}
      topics:
        yourself, family, want, nose, heirs: '"Tamrit. We have no papers. We have this nose, and I am told that the mask has it too."'
        wells, water, court, temple, rent: '"Last summer they put up the price in the drought. We buried two. When they are ours, it is the temple that will pay."'
        mask, job: [{if: carrying $relic, say: '"I can see that you have it. Give it here."'}, '"I shall walk in and tell him that we are family."']
        king, name, seal: [{if: dead $warden_id, say: '"We will put a stone up, if we can find out what to put."'}, '"We only ever called him Grandfather. He will know us."']
        Idrisu, boy, grandson: [{if: stolen, say: '"That one. Mine. With the ears."'}, '"He answers anybody who speaks to him. I brought him up too well."']
        Sabacon, priest, Peshedu, mason, queen: '"I do not listen to priests or to dead people. They both want paying."'
        sledge way, sand, short way, way: [{if: not started, set: asked of sand, say: '"My knees would like it. Is it sound?"'}, '"We go as we go."']
        trap, traps, danger: {say: '"Enemy or not: $trap_fact. We lost a goat."', know: $trap_spot}
        later, think, maybe: '"Think while you walk. We shall."'
        yes, join, come with us, deal, promise, help: [{if: asked of sand and not started, run: send them under}, {if: carrying $relic, run: give up the mask}, {run: make the pact}]
        no: [{if: asked of sand and not started, clear: asked of sand, say: '"Then we go round. That was decent."'}, {if: carrying $relic and not stolen and not spared and not restored, say: '"Then I am sorry for it."', run: feud}, '"Then may the best legs win."']
      on:
        hurt: {if: not feuding, run: feud}
        lie: {if: not started, run: send them under}
        bribe: {if: not feuding, say: '"Can it be drunk?"'}
        arrive: {if: carrying $relic and not feuding and not stolen, once: true, set: demanded, say: 'Yevane Tamrit gets to her feet, in stages. "There he is. Will you give him to me? Yes or no."'}
        give: [{with: $relic, run: give up the mask}, {with: foundation tablet, run: read her the tablet}]
        show: [{with: $relic, say: She holds her own face beside it. There is not much doubt.}, {with: $weakness, say: '"So that is what he was called. Do not show it to me. Show it to him."'}, {with: foundation tablet, run: read her the tablet}]
    Idrisu:
      aliases: [boy, grandson, lad]
      rank: follower
      blow: {name: sling, type: blunt}
      text: [{if: stolen, text: "A boy. You look away and have to be told again that he is there.", else: "Fifteen, all ears and nose, and anxious to be of use."}]
      greeting:
        - {if: crowned, text: '"A duck, a loaf and two reeds. I am getting used to it."'}
        - {if: stolen and not crowned, text: '"Hello. I am," he says, and stops. "Have you got one that nobody is using?"'}
        - {if: not stolen and not crowned, text: '"Peace on you. I am Idrisu. I know that we are against you, but I should like everyone to get home."'}
      topics:
        yourself, want: [{if: stolen, say: '"There was something about goats."'}, '"I should like to see a river. They say that it just goes by, and nobody takes the money."']
        name, answer, manners, warn, silent: [{if: stolen, say: '"He only asked. It seemed rude not to."'}, {if: warned of names, run: school him}, '"Idrisu. I tell everybody."']
        Yevane, grandmother: [{if: dead Yevane Tamrit, say: He does not answer you. It is the first time.}, '"She has been angry since before I was born. It is what she has instead of knees."']
        king, mask, danger: [{if: stolen, say: '"He seemed pleased with it."'}, {if: edge, say: '"He has his own now. Mine is a little stretched."'}, {if: warned of names, run: school him}, '"If he speaks to me I shall introduce myself."']
        wells, water, temple: '"I do not see why it has to be anybody''s."'
        Sabacon, priest: '"He was sent to break something, and he has been crying. I gave him a date."'
        secret, way, goats, door: {say: '"The goats found it: $secret_fact."', know: $secret_spot}
        join, come with us, yes: [{if: turned, say: '"I am with you."'}, '"You must ask Grandmother."']
      on:
        hurt: {if: not turned and not feuding, run: feud}
        persuade, say: {if: warned of names and not stolen and not schooled, run: school him}
        give, show: {with: $weakness, if: stolen and not crowned, remove: $weakness, set: crowned, xp: 1, say: 'He runs his thumb over it, and stands up straighter. "Oh," he says. "That will do." He is now, by any law, the king who dug the wells.'}
    herdsman:
      plural: herdsmen
      aliases: [cousin, cousins]
      rank: follower
      blow: {name: goad, type: point}
      text: A cousin. He has the nose.
      greeting: He nods toward the old woman.
      on: {hurt: {if: not feuding, run: feud}}
    Sabacon:
      aliases: [priest, under-priest]
      text: An under-priest of the Queen's temple, shaved all over, and damp with fright.
      greeting:
        - {if: seal broken, text: '"It is done, and I was nowhere near."'}
        - {if: not seal broken and dead $warden_id, text: '"Is he down? Then straight to the court with that mask, and speak to nobody."'}
        - {if: not seal broken and not dead $warden_id, text: '"At last. I am on your side. There is a clay seal somewhere here, and if he gets it he will be ten times as strong. Bring it to me to break, and you shall have a potion and my blessing."'}
      topics:
        yourself, want, job: '"I was sent ahead with a hammer. I have got as far as this."'
        seal, name, weakness: [{if: read orders, say: '"Very well, it would make him easier to kill. But then he was a king, and had heirs, and where is the temple?"'}, '"Ten times. Twenty. Do not on any account let him see it."']
        orders, letter, liar: '"That is private. It is only about laundry."'
        king, mummy: {set: warned of names, say: '"He asks who he is. Whatever you do, do not tell him your own. He would keep it. Somebody might tell the boy about the King."', clue: "The King would keep any name that he is told. Idrisu tells everybody his."}
        temple, wells, rent, water: '"The rent keeps forty orphans. And the High Priest, who is large."'
        Yevane, goatherds, Idrisu, boy: [{if: stolen, say: '"I did say that somebody should mention it."'}, '"They would charge just the same. Ask her."']
        queen, mason, Peshedu, $founder: '"Our Foundress was perfect, and that mason was paid in full."'
        join, come with us: '"I am guarding the rear."'
        yes, break, potion, blessing: {run: break the seal}
        no: '"I shall have to put that in my report."'
      on:
        give: {with: $weakness, run: break the seal}
        show: {with: $weakness, say: '"That is it! Give it here."'}
    Peshedu:
      aliases: [mason, ghost]
      tags: undead
      text: The ghost of a mason, grey with dust that is also a ghost.
      greeting: [{if: paid, text: '"Paid. I keep taking it out and looking at it. Ask me about the seal, or the queen."', else: '"Three gold, she owes me, and I am not going anywhere until I have it. Or a day''s food, as an offering. I know where things are in this place. Will you settle it?"'}]
      topics:
        yourself, bill, want, wages: '"Four thousand and six names. And then they shut the door, to save the three gold."'
        seal, name, jar: [{if: paid, say: '"It is $weakness_where. I cannot tell you what it says, I never could read."', know: $weakness_spot}, '"Three gold."']
        queen, sister, sarcophagus, tablet, wells, $founder: [{if: paid, say: '"She has the foundation tablet in there with her. It would finish both sides. With her brother gone, she would swap it for her mask. Put it on the lid."'}, '"I could tell you something about those wells. Three gold."']
        king, mummy: {set: warned of names, say: '"He will take any name that he is offered, and the owner goes without. That one is free."', clue: The King will take any name that he is offered.}
        sledge way, sand, short way: '"Forty tons, on the first to tread there. I was proud of that."'
        Yevane, goatherds, Idrisu, nose: '"That is the nose, all right. I took it off enough statues."'
        Sabacon, priest: '"Read his letter."'
        treasure, cache: [{if: paid, say: '"What we pinched is $cache_where."', know: $cache_spot}, '"Three gold."']
        join, come with us: '"Not without a written order."'
        yes, pay, settle: {run: pay the mason}
        no: '"That is what she said."'
      on:
        bribe: {run: pay the mason}
        give: [{with: [gp, sp], run: pay the mason}, {with: ration, if: not paid, remove: ration, run: tell all}]

  scenes:
    daylight:
      at: E
      on:
        enter:
          - {if: carrying $relic, once: true, say: A temple porter is waiting in the shade with your fee., give: $purse}
    fork:
      name: Parting of the Mourners
      text:
        - Here the family went round by the galleries, and the coffin went straight on. A stone hand on a pivot points the mourners' way.
        - {if: started, text: Goat droppings show which way the Tamrits went.}
      people: [Yevane Tamrit, Idrisu, {kind: herdsman, count: 2}]
      features:
        goat droppings: {if: started, text: [{if: short cut, text: They go by the sledge way., else: They go by the galleries.}], traits: [heap, foul]}
        stone hand, pivot, signpost:
          text: [{if: short cut, text: It points along the sledge way., else: It could be turned to point along the sledge way. People who cannot read would trust it.}]
          on:
            turn, push, pull, use:
              - {if: started or halted, say: It grinds round. There is nobody left to mislead.}
              - check:
                  attribute: dex
                  skill: stealth
                  dc: easy
                  success: {say: "It turns while they are seeing to a goat. They look up, and follow it.", set: short cut, run: go first}
                  failure: {say: '"I am old," says Yevane Tamrit, "not blind."', run: go first}
    vestry:
      at: L
      name: Priests' Robing Room
      text:
        - Leopard skins hang on pegs over a bench. A letter lies on the bench, beside a small hammer.
        - {if: started and not short cut, text: Something has eaten the tail off one of the skins.}
      people: Sabacon
      features:
        bench, pegs, small hammer: {text: The hammer has never been used. It still has the price on., traits: fixed}
        letter, orders:
          text: It has the temple's stamp.
          on: {"read, examine, take": {set: read orders, say: '"The seal proves that he reigned, and would put him within reach of a spear. Break it. Tell the hirelings whatever you like."', clue: "The temple wants the seal broken as evidence. It would make the King easier to hit."}}
        leopard skins, skin, tail:
          text: [{if: robed, text: The rest are in holes., else: One is still sound. The dead were brought up to respect them.}]
          on: {"wear, take, use": {if: not robed, set: robed, say: It is already shedding. It will see you through the half hour., grant: {condition: padded, for: 30 minutes}, else: The rest come apart in your hands.}}
    yard:
      at: M
      name: Mason's Yard
      text:
        - Chips of the king's name lie here in a heap as high as your chest. A plug stone waits on rollers beside the way, behind one chock.
        - {if: plugged, text: "It has rolled, and left only a squeeze."}
      people: Peshedu
      features:
        chips, heap: {text: "Thousands of ducks, loaves and reeds, no two of which fit.", traits: [loose, heap, gritty]}
        plug stone, chock, rollers:
          text: [{if: plugged, text: You can get by sideways. A goat must be argued through., else: "Knock out the chock, and it would all but stop the way. An old woman with goats would be a long time getting past."}]
          on:
            pull, push, break, take, remove, attack, knock: {if: not plugged, set: plugged, add: {delayed: 2}, noise: true, say: It rumbles across and stops a foot short., else: It has rolled all that it will.}
    sledge:
      at: D
      name: Hourglass Passage
      text:
        - {if: sprung, text: "The roof has emptied itself, and you walk on top of the heap.", else: The roof is a row of clay stoppers.}
        - {if: buried, text: "A crook sticks out of the sand, and is waving. You could dig."}
      features:
        clay stoppers, roof: {text: There were forty tons behind them., traits: [fixed, high]}
        sand, heap, crook:
          text: [{if: buried, text: The whole family is in it up to the neck or beyond., else: It is very fine and gets into everything.}]
          on: {"dig, pull, untie, take, search": {run: dig them out}}
      on:
        enter: {if: not sprung, set: sprung, say: "A slab tilts, the stoppers pop, and the desert comes in. It takes you ten minutes to find each other.", douse: true, time: 10 minutes, who: party, damage: {dice: $harm, type: blunt, save: str, half: true, by: forty tons of sand}}
        dig: {run: dig them out}
    cellar:
      at: K
      name: Royal Cellar
      text: Wine jars lie in a rack that reaches the roof, and has lost a leg. Every stopper has been knocked off but the ones that rolled.
      hiding: among the broken stoppers
      fight: 80
      features:
        broken stoppers, stopper: Each has had its stamp ground off with a thumb.
        rack, wine jars: {text: It is leaning on its habits. The wine has dried to varnish., traits: [tall, heavy]}
    door:
      at: J
      name: Hall of Announcing
      text:
        - A stone herald stands with his mouth open and nothing to say. A basin at his feet holds oil for anointing.
        - {if: leg >= 3 and not beaten, text: Two goats have been tied to his ankle.}
      features:
        stone herald, mouth, ankle: {text: "His scroll says, HERE COMES, and then a hole.", traits: [fixed, stone]}
        goats, goat: {if: leg >= 3 and not beaten, text: They are eating the scroll., traits: [fixed, alive]}
        basin, oil:
          text: [{if: anointed, text: It is wiped clean., else: "There is a smear left. On a blade, it would be bad for the dead."}]
          on: {"take, use, touch, rub, smear, put, soak": {if: not anointed, set: anointed, say: There is not enough for a person. You wipe it along your weapon., grant: {condition: anointed for war, for: 10 minutes}, else: It is wiped clean.}}
  conditions:
    anointed for war: {text: +1 damage., damage: 1, tags: weapon}
  sanctum:
    Usurped Vault:
      features:
        granite sarcophagus, lid:
          on:
            knock, talk: [{if: dead $warden_id and not swapped, say: '"Has he gone? Then I want my face back. Put it on the lid, and you may have something that will annoy everybody."'}, "After a pause, a woman's voice says that there is nobody in."]
            put, give, show: {with: $relic, run: swap with the queen}

  on:
    go:
      if: demanded and here Yevane Tamrit and carrying $relic and not feuding and not spared and not restored and not overcome Yevane Tamrit
      say: '"No, then," says Yevane Tamrit, and the goads come down across the way.'
      run: feud

  scripts:
    sets off: {if: not short cut, say: "Goat bells start up, and go away by the galleries at the pace of a determined old woman."}
    moves on: {say: '"Up," says Yevane Tamrit, and the family jingles on ahead of you.'}
    stalls: [{if: buried, say: "A bell tinkles, muffled, from the sledge way."}, {if: not buried, say: The bells have stopped. Somebody is reasoning with a goat.}]
    news:
      - {if: leg = 2, say: "The bells have reached the $room_m. A boy is introducing himself to somebody."}
      - {if: leg = 3, clear: buried, say: "The bells are far in, and then are muffled one by one. The Tamrits are tidying themselves to go in to the King."}
    spring:
      - {if: not sprung, set: [sprung, buried], add: {delayed: 3}, say: "There is a pop from the sledge way, and a long soft roar. After it, one bell.", clue: The Tamrits are buried in the sledge way.}
    first:
      - {run: to the door}
      - {if: not schooled and not dead Idrisu, set: stolen, say: '"Who am I?" asks the tomb, and a young voice answers politely. Then an old woman screams, and cannot think what to scream. The bells come tumbling back to the $room_j.', clue: "The King has taken Idrisu's name, and will walk out in it."}
      - {if: schooled or dead Idrisu, set: halted, stop: afterwards, say: '"Who am I?" asks the tomb. Nobody tells it. There is a clang, and the bells come back to the $room_j very fast. The Tamrits have had enough of Grandfather.'}
    worse:
      - if: stolen and not dead $warden_id
        do:
          - {if: late = 1, say: A dry voice is calling goats by name.}
          - {if: late = 2, say: "You try to think what the boy looked like. Far off, someone is unwinding bandages."}
          - {if: late = 3, say: '"I shall be home for the milking," calls the dry voice. He has twenty minutes of linen left to go.'}
          - {if: late > 3, end: walks out}
    turns back: {say: "The bells hesitate, and turn back. The Tamrits will be waiting in the $room_f.", clear: buried}
    school him: {set: schooled, say: '"Not tell him my name? Even if he asks? I shall try. I shall hold my tongue with my fingers."', clue: Idrisu has promised to keep his name to himself.}
    send them under: {set: short cut, say: '"Then my knees thank you." She turns the family down the sledge way.', run: go first}
    dig them out:
      if: buried
      clear: buried
      set: [spared, halted]
      time: 5 minutes
      xp: 1
      say: 'You get them out by the ears. Yevane Tamrit spits sand for some time. "That is four lives, and the goats," she says. "I will not race you or fight you now. I will only ask."'
      else: You turn up sand.
    read her the tablet: {say: 'She has it read to her twice. "Everybody," she says. "I had been looking forward to the temple paying." But she lets you by.'}
    make the pact:
      if: not pact and not herders have it
      set: [pact, halted, turned]
      say: '"Then I shall rest my knees here. Go with them, child, and do not speak to anyone dead."'
      join: Idrisu
      clue: You have promised the mask to Yevane Tamrit.
      else: '"It is said. Saying it twice wears it out."'
    give up the mask: {remove: $relic, set: [herders have it, halted], say: "She looks into its face, and then sits down and works the anklet off over her heel.", give: bride-price anklet, clue: The Tamrits have the mask. There is only the way out.}
    break the seal:
      if: carrying $weakness
      remove: $weakness
      set: seal broken
      say: He shuts his eyes and hits it on the third try. Then he blesses you, at length.
      give: $healing
      do: {who: party, grant: {condition: warded, for: 30 minutes}}
      else: '"Bring it, then. It is about so big."'
    pay the mason:
      - {if: paid, say: '"We are square."'}
      - {if: not paid and not carrying 3 gp, say: '"You are short. Give me a ration, then, and I will call it an offering."'}
      - {if: not paid and carrying 3 gp, remove: 3 gp, run: tell all}
    tell all:
      - {set: paid, xp: 1, know: $weakness_spot, say: 'It goes grey in his hand. "The seal is $weakness_where. And the queen is lying on the foundation tablet, which would finish both sides. With her brother gone, she would swap it for her mask."', clue: "The seal is $weakness_where. The queen would swap the foundation tablet for her mask."}
    swap with the queen:
      if: overcome $warden_id
      remove: $relic
      set: swapped
      xp: 1
      say: The lid lifts an inch, and the mask is whisked in. A clay tablet is pushed out, and after some thought a ring.
      give: [foundation tablet, queen's thumb ring]
      else: '"Not while he is there," hisses the sarcophagus.'

  hints:
    - {if: swapped or herders have it, steps: [Go back to the $entrance.]}
    - {if: carrying $relic, steps: ["The temple, Yevane Tamrit and the queen all want the mask.", "Carry it to the $entrance, give it to Yevane, or put it on the sarcophagus."]}
    - {if: dead $warden_id, steps: [The mask is in the $sanctum.]}
    - {if: carrying $weakness, steps: ["Read the letter in the $room_l before you trust Sabacon.", Show the seal to the King.]}
    - {if: stolen and not seal broken and not crowned, steps: [He would drop the boy's name for his own., The seal is $weakness_where.]}
    - {if: seal broken or edge or crowned, steps: [There is nothing left but to fight him in the $sanctum.]}
    - steps: ["The Tamrits can be joined, delayed at the $room_m, or sent under the sand.", "The mason in the $room_m knows things, for three gold.", The seal is $weakness_where.]
  endings:
    - when: in $entrance and carrying foundation tablet
      xp: $xp
      deed: brought the foundation tablet out of $founder's tomb, and made Seven Wells free to all
      settles: Sabacon
      win:
        - The judge reads the tablet aloud, and both sides appeal. But by then the lids are off all seven wells, and nobody can find them. The temple does not pay you.
        - {if: not dead Sabacon, text: Sabacon reads over his report and decides to live in the Colony instead.}
        - {if: edge, text: $Epilogue}
        - {if: pact, text: "Yevane Tamrit says that you broke your word, and drinks as much as anyone."}
        - {if: stolen and not crowned, text: A boy whom nobody can place draws water for strangers.}
    - when: in $entrance and herders have it
      xp: $xp
      deed: gave the Nameless King's mask to the goatherds, and won them Seven Wells
      win:
        - The judge looks from the mask to Yevane Tamrit, and does not trouble to retire. The goats drink free. The temple pays a kid in five, and its orphans are learning to herd.
        - {if: edge, text: $Epilogue}
        - {if: crowned, text: "Then a boy gives his name, and the court kneels. His first decree is that it need not be anybody's."}
        - {if: stolen and not crowned, text: She would give it all back to know what to call her grandson.}
        - {if: dead Idrisu, text: The seventh well is called Idrisu. She does not drink from that one.}
    - when: in $entrance and carrying $relic
      xp: $xp
      deed: carried off the Nameless King's mask for the temple, in its suit over Seven Wells
      win:
        - The mask is laid before the court, with its good side to the judge. The temple wants only the verdict, and the mask is handed back to you.
        - {if: crowned, text: "Then a goat boy gives his name, and it turns out that the owner is alive. You are over the border before they ask for it back.", else: "The forty orphans have new sandals, and water goes up a penny."}
        - {if: edge, text: $Epilogue The temple has sent for a mason.}
        - {if: pact, text: No goatherd will ever sell you milk again.}
        - {if: stolen and not crowned, text: There was a boy in it somewhere.}
    - id: walks out
      deed: let the Nameless King walk out of his tomb under a goat boy's name
      lose: Something tall goes by you in the dark, whistling for goats, with the mask under its arm. The Tamrits will call it Idrisu and set it a place. There was somebody else, but it has slipped your mind.
