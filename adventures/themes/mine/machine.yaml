title: <The Engine of|Full Steam at|The Iron Hewer of> $mine
words:
  warden: the Patent Hewer
  left_chief: Keziah Trudgeon
  left_guard: striker
  left_shut: The Forty have run a tub across the way and chained it. No blackleg passes while Trudgeon leads them.
  right_chief: Mr Pounceby
  right_guard: bailiff
  right_shut: The Company has locked its turnstile. You are not admitted while Pounceby is in office.
  epilogue: The smoke over $mine thins, and for the first time in years the ground keeps still.
intro: The owners of $mine bought a machine that did the work of forty men, and dismissed the forty. It had no way of telling ore from anything else. The man who knew how to stop it was among the forty.
history: the owners bought an iron hewer and sacked the only man who could stop it, and it has been mining whatever it meets
relic: {"diamond drill bit, bit": It cost more than the village did.}
deed:
  text: A fat lagged pipe crosses the room, with a red stopcock on it.
  features: {"red stopcock, pipe, valve, wheel, tap, tag": "The pipe thrums with steam. The stopcock would turn, though a tag on it says ON NO ACCOUNT."}
  verbs: [turn, close, break]
  say: The pipe sags. Far below, a hammering drops to half its pace.
  done: It is shut tight, and the pipe is cooling.
  after: A fat lagged pipe hangs slack across the room.
warden:
  Patent Hewer, hewer, machine:
    text: A boiler on legs, with six picks and a brass plate listing its medals.
    lore: It trails a steam hose that must come from somewhere.
    tags: [mindless, fearless]
    blow: {name: steam pick, type: point}
    on:
      round: {if: fighting and not edge and chance 1 in 2, say: The Hewer blows off steam at knee height., who: close, damage: {dice: 1, type: fire}}
    meet: A lamp swings round to you. A little flag goes up that says ORE.
