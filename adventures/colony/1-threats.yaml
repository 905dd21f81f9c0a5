# What closes in while the party is elsewhere, what it can carry home against that, and how it all ends.
base:
  threats:
    bread:
      name: Famine
      days: 14
      if: not (orrery won and road won >= 4 and (lamplighter won or lamplighter lost))
      text:
        - Jobs on the Old Road buy days. It ends when the barley is sown.
        - {if: road won < 4, text: "The seed comes with the fourth job there (<road won> done)."}
        - {if: not lamplighter won and not lamplighter lost, text: The lamplighter must be found.}
        - {if: not orrery won, text: It must be spring.}
      ended: The barley is in the ground, and the farms will lend against it.
      stages:
        8: {say: {cycle: [Tull has begun to sell bread by the slice., Tull has had her knife ground thinner., Somebody has been seen reading a cookery book aloud to the children.]}}
        4:
          say: {cycle: [The bread is one part sawdust now. Two families leave in the night., The Colony eats its glue. Two more families go.]}
          add: {roofs: -2}
          record: Two families left, for want of bread.
        2: {say: There is nothing in the bins but the scoop. Your companions have started to look at the road., who: party, add: {loyalty: -1}}
    fuel:
      name: Freezing
      days: 13
      if: not orrery won
      text: Jobs in the Wildwood buy days. It ends only when somebody climbs the mountain and starts the year.
      ended: It is spring.
      stages:
        8: {say: {cycle: ['Merrow has burnt the benches. People drink standing up, and close together.', Merrow has burnt the stairs. Guests are handed up., The Doctor has been asked which of his books are the worst.]}}
        4:
          say: {cycle: [Two households move in with their neighbours and burn their own houses., Two more roofs go into the stoves.]}
          add: {roofs: -2}
          record: Two houses were burnt for firewood.
        2: {say: The ink has frozen in the Warden's ledger. Nobody sleeps for fear of not waking., who: party, add: {loyalty: -1}}
    wages:
      name: Pillage
      days: 17
      if: not (eelmoot won and salt won >= 4)
      text:
        - Captain Ketch's pikemen wait while they are paid, and jobs on the Salt buy days. It ends when they are paid off.
        - {if: salt won < 4, text: That takes four jobs there (<salt won> done).}
        - {if: not eelmoot won, text: The barges must come from Eelmoot.}
      ended: The pikemen are paid, and gone.
      stages:
        8: {say: {cycle: [Pikemen have been seen pacing out the length of the fence., A pikeman has asked which is the Warden's house and written it down., There is chalk on some of the doors this morning.]}}
        4:
          say: {cycle: [Ketch's foragers empty the two farthest cottages and take the doors., The foragers come again and two more families give up.]}
          add: {roofs: -2}
          record: The pikemen stripped two cottages.
        2: {say: They are making ladders at the ford. A corporal calls to take up a collection., add: {gold: -20}}

  at_homecoming:
    - {run: unload}
    - {if: death toll > mourned, who: party, add: {loyalty: -1}, do: {set: {mourned: death toll, safe returns: 0}}, else: {add: safe returns}}
    - if: graves owed > 0 and unburied before > 0 and party size > 1
      say: Your companions have noticed that <last unburied> still has no grave. They wonder about their own.
      who: party
      add: {loyalty: -1}
    - set: {unburied before: graves owed, mourned: death toll}
    - if: day > 24 and not (sown or paid off)
      say: {cycle: ["It has all gone on too long. The mice have found the bins, and the pikemen have found the mice. (A day less of bread, and of peace.)", "People are tired, and things get spilt and said. (A day less of bread, and of peace.)", "The Warden has found a mistake in the ledger, and it is not in your favour. (A day less of bread, and of peace.)"]}
      add: {bread: -1, wages: -1}
    - {if: moot hall, who: party, add: loyalty}
    - if: orrery won and road won >= 4 and (lamplighter won or lamplighter lost) and not sown
      say: The oxen lean into the yoke, and the whole Colony walks behind them, sowing. There will be no famine.
      set: sown
      record: The barley was sown.
    - if: eelmoot won and salt won >= 4 and not paid off
      say: Captain Ketch comes to the gate with the muster book, and has the Warden initial the last page. By noon there is nothing at the ford but flat grass, and a heap of other people's spoons.
      set: paid off
      record: The pikemen were paid off, and marched away.
    - if: deeds done > 1 and deeds done > news heard and not busy at the gate and not (sown and paid off) and not exhausted news and not (starved or froze or sacked or orrery lost)
      draw: news
    - {if: deeds done > news heard, clear: came back empty, else: {set: came back empty}}
    - {set: {news heard: deeds done}, clear: [busy at the gate, new blood]}

  epilogues:
    - id: starved
      when: bread <= 0
      lose:
        - Tull sweeps the bins with a feather, weighs what she gets, and writes it down. Then she unlocks the store and leaves it open. The Colony goes up the top road in a long line, the ones who can.
        - {if: orrery won, text: It is a lovely day. That is what people remember against you., else: It is snowing.}
        - {if: road won >= 3, text: "The oxen were eaten last, with apologies."}
        - Merrow stays, in case anybody should call for their boots. So do the Warden and a few more, and there will be a bed for <hero> for as long as there is a roof.
    - id: froze
      when: fuel <= 0
      lose:
        - They burn the fence, and then the notice board, and on the last night the straw man. In the morning there is smoke from one chimney out of <roofs>. Those who can still walk are led down the Old Road by Sister Vey, who does not look back at the mountain.
        - {if: bread > 10, text: There was bread enough. It had to be cut with a saw.}
        - A handful stay on, all in one room of the Short Candle. They move up to make a place for <hero>, and nobody says anything about it.
    - id: sacked
      when: wages <= 0
      lose:
        - Captain Ketch sends a note to say that she is sorry, and follows it at dawn. It is done in good order, house by house, with receipts. By noon she has the flour, the blankets and the chapel bell, and somebody has been careless with a lamp.
        - {if: palisade, text: The palisade held for most of an hour. People are still proud of that.}
        - {if: salt won >= 2, text: Sergeant Pask stood in the gate with a borrowed pike. His is the longest name on the wall.}
        - The wall would not burn. The Warden goes on living beside it, with a few others, and keeps a notice or two up for <hero>.
    - id: midwinter
      when: orrery lost
      lose:
        - They see it in your faces. Sister Vey asks whether it can be mended, and then asks you to say it again, so that everyone can hear and nobody will wait.
        - The Colony packs in good order and goes south, to find out how far the winter reaches. The Warden crosses out the rest of the almanac. A few stay, who never cared for summer, and <hero> can always get a drink with them, if not a word.
    - id: saved
      when: sown and paid off
      win:
        - On <today> the Warden goes to pin up the day's bad news, and stands a while with the pin in one hand and nothing in the other. The barley is in, the ford is empty, and the sun is moving along the hills like anybody's.
        - {if: roofs >= 42, text: "There were forty roofs when you came, and there are <roofs> now. It will have to be put on the map."}
        - {if: roofs < 42 and roofs >= 34, text: "The Warden counts the roofs, and makes it <roofs>. Nobody who saw that winter thinks it a poor score."}
        - {if: roofs < 34, text: "There were forty roofs, and there are <roofs>. People walk round the gaps, and do not take short cuts across them."}
        - {if: lamplighter moon, text: "Every autumn the under-road is dark for a month, and every spring the crab trees are white."}
        - {if: lamplighter fire, text: "The carts come through in all seasons. Marit keeps the lamps, and does not talk about moths."}
        - {if: lamplighter lost, text: "The under-road is never lit again, and everything comes round by the top at twice the price."}
        - {if: eelmoot won and not gudgeon slain and not eelmoot truth, text: "The troll is made Inspector of Bridges, at half a barrel a day."}
        - {if: orrery foster, text: "The dragon is raised by the parish, and is slow at sums."}
        - {if: orrery ransom, text: "Something grey still sits on the hill, and the children dare each other to wave."}
        - {if: orrery ashes, text: "In a hundred years the fire on the mountain will go out. That is in the ledger too."}
        - {if: settlers > 0, text: "Those you brought out of the dark have children here, some of them named <hero>, regardless."}
        - {if: moot hall, text: "They meet in your hall, and quarrel in it, which is what it is for."}
        - {if: death toll = 0, text: "The Warden never cut a name of yours on the wall, and affects to be put out.", else: "Once a year they read the wall aloud, and they go slowly when they come to <last fallen>."}

items:
  sack of meal: {plural: sacks of meal, aliases: [sack, meal], slots: 5, text: "A day's bread for the whole Colony. It is no use to you."}
  sack of charcoal: {plural: sacks of charcoal, aliases: [sack, charcoal], slots: 5, text: "A day's warmth for the whole Colony. It is no use to you."}
  block of salt: {plural: blocks of salt, aliases: [block, salt], slots: 5, text: "A day's wages for the pikemen. It is no use to you."}
  copper kettle: {slots: 5, value: 15 gp, text: "Big enough to bath in. Somebody has."}
  side of bacon: {slots: 4, value: 20 gp, text: "It would fetch a wicked price just now."}
  feather bed: {slots: 7, value: 30 gp, text: "It fights back."}
  longcase clock: {slots: 7, value: 70 gp, text: "It strikes whenever it is put down."}
  cider press: {slots: 8, value: 60 gp, text: "It is still a little drunk."}
  wheel of cheese: {slots: 5, value: 45 gp, text: "It has been in the family for years."}
  silver font: {slots: 8, value: 150 gp, text: "The parish has gone over to using a bucket."}
  squire's portrait: {slots: 6, value: 90 gp, text: "The frame is worth more, and knows it."}
  harmonium: {slots: 9, value: 130 gp, text: "It sighs at every step."}
  bearskin: {slots: 5, value: 20 gp, text: "The head has been left on, and looks let down."}
  tub of honey: {slots: 4, value: 15 gp, text: "There are still some bees in it."}
  rack of antlers: {slots: 7, value: 30 gp, text: "It has nineteen points and they all catch."}
  bale of sables: {slots: 5, value: 55 gp, text: "Forty small surprised faces."}
  carved bedpost: {slots: 7, value: 60 gp, text: "What is carved on it is why there is only one."}
  cask of resin: {slots: 6, value: 45 gp, text: "It would be hard to drop."}
  tapestry: {slots: 7, value: 120 gp, text: "A unicorn is being let down gently."}
  hunting horn: {slots: 5, value: 80 gp, text: "Silver, and as tall as a boy."}
  amber boulder: {slots: 9, value: 160 gp, text: "There is most of a squirrel in it."}
  roll of carpet: {slots: 7, value: 30 gp, text: "It has been beaten, and has kept the sand."}
  crate of dates: {slots: 4, value: 15 gp, text: "They have become one date."}
  brass hookah: {slots: 5, value: 20 gp, text: "It gurgles when you walk."}
  keg of brandy: {slots: 5, value: 50 gp, text: "It has never been near an exciseman."}
  camel saddle: {slots: 7, value: 65 gp, text: "It is studded with turquoise, just where you would sit."}
  glass chandelier: {slots: 8, value: 75 gp, text: "Nobody can say what it was doing out there."}
  marble bishop: {slots: 8, value: 130 gp, text: "Only from the waist up."}
  ivory tusk: {slots: 6, value: 100 gp, text: "Somebody has carved a smaller elephant on it."}
  gilt sarcophagus lid: {slots: 9, value: 160 gp, text: "The rest is still in use."}

tables:
  farm gifts:
    - {if: level < 4, place: copper kettle}
    - {if: level < 4, place: side of bacon}
    - {if: level < 4, place: feather bed}
    - {if: level >= 4 and level < 8, place: longcase clock}
    - {if: level >= 4 and level < 8, place: cider press}
    - {if: level >= 4 and level < 8, place: wheel of cheese}
    - {if: level >= 8, place: silver font}
    - {if: level >= 8, place: squire's portrait}
    - {if: level >= 8, place: harmonium}
  forest gifts:
    - {if: level < 4, place: bearskin}
    - {if: level < 4, place: tub of honey}
    - {if: level < 4, place: rack of antlers}
    - {if: level >= 4 and level < 8, place: bale of sables}
    - {if: level >= 4 and level < 8, place: carved bedpost}
    - {if: level >= 4 and level < 8, place: cask of resin}
    - {if: level >= 8, place: tapestry}
    - {if: level >= 8, place: hunting horn}
    - {if: level >= 8, place: amber boulder}
  desert gifts:
    - {if: level < 4, place: roll of carpet}
    - {if: level < 4, place: crate of dates}
    - {if: level < 4, place: brass hookah}
    - {if: level >= 4 and level < 8, place: keg of brandy}
    - {if: level >= 4 and level < 8, place: camel saddle}
    - {if: level >= 4 and level < 8, place: glass chandelier}
    - {if: level >= 8, place: marble bishop}
    - {if: level >= 8, place: ivory tusk}
    - {if: level >= 8, place: gilt sarcophagus lid}

scripts:
  explain the spoils:
    - (Take what you can carry, and then go home. Each load is a day for the Colony, and the rest is gold for you. What you leave is gone. Type slots to see who has room.)
  unload:
    - {set: {loads: number of sack of meal}}
    - {if: loads, remove: 99 sacks of meal, do: [{if: granary, add: loads}, {add: {bread: loads}, say: "The meal that you carried goes into the bins. Days of bread gained: <loads>."}]}
    - {set: {loads: number of sack of charcoal}}
    - {if: loads, remove: 99 sacks of charcoal, do: [{if: tiled stove, add: loads}, {add: {fuel: loads}, say: "The charcoal that you carried is shared out. Days of warmth gained: <loads>."}]}
    - {set: {loads: number of block of salt}}
    - {if: loads, remove: 99 blocks of salt, do: [{if: counting house, add: loads}, {add: {wages: loads}, say: "The salt that you carried goes down to the ford. Days of peace gained: <loads>."}]}

rooms:
  farm gate:
    name: A Farm Gate
    text: The news has run ahead of you, and the neighbours have been up to their lofts. They have more to give than you have backs.
    lit: yes
    features: {neighbours: {traits: [fixed], aliases: [farmers, people], text: They stand well back and nod.}}
    on:
      enter: {run: explain the spoils, do: {if: stable or mended, add: bread, say: The Colony's mule takes one sack more.}}
  charcoal hearth:
    name: A Charcoal Hearth
    text: The burners have come out of the trees to look at you. They have dragged out what they can spare, and some things that they found in empty houses.
    lit: yes
    features: {burners: {traits: [fixed], aliases: people, text: Black to the eyes and shy as deer.}}
    on:
      enter: {run: explain the spoils, do: {if: stable or mended, add: fuel, say: The Colony's mule takes one sack more.}}
  salt pan:
    name: The Edge of the Pans
    text: The rakers are back at work already. They have stacked your share by the track, with whatever the caravans left behind.
    lit: yes
    features: {rakers: {traits: [fixed], aliases: people, text: They wave without stopping.}}
    on:
      enter: {run: explain the spoils, do: {if: stable or mended, add: wages, say: The Colony's mule takes one block more.}}
