title: <The Fallen Star of|The Guest at|What Came Down at> $hill
words:
  warden: the Fallen Star
  epilogue: That night there is one more star over $hill, low down and a little unsteady.
intro: The astronomers of $hill wanted a closer look at a star, and built a lens so strong that it fetched one. They chipped a piece off it to study. It has not been able to get back up.
history: the astronomers pulled down a star and broke off one of its points, and it cannot rise without it
relic: {"great lens": {plural: great lenses, text: "Whatever you look at through it comes an inch nearer."}}
keepsake: {"star's point, splinter": {slots: 0, text: "A splinter of white light, as long as a finger. It tugs gently downward."}}
mentions: [point, splinter]
warden:
  Fallen Star, star:
    text: [{if: edge, text: "It is about the size of a calf, and stands on tiptoe on all five points.", else: "It is about the size of a calf, and limps on four points. There should be five."}]
    lore: It cannot rise with a point missing.
    tags: fearless
    blow: {name: white ray, type: fire}
    meet: The star flinches from your eyes, and flares. It has been looked at enough.
    peace: The star has burned off enough to be light. It turns once like a wheel, and goes up through the roof.
omen:
  text: A hard white light lies along the floor $there.
  features: {"white light": "It is starlight. Close to, that is horrible."}
sanctum:
  Focus:
    text: Every shaft and mirror in the hill points at this spot. The floor has melted to glass, round a pair of very long tongs.
    lit: true
    defines:
      conditions: {straining upward: {text: "Its mind is on the sky: -4 to attacks.", attacks: -4}}
    features:
      glass, melted floor: {text: "It is black and rippled, and still ticks with heat.", traits: [fixed, shiny]}
      tongs:
        text: Twelve feet long, and not long enough. There is a glove still holding them.
        traits: fixed
        on:
          take, pull: They are set in the glass like a spoon in toffee.
      glove: {text: It is welded to the tongs. You do not look inside., traits: [fixed]}
      shaft, shafts: {text: "It goes straight up, and is scorched all the way. There is nothing to climb it by.", traits: [fixed, high]}
      mirrors, mirror: {text: "There are hundreds, high up, and all of them have run.", traits: [fixed, high, shiny]}
edge:
  - remove: star's point
  - say: The point clicks home. The star rights itself and strains at the ceiling, and half its rays go straight up. It is still too frightened to stop.
    grant: {condition: straining upward, for: 1 day}
    who: $warden_id
records:
  - text: An observing log lies open.
    features: {"observing log, logbook": {text: A tall ledger in red ink., read: "Monday, star very clear. Tuesday, star remarkably clear. Wednesday, star in cellar."}}
    clue: The astronomers pulled a star down into the hill.
  - text: A specimen label lies on the floor.
    features: {specimen label: {text: Singed., read: "Point, one, from star. It keeps trying to get back to the rest, so I have hidden it."}}
    clue: A point broken from the star is hidden in the observatory.
  - text: A diagram is chalked here, next to a man-shaped scorch.
    features: {"diagram, scorch, drawing, caption": {text: "Two stars, one of them lopsided, and a caption. The scorch has one finger raised.", traits: [fixed], read: "On five it points up. On four it points at whoever is nearest. N.B. a lens has two ends."}}
    clue: A whole star points upward and a broken one at people. A lens has two ends.
