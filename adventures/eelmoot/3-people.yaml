# The officers of the court, the two leaders and the witness.
people:
  Dabchick:
    aliases: [usher, clerk, man]
    text: The court usher, third of his line, and the only officer still breathing. He does it apologetically.
    sells: {torch: 5 sp, smoked eel: 5 sp, healing potion: 25 gp}
    greeting: '"Are you a party? No? Oh, how restful. The judge is north, over the causeway. Ask me for a summons, or anything. I sell torches."'
    topics:
      summons, writ:
        - {once: true, give: summons, say: '"My last. Serve it on the guards of either side, and both lots will be busy for hours."'}
        - say: '"That was my last."'
      suit, case, flood: '"The sluice was opened, and everybody drowned. The question is who by. We hope to reach it soon."'
      chain, lock, river, salt, barges: '"It unlocks with the Great Seal, after judgment. Or before, I suppose, mechanically speaking."'
      seal: '"It was in the abbey cellars for safe keeping. It has been extremely safe."'
      judge, sallow: '"He died in the thirty-first year, and ruled that it was not relevant."'
      troll, witness, gudgeon: '"A barrel of eels a day, until he remembers. Please don''t fight him. The second lawyer did."'
      lawyer, lawyers, hat: '"One took the short cut through the reeds. One cross-examined the witness."'
      monks, abbey, prior, abbot: '"East of the causeway. Perfectly civil above ground. It''s the ones who stayed under that I would avoid."'
      wives, grig, mother, eels, eel: '"West of the causeway. They want their kettle back, and the monks want their saint. Either would do a lot for it."'
      sluice, water, crank: '"North, beyond the bridge. The wives have the crank. Three of the brothers are still there, and take things personally."'
      box, toll, tolls: '"The box has been in dispute since before I was born. I don''t look at it, whatever noises it makes."'
      kettle, jawbone, saint: '"The monks seized the kettle for costs, so the wives seized the saint. It is called discovery."'
      cellars, cellar, cellarer, chit: '"Under the nave, and under water. The Cellarer was difficult even when he was dry."'
      reeds, leeches: '"It is a short cut, in the sense that the leeches make one."'
      Dabchick, usher, himself, yourself, torch, torches: '"I call for silence, mostly. And I sell torches. The cellars are an hour of wading, there and back, so count yours."'
      yes: '"Oh dear. Then there is a form, and a wait of about forty years. I should say no, if anyone else asks."'
      no: '"Do keep it up. It is so easily caught."'

  Justice Sallow:
    aliases: [judge, wig, lord, corpse]
    text: A wig, and under it what sixty years of being dead have left. His attention has never wandered.
    hd: 3
    tags: [undead, fearless]
    greeting:
      - if: carrying great seal
        text: '"That is my Seal. I had forgotten how ugly it is. Now give me one piece of evidence, and I shall rule."'
        else: >-
          "You want judgment. So do I. I need the Great Seal, which was left in the cellars of the abbey, and one piece of
          evidence, which would be a novelty. Show me a thing and I shall say what it is worth. Give it to me, with the Seal by you, and I shall rule."
    topics:
      seal, cellars, cellar, mere: '"In the muniment room, below the nave. Drain the mere at the sluice. The Cellarer will object, with violence. Ask the Prior how to thin out his staff."'
      evidence, proof, confession: '"The late abbot wrote something, and the late Nan Grig was buried with something. Neither side has been in a hurry to produce it."'
      suit, case, flood, sluice, pin: '"The sluice was held by a bronze pin. The pin was drawn, and never found. All the rest is adjectives."'
      troll, witness, gudgeon, footprints, toothpick: '"He lives forty feet from the sluice, and is trying to remember. I have sometimes thought he is not trying very hard."'
      law, book, rule, exhibit: '"The book is open at my favourite rule. I have never had occasion. I should enjoy it."'
      cellarer, chit: '"I applied for a chit in the second year. One needs a chit to apply."'
      chain, river, salt, colony: '"I thought that if I inconvenienced enough people, one of them might be competent."'
      settlement, settle, release: '"A release from each side would do it. They would have to be badly frightened."'
      monks, abbey, prior, abbot, wives, grig, nan, mother: '"I have no view of the parties. I have had no eyes for some time."'
      judgment, verdict, ruling: '"Give me the evidence, with the Seal by you, and stand back."'
      yes: {if: marks asked and carrying sluice pin, say: '"Then give it here, with the Seal by you. I have waited ninety years to be surprised."'}
      no: {if: marks asked and carrying sluice pin, say: '"I know tooth marks when I am told about them. Give it here."'}
    on:
      meet: {clue: "The judge needs the Great Seal, from the abbey's flooded cellars, and one piece of evidence. The sluice, north of the court, can drain the cellars."}
      attack: {say: '"Overruled," says the judge, and your arm sits down.'}
      shoot: {say: '"Overruled," says the judge, and your arm sits down.'}
      intimidate: {say: '"With what?" asks the judge, interested.'}
      bribe: {say: '"I have nowhere to spend it and nothing to keep it in. Bring evidence."'}
      persuade: {say: '"Very moving. It is not evidence."'}
      lie: {say: '"I have heard that one. I have heard them all. Bring evidence."'}
      show:
        - {with: sealed confession, say: '"Give me that, and I must find for the wives. I wonder what the Prior would sign to keep it from me."'}
        - {with: knotted cord, say: '"Give me that, and I must find for the abbey. I wonder what Mother Grig would sign to keep it from me."'}
        - {with: sluice pin, say: 'The wig rises a full inch. "Are those tooth marks? Give me that, and I shall clear them both."', set: marks asked}
        - {with: [abbey release, village release], say: '"Give me one of those from each side, and there is no suit."'}
        - {with: great seal, roll: sealbearer}
        - {with: summons, say: '"One of Dabchick''s. Serve it on the guards, if you like noise."'}
        - say: '"That is an object. I asked for evidence."'
      give:
        - {with: great seal, roll: sealbearer}
        - with: [sealed confession, knotted cord, sluice pin, abbey release, village release]
          if: not carrying great seal
          say: '"Keep it dry. Without the Great Seal I can only have opinions."'
        - {with: sluice pin, end: truth}
        - {with: sealed confession, end: wives}
        - {with: knotted cord, end: abbey}
        - {with: [abbey release, village release], if: carrying abbey release and carrying village release, end: settled}
        - {with: [abbey release, village release], say: '"That is half a settlement. Bring me the other half."'}

  Mother Grig:
    like: eelwife
    name: Mother Grig
    aliases: [woman, eel-wife, pipe]
    text: Seventy, smoked right through, and gutting eels without looking. Her pipe went out some years ago.
    hd: 3
    attitude: neutral
    sound: a knife going zip, and a bucket going plop
    sells: {smoked eel: 5 sp, antidote: 10 gp}
    greeting:
      - if: kettle home
        text: '"It was still the monks. But you''re all right."'
        else: '"It was the monks. Now, those corpses have my Nan''s kettle in their refectory. Fetch it, and you can have the sluice crank and the use of a punt."'
    topics:
      kettle:
        - {if: kettle home, say: '"It''ll be years before it tastes of anything."'}
        - say: '"Took it for costs. They don''t even drink. Ring their bell and they''ll all trot off, they can''t help it."'
      crank, sluice, water, mere:
        - {if: kettle home, say: '"North of the bridge. And mind, with the mere drained there''s no punting till you fill it again."'}
        - say: '"Kettle first. And mind, with the mere drained there''s no punting till you fill it again."'
      suit, flood, monks, abbey, prior, abbot: '"It was the monks." The knife slips, for the first time in years.'
      Nan, grave, island, holm, cord, evidence: '"Nan''s on the holm, and took nothing with her, and there''s no call to go looking at it."'
      jawbone, jaw, saint, osk, relic, loft: '"Never seen it. Don''t go up, the night shift''s asleep."'
      troll, witness, gudgeon: '"Half his eels come from us, and he moans that they stick in his teeth. Can''t hold his drink, either."'
      dowager, eel, eels: '"The Dowager''s twenty foot and never says no to a snack."'
      punt, boat:
        - {if: kettle home, say: '"North off the staithe. Bring it back the same way up."'}
        - say: '"Kettle."'
      judge, chain, salt, seal, settlement, settle, release: '"Settle? When we''ve nothing to hide?"'
      yes: {if: not kettle home, say: '"Then it''s a bargain." She spits on her hand, which improves it. "East over the causeway, in their refectory."'}
      no: {if: not kettle home, say: '"Then you can turn that sluice with your teeth."'}
    on:
      meet: {clue: "Mother Grig will trade the sluice crank and a punt for her kettle, which is in the abbey's refectory."}
      steal: {if: not crank out, roll: filching}
      blackmail: [{if: carrying knotted cord, roll: village settles}, {say: '"Got that in writing, have you? No."'}]
      intimidate: [{if: carrying knotted cord, roll: village settles}, {say: She guts an eel without taking her eyes off you. It would take something she is afraid of.}]
      give:
        - with: copper kettle
          remove: copper kettle
          set: kettle home
          say: She looks into it for some time. "They've scoured it. Sixty years of flavour." But she gives you the belt off her own waist, and bawls at the staithe that you're to have a punt.
          give: eelskin belt
          do: {if: not crank out, say: She wipes the crank on her apron and hands that over too., give: sluice crank, set: crank out}
          attitude: {mother grig: friendly, punt keeper: friendly}
          xp: 2
        - {with: knotted cord, roll: village settles}
        - {with: sealed confession, roll: grig reads}
        - {with: summons, say: '"Try it on the girls outside. They''ve the time."'}
      show:
        - {with: copper kettle, say: '"That''s her. Give it here."'}
        - {with: knotted cord, roll: village settles}
        - {with: sealed confession, roll: grig reads}
        - {with: sluice pin, say: '"Those are never Nan''s teeth." She sits down. "Take it to the judge. Run."'}
        - {with: holy jawbone, say: '"Never seen it before. Mind you put the net weight back."'}
        - {with: silver eel gauge, say: 'She lays it along an eel. "Fourteen inches. I knew it. Ninety years I''ve been telling them that was never a foot."'}

  Prior Anstey:
    like: dead monk
    name: Prior Anstey
    aliases: [monk, spectacles]
    text: A small dead man in spectacles. Water runs from his sleeve whenever he raises a point.
    hd: 3
    attitude: neutral
    sound: a wet page being turned
    greeting:
      - if: saint home
        text: '"The house is in your debt. It was, nevertheless, the wives."'
        else: '"It was the wives. They have, moreover, the jawbone of our founder in their net loft. Restore it, and you shall have the freedom of the house, and every key I hold."'
    topics:
      jawbone, jaw, saint, osk, relic:
        - {if: saint home, say: '"He smells of kippers, but he is home."'}
        - say: '"Above their smokehouse. They sleep there by day. I am told that the trick is to carry no light, and to have knees that do not click."'
      champion, sword, tomb: '"We engaged him until relieved, and have never had another warrior to do it."'
      abbot, odilo, lodging, key, keys, door, chair, confession, evidence: '"Father Abbot is in retreat, upstairs. He has left no papers. I have been particularly careful not to find any."'
      suit, flood, wives, grig, nan, sluice, pin: '"It was the wives." A good deal of water runs out of his sleeve.'
      seal, cellar, cellars, cellarer, undercroft, chit: '"Below the nave. Brother Cellarer has been under water a long while, and no longer knows us. Take a light, and a priest. His assistants would still come to the bell, if they could hear it for the water."'
      kettle:
        - {if: kettle home, say: '"I am told that it has been mislaid. I am not inquiring."'}
        - {if: saint home, say: '"I cannot release it, even to you. Nor can I help it if somebody rings the bell, and the refectory is left empty."'}
        - say: '"Lawfully distrained. The brothers watch it in the refectory, between bells."'
      troll, witness, gudgeon: '"We pay half his eels. He used to beg our mead, and one jar would lay him out until Lent."'
      bell, belfry: '"When it rings, we go to the nave. It is not a matter of choice."'
      judge, chain, salt, settlement, settle, release: '"The innocent do not settle."'
      yes: {if: not saint home, say: '"Then we have an agreement, without prejudice. The loft is over their smokehouse."'}
      no: {if: not saint home, say: '"I shall minute that you were asked."'}
    on:
      meet: {clue: "The Prior wants his saint's jawbone back from the eel-wives' net loft, and offers his keys for it."}
      blackmail: [{if: carrying sealed confession, roll: abbey settles}, {say: '"Have you a document to that effect? I thought not."'}]
      intimidate: [{if: carrying sealed confession, roll: abbey settles}, {say: '"I have been drowned," says the Prior. It would take something he is afraid of.'}]
      give:
        - with: holy jawbone
          remove: holy jawbone
          set: saint home
          say: He picks a fish scale off it, tenderly. Then he gives you a scroll and a key. "Every key, I said. I did not think. I should be obliged if you did not go upstairs."
          give: [lodging key, scroll of blast undead]
          attitude: {prior anstey: friendly, porter: friendly}
          xp: 2
        - {with: sealed confession, roll: abbey settles}
        - {with: knotted cord, roll: prior reads}
      show:
        - {with: holy jawbone, say: '"Our founder! Give him to me, I beg you."'}
        - {with: sealed confession, roll: abbey settles}
        - {with: knotted cord, roll: prior reads}
        - {with: sluice pin, say: 'He takes off his spectacles. "Father Abbot had no teeth at all. Oh, take it to the judge."'}

  Gudgeon:
    aliases: [troll, witness, boulder, teeth]
    text: A troll, who could pass for a boulder until he got too fat. He has had a barrel of eels a day for ninety years, and most of it is still between his teeth.
    lore: He heals as fast as you cut, unless burnt. He is greedy, a poor drinker, and terrified of the small print.
    sound: someone sucking his teeth, like a boot coming out of a bog
    hd: 7
    hp: 34
    ac: 15
    save: 12
    move: 20
    attacks: [{name: fist, bonus: 5, damage: 1d8, type: blunt}, {name: fist, bonus: 5, damage: 1d8, type: blunt}]
    regenerates: 2
    against: {persuade: -6, intimidate: -6, bribe: -6, lie: 2, flee: 4}
    tags: [surrenders]
    greeting:
      - '"I''m the Witness. It''s all coming back to me. Ask again next year."'
      - {if: not pinless, text: "He glances at his toothpick, and moves in front of it."}
    topics:
      toothpick, pin, pick:
        - {if: pinless, say: '"What toothpick?"'}
        - say: '"Had it for ages. Found it. It was just sticking out of something." He scowls. "Too blunt, really. I''d swap for a sharper."'
      footprints, prints, tracks, dents: '"Lots of people have got feet." He sits on his.'
      flood, sluice, night, suit, evidence: '"I''d had a big supper, I remember that. Bit of gristle, just here. Went for a stroll. After that it''s a blank."'
      eel, eels, barrel, barrels, teeth, gristle: '"Barrel a day, long as I''m a witness. Best job I ever had. They do stick, though."'
      drink, mead: '"The monks had some lovely stuff. In the sickroom."'
      judge, law, book, court, rule, rules, exhibit, exhibits, cupboard:
        - {if: read rule, roll: exhibit}
        - say: '"He can''t touch me. There''s nothing in that book about me." A pause. "Is there?"'
          set: book asked
      lawyer, hat, gown: '"He asked a leading question."'
      monks, wives, abbot, nan, grig, prior: '"Lovely people. Shame if they was to make it up."'
      yes:
        - {if: book asked and read rule, roll: exhibit}
        - {if: book asked, say: '"What''s it say, then?" He watches you not know. "You''ve never read it."'}
      no: {if: book asked, say: '"Thought not," he says, and does not look as if he had.'}
    on:
      give:
        - with: jar of mead
          remove: jar of mead
          say: He swallows it, jar and all, says "I put it to you," and goes over like a barn.
          alert: {gudgeon: asleep}
          do: {if: not pinless, say: You help yourself to his toothpick., roll: pin}
        - {with: heron's bill, if: not pinless, remove: heron's bill, say: 'He tries it. Something comes loose that has been there since the old king. "Ohh," he says. "Here, have the old one."', roll: pin}
        - {with: [iron spike, dagger, spear], say: 'He tries it, and hands it back wet. "Wants to be longer and finer. Like on a heron."'}
        - {with: [smoked eel, ration], say: '"Not between barrels, thanks."'}
      show:
        - {with: [jar of mead, heron's bill], say: '"Give us that. Go on."'}
      lie: {if: read rule and not pinless and not hostile gudgeon and not asleep gudgeon, roll: exhibit}
      persuade: {if: read rule and not pinless and not hostile gudgeon and not asleep gudgeon, roll: exhibit}
      intimidate: {if: read rule and not pinless and not hostile gudgeon and not asleep gudgeon, roll: exhibit}
      blackmail: [{if: read rule and not hostile gudgeon and not asleep gudgeon, roll: exhibit}, {say: '"You can''t say that to a witness. It''s in the book, probably."'}]
      steal: {if: not pinless, roll: tampering}
      death: {set: gudgeon slain}
