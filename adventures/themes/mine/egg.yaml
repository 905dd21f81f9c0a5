title: <What They Struck at|The Warm Seam of|The Egg of> $mine
words:
  warden: the Seam Mother
  epilogue: For a week the ground hums under $mine, like a cat with kittens.
intro: The miners of $mine followed a warm vein down, and prised a round stone out of the end of it. Then the thing that had laid it came up through the levels, looking.
history: the miners took a stone egg out of the deep seam, and its mother came up after it
relic: {"silver skull cap, cap": "The company's medal for finding the seam. It is dented from above."}
keepsake: {"warm stone egg": {text: "It is as heavy as a cannonball, and now and then it turns over."}}
mentions: [egg]
warden:
  Seam Mother, mother:
    text: Twenty feet of jointed silver, with a mouth like a well.
    lore: She is looking for her egg, and has no other quarrel with you.
    tags: fearless
    blow: {name: grinding jaws, type: edge}
    meet: She runs her feelers over the floor, over the walls and over you. None of it is what she lost.
    peace: She has more to lose now than you have. She curls round her own, and pours herself backward down a hole.
omen:
  text: The rock $there has been polished by something long.
  features: {"polish, polished rock": It is still warm.}
sanctum:
  Robbed Nest:
    text: The cave is as round as a bowl and lined with silver wool. In the middle is a dent the size of a loaf, with a crowbar mark beside it.
    features:
      silver wool, nest, lining:
        text: It cuts like razors, and crumbles when pulled.
        traits: [fixed, sharp, shiny]
        on:
          take, pull, harvest: It goes to grey dust in your fingers, and takes some skin along.
      dent, hollow: {text: "Something round lay here for a thousand years, and was nearly ready.", traits: [fixed]}
      crowbar mark, mark: {text: One good heave. He will have been pleased with it at the time., traits: [fixed]}