situation:
  structure: turning
  opening: >-
    That was sixty years ago, on a Wednesday, and in the heart of the hill it is still the same second: the lens holds everything near it still. It is also still fetching.
    A red star has been getting bigger since spring, and the Colony offers $purse to have the great lens taken out of its mount. Then Wednesday will go on. Be outside when it finishes.
  errand: Take the great lens from its mount, save whom you can, and get back to the $entrance.
  ways:
    1:
      aliases: [arch]
      blocked: The arch has finished falling down.
    2:
      aliases: [breach]
      blocked: The wall there is in the middle of bursting. The cracks are not yet wide enough for a hand.
    3: obstacle
  warden:
    Fallen Star, star:
      attitude: neutral
      meet: [{if: turned, text: "The star flinches from your eyes, and flares. It has been looked at enough.", else: "The star hangs a foot off the floor, in the middle of a scream."}]
      peace: ""
      on:
        attack, shoot, touch, talk, give, show, say: {if: not turned, say: It is as fixed as a word on a page. Nothing will reach it until the lens is lifted.}
        reverse: {run: reversing}
  verbs: {reverse: [invert, turn round, aim], sling: [hook, rig]}
  relic:
    great lens:
      text: Whatever you look at through it comes an inch nearer. Turned round, it sends things an inch away.
      on:
        turn, use, reverse, look in, wave, show: {if: turned, run: reversing, else: It is in its mount. It would have to be lifted first.}
        break, attack, throw: {if: turned, say: "It breaks with a very high note, and everything in the world steps back an inch.", remove: great lens, set: smashed, do: {if: here Provost Ambrosine, say: '"Vandal!" cries the Provost, and comes at you with the dividers.', side: {Provost Ambrosine: none}, attitude: {Provost Ambrosine: hostile}}, else: Nothing can be broken while it is holding still.}
  scenes:
    landing:
      at: B
      name: Porter's Landing
      lit: true
      cover: the porter's desk
      people: Barnaby Twelvetrees
      on:
        buy: {if: not rope sold, set: rope sold, continue: true, else: There was only the one rope.}
      text:
        - {if: turned and not eased, text: "Where the keg was, half of the pillar is missing."}
        - if: turned
          text: The porter's desk is smoking, and the way out is beyond it.
          else: Three sparks as big as cats hang in the air, beyond a porter's desk with a price on it.
        - {if: not turned and not eased, text: They are making for a keg of flash powder.}
        - {if: not turned and aimed, text: A bucketful of water is on its way to meet them.}
        - {if: not turned and not aimed, text: "A fire bucket has been thrown, and its water is going to miss by a yard."}
        - {if: not turned and not rope sold, text: A velvet rope keeps the public back.}
      features:
        hanging sparks: {if: not turned, text: They have legs. They are looking forward to something., on: {"take, push, touch, attack, douse, pull": They are too hot to handle even now. The water might be brought to them.}}
        keg of flash powder, barrel:
          if: not turned
          text: [{if: eased, text: It is round a corner from everything., else: "It says FLASH POWDER, and stands against the pillar that holds up the hill. It could be rolled."}]
          on:
            push, pull, take, turn, lift, put, hide, disarm: {if: not eased and not turned, say: It moves like something in a dream of moving house. You leave it round a corner., time: 4 minutes, set: eased, xp: 1, else: It has gone where it is going.}
        fire bucket, water, arch of water:
          if: not turned
          text: It feels like cold glass, and could be pushed round to point somewhere more useful.
          on:
            push, pull, turn, take, use, pour, throw, reverse, put: {if: not aimed, say: You lean on the water until it is lined up with the leading spark., set: aimed, xp: 1, else: It could not be better aimed.}
        velvet barrier, velvet rope, hooks:
          if: not turned and not rope sold
          text: It has a hook at each end and would bear a man.
          on:
            take, untie, cut, pull: [{if: not here Barnaby Twelvetrees or overcome Barnaby Twelvetrees, say: You unhook it., give: safety rope, set: rope sold}, {if: fighting, say: He is standing on the end of it.}, '"That is stock," says Barnaby, and puts his cane on it. "Six gold, for as long as there is a show. Why, have you heard something?"']
            steal: {check: {attribute: dex, dc: normal, success: {say: You unhook it while he is pointing at something., give: safety rope, set: rope sold}, failure: {say: '"Thief!" The cane comes up.', attitude: {Barnaby Twelvetrees: hostile}}}}
        porter's desk, price, pillar: {text: The card on the desk says SEE THE FROZEN SAGES. DO NOT MOVE THE EXHIBITS., traits: [tall, heavy, flammable]}
    stairwell:
      at: C
      name: Ladder Well
      lit: true
      people: Widow Merrilees
      text:
        - if: turned
          text: A ladder lies in pieces, and a breach has been blown in the wall $toward_2.
          else: A young man hangs head down, twelve feet above the flags, beside a toppling ladder. He has been dusted. The wall bulges $toward_2, with light in the cracks.
        - {if: slung, text: A velvet rope hangs from a bracket overhead.}
        - {if: bed at well, text: A feather bed lies on the flags.}
        - {if: not bed at well and not bed at globe and not bed taken, text: An old woman's feather bed is made up in the corner.}
      features:
        young man, falling man, Edmer, husband, apprentice, flags:
          if: not turned
          name: young man
          text: ["About twenty, surprised, and too high to reach.", {if: slung or bed at well, text: He will be all right., else: He is aimed at bare stone.}]
          on:
            put, use, tie, throw, sling, protect, untie, take, pull, push:
              - {if: slung, say: He is hooked as well as he can be.}
              - {with: rope, if: not carrying safety rope, say: "Plain hemp would stop him like a gallows. It wants something with a hook, and some give in it."}
              - run: bed for him
            talk, warn, ask: He will get the message all at once.
        toppling ladder: {text: It will not bear anybody. That is the trouble., traits: fixed}
        bulging wall, wall, bulge, cracks: {if: not turned, text: It is half way through bursting. In a moment it will be a doorway., traits: fixed}
        made bed, feather bed, mattress:
          if: not bed taken
          text: It is the only soft thing in the hill.
          on:
            take, lift: {say: You roll up the feather bed., give: rolled feather bed, set: bed taken, clear: bed at well, do: {if: here Widow Merrilees and not turned and not slung, say: '"That is for under him," says the widow. "I cannot get it over the cracks by myself. You were going to put it under him?"'}}
            put, push, pull, use: {if: not turned, run: bedding, else: Nobody needs it now.}
    arch:
      at: A
      name: Falling Arch
      lit: true
      text:
        - {if: not turned, text: "There is an arch $toward_1, whose keystone has dropped a hand's breadth and is thinking about the rest. A brass telescope, as long as a mast, lies beside it."}
        - {if: not turned and propped, text: It now stands under the keystone.}
        - {if: turned and propped, text: "The keystone is resting on a telescope, which has become a good deal shorter."}
        - {if: turned and not propped, text: The arch is a heap.}
        - {if: not turned and not plucked, text: "A burst purse hangs in the air, in a spray of coins."}
      features:
        keystone, falling arch:
          text: It is the size of a sheep, and all the rest depends on it. Something long could be stood under it.
          on:
            spike, push, lift, disarm: {run: shoring}
        brass telescope, tube:
          text: It is built like a cannon.
          on:
            take, lift, put, use, push, pull, spike, stand: {run: shoring}
            look in: It shows Wednesday.
        burst purse, coins, spray:
          if: not turned and not plucked
          text: They can be picked like plums. They are labelled as an exhibit.
          on:
            take, pick, steal: {say: You pick the air clean., give: 6 gp, set: plucked}
    study:
      at: D
      name: Provost's Gallery
      lit: true
      text:
        - {if: not turned, text: "A woman in a gown is sprinting away from a bursting door, a good foot off the ground. She has been blown at a spiked globe, and has a yard to go. A notebook is leaving her hand."}
        - {if: not turned and bed at globe, text: There is a feather bed over the spikes.}
        - {if: turned and bed at globe, text: Feathers are settling round a spiked globe.}
        - {if: turned and not bed at globe, text: The Provost has arrived at the spiked globe. It was quick.}
      features:
        spiked globe, spikes, woman, gown, flying woman:
          text: [{if: turned, text: The sun in brass., else: "The Provost, and the sun in brass, with two-foot rays. It is bolted down and she is going too fast to shift. Only something soft between them would help."}]
          on:
            put, use, shroud, protect, untie, push, pull: {run: bed for her}
        bursting door: {text: It is mostly splinters., traits: fixed}
        notebook, notes:
          text: The ink is wet.
          on:
            read, take, examine: {say: 'It says, "Point hidden $weakness_where. Whoever saves me gets the College plate, and my dividers at their side."', know: $weakness_spot, clue: The star's point is $weakness_where. The Provost promises the College plate to whoever saves her.}
    mount:
      at: S
      text:
        - {if: turned, text: "The mount is empty, and a breach gapes in the wall.", else: "The lens sits in a mount under the shaft. Far up, there is a red dot in it."}
      features:
        mount, red dot: {text: [{if: turned, text: The red dot has lost interest., else: "The lens would lift straight out, and everything that you have passed would carry on from where it is."}], traits: fixed}
    home:
      at: E
      on:
        enter: {if: turned, once: true, say: The Colony's watcher throws you a purse and keeps running., give: $purse}
  items:
    rolled feather bed, bed, mattress:
      slots: 2
      text: It would break one fall.
      on:
        put, drop, use, throw, give:
          - {if: in "$stairwell_room" and not turned, run: bedding}
          - {if: in "$study_room" and not turned, run: bed for her}
    safety rope:
      name: velvet rope
      slots: 0
      text: Red velvet, twenty feet, with a hook at each end. Thrown over something, it would make a sling for somebody falling.
      on:
        tie, use, throw, put, sling:
          - {if: in "$stairwell_room" and not turned, run: slinging}
          - {if: in "$study_room" and not turned, say: At her speed it would cut her in half.}
    college plate: {article: the, value: $worth, text: It is one plate. The College was never rich.}
  monsters:
    live spark, spark:
      rank: follower
      blow: {name: singe, type: fire}
      attitude: hostile
      tags: [mindless, fearless]
      text: It is about to go out, and means to take somebody along.
      on:
        meet: {once: true, if: aimed, say: The bucket has landed where you aimed it. One spark is left of the three and it is damp.}
  people:
    Widow Merrilees, merrilees, widow, old woman:
      attitude: friendly
      text: Eighty, with a duster on a very long stick.
      greeting:
        - {if: not turned and not bed at well and not slung, text: '"That is my Edmer. We had been married a week. I have been called a widow for sixty years on the strength of twelve feet. Will you put my bed under him before you lift that lens?"'}
        - {if: not turned and (bed at well or slung), text: '"Go on, then. Before I lose my nerve. I wish I had done my hair."'}
        - {if: turned and edmer safe, text: '"He asked if I was my grandmother. Then he knew me."'}
        - {if: turned and not edmer safe, text: '"Well. Now it is accurate."'}
      topics:
        yes, bed, mattress, feather: {if: turned, say: '"It does not matter now."', else: {run: bedding}}
        no: '"It is for that Provost, I suppose. It always was."'
        yourself, Edmer, husband, want, young man: {if: turned, say: '"Sixty years, and it took no time at all."', else: '"I was out getting his supper. If you walk in afterward it does not take hold of you, more is the pity."'}
        provost, Ambrosine, globe: '"She sent him up that ladder. She will want the bed too, and if she lives she will want another star."'
        Barnaby, Twelvetrees, showman, rope: [{if: dead Barnaby Twelvetrees, say: '"He was a dreadful man, and the only one who ever asked how I was."'}, {if: barnaby gone, say: '"Gone? Without passing the hat?"'}, '"He charges me half price. That velvet rope would hold a man, and he will not lend it. He stood that keg by his own desk, for the composition. Somebody ought to warn him."']
        star, point, lens: {if: stilled, say: '"I hope that it gets home."', else: '"It is only hurt. Mend it, and I should think that what fetched it would send it back, held the other way."'}
        way, wall, breach, cracks: '"The Focus is just behind that wall. It will be a short cut presently."'
        secret, hidden, dusting: {say: '"One gets to know a place, dusting. I can tell you that $secret_fact."', know: $secret_spot, clue: The widow says that $secret_fact.}
        come, follow, join, leave, danger: {if: turned, say: She takes your arm., follow: Widow Merrilees, else: '"I shall be here when he lands."'}
      on:
        warn: '"I have had some time to think about it, dear."'
        show, give: [{with: safety rope, if: not turned, run: slinging}, {with: rolled feather bed, if: not turned, run: bedding}, {with: great lens, say: '"I would break it. But I am not educated."'}]
        arrive:
          if: turned and not landed
          set: landed
          follow: Widow Merrilees
          do:
            - {if: edmer safe, say: 'A young man is sitting on the floor, unhurt, holding an old woman''s face in both hands. She passes you a bottle without looking round. They will come with you.', give: $healing, follow: Edmer, xp: 1}
            - {if: not edmer safe, say: The widow has put her duster over his face. She gets up and comes with you because you are going.}
    Edmer, apprentice, husband, young man:
      attitude: friendly
      text: Twenty, or eighty, and very free of dust.
      greeting: '"I only went up to wipe the mirror. Can we get her out of here?"'
      topics:
        yourself, fall, ladder: '"It was a long way down, I am told."'
        wife, widow, Merrilees, want: '"She kept my supper. I mean to eat it."'
        provost, Ambrosine: '"I am giving notice."'
        star, point, lens: '"Give it its point, and then turn the lens round on it. I said so on Tuesday."'
        Barnaby, showman: '"He has been hanging his hat on me."'
        way, out, keg: '"By the landing. Was anything done about that keg?"'
        come, follow, join: {say: '"Both of us."', follow: [Edmer, Widow Merrilees]}
    Provost Ambrosine, provost, ambrosine:
      rank: leader
      blow: {name: dividers, type: point}
      attitude: friendly
      text: The head of the College, covered in feathers and not at all sorry.
      greeting: '"A partial success. Get that lens out whole and I shall build a bigger mount. You agree?"'
      topics:
        yes, agree, lens, want, mount: '"Whole, mind. There is a blue one that I have had my eye on."'
        no, break, smash: '"Then we shall fall out, and I am armed."'
        yourself, Wednesday, sixty years: '"Sixty years? Then I have a great deal of leave owing."'
        star, point, reverse: '"It could be mended and sent back, by the wrong end. It would crack the lens. I forbid it."'
        Edmer, apprentice, widow: '"Which one was he?"'
        Barnaby, showman: '"I have been an exhibit? What did he charge?"'
        way, treasure, plate, reward: {say: '"The rest of the endowment is $cache_where."', know: $cache_spot, clue: The College's endowment is $cache_where.}
      on:
        give: {with: great lens, say: '"You carry it. I supervise."'}
    Barnaby Twelvetrees, barnaby, twelvetrees, showman, man:
      rank: follower
      blow: {name: cane, type: blunt}
      attitude: neutral
      sells: {safety rope: 6 gp}
      text: A showman in a starry waistcoat, who has lived off this one second for twenty years.
      greeting:
        - {if: turned, text: '"Ruined. They have all moved."'}
        - {if: not turned and plucked, text: '"Somebody has been at the Shower of Gold. I am not accusing. I am putting up my prices."'}
        - {if: not turned and not plucked, text: '"Welcome to the Frozen Sages! Look, but do not rearrange. It is all perfectly safe, that keg is only sand, and there is no need for anybody to touch the lens."'}
      topics:
        yourself, show, want, living: '"Tuppence a head. If Wednesday ends I am a man with a rope."'
        keg, sand, powder, sparks: {if: eased, say: '"It did look so well by the pillar."', else: '"Sand. The label is for atmosphere." He is standing as far from it as the room allows.'}
        velvet rope, lend, borrow, buy, sell: {if: rope sold, say: '"No refunds."', else: '"It is the whole business. Six gold, and I would be robbing myself. Yes?"'}
        yes, deal, pay: {run: rope sale}
        no: '"Then kindly keep behind it."'
        lens, red star, job: '"It has been getting bigger for months, and has it hit anybody?"'
        widow, Merrilees, Edmer: '"The Falling Bridegroom. My best piece. Ladies weep."'
        provost, Ambrosine: '"The Flying Dean. She has a yard to live, and I have measured it for visitors."'
        way, traps, tour: {say: '"On the tour, we point out that $trap_fact."', know: $trap_spot, clue: Barnaby says that $trap_fact.}
        danger, leave, run, get out, come, follow, join: {run: barnaby warned}
      on:
        warn: {run: barnaby warned}
        intimidate, persuade: {if: not fighting, run: barnaby warned}
        ask, say: {with: [going to, will take, heard something, taking, lifting, get out, explode, blow up], run: barnaby warned}
        bribe: {run: rope sale}
        give: {with: 6 gp, run: rope sale}
        death: {if: not rope sold and not turned, set: rope sold, place: safety rope}
  scripts:
    rope sale:
      - if: not rope sold and carrying 6 gp
        remove: 6 gp
        give: safety rope
        set: rope sold
        say: He unhooks the velvet rope like a man selling his mother.
        else: {if: rope sold, say: '"I had only the one."', else: '"Six gold. Or tell me something to my advantage."'}
    barnaby warned:
      - if: not barnaby gone and not turned
        say: 'You explain what you are going to do. He looks at the keg. "It is not sand," he says, and goes for his hat.'
        set: barnaby gone
        do: {if: not rope sold, say: '"Have the rope. I shall not need it."', give: safety rope, set: rope sold}
        dismiss: Barnaby Twelvetrees
        xp: 1
        else: '"Now you tell me."'
    shoring:
      - {if: propped or turned, say: The arch is as settled as it will be., else: {say: You walk the telescope upright and kick it in under the keystone., time: 3 minutes, set: propped}}
    slinging:
      - {say: "You throw the rope over a bracket, and fish until it is hooked through his belt. That will fetch him up a foot short, and the bed could go elsewhere.", remove: safety rope, set: slung, time: 2 minutes, xp: 1}
    bed for him:
      - {if: turned, say: That moment has passed.}
      - {if: not turned and carrying safety rope, run: slinging, else: {if: not turned, run: bedding}}
    bedding:
      - {if: bed at globe, say: The bed is on the Provost's spikes. He would need a rope.}
      - {if: bed taken and not bed at globe and not carrying rolled feather bed, say: You have left the bed somewhere.}
      - {if: carrying rolled feather bed, remove: rolled feather bed, clear: bed taken}
      - {if: bed at well, say: It is under him already.}
      - {if: not bed taken and not bed at well, say: "You spread the feather bed on the flags, and sight up at him, and move it a little to the left.", set: bed at well}
    bed for her:
      - if: carrying rolled feather bed and not turned
        say: You hang the feather bed on the spikes, where it sticks for good.
        remove: rolled feather bed
        set: bed at globe
        xp: 1
        else: {if: turned or bed at globe, say: There is no more to be done for her., else: It would take something as big and soft as a bed.}
    reversing:
      - {if: not here Fallen Star, say: You turn the lens round. The wall backs away an inch.}
      - {if: here Fallen Star and not edge, say: "The star goes up a yard, tips over on its missing point, and comes down angrier."}
      - if: here Fallen Star and edge
        check:
          attribute: dex
          dc: hard
          success: {run: sending home}
          failure:
            say: It sees the lens, and remembers it. A ray comes back up the glass before you have it centred. You will have to hold it steadier.
            damage: {dice: 1d4, type: fire, by: a frightened star}
            attitude: {Fallen Star: hostile}
    sending home:
      - say: You put the wrong end of the lens to the star. It gets smaller, and smaller, and is a long way up, and takes the heat of Wednesday with it. The lens cracks across.
        dismiss: Fallen Star
        remove: great lens
        set: [sent home, stilled]
        xp: 1
        do: {if: here Provost Ambrosine, say: '"That was College property," says the Provost, and opens her dividers.', side: {Provost Ambrosine: none}, attitude: {Provost Ambrosine: hostile}}
    the turn:
      - {say: "The lens comes out, and sixty years of noise arrive together. The far wall bursts open.", clue: Wednesday has gone on. The hill will be down in half an hour.}
      - {if: propped, say: Behind you a keystone lands on brass and stays there., else: Behind you an arch finishes falling.}
      - {if: bed at well or slung, say: "Through the breach comes a yelp, and then a young voice asking what day it is.", set: edmer safe, spawn: {kind: Edmer, room: $stairwell_room}, else: Through the breach comes a short cry and a shorter sound.}
      - if: bed at globe
        say: There is a thump, and a woman strides in spitting feathers. "Yours, I think," she says, handing you a plate, and falls in beside you.
        spawn: {kind: Provost Ambrosine, room: $sanctum}
        give: college plate
        set: provost safe
        join: Provost Ambrosine
      - {if: not barnaby gone and not eased and not dead Barnaby Twelvetrees, say: "Far off a keg goes up, and a sales patter stops.", kill: Barnaby Twelvetrees}
      - {if: aimed, spawn: {kind: live spark, room: $room_b}, else: {spawn: {kind: live spark, count: 3, room: $room_b}}}
      - {if: here Fallen Star, say: "The star drops to the floor and lies there, winded. It will be after you in a few minutes."}
    first sign:
      - if: not overcome Fallen Star
        say: White light swings across the walls. The star has found its feet, and it knows who has the lens.
        attitude: {Fallen Star: hostile}
        send: {Fallen Star: here}
        else: Slates are coming off the walls like cards.
    second sign: {say: The brass line in the floor is bending. The hill has about a quarter of an hour in it.}
    last sign: {say: "Daylight shows through the roof, in a place where there is ninety feet of rock. Run."}
    borrowed time: {say: "The hill sags on to one pillar, the one that has no keg beside it, and holds. It may for fifteen minutes."}
  hints:
    - {if: turned and here Fallen Star and carrying great lens and edge, steps: [A lens has two ends., Turn the lens round.]}
    - {if: turned and here Fallen Star and carrying star's point, steps: [It is missing something., Give the star its point.]}
    - {if: turned, steps: [The job is done and the hill is coming down., Collect the widow from the $stairwell_room and go out by the $room_b to the $entrance.]}
    - {if: visited $study_room and not slung, steps: [Two are falling and there is one bed., A rope would do for the young man. The showman has one and has not been warned., "When everything is where you want it, take the lens from the $sanctum."]}
    - steps: [Everything that hangs in the air will land. Some of it can be moved first., "See to the keg and the water in the $room_b, the young man in the $stairwell_room, and the keystone.", The lens is in the $sanctum.]
  endings:
    - when: turned and in "$entrance" and sent home
      xp: $xp
      deed: sent the Fallen Star home from $hill, and let a sixty-year Wednesday end quietly
      settles: Widow Merrilees
      win:
        - The hill creaks, and stays up. The red star stops, and seems to remember another engagement.
        - {if: edmer safe, text: Edmer Merrilees walks his wife down the hill at her pace., else: The widow buries a boy of twenty and moves down to the Colony.}
        - {if: provost safe and not dead Provost Ambrosine, text: The Provost writes to the newspapers about you.}
        - {if: barnaby gone, text: Barnaby Twelvetrees is already selling the place where it happened.}
        - {if: dead Barnaby Twelvetrees, text: Barnaby Twelvetrees is the only exhibit who does not move.}
        - $Epilogue
    - when: turned and in "$entrance" and provost safe and not dead Provost Ambrosine and carrying great lens
      xp: $xp
      deed: took the great lens out of $hill, and saved the Provost, who means to try again
      win:
        - The hill sits down behind you. The red star is no bigger that night, and the Provost is pacing out foundations on the next hill along. She says that you may keep the lens until the mount is ready.
        - {if: edmer safe and here Edmer, text: The Merrileeses move a long way off., else: Nobody from the Ladder Well is mentioned in her account.}
        - {if: edge and not dead Fallen Star, text: $Epilogue, else: There is a gap in the sky that she calls a result.}
    - when: turned and in "$entrance"
      xp: $xp
      deed: unseated the great lens, which stopped the red star and took the top off $hill
      win:
        - You are on your faces in the open when Wednesday ends. It takes the top off the hill. By Friday the red star is a speck again.
        - {if: edmer safe and here Edmer, text: "A young man and an old woman sit down on a piece of the dome, and she unwraps his supper."}
        - {if: not edmer safe and here Widow Merrilees, text: The widow leaves her stick in the rubble and does not say goodbye.}
        - {if: not here Widow Merrilees, text: You did not bring the old woman out. She would probably not have come.}
        - {if: smashed, text: Nobody will fetch another.}
        - {if: edge and not dead Fallen Star, text: $Epilogue, else: The sky stays one short.}
    - when: too late
      deed: unseated the great lens of $hill, and did not get out before Wednesday ended
      lose: The hill comes down. It is Thursday at last, but not for you.
