# Those who go out with the hero, and those who turn up afterwards.
base:
  loyalty: [mutinous, sullen, willing, staunch, devoted]
  wants:
    Bram:
      past: Worked a ferry for twelve years, until they built a bridge.
      text: a ferry to be built
      when: ferry
      since: '"I go down and look at her, evenings. I''ve settled on Doreen."'
      do: {say: '<actor> walks the length of the ferry and back, and has to sit down on the dry end. "I''ll see this business out first," he says. "But I''ll know she''s there."', add: {loyalty: 2, max hp: 2}, record: <actor> got his ferry.}
    Ilse:
      past: A midwife, who left home after laying out someone that she had delivered.
      text: four homecomings running with nobody lost
      when: safe returns >= 4
      since: '"I still count. It is nicer when it comes out right."'
      do: {say: '<actor> counts heads at the gate, as she always does, and then unpicks the shroud that she has been carrying. "It''ll do for bandages."', add: {loyalty: 2, wis: 1}, record: <actor> unpicked her shroud.}
    Odo:
      past: Dug thirty-nine wells, and was beaten by the fortieth.
      text: to see what is under the Salt, twice
      when: salt won >= 2
      since: '"Seen it. Rock all the way down. It''s a comfort."'
      do: {say: '<actor> has brought home a chip of granite from under the Salt. "Its mother," he says, and breaks it with his forehead. He seems at peace.', add: {loyalty: 2, con: 1}, record: <actor> settled with the granite.}
    Nettle:
      past: Left town ahead of a magistrate who thought it bad for her neck.
      text: a cottage, with a door of her own
      when: cottage
      since: '"I picked it once, just to see. Rotten lock. I''m very fond of it."'
      do: {say: '<actor> takes the attic of the new cottage. She locks the door, unlocks it with the key, and does that for most of the evening.', add: {loyalty: 2, dex: 1}, record: <actor> got a door of her own.}
    Pell:
      past: Was urged to travel, by petition.
      text: a library, to write the great book in
      when: library
      since: '"Page two! It is going to be about something else."'
      do: {say: '<actor> sits down in the library and writes the first sentence of the great book. It sets fire to the blotter, and is rather good.', add: {loyalty: 2, int: 1}, record: <actor> began the great book.}
    Hesk:
      past: Shot rats in the deep granaries, until there were none.
      text: the dry room in a watchtower
      when: watchtower
      since: '"Still good."'
      do: {say: '<actor> goes up the watchtower and shuts the door. Six hours later she comes down. "Good," she says.', add: {loyalty: 2, dex: 1}, record: <actor> got some quiet.}
  other_wants:
    - {past: "Was a smith's prentice, until the smith was conscripted with the anvil.", text: a forge, when: forge, since: '"I only go in to get warm. And to tell her what she''s doing wrong."', do: {say: "<actor> asks for a turn at the anvil, makes one perfect nail, and wears it on a string.", add: {loyalty: 2, str: 1}, record: <actor> made a nail.}}
    - {past: Nursed a whole street through the spotted fever with one blanket., text: an infirmary, when: infirmary, since: '"Four beds. I still can''t get over it."', do: {say: "<actor> goes round the infirmary counting the blankets, gets to nine, and has to step outside.", add: {loyalty: 2, wis: 1}, record: <actor> counted the blankets.}}
    - {past: "Drove mules for the army, and was sorry about it.", text: a stable, when: stable or mended, since: '"It bit me this morning. We''re getting on."', do: {say: "<actor> spends a long time apologising to the Colony's mule, on behalf of some others.", add: {loyalty: 2, con: 1}, record: <actor> made peace with a mule.}}
    - {past: Has a brother among the pikemen., text: three loads of salt for the ford, when: salt won >= 3, since: '"He''s written. He wants to borrow money."', do: {say: "<actor>'s brother is among those who have been paid, and stops at the gate on the way home. They talk about the weather until dark.", add: {loyalty: 2, cha: 1}, record: <actor>'s brother went home.}}
    - {past: "Had eleven acres on the Old Road, and lost them to a bad turn at cards.", text: three good turns done on the Old Road, when: road won >= 3, since: '"They wave, now. With the whole hand."', do: {say: "Word comes up the Old Road that <actor> may be spoken of again, and that somebody has kept the dog.", add: {loyalty: 2, max hp: 2}, record: <actor> was forgiven on the Old Road.}}
    - {past: "Was born on the shortest day, and has been owed a birthday ever since it stuck.", text: the year to turn, when: orrery won, since: '"I''m a year older. It''s horrible. Thank you."', do: {say: "<actor> has a birthday at last, and is given an onion.", add: {loyalty: 2, max hp: 2}, record: <actor> had a birthday.}}
    - {past: "Made a vow in a shipwreck, and has been going round the long way ever since.", text: a shrine, when: shrine, since: '"Paid. I can go near water again."', do: {say: "<actor> hangs a small tin boat in the shrine, and comes out an inch taller.", add: {loyalty: 2, wis: 1}, record: <actor> kept a vow.}}
    - {past: "Clerked for the eel-wives' lawyer, and was paid in eels.", text: an end to the suit at Eelmoot, when: eelmoot won, since: '"I woke up last night and couldn''t remember Rule 40. I lay there smiling."', do: {say: "<actor> takes nine years of copied pleadings out of a boot, and lights the fire with them.", add: {loyalty: 2, int: 1}, record: <actor> burnt the pleadings.}}

  at_burial:
    - {say: {cycle: [Somebody says a few words about <actor>. They are the wrong ones and nobody minds., Nobody goes until it is finished. It is what they would want for themselves., It is a short name and it takes a long time to say.]}}
    - {if: graves owed = 0 and grieved != death toll, set: {grieved: death toll}, who: party, add: loyalty}
    - set: {unburied before: graves owed}
  at_succession:
    - if: death toll > mourned and not (sown and paid off)
      say: Half the Colony went out to look for the last party, and did no work. It has lost a day against every threat.
      add: {bread: -1, fuel: -1, wages: -1}
    - {say: 'The Warden writes <hero> in the ledger, lightly, in pencil.', set: [new blood], do: {set: {mourned: death toll}}}
  for_settlers:
    - {add: {roofs: 1, settlers: 1}, draw: trades, record: "<newcomer>, from <old haunt>, settled in the Colony."}
  for_the_spared:
    - draw: old enemies

conditions:
  mutinous: {text: "One more grievance and they will leave: -2 to attacks and checks.", attacks: -2, checks: -2}
  sullen: {text: -1 to attacks and checks., attacks: -1, checks: -1}
  staunch: {text: +1 to saves., saves: 1}
  devoted: {text: +1 to attacks and saves., attacks: 1, saves: 1}

tables:
  trades:
    - say: <newcomer> has come home with you to stay, and turns out to know herbs. You will never set out without a posset.
      set: herbalist
      spawn: {kind: herbalist, name: <newcomer>, room: chapel}
    - say: <newcomer> has come home with you to stay, and dips rushes in the evenings. There will be a light for you at every setting out.
      set: chandler
      spawn: {kind: chandler, name: <newcomer>, room: store}
    - if: not waymarks
      say: <newcomer> has come home with you to stay, and never forgets a path. You will not be lost in the Wildwood again.
      set: forester
      spawn: {kind: forester, name: <newcomer>, room: gate}
    - say: <newcomer> has come home with you to stay, and helps with Merrow's pots, where everything is overheard. You will be told something of each place as you set out.
      set: listener
      spawn: {kind: pot-washer, name: <newcomer>, room: inn}
    - if: not sown
      say: <newcomer> has come home with you to stay, and can make bread out of acorns. It is horrible, and there are three days of it.
      add: {bread: 3}
      spawn: {kind: baker, name: <newcomer>, room: green}
    - if: not orrery won
      say: <newcomer> has come home with you to stay, and shows the Colony where to cut peat. That is three days' fuel.
      add: {fuel: 3}
      spawn: {kind: peat cutter, name: <newcomer>, room: green}
  old enemies:
    - say: Somebody is sitting against the gatepost, and it is <newcomer>, whom you let live in <old haunt>. "Nobody else would have me. I can keep a watch."
      set: busy at the gate
      talk: at the gate
    - say: A figure steps out of the ditch with its hands well in view. It is <newcomer>, whom you let live in <old haunt>. "You could have finished me. Here. Now we're square." You are handed a bottle, and told something that is not generally known.
      give: healing potion
      rumour: any
      record: A debt was paid by <newcomer>, spared in <old haunt>.
    - if: not orrery won
      say: There is a black patch where the woodpile was, and <newcomer>, whom you let live in <old haunt>, is tied to the gatepost with singed eyebrows. The Warden would like to know what you want done.
      add: {fuel: -2}
      set: busy at the gate
      talk: the fire-raiser
    - if: not paid off
      say: One of Ketch's new recruits is waving at you from the ford. It is <newcomer>, whom you let live in <old haunt>, and who has been telling the pikemen what you did to the others. They put things off for three days.
      add: {wages: 3}
      record: The pikemen heard of us from <newcomer>, spared in <old haunt>.

conversations:
  at the gate:
    waits: yes
    choices:
      Take them in, and feed them:
        with: [yes, stay, welcome]
        say: It is one more mouth, but the pikemen do not like the look of the new sentry. (A day less of bread, and three more of peace.)
        add: {bread: -1, wages: 3, roofs: 1}
        spawn: {kind: sentry, name: <newcomer>, room: gate}
        record: We took in <newcomer>, spared in <old haunt>.
        talk: end
      Send them away:
        with: [no, go, leave]
        say: They go, in the direction of the ford, and know where the fence is weak. (Two days less of peace.)
        add: {wages: -2}
        talk: end
  the fire-raiser:
    waits: yes
    choices:
      Let them work it off:
        with: [work, mercy, spare]
        say: Spared twice, they take it badly, and chop like a fury. (Four days' fuel.) Your companions think you soft.
        add: {fuel: 4}
        do: {who: party, add: {loyalty: -1}}
        record: We spared <newcomer> a second time.
        talk: end
      Turn them out in the snow:
        with: [snow, banish, exile]
        say: Your companions see them off the premises, and come back in better heart.
        do: {who: party, add: loyalty}
        record: We turned <newcomer> out in the snow.
        talk: end

people:
  settler:
    text: Still a little surprised by daylight.
    attitude: friendly
    greeting: {shuffle: ['"I still wake up thinking that I''m down there. Then I hear somebody shouting about a bucket."', '"I count you out and I count you back. Don''t mind me."', '"They ask me what you''re like. I say, prompt."', '"I''ve been given half a bed. I''ve never had so much room."']}
    topics:
      home, colony, life, yourself: '"It''s cold and there''s nothing to eat, and I have never been so happy."'
      rescue, dungeon, thanks: '"I don''t talk about it. I do sometimes look at you across the green."'
      rumours, rumors, news, gossip: {run: gossip}
  herbalist: {like: settler, text: Green to the elbows. The possets are ready whenever you set out.}
  chandler: {like: settler, text: Smells of mutton. There is a rushlight for you at every setting out.}
  forester: {like: settler, text: Will not be drawn on how it is done. It has to do with moss.}
  pot-washer: {like: settler, text: Washes very quietly.}
  baker: {like: settler, text: Brown to the wrists with acorn flour.}
  peat cutter: {like: settler, text: Has found a calling and is mostly made of it.}
  sentry:
    text: On your side now, and keen that you should notice.
    attitude: friendly
    greeting: '"All quiet. I''d have attacked by now, myself."'
  Marit Sool:
    aliases: [lamplighter]
    text: Thinner than she was, and trimming a wick.
    attitude: friendly
    greeting: [{if: lamplighter moon, text: '"A month of dark, and I don''t know what to do with my evenings. Take a rushlight when you go."', else: '"Six lamps, all burning, and nothing comes to them. Take a rushlight when you go."'}]
    topics:
      moths, dowager, lamps, road: [{if: lamplighter moon, say: '"You did right. Don''t expect thanks from anyone who likes bread."'}, '"People had to eat. I''d have done it myself, I dare say. I didn''t, though."']
      Tolly, boy: '"He tells it with more moths every time."'
  Tolly:
    aliases: boy
    text: He is being you, with a wooden sword.
    attitude: friendly
    greeting: '"Is it true you <last deed>? I said it was. I had to hit somebody."'
    topics:
      rumours, rumors, news, gossip: {run: gossip}
  Dunnock:
    aliases: carter
    text: One leg, one and a half counting the bandage.
    attitude: friendly
    greeting: '"Me and the mule will meet you after every job, and take a load. Don''t thank the mule, it goes to his head."'
  Sergeant Pask:
    aliases: [deserter]
    text: He has cut the badges off his coat, and it is cleaner where they were.
    attitude: friendly
    greeting: '"She''s not a bad woman. She''s just got two hundred men looking at her every morning."'
    topics:
      Ketch, captain, pikemen, company, ford: [{if: paid off, say: '"Gone home. I did wonder if they remembered where it was."'}, '"<wages> days, by my count. She''ll be sorry, and she''ll be punctual."']
  Gudgeon:
    aliases: troll
    text: He has brought his own boulder.
    attitude: friendly
    greeting: '"No hard feelings. There''s no call for witnesses down there now, so I thought, who do I know?"'
    topics:
      pikemen, ford, Ketch, bridge: '"I just sit and look at them. Now and then I pick my teeth."'
      eels, food: '"I''m between barrels. Don''t you worry about me." He watches a goat go by.'
  Wren:
    aliases: astronomer
    text: She has a thermometer, and opinions.
    attitude: friendly
    greeting: '"It is <today>, and for the first time in a while the sun agrees."'
    topics:
      rumours, rumors, news, gossip, stars: {rumour: any}
  dragon's egg:
    aliases: egg
    text: It has the warm end of the oven, and the loaves go round it.
    attitude: friendly
    tags: mindless
