format: 2
title: The Colony
blurb: A campaign. Outfit a party, choose an expedition, and come home to spend what you carry out.
start: gate
intro: >
  Forty roofs and a fence, at the end of the last road on the map. People come to the Colony when they have run out of
  other places, and a few go on from it, into the hills and under them. Those who come back drink at the Short Candle.
  Those who don't are on the wall.

base:
  hire: 2 gp
  bed: 2 sp
  raising: 100 gp
  expeditions:
    lamplighter:
      name: The Lamplighter
      aliases: [under-road, lamps]
      text: Level 1. The lamps of the under-road are going out
      adventure: lamplighter
      days: 0
    eelmoot:
      name: Eelmoot
      aliases: [long suit, abbey, marsh]
      text: Levels 2 to 4. A lawsuit between the living and the dead
      adventure: eelmoot
      terrain: water
      fare: 5 gp
    orrery:
      name: The Stopped Year
      aliases: [observatory, mountain, dragon]
      text: Levels 5 to 7. Winter will not end, and there is a dragon in the works
      adventure: orrery
      days: 2
      terrain: cold
    wildwood:
      name: The Wildwood
      aliases: [forest, wood, wilds]
      text: Your level. A ruin that nobody has mapped, and always another after it
      generated: yes
      terrain: forest
    salt:
      name: The Salt
      aliases: [desert, pans]
      text: Your level. Whatever the wind has uncovered this week
      generated: yes
      terrain: desert

# So that a hero with nothing can earn a torch and a companion, though never a living.
verbs:
  work: [labour, labor, earn, earn money, find work, get a job]
  gossip: [rumours, rumors, news]
  carouse: [buy drink, buy a drink, buy ale, buy beer, buy a round, order drink, order a drink, order ale, order beer]
on:
  work:
    - if: owning 5 gp
      say: The Warden keeps the odd jobs for those with less than five gold to their name, banked or not.
    - if: days worked >= 3 and not xp won
      say: The fence has all the posts it needs. The Warden will find you more when you have done something out there.
    - do: {if: xp won, clear: [xp won, days worked]}
      add: days worked
      say: You dig postholes for the fence from dawn to dusk. Supper is thrown in.
      give: 2 gp
      time: 1 day
  gossip: All the talk is of the notices at the gate. Type journey to read them, or ask the Warden about one.
  carouse: At the Short Candle the drink comes with the bed. Type rest for both.