records:
  - text: A report is spiked on a nail.
    features: {"report, paper": {text: The overman's writing., read: "Found at 90 fathoms, one round stone, warm. The men are using it to heat their tea."}}
    clue: The miners brought up a round, warm stone.
  - text: A page of a letter is trodden into the dust.
    features: {"letter, page": {text: It was never finished., read: "It moved, Annie. It kicks hardest when it is hot. I left it on the stove and something inside began to"}}
    clue: The stone is alive, and heat brings it on.
  - text: Big letters are smoked on the roof with a candle.
    features: {"letters, writing, smoke": {text: Done at a run., traits: [fixed, high], read: SHE ONLY WENT FOR THEM THAT HAD HANDLED IT. SHE WAS CAREFUL OF THE LOAF}}
    clue: The Seam Mother is gentle with anything the size and shape of what she lost.
edge:
  - say: She unrolls, plate by plate, and gathers it in with her smallest legs. She still means to clear you out, but now she must do it with her belly showing.
    remove: warm stone egg
  - {who: $warden_id, grant: {condition: cradling, for: 1 day}}
conditions:
  cradling: {text: "Uncoiled round her young: -4 AC and -1 to attacks.", ac: -4, attacks: -1}

# The defenders have the egg all along, and are keeping a hurt man alive with it. It can be returned, sold or hatched.
situation:
  structure: siege
  opening: Most of the shift got out. Kerensa Nankivell stayed below with her brother, who cannot be moved, and the thing is circling in on them through the rock. The families have put $purse in a hat.
  errand: Save the two Nankivells from the Seam Mother.
  where: {weakness: none}
  edge:
    - say: She unrolls, plate by plate, and gathers it in with her smallest legs. Now she only wants to leave, but there are twenty feet of her to turn, and she snaps at whatever is near the little one. She will not turn her back on a foe that she cannot feel. Stand your ground for three rounds and she will be gone.
      remove: warm stone egg
    - {who: $warden_id, grant: {condition: cradling, for: 1 day}}
    - {wake: $warden_id}
  warden:
    Seam Mother, mother:
      meet:
        - {if: carrying warm stone egg, text: "Her feelers go over the floor and the walls, and stop, quivering, at your pack."}
        - {if: not carrying warm stone egg and not edge, text: "She comes rolled tight as a cable, all plates, with two feelers going before her."}
      on:
        persuade, lie, intimidate, bribe: [{if: edge, say: She has what she came for. Keep your guard up and let her turn.}, "She feels your voice through the floor, and it is not the one that she is listening for."]
        throw, put: {with: warm stone egg, if: not edge, run: edge}
        # Only rounds spent within her reach count, so that the party cannot wait it out next door.
        round:
          if: edge
          do:
            - add: coils
            - {if: coils = 2, say: Her tail has found the hole. Fourteen feet of her are still in the room with you.}
            - {if: coils = 3, say: "Seven feet to go, and that is the end with the jaws."}
            - {if: coils = 4, run: peace}
        death: {say: "She stops a joint at a time, from the head back.", do: {if: not in "$room_h", say: They will have felt that in the $room_h.}}
  monsters:
    silverling, brood:
      rank: follower
      blow: {name: rasp, type: edge}
      tags: [beast, fearless]
      attitude: hostile
      text: Last century's hatching, as long as a bench. It runs along timber as if it were a rail.
    borer:
      rank: follower
      blow: {name: drill snout, type: point}
      tags: [beast, fearless]
      attitude: hostile
      text: An elder child, mostly nose. It would rather use a hole than make one.
    hatchling, grub, baby:
      hp: 6
      attitude: friendly
      tags: [beast, fearless]
      text: A foot of wet silver, with far more legs than it has learned. It believes that you are its mother.
      on:
        touch, kiss, talk, tame: It rings like a wineglass.
        take, lift: It climbs down again and sits on your foot. It will go where you go.
        give, show: {if: here $warden_id and not edge, run: reunion, else: It eats a button.}
        round: {if: here $warden_id and not edge, run: reunion}
  items:
    nugget: {slots: 0, value: $worth, text: "Pure silver, with tiny tooth marks. It is a present."}
    hot cobble, cobble: {text: "It came out of the spring, wrapped in your sock, and will hold its heat all day."}
  verbs:
    hatch: [incubate, boil]
    charge: [rig, prime, blast]
    swap: [exchange, replace]
  scenes:
    hold:
      name: Tally Cabin
      cover: the tally counter
      text:
        - A candle stands on the tally counter, beside a mug of tea. The stove is dead, and the cold is bitter. A length of rail hangs on a wire, for a gong.
        - {if: not egg out, text: "The bunk is heaped with blankets, and they steam."}
        - {if: not overcome $warden_id, text: One doorway gives on the $room_a $toward_3 and one on the $room_b $toward_4.}
      people: [Kerensa Nankivell, Denzil]
      features:
        mug of tea, ripples, rings:
          text:
            - {if: overcome $warden_id, text: It lies perfectly flat.}
            - {if: assault and not overcome $warden_id, text: Most of it is on the counter.}
            - {if: ten left and not assault and not overcome $warden_id, text: "The mug is walking. She is on her last circuit, with under ten minutes to go."}
            - {if: not ten left and not assault and not overcome $warden_id, text: "Rings cross it as she goes by in the rock. Each circuit takes ten minutes, and the third will end here."}
          on:
            drink, take: It is the only instrument that they have.
        blankets, blanket, bunk, bed, lump, steam:
          text: [{if: egg out, text: Grey company wool., else: "There is one more lump in them than a man needs. As you watch, it turns over."}]
          on:
            search, lift, pull, open, look in, touch, take: [{if: egg out, say: There is only Denzil in them.}, {if: not egg seen, run: find egg}, {run: take egg}]
            put, swap: {with: hot cobble, run: tuck in}
        stone egg:
          if: egg seen and not egg out
          text: Denzil is curled round it like a cat. It is all that is keeping him warm.
          on:
            take, steal, pull, lift: {run: take egg}
            swap: {if: carrying hot cobble, run: tuck in, else: You have nothing warm to leave in its place.}
        gong, hanging rail, wire:
          text: She hunts by sound. One good stroke would bring her straight in.
          on:
            ring, attack, knock, use, play: [{if: overcome $warden_id or last come or fighting, say: It clangs. The rock has nothing to add.}, {say: "The clang goes into the rock, and something out there turns sharply.", run: call}]
        dead stove: {text: "They have burnt the chairs, the ledgers and the door. It is tall, and stands on three legs.", traits: [tall, heavy, metal]}
        tally counter, tallies, candle: {text: Two brass tallies are still on the wrong side of it., traits: [fixed]}
    crosscut:
      at: A
      name: Timbered Crosscut
      text:
        - {if: caved, text: "Half the roof is on the floor, with a crawl left along one side.", else: "A forest of props holds up a sagging roof. One has a red band painted round it, and a sledge leaning on it."}
        - Small bright scratches run along every timber.
      features:
        king prop, props, red band, sledge, roof, timber, timbers:
          text: [{if: caved, text: It is as down as it will go., else: "The red one carries the rest. You could dig round it for eight minutes and let the roof down gently, or hit it once and run."}]
          on:
            dig, lower, untie, plug, spike:
              - {if: caved, say: There is no more to bring down.}
              - {set: caved, say: You scrape away its footing until the roof sits down like a tired horse., xp: 1, time: 8 minutes}
            attack, break, push, pull, knock, use, topple, cut, take, force, remove:
              - {if: caved, say: There is no more to bring down.}
              - {set: caved, say: You swing the sledge and dive. The roof comes down on your heels., damage: {dice: $harm, type: blunt, save: dex, half: true}, noise: true, xp: 1}
        bright scratches, crawl: {text: Her young come this way. They keep to the woodwork., traits: [fixed]}
    gallery:
      at: B
      name: Shot-Hole Gallery
      text:
        - One wall is drilled with rows of shot holes, and among them are some larger ones that nobody drilled.
        - {if: charged, text: "Every hole has a tail of fuse, and they all meet in one hand.", else: A keg of powder stands ready.}
      people: Loveday Tregear
      features:
        shot holes, holes, keg of powder, powder, fuse:
          text: [{if: charged, text: Do not even look at them hard., else: "The big holes are warm, and something is using them. They could be charged, by somebody who knew how and had a fuse."}]
          on:
            charge, use, fill, put, plug, pour: [{if: charged, say: They are full.}, {if: here Loveday Tregear, say: '"That is skilled work," says Loveday. "Give me a torch to unpick for fuse, and I will do it."'}, It wants a shot-firer.]
            take, burn, light, steal: [{if: here Loveday Tregear, say: '"I had an apprentice who did that," says Loveday, and points at several places on the roof.'}, You think better of it.]
    office:
      at: F
      name: Adventurers' Room
      text: The shareholders dined here once a year, in clean boots. A padded crate stands open on the table, beside a pair of calipers and a cold luncheon.
      people: Doctor Quennell
      features:
        padded crate, label, table: {text: It has a hollow the size of a loaf., traits: [fixed], read: TO THE ROYAL CABINET OF CURIOSITIES. TO BE BLOWN ON ARRIVAL.}
        calipers: {text: Set to nine inches., traits: [loose, small, metal]}
        cold luncheon, lunch, pie, food:
          text: [{if: lunch gone, text: Crumbs., else: "A raised pie, for one. He has not mentioned it to the Nankivells."}]
          on:
            take, eat, steal:
              - {if: lunch gone, say: It has gone.}
              - {if: here Doctor Quennell and not pie warned, set: pie warned, say: '"That is my pie. Reach for it again," says the doctor, and slides six inches of blade out of his cane.'}
              - {set: lunch gone, say: You take the pie., give: ration, attitude: {Doctor Quennell: hostile}}
    spring:
      at: K
      name: Sweating Level
      text:
        - A spring comes out of the rock just short of boiling, into a basin of round cobbles. Steam hides the roof.
        - Old silver shells are heaped in the shallows, like broken crockery.
      features:
        cobbles, stones, hot stones, stone:
          text: Each is about the size of a loaf, and too hot to hold. One would keep a bed warm until tomorrow.
          on:
            take, harvest, lift, use:
              - {if: cobble out, say: One is as much as you have socks for.}
              - {set: cobble out, say: You fish one out with a sock., give: hot cobble}
        spring, basin, water, pool, shallows, steam:
          text: There is a hollow in the middle, polished by something round. It is a good deal hotter than a sick man's bed.
          on:
            put, soak, use, hatch, drop, throw: {with: warm stone egg, run: hatch egg}
            drink, touch, swim, enter: {say: It is like shaking hands with a kettle., damage: 1}
        silver shells, shell, crockery:
          text: Dozens, each broken from inside. This is where she brings them when they are ready.
          traits: [fixed]
          on:
            examine, search: {continue: true, clue: The Seam Mother hatches her eggs in the spring in the $room_k.}
      on:
        hatch: {if: carrying warm stone egg, run: hatch egg, else: You have no egg.}
  people:
    Kerensa Nankivell:
      aliases: [sister, woman, miner]
      rank: follower
      blow: {name: pick, type: point}
      tags: [person, fearless]
      text: A bal maiden with forearms like a smith's. She stays between you and the bunk.
      greeting:
        - {if: overcome $warden_id, text: '"We will get him on a door and follow you up. Go on to the $entrance."'}
        - {if: not overcome $warden_id and not egg seen, text: '"I do not know what she wants with us. That stone went down the sump days ago. Just kill her, and keep the draught off my brother."'}
        - {if: not overcome $warden_id and egg seen and not egg out, text: '"Now you know. It stays where it is, unless you have something else as warm. Swear to leave him warm, and I will fight. Do you?"'}
        - {if: not overcome $warden_id and egg out and warmed, text: '"He has his colour. Do as you like with the egg, and I will hold a pick."'}
        - {if: not overcome $warden_id and egg out and not warmed, text: '"His lips are blue. Get him something hot, from the $room_k, or do not speak to me."'}
      topics:
        yourself, kerensa: '"I break ore. I came down with his dinner, and stopped."'
        denzil, brother, cold, warm, stove: [{if: warmed, say: '"He will do."'}, '"Both legs, and six hours in the water. The stove died on Sunday. If he gets cold again he will not wake."']
        egg, stone, sump: [{if: egg seen, say: '"I would lie again."'}, '"Down the sump. I told you." She does not look at the bunk, with great force.']
        job, plan, help, do, prepare, advice, defend: [{if: overcome $warden_id, say: '"Find me a door to carry him on."'}, '"The small ones come by the $room_a, and that roof wants to fall anyway. The borers come by the $room_b; see Loveday. Then herself."']
        seam mother, mother, monster, her: [{if: overcome $warden_id, say: '"I would have done the same as her."'}, '"She rests in the $sanctum between rounds. You could go to her, if you like being eaten away from home."']
        time, how long, when, tea: [{if: overcome $warden_id, say: '"All the time there is."'}, {if: ten left or assault, say: '"Look at the tea!"'}, '"Three times round, ten minutes a time. You will feel each one."']
        loveday, quennell, doctor: '"Loveday is sound. The doctor in the $room_f offered me money across my brother''s face."'
        come, join, follow: '"Not without him."'
        ready, gong, early: [{if: overcome $warden_id or last come, say: '"That is all of them."'}, '"Hit the gong, then. I am sick of listening for her."']
        yes, swear, promise, agree: [{if: egg seen and (warmed or not egg out), side: {Kerensa Nankivell: allies}, say: She takes her pick down off the wall.}, '"Get on, then."']
        "no": '"Then stay where I can see you."'
      on:
        ask, say: {with: [blankets, blanket, steam, lump, bunk, bed, hiding, liar, lying], if: not egg seen, run: find egg}
        give, show:
          - {with: hot cobble, run: tuck in}
          - {with: warm stone egg, if: not warmed, run: put back}
    Denzil:
      aliases: [brother, man, hewer, patient]
      attitude: friendly
      tether: 5
      text: [Both his legs are splinted with pick handles., {if: egg out and not warmed, text: He has stopped shivering. That is not a good sign., else: "For a man in an icy room, he is very pink."}]
      greeting:
        - {if: egg out and not warmed, text: '"Not so bad," he says, a long time after you ask.'}
        - {if: egg out and warmed and edge, text: '"She has it back, then. I shall sleep tonight, cobble and all."'}
        - {if: egg out and warmed and not edge, text: '"It was me that prised it out. I had hoped that it would get home."'}
        - {if: not egg out, text: '"It was me that prised it out. I should like to put that right, only Kerensa will not have it. Ask me what you like, I am not busy."'}
      topics:
        yourself, denzil, legs: '"She only brushed me. She was going past."'
        egg, stone, right, sump, blankets, lump: [{if: hatched, say: '"Has it? What is it like? Has it my eyes?"'}, {if: egg out, say: '"I miss the kicking."'}, {if: egg seen, say: '"It is near its time. It only wants more heat than I can give it."'}, '"I am not to say." He looks hard at his own blankets.']
        kerensa, sister: '"She never told a lie till Sunday, and you can see that she has not had the practice."'
        seam mother, mother, her: [{if: overcome $warden_id, say: '"I hope she knew I was sorry."'}, '"Rolled up, you cannot dent her. But she has to unroll to carry anything."']
        cold, warm, heat, spring, cobble: {say: '"We used to fetch cobbles from the $room_k for our beds, two rooms past the crosscut. Kerensa dare not leave me to go."', clue: A cobble from the $room_k would keep Denzil as warm as anything.}
        loveday, quennell, doctor: '"He is not that sort of doctor. I asked."'
        way, danger, traps: {say: '"Watch yourself: $trap_fact."', know: $trap_spot, clue: Denzil says that $trap_fact.}
        come, join, follow: '"You go ahead."'
      on:
        search: [{if: not egg seen, run: find egg}, He has nothing else to declare.]
        give, show, put:
          - {with: hot cobble, run: tuck in}
          - {with: warm stone egg, if: not warmed, run: put back}
    Loveday Tregear:
      aliases: [shot-firer, shotfirer, woman]
      rank: leader
      blow: {name: tamping bar, type: blunt}
      text: The shot-firer has no eyebrows and seven fingers, and is thought very careful.
      greeting:
        - {if: overcome $warden_id, text: '"Gone quiet, has it? I can never tell."'}
        - {if: not overcome $warden_id and charged, text: '"I stop here with the fuse. You will hear."'}
        - {if: not overcome $warden_id and enlisted, text: '"Speak up, and point."'}
        - {if: not overcome $warden_id and not charged and not enlisted, text: '"I WANT ONE GOOD BANG before I retire. Give me a torch for fuse and I will stop here and blow the borers to spoons. Or ask me to join you, with the bar. I cannot do both."'}
      topics:
        yourself, loveday, fingers: '"Forty years. You lose the ones you do not need."'
        fuse, torch, powder, holes, bang: [{if: charged or enlisted, say: '"We have been into that."'}, '"One whole torch, and six minutes, and no borers. Shall I?"']
        yes, charge, blast: [{if: charged or enlisted, say: '"That is settled."'}, {if: carrying torch, run: lay charges}, '"No torch, no fuse."']
        come, join, follow, bar, fight, help: [{if: charged, say: '"And who lights it?"'}, {if: enlisted, say: '"I am here."'}, {set: enlisted, say: She pats the keg goodbye and shoulders her bar., join: Loveday Tregear}]
        egg, stone, sump: '"Down the sump? The sump has been frozen for a week. Ask yourself how that boy is so warm."'
        kerensa, denzil, nankivells: '"Good children. Bad liars."'
        quennell, doctor: '"He wants to blow an egg. I offered."'
        seam mother, mother, her, borers: '"Powder would only polish her. It is the young ones I can do."'
        way, secret, door: {say: '"I sound every wall I pass, and $secret_fact."', know: $secret_spot, clue: Loveday says that $secret_fact.}
        "no": '"WHAT?"'
      on:
        give: {with: torch, if: not charged and not enlisted, run: lay charges}
    Doctor Quennell:
      aliases: [collector, gentleman, man]
      rank: follower
      blow: {name: sword cane, type: point}
      bribe: 1 gp
      text: A collector for the Royal Cabinet, with a napkin in his collar.
      greeting:
        - {if: sold, text: '"Our business is concluded. I shall leave when the noise has."'}
        - {if: not sold and (hatched or edge), text: '"Spoiled. A unique specimen, and you have let it become an animal."'}
        - {if: not sold and not hatched and not edge, text: '"Bring me the egg, and I will give you three times what is in that hat, and a cordial. It is quite dead, you know. A fossil. It can make no difference to the creature. Will you?"'}
      topics:
        yourself, quennell, cabinet: '"I have the only dodo with a nervous complaint."'
        egg, stone, fossil, dead, alive: '"The movement is gas. I must ask you on no account to let it get hot."'
        hot, heat, hatch, why: '"Because it would spoil. Nothing would come out. Why should anything come out?"'
        price, pay, money, cordial, reward: '"Three times $purse, and a draught that would get a dead man up. On delivery."'
        seam mother, mother, her: [{if: dead $warden_id, say: '"I shall send a cart."'}, '"Too big for the case."']
        kerensa, denzil, loveday, nankivells, where: '"That young woman says that it is down the sump. I took the temperature of her cabin."'
        treasure, hidden, silver, secret: [{if: tipped, say: '"As I said, $cache_where."'}, '"I noted a private hoard. A gold piece for the reference."']
        come, join, follow, help: '"I am at luncheon."'
        "yes": [{if: carrying warm stone egg, run: sell egg}, '"Excellent. I shall be here."']
        "no": '"They all say that at first."'
      on:
        give, sell: [{with: warm stone egg, run: sell egg}, {with: 1 gp, if: not tipped, run: tip}]
        bribe: {if: carrying 1 gp and not tipped, run: tip, else: '"I have one thing for sale, at one gold piece, once."'}
        show: {with: warm stone egg, say: 'It kicks. "Gas," he says. "Will you sell?"'}
        death: {if: sold, clear: sold, say: The egg rolls out of his crate., place: warm stone egg}
  scripts:
    find egg:
      - {set: egg seen, say: "You turn back the blankets. Denzil is wrapped round a stone egg the size of a loaf, as warm as new bread.", clue: The egg is in Denzil's bed. It is all that keeps him warm., xp: 1}
      - {if: here Kerensa Nankivell, say: '"Take that and he dies," says Kerensa.'}
    take egg:
      - if: carrying hot cobble
        run: tuck in
        else:
          if: here Kerensa Nankivell and not egg warned
          set: egg warned
          say: Kerensa has your wrist. "Bring him something else hot, first." "Let them have it," says Denzil. "I can last an hour." You could insist.
          else: {set: egg out, say: You lift it out. Denzil's teeth begin to chatter., give: warm stone egg, side: {Kerensa Nankivell: none}}
    put back:
      - {remove: warm stone egg, clear: egg out, say: The egg goes back under the blankets. Denzil sighs.}
    tuck in:
      - {remove: hot cobble, set: [warmed, egg seen], say: The cobble goes in under the blankets. Denzil says that it is not such good company., side: {Kerensa Nankivell: allies}, xp: 1}
      - {if: not egg out, set: egg out, say: '"Here," he says, and rolls a stone egg out to you. "She was never down the sump. She is near her time, too. Three minutes in that spring would do it, if you have the legs."', give: warm stone egg}
      - {if: here Kerensa Nankivell, say: Kerensa feels his forehead and then has to look at the wall for a bit.}
    hatch egg:
      - {remove: warm stone egg, set: hatched, say: "It rocks in the hollow for three minutes, and rings, and falls in half. Something wet climbs your leg and looks at you with love.", spawn: {kind: hatchling}, follow: hatchling, xp: 1, clue: The egg has hatched. Its mother has not seen the result., time: 3 minutes}
    reunion:
      - {say: The hatchling squeaks. The Seam Mother stops as if she had hit a wall., run: edge}
      - {set: reunited, dismiss: hatchling}
    lay charges:
      - {remove: torch, set: charged, say: "She unpicks your torch into yards of tarry string, and has you hold things. It takes six minutes, and she sings.", xp: 1, time: 6 minutes}
    sell egg:
      - {remove: warm stone egg, set: sold, say: He beds it in the crate and pays without counting. From inside comes a small knock., give: [$purse, $purse, $purse, $healing]}
    tip:
      - {remove: 1 gp, set: tipped, say: 'He consults his cuff. "You will find it $cache_where."', know: $cache_spot, clue: Doctor Quennell noted a hoard $cache_where.}
    arrival:
      - say: Something very long goes by inside the wall, and the tea shivers. "Three more times round," says the woman, "and she will be in here. Call it half an hour. Be back by then."
        clue: "The Seam Mother reaches the $room_h half an hour after you first did. Striking the gong brings her sooner."
    idle: ["She is still out in the rock. If you have done all you mean to, the gong will bring her."]
    early warning: [The floor hums and grit sifts down. She has been round once. Twenty minutes.]
    late warning: ["She goes by again, close enough to warm the wall. Ten minutes."]
    last warning: ["Every rail in the mine begins to sing. Five minutes, and the $room_h is where she is heading."]
    alarm: ["The humming stops. She has found the place, and sends the children in first."]
    missed: ["You hear a pick ringing in the $room_h, one against several. The bandages will all be used before you get there."]
    failing: ["The pick in the $room_h has slowed to a stroke now and then. She cannot keep it up twelve minutes longer."]
    first wave:
      - if: caved
        say: There is a great scrabbling in the $room_a, where the timbers now end in rubble. The runt finds the crawl.
        spawn: {kind: silverling}
        else: {say: They pour along the timbers from the $room_a and drop off the lintel., spawn: {kind: silverling, count: 3}}
    second wave:
      - if: charged and not dead Loveday Tregear
        say: The $room_b goes off. When you can hear again, small bright pieces are pattering down, and an old woman is cheering. No borers come. Wait, and their mother will.
        else: {say: "Something squeals through the holes in the $room_b, like corks being drawn, and comes in nose first.", spawn: {kind: borer, count: 2}}
    last wave: ["The end wall glows, sags and is swallowed."]
    lull:
      - {if: here Denzil and not late, say: "Denzil has been tearing up his shirt, and ties up whoever comes in reach.", do: {who: party, heal: $harm}}
      - The tea has not stopped shaking. See to yourselves, or wait for the next.
    relief:
      - The tea goes still.
      - {if: here Kerensa Nankivell and not hostile Kerensa Nankivell, say: '"The hat was let down to me for safety," says Kerensa, and empties it into your hands.', give: $purse}
      - {if: not here Kerensa Nankivell and here Denzil and not dead Denzil, say: Denzil fishes the families' hat out from under his pillow., give: $purse}
      - {if: reunited and not dead $warden_id, say: "A small head comes up through the floor, drops something at your feet, and is called away.", give: nugget}
      - {if: egg out and not warmed and not dead Denzil, say: Denzil is the colour of lard. He will not last the climb without something hot from the $room_k.}
      - The way up is by the $entrance, when you are ready.
  hints:
    - {if: overcome $warden_id and egg out and not warmed and not dead Denzil, steps: ["Denzil is freezing. Bring him a cobble from the $room_k before you go to the $entrance."]}
    - {if: overcome $warden_id, steps: [The rock is quiet. Go up by the $entrance.]}
    - {if: edge, steps: [She is leaving. Stay with her and stay alive until she has turned round.]}
    - {if: assault, steps: ["Hold the $room_h, and wait for each wave.", "She must uncoil to take her egg. If you have not found it, search the blankets."]}
    - {if: besieged and not egg seen, steps: ["Drop the roof in the $room_a, or see Loveday in the $room_b. But why is the thing coming here at all?", "The stove is dead, and the blankets steam. Search them."]}
    - {if: besieged, steps: ["The spring in the $room_k could warm Denzil, and might do more for the egg.", "Give him a cobble. Give the egg to its mother, or sell it, or put it in the spring. Strike the gong when you are ready."]}
    - steps: [The Nankivells are in the $room_h. Get to them.]
  endings:
    - when: fallen
      deed: left the Nankivells to the Seam Mother, down $mine
      lose: The pick stops. When you come to where the $room_h was, there is a smooth round tunnel, still warm, and a mug.
    - when: overcome $warden_id and reunited and not dead $warden_id and in "$entrance"
      xp: $xp
      deed: hatched the Seam Mother's egg, gave her the baby, and so reopened $mine
      win:
        - The hatchling never quite gets over you. It keeps coming up to visit, its mother keeps coming to fetch it, and every tunnel that they leave is lined with silver. The mine reopens with nobody digging.
        - {if: warmed and not dead Denzil, text: "Denzil is made nursemaid, at a captain's wage.", else: It looks for Denzil for a long time. He went cold on the way up.}
    - when: overcome $warden_id and edge and not dead $warden_id and in "$entrance"
      xp: $xp
      deed: gave the Seam Mother back her egg, which ended the silver at $mine
      settles: Kerensa Nankivell
      win:
        - She has her egg, and she pulls the seam in after her. There will be no more silver.
        - {if: warmed and not dead Denzil, text: "Denzil comes up on a door, hugging a cobble, and says that it was cheap.", else: Denzil comes up on a door with the blanket over his face. Kerensa will not take your hand.}
        - {if: not dead Kerensa Nankivell, text: "With no ore left to break, Kerensa goes to try the Colony."}
        - $Epilogue
    - when: overcome $warden_id and in "$entrance"
      xp: $xp
      deed: put a stop to the Seam Mother of $mine, who never took her egg home
      win:
        - The Seam Mother never finds what she came up for.
        - {if: (warmed or not egg out) and not dead Denzil, text: "Denzil lives, and walks by harvest.", else: Denzil does not see the daylight.}
        - {if: not egg out, text: "He keeps the egg in his bed, and is reading up on what they eat."}
        - {if: sold, text: "In the spring you hear that the Royal Cabinet lit its stoves, and now has a very deep cellar."}
        - {if: hatched and not reunited and not dead hatchling, text: "Something small follows you as far as the light, and sits there, ringing."}
        - {if: carrying warm stone egg, text: The egg turns over in your pack.}
