title: <The Audit of|The Scribe of|The Inventory of> $founder
words:
  warden: the Royal Scribe
  epilogue: The wind gets into the tomb at last, and you hear a great many pages turning.
intro: The scribe who listed the grave goods of $founder was so absorbed that he was sealed in with them. He has kept the list up to date. Anything that enters is written down, and must then stay.
history: the Royal Scribe was walled in by accident, and has added every visitor since to the grave goods
relic: {"golden pen case, case": The pens are worn down to the feathers.}
word:
  word: <tallied|onions|balanced>
  text: An auditor's staff leans here, with a tag on it.
  features: {"auditor's staff, tag": {text: The tag is ivory., read: 'To make the clerk put down his pen, say "$word".'}}
warden:
  Royal Scribe, scribe:
    text: He has run out of papyrus and continued on his own bandages.
    lore: What he writes down stiffens. Only an auditor's countersign can stop his pen.
    tags: [undead, fearless, person]
    blow: {name: bronze pen, type: point}
    meet: '"Servants, foreign, three," he says, writing. "Condition, dead." He looks up. "Shortly."'
    on:
      round: {if: fighting and not edge and not party itemised, say: He jots down an arm and a leg. They stiffen., grant: {condition: itemised, for: 2 rounds, save: wis}}
      death: {say: He gets as far as the comma., cure: itemised, who: party}
    topics:
      yourself, scribe, name, clerk: '"I am listing the contents. I am not contents. It is nearly done."'
      list, scroll, inventory, account, goods, sand: '"It cannot be closed while things keep coming in."'
      auditor, countersign, word, staff: '"He has to say it. I may not prompt him. I believe that I have him somewhere."'
      advice, help, should, want, need: '"Stand still, and do not drop anything. It all has to go in."'
      robbers, bodies, labels: '"Later acquisitions."'
      queen, $founder: '"Item one."'
      way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"Rooms beyond this, none. Hazards, various, see above."'
      visitors, child, boy, girl, prisoner, captive: '"Anything of that size would be under Sundries."'
      $relic, stylus, pen, borrow, take: '"Nothing is lent. If it goes, I shall have to begin again."'
      leaving, come, join, follow, leave: '"When I have finished this line."'
omen:
  text: Everything $there has a little label tied to it, including a fly.
  features: {"labels, label, fly, tags": {text: "The ink is fresh, even on the fly.", read: "Pebble, one. Pebble, another. Fly, one, restless.", on: {take: Each is tied on with a very small double knot.}}}
sanctum:
  Inventory Room:
    defines:
      conditions:
        itemised: {text: Written down and inclined to stay put., attacks: -2}
        unravelling: {text: Coming unwound., ac: -3}
    text: One scroll fills the room in drifts and billows. Robbers of every period stand along the wall, in order of height.
    cover: the scroll
    features:
      great scroll, drifts, billows, papyrus, list:
        text: The sand is in it, grain by grain.
        traits: [fixed, soft, flammable]
        read: Sand, one grain. Sand, one grain. Robber, one, damaged. Sand, one grain.
        on:
          take: It is all one piece, and about nine miles long.
      robbers, robber, bodies, corpses: {text: "Dead and dry, with their pockets listed and emptied. Each has a number on his toe.", traits: fixed}
edge:
  - say: '"$Word," he repeats. His writing hand stops, for the first time in three thousand years, and the entries on his bandages start to come unwound. "Subject to a few corrections," he says, and comes on.'
  - {cure: itemised, who: party}
  - {grant: {condition: unravelling, for: 1 hour}, who: $warden_id}
records:
  - text: A foreman's note is daubed here.
    features: {"foreman's note, writing": {text: "Red ochre, straight on the wall.", traits: fixed, read: 'Tomb sealed on time. Has anyone seen the scribe? He is not on the list.'}}
    clue: The scribe was sealed in the tomb, and is not on his own list.
  - text: A label lies here, come off something.
    features: {loose label: {text: A beautiful hand., read: "Item 90,412. Auditor, one. Listed before he could speak. Item 90,413. Staff, his, with crib."}}
    clue: An auditor came to say something, and kept a crib of it on his staff.
  - text: A maxim for young scribes is painted here.
    features: {"maxim, writing": {text: With a picture of a cane., traits: fixed, read: The pen rests for the auditor. The list rests when nothing is left off it.}}
    clue: A scribe stops writing for an auditor. A list is finished when nothing is left off it.
