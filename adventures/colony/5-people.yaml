# Those who were here before the party came.
people:
  Warden Oake:
    aliases: gatekeeper
    text: One eye, one ledger, and a pencil worn down to a crumb.
    attitude: friendly
    greeting:
      - {if: saved, text: '"Nothing on the board but a lost cat and the usual ruins. I don''t know what to do with my eye."'}
      - {if: starved or froze or sacked or midwinter, text: '"Somebody has to keep the wall. There are still notices, if you''ve the heart."'}
      - {if: not (saved or starved or froze or sacked or midwinter) and deeds done and not new blood and not came back empty, text: '"It says here that you <last deed>. Where next?"'}
      - {if: came back empty and deeds done, text: '"Nothing to write down this time. I''d sooner that than the lettering. It''ll all still be there."'}
      - {if: new blood and deeds done, text: '"The ones before you <last deed>. I only mention it."'}
      - {if: not (saved or starved or froze or sacked or midwinter or deeds done), text: '"Going out? Tell me where, so I know what to put on the wall. The board has what there is."'}
    on:
      talk: {once: true, continue: true, say: 'The Warden slides a small bag across the ledger. "From the parish, to fit you out. It''s not a loan, because I don''t expect to be able to collect."', give: 12 gp}
    topics:
      work, expeditions, board, journey, job, jobs, quest, quests, notices, advice, should we go, next:
        - {if: saved, say: '"There''s always the Road, the Wood and the Salt. Or you could grow beans."'}
        - {if: not lamplighter won and not lamplighter lost, say: '"Start with the lamps: it''s a morning''s walk. After that, go where the number is smallest. Type threats, and you''ll see my arithmetic."'}
        - {if: not orrery won and fuel <= bread and fuel <= wages and level >= 5, say: '"We''ll freeze first. You might be fit for the mountain by now. If not, the Wildwood."'}
        - {if: not orrery won and fuel <= bread and fuel <= wages, say: '"We''ll freeze first, so the Wildwood. Leave the mountain until you stop needing to ask."'}
        - {if: not sown and (bread <= wages or paid off), say: '"We''ll starve first. The Old Road."'}
        - {if: not eelmoot won and level >= 3, say: '"It''s the pikemen that worry me. Eelmoot, I''d say, or the Salt."'}
        - '"It''s the pikemen that worry me. The Salt."'
      threats, trouble, colony, famine, days, roofs: '"<roofs> roofs, as of this morning. Type threats for the rest. I keep it up to date, which is all I can do about it."'
      pikemen, Ketch, captain, soldiers, ford, company:
        - {if: paid off, say: '"I miss her, a little. She could add."'}
        - '"They won a war, and the people who owed them for it lost it. She gives us <wages> days. She has never been out by one."'
      rumours, rumors, rumour, news, gossip: {run: gossip}
      bounty, reward, pay, reeve, report, patron:
        say: '"It''s on the notice, and it''s paid at this gate when the job is done. I''ve never known anyone here to be late with it. There''s nowhere to run to."'
      building, buildings, build, spend: '"Type build, and I''ll show you what we''d put up if anybody had the money."'
      troll, Gudgeon: {if: eelmoot won and not gudgeon slain and not eelmoot truth, say: '"I have him down as a bridge."'}
      Ansty, doctor, sage: '"Behind the chapel. He knows what things are. He''s less good on what they''re for."'
      lamps, lamplighter, under-road, Marit:
        - {if: lamplighter moon, say: '"Dark, and the flour comes by handcart. Some won''t forgive you. I went and looked at the moths."'}
        - {if: lamplighter won, say: '"Carts again, and flour. I''d cut a space on the wall for you, too. It''ll keep."'}
        - '"No lamps, no carts. No carts, no flour. Take more torches than you think."'
      Eelmoot, abbey, marsh:
        - {if: eelmoot contempt, say: '"The salt came. I have not written down how, and I don''t want to see that seal."'}
        - {if: eelmoot won, say: '"Ninety years, and you settled it in a week. The lawyers won''t drink with you."'}
        - '"It''s by boat. If one of you can sail, you''ll save the fare."'
      mountain, stopped year, dragon, winter:
        - {if: orrery won, say: '"There''s a thing coming up by the fence. Merrow says it''s a crocus."'}
        - '"Two days, the second on ice. Furs for everyone who wasn''t born to it."'
      Wildwood, forest: '"Old doors all through it. You''ll lose a day finding them, unless you have a forester."'
      Salt, desert: '"A flask each, for each day, each way. I''ve said it to everyone on the wall."'
      retreat, leaving, coming back: '"Get back to the way you went in, and leave. It''ll all be there next time."'
      money, broke, fence, odd jobs: '"Spent up? There''s always the fence. Two gold a day, if you care to work."'
      wall, dead, names: '"I do the lettering myself. Short names are a kindness."'
      Tull, Dunna, store, shop: '"West of the green. She''s never given short weight, or long."'
      Merrow, inn, Short Candle, hirelings: '"East of the green. Take two of his idlers with you. It spreads the lettering."'
      Vey, Sister, chapel: '"North of the green. She''s had three names off my wall. It makes a mess of the rows."'
      Oake, Warden, eye, ledger: '"I went out once. The eye stayed."'
      yes: '"Then pick a notice, and type journey with its name. I''ll sharpen the pencil."'
      no: '"Best answer I''ve had all week."'
  Dunna Tull:
    aliases: [shopkeeper, storekeeper, merchant]
    text: She weighs everything that crosses the counter, visitors included.
    attitude: friendly
    shop: yes
    greeting:
      - {if: bread <= 5 and not sown, text: She is dusting an empty shelf.}
      - {if: lamplighter moon and not road won, text: '"Moths," she says, and goes on weighing for a while.'}
      - {if: road won and not sown, text: She has chalked up your jobs on the Old Road behind the counter. There is room for four.}
      - {if: deeds done, text: '"Still alive, then. What are you selling?"', else: '"Kit''s five gold and has what you''ll wish you had. Gear back at half, treasure at full, no stories."'}
    topics:
      kit, crawling kit: '"Pack, flint, two torches, three rations, hook, spikes, rope. Buy two more torches."'
      treasure, loot, selling: '"Bring it home first and it teaches you something. Then bring it to me."'
      slots, weight, pouch: '"A hundred coins to a pouch. Loose ones find their own way out."'
      potion, healing: '"Twenty-five. You''ll not haggle when you need it."'
      rumours, rumors, rumour, news, gossip: {run: gossip}
      bread, flour, famine, food, barley, seed:
        - {if: sown, say: '"It''s in the ground. I go and look at it, evenings. I don''t charge for that."'}
        - '"<bread> days, at a slice a head. Every sack you carry home is one more."'
      work, job, jobs, quest, quests, road, farms: '"The Old Road. Ten gold for every level of trouble, on the nail, and all the meal you can lift."'
      lamplighter, lamps, Marit, under-road, carts:
        - {if: lamplighter won, say: '"Thirty gold, and cheap. Don''t tell her I said so."'}
        - {if: lamplighter lost, say: '"I had that money counted out. I''ve put it back."'}
        - '"Marit Sool. Never a day late in thirty years, and now six. My flour''s behind her, and it''s thirty gold to whoever gets it here."'
      oxen, goats, nephew: '"They eat. Everything I''ve ever been fond of eats."'
      stock, delivery, new: '"A pedlar gets through every fourth day with a few things. And whatever you sell me, you can have back at the price."'
      Oake, Warden: '"Buys one pencil a year, and asks what I''ll give for the stub."'
      Merrow, inn, Short Candle: '"I''ve offered him a price for those boots. He says they may be called for."'
      Vey, Sister, chapel: '"My best customer for candles. Keep a hundred in my box, and you can be hers."'
      Tull, Dunna: '"Eleven stone two. Anything else is a story."'
  Old Merrow:
    aliases: [innkeeper, landlord]
    text: He has been drying the same mug since the Colony was founded.
    attitude: friendly
    greeting:
      - {if: deeds done, shuffle: ['"I kept your place by the fire. I had to put somebody in it."', '"They were all talking about you. Gossip, if you want to hear how it''s come out."', '"You''ve the look of people who''d stand a round."'], else: '"Beds upstairs, hirelings by the fire. Don''t go out alone. I''ve a shelf of boots from them that did."'}
      - {if: graves owed, text: '"I''ve put <last unburied>''s boots up."'}
    topics:
      hirelings, recruits, companions, hire: '"Two gold a level, paid once. They keep their own kit and carry yours."'
      beds, bed, room, rest: '"Two silver each, with supper. If you haven''t got it there''s the straw."'
      rumours, rumors, rumour, news, gossip: {run: gossip}
      drink, ale, beer, food, supper, carousing: '"Supper comes with the bed. If you want a night of it, carouse: fifteen gold and the next day. It does a company good, if they''ve something to drink to."'
      fuel, fire, wood, cold, freezing, wildwood: [{if: orrery won, say: '"I''ve let it go out. Just to see."'}, '"<fuel> days, and then it''s the bar. Twelve gold a level, to anyone who goes to the Wildwood for me."']
      trapper, burners, charcoal: [{if: wildwood won >= 2, say: '"Gone back to her traps. She said that the mountain''s ticking wrong, and then that it isn''t ticking."'}, '"They keep to the trees. Do them a couple of good turns and they''ll come out and talk."']
      wizard, magic user, cleric, thief, warrior: '"I get what comes up the road. Type hire. There''s a new face whenever one is taken."'
      loyalty, wants: '"They all want something, and it''s never the wages. Get it for them, bury your dead and stand a round. Lose a few and they''ll walk."'
      boots, shelf: [{if: death toll, say: '"<last fallen>''s are on the end. I keep thinking that I hear them on the stairs."'}, '"All sizes."']
      candle, short candle: '"You light it when you order, and drink till it''s out. Keeps the evenings short."'
      work, job, jobs, quest, quests: '"Mine''s the Wildwood. The Warden has it up with the rest."'
      Oake, Warden: '"Knows everyone who ever went out of that gate. Drinks alone."'
      Tull, Dunna, store, shop: '"Honest as a plumb line, and about as much company."'
      Vey, Sister, chapel: '"She''s sent me back three customers. They''re never so thirsty, after."'
      Merrow, mug: '"It''s nearly dry."'
  Sister Vey:
    aliases: [priest, priestess, nun]
    text: Sleeves rolled, and not young. She looks at you as a joiner looks at a chair.
    attitude: friendly
    greeting:
      - {if: graves owed, text: '"<last unburied> is waiting. A hundred gold within three days, or five for a grave at any time."', else: '"If you have brought me someone, I need them within three days, and a hundred gold."'}
      - {if: pews burnt, text: '"I would ask you to sit down."'}
      - {if: orrery won, text: '"And thank you for the spring. I have passed it on."'}
    topics:
      raising, raise, dead, price: '"It is mostly for the candles. They have to be very good candles."'
      burial, bury, grave, funeral: '"Five gold, and say bury with the name. It is for the living. They like to see that it would be done."'
      mountain, spring, winter, dragon: [{if: orrery won, say: '"I had forgotten about flies."'}, '"Two hundred, for a spring. Go when you are fifth level, and not before. I cannot raise what I cannot fetch."']
      pews, pew, benches: [{if: pews burnt, say: '"Pegged, not nailed. They burned very evenly. I was proud of that."'}, '"Elm. I made them the first winter, so that people would have something to grip."']
      prayers, spells, prepare: '"Choose them in the morning, and do not grumble at noon."'
      rumours, rumors, rumour, news, gossip: '"People tell me things when they sit up. It is mostly that they should have brought more torches."'
      work, job, jobs, quest, quests: '"The Warden finds the work. I get what is left of it."'
      Oake, Warden: '"I have asked the Warden to wait three days before cutting a name. We manage two."'
      Tull, Dunna, store, shop: '"She sells a potion for a quarter of my price. Buy it."'
      Merrow, inn, Short Candle: '"He greases those boots every month, and thinks that nobody knows."'
      Vey, Sister, chapel: '"I was a joiner. It is much the same, but the wood did not complain."'
      yes: '"Then lay them on the table, and type raise with the name."'
      no: '"Good. Go on not bringing them."'

  Doctor Ansty:
    aliases: [sage, scholar]
    text: He is wearing three dressing gowns, and has lost a pen in one of them.
    attitude: friendly
    greeting: '"Don''t touch that. What is it you don''t know?"'
    conversation: consulting
    on:
      show: {talk: consulting}
      give: {talk: consulting}