omen:
  text: The floor $there shakes in a steady rhythm.
  features: {"rhythm, shaking": It is forty men's work. There are no breaks in it for dinner.}
sanctum:
  Working Face:
    text: The rock is chewed in perfect half circles. A belt carries everything to a row of bins, marked Firsts, Seconds and Boots.
    cover: the bins
    defines: {conditions: {short of steam: {text: "Running on what is in the boiler: -3 to attacks, and slow.", attacks: -3, tags: slowed}}}
    features:
      bins, bin, Firsts, Seconds, Boots: {text: "The first holds raw ore and the second rock. The third is surprisingly full.", read: FIRSTS. SECONDS. BOOTS., traits: [fixed, hollow, climbable]}
      belt, conveyor: {text: "Riveted hide, on rollers. It goes to the bins and no farther.", traits: [fixed, climbable]}
      half circles: {text: It went round in a ring for years. The newest cut goes straight on., traits: [fixed]}
edge:
  - {who: $warden_id, grant: {condition: short of steam, for: 1 day}}
  - clue: With the main shut, the Hewer is slow and cannot scald. It still has six picks.
records:
  - text: An advertisement is pasted up here.
    features: {"advertisement, advert, poster, engraving": {text: "It has an engraving of a boiler on legs, with a lady admiring it.", read: THE PATENT HEWER. Never tires. Never strikes. Mends itself overnight. Requires only a pipe.}}
    clue: The Hewer mends itself, and requires a pipe.
  - text: A dismissal slip is spiked on a nail.
    features: {"dismissal slip, paper": {text: There is writing on the back., read: "They never asked me what the red one does, so I never said."}}
    clue: The dismissed engineman knew what something red does.
  - text: A director's top hat lies here, with a note in the band.
    features: {"top hat, note, band": {text: The hat has been chewed and graded Seconds. The note is on the company's paper., read: It is the steam that does the harm. One cannot get near it for the steam. Ten pounds to any man. Twenty. Please.}}
    clue: Nobody can get near the Hewer while it has steam to spare.
situation:
  structure: halves
  opening: Last month it stopped going round in circles and set off in a straight line, toward the Colony's well. The forty are still down there, on strike, and so is the Company. The Colony has voted $purse to whoever stops it for good.
  errand: Knock the Hewer down, and then see to it that it never digs toward the well again.
  where: {weakness: left, records: [ground, left, right]}
  ways:
    3:
      aliases: [air pipe, duct]
      climb: easy
      fall: 1d2
      text: A canvas air pipe, a yard across, slung over a winze. It is the one thing that the two sides still share.
      say: You go through the air pipe like a pea.
      near: {text: An air pipe big enough to crawl in leads off $there.}
      far: {text: A big air pipe breathes $there.}
  items:
    powder keg:
      aliases: [gunpowder, fuse]
      text: Enough to scatter a boiler, if the boiler would lie still for it.
      on:
        take: {continue: true, run: rob right}
        light, use, burn, throw: {run: blow up}
        put: {if: in "$sanctum", run: blow up}
    brass governor:
      aliases: [governor, balls]
      text: Two brass balls on a spindle. With it back on, the Hewer would do as the Company told it.
      on:
        take: {continue: true, run: rob left}
        use: {run: govern}
        put, tie: {if: in "$sanctum", run: govern}
    Arkwell's boots: {name: pair of laced boots, aliases: [husband's boots], text: "Size twelve, with red laces. They have been emptied."}
    casting share: {slots: 0, aliases: [certificate], text: "The men hold fifty shares in lieu of wages, and the Company fifty. This is the other one.", read: ONE SHARE in $mine. Pay the bearer some attention.}
  monsters:
    striker:
      aliases: [miner, picket, guard]
      rank: follower
      blow: {name: pick handle, type: blunt}
      attitude: neutral
      side: forty
      tags: [person, surrenders]
      text: Eleven years on strike, and his hands are black with fresh coal.
      greeting: [{if: with left, text: '"Brother."', else: '"Which side are you on? Keziah will want to know."'}]
      topics:
        strike, yourself, forty: '"They sacked us, so we walked out. It''s a matter of who said it first."'
        Keziah, Trudgeon, way, leader: [{if: overcome Keziah Trudgeon, say: '"We''ll put her on the banner."'}, '"In the $room_l."']
        coal, hands, stoking: He puts them in his pockets. "Gardening."
        danger, traps, advice: {say: '"I''d tell even a director that $trap_fact."', know: $trap_spot, clue: A striker says that $trap_fact.}
      on: {attack: {continue: true, run: anger left}}
    process server:
      aliases: [server]
      rank: follower
      blow: {name: rolled writ, type: blunt}
      attitude: hostile
      tags: [person, surrenders]
      text: The writ has been rolled round a length of lead pipe.
    bailiff:
      aliases: [company man, guard]
      rank: follower
      blow: {name: loaded ruler, type: blunt}
      attitude: neutral
      side: company
      tags: [person, surrenders]
      text: A large man in a small bowler, hired by the day.
      greeting: [{if: with right, text: '"Morning, staff."', else: '"Company premises. Appointments with Mr Pounceby."'}]
      topics:
        yourself, company, pay: '"Four thousand days, so far. He says that it''s in the post."'
        Pounceby, way, leader: [{if: overcome Mr Pounceby, say: '"Who do we invoice?"'}, '"In the $room_r. Wipe your feet."']
        well, hewer, line, lamp: '"He had us go down with a lamp and a lump of silver, and lead it round. I didn''t ask."'
      on: {attack: {continue: true, run: anger right}}
  people:
    Keziah Trudgeon:
      aliases: [captain]
      rank: leader
      blow: {name: poll pick, type: point}
      side: forty
      tags: [leader, person, surrenders]
      text: Captain of the Forty, and daughter of the engineman. She has a voice made for the far end of a tunnel.
      greeting:
        - {if: with left and overcome $warden_id, text: '"It''s down. Now the powder, before it gets up."'}
        - {if: with left and not overcome $warden_id, text: '"Powder from the $room_d, steam off, and then we''ll see who''s forty men."'}
        - {if: not with left and carrying brass governor, text: '"That governor''s ours, we stole it fair. Give it back, or swear to the Forty. Do you swear?"'}
        - {if: not with left and not carrying brass governor, text: '"I want that thing in bits, and the Company has all the powder. Swear to the Forty and I''ll fight beside you. But Pounceby will know in a minute, and set his dogs on you. Do you swear?"'}
      topics:
        yourself, name, Keziah: '"Father drove it for a week. I''ve his watch and his grudge."'
        powder, keg, want, job, help: '"In their $room_d. Knock the Hewer down, put the keg under it, and there''s work for forty."'
        hewer, machine, warden: [{if: overcome $warden_id, say: '"It''ll be up by morning if it''s left."'}, '"Nobody knows what keeps it going," she says, rather quickly.']
        stopcock, steam, pipe, valve: [{if: with left or Keziah caught, say: '"It''s $weakness_where."'}, '"Father took that to his grave."']
        coal, rota, stoking, barrow, boiler: [{if: rota seen and not Keziah caught, set: Keziah caught, xp: 1, say: 'She lowers her voice to a shout. "So we stoke it. While it runs, they get no ore. We never thought it''d go for the well. The stopcock''s $weakness_where."', clue: The stopcock is $weakness_where.}, {if: Keziah caught, say: '"I''ve said I''m sorry. I thought I had."'}, '"What coal?"']
        Pounceby, company, well: [{if: overcome Mr Pounceby, say: '"Dismissed without a character."'}, '"It didn''t turn by itself. Have a look at his wall."']
        plan, map, line, silver: [{if: plan seen, say: '"Dated the week before." She breaks a spoon. "And he had the face to send a ham."'}, '"He keeps something behind a curtain, and it''s not a window."']
        widow, Arkwell, share: '"With her one share we''d outvote them, and could put the brute to pumping. She''s not spoken to us since the funeral."'
        way, air pipe, back way, directions: '"The air pipe runs from our $room_c to their $room_d. They can''t shut that, they''d smother."'
        governor: '"It went wild the day that we took it. That was the idea, up to a point."'
        swear, join, come, follow, "yes": {run: swear}
        "no": '"Then you''re a visitor. Visit."'
      on:
        meet: {clue: Keziah Trudgeon wants the Hewer blown up with the Company's powder. She will fight for those who swear to the Forty.}
        attack: {continue: true, run: anger left}
        give:
          - {with: casting share, run: outvote}
          - {with: brass governor, say: She has it nailed up again., remove: brass governor, run: pardon left, do: {make: {brass governor: $room_c}}}
          - {with: powder keg, say: '"You carry it. It goes under the boiler, once the boiler''s lying down."'}
        show:
          - {with: casting share, say: '"Put that in my hand, and the mine''s ours."'}
          - {with: powder keg, say: She pats it like a pig.}
    Mr Pounceby:
      aliases: [agent]
      rank: leader
      blow: {name: swordstick, type: point}
      side: company
      tags: [leader, person, surrenders]
      text: The Company's agent. His cuffs are white, a furlong underground, and somebody has suffered for that.
      greeting:
        - {if: with right, text: '"Governor from the $room_c, onto the machine once it is recumbent. I do not pay you to chat."'}
        - {if: not with right and carrying powder keg, text: '"That keg is stock. Return it, or sign on and carry it as staff. Will you sign?"'}
        - {if: not with right and not carrying powder keg, text: '"The asset is not to be damaged beyond repair. The men stole its governor, and I want it put back. Sign on, and there is $purse down and the use of the medicine chest. The men will take it badly, and at once. Will you sign?"'}
      topics:
        yourself, name, Pounceby: '"I was sent for a fortnight, to smooth things over."'
        governor, want, job, help: '"They have it nailed up in the $room_c. Floor the machine and fit it, and I can steer the thing wherever I like."'
        hewer, machine, warden: [{if: overcome $warden_id, say: '"Dented, I hear. That will be stopped out of something."'}, '"It ought to have run out of coal ten years ago. Look at their hands."']
        well, plan, silver, line, colony: [{if: plan seen and not Pounceby caught, set: Pounceby caught, xp: 1, say: '"Ah. There is a little silver under your well. I shall go round, of course, now that you know." He writes that down, signs it, and adds something for your discretion.', give: 3 gp, clue: Pounceby has promised in writing to steer round the well.}, {if: Pounceby caught, say: '"You have it in writing."'}, '"An act of God. The Company regrets it."']
        Keziah, Trudgeon, men, strike, forty: [{if: overcome Keziah Trudgeon, say: '"The dispute is resolved."'}, '"One cannot strike from a post that one does not hold. I have explained it through a megaphone."']
        widow, Arkwell, share: '"I have offered her money, and she talks about footwear."'
        way, door, directions: {say: '"As to the face, $fact_4."', clue: Pounceby says that $fact_4.}
        powder, keg: '"It is for the men, should talks fail."'
        come, follow: '"I am management."'
        sign, join, "yes": {run: sign on}
        "no, later, wait": '"The offer remains open, at a falling rate."'
      on:
        meet: {clue: "Mr Pounceby wants the Hewer's governor put back, and pays those who sign on."}
        attack: {continue: true, run: anger right}
        give:
          - {with: casting share, remove: casting share, say: He pays for it without haggling. That should have told you something., give: $purse}
          - {with: powder keg, say: He has it carried back and tells the bailiffs that it was a drill., remove: powder keg, run: pardon right, do: {make: {powder keg: $room_d}}}
          - {with: brass governor, say: '"On the machine, not on me."'}
        show:
          - {with: casting share, say: '"I will give you $purse for that, and you need not mention it to the men."'}
          - {with: brass governor, say: '"Splendid. Now fit it."'}
    Widow Arkwell:
      aliases: [woman]
      hp: 10
      tags: [person, keeps back]
      text: She sits on a camp stool exactly between the two sides, knitting a sock for nobody.
      greeting: [{if: boots home, text: '"He can be buried now. There''s something to bury."', else: '"It graded my Jethro. I want his boots out of that bin, and whoever brings them can have his share, that both lots are so polite to me about. Will you look?"'}]
      topics:
        yourself, name, Jethro, husband: '"He went back for his dinner tin."'
        boots, want, job, bin: [{if: boots home, say: '"I''ve blacked them."'}, '"At the face, third bin. Red laces. Get your breath before you bring them. Pounceby has men waiting for the day I part with that share."']
        share, shares, vote: '"Fifty to the Company and fifty to the men, and Jethro won the odd one at skittles. I''ve been called madam by both sides ever since."'
        Keziah, Trudgeon, men, strike: [{if: overcome Keziah Trudgeon, say: '"I stood godmother to her."'}, '"She''d have your oath off you before you''d sat down. Ask her where the coal goes."']
        Pounceby, company: [{if: overcome Mr Pounceby, say: '"I''ll not be sending a ham."'}, '"He sent a ham. Don''t sign anything till you''ve seen both sides."']
        hewer, machine, warden, way: [{if: overcome $warden_id, say: '"I felt it stop. I dropped a stitch."'}, '"It scalded him first. Find where the steam comes from, over on the men''s side."']
        secret, savings, treasure, hidden, sock: [{if: widow fed, say: '"I''ve told you all his places."'}, '"Jethro had his hidey-holes. I might think of them, with something to eat."']
        join, come, follow: '"If I move, one of them gets this yard of floor."'
        "yes": [{if: carrying Arkwell's boots, run: boots given}, '"Size twelve. And come back fit, for the Company won''t let that share go quietly."']
        "no": '"No. They none of them will."'
      on:
        meet: {clue: "Widow Arkwell will trade the mine's casting share for her husband's boots, from the bins at the face."}
        give:
          - {with: Arkwell's boots, run: boots given}
          - {with: any food, if: not widow fed, remove: any food, set: widow fed, say: '"That''s kind. Well, he kept something $cache_where. And $secret_fact."', know: [$cache_spot, $secret_spot], clue: "Something is hidden $cache_where, and $secret_fact."}
        show: {with: Arkwell's boots, run: boots given}
  scenes:
    field:
      name: Picket Line
      text: A red banner and a Company notice face each other across a landing. A loaded kibble hangs over the middle, where the last shift left it, beside the open shaft.
      people: Widow Arkwell
      features:
        red banner: {text: Forty shirt tails went into it., read: NOT A PENNY OFF THE NOTHING., traits: [loose, covering, flammable]}
        company notice: {text: It is renewed each Monday., read: THERE IS NO DISPUTE., traits: fixed}
        loaded kibble, bucket, rope: {text: Half a ton of ore on an eleven-year-old rope. One cut would settle somebody., traits: [hanging, heavy]}
        open shaft, landing: {text: The rail was burned in the first winter., traits: [fixed, drop]}
    leftpost: {text: A brazier marks the start of the men's ground., lit: true, features: {brazier: {text: It is burning very good coal., traits: [burning, hot, heavy, metal]}}}
    rightpost: {text: A turnstile marks the start of the Company's., features: {turnstile: {text: It counts you., traits: [fixed, metal, moving]}}}
    lefthall:
      name: Strike Kitchen
      text: Forty mugs hang round an urn that has not been off the boil in eleven years. A card says HELP YOURSELF, UNLESS MANAGEMENT. The oath of the Forty is painted over it.
      features:
        mugs, card: {text: One is turned to the wall. It says JETHRO., traits: fixed}
        oath: {text: It is short., read: ONE OUT ALL OUT.}
        urn, tea:
          text: The tea could be cut and stacked.
          on: {"drink, use, pour, take, taste, fill": [{if: with right, say: You are management.}, {if: not tea drunk, set: tea drunk, say: It goes down like a pit prop and holds you up the same way., who: party, heal: 1d3}, A second mug has been known to kill.]}
    leftstore:
      name: Stokehole
      text:
        - A furnace roars behind a curtain of sacks, with a barrow of fresh coal before it and a rota on the wall. A trophy board hangs opposite.
        - {if: not left hushed, text: A cord runs from the board to a steam whistle.}
      lit: true
      items: brass governor
      features:
        furnace, sacks, curtain: {text: Its pipe goes off toward the face. It is banked for a week., traits: [fixed, burning, hot], on: {douse: It would take a river. The pipe must have a stopcock somewhere.}}
        barrow, coal: {text: It was dug this morning., traits: [heavy, gritty, flammable]}
        trophy board: {text: It says TAKEN FROM THE ENEMY., traits: fixed}
        rota:
          text: It has forty names on it, less one.
          read: FEEDING THE BEAST. Mondays, K. Trudgeon. Tell nobody.
          on: {"read, examine": {continue: true, set: rota seen, clue: The strikers have been stoking the Hewer themselves. Keziah could be asked about the rota.}}
        steam whistle, cord:
          if: not left hushed
          text: Lift the governor and it blows. The cord could be cut, or the whistle stuffed.
          on:
            cut, untie, plug, disarm, break, shroud: {set: left hushed, say: "It gives one small sigh, and is out of the dispute."}
            pull, blow: {run: rob left}
    righthall:
      name: Agent's Parlour
      text: There is a carpet, and wallpaper has been pasted to the rock. A plan of the workings hangs behind a little curtain. The signing-on book lies open on a stand.
      features:
        carpet, wallpaper: {text: Roses. They are doing badly., traits: [fixed, flammable]}
        plan, little curtain, workings, map:
          text: The curtain could be pulled aside.
          on: {"examine, read, open, pull, search, lift, push, wield": {set: plan seen, say: "A ruled red line goes from the face to a circle marked WELL (THEIRS), SILVER (OURS). It is dated the week before the Hewer turned.", clue: Pounceby aimed the Hewer at the well. He could be asked about the plan.}}
        signing-on book, book, stand:
          text: To sign it is to be the Company's.
          read: The terms are on the back of the page, which is glued down.
          on: {"write, use": [{if: here Mr Pounceby and not hostile Mr Pounceby, run: sign on}, There is nobody to witness it.]}
      on:
        write: {if: here Mr Pounceby and not hostile Mr Pounceby, run: sign on}
    rightstore:
      name: Bonded Magazine
      text:
        - Empty racks line a copper-nailed room. The floor round the last full one is spread with walnut shells.
        - {if: not right hushed, text: A broom leans by the door.}
      items: powder keg
      features:
        racks, copper nails: {text: The rest was sold to pay for the carpet., traits: [fixed, flammable, climbable]}
        walnut shells, shell:
          text: [{if: right hushed, text: There is a path through them., else: Nobody could reach the keg without being heard in the parlour. They could be swept.}]
          on: {"rub, push, disarm, take, remove": {if: not right hushed, run: sweep}}
        broom: {if: not right hushed, text: It has a soft head., on: {"use, take, rub": {run: sweep}}}
    face:
      at: S
      text: [{if: overcome $warden_id, text: The wreck lies on its side. One small arm has come out and begun to tighten bolts.}]
      features:
        wreck, boiler, small arm, spindle:
          if: overcome $warden_id
          text: It will be up by morning. There is room for a keg under the boiler, and a bare spindle where a governor once sat.
          on:
            repair: {run: govern}
            break, burn, attack: [{if: carrying powder keg, run: blow up}, It puts each piece back as you knock it off. This wants powder.]
        red laces, Jethro's boots:
          if: not boots found
          text: They hang over the edge of the third bin.
          on: {"take, pull, search": {run: find boots}}
      on:
        search: {if: not boots found and not fighting, run: find boots}
        fight ends: {once: true, if: overcome $warden_id, say: "Something in the wreck goes on ticking. It is mending itself. In the quiet you notice red laces, hanging out of the third bin.", clue: "The Hewer will mend. It needs the powder keg, or its governor, or new owners."}
  scripts:
    left challenge: [{say: '"This is a picket line. You can cross it to see Keziah, in the $room_l. Keep out of the $room_c, there''s nothing in it."'}]
    right challenge: [{say: '"Callers to the $room_r. Anything that you pick up will be deducted from you personally."'}]
    left warning: [{say: '"Oi! There''s nothing in there!" comes a shout. "Don''t touch it!"'}]
    right warning: [{say: A speaking tube coughs. "You are in a bonded area. The management is listening."}]
    left cry: [{say: The whistle screams. It is the first time in years that the Forty have been called to work., clue: The strikers are after you. The air pipe avoids their picket.}]
    right cry: [{say: 'The shells go off like musketry. "Shrinkage!" cries the speaking tube. "Stop them!"', clue: The bailiffs are after you. The air pipe avoids their turnstile.}]
    sweep: [{set: right hushed, time: 2 minutes, say: "You sweep a path to the keg, one shell at a time."}]
    find boots: [{set: boots found, say: "You dig through a good many boots, and come up with the pair that has red laces.", give: Arkwell's boots}]
    boots given:
      - {remove: Arkwell's boots, set: boots home, say: She stands them side by side and looks at the place above them. Then she takes a paper out of the sock. "Mind who gets it.", give: casting share, xp: 1, clue: Whoever is given the casting share controls the mine.}
      - {if: not with right and not overcome Mr Pounceby, run: serve writ}
    # The share is the best ending, so the Company does not let it cross the landing for nothing.
    serve writ:
      - say: 'A speaking tube clears its throat. "That certificate is the subject of proceedings." Two men in very small bowlers come down the rope. The widow looks at the kibble, and then at you.'
        spawn: {kind: process server, count: 2}
    swear:
      - {if: with left, say: '"Once is enough. It''s not a marriage."'}
      - if: not with left and not with right
        say: '"One out, all out," you say, and she spits on it. "The stopcock''s $weakness_where. Pounceby will be at the $room_m by now, and their gate shut. We go through him, or round by the air pipe."'
        run: join left
        join: Keziah Trudgeon
        clue: You have sworn to the Forty. The stopcock is $weakness_where, and the powder in the $room_d.
    sign on:
      - {if: with right, say: '"One signature per employee."'}
      - if: not with left and not with right
        say: He blots it, pays, and unlocks the medicine chest. "The Trudgeon woman will be at the $room_m directly. You may have two bailiffs. Or there is the air pipe, if you do not mind creases."
        give: [$purse, $healing]
        run: join right
        clue: You have signed with the Company. The governor is in the $room_c.
    blow up:
      - {if: in "$sanctum" and overcome $warden_id and carrying powder keg, say: You roll the keg under the boiler and run. The Colony hears it and has the money ready., remove: powder keg, give: $purse, set: blown, else: "Not yet. It has to go under the Hewer, when the Hewer is lying still."}
    govern:
      - {if: in "$sanctum" and overcome $warden_id and carrying brass governor, say: The governor drops onto its spindle and begins to turn. The Colony pays up when the shaking stops., remove: brass governor, give: $purse, set: governed, else: "The governor goes on top of the Hewer, and the Hewer would have to be lying down."}
    outvote:
      - {if: overcome $warden_id, remove: casting share, say: She counts to fifty-one twice. Then she pays you the Colony's fee out of petty cash., give: $purse, set: outvoted, run: make truce, else: '"Keep it till the brute''s on its back. I''ll not own it while it''s eating your well."'}
    battle:
      - say: [{if: with left, text: '"Trespass, conspiracy and dirty boots," says Pounceby, and draws. The widow lifts her feet. Your new brothers come up from the brazier.', else: '"Blacklegs!" The word brings dust off the roof. The widow moves her stool back a foot, and your two bailiffs arrive at a walk.'}]
    aftermath:
      - say: [{if: with left, text: "The bailiffs ask who is paying them now, and on reflection unlock the turnstile.", else: The strikers unchain their tub. Nobody looks at you.}]
  hints:
    - {if: overcome $warden_id and carrying casting share and not with right and not overcome Keziah Trudgeon, steps: [That share would settle it without powder., Give it to Keziah.]}
    - {if: overcome $warden_id and (carrying powder keg or carrying brass governor), steps: [Take what you want from the face first. This ends it., "In the $sanctum, use the keg or the governor."]}
    - {if: overcome $warden_id, steps: [It is mending itself., "Fetch the keg from the $room_d or the governor from the $room_c. Or take the boots from the bin to the widow."]}
    - {if: edge, steps: [The Hewer is as weak as it will get., "It is in the $sanctum. For the door, $fact_4."]}
    - {if: with left or with right, steps: ["The other side waits at the $room_m, under a loaded kibble. The air pipe goes round.", Shut the stopcock $weakness_where before you meet the Hewer.]}
    - {steps: [Hear both sides before you swear or sign. Each has something on a wall that it would rather you did not read., "Keziah is in the $room_l, and Pounceby in the $room_r.", The stopcock is $weakness_where.]}
  endings:
    - when: outvoted
      xp: $xp
      deed: floored the Patent Hewer, and won $mine for the strikers by one share
      settles: Widow Arkwell
      win:
        - At an extraordinary general meeting, held on a bucket, the Forty take over $mine. The Hewer wakes up bolted to the floor and working a pump.
        - {if: overcome Mr Pounceby, text: The Company is not represented., else: "Pounceby is offered a job, sorting Seconds, and turns out to have a gift."}
        - Jethro Arkwell's boots get the best funeral in years, and the well has never been so full.
        - {if: not dead Widow Arkwell, text: His widow folds her stool and takes her knitting to the Colony.}
    - when: blown
      xp: $xp
      deed: blew up the Patent Hewer in $mine before it reached the Colony's well
      win:
        - Medals come down over half the workings. The well is safe, and there is no way left to get the ore but with forty men.
        - {if: with left, text: "They come back at their own price, and put a mug on the hook for each of you."}
        - {if: with right, text: You had signed a paper about that. The Company's lawyers will be in touch.}
        - {if: rota seen, text: You do not tell the Colony who had been feeding it.}
        - $Epilogue
    - when: governed
      xp: $xp
      deed: tamed the Patent Hewer for the Company, and put forty men out of $mine
      win:
        - The Hewer gets up, raises a little flag that says SIR, and waits for orders. The Forty come out of the mine at last, and walk to wherever there is work.
        - {if: with left, text: You had sworn to them. Your name is now a word that they use.}
        - {if: Pounceby caught, text: "It goes round the well by a good ten yards. You have that in writing.", else: "It turns away from the well. Pounceby keeps his plan, all the same, for when the fuss has died down."}