situation:
  structure: heist
  words:
    taken: carrying Colony sheet
    earned: $taken
    # $clear without `calm`, which only the first ending can have.
    escaped: in "$entrance" and not fighting and (alarm < 3 or overcome picket)
  opening: In the spring a pedlar sheltered here with a map, and the Scribe listed everything on it. Now bearers come to the Colony every night to collect. They have had the windlass and the chapel door, and on Sunday they start on the people. Steal the sheet with the Colony on it, for $purse. Mourners may use the outer rooms.
  errand: Steal the Colony's sheet from the Scribe's inventory, and carry it out by the $entrance.
  where: {records: [public, private, private]}
  warden:
    Royal Scribe, scribe:
      on:
        say:
          - {with: overleaf, once: true, say: '"Overleaf!" says the Scribe, greatly refreshed, and starts on a clean bandage.', grant: {condition: blessed, for: 5 minutes}, who: it}
          - {with: [himself, left yourself, list yourself, not on the list, forgot yourself], run: tell him}
        meet: {if: tagged, say: '"Servants, foreign, already labelled," he says. "How thoughtful. Condition, dead, shortly." The tags tighten on your wrists.', grant: {condition: itemised, for: 5 minutes}, who: party}
  sanctum:
    Inventory Room:
      text:
        - One scroll fills the room in drifts and billows. Robbers of every period stand along the wall, in order of height, beside a top-heavy rack of spare rollers.
        - {if: not inked, text: "The inkwell has one line's worth left in it, and the scroll has one line blank."}
      items: Colony sheet
      features:
        rack, rollers: {text: It is nine feet high and has one foot on a robber. It would topple., traits: [tall, heavy]}
        great scroll, drifts, billows, papyrus, list:
          on:
            write, use, cut: {run: last line}
            burn, light: It is too closely written for the flame to get a hold.
        inkwell, ink, blank line:
          text: [{if: inked, text: It is dry., else: "Whatever is written with it is so. You could write one line, or strike one out."}]
          on: {"write, use, take, touch, pour": {run: last line}}
      on:
        write:
          - {with: [nebet, hairdresser], if: not inked and not fighting, run: enter nebet}
          - {with: [zeff, robber], if: not inked and not fighting, run: strike zeff}
          - {with: [scribe, himself], if: not inked and not fighting, run: enter scribe}
          - run: last line
  relic:
    golden pen case, case: {text: The pens are worn down to the feathers., aliases: [pen, pens], on: {"use, write": {if: in "$sanctum", run: last line}}}
  verbs: {write: [strike out, cross out, cross off, strike off]}
  conversations:
    line:
      say: You dip a pen. There is enough for one line.
      choices:
        Enter Nebet among the Queen's goods: {with: [nebet, hairdresser], if: met nebet, run: enter nebet, talk: end}
        Strike out Zeff: {with: [zeff, robber], if: met zeff, run: strike zeff, talk: end}
        Enter the one thing in the tomb that he left off: {with: [scribe, himself], if: omission, run: enter scribe, talk: end}
        Leave it for now: {with: [nothing, wait], say: You wipe the pen back into the well., talk: end}
  ways:
    1:
      aliases: [goods door, gangway]
      text: A gangway marked GOODS, under a hanging slab.
      blocked: [{if: alarm >= 2, text: The slab has come down across the gangway., else: '"Goods and bearers only," says Khufi. "Would you care to be goods?"'}]
      from_far: {blocked: The slab is down across the gangway. There is the robber's tunnel and the hairdresser's panel.}
    2:
      aliases: [tunnel, robber's tunnel]
      text: It is propped with bits of bedstead, and sand hisses from the roof. It wants a light touch.
      on: {go: {continue: true, run: tunnel}}
      far: {text: A robber's hole comes out behind a heap of spoil., features: {"robber's hole, spoil": {text: It goes back to the outer rooms and is still trickling., traits: [fixed, gritty]}}}
      from_far: {on: {go: {continue: true, run: tunnel}}}
    3: {door: painted panel, text: It is painted as a wall. The catch is worked with a hairpin by somebody who knows where.}
  scenes:
    receiving:
      at: F
      name: Goods Inward
      lit: true
      text:
        - A lamp burns on a counter at the end of a gangway, by a box of blank tags. The gangway leads off $toward_1, under a slab with three ropes.
        - {if: alarm = 1, text: One has been cut.}
        - {if: alarm = 2, text: Two have been cut and it is down.}
        - {if: alarm = 3, text: All are cut and it is down.}
      people: doorkeeper
      features:
        counter, lamp: {text: "Each has a tag, and so has the flame.", traits: [fixed]}
        slab, ropes:
          text: A rope is cut for each discrepancy in the stock.
          read: ONE, bearers to wear their yokes. TWO, drop the slab and recover the goods. THREE, bailiffs to the door.
          on: {"cut, pull, untie": {if: alarm < 2, say: You save them the trouble., run: raise alarm, else: It is as far down as it goes.}}
        blank tags, tag, box:
          text: With one on your wrist you could go anywhere that goods go. The Scribe would have your number.
          on: {"take, wear, tie, use": {run: tag}}
    niche:
      at: H
      name: Hairdresser's Niche
      lit: true
      text: Forty wigs stand on forty blocks, round a curling lamp. Every one has a tag. So has the stool, but not the woman on it.
      people: Nebet
      features:
        curling lamp, stool, blocks: {text: She keeps the tongs hot in case she is sent for., traits: [fixed, hot]}
        wigs, wig:
          text: [They are dressed every morning., {if: not wigged, text: The state wig is threaded with a jewel.}]
          on:
            take, steal, search, wear:
              - {if: wigged, say: The rest are only hair.}
              - {if: here Nebet and not wig warned, set: wig warned, say: '"That is on the list," says Nebet bitterly. "They will know at once."'}
              - {set: wigged, say: You pick out the jewel. Its tag turns red., give: gem, run: raise alarm}
    cut:
      at: Y
      name: Spoil Heap
      text: [Baskets of sand are stacked round the mouth of a tunnel $toward_2. A line is scratched across the floor on the homeward side., {if: not yoke taken, text: A bearer's yoke is propping up the entrance.}]
      people: Zeff
      features:
        baskets, sand: {text: Each grain has been counted out and will have to go back., traits: [loose, heap, gritty]}
        scratched line: {text: The floor on one side is worn into a trench by somebody walking up to it and stopping., traits: [fixed]}
        propping yoke, yoke, prop:
          if: not yoke taken
          text: Anyone wearing it would pass for a bearer. The tunnel would be the worse without it.
          on: {"take, pull, wear, lift": {set: yoke taken, say: It comes away. The roof of the tunnel sags by a foot., give: livery}}
    stock:
      at: G
      name: Recent Acquisitions
      text: The Colony's windlass stands here, with the chapel door and a hen. Forty empty shelves have people's names on them. The stock-takers' tally sticks hang in order along a rail.
      features:
        windlass, chapel door, door: {text: It is tagged and dusted. It has never looked so well., traits: [fixed, heavy]}
        empty shelves, names: {text: They are about six feet long., read: "Reeve, one. Smith, one. Children, assorted. Three near the end are freshly painted, and are yours."}
        hen, egg:
          text: [She has a tag on her leg., {if: not egged, text: She is sitting on an egg that nobody has listed yet.}]
          on: {"take, search, lift, touch, eat": {if: not egged, set: egged, say: The hen is stock. The egg is not. She makes the most of it., give: ration, noise: true, else: She has nothing further to declare.}}
        tally sticks, sticks, rail, tallies:
          text: [{if: muddled, text: They are in a lovely mess., else: "When anything goes missing, the stock is checked against these from left to right. Five minutes would mix them thoroughly."}]
          on:
            make, turn, push, shake, take, use, break, pull, throw: {if: not muddled, set: muddled, say: You put the jars among the jackals and the sand under Queens. Any stock-take will now be a very slow one., time: 5 minutes, run: hush, xp: 1, clue: The tallies are muddled. An alarm will spread slowly., else: You could only make it better.}
  items:
    livery: {name: bearer's yoke, aliases: [yoke, disguise], properties: worn, text: "Worn, it makes you a bearer and your friends the load, until the second rope is cut."}
    Colony sheet:
      name: Colony's sheet
      article: the
      aliases: [sheet, page]
      slots: 0
      text: A yard of new papyrus. It binds until it has been under the open sky.
      read: Colony, one, with contents. Collect.
      on: {"burn, cut, break, eat": It heals like a cut lip. It has to be got out of the tomb.}
    turquoise curlers: {slots: 0, article: some, value: $worth, text: They were never listed either.}
  people:
    doorkeeper:
      name: Khufi
      proper: true
      aliases: [receiver, clerk, mummy]
      tags: [undead, person]
      blow: {name: seal, type: blunt}
      text: A small, cheerful mummy with string behind his ear.
      greeting:
        - {if: complete, text: '"It came out! I have taken the string from behind my ear."'}
        - {if: not complete and alarm >= 2, text: '"Closed for stock-taking."'}
        - {if: not complete and alarm < 2 and tagged, text: '"Goods to the gangway, please."'}
        - {if: not complete and alarm < 2 and not tagged, text: '"Visiting, or depositing? I am three items short of my quota. Let me tag you and you can go straight along the gangway. Shall I?"'}
      topics:
        "yes, tag, goods, deposit, depositing, quota, want": {run: tag}
        "no, mourning, visiting": '"Sorry for your loss. Do not lean on it."'
        yourself, khufi, name: '"Receiver, one, slightly foxed."'
        catch, tags, harm, cost: '"Hardly any. The Scribe gets a grip on you a little sooner, if you should meet."'
        scribe, list, inventory, finished: {say: '"He has everything down, and still it comes out one short. The hairdresser thinks that it is her, but she was outside when he struck the total. It is something that has been in the room with him the whole time."', set: omission, clue: The list always comes out one short. What is missing has always been in the room with the Scribe.}
        colony, sheet, windlass, map: '"On his desk, until it is all in. If it moved we should have to check the whole stock against the tallies."'
        nebet, hairdresser, zeff, robber: '"She wants to be on it and he wants to be off. Neither would tell you the truth if it closed the list."'
        way, gangway, bearers, ropes, slab, alarm: '"The stock-takers go round. Account for yourself promptly, or they cut a rope."'
        danger, traps, hazards: {say: '"Hazards, see under H. Let me think. Yes, $trap_fact."', know: $trap_spot, clue: Khufi says that $trap_fact.}
        join, come, follow: '"I am down as a fixture."'
      on:
        show, give: {with: Colony sheet, say: '"That should not be out. Oh, my quota."'}
        fight starts: {once: true, if: hostile doorkeeper, say: Khufi slashes at a rope., run: raise alarm}
    Nebet:
      aliases: [hairdresser, woman]
      rank: follower
      tags: [undead, person]
      blow: {name: hot tongs, type: fire}
      text: Dry, upright and beautifully groomed. She is the only thing in the tomb without a label.
      greeting:
        - {if: entered, text: '"Hairdresser, one," she says. "One!"'}
        - {if: inked and not entered, text: '"I felt the ink go. Mind the wigs on your way out."'}
        - {if: not inked, text: '"I was out of the room when he did the servants. What is not listed does not go on with the Queen, so she has been in paradise three thousand years with nobody to do her hair. Write me in, and my door is yours. Will you?"'}
      topics:
        "yes, promise, agree, write, door, panel": {run: undertake}
        "no": '"Then go by the tunnel, and get sand in your parting."'
        yourself, nebet, want, queen, wigs: '"I drank the same cup as the others. It was for nothing if it is not written down."'
        scribe, word, countersign, auditor, staff: [{if: overcome "$warden_id", say: '"He had dreadful ends."'}, {say: '"The word that stops him is overleaf. You need not go looking for any staff." She drops a pin. "He must not stop before he has got to me," she tells it.', clue: Nebet says that the auditor's word is "overleaf".}]
        ink, line, list, colony, sheet: '"By his desk. There is ink for one line, and that robber will ask you to waste it."'
        zeff, robber, khufi: '"He came here to steal. I came here to work."'
        reward, pay, help: '"When I am written I shall have a voice in this house. I will keep them talking while you run, and you may have my curlers."'
        way, secret, hidden: {say: '"One hears things, doing hair. The architect''s wife told me that $secret_fact."', know: $secret_spot, clue: Nebet says that $secret_fact.}
        join, come, follow: '"I might be sent for."'
      on:
        meet: {set: met nebet}
        persuade: {run: undertake}
        show, give: [{with: golden pen case, say: '"Not on me. On the list."'}, {with: Colony sheet, say: '"All those people, and they did not even want to be on it."'}]
    Zeff:
      aliases: [robber, thief, man]
      rank: leader
      blow: {name: short pick, type: point}
      text: A young man in the fashions of two centuries ago, with a tag through his ear. He has kept very well. It is a condition of the list.
      greeting:
        - {if: struck, text: '"Daylight. Which way? No, I know which way."'}
        - {if: inked and not struck, text: He is standing at his line and does not turn round.}
        - {if: not inked, text: '"Robber, one. That is me, and I cannot cross that line until it is struck out. Do it, and I will be at your side with a pick when the bailiffs come. What do you say?"'}
      topics:
        "yes, promise, agree, deal, strike": {set: shook, say: '"There is ink by his desk. I shall know the moment that it is done."', clue: Zeff will fight for you if you strike him off the list.}
        "no": '"Ask me again in a century."'
        yourself, zeff, want, line, tag: '"I told my mother that I would be ten minutes."'
        scribe: [{if: overcome "$warden_id", say: '"Good. It makes no odds to the list, though."'}, '"He writes you down as he fights, and your arms go stiff. There was an auditor who knew how to stop that."']
        auditor, word, countersign, staff, overleaf: {say: '"It is on his staff, $weakness_where. Read it for yourself. The hairdresser will tell you different."', clue: The auditor's staff is $weakness_where.}
        nebet, hairdresser, khufi: '"She is dead already. I am twenty-three."'
        tunnel, way, yoke, prop: '"Mine. It comes out inside. Take the prop if you want a disguise, but then do not sneeze."'
        treasure, loot, gold, food: [{if: fed, say: '"$Cache_where."'}, '"I put the best piece by. I would tell you where for one ration. I have not tasted anything since I was listed."']
        sheet, colony, alarm, tallies: {say: '"Mix up the tally sticks before you lift anything. I thought of that afterward."', clue: Mixing the tally sticks in Recent Acquisitions slows the alarm.}
        join, come, follow: [{if: struck, say: '"Try and stop me."'}, '"I am down as being in this room."']
      on:
        meet: {set: met zeff}
        give: {with: ration, if: not fed, remove: ration, set: fed, say: 'He chews with his eyes shut. "It is $cache_where."', know: $cache_spot, clue: Zeff's loot is $cache_where.}
        show: {with: Colony sheet, say: '"Lucky them. Was there any ink left?"'}
    patrol:
      name: stock-taker
      aliases: [patrol, guard, taker, takers]
      tags: [undead, person]
      blow: {name: measuring rod, type: blunt}
      sound: dry voices counting
      text: One calls out what he sees and the other says yes. They change over every thousand years.
      greeting: '"Item number?"'
      topics:
        "yes, number, goods, bearer, tag": [{if: $passing, say: '"Agreed."'}, '"No tag, no yoke." They would have to be properly lied to.']
        "no, lost, mourner": '"Surplus," says one. "Yes," says the other.'
    picket:
      name: bailiff
      tags: [undead, person]
      blow: {name: bronze hook, type: edge}
      text: He wears a jackal mask and has been hoping for years that somebody would run.
      on:
        meet:
          - {if: calm, once: true, say: The bailiffs are sitting on their crate with their masks pushed up.}
          - {if: not calm, once: true, say: Bailiffs stand between you and the sun. One has brought a crate in your size.}
  scripts:
    tag:
      if: tagged or alarm >= 2
      say: There is no call for more tags.
      else: {set: [tagged, vouched], say: "A tag goes round each of your wrists, and a number appears on it. The gangway is open to you, and the stock-takers will pass you until a rope is cut.", clue: You are tagged as goods. The Scribe has your numbers.}
    undertake:
      if: undertaken or inked
      say: '"It is the ink that counts."'
      else: {set: undertaken, open: side door, say: She takes a pin from her hair and puts it in a painted duck's eye. The panel slides. "I shall leave it so.", clue: You told Nebet that you would write her into the list.}
    tunnel:
      if: yoke taken
      say: You worm through the tunnel. Without its prop a good deal of it comes too.
      damage: {dice: $harm, by: a fall of sand}
      else: {say: You worm through the tunnel with sand running down your neck., damage: {dice: 1, save: dex, by: a fall of sand}}
    tell him:
      if: not told him
      set: told him
      say: '"I am not contents," says the Scribe. He looks at his own arm, and for some time he does not look at anything else. It would have to be written by another hand.'
      grant: {condition: off balance, for: 3 rounds}
      who: $warden_id
      else: '"That has been noted."'
    last line: {if: inked, say: The ink is gone., else: {if: fighting, say: Nobody could write neatly in this., else: {talk: line}}}
    enter nebet:
      - {set: [inked, entered], say: "You write Hairdresser, one.", xp: 1}
      - {if: not dead Nebet, say: "A small parcel is suddenly in your hand. Far off, a woman with standing begins telling the staff what she thinks of their hair. They will be slow to get away.", give: turquoise curlers, run: hush}
    strike zeff:
      - {set: [inked, struck], say: "You find Robber, one, and rule him through.", xp: 1}
      - {if: not dead Zeff, say: There is a whoop a long way off and then a sound of running. Zeff arrives with one ear bleeding., send: {Zeff: $sanctum}, join: Zeff}
    enter scribe:
      if: overcome "$warden_id"
      run: close the list
      else: The pen will not make the first letter of him while he is still at his post. He must be got to stop work, by argument or otherwise.
    close the list:
      - {set: [inked, complete], say: "You write Scribe, royal, one. The total at the bottom shivers and comes right. All through the tomb you hear the staff putting things down. The ink is finished, and so is the list.", xp: 1}
      - {run: stand down, clue: The list is complete. Nobody will stop you carrying the sheet out.}
    # The bailiffs are not dismissed, or `check` takes closing the list for a way past them to the other endings.
    stand down:
      - {set: calm, stop: [search, slow search, pursuit, doubt]}
      - {if: not overcome patrol, dismiss: patrol}
      - {if: alarm = 3, attitude: {picket: neutral}}
    footsteps: {say: 'Somebody in the next room says, "Pot, one," and somebody says, "Yes."'}
    nod: {say: {cycle: [The stock-takers count you and are satisfied., '"In transit," says a stock-taker. "Yes," says the other.']}}
    challenge: {say: '"Persons, loose," says a stock-taker. "Account for them." The other has a knife out for the signal cord. A lie, a bribe or a yoke might answer, within the minute.'}
    theft: {if: not calm, say: "As the sheet leaves the desk, every tag in the room swings round to point at you.", clue: The sheet has been missed. They will go on cutting ropes until you are out.}
    first alarm: {say: 'A rope parts somewhere with a thud. "Discrepancy, one," say a number of voices. Tags will no longer pass without a yoke.'}
    second alarm: {say: 'A second rope goes, and the slab comes down on the goods gangway. "Thieves, several. Recover."'}
    third alarm: {say: 'The third rope is cut for form''s sake. "Bailiffs, three. Front door."'}
  hints:
    - {if: carrying Colony sheet, steps: [The gangway shuts at the second rope. The tunnel never does., Carry the sheet to the $entrance.]}
    - {if: overcome "$warden_id" and not inked, steps: [Use the ink before you lift the sheet. It will do one favour., "Write Nebet, or strike out Zeff, or think who is missing from the list.", Write Scribe. Then take the sheet.]}
    - {if: overcome "$warden_id", steps: [Take the Colony's sheet from the $sanctum.]}
    - {if: word learned, steps: [Mix the tally sticks in Recent Acquisitions first., Say the auditor's word to the Scribe in the $sanctum.]}
    - {if: visited "$room_g" or visited "$room_k" or visited "$room_d", steps: [An auditor had a word that stops the Scribe's pen. Trust only what is written., Read the staff $weakness_where., The sheet is in the $sanctum.]}
    - steps: ["You can go in as goods, through the robber's tunnel, or by the hairdresser's panel.", Say yes to Khufi or to Nebet.]
  endings:
    - when: complete and carrying Colony sheet and $clear
      xp: $xp
      deed: stole the Colony off the Royal Scribe's list, and closed it by writing him down
      win:
        - The sheet goes blank in the sun. Nothing will ever be listed here again, and next morning the windlass is back, with a receipt. You are paid beside it. $Epilogue
        - {if: met zeff and not dead Zeff, text: Zeff is still standing at his line.}
        - {if: met nebet and not dead Nebet, text: Nebet lets the tongs go cold.}
    - when: (entered or struck) and carrying Colony sheet and $escaped
      xp: $xp
      deed: stole the Colony off the Royal Scribe's list, and spent his last ink on a favour
      win:
        - The sheet goes blank in the sun, and the Colony belongs to itself again. It pays you, and has to fetch its own windlass.
        - {if: entered, text: "That night you dream of a queen among reeds, having her hair done. Neither of them can stop talking."}
        - {if: entered and shook, text: Under the sand a young man walks up to a line and stops.}
        - {if: following Zeff, text: Zeff stands in the light with his mouth open. Then he asks the way to a village that you have never heard of.}
        - {if: struck and undertaken, text: Behind you somebody begins on the first of forty wigs.}
    - when: carrying Colony sheet and $escaped
      xp: $xp
      deed: stole the Colony off the Royal Scribe's list, before his bearers came for the children
      win:
        - The sheet goes blank in the sun, and you are paid. On Sunday nobody comes for the children.
        - There is still one line of ink down there, and people who will never be able to reach it.
        - {if: not overcome "$warden_id", text: The Scribe has begun again from item one. The Colony has banned maps.}
