# What gold can buy besides gear: buildings, the shop's changing stock, and the Doctor's time.
base:
  buildings:
    waymarks: {aliases: [marks, signposts], cost: 40 gp, text: Nobody gets lost in the Wildwood again., do: Every tenth tree has a white ring. Some people go just to look.}
    ferry: {aliases: boat, cost: 60 gp, text: "No fare to Eelmoot, and no getting lost. It brings in two days' fish.", do: {say: "She is green, with a dry end.", add: {bread: 2}}}
    granary: {cost: 60 gp, text: "Each time that you carry meal home, it lasts a day longer.", do: It stands on stone mushrooms. The rats sit round it in a ring.}
    tiled stove: {aliases: stove, cost: 50 gp, if: not orrery won, text: "Each time that you carry charcoal home, it lasts a day longer.", do: "It is the size of a hay wain, and half the Colony sleeps on it."}
    counting house: {aliases: counting-house, cost: 60 gp, if: not paid off, text: "Each time that you carry salt home, it buys a day more.", do: It turns out that forty of Ketch's men were the same man.}
    cottage: {aliases: house, cost: 90 gp, text: "One more roof, with a door and a key. A family moves in, and brings two days' bread.", do: {say: It has a door that locks from the inside., add: {roofs: 1, bread: 2}}}
    stable: {aliases: mule, cost: 100 gp, if: not mended, text: A mule brings one more load home from every job., do: The mule is called Nevertheless.}
    infirmary: {aliases: hospital, cost: 150 gp, text: You set out each time with two possets that heal 2d4 HP., do: Sister Vey has long wanted to meet people earlier.}
    watchtower: {aliases: tower, cost: 180 gp, text: "You hear something true of each place as you set out, and the pikemen keep off three days longer.", do: {say: "It has one dry room, with a thick door.", add: {wages: 3}}}
    library: {cost: 220 gp, text: "The Doctor names magic things for nothing, and the shop gets in greater scrolls.", do: {say: It opens with nineteen books and a rule about soup. Something falls out of one., give: scroll of freeze}}
    palisade: {aliases: [stockade, fence], cost: 350 gp, if: not paid off, text: The pikemen will think about it for five days more., do: {say: The Warden walks round it twice and finds nothing to say., add: {wages: 5}}}
    forge: {aliases: smithy, cost: 500 gp, text: "You set out with your weapons whetted, for 1d4 more damage.", do: A smith is found. She had been passing as a widow.}
    shrine: {cost: 700 gp, text: "You set out prayed for, with +2 to saves.", do: It is to the saint of people who should have known better.}
    drill yard: {aliases: yard, cost: 1500 gp, text: "You set out drilled, with +2 AC.", do: The straw man is promoted.}
    moot hall: {aliases: hall, cost: 4000 gp, text: "Six families come to live near it, and your companions grow more loyal with every homecoming.", do: {say: "It has a bell, and a chair with your name spelt wrong.", add: {roofs: 6}}}
    bread cart: {aliases: [bread, flour], cost: 150 gp, repeat: yes, if: not sown and bread cart < 2, text: "Three days' bread, smuggled at a wicked price. It can be had twice.", do: {say: It comes by night under a load of dung., add: {bread: 3}}}
    coal cart: {aliases: [coal, fuel, firewood], cost: 150 gp, repeat: yes, if: not orrery won and coal cart < 2, text: "Three days' fuel, likewise.", do: {say: Some of it is painted stones. The rest burns., add: {fuel: 3}}}
    sweetener: {aliases: [bribe, wages, tribute], cost: 150 gp, repeat: yes, if: not paid off and sweetener < 2, text: "Three days' patience from Captain Ketch, likewise.", do: {say: She says that it is not the money and counts it., add: {wages: 3}}}

  stock:
    every: 4 days
    shown: 4
    wares:
      - {item: antidote, price: 20 gp, if: level < 5}
      - {item: scroll of light, price: 20 gp, if: level < 3}
      - {item: scroll of heal, price: 20 gp}
      - {item: scroll of magic missile, price: 25 gp, if: level < 4}
      - {item: scroll of blast undead, price: 40 gp}
      - {item: greater healing potion, price: 80 gp}
      - {item: potion of flying, price: 80 gp}
      - {item: yoke, price: 45 gp}
      - {item: miner's candle, price: 12 gp, if: level < 4}
      - {item: jar of pepper, price: 15 gp}
      - {item: scroll of fireball, price: 45 gp, if: level >= 3}
      - {item: scroll of teleport, price: 45 gp, if: library}
      - {item: scroll of freeze, price: 55 gp, if: library}
      - {item: scroll of illusion, price: 55 gp, if: library}
      - {item: Vey's candle end, price: 220 gp, if: level >= 4}
      - {item: cook's poker, price: 260 gp, if: level >= 4}
      - {item: bailiff's whistle, price: 320 gp, if: level >= 7}

  at_departure:
    - {if: lamplighter won and not carrying rushlight, say: Marit pushes a rushlight into your hand without a word., give: rushlight}
    - {if: infirmary and not carrying 2 possets, give: posset}
    - {if: (infirmary and not carrying 2 possets) or (herbalist and not carrying posset), give: posset}
    - {if: chandler and not carrying 2 rushlights, give: rushlight}
    - {if: watchtower or listener, rumour: any}
    - {if: forge, who: party, grant: {condition: whetted, for: 4 days}}
    - {if: shrine, who: party, grant: {condition: prayed for, for: 4 days}}
    - {if: drill yard, who: party, grant: {condition: drilled, for: 4 days}}
    - {if: sore head, clear: sore head, grant: {condition: hung over, for: 30 hours}}
    - {if: lucky night, clear: lucky night, grant: {condition: in luck, for: 4 days}}

items:
  rushlight: {burns: 30 minutes, slots: 0, text: A reed dipped in mutton fat. It burns for half an hour and takes no slot.}
  posset: {slots: 0, text: "Milk, nettles and something of Sister Vey's, in a thimble of a bottle. Drink it to heal 2d4 HP.", drink: {heal: 2d4}}
  yoke: {slots: 0, capacity: 10, weightless: yes, accepts: [sack of meal, sack of charcoal, block of salt], text: "A milkmaid's yoke. Put two loads for the Colony on it, and they take no slots.", surface: yes}
  miner's candle: {burns: 3 hours, radius: close, slots: 0, text: "It lights little more than your feet, for three hours, and takes no slot."}
  Vey's candle end: {article: "", slots: 0, spell: raise dead, text: "What is left of a very good candle. Use it on someone who died in the last three days, and they live, with HP equal to your Wis bonus. It works once."}
  cook's poker: {spell: fireball, charges: 4, text: "It has never cooled. Use it to cast fireball: 2d6 damage to d4 creatures, halved by a save."}
  bailiff's whistle: {slots: 0, spell: freeze, charges: 3, text: "Use it, and 1d4 creatures must save or stand still for 2 rounds, feeling guilty."}
  jar of pepper:
    plural: jars of pepper
    slots: 0
    text: Throw it in a fight, and every foe who fails a Con save is too busy sneezing to aim for three rounds.
    on:
      throw:
        - {if: fighting, remove: jar of pepper, say: It bursts., who: foes, grant: {condition: sneezing, for: 3 rounds, save: con}}
        - refuse: Keep it for a fight.

conditions:
  whetted: {name: armed with a whetted edge, text: 1d4 more damage., damage: 1d4}
  prayed for: {text: +2 to saves., saves: 2}
  drilled: {text: +2 AC., ac: 2}
  sneezing: {text: -4 to attacks., attacks: -4}

conversations:
  consulting:
    choices:
      Tell us what these things are (10 gp):
        with: [identify, name, magic]
        if: unidentified any item and not library
        pay: 10 gp
        say: He licks each of them, and looks it up afterwards.
        identify: any item
      Tell us what these things are:
        with: [identify, name, magic]
        if: unidentified any item and library
        say: He goes straight to the page, and is insufferable.
        identify: any item
      Lift a curse (30 gp):
        with: [curse, uncurse, cursed]
        if: cursed any item
        pay: 30 gp
        say: '"It''s only a matter of boring it." He reads to it from a glossary until it lets go. You can take it off now.'
        uncurse: any item
      What is known of the job on the Old Road? (5 gp): {with: [road, farms], rumour: road, pay: 5 gp}
      What is known of the job in the Wildwood? (5 gp): {with: [wildwood, forest], rumour: wildwood, pay: 5 gp}
      What is known of the job on the Salt? (5 gp): {with: [salt, desert], rumour: salt, pay: 5 gp}
      What is known of the under-road? (5 gp): {with: [lamplighter, lamps], if: not lamplighter won and not lamplighter lost, rumour: lamplighter, pay: 5 gp}
      What is known of Eelmoot? (5 gp): {with: [eelmoot, abbey], if: not eelmoot won, rumour: eelmoot, pay: 5 gp}
      What is known of the mountain? (5 gp): {with: [mountain, dragon, observatory], if: not orrery won and not orrery lost, rumour: orrery, pay: 5 gp}
      Nothing today: {with: [nothing, goodbye, bye], say: '"My best subject."', talk: end}

scenery:
  ferry: {if: ferry, traits: [fixed], text: "Green, with a dry end. It runs to Eelmoot and back."}
  graves: {if: death toll > graves owed, aliases: [grave, graveyard, churchyard, stones], traits: [fixed, stone], text: "They lie behind the chapel, out of the wind. Somebody has left a heel of bread for <last fallen>, in a year like this."}
  granary: {if: granary, traits: [fixed], text: "Tull has the only key, and wears it."}
  tiled stove: {if: tiled stove, traits: [fixed], text: "Somebody is asleep on it."}
  counting house: {if: counting house, traits: [fixed], text: "One room, one stool, and the Warden's spare pencil."}
  cottage: {if: cottage, traits: [fixed], text: "There is smoke from the chimney and a row about the garden."}
  stable: {if: stable, traits: [fixed], text: "Nevertheless looks out over the half door."}
  infirmary: {if: infirmary, traits: [fixed], text: "Four beds, and a smell of nettles."}
  watchtower: {if: watchtower, traits: [fixed], text: "You can see the ford from it, and it can see you."}
  library: {if: library, traits: [fixed], text: "Nineteen books. The Doctor has most of them out."}
  palisade: {if: palisade, traits: [fixed], text: "Ten feet high, with the bark on."}
  forge: {if: forge, traits: [fixed], text: "The smith does not look up."}
  shrine: {if: shrine, traits: [fixed], text: "The saint has one hand over her eyes."}
  drill yard: {if: drill yard, traits: [fixed], text: "The straw man has a sash."}
  moot hall: {if: moot hall, traits: [fixed], text: "It is the only building with corners that meet."}
