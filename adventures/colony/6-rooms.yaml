# The Colony's streets, but for the inn, and its hints.
rooms:
  gate:
    name: The Gate
    aliases: entrance
    text: The road comes up from the ford, passes under a timber arch, and stops. A board of notices hangs on one post, and names are cut into the wall beside it.
    lit: yes
    offers: journeys
    people: Warden Oake
    exits: {north: {to: green, aliases: arch}}
    features:
      board:
        traits: [fixed, hanging]
        aliases: [notices, notice, post, slate]
        text: Six notices, and a slate with three numbers on it. Type journey to read them, and journey with a name to set out. Type threats for the slate.
      wall:
        traits: [fixed, stone]
        aliases: names
        text: ['Names, trades and causes, in neat rows. There is a good deal of room left.', {if: death toll, text: 'The newest is <last fallen>, and the dust is still in the letters. Your journal has all of yours.'}]
      arch: {aliases: [gate, timber], text: "Two trunks and a lintel. The gate itself was burnt for warmth, the first winter."}
      road: Two ruts and an opinion.
    on:
      enter:
        once: yes
        set: {roofs: 40}
        clue: Save the Colony from famine, freezing and pillage. Type threats to see how long it has, and journey for the jobs that buy it time.
        say: (The Warden wants a word. Then try threats, hire, journey and buy supplies, from anywhere in the Colony. Help colony has the rest.)

  green:
    name: The Green
    text:
      - {if: orrery won, text: "Mud, with a well in it and some grass coming.", else: "Frozen mud, with a well in it."}
      - In one corner stand a rack of wooden swords and a straw man who has had a hard life.
      - {if: starved or froze or sacked or midwinter, text: Hardly a chimney smokes., else: You can count <roofs> roofs from here.}
      - {if: granary, text: The granary stands on its stone mushrooms.}
      - {if: watchtower, text: The watchtower looks toward the ford.}
      - {if: palisade, text: A palisade goes round it all.}
      - {if: forge, text: The forge clanks.}
      - {if: moot hall, text: Your hall takes up the whole north side.}
    lit: yes
    offers: [training, work]
    exits: {west: {to: store, time: 1 minute}, east: {to: inn, time: 1 minute}, north: chapel}
    features:
      well: {aliases: water, water: yes, text: Sweet and very cold. Flasks are filled here as a matter of course.}
      rack: {traits: [fixed, tall], aliases: [swords, wooden swords, corner], text: "This is where what you have lived through gets turned into skill: level up."}
      straw man: {traits: [fixed, soft, tall], aliases: dummy, text: Someone has given him a name and a pension.}
      mud: The Colony's chief product.
    # So that a hero with nothing can earn a torch and a companion, though never a living.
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

  chapel:
    name: Chapel of the Second Try
    text: Whitewash, one window, and a stone table with a drain in it.
    lit: yes
    offers: raising
    people: Sister Vey
    exits: {north: {to: study, time: 1 minute}}
    features:
      stone table: {traits: [fixed, heavy, stone], aliases: [drain, altar], text: "Scrubbed pale. The dead are laid here, and sometimes sit up: raise and a name."}
      window: It faces the road.
      whitewash: {traits: [fixed, staining], text: Fresh every spring.}

  study:
    name: The Doctor's Lean-To
    aliases: [study, lean-to, sage]
    text: It leans against the back of the chapel, and is held up on the other side by books.
    lit: yes
    offers: sage
    people: Doctor Ansty
    features:
      books: {traits: [fixed], text: They are load-bearing.}
    on:
      sage: {talk: consulting}

hints:
  - if: not carrying 2 gp
    steps:
      - The Colony lets nobody starve, and there are ways to raise a stake.
      - Type sell loot, withdraw what you have banked, or work for a day. A bed is free if you can't pay.
      - With a few gold, hire a companion and buy torches. Then type journey.
  - if: lamplighter won or lamplighter lost
    steps:
      - Three numbers are going down. Type threats, and see which is smallest.
      - Each job buys days against one threat, and so does every load that you carry home from it. A granary, a tiled stove or a counting house makes the loads go further.
      - Go to Eelmoot at about level 3 and the mountain at about level 6. The Old Road and the Salt each need four jobs done.
  - steps:
      - Nobody lasts long alone or in the dark.
      - Hire two or three companions, and type buy supplies.
      - Type journey to see the expeditions. The Lamplighter is the one for a new hero.
