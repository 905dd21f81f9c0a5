title: <The Pet of|Feeding Time at|The Good Boy of> $park
words:
  warden: the Manticore
  epilogue: For years afterward, shepherds near $park hear something huge in the woods, squeaking.
intro: $Founder kept a menagerie under the park at $park, and raised a manticore by hand. It was perfectly gentle until a new keeper took away its toy. Then it opened all the cages, looking.
history: a new keeper took the manticore's leather ball away as a punishment, and it let out every beast in the place while hunting for it
relic: {"diamond leash": "It was never once attached to anything."}
keepsake: {"leather ball, toy": {slots: 0, text: It is punctured all over and stiff with old spit., traits: [small, round, soft], on: {squeeze: {say: "It squeaks. Far off, something large sits up.", noise: true}}}}
mentions: [ball]
warden:
  Manticore:
    text: A lion with a tail full of spikes, and the face of a man who has been crying.
    lore: It was hand reared, and it has lost its ball.
    tags: fearless
    blow: {name: tail spikes, type: point}
    meet: '"Ball?" it says, through three rows of teeth. It looks at your hands. Its face crumples.'
    greeting: '"Ball?" it says, without much hope.'
    topics:
      yourself, name, business, Precious: '"Precious. Good boy. Looking."'
      advice, help, what to do, should, want, lost: '"You look too. Round. Squeaks. Bring."'
      keeper, keepers, duke, master: '"Old one nice. New one took it." It licks its teeth. "Not inside him."'
      cushions, basket, den: '"Looked there."'
      way, ahead, exit, leave: '"No more rooms. Looked."'
      danger, dangers, traps, monsters, animals, cages: '"Opened all the cages. Not in there. Others cross now."'
      $relic, borrow, lend: '"Does not squeak. Do not care."'
      come with us, come along, join, follow: '"No. Stay. Might roll back."'
    peace: 'It notices that it is hurt, and that it has the ball, and cannot think what else it wanted. It limps away up some shaft of its own.'
omen:
  text: Spikes as long as knitting needles are stuck in the plaster $there.
  features: {"spikes, needles": {text: They were thrown in a tantrum and have gone in deep., traits: [fixed, sharp]}}
sanctum:
  Royal Den:
    text: A dog basket the size of a boat sits on a marble dais. Every cushion has been disembowelled and looked inside.
    cover: the basket
    features:
      dog basket:
        text: It is lined with hair and shed spikes, and has a name on it.
        read: PRECIOUS.
        traits: [heavy, hollow, flammable, climbable]
      marble dais: Three steps, all used for sharpening claws.
      cushion, cushions, stuffing: There is nothing left in any of them. It was very thorough.
