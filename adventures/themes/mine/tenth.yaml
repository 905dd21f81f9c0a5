title: <The Bargain of|The Tenth Share of|Old Knocker of> $mine
words:
  warden: the Old Knocker
  epilogue: Three knocks follow you out of $mine, and they sound almost civil.
intro: Something older than mining showed $founder where to dig at $mine, for a tenth share. The company paid for a year. Since then it has been taking its tenth in miners.
history: $founder cheated the Old Knocker of his tenth share, so he took every tenth miner, and then started again from the top
relic: {"silver contract": {text: "It is engraved on a plate, with very small print round the rim.", read: "One tenth, payable in silver. Round the rim it adds, or in kind."}}
word:
  word: <Trittrot|Grizzlegob|Tankerabogus>
  text: A rhyme is picked into the rock here, very low down.
  features: {"rhyme, verse": {text: Somebody was pleased with himself., read: 'Dig and delve and never guess, "$word" is my name, no less.'}}
warden:
  Old Knocker, knocker:
    text: A yard high and a yard wide, with a beard of wire silver and a hammer for a hand.
    lore: He is half rock, and he cheats at counting. Neither is so once he has been named.
    tags: [fearless, person]
    blow: {name: hammer hand, type: blunt}
    meet: '"Eight, nine," he says, counting you, and cheating. "Ten!"'
    topics:
      yourself, business: '"They call me the Old Knocker, and I am collecting a debt. What I call myself is my own affair."'
      name, guess, rhyme, song: '"Guess away. Nobody has yet, and I never, ever write it down."'
      bargain, contract, lease, debt, tenth, share, pay, owed: '"One in ten, for ever. If I cannot have it in silver, I will have it in what there is."'
      $founder, company, owners: '"Paid for a year, and then resolved that there was no such thing as me."'
      miners, men, boots, helmet: '"Entered and receipted. I keep the boots as vouchers."'
      scales, sums, interest: '"Check them. Everybody does. They are right."'
      silver, treasure, take, borrow, have: '"Lend? To something with legs that long?"'
      way, ahead, exit, out: '"There is nothing past me but rock. Nine in ten may go back the way they came."'
      danger, dangers, dangerous, traps, safe: '"Being tenth."'
      advice, help, do: '"Pay up. I deal straight with those who know my name, and nobody does."'
      come, join, follow, along: '"And who would do the books?"'
omen:
  text: Miners' boots are ranged in tens $there.
  features: {"boots, tens": Somebody is keeping accounts.}