people:
  Warden Oake:
    aliases: gatekeeper
    text: One eye, one ledger, and a pencil worn down to a crumb.
    attitude: friendly
    greeting: '"Going out? Tell me where, so I know what to put on the wall. The board has what there is."'
    topics:
      work, expeditions, board, journey, job, jobs, quest, quests, notices:
        - {if: orrery won, say: '"There''s the Wildwood and the Salt. There always is. Or you could grow beans."'}
        - {if: eelmoot won, say: '"The Wildwood or the Salt, until you''re good enough. Then the mountain."'}
        - {if: lamplighter won, say: '"A turn in the Wildwood, to get your hand in. Then Eelmoot."'}
        - >
          "Start with the lamps: it's a morning's walk. Eelmoot when you've a scar or two. Leave the mountain until you
          stop needing to ask."
      rumours, rumors, rumour, news, gossip:
        - {if: orrery won, say: '"It''s spring, and people have started complaining about the mud. I call that good news."'}
        - {if: eelmoot won, say: '"Salt''s in. There''s a shepherd says he saw wings over the observatory, and he doesn''t drink."'}
        - {if: lamplighter won, say: '"We sent two lawyers to Eelmoot about the salt. We''ve had one hat back."'}
        - '"Marit Sool went down to her lamps and hasn''t come up. That''s not rumour, I counted her out."'
      bounty, reward, reeve, report, missing, errand:
        say: '"I keep the ledger, not the purse. What you were sent for is in your journal, and what you carried out is your pay. Tull will weigh it."'
      lamps, lamplighter, under-road, Marit:
        - {if: lamplighter won, say: '"Carts again, and flour. I''d cut a space on the wall for you, too. It''ll keep."'}
        - '"No lamps, no carts. No carts, no flour. Take more torches than you think."'
      Eelmoot, abbey, marsh:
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
    greeting: '"Kit''s five gold and has what you''ll wish you had. Gear back at half, treasure at full, no stories."'
    topics:
      kit, crawling kit: '"Pack, flint, two torches, three rations, hook, spikes, rope. Buy two more torches."'
      treasure, loot, selling: '"Bring it home first and it teaches you something. Then bring it to me."'
      slots, weight, pouch: '"A hundred coins to a pouch. Loose ones find their own way out."'
      potion, healing: '"Twenty-five. You''ll not haggle when you need it."'
      rumours, rumors, rumour, news, gossip:
        - {if: eelmoot won, say: '"Salt''s down and furs are up. That''s all the news there is, if you can read it."'}
        - {if: lamplighter won, say: '"Flour''s down and salt''s up. Somebody has chained the river at Eelmoot."'}
        - '"Flour''s up. When flour''s up, something is wrong with the under-road."'
      work, job, jobs, quest, quests: '"I don''t hire. The Warden has the notices, and the fence if you''re spent up."'
      Oake, Warden: '"Buys one pencil a year, and asks what I''ll give for the stub."'
      Merrow, inn, Short Candle: '"I''ve offered him a price for those boots. He says they may be called for."'
      Vey, Sister, chapel: '"My best customer for candles. Keep a hundred in my box, and you can be hers."'
      Tull, Dunna: '"Eleven stone two. Anything else is a story."'
  Old Merrow:
    aliases: [innkeeper, landlord]
    text: He has been drying the same mug since the Colony was founded.
    attitude: friendly
    greeting: '"Beds upstairs, hirelings by the fire. Don''t go out alone. I''ve a shelf of boots from them that did."'
    topics:
      hirelings, recruits, companions, hire: '"Two gold a level, paid once. They keep their own kit and carry yours."'
      beds, bed, room, rest: '"Two silver each, with supper. If you haven''t got it there''s the straw."'
      rumours, rumors, rumour, news, gossip: '"Anything worth hearing is nailed up at the gate. Ask the Warden which to believe."'
      drink, ale, beer, food, supper: '"It comes with the bed. For the road, get rations from Tull."'
      boots, shelf: '"All sizes."'
      candle, short candle: '"You light it when you order, and drink till it''s out. Keeps the evenings short."'
      work, job, jobs, quest, quests: '"I''ve only the one mug, and I''m doing it. The Warden has the notices, and the fence."'
      Oake, Warden: '"Knows everyone who ever went out of that gate. Drinks alone."'
      Tull, Dunna, store, shop: '"Honest as a plumb line, and about as much company."'
      Vey, Sister, chapel: '"She''s sent me back three customers. They''re never so thirsty, after."'
      Merrow, mug: '"It''s nearly dry."'
  Sister Vey:
    aliases: [priest, priestess, nun]
    text: Sleeves rolled, and not young. She looks at you as a joiner looks at a chair.
    attitude: friendly
    greeting: '"If you have brought me someone, I need them within three days, and a hundred gold."'
    topics:
      raising, raise, dead, price: '"It is mostly for the candles. They have to be very good candles."'
      prayers, spells, prepare: '"Choose them in the morning, and do not grumble at noon."'
      rumours, rumors, rumour, news, gossip: '"People tell me things when they sit up. It is mostly that they should have brought more torches."'
      work, job, jobs, quest, quests: '"The Warden finds the work. I get what is left of it."'
      Oake, Warden: '"I have asked the Warden to wait three days before cutting a name. We manage two."'
      Tull, Dunna, store, shop: '"She sells a potion for a quarter of my price. Buy it."'
      Merrow, inn, Short Candle: '"He greases those boots every month, and thinks that nobody knows."'
      Vey, Sister, chapel: '"I was a joiner. It is much the same, but the wood did not complain."'
      yes: '"Then lay them on the table, and type raise with the name."'
      no: '"Good. Go on not bringing them."'