records:
  - text: A card of instructions is tacked up here.
    features: {"card, instructions": {text: The old keeper's hand. It is tacked at all four corners., traits: [fixed, flammable], read: "To my successor. Precious is no trouble. He has never bitten anyone with his mouth full."}}
    clue: The manticore never bit anyone while it had its mouth full.
  - text: A new notebook lies here, with one page used.
    features: {notebook: {text: A spike has nailed it to the floor., read: First day. These animals are spoiled. Have confiscated it until he learns who is master. It will not burn and it will not keep quiet.}}
    clue: The new keeper confiscated something that would neither burn nor keep quiet.
  - text: Somebody has written on the underside of a bucket.
    features: {"bucket, writing": {text: They were under it at the time. It has since been stamped into the floor., read: my boot squeaked and he came running. he looked so pleased. then he saw it was a boot}}
    clue: The manticore comes running at a squeak.
edge:
  - say: '"BALL," it says, and snatches it. It is still very cross, but it will not put the thing down to bite, and its tail keeps wagging off the mark.'
    who: $warden_id
    grant: {condition: mouth full, for: 1 day}
conditions:
  mouth full: {name: holding a ball, text: "Wagging: -4 to attacks.", attacks: -4}

situation:
  structure: hunt
  opening: That was forty years ago. This spring it found a way up, and thirty ewes have gone from the folds without a drop of blood. The shepherds have put $purse in a hat, and gone to wait behind a wall with their forks. They want it stopped.
  errand: Stop the Manticore taking sheep, and report to the shepherds at the $entrance.
  words:
    trail: pugmarks, prints, tracks, trail, spoor, wool
    trail_text: Each is as wide as a plate. They lie hundreds deep and all go the same way round.
    trail_leads: A wisp of wool is still settling in the top one. By its stride he will have got to the
    trail_here: The newest has a paw in it.
    trail_cold: He will make no more of them.
  where: {weakness: none}
  keepsake:
    leather ball, toy:
      on:
        squeeze:
          - {if: in Feeding Stage and not baited and not stilled and not dead $warden_id, say: The squeak goes round the benches and out by every door. Something turns in its own length. Give him a minute., run: lay bait}
          - {say: It squeaks. The sound would carry best from the Feeding Stage.}
        throw: {if: here $warden_id and not edge, remove: leather ball, run: edge}
  warden:
    Manticore:
      aliases: [Precious, beast]
      peace: ""
      text:
        - {if: not stilled, text: A lion with a tail full of spikes and the face of a man who has been crying., else: He has his ball. The face is that of a man at his daughter's wedding.}
        - {if: winded, text: He is favouring a paw.}
      sound: something heavy turning things over and putting them back
      ploys: [pounce]
      greeting: [{if: stilled, text: '"Goob boy," he says, round the ball.'}, {if: edge and not stilled, text: '"MINE," he says, round the ball.'}, {if: not edge, text: '"Ball?" it says, without much hope.'}]
      topics:
        sheep, ewes, flock: '"Round. Squeak a bit. Not ball." He sighs. "Kept them tidy."'
        advice, help, what to do, should, want, lost: {if: stilled, say: '"Got ball. Want job."', else: '"You look too. Round. Squeaks. Bring."'}
        come with us, come along, join, follow: {if: stilled, say: He is already standing on your foot., follow: $warden_id, else: '"No. Stay. Might roll back."'}
      on:
        half hp: {run: wounded}
        # Marchpane tells the party to smack him, so a knockout has to tame him and not make a captive of him.
        subdue:
          - {if: stilled, say: He takes it for a pat.}
          - if: edge and (cornered or (baited and in Feeding Stage))
            check:
              attribute: str
              dc: hard
              success: {say: It rings like a shovel. He sits down and thinks about the old keeper., set: winded, run: falters}
              failure: {say: It is not half as hard as Father used to do it. He looks round to see who wants to play., wake: $warden_id, attitude: {$warden_id: hostile}}
          - {if: edge, say: He ducks it. He has too much room here. Catch him over his food or at bay.}
          - He has been hit by experts. Until he has his ball he will not even notice.
        cut: {if: stilled, say: He sits on his tail. There are moulted quills in his basket.}
        meet: {if: baited and not stilled, set: met at the bait}
        death:
          - {if: stilled, run: pass the hat}
          - {say: He looks under one last thing on the way down., clue: The Manticore is dead. The shepherds are at the $entrance., run: pass the hat}
        touch: {if: stilled, say: The purr brings down a little plaster.}
  ways:
    1:
      door: drop gate
      id: round door
      open: true
      aliases: [gate]
      text: Bars as thick as a wrist, on a counterweight. A child could shut it, and nothing with paws could raise it again.
      on: {"lower, drop, pull": {if: open round door, close: round door, say: The drop gate comes down and seats itself., else: It is down.}}
  items:
    haunch of horse, haunch, meat, horse, bait: {text: High enough to be smelt three rooms off. It belongs in a trough., on: {eat: It is some weeks past that.}}
    sheaf of quills, shed quills, tail, trophy: {slots: 0, text: A dozen tail quills with the roots on. Anyone would think that you had killed for them.}
    keeper's cap, cap: {slots: 0, properties: worn, ac_bonus: 1, value: $worth, text: "Lined with steel, and dented by affection. Worn, it gives +1 AC."}
    silver stirrup cup, cup: {slots: 0, value: $worth, text: It is a fox's head and cannot be put down until it is empty.}
  monsters:
    jackal: {like: wolf, rank: follower, blow: {name: bite, type: point}, attitude: hostile, text: It has been waiting all spring for him to eat one of the sheep.}
    flock, ewes, sheep, ewe:
      name: flock of ewes
      hp: 30
      attitude: friendly
      tags: beast
      text: Thirty, by a quick count, and all damp from being carried. Each has been squeezed once to see. They would follow anyone who called.
      sound: bleating
      on:
        "talk, take, lure, tame, untie, shout, persuade, ask, pull, touch": {run: call flock}
        attack: They are what you are being paid for.
  people:
    Dame Orsolya, dame, huntress, woman:
      rank: leader
      tags: [surrenders, person]
      blow: {name: boar spear, type: point}
      text: Sixty, in tweed and greaves. She has one of everything else.
      greeting:
        - {if: dead $warden_id, text: '"I heard it drop. Well hunted."'}
        - {if: stilled and not bought off and not dead $warden_id, text: '"You have it on a string, I see. It does not leave here while there is a gap on my wall. Shall I take the shot?"'}
        - {if: bought off and not dead $warden_id, text: '"I shall say that it charged."'}
        - {if: not stilled and not dead $warden_id and not engaged, text: '"I want its head, and my knees will not do the chasing. Kill it for me, and you shall have my man, my bait and a silver cup. Are you game?"'}
        - {if: not stilled and not dead $warden_id and engaged, text: '"Gate first, then bait. Off you go."'}
      topics:
        yourself, name, knees, heads, wall, collection: '"Orsolya Vantongeren. Ninety-nine heads, and a hundred pegs. Nobody ever asks to see them. They only ask for the story."'
        manticore, Precious, beast, round, habits: {if: not stilled and not dead $warden_id, say: '"It goes the same six rooms, the same way round. Meet it in the open and it has three swipes at you and is off. Bleed it properly and it goes to earth, among its jackals."', clue: The Manticore circles six rooms. It breaks off a chance fight and runs to its den when badly hurt., else: '"Magnificent. Quite wasted on walking about."'}
        plan, advice, gate, trap, ground, what to do: {say: '"Drop the gate in the Crush. Put meat in the trough on the Feeding Stage. Then it has its head down and nowhere to run."', clue: Shut the gate in the Crush and bait the trough on the Feeding Stage to corner the Manticore.}
        bait, haunch, horse, meat: {if: engaged, say: '"It was a good horse. In the trough with it."', else: '"It is for my party. Are you game?"'}
        Marchpane, keeper, girl, Fripp: '"There is a woman in a cage who calls it her brother, and a man behind a door who squeaks. One does not hunt for the company."'
        sheep, ewes, flock, shepherds, job: '"Eaten, I assume. Odd that there is no wool in the droppings."'
        Gorringe, loader, man: '"He carries things, and stands in front of them."'
        way, ahead, dangers, traps: {say: '"I had two loaders, until we found that $trap_fact."', know: $trap_spot, clue: Dame Orsolya says that $trap_fact.}
        ball, spare, mercy, alive, let him go: '"I cannot go home with nothing to show. It need not be the whole head, I suppose. People believe a tail."'
        reward, cup, payment, pay: {run: dame pays}
        join, come with us, help: {run: dame agrees}
        "yes": {run: dame agrees}
        "no": {if: stilled and not bought off and not dead $warden_id, say: '"Then find me something else to hang up, or get past me."', else: '"Then do keep out of the line of fire."'}
      on:
        talk: {if: dead $warden_id and not cup paid, run: dame pays}
        "give, show":
          - {with: sheaf of quills, if: not bought off and not dead $warden_id, remove: sheaf of quills, set: bought off, say: 'She holds them up against an imaginary wall. "Fell in a ravine. Only the tail recovered. Yes, that is rather better than the truth."', xp: 1, run: pass the hat}
          - {with: leather ball, say: '"Squeeze that on the Feeding Stage and you will not need a horse."'}
          - {with: $relic, say: '"Jewellery. One might have bought it."'}
        swayed: {set: bought off, run: pass the hat}
        defeat: {run: pass the hat}
        hurt: {if: stilled and here $warden_id, once: true, say: Precious thinks that it is a game and joins in., side: {$warden_id: allies}}
    Gorringe, loader:
      rank: follower
      blow: {name: gaff, type: point}
      text: A long, resigned man, scarred down the side that faces the game.
      greeting: '"Her ladyship does the talking. I would like to get home with both ears, if anyone is asking."'
      topics:
        yourself, name, ears, home, want: '"Twenty-two years a loader. She has promised to stop at a hundred."'
        Orsolya, dame, ladyship: '"She bought the walrus. Do not say that I said. It is the story that she likes."'
        manticore, Precious, beast: {if: dead $warden_id, say: '"That is the hundred, then. I thought I should feel better."', else: '"It picked me up on Tuesday, pressed my stomach, and put me back."'}
        sheep, ewes, flock: '"I keep hearing them. It will be nerves."'
        Marchpane, Fripp, keeper: '"She is all right. He has not stood up since we came."'
        way, secret, ahead, door: {say: '"I look for places to hide, as a hobby. I can tell you that $secret_fact."', know: $secret_spot, clue: Gorringe says that $secret_fact.}
        join, come with us, help: {if: engaged, say: '"I am lent."', else: '"You would have to ask her."'}
    Linnet Marchpane, Marchpane, Linnet, woman:
      rank: follower
      blow: {name: bucket, type: blunt}
      text: A grey-plaited woman in a cap too big for her. Her arms are covered in very old, very gentle scars.
      greeting:
        - {if: dead $warden_id, text: 'She does not look up. "He was forty-four," she says.'}
        - {if: stilled and not dead $warden_id, text: '"Oh, look at him. I know a valley with nobody in it, and a back way there. You would have Father''s cap for it. Shall I take him?"'}
        - {if: not stilled and not dead $warden_id, text: '"Do not kill him. We had the same bottle. He only wants his ball, and I have looked everywhere but under Mr Fripp. Will you help?"'}
      topics:
        yourself, name, father, cap, cage: '"Father was the old keeper. I sit in here so that he sees a face he knows, every twenty minutes. He has stopped knowing it."'
        manticore, Precious, beast, brother, calm, advice, what to do:
          - {if: stilled or dead $warden_id, say: '"All he ever wanted was to fetch things and be told that he was good."'}
          - {say: '"He is too far into the tantrum for the ball alone. Give it to him, catch him over his dinner, and smack him until he sits down. Father used a shovel."', clue: "Marchpane says that the Manticore will give up once he has his ball and has been half beaten, at his trough or at bay."}
        ball, toy: {if: edge, say: '"I heard it from here."', else: '"Mr Fripp says that he burnt it. It was salamander hide."'}
        Fripp, new keeper, keeper, office: '"The new keeper. He locked himself in the Punishment Office that afternoon, off the far side of the round."'
        Orsolya, dame, huntress, Gorringe: {if: engaged, say: '"You have shaken hands with her. I can smell the horse."', else: '"She measured his head through the bars, with her thumb."'}
        sheep, ewes, flock, shepherds, job: {say: '"He has never eaten anything that he had been introduced to. He brings them home and counts them. No dog ever kept a flock so well."', clue: The ewes may be alive in the Manticore's den. He keeps them better than any dog.}
        gate, way, den, lair, trough: {if: ball out and not held, say: '"He has heard his ball, so there will be no more walking round. Shut my gate, and he has nowhere to run from the trough."', else: '"Shut my gate and he will stand here and howl at it, and you could walk into his den by the other way round. He is home in a minute otherwise."'}
        join, come with us: '"I stay where he can find me."'
        "yes, help, promise, spare": {if: stilled and here $warden_id, run: rehome, else: '"Then get the ball from Mr Fripp, and bring my brother here afterward."'}
        "no":
          - {if: dead $warden_id, say: She does not seem to hear.}
          - {if: stilled, say: '"Then find him something to do. He would be good with sheep, if he were seen bringing them back."'}
          - '"Then be quick, and do not let him think that it is a game."'
      on:
        ask: {if: dead $warden_id, say: She has turned her face to the bars and has nothing more to tell you.}
        arrive: {if: stilled and here $warden_id, once: true, say: 'Marchpane comes out of her cage. He looks at her for some time, and it arrives. "LINNET," he says, and nearly drops the ball.'}
        give: [{with: [$warden_id, $relic], if: stilled and here $warden_id, run: rehome}, {with: leather ball, say: '"Not me. Him."'}]
        show: [{with: leather ball, say: 'She has to sit down. "Give it to him. Mind your fingers."'}, {with: haunch of horse, say: '"He likes it in the trough."'}]
    Mr Fripp, Fripp, keeper, new keeper, man:
      hp: 3
      text: [{if: ball out, text: He is seventy and stands in the shape of a chair., else: "He is seventy, and still the new keeper. He sits very upright on a cushion, and breathes from the top of his chest."}]
      greeting: [{if: ball out, text: '"I hope that he has learned his lesson."', else: '"If it is about the ball, I burnt it. The animal must be destroyed, and I want it minuted that I was right." He leans forward. Something squeaks. "Knees," he says.'}]
      topics:
        yourself, name, want, minuted, right: '"I was appointed to bring in discipline. These things take time."'
        ball, toy, burnt, burn: {if: ball out, say: '"Take it, then, and spoil him."', else: '"Ashes." He shifts his weight, and coughs over the noise.'}
        knees, squeak, squeaks, noise: {if: ball out, say: '"They are much improved."', else: '"It runs in the family. I am perfectly able to rise. I do not choose to."'}
        chair, cushion, sitting, stand, get up, rise, salamander, liar, lying: {run: unseat}
        manticore, Precious, beast: [{if: dead $warden_id, say: '"There. Firmness."'}, {if: stilled, say: '"He will only expect it every time."'}, '"A ball would drive him to frenzy. It is as well that there is none."']
        Marchpane, Linnet, Orsolya, dame: '"The Marchpane girl is soft. Dame Orsolya has the right idea, and has not answered my memorandum."'
        sheep, flock, way, leave, join, come with us: '"Nothing outside this office is my department."'
        confiscated, cupboard, treasure, valuables, cache: {if: fripp fed, say: '"I have told you. It is $cache_where."', else: '"I took the best of it elsewhere. I might recall where, on something other than mouse. Have you a ration?"'}
      on:
        "intimidate, push, lift, search, pull, persuade, steal": {run: unseat}
        "give, show": {with: any food, if: not fripp fed, remove: any food, set: fripp fed, say: 'He eats it in sixty equal bites. "The duchess''s things are $cache_where."', know: $cache_spot, clue: Fripp hid something valuable $cache_where.}
        death: {if: not ball out, set: ball out, say: He slides off his cushion. It squeaks., place: leather ball, run: squeak heard}
  scenes:
    outside:
      at: E
      on:
        enter:
          - {if: dead $warden_id or rehomed or (following $warden_id and flock called and (bought off or overcome Dame Orsolya)), run: pass the hat}
          - {if: following $warden_id and not bought off and not overcome Dame Orsolya, say: Dame Orsolya has got here first and grounded her spear across the way out. She would like a word.}
          - {if: following $warden_id and not flock called, say: "The shepherds lower their forks. They might feel differently if he had their ewes with him. Or Marchpane would take him."}
    first: {text: "Pugmarks come in by one way and go out by another, worn into a path."}
    fourth: {text: The pugmarks stop at every corner where something might have rolled.}
    fifth: {text: Wool is trodden into the pugmarks here.}
    sixth: {text: The pugmarks drag a little along this stretch.}
    ground:
      name: Feeding Stage
      text:
        - Benches rise round a stone trough, where the public came at three to see him fed.
        - {if: not weight fallen, text: A ton of iron chandelier hangs over it on one cable., else: The chandelier lies across it.}
        - Pugmarks cross the stage, and pause at a dinner gong.
      cover: the benches
      features:
        stone trough, manger, stage:
          text: Licked to a polish. Meat in it, or any food, would fetch him, and he eats with his eyes shut.
          on:
            put, fill, use, throw:
              - {if: stilled or dead $warden_id, say: Feeding time is over.}
              - {if: baited, say: It is baited. Wait.}
              - {with: haunch of horse, remove: haunch of horse, run: serve}
              - {with: any food, remove: any food, run: serve}
              - Put the haunch or a ration in it.
        dinner gong:
          text: He knows the sound, and knows that it has been a lie for forty years. He would still come, with his eyes open.
          on: {"ring, attack, knock, use, play": {if: not stilled and not dead $warden_id and not here $warden_id, say: The note goes all round the menagerie. Something gallops., send: {$warden_id: $room_b}, clear: [denned, held], else: It booms to no purpose.}}
        iron chandelier, cable:
          text: [{if: weight fallen, text: It will not be going up again., else: It hangs right over the trough. The cable is cleated by your hand.}]
          on:
            cut, drop, put, push, untie, pull, topple, lower, break, throw, use:
              - {if: weight fallen, say: It will not be going up again.}
              - {if: here $warden_id and not stilled, set: weight fallen, say: The cleat spits out the cable. He looks up in time to wear it., who: $warden_id, damage: $harm, grant: {condition: sprawling, for: 2 rounds}}
              - It will fall only once. Save it until he is underneath.
        benches: {text: The front row was cheaper., traits: [heavy, climbable, flammable]}
      on:
        drop: {with: haunch of horse, if: not stilled and not dead $warden_id, remove: haunch of horse, run: serve}
    stop:
      name: The Crush
      text:
        - The way narrows between iron rails, where beasts were held to have their teeth seen to. A cage at one side has a bed in it. The pugmarks run on under a drop gate.
        - {if: open round door, text: The gate is up., else: The gate is down.}
      people: Linnet Marchpane
      features:
        iron rails: {text: Bowed outward at about the height of a toothache., traits: [fixed, metal, climbable]}
        cage, bed, medicine chest, chest:
          text: It was the dentist's refuge. Under the bed is a medicine chest, with one dose left for a large animal.
          on:
            open, take, search, use, drink:
              - {if: dose taken, say: There is only a drenching horn.}
              - {if: here Linnet Marchpane and not edge and not carrying leather ball, say: '"That is for friends of his," says Marchpane. "Come back with the ball."'}
              - {set: dose taken, say: The label says FOR LION. SHAKE LION WELL., give: $healing}
    camp:
      at: R
      name: Shooting Box
      lit: true
      safe: true
      text: A lamp burns in what was the royal box. Somebody has moved in with a camp bed, a rack of boar spears and a mahogany shield with nothing mounted on it.
      people: [Dame Orsolya, Gorringe]
      features:
        mahogany shield, plate: {text: The brass plate is already engraved., read: "MANTICORE. AFTER A DESPERATE STRUGGLE.", traits: fixed}
        lamp, camp bed: {text: Both fold., traits: fixed}
        rack, boar spears:
          text: One is a spare.
          on:
            take, steal:
              - {if: spear taken, say: The rest are chained.}
              - {if: engaged or not here Dame Orsolya, set: spear taken, give: spear, say: You take the spare.}
              - {if: spear warned, say: '"Poachers," says Dame Orsolya, getting up.', set: spear taken, give: spear, attitude: {Dame Orsolya: hostile, Gorringe: hostile}}
              - {set: spear warned, say: '"Those are for my party. Touch one again and you are quarry."'}
    office:
      at: P
      name: Punishment Office
      text: Forty years of mouse bones are filed along one wall. A chair with a cushion faces the door. The grate has a round scorch in it, and no ash.
      people: Mr Fripp
      features:
        cushion, chair, seat:
          text: [{if: ball out, text: It has a round dent in it., else: It is a good deal higher in the middle than a cushion should be.}]
          on: {"search, lift, take, pull, push, prod, squeeze, touch": {run: unseat}}
        grate, scorch: {text: Something round sat in a fire here for a week and came out as good as new., traits: fixed}
        mouse bones: {text: By date., traits: [loose, heap, small]}
    den:
      at: S
      text: [{if: not spikes taken, text: Whole quills from his tail lie in the basket. They would make a handsome sheaf.}]
      monsters: [{kind: jackal, count: 3}, flock]
      features:
        shed quills, sheaf, tail:
          if: not spikes taken
          text: Moulted whole. On a wall they would pass for a tail.
          on: {"take, harvest": {set: spikes taken, give: sheaf of quills}}
  scripts:
    heard: {say: {cycle: ['Next door, something large lifts something heavy, says "No," and puts it down.', Claws click beyond the wall. It is one room away., 'A huge wet voice close by says, "Ball?"']}}
    baulked: {say: "From the Crush comes a clang, and then a howl of pure unfairness. He has found the gate shut, and he is staying to tell it so.", clue: The Manticore is held at the gate in the Crush.}
    serve: {say: It lands in the trough with a slap. Far off the padding stops. You have about a minute to wait., run: lay bait}
    takes bait: {say: "He goes straight past you and puts his whole face in the trough, under the chandelier.", who: $warden_id, grant: {condition: off balance, for: 4 rounds}}
    breaks off: {say: '"Not ball," he decides, and loses interest in killing you.', clue: Met in the open the Manticore soon runs off. Bait or a shut gate might hold him.}
    goes to ground: {say: 'He looks at the blood, and his lip goes. "BASKET," he wails.', clue: "The Manticore has run to the $sanctum. Unless he is hurt over his food or with nowhere to go, he soon licks himself better. Bait would draw him away from his jackals."}
    at bay: {say: "He looks for somewhere to run, finds nowhere, and puts his head under his paws. It will not last. You could finish him now, or give him what he wants."}
    rallies: {say: He peeps out. You are still not a ball.}
    comes home: {say: Somebody is in his basket room. You hear him realise it.}
    falters:
      if: edge and winded and not stilled
      set: stilled
      say: The ball squeaks. He bites it again, to be sure, and forty years go out of his shoulders. Then he comes and leans on you.
      attitude: {$warden_id: friendly}
      dismiss: jackal
      follow: $warden_id
      xp: 2
      clue: Precious is tame and follows you. Marchpane would take him away; the shepherds might take him on, with their ewes.
      do: {if: not bought off and not hostile Dame Orsolya, send: {Dame Orsolya: $entrance}}
    # The last deed may be done at the entrance itself, so several things ask.
    pass the hat: {if: in "$entrance" and not hat passed and (dead $warden_id or rehomed or (following $warden_id and flock called)), set: hat passed, give: $purse}
    call flock: {if: not flock called, set: flock called, say: One ewe decides that you are in charge. That settles it for the rest., follow: flock, xp: 1, else: They are right behind you.}
    unseat: {if: not ball out, set: ball out, say: '"It is a medical condition," says Mr Fripp, and half rises to protest. There is a long, indrawn squeak. You reach under him.', give: leather ball, run: squeak heard, xp: 1, clue: Fripp was sitting on the ball., else: There is nothing else under him.}
    squeak heard:
      if: not dead $warden_id and not here $warden_id and not held
      say: Far off the padding stops. "BALL?" It gallops away to the $sanctum, where good boys wait to be given things.
      stop: prowl
      set: denned
      clear: held
      send: {$warden_id: $sanctum}
      clue: The Manticore heard the ball, and has left his round to wait in the $sanctum. Bait or a squeak on the Feeding Stage would draw him away from his jackals.
    dame agrees:
      - if: stilled and here $warden_id and not bought off
        say: He thinks that she is going to throw it for him, and sits up nicely.
        kill: $warden_id
        set: sold
        run: dame pays
        else:
          if: not engaged and not stilled and not dead $warden_id
          set: engaged
          say: '"Capital. Gorringe, you are lent. Drop the gate in the Crush, put this in the trough, and wait."'
          give: haunch of horse
          join: Gorringe
          else: '"We have said all that."'
    dame pays: {if: dead $warden_id and not cup paid, set: cup paid, say: '"One hundred," says Dame Orsolya, and does not seem to know what to do next. She gives you the cup.', give: silver stirrup cup, else: '"One head, one cup."'}
    rehome:
      set: rehomed
      say: She puts the cap on your head and her arm as far round his neck as it goes. There is a panel behind the bed. The squeaking takes a long time to fade.
      give: keeper's cap
      dismiss: [$warden_id, Linnet Marchpane]
      clue: Marchpane has taken Precious away. The shepherds are at the $entrance.
  edge:
    - say: '"BALL," he says, and snatches it. He is still very cross, but he will not put it down to bite, and his tail keeps wagging off the mark.'
      who: $warden_id
      grant: {condition: mouth full, for: 1 day}
    - run: falters
  hints:
    - {if: dead $warden_id or rehomed, steps: [The sheep are safe from him now. Any that he took are in the $sanctum., Go back to the $entrance.]}
    - {if: stilled and not flock called, steps: [Precious needs a home or a job., "Take him to Marchpane in the Crush and say yes, or call the ewes in the $sanctum and lead them all out."]}
    - {if: stilled and not bought off, steps: [Dame Orsolya is at the $entrance and wants a trophy., "Give her the shed quills from the $sanctum, persuade her, or fight her."]}
    - {if: stilled, steps: [Lead Precious and the ewes to the $entrance.]}
    - {if: denned, steps: [He has gone to the $sanctum. The pugmarks will confirm it., "Go in after him, or bait the trough to draw him away from his jackals."]}
    - {if: carrying leather ball or edge, steps: ["The ball will spoil his aim. With that, cornered and half beaten, he will give up.", "Shut the gate in the Crush, put food in the trough on the Feeding Stage, wait, and give him the ball."]}
    - {if: visited Punishment Office, steps: [Mr Fripp squeaks., Search his cushion.]}
    - {steps: [He walks a ring of six rooms. Examine the pugmarks to learn where he is., Dame Orsolya in the Shooting Box knows how to kill him. Marchpane in the Crush knows how not to., The ball is in the Punishment Office.]}
  endings:
    - id: shepherd
      when: in "$entrance" and following $warden_id and flock called and (bought off or overcome Dame Orsolya)
      xp: $xp
      deed: brought thirty ewes home from $park, and the Manticore to herd them
      settles: Linnet Marchpane
      win:
        - Thirty ewes go out into the daylight in three straight rows, and behind them, on his belly, quivering with responsibility, goes Precious. The oldest shepherd watches him turn the flock through a gate. Then he hands you the hat, and asks what it eats.
        - {if: bought off, text: Dame Orsolya's account of the ravine goes into four editions.}
        - No wolf is seen near $park again. Marchpane moves to the Colony, and walks over on Sundays to throw the ball.
    - id: valley
      when: in "$entrance" and rehomed
      xp: $xp
      deed: let Linnet Marchpane lead the Manticore away from $park, and from the sheep
      win:
        - You tell the shepherds that it will not be back, and they pay, with a look at your clean hands.
        - {if: flock called, text: The ewes do the rest of the explaining., else: "A week later the ewes find their own way up, very tidy."}
        - {if: engaged, text: Dame Orsolya sends you a bill for one horse.}
        - $Epilogue
    - id: head
      when: in "$entrance" and dead $warden_id
      xp: $xp
      deed: killed the Manticore of $park, who had not hurt one of the ewes
      win:
        - The shepherds go down in a body to look, and come up quieter, and give you the hat.
        - {if: flock called, text: They count the ewes twice. There is not one missing., else: "They have found their ewes down there, all thirty, without a mark on them."}
        - {if: sold, text: The taxidermist cannot get the ball out of its mouth., else: The taxidermist does what he can with the expression.}
        - {if: not dead Linnet Marchpane, text: "Marchpane stays on in the Crush, and looks up every twenty minutes."}