sanctum:
  Counting Cave:
    text: A pair of stone scales hangs from the roof, with a helmet in one pan. Every wall is scored with sums in tenths.
    features:
      stone scales, pan, pans, balance:
        text: They are perfectly fair. That is what is so annoying.
        traits: [heavy, stone]
        on:
          push, pull, touch: They dip, think about it, and come back to exactly what is owed.
      helmet: {text: A miner's. It has been weighed and entered., traits: [loose, hard, wearable]}
      sums, tenths: {text: He is charging interest., read: "Owed, one tenth. Owed on the tenth, one tenth. It goes on like that, and the unit is men.", traits: [fixed]}
records:
  - text: A copy of a lease is nailed up here.
    features: {"lease, copy": {text: One party has signed with a hammer., read: "One tenth of all that is raised, for ever. Whoever names me to my face shall have a true count and a soft skin to hit."}}
    clue: By the lease, the Old Knocker loses some advantage if he is named.
  - text: A board minute lies in the dust.
    features: {"board minute, minutes, paper": {text: Best paper., read: "Resolved, that there is no such thing as the Old Knocker. Saving, 10 per cent."}}
    clue: The company stopped paying the Old Knocker.
  - text: A trapper boy has chalked something here.
    features: {"chalk, message, writing": {text: The letters slope., traits: [fixed], read: 'He sings when he thinks nobody is by, and picks at the wall by his knees, and giggles. I do not know the long word.'}}
    clue: The Old Knocker has picked something into the rock, low down.
edge:
  - say: '"Who TOLD you?" The grey drains out of him, and leaves something as pink as a peeled prawn.'
    grant: {condition: shaken, for: 1 hour}
    who: $warden_id
situation:
  structure: hub
  opening: This spring ten people from the next valley opened it up again, and swore to pay him honestly. Now they cannot get out. Each time that they try, the rock closes to a crack. Their families offer $purse to have them home, and have been told to expect nine.
  errand: Settle the Old Knocker's claim, and bring the crew of ten out of $mine.
  where: {weakness: third, attendants: none, records: [hub, first, second]}
  omen: ""
  verbs: {accuse: [denounce, blame, arrest, expose], prop: [shore, shore up, prop up, support]}
  conditions:
    half rock: {text: "Grey all through: +2 to AC.", ac: 2}
    peeled: {text: "Soft all over: -1 to AC.", ac: -1}
  edge:
    - {say: '"Who TOLD you?" The grey drains out of him, and leaves something as pink as a peeled prawn. "Very well. A true count, blast you. How many is the crew?"', who: $warden_id, cure: half rock, grant: {condition: peeled, for: 1 hour}, clue: "Named, the Old Knocker is soft, and has to count truly."}
  warden:
    Old Knocker, knocker:
      attitude: neutral
      meet: '"The silver was the interest," he says, "and thank you. Now the principal. Ten came down, and one is mine. Which?"'
      greeting: [{if: settled, text: '"We are square. Go and ring your bell."', else: '"One of the ten, delivered here. I am not particular which. Or you can try what a hammer feels like."'}]
      topics:
        nine, 9, crew, count, ten, how many: {run: recount}
        scrase, purser, thief: {run: hand over}
        emrys, boy, straw, lot: {if: hired, run: recount, else: '"Small, but he counts as one. It is ten on the books that matters. I cannot take a tenth of nine."'}
        widow, ardagh, brannoch, ganger: '"Kill me and the lode dies too. One of those women knows it, and the other does not care."'
        "yes": {if: bound, run: hand over, else: '"Yes is not a person."'}
        "no": '"Then nobody goes home. I can wait. I am largely slate."'
      on:
        fight starts: {if: not edge, say: He pulls the rock on over his head like a jersey., who: $warden_id, grant: {condition: half rock, for: 1 hour}}
        say: [{with: [nine, "9"], run: recount}, {with: [scrase, purser], run: hand over}]
        persuade, lie, intimidate, bribe: '"I have been talked at by directors. Bring me a body, or bring me better arithmetic."'
        defeat: {say: All through the mine the silver goes dull. Somewhere a crack groans open., set: broken, clue: The Old Knocker is finished. Pull the signal line at the Tithe Landing to send the crew home.}
  relic:
    silver contract:
      on:
        take:
          - {if: here $warden_id and not settled and not broken and not hostile $warden_id and not contract warned, say: '"That is my copy. Touch it again and we shall be in dispute."', set: contract warned}
          - {if: here $warden_id and not settled and not broken, attitude: {$warden_id: hostile}, continue: true}
  ways:
    1: {door: little round door, aliases: [round door], text: It is a yard high. ARREARS FIRST is picked over it. It will open when two loads of silver have gone down the chute., on: {knock: {if: not opened, say: Ten knocks come back.}}}
    5: {aliases: [fenced drift, fence], text: "It is fenced off, and marked BAD AIR in a clerk's hand. The air coming out of it smells of fried bacon."}
    6: {aliases: [widows' walk], text: Wax has been dripped all along it.}
    7: {aliases: [old deep], text: The timbers that way are ticking.}
  scenes:
    hub:
      name: Tithe Landing
      lit: true
      text:
        - The crew sit round a signal line, with a hat of straws between them. A stone chute gapes in the wall.
        - {if: first won or second won or third won, text: Something is counting at the bottom of it.}
        - A fenced drift lies $toward_5, the Widows' Walk $toward_6 and the Old Deep $toward_7. There is a little round door $toward_1.
      people: [Hulda Brannoch, Emrys, Mr Scrase]
      features:
        crew, miners:
          text: Seven more of them, all being very kind to the boy.
          on: {"talk, ask": They look at Hulda Brannoch. She is the ganger.}
        stone chute, slot:
          text: It is polished by one year of silver and dusty from all the rest. Two loads would make up the arrears.
          on:
            put, throw, use, pour, fill:
              - {if: opened, say: The arrears are paid. Keep the rest.}
              - {with: tithe bars, remove: tithe bars, set: first won, run: take stock}
              - {with: club silver, remove: club silver, set: second won, run: take stock}
              - {with: pillar silver, remove: pillar silver, set: third won, run: take stock}
              - He wants silver by the load and it has to be put in.
            enter, descend, climb: It narrows to the size of a brick.
        hat, straws, straw, lots:
          text: [{if: rigged, text: Every straw in it is short., else: It is Mr Scrase's hat. The boy drew first and nobody needed to draw after him. The other straws are still in it.}]
          on:
            search, look in, take, pull, pour, wield:
              - {if: not rigged, say: You draw a straw and it is short. So is the next. So are they all. The crew have stopped chewing., set: rigged, xp: 1, clue: Every straw in Scrase's hat was short. He could be accused.}
              - They are still all short.
        signal line, bell:
          text: It rings a bell at the surface. Three pulls means All Coming Out.
          on:
            pull, ring, use, shake: [{if: outcounted and not overcome creditors, say: The bailiffs have distrained on it. They must be broken up first.}, {if: settled or broken, say: You pull three times. The families' purse comes sliding down the line., set: rung, give: $purse, do: {if: not broken and not dead Hulda Brannoch, say: The ganger adds your share of the lode., give: $purse}, else: It is pinched tight in the rock and will be until the claim is settled.}]
    drift:
      at: A
      name: Purser's Drift
      lit: true
      cover: the ore tub
      text:
        - The air here is excellent. A frying pan sits on a brazier, beside an ore tub.
        - {if: not bars taken, text: Silver bars are stacked under a tarpaulin.}
      people: [Garrity, {kind: hired bruiser}]
      features:
        brazier, frying pan, fat, bacon: {text: The bacon has been eaten. The fat is smoking and the legs are none too steady., traits: [burning, hot, oily, metal]}
        ore tub: {text: It is packed for a long journey by one person., traits: [heavy, metal, hollow]}
        stacked bars, silver bars, tarpaulin, stack, silver:
          if: not bars taken
          text: Each is stamped KNOCKER'S TENTH, and labelled for Mr Scrase's sister.
          on:
            take, lift, steal, pull, search, put, push:
              - {if: here Garrity and not overcome Garrity and not garrity squared and not bars warned, say: '"Look all you like," says Garrity. "Lift one and I start work."', set: bars warned}
              - {if: here Garrity and not overcome Garrity and not garrity squared, say: Garrity puts down his fork., attitude: {Garrity: hostile, hired bruiser: hostile}}
              - {set: bars taken, give: tithe bars, clue: Scrase has been keeping the Knocker's tenth for himself.}
    walk:
      at: B
      name: Widows' Corner
      lit: true
      text: A dinner tin stands in a niche for every man who was taken, each with a night light on it. Under them is the box of the burial club.
      people: Widow Ardagh
      features:
        dinner tins, niche, night lights, tin: {text: Sixty-one. The lights are too small to carry and none of the dinners has been touched., traits: [fixed]}
        club box, burial club, silver:
          text: [{if: box emptied, text: It is empty., else: It holds a penny a week from sixty-one widows. There has never been anything to bury.}]
          on:
            open, take, steal, search, force, pick, lift:
              - {if: box emptied, say: There is only the rule book.}
              - {if: here Widow Ardagh and not box warned, say: '"You can have it for a promise," says the widow. "Take it without, and you take what goes with it."', set: box warned}
              - {say: You empty it. Sixty-one small flames lean away from you., set: [box emptied, widows robbed], give: club silver, who: party, grant: {condition: frightened, for: 20 minutes}}
    pillar:
      at: C
      name: Last Pillar
      monsters: {kind: rubble bailiff, count: 3}
      text:
        - {if: pillar cut, text: A stump stands in the middle of an acre of bad roof., else: "One pillar of solid silver, as thin as a leg, holds up an acre of roof."}
        - {if: propped, text: Stout timbers have been wedged all round it., else: Some stout timbers lie by the wall.}
      features:
        silver pillar, stump, silver:
          text: [{if: pillar cut, text: That was the last of it., else: It is humming with the load. It would come away with one blow and then something else would have to take the weight.}]
          on:
            cut, break, take, dig, pull, push, harvest, topple, force:
              - {if: pillar cut, say: There is nothing left but what you are standing on.}
              - {if: fighting, say: Not with all this going on.}
              - {if: propped, say: It snaps like a carrot. The timbers grunt and hold., set: pillar cut, give: pillar silver, xp: 1}
              - {say: It snaps like a carrot. Then a good deal of the acre comes down., set: [pillar cut, roof down], give: pillar silver, noise: true, who: party, damage: {dice: $harm, save: dex}}
            prop: {run: timber}
        stout timbers, props, timber, roof:
          text: [{if: propped, text: They are taking the weight., else: They were cut to the height of the roof. Setting them would be five minutes' work.}]
          on: {"prop, use, put, lift, take, turn, spike, stand, push, make, repair": {run: timber}}
  items:
    tithe bars: {article: some, aliases: [silver], value: $worth, text: Stamped KNOCKER'S TENTH. They would make one load for the chute.}
    club silver: {article: some, value: $worth, text: Pennies worn thin. They would make one load for the chute.}
    pillar silver: {article: some, value: $worth, text: It still has the print of the roof on one end. It would make one load for the chute.}
    Ardagh's pick: {like: mace, article: "", bonus: 1, type: point, text: She has sharpened it every night for thirty years. It has +1 to hit.}
  monsters:
    rubble bailiff: {rank: follower, attitude: hostile, tags: [mindless], blow: {name: flint fist, type: blunt}, text: A knee-high thing made of rubble. It distrains on boots and does not wait for them to be empty., sound: pebbles being counted}
    hired bruiser: {rank: follower, attitude: neutral, tags: [person], blow: {name: shovel, type: blunt}, text: Garrity's cousin. He is paid in bacon., greeting: '"Ask him. I only hit."'}
  people:
    Hulda Brannoch, hulda, brannoch, ganger:
      rank: follower
      blow: {name: sledge, type: blunt}
      text: The ganger. She has sunk her house in this mine and her sister's too.
      greeting:
        - {if: settled or broken, text: '"Pull that line, and let us see some sky."'}
        - {if: opened and not settled and not broken, text: '"He will see you. Settle it if you can, but do not kill him. The lode dies when he does."'}
        - {if: not opened, text: '"He says that he has not been paid, and he will not talk until two loads of silver go down that chute. There is some at the end of each road. I want ten out, and a mine to come back to."'}
      topics:
        yourself, house, mine, lode, want: '"Keep the Knocker alive and there is a share in it for you. As much again as you were promised."'
        silver, chute, job, help, arrears, way, roads: '"The widows have a box. The Old Deep has a pillar. The drift is only bad air, Scrase says. Any two, and keep the third for all I care."'
        knocker, $warden_id, tenth: {if: broken, say: '"I felt it go. Well. It was only two houses."', else: '"He is a stickler. He goes by the crew book, and whole numbers."'}
        emrys, boy, straw, straws, hat, lots: {if: hired, say: '"I have struck him off the book. He is yours."', else: '"He drew it fair. I think. I cannot sack him down here, but he could take other work."'}
        scrase, purser: {if: rigged or bars taken, say: '"Say the word. Accuse him, and we will find some rope."', else: '"We gave him one bar in ten to put down the chute. He has receipts. He wrote them himself."'}
        ardagh, widow: '"She wants him dead, and the mine with him. I do not blame her. I just cannot afford her."'
        pillar, deep, trap, traps, danger: {say: '"Timber before you cut. And mind, $trap_fact."', know: $trap_spot, clue: $Trap_fact.}
        join, come, follow, no: '"I stop with my crew."'
        "yes":
          - {if: boy asked and here Emrys and not hired, run: sign on}
          - {if: (rigged or bars taken) and here Mr Scrase and not bound, run: truss}
          - '"Good."'
      on:
        ask, say: {with: [tie, rope, arrest], if: (rigged or bars taken) and here Mr Scrase and not bound, run: truss}
        meet: {clue: Two loads of silver in the chute will open the Knocker's door. There is some at the end of each of the three roads.}
        show, give:
          - {with: tithe bars, if: not bound and here Mr Scrase, say: She reads the label twice., run: truss}
          - {with: [tithe bars, club silver, pillar silver], say: '"Down the chute with it."'}
    Emrys, boy, lad, child:
      hp: 5
      attitude: friendly
      tags: [keeps back]
      text: The door boy, who is twelve. He has been given everybody's pudding.
      greeting: [{if: hired, text: '"I am not a miner now. Does that make them nine?"', else: '"I got the short one. I do not mind. I should have liked to be an adventurer, though. You are not taking anybody on?"'}]
      topics:
        yourself, pudding, straw, straws, hat, lots: '"Mr Scrase said that I could go first, as a treat."'
        knocker, name, song, rhyme, $warden_id: {say: '"I have heard him through the wall, singing about himself and chipping. It was $weakness_where. I cannot read."', know: $weakness_spot, clue: The Knocker has chipped a rhyme about himself $weakness_where.}
        count, ten, tenth, nine: {if: hired, say: '"You cannot have a tenth of nine, can you? Not a whole one. Only they say he cheats."', else: '"I never got as far as fractions."'}
        scrase, purser, drift, air: '"He goes into the bad air every night with a loaf. He is very brave."'
        hulda, brannoch, ardagh, widow: '"They both cry when they look at me, and then they shout at each other."'
        way, lock, deep: {say: '"I do the doors. For the Old Deep, $fact_4."', clue: $Fact_4.}
        join, come, follow, hire, work, job, adventurer, yes: {run: sign on}
        "no": '"No. Well. It was only an idea."'
      on:
        talk: {set: boy asked, continue: true}
        hire, persuade, bribe: {run: sign on}
        give: {with: [gp, sp], if: not hired, say: '"Is that wages?"', run: sign on}
    Mr Scrase, scrase, purser:
      rank: follower
      blow: {name: penknife, type: point}
      text: [{if: bound, text: The purser is tied up like a ham., else: The purser. He is the only one with clean knees and he has grease on his cuff.}]
      greeting: [{if: bound, text: '"Let us not be hasty. There is a little put by, if you would only untie me."', else: '"Every ounce was paid. The creature is mistaken. The lot has fallen, sadly, and I suggest that we deliver the boy and go home."'}]
      topics:
        yourself, receipts, cuff, grease: '"I am a figures man. It is lamp oil."'
        drift, air, fence, bacon: {say: '"Deadly. A canary exploded. Try the widows, they have plenty."', clue: Scrase says that the fenced drift is full of bad air.}
        straw, straws, hat, lots, emrys, boy: {if: rigged, say: '"They must have shrunk."', else: '"There is no need to go poking in the hat."'}
        tenth, silver, bars, sister, garrity: {if: bars taken, say: '"I was keeping it dry for him."', else: '"Down the chute, every Friday, when the others were asleep."'}
        knocker, $warden_id, job, help: '"One small boy, and it is all over. I call that reasonable."'
        hulda, brannoch, ardagh, widow: '"Admirable women. No head for sums."'
        treasure, cache, put by, offer, yes: {if: bound, run: let go, else: '"I am a poor man."'}
        join, come, follow, way, no: '"I am needed here."'
      on:
        accuse, tie, grapple, intimidate: {if: bound, say: He is as caught as he can be., else: {if: rigged or bars taken, run: truss, else: '"On what evidence?" he asks, and moves his hat with his foot.'}}
        untie: {if: bound, run: let go}
        show: {with: tithe bars, if: not bound, say: '"I have never seen my sister before in my life."', run: truss}
        push, give: {if: bound and here $warden_id, run: hand over}
        arrive: {if: bound and here $warden_id and not settled and not hostile $warden_id, say: The Knocker looks at Mr Scrase as one looks at a parcel.}
    Garrity, guard:
      rank: leader
      blow: {name: pick handle, type: blunt}
      text: A large man with a napkin in his collar. He is not on the crew book.
      greeting: [{if: garrity squared, text: '"I am on my break. It may last for years."', else: '"You are dead of bad air, you are. I mind this silver for Mr Scrase, and he owes me ten gold. Pay me that, and I might look at the wall."'}]
      topics:
        yourself, wages, owed, pay, want: '"Ten gold, or go through me. It is all one to the cousin."'
        scrase, purser, sister: {if: bound, say: '"Tied up? Then who is paying me? Take the stuff."', set: garrity squared, else: '"One bar in ten, every Friday. He is a crook, but he never hurt a child. Not that I have been told of."'}
        silver, bars, tenth, stamp: '"I did wonder about the stamp."'
        knocker, $warden_id: '"Looked in once, counted us, said two was no use to him."'
        emrys, boy, crew, hulda, straws: {if: rigged, say: '"He fixed the straws? On a kid? Call it nothing, then. Take it."', set: garrity squared, else: '"Drawn fair, I heard. If it was not, that would be different."'}
        way, secret, hidden, door: {say: '"When I want to be elsewhere, $secret_fact."', know: $secret_spot, clue: $Secret_fact.}
        join, come, follow, no: '"And leave the pan?"'
        "yes": {run: square him}
      on:
        bribe: {run: square him}
        fight starts: {if: hostile Garrity, attitude: {hired bruiser: hostile}}
        give: {with: gp, run: square him}
    Widow Ardagh, ardagh, widow:
      text: She comes down every day to trim the lights. The rock has never dared to close on her.
      greeting:
        - {if: broken, text: '"I felt it in my feet. Thank you."'}
        - {if: settled and not broken, text: '"I can still hear him knocking."'}
        - {if: sworn and not settled and not broken, text: '"You have sworn. Go and do it."'}
        - {if: not sworn and not settled and not broken, text: '"You want our silver. You can have it, and my man''s pick, if you swear to kill that thing and not bargain with it. Will you?"'}
      topics:
        yourself, husband, man, pick: '"Ardagh was a tenth. He had changed places in the queue to be next to a friend."'
        tins, lights, box, silver, club: {if: widows robbed, say: '"It was for the coffins. I hope it is heavy."', else: '"It will buy no coffins. It may as well buy his."'}
        name, rhyme: '"He has one, and is vain of it. The door boy hears things."'
        knocker, $warden_id, job, help: '"Pay him today and some other purser will cheat him tomorrow. Then it is another tin."'
        hulda, brannoch, mine, lode: '"She will lose her house. I know sixty-one women who would swap."'
        emrys, boy, scrase, purser: '"I have a tin ready with the boy''s name on it. It is never a purser''s."'
        way, secret, deep, pillar: {say: '"The men had a back way to the pillar, for $fact_3."', know: $spot_3, clue: $Fact_3.}
        join, come, follow, no: '"Then I have lights to trim."'
        yes, swear, promise, oath, kill, agree: {run: swear}
      on:
        curse: {run: swear}
        show: {with: $relic, say: She reads the small print round the rim and spits on it.}
  scripts:
    timber: {if: propped or pillar cut, say: The roof is as safe as it will ever be., else: {if: fighting, say: It needs both hands and some peace., else: {say: You stand the timbers round the pillar and drive the wedges home., set: propped, time: 5 minutes}}}
    swear:
      - if: sworn or widows robbed
        say: '"There is no more to be said between us."'
        else: {say: She makes you say it with your hand on a dinner tin. Then she empties the box and unwraps the pick., set: [sworn, box emptied], give: [club silver, Ardagh's pick], clue: You have sworn to Widow Ardagh to kill the Old Knocker.}
    square him: {if: garrity squared, say: '"We are square."', else: {if: carrying 10 gp, say: Garrity bites each coin and turns his stool to the wall., remove: 10 gp, set: garrity squared, else: '"Ten. I can count that far."'}}
    sign on: {if: hired, say: '"I am already, you said."', else: {say: 'Emrys shakes hands with each of you. The ganger licks her pencil and strikes him off the crew book. "Nine," she says slowly.', set: hired, follow: Emrys, xp: 1, clue: "Emrys works for you now, so the crew is nine."}}
    truss: {if: here Mr Scrase, say: 'Seven miners get up. When they sit down again Mr Scrase is tied in a bundle, and you have the end of the rope. "There is our tenth, if you choose," says the ganger.', set: bound, follow: Mr Scrase, clue: Scrase is on a rope. The Knocker would take him.}
    let go: {say: 'You slip the knot. "It is $cache_where," he whispers, and is off up a rat hole.', know: $cache_spot, clue: Scrase's nest egg is $cache_where., clear: bound, set: scrase fled, dismiss: Mr Scrase}
    hand over:
      - if: bound and here Mr Scrase and not settled
        do: {say: '"A purser! I have never had one." The floor takes Mr Scrase as far as the boots, and the Knocker writes you a receipt. "Go and ring your bell."', dismiss: Mr Scrase, set: settled, attitude: {$warden_id: neutral}, clear: bound, clue: The claim is settled. Pull the signal line at the Tithe Landing.}
        else: '"I deal in goods delivered."'
    recount:
      - if: hired and edge and not settled
        do: {say: '"Nine." He does it on his fingers, and then on his hammer. "Nine tenths of a man. I cannot collect that. It will have to be silver." He kicks the scales. "Go and ring your bell, if the bailiffs let you. They were on commission."', spawn: {kind: rubble bailiff, id: creditors, count: 3, room: $hub_room}, set: [settled, outcounted], attitude: {$warden_id: neutral}, xp: 1, clue: The claim is settled. Pull the signal line at the Tithe Landing.}
        else: {if: settled, say: '"Do not rub it in."', else: {if: hired, say: '"Seven, eight, ten," he says. "I make it ten. I count as I please, for those who cannot name me."', else: '"Ten on the crew book. Strike one off and I might be in a difficulty."'}}
    first news:
      - The bars go ringing down. "MINE ALREADY," says the chute, "BUT I WILL ALLOW IT."
      - {if: here Mr Scrase and not bound, say: 'Everybody saw the label. "Shall we tie him up?" asks the ganger.', clear: boy asked}
    second news: {say: 'The pennies take a long time to go down. The crew have bared their heads, and they share out the last of the brandy without looking at you.', who: party, heal: 1d3}
    third news:
      - The pillar goes down end first. "A NICE PIECE," says the chute.
      - {if: roof down, say: The crew are picking grit out of their tea. That was the best of the mine., else: {say: '"You timbered it," says one of the crew, and they pass you the flask that they were saving for the boy.', give: $healing}}
    door opens: {say: '"RECEIVED WITH THANKS." The little round door rolls open, $toward_1.', clue: The Old Knocker will see you now.}
  hints:
    - {if: outcounted and not overcome creditors, steps: [The bailiffs want their commission., Beat them at the Tithe Landing.]}
    - {if: settled or broken, steps: [Pull the signal line at the Tithe Landing.]}
    - {if: opened, steps: ["The Knocker wants one of ten. He could be fought, or given somebody who deserves it, or shown that there are not ten.", Search Scrase's hat and accuse him. Or hire Emrys., "The Knocker's name is $weakness_where. Say it to him, and then say nine or fight."]}
    - {if: carrying tithe bars or carrying club silver or carrying pillar silver, steps: [Put the silver in the chute at the Tithe Landing.]}
    - steps: [Hulda Brannoch knows what is owed. Two loads of silver are enough., "There are bars up the fenced drift, a box on the Widows' Walk, and a pillar in the Old Deep."]
  endings:
    - when: rung and broken
      xp: $xp
      deed: broke the Old Knocker and the lode with him, and got the crew out of $mine
      settles: Widow Ardagh
      win:
        - The crew walk out through a mine that has turned to plain grey stone. Nobody will ever be tenth here again, or earn a penny.
        - {if: not dead Hulda Brannoch, text: Hulda Brannoch shakes your hand and goes to tell her sister about the house.}
        - {if: sworn, text: "Widow Ardagh blows out sixty-one night lights, and comes up with you. She says to keep the pick."}
        - {if: not dead Widow Ardagh, text: "With no more tins to set out, the widow takes a room in the Colony."}
        - {if: second won and widows robbed, text: The widows are glad of it and still cross the road.}
        - {if: bound, text: Mr Scrase is left on the magistrate's step with the label on.}
    - when: rung and outcounted
      xp: $xp
      deed: hired the door boy at $mine, and left the Old Knocker a tenth of nine
      settles: Emrys
      win:
        - Nine miners walk out, and one adventurer aged twelve. From now on $mine is worked by crews of nine, and the tenth goes down the chute before witnesses.
        - {if: bound, text: "Mr Scrase comes out on his rope, and is asked to draw a straw for who goes to the magistrate. It is his own hat."}
        - {if: not bound and not scrase fled and not dead Mr Scrase, text: Mr Scrase offers to go on keeping the books.}
        - {if: third won and roof down, text: It will be a year before they have dug out the Old Deep.}
        - {if: second won, text: The first dividend goes to fill the widows' box.}
        - {if: sworn, text: Widow Ardagh does not want it. You swore., else: Emrys's mother ends his engagement with you that evening.}
        - $Epilogue
    - when: rung
      xp: $xp
      deed: paid the Old Knocker of $mine his tenth, in the shape of Mr Scrase the purser
      win:
        - Nine walk out, as the families were told, and the boy is one of them. Nobody asks after the purser but his sister.
        - {if: first won, text: The Knocker has had his bars and the man who took them. He is said to be using him as a paperweight.}
        - {if: sworn, text: "Widow Ardagh sets out a sixty-second tin, and beside it an empty one with your name on."}
        - The lode is richer than ever. They are already looking for a tenth hand. $Epilogue