rooms:
  gate:
    name: The Gate
    aliases: entrance
    text: The road comes in under a timber arch, and stops. A board of notices hangs on one post, and names are cut into the wall beside it.
    lit: yes
    offers: journeys
    people: Warden Oake
    exits: {north: {to: green, aliases: arch}}
    features:
      board:
        traits: [fixed, hanging]
        aliases: [notices, notice, post]
        text: Five notices, in five hands. Type journey to read them, and journey with a name to set out.
      wall:
        traits: [fixed, stone]
        aliases: names
        text: Names, trades and causes, in neat rows. There is a good deal of room left. Any of your own are in your journal.
      arch: {aliases: [gate, timber], text: "Two trunks and a lintel. The gate itself was burnt for warmth, the first winter."}
      road: Two ruts and an opinion.
    on:
      enter:
        once: yes
        clue: Buy gear at the store, hire companions at the inn, and type journey to choose an expedition.
        say: (Try wares, buy kit, hire and journey, from anywhere in the Colony. Help colony has the rest.)

  green:
    name: The Green
    text: Mud, with a well in it. In one corner stand a rack of wooden swords and a straw man who has had a hard life.
    lit: yes
    offers: training
    exits: {west: {to: store, time: 1 minute}, east: {to: inn, time: 1 minute}, north: chapel}
    features:
      well: {aliases: water, water: yes, text: Sweet and very cold. Flasks are filled here as a matter of course.}
      rack: {traits: [fixed, tall], aliases: [swords, wooden swords, corner], text: "This is where what you have lived through gets turned into skill: level up."}
      straw man: {traits: [fixed, soft, tall], aliases: dummy, text: Someone has given him a name and a pension.}
      mud: The Colony's chief product.

  store:
    name: Tull's Store
    aliases: [shop, bank]
    text: Rope, lamp oil and pickles, from the floor to the rafters. Behind the counter is a strongbox the size of a calf.
    lit: yes
    offers: bank
    people: Dunna Tull
    features:
      strongbox: {traits: [fixed, heavy, metal], aliases: [box, bank], text: "Coins left here take no slots and are never lost: deposit 20 gp, withdraw 20 gp."}
      counter: {traits: [fixed, heavy], aliases: scales, text: Worn into a dip where the coins go.}
      stock: {traits: [fixed], aliases: [pickles, rafters, goods], text: Type wares for the prices.}

  inn:
    name: The Short Candle
    aliases: [inn, tavern]
    text: A low room with a good fire. A shelf over the bar holds a row of boots.
    lit: yes
    offers: [hiring, beds]
    people: Old Merrow
    features:
      fire: {aliases: hearth, text: The people nearest it are the ones for hire.}
      boots: {traits: [fixed], aliases: shelf, text: "Left as surety, every pair."}
      bar: {traits: [fixed, heavy], aliases: mug, text: "A door, laid across two barrels. It still has its knocker."}

  chapel:
    name: Chapel of the Second Try
    text: Whitewash, one window, and a stone table with a drain in it.
    lit: yes
    offers: raising
    people: Sister Vey
    features:
      stone table: {traits: [fixed, heavy, stone], aliases: [drain, altar], text: "Scrubbed pale. The dead are laid here, and sometimes sit up: raise and a name."}
      window: It faces the road.
      whitewash: {traits: [fixed, staining], text: Fresh every spring.}

hints:
  - if: not carrying 2 gp
    steps:
      - The Colony lets nobody starve, and there are ways to raise a stake.
      - Type sell loot, withdraw what you have banked, or work for a day. A bed is free if you can't pay.
      - With a few gold, hire a companion and buy torches. Then type journey.
  - steps:
      - Nobody lasts long alone or in the dark.
      - Buy a kit and spare torches, and hire two companions. Take a ration each for every day of the journey, both ways.
      - Type journey to see the expeditions. The Lamplighter is the one for a new hero.
